/* The solver that reasons as a person does. Hints tell its next step, and a puzzle's level is the
 * hardest rule that it needs. No step makes another one wrong, so whether the rules finish a board
 * does not depend on their order. Puzzle ids rely on that answer, and it must never change.
 */

#include "nq-rules.h"

/* A line with more open squares keeps two of them, wherever one queen is put. */
#define MOST_SQUARES_OF_TIGHT_LINE 4

/* Rows and columns are indexed by NqFill. */
typedef struct
{
  guint size;
  guint n_to_go;
  NqTakenLines taken;
  NqOpenSquares open;
} Position;

typedef struct
{
  guint8 of[2][NQ_MAX_PLAY_SIZE];
} LineCounts;

G_STATIC_ASSERT ((int) NQ_FILL_ROWS == NQ_LINE_ROW && (int) NQ_FILL_COLUMNS == NQ_LINE_COLUMN);

static gboolean
share_a_line (NqOpenSquare a, NqOpenSquare b)
{
  return a.lines[0] == b.lines[0] || a.lines[1] == b.lines[1] || a.lines[2] == b.lines[2] ||
         a.lines[3] == b.lines[3];
}

static void
count_square (LineCounts *counts, NqOpenSquare square, int change)
{
  for (NqFill kind = 0; kind < 2; kind++)
    counts->of[kind][square.lines[kind]] += change;
}

static LineCounts
count_open_squares (const Position *self)
{
  LineCounts counts = { 0 };

  for (guint i = 0; i < self->open.length; i++)
    if (!nq_taken_lines_attack (&self->taken, self->open.items[i]))
      count_square (&counts, self->open.items[i], 1);

  return counts;
}

/* Finds the next line, from the one in @step on, that has so many open squares. */
static gboolean
find_line (const Position *self, const LineCounts *counts, guint n_squares, NqDeduction *step)
{
  for (; step->kind < 2; step->kind++, step->line = 0)
    for (; step->line < self->size; step->line++)
      if (counts->of[step->kind][step->line] == n_squares &&
          !self->taken.flags[step->kind][step->line])
        return TRUE;

  return FALSE;
}

static NqOpenSquare
get_only_square (const Position *self, const NqDeduction *step)
{
  const NqOpenSquare *square = self->open.items;

  while (square->lines[step->kind] != step->line || nq_taken_lines_attack (&self->taken, *square))
    square++;

  return *square;
}

/* Whether @queen, and exactly @n_forced queens that it forces, leave a line with no square. */
static gboolean
empties_a_line (Position *self, NqOpenSquare queen, guint n_forced, NqDeduction *step)
{
  NqDeduction line = { 0 };
  gboolean found = FALSE;
  LineCounts counts;

  nq_taken_lines_set (&self->taken, queen, TRUE);
  counts = count_open_squares (self);

  if (n_forced == 0 && (found = find_line (self, &counts, 0, &line)))
    {
      step->kind = line.kind;
      step->line = line.line;
    }
  for (; n_forced > 0 && !found && find_line (self, &counts, 1, &line); line.line++)
    {
      NqOpenSquare forced = get_only_square (self, &line);

      step->forced[step->n_forced - n_forced] = nq_open_square_get_square (forced);
      step->forced_by[step->n_forced - n_forced] = line.kind;
      found = empties_a_line (self, forced, n_forced - 1, step);
    }

  nq_taken_lines_set (&self->taken, queen, FALSE);

  return found;
}

/* A quick test that most squares of a roomy board fail: does it leave some line one square or none?
 */
static gboolean
narrows_a_line (NqOpenSquare queen, const GArray *tight, LineCounts counts)
{
  for (guint i = 0; i < tight->len; i++)
    {
      NqOpenSquare square = g_array_index (tight, NqOpenSquare, i);

      if (!share_a_line (queen, square))
        continue;

      count_square (&counts, square, -1);
      for (NqFill kind = 0; kind < 2; kind++)
        if (square.lines[kind] != queen.lines[kind] && counts.of[kind][square.lines[kind]] <= 1)
          return TRUE;
    }

  return FALSE;
}

/* Returns all crosses that take a supposition with so many forced queens; none for a blocker. */
static GArray *
list_crosses (Position *self, const LineCounts *counts, guint n_forced)
{
  g_autoptr (GArray) tight = g_array_new (FALSE, FALSE, sizeof (NqOpenSquare));
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (NqDeduction));

  for (guint i = 0; i < self->open.length; i++)
    {
      NqOpenSquare square = self->open.items[i];

      if (MIN (counts->of[0][square.lines[0]], counts->of[1][square.lines[1]]) <=
          MOST_SQUARES_OF_TIGHT_LINE)
        g_array_append_val (tight, square);
    }

  for (guint i = 0; i < self->open.length; i++)
    {
      NqOpenSquare square = self->open.items[i];
      NqDeduction step = { n_forced > 0 ? NQ_RULE_SUPPOSE : NQ_RULE_BLOCKER,
                           nq_open_square_get_square (square), .n_forced = n_forced };

      if (narrows_a_line (square, tight, *counts) && empties_a_line (self, square, n_forced, &step))
        g_array_append_val (steps, step);
    }

  return steps;
}

/* Returns the steps of the simplest rule that has any: one queen, or all its crosses. */
static GArray *
list_steps (Position *self, NqRule hardest)
{
  LineCounts counts = count_open_squares (self);
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (NqDeduction));
  NqDeduction step = { NQ_RULE_ONLY_SQUARE };
  guint most_forced = hardest == NQ_RULE_SUPPOSE ? NQ_MOST_FORCED : 0;

  if (find_line (self, &counts, 0, &(NqDeduction){ 0 }))
    return steps;

  if (find_line (self, &counts, 1, &step))
    {
      step.square = nq_open_square_get_square (get_only_square (self, &step));
      return g_array_append_val (steps, step);
    }

  for (guint n_forced = 0; hardest >= NQ_RULE_BLOCKER && n_forced <= most_forced && steps->len == 0;
       n_forced++)
    {
      g_array_unref (steps);
      steps = list_crosses (self, &counts, n_forced);
    }

  return steps;
}

static void
apply (Position *self, const NqDeduction *step)
{
  guint n_kept = 0;

  if (step->rule == NQ_RULE_ONLY_SQUARE)
    {
      nq_taken_lines_set (&self->taken, nq_open_square_at (step->square), TRUE);
      self->n_to_go--;
    }

  for (guint i = 0; i < self->open.length; i++)
    if (!nq_taken_lines_attack (&self->taken, self->open.items[i]) &&
        !nq_square_equal (nq_open_square_get_square (self->open.items[i]), step->square))
      self->open.items[n_kept++] = self->open.items[i];
  self->open.length = n_kept;
}

/* Returns FALSE if two queens attack each other. The caller frees the open squares. */
static gboolean
set_up (Position *self, const NqBoard *board)
{
  self->size = nq_board_get_size (board);
  self->n_to_go = nq_board_count_queens_to_go (board);
  self->open.items = g_new (NqOpenSquare, (gsize) self->size * self->size);

  return nq_list_open_squares (board, &self->taken, &self->open);
}

/* Picks the cross that soonest forces a queen. That is one on the line that would have the fewest
 * open squares after all of @steps, and among equals, on the line that has the fewest now.
 */
static NqDeduction
choose_step (const Position *self, const GArray *steps)
{
  LineCounts before = count_open_squares (self);
  LineCounts after = before;
  NqDeduction best = { NQ_RULE_NONE };
  guint least_cost = G_MAXUINT;

  for (guint i = 0; i < steps->len; i++)
    count_square (&after, nq_open_square_at (g_array_index (steps, NqDeduction, i).square), -1);

  for (guint i = 0; i < steps->len; i++)
    for (NqFill kind = 0; kind < 2; kind++)
      {
        guint line = nq_square_get_line (g_array_index (steps, NqDeduction, i).square, kind);
        guint cost = after.of[kind][line] * (self->size + 1) + before.of[kind][line];

        if (cost < least_cost)
          best = g_array_index (steps, NqDeduction, i);
        least_cost = MIN (least_cost, cost);
      }

  return best;
}

/**
 * nq_deduce:
 *
 * Returns: the next step on @board, by %NQ_RULE_NONE if no rule applies
 */
NqDeduction
nq_deduce (const NqBoard *board)
{
  NqDeduction step = { NQ_RULE_NONE };
  Position position;

  if (set_up (&position, board))
    {
      g_autoptr (GArray) steps = list_steps (&position, NQ_RULE_SUPPOSE);

      step = choose_step (&position, steps);
      step.n_open = count_open_squares (&position).of[step.kind][step.line];
    }
  g_free (position.open.items);

  return step;
}

/**
 * nq_rules_finish:
 *
 * Returns: whether the rules up to @hardest place all the missing queens
 */
gboolean
nq_rules_finish (const NqBoard *board, NqRule hardest)
{
  Position position;
  gboolean moving = set_up (&position, board);

  while (moving && position.n_to_go > 0)
    {
      g_autoptr (GArray) steps = list_steps (&position, hardest);

      for (guint i = 0; i < steps->len; i++)
        apply (&position, &g_array_index (steps, NqDeduction, i));
      moving = steps->len > 0;
    }
  g_free (position.open.items);

  return moving;
}

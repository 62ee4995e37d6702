/* The moves of the completion search, and what follows from them.
 *
 * Open squares are numbered once, so a set of them is a few words however large the board, and a
 * queen excludes what it attacks with a few ANDs. Every move is propagated: a row or column with
 * one square left gets its queen, and one with two excludes whatever attacks both.
 */

#include "nq-completion-problem.h"

#include <string.h>

#include "nq-bits.h"

/* The open lines that have come down to two options or fewer, each listed once for each option
 * lost. */
typedef struct
{
  guint8 open_lines[4 * NQ_LINES_PER_KIND + 1];
  guint length;
} LineQueue;

static guint64 *
get_line (const NqCompletionProblem *self, NqLine kind, guint number)
{
  return &self->on_line[(gsize) (kind * NQ_LINES_PER_KIND + number) * self->n_words];
}

/**
 * nq_completion_problem_init:
 * @self: is to be cleared whatever the outcome
 *
 * Returns: %FALSE if two queens of @board attack each other
 */
gboolean
nq_completion_problem_init (NqCompletionProblem *self, const NqBoard *board)
{
  guint size = nq_board_get_size (board);
  guint8 open_line_of[2][NQ_MAX_PLAY_SIZE];
  NqTakenLines taken;

  *self = (NqCompletionProblem){ .squares.items = g_new (NqOpenSquare, (gsize) size * size) };
  if (!nq_list_open_squares (board, &taken, &self->squares))
    return FALSE;

  self->n_words = self->squares.length / 64 + 1;
  self->position_size = sizeof (NqPosition) + self->n_words * sizeof (guint64);
  self->on_line = g_new0 (guint64, (gsize) (NQ_N_LINES * NQ_LINES_PER_KIND) * self->n_words);
  self->open_lines = g_malloc_n (self->squares.length, sizeof *self->open_lines);

  for (NqLine kind = NQ_LINE_ROW; kind <= NQ_LINE_COLUMN; kind++)
    for (guint number = 0; number < size; number++)
      if (!taken.flags[kind][number])
        {
          open_line_of[kind][number] = (guint8) self->n_open_lines;
          self->on_open_line[self->n_open_lines++] = get_line (self, kind, number);
        }

  for (guint i = 0; i < self->squares.length; i++)
    for (NqLine kind = 0; kind < NQ_N_LINES; kind++)
      {
        guint number = self->squares.items[i].lines[kind];

        get_line (self, kind, number)[i / 64] |= nq_bit (i % 64);
        if (kind <= NQ_LINE_COLUMN)
          self->open_lines[i][kind] = open_line_of[kind][number];
      }

  return TRUE;
}

void
nq_completion_problem_clear (NqCompletionProblem *self)
{
  g_clear_pointer (&self->squares.items, g_free);
  g_clear_pointer (&self->on_line, g_free);
  g_clear_pointer (&self->open_lines, g_free);
}

/* Appends the squares of one word. Each turn takes @batch bits even if fewer are left, because the
 * processor then predicts the loop's end, and mispredictions are most of this search's time.
 * One spare entry is written.
 */
static inline guint
unpack (guint word, guint64 bits, guint batch, guint16 *squares, guint length)
{
  do
    for (guint i = 0; i < batch; i++)
      {
        squares[length] = (guint16) (64 * word + nq_bits_first (bits | nq_bit (63)));
        length += bits != 0;
        bits &= bits - 1;
      }
  while (bits != 0);

  return length;
}

static inline guint
list_among (const NqCompletionProblem *self,
            const NqPosition *position,
            const guint64 *among,
            guint batch,
            guint16 *squares)
{
  guint length = 0;

  for (guint word = 0; word < self->n_words; word++)
    length = unpack (word, position->open[word] & among[word], batch, squares, length);

  return length;
}

/* Takes an option from the row and the column of each square that has just been excluded. */
static inline void
count_down (const NqCompletionProblem *self,
            NqPosition *position,
            const guint16 *squares,
            guint n_squares,
            LineQueue *queue)
{
  guint8 (*open_lines)[2] = self->open_lines;
  guint length = queue->length;

  for (guint i = 0; i < n_squares; i++)
    {
      guint8 row = open_lines[squares[i]][0];
      guint8 column = open_lines[squares[i]][1];

      queue->open_lines[length] = row;
      length += --position->n_options[row] <= 2;
      queue->open_lines[length] = column;
      length += --position->n_options[column] <= 2;
    }
  queue->length = length;
}

/* The sets of open squares on the four lines of one square. */
typedef struct
{
  const guint64 *lines[NQ_N_LINES];
} LineSets;

static inline LineSets
get_line_sets (const NqCompletionProblem *self, guint square)
{
  LineSets sets;

  for (NqLine kind = 0; kind < NQ_N_LINES; kind++)
    sets.lines[kind] = get_line (self, kind, self->squares.items[square].lines[kind]);

  return sets;
}

static inline guint64
get_attacked (const LineSets *sets, guint word)
{
  return sets->lines[0][word] | sets->lines[1][word] | sets->lines[2][word] | sets->lines[3][word];
}

static void
put_queen (const NqCompletionProblem *self, NqPosition *position, guint square, LineQueue *queue)
{
  LineSets sets = get_line_sets (self, square);
  const guint8 *open_lines = self->open_lines[square];
  guint16 excluded[NQ_N_LINES * NQ_MAX_PLAY_SIZE];
  guint n_excluded = 0;

  for (guint word = 0; word < self->n_words; word++)
    {
      guint64 bits = position->open[word] & get_attacked (&sets, word);

      position->open[word] ^= bits;
      n_excluded = unpack (word, bits, 5, excluded, n_excluded);
    }

  /* Set before as well, so that its own row and column are not queued as they lose their options.
   */
  position->n_options[open_lines[0]] = position->n_options[open_lines[1]] = NQ_LINE_FILLED;
  count_down (self, position, excluded, n_excluded, queue);
  position->n_options[open_lines[0]] = position->n_options[open_lines[1]] = NQ_LINE_FILLED;
  position->queens[position->n_queens++] = (guint16) square;
}

static void
exclude_common_attackers (const NqCompletionProblem *self,
                          NqPosition *position,
                          guint open_line,
                          const guint16 pair[2],
                          LineQueue *queue)
{
  LineSets first = get_line_sets (self, pair[0]);
  LineSets second = get_line_sets (self, pair[1]);
  guint16 excluded[NQ_N_LINES * NQ_N_LINES];
  guint n_excluded = 0;

  for (guint word = 0; word < self->n_words; word++)
    {
      guint64 both = get_attacked (&first, word) & get_attacked (&second, word) &
                     ~self->on_open_line[open_line][word] & position->open[word];

      position->open[word] ^= both;
      n_excluded = unpack (word, both, 1, excluded, n_excluded);
    }

  count_down (self, position, excluded, n_excluded, queue);
}

static gboolean
propagate (const NqCompletionProblem *self, NqPosition *position, LineQueue *queue)
{
  guint next_single = 0;
  guint next_pair = 0;
  guint16 options[3];

  /* Queens first: they exclude the most, and settle many lines that had two options. */
  while (next_pair < queue->length)
    {
      gboolean singles = next_single < queue->length;
      guint open_line = queue->open_lines[singles ? next_single++ : next_pair++];
      guint n_options = position->n_options[open_line];

      if (n_options == 0)
        {
          position->failed_line = open_line;
          return FALSE;
        }

      if (n_options != (singles ? 1 : 2))
        continue;

      list_among (self, position, self->on_open_line[open_line], 2, options);
      if (singles)
        put_queen (self, position, options[0], queue);
      else
        exclude_common_attackers (self, position, open_line, options, queue);
    }

  return TRUE;
}

/**
 * nq_completion_problem_start:
 * @position: (out): the board as it was given, with what follows from it
 *
 * Returns: %FALSE at a dead end, as do the other moves
 */
gboolean
nq_completion_problem_start (const NqCompletionProblem *self, NqPosition *position)
{
  LineQueue queue = { 0 };

  memset (position, 0, self->position_size);
  for (guint i = 0; i < self->squares.length; i++)
    {
      position->open[i / 64] |= nq_bit (i % 64);
      position->n_options[self->open_lines[i][0]]++;
      position->n_options[self->open_lines[i][1]]++;
    }

  for (guint open_line = 0; open_line < self->n_open_lines; open_line++)
    queue.open_lines[queue.length++] = (guint8) open_line;

  return propagate (self, position, &queue);
}

gboolean
nq_completion_problem_place (const NqCompletionProblem *self, NqPosition *position, guint square)
{
  LineQueue queue;

  queue.length = 0;
  put_queen (self, position, square, &queue);

  return propagate (self, position, &queue);
}

gboolean
nq_completion_problem_exclude (const NqCompletionProblem *self,
                               NqPosition *position,
                               const guint16 *squares,
                               guint n_squares)
{
  LineQueue queue;

  queue.length = 0;
  for (guint i = 0; i < n_squares; i++)
    position->open[squares[i] / 64] ^= nq_bit (squares[i] % 64);
  count_down (self, position, squares, n_squares, &queue);

  return propagate (self, position, &queue);
}

guint
nq_completion_problem_list_open (const NqCompletionProblem *self,
                                 const NqPosition *position,
                                 guint16 *squares)
{
  return list_among (self, position, position->open, 8, squares);
}

guint
nq_completion_problem_list_options (const NqCompletionProblem *self,
                                    const NqPosition *position,
                                    guint open_line,
                                    guint16 *squares)
{
  return list_among (self, position, self->on_open_line[open_line], 2, squares);
}

guint
nq_completion_problem_get_other_line (const NqCompletionProblem *self,
                                      guint square,
                                      guint open_line)
{
  return self->open_lines[square][0] ^ self->open_lines[square][1] ^ open_line;
}

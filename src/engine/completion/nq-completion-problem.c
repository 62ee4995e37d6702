/* Open squares are numbered once, so a set of them is a few words however large the board, and a
 * queen strikes off what it attacks with a few ANDs. Every move goes on to its consequences: a
 * row or column with one square left gets its queen, and one with two strikes off whatever
 * attacks both.
 */

#include "nq-completion-problem.h"

#include <string.h>

#include "nq-bits.h"

/* The duties that have come down to two options or fewer, each listed once for each option lost. */
typedef struct
{
  guint8 duties[4 * NQ_LINES_PER_KIND + 1];
  guint length;
} Agenda;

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
  guint8 duty_of[2][NQ_MAX_PLAY_SIZE];
  NqTakenLines taken;

  *self = (NqCompletionProblem){ .squares.items = g_new (NqOpenSquare, (gsize) size * size) };
  if (!nq_list_openings (board, &taken, &self->squares))
    return FALSE;

  self->n_words = self->squares.length / 64 + 1;
  self->on_line = g_new0 (guint64, (gsize) (NQ_N_LINES * NQ_LINES_PER_KIND) * self->n_words);
  self->duties = g_malloc_n (self->squares.length, sizeof *self->duties);

  for (NqLine kind = NQ_LINE_ROW; kind <= NQ_LINE_COLUMN; kind++)
    for (guint number = 0; number < size; number++)
      if (!taken.flags[kind][number])
        {
          duty_of[kind][number] = (guint8) self->n_duties;
          self->on_duty[self->n_duties++] = get_line (self, kind, number);
        }

  for (guint i = 0; i < self->squares.length; i++)
    for (NqLine kind = 0; kind < NQ_N_LINES; kind++)
      {
        guint number = self->squares.items[i].lines[kind];

        get_line (self, kind, number)[i / 64] |= nq_bit (i % 64);
        if (kind <= NQ_LINE_COLUMN)
          self->duties[i][kind] = duty_of[kind][number];
      }

  return TRUE;
}

void
nq_completion_problem_clear (NqCompletionProblem *self)
{
  g_clear_pointer (&self->squares.items, g_free);
  g_clear_pointer (&self->on_line, g_free);
  g_clear_pointer (&self->duties, g_free);
}

gsize
nq_completion_problem_get_position_size (const NqCompletionProblem *self)
{
  return sizeof (NqPosition) + self->n_words * sizeof (guint64);
}

/* Appends the squares of one word. Taking @batch at a time, there or not, makes the loop's end
 * easy to predict, and mispredictions are most of this search's time. One spare entry is written.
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

/* For squares that have just been struck off. */
static inline void
count_down (const NqCompletionProblem *self,
            NqPosition *position,
            const guint16 *squares,
            guint n_squares,
            Agenda *agenda)
{
  guint8 (*duties)[2] = self->duties;
  guint length = agenda->length;

  for (guint i = 0; i < n_squares; i++)
    {
      guint8 row = duties[squares[i]][0];
      guint8 column = duties[squares[i]][1];

      agenda->duties[length] = row;
      length += --position->n_options[row] <= 2;
      agenda->duties[length] = column;
      length += --position->n_options[column] <= 2;
    }
  agenda->length = length;
}

typedef struct
{
  const guint64 *lines[NQ_N_LINES];
} Reach;

static inline Reach
get_reach (const NqCompletionProblem *self, guint square)
{
  Reach reach;

  for (NqLine kind = 0; kind < NQ_N_LINES; kind++)
    reach.lines[kind] = get_line (self, kind, self->squares.items[square].lines[kind]);

  return reach;
}

static inline guint64
get_attacked (const Reach *reach, guint word)
{
  return reach->lines[0][word] | reach->lines[1][word] | reach->lines[2][word] |
         reach->lines[3][word];
}

static void
put_queen (const NqCompletionProblem *self, NqPosition *position, guint square, Agenda *agenda)
{
  Reach reach = get_reach (self, square);
  const guint8 *duties = self->duties[square];
  guint16 struck[NQ_N_LINES * NQ_MAX_PLAY_SIZE];
  guint n_struck = 0;

  for (guint word = 0; word < self->n_words; word++)
    {
      guint64 bits = position->open[word] & get_attacked (&reach, word);

      position->open[word] ^= bits;
      n_struck = unpack (word, bits, 5, struck, n_struck);
    }

  /* Set before as well, so that the two do not come on the agenda as they run down. */
  position->n_options[duties[0]] = position->n_options[duties[1]] = NQ_DUTY_DONE;
  count_down (self, position, struck, n_struck, agenda);
  position->n_options[duties[0]] = position->n_options[duties[1]] = NQ_DUTY_DONE;
  position->queens[position->n_queens++] = (guint16) square;
}

static void
strike_common_attackers (const NqCompletionProblem *self,
                         NqPosition *position,
                         guint duty,
                         const guint16 pair[2],
                         Agenda *agenda)
{
  Reach first = get_reach (self, pair[0]);
  Reach second = get_reach (self, pair[1]);
  guint16 struck[NQ_N_LINES * NQ_N_LINES];
  guint n_struck = 0;

  for (guint word = 0; word < self->n_words; word++)
    {
      guint64 both = get_attacked (&first, word) & get_attacked (&second, word) &
                     ~self->on_duty[duty][word] & position->open[word];

      position->open[word] ^= both;
      n_struck = unpack (word, both, 1, struck, n_struck);
    }

  count_down (self, position, struck, n_struck, agenda);
}

static gboolean
follow_through (const NqCompletionProblem *self, NqPosition *position, Agenda *agenda)
{
  guint next_single = 0;
  guint next_pair = 0;
  guint16 options[3];

  /* Queens first: they strike off the most, and make many pairs moot. */
  while (next_pair < agenda->length)
    {
      gboolean singles = next_single < agenda->length;
      guint duty = agenda->duties[singles ? next_single++ : next_pair++];
      guint n_options = position->n_options[duty];

      if (n_options == 0)
        {
          position->failed_duty = duty;
          return FALSE;
        }

      if (n_options != (singles ? 1 : 2))
        continue;

      list_among (self, position, self->on_duty[duty], 2, options);
      if (singles)
        put_queen (self, position, options[0], agenda);
      else
        strike_common_attackers (self, position, duty, options, agenda);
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
  Agenda agenda = { 0 };

  memset (position, 0, nq_completion_problem_get_position_size (self));
  for (guint i = 0; i < self->squares.length; i++)
    {
      position->open[i / 64] |= nq_bit (i % 64);
      position->n_options[self->duties[i][0]]++;
      position->n_options[self->duties[i][1]]++;
    }

  for (guint duty = 0; duty < self->n_duties; duty++)
    agenda.duties[agenda.length++] = (guint8) duty;

  return follow_through (self, position, &agenda);
}

gboolean
nq_completion_problem_place (const NqCompletionProblem *self, NqPosition *position, guint square)
{
  Agenda agenda;

  agenda.length = 0;
  put_queen (self, position, square, &agenda);

  return follow_through (self, position, &agenda);
}

gboolean
nq_completion_problem_strike (const NqCompletionProblem *self,
                              NqPosition *position,
                              const guint16 *squares,
                              guint n_squares)
{
  Agenda agenda;

  agenda.length = 0;
  for (guint i = 0; i < n_squares; i++)
    position->open[squares[i] / 64] ^= nq_bit (squares[i] % 64);
  count_down (self, position, squares, n_squares, &agenda);

  return follow_through (self, position, &agenda);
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
                                    guint duty,
                                    guint16 *squares)
{
  return list_among (self, position, self->on_duty[duty], 2, squares);
}

guint
nq_completion_problem_get_other_duty (const NqCompletionProblem *self, guint square, guint duty)
{
  return self->duties[square][0] ^ self->duties[square][1] ^ duty;
}

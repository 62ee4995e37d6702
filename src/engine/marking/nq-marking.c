/* Grades a list of boards that are meant to be solutions, and finds those that it lacks. */

#include "nq-marking.h"

#include "nq-listing.h"
#include "nq-symmetry.h"

static void
note_attack (NqMarking *self, NqAttack attack)
{
  self->lines |= 1U << attack.line;
  for (NqFill fill = NQ_FILL_ROWS; fill <= NQ_FILL_COLUMNS; fill++)
    {
      guint from = nq_square_get_line (attack.from, fill);
      guint to = nq_square_get_line (attack.to, fill);

      self->pairings[fill] |=
          1U << (from == 0 || to == 0 ? NQ_PAIRING_WITH_FIRST : NQ_PAIRING_WITHOUT_FIRST) |
          1U << (from + 1 == to || to + 1 == from ? NQ_PAIRING_ADJACENT : NQ_PAIRING_DISTANT);
    }
}

/* The next two queens along a line show all that the further ones would. */
static void
note_attacks (NqMarking *self, const NqAttacks *attacks, NqPacer *pacer)
{
  NqSquares queens = nq_board_get_queens (nq_attacks_get_board (attacks));

  for (NqLine line = 0; line < NQ_N_LINES; line++)
    for (guint queen = 0; queen < queens.length && nq_pacer_add (pacer, 1); queen++)
      for (guint i = 0, next = queen;
           i < 2 && nq_attacks_get_neighbour (attacks, next, line, &next); i++)
        note_attack (self, (NqAttack){ queens.items[queen], queens.items[next], line });

  self->n_attacks += nq_attacks_count_pairs (attacks);
}

static NqMark
mark_board (NqMarking *self, NqBoard *board, guint index, NqPacer *pacer)
{
  g_autoptr (NqAttacks) attacks = nq_attacks_new_paced (board, pacer);
  NqVerdict verdict = nq_attacks_get_verdict (attacks);
  g_autoptr (NqBoard) key = NULL;
  gpointer original;

  if (verdict == NQ_VERDICT_ATTACKED)
    {
      note_attacks (self, attacks, pacer);
      return (NqMark){ .grade = NQ_GRADE_ATTACKED };
    }

  if (verdict == NQ_VERDICT_UNFINISHED)
    return (NqMark){ .grade = NQ_GRADE_UNFINISHED };

  key = self->by_family ? nq_board_dup_first_of_family (board) : nq_board_ref (board);
  if (g_hash_table_lookup_extended (self->solutions, key, NULL, &original))
    return (NqMark){ .grade = NQ_GRADE_REPEAT, .original = GPOINTER_TO_UINT (original) };

  g_hash_table_insert (self->solutions, g_steal_pointer (&key), GUINT_TO_POINTER (index));

  return (NqMark){ .grade = NQ_GRADE_GOOD };
}

static NqGradeCounts *
find_tally (NqMarking *self, guint size)
{
  for (guint i = self->tallies->len; i-- > 0;)
    if (g_array_index (self->tallies, NqGradeCounts, i).size == size)
      return &g_array_index (self->tallies, NqGradeCounts, i);

  g_array_append_vals (self->tallies, &(NqGradeCounts){ size }, 1);

  return &g_array_index (self->tallies, NqGradeCounts, self->tallies->len - 1);
}

/**
 * nq_marking_new:
 * @boards: (element-type NqBoard): of any sizes
 * @sizes: (nullable): that each of them should have, or 0 for any
 *
 * Returns: (transfer full) (nullable): a mark for each board, unless @progress gave up
 */
NqMarking *
nq_marking_new (GPtrArray *boards, const guint *sizes, gboolean by_family, NqProgress progress)
{
  g_autoptr (NqMarking) self = g_new0 (NqMarking, 1);
  NqPacer pacer = { progress };

  self->solutions = nq_board_table_new ();
  self->marks = g_new (NqMark, boards->len);
  self->tallies = g_array_new (FALSE, FALSE, sizeof (NqGradeCounts));
  self->by_family = by_family;

  for (guint i = 0; i < boards->len; i++)
    {
      gboolean is_misfit =
          sizes != NULL && sizes[i] != 0 && sizes[i] != nq_board_get_size (boards->pdata[i]);

      self->marks[i] = is_misfit ? (NqMark){ .grade = NQ_GRADE_WRONG_SIZE }
                                 : mark_board (self, boards->pdata[i], i, &pacer);
      self->counts[self->marks[i].grade]++;
      find_tally (self, nq_board_get_size (boards->pdata[i]))->counts[self->marks[i].grade]++;

      /* Even an empty board costs its size. */
      if (!nq_pacer_add (&pacer, nq_board_get_size (g_ptr_array_index (boards, i))))
        return NULL;
    }

  return g_steal_pointer (&self);
}

void
nq_marking_free (NqMarking *self)
{
  g_hash_table_unref (self->solutions);
  g_free (self->marks);
  g_array_unref (self->tallies);
  g_clear_pointer (&self->missing, g_array_unref);
  g_free (self);
}

static void
missing_clear (gpointer missing)
{
  nq_board_unref (((NqMissing *) missing)->solution);
}

/**
 * nq_marking_find_missing:
 * @size: up to %NQ_MAX_BROWSE_SIZE
 *
 * Looks for the solutions that no board gave. It stops one past %NQ_MOST_MISSING_LISTED,
 * so the work is bounded by the boards handed in and not by all the solutions there are.
 *
 * Returns: %FALSE if @progress gave up, which leaves them not looked for
 */
gboolean
nq_marking_find_missing (NqMarking *self, guint size, NqProgress progress)
{
  g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
  g_autoptr (NqListing) listing =
      nq_listing_new ((NqSelection){ empty, self->by_family }, NQ_DIRECTION_FORWARD, NULL);
  g_autoptr (GArray) missing = g_array_new (FALSE, FALSE, sizeof (NqMissing));

  g_array_set_clear_func (missing, missing_clear);
  for (guint64 number = 1; missing->len <= NQ_MOST_MISSING_LISTED; number++)
    {
      NqSearchState state = nq_listing_find_next (listing, progress);
      g_autoptr (NqBoard) solution = NULL;

      if (state == NQ_SEARCH_RUNNING)
        return FALSE;
      if (state == NQ_SEARCH_EXHAUSTED)
        break;

      solution = nq_listing_dup_board (listing);
      if (!g_hash_table_contains (self->solutions, solution))
        g_array_append_vals (missing, &(NqMissing){ number, g_steal_pointer (&solution) }, 1);
    }

  self->missing = g_steal_pointer (&missing);

  return TRUE;
}

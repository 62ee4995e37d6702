#include "nq-marking.h"

#include "nq-attacks.h"

struct _NqMarking
{
  GHashTable *solutions; /* each good board, with its index */
  NqMark *marks;
  guint counts[NQ_N_GRADES];
};

static NqMark
mark_board (NqMarking *self, NqBoard *board, guint index)
{
  g_autoptr (NqAttacks) attacks = nq_attacks_new (board);
  NqVerdict verdict = nq_attacks_get_verdict (attacks);
  gpointer original;

  if (verdict == NQ_VERDICT_ATTACKED)
    return (NqMark){ .grade = NQ_GRADE_ATTACKED };

  if (verdict == NQ_VERDICT_UNFINISHED)
    return (NqMark){ .grade = NQ_GRADE_UNFINISHED };

  if (g_hash_table_lookup_extended (self->solutions, board, NULL, &original))
    return (NqMark){ .grade = NQ_GRADE_REPEAT, .original = GPOINTER_TO_UINT (original) };

  g_hash_table_insert (self->solutions, nq_board_ref (board), GUINT_TO_POINTER (index));

  return (NqMark){ .grade = NQ_GRADE_GOOD };
}

/**
 * nq_marking_new:
 * @boards: (element-type NqBoard): of any sizes
 *
 * Returns: (transfer full): a mark for each board
 */
NqMarking *
nq_marking_new (GPtrArray *boards)
{
  NqMarking *self = g_new0 (NqMarking, 1);

  self->solutions = g_hash_table_new_full (nq_board_hash_queens, nq_board_equal_queens,
                                           (GDestroyNotify) nq_board_unref, NULL);
  self->marks = g_new (NqMark, boards->len);

  for (guint i = 0; i < boards->len; i++)
    {
      self->marks[i] = mark_board (self, g_ptr_array_index (boards, i), i);
      self->counts[self->marks[i].grade]++;
    }

  return self;
}

void
nq_marking_free (NqMarking *self)
{
  g_hash_table_unref (self->solutions);
  g_free (self->marks);
  g_free (self);
}

NqMark
nq_marking_get_mark (const NqMarking *self, guint index)
{
  return self->marks[index];
}

/**
 * nq_marking_count:
 *
 * Returns: how many boards got @grade
 */
guint
nq_marking_count (const NqMarking *self, NqGrade grade)
{
  return self->counts[grade];
}

/**
 * nq_marking_has_solution:
 *
 * Returns: whether @solution is among the boards
 */
gboolean
nq_marking_has_solution (const NqMarking *self, const NqBoard *solution)
{
  return g_hash_table_contains (self->solutions, solution);
}

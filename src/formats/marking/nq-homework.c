/* Marks a program's whole output: its boards, what it claims, and the bug behind its faults. */

#include "nq-homework.h"

#include "nq-i18n.h"
#include "nq-listing.h"
#include "nq-published.h"
#include "nq-reader.h"

/* Nobody hands in all solutions of a larger board, and even its first ones take a while. */
#define LARGEST_SIZE_TAKEN_FOR_ALL 16

/* The published totals begin above this. */
#define LARGEST_SIZE_LISTED 14

static NqTotal
find_total (guint size, gboolean distinct, NqProgress progress)
{
  g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
  g_autoptr (NqListing) listing = NULL;
  NqTotal total = { NQ_TOTAL_COUNTED };

  if (size > LARGEST_SIZE_LISTED)
    return nq_get_published_total ((NqSelection){ empty, distinct });

  listing = nq_listing_new ((NqSelection){ empty, distinct }, NQ_DIRECTION_FORWARD, NULL);
  while (nq_listing_find_next (listing, progress) == NQ_SEARCH_SOLVED)
    total.value++;

  return total;
}

static gboolean
is_total (NqTotal total, guint64 value)
{
  return total.state == NQ_TOTAL_UNKNOWN || total.value == value;
}

/* Unless all were demanded, a program may count what it printed or all that there are. */
static gboolean
is_total_wrong (NqHomework *self, NqProgress progress)
{
  guint64 claim = self->claims.total;
  gboolean counts_boards = claim == self->reading->boards->len && claim > 0;

  /* No total has as many digits as its size, so “Solutions: 2413” is a board. */
  if (!self->claims.has_total || self->size == 0 ||
      (self->size >= 4 &&
       (guint) g_snprintf (NULL, 0, "%" G_GUINT64_FORMAT, claim) == self->size) ||
      (counts_boards && nq_homework_count_missing (self) == 0))
    return FALSE;

  self->true_total = find_total (self->size, self->marking->by_family, progress);
  if ((self->claims.of_distinct || self->marking->by_family) && !counts_boards &&
      is_total (find_total (self->size, !self->marking->by_family, progress), claim))
    return FALSE;

  return !is_total (self->true_total, claim) ||
         (self->marking->missing != NULL && claim != self->reading->boards->len);
}

/* A log may say “no solution” of a branch, and then find one. */
static gboolean
is_denial_false (const NqHomework *self)
{
  for (guint i = 0; i < self->marking->tallies->len; i++)
    if (g_array_index (self->marking->tallies, NqTally, i).size == self->claims.denied_size)
      return FALSE;

  return nq_size_has_solutions (self->claims.denied_size);
}

static NqCause
find_cause (const NqHomework *self, NqDemand demand, NqProgress progress)
{
  const GPtrArray *boards = self->reading->boards;
  gboolean has_missing = nq_homework_count_missing (self) > 0;
  gboolean miscounts = self->has_wrong_total && self->claims.total != boards->len;
  NqCause cause = { NQ_CAUSE_NONE };

  if (self->marking->counts[NQ_GRADE_GOOD] < boards->len)
    {
      cause = nq_find_cause_of_bad_boards (boards, self->marking);

      /* A test that lets too much through loses no solution. */
      return miscounts || self->denies_falsely ||
                     (cause.kind == NQ_CAUSE_ATTACK_NOT_TESTED && has_missing &&
                      demand == NQ_DEMAND_ALL)
                 ? (NqCause){ NQ_CAUSE_NONE }
                 : cause;
    }

  if (self->denies_falsely)
    return boards->len > 0 && has_missing ? cause : (NqCause){ NQ_CAUSE_FALSE_NO_SOLUTION };

  if (has_missing && boards->len > 0 && !miscounts && !self->marking->by_family)
    cause = nq_find_cause_of_missing (boards, self->marking, progress);

  /* A miscount does not account for missing solutions as well. */
  if (cause.kind == NQ_CAUSE_NONE && self->has_wrong_total &&
      (!has_missing || !miscounts || boards->len == 0 ||
       is_total (self->true_total, self->claims.total)))
    cause.kind = NQ_CAUSE_WRONG_TOTAL;

  return cause;
}

static gboolean
read_text (NqHomework *self,
           GBytes *bytes,
           NqReadingHints hints,
           NqProgress progress,
           GError **error)
{
  NqPacer pacer = { progress };
  g_autofree char *text =
      nq_decode_text (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &pacer, error);
  g_autoptr (GError) failure = NULL;

  if (text == NULL)
    return FALSE;

  self->reading = nq_read_decoded (text, hints, &pacer, &failure);
  if (self->reading != NULL)
    {
      self->size = nq_reading_get_common_size (self->reading);
      self->claims = nq_read_claims (text, self->size, &pacer);
      return TRUE;
    }

  if (g_error_matches (failure, NQ_ERROR, NQ_ERROR_NO_BOARD))
    self->claims = nq_read_claims (text, hints.size, &pacer);

  self->size = self->claims.denied_size;
  if (self->size == 0 && self->claims.has_total && self->claims.size > 0 &&
      !self->claims.of_distinct &&
      !is_total (find_total (self->claims.size, FALSE, progress), self->claims.total))
    self->size = self->claims.size;

  if (self->size > 0)
    self->reading = nq_reading_new (hints, (NqPacer){ NQ_NO_PROGRESS });
  else if (self->claims.denies)
    nq_fail (error, NQ_ERROR_NO_BOARD,
             _ ("The text says that there is no solution, but not for which size."));
  else
    g_propagate_error (error, g_steal_pointer (&failure));

  return self->reading != NULL;
}

/**
 * nq_homework_new:
 * @by_family: a rotation or mirror image counts as the same solution
 *
 * Returns: (transfer full) (nullable): it is not to be trusted if @progress gave up
 */
NqHomework *
nq_homework_new (GBytes *text,
                 NqReadingHints hints,
                 NqDemand demand,
                 gboolean by_family,
                 NqProgress progress,
                 GError **error)
{
  g_autoptr (NqHomework) self = g_new0 (NqHomework, 1);

  if (!read_text (self, text, hints, progress, error))
    return NULL;

  if (demand == NQ_DEMAND_ALL && (self->size == 0 || self->size > NQ_MAX_BROWSE_SIZE))
    {
      nq_fail (error, NQ_ERROR_LIMIT, _ ("--all needs boards that are all of one size, up to %u."),
               NQ_MAX_BROWSE_SIZE);
      return NULL;
    }

  self->marking = nq_marking_new (self->reading->boards, by_family, progress);
  if (self->marking == NULL)
    {
      nq_fail_cancelled (error);
      return NULL;
    }

  if (demand == NQ_DEMAND_ALL ||
      (demand == NQ_DEMAND_ALL_IF_SEVERAL && self->reading->boards->len != 1 && self->size > 0 &&
       self->size <= LARGEST_SIZE_TAKEN_FOR_ALL))
    nq_marking_find_missing (self->marking, self->size, progress);

  self->denies_falsely = is_denial_false (self);
  self->has_wrong_total = is_total_wrong (self, progress);
  self->cause = find_cause (self, demand, progress);

  if (self->cause.kind == NQ_CAUSE_FALSE_NO_SOLUTION)
    self->true_total = find_total (self->claims.denied_size, FALSE, progress);
  if (self->cause.kind == NQ_CAUSE_DISTINCT_ONLY)
    self->true_total = find_total (self->size, FALSE, progress);

  return g_steal_pointer (&self);
}

void
nq_homework_free (NqHomework *self)
{
  g_clear_pointer (&self->marking, nq_marking_free);
  g_clear_pointer (&self->reading, nq_reading_free);
  g_free (self);
}

/**
 * nq_homework_count_missing:
 *
 * Returns: up to one more than %NQ_MOST_MISSING_LISTED; 0 if they were not looked for
 */
guint
nq_homework_count_missing (const NqHomework *self)
{
  return self->marking->missing != NULL ? self->marking->missing->len : 0;
}

/**
 * nq_homework_has_fault:
 *
 * Returns: whether anything that it has is wrong, whatever it lacks
 */
gboolean
nq_homework_has_fault (const NqHomework *self)
{
  return self->marking->counts[NQ_GRADE_GOOD] < self->reading->boards->len ||
         self->has_wrong_total || self->denies_falsely;
}

gboolean
nq_homework_is_right (const NqHomework *self)
{
  return !nq_homework_has_fault (self) && nq_homework_count_missing (self) == 0;
}

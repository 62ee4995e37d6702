/* Finds solution number K, and the number of a solution, without listing those before it.
 * Numbers begin at 1.
 *
 * The solutions under one choice for the first open row come before those under the next. So
 * counting each choice in turn shows which of them holds a number, and then the same goes for
 * the next row. On an empty board one pass gives the totals for all prefixes, which are the ways to
 * fill the first three rows.
 */

#include "nq-counter.h"

#include "nq-bits.h"
#include "nq-count-series.h"
#include "nq-listing.h"

/* A number this low is reached sooner by walking than by counting. */
#define MOST_SOLUTIONS_WALKED 64

typedef struct
{
  NqProgress progress;
  guint64 number;
  guint64 n_passed;
  double fraction;
  gboolean enough; /* the choice being counted is known to hold the number */
} Descent;

/* The boards with one more pin, in @row and left of @end. */
static void
list_choices (GPtrArray *choices, const NqBoard *pins, guint32 row, guint32 end)
{
  guint32 allowed[NQ_MAX_BROWSE_SIZE];

  nq_board_mask_rows (pins, allowed);
  for (guint32 column = 0; column < end; column++)
    if (nq_bits_contain (allowed[row], column))
      g_ptr_array_add (choices, nq_board_toggle_queen (pins, (NqSquare){ row, column }));
}

static gboolean
descent_progress_cb (double unused_fraction, guint64 at_least, gpointer data)
{
  Descent *self = data;

  self->enough = at_least >= self->number - self->n_passed;
  self->fraction =
      MAX (self->fraction, MIN (1, (double) (self->n_passed + at_least) / (double) self->number));

  return !self->enough && nq_progress_report (self->progress, self->fraction, self->n_passed);
}

/* Pins the queen of @row. Leaves @pins NULL if the number is past the last. */
static gboolean
descend (Descent *self, NqCounter *counter, NqBoard **pins, NqSelection like, guint32 row)
{
  g_autoptr (GPtrArray) choices = nq_board_array_new ();

  list_choices (choices, *pins, row, nq_board_get_size (*pins));
  nq_board_replace (pins, NULL);

  for (guint i = 0; i < choices->len && *pins == NULL; i++)
    {
      NqSelection choice = nq_selection_with_pins (like, g_ptr_array_index (choices, i));
      gboolean counted;
      guint64 total;

      self->enough = FALSE;
      counted = nq_counter_count_to (counter, choice, self->number - self->n_passed,
                                     (NqProgress){ descent_progress_cb, self }, &total);
      if (!counted && !self->enough)
        return FALSE;

      if (counted && total < self->number - self->n_passed)
        self->n_passed += total;
      else
        nq_board_replace (pins, choice.pins);
    }

  return TRUE;
}

static gboolean
walk (Descent *self, NqSelection selection, NqBoard **solution)
{
  g_autoptr (NqListing) listing = nq_listing_new (selection, NQ_DIRECTION_FORWARD, NULL);
  NqSearchState state = NQ_SEARCH_SOLVED;

  for (; state == NQ_SEARCH_SOLVED && self->n_passed < self->number; self->n_passed++)
    state = nq_listing_find_next (listing, (NqProgress){ descent_progress_cb, self });

  if (state == NQ_SEARCH_SOLVED)
    *solution = nq_listing_dup_board (listing);

  return state != NQ_SEARCH_RUNNING;
}

/**
 * nq_find_solution:
 * @solution: (out) (transfer full): %NULL if @number is past the last
 *
 * Returns: %FALSE if @progress gave up
 */
gboolean
nq_find_solution (NqCounter *counter,
                  NqSelection selection,
                  guint64 number,
                  NqProgress progress,
                  NqBoard **solution)
{
  g_autoptr (NqBoard) pins = nq_board_ref (selection.pins);
  guint size = nq_board_get_size (pins);
  Descent descent = { progress, number };

  *solution = NULL;
  if (nq_selection_prefers_prefixes (selection, number) &&
      !nq_counter_count_prefixes (counter, size, progress))
    return FALSE;

  for (guint32 row = 0;
       row < size && pins != NULL && number - descent.n_passed > MOST_SOLUTIONS_WALKED; row++)
    if (!nq_board_has_queen_in_row (pins, row) &&
        !descend (&descent, counter, &pins, selection, row))
      return FALSE;

  return pins == NULL || walk (&descent, nq_selection_with_pins (selection, pins), solution);
}

/* Selections that together hold exactly the solutions before @solution. */
static NqCountSeries *
list_earlier (NqCounter *counter, NqSelection selection, const NqBoard *solution)
{
  GPtrArray *earlier = nq_board_array_new ();
  g_autoptr (NqBoard) pins = nq_board_ref (selection.pins);
  NqSquares queens = nq_board_get_queens (solution);

  for (guint32 row = 0; row < queens.length; row++)
    if (!nq_board_has_queen_in_row (pins, row))
      {
        g_autoptr (NqBoard) next = nq_board_toggle_queen (pins, queens.items[row]);

        list_choices (earlier, pins, row, queens.items[row].column);
        nq_board_replace (&pins, next);
      }

  return nq_count_series_new (counter, earlier, selection);
}

/**
 * nq_locate_solution:
 * @solution: one of @selection
 *
 * Returns: %FALSE if @progress gave up
 */
gboolean
nq_locate_solution (NqCounter *counter,
                    NqSelection selection,
                    const NqBoard *solution,
                    NqProgress progress,
                    guint64 *number)
{
  g_autoptr (NqCountSeries) earlier = list_earlier (counter, selection, solution);
  g_autofree guint64 *totals = g_new0 (guint64, earlier->pins->len + 1);

  if (!nq_count_series_run (earlier, progress, totals))
    return FALSE;

  *number = 1;
  for (guint i = 0; i < earlier->pins->len; i++)
    *number += totals[i];

  return TRUE;
}

/**
 * nq_estimate_locating:
 *
 * Returns: the seconds that nq_locate_solution() might take on one core
 */
double
nq_estimate_locating (NqCounter *counter, NqSelection selection, const NqBoard *solution)
{
  g_autoptr (NqCountSeries) earlier = list_earlier (counter, selection, solution);

  return earlier->seconds;
}

/* Sentences about a place among all solutions. Each function returns a new string. */

#include "nq-narrate-browse.h"

#include "nq-i18n.h"
#include "nq-narrate-search.h"
#include "nq-narrate-tree.h"
#include "nq-number.h"
#include "nq-published.h"

static char *
narrate_rank_alone (NqRank rank, gboolean distinct)
{
  if (rank.origin == NQ_ORIGIN_FIRST)
    return g_strdup_printf (distinct ? _ ("Family %s.") : _ ("Solution %s."),
                            nq_digits ((guint64) rank.slot + 1).text);

  if (rank.origin == NQ_ORIGIN_UNKNOWN)
    return g_strdup (distinct ? _ ("A family whose number is not known.")
                              : _ ("A solution whose number is not known."));

  if (rank.slot == -1)
    return g_strdup (distinct ? _ ("The last family.") : _ ("The last solution."));

  return g_strdup_printf (distinct ? _ ("Family %s from the end.")
                                   : _ ("Solution %s from the end."),
                          nq_digits ((guint64) -rank.slot).text);
}

static char *
narrate_total (NqTotal total, NqSelection selection)
{
  guint size = nq_board_get_size (selection.pins);

  if (total.state == NQ_TOTAL_UNKNOWN && size > NQ_LARGEST_PUBLISHED_SIZE &&
      nq_board_is_empty (selection.pins))
    return g_strdup_printf (
        _ ("The total is estimated at %s."),
        nq_rounded_digits (nq_estimate_total (size, nq_selection_get_subset (selection))).text);
  if (total.state == NQ_TOTAL_UNKNOWN)
    return g_strdup (_ ("The total has not been counted."));

  return g_strdup_printf (total.state == NQ_TOTAL_PUBLISHED ? _ ("The published total is %s.")
                                                            : _ ("The total is %s."),
                          nq_digits (total.value).text);
}

/**
 * nq_narrate_rank:
 *
 * Returns: (transfer full): “Solution k of total”, or as much of it as is known
 */
char *
nq_narrate_rank (NqRank rank, NqTotal total, NqSelection selection)
{
  NqDigits number = nq_digits ((guint64) rank.slot + 1);
  NqDigits of = nq_digits (total.value);

  if (total.state != NQ_TOTAL_COUNTED || rank.origin != NQ_ORIGIN_FIRST)
    return nq_join_sentences (narrate_rank_alone (rank, selection.distinct),
                              narrate_total (total, selection));

  if (!nq_board_is_empty (selection.pins) && total.value == 1)
    return g_strdup (selection.symmetric ? _ ("The only solution of this kind that fits your pins.")
                                         : _ ("The only solution that fits your pins."));

  if (!nq_board_is_empty (selection.pins))
    return g_strdup_printf (
        selection.symmetric
            ? nq_ngettext ("Solution %s of the %s of this kind that fits your pins.",
                           "Solution %s of the %s of this kind that fit your pins.", total.value)
            : nq_ngettext ("Solution %s of the %s that fits your pins.",
                           "Solution %s of the %s that fit your pins.", total.value),
        number.text, of.text);

  if (selection.quarter)
    return g_strdup_printf (_ ("Quarter-turn solution %s of %s."), number.text, of.text);

  return g_strdup_printf (selection.distinct    ? _ ("Family %s of %s.")
                          : selection.symmetric ? _ ("Symmetric solution %s of %s.")
                                                : _ ("Solution %s of %s."),
                          number.text, of.text);
}

/**
 * nq_narrate_symmetry:
 *
 * Returns: (transfer full) (nullable): what turn leaves @solution the same, if any does and that is
 *   not so of all of @selection
 */
char *
nq_narrate_symmetry (const NqBoard *solution, NqSelection selection)
{
  guint n_images = nq_board_count_family (solution);

  if (n_images == 2 && !selection.quarter)
    return g_strdup (_ ("A quarter turn leaves it the same."));

  return n_images == 4 && !selection.symmetric ? g_strdup (_ ("A half turn leaves it the same."))
                                               : NULL;
}

const char *
nq_subset_get_title (NqSubset subset)
{
  static const char *const titles[NQ_N_SUBSETS] = {
    [NQ_SUBSET_ALL] = N_ ("All"),
    [NQ_SUBSET_DISTINCT] = N_ ("Families"),
    [NQ_SUBSET_SYMMETRIC] = N_ ("Half Turn"),
    [NQ_SUBSET_QUARTER] = N_ ("Quarter Turn"),
  };

  return _ (titles[subset]);
}

/* Short enough to stand under a thumbnail. A mirror is shown by the line that it stands on. */
char *
nq_symmetry_dup_caption (NqSymmetry symmetry)
{
  static const char *const mirrors[] = { "|", "/", "—", "\\" };

  if (symmetry == NQ_SYMMETRY_IDENTITY)
    return g_strdup (nq_symmetry_get_title (symmetry));
  if (symmetry < NQ_SYMMETRY_MIRROR)
    /* Translators: under a thumbnail, so it must be short. The turn is clockwise */
    return g_strdup_printf (_ ("Turned %u°"), 90 * symmetry);

  /* Translators: under a thumbnail, so it must be short. %s is a line, such as “|” */
  return g_strdup_printf (_ ("Mirrored %s"), mirrors[symmetry - NQ_SYMMETRY_MIRROR]);
}

const char *
nq_symmetry_get_title (NqSymmetry symmetry)
{
  static const char *const titles[NQ_N_SYMMETRIES] = {
    [NQ_SYMMETRY_IDENTITY] = N_ ("As It Is"),
    [NQ_SYMMETRY_QUARTER_TURN] = N_ ("Turned 90° Clockwise"),
    [NQ_SYMMETRY_HALF_TURN] = N_ ("Turned 180°"),
    [NQ_SYMMETRY_THREE_QUARTER_TURN] = N_ ("Turned 270° Clockwise"),
    [NQ_SYMMETRY_MIRROR] = N_ ("Mirrored Left to Right"),
    [NQ_SYMMETRY_ANTITRANSPOSE] = N_ ("Mirrored in the Rising Diagonal"),
    [NQ_SYMMETRY_FLIP] = N_ ("Mirrored Top to Bottom"),
    [NQ_SYMMETRY_TRANSPOSE] = N_ ("Mirrored in the Falling Diagonal"),
  };

  return _ (titles[symmetry]);
}

char *
nq_narrate_image (NqSymmetry symmetry)
{
  /* Translators: %s is, for example, “Turned 180°” */
  return g_strdup_printf (_ ("Shown here: %s."), nq_symmetry_get_title (symmetry));
}

char *
nq_narrate_list_title (NqSelection selection)
{
  guint size = nq_board_get_size (selection.pins);

  if (!nq_board_is_empty (selection.pins))
    return g_strdup_printf (_ ("Completions of a %u×%u Board"), size, size);

  if (selection.symmetric)
    return g_strdup_printf (selection.quarter ? _ ("Quarter-Turn Solutions of the %u×%u Board")
                                              : _ ("Symmetric Solutions of the %u×%u Board"),
                            size, size);

  return g_strdup_printf (selection.distinct ? _ ("One Solution of Each Family on the %u×%u Board")
                                             : _ ("Solutions of the %u×%u Board"),
                          size, size);
}

char *
nq_narrate_empty_list (NqSelection selection)
{
  const NqBoard *pins = selection.pins;
  guint size = nq_board_get_size (pins);

  if (size == 2 || size == 3)
    return nq_narrate_no_solution (size);
  if (nq_board_is_empty (pins))
    return g_strdup (_ (
        "A quarter turn leaves no solution of this size the same. It does at sizes 4, 5, 12, 13, 16, 17 and so on."));

  return g_strdup (selection.symmetric
                       ? _ ("No solution of this kind keeps these queens and avoids these crosses.")
                       : _ ("No solution keeps these queens and avoids these crosses."));
}

char *
nq_narrate_past_last (guint64 number, NqTotal total)
{
  if (total.state == NQ_TOTAL_UNKNOWN)
    return g_strdup_printf (_ ("There is no solution %s."), nq_digits (number).text);

  return g_strdup_printf (_ ("There is no solution %s; the last is number %s."),
                          nq_digits (number).text, nq_digits (total.value).text);
}

/**
 * nq_narrate_seek:
 *
 * Returns: (transfer full): why there is no solution to name
 */
char *
nq_narrate_seek (gboolean running)
{
  return g_strdup (running ? _ ("Searching for the solution…")
                           : _ ("Stopped before a solution was found."));
}

char *
nq_narrate_counting_time (double seconds)
{
  g_autofree char *duration = nq_narrate_duration (seconds);

  return g_strdup_printf (_ ("Counting takes about %s"), duration);
}

/**
 * nq_narrate_progress:
 * @fraction: of the work, done in @microseconds
 *
 * Returns: (transfer full): as in “Counting: 12%, about 3 minutes left”
 */
char *
nq_narrate_progress (double fraction, gint64 microseconds)
{
  g_autofree char *left = NULL;

  if (fraction <= 0 || microseconds < G_USEC_PER_SEC / 2)
    return g_strdup (_ ("Counting…"));

  left = nq_narrate_duration ((double) microseconds / G_USEC_PER_SEC * (1 - MIN (fraction, 1)) /
                              fraction);

  /* Translators: %s is, for example, “3 minutes” */
  return g_strdup_printf (_ ("Counting: %u%%, about %s left"), (guint) (100 * fraction), left);
}

/**
 * nq_narrate_pins:
 *
 * Returns: (transfer full): as in “2 pins, 1 cross”
 */
char *
nq_narrate_pins (const NqBoard *pins)
{
  guint n_queens = nq_board_get_queens (pins).length;
  guint n_crosses = nq_board_get_crosses (pins).length;
  g_autofree char *queens = g_strdup_printf (nq_ngettext ("%u pin", "%u pins", n_queens), n_queens);
  g_autofree char *crosses =
      g_strdup_printf (nq_ngettext ("%u cross", "%u crosses", n_crosses), n_crosses);

  return n_queens > 0 && n_crosses > 0 ? g_strjoin (", ", queens, crosses, NULL)
                                       : g_strdup (n_queens > 0 ? queens : crosses);
}

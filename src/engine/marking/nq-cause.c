/* Recognises the usual bugs of a solver from the boards that it printed. */

#include "nq-cause.h"

#include "nq-listing.h"
#include "nq-symmetry.h"

/* Attacks along more kinds of line than this are what any random board has. */
#define MOST_UNTESTED_LINES 2

/* The attacks of fewer boards may keep to certain rows by chance. */
#define FEWEST_BOARDS_FOR_PAIRING 6

const char *
nq_cause_get_key (NqCauseKind kind)
{
  static const char *const keys[] = {
    [NQ_CAUSE_NONE] = "",
    [NQ_CAUSE_ATTACK_NOT_TESTED] = "attack-not-tested",
    [NQ_CAUSE_QUEENS_LEFT_ON] = "queens-left-on",
    [NQ_CAUSE_ONE_SHARED_BOARD] = "one-shared-board",
    [NQ_CAUSE_STOPS_A_ROW_EARLY] = "stops-a-row-early",
    [NQ_CAUSE_FALSE_NO_SOLUTION] = "false-no-solution",
    [NQ_CAUSE_WRONG_TOTAL] = "wrong-total",
    [NQ_CAUSE_DISTINCT_ONLY] = "distinct-only",
    [NQ_CAUSE_SQUARES_NEVER_TRIED] = "squares-never-tried",
    [NQ_CAUSE_FIRST_ONLY] = "first-only",
    [NQ_CAUSE_WRONG_SIZE] = "wrong-size",
  };

  return keys[kind];
}

/* Whether the line after those that the queens fill has no safe square. */
gboolean
nq_board_is_stuck (const NqBoard *board, NqFill fill)
{
  NqSquares queens = nq_board_get_queens (board);
  guint size = nq_board_get_size (board);
  g_autofree guint8 *is_attacked = g_new0 (guint8, size);

  for (guint i = 0; i < queens.length; i++)
    for (int slope = -1; slope <= 1; slope++)
      {
        guint distance = queens.length - nq_square_get_line (queens.items[i], fill);
        guint place = nq_square_get_place (queens.items[i], fill) + (guint) slope * distance;

        if (place < size)
          is_attacked[place] = TRUE;
      }

  return memchr (is_attacked, FALSE, size) == NULL;
}

static gboolean
are_all_the_same (const GPtrArray *boards)
{
  for (guint i = 1; i < boards->len; i++)
    if (!nq_board_equal_queens (boards->pdata[0], boards->pdata[i]))
      return FALSE;

  return boards->len > 1;
}

/* The first board may be a true solution: nothing was taken back before it. */
static gboolean
keep_their_queens (const GPtrArray *boards)
{
  NqSquares before = NQ_NO_SQUARES;

  for (guint i = 0; i < boards->len; i++)
    {
      NqSquares queens = nq_board_get_queens (boards->pdata[i]);

      if (queens.length < nq_board_get_size (boards->pdata[i]))
        return FALSE;
      for (guint j = 0; j < queens.length; j++)
        nq_squares_take (&before, queens.items[j]);
      if (before.length > 0)
        return FALSE;
      before = queens;
    }

  return before.length > nq_board_get_size (boards->pdata[boards->len - 1]);
}

static gboolean
lack_their_last_line (const GPtrArray *boards, NqFill fill)
{
  for (guint i = 0; i < boards->len; i++)
    {
      NqSquares queens = nq_board_get_queens (boards->pdata[i]);
      guint last = nq_board_get_size (boards->pdata[i]) - 1;

      if (queens.length != last || last == 0)
        return FALSE;
      for (guint j = 0; j < queens.length; j++)
        if (nq_square_get_line (queens.items[j], fill) == last)
          return FALSE;
    }

  return TRUE;
}

/* A test whose loop has the wrong bounds, or returns too soon, lets attacks through along any line,
 * but only between certain rows.
 */
static gboolean
find_untested_pairing (const NqMarking *marking, NqCause *cause)
{
  if (marking->counts[NQ_GRADE_ATTACKED] < FEWEST_BOARDS_FOR_PAIRING ||
      __builtin_popcount (marking->lines) < 2)
    return FALSE;

  for (NqFill fill = NQ_FILL_ROWS; fill <= NQ_FILL_COLUMNS; fill++)
    for (NqPairing pairing = 0; pairing < NQ_N_PAIRINGS; pairing++)
      if ((marking->lines & 1U << (fill == NQ_FILL_ROWS ? NQ_LINE_ROW : NQ_LINE_COLUMN)) == 0 &&
          (marking->pairings[fill] & 1U << (pairing ^ 1)) == 0)
        {
          *cause = (NqCause){ NQ_CAUSE_ATTACK_NOT_TESTED, .fill = fill, .pairing = pairing };
          return TRUE;
        }

  return FALSE;
}

static NqCause
find_untested_attacks (const GPtrArray *boards, const NqMarking *marking)
{
  NqCause cause = { NQ_CAUSE_ATTACK_NOT_TESTED, marking->lines };
  guint n_attacked = marking->counts[NQ_GRADE_ATTACKED];

  /* One attack, or one board with several kinds, may be a slip of the hand. */
  if (n_attacked + marking->counts[NQ_GRADE_GOOD] != boards->len || marking->n_attacks < 2 ||
      (!find_untested_pairing (marking, &cause) &&
       __builtin_popcount (marking->lines) > (n_attacked > 1 ? MOST_UNTESTED_LINES : 1)))
    return (NqCause){ NQ_CAUSE_NONE };

  for (guint i = boards->len; i-- > 0;)
    {
      if (nq_board_get_queens (boards->pdata[i]).length != nq_board_get_size (boards->pdata[i]))
        return (NqCause){ NQ_CAUSE_NONE };
      if (marking->marks[i].grade == NQ_GRADE_ATTACKED)
        cause.example = boards->pdata[i];
    }

  return cause;
}

/**
 * nq_find_cause_of_bad_boards:
 * @boards: (element-type NqBoard): at least one
 *
 * Returns: what accounts for all repeats, attacks and unfinished boards
 */
NqCause
nq_find_cause_of_bad_boards (const GPtrArray *boards, const NqMarking *marking)
{
  NqBoard *last = boards->pdata[boards->len - 1];

  if (are_all_the_same (boards))
    return (NqCause){ NQ_CAUSE_ONE_SHARED_BOARD, .example = last };

  if (keep_their_queens (boards))
    return (NqCause){ NQ_CAUSE_QUEENS_LEFT_ON, .example = last };

  for (NqFill fill = NQ_FILL_ROWS; fill <= NQ_FILL_COLUMNS; fill++)
    if (marking->counts[NQ_GRADE_UNFINISHED] == boards->len && lack_their_last_line (boards, fill))
      return (NqCause){ NQ_CAUSE_STOPS_A_ROW_EARLY, .fill = fill, .example = boards->pdata[0] };

  return find_untested_attacks (boards, marking);
}

/* Stops at the first solution that @boards lacks, so its work is bounded by their number. */
static gboolean
are_all_listed (NqSelection selection, GHashTable *boards, NqProgress progress)
{
  g_autoptr (NqListing) listing = nq_listing_new (selection, NQ_DIRECTION_FORWARD, NULL);
  NqSearchState state;

  while ((state = nq_listing_find_next (listing, progress)) == NQ_SEARCH_SOLVED)
    {
      g_autoptr (NqBoard) solution = nq_listing_dup_board (listing);

      if (!g_hash_table_contains (boards, solution))
        return FALSE;
    }

  return state == NQ_SEARCH_EXHAUSTED;
}

static gboolean
has_one_of_each_family (const GPtrArray *boards, NqBoard *empty, NqProgress progress)
{
  g_autoptr (GHashTable) families = nq_board_table_new ();

  for (guint i = 0; i < boards->len; i++)
    if (!g_hash_table_add (families, nq_board_dup_first_of_family (boards->pdata[i])))
      return FALSE;

  return are_all_listed ((NqSelection){ empty, .distinct = TRUE }, families, progress);
}

/* Adds the squares of @board's queens to @used, which has a mask for each row or column. */
static void
note_squares (guint32 used[NQ_MAX_BROWSE_SIZE], const NqBoard *board, NqFill fill)
{
  NqSquares queens = nq_board_get_queens (board);

  for (guint i = 0; i < queens.length; i++)
    used[nq_square_get_line (queens.items[i], fill)] |=
        1U << nq_square_get_place (queens.items[i], fill);
}

/* @used has the squares of the cause's line that some board has a queen on. */
static gboolean
explains_missing (NqCause *cause, guint32 used, const NqMarking *marking, NqProgress progress)
{
  guint size = nq_board_get_size (cause->example);
  g_autoptr (NqBoard) pins = nq_board_new (size, NQ_NO_SQUARES);
  guint32 untried;

  cause->place =
      (guint) (cause->gap == NQ_GAP_AFTER ? 31 - __builtin_clz (used) : __builtin_ctz (used));
  untried = cause->gap == NQ_GAP_AFTER    ? ~1U << cause->place
            : cause->gap == NQ_GAP_BEFORE ? (1U << cause->place) - 1
                                          : ~used;

  /* The few that are known to be missing rule out most lines without a search. */
  for (guint i = 0; i < marking->missing->len; i++)
    {
      guint32 own[NQ_MAX_BROWSE_SIZE] = { 0 };

      note_squares (own, g_array_index (marking->missing, NqMissing, i).solution, cause->fill);
      if ((own[cause->line] & untried) == 0)
        return FALSE;
    }

  for (guint place = 0; place < size; place++)
    if ((untried >> place & 1) != 0)
      {
        g_autoptr (NqBoard) before = pins;

        pins = nq_board_toggle_cross (before, nq_square_on_line (cause->fill, cause->line, place));
      }

  return are_all_listed ((NqSelection){ pins }, marking->solutions, progress);
}

/**
 * nq_find_cause_of_missing:
 * @boards: (element-type NqBoard): at least one, all good and of one size
 * @marking: with a missing solution
 */
NqCause
nq_find_cause_of_missing (const GPtrArray *boards, const NqMarking *marking, NqProgress progress)
{
  static const NqFill fills[] = { NQ_FILL_ROWS, NQ_FILL_COLUMNS };
  NqBoard *example = g_array_index (marking->missing, NqMissing, 0).solution;
  guint size = nq_board_get_size (example);
  g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
  guint32 used[G_N_ELEMENTS (fills)][NQ_MAX_BROWSE_SIZE] = { 0 };

  if (has_one_of_each_family (boards, empty, progress))
    return (NqCause){ NQ_CAUSE_DISTINCT_ONLY, .example = example };

  for (guint i = 0; i < boards->len; i++)
    for (guint j = 0; j < G_N_ELEMENTS (fills); j++)
      note_squares (used[j], boards->pdata[i], fills[j]);

  /* The simplest explanation that fits is a loop that ends too soon, in the first line. */
  for (NqGap gap = NQ_GAP_AFTER; gap <= NQ_GAP_SCATTERED; gap++)
    for (guint line = 0; line < size; line++)
      for (guint j = 0; j < G_N_ELEMENTS (fills); j++)
        {
          NqCause cause = { NQ_CAUSE_SQUARES_NEVER_TRIED, 0, fills[j], line, gap, 0, example };

          if (explains_missing (&cause, used[j][line], marking, progress))
            return cause;
        }

  return (NqCause){ NQ_CAUSE_NONE };
}

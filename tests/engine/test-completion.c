/* Whether a board can be completed, against brute force and known answers. */

#include "boards.h"
#include "cases.h"
#include "hard-boards.h"
#include "nq-attacks.h"
#include "nq-completion.h"
#include "nq-symmetry.h"
#include "reference.h"

static void
assert_outlook (const NqBoard *board, gboolean completable, guint64 seed)
{
  g_autoptr (NqBoard) completion = NULL;
  NqOutlook outlook =
      nq_complete (board, &(NqEffort){ NQ_UNLIMITED_WORK, .seed = seed }, &completion);

  g_assert_cmpint (outlook, ==, completable ? NQ_OUTLOOK_COMPLETABLE : NQ_OUTLOOK_IMPOSSIBLE);
  if (completable)
    g_assert_true (nq_board_is_solution (completion) && reference_fits (completion, board));
}

static void
test_matches_brute_force (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  guint n_completable = 0;

  for (guint i = 0; i < 4000; i++)
    {
      guint size = 1 + i % 10;
      g_autoptr (NqBoard) board = board_with_marks (
          random, size, i / 10 % 5, (guint) g_rand_int_range (random, 0, (gint32) (size * size)));
      g_autoptr (GPtrArray) completions = reference_select (board, FALSE);

      assert_outlook (board, completions->len > 0, i);
      n_completable += completions->len > 0;
    }

  g_assert_cmpuint (n_completable, >, 500);
  g_assert_cmpuint (n_completable, <, 3500);
}

/* Decided by a SAT solver. The hard ones are all that reach the bound. */
static void
test_matches_known_answers (void)
{
  g_autoptr (GPtrArray) rows = read_case_table ("completion.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **fields = rows->pdata[i];
      g_autoptr (NqBoard) board = board_from_columns (fields[2]);

      assert_outlook (board, g_str_equal (fields[1], "yes"), 0);
    }
}

/* Probes seldom finish these. A board and its quarter turn are searched quite differently. */
static void
test_hard_boards_agree_with_their_turns (void)
{
  guint n_completable = 0;

  for (guint seed = 0; seed < 60; seed++)
    {
      g_autoptr (NqBoard) board = seed % 2 == 0 ? board_with_open_squares (36, 250, seed)
                                                : board_without_diagonals (18, 17, seed);
      g_autoptr (NqBoard) turned = nq_board_transform (board, NQ_SYMMETRY_QUARTER_TURN);
      NqEffort effort = { NQ_UNLIMITED_WORK, .doubtful = TRUE };
      gboolean completable = nq_complete (turned, &effort, NULL) == NQ_OUTLOOK_COMPLETABLE;

      assert_outlook (board, completable, seed);
      n_completable += (guint) completable;
    }

  g_assert_cmpuint (n_completable, ==, 32);
}

static void
test_completes_every_empty_board (void)
{
  for (guint size = 4; size <= 128; size++)
    {
      g_autoptr (NqBoard) board = nq_board_new (size, NQ_NO_SQUARES);

      assert_outlook (board, TRUE, size);
    }
}

static gboolean
refuse_cb (double fraction, guint64 n_found, gpointer unused)
{
  return FALSE;
}

static void
test_giving_up_is_not_impossible (void)
{
  g_autoptr (NqBoard) board = nq_board_new (100, NQ_NO_SQUARES);

  g_assert_cmpint (nq_complete (board, &(NqEffort){ .work = 1 }, NULL), ==, NQ_OUTLOOK_UNDECIDED);
  g_assert_cmpint (nq_complete (board, &(NqEffort){ NQ_UNLIMITED_WORK, { refuse_cb } }, NULL), ==,
                   NQ_OUTLOOK_UNDECIDED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/completion/matches-brute-force", test_matches_brute_force);
  g_test_add_func ("/completion/matches-known-answers", test_matches_known_answers);
  g_test_add_func ("/completion/hard-boards-agree-with-their-turns",
                   test_hard_boards_agree_with_their_turns);
  g_test_add_func ("/completion/completes-every-empty-board", test_completes_every_empty_board);
  g_test_add_func ("/completion/giving-up-is-not-impossible", test_giving_up_is_not_impossible);

  return g_test_run ();
}

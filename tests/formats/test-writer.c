/* Each text format writes a board so that it reads back the same, or refuses it. */

#include "boards.h"
#include "nq-error.h"
#include "nq-format.h"
#include "nq-limits.h"
#include "nq-reader.h"

static void
test_formats (void)
{
  g_autoptr (NqBoard) board = board_from_columns ("2 4 1 3");
  g_autoptr (NqBoard) partial = board_from_columns ("- 3 -");

  assert_new_string (board_to_text (board, &nq_format_grid),
                     ". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
  assert_new_string (board_to_text (board, &nq_format_matrix),
                     "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n");
  assert_new_string (board_to_text (board, &nq_format_list), "2 4 1 3\n");
  assert_new_string (board_to_text (partial, &nq_format_list), "- 3 -\n");
  assert_new_string (board_to_text (board, &nq_format_json),
                     "{\"n\":4,\"queens\":[[1,2],[2,4],[3,1],[4,3]],\"blocked\":[]}\n");
}

static void
test_marks (void)
{
  const NqSquares queen = { &(NqSquare){ 0, 1 }, 1 };
  g_autoptr (NqBoard) board =
      nq_board_new_full (2, queen, queen, (NqSquares){ &(NqSquare){ 1, 0 }, 1 }, NULL);

  assert_new_string (board_to_text (board, &nq_format_grid), ". Q\n× .\n");
  assert_new_string (board_to_text (board, &nq_format_json),
                     "{\"n\":2,\"queens\":[[1,2]],\"blocked\":[[2,1]],\"given\":[[1,2]]}\n");
}

static void
test_default (void)
{
  static const struct
  {
    guint size;
    const char *queens;
    const char *start;
  } cases[] = { { 64, "1,2", ". Q ." }, { 65, "1,2", "2 - -" }, { 65, "1,2 1,3", "{\"n\":65" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NqBoard) board = board_from_pairs (cases[i].size, cases[i].queens);
      g_autofree char *text = board_to_text (board, NULL);

      g_assert_true (g_str_has_prefix (text, cases[i].start));
    }
}

static void
test_grid_limit (void)
{
  g_autoptr (NqBoard) largest = nq_board_new (NQ_MAX_GRID_SIZE, NQ_NO_SQUARES);
  g_autoptr (NqBoard) too_large = nq_board_new (NQ_MAX_GRID_SIZE + 1, NQ_NO_SQUARES);
  g_autoptr (GError) error = NULL;

  g_assert_true (nq_format_can_hold (&nq_format_grid, largest, NULL));
  g_assert_false (nq_format_can_hold (&nq_format_matrix, too_large, &error));
  g_assert_error (error, NQ_ERROR, NQ_ERROR_LIMIT);
}

static void
assert_same_squares (NqSquares a, NqSquares b)
{
  g_assert_cmpmem (a.items, a.length * sizeof (NqSquare), b.items, b.length * sizeof (NqSquare));
}

static void
assert_reads_back (GPtrArray *boards, const GString *text, const NqFormat *format)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NqReading) reading =
      nq_read_boards (text->str, text->len, (NqReadingHints){ 0 }, NQ_NO_PROGRESS, &error);

  if (error != NULL || reading->boards->len != boards->len)
    g_test_message ("%s", text->str);
  g_assert_no_error (error);
  g_assert_cmpuint (reading->boards->len, ==, boards->len);
  for (guint i = 0; i < boards->len; i++)
    {
      const NqBoard *written = g_ptr_array_index (boards, i);
      const NqBoard *read = g_ptr_array_index (reading->boards, i);

      assert_same_queens (read, written);
      assert_same_squares (nq_board_get_crosses (read), nq_board_get_crosses (written));
      if (format == &nq_format_json)
        assert_same_squares (nq_board_get_givens (read), nq_board_get_givens (written));
    }
}

/* Tiny boards are the ones whose forms look alike, so most are tiny. */
static void
test_reads_back_or_refuses (gconstpointer data)
{
  const NqFormat *format = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  guint n_texts = 0;

  for (guint i = 0; i < 4000; i++)
    {
      g_autoptr (GPtrArray) boards = nq_board_array_new ();
      g_autoptr (GString) text = g_string_new (NULL);
      NqWriter writer = { .format = format };

      for (guint n_left = 1 + i % 4; n_left > 0; n_left--)
        {
          g_autoptr (NqBoard) board =
              board_at_random (random, i % 50 == 0 ? 90 : 2 + i % 5, i % 3 == 0);
          g_autoptr (GError) error = NULL;

          if (!nq_format_can_hold (format, board, &error))
            {
              g_assert_error (error, NQ_ERROR, NQ_ERROR_LOSSY);
              g_assert_nonnull (strstr (error->message, "json"));
              continue;
            }

          nq_writer_append (&writer, board, text);
          g_ptr_array_add (boards, g_steal_pointer (&board));
        }

      if (boards->len > 0)
        assert_reads_back (boards, text, format);
      n_texts += boards->len > 0;
    }

  g_assert_cmpuint (n_texts, >, format == nq_format_find ("squares") ? 1000 : 2000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/writer/formats", test_formats);
  g_test_add_func ("/writer/marks", test_marks);
  g_test_add_func ("/writer/default", test_default);
  g_test_add_func ("/writer/grid-limit", test_grid_limit);
  g_test_add_data_func ("/writer/reads-back-or-refuses/default", NULL, test_reads_back_or_refuses);
  for (const NqFormat *const *format = nq_formats; *format != NULL; format++)
    {
      g_autofree char *path = g_strconcat ("/writer/reads-back-or-refuses/", (*format)->id, NULL);

      if (!nq_format_is_picture (*format))
        g_test_add_data_func (path, *format, test_reads_back_or_refuses);
    }

  return g_test_run ();
}

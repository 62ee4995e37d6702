/* The listings that the window shows are real: each is built, run and compared with the engine. */

#include <glib/gstdio.h>

#include "cases.h"
#include "nq-program.h"
#include "searches.h"
#include "tools.h"

static char *
run_program (const char *text, NqLanguage language)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "source", NULL);
  const char *argv[] = { "sh", "-c",
                         language == NQ_LANGUAGE_C
                             ? "cc -std=c99 -Wall -Werror -xc source && ./a.out && rm a.out"
                             : "python3 source",
                         NULL };
  char *output;
  int status;

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  g_assert_true (g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &output, NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));
  g_unlink (path);
  g_rmdir (folder);

  return output;
}

static void
append_solution (GString *text, const NqSearch *search)
{
  g_autoptr (NqBoard) board = nq_search_dup_board (search);
  guint size = nq_search_get_options (search).size;

  for (guint row = 0; row < size; row++)
    for (guint column = 0; column < size; column++)
      if (nq_board_has_queen (board, (NqSquare){ row, column }))
        g_string_append_printf (text, "%u%c", column + 1, row < size - 1 ? ' ' : '\n');
}

static void
compare_with_engine (NqLanguage language, NqFill fill, const char *position, gboolean all)
{
  g_autoptr (NqBoard) board = board_from_text (position);
  g_autoptr (NqSearch) search = new_search_from (&nq_method_backtrack, board, fill);
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autofree char *program = NULL;
  g_autofree char *output = NULL;

  nq_search_advance (search, G_MAXUINT64);
  while (nq_search_get_state (search) == NQ_SEARCH_SOLVED)
    {
      append_solution (expected, search);
      if (!all)
        break;
      nq_search_go_on (search, 1);
      nq_search_advance (search, G_MAXUINT64);
    }
  g_string_append_printf (expected, "tries %" G_GUINT64_FORMAT "\n",
                          nq_search_get_stats (search).tries);

  program = nq_write_program (search, language);
  output = run_program (program, language);
  g_assert_cmpstr (output, ==, expected->str);
}

static void
test_programs (gconstpointer language)
{
  static const char *const positions[] = {
    "{\"n\":1,\"queens\":[]}",
    "{\"n\":3,\"queens\":[]}",
    "{\"n\":8,\"queens\":[]}",
    "{\"n\":8,\"queens\":[[4,4],[5,2]]}",
    "{\"n\":6,\"queens\":[],\"blocked\":[[1,2]]}",
    "{\"n\":8,\"queens\":[[8,8]],\"blocked\":[[1,4],[1,5]]}",
  };

  if (GPOINTER_TO_INT (language) == NQ_LANGUAGE_PYTHON && skip_without_tools ("python3"))
    return;

  for (NqFill fill = NQ_FILL_ROWS; fill <= NQ_FILL_COLUMNS; fill++)
    for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
      {
        compare_with_engine (GPOINTER_TO_INT (language), fill, positions[i], FALSE);
        compare_with_engine (GPOINTER_TO_INT (language), fill, positions[i], TRUE);
      }
}

static void
assert_current_line (guint step, const char *expected)
{
  g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, 4, NQ_FILL_ROWS);
  g_autoptr (GArray) lines = NULL;
  guint i = 0;

  nq_search_advance (search, step);
  lines = nq_list_code_lines (&nq_method_backtrack, search, NQ_LANGUAGE_PYTHON);
  while (i < lines->len - 1 && !g_array_index (lines, NqCodeLine, i).is_current)
    i++;
  g_assert_cmpstr (g_array_index (lines, NqCodeLine, i).text, ==, expected);
}

static void
test_current_line (void)
{
  assert_current_line (0, "def place(row):");
  assert_current_line (1, "    queens[row] = col");
  assert_current_line (2, "    if cols[col] or down[d] or up[u]:");
  assert_current_line (9, "    cols[col] = down[d] = up[u] = False");
  assert_current_line (1000, "  if row == n:");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/programs/python", GINT_TO_POINTER (NQ_LANGUAGE_PYTHON), test_programs);
  g_test_add_data_func ("/programs/c", GINT_TO_POINTER (NQ_LANGUAGE_C), test_programs);
  g_test_add_func ("/programs/current-line", test_current_line);

  return g_test_run ();
}

/* Tests the code that the window shows: each program is run and compared with the engine, and the
 * right lines are marked at each step.
 */

#include <glib/gstdio.h>

#include "boards.h"
#include "cases.h"
#include "nq-program.h"
#include "searches.h"
#include "tools.h"

static char *
run_program (const char *text, NqLanguage language)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path =
      g_build_filename (folder, language == NQ_LANGUAGE_JAVA ? "Queens.java" : "source", NULL);
  const char *commands[] = {
    [NQ_LANGUAGE_PYTHON] = "python3 source",
    [NQ_LANGUAGE_C] = "cc -std=c99 -Wall -Werror -xc source && ./a.out && rm a.out",
    [NQ_LANGUAGE_JAVA] = "java -XX:TieredStopAtLevel=1 Queens.java",
  };
  const char *argv[] = { "sh", "-c", commands[language], NULL };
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
test_output_matches_the_engine (gconstpointer language)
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
  if (GPOINTER_TO_INT (language) == NQ_LANGUAGE_JAVA && skip_without_tools ("javac"))
    return;

  for (NqFill fill = NQ_FILL_ROWS; fill <= NQ_FILL_COLUMNS; fill++)
    for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
      {
        compare_with_engine (GPOINTER_TO_INT (language), fill, positions[i], FALSE);
        compare_with_engine (GPOINTER_TO_INT (language), fill, positions[i], TRUE);
      }
}

/* Each line after its mark: > where the step ends, and | where it went through. */
static char *
list_lines (const NqSearch *search, NqLanguage language, gboolean marked_only)
{
  g_autoptr (GArray) lines =
      nq_list_code_lines (nq_search_get_options (search).method, search, language);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      NqCodeLine line = g_array_index (lines, NqCodeLine, i);

      g_assert_cmpuint (strlen (line.text), <=, 46);
      if (!marked_only)
        g_string_append (text, line.text);
      else if (line.mark != NQ_CODE_UNMARKED)
        g_string_append_printf (text, "%c%s", line.mark == NQ_CODE_CURRENT ? '>' : '|',
                                line.text + strspn (line.text, " "));
    }

  return g_string_free (text, FALSE);
}

static void
assert_marked (NqFill fill, guint step, const char *expected)
{
  g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, 4, fill);

  nq_search_go_on (search, step);
  assert_new_string (list_lines (search, NQ_LANGUAGE_PYTHON, TRUE), expected);
}

static void
test_recursion_is_marked (void)
{
  assert_marked (NQ_FILL_ROWS, 0, ">def place(row):");
  assert_marked (NQ_FILL_ROWS, 1,
                 "|queens[row] = col|cols[col] = down[d] = up[u] = True>if place(row + 1):");
  assert_marked (NQ_FILL_ROWS, 2, ">if cols[col] or down[d] or up[u]:>continue");
  assert_marked (NQ_FILL_ROWS, 9,
                 "|if place(row + 1):>cols[col] = down[d] = up[u] = False|return False");
  assert_marked (NQ_FILL_COLUMNS, 2,
                 "|if board[row][col-k]: return False>if not is_safe(row, col): continue");
  assert_marked (NQ_FILL_COLUMNS, 3,
                 "|if board[row-k][col-k]: return False>if not is_safe(row, col): continue");
  assert_marked (NQ_FILL_COLUMNS, 6,
                 "|if board[row+k][col-k]: return False>if not is_safe(row, col): continue");
  assert_marked (NQ_FILL_COLUMNS, 30,
                 ">if col == n:>show()>return not find_all|board[row][col] = 1|if place(col + 1):");
}

static void
test_steps_change_only_the_marks (void)
{
  g_autoptr (NqBoard) position =
      board_from_text ("{\"n\":5,\"queens\":[[3,3]],\"blocked\":[[1,1]]}");

  for (const NqMethod *const *method = nq_methods; *method != NULL; method++)
    for (guint i = 0; i < 12; i++)
      {
        NqLanguage language = i % 3;
        g_autoptr (NqSearch) search = i < 6 || !(*method)->takes_position
                                          ? new_search (*method, 6, i % 2)
                                          : new_search_from (*method, position, i % 2);
        g_autofree char *text = list_lines (search, language, FALSE);

        for (guint step = 0; step < 1100 && nq_search_can_go_on (search); step++)
          {
            g_autofree char *marked = NULL;

            nq_search_go_on (search, 1);
            marked = list_lines (search, language, TRUE);
            assert_new_string (list_lines (search, language, FALSE), text);
            g_assert_nonnull (strchr (marked, '>'));
            if (nq_search_get_step (search).kind == NQ_STEP_PLACE_ATTACKED)
              g_assert_cmpstr (marked, ==, ">or, if none is safe, on the last one");
          }
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/programs/output-matches-the-engine-in-python",
                        GINT_TO_POINTER (NQ_LANGUAGE_PYTHON), test_output_matches_the_engine);
  g_test_add_data_func ("/programs/output-matches-the-engine-in-c", GINT_TO_POINTER (NQ_LANGUAGE_C),
                        test_output_matches_the_engine);
  g_test_add_data_func ("/programs/output-matches-the-engine-in-java",
                        GINT_TO_POINTER (NQ_LANGUAGE_JAVA), test_output_matches_the_engine);
  g_test_add_func ("/programs/recursion-is-marked", test_recursion_is_marked);
  g_test_add_func ("/programs/steps-change-only-the-marks", test_steps_change_only_the_marks);

  return g_test_run ();
}

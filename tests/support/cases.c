/* Reads the tables and boards of tests/cases. */

#include "cases.h"

#include "nq-reader.h"

char *
get_case_path (const char *name)
{
  return g_build_filename (CASES_FOLDER, name, NULL);
}

/* Each line that is no comment, split at its tabs. */
GPtrArray *
read_table (const char *path)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0' && **line != '#')
      g_ptr_array_add (rows, g_strsplit (*line, "\t", -1));

  g_assert_cmpuint (rows->len, >, 0);

  return rows;
}

GPtrArray *
read_case_table (const char *name)
{
  g_autofree char *path = get_case_path (name);

  return read_table (path);
}

NqBoard *
board_from_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NqReading) reading =
      nq_read_boards (text, strlen (text), (NqReadingHints){ 0 }, NQ_NO_PROGRESS, &error);

  g_assert_no_error (error);

  return nq_board_ref (g_ptr_array_index (reading->boards, 0));
}

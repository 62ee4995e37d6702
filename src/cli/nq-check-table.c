/* The check of a whole class: a line or a row of CSV for each file, never translated. */

#include "nq-check.h"

/* A spreadsheet would run a cell that begins like a formula, even in quotes. */
static void
append_cell (GString *text, const char *name)
{
  g_autoptr (GString) cell = g_string_new (name);
  char first = name[strspn (name, " ")];

  if (first != '\0' && strchr ("=+-@", first) != NULL)
    g_string_prepend_c (cell, '\'');
  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (text, strpbrk (name, ",;\"") != NULL ? "\"%s\"" : "%s", cell->str);
}

static void
append_figures (GString *text, const NqHomework *homework, gboolean as_csv)
{
  g_autofree char *size =
      homework->size > 0 ? g_strdup_printf ("%u", homework->size) : g_strdup ("mixed");
  g_autofree char *missing = nq_check_format_missing (homework);
  const char *cause = nq_cause_get_key (homework->cause.kind);

  g_string_append_printf (text, as_csv ? ",%s,%s,%u,%u" : ": %s, size %s, boards %u, good %u",
                          nq_check_get_verdict (homework), size, homework->answers->len,
                          homework->marking->counts[NQ_GRADE_GOOD]);
  if (as_csv || missing[0] != '\0')
    g_string_append_printf (text, as_csv ? ",%s" : ", missing %s", missing);
  if (as_csv || cause[0] != '\0')
    g_string_append_printf (text, as_csv ? ",%s" : ", likely cause: %s", cause);
  g_string_append_c (text, '\n');
}

NqExit
nq_check_files (const NqOptions *options, GString *text)
{
  NqExit worst = NQ_EXIT_YES;

  if (options->csv)
    g_string_append (text, "file,verdict,size,boards,good,missing,cause\n");

  for (guint i = 0; i < options->operands->len; i++)
    {
      const char *path = options->operands->pdata[i];
      g_autofree char *name = nq_printable_name (path);
      g_autoptr (GError) error = NULL;
      g_autoptr (NqHomework) homework = nq_check_mark_file (options, path, &error);

      if (options->csv)
        append_cell (text, name);
      else
        g_string_append (text, name);

      if (homework == NULL)
        {
          nq_print_error (error);
          g_string_append (text, options->csv ? ",unreadable,,,,,\n" : ": unreadable\n");
          worst = NQ_EXIT_ERROR;
          continue;
        }

      append_figures (text, homework, options->csv);
      if (worst == NQ_EXIT_YES && !nq_homework_is_right (homework))
        worst = NQ_EXIT_NO;
    }

  return worst;
}

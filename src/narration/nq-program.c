/* Picks the lines of a method's code that a search has, marks those of its last step, and writes
 * them out as a whole program.
 */

#include "nq-program.h"

/* The roles that a step goes through, and the one that it ends on. */
typedef struct
{
  NqRole run[2];
  NqRole current;
} Route;

/**
 * nq_language_spell:
 * @code: as C has it
 *
 * Returns: (transfer full): that with its names spelt as is usual in @language
 */
char *
nq_language_spell (NqLanguage language, const char *code)
{
  static const struct
  {
    NqLanguage language;
    const char *in_c;
    const char *own;
  } names[] = {
    { NQ_LANGUAGE_PYTHON, "true", "True" },        { NQ_LANGUAGE_PYTHON, "false", "False" },
    { NQ_LANGUAGE_JAVA, "find_all", "findAll" },   { NQ_LANGUAGE_JAVA, "is_safe", "isSafe" },
    { NQ_LANGUAGE_JAVA, "has_queen", "hasQueen" },
  };
  GString *text = g_string_new (code);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i].language == language)
      g_string_replace (text, names[i].in_c, names[i].own, 0);

  return g_string_free (text, FALSE);
}

/* Returns those that are present, as NqProgramLine. @search may be NULL. */
static GArray *
pick_lines (const NqMethod *method, const NqSearch *search, NqLanguage language)
{
  NqSearchOptions options =
      search != NULL ? nq_search_get_options (search) : (NqSearchOptions){ 0 };
  NqProgramText source = nq_find_program_text (method, language);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (NqProgramLine));
  gboolean has_queens = options.start != NULL && nq_board_get_queens (options.start).length > 0;
  gboolean has_crosses = options.start != NULL && nq_board_get_crosses (options.start).length > 0;
  NqPresence met = (options.fill == NQ_FILL_ROWS ? NQ_IF_ROWS : NQ_IF_COLUMNS) |
                   (has_queens ? NQ_IF_QUEENS | NQ_EACH_QUEEN : NQ_IF_NO_QUEENS) |
                   (has_crosses ? NQ_IF_CROSSES | NQ_EACH_CROSS : 0) |
                   (options.sideways > 0 ? NQ_IF_SIDEWAYS : 0) |
                   (language == NQ_LANGUAGE_JAVA ? NQ_IF_JAVA : NQ_IF_C);

  for (gsize i = 0; i < G_N_ELEMENTS (source.parts) && source.parts[i] != NULL; i++)
    for (const NqProgramLine *line = source.parts[i]; line->text != NULL; line++)
      if ((line->presence & ~met) == 0)
        g_array_append_vals (lines, line, 1);

  return lines;
}

/* The first loop of is_safe that meets a queen. */
static NqRole
find_rejecting_loop (const NqSearch *search, NqSquare square)
{
  g_autoptr (NqBoard) board = nq_search_dup_board (search);
  NqSquares queens = nq_board_get_queens (board);
  NqRole role = NQ_ROLE_RISING;

  for (guint i = 0; i < queens.length; i++)
    {
      if (queens.items[i].row == square.row)
        return NQ_ROLE_SAME_ROW;
      if (queens.items[i].row + square.column == square.row + queens.items[i].column)
        role = NQ_ROLE_FALLING;
    }

  return role;
}

static Route
find_route (const NqSearch *search)
{
  const NqMethod *method = nq_search_get_options (search).method;
  NqStep step = nq_search_get_step (search);
  gboolean left_solution = step.blocked_line == nq_search_get_options (search).size;

  if (nq_search_get_state (search) == NQ_SEARCH_SOLVED)
    return step.kind == NQ_STEP_PLACE && nq_method_has_tree (method)
               ? (Route){ { NQ_ROLE_PLACE, NQ_ROLE_CALL }, NQ_ROLE_SOLVED }
               : (Route){ .current = NQ_ROLE_SOLVED };

  switch (step.kind)
    {
    case NQ_STEP_NONE:
      return (Route){ .current = NQ_ROLE_START };
    case NQ_STEP_PLACE:
      if (step.fails_test)
        return (Route){ { NQ_ROLE_PLACE, NQ_ROLE_CALL }, NQ_ROLE_TEST_BOARD };
      return (Route){ { NQ_ROLE_PLACE },
                      nq_method_has_tree (method) ? NQ_ROLE_CALL : NQ_ROLE_PLACE };
    case NQ_STEP_SCATTER:
      return (Route){ .current = NQ_ROLE_PLACE };
    case NQ_STEP_PLACE_ATTACKED:
      return (Route){ .current = NQ_ROLE_PLACE_ATTACKED };
    case NQ_STEP_FAIL_ATTACKED:
      return (Route){ { nq_method_has_program (method) ? find_rejecting_loop (search, step.square)
                                                       : NQ_ROLE_TEST },
                      NQ_ROLE_TEST };
    case NQ_STEP_FAIL_CROSSED:
      return (Route){ .current = nq_method_has_tree (method) ? NQ_ROLE_CROSSED : NQ_ROLE_TEST };
    case NQ_STEP_FAIL_BLOCKING:
      return (Route){ .current = NQ_ROLE_TEST };
    case NQ_STEP_TAKE_BACK:
      return (Route){ { left_solution && !step.fails_test ? NQ_ROLE_SOLVED : NQ_ROLE_STUCK,
                        NQ_ROLE_CALL },
                      NQ_ROLE_TAKE_BACK };
    case NQ_STEP_REPAIR:
      return (Route){ .current = NQ_ROLE_REPAIR };
    case NQ_STEP_RESTART:
      return (Route){ .current = NQ_ROLE_STUCK };
    }

  g_assert_not_reached ();
}

static NqCodeMark
mark_line (NqRole role, Route route)
{
  if (role == NQ_ROLE_PLAIN)
    return NQ_CODE_UNMARKED;
  if (role == route.current)
    return NQ_CODE_CURRENT;

  return role == route.run[0] || role == route.run[1] ? NQ_CODE_RUN : NQ_CODE_UNMARKED;
}

static void
code_line_clear (gpointer line)
{
  g_free (((NqCodeLine *) line)->text);
}

/**
 * nq_list_code_lines:
 * @search: (nullable): one by @method. Its last step changes the marks, and never the text
 *
 * Returns: (transfer full) (element-type NqCodeLine): the lines that are shown
 */
GArray *
nq_list_code_lines (const NqMethod *method, const NqSearch *search, NqLanguage language)
{
  g_autoptr (GArray) present = pick_lines (method, search, language);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (NqCodeLine));
  Route route = search != NULL ? find_route (search) : (Route){ 0 };

  g_array_set_clear_func (lines, code_line_clear);

  /* The outermost call returns too. */
  if (search != NULL && nq_method_has_tree (method) &&
      nq_search_get_state (search) == NQ_SEARCH_EXHAUSTED)
    route = (Route){ { route.current }, NQ_ROLE_STUCK };

  for (guint i = 0; i < present->len; i++)
    {
      NqProgramLine line = g_array_index (present, NqProgramLine, i);

      if (line.role != NQ_ROLE_HIDDEN)
        g_array_append_vals (
            lines,
            &(NqCodeLine){ nq_language_spell (language, line.text), mark_line (line.role, route) },
            1);
    }

  return lines;
}

static void
append_for_each (GString *text, const char *pattern, NqSquares squares)
{
  for (guint i = 0; i < squares.length; i++)
    {
      g_autoptr (GString) line = g_string_new (pattern);
      g_autofree char *row = g_strdup_printf ("%u", squares.items[i].row);
      g_autofree char *column = g_strdup_printf ("%u", squares.items[i].column);

      g_string_replace (line, "$r", row, 0);
      g_string_replace (line, "$c", column, 0);
      g_string_append_printf (text, "%s\n", line->str);
    }
}

/**
 * nq_write_program:
 *
 * Returns: (transfer full): the whole program of @search. It prints each solution, and then its
 *   tries. It stops at the first solution, unless @search has gone on
 */
char *
nq_write_program (const NqSearch *search, NqLanguage language)
{
  NqSearchOptions options = nq_search_get_options (search);
  g_autoptr (GArray) lines = pick_lines (options.method, search, language);
  g_autofree char *size = g_strdup_printf ("%u", options.size);
  const char *finds_all = nq_search_has_gone_on (search) ? "true" : "false";
  gboolean has_class = language == NQ_LANGUAGE_JAVA && nq_method_has_program (options.method);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      NqProgramLine line = g_array_index (lines, NqProgramLine, i);
      gboolean is_in_class = has_class && i > 0 && i + 1 < lines->len && line.text[0] != '\0';
      g_autofree char *indented = g_strconcat (is_in_class ? "  " : "", line.text, NULL);

      if (line.presence == NQ_EACH_QUEEN)
        append_for_each (text, indented, nq_board_get_queens (options.start));
      else if (line.presence == NQ_EACH_CROSS)
        append_for_each (text, indented, nq_board_get_crosses (options.start));
      else
        g_string_append_printf (text, "%s\n", indented);
    }
  g_string_replace (text, "$n", size, 0);
  g_string_replace (text, "$a", finds_all, 0);

  return nq_language_spell (language, text->str);
}

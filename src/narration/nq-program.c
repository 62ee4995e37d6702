/* Each method as code. Backtracking has real programs in its two textbook forms, which find the
 * first solution or go on to all of them, with exactly the engine's tries. The others have
 * pseudo-code.
 */

#include "nq-program.h"

/* When a line is there. It needs all that it names. */
typedef enum
{
  FIRST_ONLY = 1 << 0,
  ALL_ONLY = 1 << 1,
  NO_QUEENS = 1 << 2,
  WITH_QUEENS = 1 << 3,
  WITH_CROSSES = 1 << 4,
  EACH_QUEEN = 1 << 5,
  EACH_CROSS = 1 << 6,
} Presence;

/* In a text, @ stands for the size. In one for each starting queen or cross, $r and $c stand for
 * its row and its column. */
typedef struct
{
  const char *text;
  NqCodeRole role;
  Presence presence;
} Line;

static const Line python_by_rows[] = {
  { "n = @", NQ_CODE_HIDDEN },
  { "tries = 0", NQ_CODE_HIDDEN },
  { "queens = [0] * n", NQ_CODE_HIDDEN },
  { "cols = [False] * n", NQ_CODE_HIDDEN },
  { "down = [False] * (2 * n - 1)", NQ_CODE_HIDDEN },
  { "up = [False] * (2 * n - 1)", NQ_CODE_HIDDEN },
  { "given = set()", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "crossed = set()", NQ_CODE_HIDDEN, WITH_CROSSES },
  { "", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "def give(row, col):", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "  given.add(row)", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "  queens[row] = col", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "  cols[col] = down[row - col + n - 1] = up[row + col] = True", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "", NQ_CODE_HIDDEN },
  { "def show():", NQ_CODE_HIDDEN },
  { "  print(*(col + 1 for col in queens))", NQ_CODE_HIDDEN },
  { "", NQ_CODE_HIDDEN },
  { "def place(row):", NQ_CODE_START },
  { "  global tries", NQ_CODE_HIDDEN },
  { "  while row in given:", NQ_CODE_PLAIN, WITH_QUEENS },
  { "    row += 1", NQ_CODE_PLAIN, WITH_QUEENS },
  { "  if row == n:", NQ_CODE_SOLVED },
  { "    show()", NQ_CODE_SOLVED },
  { "    return True", NQ_CODE_SOLVED, FIRST_ONLY },
  { "    return", NQ_CODE_SOLVED, ALL_ONLY },
  { "  for col in range(n):", NQ_CODE_PLAIN },
  { "    tries += 1", NQ_CODE_HIDDEN },
  { "    if (row, col) in crossed:", NQ_CODE_CROSSED, WITH_CROSSES },
  { "      continue", NQ_CODE_CROSSED, WITH_CROSSES },
  { "    d, u = row - col + n - 1, row + col", NQ_CODE_PLAIN },
  { "    if cols[col] or down[d] or up[u]:", NQ_CODE_TEST },
  { "      continue", NQ_CODE_TEST },
  { "    queens[row] = col", NQ_CODE_PLACE },
  { "    cols[col] = down[d] = up[u] = True", NQ_CODE_PLACE },
  { "    if place(row + 1):", NQ_CODE_PLAIN, FIRST_ONLY },
  { "      return True", NQ_CODE_PLAIN, FIRST_ONLY },
  { "    place(row + 1)", NQ_CODE_PLAIN, ALL_ONLY },
  { "    cols[col] = down[d] = up[u] = False", NQ_CODE_TAKE_BACK },
  { "  return False", NQ_CODE_STUCK, FIRST_ONLY },
  { "", NQ_CODE_HIDDEN },
  { "give($r, $c)", NQ_CODE_HIDDEN, EACH_QUEEN },
  { "crossed.add(($r, $c))", NQ_CODE_HIDDEN, EACH_CROSS },
  { "place(0)", NQ_CODE_HIDDEN },
  { "print(\"tries\", tries)", NQ_CODE_HIDDEN },
  { 0 },
};

static const Line c_by_rows[] = {
  { "#include <stdbool.h>", NQ_CODE_HIDDEN },
  { "#include <stdio.h>", NQ_CODE_HIDDEN },
  { "", NQ_CODE_HIDDEN },
  { "#define N @", NQ_CODE_HIDDEN },
  { "", NQ_CODE_HIDDEN },
  { "long long tries;", NQ_CODE_HIDDEN },
  { "int queens[N];", NQ_CODE_HIDDEN },
  { "bool cols[N], down[2 * N - 1], up[2 * N - 1];", NQ_CODE_HIDDEN },
  { "bool given[N];", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "bool crossed[N][N];", NQ_CODE_HIDDEN, WITH_CROSSES },
  { "", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "void give(int row, int col) {", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "  given[row] = true;", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "  queens[row] = col;", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "  cols[col] = down[row - col + N - 1] = up[row + col] = true;", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "}", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "", NQ_CODE_HIDDEN },
  { "void show(void) {", NQ_CODE_HIDDEN },
  { "  for (int row = 0; row < N; row++)", NQ_CODE_HIDDEN },
  { "    printf(\"%d%c\", queens[row] + 1, row < N - 1 ? ' ' : '\\n');", NQ_CODE_HIDDEN },
  { "}", NQ_CODE_HIDDEN },
  { "", NQ_CODE_HIDDEN },
  { "bool place(int row) {", NQ_CODE_START, FIRST_ONLY },
  { "void place(int row) {", NQ_CODE_START, ALL_ONLY },
  { "  while (row < N && given[row])", NQ_CODE_PLAIN, WITH_QUEENS },
  { "    row++;", NQ_CODE_PLAIN, WITH_QUEENS },
  { "  if (row == N) {", NQ_CODE_SOLVED },
  { "    show();", NQ_CODE_SOLVED },
  { "    return true;", NQ_CODE_SOLVED, FIRST_ONLY },
  { "    return;", NQ_CODE_SOLVED, ALL_ONLY },
  { "  }", NQ_CODE_PLAIN },
  { "  for (int col = 0; col < N; col++) {", NQ_CODE_PLAIN },
  { "    tries++;", NQ_CODE_HIDDEN },
  { "    if (crossed[row][col])", NQ_CODE_CROSSED, WITH_CROSSES },
  { "      continue;", NQ_CODE_CROSSED, WITH_CROSSES },
  { "    int d = row - col + N - 1;", NQ_CODE_PLAIN },
  { "    int u = row + col;", NQ_CODE_PLAIN },
  { "    if (cols[col] || down[d] || up[u])", NQ_CODE_TEST },
  { "      continue;", NQ_CODE_TEST },
  { "    queens[row] = col;", NQ_CODE_PLACE },
  { "    cols[col] = down[d] = up[u] = true;", NQ_CODE_PLACE },
  { "    if (place(row + 1))", NQ_CODE_PLAIN, FIRST_ONLY },
  { "      return true;", NQ_CODE_PLAIN, FIRST_ONLY },
  { "    place(row + 1);", NQ_CODE_PLAIN, ALL_ONLY },
  { "    cols[col] = down[d] = up[u] = false;", NQ_CODE_TAKE_BACK },
  { "  }", NQ_CODE_PLAIN },
  { "  return false;", NQ_CODE_STUCK, FIRST_ONLY },
  { "}", NQ_CODE_STUCK },
  { "", NQ_CODE_HIDDEN },
  { "int main(void) {", NQ_CODE_HIDDEN },
  { "  give($r, $c);", NQ_CODE_HIDDEN, EACH_QUEEN },
  { "  crossed[$r][$c] = true;", NQ_CODE_HIDDEN, EACH_CROSS },
  { "  place(0);", NQ_CODE_HIDDEN },
  { "  printf(\"tries %lld\\n\", tries);", NQ_CODE_HIDDEN },
  { "}", NQ_CODE_HIDDEN },
  { 0 },
};

static const Line python_by_columns[] = {
  { "n = @", NQ_CODE_HIDDEN },
  { "tries = 0", NQ_CODE_HIDDEN },
  { "board = [[0] * n for _ in range(n)]", NQ_CODE_HIDDEN },
  { "given = set()", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "crossed = set()", NQ_CODE_HIDDEN, WITH_CROSSES },
  { "", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "def give(row, col):", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "  given.add(col)", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "  board[row][col] = 1", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "", NQ_CODE_HIDDEN },
  { "def show():", NQ_CODE_HIDDEN },
  { "  print(*(row.index(1) + 1 for row in board))", NQ_CODE_HIDDEN },
  { "", NQ_CODE_HIDDEN },
  { "def is_safe(row, col):", NQ_CODE_PLAIN },
  { "  for k in range(1, col + 1):", NQ_CODE_PLAIN, NO_QUEENS },
  { "  for k in range(col - n + 1, col + 1):", NQ_CODE_PLAIN, WITH_QUEENS },
  { "    for r in (row - k, row, row + k):", NQ_CODE_PLAIN },
  { "      if 0 <= r < n and board[r][col - k]:", NQ_CODE_TEST },
  { "        return False", NQ_CODE_TEST },
  { "  return True", NQ_CODE_PLAIN },
  { "", NQ_CODE_PLAIN },
  { "def place(col):", NQ_CODE_START },
  { "  global tries", NQ_CODE_HIDDEN },
  { "  while col in given:", NQ_CODE_PLAIN, WITH_QUEENS },
  { "    col += 1", NQ_CODE_PLAIN, WITH_QUEENS },
  { "  if col == n:", NQ_CODE_SOLVED },
  { "    show()", NQ_CODE_SOLVED },
  { "    return True", NQ_CODE_SOLVED, FIRST_ONLY },
  { "    return", NQ_CODE_SOLVED, ALL_ONLY },
  { "  for row in range(n):", NQ_CODE_PLAIN },
  { "    tries += 1", NQ_CODE_HIDDEN },
  { "    if (row, col) in crossed:", NQ_CODE_CROSSED, WITH_CROSSES },
  { "      continue", NQ_CODE_CROSSED, WITH_CROSSES },
  { "    if is_safe(row, col):", NQ_CODE_PLAIN },
  { "      board[row][col] = 1", NQ_CODE_PLACE },
  { "      if place(col + 1):", NQ_CODE_PLAIN, FIRST_ONLY },
  { "        return True", NQ_CODE_PLAIN, FIRST_ONLY },
  { "      place(col + 1)", NQ_CODE_PLAIN, ALL_ONLY },
  { "      board[row][col] = 0", NQ_CODE_TAKE_BACK },
  { "  return False", NQ_CODE_STUCK, FIRST_ONLY },
  { "", NQ_CODE_HIDDEN },
  { "give($r, $c)", NQ_CODE_HIDDEN, EACH_QUEEN },
  { "crossed.add(($r, $c))", NQ_CODE_HIDDEN, EACH_CROSS },
  { "place(0)", NQ_CODE_HIDDEN },
  { "print(\"tries\", tries)", NQ_CODE_HIDDEN },
  { 0 },
};

static const Line c_by_columns[] = {
  { "#include <stdbool.h>", NQ_CODE_HIDDEN },
  { "#include <stdio.h>", NQ_CODE_HIDDEN },
  { "", NQ_CODE_HIDDEN },
  { "#define N @", NQ_CODE_HIDDEN },
  { "", NQ_CODE_HIDDEN },
  { "long long tries;", NQ_CODE_HIDDEN },
  { "int board[N][N];", NQ_CODE_HIDDEN },
  { "bool given[N];", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "bool crossed[N][N];", NQ_CODE_HIDDEN, WITH_CROSSES },
  { "", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "void give(int row, int col) {", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "  given[col] = true;", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "  board[row][col] = 1;", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "}", NQ_CODE_HIDDEN, WITH_QUEENS },
  { "", NQ_CODE_HIDDEN },
  { "void show(void) {", NQ_CODE_HIDDEN },
  { "  for (int i = 0; i < N * N; i++)", NQ_CODE_HIDDEN },
  { "    if (board[i / N][i % N])", NQ_CODE_HIDDEN },
  { "      printf(\"%d%c\", i % N + 1, i / N < N - 1 ? ' ' : '\\n');", NQ_CODE_HIDDEN },
  { "}", NQ_CODE_HIDDEN },
  { "", NQ_CODE_HIDDEN },
  { "bool is_safe(int row, int col) {", NQ_CODE_PLAIN },
  { "  for (int k = 1; k <= col; k++)", NQ_CODE_PLAIN, NO_QUEENS },
  { "    for (int r = row-k; r <= row+k; r += k)", NQ_CODE_PLAIN, NO_QUEENS },
  { "  for (int k = col - N + 1; k <= col; k++)", NQ_CODE_PLAIN, WITH_QUEENS },
  { "    for (int i = 0, r = row-k; i++ < 3; r += k)", NQ_CODE_PLAIN, WITH_QUEENS },
  { "      if (r >= 0 && r < N && board[r][col-k])", NQ_CODE_TEST },
  { "        return false;", NQ_CODE_TEST },
  { "  return true;", NQ_CODE_PLAIN },
  { "}", NQ_CODE_PLAIN },
  { "", NQ_CODE_PLAIN },
  { "bool place(int col) {", NQ_CODE_START, FIRST_ONLY },
  { "void place(int col) {", NQ_CODE_START, ALL_ONLY },
  { "  while (col < N && given[col])", NQ_CODE_PLAIN, WITH_QUEENS },
  { "    col++;", NQ_CODE_PLAIN, WITH_QUEENS },
  { "  if (col == N) {", NQ_CODE_SOLVED },
  { "    show();", NQ_CODE_SOLVED },
  { "    return true;", NQ_CODE_SOLVED, FIRST_ONLY },
  { "    return;", NQ_CODE_SOLVED, ALL_ONLY },
  { "  }", NQ_CODE_PLAIN },
  { "  for (int row = 0; row < N; row++) {", NQ_CODE_PLAIN },
  { "    tries++;", NQ_CODE_HIDDEN },
  { "    if (crossed[row][col])", NQ_CODE_CROSSED, WITH_CROSSES },
  { "      continue;", NQ_CODE_CROSSED, WITH_CROSSES },
  { "    if (!is_safe(row, col))", NQ_CODE_PLAIN },
  { "      continue;", NQ_CODE_PLAIN },
  { "    board[row][col] = 1;", NQ_CODE_PLACE },
  { "    if (place(col + 1))", NQ_CODE_PLAIN, FIRST_ONLY },
  { "      return true;", NQ_CODE_PLAIN, FIRST_ONLY },
  { "    place(col + 1);", NQ_CODE_PLAIN, ALL_ONLY },
  { "    board[row][col] = 0;", NQ_CODE_TAKE_BACK },
  { "  }", NQ_CODE_PLAIN },
  { "  return false;", NQ_CODE_STUCK, FIRST_ONLY },
  { "}", NQ_CODE_STUCK },
  { "", NQ_CODE_HIDDEN },
  { "int main(void) {", NQ_CODE_HIDDEN },
  { "  give($r, $c);", NQ_CODE_HIDDEN, EACH_QUEEN },
  { "  crossed[$r][$c] = true;", NQ_CODE_HIDDEN, EACH_CROSS },
  { "  place(0);", NQ_CODE_HIDDEN },
  { "  printf(\"tries %lld\\n\", tries);", NQ_CODE_HIDDEN },
  { "}", NQ_CODE_HIDDEN },
  { 0 },
};

static const Line fewest[] = {
  { "place():", NQ_CODE_START },
  { "  if no line is open: solved", NQ_CODE_SOLVED },
  { "  # minimum remaining values", NQ_CODE_PLAIN },
  { "  line = open line with fewest safe squares", NQ_CODE_PLAIN },
  { "  for each safe square of line:", NQ_CODE_PLAIN },
  { "    # forward checking", NQ_CODE_PLAIN },
  { "    if it leaves some line no safe square:", NQ_CODE_TEST },
  { "      continue", NQ_CODE_TEST },
  { "    put a queen there", NQ_CODE_PLACE },
  { "    place()", NQ_CODE_PLAIN },
  { "    take the queen back", NQ_CODE_TAKE_BACK },
  { "  dead end", NQ_CODE_STUCK },
  { 0 },
};

static const Line min_conflicts[] = {
  { "# greedy start", NQ_CODE_PLAIN },
  { "for each row:", NQ_CODE_START, NO_QUEENS },
  { "for each row without a starting queen:", NQ_CODE_START, WITH_QUEENS },
  { "  try random unused columns", NQ_CODE_TEST },
  { "  put a queen on the first safe one", NQ_CODE_PLACE },
  { "", NQ_CODE_PLAIN },
  { "# local search: min-conflicts", NQ_CODE_PLAIN },
  { "until no queen is attacked:", NQ_CODE_SOLVED },
  { "  pick an attacked queen", NQ_CODE_PLAIN, NO_QUEENS },
  { "  pick an attacked queen that may move", NQ_CODE_PLAIN, WITH_QUEENS },
  { "  move it to the square of its row", NQ_CODE_REPAIR },
  { "    with the fewest attackers", NQ_CODE_REPAIR },
  { "  if that has stopped helping:", NQ_CODE_STUCK },
  { "    start afresh", NQ_CODE_STUCK },
  { 0 },
};

static const Line formula[] = {
  { "# explicit construction", NQ_CODE_PLAIN },
  { "cols = 2, 4, 6, ... then 1, 3, 5, ...", NQ_CODE_START },
  { "if n mod 6 is 2 or 3:", NQ_CODE_PLAIN },
  { "  move a few of them", NQ_CODE_PLAIN },
  { "for each row: take the next of cols", NQ_CODE_PLACE },
  { "solved, with no search", NQ_CODE_SOLVED },
  { 0 },
};

static const Line no_code[] = { { 0 } };

gboolean
nq_method_has_program (const NqMethod *method)
{
  return method == &nq_method_backtrack;
}

static const Line *
find_lines (const NqMethod *method, const NqSearch *search, NqLanguage language)
{
  static const Line *const programs[2][2] = { { python_by_rows, c_by_rows },
                                              { python_by_columns, c_by_columns } };

  if (nq_method_has_program (method))
    return programs[search != NULL ? nq_search_get_options (search).fill : NQ_FILL_ROWS][language];

  return method == &nq_method_fewest          ? fewest
         : method == &nq_method_min_conflicts ? min_conflicts
         : method == &nq_method_formula       ? formula
                                              : no_code;
}

/* Once the search has gone past a solution, its program is the one that finds them all. */
static gboolean
is_present (const Line *line, const NqSearch *search)
{
  const NqBoard *start = search != NULL ? nq_search_get_options (search).start : NULL;
  gboolean finds_all =
      search != NULL && nq_search_get_stats (search).solutions >
                            (nq_search_get_state (search) == NQ_SEARCH_SOLVED ? 1 : 0);
  gboolean has_queens = start != NULL && nq_board_get_queens (start).length > 0;
  gboolean has_crosses = start != NULL && nq_board_get_crosses (start).length > 0;
  Presence met = (finds_all ? ALL_ONLY : FIRST_ONLY) |
                 (has_queens ? WITH_QUEENS | EACH_QUEEN : NO_QUEENS) |
                 (has_crosses ? WITH_CROSSES | EACH_CROSS : 0);

  return (line->presence & ~met) == 0;
}

static gboolean
is_current (NqCodeRole role, const NqSearch *search)
{
  static const NqCodeRole roles[] = {
    [NQ_STEP_NONE] = NQ_CODE_START,           [NQ_STEP_PLACE] = NQ_CODE_PLACE,
    [NQ_STEP_PLACE_ATTACKED] = NQ_CODE_PLACE, [NQ_STEP_FAIL_ATTACKED] = NQ_CODE_TEST,
    [NQ_STEP_FAIL_BLOCKING] = NQ_CODE_TEST,   [NQ_STEP_TAKE_BACK] = NQ_CODE_TAKE_BACK,
    [NQ_STEP_REPAIR] = NQ_CODE_REPAIR,        [NQ_STEP_RESTART] = NQ_CODE_STUCK,
    [NQ_STEP_FAIL_CROSSED] = NQ_CODE_CROSSED,
  };
  NqStep step = nq_search_get_step (search);

  if (nq_search_get_state (search) == NQ_SEARCH_SOLVED)
    return role == NQ_CODE_SOLVED;

  /* Pseudo-code has one line for a square that will not do. */
  if (step.kind == NQ_STEP_FAIL_CROSSED &&
      !nq_method_has_program (nq_search_get_options (search).method))
    return role == NQ_CODE_TEST;

  return role == roles[step.kind] || (role == NQ_CODE_STUCK && step.dead_end);
}

/**
 * nq_list_code_lines:
 * @search: (nullable): one by @method, whose last step picks the current lines
 *
 * Returns: (transfer full) (element-type NqCodeLine): the lines that are shown
 */
GArray *
nq_list_code_lines (const NqMethod *method, const NqSearch *search, NqLanguage language)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (NqCodeLine));

  for (const Line *line = find_lines (method, search, language); line->text != NULL; line++)
    if (line->role != NQ_CODE_HIDDEN && is_present (line, search))
      g_array_append_vals (
          lines, &(NqCodeLine){ line->text, search != NULL && is_current (line->role, search) }, 1);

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
 * tries
 */
char *
nq_write_program (const NqSearch *search, NqLanguage language)
{
  NqSearchOptions options = nq_search_get_options (search);
  g_autofree char *size = g_strdup_printf ("%u", options.size);
  GString *text = g_string_new (NULL);

  for (const Line *line = find_lines (options.method, search, language); line->text != NULL; line++)
    {
      if (!is_present (line, search))
        continue;

      if (line->presence == EACH_QUEEN)
        append_for_each (text, line->text, nq_board_get_queens (options.start));
      else if (line->presence == EACH_CROSS)
        append_for_each (text, line->text, nq_board_get_crosses (options.start));
      else
        g_string_append_printf (text, "%s\n", line->text);
    }
  g_string_replace (text, "@", size, 0);

  return g_string_free (text, FALSE);
}

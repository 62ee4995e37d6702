/* Each method as code. Backtracking has real programs in its two textbook forms, by rows with three
 * arrays and by columns with a matrix. They make exactly the engine's tries. The other methods have
 * pseudo-code.
 *
 * Starting queens may stand to the right of a square, so with them `is_safe` looks both ways.
 */

#include "nq-program-texts.h"

static const NqProgramLine python[] = {
  { "n = $n", NQ_ROLE_HIDDEN },
  { "find_all = $a", NQ_ROLE_HIDDEN },
  { "tries = 0", NQ_ROLE_HIDDEN },
  { "queens = [0] * n", NQ_ROLE_HIDDEN, NQ_IF_ROWS },
  { "cols = [False] * n", NQ_ROLE_HIDDEN, NQ_IF_ROWS },
  { "down = [False] * (2 * n - 1)", NQ_ROLE_HIDDEN, NQ_IF_ROWS },
  { "up = [False] * (2 * n - 1)", NQ_ROLE_HIDDEN, NQ_IF_ROWS },
  { "board = [[0] * n for _ in range(n)]", NQ_ROLE_HIDDEN, NQ_IF_COLUMNS },
  { "given = set()", NQ_ROLE_HIDDEN, NQ_IF_QUEENS },
  { "crossed = set()", NQ_ROLE_HIDDEN, NQ_IF_CROSSES },
  { "", NQ_ROLE_HIDDEN, NQ_IF_QUEENS },
  { "def give(row, col):", NQ_ROLE_HIDDEN, NQ_IF_QUEENS },
  { "  given.add(row)", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_ROWS },
  { "  queens[row] = col", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_ROWS },
  { "  cols[col] = down[row - col + n - 1] = up[row + col] = True", NQ_ROLE_HIDDEN,
    NQ_IF_QUEENS | NQ_IF_ROWS },
  { "  given.add(col)", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_COLUMNS },
  { "  board[row][col] = 1", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_COLUMNS },
  { "", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_COLUMNS },
  { "def has_queen(row, col):", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_COLUMNS },
  { "  return 0 <= row < n and board[row][col]", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_COLUMNS },
  { "", NQ_ROLE_HIDDEN },
  { "def show():", NQ_ROLE_HIDDEN },
  { "  print(*(col + 1 for col in queens))", NQ_ROLE_HIDDEN, NQ_IF_ROWS },
  { "  print(*(row.index(1) + 1 for row in board))", NQ_ROLE_HIDDEN, NQ_IF_COLUMNS },
  { "", NQ_ROLE_HIDDEN },
  { "def is_safe(row, col):", NQ_ROLE_PLAIN, NQ_IF_COLUMNS },
  { "  for k in range(col + 1):", NQ_ROLE_PLAIN, NQ_IF_COLUMNS | NQ_IF_NO_QUEENS },
  { "    if board[row][col-k]: return False", NQ_ROLE_SAME_ROW, NQ_IF_COLUMNS | NQ_IF_NO_QUEENS },
  { "  for k in range(min(row, col) + 1):", NQ_ROLE_PLAIN, NQ_IF_COLUMNS | NQ_IF_NO_QUEENS },
  { "    if board[row-k][col-k]: return False", NQ_ROLE_FALLING, NQ_IF_COLUMNS | NQ_IF_NO_QUEENS },
  { "  for k in range(min(n - row, col + 1)):", NQ_ROLE_PLAIN, NQ_IF_COLUMNS | NQ_IF_NO_QUEENS },
  { "    if board[row+k][col-k]: return False", NQ_ROLE_RISING, NQ_IF_COLUMNS | NQ_IF_NO_QUEENS },
  { "  for c in range(n):", NQ_ROLE_PLAIN, NQ_IF_COLUMNS | NQ_IF_QUEENS },
  { "    if has_queen(row, c): return False", NQ_ROLE_SAME_ROW, NQ_IF_COLUMNS | NQ_IF_QUEENS },
  { "  for c in range(n):", NQ_ROLE_PLAIN, NQ_IF_COLUMNS | NQ_IF_QUEENS },
  { "    if has_queen(row-col+c, c): return False", NQ_ROLE_FALLING, NQ_IF_COLUMNS | NQ_IF_QUEENS },
  { "  for c in range(n):", NQ_ROLE_PLAIN, NQ_IF_COLUMNS | NQ_IF_QUEENS },
  { "    if has_queen(row+col-c, c): return False", NQ_ROLE_RISING, NQ_IF_COLUMNS | NQ_IF_QUEENS },
  { "  return True", NQ_ROLE_PLAIN, NQ_IF_COLUMNS },
  { "", NQ_ROLE_PLAIN, NQ_IF_COLUMNS },
  { "def place(row):", NQ_ROLE_START, NQ_IF_ROWS },
  { "def place(col):", NQ_ROLE_START, NQ_IF_COLUMNS },
  { "  global tries", NQ_ROLE_HIDDEN },
  { "  while row in given: row += 1", NQ_ROLE_PLAIN, NQ_IF_ROWS | NQ_IF_QUEENS },
  { "  while col in given: col += 1", NQ_ROLE_PLAIN, NQ_IF_COLUMNS | NQ_IF_QUEENS },
  { "  if row == n:", NQ_ROLE_SOLVED, NQ_IF_ROWS },
  { "  if col == n:", NQ_ROLE_SOLVED, NQ_IF_COLUMNS },
  { "    show()", NQ_ROLE_SOLVED },
  { "    return not find_all", NQ_ROLE_SOLVED },
  { "  for col in range(n):", NQ_ROLE_PLAIN, NQ_IF_ROWS },
  { "  for row in range(n):", NQ_ROLE_PLAIN, NQ_IF_COLUMNS },
  { "    tries += 1", NQ_ROLE_HIDDEN },
  { "    if (row, col) in crossed: continue", NQ_ROLE_CROSSED, NQ_IF_CROSSES },
  { "    d, u = row - col + n - 1, row + col", NQ_ROLE_PLAIN, NQ_IF_ROWS },
  { "    if cols[col] or down[d] or up[u]:", NQ_ROLE_TEST, NQ_IF_ROWS },
  { "      continue", NQ_ROLE_TEST, NQ_IF_ROWS },
  { "    if not is_safe(row, col): continue", NQ_ROLE_TEST, NQ_IF_COLUMNS },
  { "    queens[row] = col", NQ_ROLE_PLACE, NQ_IF_ROWS },
  { "    cols[col] = down[d] = up[u] = True", NQ_ROLE_PLACE, NQ_IF_ROWS },
  { "    board[row][col] = 1", NQ_ROLE_PLACE, NQ_IF_COLUMNS },
  { "    if place(row + 1):", NQ_ROLE_CALL, NQ_IF_ROWS },
  { "    if place(col + 1):", NQ_ROLE_CALL, NQ_IF_COLUMNS },
  { "      return True", NQ_ROLE_PLAIN },
  { "    cols[col] = down[d] = up[u] = False", NQ_ROLE_TAKE_BACK, NQ_IF_ROWS },
  { "    board[row][col] = 0", NQ_ROLE_TAKE_BACK, NQ_IF_COLUMNS },
  { "  return False", NQ_ROLE_STUCK },
  { "", NQ_ROLE_HIDDEN },
  { "give($r, $c)", NQ_ROLE_HIDDEN, NQ_EACH_QUEEN },
  { "crossed.add(($r, $c))", NQ_ROLE_HIDDEN, NQ_EACH_CROSS },
  { "place(0)", NQ_ROLE_HIDDEN },
  { "print(\"tries\", tries)", NQ_ROLE_HIDDEN },
  { 0 },
};

static const NqProgramLine c_start[] = {
  { "#include <stdbool.h>", NQ_ROLE_HIDDEN },
  { "#include <stdio.h>", NQ_ROLE_HIDDEN },
  { "", NQ_ROLE_HIDDEN },
  { "#define N $n", NQ_ROLE_HIDDEN },
  { "", NQ_ROLE_HIDDEN },
  { "bool find_all = $a;", NQ_ROLE_HIDDEN },
  { "long long tries;", NQ_ROLE_HIDDEN },
  { "int queens[N];", NQ_ROLE_HIDDEN, NQ_IF_ROWS },
  { "bool cols[N], down[2 * N - 1], up[2 * N - 1];", NQ_ROLE_HIDDEN, NQ_IF_ROWS },
  { "int board[N][N];", NQ_ROLE_HIDDEN, NQ_IF_COLUMNS },
  { "bool given[N];", NQ_ROLE_HIDDEN, NQ_IF_QUEENS },
  { "bool crossed[N][N];", NQ_ROLE_HIDDEN, NQ_IF_CROSSES },
  { "", NQ_ROLE_HIDDEN },
  { "void show(void) {", NQ_ROLE_HIDDEN },
  { "  for (int row = 0; row < N; row++)", NQ_ROLE_HIDDEN },
  { "    for (int col = 0; col < N; col++)", NQ_ROLE_HIDDEN, NQ_IF_COLUMNS },
  { "      if (board[row][col] == 1)", NQ_ROLE_HIDDEN, NQ_IF_COLUMNS },
  { "        printf(\"%d%c\", col + 1, row < N - 1 ? ' ' : '\\n');", NQ_ROLE_HIDDEN,
    NQ_IF_COLUMNS },
  { "    printf(\"%d%c\", queens[row] + 1, row < N - 1 ? ' ' : '\\n');", NQ_ROLE_HIDDEN,
    NQ_IF_ROWS },
  { "}", NQ_ROLE_HIDDEN },
  { 0 },
};

static const NqProgramLine java_start[] = {
  { "class Queens {", NQ_ROLE_HIDDEN },
  { "static final int N = $n;", NQ_ROLE_HIDDEN },
  { "static boolean find_all = $a;", NQ_ROLE_HIDDEN },
  { "static long tries;", NQ_ROLE_HIDDEN },
  { "static int[] queens = new int[N];", NQ_ROLE_HIDDEN, NQ_IF_ROWS },
  { "static boolean[] cols = new boolean[N];", NQ_ROLE_HIDDEN, NQ_IF_ROWS },
  { "static boolean[] down = new boolean[2 * N - 1];", NQ_ROLE_HIDDEN, NQ_IF_ROWS },
  { "static boolean[] up = new boolean[2 * N - 1];", NQ_ROLE_HIDDEN, NQ_IF_ROWS },
  { "static int[][] board = new int[N][N];", NQ_ROLE_HIDDEN, NQ_IF_COLUMNS },
  { "static boolean[] given = new boolean[N];", NQ_ROLE_HIDDEN, NQ_IF_QUEENS },
  { "static boolean[][] crossed = new boolean[N][N];", NQ_ROLE_HIDDEN, NQ_IF_CROSSES },
  { "", NQ_ROLE_HIDDEN },
  { "static void show() {", NQ_ROLE_HIDDEN },
  { "  for (int row = 0; row < N; row++)", NQ_ROLE_HIDDEN },
  { "    for (int col = 0; col < N; col++)", NQ_ROLE_HIDDEN, NQ_IF_COLUMNS },
  { "      if (board[row][col] == 1)", NQ_ROLE_HIDDEN, NQ_IF_COLUMNS },
  { "        System.out.print((col + 1) + (row < N - 1 ? \" \" : \"\\n\"));", NQ_ROLE_HIDDEN,
    NQ_IF_COLUMNS },
  { "    System.out.print((queens[row] + 1) + (row < N - 1 ? \" \" : \"\\n\"));", NQ_ROLE_HIDDEN,
    NQ_IF_ROWS },
  { "}", NQ_ROLE_HIDDEN },
  { 0 },
};

/* C and Java differ only in their declarations. */
static const NqProgramLine c_and_java[] = {
  { "", NQ_ROLE_HIDDEN, NQ_IF_QUEENS },
  { "void give(int row, int col) {", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_C },
  { "static void give(int row, int col) {", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_JAVA },
  { "  given[row] = true;", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_ROWS },
  { "  queens[row] = col;", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_ROWS },
  { "  cols[col] = down[row - col + N - 1] = up[row + col] = true;", NQ_ROLE_HIDDEN,
    NQ_IF_QUEENS | NQ_IF_ROWS },
  { "  given[col] = true;", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_COLUMNS },
  { "  board[row][col] = 1;", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_COLUMNS },
  { "}", NQ_ROLE_HIDDEN, NQ_IF_QUEENS },
  { "", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_COLUMNS },
  { "bool has_queen(int row, int col) {", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_COLUMNS | NQ_IF_C },
  { "static boolean has_queen(int row, int col) {", NQ_ROLE_HIDDEN,
    NQ_IF_QUEENS | NQ_IF_COLUMNS | NQ_IF_JAVA },
  { "  return row >= 0 && row < N && board[row][col] == 1;", NQ_ROLE_HIDDEN,
    NQ_IF_QUEENS | NQ_IF_COLUMNS },
  { "}", NQ_ROLE_HIDDEN, NQ_IF_QUEENS | NQ_IF_COLUMNS },
  { "", NQ_ROLE_HIDDEN },
  { "bool is_safe(int row, int col) {", NQ_ROLE_PLAIN, NQ_IF_COLUMNS | NQ_IF_C },
  { "static boolean is_safe(int row, int col) {", NQ_ROLE_PLAIN, NQ_IF_COLUMNS | NQ_IF_JAVA },
  { "  for (int k = 1; k <= col; k++)", NQ_ROLE_PLAIN, NQ_IF_COLUMNS | NQ_IF_NO_QUEENS },
  { "    if (board[row][col-k] > 0) return false;", NQ_ROLE_SAME_ROW,
    NQ_IF_COLUMNS | NQ_IF_NO_QUEENS },
  { "  for (int k = 1; k <= col && k <= row; k++)", NQ_ROLE_PLAIN,
    NQ_IF_COLUMNS | NQ_IF_NO_QUEENS },
  { "    if (board[row-k][col-k] > 0) return false;", NQ_ROLE_FALLING,
    NQ_IF_COLUMNS | NQ_IF_NO_QUEENS },
  { "  for (int k = 1; k <= col && row+k < N; k++)", NQ_ROLE_PLAIN,
    NQ_IF_COLUMNS | NQ_IF_NO_QUEENS },
  { "    if (board[row+k][col-k] > 0) return false;", NQ_ROLE_RISING,
    NQ_IF_COLUMNS | NQ_IF_NO_QUEENS },
  { "  for (int c = 0; c < N; c++)", NQ_ROLE_PLAIN, NQ_IF_COLUMNS | NQ_IF_QUEENS },
  { "    if (has_queen(row, c)) return false;", NQ_ROLE_SAME_ROW, NQ_IF_COLUMNS | NQ_IF_QUEENS },
  { "  for (int c = 0; c < N; c++)", NQ_ROLE_PLAIN, NQ_IF_COLUMNS | NQ_IF_QUEENS },
  { "    if (has_queen(row-col+c, c)) return false;", NQ_ROLE_FALLING,
    NQ_IF_COLUMNS | NQ_IF_QUEENS },
  { "  for (int c = 0; c < N; c++)", NQ_ROLE_PLAIN, NQ_IF_COLUMNS | NQ_IF_QUEENS },
  { "    if (has_queen(row+col-c, c)) return false;", NQ_ROLE_RISING,
    NQ_IF_COLUMNS | NQ_IF_QUEENS },
  { "  return true;", NQ_ROLE_PLAIN, NQ_IF_COLUMNS },
  { "}", NQ_ROLE_PLAIN, NQ_IF_COLUMNS },
  { "", NQ_ROLE_HIDDEN, NQ_IF_COLUMNS },
  { "bool place(int row) {", NQ_ROLE_START, NQ_IF_ROWS | NQ_IF_C },
  { "bool place(int col) {", NQ_ROLE_START, NQ_IF_COLUMNS | NQ_IF_C },
  { "static boolean place(int row) {", NQ_ROLE_START, NQ_IF_ROWS | NQ_IF_JAVA },
  { "static boolean place(int col) {", NQ_ROLE_START, NQ_IF_COLUMNS | NQ_IF_JAVA },
  { "  while (row < N && given[row]) row++;", NQ_ROLE_PLAIN, NQ_IF_ROWS | NQ_IF_QUEENS },
  { "  while (col < N && given[col]) col++;", NQ_ROLE_PLAIN, NQ_IF_COLUMNS | NQ_IF_QUEENS },
  { "  if (row == N) { show(); return !find_all; }", NQ_ROLE_SOLVED, NQ_IF_ROWS },
  { "  if (col == N) { show(); return !find_all; }", NQ_ROLE_SOLVED, NQ_IF_COLUMNS },
  { "  for (int col = 0; col < N; col++) {", NQ_ROLE_PLAIN, NQ_IF_ROWS },
  { "  for (int row = 0; row < N; row++) {", NQ_ROLE_PLAIN, NQ_IF_COLUMNS },
  { "    tries++;", NQ_ROLE_HIDDEN },
  { "    if (crossed[row][col]) continue;", NQ_ROLE_CROSSED, NQ_IF_CROSSES },
  { "    int d = row - col + N - 1, u = row + col;", NQ_ROLE_PLAIN, NQ_IF_ROWS },
  { "    if (cols[col] || down[d] || up[u])", NQ_ROLE_TEST, NQ_IF_ROWS },
  { "      continue;", NQ_ROLE_TEST, NQ_IF_ROWS },
  { "    if (!is_safe(row, col)) continue;", NQ_ROLE_TEST, NQ_IF_COLUMNS },
  { "    queens[row] = col;", NQ_ROLE_PLACE, NQ_IF_ROWS },
  { "    cols[col] = down[d] = up[u] = true;", NQ_ROLE_PLACE, NQ_IF_ROWS },
  { "    board[row][col] = 1;", NQ_ROLE_PLACE, NQ_IF_COLUMNS },
  { "    if (place(row + 1))", NQ_ROLE_CALL, NQ_IF_ROWS },
  { "    if (place(col + 1))", NQ_ROLE_CALL, NQ_IF_COLUMNS },
  { "      return true;", NQ_ROLE_PLAIN },
  { "    cols[col] = down[d] = up[u] = false;", NQ_ROLE_TAKE_BACK, NQ_IF_ROWS },
  { "    board[row][col] = 0;", NQ_ROLE_TAKE_BACK, NQ_IF_COLUMNS },
  { "  }", NQ_ROLE_PLAIN },
  { "  return false;", NQ_ROLE_STUCK },
  { "}", NQ_ROLE_PLAIN },
  { "", NQ_ROLE_HIDDEN },
  { "int main(void) {", NQ_ROLE_HIDDEN, NQ_IF_C },
  { "public static void main(String[] args) {", NQ_ROLE_HIDDEN, NQ_IF_JAVA },
  { "  give($r, $c);", NQ_ROLE_HIDDEN, NQ_EACH_QUEEN },
  { "  crossed[$r][$c] = true;", NQ_ROLE_HIDDEN, NQ_EACH_CROSS },
  { "  place(0);", NQ_ROLE_HIDDEN },
  { "  printf(\"tries %lld\\n\", tries);", NQ_ROLE_HIDDEN, NQ_IF_C },
  { "  System.out.println(\"tries \" + tries);", NQ_ROLE_HIDDEN, NQ_IF_JAVA },
  { "}", NQ_ROLE_HIDDEN },
  { 0 },
};

static const NqProgramLine java_end[] = {
  { "}", NQ_ROLE_HIDDEN },
  { 0 },
};

static const NqProgramLine brute_force[] = {
  { "place(row):", NQ_ROLE_START, NQ_IF_ROWS },
  { "place(col):", NQ_ROLE_START, NQ_IF_COLUMNS },
  { "  if the board is full:", NQ_ROLE_PLAIN },
  { "    test all of its queens", NQ_ROLE_TEST_BOARD },
  { "    if none is attacked: solved", NQ_ROLE_SOLVED },
  { "  else, for each square of row:", NQ_ROLE_PLAIN, NQ_IF_ROWS },
  { "  else, for each square of col:", NQ_ROLE_PLAIN, NQ_IF_COLUMNS },
  { "    if it is crossed out: continue", NQ_ROLE_CROSSED, NQ_IF_CROSSES },
  { "    # no test here, so nothing is pruned", NQ_ROLE_PLAIN },
  { "    put a queen there", NQ_ROLE_PLACE },
  { "    place(row + 1)", NQ_ROLE_CALL, NQ_IF_ROWS },
  { "    place(col + 1)", NQ_ROLE_CALL, NQ_IF_COLUMNS },
  { "    take the queen back", NQ_ROLE_TAKE_BACK },
  { "  return", NQ_ROLE_STUCK },
  { 0 },
};

static const NqProgramLine fewest[] = {
  { "place():", NQ_ROLE_START },
  { "  if no line is open: solved", NQ_ROLE_SOLVED },
  { "  # minimum remaining values", NQ_ROLE_PLAIN },
  { "  line = open line with fewest safe squares", NQ_ROLE_PLAIN },
  { "  for each safe square of line:", NQ_ROLE_PLAIN },
  { "    # forward checking", NQ_ROLE_PLAIN },
  { "    if it leaves some line no safe square:", NQ_ROLE_TEST },
  { "      continue", NQ_ROLE_TEST },
  { "    put a queen there", NQ_ROLE_PLACE },
  { "    place()", NQ_ROLE_CALL },
  { "    take the queen back", NQ_ROLE_TAKE_BACK },
  { "  return", NQ_ROLE_STUCK },
  { 0 },
};

static const NqProgramLine hill_climb[] = {
  { "# local search, with random restarts", NQ_ROLE_PLAIN },
  { "repeat:", NQ_ROLE_START },
  { "  put a queen in each open row, at random", NQ_ROLE_PLACE },
  { "  while queens attack each other:", NQ_ROLE_PLAIN },
  { "    for each move within a row:", NQ_ROLE_PLAIN },
  { "      count the attacking pairs it leaves", NQ_ROLE_PLAIN },
  { "    best = a move that leaves the fewest", NQ_ROLE_PLAIN },
  { "    if best leaves fewer than now: make it", NQ_ROLE_REPAIR },
  { "    or as many, a limited number of times", NQ_ROLE_REPAIR, NQ_IF_SIDEWAYS },
  { "    else: stuck, so start afresh", NQ_ROLE_STUCK },
  { "  solved", NQ_ROLE_SOLVED },
  { 0 },
};

static const NqProgramLine min_conflicts[] = {
  { "# greedy start", NQ_ROLE_PLAIN },
  { "for each row:", NQ_ROLE_START, NQ_IF_NO_QUEENS },
  { "for each row without a starting queen:", NQ_ROLE_START, NQ_IF_QUEENS },
  { "  try random unused columns", NQ_ROLE_TEST },
  { "  put a queen on the first safe one", NQ_ROLE_PLACE },
  { "  or, if none is safe, on the last one", NQ_ROLE_PLACE_ATTACKED },
  { "", NQ_ROLE_PLAIN },
  { "# local search: min-conflicts", NQ_ROLE_PLAIN },
  { "until no queen is attacked:", NQ_ROLE_SOLVED },
  { "  pick an attacked queen", NQ_ROLE_PLAIN, NQ_IF_NO_QUEENS },
  { "  pick an attacked queen that may move", NQ_ROLE_PLAIN, NQ_IF_QUEENS },
  { "  move it to the square of its row", NQ_ROLE_REPAIR },
  { "    with the fewest attackers", NQ_ROLE_REPAIR },
  { "  if that has stopped helping:", NQ_ROLE_STUCK },
  { "    start afresh", NQ_ROLE_STUCK },
  { 0 },
};

static const NqProgramLine formula[] = {
  { "# explicit construction", NQ_ROLE_PLAIN },
  { "cols = 2, 4, 6, ... then 1, 3, 5, ...", NQ_ROLE_START },
  { "if n mod 6 is 2 or 3:", NQ_ROLE_PLAIN },
  { "  move a few of them", NQ_ROLE_PLAIN },
  { "for each row: take the next of cols", NQ_ROLE_PLACE },
  { "solved, with no search", NQ_ROLE_SOLVED },
  { 0 },
};

gboolean
nq_method_has_program (const NqMethod *method)
{
  return method == &nq_method_backtrack;
}

/**
 * nq_find_program_text:
 *
 * Returns: one without parts, for a method that has no code
 */
NqProgramText
nq_find_program_text (const NqMethod *method, NqLanguage language)
{
  static const NqProgramText programs[] = {
    [NQ_LANGUAGE_PYTHON] = { { python } },
    [NQ_LANGUAGE_C] = { { c_start, c_and_java } },
    [NQ_LANGUAGE_JAVA] = { { java_start, c_and_java, java_end } },
  };
  static const struct
  {
    const NqMethod *method;
    const NqProgramLine *lines;
  } pseudo_code[] = {
    { &nq_method_brute_force, brute_force }, { &nq_method_fewest, fewest },
    { &nq_method_hill_climb, hill_climb },   { &nq_method_min_conflicts, min_conflicts },
    { &nq_method_formula, formula },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pseudo_code); i++)
    if (pseudo_code[i].method == method)
      return (NqProgramText){ { pseudo_code[i].lines } };

  return nq_method_has_program (method) ? programs[language] : (NqProgramText){ 0 };
}

/* The reader on each form and each fault of a text, and on encodings, spans, limits and damage. */

#include "boards.h"
#include "cases.h"
#include "nq-error.h"
#include "nq-files.h"
#include "nq-limits.h"
#include "nq-number.h"
#include "nq-readings.h"

#define GRID ". Q . .\n. . . Q\nQ . . .\n. . Q .\n"
#define JSON "{\"n\":4,\"queens\":[[1,2],[2,4],[3,1],[4,3]]}"
#define FIRST "4: 1,2 2,4 3,1 4,3"
#define SECOND "4: 1,3 2,1 3,4 4,2"

typedef struct
{
  const char *name;
  const char *text;
  const char *expected; /* the boards, or the start of the error */
  NqReadingHints stated;
} Case;

static const Case cases[] = {
  { "grid", GRID, FIRST },
  { "grid-unspaced", ".Q..\n...Q\nQ...\n..Q.", FIRST },
  { "grid-titled", "N = 4\nSolution 1 of 2:\n" GRID "Found 2 in 0.01 s\n", FIRST },
  { "grid-fenced", "```\n" GRID "```\n", FIRST },
  { "grid-with-rules", "--- 1 ---\n" GRID "-------\n" GRID, FIRST " | " FIRST },
  { "grid-in-colour", ". \033[1;31mQ\033[0m\r\n.\302\240.\r\n", "2: 1,2" },
  { "grid-line-ends", "Q .\r. .\r\r. Q\r\r\n. .\r\r\n", "2: 1,1 | 2: 1,2" },
  { "grid-windows-1252", "Q \327\n. .\n", "2: 1,1" },
  { "grid-ragged", ". Q . .\n. . Q\nQ . . .\n. . Q .\n", "Line 2: This row is 3 wide" },
  { "grid-first-row-short", ". Q .\n. . . Q\nQ . . .\n. . Q .\n",
    "Line 4: The board that ends here" },
  { "grid-cut-off", "\n. Q . .\n. . . Q\n", "Line 3: The board that ends here is not square" },
  { "grid-mistyped", ". Q . .\n. . Z Q\nQ . . .\n. . Q .\n", "Line 2: “Z” is neither" },
  { "grid-with-number", ". Q\n7 .\n", "Line 2: “7” is neither" },
  { "matrix", "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n", FIRST },
  { "matrix-csv", "\357\273\2770,1,0,0\r\n0,0,0,1\r\n1,0,0,0\r\n0,0,1,0\r\n", FIRST },
  { "matrix-of-floats", "[[0. 1.]\n [0. 0.]]\n", "2: 1,2" },
  { "matrix-cut-off", "0 1 0 0\n0 0 0 1\n1 0 0 0\n", "Line 3: The board that ends here" },
  { "matrix-stated-to-be-lists", "0 1\n1 0\n", "2: 1,1 2,2 | 2: 1,2 2,1", { NQ_BASE_ZERO } },
  { "list", "2 4 1 3\n3 1 4 2\n", FIRST " | " SECOND },
  { "list-from-0", "[1, 3, 0, 2]", FIRST },
  { "list-labelled", "Solution 1: (2, 4, 1, 3)\n2: 3 1 4 2\n", FIRST " | " SECOND },
  { "list-of-floats", "1.000e+00 3.0 -1.0 2E0", "4: 1,2 2,4 4,3" },
  { "list-fraction", "2 4 1.5 3", "Line 1: “1.5” is neither" },
  { "list-empty-rows", "2 - - 3", "4: 1,2 4,3" },
  { "list-minus-one", "1 -1 -1 2", "4: 1,2 4,3" },
  { "list-base-from-another", "1 3 0 2\n1 3 1 2\n", FIRST " | 4: 1,2 2,4 3,2 4,3" },
  { "list-of-one", "1\n", "1: 1,1" },
  { "list-by-columns", "2 4 1 3", SECOND, { .fill = NQ_FILL_COLUMNS } },
  { "list-zeros", "0 0 2 0", "Line 1: The zeros could be the first column (--base 0)" },
  { "list-zeros-as-columns", "0 0 2 0", "4: 1,1 2,1 3,3 4,1", { NQ_BASE_ZERO } },
  { "list-zeros-as-empty", "0 0 2 0", "4: 3,2", { NQ_BASE_ONE } },
  { "list-both-bases", "2 4 0 3", "Line 1: 4 is off the 4×4 board when counting from 0" },
  { "list-off-board", "2 4 1 3\n2 5 1 3", "Line 2: Entry 2 is off the 4×4 board" },
  { "list-overflow", "1 99999999999999999999998", "Line 1: Entry 2 is off" },
  { "list-negative", "2 4 -3 1", "Line 1: “-3” is neither" },
  { "list-mistyped", "2 4 1 3\n3 l 4 2\n", "Line 2: “l” is neither" },
  { "list-cut-off", "[2, 3, 1", "Line 1: The list’s brackets do not match" },
  { "list-with-gap", "2,,1,3", "Line 1: A cell is empty" },
  { "list-numbered", "1. 2 4 1 3\n2) 3 1 4 2\n#3 2 4 1 3\n[4] 3 1 4 2\n",
    FIRST " | " SECOND " | " FIRST " | " SECOND },
  { "list-numbered-in-brackets", "1: [2, 4, 1, 3]\n2. {3, 1, 4, 2};\nOut[3]: (2, 4, 1, 3) ok\n",
    FIRST " | " SECOND " | " FIRST },
  { "list-of-lists", ">>> solve(4)\n[[1, 3, 0, 2],\n [2, 0, 3, 1]]\n", FIRST " | " SECOND },
  { "list-wrapped", "array([1, 3,\n       0, 2], dtype=int32)", FIRST },
  { "list-of-numpy-numbers", "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]", FIRST },
  { "list-with-none", "[1, None, 0, None]", "4: 1,2 3,1" },
  { "list-down-the-page", "2\n4\n1\n3\n", FIRST },
  { "list-after-its-size", "4\n2 4 1 3\n3 1 4 2\n2\n", FIRST " | " SECOND },
  { "list-in-an-object", "{\"n\": 4, \"time\": 0.5, \"solutions\": [[1,3,0,2]]}", FIRST },
  { "list-minizinc", "q = array1d(1..4, [2, 4, 1, 3]);\n----------\n==========\n", FIRST },
  { "list-shorter-than-stated", "2 4", "5: 1,2 2,4", { .size = 5 } },
  { "digits", "2413\nSolution: 3142\n", FIRST " | " SECOND },
  { "digits-cut-off", "2413\n3152\n", "Line 2: Entry 3 is off" },
  { "digits-beside-a-board-are-a-count", GRID "\n14200\n", FIRST },
  { "pairs", "(1,2) (2,4) (3,1) (4,3)\n(0,2) (1,0) (2,3) (3,1)\n", FIRST " | " SECOND },
  { "pairs-down-the-page", "Queen at (0, 1)\nQueen at (1, 3)\nQueen at (2, 0)\nQueen at (3, 2)\n",
    FIRST },
  { "pairs-in-csv", "row,column\n1,2\n2,4\n3,1\n4,3\n", FIRST },
  { "pairs-in-a-dict", "{0: 1, 1: 3, 2: 0, 3: 2}", FIRST },
  { "pairs-with-a-size", "N = 5\n[(1,2), (2,4)]", "5: 1,2 2,4" },
  { "pairs-by-columns", "(1,2) (2,4)", "5: 2,1 4,2", { .fill = NQ_FILL_COLUMNS, .size = 5 } },
  { "pairs-of-any-size", "(1,2) (2,4) (3,1)", "Line 1: The pairs do not fill" },
  { "pairs-twice", "(1,2) (1,2) (3,1)", "Line 1: Two queens are on one square" },
  { "squares", "a2, b4, c1, d3\n", FIRST },
  { "squares-on-a-chessboard", "Qb4 Qd5", "8: 4,4 5,2" },
  { "squares-of-any-size", "b4 k5", "Line 1: The squares neither fill" },
  { "fen", "FEN: 1Q2/3Q/Q3/2Q1 w - - 0 1\n12/25/2026\n", FIRST },
  { "fen-cut-off", "1Q2/3Q/Q3", "Line 1: The FEN has 3 rows" },
  { "essence",
    "language ESSENCE' 1.0\n$ a [comment]\nletting n be 4\nletting init = [[0,1]]\nletting blocks = [[1,1],\n[4,4]]\n",
    "4: 1,2" },
  { "grid-double-spaced", ". Q . .\n\n. . . Q\n\nQ . . .\n\n. . Q .\n\n" GRID, FIRST " | " FIRST },
  { "grid-cut-off-before-another", ". Q . .\n. . . Q\n\n" GRID,
    "Line 2: The board that ends here" },
  { "grid-without-gaps", GRID GRID, FIRST " | " FIRST },
  { "grid-in-a-box",
    "  1 2 3\n ┌─┬─┬─┐\n1│ │♛│ │\n ├─┼─┼─┤\n2│ │ │ │\n ├─┼─┼─┤\n3│♛│ │ │\n └─┴─┴─┘\n",
    "3: 1,2 3,1" },
  { "grid-in-a-frame", "+-------+\n| . Q . |\n| . . . |\n| Q . . |\n+-------+\n", "3: 1,2 3,1" },
  { "grid-markdown", "| | a | b |\n|-|---|---|\n|2| Q |   |\n|1|   |   |\n", "2: 1,1" },
  { "grid-of-boxes", "[ ][Q][ ]\n[ ][ ][ ]\n[Q][ ][ ]\n", "3: 1,2 3,1" },
  { "grid-of-spaces", "  Q\n      Q\nQ\n    Q\n", FIRST },
  { "grid-of-dashes", "-Q--\n----\nQ---\n----\n", "4: 1,2 3,1" },
  { "grid-of-dashes-under-a-rule", "----\n-Q--\n---Q\nQ---\n--Q-\n", FIRST },
  { "grid-of-x", "xQxx\nxxxQ\nQxxx\nxxQx\n", FIRST },
  { "grid-of-stars", "# * # #\n# # # *\n* # # #\n# # * #\n", FIRST },
  { "grid-with-some-stars", ". * .\n. . .\n. . .\n", "Line 1: The marks could be" },
  { "grid-with-stated-queen", ". R .\n. . .\n. . .\n", "3: 1,2", { .queen = 'R' } },
  { "grid-of-strings", "[['.', 'Q'], [' ', '.']]", "2: 1,2" },
  { "grid-with-tabs", "\tQ\t\n\t\t\nQ\t\t\n", "3: 1,2 3,1" },
  { "grid-indented-by-a-tab", "\t. Q\n\t. .\n", "2: 1,2" },
  { "grid-in-a-spreadsheet", "Answer;;;\n;;;\n;Q;;\n;;;Q\nQ;;;\n;;Q;\n;;;\n", FIRST },
  { "grid-side-by-side", ".Q.. ..Q.\n...Q Q...\nQ... ...Q\n..Q. .Q..\n", FIRST " | " SECOND },
  { "grid-side-by-side-in-bars", "|Q| |   | |Q|\n| | |   | | |\n", "2: 1,1 | 2: 1,2" },
  { "grid-half-is-not-two", ". Q . .\n. . . Q\n", "Line 2: The board that ends here" },
  { "grid-of-another-size", GRID, "Line 1: The board is of size 4, not 5", { .size = 5 } },
  { "matrix-unspaced", "4\n0100\n0001\n1000\n0010\n", FIRST },
  { "matrix-pandas", "   0  1  2  3\n0  0  1  0  0\n1  0  0  0  1\n2  1  0  0  0\n3  0  0  1  0\n",
    FIRST },
  { "matrix-trailing-commas", "0,1,0,0,\n0,0,0,1,\n1,0,0,0,\n0,0,1,0,\n", FIRST },
  { "matrix-with-an-empty-row", "0 1 0 0\n0 0 0 1\n\n1 0 0 0\n0 0 1 0\n", FIRST },
  { "matrix-flat", "x = [| 0, 1, 0, 0 | 0, 0, 0, 1 | 1, 0, 0, 0 | 0, 0, 1, 0 |];", FIRST },
  { "titles-with-brackets", "N-Queens (4)\n4 x 4\n" GRID "Done (in 0.01 s) :)\n", FIRST },
  { "json", JSON "\n" JSON "\n", FIRST " | " FIRST },
  { "json-array", "[\n" JSON ",\n" JSON "\n]\n", FIRST " | " FIRST },
  { "json-any-order",
    "{\n\"by\": {\"a\": [true, \"]\\\"\"]},\n\"queens\": [[2,1],[1,2]], \"n\": 2}", "2: 1,2 2,1" },
  { "json-largest", "{\"n\":10000000,\"queens\":[[10000000,1]]}", "10000000: 10000000,1" },
  { "json-too-large", "{\"n\":10000001,\"queens\":[]}",
    "Line 1: Sizes, rows and columns are whole" },
  { "json-fraction", "{\"n\":4.5,\"queens\":[]}", "Line 1: Sizes, rows and columns are whole" },
  { "json-from-0", "{\"n\":4,\n\"queens\":[[0,1]]}", "Line 2: Sizes, rows and columns are whole" },
  { "json-off-board", "{\"n\":4,\"queens\":[[1,5]]}", "Line 1: Row 1, column 5 is off the 4×4" },
  { "json-no-size", "{\"queens\":[]}", "Line 1: The JSON board has no “n”" },
  { "json-no-queens", "{\"n\":4}", "No board was found" },
  { "json-key-twice", "{\"n\":4,\"queens\":[],\"n\":5}", "Line 1: The JSON board has “n” twice" },
  { "json-queen-twice", "{\"n\":4,\"queens\":[[1,1],[1,1]]}", "Line 1: Two queens are on one" },
  { "json-blocked-queen", "{\"n\":4,\"queens\":[[1,1]],\"blocked\":[[1,1]]}",
    "Line 1: Row 1, column 1 has a queen" },
  { "json-stray-given", "{\"n\":4,\"queens\":[],\"given\":[[1,1]]}",
    "Line 1: Row 1, column 1 is given" },
  { "json-cut-off", JSON "\n{\"n\":4,\"queens\":[[1,\n", "Line 2: The JSON ends too early" },
  { "json-too-deep", "{\"queens\":[],\"a\":[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]}",
    "Line 1: Brackets are nested deeper" },
  { "forms-keep-their-order", "3 1 4 2\n" JSON "\n\nQ .\n. .\n\n3 1 4 2",
    SECOND " | " FIRST " | 2: 1,1 | " SECOND },
  { "nothing", "", "No board was found" },
  { "prose", "Hello, world\n", "No board was found" },
};

static char *
read_and_describe (const char *bytes, gsize length, NqReadingHints stated)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NqReading) reading = nq_read_boards (bytes, length, stated, NQ_NO_PROGRESS, &error);
  GString *text = g_string_new (error != NULL ? error->message : NULL);

  g_assert_true ((reading == NULL) == (error != NULL));
  for (guint i = 0; reading != NULL && i < reading->boards->len; i++)
    {
      g_autofree char *board = describe_queens (g_ptr_array_index (reading->boards, i));

      g_string_append_printf (text, "%s%s", i > 0 ? " | " : "", board);
    }

  return g_string_free (text, FALSE);
}

static void
test_case (gconstpointer data)
{
  const Case *example = data;
  char *outcome = read_and_describe (example->text, strlen (example->text), example->stated);

  if (!g_ascii_isdigit (example->expected[0]))
    outcome[MIN (strlen (outcome), strlen (example->expected))] = '\0';

  assert_new_string (outcome, example->expected);
}

/* In Windows-1252 a cross is a byte that other code pages use for a letter. */
static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-16", "UTF-16LE", "UTF-16BE", "WINDOWS-1252" };
  static const char *const texts[] = { GRID, "Q . ×\n. . .\n× . .\n", "Lösung für 4×4\n2 4 1 3\n",
                                       "· Q · ·\n· · · Q\nQ · · ·\n· · Q ·\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (texts); j++)
      {
        gsize length;
        g_autofree char *bytes =
            g_convert (texts[j], -1, encodings[i], "UTF-8", NULL, &length, NULL);
        g_autoptr (NqReading) reading =
            nq_read_boards (bytes, length, (NqReadingHints){ 0 }, NQ_NO_PROGRESS, NULL);

        g_assert_cmpstr (reading->text, ==, texts[j]);
      }
}

/* The Marking page shows a text with its parts marked. */
static void
test_spans (void)
{
  static const char text[] = "Welcome\nN = 4\nFound: [2, 4, 1, 3]\n2 solutions\n";
  static const struct
  {
    NqPartKind kind;
    const char *text;
  } expected[] = { { NQ_PART_SIZE, "4" },
                   { NQ_PART_BOARD, "[2, 4, 1, 3]" },
                   { NQ_PART_CLAIM, "2" } };
  g_autoptr (NqReading) reading =
      nq_read_text (text, strlen (text), (NqReadingHints){ 0 }, NQ_NO_PROGRESS, NULL);

  g_assert_cmpuint (reading->parts->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < reading->parts->len; i++)
    {
      NqPart part = g_array_index (reading->parts, NqPart, i);

      g_assert_cmpint (part.kind, ==, expected[i].kind);
      assert_new_string (g_strndup (text + part.span.start, part.span.end - part.span.start),
                         expected[i].text);
    }
  g_assert_cmpuint (reading->n_skipped_lines, ==, 1);
}

/* On a large board a column such as 2413 looks like a small board in digits. */
static void
test_columns_like_boards (void)
{
  static const char *const forms[] = { "# ", "#\n", "# @\n", "q[#] = @\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_auto (GStrv) pieces = g_strsplit (forms[i], "#", 2);
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (NqBoard) board = NULL;

      for (guint row = 1; row <= 5000; row++)
        {
          g_autofree char *number = g_strdup_printf ("%u", row);

          g_string_append_printf (text, "%s%u%s", pieces[0], (row + 2411) % 5000 + 1, pieces[1]);
          g_string_replace (text, "@", number, 1);
        }

      board = board_from_text (text->str);
      g_assert_cmpuint (nq_board_get_queens (board).length, ==, 5000);
    }
}

static void
assert_refused (const char *bytes, gsize length, NqError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (nq_read_boards (bytes, length, (NqReadingHints){ 0 }, NQ_NO_PROGRESS, &error));
  g_assert_error (error, NQ_ERROR, (int) code);
}

/* Each is checked against the boards that its row gives as JSON. */
static void
test_samples (void)
{
  g_autoptr (GPtrArray) rows = read_case_table ("boards/expected.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **fields = rows->pdata[i];
      g_autofree char *name = g_build_filename ("boards", fields[0], NULL);
      g_autofree char *path = get_case_path (name);
      g_autofree char *bytes = NULL;
      g_autofree char *expected =
          read_and_describe (fields[2], strlen (fields[2]), (NqReadingHints){ 0 });
      g_autoptr (GPtrArray) readings = NULL;
      gsize length;

      g_test_message ("%s", fields[0]);
      g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
      if (!g_str_equal (fields[1], "ambiguous"))
        {
          assert_new_string (read_and_describe (bytes, length, (NqReadingHints){ 0 }), expected);
          continue;
        }

      assert_refused (bytes, length, NQ_ERROR_AMBIGUOUS);
      readings = nq_list_readings (bytes, length, 8, NQ_NO_PROGRESS);
      g_assert_cmpuint (readings->len, ==, 2);
    }
}

static void
test_binary (void)
{
  assert_refused ("2 4 1 3\n\0\0\0", 11, NQ_ERROR_INVALID);
}

static void
test_limits (void)
{
  g_autoptr (GString) boards = g_string_new (NULL);
  g_autofree char *row = g_strnfill (2 * (NQ_MAX_SIZE + 1UL), ' ');
  g_autoptr (NqReading) reading = NULL;

  for (guint i = 0; i < NQ_MAX_BOARDS; i++)
    g_string_append (boards, "1\n");
  reading = nq_read_boards (boards->str, boards->len, (NqReadingHints){ 0 }, NQ_NO_PROGRESS, NULL);
  g_assert_cmpuint (reading->boards->len, ==, NQ_MAX_BOARDS);

  g_string_append (boards, "2 4 1 3\n");
  assert_refused (boards->str, boards->len, NQ_ERROR_LIMIT);
  for (gsize i = 0; i <= NQ_MAX_SIZE; i++)
    row[2 * i] = '1';
  assert_refused (row, strlen (row), NQ_ERROR_LIMIT);
  assert_refused ("", NQ_MAX_TEXT_BYTES + 1, NQ_ERROR_LIMIT);
}

/* Whatever the damage, the outcome is boards or one line of valid text. */
static void
test_damaged_texts (void)
{
  static const char alphabet[] = "019 -.,:=Q\n\r\"\\[]{}()|/*xa\t\033\303\227\377";
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < 50000; i++)
    {
      g_autoptr (GString) text = g_string_new (cases[i % G_N_ELEMENTS (cases)].text);
      g_autofree char *outcome = NULL;

      for (int n_edits = g_rand_int_range (random, 1, 4); n_edits > 0; n_edits--)
        {
          gssize place = g_rand_int_range (random, 0, (gint32) text->len + 1);

          if ((gsize) place < text->len && g_rand_boolean (random))
            g_string_erase (text, place, i % 7 == 0 ? -1 : 1);
          else
            g_string_insert_c (text, place,
                               alphabet[g_rand_int_range (random, 0, sizeof alphabet)]);
        }

      outcome = read_and_describe (text->str, text->len, (NqReadingHints){ 0 });
      g_assert_true (outcome[0] != '\0' && g_utf8_validate (outcome, -1, NULL));
      g_assert_null (strchr (outcome, '\n'));
    }
}

static void
test_sizes (void)
{
  static const char *const bad[] = { "0", "-3",  "abc", "8x",  "65",
                                     "",  "8.0", "1e1", "4 4", "18446744073709551624" };
  guint size = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (nq_parse_size (bad[i], 64, &size, NULL));

  g_assert_true (nq_parse_size (" 64 ", 64, &size, NULL));
  g_assert_cmpuint (size, ==, 64);
}

static void
test_essence_blocks (void)
{
  static const char text[] =
      "letting n be 4\nletting init = [[0,1]]\nletting blocks = [[1,1],\n[4,3]]\n";
  g_autoptr (NqReading) reading =
      nq_read_boards (text, strlen (text), (NqReadingHints){ 0 }, NQ_NO_PROGRESS, NULL);
  const NqBoard *board = reading->boards->pdata[0];

  g_assert_cmpuint (nq_board_get_crosses (board).length, ==, 2);
  g_assert_true (nq_board_has_cross (board, (NqSquare){ 0, 0 }));
  g_assert_true (nq_board_has_cross (board, (NqSquare){ 3, 2 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/reader/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/reader/encodings", test_encodings);
  g_test_add_func ("/reader/spans", test_spans);
  g_test_add_func ("/reader/columns-like-boards", test_columns_like_boards);
  g_test_add_func ("/reader/samples", test_samples);
  g_test_add_func ("/reader/binary", test_binary);
  g_test_add_func ("/reader/limits", test_limits);
  g_test_add_func ("/reader/damaged-texts", test_damaged_texts);
  g_test_add_func ("/number/sizes", test_sizes);
  g_test_add_func ("/reader/essence-blocks", test_essence_blocks);

  return g_test_run ();
}

/* Prints random boards, right and wrong, in styles that are composed at random from cells, records,
 * noise, wrappers and second views. The reading must be those boards.
 */

#include "boards.h"
#include "nq-reader.h"

#define N_TEXTS 4000
#define LARGEST_SIZE 12
#define MOST_BOARDS 3

#define PICK(random, choices) (choices)[g_rand_int_range (random, 0, G_N_ELEMENTS (choices))]

typedef enum
{
  FORM_GRID,
  FORM_LIST,
  FORM_RECORDS,
  N_FORMS,
} Form;

/* A board is @start, its items with @between them, and @end. In a grid that is each row. */
typedef struct
{
  const char *start;
  const char *between;
  const char *end;
  const char *item; /* with @ for the row and $ for the column; in a grid, a queen */
  const char *empty;
} Pattern;

typedef struct
{
  Pattern patterns[N_FORMS];
  guint base;
} Style;

static const Pattern grids[] = {
  { "", " ", "\n", "Q", "." },         { "", "", "\n", "Q", "." },
  { "", " ", "\n", "QQ", "__" },       { "|", "|", "|\n", "Q", "_" },
  { "| ", " | ", " |\n", "Q ", "--" }, { "|", "|", "|\n", " Q@ ", "    " },
  { "[", "][", "]\n", "Q", " " },      { "[", ", ", "]\n", "1", "0" },
  { "", " ", "\n", "1", "0" },         { "Row @: ", " ", "\n", "♛", "·" },
  { "", " ", "\n", "Q", "-" },
};

static const Pattern lists[] = {
  { "[", ", ", "]\n", "$" },       { "Qs = [", ",", "] ;\n", "$" },
  { "Best: ", " ", "\n", "$" },    { "q = array1d(1..12, [", ", ", "]);\n", "$" },
  { "Some([", ", ", "])\n", "$" }, { "next=[", ",", "] ", "$" },
};

static const Pattern records[] = {
  { "", " ", "\n", "queen(@,$)" },
  { "[", ",\n ", "]\n", "Q_@ = $" },
  { "", "\n", "\n", "q[@] = $" },
  { "", "\n", "\n", "@: $" },
  { "", "\n", "\n", "Row @ -> Col $" },
  { "", "\n", "\n", "column $, row @" },
  { "", "\n", "\n", "- row: @\n  col: $" },
  { "[", ", ", "]\n", "@: $" },
  { "[", ", ", "]\n", "{\"col\": $, \"row\": @}" },
  { "Queens at: ", " ", "\n", "(@, $)" },
};

static const char *const noises[] = {
  "",
  "Solving . . .\n",
  "Searching for 8 queens ...\n",
  "==========\n",
  "Time: 0.003s (Solving: 0.00s)\n",
  "gen  evals  mean\n0  100  4.5\n1  80  3.25\n",
};

static const char *const titles[] = { "\n", "Solution @:\n", "Answer: @\n", "**Board @**\n" };

static const char *const prefixes[] = { "09:15:02.117 [main] INFO Solver - ", "[DEBUG] ",
                                        "2026-03-01T09:15:02Z ", "// " };

static void
append_filled (GString *text, const char *template, guint row, guint column)
{
  for (const char *at = template; *at != '\0'; at++)
    if (*at == '@' || *at == '$')
      g_string_append_printf (text, "%u", *at == '@' ? row : column);
    else
      g_string_append_c (text, *at);
}

static void
append_board (GString *text, const Style *style, Form form, const guint32 *columns, guint size)
{
  const Pattern *pattern = &style->patterns[form];

  for (guint row = 0; row < (form == FORM_GRID ? size : 1); row++)
    {
      append_filled (text, pattern->start, row + style->base, 0);
      for (guint i = 0; i < size; i++)
        {
          g_string_append (text, i > 0 ? pattern->between : "");
          if (form == FORM_GRID)
            append_filled (text, columns[row] == i ? pattern->item : pattern->empty, row + 1, 0);
          else
            append_filled (text, pattern->item, i + style->base, columns[i] + style->base);
        }
      g_string_append (text, pattern->end);
    }
}

/* Some have a column twice. Each has the first column once, which shows what it counts from. */
static void
choose_columns (GRand *random, guint32 *columns, guint size)
{
  guint32 twice = (guint32) g_rand_int_range (random, 1, 4 * (gint32) size);

  for (guint32 i = 0; i < size; i++)
    {
      guint32 other = (guint32) g_rand_int_range (random, 0, (gint32) i + 1);

      columns[i] = other < i ? columns[other] : 0;
      columns[other] = i == twice && i > 1 ? i - 1 : i;
    }
}

static void
wrap (GRand *random, GString *text)
{
  g_autofree char *prefix = g_strconcat ("\n", PICK (random, prefixes), NULL);

  switch (g_rand_int_range (random, 0, 5))
    {
    case 0:
      g_string_replace (g_string_prepend (text, "Start\n"), "\n", prefix, 0);
      break;
    case 1:
      g_string_append (g_string_prepend (text, "<answer>"), "</answer>");
      break;
    case 2:
      g_string_replace (text, "\"", "\\\"", 0);
      g_string_replace (text, "\n", "\\n", 0);
      g_string_append (g_string_prepend (text, "{\"id\": 3, \"output\": \""), "\", \"ok\": 0.5}");
      break;
    default:
      break;
    }
}

static GString *
make_text (GRand *random, GPtrArray *boards)
{
  Style style = { .base = (guint) g_rand_int_range (random, 0, 2) };
  Form form = (Form) g_rand_int_range (random, 0, N_FORMS);
  Form second_view = (Form) g_rand_int_range (random, 0, N_FORMS);
  guint size = (guint) g_rand_int_range (random, 4, LARGEST_SIZE + 1);
  const char *title = PICK (random, titles);
  GString *text = g_string_new (PICK (random, noises));

  style.patterns[FORM_GRID] = PICK (random, grids);
  style.patterns[FORM_LIST] = PICK (random, lists);
  style.patterns[FORM_RECORDS] = PICK (random, records);
  for (int n_left = g_rand_int_range (random, 1, MOST_BOARDS + 1); n_left > 0; n_left--)
    {
      guint32 columns[LARGEST_SIZE] = { 0 };

      choose_columns (random, columns, size);
      g_ptr_array_add (boards, nq_board_new_from_columns (size, columns, size));
      append_filled (text, title, boards->len, 0);
      append_board (text, &style, form, columns, size);
      if (second_view != form)
        append_board (g_string_append_c (text, '\n'), &style, second_view, columns, size);
    }

  g_string_append (g_string_append_c (text, '\n'), PICK (random, noises));
  wrap (random, text);

  return text;
}

static void
test_styles (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  guint n_failures = 0;

  for (guint i = 0; i < N_TEXTS && n_failures < 5; i++)
    {
      g_autoptr (GPtrArray) boards = nq_board_array_new ();
      g_autoptr (GString) text = make_text (random, boards);
      g_autoptr (GError) error = NULL;
      g_autoptr (NqReading) reading =
          nq_read_boards (text->str, text->len, (NqReadingHints){ 0 }, NQ_NO_PROGRESS, &error);
      gboolean is_right = reading != NULL && reading->boards->len == boards->len;

      for (guint j = 0; is_right && j < boards->len; j++)
        is_right = nq_board_compare (reading->boards->pdata[j], boards->pdata[j]) == 0;

      if (!is_right)
        g_test_message ("Text %u: %s\n%s", i, error != NULL ? error->message : "misread",
                        text->str);
      n_failures += !is_right;
    }

  g_assert_cmpuint (n_failures, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reader/styles", test_styles);

  return g_test_run ();
}

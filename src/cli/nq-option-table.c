/* Every option of the command line, in one table, and the check on the value of each. */

#include "nq-options.h"

#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"

#define LONGEST_TIMEOUT 1e9

#define FILLS "rows|columns"
#define TABLES "text|csv"
#define PICTURES "svg|png|pdf"
#define DIVISIONS "1|2"
#define BASES "0|1"
#define DIFFICULTIES "easy|medium|tricky|hard"

static gboolean
fail_value (const char *option, const char *value, const char *allowed, GError **error)
{
  g_autofree char *excerpt = nq_excerpt (value, -1);

  /* Translators: an option, the values that it takes, and what was typed */
  return nq_fail (error, NQ_ERROR_INVALID, _ ("%s takes %s, not “%s”."), option, allowed, excerpt);
}

/* @choices are set apart by “|”, as the help shows them. */
gboolean
nq_check_choice (const char *option, const char *value, const char *choices, GError **error)
{
  g_auto (GStrv) words = g_strsplit (choices, "|", -1);
  g_autofree char *last = NULL;
  g_autofree char *others = NULL;
  g_autofree char *allowed = NULL;

  if (g_strv_contains ((const char *const *) words, value))
    return TRUE;

  last = g_steal_pointer (&words[g_strv_length (words) - 1]);
  others = g_strjoinv (", ", words);
  /* Translators: the values of an option, as in “svg, png or pdf” */
  allowed = g_strdup_printf (_ ("%s or %s"), others, last);

  return fail_value (option, value, allowed, error);
}

/* Returns a string that is never freed, as the help needs. */
static const char *
add_choice (const char *choices, const char *id)
{
  g_autofree char *longer = choices != NULL ? g_strjoin ("|", choices, id, NULL) : g_strdup (id);

  return g_intern_string (longer);
}

static const char *
list_methods (void)
{
  const char *choices = NULL;

  for (const NqMethod *const *method = nq_methods; *method != NULL; method++)
    choices = add_choice (choices, (*method)->id);

  return choices;
}

static const char *
list_tree_methods (void)
{
  const char *choices = NULL;

  for (const NqMethod *const *method = nq_methods; *method != NULL; method++)
    if (nq_method_has_tree (*method))
      choices = add_choice (choices, (*method)->id);

  return choices;
}

static gboolean
method_cb (const char *option, const char *value, gpointer data, GError **error)
{
  NqOptions *options = data;

  options->method = nq_method_find (value);

  return nq_check_choice (option, value, list_methods (), error);
}

static gboolean
timeout_cb (const char *option, const char *value, gpointer data, GError **error)
{
  NqOptions *options = data;
  char *end;

  options->timeout = g_ascii_strtod (value, &end);

  return (end > value && *end == '\0' && options->timeout > 0 &&
          options->timeout <= LONGEST_TIMEOUT) ||
         fail_value (option, value, _ ("a number of seconds above 0"), error);
}

static gboolean
parse_count (const char *option, const char *value, guint most, guint *count, GError **error)
{
  g_autofree char *allowed = g_strdup_printf (_ ("a whole number from 1 to %u"), most);
  guint64 number;

  if (!g_ascii_string_to_unsigned (value, 10, 1, most, &number, NULL))
    return fail_value (option, value, allowed, error);

  *count = (guint) number;

  return TRUE;
}

static gboolean
count_cb (const char *option, const char *value, gpointer data, GError **error)
{
  NqOptions *options = data;

  return g_str_equal (option, "--threads")
             ? parse_count (option, value, NQ_MAX_THREADS, &options->n_threads, error)
             : parse_count (option, value, NQ_MAX_PUZZLES, &options->n_puzzles, error);
}

static gboolean
seed_cb (const char *option, const char *value, gpointer data, GError **error)
{
  NqOptions *options = data;

  options->has_seed = TRUE;

  return g_ascii_string_to_unsigned (value, 10, 0, G_MAXUINT64, &options->seed, NULL) ||
         fail_value (option, value, _ ("a whole number from 0 to 2⁶⁴−1"), error);
}

static gboolean
sideways_cb (const char *option, const char *value, gpointer data, GError **error)
{
  NqOptions *options = data;
  g_autofree char *allowed = g_strdup_printf (_ ("a whole number from 0 to %u"), NQ_MAX_SIDEWAYS);
  guint64 number;

  if (!g_ascii_string_to_unsigned (value, 10, 0, NQ_MAX_SIDEWAYS, &number, NULL))
    return fail_value (option, value, allowed, error);

  options->has_sideways = TRUE;
  options->sideways = (guint) number;

  return TRUE;
}

static gboolean
range_cb (const char *option, const char *value, gpointer data, GError **error)
{
  NqOptions *options = data;
  guint64 *number = g_str_equal (option, "--start") ? &options->start : &options->limit;

  return g_ascii_string_to_unsigned (value, 10, 1, G_MAXUINT64, number, NULL) ||
         fail_value (option, value, _ ("a whole number from 1 to 2⁶⁴−1"), error);
}

static gboolean
by_cb (const char *option, const char *value, gpointer data, GError **error)
{
  NqOptions *options = data;

  options->hints.fill = g_str_equal (value, "rows") ? NQ_FILL_ROWS : NQ_FILL_COLUMNS;

  return nq_check_choice (option, value, FILLS, error);
}

static gboolean
base_cb (const char *option, const char *value, gpointer data, GError **error)
{
  NqOptions *options = data;

  options->hints.base = g_str_equal (value, "0") ? NQ_BASE_ZERO : NQ_BASE_ONE;

  return nq_check_choice (option, value, BASES, error);
}

static gboolean
difficulty_cb (const char *option, const char *value, gpointer data, GError **error)
{
  NqOptions *options = data;

  options->has_difficulty = TRUE;
  options->difficulty = g_str_equal (value, "easy")     ? NQ_DIFFICULTY_EASY
                        : g_str_equal (value, "medium") ? NQ_DIFFICULTY_MEDIUM
                        : g_str_equal (value, "tricky") ? NQ_DIFFICULTY_TRICKY
                                                        : NQ_DIFFICULTY_HARD;

  return nq_check_choice (option, value, DIFFICULTIES, error);
}

static gboolean
division_cb (const char *option, const char *value, gpointer data, GError **error)
{
  NqOptions *options = data;

  options->division = g_str_equal (value, "1") ? NQ_DIVISION_ROWS : NQ_DIVISION_COLOURS;

  return nq_check_choice (option, value, DIVISIONS, error);
}

static gboolean
shard_cb (const char *option, const char *value, gpointer data, GError **error)
{
  NqOptions *options = data;
  g_auto (GStrv) numbers = g_strsplit (value, "/", -1);
  g_autofree char *allowed =
      g_strdup_printf (_ ("I/K, with I from 1 to K and K up to %u"), NQ_MAX_SHARDS);
  guint number = 1;

  if (g_strv_length (numbers) != 2 ||
      !parse_count (option, numbers[1], NQ_MAX_SHARDS, &options->n_shards, NULL) ||
      !parse_count (option, numbers[0], options->n_shards, &number, NULL))
    return fail_value (option, value, allowed, error);

  options->shard_index = number - 1;

  return TRUE;
}

static gboolean
size_cb (const char *option, const char *value, gpointer options, GError **error)
{
  return nq_parse_size (value, NQ_MAX_SIZE, &((NqOptions *) options)->hints.size, error);
}

static gboolean
queen_cb (const char *option, const char *value, gpointer options, GError **error)
{
  if (!g_utf8_validate (value, -1, NULL) || g_utf8_strlen (value, -1) != 1 ||
      g_ascii_isspace (*value))
    return fail_value (option, value, _ ("one character"), error);

  ((NqOptions *) options)->hints.queen = g_utf8_get_char (value);

  return TRUE;
}

static const char *
list_formats (void)
{
  const char *choices = NULL;

  for (const NqFormat *const *format = nq_formats; *format != NULL; format++)
    choices = add_choice (choices, (*format)->id);

  return choices;
}

static gboolean
format_cb (const char *option, const char *value, gpointer data, GError **error)
{
  NqOptions *options = data;

  options->format = nq_format_find (value);

  return options->format != NULL || nq_check_choice (option, value, list_formats (), error);
}

static gboolean
picture_cb (const char *option, const char *value, gpointer options, GError **error)
{
  return nq_check_choice (option, value, PICTURES, error) &&
         format_cb (option, value, options, error);
}

static gboolean
table_cb (const char *option, const char *value, gpointer options, GError **error)
{
  ((NqOptions *) options)->csv = g_str_equal (value, "csv");

  return nq_check_choice (option, value, TABLES, error);
}

/* Adds the options of @sets to @group, whose user data must be @self. */
void
nq_add_option_entries (GOptionGroup *group, NqOptionSets sets, NqOptions *self, gboolean *help)
{
  /* Values reach the callbacks as they were typed, whatever their encoding. */
  const int raw = G_OPTION_FLAG_FILENAME;
  const GOptionArg callback = G_OPTION_ARG_CALLBACK;
  const NqOptionSets searches = NQ_OPTIONS_SEARCH | NQ_OPTIONS_TREE;
  const struct
  {
    NqOptionSets set;
    GOptionEntry entry;
  } all[] = {
    { NQ_OPTIONS_SEARCH,
      { "method", 0, raw, callback, method_cb,
        N_ ("How to search; by default backtrack up to size 30, and min-conflicts above"),
        list_methods () } },
    { NQ_OPTIONS_SEARCH,
      { "seed", 0, raw, callback, seed_cb, N_ ("What local search makes its random choices from"),
        "S" } },
    { NQ_OPTIONS_SEARCH,
      { "sideways", 0, raw, callback, sideways_cb,
        N_ ("How many moves in a row of hill-climb may be no better; by default 0"), "K" } },
    { NQ_OPTIONS_TREE,
      { "method", 0, raw, callback, method_cb, N_ ("Whose tree; by default that of backtrack"),
        list_tree_methods () } },
    { NQ_OPTIONS_TREE,
      { "estimate", 0, 0, G_OPTION_ARG_NONE, &self->estimate,
        N_ ("Estimate the nodes by random walks, up to size 64"), NULL } },
    { NQ_OPTIONS_TREE,
      { "seed", 0, raw, callback, seed_cb, N_ ("What those walks are made from"), "S" } },
    { searches,
      { "from", 0, 0, G_OPTION_ARG_FILENAME, &self->from,
        N_ ("Start from this board’s queens and crosses, in place of a size"), "FILE" } },
    { searches, { "by", 0, raw, callback, by_cb, N_ ("Which lines a tree search fills"), FILLS } },
    { NQ_OPTIONS_SEARCH,
      { "stats", 0, 0, G_OPTION_ARG_NONE, &self->stats,
        N_ ("Print tries, placements and backtracks to standard error"), NULL } },
    { NQ_OPTIONS_STEPS,
      { "limit", 0, raw, callback, range_cb, N_ ("Stop after so many steps"), "STEPS" } },
    { NQ_OPTIONS_STEPS,
      { "all", 0, 0, G_OPTION_ARG_NONE, &self->all, N_ ("Go on from each solution to the next"),
        NULL } },
    { NQ_OPTIONS_TIMEOUT,
      { "timeout", 0, raw, callback, timeout_cb,
        N_ ("Give up as undecided after so long; 10 by default"), "SECONDS" } },
    { NQ_OPTIONS_PUZZLE,
      { "difficulty", 0, raw, callback, difficulty_cb, N_ ("How much reasoning it takes"),
        DIFFICULTIES } },
    { NQ_OPTIONS_PUZZLE,
      { "seed", 0, raw, callback, seed_cb, N_ ("Which puzzle; by default a random one"), "S" } },
    { NQ_OPTIONS_PUZZLE,
      { "count", 0, raw, callback, count_cb,
        N_ ("Make so many; as a pdf they are a worksheet with answers"), "K" } },
    { NQ_OPTIONS_PUZZLE,
      { "id", 0, 0, G_OPTION_ARG_FILENAME, &self->id,
        N_ ("The puzzle with this id, in place of a size"), "ID" } },
    { NQ_OPTIONS_SELECT,
      { "from", 0, 0, G_OPTION_ARG_FILENAME, &self->from,
        N_ ("Only solutions that keep this board’s queens and avoid its crosses"), "FILE" } },
    { NQ_OPTIONS_SELECT,
      { "distinct", 0, 0, G_OPTION_ARG_NONE, &self->distinct,
        N_ ("Only the first of each family of rotations and mirror images"), NULL } },
    { NQ_OPTIONS_SELECT,
      { "symmetric", 0, 0, G_OPTION_ARG_NONE, &self->symmetric,
        N_ ("Only solutions that a half turn leaves the same"), NULL } },
    { NQ_OPTIONS_SELECT,
      { "threads", 0, raw, callback, count_cb,
        N_ ("Count on so many threads; by default one for each core"), "T" } },
    { NQ_OPTIONS_DIVIDE,
      { "checkpoint", 0, 0, G_OPTION_ARG_FILENAME, &self->checkpoint,
        N_ ("Keep the progress in FILE, and go on from there"), "FILE" } },
    { NQ_OPTIONS_DIVIDE,
      { "shard", 0, raw, callback, shard_cb,
        N_ ("Count only part I of K, and print a line for merge"), "I/K" } },
    { NQ_OPTIONS_DIVIDE,
      { "division", 0, raw, callback, division_cb,
        N_ ("Divide the work by rows (1) or by colours (2); by default the faster way"),
        DIVISIONS } },
    { NQ_OPTIONS_CHECK,
      { "all", 0, 0, G_OPTION_ARG_NONE, &self->all, N_ ("Also demand that no solution is missing"),
        NULL } },
    { NQ_OPTIONS_CHECK,
      { "last", 0, 0, G_OPTION_ARG_NONE, &self->last,
        N_ ("Mark only the last board, as for a local search"), NULL } },
    { NQ_OPTIONS_CHECK,
      { "distinct", 0, 0, G_OPTION_ARG_NONE, &self->distinct,
        N_ ("Take rotations and mirror images for the same solution"), NULL } },
    { NQ_OPTIONS_CHECK,
      { "format", 0, raw, callback, table_cb, N_ ("As csv, a header and a row for each file"),
        TABLES } },
    { NQ_OPTIONS_RANGE,
      { "start", 0, raw, callback, range_cb, N_ ("Begin with solution K, counted from 1"), "K" } },
    { NQ_OPTIONS_RANGE,
      { "limit", 0, raw, callback, range_cb, N_ ("Print at most M solutions"), "M" } },
    { NQ_OPTIONS_READ | searches,
      { "base", 0, raw, callback, base_cb, N_ ("What the numbers of a list count from"), BASES } },
    { NQ_OPTIONS_READ,
      { "by", 0, raw, callback, by_cb, N_ ("Which lines a list has an entry for"), FILLS } },
    { NQ_OPTIONS_READ | searches,
      { "size", 0, raw, callback, size_cb, N_ ("The size that the boards should have"), "N" } },
    { NQ_OPTIONS_READ | searches,
      { "queen", 0, raw, callback, queen_cb, N_ ("Which symbol of a grid is a queen"), "SYMBOL" } },
    { NQ_OPTIONS_WRITE,
      { "format", 0, raw, callback, format_cb, N_ ("How to write boards"), list_formats () } },
    { NQ_OPTIONS_TREE,
      { "format", 0, raw, callback, picture_cb, N_ ("Draw the tree, on one page"), PICTURES } },
    { NQ_OPTIONS_WRITE | NQ_OPTIONS_TREE,
      { "output", 0, 0, G_OPTION_ARG_FILENAME, &self->output,
        N_ ("Write to FILE; its ending can pick the format"), "FILE" } },
    { 0, { "help", 'h', 0, G_OPTION_ARG_NONE, help, N_ ("Print this help"), NULL } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i].set == 0 || (all[i].set & sets) != 0)
      g_option_group_add_entries (group, (GOptionEntry[]){ all[i].entry, G_OPTION_ENTRY_NULL });
}

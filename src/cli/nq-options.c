/* Every option of the command line, in one table, and the checks on their values. */

#include "nq-options.h"

#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"
#include "nq-simd.h"

#define DEFAULT_TIMEOUT 10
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
static gboolean
check_choice (const char *option, const char *value, const char *choices, GError **error)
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

  return check_choice (option, value, list_methods (), error);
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

  return check_choice (option, value, FILLS, error);
}

static gboolean
base_cb (const char *option, const char *value, gpointer data, GError **error)
{
  NqOptions *options = data;

  options->hints.base = g_str_equal (value, "0") ? NQ_BASE_ZERO : NQ_BASE_ONE;

  return check_choice (option, value, BASES, error);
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

  return check_choice (option, value, DIFFICULTIES, error);
}

static gboolean
division_cb (const char *option, const char *value, gpointer data, GError **error)
{
  NqOptions *options = data;

  options->division = g_str_equal (value, "1") ? NQ_DIVISION_ROWS : NQ_DIVISION_COLOURS;

  return check_choice (option, value, DIVISIONS, error);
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

  return options->format != NULL || check_choice (option, value, list_formats (), error);
}

static gboolean
picture_cb (const char *option, const char *value, gpointer options, GError **error)
{
  return check_choice (option, value, PICTURES, error) && format_cb (option, value, options, error);
}

static gboolean
table_cb (const char *option, const char *value, gpointer options, GError **error)
{
  ((NqOptions *) options)->csv = g_str_equal (value, "csv");

  return check_choice (option, value, TABLES, error);
}

static void
add_entries (GOptionGroup *group, NqOptionSets sets, NqOptions *self, gboolean *help)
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
    { searches,
      { "by", 0, raw, callback, by_cb, N_ ("Which lines backtrack and fewest fill"), FILLS } },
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

static GOptionContext *
create_context (const NqUsage *usage, NqOptions *self, gboolean *help)
{
  GOptionContext *context = g_option_context_new (usage->operand);
  GOptionGroup *group = g_option_group_new (usage->name, "", "", self, NULL);
  g_autofree char *example =
      g_strdup_printf ("%s\n  nqueens-cli %s", _ ("Example:"), usage->example);

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  add_entries (group, usage->option_sets, self, help);
  g_option_context_set_main_group (context, group);
  g_option_context_set_summary (context, _ (usage->summary));
  g_option_context_set_description (context, example);
  g_option_context_set_help_enabled (context, FALSE);

  /* So that “-3” is met as a bad size rather than as an unknown option. */
  g_option_context_set_ignore_unknown_options (context, TRUE);

  return context;
}

static gboolean
looks_like_option (const char *argument)
{
  return argument[0] == '-' && argument[1] != '\0' && !g_ascii_isdigit (argument[1]);
}

/* @rest is what the option parser left. */
static gboolean
take_operand (NqOptions *self, const NqUsage *usage, char **rest, GError **error)
{
  gboolean options_ended = FALSE;

  for (; *rest != NULL; rest++)
    {
      g_autofree char *excerpt = nq_excerpt (*rest, -1);

      if (!options_ended && g_str_equal (*rest, "--"))
        options_ended = TRUE;
      else if ((options_ended || !looks_like_option (*rest)) &&
               (self->operands->len == 0 || g_str_equal (usage->operand, NQ_OPERAND_FILES)))
        g_ptr_array_add (self->operands, g_strdup (*rest));
      else
        return nq_fail (error, NQ_ERROR_INVALID, _ ("%s does not take “%s”; see --help."),
                        usage->name, excerpt);
    }

  if (self->operands->len == 0 && !g_str_equal (usage->operand, NQ_OPERAND_SIZE))
    g_ptr_array_add (self->operands, g_strdup ("-"));
  self->operand = self->operands->len > 0 ? g_ptr_array_index (self->operands, 0) : NULL;

  if (g_str_equal (usage->operand, NQ_OPERAND_SIZE) && (self->from != NULL || self->id != NULL))
    return self->operand == NULL ||
           nq_fail (error, NQ_ERROR_INVALID,
                    _ ("A size cannot go with --from or --id, which have their own."));

  return self->operand != NULL ||
         nq_fail (error, NQ_ERROR_INVALID, _ ("A size is needed, as in “%s 8”."), usage->name);
}

static gboolean
check_selection (const NqOptions *self, GError **error)
{
  const char *cap = g_getenv (NQ_SIMD_VARIABLE);

  if (cap != NULL && cap[0] != '\0' &&
      !check_choice (NQ_SIMD_VARIABLE, cap, "avx512|avx2|none", error))
    return FALSE;

  if (self->has_sideways && (self->method == NULL || !self->method->weighs_all_moves))
    return nq_fail (error, NQ_ERROR_INVALID, _ ("--sideways needs --method hill-climb."));

  if (self->all && self->last)
    return nq_fail (error, NQ_ERROR_INVALID, _ ("--last cannot go with --all."));

  return self->from == NULL || !self->distinct ||
         nq_fail (error, NQ_ERROR_INVALID, _ ("--distinct cannot go with --from."));
}

static gboolean
take_format_from_ending (NqOptions *self, GError **error)
{
  if (self->output == NULL || self->format != NULL)
    return TRUE;

  self->format = nq_format_find_for_path (nq_formats, self->output);

  return nq_format_fits_path (self->format, self->output, error);
}

/**
 * nq_options_parse:
 * @self: zeroed; to be cleared afterwards, whatever the outcome
 * @arguments: the command's name, then what follows it
 *
 * Returns: whether @arguments fit @usage
 */
gboolean
nq_options_parse (NqOptions *self, const NqUsage *usage, char **arguments, GError **error)
{
  gboolean help = FALSE;
  g_autoptr (GOptionContext) context = create_context (usage, self, &help);
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_autofree char *name = g_strconcat ("nqueens-cli ", usage->name, NULL);

  /* The help text takes its first line from here. */
  g_set_prgname (name);

  self->operands = g_ptr_array_new_with_free_func (g_free);
  self->seed = NQ_DEFAULT_SEED;
  self->timeout = DEFAULT_TIMEOUT;
  self->start = 1;
  self->limit = G_MAXUINT64;
  if (!g_option_context_parse_strv (context, &rest, error))
    return FALSE;

  if (help)
    {
      self->help = g_option_context_get_help (context, TRUE, NULL);
      return TRUE;
    }

  return take_operand (self, usage, rest + 1, error) && check_selection (self, error) &&
         take_format_from_ending (self, error);
}

void
nq_options_clear (NqOptions *self)
{
  g_clear_pointer (&self->help, g_free);
  g_clear_pointer (&self->operands, g_ptr_array_unref);
  g_clear_pointer (&self->checkpoint, g_free);
  g_clear_pointer (&self->output, g_free);
  g_clear_pointer (&self->id, g_free);
  g_clear_pointer (&self->from, g_free);
}

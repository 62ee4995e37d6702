/* Parses a command's arguments, and checks that its options and operands go together. */

#include "nq-options.h"

#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-simd.h"

#define DEFAULT_TIMEOUT 10

static GOptionContext *
create_context (const NqUsage *usage, NqOptions *self, gboolean *help)
{
  GOptionContext *context = g_option_context_new (usage->operand);
  GOptionGroup *group = g_option_group_new (usage->name, "", "", self, NULL);
  g_autofree char *example =
      g_strdup_printf ("%s\n  nqueens-cli %s", _ ("Example:"), usage->example);

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  nq_add_option_entries (group, usage->option_sets, self, help);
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
check_environment (GError **error)
{
  const char *cap = g_getenv (NQ_SIMD_VARIABLE);

  return cap == NULL || cap[0] == '\0' ||
         nq_check_choice (NQ_SIMD_VARIABLE, cap, "avx512|avx2|none", error);
}

static gboolean
check_combinations (const NqOptions *self, GError **error)
{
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

  return take_operand (self, usage, rest + 1, error) && check_environment (error) &&
         check_combinations (self, error) && take_format_from_ending (self, error);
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

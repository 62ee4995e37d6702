/* Picks the command, runs it, and turns whatever goes wrong into one line and exit code 2. */

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>

#include "nq-commands.h"
#include "nq-error.h"
#include "nq-i18n.h"

typedef struct
{
  NqUsage usage;
  NqCommandFunc run;
} Command;

static const Command commands[] = {
  { { "solve", NQ_OPERAND_SIZE, NQ_OPTIONS_SEARCH | NQ_OPTIONS_WRITE, N_ ("Print one solution"),
      "solve 1000 --method min-conflicts --seed 7 --stats" },
    nq_run_solve },
  { { "trace", NQ_OPERAND_SIZE, NQ_OPTIONS_SEARCH | NQ_OPTIONS_STEPS | NQ_OPTIONS_WRITE,
      N_ ("Explain a search, one step on each line"), "trace 6 --method fewest --limit 20" },
    nq_run_trace },
  { { "tree", NQ_OPERAND_SIZE, NQ_OPTIONS_TREE,
      N_ ("Count the nodes at each level of the whole search tree, or draw it"),
      "tree 8 --output tree.svg" },
    nq_run_tree },
  { { "check", NQ_OPERAND_FILES, NQ_OPTIONS_READ | NQ_OPTIONS_CHECK,
      N_ ("Tell whether boards are solutions, and name their faults"), "check --all homework.txt" },
    nq_run_check },
  { { "complete", NQ_OPERAND_FILE, NQ_OPTIONS_READ | NQ_OPTIONS_TIMEOUT | NQ_OPTIONS_WRITE,
      N_ ("Add the missing queens to a board, or tell that it cannot be done"),
      "complete board.txt --timeout 5" },
    nq_run_complete },
  { { "puzzle", NQ_OPERAND_SIZE, NQ_OPTIONS_PUZZLE | NQ_OPTIONS_WRITE,
      N_ ("Print a board that has exactly one completion"), "puzzle 10 --difficulty hard" },
    nq_run_puzzle },
  { { "list", NQ_OPERAND_SIZE,
      NQ_OPTIONS_RANGE | NQ_OPTIONS_SELECT | NQ_OPTIONS_READ | NQ_OPTIONS_WRITE,
      N_ ("Print all solutions, in lexicographic order"), "list 8 --start 11 --limit 10" },
    nq_run_list },
  { { "locate", NQ_OPERAND_FILE, NQ_OPTIONS_SELECT | NQ_OPTIONS_READ,
      N_ ("Print the number that a solution has in that list"), "locate board.txt" },
    nq_run_locate },
  { { "count", NQ_OPERAND_SIZE, NQ_OPTIONS_SELECT | NQ_OPTIONS_DIVIDE | NQ_OPTIONS_READ,
      N_ ("Print the number of solutions"), "count 12 --distinct" },
    nq_run_count },
  { { "merge", NQ_OPERAND_FILES, 0, N_ ("Add up the shards of a count"), "merge shard-*.txt" },
    nq_run_merge },
  { { "convert", NQ_OPERAND_FILE, NQ_OPTIONS_READ | NQ_OPTIONS_WRITE,
      N_ ("Write boards in another format"), "convert board.txt --output board.json" },
    nq_run_convert },
};

static void
append_overview (GString *text)
{
  g_string_append_printf (text, "%s\n  nqueens-cli %s\n\n%s\n", _ ("Usage:"),
                          _ ("COMMAND [OPTION…]"), _ ("Commands:"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      const NqUsage *usage = &commands[i].usage;
      g_autofree char *synopsis = g_strjoin (" ", usage->name, usage->operand, NULL);

      g_string_append_printf (text, "  %-16s %s\n", synopsis, _ (usage->summary));
    }

  g_string_append_printf (
      text, "\n%s\n",
      _ ("“nqueens-cli COMMAND --help” gives a command’s options and an example.\n"
         "The exit code is 0 for yes, 1 for no, 2 for an error, and 3 for undecided."));
}

static NqExit
run_command (const Command *command, char **arguments, NqOutput *output, GError **error)
{
  g_auto (NqOptions) options = { 0 };

  if (!nq_options_parse (&options, &command->usage, arguments, error))
    return NQ_EXIT_ERROR;

  if (options.help != NULL)
    {
      g_string_append (output->text, options.help);
      return NQ_EXIT_YES;
    }

  if (!nq_output_set_target (output, nq_argument_get_path (options.output), options.format, error))
    return NQ_EXIT_ERROR;

  /* Standard output is the same in every locale, and a picture has words in it. */
  if (nq_format_is_picture (options.format) && options.output == NULL)
    setlocale (LC_ALL, "C");

  return command->run (&options, output, error);
}

/* @arguments begins with the command's name. */
static NqExit
dispatch (char **arguments, NqOutput *output, GError **error)
{
  const char *name = arguments[0];
  g_autofree char *excerpt = NULL;

  if (name == NULL)
    {
      nq_fail (error, NQ_ERROR_INVALID, _ ("A command is needed, such as “solve 8”; see --help."));
      return NQ_EXIT_ERROR;
    }

  if (g_str_equal (name, "--version"))
    {
      g_string_append (output->text, "nqueens-cli " NQ_VERSION "\n");
      return NQ_EXIT_YES;
    }

  if (g_str_equal (name, "--help") || g_str_equal (name, "-h"))
    {
      append_overview (output->text);
      return NQ_EXIT_YES;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].usage.name))
      return run_command (&commands[i], arguments, output, error);

  excerpt = nq_excerpt (name, -1);
  nq_fail (error, NQ_ERROR_INVALID, _ ("“%s” is not a command; see --help."), excerpt);

  return NQ_EXIT_ERROR;
}

/* GLib would abort, as it does when memory runs out. No output file has been replaced by then. */
static void
glib_failed_cb (const char *domain, GLogLevelFlags level, const char *message, gpointer no_memory)
{
  fprintf (stderr, "nqueens-cli: %s\n", errno == ENOMEM ? (const char *) no_memory : message);
  _Exit (NQ_EXIT_ERROR);
}

int
main (int argc, char **argv)
{
  g_autoptr (NqOutput) output = nq_output_new ();
  g_autoptr (GError) error = NULL;
  NqExit result;

  nq_i18n_init ();

  /* A closed pipe and a file size limit are failed writes like any other. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);
  g_log_set_handler ("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, glib_failed_cb,
                     (gpointer) _ ("There is not enough memory."));

  result = dispatch (argv + 1, output, &error);
  if (error == NULL && nq_output_finish (output, &error))
    return (int) result;

  nq_print_error (error);

  return NQ_EXIT_ERROR;
}

/* The check command. Scripts read its report, so words are never translated nor numbers grouped. */

#include "nq-attacks.h"
#include "nq-commands.h"
#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-marking.h"

#define MOST_FAULTS_LISTED 100

typedef struct
{
  GString *lines;
  guint n_lines;
  guint64 n_faults;
} Faults;

static void
list_attacks (Faults *faults, const NqAttacks *attacks, const char *prefix)
{
  NqAttack listed[MOST_FAULTS_LISTED];
  guint n_listed = nq_attacks_list (attacks, listed, MOST_FAULTS_LISTED - faults->n_lines);

  for (guint i = 0; i < n_listed; i++)
    g_string_append_printf (faults->lines, "%srow %u, column %u attacks row %u, column %u\n",
                            prefix, listed[i].from.row + 1, listed[i].from.column + 1,
                            listed[i].to.row + 1, listed[i].to.column + 1);

  faults->n_lines += n_listed;
  faults->n_faults += nq_attacks_count_pairs (attacks);
}

static void
list_board_faults (Faults *faults, NqBoard *board, guint index, NqMark mark)
{
  g_autofree char *prefix = g_strdup_printf ("board %u: ", index + 1);

  if (mark.grade == NQ_GRADE_ATTACKED)
    {
      g_autoptr (NqAttacks) attacks = nq_attacks_new (board);

      list_attacks (faults, attacks, prefix);
      return;
    }

  faults->n_faults++;
  if (faults->n_lines >= MOST_FAULTS_LISTED)
    return;

  faults->n_lines++;
  if (mark.grade == NQ_GRADE_REPEAT)
    g_string_append_printf (faults->lines, "%srepeats board %u\n", prefix, mark.original + 1);
  else
    g_string_append_printf (faults->lines, "%sunfinished, %u to go\n", prefix,
                            nq_board_count_queens_to_go (board));
}

static void
append_faults (GString *text, const Faults *faults)
{
  g_string_append (text, faults->lines->str);
  if (faults->n_faults > faults->n_lines)
    g_string_append_printf (text, "and %" G_GUINT64_FORMAT " more\n",
                            faults->n_faults - faults->n_lines);
}

static NqExit
report_board (GString *text, NqBoard *board)
{
  static const char *const verdicts[] = {
    [NQ_VERDICT_SOLVED] = "solved",
    [NQ_VERDICT_UNFINISHED] = "fine so far",
    [NQ_VERDICT_ATTACKED] = "not a solution",
  };
  g_autoptr (NqAttacks) attacks = nq_attacks_new (board);
  g_autoptr (GString) lines = g_string_new (NULL);
  NqVerdict verdict = nq_attacks_get_verdict (attacks);
  Faults faults = { .lines = lines };

  g_string_append (text, verdicts[verdict]);
  if (verdict == NQ_VERDICT_UNFINISHED)
    g_string_append_printf (text, ", %u to go", nq_board_count_queens_to_go (board));

  g_string_append_printf (text, "\nsize %u\nqueens %u\nattacks %" G_GUINT64_FORMAT "\n",
                          nq_board_get_size (board), nq_board_get_queens (board).length,
                          nq_attacks_count_pairs (attacks));
  list_attacks (&faults, attacks, "");
  append_faults (text, &faults);

  return verdict == NQ_VERDICT_SOLVED ? NQ_EXIT_YES : NQ_EXIT_NO;
}

static guint
list_missing (GString *lines, NqMarking *marking, guint size)
{
  NqWriter writer = { .format = &nq_format_list };
  const GArray *missing;

  nq_marking_find_missing (marking, size, NQ_NO_PROGRESS);
  missing = marking->missing;
  for (guint i = 0; i < MIN (missing->len, NQ_MOST_MISSING_LISTED); i++)
    {
      g_string_append_printf (lines, "solution %" G_GUINT64_FORMAT " is missing: ",
                              g_array_index (missing, NqMissing, i).number);
      nq_writer_append (&writer, g_array_index (missing, NqMissing, i).solution, lines);
    }

  return missing->len;
}

/* With a @complete_size, every solution of that size is demanded. */
static NqExit
report_boards (GString *text, GPtrArray *boards, guint complete_size)
{
  g_autoptr (NqMarking) marking = nq_marking_new (boards, NQ_NO_PROGRESS);
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autoptr (GString) missing = g_string_new (NULL);
  guint n_missing = complete_size > 0 ? list_missing (missing, marking, complete_size) : 0;
  gboolean all_good = marking->counts[NQ_GRADE_GOOD] == boards->len;
  Faults faults = { .lines = lines };

  g_string_append (text, !all_good       ? "not all good\n"
                         : n_missing > 0 ? "incomplete\n"
                                         : "all good\n");
  g_string_append_printf (text, "boards %u\ngood %u\nrepeated %u\nattacked %u\nunfinished %u\n",
                          boards->len, marking->counts[NQ_GRADE_GOOD],
                          marking->counts[NQ_GRADE_REPEAT], marking->counts[NQ_GRADE_ATTACKED],
                          marking->counts[NQ_GRADE_UNFINISHED]);
  if (complete_size > 0)
    g_string_append_printf (text, "missing %s%u\n",
                            n_missing > NQ_MOST_MISSING_LISTED ? "more than " : "",
                            MIN (n_missing, NQ_MOST_MISSING_LISTED));

  for (guint i = 0; i < boards->len; i++)
    if (marking->marks[i].grade != NQ_GRADE_GOOD)
      list_board_faults (&faults, g_ptr_array_index (boards, i), i, marking->marks[i]);

  append_faults (text, &faults);
  g_string_append (text, missing->str);

  return all_good && n_missing == 0 ? NQ_EXIT_YES : NQ_EXIT_NO;
}

NqExit
nq_run_check (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqReading) reading = nq_input_read (options, options->operand, error);
  guint size;

  if (reading == NULL)
    return NQ_EXIT_ERROR;

  size = nq_reading_get_common_size (reading);
  if (options->all && (size == 0 || size > NQ_MAX_BROWSE_SIZE))
    {
      nq_fail (error, NQ_ERROR_LIMIT, _ ("--all needs boards that are all of one size, up to %u."),
               NQ_MAX_BROWSE_SIZE);
      return NQ_EXIT_ERROR;
    }

  nq_input_report (reading);
  if (reading->boards->len == 1 && !options->all)
    return report_board (output->text, g_ptr_array_index (reading->boards, 0));

  return report_boards (output->text, reading->boards, options->all ? size : 0);
}

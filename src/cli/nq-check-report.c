/* The report of check on one text. Scripts read it, so words are never translated nor numbers
 * grouped.
 */

#include "nq-check-report.h"

#include <locale.h>

#include "nq-format.h"
#include "nq-marks.h"
#include "nq-narrate-cause.h"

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
list_board_faults (Faults *faults, const NqHomework *homework, guint index)
{
  NqBoard *board = g_ptr_array_index (homework->answers, index);
  NqMark mark = homework->marking->marks[index];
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
  else if (mark.grade == NQ_GRADE_WRONG_SIZE)
    g_string_append_printf (faults->lines, "%ssize %u, not %u\n", prefix, nq_board_get_size (board),
                            g_array_index (homework->sources, NqSource, index).size_in_force);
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

static void
report_board (GString *text, NqBoard *board)
{
  g_autoptr (NqAttacks) attacks = nq_attacks_new (board);
  g_autoptr (GString) lines = g_string_new (NULL);
  NqVerdict verdict = nq_attacks_get_verdict (attacks);
  Faults faults = { .lines = lines };

  if (verdict == NQ_VERDICT_UNFINISHED)
    g_string_append_printf (text, ", %u to go", nq_board_count_queens_to_go (board));

  g_string_append_printf (text, "\nsize %u\nqueens %u\nattacks %" G_GUINT64_FORMAT "\n",
                          nq_board_get_size (board), nq_board_get_queens (board).length,
                          nq_attacks_count_pairs (attacks));
  list_attacks (&faults, attacks, "");
  append_faults (text, &faults);
}

static void
list_missing (GString *text, const GArray *missing)
{
  NqWriter writer = { .format = &nq_format_list };

  for (guint i = 0; i < MIN (missing->len, NQ_MOST_MISSING_LISTED); i++)
    {
      g_string_append_printf (text, "solution %" G_GUINT64_FORMAT " is missing: ",
                              g_array_index (missing, NqMissing, i).number);
      nq_writer_append (&writer, g_array_index (missing, NqMissing, i).solution, text);
    }
}

static void
append_counts (GString *text, const guint counts[NQ_N_GRADES], const char *separator)
{
  guint n_boards = 0;

  for (NqGrade grade = 0; grade < NQ_N_GRADES; grade++)
    n_boards += counts[grade];

  g_string_append_printf (text, "boards %u%sgood %u%srepeated %u%sattacked %u%sunfinished %u\n",
                          n_boards, separator, counts[NQ_GRADE_GOOD], separator,
                          counts[NQ_GRADE_REPEAT], separator, counts[NQ_GRADE_ATTACKED], separator,
                          counts[NQ_GRADE_UNFINISHED]);
}

static void
report_boards (GString *text, const NqHomework *homework)
{
  const GPtrArray *boards = homework->answers;
  const NqMarking *marking = homework->marking;
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *missing = nq_marks_format_missing (homework);
  Faults faults = { .lines = lines };

  g_string_append_c (text, '\n');
  append_counts (text, marking->counts, "\n");
  if (marking->missing != NULL)
    g_string_append_printf (text, "missing %s\n", missing);

  for (guint i = 0; i < boards->len; i++)
    if (marking->marks[i].grade != NQ_GRADE_GOOD)
      list_board_faults (&faults, homework, i);

  append_faults (text, &faults);
  if (marking->missing != NULL)
    list_missing (text, marking->missing);

  for (guint i = 0; marking->tallies->len > 1 && i < marking->tallies->len; i++)
    {
      g_string_append_printf (text,
                              "size %u: ", g_array_index (marking->tallies, NqGradeCounts, i).size);
      append_counts (text, g_array_index (marking->tallies, NqGradeCounts, i).counts, ", ");
    }
}

/* A false claim always gets a line. A true one does only if it says that a size has no solution. */
static void
list_claims (GString *text, const GArray *claims, gboolean are_true)
{
  for (guint i = 0; i < MIN (claims->len, MOST_FAULTS_LISTED); i++)
    {
      NqClaim claim = g_array_index (claims, NqClaim, i);
      g_autofree char *sentence = nq_narrate_claim (claim, are_true);

      if (!are_true || (claim.total == 0 && !nq_size_has_solutions (claim.size)))
        g_string_append_printf (text, "claim: %s\n", sentence);
    }
}

static void
report_claims_and_cause (GString *text, const NqHomework *homework)
{
  NqWrongStep step = homework->wrong_step;
  g_autofree char *cause = NULL;

  setlocale (LC_MESSAGES, "C");
  setlocale (LC_NUMERIC, "C");
  if (!nq_marks_are_of_one_board (homework))
    list_claims (text,
                 homework->false_claims->len > 0 ? homework->false_claims : homework->true_claims,
                 homework->false_claims->len == 0);

  if (step.kind != NQ_WRONG_STEP_NONE)
    {
      g_autofree char *sentence = nq_narrate_wrong_step (homework);

      g_string_append_printf (text, "first wrong step: %u: %s: %s\n", step.number,
                              nq_wrong_step_get_key (step.kind), sentence);
    }

  cause = nq_narrate_cause (homework);
  if (cause != NULL)
    g_string_append_printf (text, "likely cause: %s: %s\n", nq_cause_get_key (homework->cause.kind),
                            cause);
}

void
nq_append_check_report (GString *text, const NqHomework *homework)
{
  g_string_append (text, nq_marks_get_verdict (homework));
  if (nq_marks_are_of_one_board (homework))
    report_board (text, g_ptr_array_index (homework->answers, 0));
  else
    report_boards (text, homework);
  report_claims_and_cause (text, homework);
}

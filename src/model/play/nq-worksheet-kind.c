/* What Play exports: new puzzles of its size and difficulty, with their answers. */

#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-narrate-puzzle.h"
#include "nq-play-mode.h"

static gpointer
dup_first_id (NqMode *mode, const NqExportPlan *plan)
{
  NqPuzzleId id = nq_play_mode_pick_puzzle (NQ_PLAY_MODE (mode));

  return g_memdup2 (&id, sizeof id);
}

static NqDocument *
make_worksheet (gpointer subject, const NqExportPlan *plan, NqProgress progress, GError **error)
{
  NqPuzzleId id = *(NqPuzzleId *) subject;
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (NqPuzzleId));
  g_autoptr (GPtrArray) puzzles =
      nq_puzzle_new_series (id, NQ_SEEDS_CHOSEN, (guint) plan->count, ids, progress);
  g_autofree char *none = NULL;

  if (puzzles != NULL && puzzles->len > 0)
    return nq_worksheet_new (puzzles, ids, progress);

  none = nq_narrate_missing_level (id);
  g_set_error_literal (error, NQ_ERROR, NQ_ERROR_INVALID, none);
  return NULL;
}

const NqDocumentKind nq_worksheet_kind = {
  .id = "worksheet",
  .title = N_ ("Worksheet of Puzzles"),
  .count_label = N_ ("Puzzles"),
  .file_stem = N_ ("puzzles"),
  .suggested_count = NQ_PUZZLES_PER_SHEET,
  .max_count = NQ_MAX_PUZZLES,
  .formats = { &nq_format_pdf },
  .dup_subject = dup_first_id,
  .free_subject = g_free,
  .make = make_worksheet,
};

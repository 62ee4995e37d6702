/* What Solve exports: a slide for each step of its search. */

#include "nq-i18n.h"
#include "nq-solve-mode.h"

static gpointer
dup_search (NqMode *mode, const NqExportPlan *plan)
{
  return nq_search_copy (
      nq_playback_find_before (nq_solve_mode_get_playback (NQ_SOLVE_MODE (mode)), plan->first));
}

static NqDocument *
make_slides (gpointer search, const NqExportPlan *plan, NqProgress progress, GError **error)
{
  guint64 left;

  while ((left = plan->first - nq_search_count_steps (search)) > 0 &&
         nq_search_get_state (search) == NQ_SEARCH_RUNNING)
    {
      if (!nq_progress_report (progress, 0, 0))
        return NULL;
      nq_search_advance (search, MIN (left, nq_search_get_slice (search)));
    }

  return nq_slides_new (search, plan->count, error);
}

const NqDocumentKind nq_slides_kind = {
  .id = "slides",
  .title = N_ ("Slides of the Search"),
  .first_label = N_ ("First step"),
  .count_label = N_ ("Steps, at most"),
  .file_stem = N_ ("slides"),
  .suggested_count = 200,
  .max_count = NQ_MAX_PAGES,
  .formats = { &nq_format_pdf },
  .dup_subject = dup_search,
  .free_subject = (GDestroyNotify) nq_search_free,
  .make = make_slides,
};

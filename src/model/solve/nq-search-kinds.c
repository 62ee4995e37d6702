/* What Solve exports: slides of its search, its tree, and the comparison of the methods. */

#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-solve-mode.h"

/* The dialog does not count pages if that would take longer. A slice is a millisecond or so. */
#define MOST_SLICES_FOR_NOTE 16

typedef struct
{
  NqSearch *search; /* NULL at a size that cannot be watched */
  NqBoard *start;
  gboolean hides_ahead;
  NqSlidePlan slides;
} Subject;

static gpointer
dup_subject (NqMode *mode, const NqExportPlan *plan)
{
  const NqPlayback *playback = nq_solve_mode_get_playback (NQ_SOLVE_MODE (mode));
  Subject *self = g_new0 (Subject, 1);

  if (playback != NULL)
    self->search = nq_search_copy (plan->kind == &nq_slides_kind
                                       ? nq_playback_find_before (playback, plan->first)
                                       : nq_playback_get_search (playback));
  nq_board_replace (&self->start, nq_solve_mode_get_start (NQ_SOLVE_MODE (mode)));
  self->hides_ahead = nq_solve_mode_hides_ahead (NQ_SOLVE_MODE (mode));
  self->slides.n_steps = plan->count;
  self->slides.filter = plan->choice;
  nq_solve_mode_fill_slide_plan (NQ_SOLVE_MODE (mode), &self->slides);

  return self;
}

static void
free_subject (gpointer self)
{
  g_clear_pointer (&((Subject *) self)->search, nq_search_free);
  g_clear_pointer (&((Subject *) self)->start, nq_board_unref);
  g_free (self);
}

/* Takes up to a slice of steps. Returns whether the search is at @first, or at its end before that.
 */
static gboolean
approach (Subject *self, guint64 first)
{
  NqSearch *search = self->search;
  guint64 step = nq_search_count_steps (search);

  if (step < self->slides.goes_on_until)
    nq_search_go_on (
        search, MIN (MIN (first, self->slides.goes_on_until) - step, nq_search_get_slice (search)));
  else
    nq_search_advance (search, MIN (first - step, nq_search_get_slice (search)));

  return nq_search_count_steps (search) == step;
}

static NqDocument *
make_slides (gpointer subject, const NqExportPlan *plan, NqProgress progress, GError **error)
{
  Subject *self = subject;

  while (!approach (self, plan->first))
    if (!nq_progress_report (progress, 0, 0))
      return NULL;

  if (self->slides.chart == NQ_CHART_COMPARE &&
      !nq_comparison_fill (&self->slides.comparison, self->start, progress))
    return NULL;

  return nq_slides_new (self->search, &self->slides, progress, error);
}

static char *
describe_slides (NqMode *mode, const NqExportPlan *plan)
{
  Subject *self = dup_subject (mode, plan);
  guint n_pages = 0;

  for (guint i = 0; i < MOST_SLICES_FOR_NOTE && n_pages == 0; i++)
    if (approach (self, plan->first))
      n_pages = nq_count_slides (self->search, &self->slides);
  free_subject (self);

  if (n_pages > NQ_MAX_PAGES)
    return g_strdup_printf (_ ("That makes more than the %s pages that a document may have."),
                            nq_digits (NQ_MAX_PAGES).text);

  return n_pages > 0 ? g_strdup_printf (
                           nq_ngettext ("That makes %s page.", "That makes %s pages.", n_pages),
                           nq_digits (n_pages).text)
                     : NULL;
}

static NqDocument *
make_tree (gpointer subject, const NqExportPlan *plan, NqProgress progress, GError **error)
{
  const Subject *self = subject;

  return nq_tree_page_new (self->search, self->slides.wording.from_zero, self->hides_ahead,
                           progress);
}

static NqDocument *
make_comparison (gpointer subject, const NqExportPlan *plan, NqProgress progress, GError **error)
{
  Subject *self = subject;

  if (!nq_comparison_fill (&self->slides.comparison, self->start, progress))
    return NULL;

  return nq_comparison_page_new (&self->slides.comparison);
}

/* Sideways moves are a part of the method's name, as in `hill-climb --sideways 100`. */
static void
append_runs (GString *text, const NqMethodRun runs[NQ_N_COMPARED], guint size)
{
  for (guint i = 0; i < NQ_N_COMPARED; i++)
    {
      NqSearchStats stats = runs[i].stats;

      if (!nq_method_run_has_figures (&runs[i]))
        continue;

      g_string_append_printf (text, "%u,%s", size, nq_compared[i].method->id);
      if (nq_compared[i].sideways > 0)
        g_string_append_printf (text, " --sideways %u", nq_compared[i].sideways);
      g_string_append_printf (text,
                              ",%" G_GUINT64_FORMAT ",%" G_GUINT64_FORMAT ",%" G_GUINT64_FORMAT
                              ",%" G_GUINT64_FORMAT ",%s\n",
                              stats.tries, stats.placements, stats.backtracks, stats.repairs,
                              runs[i].state == NQ_RUN_FINISHED ? "yes" : "no");
    }
}

static void
append_sizes (GString *text, const NqComparison *comparison)
{
  if (comparison->size < NQ_SMALLEST_COMPARED_SIZE)
    append_runs (text, comparison->chosen, comparison->size);
  for (guint size = NQ_SMALLEST_COMPARED_SIZE; size <= nq_comparison_get_largest_size (comparison);
       size++)
    append_runs (text, comparison->runs[size], size);
  if (comparison->size > NQ_LARGEST_COMPARED_SIZE)
    append_runs (text, comparison->chosen, comparison->size);
}

/* From a position it has only that position's runs, or two rows would claim one size. */
static gboolean
write_comparison (gpointer subject,
                  const NqExportPlan *plan,
                  NqNewFile *file,
                  NqProgress progress,
                  GError **error)
{
  NqComparison *comparison = &((Subject *) subject)->slides.comparison;
  g_autoptr (GString) text =
      g_string_new ("n,method,tries,placements,backtracks,repairs,finished\n");

  if (!nq_comparison_fill (comparison, ((Subject *) subject)->start, progress))
    return FALSE;

  if (comparison->has_start)
    append_runs (text, comparison->chosen, comparison->size);
  else
    append_sizes (text, comparison);

  return nq_new_file_write (file, text->str, text->len, error);
}

const NqDocumentKind nq_slides_kind = {
  .id = "slides",
  .title = N_ ("Slides of the Search"),
  .file_stem = N_ ("slides"),
  .first_label = N_ ("First Step"),
  .count_label = N_ ("Limit (Optional)"),
  .max_count = G_MAXUINT64,
  .choice_label = N_ ("Show"),
  .choices = { N_ ("Every Step"), N_ ("Placements and Dead Ends"), N_ ("Placements"),
               N_ ("Dead Ends") },
  .formats = { &nq_format_pdf },
  .describe = describe_slides,
  .dup_subject = dup_subject,
  .free_subject = free_subject,
  .make = make_slides,
};

const NqDocumentKind nq_tree_kind = {
  .id = "tree",
  .title = N_ ("Search Tree"),
  .file_stem = N_ ("tree"),
  .formats = { &nq_format_svg, &nq_format_pdf, &nq_format_png },
  .dup_subject = dup_subject,
  .free_subject = free_subject,
  .make = make_tree,
};

const NqDocumentKind nq_comparison_kind = {
  .id = "comparison",
  .title = N_ ("Comparison of Methods"),
  .file_stem = N_ ("comparison"),
  .formats = { &nq_format_pdf, &nq_format_svg, &nq_format_png, &nq_format_csv },
  .dup_subject = dup_subject,
  .free_subject = free_subject,
  .make = make_comparison,
  .write = write_comparison,
};

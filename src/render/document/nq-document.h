#pragma once

#include "nq-comparison.h"
#include "nq-draw-board.h"
#include "nq-format.h"
#include "nq-narrate-step.h"
#include "nq-program.h"
#include "nq-puzzle.h"

/**
 * NqDocument:
 * @width: of a page, in points, as is @height
 *
 * Pages for a file or for paper, drawn by the same code as the screen. It may
 * be made in one thread and drawn in another.
 */
typedef struct _NqDocument NqDocument;

struct _NqDocument
{
  guint n_pages;
  double width;
  double height;

  void (*draw_page) (NqDocument *self, const NqSurface *surface, guint page);
  GDestroyNotify free;
};

typedef enum
{
  NQ_CHART_TREE,
  NQ_CHART_CODE,
  NQ_CHART_COMPARE,
} NqChartKind;

/**
 * NqSlidePlan:
 * @n_steps: how many to go through at most; at least 1
 * @goes_on_until: a solution before this step does not end the slides
 * @chart: what stands beside the board
 */
typedef struct
{
  guint64 n_steps;
  guint64 goes_on_until;
  NqStepFilter filter;
  NqWording wording;
  NqChartKind chart;
  NqComparison comparison;
} NqSlidePlan;

guint nq_count_slides (const NqSearch *first, const NqSlidePlan *plan);

NqDocument *
nq_figure_new (NqAttacks *attacks, const NqSearch *search, const char *caption, gboolean from_zero);
NqDocument *
nq_slides_new (const NqSearch *first, const NqSlidePlan *plan, NqProgress progress, GError **error);
NqDocument *nq_tree_page_new (const NqSearch *search,
                              gboolean from_zero,
                              gboolean hides_ahead,
                              NqProgress progress);
NqDocument *nq_comparison_page_new (const NqComparison *comparison);
NqDocument *nq_contact_sheet_new (GPtrArray *boards, guint64 first_number, const char *title);
NqDocument *nq_worksheet_new (const GPtrArray *puzzles, const GArray *ids, NqProgress progress);
void nq_document_free (NqDocument *self);

gboolean nq_check_page_count (guint64 n_pages, GError **error);
void nq_document_draw_page (NqDocument *self,
                            guint page,
                            cairo_t *cr,
                            const NqPalette *palette,
                            double pixel_scale);

gboolean nq_write_document (NqDocument *document,
                            const NqFormat *format,
                            const char *path,
                            NqProgress progress,
                            GError **error);

GBytes *nq_document_to_png (NqDocument *document);

#define NQ_BOARDS_PER_SHEET 20
#define NQ_PUZZLES_PER_SHEET 6

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqDocument, nq_document_free)

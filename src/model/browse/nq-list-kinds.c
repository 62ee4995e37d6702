/* What Browse exports: a range of its list, as sheets of thumbnails or as a text. */

#include "nq-browse-mode.h"
#include "nq-counter.h"
#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-number.h"

typedef struct
{
  NqCounter *counter;
  NqSelection selection;
  NqTotal total;
} Subject;

static gpointer
dup_subject (NqMode *mode, const NqExportPlan *plan)
{
  const NqSolutionList *list = nq_browse_mode_get_list (NQ_BROWSE_MODE (mode));

  nq_board_ref (list->selection.pins);

  return g_memdup2 (&(Subject){ nq_counter_ref (list->counter), list->selection, list->total },
                    sizeof (Subject));
}

static void
free_subject (gpointer data)
{
  Subject *self = data;

  nq_counter_unref (self->counter);
  nq_board_unref (self->selection.pins);
  g_free (self);
}

static guint64
count_in_range (NqTotal total, const NqExportPlan *plan)
{
  return total.state == NQ_TOTAL_UNKNOWN
             ? plan->count
             : MIN (plan->count, total.value - MIN (total.value, plan->first - 1));
}

/* Calls @take with each solution of the range, for as long as that returns TRUE. */
static gboolean
go_through (const Subject *self,
            const NqExportPlan *plan,
            gboolean (*take) (NqBoard *solution, gpointer data, GError **error),
            gpointer data,
            NqProgress progress,
            GError **error)
{
  double n_all = (double) count_in_range (self->total, plan);
  g_autoptr (NqListing) listing = NULL;
  g_autoptr (NqBoard) first = NULL;
  NqSearchState state;

  if (!nq_find_solution (self->counter, self->selection, plan->first, progress, &first))
    return FALSE;
  if (first == NULL)
    {
      g_autofree char *sentence = nq_narrate_past_last (plan->first, (NqTotal){ NQ_TOTAL_UNKNOWN });

      return nq_fail (error, NQ_ERROR_INVALID, "%s", sentence);
    }
  if (!take (first, data, error))
    return FALSE;

  listing = nq_listing_new (self->selection, NQ_DIRECTION_FORWARD, first);
  for (guint64 n_taken = 1;
       n_taken < plan->count && (state = nq_listing_advance (listing)) != NQ_SEARCH_EXHAUSTED;)
    {
      g_autoptr (NqBoard) solution =
          state == NQ_SEARCH_SOLVED ? nq_listing_dup_board (listing) : NULL;

      n_taken += solution != NULL;
      if ((solution != NULL && !take (solution, data, error)) ||
          !nq_progress_report (progress, (double) n_taken / n_all, n_taken))
        return FALSE;
    }

  return TRUE;
}

static gboolean
collect (NqBoard *solution, gpointer solutions, GError **error)
{
  g_ptr_array_add (solutions, nq_board_ref (solution));

  return TRUE;
}

static NqDocument *
make_sheets (gpointer subject, const NqExportPlan *plan, NqProgress progress, GError **error)
{
  g_autoptr (GPtrArray) solutions = nq_board_array_new ();
  g_autofree char *title = nq_narrate_list_title (((Subject *) subject)->selection);

  return go_through (subject, plan, collect, solutions, progress, error)
             ? nq_contact_sheet_new (solutions, plan->first, title)
             : NULL;
}

static char *
describe_sheets (NqMode *mode, const NqExportPlan *plan)
{
  NqTotal total = nq_browse_mode_get_list (NQ_BROWSE_MODE (mode))->total;
  guint64 n_pages = (count_in_range (total, plan) + NQ_BOARDS_PER_SHEET - 1) / NQ_BOARDS_PER_SHEET;

  return g_strdup_printf (nq_ngettext ("That makes %s page.", "That makes %s pages.", n_pages),
                          nq_digits (n_pages).text);
}

typedef struct
{
  NqWriter writer;
  GString *text;
  NqNewFile *file;
} Stream;

static gboolean
flush (Stream *self, GError **error)
{
  gboolean written = nq_new_file_write (self->file, self->text->str, self->text->len, error);

  g_string_truncate (self->text, 0);

  return written;
}

static gboolean
append (NqBoard *solution, gpointer data, GError **error)
{
  Stream *self = data;

  if (!nq_format_can_hold (self->writer.format, solution, error))
    return FALSE;

  nq_writer_append (&self->writer, solution, self->text);

  return self->text->len < NQ_WRITER_CHUNK_BYTES || flush (self, error);
}

static gboolean
write_list (gpointer subject,
            const NqExportPlan *plan,
            NqNewFile *file,
            NqProgress progress,
            GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Stream stream = { { plan->format }, text, file };

  return go_through (subject, plan, append, &stream, progress, error) && flush (&stream, error);
}

/* All solutions of a size are about as long, so one is measured. It is written twice, because only
 * the second has the blank line that parts two boards.
 */
static char *
describe_list (NqMode *mode, const NqExportPlan *plan)
{
  NqTotal total = nq_browse_mode_get_list (NQ_BROWSE_MODE (mode))->total;
  g_autoptr (NqBoard) sample = nq_browse_mode_dup_shown_solution (NQ_BROWSE_MODE (mode));
  g_autoptr (GString) text = g_string_new (NULL);
  guint64 count = count_in_range (total, plan);
  NqWriter writer = { plan->format };
  g_autoptr (GError) error = NULL;
  g_autofree char *size = NULL;
  char *sentence;
  guint64 n_bytes;

  if (sample == NULL || !nq_format_can_hold (plan->format, sample, &error))
    return g_strdup (error != NULL ? error->message : "");

  nq_writer_append (&writer, sample, text);
  nq_writer_append (&writer, sample, g_string_truncate (text, 0));
  if (total.state == NQ_TOTAL_UNKNOWN && count == G_MAXUINT64)
    {
      size = g_format_size (text->len * 1000000);
      return g_strdup_printf (
          _ ("The list has not been counted. Each million solutions take about %s."), size);
    }

  n_bytes = g_uint64_checked_mul (&n_bytes, count, text->len) ? n_bytes : G_MAXUINT64;
  size = g_format_size (n_bytes);
  sentence = g_strdup_printf (nq_ngettext ("That is %s solution, in about %s.",
                                           "That is %s solutions, in about %s.", count),
                              nq_digits (count).text, size);

  return count > NQ_MAX_BOARDS || n_bytes > NQ_MAX_TEXT_BYTES
             ? nq_join_sentences (sentence,
                                  g_strdup (_ ("N-Queens cannot open so long a list again.")))
             : sentence;
}

const NqDocumentKind nq_contact_sheet_kind = {
  .id = "sheet",
  .title = N_ ("Sheet of Solutions"),
  .file_stem = N_ ("solutions"),
  .first_label = N_ ("First Solution"),
  .count_label = N_ ("Limit"),
  .suggested_count = 100,
  .max_count = (guint64) NQ_MAX_PAGES * NQ_BOARDS_PER_SHEET,
  .formats = { &nq_format_pdf },
  .describe = describe_sheets,
  .dup_subject = dup_subject,
  .free_subject = free_subject,
  .make = make_sheets,
};

const NqDocumentKind nq_list_kind = {
  .id = "list",
  .title = N_ ("List of Solutions"),
  .file_stem = N_ ("solutions"),
  .first_label = N_ ("First Solution"),
  .count_label = N_ ("Limit (Optional)"),
  .max_count = G_MAXUINT64,
  .describe = describe_list,
  .dup_subject = dup_subject,
  .free_subject = free_subject,
  .write = write_list,
};

/* The count command, with its checkpoints and shards, and merge, which adds shards up. */

#include "nq-commands.h"
#include "nq-counter.h"
#include "nq-error.h"
#include "nq-files.h"
#include "nq-i18n.h"
#include "nq-merger.h"
#include "nq-shard.h"
#include "nq-status-line.h"

/* A checkpoint is written each time the run has grown by a tenth, within these bounds. */
#define SHORTEST_INTERVAL (50 * G_TIME_SPAN_MILLISECOND)
#define LONGEST_INTERVAL (10 * G_TIME_SPAN_SECOND)

typedef struct
{
  NqShard shard;
  const char *checkpoint;
  GError **error;

  NqStatusLine progress;
  const NqCountProgress *done;
  guint n_done_at_start;
  guint n_saved;
  gint64 began_at;
  gint64 save_at;
} Run;

static gboolean
save (Run *self, const NqCountProgress *done)
{
  g_autofree char *text = nq_checkpoint_write (self->shard, done);
  gboolean saved = nq_replace_file (self->checkpoint, text, self->error);
  gint64 now = g_get_monotonic_time ();

  self->n_saved = done->n_done;
  self->save_at = now + CLAMP ((now - self->began_at) / 10, SHORTEST_INTERVAL, LONGEST_INTERVAL);

  return saved;
}

static gboolean
has_unsaved_units (const Run *self, const NqCountProgress *done)
{
  return self->checkpoint != NULL && done->n_done > self->n_saved;
}

static gboolean
count_progress_cb (double fraction, guint64 n_found, gpointer data)
{
  Run *self = data;
  const NqCountProgress *done = self->done;

  nq_progress_report (nq_status_line_listen (&self->progress),
                      (double) (done->n_done - self->n_done_at_start) /
                          (done->n_units - self->n_done_at_start),
                      n_found);

  return !has_unsaved_units (self, done) || g_get_monotonic_time () < self->save_at ||
         save (self, done);
}

static gboolean
load_checkpoint (const char *path, GBytes **saved, GError **error)
{
  if (nq_path_is_stream (path))
    return nq_fail (error, NQ_ERROR_INVALID,
                    _ ("A checkpoint must be a file, not a device, a pipe or a descriptor."));

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  *saved = nq_load_file (path, NULL, error);

  return *saved != NULL;
}

/* A count that has begun goes on as it was divided. */
static NqDivision
choose_division (NqSelection selection, NqDivision asked_for, GBytes *saved)
{
  guint64 division = asked_for;

  if (division == 0 && saved != NULL)
    division =
        nq_checkpoint_find_division (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved));

  return nq_selection_has_division (selection, division) ? (NqDivision) division
                                                         : nq_selection_choose_division (selection);
}

/* Only the checkpoint can make it fail. */
static gboolean
count_shard (Run *self, NqCount *count, GBytes *saved, guint n_threads)
{
  g_autofree NqCountProgress *done =
      saved != NULL ? nq_checkpoint_read (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved),
                                          &self->shard, self->error)
                    : nq_shard_new_progress (&self->shard);
  gboolean counted;

  if (done == NULL)
    return FALSE;

  /* The checkpoint is written at once: better to fail before the work than after hours of it. */
  if (self->checkpoint != NULL && (done->n_done < done->n_units || done->n_units == 0) &&
      !save (self, done))
    return FALSE;

  self->done = done;
  self->n_saved = self->n_done_at_start = done->n_done;
  counted = nq_count_in_parallel (count, done, n_threads, (NqProgress){ count_progress_cb, self });
  nq_status_line_end (&self->progress);
  self->shard.sum = done->sum;

  return counted && *self->error == NULL && (!has_unsaved_units (self, done) || save (self, done));
}

static NqExit
print_total (NqOutput *output, guint64 total)
{
  g_string_append_printf (output->text, "%" G_GUINT64_FORMAT "\n", total);

  return NQ_EXIT_YES;
}

NqExit
nq_run_count (const NqOptions *options, NqOutput *output, GError **error)
{
  g_autoptr (NqBoard) pins = nq_input_read_pins (
      options, options->symmetric ? NQ_MAX_BROWSE_SIZE : NQ_MAX_COUNT_SIZE, error);
  NqSelection selection = { pins, options->distinct, options->symmetric };
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (NqCount) count = NULL;
  g_autofree char *line = NULL;
  Run run = { .checkpoint = options->checkpoint,
              .error = error,
              .progress = nq_status_line_begin (),
              .began_at = g_get_monotonic_time () };

  if (pins == NULL)
    return NQ_EXIT_ERROR;

  if (options->division != 0 && !nq_selection_has_division (selection, options->division))
    {
      nq_fail (error, NQ_ERROR_INVALID,
               _ ("Division 2 counts boards up to size %u, and not with --symmetric."),
               NQ_MAX_COUNT_SIZE);
      return NQ_EXIT_ERROR;
    }

  if (options->checkpoint != NULL && !load_checkpoint (options->checkpoint, &saved, error))
    {
      nq_prefix_error_with_file (error, options->checkpoint);
      return NQ_EXIT_ERROR;
    }

  count = nq_count_new (selection, choose_division (selection, options->division, saved),
                        nq_simd_get_best ());
  run.shard = (NqShard){ nq_count_name_new (selection, count), options->shard_index,
                         MAX (1, options->n_shards) };
  if (!count_shard (&run, count, saved, options->n_threads))
    {
      nq_prefix_error_with_file (error, options->checkpoint);
      return NQ_EXIT_ERROR;
    }

  if (options->n_shards == 0)
    return print_total (output, run.shard.sum / count->divisor);

  line = nq_shard_to_line (&run.shard);
  g_string_append (output->text, line);

  return NQ_EXIT_YES;
}

NqExit
nq_run_merge (const NqOptions *options, NqOutput *output, GError **error)
{
  g_auto (NqMerger) merger = { 0 };
  guint64 total;

  for (guint i = 0; i < options->operands->len; i++)
    {
      const char *path = nq_argument_get_path (options->operands->pdata[i]);
      g_autoptr (GBytes) bytes = nq_load_file (path, NULL, error);

      if (bytes == NULL || !nq_merger_add_lines (&merger, g_bytes_get_data (bytes, NULL),
                                                 g_bytes_get_size (bytes), error))
        {
          nq_prefix_error_with_file (error, path);
          return NQ_EXIT_ERROR;
        }
    }

  return nq_merger_get_total (&merger, &total, error) ? print_total (output, total) : NQ_EXIT_ERROR;
}

#include "nq-importer.h"

#include "nq-error.h"
#include "nq-files.h"
#include "nq-i18n.h"
#include "nq-job.h"
#include "nq-narrate-board.h"
#include "nq-narrate-browse.h"
#include "nq-narrate-reading.h"
#include "nq-number.h"
#include "nq-reader.h"
#include "nq-sentences.h"

/* Nobody hands in all solutions of a larger board, and even its first ones take a while. */
#define LARGEST_SIZE_CHECKED_FOR_MISSING 16

/* The most that reading and checking take, for a text that is all queens or all short lines. */
#define MOST_MEMORY_PER_BYTE 40

/* What a job gets, fills in and hands back. */
typedef struct
{
  char *path;
  GBytes *text;
  NqReadingHints hints;
  guint likely_size;

  GError *error;
  GPtrArray *choices;
  NqReading *reading;
  NqMarking *marking;

  NqBoard *board;
  NqSymmetry symmetry;
  NqAttacks *attacks;
  char *sentence;
} Parcel;

struct _NqImporter
{
  GObject parent_instance;

  NqSession *session;
  NqJob *job;
  GBytes *ambiguous_text;
  Parcel *marked;
};

G_DEFINE_FINAL_TYPE (NqImporter, nq_importer, G_TYPE_OBJECT)

enum
{
  SIGNAL_FAILED,
  SIGNAL_AMBIGUOUS,
  SIGNAL_MARKED,
  SIGNAL_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
parcel_clear (gpointer data)
{
  Parcel *self = data;

  g_free (self->path);
  g_free (self->sentence);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_clear_error (&self->error);
  g_clear_pointer (&self->choices, g_ptr_array_unref);
  g_clear_pointer (&self->marking, nq_marking_free);
  g_clear_pointer (&self->reading, nq_reading_free);
  g_clear_pointer (&self->board, nq_board_unref);
  g_clear_pointer (&self->attacks, nq_attacks_unref);
}

static void
parcel_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, parcel_clear);
}

static void
start (NqImporter *self, const NqJobKind *kind, Parcel parcel)
{
  g_clear_pointer (&self->job, nq_job_release);
  self->job = nq_job_start (kind, g_atomic_rc_box_dup (sizeof parcel, &parcel), self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static gpointer
examine_in_worker (NqWorker *worker, gpointer input)
{
  Parcel *parcel = input;
  g_autoptr (NqBoard) board = parcel->symmetry != NQ_SYMMETRY_IDENTITY
                                  ? nq_board_transform (parcel->board, parcel->symmetry)
                                  : nq_board_ref (parcel->board);

  parcel->attacks = nq_attacks_new (board);

  return parcel;
}

static void
examined_cb (gpointer owner, gconstpointer result)
{
  NqImporter *self = owner;
  const Parcel *parcel = result;

  nq_importer_stop (self);
  nq_session_go_to (self->session, NQ_MODE_PLAY, nq_board_get_size (parcel->board));
  nq_mode_view (
      nq_session_get_current_mode (self->session), parcel->attacks,
      nq_join_sentences (g_strdup (parcel->sentence), nq_narrate_verdict (parcel->attacks)));
}

/* Takes @sentence. A board past Play's limit is only viewed, and needs a job to be checked. */
static void
open_board (NqImporter *self, NqBoard *board, NqSymmetry symmetry, char *sentence)
{
  static const NqJobKind kind = { .run = examine_in_worker,
                                  .free_message = parcel_unref,
                                  .finished = examined_cb };
  g_autoptr (NqBoard) image = NULL;

  if (nq_board_get_size (board) > NQ_MAX_PLAY_SIZE)
    {
      start (self, &kind,
             (Parcel){ .board = nq_board_ref (board), .symmetry = symmetry, .sentence = sentence });
      return;
    }

  nq_importer_stop (self);
  image = nq_board_transform (board, symmetry);
  nq_session_open_in_play (self->session, image, sentence);
}

static void
mark (Parcel *parcel, NqWorker *worker)
{
  guint size = nq_reading_get_common_size (parcel->reading);

  parcel->marking = nq_marking_new (parcel->reading->boards, NQ_NO_PROGRESS);
  if (size > 0 && size <= LARGEST_SIZE_CHECKED_FOR_MISSING && nq_worker_is_wanted (worker))
    nq_marking_find_missing (parcel->marking, size, NQ_NO_PROGRESS);
}

/* Running out of memory halfway would end the program. */
static gboolean
check_memory (GBytes *text, GError **error)
{
  g_autofree char *room = g_try_malloc_n (g_bytes_get_size (text) + 1, MOST_MEMORY_PER_BYTE);

  if (room == NULL)
    g_set_error_literal (error, NQ_ERROR, NQ_ERROR_LIMIT, _ ("There is not enough memory."));

  return room != NULL;
}

static gpointer
read_in_worker (NqWorker *worker, gpointer input)
{
  Parcel *parcel = input;
  const char *bytes = NULL;
  gsize length = 0;

  if (parcel->text == NULL)
    parcel->text = nq_load_file (parcel->path, NULL, &parcel->error);

  if (parcel->text != NULL && check_memory (parcel->text, &parcel->error))
    {
      bytes = g_bytes_get_data (parcel->text, &length);
      parcel->reading =
          nq_read_boards (bytes, length, parcel->hints, NQ_NO_PROGRESS, &parcel->error);
    }

  if (g_error_matches (parcel->error, NQ_ERROR, NQ_ERROR_AMBIGUOUS))
    parcel->choices = nq_list_readings (bytes, length, parcel->likely_size, NQ_NO_PROGRESS);
  else
    g_clear_pointer (&parcel->text, g_bytes_unref);

  if (parcel->error != NULL)
    nq_prefix_error_with_file (&parcel->error, parcel->path);
  else if (parcel->reading->boards->len > 1)
    mark (parcel, worker);

  return parcel;
}

static void
set_marked (NqImporter *self, const Parcel *parcel)
{
  g_clear_pointer (&self->marked, parcel_unref);
  self->marked = parcel != NULL ? g_atomic_rc_box_acquire ((gpointer) parcel) : NULL;
  g_signal_emit (self, signals[SIGNAL_MARKED], 0);
}

static void
read_cb (gpointer owner, gconstpointer result)
{
  NqImporter *self = owner;
  const Parcel *parcel = result;

  nq_importer_stop (self);
  if (parcel->choices != NULL && parcel->choices->len > 0)
    {
      self->ambiguous_text = g_bytes_ref (parcel->text);
      g_signal_emit (self, signals[SIGNAL_AMBIGUOUS], 0, parcel->choices);
    }
  else if (parcel->error != NULL)
    g_signal_emit (self, signals[SIGNAL_FAILED], 0, parcel->error->message);
  else if (parcel->marking != NULL)
    {
      set_marked (self, parcel);
      nq_importer_open_entry (self, nq_importer_find_first_fault (self));
    }
  else
    {
      set_marked (self, NULL);
      open_board (self, g_ptr_array_index (parcel->reading->boards, 0), NQ_SYMMETRY_IDENTITY,
                  nq_narrate_reading (parcel->reading));
    }
}

static void
start_reading (NqImporter *self, Parcel parcel)
{
  static const NqJobKind kind = { .run = read_in_worker,
                                  .free_message = parcel_unref,
                                  .finished = read_cb };

  g_clear_pointer (&self->ambiguous_text, g_bytes_unref);
  parcel.likely_size = nq_session_get_size (self->session);
  start (self, &kind, parcel);
}

static void
nq_importer_finalize (GObject *object)
{
  NqImporter *self = NQ_IMPORTER (object);

  g_clear_pointer (&self->job, nq_job_release);
  g_clear_pointer (&self->ambiguous_text, g_bytes_unref);
  g_clear_pointer (&self->marked, parcel_unref);
  g_object_unref (self->session);

  G_OBJECT_CLASS (nq_importer_parent_class)->finalize (object);
}

static void
nq_importer_class_init (NqImporterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_importer_finalize;

  signals[SIGNAL_FAILED] = g_signal_new ("failed", NQ_TYPE_IMPORTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_AMBIGUOUS] = g_signal_new ("ambiguous", NQ_TYPE_IMPORTER, G_SIGNAL_RUN_LAST, 0,
                                            NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_PTR_ARRAY);
  signals[SIGNAL_MARKED] = g_signal_new ("marked", NQ_TYPE_IMPORTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", NQ_TYPE_IMPORTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
nq_importer_init (NqImporter *self)
{
}

NqImporter *
nq_importer_new (NqSession *session)
{
  NqImporter *self = g_object_new (NQ_TYPE_IMPORTER, NULL);

  self->session = g_object_ref (session);

  return self;
}

void
nq_importer_read_file (NqImporter *self, const char *path)
{
  start_reading (self, (Parcel){ .path = g_strdup (path) });
}

void
nq_importer_read_text (NqImporter *self, GBytes *text)
{
  start_reading (self, (Parcel){ .text = g_bytes_ref (text) });
}

/**
 * nq_importer_choose_reading:
 * @hints: those of one of the readings that `ambiguous` gave
 */
void
nq_importer_choose_reading (NqImporter *self, NqReadingHints hints)
{
  if (self->ambiguous_text != NULL)
    start_reading (self, (Parcel){ .text = g_bytes_ref (self->ambiguous_text), .hints = hints });
}

/**
 * nq_importer_transform:
 *
 * Opens an image of the board on screen in Play.
 */
void
nq_importer_transform (NqImporter *self, NqSymmetry symmetry)
{
  open_board (self, nq_mode_get_board (nq_session_get_current_mode (self->session)), symmetry,
              nq_narrate_image (symmetry));
}

void
nq_importer_stop (NqImporter *self)
{
  g_clear_pointer (&self->job, nq_job_release);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

gboolean
nq_importer_is_busy (NqImporter *self)
{
  return self->job != NULL;
}

/**
 * nq_importer_get_marking:
 *
 * Returns: (transfer none) (nullable): that of the last text, if it had many boards
 */
const NqMarking *
nq_importer_get_marking (NqImporter *self)
{
  return self->marked != NULL ? self->marked->marking : NULL;
}

const NqReading *
nq_importer_get_reading (NqImporter *self)
{
  return self->marked != NULL ? self->marked->reading : NULL;
}

guint
nq_importer_count_entries (NqImporter *self)
{
  const GArray *missing =
      self->marked != NULL ? nq_marking_get_missing (self->marked->marking) : NULL;

  return (self->marked != NULL ? self->marked->reading->boards->len : 0) +
         (missing != NULL ? MIN (missing->len, NQ_MOST_MISSING_LISTED) : 0);
}

/**
 * nq_importer_find_first_fault:
 *
 * Returns: the first board that is not good, or else the very first
 */
guint
nq_importer_find_first_fault (NqImporter *self)
{
  for (guint i = 0; i < self->marked->reading->boards->len; i++)
    if (nq_marking_get_mark (self->marked->marking, i).grade != NQ_GRADE_GOOD)
      return i;

  return 0;
}

void
nq_importer_open_entry (NqImporter *self, guint entry)
{
  GPtrArray *boards = self->marked->reading->boards;
  NqMissing missing;
  NqMark mark;

  g_return_if_fail (entry < nq_importer_count_entries (self));

  if (entry >= boards->len)
    {
      missing = g_array_index (nq_marking_get_missing (self->marked->marking), NqMissing,
                               entry - boards->len);
      open_board (self, missing.solution, NQ_SYMMETRY_IDENTITY,
                  g_strdup_printf (_ ("Solution %s is missing from the text."),
                                   nq_digits (missing.number).text));
      return;
    }

  mark = nq_marking_get_mark (self->marked->marking, entry);
  open_board (self, g_ptr_array_index (boards, entry), NQ_SYMMETRY_IDENTITY,
              mark.grade == NQ_GRADE_REPEAT
                  ? g_strdup_printf (_ ("Board %s repeats board %s."), nq_digits (entry + 1).text,
                                     nq_digits (mark.original + 1).text)
                  : g_strdup_printf (_ ("Board %s of %s."), nq_digits (entry + 1).text,
                                     nq_digits (boards->len).text));
}

void
nq_importer_close_marking (NqImporter *self)
{
  set_marked (self, NULL);
}

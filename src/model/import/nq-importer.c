/* NqImporter brings boards into a session: it has a text read in a job, and opens one of its boards
 * in Play. Several boards, or several files, also become its `verdicts`. A text that cannot be read
 * changes nothing: it emits `failed` with a sentence, or `ambiguous` with a GPtrArray of readings
 * to choose from.
 */

#include "nq-importer.h"

#include "nq-class-task.h"
#include "nq-i18n.h"
#include "nq-narrate-board.h"
#include "nq-narrate-reading.h"
#include "nq-read-task.h"

struct _NqImporter
{
  GObject parent_instance;

  NqJob *job;
  GBytes *ambiguous_text;
  NqVerdictList *files; /* of the class that is being marked */

  /* Properties */
  NqSession *session;
  NqVerdictList *verdicts;
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (NqImporter, nq_importer, G_TYPE_OBJECT)

static guint failed_signal;
static guint ambiguous_signal;

static void
start_job (NqImporter *self,
           const NqTaskKind *kind,
           gconstpointer task,
           void (*finished) (gpointer owner, gpointer task))
{
  nq_job_start (&self->job, kind, task, (NqJobListener){ self, finished });
  self->busy = TRUE;
  nq_notify_changes (self);
}

static void
set_verdicts (NqImporter *self, NqVerdictList *verdicts)
{
  g_set_object (&self->verdicts, verdicts);
  nq_notify_changes (self);
}

/* A board past Play's limit is only viewed, and needs a job to be checked. */
typedef struct
{
  NqBoard *board;
  char *sentence;

  NqAttacks *attacks;
} CheckTask;

static void
check_in_worker (NqWorker *worker, gpointer data)
{
  CheckTask *task = data;

  task->attacks = nq_attacks_new (task->board);
}

static void
check_task_clear (gpointer data)
{
  CheckTask *task = data;

  nq_board_unref (task->board);
  g_free (task->sentence);
  g_clear_pointer (&task->attacks, nq_attacks_unref);
}

static void
checked_cb (gpointer owner, gpointer data)
{
  NqImporter *self = owner;
  CheckTask *task = data;

  nq_importer_stop (self);
  nq_session_go_to (self->session, NQ_MODE_PLAY, nq_board_get_size (task->board));
  nq_mode_view (
      nq_session_get_current_mode (self->session), task->attacks,
      nq_join_sentences (g_steal_pointer (&task->sentence), nq_narrate_verdict (task->attacks)));
}

/* Takes @sentence. */
static void
open_board (NqImporter *self, NqBoard *board, char *sentence, gboolean is_fault)
{
  static const NqTaskKind kind = { sizeof (CheckTask), check_in_worker, check_task_clear };
  g_autoptr (NqBoard) kept = nq_board_ref (board);

  if (nq_board_get_size (board) > NQ_MAX_PLAY_SIZE)
    {
      start_job (self, &kind, &(CheckTask){ g_steal_pointer (&kept), sentence }, checked_cb);
      return;
    }

  nq_importer_stop (self);
  nq_session_open_in_play (self->session, kept, sentence, is_fault);
}

static void
open_chosen (NqImporter *self, NqVerdictList *verdicts)
{
  char *sentence;
  NqBoard *board = nq_verdict_list_get_chosen (verdicts, &sentence);

  if (board != NULL)
    {
      open_board (self, board, sentence, nq_verdict_list_has_chosen_fault (verdicts));
      return;
    }

  nq_session_set_mode_id (self->session, NQ_MODE_PLAY);
  nq_mode_say (nq_session_get_current_mode (self->session), sentence);
}

/* Whether there is more to say of a text than the verdict on one board. */
static gboolean
needs_list (const NqHomework *homework)
{
  if (homework->answers->len != 1 || homework->false_claims->len > 0)
    return TRUE;
  if (homework->wrong_step.kind != NQ_WRONG_STEP_NONE)
    return TRUE;
  if (homework->marking->counts[NQ_GRADE_WRONG_SIZE] > 0)
    return TRUE;

  /* A lone board in JSON is a saved game and not a program's output, so no bug caused it. */
  if (homework->reading->has_form[NQ_FORM_JSON])
    return FALSE;

  return homework->cause.kind != NQ_CAUSE_NONE && homework->size <= NQ_MAX_PLAY_SIZE;
}

static void
read_cb (gpointer owner, gpointer data)
{
  NqImporter *self = owner;
  NqReadTask *task = data;
  g_autoptr (NqVerdictList) verdicts = NULL;

  nq_importer_stop (self);

  if (task->choices != NULL && task->choices->len > 0)
    {
      self->ambiguous_text = g_steal_pointer (&task->text);
      g_signal_emit (self, ambiguous_signal, 0, task->choices);
    }
  else if (task->error != NULL)
    g_signal_emit (self, failed_signal, 0, task->error->message);
  else if (self->files != NULL || needs_list (task->homework))
    {
      verdicts = nq_verdict_list_new (g_steal_pointer (&task->homework), self->files != NULL);
      g_signal_connect_object (verdicts, "chosen", G_CALLBACK (open_chosen), self,
                               G_CONNECT_SWAPPED);
      set_verdicts (self, verdicts);
      open_chosen (self, verdicts);
    }
  else
    {
      nq_importer_close_verdicts (self);
      open_board (self, g_ptr_array_index (task->homework->answers, 0),
                  nq_narrate_reading (task->homework->reading), FALSE);
    }
}

static void
start_reading (NqImporter *self, NqReadTask task)
{
  g_clear_pointer (&self->ambiguous_text, g_bytes_unref);
  task.likely_size = nq_session_get_size (self->session);
  start_job (self, &nq_read_task, &task, read_cb);
}

static void
open_file_of_class (NqImporter *self, const char *path)
{
  start_reading (self, (NqReadTask){ .path = g_strdup (path) });
}

static void
class_marked_cb (gpointer owner, gpointer data)
{
  NqImporter *self = owner;

  g_clear_object (&self->files);
  self->files = nq_verdict_list_new_for_class (((NqClassTask *) data)->verdicts);
  g_signal_connect_object (self->files, "opened", G_CALLBACK (open_file_of_class), self,
                           G_CONNECT_SWAPPED);
  nq_session_set_mode_id (self->session, NQ_MODE_PLAY);
  nq_importer_show_files (self);
}

static void
nq_importer_finalize (GObject *object)
{
  NqImporter *self = NQ_IMPORTER (object);

  nq_job_cancel (&self->job);
  g_clear_pointer (&self->ambiguous_text, g_bytes_unref);
  g_clear_object (&self->files);
  nq_clear_properties (self);

  G_OBJECT_CLASS (nq_importer_parent_class)->finalize (object);
}

static void
nq_importer_class_init (NqImporterClass *klass)
{
  const NqProperty properties[] = {
    { "session", NQ_TYPE_SESSION, offsetof (NqImporter, session), NQ_CONSTRUCT_ONLY },
    { "verdicts", NQ_TYPE_VERDICT_LIST, offsetof (NqImporter, verdicts) },
    { "busy", G_TYPE_BOOLEAN, offsetof (NqImporter, busy) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_importer_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  failed_signal = g_signal_new ("failed", NQ_TYPE_IMPORTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  ambiguous_signal = g_signal_new ("ambiguous", NQ_TYPE_IMPORTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_PTR_ARRAY);
}

static void
nq_importer_init (NqImporter *self)
{
}

NqImporter *
nq_importer_new (NqSession *session)
{
  return g_object_new (NQ_TYPE_IMPORTER, "session", session, NULL);
}

void
nq_importer_read_file (NqImporter *self, const char *path)
{
  g_clear_object (&self->files);
  start_reading (self, (NqReadTask){ .path = g_strdup (path) });
}

/**
 * nq_importer_read_files:
 *
 * Several are marked as a class.
 */
void
nq_importer_read_files (NqImporter *self, GStrv paths)
{
  if (g_strv_length (paths) == 1)
    {
      nq_importer_read_file (self, paths[0]);
      return;
    }

  start_job (self, &nq_class_task, &(NqClassTask){ g_strdupv (paths) }, class_marked_cb);
}

void
nq_importer_show_files (NqImporter *self)
{
  nq_importer_stop (self);
  set_verdicts (self, self->files);
}

void
nq_importer_read_stream (NqImporter *self, GInputStream *stream)
{
  g_clear_object (&self->files);
  start_reading (self, (NqReadTask){ .stream = g_object_ref (stream) });
}

void
nq_importer_read_text (NqImporter *self, GBytes *text)
{
  g_clear_object (&self->files);
  start_reading (self, (NqReadTask){ .text = g_bytes_ref (text) });
}

/**
 * nq_importer_choose_reading:
 * @hints: those of one of the readings that `ambiguous` gave
 */
void
nq_importer_choose_reading (NqImporter *self, NqReadingHints hints)
{
  if (self->ambiguous_text != NULL)
    start_reading (self,
                   (NqReadTask){ .text = g_bytes_ref (self->ambiguous_text), .hints = hints });
}

void
nq_importer_stop (NqImporter *self)
{
  nq_job_cancel (&self->job);
  self->busy = FALSE;
  nq_notify_changes (self);
}

/**
 * nq_importer_get_verdicts:
 *
 * Returns: (transfer none) (nullable): those of the last text, if it had several boards
 */
NqVerdictList *
nq_importer_get_verdicts (NqImporter *self)
{
  return self->verdicts;
}

void
nq_importer_close_verdicts (NqImporter *self)
{
  g_clear_object (&self->files);
  set_verdicts (self, NULL);
}

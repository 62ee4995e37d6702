/* What a screen reader is told besides the focus: each new sentence, and the position on request.
 */

#include "nq-speech.h"

#include "nq-announce.h"
#include "nq-narrate-board.h"

#define SPEAKER_KEY "nq-speaker"

/* A sentence that is replaced sooner than this is not worth hearing. */
#define SETTLING_MS 150

typedef struct
{
  NqWindow *window;
  char *sentence;
  guint timeout_id;
} Speaker;

static void
fall_silent (Speaker *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
}

static void
speaker_free (gpointer data)
{
  Speaker *self = data;

  fall_silent (self);
  g_free (self->sentence);
  g_free (self);
}

static void
settled_cb (gpointer data)
{
  Speaker *self = data;

  self->timeout_id = 0;
  nq_announce (GTK_WINDOW (self->window), self->sentence);
}

static void
say_sentence (Speaker *self)
{
  NqSession *session = nq_window_get_session (self->window);

  fall_silent (self);
  g_free (self->sentence);
  self->sentence = g_strdup (nq_mode_get_sentence (nq_session_get_current_mode (session)));
  self->timeout_id = g_timeout_add_once (SETTLING_MS, settled_cb, self);
}

static void
session_changed_cb (GObject *window, NqSession *session)
{
  Speaker *self = g_object_get_data (window, SPEAKER_KEY);
  NqMode *mode = nq_session_get_current_mode (session);

  if (!gtk_widget_get_realized (GTK_WIDGET (window)))
    return;

  /* A running search has a new sentence many times a second. Where it ends is spoken. */
  if (nq_session_get_mode_id (session) == NQ_MODE_SOLVE && nq_mode_is_busy (mode) &&
      !nq_mode_has_offer (mode))
    {
      fall_silent (self);
      g_clear_pointer (&self->sentence, g_free);
    }
  else if (g_strcmp0 (self->sentence, nq_mode_get_sentence (mode)) != 0)
    say_sentence (self);
}

static void
describe_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  NqMode *mode = nq_session_get_current_mode (nq_window_get_session (window));
  NqScene scene = nq_mode_get_scene (mode);
  g_autofree char *text = nq_narrate_whole_position (scene.attacks, !scene.hides_attacks);

  nq_announce (window, nq_mode_has_board (mode) ? text : nq_mode_get_sentence (mode));
}

void
nq_add_speech (NqWindow *window)
{
  Speaker *self = g_new0 (Speaker, 1);

  self->window = window;
  g_object_set_data_full (G_OBJECT (window), SPEAKER_KEY, self, speaker_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window),
                                   &(GActionEntry){ .name = "describe", .activate = describe_cb },
                                   1, window);

  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (fall_silent), self);
  g_signal_connect_object (nq_window_get_session (window), "changed",
                           G_CALLBACK (session_changed_cb), window, G_CONNECT_SWAPPED);

  /* Whoever asks again wants to hear the answer again. */
  g_signal_connect_data (g_action_map_lookup_action (G_ACTION_MAP (window), "check"), "activate",
                         G_CALLBACK (say_sentence), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_data (g_action_map_lookup_action (G_ACTION_MAP (window), "hint"), "activate",
                         G_CALLBACK (say_sentence), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* Tells a screen reader each new sentence, and the whole position on request. */

#include "nq-speech.h"

#include "nq-announce.h"
#include "nq-narrate-board.h"

/* A sentence that is replaced sooner than this is not worth hearing. */
#define SETTLING_MS 150

/* By then GTK has joined the accessibility bus. */
#define GREETING_MS 600

typedef struct
{
  GtkWindow *window;
  NqSession *session;
  guint timeout_id;
  guint greeting_id;
} Speaker;

static void
fall_silent (Speaker *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
}

static void
unrealized_cb (Speaker *self)
{
  fall_silent (self);
  g_clear_handle_id (&self->greeting_id, g_source_remove);
}

/* The window gets its first focus before a screen reader can hear of it, and would then stay silent
 * until the focus moves. So the focus is given once more, unless that would disturb the user.
 */
static gboolean
greet_cb (gpointer data)
{
  Speaker *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  self->greeting_id = 0;
  if (focus != NULL && !GTK_IS_EDITABLE (focus) && GTK_IS_WINDOW (gtk_widget_get_native (focus)))
    {
      gtk_window_set_focus (self->window, NULL);
      gtk_window_set_focus (self->window, focus);
    }

  return G_SOURCE_REMOVE;
}

static void
realized_cb (Speaker *self)
{
  self->greeting_id = g_timeout_add_full (G_PRIORITY_LOW, GREETING_MS, greet_cb, self, NULL);
}

static gboolean
settled_cb (gpointer data)
{
  Speaker *self = data;
  NqMode *mode = nq_session_get_current_mode (self->session);
  gboolean quiet;

  self->timeout_id = 0;
  g_object_get (mode, "quiet", &quiet, NULL);
  if (!quiet)
    nq_announce (self->window, nq_mode_get_sentence (mode));

  return G_SOURCE_REMOVE;
}

/* Old GTK speaks through the focus, so a move of the focus that is pending must come first. */
static void
sentence_changed_cb (GObject *window)
{
  Speaker *self = g_object_get_data (window, "nq-speaker");

  fall_silent (self);
  if (gtk_widget_get_realized (GTK_WIDGET (window)))
    self->timeout_id = g_timeout_add_full (G_PRIORITY_LOW, SETTLING_MS, settled_cb, self, NULL);
}

static void
describe (Speaker *self)
{
  NqMode *mode = nq_session_get_current_mode (self->session);
  NqScene scene = nq_mode_get_scene (mode);
  g_autofree char *text = nq_narrate_whole_position (scene.attacks, !scene.hides_attacks);

  nq_announce (self->window, nq_mode_has_board (mode) ? text : nq_mode_get_sentence (mode));
}

/**
 * nq_add_speech:
 * @session: lives as long as the window is open
 */
void
nq_add_speech (const NqActions *actions, NqSession *session)
{
  static const NqAction action = { "describe", G_CALLBACK (describe), NULL, "d",
                                   NQ_KEY_UNLESS_TYPING };
  GtkWindow *window = actions->window;
  Speaker *self = g_new0 (Speaker, 1);

  *self = (Speaker){ window, session };
  g_object_set_data_full (G_OBJECT (window), "nq-speaker", self, g_free);
  nq_actions_add (actions, &action, 1, self, NULL);

  g_signal_connect_swapped (window, "realize", G_CALLBACK (realized_cb), self);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (unrealized_cb), self);
  g_signal_connect_object (session, "notify::mode", G_CALLBACK (sentence_changed_cb), window,
                           G_CONNECT_SWAPPED);
  for (NqModeId id = 0; id < NQ_N_MODES; id++)
    {
      NqMode *mode = nq_session_get_mode (session, id);

      g_signal_connect_object (mode, "notify::sentence", G_CALLBACK (sentence_changed_cb), window,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (mode, "notify::quiet", G_CALLBACK (sentence_changed_cb), window,
                               G_CONNECT_SWAPPED);
    }
}

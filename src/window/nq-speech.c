/* Tells a screen reader each new sentence, and the whole position on request. */

#include "nq-speech.h"

#include "nq-announce.h"
#include "nq-i18n.h"
#include "nq-narrate-board.h"

/* A sentence that is replaced sooner than this is not worth hearing. */
#define SETTLING_MS 150

typedef struct
{
  GtkWindow *window;
  NqSession *session;
  guint timeout_id;
} Speaker;

static void
fall_silent (Speaker *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
}

static gboolean
settled_cb (gpointer data)
{
  Speaker *self = data;
  NqMode *mode = nq_session_get_current_mode (self->session);

  self->timeout_id = 0;
  if (!nq_mode_is_quiet (mode))
    nq_announce (self->window, nq_mode_get_sentence (mode));

  return G_SOURCE_REMOVE;
}

/* A text is spoken through the focused widget. The low priority lets a pending move of the focus
 * come first.
 */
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

static void
listen_to (NqMode *mode, GtkWindow *window)
{
  g_signal_connect_object (mode, "notify::sentence", G_CALLBACK (sentence_changed_cb), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mode, "notify::quiet", G_CALLBACK (sentence_changed_cb), window,
                           G_CONNECT_SWAPPED);
}

void
nq_add_speech (NqActions *actions)
{
  static const NqAction action = { "describe", G_CALLBACK (describe), NULL, "d",
                                   N_ ("Describe the position to a screen reader") };
  NqSession *session = actions->session;
  GtkWindow *window = actions->window;
  Speaker *self = g_new0 (Speaker, 1);

  *self = (Speaker){ window, session };
  g_object_set_data_full (G_OBJECT (window), "nq-speaker", self, g_free);
  nq_actions_add (actions, NQ_KEYS_BOARD, &action, 1, self, NULL);

  nq_announce_focus_when_active (window);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (fall_silent), self);
  g_signal_connect_object (session, "notify::mode", G_CALLBACK (sentence_changed_cb), window,
                           G_CONNECT_SWAPPED);
  for (NqModeId id = 0; id < NQ_N_MODES; id++)
    listen_to (nq_session_get_mode (session, id), window);
  listen_to (nq_session_get_marking (session), window);
}

/* NqCaption is the strip under the board: the `sentence`, centred, and a button for the `offer`.
 * A message takes the sentence's place for a few seconds. Its height never depends on its text.
 */

#include "nq-caption.h"

#include "nq-announce.h"
#include "nq-container.h"
#include "nq-css.h"
#include "nq-fit.h"
#include "nq-properties.h"
#include "nq-template.h"

#define MESSAGE_SECONDS 5
#define SPACING 6

struct _NqCaption
{
  GtkWidget parent_instance;

  guint timeout_id;
  GtkWidget *text;
  GtkWidget *button;

  /* Properties */
  char *sentence;
  char *message;
  char *offer;
  char *offer_action;
  gboolean solved;
  gboolean stacked; /* the offer is under the sentence, not beside it */
};

G_DEFINE_FINAL_TYPE (NqCaption, nq_caption, GTK_TYPE_WIDGET)

static char *
prefer_message (NqCaption *self, const char *message, const char *sentence)
{
  return g_strdup (message != NULL ? message : sentence);
}

/* Keeps a number on one line with the words beside it, as in "row 4" and "8 queens". */
static void
label_changed_cb (GtkLabel *label)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  const char *text = gtk_label_get_text (label);

  for (const char *space = strchr (text, ' '); space != NULL; space = strchr (space + 1, ' '))
    if (space > text && !g_ascii_ispunct (space[-1]) &&
        (g_ascii_isdigit (space[-1]) || g_ascii_isdigit (space[1])))
      {
        PangoAttribute *unbroken = pango_attr_allow_breaks_new (FALSE);

        unbroken->start_index = (guint) (space - text);
        unbroken->end_index = (guint) (g_utf8_next_char (space + 1) - text);
        pango_attr_list_insert (attributes, unbroken);
      }

  gtk_label_set_attributes (label, attributes);
}

/* @message is %NULL to end the one that is shown. */
static void
set_message (NqCaption *self, const char *message)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  nq_take_string (&self->message, g_strdup (message));
  nq_set_css_class (self->text, "message", message != NULL);
  nq_notify_changes (self);
}

static void
set_sentence (NqCaption *self, const char *sentence)
{
  nq_take_string (&self->sentence, g_strdup (sentence));
  set_message (self, NULL);
}

static void
set_stacked (NqCaption *self, gboolean stacked)
{
  self->stacked = stacked;
  nq_set_css_class (self, "stacked", stacked);
}

static void
set_solved (NqCaption *self, gboolean solved)
{
  self->solved = solved;
  nq_set_css_class (self, "solved", solved);
}

/* To stay centred, the sentence leaves as much room on its other side as the offer takes. It does
 * without that margin if it would otherwise have to be drawn smaller.
 */
static void
nq_caption_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqCaption *self = NQ_CAPTION (widget);
  GtkRequisition button;
  int side;
  int start;

  gtk_widget_get_preferred_size (self->button, &button, NULL);
  side = self->offer != NULL && !self->stacked ? button.width + SPACING : 0;

  if (self->offer != NULL && self->stacked)
    {
      height -= button.height;
      nq_place_child (self->button, (GtkAllocation){ (width - button.width) / 2, height,
                                                     button.width, button.height });
    }
  else if (self->offer != NULL)
    nq_place_child (self->button,
                    (GtkAllocation){ width - button.width, (height - button.height) / 2,
                                     button.width, button.height });

  start = nq_fit_shrinks (NQ_FIT (self->text), width - 2 * side, height) ? 0 : side;
  nq_place_child (self->text, (GtkAllocation){ start, 0, width - start - side, height });
}

static void
nq_caption_finalize (GObject *object)
{
  g_clear_handle_id (&NQ_CAPTION (object)->timeout_id, g_source_remove);
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_caption_parent_class)->finalize (object);
}

static void
nq_caption_class_init (NqCaptionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty properties[] = {
    { "sentence", G_TYPE_STRING, offsetof (NqCaption, sentence), NQ_WRITABLE,
      G_CALLBACK (set_sentence) },
    { "message", G_TYPE_STRING, offsetof (NqCaption, message) },
    { "offer", G_TYPE_STRING, offsetof (NqCaption, offer), NQ_WRITABLE },
    { "offer-action", G_TYPE_STRING, offsetof (NqCaption, offer_action), NQ_WRITABLE },
    { "stacked", G_TYPE_BOOLEAN, offsetof (NqCaption, stacked), NQ_WRITABLE,
      G_CALLBACK (set_stacked) },
    { "solved", G_TYPE_BOOLEAN, offsetof (NqCaption, solved), NQ_WRITABLE,
      G_CALLBACK (set_solved) },
  };

  nq_container_class_init (widget_class);
  G_OBJECT_CLASS (klass)->finalize = nq_caption_finalize;
  widget_class->size_allocate = nq_caption_size_allocate;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  gtk_widget_class_set_css_name (widget_class, "caption");
  nq_set_template (widget_class, "board/caption.ui");
  gtk_widget_class_bind_template_child (widget_class, NqCaption, text);
  gtk_widget_class_bind_template_child (widget_class, NqCaption, button);
  gtk_widget_class_bind_template_callback (widget_class, prefer_message);
  gtk_widget_class_bind_template_callback (widget_class, label_changed_cb);
}

static void
nq_caption_init (NqCaption *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
timeout_cb (gpointer self)
{
  NQ_CAPTION (self)->timeout_id = 0;
  set_message (self, NULL);
}

void
nq_caption_show_message (NqCaption *self, const char *text)
{
  set_message (self, text);
  self->timeout_id = g_timeout_add_once (MESSAGE_SECONDS * 1000, timeout_cb, self);
  nq_announce (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), text);
}

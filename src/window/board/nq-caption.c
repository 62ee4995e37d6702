/* NqCaption is the strip under the board: the `sentence`, centred, and a button for the `offer`.
 * A message takes the sentence's place for a few seconds. Its height never depends on its text.
 */

#include "nq-caption.h"

#include "nq-announce.h"
#include "nq-container.h"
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

static void
end_message (gpointer data)
{
  NqCaption *self = data;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_object_set (self, "message", NULL, NULL);
}

static void
message_changed_cb (gpointer data)
{
  NqCaption *self = data;

  nq_set_css_class (self->text, "message", self->message != NULL);
}

static void
style_changed_cb (gpointer self)
{
  nq_set_css_class (self, "stacked", NQ_CAPTION (self)->stacked);
  nq_set_css_class (self, "solved", NQ_CAPTION (self)->solved);
}

/* The sentence gives up as much room opposite the offer, to stay centred, unless it would then have
 * to be drawn smaller.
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
    { "sentence", G_TYPE_STRING, offsetof (NqCaption, sentence), end_message },
    { "message", G_TYPE_STRING, offsetof (NqCaption, message), message_changed_cb },
    { "offer", G_TYPE_STRING, offsetof (NqCaption, offer) },
    { "offer-action", G_TYPE_STRING, offsetof (NqCaption, offer_action) },
    { "stacked", G_TYPE_BOOLEAN, offsetof (NqCaption, stacked), style_changed_cb },
    { "solved", G_TYPE_BOOLEAN, offsetof (NqCaption, solved), style_changed_cb },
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
  end_message (self);
}

void
nq_caption_show_message (NqCaption *self, const char *text)
{
  end_message (self);
  g_object_set (self, "message", text, NULL);
  self->timeout_id = g_timeout_add_once (MESSAGE_SECONDS * 1000, timeout_cb, self);
  nq_announce (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), text);
}

/* NqVerdictRow is a file or a finding in Marking's list: a sign, a title over a detail, and an
 * arrow if it opens. It emits `clicked`, with whether that was on the arrow.
 *
 * A list view keeps 200 rows, and measuring that many wrapping labels takes a fifth of a second. So
 * the texts are inscriptions, with a fixed number of lines.
 */

#include "nq-verdict-row.h"

#include "nq-i18n.h"
#include "nq-template.h"

/* In characters. It fits one line of the narrowest list. */
#define LONGEST_BRIEF_DETAIL 19

struct _NqVerdictRow
{
  AdwBin parent_instance;

  GtkImage *sign;
  GtkInscription *title;
  GtkInscription *detail;
  GtkImage *arrow;
};

G_DEFINE_FINAL_TYPE (NqVerdictRow, nq_verdict_row, ADW_TYPE_BIN)

static guint clicked_signal;

static void
released_cb (NqVerdictRow *self, int n_presses, double x, double y)
{
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  if (n_presses == 1)
    g_signal_emit (self, clicked_signal, 0, target == GTK_WIDGET (self->arrow));
}

/* Either text may be cut short. */
static gboolean
nq_verdict_row_query_tooltip (GtkWidget *widget,
                              int x,
                              int y,
                              gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
  NqVerdictRow *self = NQ_VERDICT_ROW (widget);
  g_autofree char *text = g_strjoin ("\n", gtk_inscription_get_text (self->title),
                                     gtk_inscription_get_text (self->detail), NULL);

  gtk_tooltip_set_text (tooltip, text);

  return TRUE;
}

/* An image looks its icon up anew even if it is the same. */
static void
set_icon (GtkImage *image, const char *name)
{
  if (g_strcmp0 (name, gtk_image_get_icon_name (image)) != 0)
    gtk_image_set_from_icon_name (image, name);
}

static void
nq_verdict_row_class_init (NqVerdictRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->query_tooltip = nq_verdict_row_query_tooltip;
  clicked_signal = g_signal_new ("clicked", NQ_TYPE_VERDICT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  nq_set_template (widget_class, "marking/verdict-row.ui");
  gtk_widget_class_bind_template_child (widget_class, NqVerdictRow, sign);
  gtk_widget_class_bind_template_child (widget_class, NqVerdictRow, title);
  gtk_widget_class_bind_template_child (widget_class, NqVerdictRow, detail);
  gtk_widget_class_bind_template_child (widget_class, NqVerdictRow, arrow);
  gtk_widget_class_bind_template_callback (widget_class, released_cb);
}

static void
nq_verdict_row_init (NqVerdictRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/**
 * nq_verdict_row_fill:
 * @detail: (nullable)
 *
 * Returns: (transfer full): the row in words, for a screen reader
 */
char *
nq_verdict_row_fill (NqVerdictRow *self,
                     NqSign sign,
                     const char *title,
                     const char *detail,
                     NqOpener opener)
{
  static const struct
  {
    const char *icon;
    const char *style;
  } signs[] = {
    [NQ_SIGN_NONE] = { NULL, "dim-label" },
    [NQ_SIGN_GOOD] = { "object-select-symbolic", "success" },
    [NQ_SIGN_FAULT] = { "dialog-warning-symbolic", "error" },
    [NQ_SIGN_UNREAD] = { "dialog-question-symbolic", "dim-label" },
  };
  static const char *const arrows[] = {
    [NQ_OPENER_FILE] = "go-next-symbolic",
    [NQ_OPENER_CLOSED] = "pan-end-symbolic",
    [NQ_OPENER_OPEN] = "pan-down-symbolic",
  };
  gboolean is_brief = detail == NULL || g_utf8_strlen (detail, -1) <= LONGEST_BRIEF_DETAIL;

  set_icon (self->sign, signs[sign].icon);
  if (!gtk_widget_has_css_class (GTK_WIDGET (self->sign), signs[sign].style))
    gtk_widget_set_css_classes (GTK_WIDGET (self->sign),
                                (const char *[]){ signs[sign].style, NULL });
  gtk_inscription_set_text (self->title, title);
  gtk_inscription_set_min_lines (self->title, detail != NULL ? 1 : 2);
  gtk_inscription_set_text (self->detail, detail);
  gtk_inscription_set_min_lines (self->detail, is_brief ? 1 : 2);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), detail != NULL);
  set_icon (self->arrow, arrows[opener]);
  gtk_widget_set_visible (GTK_WIDGET (self->arrow), opener != NQ_OPENER_NONE);

  if (opener == NQ_OPENER_CLOSED || opener == NQ_OPENER_OPEN)
    detail = opener == NQ_OPENER_OPEN ? _ ("expanded") : _ ("collapsed");

  return detail != NULL ? g_strdup_printf (C_ ("figures", "%s, %s"), title, detail)
                        : g_strdup (title);
}

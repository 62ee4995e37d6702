/* NqVerdictRow is a file or a finding in Marking's list: a sign, a title over a detail, and an
 * arrow if it opens. It emits `clicked`, with whether that was on the arrow.
 */

#include "nq-verdict-row.h"

#include "nq-i18n.h"
#include "nq-template.h"

struct _NqVerdictRow
{
  AdwBin parent_instance;

  GtkImage *sign;
  GtkLabel *title;
  GtkLabel *detail;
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

static void
nq_verdict_row_class_init (NqVerdictRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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

  gtk_image_set_from_icon_name (self->sign, signs[sign].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->sign), (const char *[]){ signs[sign].style, NULL });
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->detail, detail != NULL ? detail : "");
  gtk_widget_set_visible (GTK_WIDGET (self->detail), detail != NULL);
  gtk_image_set_from_icon_name (self->arrow, arrows[opener]);
  gtk_widget_set_visible (GTK_WIDGET (self->arrow), opener != NQ_OPENER_NONE);

  /* A file's name may be cut short. */
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), opener == NQ_OPENER_FILE ? title : NULL);

  if (opener == NQ_OPENER_CLOSED || opener == NQ_OPENER_OPEN)
    detail = opener == NQ_OPENER_OPEN ? _ ("expanded") : _ ("collapsed");

  return detail != NULL ? g_strdup_printf (C_ ("figures", "%s, %s"), title, detail)
                        : g_strdup (title);
}

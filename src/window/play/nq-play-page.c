/* NqPlayPage has Play's controls, and the panel about the game on the board. */

#include "nq-play-page.h"

#include "nq-found-grid.h"
#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-play-mode.h"
#include "nq-puzzle-id.h"
#include "nq-template.h"

struct _NqPlayPage
{
  NqPage parent_instance;

  NqFoundGrid *found_grid;
  GtkWidget *queen_button;
  GtkWidget *cross_button;
};

G_DEFINE_FINAL_TYPE (NqPlayPage, nq_play_page, NQ_TYPE_PAGE)

static char *
label_new_puzzle (NqPlayPage *self, NqDifficulty difficulty)
{
  return g_strdup (nq_name_new_puzzle (difficulty));
}

static char *
describe_queens (NqPlayPage *self, guint n_queens, guint size)
{
  /* Translators: queens on the board, and queens in a solution */
  return g_strdup_printf (_ ("%s of %s"), nq_digits (n_queens).text, nq_digits (size).text);
}

static char *
describe_ways (NqPlayPage *self, guint size, guint64 n_ways, gboolean exact)
{
  if (size > NQ_MAX_BROWSE_SIZE)
    return g_strdup_printf (_ ("up to size %u"), NQ_MAX_BROWSE_SIZE);
  if (exact)
    return g_strdup (nq_digits (n_ways).text);

  return n_ways > 0 ? g_strdup_printf (_ ("at least %s"), nq_digits (n_ways).text) : g_strdup ("…");
}

static void
nq_play_page_constructed (GObject *object)
{
  NqPlayPage *self = NQ_PLAY_PAGE (object);
  NqPlayMode *mode = nq_page_get_mode (self);

  G_OBJECT_CLASS (nq_play_page_parent_class)->constructed (object);

  nq_found_grid_follow (self->found_grid, nq_play_mode_get_found (mode));
  g_object_bind_property (mode, "crosses-out", self->cross_button, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_object_bind_property (mode, "crosses-out", self->queen_button, "active",
                          G_BINDING_INVERT_BOOLEAN | G_BINDING_SYNC_CREATE);
}

static void
nq_play_page_class_init (NqPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = nq_play_page_constructed;

  g_type_ensure (NQ_TYPE_FOUND_GRID);
  nq_set_template (widget_class, "play/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, found_grid);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, queen_button);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, cross_button);
  gtk_widget_class_bind_template_callback (widget_class, label_new_puzzle);
  gtk_widget_class_bind_template_callback (widget_class, describe_queens);
  gtk_widget_class_bind_template_callback (widget_class, describe_ways);
}

static void
nq_play_page_init (NqPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* NqPlayPage has Play's controls, and the panel about the game on the board. */

#include "nq-play-page.h"

#include "nq-found-grid.h"
#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-play-mode.h"
#include "nq-template.h"

struct _NqPlayPage
{
  NqPage parent_instance;

  NqFoundGrid *found_grid;
};

G_DEFINE_FINAL_TYPE (NqPlayPage, nq_play_page, NQ_TYPE_PAGE)

static char *
choose_buttons (NqPlayPage *self, gboolean supposing, gboolean can_go_on)
{
  if (supposing)
    return g_strdup ("trial");

  return g_strdup (can_go_on ? "won" : "game");
}

static char *
describe_best (NqPlayPage *self, const char *best)
{
  /* Translators: %s is, for example, “2:05 with 1 hint” */
  return best != NULL ? g_strdup_printf (_ ("Your best here: %s"), best) : g_strdup ("");
}

static char *
describe_queens (NqPlayPage *self, guint n_queens, guint size)
{
  /* Translators: queens on the board, and queens in a solution */
  return g_strdup_printf (_ ("%s of %s"), nq_digits (n_queens).text, nq_digits (size).text);
}

static char *
describe_ways (NqPlayPage *self, gboolean counts, guint size, guint64 n_ways, gboolean exact)
{
  if (!counts)
    return g_strdup ("");
  if (size > NQ_MAX_BROWSE_SIZE)
    return g_strdup_printf (_ ("Ways are counted up to size %u"), NQ_MAX_BROWSE_SIZE);
  if (!exact && n_ways == 0)
    return g_strdup (_ ("Counting…"));

  return g_strdup_printf (
      exact ? nq_ngettext ("%s way to finish", "%s ways to finish", n_ways)
            : nq_ngettext ("At least %s way to finish", "At least %s ways to finish", n_ways),
      nq_short_digits (n_ways, 12).text);
}

static void
nq_play_page_constructed (GObject *object)
{
  NqPlayPage *self = NQ_PLAY_PAGE (object);
  NqPlayMode *mode = nq_page_get_mode (self);

  G_OBJECT_CLASS (nq_play_page_parent_class)->constructed (object);

  nq_found_grid_follow (self->found_grid, nq_play_mode_get_found (mode));
}

static void
nq_play_page_class_init (NqPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = nq_play_page_constructed;

  g_type_ensure (NQ_TYPE_FOUND_GRID);
  nq_set_template (widget_class, "play/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, found_grid);
  gtk_widget_class_bind_template_callback (widget_class, choose_buttons);
  gtk_widget_class_bind_template_callback (widget_class, describe_best);
  gtk_widget_class_bind_template_callback (widget_class, describe_queens);
  gtk_widget_class_bind_template_callback (widget_class, describe_ways);
}

static void
nq_play_page_init (NqPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "nq-browse-mode.h"

#include "nq-i18n.h"

/* Even when asked for, a number is not looked for if it would take one core longer. */
#define MOST_SECONDS_FOR_FIND (24 * 3600.0)

struct _NqBrowseMode
{
  NqMode parent_instance;

  NqCounter *counter;
  NqSolutionCache *cache;
  gboolean shades_by_use;

  NqSelection selection;
  NqSolutionTotals *totals;
  NqBrowseCursor *cursor;

  NqBoard *shown;   /* the cursor's solution, when the board was last set */
  NqSymmetry image; /* of that solution, which the board shows in its place */
};

G_DEFINE_FINAL_TYPE (NqBrowseMode, nq_browse_mode, NQ_TYPE_MODE)

enum
{
  PROP_DISTINCT = 1,
  PROP_SHADE_BY_USE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static NqTotal
get_total (NqBrowseMode *self)
{
  return nq_solution_totals_get_total (self->totals, self->selection.distinct);
}

static gboolean
is_list_empty (NqBrowseMode *self)
{
  return get_total (self).state == NQ_TOTAL_COUNTED && get_total (self).value == 0;
}

/* Pins are locked queens, so the pins alone are what an empty list shows. */
static void
set_board (NqBrowseMode *self, NqSymmetry image)
{
  const NqBoard *pins = self->selection.pins;
  NqBoard *solution = self->cursor->solution;
  g_autoptr (NqBoard) board =
      image != NQ_SYMMETRY_IDENTITY
          ? nq_board_transform (solution, image)
          : nq_board_new_full (nq_board_get_size (pins),
                               nq_board_get_queens (solution != NULL ? solution : pins),
                               nq_board_get_queens (pins), nq_board_get_crosses (pins));

  nq_board_replace (&self->shown, solution);
  self->image = image;
  nq_mode_set_board (NQ_MODE (self), board);
}

static void
update (gpointer owner)
{
  NqBrowseMode *self = owner;

  nq_browse_cursor_follow_totals (self->cursor);
  if (self->shown != self->cursor->solution)
    set_board (self, NQ_SYMMETRY_IDENTITY);

  nq_mode_say (owner, is_list_empty (self) ? nq_narrate_empty_list (self->selection.pins)
                                           : nq_browse_cursor_narrate (self->cursor, self->image));
}

static void
forget_list (NqBrowseMode *self)
{
  g_clear_pointer (&self->cursor, nq_browse_cursor_free);
  g_clear_pointer (&self->totals, nq_solution_totals_free);
  nq_board_replace (&self->shown, NULL);
  nq_solution_cache_clear (self->cache);
}

/* Stays on @solution if the new list has it. */
static void
open_list (NqBrowseMode *self, NqSelection selection, NqBoard *solution, double most_seconds)
{
  g_autoptr (NqBoard) kept = solution != NULL && nq_selection_contains (selection, solution)
                                 ? nq_board_ref (solution)
                                 : NULL;
  gboolean toggled = self->selection.distinct != selection.distinct;

  forget_list (self);
  nq_board_replace (&self->selection.pins, selection.pins);
  self->selection.distinct = selection.distinct;
  self->totals = nq_solution_totals_new (self->counter, selection, update, self);
  self->cursor =
      nq_browse_cursor_new (self->counter, selection, self->totals, self->cache, update, self);

  nq_solution_totals_resume (self->totals, self->shades_by_use);
  if (kept != NULL)
    nq_browse_cursor_go_to_solution (self->cursor, kept, most_seconds);
  else
    nq_browse_cursor_go_to_end (self->cursor, NQ_DIRECTION_BACKWARD);

  set_board (self, NQ_SYMMETRY_IDENTITY);
  update (self);
  if (toggled)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DISTINCT]);
}

static void
open_unpinned_list (NqBrowseMode *self, gboolean distinct, NqBoard *solution, double most_seconds)
{
  g_autoptr (NqBoard) empty = nq_board_new (nq_mode_get_size (NQ_MODE (self)), NQ_NO_SQUARES);

  open_list (self, (NqSelection){ empty, distinct }, solution, most_seconds);
}

static gboolean
is_live (NqBrowseMode *self)
{
  return nq_mode_is_usable (NQ_MODE (self)) && nq_mode_is_on_screen (NQ_MODE (self));
}

static void
set_distinct (NqBrowseMode *self, gboolean distinct)
{
  g_autoptr (NqBoard) first = NULL;

  if (self->selection.distinct == distinct)
    return;

  if (!is_live (self))
    {
      forget_list (self);
      self->selection.distinct = distinct;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DISTINCT]);
      return;
    }

  if (self->cursor->solution != NULL)
    first = nq_board_dup_first_of_family (self->cursor->solution);
  open_unpinned_list (self, distinct, first, NQ_FEW_SECONDS);
}

static void
set_shades_by_use (NqBrowseMode *self, gboolean shades)
{
  if (self->shades_by_use == shades)
    return;

  self->shades_by_use = shades;
  if (is_live (self))
    {
      nq_solution_totals_resume (self->totals, shades);
      update (self);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHADE_BY_USE]);
}

static char *
nq_browse_mode_narrate_limit (void)
{
  return g_strdup_printf (_ ("Browse takes sizes up to %u."), NQ_MAX_BROWSE_SIZE);
}

static void
nq_browse_mode_open (NqMode *mode, gboolean resized)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (mode);

  if (resized || self->cursor == NULL)
    {
      open_unpinned_list (self, self->selection.distinct, NULL, 0);
      return;
    }

  nq_solution_totals_resume (self->totals, self->shades_by_use);
  if (self->cursor->solution == NULL)
    nq_browse_cursor_go_to_end (self->cursor, NQ_DIRECTION_BACKWARD);
  update (self);
}

static gboolean
nq_browse_mode_is_busy (NqMode *mode)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (mode);

  return self->cursor != NULL &&
         (nq_query_is_open (&self->cursor->move) || nq_query_is_open (&self->cursor->numbering) ||
          nq_query_is_open (nq_solution_totals_get_query (self->totals)) ||
          nq_query_is_open (nq_solution_cache_get_query (self->cache)));
}

static void
nq_browse_mode_stop (NqMode *mode)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (mode);

  if (!nq_browse_mode_is_busy (mode))
    return;

  nq_browse_cursor_stop (self->cursor);
  nq_solution_totals_stop (self->totals);
  nq_solution_cache_stop (self->cache);
  update (self);
}

static void
nq_browse_mode_activate_square (NqMode *mode, NqSquare square, NqPiece piece)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (mode);
  g_autoptr (NqBoard) shown = nq_browse_mode_dup_shown_solution (self);
  g_autoptr (NqBoard) pins = piece == NQ_PIECE_QUEEN
                                 ? nq_board_toggle_queen (self->selection.pins, square)
                                 : nq_board_toggle_cross (self->selection.pins, square);

  open_list (self, (NqSelection){ pins, FALSE }, shown, NQ_FEW_SECONDS);
}

static void
nq_browse_mode_dress_scene (NqMode *mode, NqScene *scene)
{
  scene->uses = nq_solution_totals_get_uses (NQ_BROWSE_MODE (mode)->totals);
}

static void
nq_browse_mode_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (object);

  g_value_set_boolean (value, id == PROP_DISTINCT ? self->selection.distinct : self->shades_by_use);
}

static void
nq_browse_mode_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_DISTINCT)
    set_distinct (NQ_BROWSE_MODE (object), g_value_get_boolean (value));
  else
    set_shades_by_use (NQ_BROWSE_MODE (object), g_value_get_boolean (value));
}

static void
nq_browse_mode_finalize (GObject *object)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (object);

  forget_list (self);
  nq_board_replace (&self->selection.pins, NULL);
  g_object_unref (self->cache);
  nq_counter_unref (self->counter);

  G_OBJECT_CLASS (nq_browse_mode_parent_class)->finalize (object);
}

static void
nq_browse_mode_class_init (NqBrowseModeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  NqModeClass *mode_class = NQ_MODE_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = nq_browse_mode_get_property;
  object_class->set_property = nq_browse_mode_set_property;
  object_class->finalize = nq_browse_mode_finalize;

  mode_class->max_size = NQ_MAX_BROWSE_SIZE;
  mode_class->narrate_limit = nq_browse_mode_narrate_limit;
  mode_class->open = nq_browse_mode_open;
  mode_class->stop = nq_browse_mode_stop;
  mode_class->is_busy = nq_browse_mode_is_busy;
  mode_class->activate_square = nq_browse_mode_activate_square;
  mode_class->dress_scene = nq_browse_mode_dress_scene;

  properties[PROP_DISTINCT] = g_param_spec_boolean ("distinct", NULL, NULL, FALSE, flags);
  properties[PROP_SHADE_BY_USE] = g_param_spec_boolean ("shade-by-use", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
nq_browse_mode_init (NqBrowseMode *self)
{
  self->counter = nq_counter_new (0);
  self->cache = nq_solution_cache_new (self->counter);
  g_signal_connect_object (self->cache, "changed", G_CALLBACK (nq_mode_notify), self,
                           G_CONNECT_SWAPPED);
}

NqCounter *
nq_browse_mode_get_counter (NqBrowseMode *self)
{
  return self->counter;
}

NqSolutionCache *
nq_browse_mode_get_cache (NqBrowseMode *self)
{
  return self->cache;
}

NqSelection
nq_browse_mode_get_selection (NqBrowseMode *self)
{
  return self->selection;
}

const NqBrowseCursor *
nq_browse_mode_get_cursor (NqBrowseMode *self)
{
  return self->cursor;
}

NqTotal
nq_browse_mode_get_total (NqBrowseMode *self, gboolean distinct)
{
  return nq_solution_totals_get_total (self->totals, distinct);
}

/**
 * nq_browse_mode_dup_shown_solution:
 *
 * Returns: (transfer full) (nullable): the solution on the board, with no locks or crosses
 */
NqBoard *
nq_browse_mode_dup_shown_solution (NqBrowseMode *self)
{
  return self->shown != NULL ? nq_board_transform (self->shown, self->image) : NULL;
}

/**
 * nq_browse_mode_get_slow_query:
 *
 * Returns: (nullable): the work that the user is waiting for, if it is taking a while
 */
const NqQuery *
nq_browse_mode_get_slow_query (NqBrowseMode *self)
{
  if (self->cursor != NULL)
    {
      const NqQuery *queries[] = { &self->cursor->move, &self->cursor->numbering,
                                   nq_solution_totals_get_query (self->totals),
                                   nq_solution_cache_get_query (self->cache) };

      for (gsize i = 0; i < G_N_ELEMENTS (queries); i++)
        if (nq_query_is_slow (queries[i]))
          return queries[i];
    }

  return NULL;
}

/**
 * nq_browse_mode_can_go:
 *
 * Returns: %FALSE if @move is known to lead nowhere
 */
gboolean
nq_browse_mode_can_go (NqBrowseMode *self, NqBrowseMove move)
{
  if (!is_live (self) || is_list_empty (self))
    return FALSE;

  if (move == NQ_BROWSE_RANDOM || nq_query_is_open (&self->cursor->move))
    return TRUE;

  if (self->cursor->solution == NULL)
    return move == NQ_BROWSE_FIRST || move == NQ_BROWSE_LAST;

  return !nq_browse_cursor_is_at_end (self->cursor, move >= NQ_BROWSE_NEXT ? NQ_DIRECTION_FORWARD
                                                                           : NQ_DIRECTION_BACKWARD);
}

gboolean
nq_browse_mode_can_count (NqBrowseMode *self)
{
  return is_live (self) && nq_solution_totals_can_insist (self->totals);
}

gboolean
nq_browse_mode_has_pins (NqBrowseMode *self)
{
  return is_live (self) && !nq_board_is_empty (self->selection.pins);
}

void
nq_browse_mode_go (NqBrowseMode *self, NqBrowseMove move)
{
  g_return_if_fail (nq_browse_mode_can_go (self, move));

  if (move == NQ_BROWSE_RANDOM)
    nq_browse_cursor_go_to_any (self->cursor);
  else if (move == NQ_BROWSE_FIRST || move == NQ_BROWSE_LAST)
    nq_browse_cursor_go_to_end (self->cursor, move == NQ_BROWSE_LAST ? NQ_DIRECTION_FORWARD
                                                                     : NQ_DIRECTION_BACKWARD);
  else
    nq_browse_cursor_step (self->cursor, move == NQ_BROWSE_NEXT ? 1 : -1);

  update (self);
}

void
nq_browse_mode_step (NqBrowseMode *self, gint64 n_steps)
{
  nq_browse_cursor_step (self->cursor, n_steps);
  update (self);
}

/**
 * nq_browse_mode_go_to_number:
 * @number: from 1
 */
void
nq_browse_mode_go_to_number (NqBrowseMode *self, guint64 number)
{
  g_return_if_fail (is_live (self) && number > 0);

  nq_browse_cursor_go_to_number (self->cursor, number);
  update (self);
}

/**
 * nq_browse_mode_go_to_slot:
 * @slot: one that the cache has
 */
void
nq_browse_mode_go_to_slot (NqBrowseMode *self, gint64 slot)
{
  nq_browse_cursor_go_to_slot (self->cursor, slot);
  set_board (self, NQ_SYMMETRY_IDENTITY);
  update (self);
}

/**
 * nq_browse_mode_show_image:
 *
 * Goes to an image of the cursor's solution, or only shows it if the list does not have it.
 */
void
nq_browse_mode_show_image (NqBrowseMode *self, NqSymmetry symmetry)
{
  g_autoptr (NqBoard) image = nq_board_transform (self->cursor->solution, symmetry);
  gboolean listed = nq_selection_contains (self->selection, image);

  if (listed && !nq_board_equal_queens (image, self->cursor->solution))
    nq_browse_cursor_go_to_solution (self->cursor, image, NQ_FEW_SECONDS);

  set_board (self, listed ? NQ_SYMMETRY_IDENTITY : symmetry);
  update (self);
}

/**
 * nq_browse_mode_find:
 * @solved: a solution of the mode's size
 *
 * Goes to it in the list of all solutions, and counts its number.
 */
void
nq_browse_mode_find (NqBrowseMode *self, const NqBoard *solved)
{
  g_autoptr (NqBoard) solution =
      nq_board_new (nq_board_get_size (solved), nq_board_get_queens (solved));

  open_unpinned_list (self, FALSE, solution, MOST_SECONDS_FOR_FIND);
}

/**
 * nq_browse_mode_count:
 *
 * Counts the list in the background, however long that takes.
 */
void
nq_browse_mode_count (NqBrowseMode *self)
{
  g_return_if_fail (nq_browse_mode_can_count (self));

  nq_solution_totals_insist (self->totals);
  update (self);
}

void
nq_browse_mode_clear_pins (NqBrowseMode *self)
{
  open_unpinned_list (self, FALSE, self->cursor->solution, NQ_FEW_SECONDS);
}

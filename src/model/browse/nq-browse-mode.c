/* NqBrowseMode shows the solutions of one size. Its pins and its `subset` make a list, and a cursor
 * moves through that. Each size keeps its place, and it emits `moved` when one of those changes.
 */

#include "nq-browse-mode-private.h"

#include "nq-i18n.h"
#include "nq-number.h"

/* Even when asked for, a number is not looked for if it would take one core longer. */
#define MOST_SECONDS_FOR_FIND (24 * 3600.0)

static GType nq_subset_get_type (void);
G_DEFINE_ENUM_TYPE (NqSubset,
                    nq_subset,
                    G_DEFINE_ENUM_VALUE (NQ_SUBSET_ALL, "all"),
                    G_DEFINE_ENUM_VALUE (NQ_SUBSET_DISTINCT, "distinct"),
                    G_DEFINE_ENUM_VALUE (NQ_SUBSET_SYMMETRIC, "symmetric"),
                    G_DEFINE_ENUM_VALUE (NQ_SUBSET_QUARTER, "quarter-turn"))

static GType nq_browse_view_get_type (void);
G_DEFINE_ENUM_TYPE (NqBrowseView,
                    nq_browse_view,
                    G_DEFINE_ENUM_VALUE (NQ_VIEW_GRID, "grid"),
                    G_DEFINE_ENUM_VALUE (NQ_VIEW_BOARD, "board"))

G_DEFINE_FINAL_TYPE (NqBrowseMode, nq_browse_mode, NQ_TYPE_MODE)

static guint moved_signal;

static void
remember_place (NqBrowseMode *self)
{
  NqPlace now = { self->list->selection, self->cursor->solution, nq_browse_get_number (self),
                  self->view == NQ_VIEW_BOARD };
  NqPlace *place = &self->places[nq_board_get_size (now.selection.pins)];

  if (place->selection.pins == now.selection.pins && place->solution == now.solution &&
      place->number == now.number && place->shows_board == now.shows_board)
    return;

  nq_place_set (place, now);
  g_signal_emit (self, moved_signal, 0);
}

/* The pins are shown as locked queens. A list without a solution shows only those. */
void
nq_browse_set_board (NqBrowseMode *self, NqSymmetry image)
{
  const NqBoard *pins = self->list->selection.pins;
  NqBoard *solution = self->cursor->solution;
  g_autoptr (NqBoard) board =
      image != NQ_SYMMETRY_IDENTITY
          ? nq_board_transform (solution, image)
          : nq_board_new_full (nq_board_get_size (pins),
                               nq_board_get_queens (solution != NULL ? solution : pins),
                               nq_board_get_queens (pins), nq_board_get_crosses (pins), NULL);

  nq_board_replace (&self->shown, solution);
  self->image = image;
  nq_mode_set_board (NQ_MODE (self), board);
}

static void
number_images_in_view (NqBrowseMode *self)
{
  if (nq_browse_mode_groups_families (self) && self->view == NQ_VIEW_GRID)
    nq_image_numbers_follow_view (self->list->image_numbers);
}

/* An image that is chosen in a family also has its number among all solutions told. */
static char *
narrate (NqBrowseMode *self)
{
  const guint64 *numbers =
      self->shown != NULL ? nq_image_numbers_get (self->list->image_numbers, self->shown) : NULL;
  char *sentence;

  if (nq_solution_list_is_empty (self->list))
    return nq_narrate_empty_list (self->list->selection);

  sentence = nq_browse_cursor_narrate (self->cursor, self->image);
  if (self->image == NQ_SYMMETRY_IDENTITY || numbers == NULL || numbers[self->image] == 0)
    return sentence;

  return nq_join_sentences (sentence, g_strdup_printf (_ ("That is solution %s."),
                                                       nq_digits (numbers[self->image]).text));
}

/* Passes what the cursor has found on to the list, and shows both. */
void
nq_browse_update (gpointer mode)
{
  NqBrowseMode *self = mode;
  NqBrowseCursor *cursor = self->cursor;

  if (cursor->total.state == NQ_TOTAL_COUNTED)
    nq_solution_list_learn_total (self->list, cursor->total.value);
  nq_browse_cursor_follow_total (cursor);
  if (cursor->solution != NULL)
    nq_solution_list_add (self->list, cursor->solution, cursor->rank);

  if (self->shown != cursor->solution)
    nq_browse_set_board (self, NQ_SYMMETRY_IDENTITY);

  remember_place (self);
  number_images_in_view (self);
  nq_mode_say (mode, narrate (self));
}

static void
forget_list (NqBrowseMode *self)
{
  g_clear_pointer (&self->cursor, nq_browse_cursor_free);
  g_clear_pointer (&self->list, nq_solution_list_free);
  nq_board_replace (&self->shown, NULL);
}

/* Stays on @solution if the new list has it. */
static void
open_list (NqBrowseMode *self,
           NqSelection selection,
           NqBoard *solution,
           guint64 number,
           double most_seconds)
{
  g_autoptr (NqBoard) kept = solution != NULL && nq_selection_contains (selection, solution)
                                 ? nq_board_ref (solution)
                                 : NULL;

  forget_list (self);
  self->list = nq_solution_list_new (self->counter, selection, nq_browse_update, self);
  self->cursor = nq_browse_cursor_new (self->list);

  nq_solution_list_resume (self->list, self->shade_by_use);
  if (kept != NULL)
    nq_browse_cursor_go_to_solution (self->cursor, kept, number, most_seconds);
  else
    nq_browse_cursor_go_to_end (self->cursor, NQ_DIRECTION_BACKWARD);

  self->subset = nq_selection_get_subset (selection);
  nq_browse_set_board (self, NQ_SYMMETRY_IDENTITY);
  nq_browse_update (self);
}

static void
open_unpinned_list (NqBrowseMode *self, NqSubset subset, NqBoard *solution, double most_seconds)
{
  g_autoptr (NqBoard) empty = nq_board_new (nq_mode_get_size (NQ_MODE (self)), NQ_NO_SQUARES);

  open_list (self, nq_select_subset (empty, subset), solution, 0, most_seconds);
}

/* Goes to the same solution in another subset, or to the first of its family. */
static void
change_list (NqBrowseMode *self, NqSubset subset)
{
  g_autoptr (NqBoard) pins = nq_board_ref (self->list->selection.pins);
  g_autoptr (NqBoard) solution = NULL;
  NqSelection selection = nq_select_subset (pins, subset);

  /* A symmetric solution may lie too deep in the whole list to get a number there. */
  gboolean too_deep = self->list->selection.symmetric &&
                      nq_selection_estimate_numbering (selection) > NQ_FEW_SECONDS;

  if (self->cursor->solution != NULL && !too_deep)
    solution = selection.distinct ? nq_board_dup_first_of_family (self->cursor->solution)
                                  : nq_board_ref (self->cursor->solution);

  /* A pin holds for one member of a family only, so a list of families drops the pins. */
  if (selection.distinct)
    open_unpinned_list (self, subset, solution, NQ_FEW_SECONDS);
  else
    open_list (self, selection, solution, 0, NQ_FEW_SECONDS);
}

void
nq_browse_mode_set_subset (NqBrowseMode *self, NqSubset subset)
{
  if (subset == self->subset)
    return;

  if (nq_mode_is_active (NQ_MODE (self)))
    {
      change_list (self, subset);
      return;
    }

  forget_list (self);
  self->subset = subset;
  nq_notify_changes (self);
}

void
nq_browse_set_view (NqBrowseMode *self, NqBrowseView view)
{
  gboolean active = nq_mode_is_active (NQ_MODE (self));

  self->view = view;
  self->view_chosen = !active;
  if (view == NQ_VIEW_GRID)
    nq_browse_end_slideshow (self);
  if (active)
    nq_browse_update (self);
}

static void
set_shade_by_use (NqBrowseMode *self, gboolean shade_by_use)
{
  self->shade_by_use = shade_by_use;
  if (!nq_mode_is_active (NQ_MODE (self)))
    return;

  nq_solution_list_resume (self->list, shade_by_use);
  nq_browse_update (self);
}

static void
set_whole_families (NqBrowseMode *self, gboolean whole_families)
{
  self->whole_families = whole_families;
  if (nq_mode_is_active (NQ_MODE (self)))
    nq_browse_update (self);
}

static char *
nq_browse_mode_narrate_limit (void)
{
  return g_strdup_printf (_ ("Browse takes sizes up to %u."), NQ_MAX_BROWSE_SIZE);
}

/* The subset is the same at every size, unless that has pins which do not go with it. */
static void
return_to_place (NqBrowseMode *self)
{
  NqPlace place = { 0 };
  NqSubset subset = self->subset;

  forget_list (self);
  nq_place_set (&place, self->places[nq_mode_get_size (NQ_MODE (self))]);
  if (place.selection.pins == NULL)
    {
      open_unpinned_list (self, subset, NULL, 0);
      return;
    }

  if (subset == NQ_SUBSET_DISTINCT && !nq_board_is_empty (place.selection.pins))
    subset = NQ_SUBSET_ALL;
  if (!self->view_chosen)
    self->view = place.shows_board ? NQ_VIEW_BOARD : NQ_VIEW_GRID;

  open_list (self, nq_select_subset (place.selection.pins, subset), place.solution,
             subset == nq_selection_get_subset (place.selection) ? place.number : 0,
             NQ_FEW_SECONDS);
  nq_place_set (&place, (NqPlace){ 0 });
}

static void
nq_browse_mode_open (NqMode *mode, gboolean resized)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (mode);

  if (resized || self->list == NULL)
    return_to_place (self);
  else
    {
      nq_solution_list_resume (self->list, self->shade_by_use);
      if (self->cursor->solution == NULL)
        nq_browse_cursor_go_to_end (self->cursor, NQ_DIRECTION_BACKWARD);
      nq_browse_update (self);
    }
  self->view_chosen = FALSE;
}

static gboolean
nq_browse_mode_is_busy (NqMode *mode)
{
  return NQ_BROWSE_MODE (mode)->slideshow ||
         nq_browse_find_query (NQ_BROWSE_MODE (mode), nq_query_is_open) != NULL;
}

static void
nq_browse_mode_stop (NqMode *mode)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (mode);

  if (nq_browse_mode_is_busy (mode))
    {
      nq_browse_end_slideshow (self);
      nq_browse_cursor_stop (self->cursor);
      nq_solution_list_stop (self->list);
      nq_browse_update (self);
    }

  /* Last, since an update would start it again. */
  if (self->list != NULL)
    nq_query_end (&self->list->image_numbers->query);
}

static void
nq_browse_mode_activate_square (NqMode *mode, NqSquare square, NqPiece piece)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (mode);
  g_autoptr (NqBoard) shown = nq_browse_mode_dup_shown_solution (self);
  g_autoptr (NqBoard) pins = piece == NQ_PIECE_QUEEN
                                 ? nq_board_toggle_queen (self->list->selection.pins, square)
                                 : nq_board_toggle_cross (self->list->selection.pins, square);

  open_list (
      self,
      nq_select_subset (pins, self->subset == NQ_SUBSET_DISTINCT ? NQ_SUBSET_ALL : self->subset),
      shown, 0, NQ_FEW_SECONDS);
}

/* The board may be an image already, so this looks for the one symmetry that gives both. */
static void
nq_browse_mode_show_image (NqMode *mode, NqAttacks *image, char *sentence)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (mode);

  g_free (sentence);
  for (NqSymmetry symmetry = 0; self->shown != NULL && symmetry < NQ_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (NqBoard) candidate = nq_board_transform (self->shown, symmetry);

      if (nq_board_equal_queens (candidate, nq_attacks_get_board (image)))
        {
          nq_browse_mode_go_to_image (self, symmetry);
          return;
        }
    }
}

static void
nq_browse_mode_add_to_scene (NqMode *mode, NqScene *scene)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (mode);

  scene->slides = TRUE;
  scene->uses = self->list != NULL ? nq_solution_list_get_uses (self->list) : NULL;
}

static const NqDocumentKind *
nq_browse_mode_get_document_kind (NqMode *mode, guint index)
{
  static const NqDocumentKind *const kinds[] = { &nq_contact_sheet_kind, &nq_list_kind, NULL };

  return NQ_BROWSE_MODE (mode)->can_move ? kinds[index] : NULL;
}

static void
nq_browse_mode_finalize (GObject *object)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (object);

  forget_list (self);
  nq_counter_unref (self->counter);
  g_clear_handle_id (&self->slideshow_id, g_source_remove);
  for (guint size = 1; size <= NQ_MAX_BROWSE_SIZE; size++)
    nq_place_set (&self->places[size], (NqPlace){ 0 });

  G_OBJECT_CLASS (nq_browse_mode_parent_class)->finalize (object);
}

static void
nq_browse_mode_class_init (NqBrowseModeClass *klass)
{
  NqModeClass *mode_class = NQ_MODE_CLASS (klass);
  const NqProperty properties[] = {
    { "subset", nq_subset_get_type (), offsetof (NqBrowseMode, subset), NQ_OPTION,
      G_CALLBACK (nq_browse_mode_set_subset) },
    { "browse-view", nq_browse_view_get_type (), offsetof (NqBrowseMode, view), NQ_OPTION,
      G_CALLBACK (nq_browse_set_view) },
    { "slideshow", G_TYPE_BOOLEAN, offsetof (NqBrowseMode, slideshow), NQ_OPTION,
      G_CALLBACK (nq_browse_set_slideshow) },
    { "shade-by-use", G_TYPE_BOOLEAN, offsetof (NqBrowseMode, shade_by_use), NQ_OPTION,
      G_CALLBACK (set_shade_by_use) },
    { "whole-families", G_TYPE_BOOLEAN, offsetof (NqBrowseMode, whole_families), NQ_OPTION,
      G_CALLBACK (set_whole_families) },
    { "columns", G_TYPE_STRING, offsetof (NqBrowseMode, columns) },
    { "squares", G_TYPE_STRING, offsetof (NqBrowseMode, squares) },
    { "pins", G_TYPE_STRING, offsetof (NqBrowseMode, pins) },
    { "shade-note", G_TYPE_STRING, offsetof (NqBrowseMode, shade_note) },
    { "shows-board", G_TYPE_BOOLEAN, offsetof (NqBrowseMode, shows_board) },
    { "empty", G_TYPE_BOOLEAN, offsetof (NqBrowseMode, empty) },
    { "number", G_TYPE_UINT64, offsetof (NqBrowseMode, number) },
    { "family-title", G_TYPE_STRING, offsetof (NqBrowseMode, family_title) },
    { "progress", G_TYPE_STRING, offsetof (NqBrowseMode, progress) },
    { "slow", G_TYPE_BOOLEAN, offsetof (NqBrowseMode, slow) },
    { "pinned", G_TYPE_BOOLEAN, offsetof (NqBrowseMode, pinned) },
    { "can-move", G_TYPE_BOOLEAN, offsetof (NqBrowseMode, can_move) },
    { "can-go-first", G_TYPE_BOOLEAN, offsetof (NqBrowseMode, can_go_first) },
    { "can-go-back", G_TYPE_BOOLEAN, offsetof (NqBrowseMode, can_go_back) },
    { "can-go-on", G_TYPE_BOOLEAN, offsetof (NqBrowseMode, can_go_on) },
    { "can-go-last", G_TYPE_BOOLEAN, offsetof (NqBrowseMode, can_go_last) },
    { "can-count", G_TYPE_BOOLEAN, offsetof (NqBrowseMode, can_count) },
    { "can-open-in-play", G_TYPE_BOOLEAN, offsetof (NqBrowseMode, can_open_in_play) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_browse_mode_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  mode_class->max_size = NQ_MAX_BROWSE_SIZE;
  mode_class->narrate_limit = nq_browse_mode_narrate_limit;
  mode_class->show_image = nq_browse_mode_show_image;
  mode_class->open = nq_browse_mode_open;
  mode_class->stop = nq_browse_mode_stop;
  mode_class->is_busy = nq_browse_mode_is_busy;
  mode_class->update_properties = nq_browse_mode_update_properties;
  mode_class->activate_square = nq_browse_mode_activate_square;
  mode_class->add_to_scene = nq_browse_mode_add_to_scene;
  mode_class->get_document_kind = nq_browse_mode_get_document_kind;

  moved_signal = g_signal_new ("moved", NQ_TYPE_BROWSE_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
nq_browse_mode_init (NqBrowseMode *self)
{
  self->counter = nq_counter_new (0);
  self->shows_board = TRUE;
  self->whole_families = TRUE;
}

NqSubset
nq_browse_mode_get_subset (NqBrowseMode *self)
{
  return self->subset;
}

gboolean
nq_browse_mode_shows_board (NqBrowseMode *self)
{
  return self->shows_board;
}

/* Whether the grid has all images of each solution in its list. */
gboolean
nq_browse_mode_groups_families (NqBrowseMode *self)
{
  return self->whole_families && self->subset == NQ_SUBSET_DISTINCT;
}

/* Which image of the cursor's solution is shown. */
NqSymmetry
nq_browse_mode_get_image (NqBrowseMode *self)
{
  return self->image;
}

NqCounter *
nq_browse_mode_get_counter (NqBrowseMode *self)
{
  return self->counter;
}

void
nq_browse_mode_toggle_view (NqBrowseMode *self)
{
  nq_browse_set_view (self, self->shows_board ? NQ_VIEW_GRID : NQ_VIEW_BOARD);
}

/**
 * nq_browse_mode_get_list:
 *
 * Returns: (nullable): valid until the mode changes; %NULL unless it is active, as is the cursor
 */
const NqSolutionList *
nq_browse_mode_get_list (NqBrowseMode *self)
{
  return nq_mode_is_active (NQ_MODE (self)) ? self->list : NULL;
}

const NqBrowseCursor *
nq_browse_mode_get_cursor (NqBrowseMode *self)
{
  return nq_mode_is_active (NQ_MODE (self)) ? self->cursor : NULL;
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
 * nq_browse_mode_look_at:
 * @slots: those in view, which the list then finds
 */
void
nq_browse_mode_look_at (NqBrowseMode *self, NqSlots slots)
{
  nq_solution_cache_look_at (self->list->cache, slots);
  number_images_in_view (self);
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

  open_unpinned_list (self, NQ_SUBSET_ALL, solution, MOST_SECONDS_FOR_FIND);
}

/**
 * nq_browse_mode_count:
 *
 * Counts the list in the background, however long that takes.
 */
void
nq_browse_mode_count (NqBrowseMode *self)
{
  g_return_if_fail (self->can_count);

  nq_solution_list_count_all (self->list);
  nq_browse_update (self);
}

void
nq_browse_mode_clear_pins (NqBrowseMode *self)
{
  open_unpinned_list (self, self->subset, self->cursor->solution, NQ_FEW_SECONDS);
}

void
nq_browse_mode_copy_places (NqBrowseMode *self, NqPlace places[NQ_MAX_BROWSE_SIZE + 1])
{
  for (guint size = 1; size <= NQ_MAX_BROWSE_SIZE; size++)
    nq_place_set (&places[size], self->places[size]);
}

/**
 * nq_browse_mode_restore_place:
 *
 * The mode goes there when it next comes to that size.
 */
void
nq_browse_mode_restore_place (NqBrowseMode *self, guint size, NqPlace place)
{
  nq_place_set (&self->places[size], place);
}

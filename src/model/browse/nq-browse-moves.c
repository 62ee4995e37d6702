/* How the user moves through Browse's list: by steps, by jumps, and by the slideshow. */

#include "nq-browse-mode-private.h"

#define SLIDESHOW_INTERVAL_MS 1500

void
nq_browse_mode_go_to_first (NqBrowseMode *self)
{
  nq_browse_cursor_go_to_end (self->cursor, NQ_DIRECTION_BACKWARD);
  nq_browse_update (self);
}

void
nq_browse_mode_go_to_previous (NqBrowseMode *self)
{
  nq_browse_mode_step (self, -1);
}

void
nq_browse_mode_go_to_next (NqBrowseMode *self)
{
  nq_browse_mode_step (self, 1);
}

void
nq_browse_mode_go_to_last (NqBrowseMode *self)
{
  nq_browse_cursor_go_to_end (self->cursor, NQ_DIRECTION_FORWARD);
  nq_browse_update (self);
}

void
nq_browse_mode_go_to_any (NqBrowseMode *self)
{
  nq_browse_cursor_go_to_any (self->cursor);
  nq_browse_update (self);
}

void
nq_browse_mode_step (NqBrowseMode *self, gint64 n_steps)
{
  nq_browse_cursor_step (self->cursor, n_steps);
  nq_browse_update (self);
}

/**
 * nq_browse_mode_go_to_number:
 * @number: from 1
 */
void
nq_browse_mode_go_to_number (NqBrowseMode *self, guint64 number)
{
  g_return_if_fail (self->can_move && number > 0);

  nq_browse_cursor_go_to_number (self->cursor, number);
  nq_browse_update (self);
}

/**
 * nq_browse_mode_go_to_slot:
 * @slot: one that the cache has
 */
void
nq_browse_mode_go_to_slot (NqBrowseMode *self, gint64 slot)
{
  nq_browse_cursor_go_to_slot (self->cursor, slot);
  nq_browse_set_board (self, NQ_SYMMETRY_IDENTITY);
  nq_browse_update (self);
}

/**
 * nq_browse_mode_go_to_image:
 *
 * Goes to an image of the cursor's solution, or only shows it if the list does not have it.
 */
void
nq_browse_mode_go_to_image (NqBrowseMode *self, NqSymmetry symmetry)
{
  g_autoptr (NqBoard) image = nq_board_transform (self->cursor->solution, symmetry);
  gboolean listed = nq_selection_contains (self->list->selection, image);

  if (listed && !nq_board_equal_queens (image, self->cursor->solution))
    nq_browse_cursor_go_to_solution (self->cursor, image, 0, NQ_FEW_SECONDS);

  nq_browse_set_board (self, listed ? NQ_SYMMETRY_IDENTITY : symmetry);
  nq_browse_update (self);
}

void
nq_browse_end_slideshow (NqBrowseMode *self)
{
  g_clear_handle_id (&self->slideshow_id, g_source_remove);
  self->slideshow = FALSE;
}

/* While a solution takes long to find, the slideshow waits for it. */
static gboolean
next_slide_cb (gpointer mode)
{
  NqBrowseMode *self = mode;

  if (!self->can_go_on)
    {
      nq_browse_end_slideshow (self);
      nq_mode_update (self);
    }
  else if (!nq_query_is_open (&self->cursor->move))
    nq_browse_mode_go_to_next (self);

  return G_SOURCE_CONTINUE;
}

void
nq_browse_set_slideshow (NqBrowseMode *self, gboolean slideshow)
{
  nq_browse_end_slideshow (self);
  if (!slideshow || !self->can_move)
    {
      nq_mode_update (self);
      return;
    }

  self->slideshow = TRUE;
  self->slideshow_id = g_timeout_add (SLIDESHOW_INTERVAL_MS, next_slide_cb, self);
  nq_browse_set_view (self, NQ_VIEW_BOARD);
  if (!self->can_go_on)
    nq_browse_mode_go_to_first (self);
}

gboolean
nq_browse_mode_is_in_slideshow (NqBrowseMode *self)
{
  return self->slideshow;
}

void
nq_browse_mode_toggle_slideshow (NqBrowseMode *self)
{
  nq_browse_set_slideshow (self, !self->slideshow);
}

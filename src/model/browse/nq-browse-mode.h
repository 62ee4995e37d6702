#pragma once

#include "nq-browse-cursor.h"
#include "nq-state.h"

#define NQ_TYPE_BROWSE_MODE (nq_browse_mode_get_type ())

G_DECLARE_FINAL_TYPE (NqBrowseMode, nq_browse_mode, NQ, BROWSE_MODE, NqMode)

extern const NqDocumentKind nq_contact_sheet_kind;
extern const NqDocumentKind nq_list_kind;

void nq_browse_mode_copy_places (NqBrowseMode *self, NqPlace places[NQ_MAX_BROWSE_SIZE + 1]);
void nq_browse_mode_restore_place (NqBrowseMode *self, guint size, NqPlace place);

NqSubset nq_browse_mode_get_subset (NqBrowseMode *self);
void nq_browse_mode_set_subset (NqBrowseMode *self, NqSubset subset);
gboolean nq_browse_mode_shows_board (NqBrowseMode *self);
gboolean nq_browse_mode_groups_families (NqBrowseMode *self);
NqSymmetry nq_browse_mode_get_image (NqBrowseMode *self);
NqCounter *nq_browse_mode_get_counter (NqBrowseMode *self);
gboolean nq_browse_mode_is_in_slideshow (NqBrowseMode *self);
const NqSolutionList *nq_browse_mode_get_list (NqBrowseMode *self);
const NqBrowseCursor *nq_browse_mode_get_cursor (NqBrowseMode *self);

/* These need the mode to be active. */
NqBoard *nq_browse_mode_dup_shown_solution (NqBrowseMode *self);
void nq_browse_mode_toggle_view (NqBrowseMode *self);
void nq_browse_mode_toggle_slideshow (NqBrowseMode *self);
void nq_browse_mode_look_at (NqBrowseMode *self, NqSlots slots);
void nq_browse_mode_go_to_first (NqBrowseMode *self);
void nq_browse_mode_go_to_previous (NqBrowseMode *self);
void nq_browse_mode_go_to_next (NqBrowseMode *self);
void nq_browse_mode_go_to_last (NqBrowseMode *self);
void nq_browse_mode_go_to_any (NqBrowseMode *self);
void nq_browse_mode_step (NqBrowseMode *self, gint64 n_steps);
void nq_browse_mode_go_to_number (NqBrowseMode *self, guint64 number);
void nq_browse_mode_go_to_slot (NqBrowseMode *self, gint64 slot);
void nq_browse_mode_go_to_image (NqBrowseMode *self, NqSymmetry symmetry);
void nq_browse_mode_find (NqBrowseMode *self, const NqBoard *solved);
void nq_browse_mode_count (NqBrowseMode *self);
void nq_browse_mode_clear_pins (NqBrowseMode *self);

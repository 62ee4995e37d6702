#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_POSITIONS (nq_positions_get_type ())

G_DECLARE_FINAL_TYPE (NqPositions, nq_positions, NQ, POSITIONS, GObject)

void nq_positions_set_length (NqPositions *self, guint length);
void nq_positions_select (NqPositions *self, guint first, guint count);

#pragma once

#include <adwaita.h>

#include "nq-session.h"

#define NQ_TYPE_WINDOW (nq_window_get_type ())

G_DECLARE_FINAL_TYPE (NqWindow, nq_window, NQ, WINDOW, AdwApplicationWindow)

NqWindow *nq_window_new (GtkApplication *application);
void nq_window_present (NqWindow *self);
NqSession *nq_window_get_session (NqWindow *self);
void nq_window_set_trouble (NqWindow *self, const char *trouble);

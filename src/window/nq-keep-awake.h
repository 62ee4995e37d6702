#pragma once

#include <gtk/gtk.h>

#include "nq-session.h"

void nq_keep_awake (GtkWindow *window, NqSession *session);

#pragma once

#include "nq-actions.h"

void nq_show_help (const NqActions *actions);
void nq_show_shortcuts (const NqActions *actions);
void nq_show_about (GtkWindow *parent);

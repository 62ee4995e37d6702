#pragma once

#include <gtk/gtk.h>

#include "nq-intake.h"

void nq_show_reading_chooser (GtkWidget *parent, GPtrArray *readings, NqIntake *intake);

#pragma once

#include <gtk/gtk.h>

#include "nq-document.h"

GtkPrintOperation *nq_print_operation_new (NqDocument *document);
void nq_print (GtkWindow *window, NqDocument *document);

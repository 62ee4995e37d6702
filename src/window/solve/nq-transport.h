#pragma once

#include <adwaita.h>

#define NQ_TYPE_TRANSPORT (nq_transport_get_type ())

G_DECLARE_FINAL_TYPE (NqTransport, nq_transport, NQ, TRANSPORT, AdwBin)

GtkWidget *nq_transport_get_solve_button (NqTransport *self);

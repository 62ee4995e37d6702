#pragma once

#include "nq-actions.h"

GtkWidget *nq_key_list_new (const NqActions *actions);

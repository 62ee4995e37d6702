#pragma once

#include <adwaita.h>

#include "nq-session.h"

#define NQ_TYPE_SIZE_ENTRY (nq_size_entry_get_type ())

G_DECLARE_FINAL_TYPE (NqSizeEntry, nq_size_entry, NQ, SIZE_ENTRY, AdwBin)

void nq_size_entry_bind (NqSizeEntry *self, NqSession *session);
void nq_size_entry_focus (NqSizeEntry *self);

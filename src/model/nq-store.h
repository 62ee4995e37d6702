#pragma once

#include "nq-session.h"
#include "nq-state.h"

#define NQ_TYPE_STORE (nq_store_get_type ())

G_DECLARE_FINAL_TYPE (NqStore, nq_store, NQ, STORE, GObject)

NqStore *nq_store_new (const char *path);

gboolean nq_store_attach (NqStore *self, NqSession *session, GError **error);
void nq_store_detach (NqStore *self);

gboolean nq_store_is_saving (NqStore *self);
const char *nq_store_get_trouble (NqStore *self);
void nq_store_try_again (NqStore *self);
gboolean nq_store_has_unsaved_moves (NqStore *self);
GPtrArray *nq_store_dup_unsaved_positions (NqStore *self);
void nq_store_dismiss_unsaved_moves (NqStore *self);

NqWindowShape nq_store_get_window_shape (NqStore *self);
void nq_store_set_window_shape (NqStore *self, NqWindowShape shape);

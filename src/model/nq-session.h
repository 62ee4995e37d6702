#pragma once

#include "nq-batch.h"
#include "nq-mode.h"

#define NQ_DEFAULT_SIZE 8

#define NQ_TYPE_MODE_ID (nq_mode_id_get_type ())
#define NQ_TYPE_SESSION (nq_session_get_type ())

typedef enum
{
  NQ_MODE_SOLVE,
  NQ_MODE_PLAY,
  NQ_MODE_BROWSE,
} NqModeId;

#define NQ_N_MODES 3

GType nq_mode_id_get_type (void);
const char *nq_mode_id_get_name (NqModeId id);
gboolean nq_mode_id_from_name (const char *name, NqModeId *id);

G_DECLARE_FINAL_TYPE (NqSession, nq_session, NQ, SESSION, GObject)

NqSession *nq_session_new (void);

void nq_session_use_largest_size (NqSession *self);
void nq_session_go_to (NqSession *self, NqModeId id, guint size);
guint nq_session_get_size (NqSession *self);
guint nq_session_get_own_size (NqSession *self);
void nq_session_set_size (NqSession *self, guint size);
NqModeId nq_session_get_mode_id (NqSession *self);
void nq_session_set_mode_id (NqSession *self, NqModeId id);

NqMode *nq_session_get_mode (NqSession *self, NqModeId id);
NqMode *nq_session_get_marking (NqSession *self);
NqMode *nq_session_get_current_mode (NqSession *self);

gboolean nq_session_shows_marking (NqSession *self);
void nq_session_close_marking (NqSession *self);
void nq_session_open_texts (NqSession *self, NqBatch *batch);
void nq_session_open_marked_in_play (NqSession *self);

void nq_session_find_in_browse (NqSession *self);
void nq_session_open_in_play (NqSession *self, NqBoard *board, char *sentence);
void nq_session_open_todays_puzzle (NqSession *self);
void nq_session_watch_from_here (NqSession *self);
void nq_session_watch_why (NqSession *self);

#pragma once

#include <gio/gio.h>

#include "nq-homework.h"

#define NQ_TYPE_VERDICT_ITEM (nq_verdict_item_get_type ())
#define NQ_TYPE_VERDICT_LIST (nq_verdict_list_get_type ())

G_DECLARE_FINAL_TYPE (NqVerdictItem, nq_verdict_item, NQ, VERDICT_ITEM, GObject)
G_DECLARE_FINAL_TYPE (NqVerdictList, nq_verdict_list, NQ, VERDICT_LIST, GObject)

NqVerdictList *nq_verdict_list_new (NqHomework *homework, gboolean is_of_class);
NqVerdictList *nq_verdict_list_new_for_class (GArray *files);

void nq_verdict_list_set_faults_only (NqVerdictList *self, gboolean faults_only);
guint nq_verdict_list_get_position (NqVerdictList *self);
void nq_verdict_list_choose (NqVerdictList *self, guint position);
void nq_verdict_list_open (NqVerdictList *self, guint position);
NqBoard *nq_verdict_list_get_chosen (NqVerdictList *self, char **sentence);
gboolean nq_verdict_list_has_chosen_fault (NqVerdictList *self);

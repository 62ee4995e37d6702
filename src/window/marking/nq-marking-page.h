#pragma once

#include "nq-page.h"

#define NQ_TYPE_MARKING_PAGE (nq_marking_page_get_type ())

G_DECLARE_FINAL_TYPE (NqMarkingPage, nq_marking_page, NQ, MARKING_PAGE, NqPage)

void nq_marking_page_focus_size (NqMarkingPage *self);

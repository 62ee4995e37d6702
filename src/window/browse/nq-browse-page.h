#pragma once

#include "nq-page.h"

#define NQ_TYPE_BROWSE_PAGE (nq_browse_page_get_type ())

G_DECLARE_FINAL_TYPE (NqBrowsePage, nq_browse_page, NQ, BROWSE_PAGE, NqPage)

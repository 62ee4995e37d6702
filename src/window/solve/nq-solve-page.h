#pragma once

#include "nq-page.h"

#define NQ_TYPE_SOLVE_PAGE (nq_solve_page_get_type ())

G_DECLARE_FINAL_TYPE (NqSolvePage, nq_solve_page, NQ, SOLVE_PAGE, NqPage)

#pragma once

#include <adwaita.h>

#define NQ_TYPE_NOTICE (nq_notice_get_type ())

G_DECLARE_FINAL_TYPE (NqNotice, nq_notice, NQ, NOTICE, AdwBin)

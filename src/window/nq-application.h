#pragma once

#include <adwaita.h>

#define NQ_TYPE_APPLICATION (nq_application_get_type ())

G_DECLARE_FINAL_TYPE (NqApplication, nq_application, NQ, APPLICATION, AdwApplication)

NqApplication *nq_application_new (void);

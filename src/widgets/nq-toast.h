#pragma once

#include <adwaita.h>

void nq_show_toast (AdwToastOverlay *overlay, const char *text);

#pragma once

void nq_toolkit_start (void);
void nq_toolkit_preload_icons (void);

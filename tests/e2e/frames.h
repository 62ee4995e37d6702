#pragma once

void wait_for_frame_of (const char *window_id);

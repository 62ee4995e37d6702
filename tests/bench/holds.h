#pragma once

#include <glib.h>

/* In microseconds. On a shared machine the wall clock also runs while the thread may not. */
typedef struct
{
  gint64 wall;
  gint64 cpu;
} Time;

extern Time woken_at;
extern Time longest_hold;

Time get_time (void);
gint timed_poll (GPollFD *fds, guint n_fds, gint timeout);
void run_for (guint milliseconds);

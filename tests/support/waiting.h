#pragma once

#include <glib.h>

void run_main_loop_briefly (void);
guint count_workers (void);
void wait_for_workers (void);
void keep_waiting (gint64 since, const char *what);

/* Runs the main loop until @condition holds. */
#define wait_until(condition)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const gint64 waiting_since = g_get_monotonic_time ();                                          \
    while (!(condition))                                                                           \
      keep_waiting (waiting_since, G_STRLOC ": " #condition);                                      \
  }                                                                                                \
  G_STMT_END

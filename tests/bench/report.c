/* Prints a figure beside its target. */

#include "report.h"

#include <stdio.h>

/* A missed target is news, not a failure: the machine may simply be busy. */
void
report (const char *what, double value, double target, const char *unit)
{
  printf ("%-48s %7.3g %-2s  target %g %s: %s\n", what, value, unit, target, unit,
          value <= target ? "met" : "MISSED");
  fflush (stdout);
}

/* The same for a figure that should be high. */
void
report_least (const char *what, double value, double target, const char *unit)
{
  printf ("%-48s %7.3g %-2s  target %g %s or more: %s\n", what, value, unit, target, unit,
          value >= target ? "met" : "MISSED");
  fflush (stdout);
}

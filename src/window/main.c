/* Starts the program with the window. */

#include <malloc.h>

#include "nq-application.h"
#include "nq-i18n.h"

int
main (int argc, char **argv)
{
  g_autoptr (NqApplication) application = NULL;

#ifdef M_ARENA_MAX
  /* Else glibc reserves 64 MB for each of GTK's threads, which under a limit on address space is
   * missing for a large text. */
  mallopt (M_ARENA_MAX, 2);
#endif

  nq_i18n_init ();
  application = nq_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}

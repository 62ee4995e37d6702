/* Starts the program with the window. */

#include "nq-application.h"
#include "nq-i18n.h"

int
main (int argc, char **argv)
{
  g_autoptr (NqApplication) application = NULL;

  nq_i18n_init ();
  application = nq_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}

#include "nq-cli.h"
#include "nq-i18n.h"

int
main (int argc, char **argv)
{
  nq_i18n_init ();

  return (int) nq_cli_run (argv);
}

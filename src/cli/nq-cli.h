#pragma once

#include "nq-commands.h"

NqExit nq_cli_run (char **argv);

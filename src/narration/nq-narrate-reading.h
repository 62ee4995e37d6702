#pragma once

#include "nq-reading.h"

char *nq_narrate_reading (const NqReading *reading);

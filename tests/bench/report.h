#pragma once

void report (const char *what, double value, double target, const char *unit);

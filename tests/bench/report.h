#pragma once

void report_least (const char *what, double value, double target, const char *unit);
void report (const char *what, double value, double target, const char *unit);

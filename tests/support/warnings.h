#pragma once

/* libadwaita 1.7 gives this warning for any message dialog, even a bare one. Its issue 1025 says
 * so, and 1.8 mends it. It is the only warning that the tests let through.
 */
#define LIBADWAITA_LABEL_WARNING "Trying to measure GtkLabel "

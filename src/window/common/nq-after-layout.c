/* Widgets, styles and the focus must not change in the middle of a layout, so such a change waits.
 */

#include "nq-after-layout.h"

/**
 * nq_call_after_layout:
 * @function: gets @widget, unless that is destroyed first
 */
void
nq_call_after_layout (gpointer widget, GSourceFunc function)
{
  g_autoptr (GSource) source = g_idle_source_new ();

  g_source_set_closure (source, g_cclosure_new_object (G_CALLBACK (function), widget));
  g_source_attach (source, NULL);
}

/* Makes a wheel and a touchpad zoom and pan alike in every view. */

#pragma once

#include <gtk/gtk.h>
#include <math.h>

#define NQ_PIXELS_PER_NOTCH 24
#define NQ_ZOOM_PER_NOTCH 1.5

/* @delta is one that @scroll has just reported. */
static inline double
nq_wheel_get_pixels (GtkEventControllerScroll *scroll, double delta)
{
  gboolean in_notches = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;

  return in_notches ? delta * NQ_PIXELS_PER_NOTCH : delta;
}

/* Returns a factor, which is above 1 to come closer. */
static inline double
nq_wheel_get_zoom (GtkEventControllerScroll *scroll, double dy)
{
  return pow (NQ_ZOOM_PER_NOTCH, -nq_wheel_get_pixels (scroll, dy) / NQ_PIXELS_PER_NOTCH);
}

/* Waits until a window of another program has laid out and painted all that it has been sent. */

#include "frames.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/extensions/sync.h>

#include "driver.h"

/* GTK raises this counter to an odd number when a frame begins, and to an even one when it ends. */
static XSyncCounter
find_frame_counter (Display *display, Window window)
{
  unsigned char *data = NULL;
  unsigned long counters[2];
  unsigned long n_items;
  unsigned long n_left;
  Atom type;
  int format;

  XGetWindowProperty (display, window, XInternAtom (display, "_NET_WM_SYNC_REQUEST_COUNTER", False),
                      0, 2, False, XA_CARDINAL, &type, &format, &n_items, &n_left, &data);
  g_assert_cmpuint (n_items, ==, 2);
  memcpy (counters, data, sizeof counters);
  XFree (data);

  return counters[1];
}

static unsigned int
count_frames (Display *display, XSyncCounter counter)
{
  XSyncValue value;

  XSyncQueryCounter (display, counter, &value);

  return XSyncValueLow32 (value) / 2;
}

void
wait_for_frame_of (const char *window_id)
{
  static Display *display;
  Window window = g_ascii_strtoull (window_id, NULL, 10);
  XSyncCounter counter;
  unsigned int before;
  int version[2];

  if (display == NULL)
    {
      display = XOpenDisplay (NULL);
      g_assert_true (XSyncInitialize (display, &version[0], &version[1]));
    }

  /* Two frames, since the first may have begun before the input came. */
  counter = find_frame_counter (display, window);
  for (guint i = 0; i < 2; i++)
    {
      before = count_frames (display, counter);

      /* Uncovering a pixel asks for a frame. */
      XClearArea (display, window, 0, 0, 1, 1, True);
      wait_until (count_frames (display, counter) > before);
    }
}

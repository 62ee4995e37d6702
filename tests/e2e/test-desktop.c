/* Tests how the running program uses the desktop's portals to keep the screen awake and to print.
 * The test provides those portals itself, on its own session bus.
 */

#include "driver.h"

#define INHIBIT_IDLE 8
#define PORTAL_PATH "/org/freedesktop/portal/desktop"

static const char interfaces[] =
    "<node><interface name='org.freedesktop.portal.Inhibit'>"
    "<method name='CreateMonitor'><arg type='s'/><arg type='a{sv}'/><arg type='o' direction='out'/></method>"
    "<method name='Inhibit'><arg type='s'/><arg type='u'/><arg type='a{sv}'/><arg type='o' direction='out'/></method>"
    "<property name='version' type='u' access='read'/>"
    "</interface><interface name='org.freedesktop.portal.Request'><method name='Close'/>"
    "</interface><interface name='org.freedesktop.portal.Print'>"
    "<method name='PreparePrint'><arg type='s'/><arg type='s'/><arg type='a{sv}'/><arg type='a{sv}'/><arg type='a{sv}'/><arg type='o' direction='out'/></method>"
    "<property name='version' type='u' access='read'/>"
    "</interface></node>";

static int inhibited;
static int n_print_dialogs;
static int printing_fails;

static void
called_cb (GDBusConnection *bus,
           const char *sender,
           const char *path,
           const char *interface,
           const char *method,
           GVariant *arguments,
           GDBusMethodInvocation *call,
           gpointer data)
{
  GVariant *reply = NULL;
  guint flags = 0;

  if (g_str_equal (method, "PreparePrint") && g_atomic_int_get (&printing_fails))
    {
      g_dbus_method_invocation_return_dbus_error (call, "org.freedesktop.portal.Error.Failed",
                                                  "No printers");
      return;
    }

  if (g_str_equal (method, "Inhibit"))
    g_variant_get_child (arguments, 1, "u", &flags);
  if (!g_str_equal (method, "Close"))
    reply = g_variant_new ("(o)", PORTAL_PATH);

  if (g_str_equal (method, "PreparePrint"))
    g_atomic_int_inc (&n_print_dialogs);
  else
    g_atomic_int_set (&inhibited, (int) flags);
  g_dbus_method_invocation_return_value (call, reply);
}

static GVariant *
get_version_cb (GDBusConnection *bus,
                const char *sender,
                const char *path,
                const char *interface,
                const char *property,
                GError **error,
                gpointer data)
{
  return g_variant_new_uint32 (1);
}

static gpointer
serve (gpointer context)
{
  g_main_loop_run (g_main_loop_new (context, FALSE));

  return NULL;
}

/* In a thread, since the program waits for its answers while the test waits for the program. */
static void
start_services (void)
{
  static const GDBusInterfaceVTable table = { called_cb, get_version_cb };
  GMainContext *context = g_main_context_new ();
  GDBusConnection *bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  GDBusNodeInfo *node = g_dbus_node_info_new_for_xml (interfaces, NULL);

  g_main_context_push_thread_default (context);
  for (guint i = 0; node->interfaces[i] != NULL; i++)
    g_dbus_connection_register_object (bus, PORTAL_PATH, node->interfaces[i], &table, NULL, NULL,
                                       NULL);
  g_main_context_pop_thread_default (context);

  g_variant_unref (g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
      g_variant_new ("(su)", "org.freedesktop.portal.Desktop", 0), NULL, G_DBUS_CALL_FLAGS_NONE, -1,
      NULL, NULL));
  g_thread_new ("services", serve, context);
}

static void
test_screen_stays_awake (Driver *driver, gconstpointer options)
{
  static const char *const switches[] = { "present", "slideshow" };

  expect_text (driver, "Solution 1 of *");
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      activate (switches[i], NULL);
      wait_until (g_atomic_int_get (&inhibited) == INHIBIT_IDLE);
      activate (switches[i], NULL);
      wait_until (g_atomic_int_get (&inhibited) == 0);
    }
}

static void
test_signal_quits_cleanly_while_printing (Driver *driver, gconstpointer options)
{
  activate ("print", NULL);
  wait_until (g_atomic_int_get (&n_print_dialogs) == 1);
  driver_signal_and_relaunch (driver, SIGTERM);
}

static void
test_failed_printing_is_told (Driver *driver, gconstpointer options)
{
  g_atomic_int_set (&printing_fails, TRUE);
  activate ("print", NULL);
  wait_for_window ("Printing Failed");
  expect_text (driver, "No printers*");
  close_dialog (driver, "Escape");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_nonnull (g_getenv ("NQ_ON_VIRTUAL_DISPLAY"));
  start_services ();

  /* GTK never frees what it keeps for a dialog of the portal that gave no answer. */
  g_setenv ("LSAN_OPTIONS", "detect_leaks=0", TRUE);
  g_setenv ("GDK_DEBUG", "gl-disable,portals", TRUE);

  add_test ("/desktop/screen-stays-awake", "--mode browse --size 12", test_screen_stays_awake);
  add_test ("/desktop/signal-quits-cleanly-while-printing", "",
            test_signal_quits_cleanly_while_printing);
  add_test ("/desktop/failed-printing-is-told", "", test_failed_printing_is_told);

  return g_test_run ();
}

/* Stands before GLib's header of this name when ./dev lint runs clang-tidy, and only then.
 *
 * For g_autoptr(), each of GTK's many types defines five inline functions, and every check would
 * walk them all for each file. clang-tidy does not follow a cleanup anyway, so one serves for all.
 */

#include_next <glib/glib-autocleanups.h>

#undef G_DEFINE_AUTOPTR_CLEANUP_FUNC
#undef _GLIB_DEFINE_AUTOPTR_CHAINUP
#undef g_autoptr
#undef g_autolist
#undef g_autoslist

/* Naming the function keeps a static one from counting as unused. */
#define G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, function)                                              \
  static __typeof__ (function) *const free_##Type G_GNUC_UNUSED = function;
#define _GLIB_DEFINE_AUTOPTR_CHAINUP(Type, Parent)
#define g_autoptr(Type) g_autofree Type *
#define g_autolist(Type) g_autofree GList *
#define g_autoslist(Type) g_autofree GSList *

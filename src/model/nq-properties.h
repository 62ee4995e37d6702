#pragma once

#include <glib-object.h>

/**
 * NqAccess:
 * @NQ_READ_ONLY: it follows from the object's state
 * @NQ_OPTION: writable, and the user's choice, so the window has an action of the same name
 */
typedef enum
{
  NQ_READ_ONLY,
  NQ_CONSTRUCT_ONLY,
  NQ_WRITABLE,
  NQ_OPTION,
} NqAccess;

/**
 * NqProperty:
 * @type: a boolean, an enum, a guint, a guint64, a double, a string, a boxed type or an object
 * @offset: of the field that holds it
 * @set: (nullable): its setter, which takes the object and a value that differs from the field.
 *   Without one, a new value is just stored
 */
typedef struct
{
  const char *name;
  GType type;
  gssize offset;
  NqAccess access;
  GCallback set;
} NqProperty;

void nq_install_properties (gpointer klass, const NqProperty *properties, gsize n_properties);
void nq_notify_changes (gpointer object);
void nq_clear_properties (gpointer object);
gboolean nq_property_is_option (GParamSpec *pspec);

/* Frees the string in @field, and keeps @text there instead. */
static inline void
nq_take_string (char **field, char *text)
{
  g_free (*field);
  *field = text;
}

#pragma once

#include <glib-object.h>

/**
 * NqProperty:
 * @type: a boolean, an enum, a guint, a guint64, a double, a string, a boxed type or an object
 * @offset: of the field that holds it
 * @changed: (nullable): is called with the object when the value has changed
 * @is_option: the user chooses it, so the window has an action of the same name
 */
typedef struct
{
  const char *name;
  GType type;
  gssize offset;
  void (*changed) (gpointer self);
  gboolean is_option;
} NqProperty;

void nq_install_properties (gpointer klass, const NqProperty *properties, gsize n_properties);
void nq_clear_properties (gpointer object);
gboolean nq_property_is_option (GParamSpec *pspec);

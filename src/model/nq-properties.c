/* GObject properties that are plain fields, declared as rows of a table. The object reads its
 * fields directly and sets them with g_object_set(), which notifies only those that change.
 * This stands in for a getter, a setter and two cases of a switch for each property.
 */

#include "nq-properties.h"

static GQuark nq_property_quark (void);
G_DEFINE_QUARK (nq_property, nq_property)

static const NqProperty *
find_property (GParamSpec *pspec)
{
  return g_param_spec_get_qdata (pspec, nq_property_quark ());
}

static void
get_field (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  gpointer field = G_STRUCT_MEMBER_P (object, find_property (pspec)->offset);

  switch (G_TYPE_FUNDAMENTAL (pspec->value_type))
    {
    case G_TYPE_BOOLEAN:
      g_value_set_boolean (value, *(gboolean *) field);
      break;
    case G_TYPE_ENUM:
      g_value_set_enum (value, *(int *) field);
      break;
    case G_TYPE_UINT:
      g_value_set_uint (value, *(guint *) field);
      break;
    case G_TYPE_UINT64:
      g_value_set_uint64 (value, *(guint64 *) field);
      break;
    case G_TYPE_DOUBLE:
      g_value_set_double (value, *(double *) field);
      break;
    case G_TYPE_STRING:
      g_value_set_string (value, *(char **) field);
      break;
    case G_TYPE_BOXED:
      g_value_set_boxed (value, *(gpointer *) field);
      break;
    default:
      g_value_set_object (value, *(GObject **) field);
    }
}

static void
store (gpointer field, const GValue *value)
{
  switch (G_TYPE_FUNDAMENTAL (G_VALUE_TYPE (value)))
    {
    case G_TYPE_BOOLEAN:
      *(gboolean *) field = g_value_get_boolean (value);
      break;
    case G_TYPE_ENUM:
      *(int *) field = g_value_get_enum (value);
      break;
    case G_TYPE_UINT:
      *(guint *) field = g_value_get_uint (value);
      break;
    case G_TYPE_UINT64:
      *(guint64 *) field = g_value_get_uint64 (value);
      break;
    case G_TYPE_DOUBLE:
      *(double *) field = g_value_get_double (value);
      break;
    case G_TYPE_STRING:
      g_free (*(char **) field);
      *(char **) field = g_value_dup_string (value);
      break;
    case G_TYPE_BOXED:
      if (*(gpointer *) field != NULL)
        g_boxed_free (G_VALUE_TYPE (value), *(gpointer *) field);
      *(gpointer *) field = g_value_dup_boxed (value);
      break;
    default:
      g_set_object ((GObject **) field, g_value_get_object (value));
    }
}

static void
set_field (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const NqProperty *property = find_property (pspec);
  g_auto (GValue) old = G_VALUE_INIT;

  get_field (object, id, g_value_init (&old, pspec->value_type), pspec);
  if (g_param_values_cmp (pspec, value, &old) == 0)
    return;

  store (G_STRUCT_MEMBER_P (object, property->offset), value);
  g_object_notify_by_pspec (object, pspec);
  if (property->changed != NULL)
    property->changed (object);
}

static GParamSpec *
create_pspec (const char *name, GType type)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  switch (G_TYPE_FUNDAMENTAL (type))
    {
    case G_TYPE_BOOLEAN:
      return g_param_spec_boolean (name, NULL, NULL, FALSE, flags);
    case G_TYPE_ENUM:
      return g_param_spec_enum (name, NULL, NULL, type, 0, flags);
    case G_TYPE_UINT:
      return g_param_spec_uint (name, NULL, NULL, 0, G_MAXUINT, 0, flags);
    case G_TYPE_UINT64:
      return g_param_spec_uint64 (name, NULL, NULL, 0, G_MAXUINT64, 0, flags);
    case G_TYPE_DOUBLE:
      return g_param_spec_double (name, NULL, NULL, 0, G_MAXDOUBLE, 0, flags);
    case G_TYPE_STRING:
      return g_param_spec_string (name, NULL, NULL, NULL, flags);
    case G_TYPE_BOXED:
      return g_param_spec_boxed (name, NULL, NULL, type, flags);
    default:
      return g_param_spec_object (name, NULL, NULL, type, flags);
    }
}

/**
 * nq_install_properties:
 * @klass: of a type that has no other properties of its own
 */
void
nq_install_properties (gpointer klass, const NqProperty *properties, gsize n_properties)
{
  G_OBJECT_CLASS (klass)->get_property = get_field;
  G_OBJECT_CLASS (klass)->set_property = set_field;

  for (guint i = 0; i < n_properties; i++)
    {
      GParamSpec *pspec = create_pspec (properties[i].name, properties[i].type);

      g_param_spec_set_qdata_full (pspec, nq_property_quark (),
                                   g_memdup2 (&properties[i], sizeof (NqProperty)), g_free);
      g_object_class_install_property (klass, i + 1, pspec);
    }
}

/**
 * nq_clear_properties:
 *
 * Frees what the fields hold, a subclass's too, and notifies nobody. For dispose or finalize.
 */
void
nq_clear_properties (gpointer object)
{
  guint n_pspecs;
  g_autofree GParamSpec **pspecs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &n_pspecs);

  for (guint i = 0; i < n_pspecs; i++)
    if (find_property (pspecs[i]) != NULL)
      {
        g_auto (GValue) nothing = G_VALUE_INIT;

        store (G_STRUCT_MEMBER_P (object, find_property (pspecs[i])->offset),
               g_value_init (&nothing, pspecs[i]->value_type));
      }
}

gboolean
nq_property_is_option (GParamSpec *pspec)
{
  return find_property (pspec) != NULL && find_property (pspec)->is_option;
}

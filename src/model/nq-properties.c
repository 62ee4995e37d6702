/* GObject properties that are plain fields, declared as rows of a table. An object's own code
 * assigns its fields, and ends a change with nq_notify_changes(). That compares each field with the
 * value that it had at the last call, and notifies those that differ.
 */

#include "nq-properties.h"

static GQuark nq_property_quark (void);
G_DEFINE_QUARK (nq_property, nq_property)

/* On an object, a hash table from each GParamSpec to the GValue that it was last notified with. */
#define NOTIFIED_KEY "nq-notified-values"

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
call_setter (GCallback set, gpointer object, const GValue *value)
{
  switch (G_TYPE_FUNDAMENTAL (G_VALUE_TYPE (value)))
    {
    case G_TYPE_BOOLEAN:
      ((void (*) (gpointer, gboolean)) set) (object, g_value_get_boolean (value));
      break;
    case G_TYPE_ENUM:
      ((void (*) (gpointer, int)) set) (object, g_value_get_enum (value));
      break;
    case G_TYPE_UINT:
      ((void (*) (gpointer, guint)) set) (object, g_value_get_uint (value));
      break;
    case G_TYPE_UINT64:
      ((void (*) (gpointer, guint64)) set) (object, g_value_get_uint64 (value));
      break;
    case G_TYPE_DOUBLE:
      ((void (*) (gpointer, double)) set) (object, g_value_get_double (value));
      break;
    default:
      ((void (*) (gpointer, gpointer)) set) (object, g_value_peek_pointer (value));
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

  if (property->set != NULL)
    call_setter (property->set, object, value);
  else
    store (G_STRUCT_MEMBER_P (object, property->offset), value);
  nq_notify_changes (object);
}

static GParamSpec *
create_pspec (const char *name, GType type, NqAccess access)
{
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  if (access != NQ_READ_ONLY)
    flags |= G_PARAM_WRITABLE;
  if (access == NQ_CONSTRUCT_ONLY)
    flags |= G_PARAM_CONSTRUCT_ONLY;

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
      GParamSpec *pspec =
          create_pspec (properties[i].name, properties[i].type, properties[i].access);

      g_param_spec_set_qdata_full (pspec, nq_property_quark (),
                                   g_memdup2 (&properties[i], sizeof (NqProperty)), g_free);
      g_object_class_install_property (klass, i + 1, pspec);
    }
}

static void
value_free (gpointer value)
{
  g_value_unset (value);
  g_free (value);
}

static void
notify_if_changed (GObject *object, GParamSpec *pspec, GHashTable *notified)
{
  const GValue *old = g_hash_table_lookup (notified, pspec);
  GValue value = G_VALUE_INIT;

  get_field (object, 0, g_value_init (&value, pspec->value_type), pspec);
  if (old != NULL && g_param_values_cmp (pspec, &value, old) == 0)
    {
      g_value_unset (&value);
      return;
    }

  g_hash_table_insert (notified, pspec, g_memdup2 (&value, sizeof value));
  g_object_notify_by_pspec (object, pspec);
}

/**
 * nq_notify_changes:
 *
 * Notifies each property whose field has changed since the last call. The first call notifies all.
 */
void
nq_notify_changes (gpointer object)
{
  GHashTable *notified = g_object_get_data (object, NOTIFIED_KEY);
  guint n_pspecs;
  g_autofree GParamSpec **pspecs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &n_pspecs);

  if (notified == NULL)
    {
      notified = g_hash_table_new_full (NULL, NULL, NULL, value_free);
      g_object_set_data_full (object, NOTIFIED_KEY, notified, (GDestroyNotify) g_hash_table_unref);
    }

  g_object_freeze_notify (object);
  for (guint i = 0; i < n_pspecs; i++)
    if (find_property (pspecs[i]) != NULL)
      notify_if_changed (object, pspecs[i], notified);
  g_object_thaw_notify (object);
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

  g_object_set_data (object, NOTIFIED_KEY, NULL);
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
  return find_property (pspec) != NULL && find_property (pspec)->access == NQ_OPTION;
}

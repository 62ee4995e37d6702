#include "nq-solve-options.h"

#define DEFAULT_SPEED 4

const guint nq_speeds[NQ_N_SPEEDS] = { 1, 2, 4, 10, 30, 100, 1000, 100000, NQ_SPEED_UNLIMITED };

struct _NqSolveOptions
{
  GObject parent_instance;

  NqSearchOptions search;
  guint speed;
};

G_DEFINE_ENUM_TYPE (NqFill,
                    nq_fill,
                    G_DEFINE_ENUM_VALUE (NQ_FILL_ROWS, "rows"),
                    G_DEFINE_ENUM_VALUE (NQ_FILL_COLUMNS, "columns"))

G_DEFINE_FINAL_TYPE (NqSolveOptions, nq_solve_options, G_TYPE_OBJECT)

enum
{
  PROP_METHOD = 1,
  PROP_FILL,
  PROP_SEED,
  PROP_SPEED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
nq_solve_options_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NqSolveOptions *self = NQ_SOLVE_OPTIONS (object);

  if (id == PROP_METHOD)
    g_value_set_static_string (value, self->search.method->id);
  else if (id == PROP_FILL)
    g_value_set_enum (value, (int) self->search.fill);
  else if (id == PROP_SEED)
    g_value_set_uint64 (value, self->search.seed);
  else if (id == PROP_SPEED)
    g_value_set_uint (value, self->speed);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
nq_solve_options_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqSolveOptions *self = NQ_SOLVE_OPTIONS (object);
  g_auto (GValue) old = G_VALUE_INIT;

  nq_solve_options_get_property (object, id, g_value_init (&old, pspec->value_type), pspec);
  if (g_param_values_cmp (pspec, value, &old) == 0 ||
      (id == PROP_METHOD && nq_method_find (g_value_get_string (value)) == NULL))
    return;

  if (id == PROP_METHOD)
    self->search.method = nq_method_find (g_value_get_string (value));
  else if (id == PROP_FILL)
    self->search.fill = (NqFill) g_value_get_enum (value);
  else if (id == PROP_SEED)
    self->search.seed = g_value_get_uint64 (value);
  else
    self->speed = g_value_get_uint (value);

  g_object_notify_by_pspec (object, pspec);
}

static void
nq_solve_options_class_init (NqSolveOptionsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags =
      G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = nq_solve_options_get_property;
  object_class->set_property = nq_solve_options_set_property;

  properties[PROP_METHOD] =
      g_param_spec_string ("method", NULL, NULL, nq_method_backtrack.id, flags);
  properties[PROP_FILL] = g_param_spec_enum ("fill", NULL, NULL, NQ_TYPE_FILL, NQ_FILL_ROWS, flags);
  properties[PROP_SEED] =
      g_param_spec_uint64 ("seed", NULL, NULL, 0, G_MAXUINT64, NQ_DEFAULT_SEED, flags);
  properties[PROP_SPEED] =
      g_param_spec_uint ("speed", NULL, NULL, 1, NQ_SPEED_UNLIMITED, DEFAULT_SPEED, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
nq_solve_options_init (NqSolveOptions *self)
{
  self->search.method = &nq_method_backtrack;
}

NqSearchOptions
nq_solve_options_for_size (NqSolveOptions *self, guint size)
{
  NqSearchOptions options = self->search;

  options.size = size;

  return options;
}

guint
nq_solve_options_get_speed (NqSolveOptions *self)
{
  return self->speed;
}

void
nq_solve_options_speed_up (NqSolveOptions *self)
{
  guint i = 0;

  while (i + 1 < NQ_N_SPEEDS && nq_speeds[i] <= self->speed)
    i++;

  g_object_set (self, "speed", nq_speeds[i], NULL);
}

void
nq_solve_options_slow_down (NqSolveOptions *self)
{
  guint i = NQ_N_SPEEDS - 1;

  while (i > 0 && nq_speeds[i] >= self->speed)
    i--;

  g_object_set (self, "speed", nq_speeds[i], NULL);
}

#include "nq-play-options.h"

enum
{
  PROP_SHOW_ATTACKS = 1,
  PROP_SHADE_ATTACKED,
  PROP_COUNT_WAYS,
  PROP_DIFFICULTY,
  N_PROPS,
};

struct _NqPlayOptions
{
  GObject parent_instance;

  int values[N_PROPS];
};

G_DEFINE_ENUM_TYPE (NqDifficulty,
                    nq_difficulty,
                    G_DEFINE_ENUM_VALUE (NQ_DIFFICULTY_EASY, "easy"),
                    G_DEFINE_ENUM_VALUE (NQ_DIFFICULTY_HARD, "hard"))

G_DEFINE_FINAL_TYPE (NqPlayOptions, nq_play_options, G_TYPE_OBJECT)

static void
nq_play_options_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NqPlayOptions *self = NQ_PLAY_OPTIONS (object);

  if (id == PROP_DIFFICULTY)
    g_value_set_enum (value, self->values[id]);
  else
    g_value_set_boolean (value, self->values[id]);
}

static void
nq_play_options_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqPlayOptions *self = NQ_PLAY_OPTIONS (object);
  int chosen = id == PROP_DIFFICULTY ? g_value_get_enum (value) : g_value_get_boolean (value);

  if (self->values[id] == chosen)
    return;

  self->values[id] = chosen;
  g_object_notify_by_pspec (object, pspec);
}

static void
nq_play_options_class_init (NqPlayOptionsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags =
      G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = nq_play_options_get_property;
  object_class->set_property = nq_play_options_set_property;

  properties[PROP_SHOW_ATTACKS] = g_param_spec_boolean ("show-attacks", NULL, NULL, TRUE, flags);
  properties[PROP_SHADE_ATTACKED] =
      g_param_spec_boolean ("shade-attacked", NULL, NULL, FALSE, flags);
  properties[PROP_COUNT_WAYS] = g_param_spec_boolean ("count-ways", NULL, NULL, FALSE, flags);
  properties[PROP_DIFFICULTY] =
      g_param_spec_enum ("difficulty", NULL, NULL, NQ_TYPE_DIFFICULTY, NQ_DIFFICULTY_EASY, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
nq_play_options_init (NqPlayOptions *self)
{
}

NqPlayChoices
nq_play_options_get (NqPlayOptions *self)
{
  return (NqPlayChoices){ self->values[PROP_SHOW_ATTACKS], self->values[PROP_SHADE_ATTACKED],
                          self->values[PROP_COUNT_WAYS],
                          (NqDifficulty) self->values[PROP_DIFFICULTY] };
}

/* Tests the table of properties on an object that has one of each type, and then on a mode. */

#include "nq-play-mode.h"
#include "sessions.h"

G_DECLARE_FINAL_TYPE (NqSample, nq_sample, NQ, SAMPLE, GObject)

struct _NqSample
{
  GObject parent_instance;

  gboolean flag;
  NqModeId choice;
  guint small;
  guint64 large;
  double fraction;
  char *text;
  GBytes *bytes;
  GObject *object;

  guint n_changes;
};

G_DEFINE_FINAL_TYPE (NqSample, nq_sample, G_TYPE_OBJECT)

static void
set_small (NqSample *self, guint small)
{
  self->small = small;
  self->n_changes++;
}

static void
nq_sample_finalize (GObject *object)
{
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_sample_parent_class)->finalize (object);
}

static void
nq_sample_class_init (NqSampleClass *klass)
{
  const NqProperty properties[] = {
    { "flag", G_TYPE_BOOLEAN, offsetof (NqSample, flag), NQ_OPTION },
    { "choice", NQ_TYPE_MODE_ID, offsetof (NqSample, choice), NQ_WRITABLE },
    { "small", G_TYPE_UINT, offsetof (NqSample, small), NQ_WRITABLE, G_CALLBACK (set_small) },
    { "large", G_TYPE_UINT64, offsetof (NqSample, large), NQ_WRITABLE },
    { "fraction", G_TYPE_DOUBLE, offsetof (NqSample, fraction), NQ_WRITABLE },
    { "text", G_TYPE_STRING, offsetof (NqSample, text), NQ_WRITABLE },
    { "bytes", G_TYPE_BYTES, offsetof (NqSample, bytes), NQ_WRITABLE },
    { "object", G_TYPE_OBJECT, offsetof (NqSample, object), NQ_WRITABLE },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_sample_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
nq_sample_init (NqSample *self)
{
  nq_notify_changes (self);
}

static void
test_only_changes_notify (void)
{
  NqSample *sample = g_object_new (nq_sample_get_type (), NULL);
  GObject *object = g_object_new (G_TYPE_OBJECT, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new ("a", 1);
  guint n_notified = 0;

  count_emissions (sample, "notify", &n_notified);
  for (guint i = 0; i < 2; i++)
    {
      g_object_set (sample, "flag", TRUE, "choice", NQ_MODE_BROWSE, "small", G_MAXUINT, "large",
                    G_MAXUINT64, "fraction", 0.25, "text", "queen", "bytes", bytes, "object",
                    object, NULL);
      g_assert_cmpuint (n_notified, ==, 8);
      g_assert_cmpuint (sample->n_changes, ==, 1);
    }

  g_assert_true (sample->flag && get_boolean (sample, "flag"));
  g_assert_cmpuint (get_uint (sample, "small"), ==, G_MAXUINT);
  g_assert_cmpuint (get_uint64 (sample, "large"), ==, G_MAXUINT64);
  g_assert_cmpfloat (get_double (sample, "fraction"), ==, 0.25);
  assert_new_string (dup_string (sample, "text"), "queen");
  g_assert_true (sample->choice == NQ_MODE_BROWSE && sample->bytes == bytes &&
                 sample->object == object);

  /* An empty string is not the same as none. */
  g_object_set (sample, "text", "", NULL);
  g_object_set (sample, "text", NULL, NULL);
  g_assert_cmpuint (n_notified, ==, 10);

  sample->large = 1;
  nq_notify_changes (sample);
  g_assert_cmpuint (n_notified, ==, 11);

  g_assert_finalize_object (sample);
  g_assert_finalize_object (object);
}

static void
test_clearing_is_silent (void)
{
  GObject *object = g_object_new (G_TYPE_OBJECT, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new ("a", 1);
  NqSample *sample =
      g_object_new (nq_sample_get_type (), "text", "queen", "bytes", bytes, "object", object, NULL);
  guint n_notified = 0;

  count_emissions (sample, "notify", &n_notified);
  nq_clear_properties (sample);
  g_assert_true (sample->text == NULL && sample->bytes == NULL && sample->object == NULL);
  g_assert_cmpuint (n_notified, ==, 0);

  g_assert_finalize_object (object);
  g_assert_finalize_object (sample);
}

static void
test_only_flagged_properties_are_options (void)
{
  g_autoptr (GTypeClass) sample = g_type_class_ref (nq_sample_get_type ());
  g_autoptr (GTypeClass) session = g_type_class_ref (NQ_TYPE_SESSION);
  g_autoptr (GTypeClass) play = g_type_class_ref (NQ_TYPE_PLAY_MODE);

  g_assert_false (g_object_class_find_property (G_OBJECT_CLASS (play), "can-undo")->flags &
                  G_PARAM_WRITABLE);
  g_assert_true (
      nq_property_is_option (g_object_class_find_property (G_OBJECT_CLASS (sample), "flag")));
  g_assert_false (
      nq_property_is_option (g_object_class_find_property (G_OBJECT_CLASS (sample), "text")));
  g_assert_false (
      nq_property_is_option (g_object_class_find_property (G_OBJECT_CLASS (session), "size")));
}

static void
test_mode_notifies_only_changes (void)
{
  for (NqModeId id = 0; id < NQ_N_MODES; id++)
    {
      NqSession *session = open_session (id, 6);
      guint n_notified = 0;

      wait_until (!is_busy (session));
      nq_mode_say (nq_session_get_current_mode (session), g_strdup ("Without an offer."));
      count_emissions (nq_session_get_current_mode (session), "notify", &n_notified);
      nq_mode_update (nq_session_get_current_mode (session));
      g_assert_cmpuint (n_notified, ==, 0);

      nq_mode_say (nq_session_get_current_mode (session), g_strdup ("New."));
      g_assert_cmpuint (n_notified, ==, 1);
      g_assert_finalize_object (session);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/properties/only-changes-notify", test_only_changes_notify);
  g_test_add_func ("/properties/clearing-is-silent", test_clearing_is_silent);
  g_test_add_func ("/properties/only-flagged-properties-are-options",
                   test_only_flagged_properties_are_options);
  g_test_add_func ("/properties/mode-notifies-only-changes", test_mode_notifies_only_changes);

  return g_test_run ();
}

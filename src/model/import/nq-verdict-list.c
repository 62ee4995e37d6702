/* NqVerdictList is the GListModel of a marked text: an entry for each board, and then one for each
 * missing solution. There may be a million, so an item is made only when a row asks for it.
 * One entry is chosen, at first the first fault; it emits `chosen` when the user picks another.
 */

#include "nq-verdict-list.h"

#include "nq-i18n.h"
#include "nq-narrate-marking.h"
#include "nq-narrate-reading.h"
#include "nq-number.h"
#include "nq-properties.h"

struct _NqVerdictItem
{
  GObject parent_instance;

  char *label;
  gboolean is_fault;
};

G_DEFINE_FINAL_TYPE (NqVerdictItem, nq_verdict_item, G_TYPE_OBJECT)

static void
nq_verdict_item_finalize (GObject *object)
{
  g_free (NQ_VERDICT_ITEM (object)->label);

  G_OBJECT_CLASS (nq_verdict_item_parent_class)->finalize (object);
}

static void
nq_verdict_item_class_init (NqVerdictItemClass *klass)
{
  const NqProperty properties[] = {
    { "label", G_TYPE_STRING, offsetof (NqVerdictItem, label) },
    { "is-fault", G_TYPE_BOOLEAN, offsetof (NqVerdictItem, is_fault) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_verdict_item_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
nq_verdict_item_init (NqVerdictItem *self)
{
}

struct _NqVerdictList
{
  GObject parent_instance;

  NqReading *reading;
  NqMarking *marking;
  GArray *entries; /* those that are listed, as guint */
  guint chosen;    /* an entry, which need not be listed */

  /* Properties */
  char *summary;
  char *how_read;
  gboolean faults_only;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NqVerdictList,
                               nq_verdict_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint chosen_signal;

/* Returns NULL for an entry that is a board of the text. */
static const NqMissing *
get_missing (NqVerdictList *self, guint entry)
{
  guint n_boards = self->reading->boards->len;

  return entry >= n_boards ? &g_array_index (self->marking->missing, NqMissing, entry - n_boards)
                           : NULL;
}

static gboolean
is_fault (NqVerdictList *self, guint entry)
{
  return get_missing (self, entry) != NULL || self->marking->marks[entry].grade != NQ_GRADE_GOOD;
}

static char *
describe_entry (NqVerdictList *self, guint entry)
{
  g_autofree char *mark = NULL;

  if (get_missing (self, entry) != NULL)
    return g_strdup_printf (_ ("Solution %s: Missing"),
                            nq_digits (get_missing (self, entry)->number).text);

  mark = nq_narrate_mark (self->marking->marks[entry]);
  /* Translators: a board's number, and a verdict such as “Has attacks” */
  return g_strdup_printf (_ ("Board %s: %s"), nq_digits (entry + 1).text, mark);
}

static GType
get_item_type (GListModel *model)
{
  return NQ_TYPE_VERDICT_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return NQ_VERDICT_LIST (model)->entries->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  NqVerdictList *self = NQ_VERDICT_LIST (model);
  NqVerdictItem *item;

  if (position >= self->entries->len)
    return NULL;

  item = g_object_new (NQ_TYPE_VERDICT_ITEM, NULL);
  item->label = describe_entry (self, g_array_index (self->entries, guint, position));
  item->is_fault = is_fault (self, g_array_index (self->entries, guint, position));

  return item;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

/* In two steps, or a view would search all new items for those that it had. */
static void
refill (gpointer list)
{
  NqVerdictList *self = list;
  const GArray *missing = self->marking->missing;
  guint n_entries = self->reading->boards->len +
                    (missing != NULL ? MIN (missing->len, NQ_MOST_MISSING_LISTED) : 0);
  guint n_before = self->entries->len;

  g_array_set_size (self->entries, 0);
  g_list_model_items_changed (list, 0, n_before, 0);

  for (guint entry = 0; entry < n_entries; entry++)
    if (!self->faults_only || is_fault (self, entry))
      g_array_append_val (self->entries, entry);
  g_list_model_items_changed (list, 0, 0, self->entries->len);
}

static void
nq_verdict_list_finalize (GObject *object)
{
  NqVerdictList *self = NQ_VERDICT_LIST (object);

  nq_marking_free (self->marking);
  nq_reading_free (self->reading);
  g_array_unref (self->entries);
  nq_clear_properties (self);

  G_OBJECT_CLASS (nq_verdict_list_parent_class)->finalize (object);
}

static void
nq_verdict_list_class_init (NqVerdictListClass *klass)
{
  const NqProperty properties[] = {
    { "summary", G_TYPE_STRING, offsetof (NqVerdictList, summary) },
    { "how-read", G_TYPE_STRING, offsetof (NqVerdictList, how_read) },
    { "faults-only", G_TYPE_BOOLEAN, offsetof (NqVerdictList, faults_only), refill },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_verdict_list_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  chosen_signal = g_signal_new ("chosen", NQ_TYPE_VERDICT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
nq_verdict_list_init (NqVerdictList *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (guint));
}

/**
 * nq_verdict_list_new:
 * @reading: (transfer full)
 * @marking: (transfer full): of its boards
 */
NqVerdictList *
nq_verdict_list_new (NqReading *reading, NqMarking *marking)
{
  NqVerdictList *self = g_object_new (NQ_TYPE_VERDICT_LIST, NULL);

  self->reading = reading;
  self->marking = marking;
  self->summary = nq_narrate_marking (marking);
  self->how_read = nq_narrate_reading (reading);
  refill (self);

  for (guint entry = reading->boards->len; entry-- > 0;)
    if (is_fault (self, entry))
      self->chosen = entry;

  return self;
}

/**
 * nq_verdict_list_get_position:
 *
 * Returns: that of the chosen entry, or %G_MAXUINT if it is not listed
 */
guint
nq_verdict_list_get_position (NqVerdictList *self)
{
  for (guint position = 0; position < self->entries->len; position++)
    if (g_array_index (self->entries, guint, position) == self->chosen)
      return position;

  return G_MAXUINT;
}

/**
 * nq_verdict_list_choose:
 * @position: one past the end, or that of the chosen entry, changes nothing
 */
void
nq_verdict_list_choose (NqVerdictList *self, guint position)
{
  if (position >= self->entries->len ||
      g_array_index (self->entries, guint, position) == self->chosen)
    return;

  self->chosen = g_array_index (self->entries, guint, position);
  g_signal_emit (self, chosen_signal, 0);
}

/**
 * nq_verdict_list_get_chosen:
 * @sentence: (out) (transfer full): which entry it is
 *
 * Returns: (transfer none): the board of the chosen entry
 */
NqBoard *
nq_verdict_list_get_chosen (NqVerdictList *self, char **sentence)
{
  const NqMissing *missing = get_missing (self, self->chosen);
  NqDigits number = nq_digits (missing != NULL ? missing->number : self->chosen + 1);
  NqMark mark;

  if (missing != NULL)
    {
      *sentence = g_strdup_printf (_ ("Solution %s is missing from the text."), number.text);
      return missing->solution;
    }

  mark = self->marking->marks[self->chosen];
  *sentence = mark.grade == NQ_GRADE_REPEAT
                  ? g_strdup_printf (_ ("Board %s repeats board %s."), number.text,
                                     nq_digits (mark.original + 1).text)
                  : g_strdup_printf (_ ("Board %s of %s."), number.text,
                                     nq_digits (self->reading->boards->len).text);

  return g_ptr_array_index (self->reading->boards, self->chosen);
}

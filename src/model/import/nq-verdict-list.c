/* NqVerdictList is the GListModel of a marked text: an entry for each board, and then one for each
 * missing solution. There may be a million, so an item is made only when a row asks for it.
 * One entry is chosen, at first the first fault; it emits `chosen` when the user picks another.
 * The likely cause, if there is one, is the entry at the top. For a class the entries are files,
 * and it emits `opened` with the path of one.
 */

#include "nq-verdict-list.h"

#include "nq-class-task.h"
#include "nq-i18n.h"
#include "nq-narrate-cause.h"
#include "nq-narrate-marking.h"
#include "nq-narrate-reading.h"
#include "nq-number.h"
#include "nq-properties.h"

#define CAUSE_ENTRY G_MAXUINT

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

  NqHomework *homework;
  GArray *files;   /* in place of that, as NqFileVerdict */
  GArray *entries; /* those that are listed, as guint */
  guint chosen;    /* an entry, which need not be listed */

  /* Properties */
  char *summary;
  char *how_read;
  gboolean faults_only;
  gboolean lists_files;
  gboolean is_of_class;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NqVerdictList,
                               nq_verdict_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint chosen_signal;
static guint opened_signal;

/* Returns NULL for an entry that is a board of the text. */
static const NqMissing *
get_missing (NqVerdictList *self, guint entry)
{
  guint n_boards = self->homework->answers->len;

  return entry >= n_boards
             ? &g_array_index (self->homework->marking->missing, NqMissing, entry - n_boards)
             : NULL;
}

static gboolean
is_fault (NqVerdictList *self, guint entry)
{
  if (self->lists_files)
    return g_array_index (self->files, NqFileVerdict, entry).is_fault;

  return entry == CAUSE_ENTRY || get_missing (self, entry) != NULL ||
         self->homework->marking->marks[entry].grade != NQ_GRADE_GOOD;
}

static char *
describe_entry (NqVerdictList *self, guint entry)
{
  g_autofree char *mark = NULL;

  if (self->lists_files)
    return g_strdup (g_array_index (self->files, NqFileVerdict, entry).label);

  if (entry == CAUSE_ENTRY)
    {
      mark = nq_narrate_cause (self->homework);
      return g_strjoin ("\n", _ ("Likely cause"), mark, NULL);
    }

  if (get_missing (self, entry) != NULL)
    return g_strdup_printf (_ ("Solution %s: Missing"),
                            nq_digits (get_missing (self, entry)->number).text);

  mark = nq_narrate_mark (self->homework->marking->marks[entry]);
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

/* The old items go before the new ones come. In one step, a list view would look through all the
 * new items for those that it shows.
 */
static void
refill (NqVerdictList *self)
{
  GListModel *list = G_LIST_MODEL (self);
  guint n_entries = self->lists_files ? self->files->len
                                      : self->homework->answers->len +
                                            MIN (nq_homework_count_missing (self->homework),
                                                 NQ_MOST_MISSING_LISTED);
  guint n_before = self->entries->len;

  g_array_set_size (self->entries, 0);
  g_list_model_items_changed (list, 0, n_before, 0);

  if (!self->lists_files && self->homework->cause.kind != NQ_CAUSE_NONE)
    g_array_append_vals (self->entries, &(guint){ CAUSE_ENTRY }, 1);
  for (guint entry = 0; entry < n_entries; entry++)
    if (!self->faults_only || is_fault (self, entry))
      g_array_append_val (self->entries, entry);
  g_list_model_items_changed (list, 0, 0, self->entries->len);
}

static void
nq_verdict_list_finalize (GObject *object)
{
  NqVerdictList *self = NQ_VERDICT_LIST (object);

  g_clear_pointer (&self->homework, nq_homework_free);
  g_clear_pointer (&self->files, g_array_unref);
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
    { "faults-only", G_TYPE_BOOLEAN, offsetof (NqVerdictList, faults_only), NQ_WRITABLE,
      G_CALLBACK (nq_verdict_list_set_faults_only) },
    { "lists-files", G_TYPE_BOOLEAN, offsetof (NqVerdictList, lists_files) },
    { "is-of-class", G_TYPE_BOOLEAN, offsetof (NqVerdictList, is_of_class) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_verdict_list_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  chosen_signal = g_signal_new ("chosen", NQ_TYPE_VERDICT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  opened_signal = g_signal_new ("opened", NQ_TYPE_VERDICT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
nq_verdict_list_init (NqVerdictList *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (guint));
}

/**
 * nq_verdict_list_new:
 * @homework: (transfer full)
 * @is_of_class: it was opened from the list of a class
 */
NqVerdictList *
nq_verdict_list_new (NqHomework *homework, gboolean is_of_class)
{
  NqVerdictList *self = g_object_new (NQ_TYPE_VERDICT_LIST, NULL);
  const GPtrArray *boards = homework->answers;

  self->homework = homework;
  self->is_of_class = is_of_class;
  self->summary = nq_narrate_homework (homework);
  self->how_read = nq_narrate_reading (homework->reading);
  refill (self);

  for (guint entry = boards->len; entry-- > 0;)
    if (is_fault (self, entry))
      self->chosen = entry;
  if (homework->cause.kind != NQ_CAUSE_NONE || boards->len == 0)
    self->chosen = CAUSE_ENTRY;

  return self;
}

/**
 * nq_verdict_list_new_for_class:
 * @files: (element-type NqFileVerdict)
 */
NqVerdictList *
nq_verdict_list_new_for_class (GArray *files)
{
  NqVerdictList *self = g_object_new (NQ_TYPE_VERDICT_LIST, NULL);
  guint n_right = 0;

  self->lists_files = TRUE;
  self->files = g_array_ref (files);
  self->chosen = CAUSE_ENTRY;
  for (guint entry = 0; entry < files->len; entry++)
    n_right += !is_fault (self, entry);
  self->summary = g_strdup_printf (_ ("Files without a fault: %s of %s."), nq_digits (n_right).text,
                                   nq_digits (files->len).text);
  refill (self);

  return self;
}

void
nq_verdict_list_set_faults_only (NqVerdictList *self, gboolean faults_only)
{
  if (faults_only == self->faults_only)
    return;

  self->faults_only = faults_only;
  refill (self);
  nq_notify_changes (self);
}

/**
 * nq_verdict_list_open:
 * @position: that of a file; any other changes nothing
 */
void
nq_verdict_list_open (NqVerdictList *self, guint position)
{
  if (self->lists_files && position < self->entries->len)
    g_signal_emit (
        self, opened_signal, 0,
        g_array_index (self->files, NqFileVerdict, g_array_index (self->entries, guint, position))
            .path);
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
  if (self->lists_files || position >= self->entries->len ||
      g_array_index (self->entries, guint, position) == self->chosen)
    return;

  self->chosen = g_array_index (self->entries, guint, position);
  g_signal_emit (self, chosen_signal, 0);
}

/* If every board is good and some are missing, the first missing one illustrates the cause. */
static gboolean
shows_missing (const NqHomework *homework)
{
  return nq_homework_count_missing (homework) > 0 &&
         homework->marking->counts[NQ_GRADE_GOOD] == homework->answers->len;
}

/* A false claim is on no board, so any will do. */
static NqBoard *
get_example (const NqHomework *homework)
{
  const GPtrArray *boards = homework->answers;

  return homework->cause.example == NULL && boards->len > 0 ? boards->pdata[0]
                                                            : homework->cause.example;
}

gboolean
nq_verdict_list_has_chosen_fault (NqVerdictList *self)
{
  return is_fault (self, self->chosen);
}

/**
 * nq_verdict_list_get_chosen:
 * @sentence: (out) (transfer full): which entry it is
 *
 * Returns: (transfer none) (nullable): the board of the chosen entry
 */
NqBoard *
nq_verdict_list_get_chosen (NqVerdictList *self, char **sentence)
{
  const NqMissing *missing;
  NqDigits number;
  NqMark mark;

  if (self->chosen == CAUSE_ENTRY && !shows_missing (self->homework))
    {
      *sentence = self->homework->cause.kind != NQ_CAUSE_NONE ? nq_narrate_cause (self->homework)
                                                              : g_strdup (self->summary);
      return get_example (self->homework);
    }

  missing =
      get_missing (self, self->chosen != CAUSE_ENTRY ? self->chosen : self->homework->answers->len);
  number = nq_digits (missing != NULL ? missing->number : self->chosen + 1);
  if (missing != NULL)
    {
      *sentence = g_strdup_printf (_ ("Solution %s is missing from the text."), number.text);
      return missing->solution;
    }

  mark = self->homework->marking->marks[self->chosen];
  *sentence = mark.grade == NQ_GRADE_REPEAT
                  ? g_strdup_printf (_ ("Board %s repeats board %s."), number.text,
                                     nq_digits (mark.original + 1).text)
                  : g_strdup_printf (_ ("Board %s of %s."), number.text,
                                     nq_digits (self->homework->answers->len).text);

  return g_ptr_array_index (self->homework->answers, self->chosen);
}

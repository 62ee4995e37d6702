/* NqFound keeps the solutions that the user has found by hand. Its `summary` is about those of one
 * size, and changes whenever they do.
 */

#include "nq-found.h"

#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-properties.h"
#include "nq-published.h"
#include "nq-symmetry.h"

/* Nobody would collect all solutions of a larger board, so their total is left out. */
#define LARGEST_SIZE_COLLECTED 8

struct _NqFound
{
  GObject parent_instance;

  GPtrArray *solutions;
  guint size;

  /* Properties */
  char *summary; /* NULL if there is nothing to tell */
};

G_DEFINE_FINAL_TYPE (NqFound, nq_found, G_TYPE_OBJECT)

static void
summarize (NqFound *self)
{
  g_autoptr (GPtrArray) families = nq_found_dup_families (self);
  guint64 n_solutions = nq_get_known_total (self->size, NQ_SUBSET_ALL).value;
  guint64 n_families = nq_get_known_total (self->size, NQ_SUBSET_DISTINCT).value;
  guint n_found = 0;
  char *summary = NULL;

  for (guint i = 0; i < self->solutions->len; i++)
    n_found += nq_board_get_size (self->solutions->pdata[i]) == self->size;

  if (self->size <= LARGEST_SIZE_COLLECTED && n_solutions > 0)
    /* Translators: as in “7 of 92, in 5 of 12 families” */
    summary = g_strdup_printf (
        nq_ngettext ("%s of %s, in %s of %s family", "%s of %s, in %s of %s families", n_families),
        nq_digits (n_found).text, nq_digits (n_solutions).text, nq_digits (families->len).text,
        nq_digits (n_families).text);
  else if (n_found > 0)
    summary =
        g_strdup_printf (nq_ngettext ("%s, in %s family", "%s, in %s families", families->len),
                         nq_digits (n_found).text, nq_digits (families->len).text);

  /* Even if the text is the same, since the solutions behind it may be others. */
  nq_take_string (&self->summary, summary);
  g_object_notify (G_OBJECT (self), "summary");
}

static void
nq_found_finalize (GObject *object)
{
  g_ptr_array_unref (NQ_FOUND (object)->solutions);
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_found_parent_class)->finalize (object);
}

static void
nq_found_class_init (NqFoundClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_found_finalize;
  nq_install_properties (klass,
                         &(NqProperty){ "summary", G_TYPE_STRING, offsetof (NqFound, summary) }, 1);
}

static void
nq_found_init (NqFound *self)
{
  self->solutions = nq_board_array_new ();
}

void
nq_found_set_size (NqFound *self, guint size)
{
  self->size = size;
  summarize (self);
}

static gboolean
are_one_family (gconstpointer a, gconstpointer b)
{
  g_autoptr (NqBoard) first = nq_board_dup_first_of_family ((NqBoard *) a);
  g_autoptr (NqBoard) second = nq_board_dup_first_of_family ((NqBoard *) b);

  return nq_board_equal_queens (first, second);
}

/**
 * nq_found_add:
 *
 * Returns: (transfer full): the verdict, which tells a new solution from one found before
 */
char *
nq_found_add (NqFound *self, const NqBoard *solved)
{
  g_autoptr (NqBoard) solution =
      nq_board_new (nq_board_get_size (solved), nq_board_get_queens (solved));
  gboolean has_relative =
      g_ptr_array_find_with_equal_func (self->solutions, solution, are_one_family, NULL);

  if (g_ptr_array_find_with_equal_func (self->solutions, solution, nq_board_equal_queens, NULL))
    return g_strdup (_ ("Solved! You have found this one before."));

  g_ptr_array_add (self->solutions, g_steal_pointer (&solution));
  summarize (self);

  return g_strdup (has_relative
                       ? _ ("Solved! It is a turned or mirrored copy of one that you found.")
                       : _ ("Solved! That is a new solution."));
}

/**
 * nq_found_restore:
 * @solutions: (element-type NqBoard): those that it lacks are added
 */
void
nq_found_restore (NqFound *self, const GPtrArray *solutions)
{
  g_autoptr (GHashTable) known = nq_board_table_new ();

  for (guint i = 0; i < self->solutions->len; i++)
    g_hash_table_add (known, nq_board_ref (self->solutions->pdata[i]));
  for (guint i = 0; i < solutions->len; i++)
    if (!g_hash_table_contains (known, solutions->pdata[i]))
      g_ptr_array_add (self->solutions, nq_board_ref (solutions->pdata[i]));

  summarize (self);
}

/**
 * nq_found_get_solutions:
 *
 * Returns: (element-type NqBoard): those of all sizes, oldest first
 */
GPtrArray *
nq_found_get_solutions (NqFound *self)
{
  return self->solutions;
}

/**
 * nq_found_dup_families:
 *
 * Returns: (transfer full) (element-type NqBoard): of each family, the solution that was found
 * first
 */
GPtrArray *
nq_found_dup_families (NqFound *self)
{
  g_autoptr (GHashTable) seen = nq_board_table_new ();
  GPtrArray *families = nq_board_array_new ();

  for (guint i = 0; i < self->solutions->len; i++)
    {
      NqBoard *solution = self->solutions->pdata[i];

      if (nq_board_get_size (solution) == self->size &&
          g_hash_table_add (seen, nq_board_dup_first_of_family (solution)))
        g_ptr_array_add (families, nq_board_ref (solution));
    }

  return families;
}

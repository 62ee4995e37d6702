/* Long work must report often, and end at the report that says so. Work is counted, not timed. */

#include <fcntl.h>
#include <glib/gstdio.h>

#include "boards.h"
#include "nq-files.h"
#include "nq-marking.h"
#include "nq-puzzle.h"
#include "nq-readings.h"

#define N_ITEMS 70000

typedef struct
{
  guint n_reports;
  guint last_report; /* the one that gives up; 0 for none */
} Listener;

static gboolean
report_cb (double fraction, guint64 n_found, gpointer data)
{
  Listener *self = data;

  g_assert_true (self->last_report == 0 || self->n_reports < self->last_report);

  return ++self->n_reports != self->last_report;
}

/**
 * Shape:
 * @item: is repeated, with `#` standing for numbers that come in falling order
 */
typedef struct
{
  const char *name;
  const char *start;
  const char *item;
  const char *end;
} Shape;

static const Shape shapes[] = {
  { "list", "", "# ", "" },
  { "commas", "", "#,", "" },
  { "brackets", "[", "#,\n", "]" },
  { "column", "", "#\n", "" },
  { "pairs", "", "# #\n", "" },
  { "json", "{\"n\":70000,\"queens\":[[1,2]", ",[#,#]", "]}" },
  { "json-boards", "", "{\"n\":4,\"queens\":[[1,2]]}\n", "" },
  { "lists", "", "2 4 1 3\n", "" },
  { "grids", "", "Q.\n..\n\n", "" },
  { "fen", "", "1Q2/3Q/Q3/2Q1\n", "1Q2/3Q/Q3/2Q1" },
  { "windows-1252", "",
    "Gr\xF6\xDF"
    "e\n",
    "2 4 1 3" },
};

static GString *
make_text (const Shape *shape)
{
  GString *text = g_string_new (shape->start);

  for (guint number = N_ITEMS; number > 0; number--)
    for (const char *at = shape->item; *at != '\0'; at++)
      if (*at == '#')
        g_string_append_printf (text, "%u", number);
      else
        g_string_append_c (text, *at);

  return g_string_append (text, shape->end);
}

static NqReading *
read_text (const GString *text, Listener *listener, GError **error)
{
  return nq_read_boards (text->str, text->len, (NqReadingHints){ 0 },
                         (NqProgress){ report_cb, listener }, error);
}

static void
test_reading (gconstpointer data)
{
  const Shape *shape = data;
  g_autoptr (GString) text = make_text (shape);
  Listener whole = { 0 };
  g_autoptr (NqReading) reading = read_text (text, &whole, NULL);

  g_assert_nonnull (reading);

  /* One pass over the bytes makes tokens, and at least one goes over the items. */
  g_assert_cmpuint (whole.n_reports, >=, (text->len + N_ITEMS / 2) / NQ_WORK_PER_REPORT);

  for (guint sixths = 0; sixths <= 6; sixths++)
    {
      Listener listener = { .last_report = MAX (1, whole.n_reports * sixths / 6) };
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (text, &listener, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

/* The squares are too many for qsort(), and some, such as 2413, look like small boards. */
static void
test_long_list_of_pairs (void)
{
  g_autoptr (GString) text = make_text (&(Shape){ "", "", "#\u00A0#\n", "" });
  gsize length;
  g_autofree char *utf16 = g_convert (text->str, -1, "UTF-16LE", "UTF-8", NULL, &length, NULL);

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (NqReading) reading = read_text (text, &(Listener){ 0 }, NULL);
      NqSquares queens = nq_board_get_queens (reading->boards->pdata[0]);

      g_assert_cmpuint (queens.length, ==, N_ITEMS);
      for (guint32 row = 0; row < N_ITEMS; row++)
        g_assert_true (nq_square_equal (queens.items[row], (NqSquare){ row, row }));
      g_string_append_len (g_string_truncate (text, 0), utf16, (gssize) length);
    }
}

static void
test_listing_readings (void)
{
  g_autoptr (GString) text = make_text (&(Shape){ "", "", "0 ", "2" });
  Listener one = { 0 };

  g_assert_null (read_text (text, &one, NULL));
  g_assert_null (nq_list_readings (
      text->str, text->len, 8,
      (NqProgress){ report_cb, &(Listener){ .last_report = 2 * one.n_reports } }));
}

static void
test_marking (void)
{
  g_autoptr (GString) text = make_text (&(Shape){ "", "2 4 1 3\n", "# ", "" });
  g_autoptr (NqReading) reading = read_text (text, &(Listener){ 0 }, NULL);
  g_autoptr (NqMarking) marking = nq_marking_new (reading->boards, NULL, FALSE, NQ_NO_PROGRESS);

  /* That report comes in the midst of the one large board. */
  g_assert_null (nq_marking_new (reading->boards, NULL, FALSE,
                                 (NqProgress){ report_cb, &(Listener){ .last_report = 3 } }));

  g_assert_false (nq_marking_find_missing (
      marking, 32, (NqProgress){ report_cb, &(Listener){ .last_report = 3 } }));
  g_assert_null (marking->missing);
}

static void
test_puzzles (void)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (NqPuzzleId));

  g_assert_null (nq_puzzle_new_series ((NqPuzzleId){ 20 }, NQ_SEEDS_ALL, 600, ids,
                                       (NqProgress){ report_cb, &(Listener){ .last_report = 3 } }));
  g_assert_cmpuint (ids->len, <=, 3);
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);

  return NULL;
}

/* First with no writer, and then with one that stays silent. */
static void
test_loading_a_pipe (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "pipe", NULL);
  int writer = -1;

  g_assert_no_errno (mkfifo (path, 0600));
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      GThread *thread = g_thread_new (NULL, cancel_soon, cancellable);
      g_autoptr (GError) error = NULL;

      g_assert_null (nq_load_file (path, cancellable, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_thread_join (thread);
      if (writer < 0)
        writer = g_open (path, O_RDWR, 0);
    }

  g_close (writer, NULL);
  g_unlink (path);
  g_rmdir (folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autofree char *path = g_strconcat ("/stopping/reading/", shapes[i].name, NULL);

      g_test_add_data_func (path, &shapes[i], test_reading);
    }
  g_test_add_func ("/stopping/long-list-of-pairs", test_long_list_of_pairs);
  g_test_add_func ("/stopping/listing-readings", test_listing_readings);
  g_test_add_func ("/stopping/marking", test_marking);
  g_test_add_func ("/stopping/puzzles", test_puzzles);
  g_test_add_func ("/stopping/loading-a-pipe", test_loading_a_pipe);

  return g_test_run ();
}

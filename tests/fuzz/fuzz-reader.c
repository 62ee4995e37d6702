/* Any text is marked or gives an error, and a board survives being written and read again. */

#include <string.h>

#include "boards.h"
#include "fuzz.h"
#include "nq-homework.h"
#include "nq-reader.h"

/* A claim about N=14 takes seconds to check. */
static gboolean
go_on_for_a_while (double fraction, guint64 n_found, gpointer n_reports)
{
  return ++*(guint *) n_reports < 3;
}

int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  static const NqReadingHints hints[] = {
    { 0 }, { 0 }, { NQ_BASE_ZERO, NQ_FILL_COLUMNS }, { NQ_BASE_ONE, .size = 8 }, { .queen = '*' }
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = g_bytes_new (bytes, length);
  g_autoptr (NqHomework) homework =
      nq_homework_new (text, hints[length % G_N_ELEMENTS (hints)], NQ_DEMAND_ALL_IF_SEVERAL,
                       length % 7 == 0, (NqProgress){ go_on_for_a_while, &(guint){ 0 } }, &error);
  const NqReading *reading = homework != NULL ? homework->reading : NULL;
  g_autoptr (NqReading) again = NULL;
  g_autofree char *json = NULL;

  g_assert_true ((reading == NULL) == (error != NULL));
  g_assert_true (error == NULL || g_utf8_validate (error->message, -1, NULL));
  if (reading == NULL || reading->boards->len == 0)
    return 0;

  json = board_to_text (reading->boards->pdata[0], &nq_format_json);
  again = nq_read_boards (json, strlen (json), hints[0], NQ_NO_PROGRESS, NULL);
  g_assert_nonnull (again);
  g_assert_cmpint (nq_board_compare (again->boards->pdata[0], reading->boards->pdata[0]), ==, 0);

  return 0;
}

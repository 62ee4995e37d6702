/* Any text gives boards or an error, and a board survives being written and read again. */

#include <string.h>

#include "boards.h"
#include "fuzz.h"
#include "nq-reader.h"

int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  static const NqReadingHints hints[] = {
    { 0 }, { 0 }, { NQ_BASE_ZERO, NQ_FILL_COLUMNS }, { NQ_BASE_ONE, .size = 8 }, { .queen = '*' }
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (NqReading) reading = nq_read_boards (
      (const char *) bytes, length, hints[length % G_N_ELEMENTS (hints)], NQ_NO_PROGRESS, &error);
  g_autoptr (NqReading) again = NULL;
  g_autofree char *json = NULL;

  g_assert_true ((reading == NULL) == (error != NULL));
  if (reading == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  json = board_to_text (reading->boards->pdata[0], &nq_format_json);
  again = nq_read_boards (json, strlen (json), hints[0], NQ_NO_PROGRESS, NULL);
  g_assert_nonnull (again);
  g_assert_cmpint (nq_board_compare (again->boards->pdata[0], reading->boards->pdata[0]), ==, 0);

  return 0;
}

/* A state that is accepted is written as a text that reads back to the same text. */

#include <string.h>

#include "fuzz.h"
#include "nq-state.h"

int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  g_autofree char *sealed = seal (bytes, length);
  g_autoptr (NqState) state = nq_state_parse (sealed, strlen (sealed), NULL);
  g_autoptr (NqState) again = NULL;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (state == NULL)
    return 0;

  first = nq_state_to_text (state);
  again = nq_state_parse (first, strlen (first), NULL);
  g_assert_nonnull (again);
  second = nq_state_to_text (again);
  g_assert_cmpstr (first, ==, second);

  return 0;
}

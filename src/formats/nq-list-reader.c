#include "nq-list-reader.h"

#include "nq-format-error.h"
#include "nq-i18n.h"

typedef struct
{
  guint line;
  guint start; /* in the entries */
  guint size;
  guint place; /* among the reading's boards */
} List;

struct _NqListReader
{
  NqReading *reading;
  GArray *lists;
  GArray *entries;
  gboolean shows_base_zero;
  guint line_with_many_zeros; /* the first, or 0 */
};

/**
 * nq_list_reader_new:
 * @reading: receives the boards, and outlives the reader
 */
NqListReader *
nq_list_reader_new (NqReading *reading)
{
  NqListReader *self = g_new0 (NqListReader, 1);

  self->reading = reading;
  self->lists = g_array_new (FALSE, FALSE, sizeof (List));
  self->entries = g_array_new (FALSE, FALSE, sizeof (NqToken));

  return self;
}

void
nq_list_reader_free (NqListReader *self)
{
  g_array_unref (self->lists);
  g_array_unref (self->entries);
  g_free (self);
}

static void
weigh_evidence (NqListReader *self, const NqToken *entries, const NqTokenLine *line)
{
  guint n_zeros = 0;
  gboolean has_dash = FALSE;

  for (guint i = 0; i < line->length; i++)
    {
      n_zeros += entries[i] == 0;
      has_dash |= entries[i] == NQ_TOKEN_DASH;
      self->shows_base_zero |= entries[i] == -1;
    }

  /* Where dashes mark the empty rows, zeros cannot be doing so. */
  if (n_zeros == 1 || (n_zeros > 1 && has_dash))
    self->shows_base_zero = TRUE;
  else if (n_zeros > 1 && self->line_with_many_zeros == 0)
    self->line_with_many_zeros = line->number;
}

/**
 * nq_list_reader_add:
 * @line: one of numbers and dashes
 * @tokens: (element-type NqToken): the array that @line points into
 */
gboolean
nq_list_reader_add (NqListReader *self,
                    const NqTokenLine *line,
                    const GArray *tokens,
                    GError **error)
{
  const NqToken *entries = &g_array_index (tokens, NqToken, line->start);
  List list = { line->number, self->entries->len, line->length, self->reading->boards->len };

  if (!line->balanced)
    return nq_fail_at_line (error, NQ_FORMAT_ERROR_INVALID, line->number,
                            _ ("The list’s brackets do not match; it may be cut off."));

  weigh_evidence (self, entries, line);
  g_array_append_vals (self->entries, entries, line->length);
  g_array_append_val (self->lists, list);

  return nq_reading_add (self->reading, NULL, NQ_FORM_LIST, error);
}

static gboolean
fail_off_board (const List *list, guint index, NqToken entry, NqBase base, GError **error)
{
  if (base == NQ_BASE_ZERO && (guint) entry == list->size)
    return nq_fail_at_line (error, NQ_FORMAT_ERROR_INVALID, list->line,
                            _ ("%u is off the %u×%u board when counting from 0; "
                               "--base 1 counts from 1 and takes 0 for an empty row."),
                            list->size, list->size, list->size);

  return nq_fail_at_line (error, NQ_FORMAT_ERROR_INVALID, list->line,
                          _ ("Entry %u is off the %u×%u board that this list’s length gives."),
                          index + 1, list->size, list->size);
}

static gboolean
build_board (NqListReader *self, const List *list, NqListStyle style, GError **error)
{
  const NqToken *entries = &g_array_index (self->entries, NqToken, list->start);
  NqToken first = style.base == NQ_BASE_ZERO ? 0 : 1;
  g_autoptr (GArray) queens = g_array_sized_new (FALSE, FALSE, sizeof (NqSquare), list->size);

  for (guint i = 0; i < list->size; i++)
    {
      guint place = (guint) (entries[i] - first);
      NqSquare queen = nq_square_on_line (style.fill, i, place);

      if (entries[i] < first)
        continue;

      if (place >= list->size)
        return fail_off_board (list, i, entries[i], style.base, error);

      g_array_append_val (queens, queen);
    }

  g_ptr_array_index (self->reading->boards, list->place) =
      nq_board_new (list->size, nq_squares_from_array (queens));

  return TRUE;
}

/**
 * nq_list_reader_finish:
 * @style: what the user stated
 *
 * Turns the lists into boards, each in its place in the reading.
 */
gboolean
nq_list_reader_finish (NqListReader *self, NqListStyle style, GError **error)
{
  if (style.base == NQ_BASE_UNSTATED)
    {
      if (self->line_with_many_zeros != 0 && !self->shows_base_zero)
        return nq_fail_at_line (error, NQ_FORMAT_ERROR_AMBIGUOUS, self->line_with_many_zeros,
                                _ ("The zeros could be the first column (--base 0) "
                                   "or empty rows (--base 1)."));

      style.base = self->shows_base_zero ? NQ_BASE_ZERO : NQ_BASE_ONE;
    }

  self->reading->list_style = style;
  for (guint i = 0; i < self->lists->len; i++)
    if (!build_board (self, &g_array_index (self->lists, List, i), style, error))
      return FALSE;

  return TRUE;
}

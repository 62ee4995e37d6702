/* Boards that are given as a list of numbers, one for each row or column. */

#include "nq-i18n.h"
#include "nq-reader-parts.h"

/* A shorter run of digits is just a number. */
#define FEWEST_DIGITS 4

typedef struct
{
  guint line;
  guint start; /* in the entries */
  guint length;
  guint place;       /* among the reading's boards */
  gboolean doubtful; /* it may be a count, so it is a board only in a text that has no surer one */
} List;

NqListReader
nq_list_reader_new (NqReading *reading)
{
  return (NqListReader){ reading, g_array_new (FALSE, FALSE, sizeof (List)),
                         g_array_new (FALSE, FALSE, sizeof (NqCell)) };
}

void
nq_list_reader_clear (NqListReader *self)
{
  g_array_unref (self->lists);
  g_array_unref (self->entries);
}

static gboolean
add_list (NqListReader *self,
          const NqCell *entries,
          guint length,
          guint line,
          gboolean doubtful,
          GError **error)
{
  List list = { line, self->entries->len, length, self->reading->boards->len, doubtful };

  /* Drops blank cells at the end, which come from a last delimiter or a spreadsheet's margin. */
  for (; list.length > 1 && entries[list.length - 1] == NQ_CELL_BLANK;)
    list.length--;

  for (guint i = 0; i < list.length; i++)
    if (entries[i] == NQ_CELL_BLANK)
      return nq_fail_at_line (error, NQ_ERROR_INVALID, line,
                              _ ("A cell is empty; write “-” in it."));

  self->n_doubtful += (guint) doubtful;
  g_array_append_vals (self->entries, entries, list.length);
  g_array_append_val (self->lists, list);

  return nq_reading_add (self->reading, NULL, NQ_FORM_LIST, error);
}

/* One number on each line, or in each pair of brackets, can be one list. */
static gboolean
is_column_of_numbers (const NqBlock *block)
{
  NqCell most = 0;

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    most = MAX (most, nq_block_get_row (block, i)->lone_number);

  return most > 1 && most <= (NqCell) block->rows->len;
}

static gboolean
add_column_of_numbers (NqListReader *self, const NqBlock *block, GError **error)
{
  g_autofree NqCell *entries = g_new (NqCell, block->rows->len);

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    entries[i] = nq_block_get_row (block, i)->lone_number;

  return !block->pacer->given_up && add_list (self, entries, block->rows->len,
                                              nq_block_get_row (block, 0)->line, FALSE, error);
}

static gboolean
could_be_digit_list (const NqBlock *block, const NqRow *row)
{
  for (guint i = 0; i < row->length; i++)
    if (nq_block_get_cells (block, row)[i] > (NqCell) row->length)
      return FALSE;

  return row->length >= FEWEST_DIGITS;
}

/* The length of the lists on a row: "2 4 1 3; 3 1 4 2" is two, each with every column once. */
static guint
measure_lists (const NqBlock *block, const NqRow *row)
{
  NqRow part = *row;

  if (!row->parted && row->before_gap == 0)
    return row->length;

  part.length = (guint) (nq_block_survey_row (block, row).largest + 1);
  if (part.length > row->length || !nq_block_is_permutation (block, &part))
    part.length -= part.length > 0;
  if (part.length < FEWEST_DIGITS || row->length % part.length != 0 ||
      (!row->parted && row->before_gap % part.length != 0))
    return row->length;

  for (; part.start < row->start + row->length; part.start += part.length)
    if (!nq_block_is_permutation (block, &part))
      return row->length;

  return part.length;
}

static gboolean
add_lists (NqListReader *self, const NqBlock *block, NqRow row, gboolean doubtful, GError **error)
{
  guint length = measure_lists (block, &row);

  for (guint start = 0; start < row.length; start += length)
    if (!add_list (self, nq_block_get_cells (block, &row) + start, length, row.line, doubtful,
                   error))
      return FALSE;

  return TRUE;
}

static NqRow
drop_first_cell (NqRow row)
{
  row.start++;
  row.length--;

  return row;
}

/* Whether the rows from @top on begin with 1, 2, 3 and are better lists without that. One row
 * shows this only if the size is known. */
static gboolean
is_numbered (const NqBlock *block, guint top, guint size)
{
  const NqRow *first = nq_block_get_row (block, top);
  NqCell start = *nq_block_get_cells (block, first);
  guint n_whole = 0;
  guint n_without = 0;

  for (guint i = 0; top + i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    {
      NqRow rest = drop_first_cell (first[i]);

      if (first[i].length != first->length || rest.length < FEWEST_DIGITS || rest.bracketed ||
          rest.lone_number >= 0 || start < 0 || start > 1 ||
          *nq_block_get_cells (block, &first[i]) != start + (NqCell) i)
        return FALSE;
      n_whole += (guint) nq_block_is_permutation (block, &first[i]);
      n_without += (guint) nq_block_is_permutation (block, &rest);
    }

  if (size > 0 && first->length - size <= 1)
    return first->length > size;

  return block->rows->len - top > 1 &&
         (n_without > n_whole || (n_whole == 0 && block->rows->len - top > 3));
}

/**
 * nq_list_reader_add:
 * @block: rows of numbers and dashes
 * @size: as the text states it, or 0
 */
gboolean
nq_list_reader_add (NqListReader *self, const NqBlock *block, guint size, GError **error)
{
  const NqRow *first = nq_block_get_row (block, 0);
  guint top = block->rows->len > 1 && nq_block_survey_row (block, first).counts_up &&
              is_numbered (block, 1, first->length) && first[1].length > first->length;
  gboolean numbered = top > 0 || is_numbered (block, 0, size);
  gboolean has_digit_lists = FALSE;

  if (is_column_of_numbers (block))
    return add_column_of_numbers (self, block, error);

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    has_digit_lists |= could_be_digit_list (block, nq_block_get_row (block, i));

  for (guint i = top; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    {
      const NqRow *row = nq_block_get_row (block, i);
      gboolean may_be_count = row->lone_number >= 0 && !row->bracketed && size != 1;
      gboolean is_number = row->lone_number > 1 || (row->lone_number >= 0 && row->length > 1);

      if (row->optional)
        continue;

      /* Among strings of digits, one that is no list is a fault rather than a number. */
      if (is_number && !(has_digit_lists && row->length >= FEWEST_DIGITS))
        self->reading->n_skipped_lines++;
      else if (!add_lists (self, block, numbered ? drop_first_cell (*row) : *row,
                           is_number || may_be_count, error))
        return FALSE;
    }

  return TRUE;
}

static const NqCell *
get_entries (const NqListReader *self, const List *list)
{
  return &g_array_index (self->entries, NqCell, list->start);
}

static gboolean
is_dropped (const NqListReader *self, const List *list)
{
  /* A text of nothing but boards may have one of a single square among them. */
  if (list->length == 1)
    return list->doubtful && self->reading->n_skipped_lines > 0 &&
           (self->lists->len < self->reading->boards->len || self->entries->len > self->lists->len);

  return list->doubtful && self->n_doubtful < self->reading->boards->len;
}

static gboolean
find_base (const NqListReader *self, NqBase *base, GError **error)
{
  guint line_with_many_zeros = 0;

  *base = NQ_BASE_ZERO;
  for (guint i = 0; i < self->lists->len && nq_pacer_add (&self->reading->pacer, 1); i++)
    {
      const List *list = &g_array_index (self->lists, List, i);
      const NqCell *entries = get_entries (self, list);
      guint n_zeros = 0;
      gboolean has_dash = FALSE;

      for (guint j = 0;
           j < list->length && !is_dropped (self, list) && nq_pacer_add (&self->reading->pacer, 1);
           j++)
        {
          if (entries[j] == -1)
            return TRUE;
          n_zeros += entries[j] == 0;
          has_dash |= entries[j] == NQ_CELL_DASH;
        }

      /* Where dashes mark the empty rows, zeros cannot be doing so. */
      if (n_zeros == 1 || (n_zeros > 1 && has_dash))
        return TRUE;
      if (n_zeros > 1 && line_with_many_zeros == 0)
        line_with_many_zeros = list->line;
    }

  *base = NQ_BASE_ONE;

  return line_with_many_zeros == 0 ||
         nq_fail_at_line (
             error, NQ_ERROR_AMBIGUOUS, line_with_many_zeros,
             _ ("The zeros could be the first column (--base 0) or empty rows (--base 1)."));
}

static gboolean
fail_off_board (const List *list,
                guint size,
                guint index,
                NqCell entry,
                NqBase base,
                GError **error)
{
  if (base == NQ_BASE_ZERO && (guint) entry == size)
    return nq_fail_at_line (error, NQ_ERROR_INVALID, list->line,
                            _ ("%u is off the %u×%u board when counting from 0; "
                               "--base 1 counts from 1 and takes 0 for an empty row."),
                            size, size, size);

  return nq_fail_at_line (error, NQ_ERROR_INVALID, list->line,
                          _ ("Entry %u is off the %u×%u board; the list may be cut off."),
                          index + 1, size, size);
}

static gboolean
build_board (NqListReader *self, const List *list, GError **error)
{
  NqReading *reading = self->reading;
  const NqCell *entries = get_entries (self, list);
  guint size = reading->hints.size > 0 ? reading->hints.size : list->length;
  NqCell first = reading->list_base == NQ_BASE_ONE;
  g_autoptr (GArray) queens = g_array_sized_new (FALSE, FALSE, sizeof (NqSquare), list->length);

  for (guint i = 0; i < list->length && nq_pacer_add (&reading->pacer, 1); i++)
    {
      guint place = (guint) (entries[i] - first);
      NqSquare queen = nq_square_on_line (reading->hints.fill, i, place);

      if (i >= size || (entries[i] >= first && place >= size))
        return fail_off_board (list, size, i, entries[i], reading->list_base, error);

      if (entries[i] >= first)
        g_array_append_val (queens, queen);
    }

  g_ptr_array_index (reading->boards, list->place) = nq_board_new_full (
      size, nq_squares_from_array (queens), NQ_NO_SQUARES, NQ_NO_SQUARES, &reading->pacer);
  reading->has_form[NQ_FORM_LIST] = TRUE;

  return TRUE;
}

/**
 * nq_list_reader_finish:
 *
 * Turns the lists into boards, each in its place in the reading.
 */
gboolean
nq_list_reader_finish (NqListReader *self, GError **error)
{
  NqReading *reading = self->reading;

  reading->list_base = reading->hints.base;
  if (reading->list_base == NQ_BASE_UNSTATED && !find_base (self, &reading->list_base, error))
    return FALSE;

  for (guint i = 0; i < self->lists->len && nq_pacer_add (&self->reading->pacer, 1); i++)
    {
      const List *list = &g_array_index (self->lists, List, i);

      if (is_dropped (self, list))
        reading->n_skipped_lines++;
      else if (!build_board (self, list, error))
        return FALSE;
    }

  return TRUE;
}

/* Cuts a line into the cells that it would have as the row of a grid. */

#include "nq-row.h"

#include "nq-limits.h"

/* A wider grid would not fit in a text. */
#define MOST_TOKENS 65536

/* A label such as “Row 1:” ends within so many tokens of its last word. */
#define LONGEST_LABEL 8

#define MOST_LABELS 3

/* A word is a square if it comes again close by, or if it is a lone “Queen” among signs. */
static gboolean
is_prose (NqTokens *at, int offset)
{
  NqToken word = nq_peek (at, offset);
  guint32 length = nq_measure (at, offset);
  gboolean is_lone =
      nq_means (at, offset, NQ_WORD_QUEEN) && g_ascii_tolower (at->text[word.span.end - 1]) != 's';

  for (int step = -1; step <= 1 && word.value != 0; step += 2)
    for (int i = offset + step; ABS (i - offset) <= 4 && !nq_is (at, i, NQ_TOKEN_END); i += step)
      {
        NqToken other = nq_peek (at, i);

        if (other.kind == NQ_TOKEN_NUMBER || nq_is_among (at, i, ":"))
          return TRUE;
        if (nq_measure (at, i) == length &&
            memcmp (at->text + other.span.start, at->text + word.span.start, length) == 0)
          return FALSE;
      }

  return !is_lone;
}

static gboolean
ends_label (NqTokens *at, int offset)
{
  NqToken token = nq_peek (at, offset);

  return token.kind == NQ_TOKEN_SIGN && token.value >= ':' && nq_is_among (at, offset, ":=>?");
}

/* A sign that the rest of the row has too is a square, and ends no label. */
static void
skip_label (NqTokens *at, NqRow *row, gboolean is_first_row)
{
  /* The first square may touch a prompt. If it was a label, the second row will show that. */
  gboolean may_touch_prompt = is_first_row && nq_is (at, row->first + 1, NQ_TOKEN_NUMBER);

  while (row->has_words_before && !may_touch_prompt && row->first < row->end &&
         nq_is_joined (at, row->first) &&
         (nq_is (at, row->first, NQ_TOKEN_NUMBER) || nq_is_among (at, row->first, "_")))
    row->first++;

  for (int i = MIN (row->first + LONGEST_LABEL, row->end - 1) - 1; i >= row->first; i--)
    if (ends_label (at, i))
      {
        guint n_alike = 0;

        for (int j = row->first; j < row->end; j++)
          n_alike += nq_is (at, j, NQ_TOKEN_SIGN) && nq_peek (at, j).value == nq_peek (at, i).value;
        if (n_alike == 1 &&
            (row->has_words_before || nq_is_among (at, i, ":=") || i - row->first < row->end - i))
          {
            row->first = i + 1;
            row->has_words_before = TRUE;
          }
      }
}

static NqRow
find_body (NqTokens *at, int line_start)
{
  NqRow row = { line_start, line_start };
  guint32 longest = 0;

  for (int i = line_start, first = i; i - line_start < MOST_TOKENS; i++)
    if (nq_is (at, i, NQ_TOKEN_END | NQ_TOKEN_WORD))
      {
        gboolean is_last = nq_is (at, i, NQ_TOKEN_END);
        NqSpan span = nq_span (at, first, i - 1);

        if (!is_last && !is_prose (at, i))
          continue;

        if (i > first && span.end - span.start > longest)
          {
            longest = span.end - span.start;
            row = (NqRow){ first, i, 0, first > line_start, !is_last };
          }
        first = i + 1;
        row.has_words_before |= longest == 0 && !is_last;
        row.line_end = i;
        if (is_last)
          {
            skip_label (at, &row, line_start == 0);
            return row;
          }
      }

  return (NqRow){ .has_words_before = TRUE };
}

/* The padding of a wide cell, as in “_Q_” and “**1**”, gives way to what it holds. */
static guint
rank_key (gunichar key, NqReadingHints hints)
{
  if (nq_key_is_queen (key, hints))
    return 4;
  if (nq_key_is_number (key))
    return 2;

  return g_unichar_isalpha (key) ? 3 : !nq_key_is_empty (key);
}

static gboolean
is_part_of_cell (NqTokens *at, int offset, NqSplit split)
{
  if (nq_peek (at, offset).gap == 0)
    return TRUE;

  return split == NQ_SPLIT_NUMBERED && nq_is (at, offset, NQ_TOKEN_NUMBER) &&
         nq_is (at, offset - 1, NQ_TOKEN_LETTERS);
}

/* Room that was made beforehand, since growing an array is slower than finding a cell. */
typedef struct
{
  NqCell *items;
  guint length;
} Cells;

static void
append_blank (Cells *cells, guint32 place)
{
  cells->items[cells->length++] = (NqCell){ NQ_BLANK_CELL, { place, place } };
}

static void
split_spaced (NqTokens *at, NqRow *row, NqSplit split, Cells *cells)
{
  gboolean field_is_empty = TRUE;
  gboolean is_quoted = FALSE;
  NqToken before = { .span = nq_peek (at, row->first - 1).span, .kind = NQ_TOKEN_END };

  for (int i = row->first; i <= row->end; before = nq_peek (at, i), i++)
    {
      NqToken token = nq_peek (at, i);
      NqCell cell = { nq_token_get_key (token), token.span };

      for (guint32 j = before.span.end; split == NQ_SPLIT_TABBED && j < token.span.start; j++)
        if (at->text[j] == '\t')
          {
            if (field_is_empty)
              append_blank (cells, j);
            field_is_empty = TRUE;
          }

      if (i == row->end)
        {
          /* The comma after “[0, 1],” parts rows, and has no cell after it. */
          if (split == NQ_SPLIT_TABBED ? field_is_empty
                                       : before.kind == NQ_TOKEN_SEPARATOR &&
                                             !nq_is (at, i - 2, NQ_TOKEN_CLOSE | NQ_TOKEN_QUOTE))
            append_blank (cells, token.span.start);
        }
      else if (token.kind == NQ_TOKEN_SEPARATOR)
        {
          if (field_is_empty)
            append_blank (cells, token.span.start);
          field_is_empty = TRUE;
          row->has_bars |= token.value == '|';
        }
      else if ((token.kind & (NQ_TOKEN_OPEN | NQ_TOKEN_CLOSE | NQ_TOKEN_QUOTE)) != 0)
        {
          if ((token.kind == NQ_TOKEN_CLOSE && before.kind == NQ_TOKEN_OPEN) ||
              (token.kind == NQ_TOKEN_QUOTE && before.kind == NQ_TOKEN_QUOTE && is_quoted))
            append_blank (cells, token.span.start);
          is_quoted ^= token.kind == NQ_TOKEN_QUOTE;
          field_is_empty = FALSE;
        }
      else if ((before.kind & (NQ_TOKEN_MARK | NQ_TOKEN_WORD)) != 0 &&
               is_part_of_cell (at, i, split))
        {
          NqCell *last = &cells->items[cells->length - 1];

          /* Two numbers, as in “0->1”, are like no other cell. */
          if (nq_key_is_number (last->key) && token.kind == NQ_TOKEN_NUMBER)
            last->key = NQ_NUMBER_KEY + token.span.start;
          else if (rank_key (cell.key, at->hints) > rank_key (last->key, at->hints))
            last->key = cell.key;
          last->span.end = cell.span.end;
        }
      else
        {
          cells->items[cells->length++] = cell;
          field_is_empty = FALSE;
        }
    }
}

/* Each token makes at most one cell, and so does each tab. */
static void
append_spaced (NqTokens *at, NqRow *row, NqSplit split, GArray *cells)
{
  guint32 start = nq_peek (at, row->first - 1).span.end;
  guint32 end = split == NQ_SPLIT_TABBED ? nq_peek (at, row->end).span.start : start;
  guint n_tabs = 0;
  Cells room = { .length = cells->len };

  for (guint32 i = start; i < end; i++)
    n_tabs += at->text[i] == '\t';
  if (n_tabs > MOST_TOKENS)
    return;

  g_array_set_size (cells, cells->len + (guint) (row->end - row->first) + 1 + n_tabs);
  room.items = &g_array_index (cells, NqCell, 0);
  split_spaced (at, row, split, &room);
  g_array_set_size (cells, room.length);
}

/* Only the longest runs of characters are rows. Any other is a label. */
static void
split_packed (NqTokens *at, const NqRow *row, GArray *cells)
{
  guint row_start = cells->len;
  guint run_start = cells->len;
  guint longest = 0;
  guint n_labels = 0;

  for (int i = row->first; i <= row->end && cells->len - row_start < MOST_TOKENS; i++)
    {
      NqSpan span = nq_peek (at, i).span;
      gboolean is_fraction = nq_is (at, i, NQ_TOKEN_NUMBER) &&
                             memchr (at->text + span.start, '.', span.end - span.start) != NULL;
      gboolean is_mark = i < row->end && nq_is (at, i, NQ_TOKEN_MARK) && !is_fraction;
      guint length = cells->len - run_start;

      if (!is_mark || nq_peek (at, i).gap > 0)
        {
          if (length > longest)
            g_array_remove_range (cells, row_start, run_start - row_start);
          else if (length < MAX (longest, 3))
            g_array_set_size (cells, run_start);
          n_labels += length > 0 && longest > 0 && (length != longest || length < 3);
          longest = MAX (longest, length);
          run_start = cells->len;
        }
      if (is_mark && nq_measure (at, i) < MOST_TOKENS)
        nq_append_characters (cells, at, i);
    }

  if (n_labels > MOST_LABELS)
    g_array_set_size (cells, row_start);
}

/* Appends the cells of the line that begins at the offset @line_start to @cells. */
NqRow
nq_split_row (NqTokens *at, int line_start, NqSplit split, GArray *cells)
{
  NqRow row = find_body (at, line_start);
  guint n_before = cells->len;

  if (split == NQ_SPLIT_PACKED)
    split_packed (at, &row, cells);
  else if (row.first < row.end || (split == NQ_SPLIT_TABBED && !row.has_words_before))
    append_spaced (at, &row, split, cells);
  row.n_cells = cells->len - n_before;
  at->is_overfull |= cells->len > NQ_MAX_TOKENS;

  return row;
}

/* A board that only the places of its queens show: its squares are blanks, or small pictures of
 * several lines. Some sign comes once in every row, at even distances down and across.
 */

#include "nq-recognisers.h"

#include "nq-limits.h"

#define TALLEST_SQUARE 6
#define LONGEST_LINE 512 /* in tokens */
#define TAB_WIDTH 8

typedef struct
{
  int end; /* the offset of its line end */
  guint n_marks;
  guint mark_x;
  guint first_x; /* of all that is drawn in it, without labels */
  guint last_x;
  guint n_blanks;
  gboolean has_bars;
  gboolean is_prose;
} Line;

static Line
survey_line (NqTokens *at, int start, gint32 mark)
{
  const char *place = at->text + nq_peek (at, start - 1).span.end;
  Line line = { start, .first_x = G_MAXUINT };
  guint n_numbers = 0;
  guint x = 0;

  for (; !nq_is (at, line.end, NQ_TOKEN_END) && !line.is_prose; line.end++)
    {
      NqToken token = nq_peek (at, line.end);
      guint width =
          (guint) g_utf8_strlen (at->text + token.span.start, token.span.end - token.span.start);

      for (; place < at->text + token.span.start; place = g_utf8_next_char (place))
        if (!g_unichar_iszerowidth (g_utf8_get_char (place)))
          x += *place == '\t' ? TAB_WIDTH - x % TAB_WIDTH : 1;

      n_numbers += token.kind == NQ_TOKEN_NUMBER;
      line.is_prose =
          token.kind == NQ_TOKEN_WORD || n_numbers > 2 || line.end - start > LONGEST_LINE;
      line.n_blanks += token.gap;
      line.has_bars |= token.kind == NQ_TOKEN_SEPARATOR;
      if ((token.kind & (NQ_TOKEN_SIGN | NQ_TOKEN_LETTERS | NQ_TOKEN_SEPARATOR)) == 0)
        continue;

      line.n_marks += token.value == mark ? width : 0;
      line.mark_x = token.value == mark ? x : line.mark_x;
      line.first_x = MIN (line.first_x, x);
      line.last_x = x + width - 1;
    }

  return line;
}

static guint
find_common_divisor (guint a, guint b)
{
  return b == 0 ? a : find_common_divisor (b, a % b);
}

/* Whether @line would put the first three marks in one column. Such a mark is more likely the “=”
 * of a log than a queen. */
static gboolean
is_third_in_column (const GArray *rows, Line line)
{
  return rows->len == 2 && g_array_index (rows, Line, 0).mark_x == line.mark_x &&
         g_array_index (rows, Line, 1).mark_x == line.mark_x;
}

/* Collects the lines with the mark, as long as they are evenly spaced. Returns their distance. */
static guint
gather_rows (NqTokens *at, int start, gint32 mark, GArray *rows)
{
  guint height = 0;

  for (guint distance = 0;
       distance <= (height > 0 ? height : TALLEST_SQUARE) && rows->len <= NQ_MAX_PLAY_SIZE;
       distance++)
    {
      Line line = survey_line (at, start, mark);

      if (line.is_prose || line.n_marks > 1 || (line.n_marks == 1 && distance < height))
        break;
      if (line.n_marks == 1)
        {
          if (is_third_in_column (rows, line))
            break;
          g_array_append_val (rows, line);
          height = distance;
          distance = 0;
        }
      start = line.end + 1;
    }

  return height;
}

/* The outermost queens are at @left and @right, and a square is @width wide. */
static gboolean
has_blank_square (const Line *row, guint left, guint right, guint width)
{
  guint n_between_squares = (row->last_x - row->first_x) * (width - 1) / width;

  return row->first_x > left || row->last_x < right || row->n_blanks > n_between_squares;
}

static gboolean
read_drawing (NqTokens *at, int start, gint32 mark, NqCandidates *found)
{
  g_autoptr (GArray) lines = g_array_sized_new (FALSE, FALSE, sizeof (Line), 8);
  guint height = gather_rows (at, start, mark, lines);
  const Line *rows = &g_array_index (lines, Line, 0);
  guint32 columns[NQ_MAX_PLAY_SIZE];
  guint size = lines->len;
  guint left = G_MAXUINT;
  guint right = 0;
  guint width = 0;
  guint n_blanks = 0;
  int end;

  if (size < NQ_SMALLEST_SURE_SIZE || size > NQ_MAX_PLAY_SIZE)
    return FALSE;

  for (guint i = 0; i < size; i++)
    {
      left = MIN (left, rows[i].mark_x);
      right = MAX (right, rows[i].mark_x);
      width = find_common_divisor (width, (guint) ABS ((int) (rows[i].mark_x - rows[0].mark_x)));
    }
  if (width == 0 || right - left != (size - 1) * width)
    return FALSE;

  /* Squares beyond the outermost queens would make it a part of a larger board. */
  for (guint i = 0; i < size; i++)
    {
      if (rows[i].first_x + width <= left || rows[i].last_x >= right + width ||
          nq_peek (at, rows[i].end).gap > right - rows[i].mark_x + 2 * width)
        return FALSE;
      columns[i] = (rows[i].mark_x - left) / width;
      n_blanks += has_blank_square (&rows[i], left, right, width);
    }

  /* A grid with a sign in each square is no drawing, even if it has a slip. Nor are the alternate
   * rows of two small ones. */
  if (height == 1 ? n_blanks < 2 : !rows->has_bars && n_blanks < size)
    return FALSE;

  end = rows[size - 1].end;
  for (guint i = 1; i < height && !nq_is (at, end + 1, NQ_TOKEN_END); i++)
    if (!survey_line (at, end + 1, mark).is_prose && survey_line (at, end + 1, mark).n_marks == 0)
      end = survey_line (at, end + 1, mark).end;

  nq_candidates_add_board (found, nq_board_new_from_columns (size, columns, size), NQ_FORM_GRID,
                           nq_span (at, 0, end - 1));
  nq_candidates_get (found, 0)->evidence = NQ_EVIDENCE_LIKELY;

  return TRUE;
}

void
nq_recognise_drawing (NqTokens *at, NqCandidates *found)
{
  /* The queen of a tall square may be in its second or third line. */
  for (int start = 0, n_lines = 0; n_lines < 3; n_lines++)
    {
      Line line = survey_line (at, start, 0);
      gint32 tried = 0;

      if (line.is_prose || line.first_x == G_MAXUINT ||
          (n_lines > 0 && !nq_is (at, 0, NQ_TOKEN_SEPARATOR)))
        return;

      for (int i = start, n_tried = 0; i < line.end && n_tried < 8; i++)
        if (nq_is (at, i, NQ_TOKEN_SIGN | NQ_TOKEN_LETTERS) && nq_peek (at, i).value != tried)
          {
            tried = nq_peek (at, i).value;
            n_tried++;
            if (tried != '-' && survey_line (at, start, tried).n_marks == 1 &&
                read_drawing (at, start, tried, found))
              return;
          }
      start = line.end + 1;
    }
}

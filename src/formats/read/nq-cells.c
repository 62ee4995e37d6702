/* Turns one word of a text into cells: a number, a square's name, or symbols for squares. */

#include "nq-cells.h"

#include "nq-limits.h"

static gboolean
read_symbol (gunichar character, gunichar queen, NqCell *cell)
{
  static const struct
  {
    const gunichar *symbols;
    NqCell cell;
  } kinds[] = {
    { U"._·•∙⋅–—", NQ_CELL_EMPTY },
    /* Squares and shades */
    { U"□▢▫◻◽⬜🔲🔳🟫░▒▓☐", NQ_CELL_EMPTY },
    { U"#■▪◼◾⬛█", NQ_CELL_DARK },
    { U"Qq♕♛👑👸", NQ_CELL_QUEEN },
    { U"-", NQ_CELL_DASH },
    { U"×", NQ_CELL_CROSS },
    { U"Xx", NQ_CELL_X },
    { U"*", NQ_CELL_STAR },
    { U"Oo", NQ_CELL_O },
  };

  *cell = NQ_CELL_QUEEN;
  if (character == queen)
    return TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    for (const gunichar *symbol = kinds[i].symbols; *symbol != 0; symbol++)
      if (*symbol == character)
        {
          *cell = kinds[i].cell == NQ_CELL_QUEEN && queen != 0 ? NQ_CELL_EMPTY : kinds[i].cell;
          return TRUE;
        }

  return FALSE;
}

/**
 * nq_read_wide_cell:
 * @word: such as "QQ", "_Q_", "(Q)", "Q3", "Queen" or "--"
 *
 * Returns: whether @word can be one square, which is a queen if it has a queen's sign
 */
gboolean
nq_read_wide_cell (NqSpan word, gunichar queen, NqCell *cell)
{
  *cell = nq_span_is (word, "queen") ? NQ_CELL_QUEEN : NQ_CELL_BLANK;
  if (*cell == NQ_CELL_QUEEN)
    return TRUE;

  for (const char *at = word.start; at < word.end; at = g_utf8_next_char (at))
    {
      NqCell symbol;

      if (read_symbol (g_utf8_get_char (at), queen, &symbol))
        *cell =
            *cell == NQ_CELL_QUEEN || symbol == NQ_CELL_QUEEN ? NQ_CELL_QUEEN : MIN (*cell, symbol);
      else if (!nq_is_among (*at, "()<>") && !(g_ascii_isdigit (*at) && *cell == NQ_CELL_QUEEN))
        return FALSE;
    }

  return word.start < word.end && (*cell != NQ_CELL_BLANK || *word.start == '-');
}

/* Accepts -1, and the "3.0" and "3.000e+00" of programs that keep whole numbers as floats. */
static gboolean
read_number (NqSpan word, NqCell *cell)
{
  const char *at = word.start + (*word.start == '-');
  double value = 0;
  char *end;

  if (at == word.end || !g_ascii_isdigit (*at))
    return FALSE;

  /* Plain digits come by the million, and are not worth a call. */
  for (; at < word.end && g_ascii_isdigit (*at); at++)
    value = value * 10 + (*at - '0');

  if (at < word.end && nq_is_among (*at, ".eE"))
    {
      value = g_ascii_strtod (word.start, &end);
      at = end;
    }
  else if (*word.start == '-')
    value = -value;

  /* Any number past the size limit is equally off the board. */
  value = CLAMP (value, -2, NQ_CELL_LARGEST);
  *cell = (NqCell) value;

  return at == word.end && *cell >= -1 && *cell == value;
}

/* As in "b4", "B4" or "Qb4". */
static gboolean
read_algebraic (NqSpan word, NqCell *cell)
{
  NqCell rank;

  word.start +=
      word.end - word.start > 2 && word.start[0] == 'Q' && g_ascii_islower (word.start[1]);
  if (!g_ascii_isalpha (word.start[0]) || word.end - word.start < 2 || word.end - word.start > 3 ||
      !g_ascii_isdigit (word.end[-1]) ||
      !read_number ((NqSpan){ word.start + 1, word.end }, &rank) || rank < 1)
    return FALSE;

  *cell = NQ_CELL_A1 + 32 * (rank - 1) + (g_ascii_tolower (word.start[0]) - 'a');

  return TRUE;
}

static gboolean
read_keyword (NqSpan word, NqCell *cell)
{
  *cell = nq_span_is (word, "true")    ? NQ_CELL_QUEEN
          : nq_span_is (word, "false") ? NQ_CELL_EMPTY
                                       : NQ_CELL_DASH;

  return *cell != NQ_CELL_DASH || nq_span_is (word, "none") || nq_span_is (word, "null") ||
         nq_span_is (word, "nil");
}

/* Squares with nothing between them, as in ".Q.." or "0Q00". */
static gboolean
append_symbols (NqSpan word, gunichar queen, GArray *cells, NqPacer *pacer)
{
  guint start = cells->len;

  for (const char *at = word.start; at < word.end && nq_pacer_add (pacer, 1);
       at = g_utf8_next_char (at))
    {
      NqCell cell = 0;

      if (*at == '1' && (at == word.start || !g_ascii_isdigit (at[-1])) &&
          word.end - word.start > 3)
        cell = 1;
      else if (*at != '0' && !read_symbol (g_utf8_get_char (at), queen, &cell))
        {
          g_array_set_size (cells, start);
          return FALSE;
        }

      /* One past the limit is enough for the caller to refuse the line. */
      if (cells->len - start <= NQ_MAX_SIZE)
        g_array_append_val (cells, cell);
    }

  return TRUE;
}

static gboolean
is_fraction (NqSpan word)
{
  char *end;

  g_ascii_strtod (word.start, &end);

  return end == word.end;
}

/**
 * nq_read_cells:
 * @word: not empty
 * @queen: the one symbol that the user says is a queen, or 0
 * @cells: (element-type NqCell): gets those of @word
 *
 * Returns: %FALSE if it is some other word
 */
gboolean
nq_read_cells (NqSpan word, gunichar queen, GArray *cells, NqPacer *pacer)
{
  NqCell cell;

  if (!read_number (word, &cell) && !read_keyword (word, &cell))
    {
      if (!is_fraction (word) && append_symbols (word, queen, cells, pacer))
        return TRUE;

      if (!read_algebraic (word, &cell))
        return FALSE;
    }

  g_array_append_val (cells, cell);

  return TRUE;
}

/**
 * nq_read_digits:
 *
 * Returns: whether @word is all digits, in which case @cells gets each as a number
 */
gboolean
nq_read_digits (NqSpan word, GArray *cells, NqPacer *pacer)
{
  for (const char *at = word.start; at < word.end; at++)
    if (!g_ascii_isdigit (*at) || !nq_pacer_add (pacer, 1))
      return FALSE;

  for (const char *at = word.start;
       at < word.end && at - word.start <= NQ_MAX_SIZE && nq_pacer_add (pacer, 1); at++)
    g_array_append_vals (cells, &(NqCell){ *at - '0' }, 1);

  return word.end > word.start;
}

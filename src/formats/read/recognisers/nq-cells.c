/* Finds the queens among the cells of a drawn board. One kind of cell comes about once a line, and
 * one or two others fill the rest. The rare kind is the queen, whatever it looks like. The familiar
 * symbols decide only where the numbers do not, as on a board that is nearly empty or overfull.
 */

#include "nq-cells.h"

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"

#define MOST_KINDS 8
#define DARK_SQUARES "#■▪◼◾⬛█"

/* Stands for all numbers above 1, since a program may number its queens. */
#define LARGER_NUMBER '2'

typedef struct
{
  gunichar key;
  guint64 count;
  guint32 place; /* of the first in the text */
  gboolean is_queen;
  gboolean is_cross;
} Kind;

typedef struct
{
  NqLattice lattice;
  Kind kinds[MOST_KINDS];
  guint n_kinds;
  Kind *fill;                /* the commonest */
  gunichar number_for_empty; /* if that is above 1 */
} Legend;

gunichar
nq_token_get_key (NqToken token)
{
  if (token.kind != NQ_TOKEN_NUMBER)
    return (gunichar) token.value;
  if (token.value < 0)
    return '-';

  return (gunichar) token.value + (token.value <= 9 ? '0' : NQ_NUMBER_KEY);
}

gboolean
nq_key_is_queen (gunichar key, NqReadingHints hints)
{
  if (hints.queen != 0)
    return key == hints.queen;

  return key == 'Q' || key == 'q' || (key > 0x80 && g_utf8_strchr ("♕♛👑👸", -1, key) != NULL);
}

gboolean
nq_key_is_empty (gunichar key)
{
  return key == '.' || key == '0' ||
         g_utf8_strchr (" _-·•∙⋅–—□▢▫◻◽⬜🔲🔳🟫░▒▓☐", -1,
                        key) != NULL;
}

static gboolean
is_among (gunichar key, const char *characters)
{
  return key != 0 && g_utf8_strchr (characters, -1, key) != NULL;
}

/* For squares with nothing between them, as in “.Q..” and “0100”. */
void
nq_append_characters (GArray *cells, NqTokens *at, int offset)
{
  NqToken token = nq_peek (at, offset);

  for (guint32 start = token.span.start, end; start < token.span.end; start = end)
    {
      NqCell cell = { g_utf8_get_char (at->text + start) };

      end = (guint32) (g_utf8_next_char (at->text + start) - at->text);
      if (token.is_literal)
        end = token.span.end;
      if (token.is_literal || token.kind == NQ_TOKEN_SIGN)
        cell.key = (gunichar) token.value;
      cell.span = (NqSpan){ start, end };
      g_array_append_val (cells, cell);
    }
}

/* Returns NULL if there are too many kinds. */
static inline Kind *
find_kind (Legend *self, guint row, guint column)
{
  NqCell cell = self->lattice.first[(gsize) row * self->lattice.stride + column];
  gunichar key = cell.key;

  if (key > '1' && nq_key_is_number (key))
    key = key == self->number_for_empty ? '0' : LARGER_NUMBER;

  for (guint i = 0; i < self->n_kinds; i++)
    if (self->kinds[i].key == key)
      return &self->kinds[i];

  if (self->n_kinds == MOST_KINDS)
    return NULL;
  self->kinds[self->n_kinds] = (Kind){ key, .place = cell.span.start };

  return &self->kinds[self->n_kinds++];
}

static gboolean
count_kinds (Legend *self)
{
  for (guint row = 0; row < self->lattice.size; row++)
    for (guint column = 0; column < self->lattice.size; column++)
      {
        Kind *kind = find_kind (self, row, column);

        if (kind == NULL)
          return FALSE;
        kind->count++;
      }

  self->fill = self->kinds;
  for (Kind *kind = self->kinds; kind < self->kinds + self->n_kinds; kind++)
    if (kind->count > self->fill->count)
      self->fill = kind;

  return TRUE;
}

/* Whether each row has one cell besides the fill, and these are the same or number the rows. Lists
 * can look like that by chance, so a few rows of numbers must have each column as well. */
static gboolean
has_one_mark_per_row (Legend *self, gboolean is_numeric)
{
  guint size = self->lattice.size;
  g_autofree gint32 *marks = g_new0 (gint32, 2 * (gsize) size); /* a column and a key for each */
  gboolean are_same = TRUE;

  for (gsize row = 0; row < size; row++)
    {
      for (guint column = 0; column < size; column++)
        if (find_kind (self, (guint) row, column) != self->fill)
          {
            gunichar key = self->lattice.first[row * self->lattice.stride + column].key;

            marks[2 * row] = (gint32) column + 1;
            marks[2 * row + 1] = (gint32) (key - (key >= NQ_NUMBER_KEY ? NQ_NUMBER_KEY : '0'));
          }
      if (marks[2 * row] == 0)
        return FALSE;
      are_same &= marks[2 * row + 1] == marks[1];
    }

  return size >= NQ_SMALLEST_SURE_SIZE && self->fill->count == (guint64) size * (size - 1) &&
         (are_same || nq_is_permutation (marks + 1, size, 2)) &&
         (!is_numeric || nq_is_permutation (marks, size, 2) ||
          (self->fill->key == '-' ? are_same && size > 5 : self->fill->key == '0' || size > 5));
}

/* Chooses the kind of cell that is the queen, where none is a familiar one. Returns FALSE if the
 * cells are more likely lists, or no board at all. */
static gboolean
choose_queen (Legend *self, gboolean is_numeric, gunichar *doubtful_mark)
{
  guint64 size = self->lattice.size;
  guint64 n_numbers = 0; /* besides the fill */
  gboolean is_binary = TRUE;
  Kind *mark = NULL;

  for (Kind *kind = self->kinds; kind < self->kinds + self->n_kinds; kind++)
    {
      gboolean is_better =
          mark == NULL || kind->count == size || (mark->count != size && kind->count < mark->count);

      is_binary &= is_among (kind->key, "01");
      n_numbers += kind != self->fill && nq_key_is_number (kind->key) ? kind->count : 0;
      if (!nq_key_is_empty (kind->key) && kind->key != NQ_CROSS && is_better)
        mark = kind;
    }

  if (self->fill->key != NQ_CROSS && has_one_mark_per_row (self, is_numeric))
    {
      for (Kind *kind = self->kinds; kind < self->kinds + self->n_kinds; kind++)
        kind->is_queen = kind != self->fill;
      return TRUE;
    }

  if ((n_numbers > size && self->n_kinds > 2) || (is_numeric && !is_binary))
    return FALSE;

  /* Half of a chequered board is no queens. */
  if (mark == NULL || (mark->count >= size * (size - 1) / 2 && is_among (mark->key, DARK_SQUARES)))
    return TRUE;
  if (self->n_kinds == 1)
    return (mark->is_queen = mark->key == '1');

  mark->is_queen = TRUE;
  if (nq_key_is_number (mark->key))
    for (Kind *kind = self->kinds; kind < self->kinds + self->n_kinds; kind++)
      kind->is_queen |= nq_key_is_number (kind->key) && kind != self->fill &&
                        (kind->key != '0' || (n_numbers <= size && !is_binary));
  else if (mark->count != size && (!g_unichar_isalpha (mark->key) || is_among (mark->key, "Oo")))
    *doubtful_mark = mark->key;

  return size >= NQ_SMALLEST_SURE_SIZE || is_among (mark->key, "1Xx*Oo#") ||
         (size > 2 && nq_key_is_empty (self->fill->key));
}

/* What is not a queen is a cross, or common enough to be the fill. Returns FALSE if too much is
 * neither for this to be a board. A slip or two is a fault. */
static gboolean
settle_others (Legend *self, NqTokens *at, NqCandidates *found)
{
  guint size = self->lattice.size;
  const Kind *slip = NULL;
  gboolean has_empty = FALSE;
  guint64 n_slips = 0;
  guint n_fills = 0;

  for (Kind *kind = self->kinds; kind < self->kinds + self->n_kinds; kind++)
    has_empty |= nq_key_is_empty (kind->key);

  for (Kind *kind = self->kinds; kind < self->kinds + self->n_kinds; kind++)
    {
      kind->is_cross = !kind->is_queen &&
                       (kind->key == NQ_CROSS ||
                        (has_empty && is_among (kind->key, at->hints.queen != 0 ? "Xx*Oo" : "Xx")));
      if (kind->is_queen || kind->is_cross || nq_key_is_empty (kind->key) ||
          is_among (kind->key, DARK_SQUARES))
        continue;

      if (kind == self->fill || (kind->count >= size && kind->key != LARGER_NUMBER))
        n_fills += size < NQ_SMALLEST_SURE_SIZE && kind != self->fill ? 3 : 1;
      else if (at->hints.queen == 0)
        {
          slip = kind;
          n_slips += kind->count;
        }
    }

  if (n_fills > 2 ||
      (slip != NULL && (!has_empty || 2 * n_slips > size) && !is_among (slip->key, "*Oo")))
    return FALSE;

  if (slip != NULL && is_among (slip->key, "*Oo"))
    nq_candidates_fail_at_mark (found, slip->key, slip->place);
  else if (slip != NULL)
    nq_candidates_fail_at_word (found, at->text, slip->place);

  return TRUE;
}

static gboolean
check_marks (const Legend *self, NqSpan span, NqCandidates *found)
{
  guint64 n_marks = 0;

  for (const Kind *kind = self->kinds; kind < self->kinds + self->n_kinds; kind++)
    n_marks += kind->is_queen || kind->is_cross ? kind->count : 0;

  return n_marks <= NQ_MAX_SIZE ||
         nq_candidates_fail (found, NQ_ERROR_LIMIT, span.start,
                             _ ("The grid has more queens and crosses than the limit of %s."),
                             nq_digits (NQ_MAX_SIZE).text);
}

static NqBoard *
make_board (Legend *self, NqPacer *pacer)
{
  guint size = self->lattice.size;
  g_autoptr (GArray) queens = g_array_sized_new (FALSE, FALSE, sizeof (NqSquare), size);
  g_autoptr (GArray) crosses = nq_squares_to_array (NQ_NO_SQUARES);

  for (guint row = 0; row < size && nq_pacer_add (pacer, size); row++)
    for (guint column = 0; column < size; column++)
      {
        const Kind *kind = find_kind (self, row, column);

        if (kind->is_queen || kind->is_cross)
          g_array_append_vals (kind->is_queen ? queens : crosses, &(NqSquare){ row, column }, 1);
      }

  return nq_board_new_full (size, nq_squares_from_array (queens), NQ_NO_SQUARES,
                            nq_squares_from_array (crosses), pacer);
}

/* Returns the number that all cells have but a few 1s, as where 2 marks the attacked squares. */
static gunichar
find_number_for_empty (NqLattice lattice)
{
  gunichar number = 0;
  guint n_ones = 0;

  for (gsize row = 0; row < lattice.size; row++)
    for (guint column = 0; column < lattice.size; column++)
      {
        gunichar key = lattice.first[row * lattice.stride + column].key;

        if (key != '1' && (!nq_key_is_number (key) || key == '0' || (number != 0 && key != number)))
          return 0;
        n_ones += key == '1';
        number = key != '1' ? key : number;
      }

  return lattice.size >= NQ_SMALLEST_SURE_SIZE && n_ones > 1 && n_ones <= lattice.size ? number : 0;
}

/* Adds the board or its fault to @found. Returns FALSE if the cells are neither. */
gboolean
nq_read_lattice (NqLattice lattice, NqSpan span, NqTokens *at, NqCandidates *found)
{
  NqCandidate grid = {
    NQ_CANDIDATE_BOARD, NQ_EVIDENCE_LIKELY, NQ_FORM_MATRIX, 0, span, lattice.size
  };
  Legend legend = { lattice, .number_for_empty = find_number_for_empty (lattice) };
  gunichar doubtful_mark = 0;
  gboolean has_queen = FALSE;
  gboolean is_numeric = TRUE;

  if (!count_kinds (&legend) || legend.fill->key == LARGER_NUMBER)
    return FALSE;

  for (Kind *kind = legend.kinds; kind < legend.kinds + legend.n_kinds; kind++)
    {
      kind->is_queen = nq_key_is_queen (kind->key, at->hints) ||
                       (kind->key == LARGER_NUMBER && is_among (at->hints.queen, "23456789"));
      has_queen |= kind->is_queen;
      is_numeric &= is_among (kind->key, "012-");
      if (!is_among (kind->key, "01"))
        grid.form = NQ_FORM_GRID;
    }

  if (!has_queen && (at->hints.queen != 0 ? is_numeric && grid.form == NQ_FORM_GRID
                                          : !choose_queen (&legend, is_numeric, &doubtful_mark)))
    return FALSE;
  if (!settle_others (&legend, at, found))
    return FALSE;
  if (found->fault != NULL || !check_marks (&legend, span, found))
    return TRUE;

  grid.board = make_board (&legend, at->pacer);
  for (Kind *kind = legend.kinds; kind < legend.kinds + legend.n_kinds; kind++)
    grid.value = kind->is_queen ? kind->key : grid.value;
  grid.traits = doubtful_mark != 0 ? NQ_TRAIT_DOUBTFUL_MARK : 0;

  if (lattice.size == 1 || (lattice.size < NQ_SMALLEST_SURE_SIZE && !has_queen))
    grid.evidence = NQ_EVIDENCE_WEAK;
  else if (lattice.size > 2 && nq_board_get_queens (grid.board).length == lattice.size)
    grid.evidence = NQ_EVIDENCE_CERTAIN;
  nq_candidates_add (found, grid);

  return TRUE;
}

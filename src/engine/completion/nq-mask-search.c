/* A complete search whose nodes are made as cheap as possible.
 *
 * It branches as nq-completion.c does, but a position is only a field of bits for each open row and
 * column, and what each square attacks is tabled in the same form. A move is then a few operations
 * on vectors, with nothing to count. A line with one option has its queen there.
 */

#include "nq-mask-search.h"

#include "nq-bits.h"
#include "nq-kernels.h"

#define WORDS_PER_VECTOR 16 /* in the widest kind */

#define WORK_PER_SQUARE 8
#define WORK_PER_WORD 2

struct _NqMaskSearch
{
  const NqKernels *kernels;
  NqMaskTables tables;
  guint16 (*bits)[2]; /* of each square, in its row and in its column */

  /* The way down: each level's position, and the square that was tried in it. */
  guint depth;
  guint32 *positions;
  guint16 tried[NQ_MAX_PLAY_SIZE];
  guint32 excluded[NQ_MOST_MASK_WORDS]; /* empty between uses */
};

static guint32 *
get_masks (const NqMaskSearch *self, guint32 *table, guint index)
{
  return &table[(gsize) index * self->tables.n_words];
}

/* Puts a field into the first word with room. Returns its line, or 0 if no word has. */
static guint
add_field (NqMaskTables *tables, guint width, guint8 *bits_used)
{
  for (guint word = 0; word < NQ_MOST_MASK_WORDS; word++)
    if (bits_used[word] + width < 32)
      {
        guint start = bits_used[word];
        guint line = 32 * word + start + width;

        bits_used[word] += (guint8) (width + 1);
        tables->lowest[word] |= 1U << start;
        tables->guards[word] |= 1U << (start + width);
        tables->fields[line] = (guint32) nq_bits_below (width) << start;
        tables->ease[line] = 1;
        tables->n_words = MAX (tables->n_words, (word / WORDS_PER_VECTOR + 1) * WORDS_PER_VECTOR);

        return line;
      }

  return 0;
}

/* Gives each square its two bits. Returns FALSE if they do not fit. */
static gboolean
lay_out (NqMaskSearch *self, NqOpenSquares open_squares)
{
  guint8 n_options[2][NQ_MAX_PLAY_SIZE] = { 0 };
  guint16 lines[2][NQ_MAX_PLAY_SIZE] = { 0 };
  guint8 bits_used[NQ_MOST_MASK_WORDS] = { 0 };

  for (guint i = 0; i < open_squares.length; i++)
    for (NqLine kind = NQ_LINE_ROW; kind <= NQ_LINE_COLUMN; kind++)
      n_options[kind][open_squares.items[i].lines[kind]]++;

  for (NqLine kind = NQ_LINE_ROW; kind <= NQ_LINE_COLUMN; kind++)
    for (guint number = 0; number < NQ_MAX_PLAY_SIZE; number++)
      if (n_options[kind][number] > 0)
        {
          lines[kind][number] =
              (guint16) add_field (&self->tables, n_options[kind][number], bits_used);
          if (lines[kind][number] == 0)
            return FALSE;
        }

  for (guint i = 0; i < open_squares.length; i++)
    for (NqLine kind = NQ_LINE_ROW; kind <= NQ_LINE_COLUMN; kind++)
      {
        const guint8 *numbers = open_squares.items[i].lines;
        guint16 bit = lines[kind][numbers[kind]] - n_options[kind][numbers[kind]]--;

        self->bits[i][kind] = bit;
        self->tables.squares[bit] = (guint16) i;
        self->tables.crossing[bit] = lines[1 - kind][numbers[1 - kind]];
      }

  return TRUE;
}

static void
toggle_square (const NqMaskSearch *self, guint32 *masks, guint square)
{
  for (guint i = 0; i < 2; i++)
    masks[self->bits[square][i] / 32] ^= 1U << self->bits[square][i] % 32;
}

/* Two squares share one line at most, so each is toggled once in the other's masks. */
static void
table_attacks (NqMaskSearch *self, NqOpenSquares open_squares)
{
  g_autofree guint *previous = g_new (guint, open_squares.length);

  for (NqLine kind = 0; kind < NQ_N_LINES; kind++)
    {
      /* The squares of each line so far, as a chain that counts from 1. */
      guint latest[NQ_LINES_PER_KIND] = { 0 };

      for (guint i = 0; i < open_squares.length; i++)
        {
          guint number = open_squares.items[i].lines[kind];

          previous[i] = latest[number];
          latest[number] = i + 1;
          for (guint other = previous[i]; other-- > 0; other = previous[other])
            {
              toggle_square (self, get_masks (self, self->tables.attacks, i), other);
              toggle_square (self, get_masks (self, self->tables.attacks, other), i);
            }
        }
    }
}

/**
 * nq_mask_search_new:
 * @open_squares: of a position that has been propagated, so that each open line has two or more
 * @work: (inout): grows by what is done
 *
 * Returns: (transfer full) (nullable): a search that has taken no step yet, or %NULL if there are
 *   too many squares in all or in one line
 */
NqMaskSearch *
nq_mask_search_new (NqOpenSquares open_squares, guint64 *work)
{
  g_autoptr (NqMaskSearch) self = NULL;
  gsize position_size;

  if (2 * open_squares.length > NQ_MOST_MASK_BITS)
    return NULL;

  self = g_new0 (NqMaskSearch, 1);
  self->kernels = nq_kernels_get (nq_simd_get_best ());
  self->bits = g_malloc_n (open_squares.length, sizeof *self->bits);
  if (!lay_out (self, open_squares))
    return NULL;

  position_size = self->tables.n_words * sizeof (guint32);
  self->tables.attacks = g_aligned_alloc0 (open_squares.length, position_size, 64);
  table_attacks (self, open_squares);
  *work += (guint64) WORK_PER_SQUARE * open_squares.length;

  self->positions = g_aligned_alloc0 (NQ_MAX_PLAY_SIZE + 1, position_size, 64);
  for (guint i = 0; i < open_squares.length; i++)
    toggle_square (self, self->positions, i);

  return g_steal_pointer (&self);
}

void
nq_mask_search_free (NqMaskSearch *self)
{
  g_aligned_free (self->positions);
  g_aligned_free (self->tables.attacks);
  g_free (self->bits);
  g_free (self);
}

/* Each move returns FALSE at a dead end. */
static gboolean
place_tried (NqMaskSearch *self)
{
  guint32 *position = get_masks (self, self->positions, self->depth);

  return self->kernels->propagate_masks (
      &self->tables, position, get_masks (self, self->tables.attacks, self->tried[self->depth]),
      position + self->tables.n_words);
}

static gboolean
exclude_tried (NqMaskSearch *self)
{
  guint32 *position = get_masks (self, self->positions, self->depth);
  gboolean is_alive;

  toggle_square (self, self->excluded, self->tried[self->depth]);
  is_alive = self->kernels->propagate_masks (&self->tables, position, self->excluded, position);
  toggle_square (self, self->excluded, self->tried[self->depth]);

  return is_alive;
}

/**
 * nq_mask_search_advance:
 * @work: (inout): grows by what is done
 *
 * Returns: %NQ_OUTLOOK_UNDECIDED if @work has reached @until, and the search can go on
 */
NqOutlook
nq_mask_search_advance (NqMaskSearch *self, guint64 *work, guint64 until)
{
  for (; *work < until; *work += (guint64) WORK_PER_WORD * self->tables.n_words)
    {
      int square = self->kernels->choose_by_masks (&self->tables,
                                                   get_masks (self, self->positions, self->depth));

      if (square < 0)
        return NQ_OUTLOOK_COMPLETABLE;

      self->tried[self->depth] = (guint16) square;
      if (place_tried (self))
        self->depth++;
      else
        while (!exclude_tried (self))
          if (self->depth-- == 0)
            return NQ_OUTLOOK_IMPOSSIBLE;
    }

  return NQ_OUTLOOK_UNDECIDED;
}

/**
 * nq_mask_search_has_queen:
 * @index: of one of the open squares
 *
 * Returns: whether the completion just found uses it
 */
gboolean
nq_mask_search_has_queen (const NqMaskSearch *self, guint index)
{
  guint bit = self->bits[index][0];

  return nq_bits_contain (get_masks (self, self->positions, self->depth)[bit / 32], bit % 32);
}

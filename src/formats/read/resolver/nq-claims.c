/* Decides which totals the text stands by, and for which size. A count that is printed with every
 * board, or a “no solution” that a board follows, is a remark on the way.
 */

#include "nq-resolver.h"

/* In bytes, on each side of a denial. */
#define LONGEST_PHRASE 40

/* The totals of one size whose lines have the same words. */
typedef struct
{
  guint count;
  const NqCandidate *last;
  guint n_boards_before_first;
  gboolean is_running; /* boards come between them */
} Series;

static Series *
get_series (GHashTable *table, const NqCandidate *total)
{
  gpointer key = GUINT_TO_POINTER (total->likeness * 31 + total->size_in_force);
  Series *series = g_hash_table_lookup (table, key);

  if (series == NULL)
    g_hash_table_insert (table, key, series = g_new0 (Series, 1));

  return series;
}

/* Without a stated size, a total is of the board before it, or else of the first. */
static void
find_sizes (NqResolver *self, GHashTable *table)
{
  guint size =
      self->reading->boards->len > 0 ? nq_board_get_size (self->reading->boards->pdata[0]) : 0;
  guint n_boards = 0;

  if (size == 0 && self->reading->runs->len > 0)
    size = ((NqRun *) self->reading->runs->pdata[0])->size;

  NQ_FOR_EACH_CANDIDATE (self, each)
    if (each->board != NULL)
      {
        size = nq_board_get_size (each->board);
        n_boards++;
      }
    else if (each->kind == NQ_CANDIDATE_TOTAL)
      {
        Series *series;

        each->size_in_force = each->size_in_force > 0 ? each->size_in_force : size;
        series = get_series (table, each);
        if (series->count++ == 0)
          series->n_boards_before_first = n_boards;
        series->is_running |= n_boards > series->n_boards_before_first || series->count > 2;
        series->last = each;
      }

  size = 0;
  for (guint i = self->found.items->len; i-- > 0;)
    {
      NqCandidate *each = nq_candidates_get (&self->found, i);

      size = each->board != NULL ? nq_board_get_size (each->board) : size;
      each->size_of_next_board = size;
    }
}

static gboolean
is_remark (const NqResolver *self, const NqCandidate *total, const Series *series)
{
  guint next_size = total->size_of_next_board;
  gboolean is_denial = (total->traits & NQ_TRAIT_DENIAL) != 0;
  gboolean has_boards = self->reading->boards->len > 0;
  gboolean is_before_its_board = next_size > 0 && next_size == total->size_in_force;

  if (total->evidence == NQ_EVIDENCE_WEAK)
    {
      /* A bare 0 beside other lines rather counts conflicts. */
      gboolean may_be_other =
          total->value == total->size_in_force ||
          (total->value == 0 && total->likeness == 0 && self->skipped.n_lines > 0);

      /* After a table of totals, a number of no size is its time, or a line that was cut off. */
      gboolean is_stray = total->size_in_force == 0 && self->reading->claims->len > 0;

      /* Before a board it is rather its number, unless it is the only one with such a label. */
      gboolean is_title =
          next_size > 0 && (series->count > 1 || total->likeness == 0 || total->value <= 1);

      return is_title || series->count > 2 || total != series->last || may_be_other || is_stray;
    }
  if (series->is_running)
    return total != series->last || is_before_its_board || (is_denial && has_boards);

  return is_denial && is_before_its_board;
}

static gboolean
is_in_phrase (char character)
{
  return g_ascii_isalpha (character) || character == ' ';
}

/* A denial is found at one word, but it takes the words around that to say it. */
static NqSpan
widen_to_phrase (const char *text, NqSpan span)
{
  for (guint i = 0; i < LONGEST_PHRASE && span.start > 0 && is_in_phrase (text[span.start - 1]);
       i++)
    span.start--;
  for (guint i = 0; i < LONGEST_PHRASE && is_in_phrase (text[span.end]); i++)
    span.end++;

  return span;
}

void
nq_settle_claims (NqResolver *self)
{
  g_autoptr (GHashTable) table = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  find_sizes (self, table);
  NQ_FOR_EACH_CANDIDATE (self, each)
    if (each->kind == NQ_CANDIDATE_TOTAL)
      {
        NqClaim claim = { each->span,
                          each->size_in_force,
                          each->value,
                          (each->traits & NQ_TRAIT_DENIAL) != 0,
                          (each->traits & NQ_TRAIT_DISTINCT) != 0,
                          each->evidence == NQ_EVIDENCE_WEAK };

        if (is_remark (self, each, get_series (table, each)))
          continue;

        if (claim.is_denial)
          claim.span = widen_to_phrase (self->reading->text, claim.span);
        g_array_append_val (self->reading->claims, claim);
        nq_resolver_add_part (self, NQ_PART_CLAIM, claim.span);
      }
}

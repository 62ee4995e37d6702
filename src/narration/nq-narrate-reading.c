/* The sentence that says in what form a text gave its boards. */

#include "nq-narrate-reading.h"

#include "nq-i18n.h"
#include "nq-number.h"

static const char *
name_lists (NqFill fill, NqBase base)
{
  if (fill == NQ_FILL_ROWS)
    return base == NQ_BASE_ZERO ? _ ("a column for each row, counted from 0")
                                : _ ("a column for each row, counted from 1");

  return base == NQ_BASE_ZERO ? _ ("a row for each column, counted from 0")
                              : _ ("a row for each column, counted from 1");
}

static const char *
name_pairs (NqFill fill, NqBase base)
{
  if (fill == NQ_FILL_ROWS)
    return base == NQ_BASE_ZERO ? _ ("pairs of row and column, counted from 0")
                                : _ ("pairs of row and column, counted from 1");

  return base == NQ_BASE_ZERO ? _ ("pairs of column and row, counted from 0")
                              : _ ("pairs of column and row, counted from 1");
}

static char *
name_forms (const NqReading *reading)
{
  char queen[8] = { 0 };
  g_autofree char *grid =
      reading->hints.queen != 0 && g_unichar_to_utf8 (reading->hints.queen, queen) > 0
          ? g_strdup_printf (_ ("a grid of squares with %s for a queen"), queen)
          : g_strdup (_ ("a grid of squares"));
  const char *const names[NQ_N_FORMS] = {
    [NQ_FORM_GRID] = grid,
    [NQ_FORM_MATRIX] = _ ("a matrix with 1 for a queen"),
    [NQ_FORM_LIST] = name_lists (reading->hints.fill, reading->list_base),
    [NQ_FORM_PAIRS] = name_pairs (reading->hints.fill, reading->pair_base),
    [NQ_FORM_SQUARES] = _ ("algebraic squares, with a1 at the bottom left"),
    [NQ_FORM_FEN] = _ ("FEN"),
    [NQ_FORM_ESSENCE] = _ ("an Essence file"),
    [NQ_FORM_JSON] = _ ("JSON"),
  };
  const char *met[NQ_N_FORMS + 1] = { NULL };
  guint n_met = 0;

  for (NqForm form = 0; form < NQ_N_FORMS; form++)
    if (reading->has_form[form])
      met[n_met++] = names[form];

  /* Translators: stands between the forms in which a text gave its boards */
  return g_strjoinv (_ ("; "), (char **) met);
}

static char *
narrate_boards (const NqReading *reading)
{
  g_autofree char *forms = name_forms (reading);
  guint n_boards = reading->boards->len;
  guint size = nq_reading_get_common_size (reading);
  NqDigits side = nq_digits (size);

  /* Translators: the last %s is a form, such as “a grid of squares” */
  if (n_boards == 1)
    return g_strdup_printf (_ ("Read as %s×%s, %s."), side.text, side.text, forms);

  if (size == 0)
    return g_strdup_printf (nq_ngettext ("Read as %s board of mixed sizes, %s.",
                                         "Read as %s boards of mixed sizes, %s.", n_boards),
                            nq_digits (n_boards).text, forms);

  return g_strdup_printf (
      nq_ngettext ("Read as %s board of %s×%s, %s.", "Read as %s boards of %s×%s, %s.", n_boards),
      nq_digits (n_boards).text, side.text, side.text, forms);
}

static char *
narrate_steps (const NqReading *reading)
{
  guint n_steps = 0;

  /* A search that is both logged and drawn is there twice. */
  for (guint i = 0; i < reading->runs->len; i++)
    n_steps = MAX (n_steps, ((const NqRun *) reading->runs->pdata[i])->moves->len);

  return g_strdup_printf (
      nq_ngettext ("It has a search of %s step.", "It has a search of %s steps.", n_steps),
      nq_digits (n_steps).text);
}

/**
 * nq_narrate_reading:
 *
 * Returns: (transfer full): how the text was read, so that a misreading shows
 */
char *
nq_narrate_reading (const NqReading *reading)
{
  guint n_skipped = reading->n_skipped_lines;
  char *sentences = reading->boards->len > 0 ? narrate_boards (reading)
                                             : g_strdup (_ ("The text shows no board."));

  if (reading->runs->len > 0)
    sentences = nq_join_sentences (sentences, narrate_steps (reading));
  if (n_skipped == 0)
    return sentences;

  return nq_join_sentences (
      sentences, g_strdup_printf (nq_ngettext ("Skipped %s line of other text.",
                                               "Skipped %s lines of other text.", n_skipped),
                                  nq_digits (n_skipped).text));
}

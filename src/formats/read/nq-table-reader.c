/* Rows of numbers under a heading. If it names a row and a column, they are records. If they
 * cannot be boards, as in a log of generations or a table of timings, they are prose.
 */

#include "nq-reader-parts.h"

#define DELIMITERS " \t,;|\""
#define NOWHERE G_MAXUINT

/* A wider line is no heading, and a longer one no row of a table. */
#define MOST_COLUMNS 32

typedef struct
{
  guint n_fields;
  double values[MOST_COLUMNS];
  double largest;
  gboolean has_fraction;
} Figures;

typedef struct
{
  guint n_fields;
  guint row_from_end; /* an index without a heading may come first */
  guint column_from_end;
} Heading;

static gboolean
next_field (NqSpan line, NqSpan *field, NqPacer *pacer)
{
  for (field->start = field->end;
       field->start < line.end && nq_is_among (*field->start, DELIMITERS);)
    field->start++;
  field->end = nq_span_find ((NqSpan){ field->start, line.end }, DELIMITERS, pacer);

  return field->start < field->end;
}

static Heading
read_heading (NqSpan line, NqPacer *pacer)
{
  Heading self = { 0, NOWHERE, NOWHERE };
  guint row = NOWHERE;
  guint column = NOWHERE;

  for (NqSpan field = { line.start, line.start };
       self.n_fields <= MOST_COLUMNS && next_field (line, &field, pacer); self.n_fields++)
    if (nq_is_row_word (field))
      row = self.n_fields;
    else if (nq_is_column_word (field))
      column = self.n_fields;

  if (row != NOWHERE && column != NOWHERE)
    {
      self.row_from_end = self.n_fields - row;
      self.column_from_end = self.n_fields - column;
    }

  return self;
}

static gboolean
read_figures (NqSpan line, Figures *self, NqPacer *pacer)
{
  *self = (Figures){ 0 };
  for (NqSpan field = { line.start, line.start }; next_field (line, &field, pacer);)
    {
      char *end;
      double value = g_ascii_strtod (field.start, &end);

      if (!g_ascii_isdigit (field.start[*field.start == '-']) || self->n_fields == MOST_COLUMNS ||
          (end < field.end && !nq_is_among (*end, "smu%")))
        return FALSE;

      value = CLAMP (value, -1, NQ_CELL_LARGEST);
      self->has_fraction |= end < field.end || value != (NqCell) value;
      self->largest = MAX (self->largest, value);
      self->values[self->n_fields++] = value;
    }

  return self->n_fields > 1;
}

/* Moves to the next line that is not a rule, if that is figures. */
static gboolean
next_figures (NqTextPosition *position, Figures *figures, NqPacer *pacer)
{
  for (NqTextPosition next = *position; *next.at != '\0' && nq_pacer_add (pacer, 1);)
    {
      NqSpan line = nq_take_line (&next);

      if (line.start < line.end && nq_span_has_only (line, " -=+|:"))
        continue;
      if (!read_figures (line, figures, pacer))
        break;

      *position = next;
      return TRUE;
    }

  return FALSE;
}

static void
read_records (Heading heading, NqTextPosition *position, const NqBlock *block)
{
  NqTextPosition next = *position;
  Figures figures;

  while (next_figures (&next, &figures, block->pacer) && !figures.has_fraction &&
         (figures.n_fields == heading.n_fields || figures.n_fields == heading.n_fields + 1) &&
         (figures.n_fields <= 3 || heading.n_fields == 3))
    {
      nq_block_add_record (block, (NqCell) figures.values[figures.n_fields - heading.row_from_end],
                           (NqCell) figures.values[figures.n_fields - heading.column_from_end],
                           next.line - (next.at[-1] == '\n'), NQ_RECORD_NAMED);
      *position = next;
    }
}

/* A list that is only a little off its board is a mistake, and must not pass for figures. Nor
 * must numbered lists, so the first field is left out of account. */
static guint
skip_figures (Heading heading, NqTextPosition *position, guint size, NqPacer *pacer)
{
  NqTextPosition next = *position;
  NqTextPosition end = next;
  Figures figures;
  guint n_rows = 0;
  guint n_unfit = 0;
  guint width = 0;
  double largest = 0;
  gboolean has_fraction = FALSE;

  for (; next_figures (&next, &figures, pacer) && (width == 0 || figures.n_fields == width);
       n_rows++)
    {
      double most = 0;

      for (guint i = 1; i < figures.n_fields; i++)
        most = MAX (most, figures.values[i]);

      width = figures.n_fields;
      n_unfit += figures.has_fraction || most > 2 * width;
      largest = MAX (largest, figures.largest);
      has_fraction |= figures.has_fraction;
      end = next;
    }

  /* Two columns may be pairs, and then it is their number that bounds them. */
  if (width == 2 ? !has_fraction && (largest <= size || largest <= 2 * n_rows + 8)
                 : 2 * n_unfit < n_rows)
    return 0;
  if (n_rows == 0 || (n_rows == 1 && heading.n_fields != width))
    return 0;

  *position = end;

  return n_rows;
}

/**
 * nq_read_table:
 * @line: prose, which may be a heading
 * @position: (inout): at the line after it; moves past a table
 * @size: as stated, or 0
 * @block: gets the records, if the table has any
 *
 * Returns: how many lines of figures were skipped
 */
guint
nq_read_table (NqSpan line, NqTextPosition *position, guint size, const NqBlock *block)
{
  NqTextPosition next = *position;
  Figures figures;
  Heading heading;

  if (nq_span_find (line, NQ_LETTERS, block->pacer) == line.end ||
      !next_figures (&next, &figures, block->pacer))
    return 0;

  heading = read_heading (line, block->pacer);
  if (heading.row_from_end != NOWHERE)
    read_records (heading, position, block);

  return block->rows->len == 0 && heading.n_fields > 1
             ? skip_figures (heading, position, size, block->pacer)
             : 0;
}

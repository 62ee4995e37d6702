/* Numbers the rows of a text's findings. Several of one kind are one row, which opens. */

#include "nq-finding-list.h"

static guint
count_rows_of_kind (const NqFindingList *self, NqFindingKind kind)
{
  guint count = self->findings->indices[kind]->len;

  return count > 1 && self->is_open[kind] ? 1 + count : MIN (count, 1);
}

static guint
count_rows_before (const NqFindingList *self, guint end)
{
  guint n_rows = 0;

  for (NqFindingKind kind = 0; kind < end; kind++)
    n_rows += count_rows_of_kind (self, kind);

  return n_rows;
}

guint
nq_finding_list_count_rows (const NqFindingList *self)
{
  return self->findings != NULL ? count_rows_before (self, NQ_N_FINDING_KINDS) : 0;
}

NqFindingRow
nq_finding_list_get_row (const NqFindingList *self, guint position)
{
  NqFindingKind kind = 0;
  NqFinding first;

  for (; position >= count_rows_of_kind (self, kind); kind++)
    position -= count_rows_of_kind (self, kind);

  if (position > 0)
    return (NqFindingRow){ NQ_ROW_UNDER_HEADING,
                           nq_findings_get (self->findings, kind, position - 1) };

  first = nq_findings_get (self->findings, kind, 0);
  if (self->findings->indices[kind]->len == 1)
    return (NqFindingRow){ NQ_ROW_SINGLE, first };

  return (NqFindingRow){ self->is_open[kind] ? NQ_ROW_OPEN_HEADING : NQ_ROW_CLOSED_HEADING, first };
}

/* Returns that of its heading if that is closed, and G_MAXUINT if it is not listed at all. */
guint
nq_finding_list_find_row (const NqFindingList *self, NqFinding finding, gboolean as_heading)
{
  const GArray *indices = self->findings->indices[finding.kind];
  guint place = nq_findings_get_place (self->findings, finding);
  guint first = count_rows_before (self, finding.kind);

  if (place == indices->len || g_array_index (indices, guint32, place) != finding.index)
    return G_MAXUINT;

  return as_heading || count_rows_of_kind (self, finding.kind) == 1 ? first : first + 1 + place;
}

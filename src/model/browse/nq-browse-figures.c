/* The properties of Browse that follow from its list and its cursor: what it can do, and its texts.
 */

#include "nq-browse-mode-private.h"

#include "nq-i18n.h"
#include "nq-number.h"

/* Returns that of the cursor's solution, or 0 if it is not known. */
guint64
nq_browse_get_number (NqBrowseMode *self)
{
  const NqBrowseCursor *cursor = self->cursor;

  return cursor->solution != NULL && cursor->rank.origin == NQ_ORIGIN_FIRST
             ? (guint64) cursor->rank.slot + 1
             : 0;
}

/* The first of the mode's queries that passes @test, with those that the user asked for first. */
const NqQuery *
nq_browse_find_query (NqBrowseMode *self, gboolean (*test) (const NqQuery *query))
{
  if (self->list != NULL)
    {
      const NqQuery *queries[] = { &self->cursor->move, &self->cursor->numbering,
                                   &self->list->query, &self->list->cache->query };

      for (gsize i = 0; i < G_N_ELEMENTS (queries); i++)
        if (test (queries[i]))
          return queries[i];
    }

  return NULL;
}

static void
update_moves (NqBrowseMode *self, gboolean active)
{
  const NqBrowseCursor *cursor = self->cursor;
  gboolean can_move = active && !nq_solution_list_is_empty (self->list);
  gboolean moving = can_move && nq_query_is_open (&cursor->move);
  gboolean placed = can_move && cursor->solution != NULL;
  gboolean back = moving || (placed && !nq_browse_cursor_is_at_end (cursor, NQ_DIRECTION_BACKWARD));
  gboolean on = moving || (placed && !nq_browse_cursor_is_at_end (cursor, NQ_DIRECTION_FORWARD));

  self->can_move = can_move;
  self->can_go_back = back;
  self->can_go_on = on;
  self->can_go_first = placed ? back : can_move;
  self->can_go_last = placed ? on : can_move;
  self->can_open_in_play = can_move && self->shown != NULL;
}

/* Returns NULL if there is no solution, or the format cannot hold it. */
static char *
write_solution (const NqBoard *solution, const char *format_id)
{
  NqWriter writer = { nq_format_find (format_id) };
  GString *text;

  if (solution == NULL || !nq_format_can_hold (writer.format, solution, NULL))
    return NULL;

  text = g_string_new (NULL);
  nq_writer_append (&writer, solution, text);

  return g_strchomp (g_string_free (text, FALSE));
}

static char *
describe_family (guint64 family, NqTotal n_families)
{
  if (family == 0)
    return g_strdup (_ ("Family"));
  if (n_families.state == NQ_TOTAL_UNKNOWN)
    return g_strdup_printf (_ ("Family %s"), nq_digits (family).text);

  return g_strdup_printf (_ ("Family %s of %s"), nq_digits (family).text,
                          nq_digits (n_families.value).text);
}

static const char *
explain_missing_shades (NqBrowseMode *self)
{
  if (!self->shade_by_use || nq_solution_list_get_uses (self->list) != NULL)
    return NULL;
  if (!nq_selection_is_countable (self->list->selection))
    return _ ("There are too many solutions to shade. Pin some queens first.");

  return nq_query_is_open (&self->list->query)
             ? _ ("Counting the uses of each square…")
             : _ ("Shading takes a long count here. Press Count, or pin some queens.");
}

static void
update_figures (NqBrowseMode *self)
{
  const NqBrowseCursor *cursor = self->cursor;
  g_autoptr (NqBoard) solution = nq_browse_mode_dup_shown_solution (self);

  nq_take_string (&self->columns, write_solution (solution, "list"));
  nq_take_string (&self->squares, write_solution (solution, "squares"));
  nq_take_string (&self->pins, nq_narrate_pins (self->list->selection.pins));
  nq_take_string (&self->shade_note, g_strdup (explain_missing_shades (self)));
  self->number = nq_browse_get_number (self);

  /* The family's number is a moment away, and a title that changed twice would flicker. */
  if (!nq_query_is_open (&cursor->numbering) || nq_query_is_slow (&cursor->numbering))
    nq_take_string (&self->family_title, describe_family (cursor->family, self->list->n_families));
}

/* A count that has yet to finish its first part has only the estimate to go by. */
static char *
describe_progress (NqBrowseMode *self, const NqQuery *slow)
{
  gboolean is_of_count = slow != NULL ? slow == &self->list->query : self->can_count;
  double seconds = is_of_count ? nq_solution_list_estimate_counting (self->list) : 0;

  if (slow != NULL && slow->fraction > 0)
    return nq_narrate_progress (slow->fraction, g_get_monotonic_time () - slow->began_at);
  if (seconds > 0)
    return nq_narrate_counting_time (seconds);
  if (slow != NULL)
    return g_strdup (_ ("Searching…"));

  return self->can_count && !nq_query_is_open (&self->list->query) ? g_strdup (_ ("Not counted"))
                                                                   : NULL;
}

void
nq_browse_mode_update_properties (NqMode *mode)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (mode);
  gboolean active = nq_mode_is_active (mode);
  const NqQuery *slow = nq_browse_find_query (self, nq_query_is_slow);
  gboolean has_something_to_show;

  self->pinned = active && !nq_board_is_empty (self->list->selection.pins);
  self->can_count = active && nq_solution_list_can_count_all (self->list);
  self->empty = active && nq_solution_list_is_empty (self->list);

  /* Past the mode's limit it is the board's pane that says so. */
  has_something_to_show = self->pinned || !self->empty;
  self->shows_board = !active || (self->view == NQ_VIEW_BOARD && has_something_to_show);

  update_moves (self, active);
  if (active)
    update_figures (self);
  else
    self->number = 0;

  self->slow = slow != NULL;
  nq_take_string (&self->progress, describe_progress (self, slow));
}

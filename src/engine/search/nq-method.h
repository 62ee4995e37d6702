#pragma once

#include "nq-node-board.h"

/* Marks text for translators, as GLib's does. The engine itself translates nothing. */
#define N_(String) (String)

/**
 * NqMethod:
 * @id: its name on the command line and in the settings
 * @name: untranslated, as is @summary
 * @searches: it tries squares, rather than constructing a solution outright
 * @takes_seed: it makes random choices
 * @takes_position: it can start from queens and crosses
 * @chooses_lines: it does not fill the lines in their order
 * @tests_full_boards: it places queens unchecked, so its tree is complete and quick to count
 * @weighs_all_moves: it looks at every square before each move, and can move sideways
 * @slice: a budget that takes a millisecond or so; a power of two if it has a tree
 * @state_size: of the struct that each function gets as `self`, and @init gets zeroed
 * @unshare: (nullable): gives a bytewise copy its own of whatever the struct points to
 * @clear: (nullable): frees that
 * @advance: takes exactly that many steps, or fewer if the search ends first
 * @leave_solution: (nullable): of a tree search; takes the last queen back, as one step
 * @get_step: the last one taken
 * @get_path: (nullable): of a tree search, whose board follows from it
 * @go_to_node: (nullable): of a tree search that has taken no step; puts it where it has just
 * placed that node. @stats are the figures by then, with the solutions that came before
 * @branch: (nullable): of a tree search, at a node that has an open line
 * @count_levels: (nullable): does what nq_count_levels() would do with @branch, only faster, up to
 *   %NQ_MAX_SUBTREE_SIZE
 * @dup_board: (nullable): of any other; the queens that it has placed
 * @get_conflict_history: (nullable): of a method that repairs, an array of #NqConflictCount
 *
 * A way to find one solution. Only #NqSearch calls its functions; everything else asks what
 * it can do. A method always fills rows, and #NqSearch transposes that to fill columns.
 */
struct _NqMethod
{
  const char *id;
  const char *name;
  const char *summary;
  guint max_size;
  gboolean searches;
  gboolean takes_seed;
  gboolean takes_position;
  gboolean chooses_lines;
  gboolean tests_full_boards;
  gboolean weighs_all_moves;

  guint64 slice;
  gsize state_size;
  void (*init) (gpointer self, const NqSearchOptions *options);
  void (*unshare) (gpointer self);
  void (*clear) (gpointer self);
  NqSearchState (*advance) (gpointer self, guint64 budget);
  void (*leave_solution) (gpointer self);
  NqSearchStats (*get_stats) (gconstpointer self);
  NqStep (*get_step) (gconstpointer self);
  void (*get_path) (gconstpointer self, NqPath *path);
  void (*go_to_node) (gpointer self, const NqNodeAddress *node, NqSearchStats stats);
  NqBranching (*branch) (const NqNodeBoard *node);
  gboolean (*count_levels) (const NqNodeBoard *node, guint64 most, NqLevelCounts *counts);
  NqBoard *(*dup_board) (gconstpointer self);
  GArray *(*get_conflict_history) (gconstpointer self);
};

extern const NqMethod nq_method_brute_force;
extern const NqMethod nq_method_backtrack;
extern const NqMethod nq_method_fewest;
extern const NqMethod nq_method_hill_climb;
extern const NqMethod nq_method_min_conflicts;
extern const NqMethod nq_method_formula;

/* All of them, in the order in which they are offered, and then %NULL. */
extern const NqMethod *const nq_methods[];

const NqMethod *nq_method_find (const char *id);
const NqMethod *nq_method_choose (guint size, const NqBoard *start);

/* Whether it goes depth first through a tree of choices. */
static inline gboolean
nq_method_has_tree (const NqMethod *self)
{
  return self->get_path != NULL;
}

/* Whether it fills the board first and then moves attacked queens. */
static inline gboolean
nq_method_repairs (const NqMethod *self)
{
  return self->get_conflict_history != NULL;
}

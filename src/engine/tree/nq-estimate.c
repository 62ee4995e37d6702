/* Knuth's estimate of a search tree (“Estimating the efficiency of backtrack programs”, 1975). Walk
 * down at random: the product of the numbers of children met so far is an unbiased estimate of that
 * level's nodes. The mean of many walks comes close.
 *
 * On a large board hardly any walk reaches the last levels. But where the lines are filled in their
 * order, the nodes of level k are all the ways to fill the first k lines, in whatever order. So
 * each such level gets walks of its own, which fill the tightest line first and seldom get stuck.
 */

#include "nq-estimate.h"

#include "nq-search.h"

/* A level is rare if fewer walks than one in so many reach it. */
#define RARITY 8

#define MEASURING_TIME (20 * G_TIME_SPAN_MILLISECOND)
#define LEVELS_TO_MEASURE 15

typedef NqBranching (*BranchFunc) (const NqNodeBoard *node);

/* Sums over several walks. */
typedef struct
{
  double nodes[NQ_MAX_BACKTRACK_SIZE + 1];
  guint n_arrivals[NQ_MAX_BACKTRACK_SIZE + 1];
  double leaves[NQ_MAX_BACKTRACK_SIZE + 1];
  double tries;
} Walks;

static void
walk_once (Walks *sums, BranchFunc branch, NqNodeBoard node, NqRandom *random)
{
  double weight = 1;

  for (;;)
    {
      NqBranching branching = node.open_lines != 0 ? branch (&node) : (NqBranching){ 0 };

      sums->nodes[node.depth] += weight;
      sums->n_arrivals[node.depth]++;
      sums->tries += weight * nq_bits_count (branching.tried);
      if (branching.placed == 0)
        break;

      weight *= nq_bits_count (branching.placed);
      nq_node_board_place (&node, branching.line, nq_random_pick_bit (random, branching.placed),
                           &node);
    }

  sums->leaves[node.depth] += weight;
}

static Walks
walk (BranchFunc branch, const NqNodeBoard *node, guint n_walks, NqRandom *random)
{
  Walks sums = { 0 };

  for (guint i = 0; i < n_walks; i++)
    walk_once (&sums, branch, *node, random);

  return sums;
}

/* The mean of @n_before values, and of @n_more others that add up to @sum. */
static double
blend (double mean, guint n_before, double sum, guint n_more)
{
  return (mean * n_before + sum) / (n_before + n_more);
}

/**
 * nq_tally_pick_sample:
 * @leaves: by depth, down to the reach of @self, in any proportion to their true numbers
 */
void
nq_tally_pick_sample (NqTally *self, const double *leaves, NqRandom *random)
{
  double total = 0;
  double pick;

  for (guint depth = 0; depth <= self->reach; depth++)
    total += leaves[depth];

  pick = total * nq_random_below (random, G_MAXUINT16) / G_MAXUINT16;
  for (self->sample = 0; self->sample < self->reach && pick >= leaves[self->sample]; self->sample++)
    pick -= leaves[self->sample];
}

/**
 * nq_tally_add_walks:
 * @self: zeroed, or an estimate of the subtree from @node
 */
void
nq_tally_add_walks (NqTally *self,
                    const NqMethod *method,
                    const NqNodeBoard *node,
                    guint n_walks,
                    NqRandom *random)
{
  Walks sums = walk (method->branch, node, n_walks, random);
  guint last = node->depth + nq_bits_count (node->open_lines);
  double nodes = 0;
  double leaves = 0;

  for (guint depth = node->depth; depth <= last && sums.n_arrivals[depth] > 0; depth++)
    {
      nodes += sums.nodes[depth];
      leaves += sums.leaves[depth];
      self->reach = (guint16) MAX (self->reach, depth);
    }

  self->nodes = blend (self->nodes, self->n_walks, nodes, n_walks);
  self->leaves = blend (self->leaves, self->n_walks, leaves, n_walks);
  self->solutions = blend (self->solutions, self->n_walks, sums.nodes[last], n_walks);
  self->tries = blend (self->tries, self->n_walks, sums.tries, n_walks);
  if (self->n_walks == 0)
    nq_tally_pick_sample (self, sums.leaves, random);
  self->n_walks += n_walks;
}

static NqBranching
branch_on_tightest_line (const NqNodeBoard *node)
{
  guint line = nq_node_board_find_tightest_line (node);

  return (NqBranching){ line, node->safe[line], node->safe[line] };
}

static double
estimate_rare_level (NqNodeBoard root, guint depth, guint n_walks, NqRandom *random)
{
  guint64 later_lines = root.open_lines;

  for (guint i = 0; i < depth; i++)
    later_lines &= later_lines - 1;
  root.open_lines ^= later_lines;

  return walk (branch_on_tightest_line, &root, n_walks, random).nodes[depth] / n_walks;
}

/**
 * nq_level_estimate_add_walks:
 * @options: of a tree search, whose starting queens do not attack each other
 */
void
nq_level_estimate_add_walks (NqLevelEstimate *self,
                             NqSearchOptions options,
                             guint n_walks,
                             NqRandom *random)
{
  NqNodeBoard root;
  Walks sums;

  nq_node_board_init (&root, &options);
  sums = walk (options.method->branch, &root, n_walks, random);

  for (guint depth = 0; depth <= nq_search_options_count_levels (options); depth++)
    {
      if (sums.n_arrivals[depth] < n_walks / RARITY && !options.method->chooses_lines)
        sums.nodes[depth] = n_walks * estimate_rare_level (root, depth, n_walks / RARITY, random);
      self->nodes[depth] = blend (self->nodes[depth], self->n_walks, sums.nodes[depth], n_walks);
    }

  self->tries = blend (self->tries, self->n_walks, sums.tries, n_walks);
  self->n_walks += n_walks;
}

double
nq_level_estimate_count_nodes (const NqLevelEstimate *self)
{
  double total = 0;

  for (gsize depth = 0; depth < G_N_ELEMENTS (self->nodes); depth++)
    total += self->nodes[depth];

  return total;
}

/* A random node to measure the speed from. The start would mislead: solutions are rare there, and
 * the search is faster than in most of its tree. */
static NqNodeAddress
pick_usual_node (NqSearchOptions options)
{
  NqRandom random = { NQ_DEFAULT_SEED };
  NqNodeAddress address = { 0 };
  NqNodeBoard board;

  nq_node_board_init (&board, &options);
  while (nq_bits_count (board.open_lines) > LEVELS_TO_MEASURE)
    {
      NqBranching branching = options.method->branch (&board);

      if (branching.placed == 0)
        break;

      address.places[address.depth] = (guint8) nq_random_pick_bit (&random, branching.placed);
      nq_node_board_place (&board, branching.line, address.places[address.depth++], &board);
    }

  return address;
}

/**
 * nq_measure_steps_per_second:
 * @options: of a tree search
 *
 * Runs the search for a fiftieth of a second.
 *
 * Returns: its speed on this machine
 */
double
nq_measure_steps_per_second (NqSearchOptions options)
{
  NqNodeAddress node = pick_usual_node (options);
  g_autoptr (NqSearch) search = nq_search_new_at_node (options, &node, (NqSearchStats){ 0 });
  gint64 began_at = g_get_monotonic_time ();
  gint64 elapsed = 0;

  while (elapsed < MEASURING_TIME && nq_search_can_go_on (search))
    {
      nq_search_go_on (search, nq_search_get_slice (search));
      elapsed = g_get_monotonic_time () - began_at;
    }

  return (double) MAX (nq_search_count_steps (search), 1) * G_USEC_PER_SEC /
         (double) MAX (elapsed, 1);
}

#pragma once

#include "nq-count-plan.h"
#include "nq-format.h"
#include "nq-method.h"
#include "nq-puzzle.h"
#include "nq-reading.h"

/* What a command takes after its name, as the help shows it. */
#define NQ_OPERAND_SIZE "N"
#define NQ_OPERAND_FILE "[FILE]"
#define NQ_OPERAND_FILES "[FILE...]"

typedef enum
{
  NQ_OPTIONS_SEARCH = 1 << 0,
  NQ_OPTIONS_CHECK = 1 << 1,
  NQ_OPTIONS_RANGE = 1 << 2,
  NQ_OPTIONS_READ = 1 << 3,
  NQ_OPTIONS_WRITE = 1 << 4,
  NQ_OPTIONS_STEPS = 1 << 5,
  NQ_OPTIONS_TIMEOUT = 1 << 6,
  NQ_OPTIONS_PUZZLE = 1 << 7,
  NQ_OPTIONS_SELECT = 1 << 8,
  NQ_OPTIONS_DIVIDE = 1 << 9,
  NQ_OPTIONS_TREE = 1 << 10,
} NqOptionSets;

/**
 * NqUsage:
 * @summary: untranslated
 * @example: the arguments of a call
 *
 * What a command takes.
 */
typedef struct
{
  const char *name;
  const char *operand;
  NqOptionSets option_sets;
  const char *summary;
  const char *example;
} NqUsage;

/**
 * NqOptions:
 * @help: (nullable): set if help was asked for, in which case nothing else is
 * @operands: the size as typed, or the files; `-` for standard input
 * @operand: (nullable): the first of those, unless @id or @from stands for it
 * @format: (nullable): %NULL leaves the choice to the board, as a %NULL @method does to the size
 * @n_puzzles: 0 for a single one, which is no worksheet
 * @timeout: in seconds
 * @n_threads: 0 for one on each core
 * @shard_index: from 0
 * @n_shards: 0 for a count that is not sharded
 * @division: 0 if none is asked for
 * @hints: their fill is also that of a search
 * @output: (nullable): the file to write
 * @start: the number of the first solution wanted, from 1
 *
 * A command line, checked.
 */
typedef struct
{
  char *help;
  GPtrArray *operands;
  const char *operand;
  char *output;
  const NqFormat *format;
  const NqMethod *method;
  gboolean has_seed;
  guint64 seed;
  gboolean has_sideways;
  guint sideways;
  gboolean has_difficulty;
  NqDifficulty difficulty;
  char *id;
  guint n_puzzles;
  double timeout;
  char *from;
  gboolean distinct;
  gboolean symmetric;
  guint n_threads;
  char *checkpoint;
  guint shard_index;
  guint n_shards;
  NqDivision division;
  NqReadingHints hints;
  gboolean stats;
  gboolean estimate;
  gboolean all;
  gboolean last;
  gboolean csv;
  guint64 start;
  guint64 limit;
} NqOptions;

gboolean nq_options_parse (NqOptions *self, const NqUsage *usage, char **arguments, GError **error);
void nq_options_clear (NqOptions *self);

/* In nq-option-table.c. */
void
nq_add_option_entries (GOptionGroup *group, NqOptionSets sets, NqOptions *self, gboolean *help);
gboolean
nq_check_choice (const char *option, const char *value, const char *choices, GError **error);

/* Returns NULL for `-`, which is standard input or output. */
static inline const char *
nq_argument_get_path (const char *argument)
{
  return g_strcmp0 (argument, "-") != 0 ? argument : NULL;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqOptions, nq_options_clear)

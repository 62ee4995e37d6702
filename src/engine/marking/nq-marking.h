#pragma once

#include "nq-attacks.h"
#include "nq-progress.h"

/**
 * NqGrade:
 * @NQ_GRADE_GOOD: a solution, seen for the first time
 * @NQ_GRADE_REPEAT: a solution that an earlier board gave already
 */
typedef enum
{
  NQ_GRADE_GOOD,
  NQ_GRADE_REPEAT,
  NQ_GRADE_ATTACKED,
  NQ_GRADE_UNFINISHED,
  NQ_GRADE_WRONG_SIZE,
} NqGrade;

#define NQ_N_GRADES 5

/**
 * NqMark:
 * @original: for a repeat, the index of the board that it repeats
 */
typedef struct
{
  NqGrade grade;
  guint original;
} NqMark;

/**
 * NqMissing:
 * @number: its place among all solutions, from 1
 */
typedef struct
{
  guint64 number;
  NqBoard *solution;
} NqMissing;

/**
 * NqGradeCounts:
 * @counts: of the boards of one size with each grade
 */
typedef struct
{
  guint size;
  guint counts[NQ_N_GRADES];
} NqGradeCounts;

/**
 * NqPairing:
 *
 * Where two queens stand, by rows or by columns. Each pair is one of the first two, and one of the
 * last two.
 */
typedef enum
{
  NQ_PAIRING_WITH_FIRST,
  NQ_PAIRING_WITHOUT_FIRST,
  NQ_PAIRING_ADJACENT,
  NQ_PAIRING_DISTANT,
} NqPairing;

#define NQ_N_PAIRINGS 4

#define NQ_MOST_MISSING_LISTED 100

/**
 * NqMarking:
 * @marks: one for each board
 * @counts: of the boards with each grade
 * @tallies: (element-type NqGradeCounts): the same by size, in the order of the text
 * @by_family: a rotation or mirror image counts as the same solution
 * @missing: (nullable) (element-type NqMissing): %NULL unless they were looked for
 *
 * A set of boards, marked as a teacher would mark a list of solutions.
 */
typedef struct
{
  NqMark *marks;
  guint counts[NQ_N_GRADES];
  GArray *tallies;
  gboolean by_family;
  GArray *missing;

  /*< private >*/
  GHashTable *solutions; /* each good board, with its index */
  guint lines;           /* a bit for each NqLine that has an attack */
  guint pairings[2];     /* for each NqFill, a bit for each NqPairing that has an attack */
  guint64 n_attacks;
} NqMarking;

NqMarking *
nq_marking_new (GPtrArray *boards, const guint *sizes, gboolean by_family, NqProgress progress);
void nq_marking_free (NqMarking *self);

gboolean nq_marking_find_missing (NqMarking *self, guint size, NqProgress progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqMarking, nq_marking_free)

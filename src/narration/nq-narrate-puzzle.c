/* Sentences about puzzles and their scores. Each function but the names returns a new string. */

#include "nq-narrate-puzzle.h"

#include "nq-i18n.h"

static const struct
{
  const char *level;
  const char *name;
  const char *make;
  const char *none;
  const char *nearest;
} difficulties[NQ_N_DIFFICULTIES] = {
  [NQ_DIFFICULTY_EASY] = { N_ ("Easy"), N_ ("Easy Puzzle"), N_ ("New Easy Puzzle"),
                           N_ ("This size has no easy puzzle."), N_ ("It has easy ones.") },
  [NQ_DIFFICULTY_MEDIUM] = { N_ ("Medium"), N_ ("Medium Puzzle"), N_ ("New Medium Puzzle"),
                             N_ ("This size has no medium puzzle."), N_ ("It has medium ones.") },
  [NQ_DIFFICULTY_TRICKY] = { N_ ("Tricky"), N_ ("Tricky Puzzle"), N_ ("New Tricky Puzzle"),
                             N_ ("This size has no tricky puzzle."), N_ ("It has tricky ones.") },
  [NQ_DIFFICULTY_HARD] = { N_ ("Hard"), N_ ("Hard Puzzle"), NULL,
                           N_ ("This size has no hard puzzle.") },
};

const char *
nq_name_difficulty (NqDifficulty difficulty)
{
  return _ (difficulties[difficulty].level);
}

const char *
nq_name_puzzle (NqDifficulty difficulty)
{
  return _ (difficulties[difficulty].name);
}

/* The label of an offer, for a level below the hardest. */
const char *
nq_name_new_puzzle (NqDifficulty difficulty)
{
  return _ (difficulties[difficulty].make);
}

char *
nq_narrate_new_puzzle (const NqBoard *puzzle)
{
  guint to_go = nq_board_count_queens_to_go (puzzle);

  return g_strdup_printf (nq_ngettext ("There is exactly one way to add %u queen.",
                                       "There is exactly one way to add %u queens.", to_go),
                          to_go);
}

char *
nq_narrate_no_puzzle (NqPuzzleId id)
{
  if (id.size == 2 || id.size == 3)
    return g_strdup_printf (_ ("The %u×%u board has no solution, and so no puzzle."), id.size,
                            id.size);

  return g_strdup (_ (difficulties[id.difficulty].none));
}

/* Also names the next level down that the size has. Finding that takes a moment. */
char *
nq_narrate_missing_level (NqPuzzleId id)
{
  NqDifficulty nearest = id.difficulty;

  if (!nq_find_nearest_difficulty (id.size, &nearest))
    return nq_narrate_no_puzzle (id);

  return nq_join_sentences (nq_narrate_no_puzzle (id),
                            g_strdup (_ (difficulties[nearest].nearest)));
}

/* As in “2:05” and “1:02:05”. */
char *
nq_narrate_clock (guint64 milliseconds)
{
  guint seconds = (guint) MIN (milliseconds / 1000, G_MAXUINT);

  if (seconds < 3600)
    return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);

  return g_strdup_printf ("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

/* As in “2:05 with 1 hint”. */
char *
nq_narrate_time_and_hints (const NqScore *score)
{
  g_autofree char *clock = nq_narrate_clock (score->milliseconds);

  if (score->n_hints == 0)
    /* Translators: here and in the next, %s is a time, such as “2:05” */
    return g_strdup_printf (_ ("%s with no hints"), clock);

  return g_strdup_printf (nq_ngettext ("%s with %u hint", "%s with %u hints", score->n_hints),
                          clock, score->n_hints);
}

/**
 * nq_narrate_win:
 * @best: of the solved puzzles of that size and level, which include this one
 */
char *
nq_narrate_win (const NqScore *score, const NqScore *best)
{
  g_autofree char *own = nq_narrate_time_and_hints (score);
  g_autofree char *other = nq_narrate_time_and_hints (best);

  if (nq_puzzle_id_equal (score->id, best->id))
    /* Translators: here and in the next, %s is, for example, “2:05 with 1 hint” */
    return g_strdup_printf (_ ("Solved in %s! That is your best at this size and level."), own);

  return g_strdup_printf (_ ("Solved in %s! Your best at this size and level is %s."), own, other);
}

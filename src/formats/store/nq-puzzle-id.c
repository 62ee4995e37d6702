/* Puzzle ids as people share them. In 10H-4K7Q2X come the size, a letter for the difficulty, the
 * seed in Crockford's base 32, and a check character.
 */

#include "nq-puzzle-id.h"

#include <string.h>

#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-limits.h"

#define BASE 32
#define SHORT_SEED_BITS 25

static const char digits[BASE + 1] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* By NqDifficulty. */
static const char letters[NQ_N_DIFFICULTIES + 1] = "EHMT";

/* Odd weights, so that any one wrong digit changes it. */
static char
get_check_character (NqPuzzleId id)
{
  guint64 sum = 7 * id.size + 11 * id.difficulty;

  for (guint64 weight = 1; id.seed > 0; id.seed /= BASE, weight += 2)
    sum += weight * (id.seed % BASE);

  return digits[sum % BASE];
}

char *
nq_puzzle_id_to_text (NqPuzzleId id)
{
  g_autoptr (GString) seed = g_string_new (NULL);
  guint64 rest = id.seed;

  do
    g_string_prepend_c (seed, digits[rest % BASE]);
  while ((rest /= BASE) > 0);

  return g_strdup_printf ("%u%c-%s%c", id.size, letters[id.difficulty], seed->str,
                          get_check_character (id));
}

/* Forgives case, spaces, the dash, and letters that look like digits. */
static char *
normalize (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (!g_ascii_isspace (*text) && *text != '-')
      g_string_append_c (plain, g_ascii_toupper (*text));

  return g_strdelimit (g_strdelimit (g_string_free (plain, FALSE), "O", '0'), "IL", '1');
}

static gboolean
parse (const char *text, NqPuzzleId *id)
{
  g_autofree char *plain = normalize (text);
  char *rest;
  guint64 size = g_ascii_isdigit (plain[0]) ? g_ascii_strtoull (plain, &rest, 10) : 0;

  if (size < 1 || size > NQ_MAX_PUZZLE_SIZE || strlen (rest) < 3 || strchr (letters, *rest) == NULL)
    return FALSE;

  *id = (NqPuzzleId){ (guint) size, (NqDifficulty) (strchr (letters, *rest) - letters) };
  for (rest++; rest[1] != '\0'; rest++)
    {
      const char *digit = strchr (digits, *rest);

      if (digit == NULL || id->seed > G_MAXUINT64 / BASE)
        return FALSE;
      id->seed = id->seed * BASE + (guint64) (digit - digits);
    }

  return *rest == get_check_character (*id);
}

gboolean
nq_puzzle_id_parse (const char *text, NqPuzzleId *id, GError **error)
{
  g_autofree char *excerpt = nq_excerpt (text, -1);

  return parse (text, id) ||
         nq_fail (error, NQ_ERROR_INVALID, _ ("“%s” is not a puzzle id, or has a mistake in it."),
                  excerpt);
}

/**
 * nq_pick_short_seed:
 *
 * Returns: a random seed that takes five characters of an id at most
 */
guint64
nq_pick_short_seed (void)
{
  return g_random_int () >> (32 - SHORT_SEED_BITS);
}

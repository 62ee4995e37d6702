/* The boards that this program writes as JSON. It parses the text itself: tokens, or a tree of JSON
 * values, would cost many times the memory on a board of ten million queens.
 */

#include "nq-recognisers.h"

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"

#define WHITESPACE " \t\n"
#define FEWEST_FOREIGN_PAIRS 4

typedef struct
{
  const char *text;
  const char *at;
  guint depth;
  NqPacer *pacer;
  NqCandidates *found;
} Parser;

typedef enum
{
  KEY_QUEENS,
  KEY_GIVEN,
  KEY_BLOCKED,
  N_SQUARE_KEYS,
} SquareKey;

static const char *const square_keys[N_SQUARE_KEYS] = { "queens", "given", "blocked" };

typedef struct
{
  guint size;                     /* 0 until "n" is met */
  GArray *squares[N_SQUARE_KEYS]; /* each NULL until its key is met */
} Members;

typedef gboolean (*ItemFunc) (Parser *parser, gpointer data);

static void
members_clear (Members *members)
{
  for (SquareKey key = 0; key < N_SQUARE_KEYS; key++)
    g_clear_pointer (&members->squares[key], g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Members, members_clear)

static char
peek (Parser *parser)
{
  while (g_ascii_isspace (*parser->at))
    parser->at++;

  return *parser->at;
}

static guint32
get_place (const Parser *parser)
{
  return (guint32) (parser->at - parser->text);
}

static gboolean
accept (Parser *parser, char character)
{
  if (peek (parser) != character)
    return FALSE;

  parser->at++;

  return TRUE;
}

static gboolean
fail_unexpected (Parser *parser)
{
  const char *at = parser->at;
  g_autofree char *excerpt = nq_excerpt (at, (gssize) strcspn (at, "\n"));

  if (*at == '\0')
    return nq_candidates_fail (parser->found, NQ_ERROR_INVALID, get_place (parser),
                               _ ("The JSON ends too early; it may be cut off."));

  return nq_candidates_fail (parser->found, NQ_ERROR_INVALID, get_place (parser),
                             _ ("The JSON board cannot be read at “%s”."), excerpt);
}

static gboolean
expect (Parser *parser, char character)
{
  return accept (parser, character) || fail_unexpected (parser);
}

/* @brackets is "[]" or "{}". */
static gboolean
read_items (Parser *parser, const char *brackets, ItemFunc read_item, gpointer data)
{
  if (!expect (parser, brackets[0]))
    return FALSE;
  if (++parser->depth > NQ_MAX_BRACKET_DEPTH)
    return nq_candidates_fail (parser->found, NQ_ERROR_LIMIT, get_place (parser),
                               _ ("Brackets are nested deeper than the limit of %u."),
                               NQ_MAX_BRACKET_DEPTH);

  if (peek (parser) != brackets[1])
    do
      {
        if (!nq_pacer_add (parser->pacer, 1) || !read_item (parser, data))
          return FALSE;
      }
    while (accept (parser, ','));

  parser->depth--;

  return expect (parser, brackets[1]);
}

/* Escapes are stepped over, not decoded: no key that matters here has any. */
static gboolean
read_string (Parser *parser, const char **start, gsize *length)
{
  const char *at;

  if (!expect (parser, '"'))
    return FALSE;

  *start = parser->at;
  for (at = *start; *at != '"' && *at != '\n' && *at != '\0'; at++)
    at += at[0] == '\\' && (at[1] == '"' || at[1] == '\\');

  *length = (gsize) (at - *start);
  parser->at = at + (*at == '"');

  return *at == '"' || fail_unexpected (parser);
}

static gboolean skip_value (Parser *parser, gpointer unused);

static gboolean
skip_member (Parser *parser, gpointer unused)
{
  const char *key;
  gsize length;

  return read_string (parser, &key, &length) && expect (parser, ':') && skip_value (parser, NULL);
}

static gboolean
skip_value (Parser *parser, gpointer unused)
{
  const char *start;
  gsize length;

  switch (peek (parser))
    {
    case '{':
      return read_items (parser, "{}", skip_member, NULL);
    case '[':
      return read_items (parser, "[]", skip_value, NULL);
    case '"':
      return read_string (parser, &start, &length);
    default:
      length = strspn (parser->at, "0123456789+-.Eaeflnrstu");
      parser->at += length;
      return length > 0 || fail_unexpected (parser);
    }
}

/* Reads a size, a row or a column. */
static gboolean
read_number (Parser *parser, guint32 *number)
{
  const char *start;
  g_autofree char *excerpt = NULL;
  char *end;
  double value;

  if (!g_ascii_isdigit (peek (parser)) && peek (parser) != '-')
    return fail_unexpected (parser);

  start = parser->at;
  value = g_ascii_strtod (start, &end);

  /* C's numbers include 0x4, and JSON's do not. */
  if (start + strspn (start, "0123456789+-.eE") >= end && value >= 1 && value <= NQ_MAX_SIZE &&
      value == (guint32) value)
    {
      parser->at = end;
      *number = (guint32) value;
      return TRUE;
    }

  excerpt = nq_excerpt (start, MAX (end - start, 1));

  return nq_candidates_fail (
      parser->found, value > NQ_MAX_SIZE ? NQ_ERROR_LIMIT : NQ_ERROR_INVALID, get_place (parser),
      _ ("Sizes, rows and columns are whole numbers from 1 to %s, not “%s”."),
      nq_digits (NQ_MAX_SIZE).text, excerpt);
}

static gboolean
read_square (Parser *parser, gpointer squares)
{
  NqSquare square = { 0 };

  if (!expect (parser, '[') || !read_number (parser, &square.row) || !expect (parser, ',') ||
      !read_number (parser, &square.column) || !expect (parser, ']'))
    return FALSE;

  square.row--;
  square.column--;
  g_array_append_val (squares, square);

  return TRUE;
}

static gboolean
is_key (const char *key, gsize length, const char *name)
{
  return strlen (name) == length && memcmp (key, name, length) == 0;
}

static gboolean
fail_repeated_key (Parser *parser, const char *name)
{
  return nq_candidates_fail (parser->found, NQ_ERROR_INVALID, get_place (parser),
                             _ ("The JSON board has “%s” twice."), name);
}

static gboolean
read_member (Parser *parser, gpointer data)
{
  Members *members = data;
  const char *key;
  gsize length;

  if (!read_string (parser, &key, &length) || !expect (parser, ':'))
    return FALSE;

  if (is_key (key, length, "n"))
    return members->size == 0 ? read_number (parser, &members->size)
                              : fail_repeated_key (parser, "n");

  for (SquareKey known = 0; known < N_SQUARE_KEYS; known++)
    if (is_key (key, length, square_keys[known]))
      {
        if (members->squares[known] != NULL)
          return fail_repeated_key (parser, square_keys[known]);

        members->squares[known] = g_array_new (FALSE, FALSE, sizeof (NqSquare));

        return read_items (parser, "[]", read_square, members->squares[known]);
      }

  return skip_value (parser, NULL);
}

/* Returns NULL if the members contradict each other. */
static NqBoard *
make_board (Parser *parser, const Members *members, guint32 place)
{
  NqSquares givens = nq_squares_from_array (members->squares[KEY_GIVEN]);
  g_autoptr (NqBoard) board = NULL;

  if (members->size == 0 || members->squares[KEY_QUEENS] == NULL)
    nq_candidates_fail (parser->found, NQ_ERROR_INVALID, place, _ ("The JSON board has no “%s”."),
                        members->size == 0 ? "n" : square_keys[KEY_QUEENS]);
  else
    board = nq_candidates_new_board (parser->found, members->size, members->squares[KEY_QUEENS],
                                     members->squares[KEY_BLOCKED], place, parser->pacer);
  if (board == NULL || givens.length == 0)
    return g_steal_pointer (&board);

  for (guint i = 0; i < givens.length && nq_pacer_add (parser->pacer, 1); i++)
    if (!nq_board_has_queen (board, givens.items[i]))
      nq_candidates_fail (parser->found, NQ_ERROR_INVALID, place,
                          _ ("Row %u, column %u is given but is not among the queens."),
                          givens.items[i].row + 1, givens.items[i].column + 1);

  return parser->found->fault == NULL && !parser->pacer->given_up
             ? nq_board_new_full (members->size, nq_board_get_queens (board), givens,
                                  nq_board_get_crosses (board), parser->pacer)
             : NULL;
}

/* Whether what follows the key "queens" is this program's pairs. Other programs have a list there,
 * a matrix, records, or a whole board of pairs from 0 or without its size. */
static gboolean
has_own_pairs (const char *at, gboolean has_size, NqPacer *pacer)
{
  guint depth = 0;
  guint n_pairs = 0;
  guint n_commas = 0;
  gboolean has_zero = FALSE;

  at += strspn (at, WHITESPACE ":");
  if (*at != '[')
    return FALSE;

  do
    {
      if (*at == '{' || *at == '"' || (depth == 1 && n_pairs == 0 && g_ascii_isdigit (*at)))
        return n_pairs > 0;

      n_commas += depth == 2 && n_pairs == 1 && *at == ',';
      has_zero |= *at == '0' && strchr (WHITESPACE ",[", at[-1]) != NULL && at[1] != 'x';
      depth += (guint) ((*at == '[') - (*at == ']'));
      n_pairs += *at == '[' && depth == 2;
    }
  while (depth > 0 && *++at != '\0' && nq_pacer_add (pacer, 1));

  return n_pairs < FEWEST_FOREIGN_PAIRS || (has_size && n_commas == 1 && !has_zero);
}

/* Any other object is left to the other recognisers, for the lists and strings in it. */
static gboolean
is_board (const char *at, NqPacer *pacer)
{
  const char *queens = NULL;
  gboolean has_size = FALSE;
  gboolean has_marks = FALSE;

  for (guint depth = 0; *at != '\0' && depth <= NQ_MAX_BRACKET_DEPTH && nq_pacer_add (pacer, 1);
       at++)
    {
      depth += (guint) ((*at == '{') - (*at == '}'));
      if (depth == 0)
        break;
      if (depth > 1 || *at != '"')
        continue;

      has_marks |= strncmp (at, "\"given\"", 7) == 0 || strncmp (at, "\"blocked\"", 9) == 0;
      has_size |= strncmp (at, "\"n\"", 3) == 0;
      if (queens == NULL && strncmp (at, "\"queens\"", 8) == 0)
        queens = at + 8;
    }

  return queens != NULL && (has_marks || has_own_pairs (queens, has_size, pacer));
}

void
nq_recognise_json (NqTokens *at, NqCandidates *found)
{
  guint32 start = nq_peek (at, 0).span.start;
  Parser parser = { at->text, at->text + start, 0, at->pacer, found };
  g_auto (Members) members = { 0 };
  NqBoard *board;

  if (*parser.at != '{' || !is_board (parser.at, at->pacer) ||
      !read_items (&parser, "{}", read_member, &members))
    return;

  board = make_board (&parser, &members, start);
  if (board != NULL)
    nq_candidates_add_board (found, board, NQ_FORM_JSON, (NqSpan){ start, get_place (&parser) });
}

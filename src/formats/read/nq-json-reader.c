/* Reads board objects straight into squares. Building a tree of JSON values first would
 * cost many times the memory on a board of ten million queens.
 */

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"
#include "nq-reader-parts.h"

#define WHITESPACE " \t\n"
#define FEWEST_FOREIGN_PAIRS 4

typedef struct
{
  NqTextPosition *position;
  NqPacer *pacer;
  guint depth;
  GError **error;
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
  return nq_skip_among (parser->position, NQ_SPACES "\n" NQ_SOFT_BREAK);
}

static gboolean
accept (Parser *parser, char character)
{
  if (peek (parser) != character)
    return FALSE;

  parser->position->at++;

  return TRUE;
}

static gboolean
fail_unexpected (Parser *parser)
{
  const char *at = parser->position->at;
  g_autofree char *excerpt = nq_excerpt (at, (gssize) strcspn (at, "\n"));

  if (*at == '\0')
    return nq_fail_at_line (parser->error, NQ_ERROR_INVALID, parser->position->line,
                            _ ("The JSON ends too early; it may be cut off."));

  return nq_fail_at_line (parser->error, NQ_ERROR_INVALID, parser->position->line,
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
  if (!expect (parser, brackets[0]) ||
      !nq_check_bracket_depth (++parser->depth, parser->position->line, parser->error))
    return FALSE;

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

  *start = parser->position->at;
  for (at = *start; *at != '"' && *at != '\n' && *at != '\0'; at++)
    at += at[0] == '\\' && (at[1] == '"' || at[1] == '\\');

  *length = (gsize) (at - *start);
  parser->position->at = at + (*at == '"');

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
      length = strspn (parser->position->at, "0123456789+-.Eaeflnrstu");
      parser->position->at += length;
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

  start = parser->position->at;
  value = g_ascii_strtod (start, &end);

  /* C's numbers include 0x4, and JSON's do not. */
  if (start + strspn (start, "0123456789+-.eE") >= end && value >= 1 && value <= NQ_MAX_SIZE &&
      value == (guint32) value)
    {
      parser->position->at = end;
      *number = (guint32) value;
      return TRUE;
    }

  excerpt = nq_excerpt (start, MAX (end - start, 1));

  return nq_fail_at_line (parser->error, value > NQ_MAX_SIZE ? NQ_ERROR_LIMIT : NQ_ERROR_INVALID,
                          parser->position->line,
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
  return nq_fail_at_line (parser->error, NQ_ERROR_INVALID, parser->position->line,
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

static gboolean
check_members (const Members *members, guint line, GError **error)
{
  if (members->size == 0 || members->squares[KEY_QUEENS] == NULL)
    return nq_fail_at_line (error, NQ_ERROR_INVALID, line, _ ("The JSON board has no “%s”."),
                            members->size == 0 ? "n" : square_keys[KEY_QUEENS]);

  for (SquareKey key = 0; key < N_SQUARE_KEYS; key++)
    {
      NqSquares squares = nq_squares_from_array (members->squares[key]);

      for (guint i = 0; i < squares.length; i++)
        if (MAX (squares.items[i].row, squares.items[i].column) >= members->size)
          return nq_fail_at_line (
              error, NQ_ERROR_INVALID, line, _ ("Row %u, column %u is off the %u×%u board."),
              squares.items[i].row + 1, squares.items[i].column + 1, members->size, members->size);
    }

  return TRUE;
}

/* Finds the first of @squares that has a queen, or that has none. */
static const NqSquare *
find_square (const NqBoard *board, NqSquares squares, gboolean with_queen, NqPacer *pacer)
{
  for (guint i = 0; i < squares.length && nq_pacer_add (pacer, 1); i++)
    if (nq_board_has_queen (board, squares.items[i]) == with_queen)
      return &squares.items[i];

  return NULL;
}

static gboolean
check_board (Parser *parser, const NqBoard *board, guint n_queens_listed, guint line)
{
  GError **error = parser->error;
  const NqSquare *crossed_queen =
      find_square (board, nq_board_get_crosses (board), TRUE, parser->pacer);
  const NqSquare *empty_given =
      find_square (board, nq_board_get_givens (board), FALSE, parser->pacer);

  if (nq_board_get_queens (board).length != n_queens_listed)
    return nq_fail_at_line (error, NQ_ERROR_INVALID, line,
                            _ ("The JSON board has two queens on one square."));

  if (crossed_queen != NULL)
    return nq_fail_at_line (error, NQ_ERROR_INVALID, line,
                            _ ("Row %u, column %u has a queen but is blocked."),
                            crossed_queen->row + 1, crossed_queen->column + 1);

  if (empty_given != NULL)
    return nq_fail_at_line (error, NQ_ERROR_INVALID, line,
                            _ ("Row %u, column %u is given but is not among the queens."),
                            empty_given->row + 1, empty_given->column + 1);

  return TRUE;
}

static gboolean
read_board (Parser *parser, gpointer reading)
{
  g_auto (Members) members = { 0 };
  g_autoptr (NqBoard) board = NULL;
  guint line;

  peek (parser);
  line = parser->position->line;
  if (!read_items (parser, "{}", read_member, &members) ||
      !check_members (&members, line, parser->error))
    return FALSE;

  board = nq_board_new_full (members.size, nq_squares_from_array (members.squares[KEY_QUEENS]),
                             nq_squares_from_array (members.squares[KEY_GIVEN]),
                             nq_squares_from_array (members.squares[KEY_BLOCKED]), parser->pacer);

  return check_board (parser, board, nq_squares_from_array (members.squares[KEY_QUEENS]).length,
                      line) &&
         nq_reading_add (reading, g_steal_pointer (&board), NQ_FORM_JSON, parser->error);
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
      if (nq_is_among (*at, "{\"") || (depth == 1 && n_pairs == 0 && g_ascii_isdigit (*at)))
        return n_pairs > 0;

      n_commas += depth == 2 && n_pairs == 1 && *at == ',';
      has_zero |= *at == '0' && nq_is_among (at[-1], WHITESPACE ",[") && at[1] != 'x';
      depth += (guint) ((*at == '[') - (*at == ']'));
      n_pairs += *at == '[' && depth == 2;
    }
  while (depth > 0 && *++at != '\0' && nq_pacer_add (pacer, 1));

  return n_pairs < FEWEST_FOREIGN_PAIRS || (has_size && n_commas == 1 && !has_zero);
}

static gboolean
starts_with (const char *text, const char *prefix)
{
  return strncmp (text, prefix, strlen (prefix)) == 0;
}

/**
 * nq_json_board_starts_at:
 *
 * Returns: whether @text goes on with an object that has pairs for "queens", or an array of those
 */
gboolean
nq_json_board_starts_at (const char *text, NqPacer *pacer)
{
  const char *queens = NULL;
  gboolean has_size = FALSE;
  gboolean has_marks = FALSE;

  text += strspn (text, " \t");
  if (*text == '[')
    text += 1 + strspn (text + 1, WHITESPACE);

  if (*text != '{')
    return FALSE;

  /* Any other object is opened up by nq_flatten_objects(). */
  for (guint depth = 0; *text != '\0' && depth <= NQ_MAX_BRACKET_DEPTH && nq_pacer_add (pacer, 1);
       text++)
    {
      depth += (guint) ((*text == '{') - (*text == '}'));
      if (depth == 0)
        break;
      if (depth > 1 || *text != '"')
        continue;

      has_marks |= starts_with (text, "\"given\"") || starts_with (text, "\"blocked\"");
      has_size |= starts_with (text, "\"n\"");
      if (queens == NULL && starts_with (text, "\"queens\""))
        queens = text + strlen ("\"queens\"");
    }

  return queens != NULL && (has_marks || has_own_pairs (queens, has_size, pacer));
}

/**
 * nq_json_read_boards:
 * @position: (inout): where nq_json_board_starts_at() holds; moves past what is read
 *
 * Adds one board object, or an array of them, to @reading.
 */
gboolean
nq_json_read_boards (NqTextPosition *position, NqReading *reading, GError **error)
{
  Parser parser = { .position = position, .pacer = &reading->pacer, .error = error };

  if (peek (&parser) == '[')
    return read_items (&parser, "[]", read_board, reading);

  return read_board (&parser, reading);
}

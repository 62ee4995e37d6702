#pragma once

#include "nq-reading.h"
#include "nq-words.h"

/* Any larger number is equally off the board. */
#define NQ_LARGEST_NUMBER ((1 << 30) - 1)

#define NQ_WIDEST_GAP 127

/* They are flags, so that one test can ask for several. */
typedef enum
{
  NQ_TOKEN_END = 1 << 0,     /* of a line, or with the value 0 of the text */
  NQ_TOKEN_NUMBER = 1 << 1,  /* whole, from −1 up */
  NQ_TOKEN_WORD = 1 << 2,    /* prose; also a fraction, a time or a date, whose value is 0 */
  NQ_TOKEN_LETTERS = 1 << 3, /* so few kinds that they could be squares, as “Q” and “xQxx” */
  NQ_TOKEN_SIGN = 1 << 4,    /* or several of the same */
  NQ_TOKEN_SEPARATOR = 1 << 5, /* a comma, a semicolon or a bar */
  NQ_TOKEN_OPEN = 1 << 6,
  NQ_TOKEN_CLOSE = 1 << 7,
  NQ_TOKEN_QUOTE = 1 << 8,

  NQ_TOKEN_NAME = NQ_TOKEN_WORD | NQ_TOKEN_LETTERS,
  NQ_TOKEN_MARK = NQ_TOKEN_NUMBER | NQ_TOKEN_LETTERS | NQ_TOKEN_SIGN,
} NqTokenKinds;

typedef struct
{
  NqSpan span;
  gint32 value; /* the number, or the first character */
  guint16 kind : 9;
  guint16 gap : 7; /* the blanks before it, up to NQ_WIDEST_GAP */
  guint16 meanings : 15;
  guint16 is_literal : 1; /* it stands for its value, as “True” for Q and “\u265b” for ♛ */
} NqToken;

/* A position in a text, with the tokens near it. Each is made once, when it is first looked at,
 * and dropped when the position is well past it.
 */
typedef struct
{
  const char *text;
  NqReadingHints hints;
  gboolean is_overfull; /* a recogniser looked further ahead than NQ_MAX_TOKENS */
  NqPacer *pacer;

  /*< private >*/
  GArray *window;
  guint position;  /* in the window */
  guint32 unread;  /* where the next token begins */
  guint n_angles;  /* that are open on its line */
  gint64 likeness; /* of the position's line, or −1 */
} NqTokens;

NqTokens nq_tokens_new (const char *text, NqReadingHints hints, NqPacer *pacer);
void nq_tokens_clear (NqTokens *self);
NqToken nq_tokens_read_up_to (NqTokens *self, int offset);
void nq_tokens_move_past (NqTokens *self, guint32 end);
guint32 nq_tokens_get_likeness (NqTokens *self);

/* Returns the token that is @offset after the position, or a few before it. */
static inline NqToken
nq_peek (NqTokens *self, int offset)
{
  guint index = self->position + (guint) offset;

  return index < self->window->len ? g_array_index (self->window, NqToken, index)
                                   : nq_tokens_read_up_to (self, offset);
}

static inline gboolean
nq_is (NqTokens *self, int offset, NqTokenKinds kinds)
{
  return (nq_peek (self, offset).kind & kinds) != 0;
}

static inline gboolean
nq_is_last (NqTokens *self, int offset)
{
  return nq_is (self, offset, NQ_TOKEN_END) && nq_peek (self, offset).value == 0;
}

static inline gboolean
nq_means (NqTokens *self, int offset, NqMeanings meanings)
{
  return (nq_peek (self, offset).meanings & meanings) != 0;
}

/* Whether it touches the token before it. */
static inline gboolean
nq_is_joined (NqTokens *self, int offset)
{
  return nq_peek (self, offset).gap == 0 && !nq_is (self, offset - 1, NQ_TOKEN_END);
}

/* Returns the offset of the first token from @offset on that is none of @kinds. It goes backwards
 * for a @step of −1, and gives up after a few.
 */
static inline int
nq_skip (NqTokens *self, int offset, int step, NqTokenKinds kinds)
{
  for (guint i = 0; i < 8 && nq_is (self, offset, kinds); i++)
    offset += step;

  return offset;
}

/* In bytes. */
static inline guint32
nq_measure (NqTokens *self, int offset)
{
  NqSpan span = nq_peek (self, offset).span;

  return span.end - span.start;
}

static inline NqSpan
nq_span (NqTokens *self, int first, int last)
{
  return (NqSpan){ nq_peek (self, first).span.start, nq_peek (self, last).span.end };
}

gboolean nq_is_among (NqTokens *self, int offset, const char *characters);
gboolean nq_is_word (NqTokens *self, int offset, const char *word);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqTokens, nq_tokens_clear)

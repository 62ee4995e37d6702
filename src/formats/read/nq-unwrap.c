/* Takes off what is wrapped around boards: the prefixes of a log, tags and Markdown's marks.
 * The text is shortened in place, and every line keeps its number.
 */

#include "nq-reader-parts.h"

/* A prefix or a tag is looked for in so many bytes. */
#define LONGEST_PREFIX 200
#define LONGEST_TAG 100

#define LOG_FIELD                                                                                  \
  "(?:\\[?(?:\\d{2,4}[-/]\\d\\d[-/]\\d{2,4}[T ]|(?:[A-Z][a-z]{2} +){1,2}\\d+ |[IWE]\\d{4} )?"      \
  "\\d\\d?:\\d\\d:\\d\\d(?:[.,]\\d+)?(?:Z|[-+][\\d:]+| [AP]M)?\\]?"                                \
  "|\\[ *\\d+\\.\\d{3,}s?\\]"                                                                      \
  "|\\[(?!(?i:true|false|none|null|row|col|queen))[A-Za-z]{3}[-\\w.:/]* *\\]"                      \
  "|(?!(?i:true|false|none|null|row|col|queen))[A-Za-z]{3}[\\w.]*+(?: #?\\d+)?(?= - )"             \
  "|(?:INFO|DEBUG|TRACE|WARN|WARNING|NOTICE)\\b(?::[\\w.]+:)?"                                     \
  "|\\d{4}-\\d\\d-\\d\\d(?= )|(?!(?i:row|col|queen))[A-Za-z]{3}[-\\w]*[-_]\\d+ +\\|(?= )):?"
#define LOGGER "(?:(?:[A-Za-z_]{2}|[a-z]\\.[a-z])[\\w.$:<>]* +)?"

/* The first group is the fields of a log, and the second a name and a dash or bar after them. */
#define LOG_PREFIX                                                                                 \
  "^( *" LOG_FIELD "(?> *(?:[-|] +" LOGGER "(?:[-|] +)?)?" LOG_FIELD ")*+)"                        \
  "( +" LOGGER "[-|](?= |$))?"

static gboolean
may_be_logged (NqSpan line)
{
  for (const char *at = line.start; at < line.end; at++)
    if (*at == ':' || *at == ']' || (g_ascii_isalpha (*at) && *at != 'Q'))
      return TRUE;

  return FALSE;
}

/* Returns the length of the log's fields, or 0. @with_mark gets that with the dash after them. */
static int
measure_log_prefix (NqSpan line, int *with_mark)
{
  static NqPattern prefix = { LOG_PREFIX };
  g_autoptr (GMatchInfo) match = NULL;
  int length = 0;

  *with_mark = 0;
  line.end = line.start + MIN (line.end - line.start, LONGEST_PREFIX);
  if (may_be_logged (line) && (match = nq_pattern_match (&prefix, line)) != NULL)
    {
      g_match_info_fetch_pos (match, 1, NULL, &length);
      g_match_info_fetch_pos (match, 0, NULL, with_mark);
    }

  return length;
}

/* A dash is an empty square as well, so it is part of the prefix only if the lines share it.
 * Returns the end of the log that starts at @at. */
static const char *
survey_log (const char *at, gboolean *shares_mark, NqPacer *pacer)
{
  *shares_mark = TRUE;
  while (*at != '\0' && nq_pacer_add (pacer, 1))
    {
      NqSpan line = { at, at + strcspn (at, "\n") };
      int with_mark;
      int length = measure_log_prefix (line, &with_mark);

      if (length == 0)
        break;
      *shares_mark &= with_mark > length;
      at = line.end + (*line.end == '\n');
    }

  return at;
}

/* A comment's or a quotation's mark, or the bullet before a list with commas. */
static const char *
skip_margin (NqSpan line)
{
  const char *at = nq_span_trim (line, " ").start;
  gsize length = strspn (at, "/%>");

  if (length > 0 && length <= 2 && (at[length] == ' ' || at + length == line.end))
    return at + length;

  /* Formulas in dollars, unlike the comments of Essence. */
  if (*at == '$' && nq_is_among (at[1], "$[(\\"))
    return at + strspn (at, "$");

  /* R heads the columns of a matrix with "[,1]", and its rows with "[1,]". */
  length = *at == '[' ? 1 + strspn (at + 1, NQ_DIGITS) : 0;
  if (length == 1 && at[1] == ',' && strspn (at, "[,] " NQ_DIGITS) >= (gsize) (line.end - at) &&
      at[2 + strspn (at + 2, NQ_DIGITS)] == ']')
    return line.end;
  if (length > 1 && at[length] == ',' && at[length + 1] == ']' && at[length + 2] == ' ')
    return at + length + 2;

  if (*at == '*' && at[1] == ' ' && at[2] >= '2' && at[2] <= '9' &&
      !nq_span_has ((NqSpan){ at + 1, line.end }, '*'))
    return at + 1;

  if (nq_is_among (*at, "-*") && at[1] == ' ' && g_ascii_isdigit (at[2]) &&
      at[2 + strspn (at + 2, NQ_DIGITS)] == ',')
    return at + 1;

  return line.start;
}

/* Returns the length of the "<answer>" or "</answer>" at @text, or 0. */
static gsize
measure_tag (NqSpan text)
{
  const char *name = text.start + 1 + (text.start[1] == '/');
  const char *close;

  if (!g_ascii_isalpha (*name))
    return 0;

  close = memchr (name, '>', (gsize) MIN (text.end - name, LONGEST_TAG));

  /* The attributes of <queen row="1" col="2"/> are the board. */
  if (close == NULL || g_strstr_len (name, close - name, "row=") != NULL)
    return 0;

  return (gsize) (close + 1 - text.start);
}

/* What stands in for a tag: those that lay out a table or a line keep that meaning. */
static const char *
translate_tag (NqSpan tag)
{
  NqSpan name = nq_span_trim (tag, "</ >");

  if (nq_span_is (tag, "<Q>"))
    return "Q";

  if (nq_span_is (tag, "</td>") || nq_span_is (tag, "</th>") || nq_span_is (tag, "<tr>"))
    return "|";

  if (nq_span_is (name, "td") || nq_span_is (name, "th") ||
      g_ascii_strncasecmp (name.start, "td ", 3) == 0)
    return " ";

  if (nq_span_is (name, "row") || nq_span_is (name, "col") || nq_span_is (name, "column"))
    return tag.start[1] == '/' ? " " : nq_span_is (name, "row") ? "row " : "col ";

  return (nq_span_is (name, "br") || nq_span_is (tag, "</tr>")) && *tag.end != '\n' ? NQ_SOFT_BREAK
                                                                                    : "";
}

/* Two stars open bold text before a word, unless they are squares, as in "**Q*". */
static gboolean
has_bold_text (NqSpan line)
{
  guint n_marks = 0;
  gboolean has_other = FALSE;

  for (const char *at = line.start; at < line.end; at++)
    if (*at == '*')
      {
        if (at[1] != '*' || at[2] == '*')
          return FALSE;
        n_marks++;
        at++;
      }
    else
      has_other |= !nq_is_among (*at, "Qq \t\"',[]");

  return n_marks > 0 && n_marks % 2 == 0 && has_other;
}

/* A row of a LaTeX table, whose cells ampersands part. Shortens @line by the \\ at its end. */
static gboolean
trim_latex_row (NqSpan *line)
{
  const char *first = memchr (line->start, '&', (gsize) (line->end - line->start));
  const char *end;

  if (first == NULL || !nq_span_has ((NqSpan){ first + 1, line->end }, '&'))
    return FALSE;

  end = g_strstr_len (first, line->end - first, "\\\\");
  if (end != NULL && strspn (end, "\\ hline") >= (gsize) (line->end - end))
    line->end = end;

  return TRUE;
}

/* Returns the length of a list in angle brackets at @at, or 0. */
static gsize
measure_angle_list (const char *at)
{
  gsize length = 1 + strspn (at + 1, NQ_DIGITS ", ");

  return at[length] == '>' && memchr (at, ',', length) != NULL ? length + 1 : 0;
}

static char *
copy_without_markup (NqSpan line, char *out, NqPacer *pacer)
{
  gboolean has_bold = has_bold_text (line);
  gboolean is_latex = trim_latex_row (&line);

  while (line.start < line.end && nq_pacer_add (pacer, 1))
    {
      gsize tag = *line.start == '<' ? measure_tag (line) : 0;

      if (tag > 0)
        {
          for (const char *at = translate_tag ((NqSpan){ line.start, line.start + tag });
               *at != '\0'; at++)
            *out++ = *at;
          line.start += tag;
        }
      else if ((*line.start == '*' && has_bold) ||
               (*line.start == '`' && line.start[1] != '`' && line.start + 1 < line.end))
        line.start++;
      else if (*line.start == '<' && measure_angle_list (line.start) > 0)
        {
          for (*out++ = '['; *++line.start != '>';)
            *out++ = *line.start;
          *out++ = ']';
          line.start++;
        }
      else if (*line.start == '\\' && nq_is_among (line.start[1 + (line.start[1] == '\\')], "[]()"))
        line.start += 2 + (line.start[1] == '\\');
      else if (*line.start == '&' && is_latex)
        {
          *out++ = ',';
          line.start++;
        }
      else if (*line.start == '`')
        {
          /* A code fence parts two boards, as a title does. */
          gsize length = strspn (line.start, "`");

          line.start += length;
          for (; length > 2; length--)
            *out++ = '`';
        }
      else
        *out++ = *line.start++;
    }

  return out;
}

/**
 * nq_unwrap_lines:
 * @text: (inout): decoded
 */
void
nq_unwrap_lines (char *text, NqPacer *pacer)
{
  const char *log_end = text;
  gboolean shares_mark = FALSE;
  char *out = text;

  for (const char *at = text; *at != '\0' && nq_pacer_add (pacer, 1);)
    {
      NqSpan line = { at, at + strcspn (at, "\n") };
      int with_mark;
      int length = measure_log_prefix (line, &with_mark);

      if (length > 0 && at >= log_end)
        log_end = survey_log (at, &shares_mark, pacer);

      line.start += shares_mark ? with_mark : length;
      line.start = skip_margin (line);
      out = copy_without_markup (line, out, pacer);
      at = line.end;
      if (*at == '\n')
        *out++ = *at++;
    }

  *out = '\0';
}

/* Which format the ending of a file's name asks for, and which endings are refused. */

#include "nq-format.h"

#include "nq-error.h"
#include "nq-i18n.h"

/* In lower case, and empty if the name has none. */
static char *
dup_ending (const char *path)
{
  const char *dot = strrchr (path, '.');

  return g_ascii_strdown (dot != NULL && strchr (dot, '/') == NULL ? dot + 1 : "", -1);
}

/**
 * nq_format_find_for_path:
 * @formats: ends with %NULL
 *
 * Returns: (nullable): the one among them that the ending of @path names
 */
const NqFormat *
nq_format_find_for_path (const NqFormat *const *formats, const char *path)
{
  g_autofree char *ending = dup_ending (path);

  while (*formats != NULL && !g_strv_contains ((*formats)->endings, ending))
    formats++;

  return *formats;
}

/**
 * nq_format_fits_path:
 * @self: (nullable)
 *
 * Refuses a name whose ending promises another kind of file, which would then pass for damaged.
 */
gboolean
nq_format_fits_path (const NqFormat *self, const char *path, GError **error)
{
  static const char *const pictures[] = { "avif", "bmp",  "eps",  "gif",  "heic",
                                          "ico",  "jpeg", "jpg",  "jxl",  "ps",
                                          "svgz", "tif",  "tiff", "webp", NULL };
  static const char *const documents[] = { "doc", "docx", "gz",  "odg",  "odp", "ods", "odt",
                                           "ppt", "pptx", "xls", "xlsx", "zip", NULL };
  static const char *const texts[] = { "csv", "htm", "html", "md", "tex", "tsv", "txt", NULL };
  const NqFormat *named = nq_format_find_for_path (nq_formats, path);
  g_autofree char *ending = dup_ending (path);
  gboolean is_wrong = g_strv_contains (documents, ending);

  if (g_strv_contains (pictures, ending))
    return nq_fail (error, NQ_ERROR_INVALID,
                    _ ("A .%s file cannot be written; the pictures are svg, png and pdf."), ending);

  if (nq_format_is_picture (self))
    is_wrong |= (named != NULL && named != self) || g_strv_contains (texts, ending);
  else
    is_wrong |= nq_format_is_picture (named);

  return !is_wrong ||
         nq_fail (error, NQ_ERROR_INVALID, _ ("This cannot be written as a .%s file."), ending);
}

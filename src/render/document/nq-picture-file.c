/* Writes a document to a file as SVG, PNG or PDF. */

#include "nq-document.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#include "nq-error.h"
#include "nq-files.h"
#include "nq-i18n.h"

/* Pixels to a point in a PNG, for a small page and a large one. */
#define FINE_SCALE 3
#define COARSE_SCALE 2
#define WIDEST_FINE_PAGE 600

typedef struct
{
  NqNewFile *file;
  GString *buffer;
  GError *error;
} Sink;

static gboolean
flush (Sink *self)
{
  gboolean written = self->error == NULL && nq_new_file_write (self->file, self->buffer->str,
                                                               self->buffer->len, &self->error);

  g_string_truncate (self->buffer, 0);

  return written;
}

static cairo_status_t
write_cb (void *data, const unsigned char *bytes, unsigned int length)
{
  Sink *self = data;

  g_string_append_len (self->buffer, (const char *) bytes, length);

  return self->buffer->len < NQ_WRITER_CHUNK_BYTES || flush (self) ? CAIRO_STATUS_SUCCESS
                                                                   : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *
create_surface (const NqDocument *document, const NqFormat *format, Sink *sink)
{
  double scale = document->width > WIDEST_FINE_PAGE ? COARSE_SCALE : FINE_SCALE;
  cairo_surface_t *surface;

  if (format->picture == NQ_PICTURE_SVG)
    return cairo_svg_surface_create_for_stream (write_cb, sink, document->width, document->height);

  if (format->picture == NQ_PICTURE_PDF)
    {
      surface =
          cairo_pdf_surface_create_for_stream (write_cb, sink, document->width, document->height);
      cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "N-Queens");
      return surface;
    }

  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) floor (scale * document->width),
                                        (int) floor (scale * document->height));
  cairo_surface_set_device_scale (surface, scale, scale);

  return surface;
}

/* Returns FALSE if @progress gave up. */
static gboolean
draw_pages (NqDocument *document, cairo_surface_t *surface, NqProgress progress)
{
  cairo_t *cr = cairo_create (surface);
  gboolean wanted = TRUE;

  for (guint page = 0;
       page < document->n_pages && wanted && cairo_status (cr) == CAIRO_STATUS_SUCCESS; page++)
    {
      nq_document_draw_page (document, page, cr, nq_palette_get (FALSE, FALSE), 0);
      cairo_show_page (cr);
      wanted = nq_progress_report (progress, (page + 1.0) / document->n_pages, page + 1);
    }
  cairo_destroy (cr);

  return wanted;
}

/**
 * nq_write_document:
 * @format: that of a picture
 * @path: (nullable): as for nq_new_file_open()
 * @progress: is told after each page
 *
 * Returns: %FALSE, and leaves the file as it was, on an error or if @progress gave up
 */
gboolean
nq_write_document (NqDocument *document,
                   const NqFormat *format,
                   const char *path,
                   NqProgress progress,
                   GError **error)
{
  g_autoptr (NqNewFile) file = NULL;
  g_autoptr (GString) buffer = g_string_new (NULL);
  cairo_surface_t *surface;
  cairo_status_t status;
  gboolean whole;
  Sink sink;

  if (document->n_pages > 1 && format->picture != NQ_PICTURE_PDF)
    return nq_fail (error, NQ_ERROR_LOSSY,
                    _ ("SVG and PNG hold a single page; use the pdf format."));

  file = nq_new_file_open (path, error);
  if (file == NULL)
    return FALSE;

  sink = (Sink){ file, buffer };
  surface = create_surface (document, format, &sink);
  whole = draw_pages (document, surface, progress);
  status = format->picture == NQ_PICTURE_PNG
               ? cairo_surface_write_to_png_stream (surface, write_cb, &sink)
               : CAIRO_STATUS_SUCCESS;
  cairo_surface_finish (surface);
  status = status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (!flush (&sink))
    g_propagate_error (error, sink.error);
  else if (status != CAIRO_STATUS_SUCCESS)
    nq_fail (error, NQ_ERROR_INVALID, "%s", cairo_status_to_string (status));
  else
    return whole ? nq_new_file_commit (file, error) : nq_fail_cancelled (error);

  return FALSE;
}

static cairo_status_t
append_cb (void *array, const unsigned char *bytes, unsigned int length)
{
  g_byte_array_append (array, bytes, length);

  return CAIRO_STATUS_SUCCESS;
}

GBytes *
nq_document_to_png (NqDocument *document)
{
  cairo_surface_t *surface = create_surface (document, &nq_format_png, NULL);
  GByteArray *png = g_byte_array_new ();

  draw_pages (document, surface, NQ_NO_PROGRESS);
  cairo_surface_write_to_png_stream (surface, append_cb, png);
  cairo_surface_destroy (surface);

  return g_byte_array_free_to_bytes (png);
}

/* NqTextRow is one row of a program's output: its line's number, a sign for what it was read as,
 * and the text with those parts tinted. What was skipped is plain.
 */

#include "nq-text-row.h"

#include "nq-container.h"
#include "nq-css.h"
#include "nq-i18n.h"

/* Of each tint, which must leave the text readable in any style. */
#define TINT_ALPHA 0x3800

typedef struct
{
  const char *sign;
  const char *name;
  const char *color;
} Look;

static const Look looks[NQ_N_PART_KINDS] = {
  [NQ_PART_BOARD] = { "▦", NC_ ("part of a text", "board"), "#3584e4" },
  [NQ_PART_STEP] = { "→", NC_ ("part of a text", "step"), "#9141ac" },
  [NQ_PART_SIZE] = { "#", NC_ ("part of a text", "size"), "#e5a50a" },
  [NQ_PART_CLAIM] = { "Σ", NC_ ("part of a text", "claim"), "#2ec27e" },
};

static const Look fault_look = { "!", NC_ ("part of a text", "fault"), "#e01b24" };

struct _NqTextRow
{
  GtkWidget parent_instance;

  GtkLabel *number;
  GtkLabel *sign;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (NqTextRow, nq_text_row, GTK_TYPE_WIDGET)

static void
nq_text_row_class_init (NqTextRowClass *klass)
{
  nq_container_class_init (GTK_WIDGET_CLASS (klass));
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BOX_LAYOUT);
}

static GtkLabel *
add_label (NqTextRow *self, const char *style, double xalign)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "single-line-mode", TRUE, "xalign", xalign, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_widget_set_parent (label, GTK_WIDGET (self));

  return GTK_LABEL (label);
}

/* A program prints from left to right, whatever the window's language. A screen reader gets the row
 * as one name, and not its labels. */
static void
nq_text_row_init (NqTextRow *self)
{
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  self->number = add_label (self, "dim-label", 1);
  self->sign = add_label (self, "sign", 0.5);
  self->text = add_label (self, "monospace", 0);
  gtk_widget_add_css_class (GTK_WIDGET (self->number), "monospace");
}

static const char *
name_look (const Look *look)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "part of a text", look->name);
}

static void
add_tint (PangoAttrList *attributes, const Look *look, NqSpan span)
{
  PangoColor color;
  PangoAttribute *tints[2];

  pango_color_parse (&color, look->color);
  tints[0] = pango_attr_background_new (color.red, color.green, color.blue);
  tints[1] = pango_attr_background_alpha_new (TINT_ALPHA);
  for (gsize i = 0; i < G_N_ELEMENTS (tints); i++)
    {
      tints[i]->start_index = span.start;
      tints[i]->end_index = span.end;
      pango_attr_list_insert (attributes, tints[i]);
    }
}

static gboolean
is_fault (const NqFindings *findings, NqPart part)
{
  NqFinding finding;

  return nq_findings_find_in_part (findings, part, &finding) && nq_finding_is_fault (finding);
}

/* Returns the look for the row's sign: that of a fault, or else of its first part. */
static const Look *
tint_parts (PangoAttrList *attributes, const NqFindings *findings, NqSpan row)
{
  guint n_parts;
  const NqPart *parts = nq_transcript_find_parts (findings->submission->transcript, row, &n_parts);
  const Look *main_look = NULL;

  for (guint i = 0; i < n_parts; i++)
    {
      const Look *look = is_fault (findings, parts[i]) ? &fault_look : &looks[parts[i].kind];

      add_tint (attributes, look,
                (NqSpan){ MAX (parts[i].span.start, row.start) - row.start,
                          MIN (parts[i].span.end, row.end) - row.start });
      if (main_look == NULL || look == &fault_look)
        main_look = look;
    }

  return main_look;
}

/* Returns the row in words, for a screen reader. */
char *
nq_text_row_fill (NqTextRow *self, const NqFindings *findings, guint row)
{
  const NqSubmission *submission = findings->submission;
  const NqRowStart *rows = (NqRowStart *) (gpointer) submission->transcript->rows->data;
  guint last_line = rows[nq_transcript_count_rows (submission->transcript) - 1].line;
  NqSpan span = nq_transcript_get_row (submission->transcript, row);
  g_autofree char *text =
      g_strndup (submission->transcript->text + span.start, span.end - span.start);
  g_autofree char *widest = g_strdup_printf ("%u", last_line);
  g_autofree char *number = g_strdup_printf ("%u", rows[row].line);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  const Look *look = tint_parts (attributes, findings, span);

  if (submission->error != NULL && nq_error_get_line (submission->error) == rows[row].line)
    {
      look = &fault_look;
      add_tint (attributes, look, (NqSpan){ 0, span.end - span.start });
    }

  text[strcspn (text, "\n")] = '\0';
  gtk_label_set_width_chars (self->number, (int) strlen (widest));
  gtk_label_set_label (self->number, row > 0 && rows[row - 1].line == rows[row].line ? "" : number);
  gtk_label_set_label (self->sign, look != NULL ? look->sign : "");
  nq_set_css_class (self->sign, "error", look == &fault_look);
  gtk_label_set_label (self->text, text);
  gtk_label_set_attributes (self->text, attributes);

  if (look == NULL)
    return g_strdup_printf (_ ("Line %u: %s"), rows[row].line, text);

  /* Translators: a line's number, what it was read as (such as “board”), and its text */
  return g_strdup_printf (_ ("Line %u, %s: %s"), rows[row].line, name_look (look), text);
}

static void
append_to_legend (GString *legend, const Look *look)
{
  g_autofree char *entry =
      g_markup_printf_escaped ("<span background='%s' bgalpha='%u'>\u00a0%s\u00a0%s\u00a0</span> ",
                               look->color, TINT_ALPHA, look->sign, name_look (look));

  g_string_append (legend, entry);
}

/* Returns markup that names the signs and tints that the text has. */
char *
nq_make_text_legend (const NqFindings *findings)
{
  GString *legend = g_string_new (NULL);

  for (NqPartKind kind = 0; kind < NQ_N_PART_KINDS; kind++)
    if (findings->has_part[kind])
      append_to_legend (legend, &looks[kind]);
  if (!nq_submission_is_right (findings->submission))
    append_to_legend (legend, &fault_look);

  return g_string_free (legend, FALSE);
}

/* A dialog that asks for one number or one line of text, and checks it as it is typed. */

#include "nq-prompt.h"

#include <adwaita.h>

#include "nq-announce.h"
#include "nq-i18n.h"
#include "nq-messages.h"
#include "nq-number.h"

typedef struct
{
  NqPrompt prompt;
  GtkWidget *parent;
  guint64 number;
  AdwMessageDialog *dialog;
  GtkEditable *entry;
  GtkLabel *fault;
} Dialog;

static gboolean
check (Dialog *self, const char *text, GError **error)
{
  if (text[0] == '\0')
    return FALSE;
  if (self->prompt.check != NULL)
    return self->prompt.check (text, error);

  return nq_parse_number (text, self->prompt.takes_zero ? 0 : 1, self->prompt.largest,
                          &self->number, error);
}

static gboolean
check_cb (Dialog *self)
{
  g_autoptr (GError) error = NULL;
  gboolean valid = check (self, gtk_editable_get_text (self->entry), &error);

  adw_message_dialog_set_response_enabled (self->dialog, "accept", valid);
  gtk_label_set_label (self->fault, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->fault), error != NULL);
  nq_announce_after_pause (GTK_WINDOW (self->dialog), error != NULL ? error->message : NULL);

  return valid;
}

static void
accepted_cb (Dialog *self)
{
  if (check_cb (self))
    gtk_widget_activate_action_variant (
        self->parent, self->prompt.action,
        self->prompt.check != NULL ? g_variant_new_string (gtk_editable_get_text (self->entry))
                                   : g_variant_new_uint64 (self->number));
}

/**
 * nq_show_prompt:
 * @parent: any widget of the window that asks
 * @prompt: its texts are static
 */
void
nq_show_prompt (GtkWidget *parent, const NqPrompt *prompt)
{
  Dialog *self = g_new0 (Dialog, 1);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 9);
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)),
                                              prompt->heading, prompt->body);

  *self = (Dialog){
    .prompt = *prompt,
    .parent = parent,
    .dialog = ADW_MESSAGE_DIALOG (dialog),
    .entry = g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, "text",
                           prompt->text != NULL ? prompt->text : "", NULL),
    .fault = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                           "max-width-chars", 30, "css-classes", (const char *[]){ "error", NULL },
                           NULL),
  };
  g_object_set_data_full (G_OBJECT (dialog), "nq-prompt", self, g_free);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  prompt->heading, -1);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->entry));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->fault));
  adw_message_dialog_set_extra_child (self->dialog, box);

  adw_message_dialog_add_responses (self->dialog, "close", _ ("_Cancel"), "accept",
                                    prompt->accept_label, NULL);
  adw_message_dialog_set_response_appearance (self->dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (self->dialog, "accept");

  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (check_cb), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (check_cb), self);
  g_signal_connect_swapped (dialog, "response::accept", G_CALLBACK (accepted_cb), self);
  check_cb (self);

  nq_present_dialog (dialog);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

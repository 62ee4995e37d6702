#pragma once

#include <gtk/gtk.h>

/**
 * NqPrompt:
 * @body: plain text
 * @accept_label: with a mnemonic
 * @action: of the window, which gets the answer
 * @largest: the answer is a guint64 from 1 to this, unless there is a @check
 * @takes_zero: or from 0
 * @text: (nullable): what the entry holds at first; it is copied
 * @check: (nullable): the answer is a text, and this tells whether it will do
 */
typedef struct
{
  const char *heading;
  const char *body;
  const char *accept_label;
  const char *action;
  guint64 largest;
  gboolean takes_zero;
  const char *text;
  gboolean (*check) (const char *text, GError **error);
} NqPrompt;

void nq_show_prompt (GtkWidget *parent, const NqPrompt *prompt);

#pragma once

#include <gtk/gtk.h>

/**
 * NqPrompt:
 * @body: plain text
 * @accept_label: with a mnemonic
 * @check: tells whether a text will do, as it is typed
 * @accept: gets one that will
 *
 * A question whose answer is one line of text.
 */
typedef struct
{
  const char *heading;
  const char *body;
  const char *accept_label;
  gboolean (*check) (gpointer owner, const char *text, GError **error);
  void (*accept) (gpointer owner, const char *text);
} NqPrompt;

void nq_show_prompt (GtkWidget *parent, const NqPrompt *prompt, gpointer owner);

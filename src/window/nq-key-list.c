/* The list of keyboard shortcuts. It is made from the tables that make the shortcuts themselves. */

#include "nq-key-list.h"

#include <adwaita.h>

#include "nq-i18n.h"

static const char *const headings[NQ_N_KEY_GROUPS] = {
  [NQ_KEYS_GENERAL] = N_ ("General"),       [NQ_KEYS_FILES] = N_ ("Boards In and Out"),
  [NQ_KEYS_BOARD] = N_ ("Board"),           [NQ_KEYS_SOLVE] = N_ ("Solving"),
  [NQ_KEYS_PLAY] = N_ ("Playing"),          [NQ_KEYS_BROWSE] = N_ ("Browsing"),
  [NQ_KEYS_PRESENTING] = N_ ("Presenting"), [NQ_KEYS_TREE] = N_ ("Search Tree"),
  [NQ_KEYS_MARKING] = N_ ("Marking"),
};

/* Leaves out the keys that are only another way to type the same thing. */
static void
append_names (GPtrArray *names, const char *keys)
{
  g_auto (GStrv) alternatives = g_strsplit (keys, "|", -1);

  for (char **text = alternatives; *text != NULL; text++)
    {
      GdkModifierType modifiers;
      guint keyval;

      if (g_regex_match_simple ("KP_|ISO_|equal", *text, 0, 0))
        continue;
      if (gtk_accelerator_parse (*text, &keyval, &modifiers))
        g_ptr_array_add (names, gtk_accelerator_get_label (keyval, modifiers));
    }
}

/* A screen reader gets the whole row as one name. */
static GtkWidget *
create_row (const char *title, const GPtrArray *names)
{
  g_autoptr (GString) keys = g_string_new (NULL);
  g_autofree char *spoken = NULL;
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box, NULL);

  for (guint i = 0; i < names->len; i++)
    g_string_append_printf (keys, "%s%s", i > 0 ? ", " : "", (const char *) names->pdata[i]);
  spoken = g_strconcat (title, ": ", keys->str, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "xalign", 0.0,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", keys->str, "wrap", TRUE, "xalign", 0.0,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_widget_add_css_class (gtk_widget_get_last_child (box), "heading");
  gtk_widget_add_css_class (row, "key-row");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);

  return row;
}

static AdwPreferencesGroup *
create_group (const char *heading, const GArray *listed)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *markup = g_markup_escape_text (heading, -1);

  for (guint i = 0; i < listed->len; i++)
    {
      const NqListedKeys *entry = &g_array_index (listed, NqListedKeys, i);

      append_names (names, entry->keys);
      if (i + 1 < listed->len && g_str_equal (entry[1].title, entry->title))
        continue;

      gtk_list_box_append (GTK_LIST_BOX (list), create_row (_ (entry->title), names));
      g_ptr_array_set_size (names, 0);
    }

  gtk_widget_add_css_class (list, "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  -1);
  adw_preferences_group_set_title (group, markup);
  adw_preferences_group_add (group, list);

  return group;
}

GtkWidget *
nq_key_list_new (const NqActions *actions)
{
  GtkWidget *page = adw_preferences_page_new ();

  for (NqKeyGroup group = 0; group < NQ_N_KEY_GROUPS; group++)
    adw_preferences_page_add (ADW_PREFERENCES_PAGE (page),
                              create_group (_ (headings[group]), actions->listed[group]));

  return page;
}

#include "mc-editor-keys.h"

typedef struct
{
  const char *trigger;
  const char *action; /* a detailed name */
} Key;

/* These come before a text field's own: the draft has one history, and F7 would hide the caret. */
static const Key first_keys[] = {
  { "<Control>z", "editor.undo-at-focus" },
  { "<Control><Shift>z|<Control>y", "editor.redo" },
  { "F7", "editor.take-suggestion" },
  { "<Control>Page_Down", "editor.step-level(1)" },
  { "<Control>Page_Up", "editor.step-level(-1)" },
};

static const Key keys[] = {
  { "<Control>n", "editor.new" },
  { "<Control>o", "editor.open" },
  { "<Control>s", "editor.save" },
  { "<Control><Shift>s", "editor.save-as" },
  { "<Control>l", "win.picker" },
  { "<Control>x", "editor.cut" },
  { "<Control>c", "editor.copy" },
  { "<Control>v", "editor.paste" },
  { "<Control><Shift>c", "editor.copy-level" },
  { "<Control><Shift>v", "editor.paste-level" },
  { "<Control>a", "editor.select-all" },
  { "Delete", "editor.delete" },
  { "Escape", "editor.cancel" },
  { "h", "editor.transform(0)" },
  { "v", "editor.transform(1)" },
  { "o", "editor.transform(2)" },
  { "<Shift>o", "editor.transform(3)" },
  { "k", "editor.step-option(1)" },
  { "<Shift>k", "editor.step-option(-1)" },
  { "<Shift>a", "editor.add-lamp" },
  { "<Shift>t", "editor.add-target" },
  { "<Control>r", "editor.resize" },
  { "<Alt>Up", "editor.grow(0)" },
  { "<Alt>Right", "editor.grow(1)" },
  { "<Alt>Down", "editor.grow(2)" },
  { "<Alt>Left", "editor.grow(3)" },
  { "<Alt><Shift>Up", "editor.shrink(0)" },
  { "<Alt><Shift>Right", "editor.shrink(1)" },
  { "<Alt><Shift>Down", "editor.shrink(2)" },
  { "<Alt><Shift>Left", "editor.shrink(3)" },
  { "F2", "editor.overlay(1)" },
  { "<Shift>F2", "editor.rivals" },
  { "F3", "editor.overlay(2)" },
  { "F4", "editor.overlay(3)" },
  { "n", "editor.step-solution(1)" },
  { "<Shift>n", "editor.step-solution(-1)" },
  { "F5", "editor.test" },
  { "F6", "editor.propose-or-apply" },
  { "F8", "editor.next-problem" },
  { "F9", "editor.details" },
  { "<Shift>F9", "editor.pack" },
  { "Page_Down|KP_Page_Down", "editor.step-level(1)" },
  { "Page_Up|KP_Page_Up", "editor.step-level(-1)" },
  { "<Control>p", "editor.print-pack" },
};

static const Key pack_panel_keys[] = {
  { "Insert|KP_Insert|<Control>n", "editor.pack-insert" },
  /* These would change the level, which may be out of sight. Tools can still be chosen. */
  { "h|v|o|<Shift>o|Delete|<Alt>Left|<Alt>Right|<Alt>Up|<Alt>Down|<Alt><Shift>Left|<Alt><Shift>Right"
    "|<Alt><Shift>Up|<Alt><Shift>Down",
    "panel.ignore-key" },
};

static const Key pack_list_keys[] = {
  { "Return|KP_Enter|space", "editor.pack-open" },
  { "Page_Down|KP_Page_Down", "editor.step-level(1)" },
  { "Page_Up|KP_Page_Up", "editor.step-level(-1)" },
  { "<Control>d", "editor.pack-duplicate" },
  { "F2", "editor.pack-rename" },
  { "Delete|KP_Delete", "editor.pack-delete" },
  { "<Alt>Up|<Control>Up", "editor.pack-up" },
  { "<Alt>Down|<Control>Down", "editor.pack-down" },
  { "<Alt>Home", "editor.pack-place((0,false))" },
  { "<Alt>End", "editor.pack-place((2147483647,true))" },
  { "Menu|<Shift>F10", "rows.menu" },
  { "Escape", "rows.escape" },
};

static GtkShortcut *
new_shortcut (const Key *key)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) argument = NULL;

  g_action_parse_detailed_name (key->action, &name, &argument, NULL);

  GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key->trigger),
                                            gtk_named_action_new (name));
  gtk_shortcut_set_arguments (shortcut, argument);
  return shortcut;
}

static GtkShortcutController *
add_controller (GtkWidget *widget, const Key *table, gsize length, GtkShortcutScope scope,
                GtkPropagationPhase phase)
{
  GtkShortcutController *controller =
      g_object_new (GTK_TYPE_SHORTCUT_CONTROLLER, "scope", scope, "propagation-phase", phase, NULL);

  for (gsize i = 0; i < length; i++)
    gtk_shortcut_controller_add_shortcut (controller, new_shortcut (&table[i]));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (controller));
  return controller;
}

GtkShortcutController *
mc_editor_keys_attach (GtkWidget *widget)
{
  add_controller (widget, first_keys, G_N_ELEMENTS (first_keys), GTK_SHORTCUT_SCOPE_GLOBAL,
                  GTK_PHASE_CAPTURE);
  return add_controller (widget, keys, G_N_ELEMENTS (keys), GTK_SHORTCUT_SCOPE_GLOBAL,
                         GTK_PHASE_BUBBLE);
}

void
mc_editor_keys_attach_to_pack_panel (GtkWidget *panel)
{
  add_controller (panel, pack_panel_keys, G_N_ELEMENTS (pack_panel_keys), GTK_SHORTCUT_SCOPE_LOCAL,
                  GTK_PHASE_BUBBLE);
}

void
mc_editor_keys_attach_to_pack_list (GtkWidget *list)
{
  add_controller (list, pack_list_keys, G_N_ELEMENTS (pack_list_keys), GTK_SHORTCUT_SCOPE_LOCAL,
                  GTK_PHASE_CAPTURE);
}

#include "mc-editor.h"

#include "mc-action.h"
#include "mc-adaptive-bin.h"
#include "mc-announce.h"
#include "mc-edit-commands.h"
#include "mc-editor-keys.h"
#include "mc-editor-messages.h"
#include "mc-follow.h"
#include "mc-header.h"
#include "mc-level-exporter.h"
#include "mc-level-files.h"
#include "mc-level-saver.h"
#include "mc-recent.h"
#include "mc-recovery.h"
#include "mc-repair.h"
#include "mc-side-panel.h"
#include "mc-test-play.h"
#include "mc-toolbox.h"
#include "mc-user-packs.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McEditor
{
  McPage parent_instance;

  McAdaptiveBin *bin;
  GtkHeaderBar *header;
  GtkLabel *title, *subtitle, *summary;
  GtkWidget *stale_banner, *recovery_banner, *body, *tool_area;
  McToolbox *toolbox;
  McEditorBoard *editor_board;
  McSidePanel *panel;
  GtkToggleButton *panel_button;
  GtkMenuButton *open_button, *menu_button;
  GMenu *open_menu, *recent_section, *file_section, *main_menu;

  McEditorState *state;
  GtkWidget *play; /* (nullable): in place of `bin`, during a test play */
  GActionMap *actions;
  McFileDialog *file_dialog;
  McLevelSaver *saver;
};

G_DEFINE_FINAL_TYPE (McEditor, mc_editor, MC_TYPE_PAGE)

/* Side by side in a wide window. A narrow one shows the board under its tools, or the panel. */
static void
arrange (McEditor *self)
{
  const gboolean narrow = mc_adaptive_bin_is_narrow (self->bin);
  const gboolean panel_alone = narrow && gtk_toggle_button_get_active (self->panel_button);

  gtk_header_bar_set_decoration_layout (self->header, narrow ? ":close" : NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->body),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (self->tool_area), GTK_POLICY_NEVER,
                                  narrow ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC);
  mc_toolbox_set_narrow (self->toolbox, narrow);
  gtk_widget_set_visible (self->tool_area, !panel_alone);
  gtk_widget_set_visible (GTK_WIDGET (self->editor_board), !panel_alone);
  gtk_widget_set_visible (GTK_WIDGET (self->panel), !narrow || panel_alone);
}

static void
show_board (McEditor *self)
{
  gtk_toggle_button_set_active (self->panel_button, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (mc_editor_board_get_board (self->editor_board)));
}

static void
toggle_details (McEditor *self)
{
  if (gtk_widget_get_focus_child (self->body) == GTK_WIDGET (self->panel))
    {
      show_board (self);
      return;
    }
  gtk_toggle_button_set_active (self->panel_button, TRUE);
  mc_side_panel_go_to_details (self->panel);
}

static void
next_problem (McEditor *self)
{
  if (mc_editor_state_count_problems (self->state) > 0)
    gtk_toggle_button_set_active (self->panel_button, TRUE);
  mc_side_panel_go_to_next_problem (self->panel);
}

static void
on_cell_chosen (McEditor *self, int x, int y)
{
  show_board (self);
  mc_board_set_cursor (mc_editor_board_get_board (self->editor_board), (McPoint){ x, y });
}

static void
end_test (McEditor *self)
{
  gtk_widget_show (GTK_WIDGET (self->bin));
  show_board (self);
  if (self->play != NULL)
    gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->play));
}

static void
start_test (McEditor *self)
{
  mc_edit_tools_end (self->state->tools);

  g_autoptr (McLevel) level =
      self->play == NULL ? mc_editor_require_level (GTK_WIDGET (self), self->state) : NULL;
  if (level == NULL)
    return;
  self->play = mc_test_play_new (level, self->header);
  gtk_box_append (GTK_BOX (self), self->play);
  gtk_widget_grab_focus (self->play);
  gtk_widget_hide (GTK_WIDGET (self->bin));
}

static void
show_title (McEditor *self)
{
  g_autofree char *name = mc_header_get (mc_draft_get_text (self->state->draft), MC_KEY_NAME);
  g_autofree char *title =
      g_strconcat (mc_document_is_modified (self->state->document) ? "• " : "",
                   name != NULL && *name != '\0' ? name : mc_repair_default_name (), NULL);

  if (g_str_equal (title, gtk_label_get_text (self->title)))
    return;
  gtk_label_set_text (self->title, title);
  mc_page_set_title (MC_PAGE (self), title);
}

static char *
describe_place (McDocument *document)
{
  const char *path = mc_document_get_path (document);

  if (path != NULL && !mc_level_files_is_user_pack (mc_document_get_folder (document)))
    return g_filename_display_name (path);

  g_autofree char *pack = mc_pack_folder_title (mc_document_get_folder (document));
  if (path == NULL)
    /* Translators: %s is the title of a pack. */
    return g_strdup_printf (_ ("Will be saved in “%s”"), pack);

  g_autofree char *name = g_filename_display_basename (path);
  return g_strconcat (pack, " / ", name, NULL);
}

static void
show_banner (GtkWidget *banner, gboolean shows)
{
  if (shows && !gtk_widget_get_visible (banner))
    mc_announce (gtk_label_get_text (GTK_LABEL (gtk_widget_get_first_child (banner))));
  gtk_widget_set_visible (banner, shows);
}

static void
enable (McEditor *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, action)),
                               enabled);
}

static void
update_actions (McEditor *self)
{
  const gboolean has_selection = mc_edit_tools_get_selection (self->state->tools, NULL);

  enable (self, "undo", mc_draft_can_undo (self->state->draft));
  enable (self, "redo", mc_draft_can_redo (self->state->draft));
  enable (self, "cut", has_selection);
  enable (self, "delete", has_selection);
  enable (self, "reload", mc_document_is_stale (self->state->document));
}

static void
on_document_changed (McEditor *self)
{
  g_autofree char *place = describe_place (self->state->document);

  gtk_label_set_text (self->subtitle, place);
  show_banner (self->stale_banner, mc_document_is_stale (self->state->document));
  show_title (self);
  update_actions (self);
}

static void
dismiss_recovery (McEditor *self)
{
  gtk_widget_hide (self->recovery_banner);
}

static void
add_actions (McEditor *self, GActionMap *actions, McEditorState *state)
{
  GtkWidget *page = GTK_WIDGET (self);
  McLevelOpener *opener = mc_level_opener_attach (page, actions, state->document, self->file_dialog,
                                                  self->recovery_banner, mc_editor_factory);

  self->saver =
      mc_level_saver_attach (page, actions, state, self->file_dialog, self->recent_section);
  mc_level_exporter_attach (page, actions, state, self->file_dialog);
  mc_edit_commands_attach (page, actions, state, mc_editor_board_get_board (self->editor_board),
                           opener);
  mc_action_add (actions, "next-problem", NULL, next_problem, self);
  mc_action_add (actions, "details", NULL, toggle_details, self);
  mc_action_add (actions, "test", NULL, start_test, self);
  mc_action_add (actions, "end-test", NULL, end_test, self);
}

static void
attach (McEditor *self, McEditorState *state)
{
  self->state = mc_editor_state_ref (state);
  add_actions (self, self->actions, state);
  mc_toolbox_attach (self->toolbox, state, mc_editor_keys_attach (GTK_WIDGET (self->bin)));
  mc_editor_board_attach (self->editor_board, state, self->actions);
  mc_side_panel_attach (self->panel, state, self->summary);
  mc_follow (state->document, "changed", on_document_changed, self);
  mc_follow (state->draft, "changed", show_title, self);
  mc_follow (state->draft, "changed", update_actions, self);
  mc_follow (state->tools, "changed", update_actions, self);
  on_document_changed (self);
  mc_recent_fill_menu (self->recent_section);
  show_banner (self->recovery_banner, mc_recovery_is_waiting ());
}

static McPage *
mc_editor_rebuild (McPage *page)
{
  McEditorState *state = MC_EDITOR (page)->state;
  McEditor *rebuilt = g_object_new (MC_TYPE_EDITOR, NULL);

  mc_analysis_check_again (state->analysis);
  mc_id_check_again (state->id_check);
  attach (rebuilt, state);
  return MC_PAGE (rebuilt);
}

static void
mc_editor_confirm_leave (McPage *page, GTask *task)
{
  mc_level_saver_confirm_leave (MC_EDITOR (page)->saver, task);
}

static gboolean
mc_editor_grab_focus (GtkWidget *widget)
{
  McEditor *self = MC_EDITOR (widget);

  if (self->play != NULL)
    return gtk_widget_grab_focus (self->play);
  show_board (self);
  return TRUE;
}

static void
mc_editor_finalize (GObject *object)
{
  McEditor *self = MC_EDITOR (object);

  mc_file_dialog_free (self->file_dialog);
  g_object_unref (self->actions);
  g_clear_pointer (&self->state, mc_editor_state_unref);
  G_OBJECT_CLASS (mc_editor_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (MC_TYPE_ADAPTIVE_BIN);
  g_type_ensure (MC_TYPE_EDITOR_BOARD);
  g_type_ensure (MC_TYPE_SIDE_PANEL);
  g_type_ensure (MC_TYPE_TOOLBOX);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, McEditor, bin);
  gtk_widget_class_bind_template_child (widget_class, McEditor, header);
  gtk_widget_class_bind_template_child (widget_class, McEditor, title);
  gtk_widget_class_bind_template_child (widget_class, McEditor, subtitle);
  gtk_widget_class_bind_template_child (widget_class, McEditor, summary);
  gtk_widget_class_bind_template_child (widget_class, McEditor, stale_banner);
  gtk_widget_class_bind_template_child (widget_class, McEditor, open_button);
  gtk_widget_class_bind_template_child (widget_class, McEditor, menu_button);
  gtk_widget_class_bind_template_child (widget_class, McEditor, recovery_banner);
  gtk_widget_class_bind_template_child (widget_class, McEditor, body);
  gtk_widget_class_bind_template_child (widget_class, McEditor, tool_area);
  gtk_widget_class_bind_template_child (widget_class, McEditor, toolbox);
  gtk_widget_class_bind_template_child (widget_class, McEditor, editor_board);
  gtk_widget_class_bind_template_child (widget_class, McEditor, panel);
  gtk_widget_class_bind_template_child (widget_class, McEditor, panel_button);
  gtk_widget_class_bind_template_child (widget_class, McEditor, open_menu);
  gtk_widget_class_bind_template_child (widget_class, McEditor, recent_section);
  gtk_widget_class_bind_template_child (widget_class, McEditor, file_section);
  gtk_widget_class_bind_template_child (widget_class, McEditor, main_menu);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_recovery);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_chosen);
}

static void
mc_editor_class_init (McEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_editor_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = mc_editor_grab_focus;
  MC_PAGE_CLASS (klass)->rebuild = mc_editor_rebuild;
  MC_PAGE_CLASS (klass)->confirm_leave = mc_editor_confirm_leave;
  bind_template (GTK_WIDGET_CLASS (klass));
}

static void
mc_editor_init (McEditor *self)
{
  self->file_dialog = mc_file_dialog_new (GTK_WIDGET (self));
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  mc_page_append_common_items (self->main_menu);
  g_menu_prepend_submenu (self->file_section, _ ("_New or Open"), G_MENU_MODEL (self->open_menu));
  mc_menu_button_return_focus (self->open_button, GTK_WIDGET (self));
  mc_menu_button_return_focus (self->menu_button, GTK_WIDGET (self));
}

/* The page before this one may have been saved since the document was read. */
static McPage *
build (gpointer document)
{
  McEditor *self = g_object_new (MC_TYPE_EDITOR, NULL);

  mc_document_refresh (document);
  if (mc_document_get_path (document) != NULL)
    mc_recent_add (mc_document_get_path (document));

  g_autoptr (McEditorState) state = mc_editor_state_new (document);
  attach (self, state);
  return MC_PAGE (self);
}

McPageFactory
mc_editor_factory (McDocument *document)
{
  return (McPageFactory){ build, document, g_object_unref };
}

McEditorState *
mc_editor_get_state (McEditor *self)
{
  return self->state;
}

GtkFileChooser *
mc_editor_get_file_chooser (McEditor *self)
{
  return mc_file_dialog_get_chooser (self->file_dialog);
}

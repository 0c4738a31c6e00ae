#include "mc-editor.h"

#include "mc-action.h"
#include "mc-announce.h"
#include "mc-app-stores.h"
#include "mc-edit-commands.h"
#include "mc-editor-keys.h"
#include "mc-editor-layout.h"
#include "mc-editor-messages.h"
#include "mc-follow.h"
#include "mc-header.h"
#include "mc-level-exporter.h"
#include "mc-menu-focus.h"
#include "mc-pack-commands.h"
#include "mc-recent.h"
#include "mc-recovery.h"
#include "mc-repair.h"
#include "mc-test-play.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define BIND_PART(widget_class, name)                                                              \
  gtk_widget_class_bind_template_child_full (widget_class, #name, FALSE,                           \
                                             G_STRUCT_OFFSET (McEditor, parts.name))

struct _McEditor
{
  McPage parent_instance;

  McEditorParts parts;
  GtkLabel *title, *subtitle, *summary;
  GtkWidget *stale_banner, *recovery_banner;
  GtkMenuButton *open_button, *menu_button;
  GMenu *open_menu, *recent_section, *file_section, *main_menu;

  McEditorState *state;
  McPackDraft *pack;
  GtkWidget *play; /* (nullable): in place of the other parts, during a test play */
  GActionMap *actions;
  McEditorLayout *layout;
  McLevelSaver *saver;
  McRowCommands *row_commands;
  gboolean starts_in_pack; /* the page's first focus goes there */
};

G_DEFINE_FINAL_TYPE (McEditor, mc_editor, MC_TYPE_PAGE)

static void
on_cell_chosen (McEditor *self, int x, int y)
{
  mc_editor_layout_show_board (self->layout);
  mc_board_set_cursor (mc_editor_board_get_board (self->parts.editor_board), (McPoint){ x, y });
}

static void
end_test (McEditor *self)
{
  gtk_widget_show (GTK_WIDGET (self->parts.bin));
  mc_editor_layout_show_board (self->layout);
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
  self->play = mc_test_play_new (level, self->parts.header);
  gtk_box_append (GTK_BOX (self), self->play);
  gtk_widget_grab_focus (self->play);
  gtk_widget_hide (GTK_WIDGET (self->parts.bin));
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

static void
show_banner (GtkWidget *banner, gboolean shows)
{
  if (shows && !gtk_widget_get_visible (banner))
    mc_announce (gtk_label_get_text (GTK_LABEL (gtk_widget_get_first_child (banner))));
  gtk_widget_set_visible (banner, shows);
}

static void
update_actions (McEditor *self)
{
  const gboolean has_selection = mc_edit_tools_get_selection (self->state->tools, NULL);

  mc_action_enable (self->actions, "undo", mc_draft_can_undo (self->state->draft));
  mc_action_enable (self->actions, "redo", mc_draft_can_redo (self->state->draft));
  mc_action_enable (self->actions, "cut", has_selection);
  mc_action_enable (self->actions, "delete", has_selection);
  mc_action_enable (self->actions, "reload", mc_document_is_stale (self->state->document));
}

static void
show_place (McEditor *self)
{
  g_autofree char *place = mc_editor_describe_place (self->state->document);

  gtk_label_set_text (self->subtitle, place);
}

static void
on_document_changed (McEditor *self)
{
  mc_pack_draft_set_folder (self->pack, mc_document_get_folder (self->state->document));
  show_place (self);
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
undo_at_focus (McEditor *self)
{
  const gboolean is_of_pack = mc_editor_layout_pack_has_focus (self->layout)
                              && mc_pack_draft_describe_last_edit (self->pack) != NULL;

  g_action_group_activate_action (G_ACTION_GROUP (self->actions), is_of_pack ? "pack-undo" : "undo",
                                  NULL);
}

static McPackPanel *
build_pack_panel (GtkWidget *page, McPackPanel *earlier)
{
  McEditor *self = MC_EDITOR (page);
  McPackPanel *panel = mc_pack_panel_new (self->pack, self->state->document, earlier);

  mc_row_commands_set_panel (self->row_commands, panel);
  return panel;
}

static McPageFactory successor_factory (GtkWidget *page, McDocument *document);

static void
add_actions (McEditor *self, GActionMap *actions, McEditorState *state)
{
  GtkWidget *page = GTK_WIDGET (self);
  McFileDialog *dialog = mc_file_dialog_of (page);
  McLevelOpener *opener = mc_level_opener_attach (page, actions, state->document, dialog,
                                                  self->recovery_banner, successor_factory);

  self->saver = mc_level_saver_attach (page, actions, state, dialog, self->recent_section);
  self->layout = mc_editor_layout_attach (page, actions, &self->parts, state, build_pack_panel);
  self->row_commands =
      mc_row_commands_attach (page, actions, state->document, self->pack, opener, self->saver);
  mc_pack_commands_attach (page, actions, state->document, self->pack, opener, self->saver,
                           self->row_commands);
  mc_level_exporter_attach (page, actions, state, dialog);
  mc_edit_commands_attach (page, actions, state,
                           mc_editor_board_get_board (self->parts.editor_board), opener);
  mc_action_add (actions, "undo-at-focus", NULL, undo_at_focus, self);
  mc_action_add (actions, "test", NULL, start_test, self);
  mc_action_add (actions, "end-test", NULL, end_test, self);
}

static void
attach (McEditor *self, McEditorState *state, McPackDraft *pack)
{
  self->pack = g_object_ref (pack);
  self->state = mc_editor_state_ref (state);
  add_actions (self, self->actions, state);
  mc_toolbox_attach (self->parts.toolbox, state,
                     mc_editor_keys_attach (GTK_WIDGET (self->parts.bin)));
  mc_editor_board_attach (self->parts.editor_board, state, self->actions);
  mc_side_panel_attach (self->parts.panel, state, self->summary);
  mc_follow (state->document, "changed", on_document_changed, self);
  mc_follow (pack, "changed", show_place, self);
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
  attach (rebuilt, state, MC_EDITOR (page)->pack);
  rebuilt->starts_in_pack = gtk_toggle_button_get_active (MC_EDITOR (page)->parts.pack_button);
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
  if (self->starts_in_pack)
    mc_editor_layout_show_pack (self->layout);
  else
    mc_editor_layout_show_board (self->layout);
  self->starts_in_pack = FALSE;
  return TRUE;
}

static void
mc_editor_finalize (GObject *object)
{
  McEditor *self = MC_EDITOR (object);

  g_clear_object (&self->pack);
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
  BIND_PART (widget_class, bin);
  BIND_PART (widget_class, header);
  gtk_widget_class_bind_template_child (widget_class, McEditor, title);
  gtk_widget_class_bind_template_child (widget_class, McEditor, subtitle);
  gtk_widget_class_bind_template_child (widget_class, McEditor, summary);
  gtk_widget_class_bind_template_child (widget_class, McEditor, stale_banner);
  gtk_widget_class_bind_template_child (widget_class, McEditor, open_button);
  gtk_widget_class_bind_template_child (widget_class, McEditor, menu_button);
  gtk_widget_class_bind_template_child (widget_class, McEditor, recovery_banner);
  BIND_PART (widget_class, body);
  BIND_PART (widget_class, tool_area);
  BIND_PART (widget_class, toolbox);
  BIND_PART (widget_class, editor_board);
  BIND_PART (widget_class, panel);
  BIND_PART (widget_class, panel_button);
  BIND_PART (widget_class, pack_button);
  BIND_PART (widget_class, bottom_bar);
  gtk_widget_class_bind_template_child (widget_class, McEditor, open_menu);
  gtk_widget_class_bind_template_child (widget_class, McEditor, recent_section);
  gtk_widget_class_bind_template_child (widget_class, McEditor, file_section);
  gtk_widget_class_bind_template_child (widget_class, McEditor, main_menu);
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

/* Not sooner, since every step through a pack builds a page. */
static void
ensure_menu (GtkMenuButton *button, gpointer data)
{
  McEditor *self = data;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  gtk_menu_button_set_menu_model (
      button, G_MENU_MODEL (button == self->open_button ? self->open_menu : self->main_menu));
  mc_menu_button_return_focus (button, GTK_WIDGET (self));
}

static void
mc_editor_init (McEditor *self)
{
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  mc_page_append_common_items (self->main_menu);
  g_menu_prepend_submenu (self->file_section, _ ("_New or Open"), G_MENU_MODEL (self->open_menu));
  gtk_menu_button_set_create_popup_func (self->open_button, ensure_menu, self, NULL);
  gtk_menu_button_set_create_popup_func (self->menu_button, ensure_menu, self, NULL);
}

/* The page before this one may have been saved since the document was read. */
static McEditor *
editor_new (McDocument *document, McPackDraft *pack)
{
  McEditor *self = g_object_new (MC_TYPE_EDITOR, NULL);

  mc_document_refresh (document);
  if (mc_document_get_path (document) != NULL)
    mc_recent_add (mc_document_get_path (document));

  g_autoptr (McEditorState) state = mc_editor_state_new (document);
  attach (self, state, pack);
  return self;
}

static McPage *
build (gpointer document)
{
  g_autoptr (McPackDraft) pack =
      mc_pack_draft_new (mc_app_settings (), mc_document_get_folder (document));

  return MC_PAGE (editor_new (document, pack));
}

McPageFactory
mc_editor_factory (McDocument *document)
{
  return (McPageFactory){ build, document, g_object_unref };
}

static McPage *
build_for_pack (gpointer folder)
{
  g_autoptr (McPackDraft) pack = mc_pack_draft_new (mc_app_settings (), folder);
  g_autoptr (McDocument) document = mc_level_opener_find_nearest (mc_pack_draft_read (pack), 0, 1);

  if (document == NULL)
    document = mc_document_new (mc_app_settings (), NULL, folder, NULL);

  McEditor *self = editor_new (document, pack);
  self->starts_in_pack = TRUE;
  return MC_PAGE (self);
}

McPageFactory
mc_editor_pack_factory (const char *folder)
{
  return (McPageFactory){ build_for_pack, g_canonicalize_filename (folder, NULL), g_free };
}

typedef struct
{
  McEditor *page;
  McDocument *document;
  gboolean pack_had_focus;
} Succession;

/* In a narrow window the pack's panel makes way for the level, but not after a deletion, which it
 * offers to undo. */
static McPage *
build_successor (gpointer data)
{
  const Succession *from = data;
  const char *old_path = mc_document_get_path (from->page->state->document);
  const gboolean was_removed = old_path != NULL && !g_file_test (old_path, G_FILE_TEST_EXISTS);
  McEditor *self = editor_new (from->document, from->page->pack);

  self->starts_in_pack = mc_editor_layout_continue (self->layout, from->page->layout, was_removed)
                         && from->pack_had_focus;
  return MC_PAGE (self);
}

static void
succession_free (gpointer data)
{
  g_object_unref (((Succession *) data)->page);
  g_object_unref (((Succession *) data)->document);
  g_free (data);
}

static McPageFactory
successor_factory (GtkWidget *page, McDocument *document)
{
  const Succession from = { g_object_ref (MC_EDITOR (page)), document,
                            mc_editor_layout_pack_has_focus (MC_EDITOR (page)->layout) };

  return (McPageFactory){ build_successor, g_memdup2 (&from, sizeof from), succession_free };
}

McEditorState *
mc_editor_get_state (McEditor *self)
{
  return self->state;
}

GtkFileChooser *
mc_editor_get_file_chooser (McEditor *self)
{
  return mc_file_dialog_get_chooser (mc_file_dialog_of (GTK_WIDGET (self)));
}

#include "mc-announce.h"
#include "mc-editor-private.h"

#include "mc-dialogs.h"
#include "mc-follow.h"
#include "mc-header.h"
#include "mc-level-files.h"
#include "mc-playable.h"
#include "mc-recent.h"
#include "mc-recovery.h"
#include "mc-repair.h"
#include "mc-test-play.h"
#include "mc-user-packs.h"
#include "mc-verdict-text.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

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
  gtk_widget_set_visible (GTK_WIDGET (self->canvas), !panel_alone);
  gtk_widget_set_visible (GTK_WIDGET (self->panel), !narrow || panel_alone);
}

void
mc_editor_show_board (McEditor *self)
{
  gtk_toggle_button_set_active (self->panel_button, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (mc_editor_board_get_board (self->canvas)));
}

void
mc_editor_toggle_details (McEditor *self)
{
  if (gtk_widget_get_focus_child (self->body) == GTK_WIDGET (self->panel))
    {
      mc_editor_show_board (self);
      return;
    }
  gtk_toggle_button_set_active (self->panel_button, TRUE);
  mc_side_panel_go_to_details (self->panel);
}

void
mc_editor_next_problem (McEditor *self)
{
  if (mc_editor_state_count_problems (self->state) > 0)
    gtk_toggle_button_set_active (self->panel_button, TRUE);
  mc_side_panel_go_to_next_problem (self->panel);
}

static void
on_cell_chosen (McEditor *self, int x, int y)
{
  mc_editor_show_board (self);
  mc_board_set_cursor (mc_editor_board_get_board (self->canvas), (McPoint){ x, y });
}

void
mc_editor_report (McEditor *self, const char *heading, const GError *error)
{
  mc_dialog_ask (GTK_WIDGET (self),
                 &(McQuestion){ heading, error->message, .answers = { { _ ("_OK") } } }, NULL,
                 NULL);
}

McLevel *
mc_editor_require_level (McEditor *self)
{
  McLevel *level = mc_playable_level (self->state->draft);

  if (level != NULL)
    return level;

  g_auto (McVerdictText) report = mc_verdict_text_unfinished (self->state);
  g_autofree char *message = g_strconcat (report.headline, "\n", report.advice, NULL);
  mc_page_tell (self, message);
  return NULL;
}

void
mc_editor_end_test (McEditor *self)
{
  gtk_widget_show (GTK_WIDGET (self->bin));
  mc_editor_show_board (self);
  if (self->play != NULL)
    gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->play));
}

void
mc_editor_test (McEditor *self)
{
  mc_edit_tools_end (self->state->tools);

  g_autoptr (McLevel) level = self->play == NULL ? mc_editor_require_level (self) : NULL;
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
on_document_changed (McEditor *self)
{
  g_autofree char *place = describe_place (self->state->document);

  gtk_label_set_text (self->subtitle, place);
  show_banner (self->stale_banner, mc_document_is_stale (self->state->document));
  show_title (self);
  mc_editor_update_commands (self);
}

static void
dismiss_recovery (McEditor *self)
{
  gtk_widget_hide (self->recovery_banner);
}

static void
attach (McEditor *self, McEditorState *state)
{
  self->state = mc_editor_state_ref (state);
  mc_toolbox_attach (self->toolbox, state->tools, mc_editor_add_keys (GTK_WIDGET (self->bin)));
  mc_editor_board_attach (self->canvas, state);
  mc_side_panel_attach (self->panel, state, self->summary);
  mc_follow (state->document, "changed", on_document_changed, self);
  mc_follow (state->draft, "changed", show_title, self);
  mc_follow (state->draft, "changed", mc_editor_update_commands, self);
  mc_follow (state->tools, "changed", mc_editor_update_commands, self);
  on_document_changed (self);
  mc_recent_fill_menu (self->recent_section);
  show_banner (self->recovery_banner, mc_recovery_is_waiting ());
}

McPage *
mc_editor_new (McDocument *document)
{
  McEditor *self = document != NULL ? g_object_new (MC_TYPE_EDITOR, NULL) : NULL;

  if (self != NULL)
    self->opening = document;
  return MC_PAGE (self);
}

/* The page before this one may have been saved since the document was read. */
static void
mc_editor_root (GtkWidget *widget)
{
  McEditor *self = MC_EDITOR (widget);
  g_autoptr (McDocument) document = g_steal_pointer (&self->opening);

  GTK_WIDGET_CLASS (mc_editor_parent_class)->root (widget);
  if (document == NULL)
    return;
  mc_document_refresh (document);
  if (mc_document_get_path (document) != NULL)
    mc_recent_add (mc_document_get_path (document));

  g_autoptr (McEditorState) state = mc_editor_state_new (document);
  attach (self, state);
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

static gboolean
mc_editor_grab_focus (GtkWidget *widget)
{
  McEditor *self = MC_EDITOR (widget);

  if (self->play != NULL)
    return gtk_widget_grab_focus (self->play);
  mc_editor_show_board (self);
  return TRUE;
}

static void
mc_editor_finalize (GObject *object)
{
  McEditor *self = MC_EDITOR (object);

  g_clear_object (&self->chooser);
  g_clear_object (&self->opening);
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
  gtk_widget_class_bind_template_child (widget_class, McEditor, canvas);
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
  GTK_WIDGET_CLASS (klass)->root = mc_editor_root;
  MC_PAGE_CLASS (klass)->rebuild = mc_editor_rebuild;
  MC_PAGE_CLASS (klass)->confirm_leave = mc_editor_confirm_leave;
  bind_template (GTK_WIDGET_CLASS (klass));
  mc_editor_install_commands (GTK_WIDGET_CLASS (klass));
}

static void
mc_editor_init (McEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mc_page_append_common_items (self->main_menu);
  g_menu_prepend_submenu (self->file_section, _ ("_New or Open"), G_MENU_MODEL (self->open_menu));
  mc_menu_button_return_focus (self->open_button, GTK_WIDGET (self));
  mc_menu_button_return_focus (self->menu_button, GTK_WIDGET (self));
  mc_editor_accept_drops (self);
}

#include "mc-editor-private.h"

#include "mc-app-stores.h"
#include "mc-header.h"
#include "mc-level-files.h"
#include "mc-repair.h"
#include "mc-verdict-text.h"

#include <math.h>

#define ZOOM_STEP 1.25

/* An action whose argument is nothing, or a number that stands for a value of some enum. */
typedef struct
{
  const char *name;
  void (*run) (McEditor *self);
  void (*run_with) (McEditor *self, int number);
} Command;

static void
generate_medium (McEditor *self)
{
  mc_editor_generate (self, MC_MEDIUM);
}

static void
undo (McEditor *self)
{
  mc_draft_undo (self->state->draft);
}

static void
redo (McEditor *self)
{
  mc_draft_redo (self->state->draft);
}

static void
select_all (McEditor *self)
{
  mc_edit_tools_select_all (self->state->tools);
}

static void
delete_selection (McEditor *self)
{
  mc_edit_tools_delete_selection (self->state->tools);
}

static void
cancel (McEditor *self)
{
  mc_edit_tools_cancel (self->state->tools);
  mc_editor_show_board (self);
}

static void
transform (McEditor *self, int how)
{
  mc_edit_tools_transform (self->state->tools, how);
}

static void
resize (McEditor *self)
{
  mc_editor_show_board (self);
  mc_editor_board_offer_resize (self->canvas);
}

static void
grow (McEditor *self, int edge)
{
  mc_draft_resize (self->state->draft, edge, 1);
}

static void
shrink (McEditor *self, int edge)
{
  mc_draft_resize (self->state->draft, edge, -1);
}

static void
zoom (McEditor *self, int steps)
{
  if (steps == 0)
    mc_board_fit (mc_editor_board_get_board (self->canvas));
  else
    mc_board_zoom (mc_editor_board_get_board (self->canvas), pow (ZOOM_STEP, steps));
}

static void
toggle_overlay (McEditor *self, int overlay)
{
  mc_editor_board_toggle_overlay (self->canvas, overlay);
}

static void
show_reach (McEditor *self)
{
  if (self->state->overlay != MC_OVERLAY_REACH)
    toggle_overlay (self, MC_OVERLAY_REACH);
  mc_editor_show_board (self);
}

static void
step_solution (McEditor *self, int step)
{
  mc_editor_board_step_solution (self->canvas, step);
}

static void
take_suggestion (McEditor *self)
{
  mc_verdict_text_take_suggestion (self->state);
}

static void
take_missing_piece (McEditor *self)
{
  mc_edit_tools_set_piece (self->state->tools,
                           mc_verdict_text_missing_piece (mc_draft_get_grid (self->state->draft)));
  mc_editor_show_board (self);
}

static void
repair (McEditor *self)
{
  const int id =
      mc_level_files_next_id (mc_document_get_folder (self->state->document), mc_app_settings ());
  g_autofree char *mended = mc_repair (mc_draft_get_text (self->state->draft), id);
  g_autofree char *text = mc_id_check_get_problem (self->state->id_check) != NULL
                              ? mc_header_set_number (mended, MC_KEY_ID, id)
                              : g_strdup (mended);
  g_autoptr (GError) error = NULL;

  if (!mc_draft_set_text (self->state->draft, text, MC_NO_GESTURE, &error))
    mc_page_tell (self, error->message);
}

static const Command commands[] = {
  { "editor.new", mc_editor_start_blank },
  { "editor.generate", NULL, mc_editor_generate },
  { "editor.generate-medium", generate_medium },
  { "editor.open", mc_editor_open },
  { "editor.recover", mc_editor_recover },
  { "editor.reload", mc_editor_reload },
  { "editor.save", mc_editor_save },
  { "editor.save-as", mc_editor_save_as },
  { "editor.save-to-pack", mc_editor_save_to_pack },
  { "editor.export", NULL, mc_editor_export },
  { "editor.undo", undo },
  { "editor.redo", redo },
  { "editor.cut", mc_editor_cut },
  { "editor.copy", mc_editor_copy },
  { "editor.paste", mc_editor_paste },
  { "editor.copy-level", mc_editor_copy_level },
  { "editor.paste-level", mc_editor_paste_level },
  { "editor.select-all", select_all },
  { "editor.delete", delete_selection },
  { "editor.cancel", cancel },
  { "editor.transform", NULL, transform },
  { "editor.resize", resize },
  { "editor.grow", NULL, grow },
  { "editor.shrink", NULL, shrink },
  { "editor.zoom", NULL, zoom },
  { "editor.overlay", NULL, toggle_overlay },
  { "editor.show-reach", show_reach },
  { "editor.step-solution", NULL, step_solution },
  { "editor.take-suggestion", take_suggestion },
  { "editor.take-missing-piece", take_missing_piece },
  { "editor.repair", repair },
  { "editor.next-problem", mc_editor_next_problem },
  { "editor.details", mc_editor_toggle_details },
  { "editor.test", mc_editor_test },
  { "editor.end-test", mc_editor_end_test },
};

static void
run_command (GtkWidget *widget, const char *name, GVariant *argument)
{
  g_autoptr (McEditor) self = g_object_ref (MC_EDITOR (widget));
  const Command *command = commands;

  while (!g_str_equal (command->name, name))
    command++;
  if (command->run != NULL)
    command->run (self);
  else
    command->run_with (self, g_variant_get_int32 (argument));
}

static void
open_recent (GtkWidget *widget, const char *name, GVariant *path)
{
  mc_editor_open_path (MC_EDITOR (widget), g_variant_get_bytestring (path));
}

void
mc_editor_install_commands (GtkWidgetClass *klass)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (klass, commands[i].name, commands[i].run != NULL ? NULL : "i",
                                     run_command);
  gtk_widget_class_install_action (klass, "editor.open-recent", "ay", open_recent);
}

void
mc_editor_update_commands (McEditor *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const gboolean has_selection = mc_edit_tools_get_selection (self->state->tools, NULL);

  gtk_widget_action_set_enabled (widget, "editor.undo", mc_draft_can_undo (self->state->draft));
  gtk_widget_action_set_enabled (widget, "editor.redo", mc_draft_can_redo (self->state->draft));
  gtk_widget_action_set_enabled (widget, "editor.cut", has_selection);
  gtk_widget_action_set_enabled (widget, "editor.delete", has_selection);
  gtk_widget_action_set_enabled (widget, "editor.reload",
                                 mc_document_is_stale (self->state->document));
}

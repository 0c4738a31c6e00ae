#include "mc-edit-commands.h"

#include "mc-action.h"
#include "mc-app-stores.h"
#include "mc-header.h"
#include "mc-level-files.h"
#include "mc-page.h"
#include "mc-repair.h"
#include "mc-verdict-text.h"

#include <math.h>

#define ZOOM_STEP 1.25

typedef struct
{
  GtkWidget *page;
  McEditorState *state;
  McEditorBoard *editor_board;
} Commands;

static void
cancel (Commands *self)
{
  mc_edit_tools_cancel (self->state->tools);
  gtk_widget_grab_focus (self->page);
}

static void
transform (Commands *self, GVariant *how)
{
  mc_edit_tools_transform (self->state->tools, g_variant_get_int32 (how));
}

static void
resize (Commands *self)
{
  gtk_widget_grab_focus (self->page);
  mc_editor_board_offer_resize (self->editor_board);
}

static void
grow (Commands *self, GVariant *edge)
{
  mc_draft_resize (self->state->draft, g_variant_get_int32 (edge), 1);
}

static void
shrink (Commands *self, GVariant *edge)
{
  mc_draft_resize (self->state->draft, g_variant_get_int32 (edge), -1);
}

static void
zoom (Commands *self, GVariant *argument)
{
  const int steps = g_variant_get_int32 (argument);

  if (steps == 0)
    mc_board_fit (mc_editor_board_get_board (self->editor_board));
  else
    mc_board_zoom (mc_editor_board_get_board (self->editor_board), pow (ZOOM_STEP, steps));
}

static void
toggle_overlay (Commands *self, GVariant *overlay)
{
  mc_editor_board_toggle_overlay (self->editor_board, g_variant_get_int32 (overlay));
}

static void
show_reach (Commands *self)
{
  if (self->state->overlay != MC_OVERLAY_REACH)
    mc_editor_board_toggle_overlay (self->editor_board, MC_OVERLAY_REACH);
  gtk_widget_grab_focus (self->page);
}

static void
step_solution (Commands *self, GVariant *step)
{
  mc_editor_board_step_solution (self->editor_board, g_variant_get_int32 (step));
}

static void
choose_missing_piece (Commands *self)
{
  mc_edit_tools_set_piece (self->state->tools,
                           mc_verdict_text_missing_piece (mc_draft_get_grid (self->state->draft)));
  gtk_widget_grab_focus (self->page);
}

static void
repair (Commands *self)
{
  const int id =
      mc_level_files_next_id (mc_document_get_folder (self->state->document), mc_app_settings ());
  g_autofree char *mended = mc_repair (mc_draft_get_text (self->state->draft), id);
  g_autofree char *text = mc_id_check_get_problem (self->state->id_check) != NULL
                              ? mc_header_set_number (mended, MC_KEY_ID, id)
                              : g_strdup (mended);
  g_autoptr (GError) error = NULL;

  if (!mc_draft_set_text (self->state->draft, text, MC_NO_GESTURE, &error))
    mc_page_tell (self->page, error->message);
}

void
mc_edit_commands_attach (GtkWidget *page, GActionMap *actions, McEditorState *state,
                         McEditorBoard *editor_board)
{
  Commands *self = g_new (Commands, 1);

  *self = (Commands){ page, state, editor_board };
  g_object_set_data_full (G_OBJECT (page), "mc-edit-commands", self, g_free);
  mc_action_add (actions, "undo", NULL, mc_draft_undo, state->draft);
  mc_action_add (actions, "redo", NULL, mc_draft_redo, state->draft);
  mc_action_add (actions, "select-all", NULL, mc_edit_tools_select_all, state->tools);
  mc_action_add (actions, "delete", NULL, mc_edit_tools_delete_selection, state->tools);
  mc_action_add (actions, "take-suggestion", NULL, mc_verdict_text_take_suggestion, state);
  mc_action_add (actions, "cancel", NULL, cancel, self);
  mc_action_add (actions, "transform", "i", transform, self);
  mc_action_add (actions, "resize", NULL, resize, self);
  mc_action_add (actions, "grow", "i", grow, self);
  mc_action_add (actions, "shrink", "i", shrink, self);
  mc_action_add (actions, "zoom", "i", zoom, self);
  mc_action_add (actions, "overlay", "i", toggle_overlay, self);
  mc_action_add (actions, "show-reach", NULL, show_reach, self);
  mc_action_add (actions, "step-solution", "i", step_solution, self);
  mc_action_add (actions, "take-missing-piece", NULL, choose_missing_piece, self);
  mc_action_add (actions, "repair", NULL, repair, self);
}

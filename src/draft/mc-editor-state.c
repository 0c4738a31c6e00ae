#include "mc-editor-state.h"

McEditorState *
mc_editor_state_new (McDocument *document)
{
  McEditorState *self = g_rc_box_new0 (McEditorState);

  self->document = g_object_ref (document);
  self->draft = mc_document_get_draft (document);
  self->tools = mc_edit_tools_new (self->draft);
  self->analysis = mc_analysis_new (self->draft);
  self->id_check = mc_id_check_new (document);
  self->proposal = mc_proposal_new (self->draft);
  self->overlay = MC_OVERLAY_SOLUTION;
  return self;
}

McEditorState *
mc_editor_state_ref (McEditorState *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  McEditorState *self = data;

  g_object_unref (self->proposal);
  g_object_unref (self->id_check);
  g_object_unref (self->analysis);
  g_object_unref (self->tools);
  g_object_unref (self->document);
}

void
mc_editor_state_unref (McEditorState *self)
{
  g_rc_box_release_full (self, clear);
}

const McProblem *
mc_editor_state_get_problem (const McEditorState *self, guint index)
{
  const McProblem *of_id = mc_id_check_get_problem (self->id_check);

  if (of_id != NULL && index == 0)
    return of_id;
  return &g_array_index (mc_analysis_get_problems (self->analysis), McProblem,
                         index - (of_id != NULL));
}

guint
mc_editor_state_count_problems (const McEditorState *self)
{
  return mc_analysis_get_problems (self->analysis)->len
         + (mc_id_check_get_problem (self->id_check) != NULL);
}

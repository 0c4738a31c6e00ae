#include "mc-workbench.h"

McWorkbench *
mc_workbench_new (McDocument *document)
{
  McWorkbench *self = g_rc_box_new0 (McWorkbench);

  self->document = g_object_ref (document);
  self->draft = mc_document_get_draft (document);
  self->pen = mc_pen_new (self->draft);
  self->analysis = mc_analysis_new (self->draft);
  self->id_check = mc_id_check_new (document);
  self->overlay = MC_OVERLAY_SOLUTION;
  return self;
}

McWorkbench *
mc_workbench_ref (McWorkbench *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  McWorkbench *self = data;

  g_object_unref (self->id_check);
  g_object_unref (self->analysis);
  g_object_unref (self->pen);
  g_object_unref (self->document);
}

void
mc_workbench_unref (McWorkbench *self)
{
  g_rc_box_release_full (self, clear);
}

const McProblem *
mc_workbench_get_problem (const McWorkbench *self, guint index)
{
  const McProblem *of_id = mc_id_check_get_problem (self->id_check);

  if (of_id != NULL && index == 0)
    return of_id;
  return &g_array_index (mc_analysis_get_problems (self->analysis), McProblem,
                         index - (of_id != NULL));
}

guint
mc_workbench_count_problems (const McWorkbench *self)
{
  return mc_analysis_get_problems (self->analysis)->len
         + (mc_id_check_get_problem (self->id_check) != NULL);
}

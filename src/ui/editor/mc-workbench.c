#include "mc-workbench.h"

McWorkbench *
mc_workbench_new (McDocument *document)
{
  McWorkbench *self = g_rc_box_new0 (McWorkbench);

  self->document = g_object_ref (document);
  self->draft = mc_document_get_draft (document);
  self->pen = mc_pen_new (self->draft);
  self->analysis = mc_analysis_new (self->draft);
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

  g_object_unref (self->analysis);
  g_object_unref (self->pen);
  g_object_unref (self->document);
}

void
mc_workbench_unref (McWorkbench *self)
{
  g_rc_box_release_full (self, clear);
}

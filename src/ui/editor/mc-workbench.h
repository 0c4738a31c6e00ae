/* Everything that an editor's page shows and that survives the page: the document, the pen and the
 * analysis. Widgets borrow it from their page. */
#pragma once

#include "mc-analysis.h"
#include "mc-id-check.h"
#include "mc-pen.h"

typedef enum
{
  MC_OVERLAY_NONE,
  MC_OVERLAY_SOLUTION,
  MC_OVERLAY_REACH,
  MC_OVERLAY_FOG,
} McOverlayKind;

typedef struct
{
  McDocument *document;
  McDraft *draft; /* the document's */
  McPen *pen;
  McAnalysis *analysis;
  McIdCheck *id_check;
  McOverlayKind overlay;
  int solution; /* which of the best ones that overlay shows */
} McWorkbench;

/* Returns: (transfer full) */
McWorkbench *mc_workbench_new (McDocument *document);
McWorkbench *mc_workbench_ref (McWorkbench *self);
void mc_workbench_unref (McWorkbench *self);

/* The problems of the id and of the text, as one list. */
const McProblem *mc_workbench_get_problem (const McWorkbench *self, guint index);
guint mc_workbench_count_problems (const McWorkbench *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McWorkbench, mc_workbench_unref)

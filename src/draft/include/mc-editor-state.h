/* The document, tools and analysis that an editor's page shows. It outlives the page when the
 * language changes. Widgets borrow it from their page. */
#pragma once

#include "mc-analysis.h"
#include "mc-edit-tools.h"
#include "mc-id-check.h"
#include "mc-proposal.h"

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
  McEditTools *tools;
  McAnalysis *analysis;
  McIdCheck *id_check;
  McProposal *proposal;
  McOverlayKind overlay;
  int solution;          /* which of the best ones that overlay shows */
  gboolean shows_rivals; /* whether it shows the others too */
} McEditorState;

/* Returns: (transfer full) */
McEditorState *mc_editor_state_new (McDocument *document);
McEditorState *mc_editor_state_ref (McEditorState *self);
void mc_editor_state_unref (McEditorState *self);

/* The problems of the id and of the text, as one list. */
const McProblem *mc_editor_state_get_problem (const McEditorState *self, guint index);
guint mc_editor_state_count_problems (const McEditorState *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McEditorState, mc_editor_state_unref)

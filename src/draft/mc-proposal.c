#include "mc-proposal.h"

#define TIMEOUT_SECONDS 20.0

struct _McProposal
{
  GObject parent_instance;

  McDraft *draft;
  McProposalStage stage;
  GCancellable *searching; /* (nullable) */
  McClosure *closure;      /* (nullable) */
};

typedef struct
{
  McLevel *level;
  McGrid *kept;
} Request;

G_DEFINE_FINAL_TYPE (McProposal, mc_proposal, G_TYPE_OBJECT)

static guint changed_signal;

static void
request_free (Request *request)
{
  mc_level_unref (request->level);
  mc_grid_free (request->kept);
  g_free (request);
}

static void
forget (McProposal *self)
{
  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  g_clear_pointer (&self->closure, mc_closure_free);
}

static void
set_stage (McProposal *self, McProposalStage stage)
{
  self->stage = stage;
  g_signal_emit (self, changed_signal, 0);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  McClosure *closure =
      mc_close_rivals (request->level, request->kept, TIMEOUT_SECONDS, cancellable);

  g_task_return_pointer (task, closure, closure != NULL ? (GDestroyNotify) mc_closure_free : NULL);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  McProposal *self = data;

  if (g_task_had_error (G_TASK (result)))
    return;
  self->closure = g_task_propagate_pointer (G_TASK (result), NULL);
  set_stage (self, self->closure != NULL ? MC_PROPOSAL_READY : MC_PROPOSAL_TIMED_OUT);
}

void
mc_proposal_start (McProposal *self, const McFindings *findings, int solution)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ mc_level_ref (findings->level),
                        mc_verdict_apply (findings->verdict, solution, findings->level->grid) };
  forget (self);
  self->searching = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->searching, on_searched, self);
  g_task_set_task_data (task, request, (GDestroyNotify) request_free);
  g_task_run_in_thread (task, search_in_thread);
  set_stage (self, MC_PROPOSAL_SEARCHING);
}

void
mc_proposal_dismiss (McProposal *self)
{
  forget (self);
  if (self->stage != MC_PROPOSAL_NONE)
    set_stage (self, MC_PROPOSAL_NONE);
}

gboolean
mc_proposal_apply (McProposal *self)
{
  if (self->closure == NULL || self->closure->cells->len == 0)
    return FALSE;

  g_autoptr (McGrid) grid = mc_grid_copy (mc_draft_get_grid (self->draft));
  mc_closure_apply (self->closure, grid);
  mc_draft_set_grid (self->draft, grid, MC_NO_GESTURE);
  return TRUE;
}

static void
mc_proposal_finalize (GObject *object)
{
  McProposal *self = MC_PROPOSAL (object);

  forget (self);
  g_object_unref (self->draft);
  G_OBJECT_CLASS (mc_proposal_parent_class)->finalize (object);
}

static void
mc_proposal_class_init (McProposalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_proposal_finalize;
  changed_signal = g_signal_new ("changed", MC_TYPE_PROPOSAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mc_proposal_init (McProposal *self)
{
}

McProposal *
mc_proposal_new (McDraft *draft)
{
  McProposal *self = g_object_new (MC_TYPE_PROPOSAL, NULL);

  self->draft = g_object_ref (draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (mc_proposal_dismiss), self,
                           G_CONNECT_SWAPPED);
  return self;
}

McProposalStage
mc_proposal_get_stage (McProposal *self)
{
  return self->stage;
}

const McClosure *
mc_proposal_get_closure (McProposal *self)
{
  return self->closure;
}

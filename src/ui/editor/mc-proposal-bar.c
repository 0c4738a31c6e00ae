#include "mc-proposal-bar.h"

#include "mc-announce.h"
#include "mc-follow.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McProposalBar
{
  GtkBox parent_instance;

  GtkLabel *text;
  GtkWidget *apply_button;

  McProposal *proposal;
};

G_DEFINE_FINAL_TYPE (McProposalBar, mc_proposal_bar, GTK_TYPE_BOX)

static char *
describe_closure (const McClosure *closure)
{
  const int n_cells = (int) closure->cells->len;

  if (n_cells == 0)
    return g_strdup (_ ("Rock and water cannot close the other solutions, which use the same "
                        "cells. Keep another one, or change the pieces."));
  if (closure->n_left > 0)
    return g_strdup_printf (
        ngettext (
            "%d cell of rock or water closes every other solution but those on the same cells.",
            "%d cells of rock or water close every other solution but those on the same cells.",
            n_cells),
        n_cells);
  return g_strdup_printf (ngettext ("%d cell of rock or water leaves only this solution.",
                                    "%d cells of rock or water leave only this solution.", n_cells),
                          n_cells);
}

static void
show_proposal (McProposalBar *self)
{
  const McProposalStage stage = mc_proposal_get_stage (self->proposal);
  const McClosure *closure = mc_proposal_get_closure (self->proposal);
  g_autofree char *text =
      closure != NULL
          ? describe_closure (closure)
          : g_strdup (stage == MC_PROPOSAL_TIMED_OUT
                          ? _ ("The search ran out of time. Less floor makes it shorter.")
                          : _ ("Looking for the cells that close the other solutions…"));

  gtk_widget_set_visible (GTK_WIDGET (self), stage != MC_PROPOSAL_NONE);
  gtk_widget_set_sensitive (self->apply_button, closure != NULL && closure->cells->len > 0);
  gtk_label_set_text (self->text, text);
  if (stage == MC_PROPOSAL_READY || stage == MC_PROPOSAL_TIMED_OUT)
    mc_announce (text);
}

static void
on_apply_clicked (McProposalBar *self)
{
  mc_proposal_apply (self->proposal);
}

static void
mc_proposal_bar_class_init (McProposalBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-proposal-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, McProposalBar, text);
  gtk_widget_class_bind_template_child (widget_class, McProposalBar, apply_button);
  gtk_widget_class_bind_template_callback (widget_class, on_apply_clicked);
}

static void
mc_proposal_bar_init (McProposalBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mc_proposal_bar_attach (McProposalBar *self, McProposal *proposal)
{
  self->proposal = proposal;
  mc_follow (proposal, "changed", show_proposal, self);
  show_proposal (self);
}

#include "mc-verdict-card.h"

#include "mc-accessible-names.h"
#include "mc-announce.h"
#include "mc-effort.h"
#include "mc-follow.h"
#include "mc-verdict-text.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

/* A verdict that comes sooner simply replaces the last one. */
#define PATIENCE_MS 200

/* A verdict is spoken when the designer has paused for this long. */
#define PAUSE_MS 1000

static const struct
{
  const char *style, *icon;
} moods[] = {
  [MC_VERDICT_TONE_NEUTRAL] = { "plain", "mc-advice-symbolic" },
  [MC_VERDICT_TONE_GOOD] = { "sound", "mc-sound-symbolic" },
  [MC_VERDICT_TONE_DOUBTFUL] = { "doubtful", "mc-warning-symbolic" },
  [MC_VERDICT_TONE_BAD] = { "faulty", "mc-fault-symbolic" },
};

struct _McVerdictCard
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *headline, *advice, *solutions, *reflections, *effort, *offer_label, *echo;
  GtkWidget *figures, *offer;

  McEditorState *state;
  guint patience, pause;
  char *spoken; /* (nullable): the headline that was announced last */
};

G_DEFINE_FINAL_TYPE (McVerdictCard, mc_verdict_card, GTK_TYPE_BOX)

static void
show_number (GtkLabel *label, int number, const char *suffix)
{
  g_autofree char *text = g_strdup_printf ("%d%s", number, suffix);

  gtk_label_set_text (label, text);
}

static void
show_figures (McVerdictCard *self)
{
  const McFindings *findings = mc_analysis_get_findings (self->state->analysis);
  const int n_solutions = findings->verdict->n_solutions;

  show_number (self->solutions, n_solutions, n_solutions >= MC_MAX_SOLUTIONS ? "+" : "");
  show_number (self->reflections, findings->verdict->reflections, "");
  if (findings->effort != MC_EFFORT_UNKNOWN)
    show_number (self->effort, findings->effort, "");
  else
    gtk_label_set_text (self->effort, findings->awaits_effort ? "…" : "?");
}

static void
show_mood (McVerdictCard *self, McVerdictTone mood)
{
  if (gtk_widget_has_css_class (GTK_WIDGET (self), moods[mood].style))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (moods); i++)
    mc_widget_set_class (GTK_WIDGET (self), moods[i].style, i == mood);
  gtk_image_set_from_icon_name (self->icon, moods[mood].icon);
}

static void
show_offer (McVerdictCard *self, const McVerdictText *report)
{
  gtk_widget_set_visible (self->offer, report->offer != NULL);
  gtk_label_set_text (self->offer_label, report->offer != NULL ? report->offer : "");
  mc_widget_set_accessible_label (self->offer, gtk_label_get_text (self->offer_label));
  if (report->action != NULL)
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self->offer), report->action);
  gtk_widget_set_sensitive (self->offer, report->action != NULL);
}

static void
show (McVerdictCard *self, const McVerdictText *report)
{
  show_mood (self, report->mood);
  gtk_label_set_text (self->headline, report->headline);
  gtk_label_set_text (self->echo, report->headline);
  mc_label_show_text (self->advice, report->advice);
  gtk_widget_set_visible (self->figures, report->has_figures);
  if (report->has_figures)
    show_figures (self);
  show_offer (self, report);
}

static void
show_waiting (gpointer data)
{
  McVerdictCard *self = data;
  g_auto (McVerdictText) report = { MC_VERDICT_TONE_NEUTRAL,
                                    g_strdup (_ ("Looking for solutions…")) };

  self->patience = 0;
  show (self, &report);
}

static void
announce_verdict (gpointer data)
{
  McVerdictCard *self = data;
  const char *headline = gtk_label_get_text (self->headline);

  self->pause = 0;
  if (g_strcmp0 (headline, self->spoken) == 0)
    return;
  g_free (self->spoken);
  self->spoken = g_strdup (headline);
  mc_announce (headline);
  mc_announce (gtk_label_get_text (self->advice));
}

static void
show_report (McVerdictCard *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  if (mc_analysis_is_solving (self->state->analysis))
    {
      if (self->patience == 0)
        self->patience = g_timeout_add_once (PATIENCE_MS, show_waiting, self);
      return;
    }

  g_auto (McVerdictText) report = mc_verdict_text_make (self->state);
  g_clear_handle_id (&self->patience, g_source_remove);
  show (self, &report);
  self->pause = g_timeout_add_once (PAUSE_MS, announce_verdict, self);
}

static void
mc_verdict_card_dispose (GObject *object)
{
  McVerdictCard *self = MC_VERDICT_CARD (object);

  g_clear_handle_id (&self->patience, g_source_remove);
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_pointer (&self->spoken, g_free);
  G_OBJECT_CLASS (mc_verdict_card_parent_class)->dispose (object);
}

static void
mc_verdict_card_class_init (McVerdictCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_verdict_card_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-verdict-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, McVerdictCard, icon);
  gtk_widget_class_bind_template_child (widget_class, McVerdictCard, headline);
  gtk_widget_class_bind_template_child (widget_class, McVerdictCard, advice);
  gtk_widget_class_bind_template_child (widget_class, McVerdictCard, figures);
  gtk_widget_class_bind_template_child (widget_class, McVerdictCard, solutions);
  gtk_widget_class_bind_template_child (widget_class, McVerdictCard, reflections);
  gtk_widget_class_bind_template_child (widget_class, McVerdictCard, effort);
  gtk_widget_class_bind_template_child (widget_class, McVerdictCard, offer);
  gtk_widget_class_bind_template_child (widget_class, McVerdictCard, offer_label);
}

static void
mc_verdict_card_init (McVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mc_verdict_card_attach (McVerdictCard *self, McEditorState *state, GtkLabel *echo)
{
  self->state = state;
  self->echo = echo;
  mc_follow (state->draft, "changed", show_report, self);
  mc_follow (state->analysis, "solved", show_report, self);
  show_report (self);
}

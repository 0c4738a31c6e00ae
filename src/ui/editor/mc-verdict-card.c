#include "mc-verdict-card.h"

#include "mc-accessible-names.h"
#include "mc-announce.h"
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
} tones[] = {
  [MC_VERDICT_TONE_NEUTRAL] = { "plain", "mc-advice-symbolic" },
  [MC_VERDICT_TONE_GOOD] = { "sound", "mc-sound-symbolic" },
  [MC_VERDICT_TONE_DOUBTFUL] = { "doubtful", "mc-warning-symbolic" },
  [MC_VERDICT_TONE_BAD] = { "faulty", "mc-fault-symbolic" },
};

struct _McVerdictCard
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *headline, *advice, *solutions, *reflections, *effort, *thinking, *offer_label, *summary;
  GtkLabel *needless;
  GtkWidget *figures, *offer, *unique_button;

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
show_estimate (GtkLabel *label, int estimate, const McFindings *findings)
{
  if (estimate >= 0)
    show_number (label, estimate, "");
  else
    gtk_label_set_text (label, findings->awaits_estimates ? "…" : "–");
}

static void
show_figures (McVerdictCard *self)
{
  const McFindings *findings = mc_analysis_get_findings (self->state->analysis);
  const int n_solutions = findings->verdict->n_solutions;

  show_number (self->solutions, n_solutions, n_solutions >= MC_MAX_SOLUTIONS ? "+" : "");
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->reflections)),
                          mc_grid_has_single_beam (findings->level->grid, findings->level->stock));
  show_number (self->reflections, findings->verdict->reflections, "");
  show_estimate (self->effort, findings->effort, findings);
  show_estimate (self->thinking, findings->thinking, findings);
}

static void
show_tone (McVerdictCard *self, McVerdictTone tone)
{
  if (gtk_widget_has_css_class (GTK_WIDGET (self), tones[tone].style))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (tones); i++)
    mc_widget_set_class (GTK_WIDGET (self), tones[i].style, i == tone);
  gtk_image_set_from_icon_name (self->icon, tones[tone].icon);
}

static void
show_button (McVerdictCard *self, const McVerdictText *text)
{
  g_autoptr (GString) label = g_string_new (text->button_label);

  gtk_widget_set_visible (self->offer, text->button_label != NULL);
  mc_widget_set_accessible_label (self->offer, label->str);
  /* With half the row it would wrap anywhere, even between a number and its noun. */
  if (text->has_rivals)
    g_string_replace (label, ", ", ",\n", 1);
  gtk_label_set_text (self->offer_label, label->str);
  if (text->action != NULL)
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self->offer), text->action);
  gtk_widget_set_sensitive (self->offer, text->action != NULL);
}

static void
show (McVerdictCard *self, const McVerdictText *text)
{
  show_tone (self, text->tone);
  gtk_label_set_text (self->headline, text->headline);
  gtk_label_set_text (self->summary, text->headline);
  mc_label_show_text (self->advice, text->advice);
  gtk_widget_set_visible (self->figures, text->has_figures);
  if (text->has_figures)
    show_figures (self);
  mc_label_show_text (self->needless, text->needless);
  gtk_widget_set_visible (self->unique_button, text->has_rivals);
  show_button (self, text);
}

static void
show_waiting (gpointer data)
{
  McVerdictCard *self = data;
  g_auto (McVerdictText) text = { MC_VERDICT_TONE_NEUTRAL,
                                  g_strdup (_ ("Looking for solutions…")) };

  self->patience = 0;
  show (self, &text);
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
  mc_announce (gtk_label_get_text (self->needless));
}

static void
show_verdict (McVerdictCard *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  if (mc_analysis_is_solving (self->state->analysis))
    {
      if (self->patience == 0)
        self->patience = g_timeout_add_once (PATIENCE_MS, show_waiting, self);
      return;
    }

  g_auto (McVerdictText) text = mc_verdict_text_make (self->state);
  g_clear_handle_id (&self->patience, g_source_remove);
  show (self, &text);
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
  gtk_widget_class_bind_template_child (widget_class, McVerdictCard, thinking);
  gtk_widget_class_bind_template_child (widget_class, McVerdictCard, offer);
  gtk_widget_class_bind_template_child (widget_class, McVerdictCard, needless);
  gtk_widget_class_bind_template_child (widget_class, McVerdictCard, unique_button);
  gtk_widget_class_bind_template_child (widget_class, McVerdictCard, offer_label);
}

static void
mc_verdict_card_init (McVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mc_verdict_card_attach (McVerdictCard *self, McEditorState *state, GtkLabel *summary)
{
  self->state = state;
  self->summary = summary;
  mc_follow (state->draft, "changed", show_verdict, self);
  mc_follow (state->analysis, "solved", show_verdict, self);
  show_verdict (self);
}

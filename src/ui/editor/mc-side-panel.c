#include "mc-side-panel.h"

#include "mc-level-fields.h"
#include "mc-problem-list.h"
#include "mc-text-pane.h"
#include "mc-translations.h"
#include "mc-verdict-card.h"
#include "mc-widget-utils.h"

struct _McSidePanel
{
  GtkBox parent_instance;

  McVerdictCard *card;
  GtkStack *tabs;
  McLevelFields *details;
  McTranslations *translations;
  McTextPane *text_pane;
  McProblemList *problems;

  McDraft *draft;
};

G_DEFINE_FINAL_TYPE (McSidePanel, mc_side_panel, GTK_TYPE_BOX)

static guint cell_chosen_signal;

static void
on_problem_chosen (McSidePanel *self, const McFilePlace *place)
{
  if (mc_grid_contains (mc_draft_get_grid (self->draft), place->cell))
    g_signal_emit (self, cell_chosen_signal, 0, place->cell.x, place->cell.y);
  else if (place->line > 0)
    {
      gtk_stack_set_visible_child_name (self->tabs, "text");
      mc_text_pane_go_to (self->text_pane, *place);
    }
  else
    gtk_stack_set_visible_child_name (self->tabs, "details");
}

static void
mc_side_panel_class_init (McSidePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  cell_chosen_signal = g_signal_new ("cell-chosen", MC_TYPE_SIDE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  g_type_ensure (MC_TYPE_LEVEL_FIELDS);
  g_type_ensure (MC_TYPE_PROBLEM_LIST);
  g_type_ensure (MC_TYPE_VERDICT_CARD);
  g_type_ensure (MC_TYPE_TEXT_PANE);
  g_type_ensure (MC_TYPE_TRANSLATIONS);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-side-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, McSidePanel, card);
  gtk_widget_class_bind_template_child (widget_class, McSidePanel, tabs);
  gtk_widget_class_bind_template_child (widget_class, McSidePanel, details);
  gtk_widget_class_bind_template_child (widget_class, McSidePanel, translations);
  gtk_widget_class_bind_template_child (widget_class, McSidePanel, text_pane);
  gtk_widget_class_bind_template_child (widget_class, McSidePanel, problems);
  gtk_widget_class_bind_template_callback (widget_class, on_problem_chosen);
}

/* Enter and Tab lead from a text field to a button, where further typing must not act on the
 * board. */
static gboolean
is_typing (GtkEventControllerKey *keys, guint key, guint code, GdkModifierType modifiers)
{
  return (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0
         && (g_unichar_isgraph (gdk_keyval_to_unicode (key)) || key == GDK_KEY_Delete);
}

static void
mc_side_panel_init (McSidePanel *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (keys, "key-pressed", G_CALLBACK (is_typing), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self->tabs), keys);
}

void
mc_side_panel_attach (McSidePanel *self, McEditorState *state, GtkLabel *summary)
{
  self->draft = state->draft;
  mc_verdict_card_attach (self->card, state, summary);
  mc_level_fields_attach (self->details, state->draft);
  mc_translations_attach (self->translations, state->draft);
  mc_text_pane_attach (self->text_pane, state->draft);
  mc_problem_list_attach (self->problems, state);
}

void
mc_side_panel_go_to_next_problem (McSidePanel *self)
{
  mc_problem_list_choose_next (self->problems);
}

void
mc_side_panel_go_to_details (McSidePanel *self)
{
  gtk_stack_set_visible_child_name (self->tabs, "details");
  gtk_widget_grab_focus (GTK_WIDGET (self->details));
}

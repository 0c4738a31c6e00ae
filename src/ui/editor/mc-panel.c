#include "mc-panel.h"

#include "mc-details.h"
#include "mc-problem-list.h"
#include "mc-report-card.h"
#include "mc-text-pane.h"
#include "mc-translations.h"
#include "mc-widgets.h"

struct _McPanel
{
  GtkBox parent_instance;

  McReportCard *card;
  GtkStack *tabs;
  McDetails *details;
  McTranslations *translations;
  McTextPane *text_pane;
  McProblemList *problems;

  McDraft *draft;
};

G_DEFINE_FINAL_TYPE (McPanel, mc_panel, GTK_TYPE_BOX)

static guint cell_chosen_signal;

static void
on_problem_chosen (McPanel *self, const McPlace *place)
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
mc_panel_class_init (McPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  cell_chosen_signal = g_signal_new ("cell-chosen", MC_TYPE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  g_type_ensure (MC_TYPE_DETAILS);
  g_type_ensure (MC_TYPE_PROBLEM_LIST);
  g_type_ensure (MC_TYPE_REPORT_CARD);
  g_type_ensure (MC_TYPE_TEXT_PANE);
  g_type_ensure (MC_TYPE_TRANSLATIONS);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPanel, card);
  gtk_widget_class_bind_template_child (widget_class, McPanel, tabs);
  gtk_widget_class_bind_template_child (widget_class, McPanel, details);
  gtk_widget_class_bind_template_child (widget_class, McPanel, translations);
  gtk_widget_class_bind_template_child (widget_class, McPanel, text_pane);
  gtk_widget_class_bind_template_child (widget_class, McPanel, problems);
  gtk_widget_class_bind_template_callback (widget_class, on_problem_chosen);
}

/* Enter and Tab lead from a text field to a button, where typing on must not work the board. */
static gboolean
is_typing (GtkEventControllerKey *keys, guint key, guint code, GdkModifierType modifiers)
{
  return (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0
         && (g_unichar_isgraph (gdk_keyval_to_unicode (key)) || key == GDK_KEY_Delete);
}

static void
mc_panel_init (McPanel *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (keys, "key-pressed", G_CALLBACK (is_typing), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self->tabs), keys);
}

void
mc_panel_attach (McPanel *self, McWorkbench *bench, GtkLabel *echo)
{
  self->draft = bench->draft;
  mc_report_card_attach (self->card, bench, echo);
  mc_details_attach (self->details, bench->draft);
  mc_translations_attach (self->translations, bench->draft);
  mc_text_pane_attach (self->text_pane, bench->draft);
  mc_problem_list_attach (self->problems, bench);
}

void
mc_panel_go_to_next_problem (McPanel *self)
{
  mc_problem_list_choose_next (self->problems);
}

void
mc_panel_go_to_details (McPanel *self)
{
  gtk_stack_set_visible_child_name (self->tabs, "details");
  gtk_widget_grab_focus (GTK_WIDGET (self->details));
}

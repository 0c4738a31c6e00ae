#include "mc-test-play.h"

#include "mc-accessible-names.h"
#include "mc-play-view.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McTestPlay
{
  GtkBox parent_instance;

  McPlayView *view;
};

G_DEFINE_FINAL_TYPE (McTestPlay, mc_test_play, GTK_TYPE_BOX)

static void
on_won (McTestPlay *self)
{
  const int moves = mc_attempt_get_moves (mc_play_view_get_attempt (self->view));
  g_autofree char *message =
      g_strdup_printf (ngettext ("Solved in %d move. F5 takes you back to the editor.",
                                 "Solved in %d moves. F5 takes you back to the editor.", moves),
                       moves);

  mc_play_view_say (self->view, message);
}

static gboolean
mc_test_play_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MC_TEST_PLAY (widget)->view));
}

static void
mc_test_play_class_init (McTestPlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mc_test_play_grab_focus;
  g_type_ensure (MC_TYPE_PLAY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-test-play.ui"));
  gtk_widget_class_bind_template_child (widget_class, McTestPlay, view);
  gtk_widget_class_bind_template_callback (widget_class, on_won);
}

static void
mc_test_play_init (McTestPlay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mc_widget_name_icon_buttons (GTK_WIDGET (self));
}

GtkWidget *
mc_test_play_new (McLevel *level, GtkHeaderBar *header)
{
  McTestPlay *self = g_object_new (MC_TYPE_TEST_PLAY, NULL);
  McRules rules = mc_rules_of_level (level);

  rules.is_trial = TRUE;

  g_autoptr (McAttempt) attempt = mc_attempt_new (level->grid, rules);
  g_object_bind_property (header, "decoration-layout",
                          gtk_widget_get_first_child (GTK_WIDGET (self)), "decoration-layout",
                          G_BINDING_SYNC_CREATE);
  mc_play_view_set_attempt (self->view, attempt, level, MC_SHOW_FRESH);
  return GTK_WIDGET (self);
}

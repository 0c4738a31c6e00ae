#include "mc-journey-page.h"

#include "mc-cave-bar.h"
#include "mc-cave-ending.h"
#include "mc-cave-mode.h"
#include "mc-cave-texts.h"
#include "mc-dialogs.h"
#include "mc-journal-view.h"
#include "mc-map-pane.h"
#include "mc-menu-focus.h"
#include "mc-piece-icon.h"
#include "mc-place-words.h"
#include "mc-play-menu.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McJourneyPage
{
  McPage parent_instance;

  GtkLabel *title, *subtitle;
  GtkToggleButton *map_button;
  GtkMenuButton *menu_button;
  GMenu *menu;
  McCaveBar *bar;
  GtkStack *stack;
  McPlayView *view;
  McMapPane *map_pane;
  McJournalView *journal;
  McCaveEnding *ending;

  McJourney *journey;
  McCaveMode *mode; /* the view's */
};

G_DEFINE_FINAL_TYPE (McJourneyPage, mc_journey_page, MC_TYPE_PAGE)

static gboolean
shows (McJourneyPage *self, gpointer pane)
{
  return gtk_stack_get_visible_child (self->stack) == pane;
}

static gboolean
mc_journey_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (MC_JOURNEY_PAGE (widget)->stack));
}

/* Each pane reads the journey afresh when it comes up. */
static void
show_pane (McJourneyPage *self, gpointer pane)
{
  gtk_toggle_button_set_active (self->map_button, pane == self->map_pane);
  if (shows (self, pane))
    return;
  if (pane == self->map_pane)
    mc_map_show_journey (mc_map_pane_get_map (self->map_pane), self->journey);
  else if (pane == self->journal)
    mc_journal_view_show (self->journal, self->journey);
  else if (pane == self->ending)
    mc_cave_ending_show (self->ending, self->journey);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), pane != self->ending);
  /* The stack would pass the focus on as Tab does, which moves the map. */
  if (mc_widget_holds_focus (GTK_WIDGET (self->stack)))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_stack_set_visible_child (self->stack, pane);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
toggle_pane (McJourneyPage *self, gpointer pane)
{
  show_pane (self, shows (self, pane) ? self->view : pane);
}

static void
on_map_clicked (McJourneyPage *self)
{
  toggle_pane (self, self->map_pane);
}

static void
show_ending (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_pane (MC_JOURNEY_PAGE (widget), MC_JOURNEY_PAGE (widget)->ending);
}

/* The room is left at once, so that every way out of the ending leads to the open cave. */
static void
on_source_lit (McJourneyPage *self)
{
  mc_journey_leave_room (self->journey);
  show_pane (self, self->ending);
}

static void
on_beacon_chosen (McJourneyPage *self, int x, int y)
{
  mc_cave_mode_travel (self->mode, (McPoint){ x, y });
}

static void
on_changed (McJourneyPage *self)
{
  const McWorldState *state = mc_journey_get_state (self->journey);
  g_autofree char *region = mc_region_name (state->cave, state->lamp);
  g_autofree char *place =
      g_strjoin (" · ", region, mc_climate_label (mc_journey_get_biome (self->journey)), NULL);

  mc_label_show_text (self->subtitle,
                      state->in_room ? mc_place_room_name (state->cave, state->lamp) : place);
  mc_cave_bar_show (self->bar, self->journey);
}

static void
on_travelled (McJourneyPage *self)
{
  show_pane (self, self->view);
  on_changed (self);
}

static void
toggle_map (GtkWidget *widget, const char *action, GVariant *parameter)
{
  on_map_clicked (MC_JOURNEY_PAGE (widget));
}

static void
toggle_journal (GtkWidget *widget, const char *action, GVariant *parameter)
{
  toggle_pane (MC_JOURNEY_PAGE (widget), MC_JOURNEY_PAGE (widget)->journal);
}

static void
show_worlds (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mc_page_go (widget, (McDestination){ MC_TO_WORLDS });
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  McJourneyPage *self = MC_JOURNEY_PAGE (widget);

  if (!shows (self, self->view))
    show_pane (self, self->view);
  else if (!mc_cave_mode_step_back (self->mode))
    show_worlds (widget, action, parameter);
}

static McJourneyPage *
show_cave (GtkWidget *widget)
{
  show_pane (MC_JOURNEY_PAGE (widget), MC_JOURNEY_PAGE (widget)->view);
  return MC_JOURNEY_PAGE (widget);
}

static void
go_to_lamp (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mc_board_fit (mc_play_view_get_board (show_cave (widget)->view));
}

static void
switch_room (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mc_cave_mode_switch_room (show_cave (widget)->mode);
}

static void
offer_sparks (GtkWidget *widget, const char *action, GVariant *parameter)
{
  McJourneyPage *self = show_cave (widget);

  /* In a room, any use says why not. */
  if (mc_journey_get_state (self->journey)->in_room)
    mc_cave_mode_use_sparks (self->mode, MC_SPARK_FLARE);
  else
    gtk_menu_button_popup (mc_cave_bar_get_spark_button (self->bar));
}

static void
use_sparks (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mc_cave_mode_use_sparks (show_cave (widget)->mode, g_variant_get_int32 (parameter));
}

static void
copy_seed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget),
                          mc_journey_get_state (MC_JOURNEY_PAGE (widget)->journey)->seed);
  mc_page_tell (widget, _ ("The seed has been copied."));
}

void
mc_journey_page_explain (GtkWidget *parent, McCave cave)
{
  g_type_ensure (MC_TYPE_PIECE_ICON);

  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (MC_RESOURCE ("cave/mc-cave-rules.ui"));
  const McQuestion question = { _ ("The Endless Cave"),
                                .extra = GTK_WIDGET (gtk_builder_get_object (builder, "rules")),
                                .answers = { { _ ("_Explore"), MC_ANSWER_SUGGESTED } } };

  if (!mc_cave_has_rooms (cave))
    gtk_label_set_text (
        GTK_LABEL (gtk_builder_get_object (builder, "journey")),
        _ ("The compass leads to a great hall. Each gives a mirror, and the first of each biome a tool."));
  mc_dialog_ask (parent, &question, NULL, NULL);
}

static void
explain (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mc_journey_page_explain (widget, mc_journey_get_cave (MC_JOURNEY_PAGE (widget)->journey));
}

static void
on_leave_answer (int answer, gpointer data)
{
  g_autoptr (GTask) task = data;

  g_task_return_boolean (task, answer == 1);
}

static void
mc_journey_page_confirm_leave (McPage *page, GTask *task)
{
  g_autoptr (GError) error = NULL;

  if (mc_journey_save (MC_JOURNEY_PAGE (page)->journey, &error))
    {
      on_leave_answer (1, task);
      return;
    }

  const McQuestion question = { _ ("Your latest progress is not saved"), error->message,
                                .answers = { { _ ("_Stay") },
                                             { _ ("_Leave Anyway"), MC_ANSWER_DESTRUCTIVE } } };
  mc_dialog_ask (GTK_WIDGET (page), &question, on_leave_answer, task);
}

static McPage *
build (gpointer journey)
{
  McJourneyPage *self = g_object_new (MC_TYPE_JOURNEY_PAGE, NULL);
  g_autofree char *name = mc_cave_text_on_one_line (mc_journey_get_state (journey)->name);

  self->journey = g_object_ref (journey);
  self->mode = mc_cave_mode_attach (self->view, journey);
  g_signal_connect_object (journey, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (journey, "travelled", G_CALLBACK (on_travelled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (journey, "switched", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->mode, "source-lit", G_CALLBACK (on_source_lit), self,
                           G_CONNECT_SWAPPED);
  gtk_label_set_text (self->title, name);
  mc_page_set_title (MC_PAGE (self), name);
  on_changed (self);
  return MC_PAGE (self);
}

static McPage *
mc_journey_page_rebuild (McPage *page)
{
  return build (MC_JOURNEY_PAGE (page)->journey);
}

McPageFactory
mc_journey_page_factory (McJourney *journey)
{
  return (McPageFactory){ build, g_object_ref (journey), g_object_unref };
}

McJourney *
mc_journey_page_get_journey (McJourneyPage *self)
{
  return self->journey;
}

static void
mc_journey_page_dispose (GObject *object)
{
  g_clear_object (&MC_JOURNEY_PAGE (object)->journey);
  G_OBJECT_CLASS (mc_journey_page_parent_class)->dispose (object);
}

static void
mc_journey_page_class_init (McJourneyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_journey_page_dispose;
  widget_class->grab_focus = mc_journey_page_grab_focus;
  MC_PAGE_CLASS (klass)->rebuild = mc_journey_page_rebuild;
  MC_PAGE_CLASS (klass)->confirm_leave = mc_journey_page_confirm_leave;

  g_type_ensure (MC_TYPE_CAVE_BAR);
  g_type_ensure (MC_TYPE_CAVE_ENDING);
  g_type_ensure (MC_TYPE_JOURNAL_VIEW);
  g_type_ensure (MC_TYPE_MAP_PANE);
  g_type_ensure (MC_TYPE_PLAY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("cave/mc-journey-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, McJourneyPage, title);
  gtk_widget_class_bind_template_child (widget_class, McJourneyPage, subtitle);
  gtk_widget_class_bind_template_child (widget_class, McJourneyPage, map_button);
  gtk_widget_class_bind_template_child (widget_class, McJourneyPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, McJourneyPage, menu);
  gtk_widget_class_bind_template_child (widget_class, McJourneyPage, bar);
  gtk_widget_class_bind_template_child (widget_class, McJourneyPage, stack);
  gtk_widget_class_bind_template_child (widget_class, McJourneyPage, view);
  gtk_widget_class_bind_template_child (widget_class, McJourneyPage, map_pane);
  gtk_widget_class_bind_template_child (widget_class, McJourneyPage, journal);
  gtk_widget_class_bind_template_child (widget_class, McJourneyPage, ending);
  gtk_widget_class_bind_template_callback (widget_class, on_map_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_beacon_chosen);

  gtk_widget_class_install_action (widget_class, "cave.map", NULL, toggle_map);
  gtk_widget_class_install_action (widget_class, "cave.journal", NULL, toggle_journal);
  gtk_widget_class_install_action (widget_class, "cave.ending", NULL, show_ending);
  gtk_widget_class_install_action (widget_class, "cave.worlds", NULL, show_worlds);
  gtk_widget_class_install_action (widget_class, "cave.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "cave.copy-seed", NULL, copy_seed);
  gtk_widget_class_install_action (widget_class, "cave.explain", NULL, explain);
  gtk_widget_class_install_action (widget_class, "cave.lamp", NULL, go_to_lamp);
  gtk_widget_class_install_action (widget_class, "cave.room", NULL, switch_room);
  gtk_widget_class_install_action (widget_class, "cave.sparks", NULL, offer_sparks);
  gtk_widget_class_install_action (widget_class, "cave.spark", "i", use_sparks);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Home, 0, "cave.lamp", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_e, 0, "cave.room", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, 0, "cave.sparks", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_j, 0, "cave.journal", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, 0, "cave.map", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "cave.back", NULL);
}

static void
mc_journey_page_init (McJourneyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (mc_map_pane_get_map (self->map_pane), "beacon-chosen",
                            G_CALLBACK (on_beacon_chosen), self);
  mc_play_menu_prepend (self->menu_button, self->view);
  mc_page_append_common_items (self->menu);
  mc_menu_button_return_focus (self->menu_button, GTK_WIDGET (self));
  mc_menu_button_return_focus (mc_cave_bar_get_spark_button (self->bar), GTK_WIDGET (self));
}

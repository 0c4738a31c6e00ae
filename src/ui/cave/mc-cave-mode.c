#include "mc-cave-mode.h"

#include "mc-cave-frame.h"
#include "mc-cave-hints.h"
#include "mc-cave-news.h"
#include "mc-cave-rewards.h"
#include "mc-cave-texts.h"
#include "mc-cave-travel.h"
#include "mc-compass.h"
#include "mc-spark-input.h"

#include <glib/gi18n.h>

#define SOURCE_SHINES_MS 2200 /* before its ending */

struct _McCaveMode
{
  GObject parent_instance;

  McPlayView *view; /* owns us */
  McJourney *journey;

  McCaveScenery *scenery;
  McCaveHints hints;
  McSparkInput sparks;
  McCaveTravel travel;
  GArray *events; /* McWorldEvent, kept until the beam has arrived on screen */
  McChunkId lamp; /* as shown */
  guint greeted_biomes, ending_source;
};

G_DEFINE_FINAL_TYPE (McCaveMode, mc_cave_mode, G_TYPE_OBJECT)

static guint source_lit_signal;

static gboolean
is_in_room (McCaveMode *self)
{
  return mc_journey_get_state (self->journey)->in_room;
}

static void
fill_scene (McScene *scene, gpointer data)
{
  McCaveMode *self = data;

  mc_cave_scenery_surround (self->scenery, scene);
  mc_cave_frame_scene (self->journey, scene);
}

static void
add_glimmer (McCaveMode *self, GArray *marks, McPoint at, McCell cell, gboolean is_next)
{
  const gboolean is_beacon = cell.piece == MC_PIECE_TARGET || cell.piece == MC_PIECE_LIT_BEACON;
  const int par = is_beacon ? mc_beacon_visit_get_par (mc_journey_get_visit (self->journey),
                                                       mc_window_slot (at))
                            : MC_NO_PAR;

  if (cell.piece != MC_PIECE_LIT_BEACON || par != MC_NO_PAR)
    mc_marks_add (marks,
                  (McMark){ MC_MARK_GLIMMER, at, .cell = cell, .number = par, .is_next = is_next });
}

static void
add_marks (GArray *marks, gpointer data)
{
  McCaveMode *self = data;
  const McGrid *grid = mc_journey_get_grid (self->journey);
  const McPoint cursor = mc_board_get_cursor (mc_play_view_get_board (self->view));
  const int next = mc_grid_index (grid, mc_compass_choose_hop (self->journey));

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (mc_cell_has_trait (grid->cells[i], MC_TRAIT_SHOWS_IN_THE_DARK)
        || grid->cells[i].piece == MC_PIECE_LIT_BEACON)
      add_glimmer (self, marks, mc_grid_point (grid, i), grid->cells[i], i == next);
  mc_cave_hints_add_mark (&self->hints, marks);
  mc_spark_input_add_marks (&self->sparks, marks);
  if (mc_journey_is_lit_beacon (self->journey, cursor))
    mc_marks_add (marks,
                  (McMark){ MC_MARK_GHOST, cursor, .cell = MC_CELL (MC_PIECE_LAMP, MC_RIGHT) });
}

/* Returns: whether a room or a silhouette is at @at. */
static gboolean
click_sight (McCaveMode *self, McPoint at)
{
  const McSite site = mc_journey_site (self->journey, at);
  const McRoomPlan room = mc_room_plan_of (mc_journey_get_cave (self->journey), self->lamp);
  g_autofree char *text = mc_cave_text_for_cell (self->journey, at);

  if (mc_chunk_id_equal (mc_site_chunk (site), self->lamp)
      && mc_room_plan_contains (&room, mc_site_within (site))
      && mc_journey_can_enter (self->journey))
    mc_journey_enter_room (self->journey);
  else if (text != NULL)
    mc_play_view_say (self->view, text);
  return text != NULL;
}

static gboolean
click (McPoint at, gpointer data)
{
  McCaveMode *self = data;

  if (mc_spark_input_click (&self->sparks, at))
    return TRUE;
  if (mc_cell_has_trait (mc_grid_get (mc_journey_get_grid (self->journey), at), MC_TRAIT_GOAL))
    mc_cave_hints_pick (&self->hints, at);
  else if (!mc_journey_is_lit_beacon (self->journey, at))
    return click_sight (self, at);
  else if (!mc_cave_travel_has_just_arrived (&self->travel))
    mc_cave_travel_start (&self->travel, at);
  return TRUE;
}

static gboolean
awaits_click (gpointer data)
{
  return MC_CAVE_MODE (data)->sparks.is_aiming;
}

static gboolean
hint (gpointer data)
{
  mc_spark_input_cancel (&MC_CAVE_MODE (data)->sparks);
  mc_cave_hints_show_step (&MC_CAVE_MODE (data)->hints);
  return TRUE;
}

static char *
describe_cell (McPoint at, gpointer data)
{
  return mc_cave_text_for_cell (MC_CAVE_MODE (data)->journey, at);
}

static char *
guide (gpointer data)
{
  return mc_cave_news_coach (MC_CAVE_MODE (data)->journey);
}

static gboolean
click_in_room (McPoint at, gpointer data)
{
  McCaveMode *self = data;
  const McGrid *grid = mc_attempt_get_grid (mc_journey_get_room_attempt (self->journey));
  const McCell cell = mc_grid_get (grid, at);

  if (!mc_grid_contains (grid, at))
    mc_journey_leave_room (self->journey);
  /* A coloured one says what it wants instead. */
  else if (cell.piece == MC_PIECE_CRYSTAL && cell.color == MC_NO_COLOR)
    mc_play_view_say (self->view,
                      _ ("Light every target and crystal at once. No crystal can be taken alone."));
  else
    return FALSE;
  return TRUE;
}

/* The solver takes the ice as it stands, so that must be right first. */
static gboolean
hint_in_room (gpointer data)
{
  McCaveMode *self = data;
  const McAdvice advice = { MC_ADVICE_ICE,
                            { MC_HINT_TURN, mc_journey_find_wrong_ice (self->journey) } };

  if (mc_point_is_somewhere (advice.step.at))
    mc_play_view_show_step (self->view, advice.step, mc_cave_text_for_advice (advice));
  return mc_point_is_somewhere (advice.step.at);
}

static char *
guide_in_room (gpointer data)
{
  return mc_cave_news_coach_in_room (MC_CAVE_MODE (data)->journey);
}

static void
show_attempt (McCaveMode *self, McShow how)
{
  static const McPlayMode in_cave = { fill_scene,   add_marks, click,        guide,
                                      awaits_click, hint,      describe_cell };
  static const McPlayMode in_room = { fill_scene, .click = click_in_room, .guide = guide_in_room,
                                      .hint = hint_in_room };

  self->sparks.is_aiming = FALSE;
  g_array_set_size (self->events, 0);
  mc_cave_scenery_refresh (self->scenery);
  mc_play_view_set_mode (self->view, is_in_room (self) ? &in_room : &in_cave, self);
  if (is_in_room (self))
    mc_play_view_set_attempt (self->view, mc_journey_get_room_attempt (self->journey),
                              mc_journey_get_room (self->journey)->puzzle.level, how);
  else
    mc_play_view_set_attempt (self->view, mc_journey_get_attempt (self->journey), NULL, how);
}

static void
announce (McCaveMode *self, const char *news)
{
  g_autofree char *lesson = guide (self);
  g_autofree char *text = g_strjoin ("\n", news, lesson, NULL);

  mc_play_view_say (self->view, text);
}

static void
on_travelled (McCaveMode *self)
{
  const McChunkId from = self->lamp;
  g_autofree char *news = mc_cave_news_of_arrival (self->journey, from, &self->greeted_biomes);

  self->lamp = mc_journey_get_state (self->journey)->lamp;
  self->hints.picked = self->hints.aim = MC_NOWHERE;
  show_attempt (self, MC_SHOW_MOVE);
  mc_cave_travel_show_flight (&self->travel, from);
  if (news != NULL)
    announce (self, news);
}

static gboolean
send_source_lit (gpointer data)
{
  MC_CAVE_MODE (data)->ending_source = 0;
  g_signal_emit (data, source_lit_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
on_switched (McCaveMode *self)
{
  show_attempt (self, MC_SHOW_MOVE);
  mc_board_fit (mc_play_view_get_board (self->view));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_changed (McCaveMode *self)
{
  self->travel.has_just_lit = FALSE;
  self->sparks.is_aiming = FALSE;
  /* The compass may lead elsewhere now. */
  mc_play_view_update_marks (self->view);
}

static void
on_achieved (McCaveMode *self, const McWorldEvent *event)
{
  g_array_append_vals (self->events, event, 1);
  mc_cave_scenery_refresh (self->scenery);
  self->travel.has_just_lit |= event->kind <= MC_WORLD_EVENT_PAR_LATER;
  if (event->kind != MC_WORLD_EVENT_ROOM)
    mc_board_burst (mc_play_view_get_board (self->view), event->at);
  if (event->is_first_win
      && mc_room_plan_of (mc_journey_get_cave (self->journey), self->lamp).kind == MC_ROOM_SOURCE)
    self->ending_source = g_timeout_add (SOURCE_SHINES_MS, send_source_lit, self);
}

static void
on_settled (McCaveMode *self)
{
  const McWorldState *state = mc_journey_get_state (self->journey);

  if (self->events->len == 0)
    return;

  McWorldEvent best = g_array_index (self->events, McWorldEvent, 0);
  for (guint i = 0; i < self->events->len; i++)
    if (g_array_index (self->events, McWorldEvent, i).kind > best.kind)
      best = g_array_index (self->events, McWorldEvent, i);
  g_array_set_size (self->events, 0);

  g_autofree char *news = mc_cave_news_of_event (&best, &state->totals);
  if (best.kind != MC_WORLD_EVENT_ROOM)
    announce (self, news);
  else if (mc_attempt_is_won (mc_play_view_get_attempt (self->view)))
    mc_cave_rewards_show_win (self->view, &best, &state->totals);
  if (best.gives_tool)
    mc_cave_rewards_show_tool (GTK_WIDGET (self->view), state->cave, best.tool, &state->totals);
}

void
mc_cave_mode_travel (McCaveMode *self, McPoint at)
{
  mc_cave_travel_start (&self->travel, at);
}

void
mc_cave_mode_switch_room (McCaveMode *self)
{
  const McRoomPlan room = mc_room_plan_of (mc_journey_get_cave (self->journey), self->lamp);

  if (is_in_room (self))
    mc_journey_leave_room (self->journey);
  else if (room.kind != MC_ROOM_NONE)
    click_sight (self, mc_window_point (MC_WINDOW_MIDDLE, room.corner));
  else
    mc_play_view_say (self->view, _ ("There is no room at this beacon."));
}

void
mc_cave_mode_use_sparks (McCaveMode *self, McSparkUse use)
{
  mc_spark_input_choose (&self->sparks, use);
}

gboolean
mc_cave_mode_step_back (McCaveMode *self)
{
  if (!is_in_room (self))
    return mc_spark_input_cancel (&self->sparks);
  mc_journey_leave_room (self->journey);
  return TRUE;
}

static void
connect_to (McCaveMode *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

McCaveMode *
mc_cave_mode_attach (McPlayView *view, McJourney *journey)
{
  McCaveMode *self = g_object_new (MC_TYPE_CAVE_MODE, NULL);

  self->view = view;
  self->journey = g_object_ref (journey);
  self->scenery = mc_cave_scenery_new (journey);
  self->hints = (McCaveHints){ view, journey, MC_NOWHERE, MC_NOWHERE };
  self->sparks = (McSparkInput){ view, journey };
  self->travel = (McCaveTravel){ view, journey, self->scenery };
  self->lamp = mc_journey_get_state (journey)->lamp;
  self->greeted_biomes = 1U << mc_journey_get_biome (journey);
  g_object_set_data_full (G_OBJECT (view), "cave-mode", self, g_object_unref);
  connect_to (self, journey, "changed", G_CALLBACK (on_changed));
  connect_to (self, journey, "travelled", G_CALLBACK (on_travelled));
  connect_to (self, journey, "switched", G_CALLBACK (on_switched));
  connect_to (self, journey, "achieved", G_CALLBACK (on_achieved));
  connect_to (self, mc_play_view_get_board (view), "settled", G_CALLBACK (on_settled));
  /* A page that is built anew has no win to show. */
  if (is_in_room (self) && mc_attempt_is_won (mc_journey_get_room_attempt (journey)))
    mc_journey_leave_room (journey);
  show_attempt (self, MC_SHOW_FRESH);
  return self;
}

static void
mc_cave_mode_finalize (GObject *object)
{
  McCaveMode *self = MC_CAVE_MODE (object);

  g_clear_handle_id (&self->ending_source, g_source_remove);
  mc_cave_scenery_free (self->scenery);
  g_object_unref (self->journey);
  g_array_unref (self->events);
  G_OBJECT_CLASS (mc_cave_mode_parent_class)->finalize (object);
}

static void
mc_cave_mode_class_init (McCaveModeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_cave_mode_finalize;
  source_lit_signal = g_signal_new ("source-lit", MC_TYPE_CAVE_MODE, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
mc_cave_mode_init (McCaveMode *self)
{
  self->events = g_array_new (FALSE, FALSE, sizeof (McWorldEvent));
}

#include "mc-board-clock.h"

#include "mc-desktop-style.h"

/* After a stall, animations carry on from where they were. */
#define LONGEST_FRAME_SECONDS 0.1
#define USUAL_FRAME_SECONDS (1.0 / 60)

static gboolean
emit_settled (gpointer data)
{
  McBoardClock *self = data;

  self->settled_source = 0;
  if (!mc_scene_animator_is_travelling (self->animator))
    {
      self->owes_settled = FALSE;
      g_signal_emit_by_name (self->board, "settled");
    }
  return G_SOURCE_REMOVE;
}

static void
tell_of_view (McBoardClock *self)
{
  const graphene_rect_t cell = mc_board_get_cell_bounds (MC_BOARD (self->board), (McPoint){ 0, 0 });

  if (graphene_rect_equal (&cell, &self->first_cell))
    return;
  self->first_cell = cell;
  g_signal_emit_by_name (self->board, "view-moved");
}

static void
advance (McBoardClock *self, double seconds)
{
  const double refusal = self->animator->refusal.left;

  /* A refusal is news and not ornament, so it stays for its time even without animations. */
  if (!mc_widget_animates (self->board))
    {
      mc_lamp_flight_cut_short (self->flight);
      mc_reach_edge_advance (self->reach, INFINITY, FALSE);
      mc_scene_animator_advance (self->animator, INFINITY);
      mc_camera_arrive (self->camera);
      self->animator->refusal.left = refusal;
      self->animator->refusal.is_still = TRUE;
    }
  if (seconds > 0)
    {
      mc_lamp_flight_advance (self->flight, seconds);
      mc_reach_edge_advance (self->reach, seconds,
                             mc_lamp_flight_is_under_way (self->flight)
                                 || mc_camera_is_zooming (self->camera));
      mc_scene_animator_advance (self->animator, seconds);
      mc_camera_advance (self->camera, seconds, mc_tile_layer_get_least_size (self->tiles));
    }
  if (self->owes_settled && self->settled_source == 0
      && !mc_scene_animator_is_travelling (self->animator))
    self->settled_source = g_idle_add_full (G_PRIORITY_DEFAULT, emit_settled, self, NULL);
  tell_of_view (self);
  gtk_widget_queue_draw (self->board);
}

gboolean
mc_board_clock_is_needed (McBoardClock *self)
{
  return mc_scene_animator_is_moving (self->animator) || mc_camera_is_moving (self->camera)
         || self->reach->fading > 0 || !mc_tile_layer_are_finished (self->tiles);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  McBoardClock *self = data;
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  const double seconds = self->tick_time == 0 ? USUAL_FRAME_SECONDS
                                              : (double) (now - self->tick_time) / G_USEC_PER_SEC;
  const gboolean view_moves = mc_camera_is_moving (self->camera);

  self->tick_time = now;
  advance (self, MIN (seconds, LONGEST_FRAME_SECONDS));
  /* In a cave without edges, a pin may also have come under the pointer. */
  if (!mc_lamp_flight_is_under_way (self->flight) && (view_moves || self->camera->endless))
    mc_board_pointer_follow_view (self->pointer);
  if (mc_board_clock_is_needed (self))
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

void
mc_board_clock_keep_ticking (McBoardClock *self)
{
  if (self->tick == 0 && mc_board_clock_is_needed (self))
    {
      self->tick_time = 0;
      self->tick = gtk_widget_add_tick_callback (self->board, on_tick, self, NULL);
    }
}

void
mc_board_clock_wake (McBoardClock *self)
{
  advance (self, 0);
  mc_board_clock_keep_ticking (self);
}

void
mc_board_clock_wake_for_scene (McBoardClock *self)
{
  self->owes_settled = TRUE;
  mc_board_clock_wake (self);
}

void
mc_board_clock_finish (McBoardClock *self)
{
  mc_lamp_flight_cut_short (self->flight);
  mc_camera_arrive (self->camera);
  advance (self, INFINITY);
}

void
mc_board_clock_clear (McBoardClock *self)
{
  g_clear_handle_id (&self->settled_source, g_source_remove);
}

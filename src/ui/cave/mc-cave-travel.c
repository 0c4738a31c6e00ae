#include "mc-cave-travel.h"

#include "mc-desktop-style.h"
#include "mc-dialogs.h"
#include "mc-flight-path.h"
#include "mc-journey-lookup.h"

#include <glib/gi18n.h>

/* A room that is new lights up as the lamp lands. */
#define DAWN_DELAY_SECONDS 0.6
#define DAWN_SECONDS 0.8

static McAttempt *
attempt_of (McCaveTravel *self)
{
  return mc_journey_get_attempt (self->journey);
}

static gboolean
has_pencil_marks (McCaveTravel *self)
{
  return g_bytes_get_size (mc_attempt_get_pencil_marks (attempt_of (self))) > 0;
}

/* Nothing is lost by leaving if the player has done nothing here, or has just lit a beacon. */
static gboolean
is_free_to_leave (McCaveTravel *self)
{
  int n_changes = 0;
  const McPlacement *changes = mc_attempt_get_changes (attempt_of (self), &n_changes);

  if (self->has_just_lit)
    return TRUE;
  return !has_pencil_marks (self) && mc_journey_get_state (self->journey)->n_borrowed == 0
         && (n_changes == 0 || (n_changes == 1 && changes[0].cell.piece == MC_PIECE_LAMP));
}

static void
on_answer (int answer, gpointer data)
{
  McCaveTravel *self = data;

  if (answer != 1)
    return;
  self->finds_dark_room =
      mc_journey_get_delta (self->journey, self->destination).room == MC_ROOM_DARK;
  mc_journey_travel (self->journey, self->destination);
}

void
mc_cave_travel_start (McCaveTravel *self, McPoint at)
{
  const McQuestion question = {
    _ ("Travel to this beacon?"),
    has_pencil_marks (self)
        ? _ (
            "Your mirrors return to the pouch, your pencil marks are erased, and what you did here can no longer be undone.")
        : _ ("Your mirrors return to the pouch, and what you did here can no longer be undone."),
    .answers = { { _ ("_Stay") }, { _ ("_Travel"), MC_ANSWER_SUGGESTED } },
  };

  self->destination = mc_site_chunk (mc_journey_site (self->journey, at));
  if (is_free_to_leave (self))
    on_answer (1, self);
  else
    mc_dialog_ask (GTK_WIDGET (self->view), &question, on_answer, self);
}

gboolean
mc_cave_travel_has_just_arrived (McCaveTravel *self)
{
  int milliseconds = 0;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self->view)), "gtk-double-click-time",
                &milliseconds, NULL);
  return mc_attempt_get_moves (attempt_of (self)) == 0
         && g_get_monotonic_time () - self->arrival_time < milliseconds * G_TIME_SPAN_MILLISECOND;
}

static gboolean
spread_dawn (GtkWidget *board, GdkFrameClock *clock, gpointer data)
{
  McCaveTravel *self = data;
  const double seconds =
      (double) (gdk_frame_clock_get_frame_time (clock) - self->arrival_time) / G_USEC_PER_SEC;
  const double share = CLAMP ((seconds - DAWN_DELAY_SECONDS) / DAWN_SECONDS, 0, 1);

  mc_cave_scenery_set_dawn (self->scenery, share);
  gtk_widget_queue_draw (board);
  self->dawn_tick = share < 1 ? self->dawn_tick : 0;
  return share < 1;
}

void
mc_cave_travel_show_flight (McCaveTravel *self, McChunkId from)
{
  GtkWidget *board = GTK_WIDGET (mc_play_view_get_board (self->view));
  g_autoptr (GArray) way = mc_flight_path_find (self->journey, from);
  const gboolean dawns = self->finds_dark_room && mc_journey_get_room (self->journey) != NULL
                         && mc_widget_animates (board);

  self->arrival_time = g_get_monotonic_time ();
  self->has_just_lit = FALSE;
  self->finds_dark_room = FALSE;
  mc_board_fly (MC_BOARD (board), (const McPoint *) way->data, (int) way->len);
  if (self->dawn_tick != 0)
    gtk_widget_remove_tick_callback (board, self->dawn_tick);
  self->dawn_tick = dawns ? gtk_widget_add_tick_callback (board, spread_dawn, self, NULL) : 0;
  mc_cave_scenery_set_dawn (self->scenery, dawns ? 0 : 1);
}

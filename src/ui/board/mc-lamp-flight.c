#include "mc-lamp-flight.h"

#define SHORTEST_SECONDS 0.5
#define LONGEST_SECONDS 1.1
#define SECONDS_TO_A_CELL 0.008
/* Of a longer way only the end is flown, in the widget's pixels, or it would be a blur. */
#define LONGEST_WAY 4000
/* A jump takes as long as this many cells. */
#define JUMP_LENGTH 4
/* The camera lags by so long, which rounds the corners, and looks as far ahead to make up. */
#define LAG_SECONDS 0.07
/* How far from the middle the lamp may go, and from how far the camera cuts, in views. */
#define LEEWAY 0.22
#define FAR 0.8

static gboolean
is_jump (McPoint from, McPoint to)
{
  return from.x != to.x && from.y != to.y;
}

static int
leg_length (McPoint from, McPoint to)
{
  return is_jump (from, to) ? JUMP_LENGTH : ABS (to.x - from.x) + ABS (to.y - from.y);
}

static McFlightPoint
point_on_leg (McPoint from, McPoint to, double share)
{
  const McVector first = { from.x, from.y }, last = { to.x, to.y };
  const McDirection across = to.x < from.x ? MC_LEFT : MC_RIGHT;

  if (is_jump (from, to))
    return (McFlightPoint){ share < 0.5 ? first : last, across, fabs (1 - 2 * share) };
  return (McFlightPoint){ mc_vector_mix (first, last, share),
                          to.y == from.y  ? across
                          : to.y < from.y ? MC_UP
                                          : MC_DOWN,
                          1 };
}

McFlightPoint
mc_lamp_flight_look_back (const McLampFlight *self, double seconds_ago)
{
  const McPoint last = self->way[self->n_points - 1];
  double left =
      self->start
      + (self->end - self->start) * mc_ease (0, self->duration, self->seconds - seconds_ago);

  for (int i = 1; i < self->n_points; i++)
    {
      const int length = leg_length (self->way[i - 1], self->way[i]);

      if (length > 0 && left <= length)
        return point_on_leg (self->way[i - 1], self->way[i], left / length);
      left -= length;
    }
  return point_on_leg (last, last, 0);
}

/* Returns: where the camera is to see the lamp, @seconds_ahead from now. */
static McVector
lamp_focus (const McLampFlight *self, double seconds_ahead)
{
  const McVector place = mc_lamp_flight_look_back (self, -seconds_ahead).place;

  return (McVector){ place.x + 0.5, place.y + 0.5 };
}

static gboolean
is_far (const McLampFlight *self, McVector focus, McVector lamp)
{
  const McVector view = mc_camera_get_view (self->camera);

  return fabs (lamp.x - focus.x) > FAR * view.x || fabs (lamp.y - focus.y) > FAR * view.y;
}

static McPoint
last_point (const McLampFlight *self)
{
  return self->way[self->n_points - 1];
}

static void
land (McCamera *camera, McPoint lamp)
{
  (camera->has_chosen_size ? mc_camera_centre : mc_camera_fit) (camera, lamp);
}

void
mc_lamp_flight_start (McLampFlight *self, const McPoint *way, int n_points)
{
  McCamera *camera = self->camera, fitted = *camera;
  const double longest = LONGEST_WAY * camera->viewport.scale / mc_camera_get_size (camera);

  mc_lamp_flight_clear (self);
  *self =
      (McLampFlight){ self->animator, camera, g_memdup2 (way, n_points * sizeof *way), n_points };
  for (int i = 1; i < n_points; i++)
    self->end += leg_length (way[i - 1], way[i]);
  self->start = MAX (self->end - longest, 0);
  self->duration =
      MIN (SHORTEST_SECONDS + (self->end - self->start) * SECONDS_TO_A_CELL, LONGEST_SECONDS);

  land (&fitted, last_point (self));
  self->last_focus = fitted.goal_focus;
  self->first_focus = mc_camera_get_place (camera, mc_camera_get_middle (camera));
  if (is_far (self, self->first_focus, lamp_focus (self, 0)))
    self->first_focus = lamp_focus (self, 0);
  mc_camera_put (camera, self->first_focus);
  mc_scene_animator_set_lamp_away (self->animator, TRUE);
}

/* The view goes straight to its goal, as far as it can without losing the lamp. At either end it
 * may be where it belongs, wherever the lamp lies in it. */
static McVector
wanted_focus (const McLampFlight *self, McVector lamp)
{
  const McVector view = mc_camera_get_view (self->camera);
  const McVector straight =
      mc_vector_mix (self->first_focus, self->last_focus,
                     mc_ease (0, self->duration, self->seconds + LAG_SECONDS));
  const double leeway = LEEWAY + (0.5 - LEEWAY) * pow (2 * self->seconds / self->duration - 1, 4);

  return (McVector){ CLAMP (straight.x, lamp.x - leeway * view.x, lamp.x + leeway * view.x),
                     CLAMP (straight.y, lamp.y - leeway * view.y, lamp.y + leeway * view.y) };
}

/* The camera does not look ahead across a long jump, but cuts after it. */
static void
follow_lamp (McLampFlight *self, double seconds)
{
  const McVector lamp = lamp_focus (self, 0), ahead = lamp_focus (self, LAG_SECONDS);
  const McVector goal = wanted_focus (self, is_far (self, lamp, ahead) ? lamp : ahead);
  const McVector focus = self->camera->focus;

  mc_camera_put (self->camera, is_far (self, focus, lamp)
                                   ? goal
                                   : mc_vector_mix (focus, goal, 1 - exp (-seconds / LAG_SECONDS)));
}

void
mc_lamp_flight_advance (McLampFlight *self, double seconds)
{
  if (!mc_lamp_flight_is_under_way (self))
    return;
  self->seconds += seconds;
  if (self->seconds < self->duration)
    {
      follow_lamp (self, seconds);
      return;
    }
  land (self->camera, last_point (self));
  mc_lamp_flight_clear (self);
  mc_scene_animator_set_lamp_away (self->animator, FALSE);
}

gboolean
mc_lamp_flight_cut_short (McLampFlight *self)
{
  if (!mc_lamp_flight_is_under_way (self))
    return FALSE;
  mc_lamp_flight_advance (self, INFINITY);
  mc_camera_arrive (self->camera);
  return TRUE;
}

void
mc_lamp_flight_clear (McLampFlight *self)
{
  g_clear_pointer (&self->way, g_free);
}

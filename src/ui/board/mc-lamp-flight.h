/* The lamp on its way to another beacon, with the camera following. */
#pragma once

#include "mc-camera.h"
#include "mc-scene-animator.h"

/* Borrows the first two fields, which its owner sets. The others start as zeros. */
typedef struct
{
  McSceneAnimator *animator;
  McCamera *camera;

  McPoint *way; /* NULL unless it is under way */
  int n_points;
  double start, end;        /* how far along the way, in cells */
  double seconds, duration; /* so far, and in all */
  McVector first_focus, last_focus;
} McLampFlight;

void mc_lamp_flight_clear (McLampFlight *self);

/* See mc_board_fly(). @n_points is at least 1. */
void mc_lamp_flight_start (McLampFlight *self, const McPoint *way, int n_points);

/* Lands when the time is up, and sends the camera on to the fitted view. */
void mc_lamp_flight_advance (McLampFlight *self, double seconds);

/* Lands at once, with the camera on the fitted view. Returns: whether it was under way. */
gboolean mc_lamp_flight_cut_short (McLampFlight *self);

static inline gboolean
mc_lamp_flight_is_under_way (const McLampFlight *self)
{
  return self->way != NULL;
}

typedef struct
{
  McVector place; /* in cells from the middle of 0,0 */
  McDirection heading;
  double presence; /* 1, but down to 0 in the middle of a jump */
} McFlightPoint;

/* Where the lamp was @seconds_ago. */
McFlightPoint mc_lamp_flight_look_back (const McLampFlight *self, double seconds_ago);

/* What the player may see of a scene. This is the one gate between a scene and the painter: a dark
 * cell comes out as blank, so nothing that is drawn from spots can give it away. */
#pragma once

#include "mc-scene.h"

/* Marks on the scale of a spot's light. */
#define MC_SHINE_DARK 0
#define MC_SHINE_MEMORY 64
#define MC_SHINE_OPEN 128 /* where there is no fog */
#define MC_SHINE_HALF 168
#define MC_SHINE_FULL 255

/* The beam fades over this many cells before the grid's edge. */
#define MC_FADE_CELLS 3

typedef struct
{
  McCell cell; /* in the dark: rock, unless the piece always shows */
  guint8 shine;
  guint8 arms; /* a bit for each McDirection in which beam runs from the middle to the side */
  guint8 lit : 1;
  guint8 strikes : 1; /* the beam ends against the side that `heading` names */
  guint8 fade : 2;    /* from 1 to MC_FADE_CELLS as the beam, going `heading`, nears the edge */
  guint8 heading : 2;
  guint8 tinted : 1;
  guint8 beyond : 1; /* dark, and outside the grid */
} McSeenCell;

/* A rectangle of spots, row by row. */
typedef struct
{
  int x, y, width, height;
  McSeenCell spots[];
} McSeenArea;

/* Returns: (transfer full): an area of darkness. */
McSeenArea *mc_seen_area_new (int x, int y, int width, int height);
gboolean mc_seen_area_equal (const McSeenArea *self, const McSeenArea *other);

/* Whether they differ at most in which of their dark cells lie inside the grid. */
gboolean mc_seen_area_equal_but_for_ruling (const McSeenArea *self, const McSeenArea *other);

static inline McSeenCell *
mc_seen_area_at (const McSeenArea *self, McPoint at)
{
  return (McSeenCell *) &self->spots[(at.y - self->y) * self->width + at.x - self->x];
}

static inline gboolean
mc_seen_area_contains (const McSeenArea *self, McPoint at)
{
  return (guint) (at.x - self->x) < (guint) self->width
         && (guint) (at.y - self->y) < (guint) self->height;
}

/* How far the animations have come. */
typedef struct
{
  int reach; /* of the beam, in half cells from the middle of the lamp */
  McPoint clearing;
  double clearing_radius; /* there is no fog this near to `clearing` */
} McAnimationProgress;

#define MC_PROGRESS_DONE ((McAnimationProgress){ .reach = G_MAXINT })

/* The reach of the whole of @beam. */
int mc_beam_reach (const McBeam *beam);

/* Returns: (transfer full): the spots of @scene's grid. */
McSeenArea *mc_visibility_see_scene (const McScene *scene, McAnimationProgress progress);

/* Fills @area from @seen, and from @scene's surround beyond that. */
void mc_visibility_copy (const McSeenArea *seen, const McScene *scene, McSeenArea *area);

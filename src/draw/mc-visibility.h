/* What the player may see of a scene. This is the one gate between a scene and the painter: a dark
 * cell comes out as blank, so nothing that is drawn from spots can give it away. */
#pragma once

#include "mc-scene.h"

/* A rectangle of spots, row by row. */
typedef struct
{
  int x, y, width, height;
  McSeenCell spots[];
} McSeenArea;

/* Returns: (transfer full): an area of darkness. */
McSeenArea *mc_seen_area_new (int x, int y, int width, int height);
gboolean mc_seen_area_equal (const McSeenArea *self, const McSeenArea *other);

/* From the least urgent to show to the most. */
typedef enum
{
  MC_CHANGE_NONE,
  MC_CHANGE_LIGHT, /* light swells or fades, or brings cells out of the dark */
  MC_CHANGE_BEAM,  /* or anything else on the same pieces */
  MC_CHANGE_MORE,  /* a piece is another, or a cell has gone dark */
} McSeenChange;

/* Returns: the most urgent change between two areas of one size. */
McSeenChange mc_seen_area_compare (const McSeenArea *old, const McSeenArea *fresh);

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

typedef struct _McWinLight McWinLight;

/* How far the animations have come. */
typedef struct
{
  int reach;                   /* of the beam, in half cells from the middle of the lamp */
  const McWinLight *win_light; /* (nullable) */
  double win_seconds;
} McAnimationProgress;

#define MC_PROGRESS_DONE ((McAnimationProgress){ .reach = G_MAXINT })

/* Whether @at is rock with nothing but rock round it. */
gboolean mc_is_buried (const McGrid *grid, McPoint at);

/* The reach of the whole of @beam. */
int mc_beam_reach (const McBeam *beam);

/* Returns: (transfer full): the spots of @scene's grid. */
McSeenArea *mc_visibility_see_scene (const McScene *scene, McAnimationProgress progress);

/* Fills @area from @seen, and lets @scene's surround have its say on every spot. */
void mc_visibility_copy (const McSeenArea *seen, const McScene *scene, McSeenArea *area);

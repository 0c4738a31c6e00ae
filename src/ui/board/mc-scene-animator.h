/* A scene on its way onto the screen: the beam travels, the light swells and fades, a win lights
 * the cave. Time passes only through mc_scene_animator_advance(). */
#pragma once

#include "mc-afterglow.h"
#include "mc-board.h"
#include "mc-drawing-helpers.h"
#include "mc-level.h"
#include "mc-visibility.h"

/* Something that happens at a cell for a moment. */
typedef struct
{
  McPoint at;
  double left;       /* from 1 down to 0, when it is over */
  gboolean is_still; /* it shows for its time, but neither moves nor fades */
} McFlash;

#define MC_MAX_BURSTS MC_LEVEL_MAX_TARGETS

/* Starts as zeros. Others may read the first group of fields. */
typedef struct
{
  McScene scene;    /* points to the copies below; its grid is NULL until something is shown */
  McSeenArea *seen; /* what to paint now */
  McFlash refusal;
  McFlash bursts[MC_MAX_BURSTS]; /* one that is still whole waits for the beam to arrive */

  McGrid *grid;
  McBeam beam; /* has only its segments */
  guint8 *light;
  guint8 *light_so_far; /* while the beam travels */
  double reach, speed;  /* in half cells, and those to a second */
  int full_reach;
  gboolean spots_are_changing;
  gboolean lamp_is_away;
  McCell under_lamp; /* what showed in its cell before this scene */
  McAfterglow afterglow;
  McWinLight *win_light; /* (nullable) */
  double win_seconds;    /* since it set out, which is when the beam has arrived */
} McSceneAnimator;

void mc_scene_animator_clear (McSceneAnimator *self);

/* Returns: by how much the coordinates of the cave's cells changed. */
McPoint mc_scene_animator_show (McSceneAnimator *self, const McScene *scene, McShow how);

/* After a scene whose grid has moved: the light goes on from @shown (transfer full), the spots that
 * are on the screen, in that scene's cells. */
void mc_scene_animator_carry_on (McSceneAnimator *self, McSeenArea *shown);

/* While the lamp is away it does not show, and its beam waits to set out. */
void mc_scene_animator_set_lamp_away (McSceneAnimator *self, gboolean is_away);

/* Fills @area with what to paint now, inside the grid and round it. */
void mc_scene_animator_copy (const McSceneAnimator *self, McSeenArea *area);

void mc_scene_animator_celebrate (McSceneAnimator *self, gboolean lift_fog);
void mc_scene_animator_burst (McSceneAnimator *self, McPoint at);
void mc_scene_animator_refuse (McSceneAnimator *self, McPoint at);

/* Washes the cells that have a tint among @marks, and no others. */
void mc_scene_animator_tint (McSceneAnimator *self, const McMark *marks, int n_marks);

/* @seconds may be INFINITY, to bring everything to its end. */
void mc_scene_animator_advance (McSceneAnimator *self, double seconds);
gboolean mc_scene_animator_is_moving (const McSceneAnimator *self);
gboolean mc_scene_animator_is_travelling (const McSceneAnimator *self);

/* Where the light has got to on segment @index of `scene.beam`, in cells from the middle of 0,0.
 * Returns: FALSE unless it is on its way there. */
gboolean mc_scene_animator_get_head (const McSceneAnimator *self, int index, McVector *head);

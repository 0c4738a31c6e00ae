/* What the player may see of a scene. This is the one gate between a scene and the painter: a dark
 * cell comes out as blank, so nothing that is drawn from spots can give it away. */
#pragma once

#include "mc-scene.h"

/* Marks on the scale of a spot's light. */
#define MC_SHINE_DARK 0
#define MC_SHINE_MEMORY 64
#define MC_SHINE_BURIED                                                                            \
  84                      /* rock that no open ground touches, which brings the passages forward   \
                           */
#define MC_SHINE_OPEN 128 /* where there is no fog */
#define MC_SHINE_HALF 168
#define MC_SHINE_FULL 255

/* The beam fades over this many cells before the grid's edge. */
#define MC_FADE_CELLS 3

#define MC_ARMS_ACROSS (1U << MC_LEFT | 1U << MC_RIGHT)
#define MC_ARMS_UPRIGHT (1U << MC_UP | 1U << MC_DOWN)

#define MC_POSE_ACTIVE 255
#define MC_GLINT_STEPS 16

typedef struct
{
  McCell cell; /* in the dark: rock, unless the piece always shows */
  /* The colours of the arms, if the scene has colours; see mc_side_color(). */
  guint16 entering, leaving;
  guint8 shine;
  guint8 pose;      /* up to MC_POSE_ACTIVE: an open door, a turned switch, a bat that is awake */
  guint8 glint : 4; /* how far a spark of the win's light has risen; 0 for none */
  guint8 gets : 4;  /* McLightColor: what counts for the piece, if the scene has colours */
  guint8 hue : 7;   /* McLightColor: what falls on the ground; likewise */
  guint8 has_signs : 1; /* on its beam */
  guint8 arms : 4; /* a bit for each McDirection in which beam runs from the middle to the side */
  guint8 strikes : 4; /* likewise for each side against which it ends */
  guint8 lit : 1;     /* a goal is content, or light touches another piece */
  guint8 fade : 2;    /* from 1 to MC_FADE_CELLS as the beam, going `heading`, nears the edge */
  guint8 heading : 2;
  guint8 tinted : 1;
  guint8 beyond : 1;     /* dark, and outside the grid */
  guint8 has_colors : 1; /* the scene does, and the cell shows a piece */
} McSeenCell;

static inline McLightColor
mc_side_color (guint sides, McDirection side)
{
  return sides >> 4 * side & MC_WHITE;
}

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
  MC_CHANGE_RULING, /* which dark cells lie inside the grid */
  MC_CHANGE_LIGHT,  /* light swells or fades, or brings cells out of the dark */
  MC_CHANGE_BEAM,   /* or anything else on the same pieces */
  MC_CHANGE_MORE,   /* a piece is another, or a cell has gone dark */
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

/* Fills @area from @seen, and from @scene's surround beyond that. */
void mc_visibility_copy (const McSeenArea *seen, const McScene *scene, McSeenArea *area);

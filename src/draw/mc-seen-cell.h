/* A spot: all that the painter may know of one cell. */
#pragma once

#include "mc-cave-kinds.h"
#include "mc-light.h"

/* Marks on the scale of a spot's light. */
#define MC_SHINE_DARK 0
#define MC_SHINE_MEMORY 64
#define MC_SHINE_BURIED 84 /* rock that no open ground touches, so that passages stand out */
#define MC_SHINE_OPEN 128  /* where there is no fog */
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
  guint8 pose;      /* up to MC_POSE_ACTIVE: an open door, a turned switch, a woken bat, par met */
  guint8 glint : 4; /* how far a spark of the win's light has risen; 0 for none */
  guint8 gets : 4;  /* McLightColor: what counts for the piece, if the scene has colours */
  guint8 hue : 4;   /* McLightColor: what falls on the ground; likewise */
  guint8 landmark : 3;  /* McLandmarkKind: its silhouette shows where the cell is dark */
  guint8 has_signs : 1; /* on its beam */
  guint8 arms : 4; /* a bit for each McDirection in which beam runs from the middle to the side */
  guint8 strikes : 4; /* likewise for each side against which it ends */
  guint8 lit : 1;     /* a goal is content, or light touches another piece */
  guint8 fade : 2;    /* from 1 to MC_FADE_CELLS as the beam, going `heading`, nears the edge */
  guint8 heading : 2;
  guint8 tinted : 1;
  guint8 beyond : 1;                      /* dark, and outside the grid */
  guint8 has_colors : 1;                  /* the scene does, and the cell shows a piece */
  guint16 trail : 4;                      /* like `arms`, for a route that stays glowing */
  guint16 landmark_x : 6, landmark_y : 6; /* within the landmark's MC_LANDMARK_SIDE cells */
} McSeenCell;

static inline McLightColor
mc_side_color (guint sides, McDirection side)
{
  return sides >> 4 * side & MC_WHITE;
}

static inline guint8
mc_shine_of (McLight light)
{
  static const guint8 shines[] = { MC_SHINE_DARK, MC_SHINE_MEMORY, MC_SHINE_HALF, MC_SHINE_FULL };

  return shines[light];
}

/* The path of the lamp's light through a grid. */
#pragma once

#include "mc-grid.h"

typedef struct
{
  McPoint at;
  McDirection direction; /* on entering */
} McBeamStep;

typedef enum
{
  MC_BEAM_WALL, /* or growth; also a grid with no lamp */
  MC_BEAM_EDGE,
  MC_BEAM_TARGET,
  MC_BEAM_LOOP,
} McBeamEnd;

/* Starts as MC_BEAM_INIT and owns its buffers. */
typedef struct
{
  McBeamStep *steps; /* every cell entered after the lamp, both ends of a portal included */
  int n_steps;
  guint8 *entered; /* for each cell, a bit for each direction in which the beam entered it */

  McBeamEnd end;
  McBeamStep last; /* the last cell, or else the lamp, and the direction leaving it */
  int reflections;
  int n_mirrors;         /* different mirrors of the player that it touches */
  int n_crystals;        /* different crystals that it lights */
  McPoint missed_target; /* the last target that it crossed the wrong way, or MC_NOWHERE */
  gboolean complete;     /* it ends in a target and has lit every crystal */

  int capacity; /* in cells */
} McBeam;

#define MC_BEAM_INIT                                                                               \
  {                                                                                                \
    0                                                                                              \
  }

/* Follows the lamp's light through @grid. The buffers are reused, so a move allocates nothing. */
void mc_beam_trace (McBeam *self, const McGrid *grid);
void mc_beam_clear (McBeam *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (McBeam, mc_beam_clear)

/* The light of all lamps in a grid, as a graph of straight segments. */
#pragma once

#include "mc-grid.h"

/* Light that enters a cell. */
typedef struct
{
  McPoint at;
  McDirection direction;
  McLightColor color;
} McRay;

typedef enum
{
  MC_BEAM_GOES_ON,
  MC_BEAM_WALL, /* or whatever else blocks it */
  MC_BEAM_EDGE,
  MC_BEAM_TARGET,
  MC_BEAM_LOOP,   /* it joins light that is there already */
  MC_BEAM_DOOR,   /* before one that is shut */
  MC_BEAM_FILTER, /* in one that lets none of it through */
} McBeamEnd;

#define MC_NO_SEGMENT (-1)

typedef struct
{
  McPoint from; /* the cell that it leaves */
  McPoint to;   /* the last cell that it enters, or `from` */
  McDirection direction;
  McLightColor color; /* only what no earlier segment has brought this way */
  int length;         /* the cells that it enters; 1 for a jump */
  int distance;       /* the cells entered between the lamp and `from`, that one included */
  int parent;         /* the segment that feeds it, which comes earlier, or MC_NO_SEGMENT */
  int opener;         /* if it starts through a door, the segment that lit the switch; likewise */
  gboolean is_jump;   /* from a portal to its twin */
  McBeamEnd end;
  gboolean has_arrived; /*< private >*/
} McSegment;

typedef struct
{
  int time, segment;
} McArrival;

/* Starts as MC_BEAM_INIT and owns its buffers. */
typedef struct
{
  McSegment *segments; /* a single beam has them in the order of its way */
  int n_segments;
  int n_steps; /* the sum of their lengths */
  int reflections;
  guint16 *entered; /* for each cell; see mc_beam_color_entering() */
  int *touched;     /* the index of each cell that is entered and is not floor, once */
  int n_touched;
  int openers[MC_DOOR_NUMBERS]; /* the segment that lights such a switch first, if any */

  /*< private >*/
  guint16 *left;       /* like `entered`, for the cells where segments start */
  McArrival *arrivals; /* a heap of the segments whose ends are still to be dealt with */
  int n_arrivals, cell_capacity, segment_capacity;
} McBeam;

/* clang-format off */
#define MC_BEAM_INIT { 0 }
/* clang-format on */

/* Follows the light through @grid. The buffers are reused, so a move allocates nothing. */
void mc_beam_trace (McBeam *self, const McGrid *grid);

/* The same, but a cell with a zero in @known blocks it, so that it tells nothing about those. */
void mc_beam_trace_known (McBeam *self, const McGrid *grid, const guint8 *known);

void mc_beam_clear (McBeam *self);

/* Where a single beam ends. Without a lamp, that is MC_NOWHERE and a wall. */
const McSegment *mc_beam_last (const McBeam *self);

/* Whether any light is stopped by the cell @at. */
gboolean mc_beam_strikes (const McBeam *self, McPoint at);

static inline McLightColor
mc_beam_color_entering (const McBeam *self, int index, McDirection direction)
{
  return self->entered[index] >> 4 * direction & MC_WHITE;
}

static inline gboolean
mc_beam_opens_door (const McBeam *self, int number)
{
  return self->n_segments > 0 && self->openers[number] != MC_NO_SEGMENT;
}

/* From all directions together. */
static inline McLightColor
mc_beam_color_at (const McBeam *self, int index)
{
  const guint both_ways = self->entered[index] | self->entered[index] >> 8;

  return (both_ways | both_ways >> 4) & MC_WHITE;
}

/* Returns: a bit for each McDirection in which light enters the cell. */
guint mc_beam_directions_at (const McBeam *self, int index);

/* The cell that @self enters at its @step, from 1. Step 0 is the cell that it leaves. */
static inline McPoint
mc_segment_cell (const McSegment *self, int step)
{
  const McPoint way = mc_point_step ((McPoint){ 0, 0 }, self->direction);

  return self->is_jump && step > 0
             ? self->to
             : (McPoint){ self->from.x + step * way.x, self->from.y + step * way.y };
}

/* Goes through every cell that every segment enters:
 *
 *   for (McBeamCursor cursor = { beam }; mc_beam_next (&cursor);) */
typedef struct
{
  const McBeam *beam;
  McRay ray;
  int segment, step;
} McBeamCursor;

gboolean mc_beam_next (McBeamCursor *cursor);

/* Gives @self only the segments and openers of @source, which is enough to draw it. */
void mc_beam_copy_segments (McBeam *self, const McBeam *source);

/* Counts the distances anew from wherever @self parts from the first @old_distance cells of @old.
 * What the two share, all the way from a lamp, then lies at distances up to 0. */
void mc_beam_measure_from_change (McBeam *self, const McGrid *grid, const McBeam *old,
                                  int old_distance);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (McBeam, mc_beam_clear)

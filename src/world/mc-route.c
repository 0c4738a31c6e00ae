#include "mc-route.h"

#define FIRST_LINE 1
#define LAST_LINE (MC_CHUNK_SIDE - 2)

/* Lays a route leg by leg, across and down in turn. */
typedef struct
{
  McRoute *route;
  McPoint at;
  gboolean across; /* the next leg */
  guint32 used[2]; /* a bit for each row, and for each column, that a leg already uses */
  gboolean is_stuck;
} Pen;

static int
along (McPoint at, gboolean across)
{
  return across ? at.x : at.y;
}

static gboolean
runs_across (McDirection direction)
{
  return direction == MC_LEFT || direction == MC_RIGHT;
}

static void
reserve (Pen *pen, McPoint at)
{
  pen->used[FALSE] |= 1U << at.y;
  pen->used[TRUE] |= 1U << at.x;
}

static void
draw_leg (Pen *pen, int end)
{
  const gboolean forwards = end > along (pen->at, pen->across);
  const McDirection direction =
      pen->across ? (forwards ? MC_RIGHT : MC_LEFT) : (forwards ? MC_DOWN : MC_UP);

  while (along (pen->at, pen->across) != end)
    {
      pen->at = mc_point_step (pen->at, direction);
      pen->route->steps[pen->route->n_steps++] = (McRay){ pen->at, direction };
    }
  reserve (pen, pen->at);
  pen->across = !pen->across;
}

static void
draw_free_leg (Pen *pen, int min, int max, McRandom *dice)
{
  const guint32 range = (2U << max) - (1U << min);
  int end = mc_random_between (dice, min, max);

  pen->is_stuck |= (range & ~pen->used[pen->across]) == 0;
  if (pen->is_stuck)
    return;
  while (pen->used[pen->across] >> end & 1U)
    end = mc_random_between (dice, min, max);
  draw_leg (pen, end);
}

static gboolean
lies_before (McPoint at, McRay beacon)
{
  const gboolean across = runs_across (beacon.direction);
  const gboolean forwards = beacon.direction == MC_RIGHT || beacon.direction == MC_DOWN;

  return (along (at, across) < along (beacon.at, across)) == forwards;
}

/* Arriving parallel to the way in takes an even number of turns. One turn does only from the side
 * that the beacon faces; two or three do from anywhere. */
static int
choose_turns (McChunkGate gate, McRay beacon, McRandom *dice)
{
  int least = lies_before (gate.entry.at, beacon) ? 1 : 3;

  if (runs_across (gate.entry.direction) == runs_across (beacon.direction))
    least = 2;
  return least + 2 * mc_random_between (dice, 0, (gate.max_turns - least) / 2);
}

/* The last free leg ends on the side that the beacon faces. */
static void
draw_approach (Pen *pen, McRay beacon, McRandom *dice)
{
  const int line = along (beacon.at, pen->across);

  if (lies_before ((McPoint){ 0, 0 }, beacon))
    draw_free_leg (pen, FIRST_LINE, line - 1, dice);
  else
    draw_free_leg (pen, line + 1, LAST_LINE, dice);
}

gboolean
mc_route_from_gate (McRoute *self, McChunkGate gate, McRay beacon, McRandom *dice)
{
  const int turns = choose_turns (gate, beacon, dice);
  Pen pen = { self, gate.entry.at, runs_across (gate.entry.direction) };

  self->steps[0] = gate.entry;
  self->n_steps = 1;
  reserve (&pen, gate.entry.at);
  reserve (&pen, beacon.at);
  for (int leg = 0; leg < turns - 2; leg++)
    draw_free_leg (&pen, FIRST_LINE, LAST_LINE, dice);
  if (turns > 1)
    draw_approach (&pen, beacon, dice);
  draw_leg (&pen, along (beacon.at, pen.across));
  draw_leg (&pen, along (beacon.at, pen.across));
  return !pen.is_stuck;
}

void
mc_route_wander (McRoute *self, McPoint start, McRandom *dice)
{
  Pen pen = { self, start, mc_random_chance (dice, 50) };

  self->n_steps = 0;
  reserve (&pen, start);
  for (int leg = 0; leg <= MC_FIRST_POUCH; leg++)
    draw_free_leg (&pen, FIRST_LINE + 1, LAST_LINE - 1, dice);
}

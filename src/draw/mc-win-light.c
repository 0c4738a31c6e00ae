#include "mc-win-light.h"

#include "mc-drawing-helpers.h"

/* What it costs the light to go one cell. Rock is slow, and slower still to come out of, so the
 * light takes the way round. */
#define ALONG_BEAM 2
#define OVER_GROUND 5
#define THROUGH_ROCK 12
#define OUT_OF_ROCK 40
#define NOT_REACHED G_MAXINT

#define COST_TO_A_SECOND 38.0
#define LONGEST_RUN_SECONDS 1.7
#define RISE_SECONDS 0.16
#define SWELL_SECONDS 0.8
#define GROUND_AFTER 176
#define ROCK_AFTER 146
#define CELLS_TO_A_GLINT 5

typedef struct
{
  int cost;
  float arrival; /* in seconds */
  guint8 hue, peak, rest;
  guint8 glints;
} Place;

struct _McWinLight
{
  double last_arrival;
  Place places[];
};

/* Cells that wait to pass the light on, in a list for each cost. Links count from 1. */
typedef struct
{
  GArray *firsts;  /* guint */
  GArray *entries; /* Entry */
} Queue;

typedef struct
{
  int index;
  guint next;
} Entry;

static void
reach (McWinLight *self, Queue *queue, int index, int cost, McLightColor hue)
{
  if (cost >= self->places[index].cost)
    return;
  self->places[index] = (Place){ cost, .hue = hue };
  if (queue->firsts->len <= (guint) cost)
    g_array_set_size (queue->firsts, cost + 1);

  const Entry entry = { index, g_array_index (queue->firsts, guint, cost) };
  g_array_append_val (queue->entries, entry);
  g_array_index (queue->firsts, guint, cost) = queue->entries->len;
}

static void
start_from_beam (McWinLight *self, Queue *queue, const McScene *scene)
{
  const McGrid *grid = scene->grid;
  g_autofree McSeenArea *seen = mc_visibility_see_scene (scene, MC_PROGRESS_DONE);

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      const McPoint at = mc_grid_point (grid, i);
      int nearest = grid->width * grid->width + grid->height * grid->height;

      self->places[i].cost = NOT_REACHED;
      if (seen->spots[i].arms == 0)
        continue;
      for (const McPoint *target = grid->targets;
           target < grid->targets + MIN (grid->n_targets, MC_MAX_LISTED); target++)
        nearest = MIN (nearest, (at.x - target->x) * (at.x - target->x)
                                    + (at.y - target->y) * (at.y - target->y));
      reach (self, queue, i, (int) (ALONG_BEAM * sqrt (nearest)), seen->spots[i].hue);
    }
}

static gboolean
is_rock (const McGrid *grid, int index)
{
  return grid->cells[index].piece == MC_PIECE_WALL;
}

static void
pass_on (McWinLight *self, Queue *queue, const McGrid *grid, int index)
{
  const McPoint from = mc_grid_point (grid, index);
  const Place place = self->places[index];

  for (int y = MAX (from.y - 1, 0); y <= MIN (from.y + 1, grid->height - 1); y++)
    for (int x = MAX (from.x - 1, 0); x <= MIN (from.x + 1, grid->width - 1); x++)
      {
        const int to = mc_grid_index (grid, (McPoint){ x, y });
        const int cost = !is_rock (grid, index) ? OVER_GROUND
                         : is_rock (grid, to)   ? THROUGH_ROCK
                                                : OUT_OF_ROCK;

        reach (self, queue, to, place.cost + (x != from.x && y != from.y ? cost * 7 / 5 : cost),
               place.hue);
      }
}

static void
find_costs (McWinLight *self, const McScene *scene)
{
  g_autoptr (GArray) firsts = g_array_new (FALSE, TRUE, sizeof (guint));
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  Queue queue = { firsts, entries };

  start_from_beam (self, &queue, scene);
  for (guint cost = 0; cost < firsts->len; cost++)
    for (guint link = g_array_index (firsts, guint, cost); link != 0;)
      {
        const Entry entry = g_array_index (entries, Entry, link - 1);

        if (self->places[entry.index].cost == (int) cost)
          pass_on (self, &queue, scene->grid, entry.index);
        link = entry.next;
      }
}

McWinLight *
mc_win_light_new (const McScene *scene)
{
  const McGrid *grid = scene->grid;
  McWinLight *self = g_malloc0 (sizeof (McWinLight) + sizeof (Place) * mc_grid_n_cells (grid));
  double farthest = 1;

  find_costs (self, scene);
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (!is_rock (grid, i))
      farthest = MAX (farthest, self->places[i].cost);

  const double run = MIN (farthest / COST_TO_A_SECOND, LONGEST_RUN_SECONDS);
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      Place *place = &self->places[i];
      const double share = place->cost / farthest;
      const gboolean is_buried = mc_is_buried (grid, mc_grid_point (grid, i));

      /* However deep the rock is, it is lit soon after the last passage. */
      place->arrival = (float) (run * (share <= 1 ? share : 1.3 - 0.3 / share));
      place->peak = is_buried ? MC_SHINE_OPEN : MC_SHINE_FULL;
      place->rest = is_buried ? MC_SHINE_BURIED : is_rock (grid, i) ? ROCK_AFTER : GROUND_AFTER;
      place->glints = !is_rock (grid, i) && mc_hash (i, 0) % CELLS_TO_A_GLINT == 0;
      self->last_arrival = MAX (self->last_arrival, place->arrival);
    }
  return self;
}

double
mc_win_light_get_duration (const McWinLight *self)
{
  return self->last_arrival + SWELL_SECONDS;
}

McSeenCell
mc_win_light_get_spot (const McWinLight *self, int index, double seconds)
{
  const Place *place = &self->places[index];
  const double age = seconds - place->arrival;

  if (age <= 0)
    return (McSeenCell){ 0 };

  const double swell = (place->peak - place->rest) * mc_ease (SWELL_SECONDS, RISE_SECONDS, age);
  return (McSeenCell){
    .shine = (guint8) ((place->rest + swell) * mc_ease (0, RISE_SECONDS, age)),
    .hue = place->hue,
    .glint = place->glints
                 ? (guint) (MC_GLINT_STEPS * MIN (age / SWELL_SECONDS + 0.01, 1)) % MC_GLINT_STEPS
                 : 0,
  };
}

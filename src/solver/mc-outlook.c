#include "mc-outlook.h"

#include "mc-optics.h"
#include "mc-outcome.h"

#define NO_WAY G_MAXUINT16

/* Light that a goal or a switch waits for. */
typedef struct
{
  int index;
  McLightColor color; /* a primary, or white if any light will do */
  guint16 *distances; /* for each cell and the direction in which light enters it */
  int farthest;       /* more than any of them but NO_WAY */
} Wish;

struct _McOutlook
{
  GArray *wishes;
  int out_of_sight; /* the distance from which the player cannot count the turns */
  int farthest;     /* of any wish */
  int n_faces;      /* of the fixed mirrors */
  gboolean is_careful, has_single_beam;
  GArray *spare_rays;  /* McRay, of the position that was judged last */
  GByteArray *is_busy; /* for each of its segments */
};

static int
ray_index (const McGrid *grid, McRay ray)
{
  return mc_grid_index (grid, ray.at) * MC_N_DIRECTIONS + (int) ray.direction;
}

/* Where the light that enters a cell as @ray has last entered one. */
static McPoint
place_before (const McGrid *grid, McRay ray)
{
  const McPoint before = mc_point_step (ray.at, mc_direction_opposite (ray.direction));

  return mc_grid_get (grid, before).piece == MC_PIECE_PORTAL ? mc_grid_twin (grid, before) : before;
}

/* Gives @distance to @rays and to all that lead to them with no piece, taking doors as open.
 * @turned gets those that need one piece more. */
static void
mark_straight_ways (Wish *wish, const McGrid *grid, GArray *rays, int distance, GArray *turned)
{
  for (guint i = 0; i < rays->len; i++)
    {
      const McRay ray = g_array_index (rays, McRay, i);
      const McPoint at = place_before (grid, ray);
      const McCell cell = mc_grid_get (grid, at);

      if (wish->distances[ray_index (grid, ray)] != NO_WAY)
        continue;
      wish->distances[ray_index (grid, ray)] = distance;
      for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
        {
          const McOutgoing out = mc_optics (cell, way, wish->color);
          const McRay before = { at, way };

          if ((out.straight != 0 && way == ray.direction)
              || (out.turned != 0 && out.turn == ray.direction))
            g_array_append_val (rays, before);
          else if (cell.piece == MC_PIECE_FLOOR && way != mc_direction_opposite (ray.direction))
            g_array_append_val (turned, before);
        }
    }
}

/* Out of sight, a floor cell is as far as the walk from it, which may bend anywhere. */
static void
mark_walks (Wish *wish, const McGrid *grid, GArray *rays, int out_of_sight)
{
  g_autofree guint8 *is_seen = g_new0 (guint8, mc_grid_n_cells (grid));

  wish->farthest = out_of_sight;
  for (guint i = 0, end = rays->len; i < rays->len; i++)
    {
      const McPoint at = place_before (grid, g_array_index (rays, McRay, i));
      const McCell cell = mc_grid_get (grid, at);
      const McOutgoing out = mc_optics (cell, MC_UP, wish->color);

      if (i == end)
        {
          wish->farthest++;
          end = rays->len;
        }
      if ((out.straight == 0 && out.turned == 0 && !out.is_swallowed)
          || is_seen[mc_grid_index (grid, at)])
        continue;
      is_seen[mc_grid_index (grid, at)] = TRUE;
      for (McRay ray = { at }; ray.direction < MC_N_DIRECTIONS; ray.direction++)
        {
          guint16 *distance = &wish->distances[ray_index (grid, ray)];

          g_array_append_val (rays, ray);
          if (cell.piece == MC_PIECE_FLOOR)
            *distance = MIN (*distance, wish->farthest);
        }
    }
  wish->farthest += MC_OUTLOOK_TURN;
}

static void
add_wish (McOutlook *self, const McGrid *grid, int index, McLightColor color)
{
  const McCell goal = grid->cells[index];
  const gsize n_rays = (gsize) mc_grid_n_cells (grid) * MC_N_DIRECTIONS;
  Wish wish = { index, color, g_new (guint16, n_rays) };
  g_autoptr (GArray) arrivals = g_array_new (FALSE, FALSE, sizeof (McRay));

  memset (wish.distances, G_MAXUINT8, n_rays * sizeof *wish.distances);
  for (McRay ray = { mc_grid_point (grid, index) }; ray.direction < MC_N_DIRECTIONS;
       ray.direction++)
    if (goal.piece != MC_PIECE_TARGET || ray.direction == goal.variant)
      g_array_append_val (arrivals, ray);

  g_autoptr (GArray) rays = g_array_copy (arrivals);
  for (int distance = 0; distance < self->out_of_sight; distance += MC_OUTLOOK_TURN)
    {
      g_autoptr (GArray) straight = rays;

      rays = g_array_new (FALSE, FALSE, sizeof (McRay));
      mark_straight_ways (&wish, grid, straight, distance, rays);
    }
  mark_walks (&wish, grid, arrivals, self->out_of_sight);
  g_array_append_val (self->wishes, wish);
  self->farthest = MAX (self->farthest, wish.farthest);
}

static void
wish_clear (gpointer wish)
{
  g_free (((Wish *) wish)->distances);
}

McOutlook *
mc_outlook_new (const McGrid *grid, McStock stock, gboolean is_careful)
{
  McOutlook *self = g_new0 (McOutlook, 1);

  self->wishes = g_array_new (FALSE, FALSE, sizeof (Wish));
  g_array_set_clear_func (self->wishes, wish_clear);
  self->spare_rays = g_array_new (FALSE, FALSE, sizeof (McRay));
  self->is_busy = g_byte_array_new ();
  self->is_careful = is_careful;
  self->out_of_sight = (is_careful ? 3 : 2) * MC_OUTLOOK_TURN;
  self->has_single_beam = mc_grid_has_single_beam (grid, stock);
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      const McCell cell = grid->cells[i];

      self->n_faces += cell.piece == MC_PIECE_FIXED_MIRROR ? 2 : 0;
      if (!mc_cell_has_trait (cell, MC_TRAIT_GOAL) && cell.piece != MC_PIECE_SWITCH)
        continue;
      if (cell.color == MC_NO_COLOR)
        add_wish (self, grid, i, MC_WHITE);
      for (guint primary = MC_RED; primary <= MC_BLUE; primary *= 2)
        if ((cell.color & primary) != 0)
          add_wish (self, grid, i, primary);
    }
  return self;
}

void
mc_outlook_free (McOutlook *self)
{
  g_array_unref (self->wishes);
  g_array_unref (self->spare_rays);
  g_byte_array_unref (self->is_busy);
  g_free (self);
}

void
mc_outlook_mark_busy (const McGrid *grid, const McBeam *beam, McStock left, guint8 *is_busy)
{
  const gboolean can_branch = !mc_stock_is_only_mirrors (left);

  for (int i = 0; i < beam->n_segments; i++)
    is_busy[i] = !can_branch && beam->segments[i].length > 0
                 && mc_cell_has_trait (mc_grid_get (grid, beam->segments[i].to), MC_TRAIT_PLAYERS);
  for (int i = beam->n_segments - 1; i >= 0; i--)
    if (is_busy[i] && beam->segments[i].parent != MC_NO_SEGMENT)
      is_busy[beam->segments[i].parent] = TRUE;
}

static void
list_spare_rays (McOutlook *self, const McGrid *grid, const McBeam *beam, McStock left)
{
  guint8 *is_busy = g_byte_array_set_size (self->is_busy, beam->n_segments)->data;
  McRay *rays = (McRay *) g_array_set_size (self->spare_rays, beam->n_steps)->data;
  int n_rays = 0;

  mc_outlook_mark_busy (grid, beam, left, is_busy);
  for (int i = 0; i < beam->n_segments; i++)
    {
      const McSegment *segment = &beam->segments[i];

      for (int step = 1; step <= segment->length && !segment->is_jump && !is_busy[i]; step++)
        rays[n_rays++] =
            (McRay){ mc_segment_cell (segment, step), segment->direction, segment->color };
    }
  g_array_set_size (self->spare_rays, n_rays);
}

static int
distance_to (const McOutlook *self, const McGrid *grid, const Wish *wish)
{
  int least = wish->farthest;

  for (guint i = 0; i < self->spare_rays->len; i++)
    {
      const McRay ray = g_array_index (self->spare_rays, McRay, i);

      if ((ray.color & wish->color) != 0)
        least = MIN (least, wish->distances[ray_index (grid, ray)]);
    }
  return least;
}

static int
count_lit_faces (const McGrid *grid, const McBeam *beam)
{
  int n_faces = 0;

  for (const int *index = beam->touched; index < beam->touched + beam->n_touched; index++)
    if (grid->cells[*index].piece == MC_PIECE_FIXED_MIRROR)
      n_faces += MIN (__builtin_popcount (mc_beam_directions_at (beam, *index)), 2);
  return n_faces;
}

int
mc_outlook_judge (McOutlook *self, const McGrid *grid, const McBeam *beam, McStock left)
{
  const McOutcome outcome = mc_judge (grid, beam);
  /* What an awake bat adds, or a wrong colour, or a piece too few. */
  const int fault = self->is_careful ? 2 * MC_OUTLOOK_TURN : self->farthest + MC_OUTLOOK_TURN;
  int total = outcome.n_awake_bats * fault, nearest = self->farthest, least_pieces = 1;

  if (outcome.is_won)
    return 0;
  list_spare_rays (self, grid, beam, left);
  for (guint i = 0; i < self->wishes->len; i++)
    {
      const Wish *wish = &g_array_index (self->wishes, Wish, i);
      const McCell goal = grid->cells[wish->index];
      const McLightColor light = mc_goal_get_light (grid, beam, wish->index);

      if (goal.color != MC_NO_COLOR && (light & ~goal.color) != 0)
        total += fault / __builtin_popcount (goal.color);
      if (goal.piece == MC_PIECE_SWITCH ? mc_beam_opens_door (beam, goal.variant)
                                        : (light & wish->color) != 0)
        continue;

      const int distance = distance_to (self, grid, wish);
      total += MC_OUTLOOK_TURN + (self->is_careful ? distance : self->farthest);
      nearest = MIN (nearest, distance);
      /* Branching light may yet come out of a door, or off the back of a piece. */
      if (self->has_single_beam)
        least_pieces = MAX (least_pieces, MIN (distance, self->out_of_sight) / MC_OUTLOOK_TURN);
    }
  if (!self->is_careful)
    total -= self->farthest - nearest;
  /* A player trusts that fixed mirrors are there to be used, so each looks like a turn gained. */
  total += (self->n_faces - count_lit_faces (grid, beam)) * MC_OUTLOOK_TURN;
  return MAX (total, 1) + MAX (least_pieces - mc_stock_total (left), 0) * fault;
}

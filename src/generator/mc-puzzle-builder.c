#include "mc-puzzle-builder.h"

#include "mc-cave-builder.h"
#include "mc-level.h"
#include "mc-puzzle-rating.h"
#include "mc-reach.h"

#define PICKS 12
#define MAX_SOLUTIONS_BLOCKED 10
#define MIRRORS_FOR_A_DETOUR 2

typedef struct
{
  McGrid *cave;
  const McPuzzleSpec *spec;
  McRandom *random;
  McPoint portals[2];
  int n_solves;
} Builder;

static McVerdict *
solve (Builder *self, int max_mirrors, int max_solutions)
{
  const McSolveOptions options = { MC_MIRRORS (max_mirrors), self->cave->targets[0], TRUE,
                                   max_solutions };

  self->n_solves++;
  return mc_solve (self->cave, &options, NULL);
}

static gboolean
can_be_won (Builder *self, int max_mirrors)
{
  g_autoptr (McVerdict) verdict = solve (self, max_mirrors, 1);

  return verdict->status == MC_SOLVABLE;
}

static int
distance (McPoint a, McPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

static gboolean
is_rock (const McGrid *cave, McPoint at)
{
  return mc_grid_get (cave, at).piece == MC_PIECE_WALL;
}

/* Of a few random places with rock behind them, takes the one with the longest free line ahead. */
static gboolean
place_lamp (Builder *self)
{
  McRay best = { MC_NOWHERE };
  int longest = 0;

  for (int pick = 0; pick < 2 * PICKS; pick++)
    {
      const McPoint at = mc_cave_builder_pick_floor (self->cave, self->random);
      const McDirection way = mc_random_below (self->random, MC_N_DIRECTIONS);
      int view = 0;

      for (McPoint ahead = mc_point_step (at, way); !is_rock (self->cave, ahead); view++)
        ahead = mc_point_step (ahead, way);
      if (view > longest && is_rock (self->cave, mc_point_step (at, mc_direction_opposite (way))))
        {
          best = (McRay){ at, way };
          longest = view;
        }
    }
  if (longest > 0)
    mc_grid_set (self->cave, best.at, MC_CELL (MC_PIECE_LAMP, best.direction));
  return longest > 0;
}

/* Of a few floor cells in the open, the nearest to @from if @sign is -1 and the farthest if 1. */
static McPoint
pick_open_floor (Builder *self, McPoint from, int sign)
{
  McPoint best = MC_NOWHERE;
  int best_score = G_MININT;

  for (int pick = 0; pick < PICKS; pick++)
    {
      const McPoint at = mc_cave_builder_pick_floor (self->cave, self->random);
      const int score = sign * MAX (distance (at, from), 5)
                        - 2 * mc_cave_builder_snugness (self->cave, at, MC_PIECE_WALL);

      if (mc_point_is_somewhere (at) && score > best_score)
        {
          best = at;
          best_score = score;
        }
    }
  return best;
}

/* They stay water until the target is chosen, which compares the cave with and without them. */
static gboolean
reserve_portals (Builder *self)
{
  for (int end = 0; end < 2 && self->spec->has_portals; end++)
    {
      self->portals[end] = end == 0 ? pick_open_floor (self, self->cave->lamps[0], -1)
                                    : pick_open_floor (self, self->portals[0], 1);
      if (!mc_point_is_somewhere (self->portals[end]))
        return FALSE;
      mc_grid_set (self->cave, self->portals[end], MC_CELL (MC_PIECE_WATER, 0));
    }
  return TRUE;
}

/* Returns: (transfer full) (nullable): the approaches as they were before the portals opened. */
static GArray *
open_portals (Builder *self)
{
  if (!self->spec->has_portals)
    return NULL;

  GArray *approaches = mc_reach_list_approaches (self->cave);
  self->n_solves++;
  for (int end = 0; end < 2; end++)
    mc_grid_set (self->cave, self->portals[end], MC_CELL (MC_PIECE_PORTAL, 0));
  return approaches;
}

/* Against the rock, @turns from the lamp by way of any portals, and rather far from it. */
static gboolean
place_target (Builder *self, int turns)
{
  g_autoptr (GArray) without_portals = open_portals (self);
  g_autoptr (GArray) approaches = mc_reach_list_approaches (self->cave);
  const McApproach *chosen = NULL;
  int total_weight = 0;

  self->n_solves++;
  for (guint i = 0; i < approaches->len; i++)
    {
      const McApproach *approach = &g_array_index (approaches, McApproach, i);
      if (approach->mirrors != turns || !mc_point_is_somewhere (approach->at)
          || (!approach->is_last_floor && !self->spec->is_cramped)
          || (without_portals != NULL
              && g_array_index (without_portals, McApproach, i).mirrors <= turns))
        continue;

      const int far = distance (approach->at, self->cave->lamps[0]);
      total_weight += far * far;
      if (mc_random_below (self->random, total_weight) < far * far)
        chosen = approach;
    }
  if (chosen != NULL)
    mc_grid_set (self->cave, chosen->at, MC_CELL (MC_PIECE_TARGET, chosen->direction));
  return chosen != NULL;
}

/* Fixes one mirror of a best solution. The first is always left for the player to place. */
static gboolean
fix_a_mirror (Builder *self)
{
  g_autoptr (McVerdict) verdict = solve (self, MC_LEVEL_MAX_MIRRORS, 1);

  if (verdict->status != MC_SOLVABLE || verdict->min_mirrors < 2)
    return FALSE;

  const McPlacement mirror =
      verdict->mirrors[mc_random_between (self->random, 1, verdict->min_mirrors - 1)];
  mc_grid_set (self->cave, mirror.at, MC_CELL (MC_PIECE_FIXED_MIRROR, mirror.cell.variant));
  return TRUE;
}

/* A cell that the beam can cross on its way with @most turns, but only by a detour. */
static McPoint
pick_detour (Builder *self, const int *detours, int direct, int most)
{
  McPoint chosen = MC_NOWHERE;

  for (int i = 0, n_seen = 0; i < mc_grid_n_cells (self->cave); i++)
    if (detours[i] > direct && detours[i] <= most && mc_random_below (self->random, ++n_seen) == 0)
      chosen = mc_grid_point (self->cave, i);
  return chosen;
}

/* Adds a crystal with which the level needs @n_mirrors. */
static gboolean
add_crystal (Builder *self, int n_mirrors)
{
  int direct = 0;
  g_autofree int *detours = mc_reach_count_detours (self->cave, &direct);

  for (int pick = 0; pick < PICKS / 3; pick++)
    {
      const McPoint at = pick_detour (self, detours, direct, n_mirrors);
      if (!mc_point_is_somewhere (at))
        return FALSE;

      mc_grid_set (self->cave, at, MC_CELL (MC_PIECE_CRYSTAL, 0));
      g_autoptr (McVerdict) verdict = solve (self, n_mirrors, 1);
      if (verdict->status == MC_SOLVABLE && verdict->min_mirrors == n_mirrors)
        return TRUE;
      mc_grid_set (self->cave, at, MC_CELL (MC_PIECE_FLOOR, 0));
    }
  return FALSE;
}

static gboolean
add_pieces (Builder *self)
{
  const McPuzzleSpec *spec = self->spec;
  const int direct = spec->n_mirrors - MIRRORS_FOR_A_DETOUR * spec->n_crystals;
  gboolean ok = place_lamp (self) && reserve_portals (self)
                && place_target (self, direct + spec->n_fixed_mirrors);

  for (int i = 0; ok && i < spec->n_fixed_mirrors; i++)
    ok = fix_a_mirror (self);
  for (int i = 1; ok && i <= spec->n_crystals; i++)
    ok = add_crystal (self, direct + MIRRORS_FOR_A_DETOUR * i);
  return ok;
}

static void
trace_solution (const McGrid *cave, const McVerdict *verdict, int index, McBeam *beam)
{
  g_autoptr (McGrid) solved = mc_verdict_apply (verdict, index, cave);

  mc_beam_trace (beam, solved);
}

/* Puts rock on the floor cell of the @other beam, off the @kept one, that has most rock around
 * it. */
static gboolean
block_with_rock (Builder *self, const McBeam *other, const McBeam *kept)
{
  McPoint best = MC_NOWHERE;
  int most_snugness = -1;

  for (McBeamCursor cursor = { other }; mc_beam_next (&cursor);)
    {
      const McPoint at = cursor.ray.at;
      const int index = mc_grid_index (self->cave, at);
      const int snugness = mc_cave_builder_snugness (self->cave, at, MC_PIECE_WALL);

      if (is_rock (self->cave, at))
        return TRUE;
      if (self->cave->cells[index].piece == MC_PIECE_FLOOR && kept->entered[index] == 0
          && snugness > most_snugness)
        {
          best = at;
          most_snugness = snugness;
        }
    }
  if (most_snugness >= 0)
    mc_grid_set (self->cave, best, MC_CELL (MC_PIECE_WALL, 0));
  return most_snugness >= 0;
}

/* Leaves solution @index of @verdict the only one, and @kept its beam. */
static gboolean
block_other_solutions (Builder *self, const McVerdict *verdict, int index, McBeam *kept)
{
  g_autoptr (McGrid) before = mc_grid_copy (self->cave);
  g_auto (McBeam) other = MC_BEAM_INIT;

  trace_solution (before, verdict, index, kept);
  for (int i = 0; i < verdict->n_solutions; i++)
    {
      trace_solution (before, verdict, i, &other);
      if (i != index && !block_with_rock (self, &other, kept))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_unused (Builder *self, int index, const McBeam *beam)
{
  const McPiece piece = self->cave->cells[index].piece;

  if (piece == MC_PIECE_PORTAL || piece == MC_PIECE_FIXED_MIRROR)
    return beam->entered[index] == 0;
  if (piece != MC_PIECE_CRYSTAL)
    return FALSE;

  const McPoint at = mc_grid_point (self->cave, index);
  mc_grid_set (self->cave, at, MC_CELL (MC_PIECE_WATER, 0));
  const gboolean is_shorter_without = can_be_won (self, self->spec->n_mirrors - 1);
  mc_grid_set (self->cave, at, MC_CELL (MC_PIECE_CRYSTAL, 0));
  return !is_shorter_without;
}

static gboolean
make_solution_unique (Builder *self, McBeam *beam)
{
  g_autoptr (McVerdict) verdict = solve (self, self->spec->n_mirrors, MAX_SOLUTIONS_BLOCKED + 2);

  if (verdict->status != MC_SOLVABLE || verdict->min_mirrors != self->spec->n_mirrors
      || verdict->n_solutions > MAX_SOLUTIONS_BLOCKED + 1
      || !block_other_solutions (self, verdict,
                                 mc_random_below (self->random, verdict->n_solutions), beam))
    return FALSE;
  for (int i = 0; i < mc_grid_n_cells (self->cave); i++)
    if (is_unused (self, i, beam))
      return FALSE;
  return TRUE;
}

int
mc_puzzle_builder_set (McGrid *cave, const McPuzzleSpec *spec, McRandom *random, int *n_solves)
{
  Builder self = { cave, spec, random };
  g_auto (McBeam) beam = MC_BEAM_INIT;
  const gboolean ok = add_pieces (&self) && make_solution_unique (&self, &beam);

  *n_solves += self.n_solves;
  if (!ok
      || (spec->needs_thought
          && mc_puzzle_is_obvious (cave, &beam, spec->n_mirrors + MIRRORS_FOR_A_DETOUR)))
    return 0;
  return mc_puzzle_rate (cave, &beam);
}

#include "mc-puzzle-builder.h"

#include "mc-cave-builder.h"
#include "mc-crystal-order.h"
#include "mc-crystal-places.h"
#include "mc-greedy-player.h"
#include "mc-level.h"
#include "mc-mirror-rivals.h"
#include "mc-puzzle-rating.h"
#include "mc-reach.h"
#include "mc-spare-mirrors.h"
#include "mc-spectrum-rivals.h"
#include "mc-tier.h"

#define PICKS 12
#define MAX_SOLUTIONS_BLOCKED 40
#define MIRRORS_FOR_A_DETOUR 2
#define STEPS_FOR_A_CELL 16
#define CELLS_FOR_ANY_CALL 60
#define SOLVES_FOR_PAIRS 8 /* as much work as finding places for them */

typedef struct
{
  McPuzzle *puzzle;
  McGrid *cave; /* the puzzle's, and so is the next */
  McRandom *random;
  const McPuzzleSpec *spec;
  McPoint portals[2];
} Builder;

/* By the cave's size and not by the solver's own steps, so that a faster solver changes no seed. */
static void
count_solves (Builder *self, int n_solves)
{
  *self->puzzle->n_steps +=
      (gint64) n_solves * STEPS_FOR_A_CELL * (mc_grid_n_cells (self->cave) + CELLS_FOR_ANY_CALL);
}

static McVerdict *
solve (Builder *self, int max_mirrors, int max_solutions)
{
  const McSolveOptions options = { MC_MIRRORS (max_mirrors), self->cave->targets[0], TRUE,
                                   max_solutions };

  count_solves (self, 1);
  return mc_solve (self->cave, &options, NULL);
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
  count_solves (self, 1);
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

  count_solves (self, 1);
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

/* Leaves crystals in the @n_cells @cells if the level then needs @n_mirrors. */
static gboolean
try_crystals (Builder *self, const int *cells, int n_cells, int n_mirrors)
{
  for (int i = 0; i < n_cells; i++)
    mc_grid_set (self->cave, mc_grid_point (self->cave, cells[i]), MC_CELL (MC_PIECE_CRYSTAL, 0));

  g_autoptr (McVerdict) verdict = solve (self, n_mirrors, 1);
  const gboolean fits = verdict->status == MC_SOLVABLE && verdict->min_mirrors == n_mirrors;
  for (int i = 0; i < n_cells && !fits; i++)
    mc_grid_set (self->cave, mc_grid_point (self->cave, cells[i]), MC_CELL (MC_PIECE_FLOOR, 0));
  return fits;
}

static gboolean
add_crystal (Builder *self, int n_mirrors)
{
  g_autoptr (GArray) places = mc_crystal_places_on_detours (self->cave, n_mirrors, self->random);

  for (guint i = 0; i < MIN (PICKS / 3, places->len); i++)
    if (try_crystals (self, &g_array_index (places, int, i), 1, n_mirrors))
      return TRUE;
  return FALSE;
}

static gboolean
add_crystals_against_greed (Builder *self)
{
  const int n_mirrors = self->spec->n_mirrors;
  g_autoptr (GArray) pairs = mc_crystal_places_against_greed (self->cave, n_mirrors, self->random);

  count_solves (self, SOLVES_FOR_PAIRS);
  for (guint i = 0; i < pairs->len; i++)
    {
      const McCrystalPair pair = g_array_index (pairs, McCrystalPair, i);

      if (try_crystals (self, (int[]){ pair.near, pair.far }, 2, n_mirrors))
        return TRUE;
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
  if (spec->defeats_greed && spec->n_crystals == 2)
    return ok && add_crystals_against_greed (self);
  for (int i = 1; ok && i <= spec->n_crystals; i++)
    ok = add_crystal (self, direct + MIRRORS_FOR_A_DETOUR * i);
  return ok;
}

/* Whether there is a shorter way that misses the crystal at @at or, among many crystals, one as
 * short. That way becomes a decoy. */
static gboolean
stops_a_rival (Builder *self, McPoint at)
{
  const int n_mirrors = self->spec->n_mirrors - (self->cave->n_crystals == self->spec->n_crystals);

  mc_grid_set (self->cave, at, MC_CELL (MC_PIECE_WATER, 0));
  g_autoptr (McVerdict) verdict = solve (self, n_mirrors, 2);
  mc_grid_set (self->cave, at, MC_CELL (MC_PIECE_CRYSTAL, 0));
  for (int i = 0; i < verdict->n_solutions; i++)
    if (!mc_puzzle_try_solution (self->puzzle, verdict, i))
      {
        mc_puzzle_mark_decoy (self->puzzle);
        return TRUE;
      }
  return FALSE;
}

static gboolean
needs_every_piece (Builder *self)
{
  const McCell *cells = self->cave->cells;

  for (int i = 0; i < mc_grid_n_cells (self->cave); i++)
    if ((cells[i].piece == MC_PIECE_PORTAL || cells[i].piece == MC_PIECE_FIXED_MIRROR)
        && self->puzzle->beam.entered[i] == 0)
      return FALSE;
  for (int i = 0; i < mc_grid_n_cells (self->cave); i++)
    if (cells[i].piece == MC_PIECE_CRYSTAL && !stops_a_rival (self, mc_grid_point (self->cave, i)))
      return FALSE;
  return TRUE;
}

/* Caves with a good pair of crystals are rare, so adding more crystals gets several tries. */
static gboolean
make_solution_unique (Builder *self)
{
  const McPuzzleSpec *spec = self->spec;
  g_autoptr (McVerdict) verdict = solve (self, spec->n_mirrors, MAX_SOLUTIONS_BLOCKED + 2);
  g_autoptr (McGrid) before = mc_grid_copy (self->cave);

  if (verdict->status != MC_SOLVABLE || verdict->min_mirrors != spec->n_mirrors
      || verdict->n_solutions > MAX_SOLUTIONS_BLOCKED + 1)
    return FALSE;
  for (int n_more = spec->n_more_crystals; n_more >= 0; n_more--)
    for (int try = 0; try < MIN (verdict->n_solutions, 1 + PICKS * n_more); try++)
      {
        const int kept = mc_random_below (self->random, verdict->n_solutions);

        if (mc_mirror_rivals_block (self->puzzle, verdict, kept, spec->n_crystals + n_more)
            && needs_every_piece (self))
          return TRUE;
        mc_puzzle_go_back (self->puzzle, before);
      }
  return FALSE;
}

/* Rock must not close in behind a turn, or it would show where the mirror goes. */
static void
keep_ways_past_turns (McPuzzle *puzzle)
{
  for (int n_placed = 0; n_placed < puzzle->n_pieces; n_placed++)
    {
      mc_puzzle_try (puzzle, puzzle->pieces, n_placed);
      mc_puzzle_mark_decoy (puzzle);
    }
}

static gboolean
build_from_solution (McPuzzle *puzzle, const McPuzzleSpec *spec)
{
  const McTier tier = mc_tier (MC_HARD);
  const McSpectrumSpec mirrors_only = {
    .n_lamps = 1,
    .defeats_greed = TRUE,
    .n_pieces = mc_random_between (puzzle->random, tier.fewest, tier.most),
  };

  return mc_spectrum_build (puzzle, &mirrors_only)
         && mc_spectrum_block_rivals (puzzle, &mirrors_only)
         && puzzle->cave->n_crystals >= spec->n_crystals;
}

gboolean
mc_puzzle_build (McPuzzle *puzzle, const McPuzzleSpec *spec)
{
  Builder self = { puzzle, puzzle->cave, puzzle->random, spec };

  count_solves (&self, spec->is_solution_first ? 2 : 1);
  if (spec->is_solution_first)
    return build_from_solution (puzzle, spec);
  if (!add_pieces (&self) || !make_solution_unique (&self))
    return FALSE;
  keep_ways_past_turns (puzzle);
  return TRUE;
}

gboolean
mc_puzzle_takes_thought (McPuzzle *puzzle, gconstpointer data)
{
  const McPuzzleSpec *spec = data;

  mc_puzzle_trace (puzzle);
  if (spec->needs_thought
      && mc_puzzle_is_obvious (puzzle->cave, &puzzle->beam,
                               puzzle->n_pieces + MC_MOST_SPARE_MIRRORS))
    return FALSE;
  return !spec->defeats_greed
         || ((puzzle->cave->n_crystals == 1 || !mc_crystal_order_is_greedy (puzzle, &puzzle->beam))
             && !mc_greedy_player_wins_by_crystals (puzzle));
}

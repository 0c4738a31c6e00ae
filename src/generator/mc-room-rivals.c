#include "mc-room-rivals.h"

#include "mc-cave-builder.h"
#include "mc-rivals.h"
#include "mc-room-crystals.h"

#define RIVALS_FROM_A_SOLVE 12
#define ENOUGH_RIVALS 24
#define CELLS_FOR_AN_OBSTACLE 7
#define MAX_BATS 3
#define MAX_DECOY_SHEETS 2
#define STEPS_FOR_A_SOLVE 3000
#define STEPS_FOR_AN_OBSTACLE 6000

#define COST_OF_A_CRYSTAL 30
#define WORTH_OF_A_BAT 14
#define WORTH_OF_WATER 4
#define WORTH_OF_ICE 6

static gboolean
is_own_solution (const McPuzzle *puzzle, const McGrid *played)
{
  for (int i = 0; i < puzzle->n_pieces; i++)
    if (!mc_cell_equal (mc_grid_get (played, puzzle->pieces[i].at), puzzle->pieces[i].cell))
      return FALSE;
  return TRUE;
}

/* Adds some of the best wins with @stock and the set of sheets @flipped.
 * Returns: FALSE if the solver cannot tell. */
static gboolean
gather_wins (McRoomDraft *room, guint flipped, McStock stock, McRivals *rivals)
{
  const McPuzzle *puzzle = &room->puzzle;

  mc_room_draft_flip (room, flipped);
  *puzzle->n_steps += STEPS_FOR_A_SOLVE;

  g_autoptr (McVerdict) verdict =
      mc_puzzle_solve (puzzle, puzzle->cave, stock, RIVALS_FROM_A_SOLVE, NULL);
  for (int i = 0; verdict->status == MC_SOLVABLE && i < verdict->n_solutions; i++)
    {
      g_autoptr (McGrid) played = mc_verdict_apply (verdict, i, puzzle->cave);

      if (flipped != 0 || !is_own_solution (puzzle, played))
        mc_rivals_add (rivals, g_steal_pointer (&played));
    }
  mc_room_draft_flip (room, flipped);
  return verdict->status != MC_SOLVE_TIMEOUT;
}

static gboolean
gather_rivals (McRoomDraft *room, guint flipped, McRivals *rivals)
{
  const McStock stock = mc_room_draft_get_stock (room);

  if (flipped == 0 || flipped == room->turned)
    return gather_wins (room, flipped, stock, rivals);
  /* A win with no more pieces than the solution leaves one of some kind over. */
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    {
      McStock less = stock;

      if (less.counts[kind]-- > 0 && !gather_wins (room, flipped, less, rivals))
        return FALSE;
    }
  return TRUE;
}

static void
offer (GArray *obstacles, McPoint at, McCell cell, int looks)
{
  const McObstacle obstacle = { { at, cell }, looks };

  g_array_append_val (obstacles, obstacle);
}

/* Returns: (transfer full): the McObstacle that the solution does not mind. */
static GArray *
list_obstacles (McRoomDraft *room)
{
  const McRoomContents *contents = room->contents;
  McPuzzle *puzzle = &room->puzzle;
  const McGrid *cave = puzzle->cave;
  const gboolean wants_bat = (contents->spec.has_bats || contents->allows_bats)
                             && mc_cave_builder_count (cave, MC_PIECE_BAT) < MAX_BATS;
  const gboolean wants_ice = contents->recipe.biome == MC_CLIMATE_SNOW && !contents->has_tongs
                             && mc_cave_builder_count (cave, MC_PIECE_FIXED_MIRROR)
                                    < contents->spec.n_fixed_mirrors + MAX_DECOY_SHEETS;
  g_autofree guint8 *is_lit_first = mc_room_draft_find_first_light (room);
  g_autofree int *goal_ratings = mc_room_rate_goal_places (room);
  GArray *obstacles = g_array_new (FALSE, FALSE, sizeof (McObstacle));

  for (int i = 0; i < mc_grid_n_cells (cave); i++)
    {
      const McPoint at = mc_grid_point (cave, i);
      const gboolean is_lit = puzzle->beam.entered[i] != 0;

      if (!mc_puzzle_is_free (puzzle, i))
        continue;
      if (contents->recipe.biome == MC_CLIMATE_TEMPERATE)
        offer (obstacles, at, MC_CELL (MC_PIECE_WATER, 0),
               WORTH_OF_WATER + mc_cave_builder_snugness (cave, at, MC_PIECE_WATER));
      if (goal_ratings[i] > 0 && cave->n_crystals < contents->most_crystals)
        offer (obstacles, at, mc_room_make_crystal (room, at), goal_ratings[i] - COST_OF_A_CRYSTAL);
      if (is_lit)
        continue;
      if (wants_bat && !is_lit_first[i])
        offer (obstacles, at, MC_CELL (MC_PIECE_BAT, 0), WORTH_OF_A_BAT);
      if (wants_ice)
        offer (obstacles, at, MC_CELL (MC_PIECE_FIXED_MIRROR, mc_random_below (puzzle->random, 2)),
               WORTH_OF_ICE);
      offer (obstacles, at, MC_CELL (MC_PIECE_WALL, 0), 0);
    }
  return obstacles;
}

static gboolean
stop_all (McRoomDraft *room, McRivals *rivals, int *n_obstacles_left)
{
  while (mc_rivals_count (rivals) > 0)
    {
      g_autoptr (GArray) obstacles = list_obstacles (room);

      *room->puzzle.n_steps += STEPS_FOR_AN_OBSTACLE;
      if (--*n_obstacles_left < 0 || !mc_rivals_obstruct (rivals, &room->puzzle, obstacles))
        return FALSE;
    }
  mc_cave_builder_fill_pockets (room->puzzle.cave);
  return TRUE;
}

/* An obstacle can make a new win, so every setting of the ice is solved after the last one. */
gboolean
mc_room_block_rivals (McRoomDraft *room)
{
  const McGrid *cave = room->puzzle.cave;
  const guint n_settings = 1U << room->n_sheets;
  int n_obstacles_left = (cave->width - 2) * (cave->height - 2) / CELLS_FOR_AN_OBSTACLE;

  for (guint next = 0;;)
    {
      g_autoptr (McRivals) rivals = mc_rivals_new ();

      for (guint i = 0; i < n_settings && mc_rivals_count (rivals) < ENOUGH_RIVALS; i++)
        if (!gather_rivals (room, next++ % n_settings, rivals))
          return FALSE;
      if (mc_rivals_count (rivals) == 0)
        return mc_puzzle_trace (&room->puzzle);
      if (!stop_all (room, rivals, &n_obstacles_left))
        return FALSE;
    }
}

gboolean
mc_room_has_rival_without (const McRoomDraft *room, McPiece piece)
{
  g_autoptr (McGrid) without = mc_grid_copy (room->puzzle.cave);

  for (int i = 0; i < mc_grid_n_cells (without); i++)
    if (without->cells[i].piece == piece)
      without->cells[i] = MC_CELL (MC_PIECE_FLOOR, 0);

  g_autoptr (McVerdict) verdict =
      mc_puzzle_solve (&room->puzzle, without, mc_room_draft_get_stock (room), 2, NULL);
  return verdict->status == MC_SOLVABLE && !mc_puzzle_has_no_rival (&room->puzzle, verdict);
}

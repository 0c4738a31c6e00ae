#include "mc-room-builder.h"

#include "mc-laying.h"
#include "mc-room-crystals.h"
#include "mc-room-floor.h"

#define SOURCE_LAMPS 3

static McCell
turn_round (McCell cell, McPiece piece, McLightColor color)
{
  return (McCell){ piece, mc_direction_opposite (cell.variant), .color = color };
}

/* Light can go back the way it came. So white light that is parted in three, with its lamp and
 * its targets exchanged, is three colours that are joined. */
static gboolean
reverse_light (McRoomDraft *room)
{
  McPuzzle *puzzle = &room->puzzle;
  g_autoptr (McGrid) parting = mc_grid_copy (puzzle->cave);
  const McPoint lamp = parting->lamps[0];
  gboolean joins = FALSE;

  if (parting->n_targets != SOURCE_LAMPS)
    return FALSE;
  mc_grid_set (puzzle->cave, lamp,
               turn_round (mc_grid_get (parting, lamp), MC_PIECE_TARGET, MC_WHITE));
  for (int first = 0; first < SOURCE_LAMPS && !joins; first++)
    {
      for (int i = 0; i < SOURCE_LAMPS; i++)
        mc_grid_set (puzzle->cave, parting->targets[i],
                     turn_round (mc_grid_get (parting, parting->targets[i]), MC_PIECE_LAMP,
                                 MC_RED << (first + i) % SOURCE_LAMPS));
      joins = mc_puzzle_trace (puzzle);
    }
  /* The splitter spills half of what it joins. */
  mc_spectrum_add_targets (puzzle, &room->contents->spec, 1);
  return joins && mc_spectrum_is_sound (puzzle);
}

/* Flips one to three sheets for the start, but never all. */
static void
turn_ice (McRoomDraft *room)
{
  const McGrid *cave = room->puzzle.cave;

  for (int i = 0; i < mc_grid_n_cells (cave); i++)
    if (cave->cells[i].piece == MC_PIECE_FIXED_MIRROR)
      room->sheets[room->n_sheets++] = i;

  const int wanted = mc_random_between (room->puzzle.random, 2, 3);
  while (__builtin_popcount (room->turned) < MIN (wanted, room->n_sheets - 1))
    room->turned |= 1U << mc_random_below (room->puzzle.random, room->n_sheets);
}

static gboolean
add_crystal (McRoomDraft *room)
{
  const McPoint at = mc_room_pick_goal_place (room);
  McGrid *cave = room->puzzle.cave;

  if (mc_point_is_somewhere (at))
    mc_grid_set (cave, at, mc_room_make_crystal (room, at));
  return mc_point_is_somewhere (at);
}

/* No light gets round a door that stands right before the target. */
static gboolean
add_gate (McRoomDraft *room)
{
  McPuzzle *puzzle = &room->puzzle;
  const McPoint target = puzzle->cave->targets[0];
  const McPoint door =
      mc_point_step (target, mc_direction_opposite (mc_grid_get (puzzle->cave, target).variant));
  const McPoint at = mc_room_pick_goal_place (room);

  if (!mc_point_is_somewhere (at) || mc_point_equal (at, door)
      || !mc_puzzle_is_free (puzzle, mc_grid_index (puzzle->cave, door)))
    return FALSE;
  mc_grid_set (puzzle->cave, at, MC_CELL (MC_PIECE_SWITCH, 0));
  mc_grid_set (puzzle->cave, door, MC_CELL (MC_PIECE_DOOR, 0));
  return mc_puzzle_trace (puzzle);
}

/* Ice tempts most where the light goes when the solution is only begun. */
static gboolean
add_decoy_ice (McPuzzle *puzzle)
{
  McPoint picked = MC_NOWHERE;

  for (int n_placed = 0; n_placed < puzzle->n_pieces; n_placed++)
    {
      mc_puzzle_try (puzzle, puzzle->pieces, n_placed);
      mc_puzzle_mark_decoy (puzzle);
    }
  mc_puzzle_trace (puzzle);
  for (int i = 0, n_seen = 0; i < mc_grid_n_cells (puzzle->cave); i++)
    if (puzzle->decoys[i] && puzzle->beam.entered[i] == 0 && mc_puzzle_is_free (puzzle, i)
        && mc_random_below (puzzle->random, ++n_seen) == 0)
      picked = mc_grid_point (puzzle->cave, i);
  if (mc_point_is_somewhere (picked))
    mc_grid_set (puzzle->cave, picked,
                 MC_CELL (MC_PIECE_FIXED_MIRROR, mc_random_below (puzzle->random, 2)));
  return mc_point_is_somewhere (picked);
}

static gboolean
add_scenery (McRoomDraft *room)
{
  const McRoomRecipe *recipe = &room->contents->recipe;

  if (recipe->biome == MC_CLIMATE_TEMPERATE && recipe->kind == MC_ROOM_HALL)
    mc_room_floor_flood (&room->puzzle);
  else if (recipe->biome == MC_CLIMATE_TEMPERATE)
    mc_room_floor_add_pools (&room->puzzle);
  else if (recipe->biome == MC_CLIMATE_SNOW && !room->contents->has_tongs)
    return add_decoy_ice (&room->puzzle);
  return TRUE;
}

gboolean
mc_room_build (McRoomDraft *room)
{
  const McRoomContents *contents = room->contents;

  if (!mc_spectrum_build (&room->puzzle, &contents->spec)
      || (contents->recipe.kind == MC_ROOM_SOURCE && !reverse_light (room))
      || (contents->has_gate && !add_gate (room)))
    return FALSE;
  if (contents->has_tongs)
    turn_ice (room);
  while (room->puzzle.cave->n_crystals < contents->fewest_crystals)
    if (!add_crystal (room))
      return FALSE;
  return add_scenery (room) && mc_room_draft_starts_at_rest (room);
}

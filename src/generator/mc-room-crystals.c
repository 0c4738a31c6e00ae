#include "mc-room-crystals.h"

#include "mc-distances.h"

#define WORTH_OF_A_TRAP 24
#define WORTH_OF_A_STEP_APART 2

/* The steps from @at to the nearest lamp, goal or other piece. */
static int
measure_loneliness (const McGrid *cave, McPoint at)
{
  int least = MC_ROOM_MAX_SIDE;

  for (int y = 1; y < cave->height - 1; y++)
    for (int x = 1; x < cave->width - 1; x++)
      if (!mc_cell_has_trait (cave->cells[y * cave->width + x], MC_TRAIT_GROUND))
        least = MIN (least, ABS (x - at.x) + ABS (y - at.y));
  return least;
}

/* The player's pieces that have turned the light of @segment since it left the lamp. */
static int
count_turns (const McPuzzle *puzzle, const McSegment *segment)
{
  if (segment->parent == MC_NO_SEGMENT)
    return 0;

  const McSegment *parent = &puzzle->beam.segments[segment->parent];
  return count_turns (puzzle, parent)
         + (parent->direction != segment->direction
            && mc_grid_get (puzzle->cave, segment->from).piece == MC_PIECE_FLOOR);
}

/* A trap is a cell that a wrong way lights with fewer pieces than the solution does.
 * Returns: (transfer full): for each cell, whether it is one. */
static guint8 *
find_traps (const McPuzzle *puzzle)
{
  const McGrid *cave = puzzle->cave;
  guint8 *is_trap = g_new0 (guint8, mc_grid_n_cells (cave));

  for (int lamp = 0; lamp < cave->n_lamps; lamp++)
    {
      const McPoint from = cave->lamps[lamp];
      g_autofree int *cheapest =
          mc_distances_of_ray (cave, MC_COUNT_MIRRORS, from, mc_grid_get (cave, from).variant);

      for (McBeamCursor cursor = { &puzzle->beam }; mc_beam_next (&cursor);)
        {
          const int index = mc_grid_index (cave, cursor.ray.at);

          is_trap[index] |= mc_distances_from_any_side (cheapest, index)
                            < count_turns (puzzle, &puzzle->beam.segments[cursor.segment]);
        }
    }
  return is_trap;
}

int *
mc_room_rate_goal_places (McRoomDraft *room)
{
  McPuzzle *puzzle = &room->puzzle;
  g_autofree guint8 *is_lit_first = mc_room_draft_find_first_light (room);
  int *ratings = g_new0 (int, mc_grid_n_cells (puzzle->cave));

  mc_puzzle_trace (puzzle);

  g_autofree guint8 *is_trap = find_traps (puzzle);
  for (int i = 0; i < mc_grid_n_cells (puzzle->cave); i++)
    if (puzzle->beam.entered[i] != 0 && !is_lit_first[i] && mc_puzzle_is_free (puzzle, i))
      ratings[i] =
          WORTH_OF_A_STEP_APART * measure_loneliness (puzzle->cave, mc_grid_point (puzzle->cave, i))
          + WORTH_OF_A_TRAP * (is_trap[i] || !room->contents->needs_thought);
  return ratings;
}

McPoint
mc_room_pick_goal_place (McRoomDraft *room)
{
  g_autofree int *ratings = mc_room_rate_goal_places (room);
  McPoint best = MC_NOWHERE;

  for (int i = 0, most = 0; i < mc_grid_n_cells (room->puzzle.cave); i++)
    {
      const int rating = ratings[i] > 0 ? ratings[i] + mc_random_below (room->puzzle.random, 4) : 0;

      best = rating > most ? mc_grid_point (room->puzzle.cave, i) : best;
      most = MAX (most, rating);
    }
  return best;
}

McCell
mc_room_make_crystal (const McRoomDraft *room, McPoint at)
{
  const McLightColor light =
      mc_beam_color_at (&room->puzzle.beam, mc_grid_index (room->puzzle.cave, at));

  return (McCell){ MC_PIECE_CRYSTAL,
                   .color = mc_spectrum_goal_color (&room->contents->spec, light) };
}

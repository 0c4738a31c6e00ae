#include "mc-room-generator.h"

#include "mc-cave-builder.h"
#include "mc-greedy-player.h"
#include "mc-placements.h"
#include "mc-puzzle-trim.h"
#include "mc-room-builder.h"
#include "mc-room-floor.h"
#include "mc-room-rivals.h"
#include "mc-spectrum-rating.h"
#include "mc-tier.h"

#define STEPS_FOR_A_FLOOR 3000
#define LIT_PERCENT_FOR_A_PIECE 18
#define ROOMS_COMPARED 2
#define WORTH_OF_FORESIGHT 1000
#define WORTH_OF_AN_OPEN_CELL 2

/* Work is counted in steps of the solver, so that the result does not depend on time. */
typedef struct
{
  gint64 for_a_solve;
  gint64 for_comparing; /* after that, any room will do */
  gint64 for_a_version; /* after that, the contents are simplified */
} Budget;

static const Budget budgets[] = {
  [MC_ROOM_PLAIN] = { 400000, 600000, 12000000 },
  [MC_ROOM_HALL] = { 1000000, 10000000, 22000000 },
  [MC_ROOM_VAULT] = { 1000000, 4000000, 22000000 },
  [MC_ROOM_SOURCE] = { 4000000, 20000000, 60000000 },
};

typedef struct
{
  McRoomContents contents;
  const Budget *budget;
  McRandom random;
  gint64 n_steps;
  McRoomDraft best;
  int best_rating, n_good;
} Search;

/* Whether the pieces that the solution does not touch still matter to it. */
static gboolean
keeps_promises (const McRoomDraft *room)
{
  const McRoomContents *contents = room->contents;

  return (!contents->spec.has_bats || mc_room_has_rival_without (room, MC_PIECE_BAT))
         && (!(contents->has_gate || contents->spec.n_doors > 0)
             || mc_room_has_rival_without (room, MC_PIECE_DOOR))
         && (contents->recipe.biome != MC_CLIMATE_TEMPERATE
             || mc_room_has_rival_without (room, MC_PIECE_WATER));
}

static gboolean
finish (McRoomDraft *room)
{
  if (!mc_room_block_rivals (room))
    return FALSE;
  /* More water only takes places away, so it makes no rival. */
  mc_room_floor_widen_puddles (&room->puzzle);
  return mc_room_draft_starts_at_rest (room) && keeps_promises (room);
}

static gboolean
takes_enough_thought (McRoomDraft *room)
{
  return !room->contents->needs_thought || !mc_greedy_player_wins_by_goals (&room->puzzle);
}

/* Whether the solution spreads over the room and takes thought. Obstacles are slow to place, and
 * seldom defeat a player who won without them. */
static gboolean
is_promising (McRoomDraft *room)
{
  const int least_lit = MIN (LIT_PERCENT_FOR_A_PIECE * room->puzzle.n_pieces, MC_LEAST_LIT_PERCENT);

  return mc_puzzle_lit_percent (&room->puzzle) >= least_lit && takes_enough_thought (room);
}

static int
count_open_cells (const McGrid *cave)
{
  return mc_grid_n_cells (cave) - mc_cave_builder_count (cave, MC_PIECE_WALL);
}

static void
try_new_room (Search *self)
{
  g_auto (McRoomDraft) room = {
    mc_puzzle_begin (mc_room_floor_new (&self->contents, &self->random), &self->random,
                     &self->n_steps),
    &self->contents,
  };

  room.puzzle.max_steps = self->budget->for_a_solve;
  self->n_steps += STEPS_FOR_A_FLOOR;
  if (!mc_room_build (&room))
    return;
  if (self->n_steps < self->budget->for_comparing && !is_promising (&room))
    return;
  if (!finish (&room))
    return;

  const gboolean is_good = takes_enough_thought (&room);
  const int rating = mc_spectrum_rate (&room.puzzle) + is_good * WORTH_OF_FORESIGHT
                     + WORTH_OF_AN_OPEN_CELL * count_open_cells (room.puzzle.cave);
  self->n_good += is_good;
  if (rating > self->best_rating)
    {
      const McRoomDraft worse = self->best;

      self->best = room;
      self->best_rating = rating;
      room = worse;
    }
}

/* Each simpler version gets a quarter of the work of the first. The simplest is tried until it
 * succeeds, which takes it a few tries. */
static void
find_room (Search *self)
{
  gint64 limit = self->budget->for_a_version;

  while (self->best_rating == 0
         || (self->n_good < ROOMS_COMPARED && self->n_steps < self->budget->for_comparing))
    {
      if (self->n_steps >= limit)
        {
          mc_room_contents_simplify (&self->contents);
          limit = self->n_steps + self->budget->for_a_version / 4;
        }
      try_new_room (self);
    }
}

static McLevel *
make_level (const McRoomDraft *room)
{
  McLevel *level = mc_level_new (mc_grid_copy (room->puzzle.cave));

  level->id = 1;
  level->stock = mc_room_draft_get_stock (room);
  level->is_revealed = TRUE;
  level->difficulty = MC_EASY;
  while (level->difficulty < MC_HARD && room->puzzle.n_pieces > mc_tier (level->difficulty).most)
    level->difficulty++;
  return level;
}

static GBytes *
list_turned_ice (const McRoomDraft *room)
{
  GBytes *turned = mc_placements_new ();

  for (int i = 0; i < room->n_sheets; i++)
    if ((room->turned >> i & 1) != 0)
      {
        McCell sheet = room->puzzle.cave->cells[room->sheets[i]];

        sheet.variant = mc_slant_other (sheet.variant);
        mc_placements_set (&turned, mc_grid_point (room->puzzle.cave, room->sheets[i]), &sheet);
      }
  return turned;
}

McRoomPuzzle
mc_room_generate (const McRoomRecipe *recipe)
{
  g_return_val_if_fail (recipe->kind != MC_ROOM_NONE, (McRoomPuzzle){ 0 });
  g_return_val_if_fail (MIN (recipe->width, recipe->height) >= MC_ROOM_MIN_SIDE
                            && MAX (recipe->width, recipe->height) <= MC_ROOM_MAX_SIDE,
                        (McRoomPuzzle){ 0 });

  Search search = { .budget = &budgets[recipe->kind], .random = { mc_random_mix (recipe->seed) } };
  search.contents = mc_room_contents_draw (recipe, &search.random);
  find_room (&search);

  g_auto (McRoomDraft) room = search.best;
  return (McRoomPuzzle){ make_level (&room), room.puzzle.n_pieces, list_turned_ice (&room) };
}

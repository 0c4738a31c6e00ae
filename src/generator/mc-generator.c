#include "mc-generator.h"

#include "mc-cave-builder.h"
#include "mc-effort.h"
#include "mc-puzzle-builder.h"
#include "mc-puzzle-texts.h"
#include "mc-spectrum-generator.h"
#include "mc-tier.h"

#include <glib/gi18n.h>

/* Work is counted in cells given to the solver, so that the result does not depend on time. */
#define CELLS_FOR_FIRST_SPEC 240000
#define CELLS_FOR_SIMPLER_SPEC 80000
#define CELLS_BEFORE_GIVING_UP 3000000
#define CELLS_FOR_ANY_CALL 60
#define SOLVES_FOR_A_CAVE 2

#define PUZZLES_COMPARED 12
#define TRIES_IN_ONE_CAVE 6
#define MAX_CRYSTALS 2
#define WATER_PERCENT 9
#define ROOM_FOR_A_MIRROR 3 /* cells */

typedef struct
{
  int shortest_side, longest_side; /* when the recipe leaves the size open */
  int rock_percent;
} Style;

typedef struct
{
  const McRecipe *recipe;
  const McPuzzleSpec *spec;
  McRandom *random;
  int n_solves, max_cells;
  int n_found;
  McGrid *best;
  int best_rating;
} PuzzleSearch;

static const Style styles[MC_N_DIFFICULTIES] = {
  [MC_EASY] = { 10, 14, 24 },
  [MC_MEDIUM] = { 13, 18, 28 },
  [MC_HARD] = { 17, 23, 32 },
};

/* A lit cave hides nothing, so it is smaller. */
static const Style spectrum_styles[MC_N_DIFFICULTIES] = {
  [MC_EASY] = { 8, 9 },
  [MC_MEDIUM] = { 9, 11 },
  [MC_HARD] = { 10, 12 },
};

static McPuzzleSpec
choose_spec (const McRecipe *recipe, McRandom *random)
{
  const McTier tier = mc_tier (recipe->difficulty);
  const int inside = (recipe->width - 2) * (recipe->height - 2);
  McPuzzleSpec spec = { .n_mirrors = mc_random_between (random, tier.fewest, tier.most),
                        .needs_thought = recipe->difficulty != MC_EASY,
                        .is_cramped = inside < ROOM_FOR_A_MIRROR * tier.fewest };

  spec.n_fixed_mirrors =
      mc_random_between (random, recipe->difficulty == MC_HARD, (int) recipe->difficulty);
  /* At a count of mirrors that two tiers share, more reflections mark the upper one. */
  while (mc_suggest_difficulty (spec.n_mirrors, spec.n_mirrors + spec.n_fixed_mirrors,
                                MC_EFFORT_UNKNOWN, MC_THINKING_UNKNOWN)
         < recipe->difficulty)
    spec.n_fixed_mirrors++;
  if (recipe->classic)
    return spec;

  const int most_crystals = MIN ((spec.n_mirrors - 1) / 2, MAX_CRYSTALS);
  spec.n_crystals = mc_random_between (random, 0, most_crystals + 1);
  spec.n_crystals = MIN (spec.n_crystals, most_crystals);
  spec.has_portals =
      spec.n_crystals == 0 || (recipe->difficulty != MC_EASY && mc_random_below (random, 2) == 0);
  return spec;
}

/* For a size that is too cramped, or too large to try for long. */
static void
simplify_spec (McPuzzleSpec *spec, McDifficulty difficulty)
{
  if (spec->n_crystals > 0)
    {
      spec->n_crystals--;
      spec->has_portals = spec->n_crystals == 0;
    }
  else if (spec->n_fixed_mirrors > 0 || spec->n_mirrors > mc_tier (difficulty).fewest)
    {
      spec->n_mirrors = mc_tier (difficulty).fewest;
      spec->n_fixed_mirrors = 0;
    }
  else if (spec->has_portals)
    spec->has_portals = FALSE;
  else
    spec->needs_thought = FALSE;
}

static McGrid *
make_empty_cave (const McRecipe *recipe, gboolean is_cramped, McRandom *random)
{
  /* A narrow cave would be cut in two by the usual amount of rock. */
  const int rock_percent =
      MIN (styles[recipe->difficulty].rock_percent, 4 * MIN (recipe->width, recipe->height) - 4);
  McGrid *empty =
      mc_cave_builder_grow (recipe->width, recipe->height, rock_percent, !is_cramped, random);

  if (!recipe->classic)
    mc_cave_builder_add_pools (empty, WATER_PERCENT, random);
  return empty;
}

static gboolean
is_over (const PuzzleSearch *self)
{
  const int cells_for_a_solve = self->recipe->width * self->recipe->height + CELLS_FOR_ANY_CALL;

  return self->n_found == PUZZLES_COMPARED || self->n_solves * cells_for_a_solve >= self->max_cells;
}

static void
try_in_new_cave (PuzzleSearch *self)
{
  g_autoptr (McGrid) empty = make_empty_cave (self->recipe, self->spec->is_cramped, self->random);

  self->n_solves += SOLVES_FOR_A_CAVE;
  for (int try = 0; try < TRIES_IN_ONE_CAVE && !is_over (self); try++)
    {
      g_autoptr (McGrid) cave = mc_grid_copy (empty);
      const int rating = mc_puzzle_builder_set (cave, self->spec, self->random, &self->n_solves);

      self->n_found += rating > 0;
      if (rating > self->best_rating)
        {
          mc_grid_free (self->best);
          self->best = g_steal_pointer (&cave);
          self->best_rating = rating;
        }
    }
}

/* Simplifies @spec until it finds a puzzle. Returns: (transfer full) (nullable) */
static McGrid *
find_puzzle (const McRecipe *recipe, McPuzzleSpec *spec, McRandom *random)
{
  PuzzleSearch search = { recipe, spec, random, .max_cells = CELLS_FOR_FIRST_SPEC };

  for (;;)
    {
      while (!is_over (&search))
        try_in_new_cave (&search);
      if (search.best != NULL || search.max_cells >= CELLS_BEFORE_GIVING_UP)
        return search.best;
      simplify_spec (spec, recipe->difficulty);
      search.max_cells += CELLS_FOR_SIMPLER_SPEC;
    }
}

static McLevel *
make_mirror_level (const McRecipe *recipe, McRandom *random)
{
  McPuzzleSpec spec = choose_spec (recipe, random);
  McGrid *cave = find_puzzle (recipe, &spec, random);

  if (cave == NULL)
    return NULL;

  McLevel *level = mc_level_new (cave);
  level->stock.mirrors = mc_suggest_budget (spec.n_mirrors, recipe->difficulty);
  mc_puzzle_texts_write (level, random);
  return level;
}

static int
choose_side (int asked, const McRecipe *recipe, McRandom *random)
{
  const Style *style = &(recipe->spectrum ? spectrum_styles : styles)[recipe->difficulty];

  return asked != 0 ? asked : mc_random_between (random, style->shortest_side, style->longest_side);
}

static gboolean
check_size (const McRecipe *recipe, GError **error)
{
  if (MIN (recipe->width, recipe->height) >= MC_LEVEL_MIN_SIDE
      && MAX (recipe->width, recipe->height) <= MC_LEVEL_MAX_SIDE)
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("A level must be from %d×%d to %d×%d cells in size."), MC_LEVEL_MIN_SIDE,
               MC_LEVEL_MIN_SIDE, MC_LEVEL_MAX_SIDE, MC_LEVEL_MAX_SIDE);
  return FALSE;
}

McLevel *
mc_generate (const McRecipe *recipe, GError **error)
{
  McRandom random = { mc_random_mix (recipe->seed)
                      + (guint64) (2 * recipe->difficulty + !!recipe->classic) };
  McRecipe sized = *recipe;

  sized.width = choose_side (recipe->width, recipe, &random);
  sized.height = choose_side (recipe->height, recipe, &random);
  if (!check_size (&sized, error))
    return NULL;

  McLevel *level = recipe->spectrum ? mc_spectrum_generate (&sized, &random)
                                    : make_mirror_level (&sized, &random);
  if (level != NULL)
    {
      level->id = (int) ((recipe->seed - 1) % G_MAXINT32) + 1;
      level->difficulty = recipe->difficulty;
      return level;
    }

  g_set_error (
      error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
      _ ("A cave of %d×%d cells is too small for this difficulty. Choose a larger size or an easier puzzle."),
      sized.width, sized.height);
  return NULL;
}

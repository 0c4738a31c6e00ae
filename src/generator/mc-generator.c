#include "mc-generator.h"

#include "mc-cave-builder.h"
#include "mc-effort.h"
#include "mc-greedy-player.h"
#include "mc-puzzle-builder.h"
#include "mc-puzzle-rating.h"
#include "mc-puzzle-stretch.h"
#include "mc-puzzle-texts.h"
#include "mc-puzzle-trim.h"
#include "mc-spare-mirrors.h"
#include "mc-spectrum-generator.h"
#include "mc-tier.h"

#include <glib/gi18n.h>

/* Work is counted in steps of the solver, so that the result does not depend on time. */
#define STEPS_FOR_COMPARING 3000000
#define STEPS_FOR_COMPARING_AGAINST_GREED 13000000
#define STEPS_FOR_A_SPEC 1500000
#define STEPS_FOR_A_SPEC_AGAINST_GREED 8000000
#define STEPS_BEFORE_GIVING_UP 150000000

#define PUZZLES_COMPARED 12
#define TRIES_IN_ONE_CAVE 6
#define MAX_CRYSTALS 2
#define MAX_MORE_CRYSTALS 2
#define WATER_PERCENT 9
#define WORTH_OF_FORESIGHT 90
#define WORTH_OF_SPARE_MIRRORS 300
#define WORTH_OF_A_CRYSTAL 350
#define WORTH_OF_A_CELL 2 /* a cave stays the larger, the more of it is lit */
#define ROOMY_SIDE 12
#define ROOM_FOR_A_MIRROR 3 /* cells */

typedef struct
{
  int shortest_side, longest_side; /* when the recipe leaves the size open */
  int rock_percent;
} Style;

typedef struct
{
  const McRecipe *recipe;
  int width, height; /* before it is stretched */
  McPuzzleSpec spec;
  McRandom *random;
  gint64 n_steps, max_steps;
  int n_found;
  McPuzzle best;
  int best_rating, best_n_spare;
} PuzzleSearch;

static const Style styles[MC_N_DIFFICULTIES] = {
  [MC_EASY] = { 10, 14, 24 },
  [MC_MEDIUM] = { 13, 17, 28 },
  [MC_HARD] = { 16, 19, 30 },
};

/* A lit cave hides nothing, so it is smaller. */
static const Style spectrum_styles[MC_N_DIFFICULTIES] = {
  [MC_EASY] = { 8, 9 },
  [MC_MEDIUM] = { 9, 11 },
  [MC_HARD] = { 10, 12 },
};

static McPuzzleSpec
choose_spec (const McRecipe *recipe, int inside, McRandom *random)
{
  const McTier tier = mc_tier (recipe->difficulty);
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
  spec.defeats_greed = recipe->difficulty == MC_HARD;
  spec.n_crystals = spec.defeats_greed ? MAX_CRYSTALS : spec.n_crystals;
  spec.n_more_crystals = spec.defeats_greed ? MAX_MORE_CRYSTALS : 0;
  spec.has_portals =
      spec.n_crystals == 0 || (recipe->difficulty != MC_EASY && mc_random_below (random, 2) == 0);
  return spec;
}

/* A hard puzzle gives up all else before it lets the greedy player win. */
static void
simplify_against_greed (McPuzzleSpec *spec, gboolean is_roomy)
{
  if (is_roomy || spec->has_portals || spec->n_fixed_mirrors > 0)
    *spec =
        (McPuzzleSpec){ mc_tier (MC_HARD).most, .n_crystals = MAX_CRYSTALS, .needs_thought = TRUE,
                        .defeats_greed = TRUE, .is_cramped = spec->is_cramped };
  else if (!spec->is_solution_first)
    spec->is_solution_first = TRUE;
  else if (spec->n_crystals > 1)
    spec->n_crystals--;
  else if (spec->needs_thought)
    spec->needs_thought = FALSE;
  else if (spec->is_cramped)
    *spec = (McPuzzleSpec){ mc_tier (MC_HARD).fewest, .is_cramped = TRUE };
}

/* For a size that is too cramped, or too large to try for long. */
static void
simplify_spec (McPuzzleSpec *spec, McDifficulty difficulty, gboolean is_roomy)
{
  if (spec->defeats_greed)
    simplify_against_greed (spec, is_roomy);
  else if (spec->n_crystals > 0)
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
make_empty_cave (const PuzzleSearch *self)
{
  /* A narrow cave would be cut in two by the usual amount of rock. */
  const int rock_percent =
      MIN (styles[self->recipe->difficulty].rock_percent, 4 * MIN (self->width, self->height) - 4);
  McGrid *empty = mc_cave_builder_grow (self->width, self->height, rock_percent,
                                        !self->spec.is_cramped, self->random);

  if (!self->recipe->classic)
    mc_cave_builder_add_pools (empty, WATER_PERCENT, self->random);
  return empty;
}

/* Stretching takes time of its own, and long galleries have too many ways to try them all. */
static gboolean
seeks_spare_mirrors_against_greed (const PuzzleSearch *self)
{
  return self->spec.defeats_greed && self->recipe->width <= self->width
         && self->recipe->height <= self->height;
}

static gboolean
is_over (const PuzzleSearch *self)
{
  if (self->best_rating == 0)
    return self->n_steps >= self->max_steps;
  return self->n_found >= PUZZLES_COMPARED
         || self->n_steps >= (seeks_spare_mirrors_against_greed (self)
                                  ? STEPS_FOR_COMPARING_AGAINST_GREED
                                  : STEPS_FOR_COMPARING);
}

/* Returns: the spare mirrors that do not pay for greed. Without any, it changes no cell. */
static int
make_room_for_spare_mirrors (McPuzzle *puzzle, const McPuzzleSpec *spec)
{
  g_autoptr (McGrid) before = mc_grid_copy (puzzle->cave);
  const int n_spare = mc_spare_mirrors_make_room (puzzle);

  if (n_spare > 0 && mc_puzzle_trim (puzzle) && mc_puzzle_takes_thought (puzzle, spec))
    return n_spare;
  mc_puzzle_go_back (puzzle, before);
  return 0;
}

static void
try_in_cave (PuzzleSearch *self, const McGrid *empty)
{
  g_auto (McPuzzle) puzzle = mc_puzzle_begin (mc_grid_copy (empty), self->random, &self->n_steps);

  if (!mc_puzzle_build (&puzzle, &self->spec))
    return;

  /* The less must be filled in, the less the rock tells. */
  const int lit_percent = mc_puzzle_lit_percent (&puzzle);
  if ((self->recipe->difficulty != MC_EASY && !mc_puzzle_trim (&puzzle))
      || !mc_puzzle_takes_thought (&puzzle, &self->spec))
    return;

  const gboolean needs_foresight =
      self->recipe->difficulty == MC_MEDIUM && !mc_greedy_player_wins_by_crystals (&puzzle);
  const int n_spare = seeks_spare_mirrors_against_greed (self)
                          ? make_room_for_spare_mirrors (&puzzle, &self->spec)
                          : MC_MOST_SPARE_MIRRORS * !self->spec.defeats_greed;
  mc_puzzle_trace (&puzzle);

  const int rating = mc_puzzle_rate (puzzle.cave, &puzzle.beam) + lit_percent
                     + WORTH_OF_A_CELL * mc_cave_builder_count (puzzle.cave, MC_PIECE_FLOOR)
                     + WORTH_OF_FORESIGHT * needs_foresight + WORTH_OF_SPARE_MIRRORS * (n_spare > 0)
                     + WORTH_OF_A_CRYSTAL * puzzle.cave->n_crystals;
  self->n_found++;
  if (rating > self->best_rating)
    {
      mc_puzzle_swap (&self->best, &puzzle);
      self->best_rating = rating;
      self->best_n_spare = n_spare;
    }
}

static void
allow_more_steps (PuzzleSearch *self)
{
  self->max_steps =
      self->n_steps
      + (self->spec.defeats_greed ? STEPS_FOR_A_SPEC_AGAINST_GREED : STEPS_FOR_A_SPEC);
}

/* Simplifies the spec until it finds a puzzle. */
static gboolean
find_puzzle (PuzzleSearch *self)
{
  const gboolean is_roomy = MIN (self->width, self->height) >= ROOMY_SIDE;

  allow_more_steps (self);
  self->max_steps += STEPS_FOR_COMPARING;
  for (; self->n_steps < STEPS_BEFORE_GIVING_UP; allow_more_steps (self))
    {
      while (!is_over (self))
        {
          g_autoptr (McGrid) empty = make_empty_cave (self);

          for (int try = 0; try < TRIES_IN_ONE_CAVE && !is_over (self); try++)
            try_in_cave (self, empty);
        }
      if (self->best_rating == 0)
        simplify_spec (&self->spec, self->recipe->difficulty, is_roomy);
      else if (self->recipe->difficulty == MC_EASY
               || mc_puzzle_stretch (&self->best, self->recipe, mc_puzzle_takes_thought,
                                     &self->spec))
        return TRUE;
      self->best_rating = self->n_found = 0;
    }
  return FALSE;
}

static McLevel *
make_mirror_level (const McRecipe *recipe, int width, int height, McRandom *random)
{
  const int longest =
      recipe->difficulty != MC_EASY ? styles[recipe->difficulty].longest_side : MC_LEVEL_MAX_SIDE;
  PuzzleSearch search = { recipe, MIN (width, longest), MIN (height, longest),
                          choose_spec (recipe, (width - 2) * (height - 2), random), random };
  const gboolean is_found = find_puzzle (&search);
  g_auto (McPuzzle) puzzle = search.best;

  if (!is_found)
    return NULL;

  McLevel *level = mc_level_new (mc_grid_copy (puzzle.cave));
  level->stock = mc_puzzle_get_stock (&puzzle);
  if (recipe->difficulty == MC_EASY)
    level->stock.mirrors = mc_suggest_budget (puzzle.n_pieces, MC_EASY);
  else if (mc_spare_mirrors_are_fair (&puzzle, search.best_n_spare, search.spec.defeats_greed))
    level->stock.mirrors += search.best_n_spare;
  mc_puzzle_texts_write (level, &puzzle);
  return level;
}

static int
choose_side (int asked, const McRecipe *recipe, McRandom *random)
{
  const Style *style = &(recipe->spectrum ? spectrum_styles : styles)[recipe->difficulty];

  return asked != 0 ? asked : mc_random_between (random, style->shortest_side, style->longest_side);
}

static gboolean
check_size (int width, int height, GError **error)
{
  if (MIN (width, height) >= MC_LEVEL_MIN_SIDE && MAX (width, height) <= MC_LEVEL_MAX_SIDE)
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
  const int width = choose_side (recipe->width, recipe, &random);
  const int height = choose_side (recipe->height, recipe, &random);

  if (!check_size (width, height, error))
    return NULL;

  McLevel *level = recipe->spectrum ? mc_spectrum_generate (recipe, width, height, &random)
                                    : make_mirror_level (recipe, width, height, &random);
  if (level != NULL)
    {
      level->id = (int) ((recipe->seed - 1) % G_MAXINT32) + 1;
      level->difficulty = recipe->difficulty;
      return level;
    }

  g_set_error (
      error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
      _ ("A cave of %d×%d cells is too small for this difficulty. Choose a larger size or an easier puzzle."),
      width, height);
  return NULL;
}

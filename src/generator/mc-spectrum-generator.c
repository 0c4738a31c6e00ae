#include "mc-spectrum-generator.h"

#include "mc-cave-builder.h"
#include "mc-puzzle-texts.h"
#include "mc-spectrum-rating.h"
#include "mc-spectrum-rivals.h"
#include "mc-tier.h"

/* Work is counted in steps of the solver, so that the result does not depend on time. */
#define STEPS_FOR_FIRST_THEME 16000000
#define STEPS_BEFORE_GIVING_UP 40000000
#define STEPS_FOR_A_CAVE 2000

#define PUZZLES_COMPARED 6
#define WORTH_OF_FORESIGHT 1000
#define ROCK_PERCENT 20
#define LARGEST_INSIDE 110 /* cells; a larger cave is made small and then stretched */

typedef struct
{
  McDifficulty easiest, hardest;
  McSpectrumSpec spec;
} Theme;

static const Theme themes[] = {
  { MC_EASY, MC_MEDIUM, { 1, .n_splitters = 1, .has_bats = TRUE } },
  { MC_EASY, MC_MEDIUM, { 1, .n_prisms = 1 } },
  { MC_EASY, MC_MEDIUM, { 1, .n_splitters = 1, .n_filters = 1 } },
  { MC_EASY, MC_MEDIUM, { 1, .n_splitters = 1, .n_doors = 1 } },
  { MC_EASY, MC_MEDIUM, { 2, .mixes = TRUE } },
  { MC_EASY, MC_EASY, { 2, .n_doors = 1 } },
  { MC_EASY, MC_EASY, { 1, .n_fixed_prisms = 1 } },
  { MC_EASY, MC_HARD, { 2, .n_splitters = 1, .mixes = TRUE } },
  { MC_MEDIUM, MC_HARD, { 1, .n_splitters = 2, .has_bats = TRUE } },
  { MC_MEDIUM, MC_HARD, { 1, .n_prisms = 2 } },
  { MC_MEDIUM, MC_HARD, { 1, .n_prisms = 1, .n_fixed_splitters = 1 } },
  { MC_MEDIUM, MC_HARD, { 1, .n_splitters = 1, .n_fixed_splitters = 1, .n_filters = 2 } },
  { MC_MEDIUM, MC_HARD, { 1, .n_prisms = 1, .n_fixed_prisms = 1, .n_doors = 1 } },
  { MC_MEDIUM, MC_HARD, { 2, .n_prisms = 1, .mixes = TRUE } },
  { MC_MEDIUM, MC_HARD, { 3, .mixes = TRUE } },
  { MC_HARD, MC_HARD, { 2, .n_splitters = 1, .n_doors = 1, .mixes = TRUE } },
  { MC_HARD, MC_HARD, { 1, .n_splitters = 2, .n_doors = 2 } },
  { MC_HARD, MC_HARD, { 1, .n_splitters = 1, .n_prisms = 1, .n_filters = 1 } },
};

static const int usual_pieces[MC_N_DIFFICULTIES][2] = { { 3, 3 }, { 4, 5 }, { 6, 6 } };

typedef struct
{
  McDifficulty difficulty;
  int width, height;
  McRandom *random;
  gint64 n_steps;
  McSpectrumPuzzle best;
  int best_rating, n_found;
} Search;

static McSpectrumSpec
choose_theme (McDifficulty difficulty, McRandom *random)
{
  McSpectrumSpec spec = { 0 };

  for (int i = 0, n_seen = 0; i < (int) G_N_ELEMENTS (themes); i++)
    if (themes[i].easiest <= difficulty && difficulty <= themes[i].hardest
        && mc_random_below (random, ++n_seen) == 0)
      spec = themes[i].spec;
  spec.has_bats |= mc_random_below (random, 3) == 0;
  return spec;
}

static void
try_in_new_cave (Search *self, const McSpectrumSpec *spec)
{
  const gboolean is_roomy = MIN (self->width, self->height) > MC_LEVEL_MIN_SIDE + 1;
  g_auto (McSpectrumPuzzle) puzzle = {
    mc_cave_builder_grow (self->width, self->height, is_roomy ? ROCK_PERCENT : 0, is_roomy,
                          self->random),
    .random = self->random,
    .n_steps = &self->n_steps,
  };

  self->n_steps += STEPS_FOR_A_CAVE;
  if (!mc_spectrum_build (&puzzle, spec) || !mc_spectrum_block_rivals (&puzzle, spec))
    return;

  const gboolean needs_foresight =
      self->difficulty != MC_EASY && !mc_spectrum_is_won_goal_by_goal (&puzzle);
  const int rating = mc_spectrum_rate (&puzzle) + needs_foresight * WORTH_OF_FORESIGHT;

  self->n_found += needs_foresight || self->difficulty == MC_EASY;
  if (rating > self->best_rating)
    {
      const McSpectrumPuzzle worse = self->best;

      self->best = puzzle;
      self->best_rating = rating;
      puzzle = worse;
    }
}

/* A cramped cave may have to take another theme, with the fewest pieces of its difficulty. */
static void
find_puzzle (Search *self)
{
  McSpectrumSpec spec = choose_theme (self->difficulty, self->random);
  const int *usual = usual_pieces[self->difficulty];

  spec.n_pieces = mc_random_between (self->random, usual[0], usual[1]);
  while (self->n_found < PUZZLES_COMPARED && self->n_steps < STEPS_FOR_FIRST_THEME)
    try_in_new_cave (self, &spec);
  while (self->best.cave == NULL && self->n_steps < STEPS_BEFORE_GIVING_UP)
    {
      spec = choose_theme (self->difficulty, self->random);
      spec.n_pieces = mc_tier (self->difficulty).fewest;
      try_in_new_cave (self, &spec);
    }
}

McLevel *
mc_spectrum_generate (const McRecipe *recipe, McRandom *random)
{
  Search search = { recipe->difficulty, recipe->width, recipe->height, random };

  while ((search.width - 2) * (search.height - 2) > LARGEST_INSIDE)
    *(search.width > search.height ? &search.width : &search.height) -= 1;
  find_puzzle (&search);

  g_auto (McSpectrumPuzzle) puzzle = search.best;
  if (puzzle.cave == NULL)
    return NULL;

  McLevel *level =
      mc_level_new (mc_cave_builder_stretch (puzzle.cave, recipe->width, recipe->height));
  level->stock = mc_spectrum_puzzle_get_stock (&puzzle);
  level->is_revealed = TRUE;
  mc_puzzle_texts_write_spectrum (level, &puzzle, search.best_rating > WORTH_OF_FORESIGHT);
  return level;
}

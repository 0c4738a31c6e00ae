#include "mc-spectrum-generator.h"

#include "mc-cave-builder.h"
#include "mc-greedy-player.h"
#include "mc-puzzle-stretch.h"
#include "mc-puzzle-texts.h"
#include "mc-puzzle-trim.h"
#include "mc-spectrum-rating.h"
#include "mc-spectrum-rivals.h"
#include "mc-tier.h"

/* Work is counted in steps of the solver, so that the result does not depend on time. */
#define STEPS_FOR_FIRST_THEME 13000000
#define STEPS_FOR_USUAL_PIECES 28000000
#define STEPS_BEFORE_GIVING_UP 400000000
#define STEPS_FOR_A_SOLVE 2000000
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
  const McRecipe *recipe;
  int width, height; /* before it is stretched */
  McRandom *random;
  gint64 n_steps, steps_for_a_solve;
  McPuzzle best;
  McSpectrumSpec best_spec;
  int best_rating, n_found;
} Search;

static McSpectrumSpec
choose_theme (McDifficulty difficulty, int n_pieces, McRandom *random)
{
  McSpectrumSpec spec = { 0 };

  for (int i = 0, n_seen = 0; i < (int) G_N_ELEMENTS (themes); i++)
    if (themes[i].easiest <= difficulty && difficulty <= themes[i].hardest
        && mc_random_below (random, ++n_seen) == 0)
      spec = themes[i].spec;
  spec.has_bats |= mc_random_below (random, 3) == 0;
  spec.defeats_greed = difficulty == MC_HARD;
  spec.n_pieces = n_pieces;
  return spec;
}

static gboolean
takes_thought (McPuzzle *puzzle, gconstpointer spec)
{
  return !((const McSpectrumSpec *) spec)->defeats_greed
         || (!mc_greedy_player_wins_by_crystals (puzzle)
             && !mc_greedy_player_wins_by_goals (puzzle));
}

static void
try_in_new_cave (Search *self, const McSpectrumSpec *spec)
{
  const McDifficulty difficulty = self->recipe->difficulty;
  const gboolean is_roomy = MIN (self->width, self->height) > MC_LEVEL_MIN_SIDE + 1;
  g_auto (McPuzzle) puzzle =
      mc_puzzle_begin (mc_cave_builder_grow (self->width, self->height, is_roomy ? ROCK_PERCENT : 0,
                                             is_roomy, self->random),
                       self->random, &self->n_steps);

  puzzle.max_steps = self->steps_for_a_solve;
  self->n_steps += STEPS_FOR_A_CAVE;
  if (!mc_spectrum_build (&puzzle, spec))
    return;
  /* Obstacles are slow to place, and seldom defeat a player who won without them. */
  if ((spec->defeats_greed || (difficulty == MC_MEDIUM && self->best_rating > 0))
      && mc_greedy_player_wins_by_goals (&puzzle))
    return;
  if (!mc_spectrum_block_rivals (&puzzle, spec) || !mc_puzzle_trim (&puzzle)
      || !takes_thought (&puzzle, spec))
    return;

  const gboolean is_good = difficulty != MC_MEDIUM || !mc_greedy_player_wins_by_goals (&puzzle);
  const int rating = mc_spectrum_rate (&puzzle) + is_good * WORTH_OF_FORESIGHT;

  self->n_found += is_good;
  if (rating > self->best_rating)
    {
      mc_puzzle_swap (&self->best, &puzzle);
      self->best_spec = *spec;
      self->best_rating = rating;
    }
}

/* A cramped cave may have to take another theme, and at last the fewest pieces of its difficulty.
 */
static gboolean
find_puzzle (Search *self)
{
  const McDifficulty difficulty = self->recipe->difficulty;
  const int n_pieces =
      mc_random_between (self->random, usual_pieces[difficulty][0], usual_pieces[difficulty][1]);
  McSpectrumSpec spec = choose_theme (difficulty, n_pieces, self->random);

  while (self->n_found < PUZZLES_COMPARED && self->n_steps < STEPS_FOR_FIRST_THEME)
    try_in_new_cave (self, &spec);
  while (self->n_steps < STEPS_BEFORE_GIVING_UP)
    {
      if (self->best_rating > 0
          && mc_puzzle_stretch (&self->best, self->recipe, takes_thought, &self->best_spec))
        return TRUE;
      self->best_rating = 0;
      spec = choose_theme (difficulty,
                           self->n_steps < STEPS_FOR_USUAL_PIECES ? n_pieces
                                                                  : mc_tier (difficulty).fewest,
                           self->random);
      /* Nine cells seldom hold a trap. */
      spec.defeats_greed &= self->width * self->height > MC_LEVEL_MIN_SIDE * MC_LEVEL_MIN_SIDE;
      try_in_new_cave (self, &spec);
    }
  return FALSE;
}

McLevel *
mc_spectrum_generate (const McRecipe *recipe, int width, int height, McRandom *random)
{
  Search search = { recipe, width, height, random };

  while ((search.width - 2) * (search.height - 2) > LARGEST_INSIDE)
    *(search.width > search.height ? &search.width : &search.height) -= 1;
  /* Solving gets slower a little faster than the cave grows. */
  search.steps_for_a_solve =
      MIN (STEPS_FOR_A_SOLVE, mc_puzzle_steps_for_a_solve (width * height) * search.width
                                  * search.height / (2 * (gint64) width * height));

  const gboolean is_found = find_puzzle (&search);
  g_auto (McPuzzle) puzzle = search.best;
  if (!is_found)
    return NULL;

  McLevel *level = mc_level_new (mc_grid_copy (puzzle.cave));
  level->stock = mc_puzzle_get_stock (&puzzle);
  level->is_revealed = TRUE;
  mc_puzzle_texts_write_spectrum (level, &puzzle);
  return level;
}

#include "mc-room-contents.h"

#define HOPS_FOR_BATS 4
#define HOPS_FOR_THOUGHT 5
#define HOPS_OF_A_NOVELTY 3
#define NOVELTY_PERCENT 85
#define LAST_HOP_OF_A_NEAR_HALL 5
#define FEWEST_PIECES 2
#define FEWEST_SHEETS_FOR_TONGS 3

typedef struct
{
  int first_hop;
  int most_pieces; /* with more it takes too long to prove that there is one best solution */
  McSpectrumSpec spec;
  gboolean has_gate;
} Theme;

/* In the order in which a player meets them. */
static const Theme themes[] = {
  { 0, 7, { 1 } },
  { HOPS_FOR_BATS, 7, { 1, .has_bats = TRUE } },
  { 6, 6, { 1 }, .has_gate = TRUE },
  { 8, 6, { 1, .n_fixed_splitters = 1 } },
  { 10, 6, { 1, .n_filters = 1 } },
  { 10, 6, { 1, .n_fixed_splitters = 1, .n_filters = 2 } },
  { 13, 6, { 2, .mixes = TRUE } },
  { 16, 6, { 1, .n_fixed_prisms = 1 } },
  { 20, 6, { 1, .n_splitters = 1 } },
  { 20, 6, { 1, .n_prisms = 1 } },
  { 24, 6, { 1, .n_splitters = 1, .n_doors = 1 } },
  { 24, 6, { 1, .n_splitters = 1, .n_filters = 1 } },
  { 28, 6, { 1, .n_prisms = 1, .n_fixed_splitters = 1 } },
  { 28, 6, { 1, .n_fixed_prisms = 1, .n_doors = 1 } },
  { 32, 6, { 3, .mixes = TRUE } },
  { 32, 6, { 1, .n_prisms = 1, .n_fixed_prisms = 1 } },
  /* Beyond the Source. */
  { 46, 6, { 1, .n_splitters = 2, .n_doors = 2 } },
  { 50, 6, { 2, .n_splitters = 1, .n_doors = 1, .mixes = TRUE } },
  { 54, 6, { 1, .n_splitters = 1, .n_prisms = 1, .n_filters = 1 } },
  { 58, 6, { 2, .n_prisms = 1, .mixes = TRUE } },
};

static const struct
{
  int first_hop, fewest, most;
} pars[] = { { 0, 2, 3 }, { 3, 3, 3 }, { 4, 3, 4 }, { 10, 4, 5 }, { 25, 5, 6 }, { 35, 6, 7 } };

/* Mostly the newest one while it is new, and otherwise any that the player has met. */
static const Theme *
draw_theme (int hops, McRandom *random)
{
  int n_met = 0, first_new = 0;

  for (; n_met < (int) G_N_ELEMENTS (themes) && themes[n_met].first_hop <= hops; n_met++)
    if (themes[n_met].first_hop > themes[first_new].first_hop)
      first_new = n_met;

  const gboolean shows_novelty = hops < themes[first_new].first_hop + HOPS_OF_A_NOVELTY
                                 && mc_random_below (random, 100) < NOVELTY_PERCENT;
  return &themes[mc_random_between (random, shows_novelty ? first_new : 0, n_met - 1)];
}

static int
draw_par (int hops, McRandom *random)
{
  int row = G_N_ELEMENTS (pars) - 1;

  while (row > 0 && pars[row].first_hop > hops)
    row--;
  return mc_random_between (random, pars[row].fewest, pars[row].most);
}

static void
plan_plain_room (McRoomContents *self, McRandom *random)
{
  const Theme *theme = draw_theme (self->recipe.hops, random);
  const int par = draw_par (self->recipe.hops, random);

  self->spec = theme->spec;
  self->spec.n_pieces = MIN (par, theme->most_pieces);
  self->has_gate = theme->has_gate;
  self->most_crystals = MIN (self->spec.n_pieces - 1, 4);
}

static void
add_tool (McRoomContents *self, McCaveTool tool, int n_sheets)
{
  self->spec.n_splitters += tool == MC_CAVE_TOOL_SPLITTER;
  self->spec.n_prisms += tool == MC_CAVE_TOOL_PRISM;
  self->spec.starts_with_red = TRUE;
  if (tool == MC_CAVE_TOOL_TONGS)
    {
      self->has_tongs = TRUE;
      self->spec.n_fixed_mirrors = n_sheets;
    }
}

static void
plan_hall (McRoomContents *self, McRandom *random)
{
  const gboolean is_near = self->recipe.hops <= LAST_HOP_OF_A_NEAR_HALL;

  self->spec.n_pieces = is_near ? 4 : mc_random_between (random, 5, 6);
  add_tool (self, (McCaveTool) self->recipe.biome, mc_random_between (random, 5, 6));
  if (self->recipe.biome == MC_CLIMATE_DESERT)
    self->spec.n_portal_pairs = mc_random_between (random, 2, 3);
  self->fewest_crystals = 3;
  self->most_crystals = 5;
}

static void
plan_vault (McRoomContents *self, McRandom *random)
{
  self->spec.n_pieces = MIN (4 + self->recipe.hops / 12, 6);
  add_tool (self, self->recipe.tool, FEWEST_SHEETS_FOR_TONGS + mc_random_below (random, 2));
  self->most_crystals = 4;
}

static void
plan_source (McRoomContents *self)
{
  self->spec.n_pieces = MC_PUZZLE_MAX_PIECES;
  for (McCaveTool tool = 0; tool < MC_N_CAVE_TOOLS; tool++)
    add_tool (self, tool, 2);
  self->fewest_crystals = 3;
  self->most_crystals = 5;
}

/* Water needs no place in the contents: it goes wherever the solution leaves room. */
static void
add_biome_piece (McRoomContents *self, McRandom *random)
{
  McSpectrumSpec *spec = &self->spec;

  if (self->recipe.biome == MC_CLIMATE_SNOW && !self->has_tongs)
    spec->n_fixed_mirrors = mc_random_between (random, 1, 2);
  if (self->recipe.biome == MC_CLIMATE_DESERT)
    spec->n_portal_pairs = MAX (spec->n_portal_pairs, 1);
}

McRoomContents
mc_room_contents_draw (const McRoomRecipe *recipe, McRandom *random)
{
  McRoomContents self = { *recipe, { .n_lamps = 1 } };

  if (recipe->kind == MC_ROOM_HALL)
    plan_hall (&self, random);
  else if (recipe->kind == MC_ROOM_VAULT)
    plan_vault (&self, random);
  else if (recipe->kind == MC_ROOM_SOURCE)
    plan_source (&self);
  else
    plan_plain_room (&self, random);
  add_biome_piece (&self, random);
  self.spec.grows_at_ends = TRUE;
  self.allows_bats = recipe->hops >= HOPS_FOR_BATS && mc_random_below (random, 3) == 0;
  self.needs_thought = recipe->hops >= HOPS_FOR_THOUGHT || recipe->kind != MC_ROOM_PLAIN;
  self.fewest_crystals = MAX (self.fewest_crystals, self.needs_thought);
  return self;
}

void
mc_room_contents_simplify (McRoomContents *self)
{
  McSpectrumSpec *spec = &self->spec;

  if (spec->n_pieces > FEWEST_PIECES + spec->n_splitters + spec->n_prisms)
    spec->n_pieces--;
  else if (spec->n_fixed_mirrors > FEWEST_SHEETS_FOR_TONGS)
    spec->n_fixed_mirrors--;
  else if (spec->n_portal_pairs > 1)
    spec->n_portal_pairs--;
  else if (self->recipe.kind == MC_ROOM_PLAIN)
    {
      *spec =
          (McSpectrumSpec){ 1, .n_pieces = FEWEST_PIECES, .n_fixed_mirrors = spec->n_fixed_mirrors,
                            .n_portal_pairs = spec->n_portal_pairs };
      self->has_gate = FALSE;
    }
}

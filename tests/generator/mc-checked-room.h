/* What the tests ask of every room of the Endless Cave. */
#pragma once

#include "mc-cave-builder.h"
#include "mc-generated.h"
#include "mc-outcome.h"
#include "mc-placements.h"
#include "mc-room-generator.h"

/* A room as a player gets it: through its text. */
typedef struct
{
  McRoomRecipe recipe;
  McRoomPuzzle made;
  McLevel *level;
  McVerdict *verdict;
  McGrid *solved;
} Room;

static inline void
room_clear (Room *self)
{
  mc_room_puzzle_clear (&self->made);
  mc_level_unref (self->level);
  mc_verdict_free (self->verdict);
  mc_grid_free (self->solved);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Room, room_clear)

static inline int
count (const Room *self, McPiece piece)
{
  return mc_cave_builder_count (self->solved, piece);
}

static inline McOutcome
judge (const McGrid *grid)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, grid);
  return mc_judge (grid, &beam);
}

static inline void
assert_at_rest (const McGrid *grid)
{
  const McOutcome outcome = judge (grid);

  g_assert_cmpint (outcome.n_targets + outcome.n_crystals + outcome.n_awake_bats, ==, 0);
}

/* Returns: (transfer full): @grid with floor for every @piece. */
static inline McGrid *
remove_all (const McGrid *grid, McPiece piece)
{
  McGrid *without = mc_grid_copy (grid);

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (grid->cells[i].piece == piece)
      mc_grid_set (without, mc_grid_point (grid, i), MC_CELL (MC_PIECE_FLOOR, 0));
  return without;
}

/* Without those pieces, the solution fails or is no longer the one best. */
static inline gboolean
needs (const Room *self, McPiece piece)
{
  g_autoptr (McGrid) solved = remove_all (self->solved, piece);
  if (!judge (solved).is_won)
    return TRUE;

  g_autoptr (McGrid) without = remove_all (self->level->grid, piece);
  g_autoptr (McVerdict) other = solve (without, self->level->stock);
  return other->min_mirrors < self->made.par || other->n_solutions > 1;
}

static inline void
assert_only_one_setting_wins (const Room *self)
{
  const McGrid *grid = self->level->grid;

  for (guint flips = 1; flips < 1U << count (self, MC_PIECE_FIXED_MIRROR); flips++)
    {
      g_autoptr (McGrid) flipped = mc_grid_copy (grid);

      for (int i = 0, sheet = 0; i < mc_grid_n_cells (grid); i++)
        if (grid->cells[i].piece == MC_PIECE_FIXED_MIRROR)
          flipped->cells[i].variant ^= flips >> sheet++ & 1;

      g_autoptr (McVerdict) verdict = solve (flipped, self->level->stock);
      g_assert_true (verdict->status == MC_UNSOLVABLE || verdict->min_mirrors > self->made.par);
    }
}

static inline void
assert_needs_tongs (const Room *self)
{
  g_autoptr (McGrid) start = mc_grid_copy (self->level->grid);
  int n_turned = 0;
  const McPlacement *turned = mc_placements_get (self->made.turned_ice, &n_turned);

  g_assert_cmpint (n_turned, >, 0);
  g_assert_cmpint (n_turned, <, count (self, MC_PIECE_FIXED_MIRROR));
  for (int i = 0; i < n_turned; i++)
    {
      const McCell right = MC_CELL (MC_PIECE_FIXED_MIRROR, mc_slant_other (turned[i].cell.variant));

      g_assert_true (mc_cell_equal (mc_grid_get (start, turned[i].at), right));
      mc_grid_set (start, turned[i].at, turned[i].cell);
    }
  assert_at_rest (start);

  g_autoptr (McVerdict) verdict = solve (start, self->level->stock);
  g_assert_cmpint (verdict->status, ==, MC_UNSOLVABLE);
  assert_only_one_setting_wins (self);
}

static inline void
assert_tools (const Room *self)
{
  const gboolean is_source = self->recipe.kind == MC_ROOM_SOURCE;
  const McCaveTool tool = self->recipe.tool;
  const McStock stock = self->level->stock;

  if (self->recipe.kind != MC_ROOM_PLAIN)
    {
      g_assert_cmpint (stock.counts[MC_STOCK_SPLITTER], ==,
                       is_source || tool == MC_CAVE_TOOL_SPLITTER);
      g_assert_cmpint (stock.counts[MC_STOCK_RED_PRISM], ==,
                       is_source || tool == MC_CAVE_TOOL_PRISM);
    }
  if (is_source || (self->recipe.kind != MC_ROOM_PLAIN && tool == MC_CAVE_TOOL_TONGS))
    assert_needs_tongs (self);
  else
    g_assert_cmpuint (g_bytes_get_size (self->made.turned_ice), ==, 0);
}

/* Checks all that holds for a room of any kind. */
static inline Room
make_room (McRoomRecipe recipe)
{
  static const McPiece biome_pieces[] = { MC_PIECE_FIXED_MIRROR, MC_PIECE_WATER, MC_PIECE_PORTAL };
  Room self = { recipe, mc_room_generate (&recipe) };
  g_autoptr (GError) error = NULL;

  g_assert_null (self.made.level->texts[MC_TEXT_NAME]);
  self.made.level->texts[MC_TEXT_NAME] = g_strdup ("Room");

  g_autofree char *text = mc_level_to_text (self.made.level);
  self.level = mc_level_parse_or_explain (text, &error);
  g_assert_no_error (error);
  g_assert_cmpint (self.level->grid->width, ==, recipe.width);
  g_assert_cmpint (self.level->grid->height, ==, recipe.height);
  g_assert_true (self.level->is_revealed);
  assert_at_rest (self.level->grid);

  self.verdict = solve (self.level->grid, self.level->stock);
  g_assert_cmpint (self.verdict->n_solutions, ==, 1);
  g_assert_cmpint (self.verdict->min_mirrors, ==, self.made.par);
  self.solved = mc_verdict_apply (self.verdict, 0, self.level->grid);
  g_assert_cmpint (mc_stock_total (self.level->stock), ==, self.made.par + 1);
  g_assert_cmpint (self.level->stock.mirrors, ==, count (&self, MC_PIECE_MIRROR) + 1);
  g_assert_true (needs (&self, biome_pieces[recipe.biome]));
  assert_tools (&self);
  return self;
}

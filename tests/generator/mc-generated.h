/* What the tests of both kinds of puzzle ask of a generated level. */
#pragma once

#include "mc-generator.h"
#include "mc-level-reader.h"
#include "mc-light.h"
#include "mc-solver.h"

/* The level as a player gets it: through its text. */
static inline McLevel *
generate (const McRecipe *recipe)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (McLevel) made = mc_generate (recipe, &error);
  g_assert_no_error (error);

  g_autofree char *text = mc_level_to_text (made);
  McLevel *level = mc_level_parse_or_explain (text, &error);
  g_assert_no_error (error);
  g_assert_true (recipe->width == 0
                 || (level->grid->width == recipe->width && level->grid->height == recipe->height));
  return level;
}

static inline McVerdict *
solve (const McGrid *grid, McStock stock)
{
  McSolveOptions options = mc_solve_options_for_level (grid, stock);

  options.looks_past_budget = FALSE;
  return mc_solve (grid, &options, NULL);
}

/* Returns: how many cells of @grid hold @piece and have at least @least light from @played. */
static inline int
count_lit (const McGrid *grid, const McGrid *played, McPiece piece, McLight least)
{
  g_autofree guint8 *light = g_new0 (guint8, mc_grid_n_cells (grid));
  g_auto (McBeam) beam = MC_BEAM_INIT;
  int count = 0;

  mc_beam_trace (&beam, played);
  mc_light_cast (light, played, &beam);
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    count += grid->cells[i].piece == piece && light[i] >= least;
  return count;
}

/* Of the floor, and of all that is not rock. */
static inline void
assert_win_lights_three_fifths (const McGrid *grid, const McVerdict *verdict)
{
  g_autoptr (McGrid) solved = mc_verdict_apply (verdict, 0, grid);
  int n_lit = 0, n_open = 0;

  for (McPiece piece = MC_PIECE_FLOOR; piece < MC_N_PIECES; piece++)
    {
      n_lit += count_lit (grid, solved, piece, MC_LIGHT_HALF);
      n_open += count_lit (grid, solved, piece, MC_LIGHT_DARK);
      if (piece == MC_PIECE_FLOOR || piece == MC_N_PIECES - 1)
        g_assert_cmpint (100 * n_lit / MAX (n_open, 1), >=, 60);
    }
}

/* Returns: (transfer full): the best ways to light the crystal in cell @next, and those that
 * @is_done marks. */
static inline McVerdict *
go_for_crystal (const McGrid *grid, McStock stock, const guint8 *is_done, int next)
{
  g_autofree guint8 *excused = g_new (guint8, mc_grid_n_cells (grid));
  McSolveOptions options = mc_solve_options_for_level (grid, stock);

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    excused[i] = !is_done[i] && i != next && mc_cell_has_trait (grid->cells[i], MC_TRAIT_GOAL);
  options.excused = excused;
  return mc_solve (grid, &options, NULL);
}

static inline gboolean
wins_from_crystal (const McGrid *grid, McStock stock, guint8 *is_done, int n_done)
{
  g_autoptr (McVerdict) rest = solve (grid, stock);
  gboolean wins = rest->status == MC_SOLVABLE && n_done == grid->n_crystals;

  for (int cell = 0; cell < mc_grid_n_cells (grid) && rest->status == MC_SOLVABLE && !wins; cell++)
    {
      if (grid->cells[cell].piece != MC_PIECE_CRYSTAL || is_done[cell])
        continue;

      g_autoptr (McVerdict) ways = go_for_crystal (grid, stock, is_done, cell);
      is_done[cell] = TRUE;
      for (int way = 0; way < ways->n_solutions && !wins; way++)
        {
          g_autoptr (McGrid) played = mc_verdict_apply (ways, way, grid);
          McStock left = stock;

          for (int i = 0; i < ways->min_mirrors; i++)
            left.counts[mc_stock_kind_of (ways->mirrors[way * ways->min_mirrors + i].cell)]--;
          wins = wins_from_crystal (played, left, is_done, n_done + 1);
        }
      is_done[cell] = FALSE;
    }
  return wins;
}

/* Plays each cheapest way to each crystal, and from there to each other.
 * Returns: whether the pieces that are left can win after any of them. */
static inline gboolean
wins_crystal_by_crystal (const McGrid *grid, McStock stock)
{
  g_autofree guint8 *is_done = g_new0 (guint8, mc_grid_n_cells (grid));

  return wins_from_crystal (grid, stock, is_done, 0);
}

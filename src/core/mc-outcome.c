#include "mc-outcome.h"

McLightColor
mc_goal_get_light (const McGrid *grid, const McBeam *beam, int index)
{
  const McCell goal = grid->cells[index];

  return mc_pieces[goal.piece].optics == MC_OPTICS_SWALLOW
             ? mc_beam_color_entering (beam, index, goal.variant)
             : mc_beam_color_at (beam, index);
}

gboolean
mc_goal_is_content (const McGrid *grid, const McBeam *beam, int index)
{
  const McCell goal = grid->cells[index];
  const McLightColor light =
      mc_cell_has_trait (goal, MC_TRAIT_GOAL) ? mc_goal_get_light (grid, beam, index) : MC_NO_COLOR;

  return mc_goal_accepts (goal, light);
}

McOutcome
mc_judge (const McGrid *grid, const McBeam *beam)
{
  McOutcome self = { .missed_target = MC_NOWHERE };

  for (const int *index = beam->touched; index < beam->touched + beam->n_touched; index++)
    {
      const McCell cell = grid->cells[*index];

      self.n_pieces += mc_cell_has_trait (cell, MC_TRAIT_PLAYERS);
      self.n_awake_bats += mc_cell_has_trait (cell, MC_TRAIT_MUST_STAY_DARK);
      if (mc_goal_is_content (grid, beam, *index))
        *(cell.piece == MC_PIECE_TARGET ? &self.n_targets : &self.n_crystals) += 1;
      if (cell.piece == MC_PIECE_TARGET
          && (mc_beam_directions_at (beam, *index) & ~(1U << cell.variant)) != 0)
        self.missed_target = mc_grid_point (grid, *index);
    }
  self.is_won = self.n_targets > 0 && self.n_targets == grid->n_targets
                && self.n_crystals == grid->n_crystals && self.n_awake_bats == 0;
  return self;
}

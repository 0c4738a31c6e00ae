#include "mc-lit-grid.h"

#include "mc-move.h"

void
mc_lit_grid_init (McLitGrid *self, const McGrid *ground)
{
  *self = (McLitGrid){ mc_grid_copy (ground), MC_BEAM_INIT, g_malloc0 (mc_grid_n_cells (ground)) };
}

void
mc_lit_grid_clear (McLitGrid *self)
{
  mc_grid_free (self->grid);
  mc_beam_clear (&self->beam);
  g_free (self->light);
}

void
mc_lit_grid_shine (McLitGrid *self, const McGrid *ground, GBytes *changes)
{
  int count = 0;
  const McPlacement *all = mc_placements_get (changes, &count);

  mc_grid_assign (self->grid, ground);
  self->used = (McStock){ 0 };
  self->sparks_spent = 0;
  for (int i = 0; i < count; i++)
    {
      mc_grid_set (self->grid, all[i].at, all[i].cell);
      if (mc_cell_has_trait (all[i].cell, MC_TRAIT_PLAYERS))
        self->used.counts[mc_stock_kind_of (all[i].cell)]++;
      self->sparks_spent += mc_blast_cost (mc_grid_get (ground, all[i].at));
    }
  mc_beam_trace (&self->beam, self->grid);
  mc_light_cast (self->light, self->grid, &self->beam);
  self->outcome = mc_judge (self->grid, &self->beam);
}

void
mc_lit_grid_set_memory (McLitGrid *self, const guint8 *seen, gboolean is_revealed)
{
  for (int i = 0; i < mc_grid_n_cells (self->grid); i++)
    self->light[i] =
        is_revealed || (seen != NULL && seen[i] != 0) ? MC_LIGHT_MEMORY : MC_LIGHT_DARK;
}

int
mc_lit_grid_count_dark (const McLitGrid *self)
{
  const int n_cells = mc_grid_n_cells (self->grid);
  int count = 0;

  for (int i = 0; i < n_cells; i++)
    count += self->light[i] == MC_LIGHT_DARK;
  return count;
}

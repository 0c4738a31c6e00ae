#include "mc-room-draft.h"

#include "mc-outcome.h"

McStock
mc_room_draft_get_stock (const McRoomDraft *self)
{
  McStock stock = mc_puzzle_get_stock (&self->puzzle);

  stock.mirrors++;
  return stock;
}

void
mc_room_draft_flip (McRoomDraft *self, guint sheets)
{
  for (int i = 0; i < self->n_sheets; i++)
    if ((sheets >> i & 1) != 0)
      {
        McCell *sheet = &self->puzzle.cave->cells[self->sheets[i]];

        sheet->variant = mc_slant_other (sheet->variant);
      }
}

guint8 *
mc_room_draft_find_first_light (McRoomDraft *self)
{
  const int n_cells = mc_grid_n_cells (self->puzzle.cave);
  guint8 *is_lit = g_new0 (guint8, n_cells);

  for (int side = 0; side < 2; side++)
    {
      mc_room_draft_flip (self, self->turned);
      mc_puzzle_try (&self->puzzle, NULL, 0);
      for (int i = 0; i < n_cells; i++)
        is_lit[i] |= self->puzzle.beam.entered[i] != 0;
    }
  return is_lit;
}

gboolean
mc_room_draft_starts_at_rest (McRoomDraft *self)
{
  gboolean rests = TRUE;

  for (int side = 0; side < 2; side++)
    {
      mc_room_draft_flip (self, self->turned);
      rests = rests && mc_spectrum_starts_with_nothing_done (&self->puzzle)
              && mc_judge (self->puzzle.cave, &self->puzzle.beam).n_awake_bats == 0;
    }
  return rests;
}

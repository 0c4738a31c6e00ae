#include "mc-piece-choice.h"

#include "mc-grid-text.h"

static gboolean
has_number (McPiece piece)
{
  return mc_pieces[piece].variants == MC_VARIANT_NUMBER;
}

void
mc_piece_choice_set (McPieceChoice *self, McCell cell)
{
  self->cell = mc_cell_with_letter (cell, 0);
  self->colors[cell.piece] = cell.color;
  if (has_number (cell.piece))
    self->number = cell.variant;
}

McCell
mc_piece_choice_recall (const McPieceChoice *self, McPiece piece)
{
  const McLightColor color = self->colors[piece];

  return (McCell){ piece, has_number (piece) ? self->number : 0,
                   .color = color != MC_NO_COLOR ? color : mc_piece_sample (piece).color };
}

int
mc_cell_list_options (McCell cell, McCell options[MC_MAX_PIECE_OPTIONS])
{
  static const McLightColor colors[] = { MC_NO_COLOR, MC_RED,     MC_GREEN, MC_BLUE,
                                         MC_YELLOW,   MC_MAGENTA, MC_CYAN,  MC_WHITE };
  /* A lamp without a colour is the white one. */
  const guint fitting =
      mc_pieces[cell.piece].colors & ~(cell.piece == MC_PIECE_LAMP ? 1U << MC_WHITE : 0);
  int count = 0;

  for (; has_number (cell.piece) && count < MC_DOOR_NUMBERS; count++)
    options[count] = MC_CELL (cell.piece, count);
  for (gsize i = 0; i < G_N_ELEMENTS (colors); i++)
    if ((fitting >> colors[i] & 1U) != 0)
      options[count++] = (McCell){ cell.piece, cell.variant, .color = colors[i] };
  return count;
}

McCell
mc_cell_step_option (McCell cell, int step)
{
  McCell options[MC_MAX_PIECE_OPTIONS];
  const int count = mc_cell_list_options (cell, options);

  for (int i = 0; i < count; i++)
    if (mc_cell_equal (options[i], cell))
      return options[(i + step + count) % count];
  return cell;
}

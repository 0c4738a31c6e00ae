#include "mc-rival-marks.h"

/* The light between each cell and the next to its right, or below it. */
typedef struct
{
  guint8 across, down; /* McLightColor */
} Links;

static void
add_links (Links *links, const McGrid *grid, const McVerdict *best, int solution)
{
  g_autoptr (McGrid) solved = mc_verdict_apply (best, solution, grid);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, solved);
  for (const McSegment *part = beam.segments; part < beam.segments + beam.n_segments; part++)
    for (int step = 0; !part->is_jump && step < part->length; step++)
      {
        const McPoint from = mc_segment_cell (part, step), to = mc_segment_cell (part, step + 1);
        Links *link = &links[MIN (mc_grid_index (grid, from), mc_grid_index (grid, to))];

        *(from.y == to.y ? &link->across : &link->down) |= part->color;
      }
}

static McLightColor
extra_light (const Links *all, const Links *shown, int index, McDirection way)
{
  return way == MC_RIGHT ? all[index].across & ~shown[index].across
                         : all[index].down & ~shown[index].down;
}

/* One trail for each straight run, however many solutions share it. */
static void
add_trails (GArray *marks, const McGrid *grid, const Links *all, const Links *shown,
            McDirection way, gboolean has_colors)
{
  const int stride = way == MC_RIGHT ? 1 : grid->width;

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      const McLightColor color = extra_light (all, shown, i, way);
      int end = i;

      if (color == MC_NO_COLOR
          || (i >= stride && extra_light (all, shown, i - stride, way) == color))
        continue;
      while (extra_light (all, shown, end, way) == color)
        end += stride;
      mc_marks_add (marks,
                    (McMark){ MC_MARK_TRAIL, mc_grid_point (grid, i), mc_grid_point (grid, end),
                              .color = has_colors ? color : MC_NO_COLOR });
    }
}

static gboolean
is_same (McPlacement a, McPlacement b)
{
  return mc_point_equal (a.at, b.at) && mc_cell_equal (a.cell, b.cell);
}

/* Returns: how many of the @n_pieces from @first on are @piece. */
static int
count_same (const McPlacement *first, int n_pieces, McPlacement piece)
{
  int count = 0;

  for (int i = 0; i < n_pieces; i++)
    count += is_same (first[i], piece);
  return count;
}

static void
add_pieces (GArray *marks, const McVerdict *best, int shown)
{
  const int par = best->min_mirrors, n_pieces = par * best->n_solutions;

  for (int i = 0; i < n_pieces; i++)
    {
      const McPlacement piece = best->mirrors[i];

      if (count_same (best->mirrors, i, piece) > 0)
        continue;

      const int n_uses = count_same (best->mirrors, n_pieces, piece);
      if (count_same (best->mirrors + (gssize) shown * par, par, piece) == 0)
        mc_marks_add (marks,
                      (McMark){ MC_MARK_RIVAL, piece.at, .cell = piece.cell, .number = n_uses });
      else if (n_uses < best->n_solutions)
        mc_marks_add (marks, (McMark){ MC_MARK_TINT, piece.at });
    }
}

void
mc_rival_marks_add (GArray *marks, const McGrid *grid, const McVerdict *best, int shown,
                    gboolean has_colors)
{
  g_autofree Links *all = g_new0 (Links, mc_grid_n_cells (grid));
  g_autofree Links *own = g_new0 (Links, mc_grid_n_cells (grid));

  for (int i = 0; i < best->n_solutions; i++)
    add_links (i == shown ? own : all, grid, best, i);
  add_trails (marks, grid, all, own, MC_RIGHT, has_colors);
  add_trails (marks, grid, all, own, MC_DOWN, has_colors);
  add_pieces (marks, best, shown);
}

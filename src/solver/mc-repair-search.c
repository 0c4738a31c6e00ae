#include "mc-repair-search.h"

#include "mc-beam.h"
#include "mc-repairs.h"

#define MAX_DEPTH 1500
#define STEPS_PER_LAYOUT 40

typedef struct
{
  McLayout layout;
  McFlaws flaws;
  McRepairs repairs;
  McWorkLimit *work;
  int n_pieces, max_solutions, depth;
  GArray *solutions; /* of int */
  int n_solutions;
  gboolean lacked_pieces, gave_up;
} Search;

static void explore (Search *self);

static gboolean
is_over (const Search *self)
{
  return self->gave_up || self->n_solutions == self->max_solutions;
}

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static void
record_win (Search *self)
{
  const McLayout *layout = &self->layout;
  const int n = layout->n_pieces;
  g_autofree int *codes = g_new (int, n + 1);

  for (int i = 0; i < n; i++)
    {
      const McSiteState state = layout->sites[layout->pieces[i]];

      codes[i] = layout->pieces[i] << 4 | g_bit_nth_lsf (state.kinds, -1) << 1 | state.slant;
    }
  qsort (codes, n, sizeof *codes, compare_ints);
  for (int i = 0; i < self->n_solutions; i++)
    if (n == 0
        || memcmp (codes, &g_array_index (self->solutions, int, i *n), n * sizeof *codes) == 0)
      return;
  g_array_append_vals (self->solutions, codes, n);
  self->n_solutions++;
}

static void
decide_kinds (Search *self)
{
  McLayout *layout = &self->layout;
  const McLayoutMark mark = mc_layout_mark (layout);

  for (int i = 0; i < layout->n_pieces; i++)
    {
      McKinds kinds = layout->sites[layout->pieces[i]].kinds;

      if ((kinds & (kinds - 1)) == 0)
        continue;
      for (; kinds != 0 && !is_over (self); kinds &= kinds - 1)
        {
          mc_layout_restrict (layout, layout->pieces[i], kinds & -kinds);
          explore (self);
          mc_layout_undo (layout, mark);
        }
      return;
    }
  record_win (self);
}

static void
try_repairs (Search *self)
{
  const int first = self->repairs.len, need = self->flaws.flaws[self->flaws.chosen].need;

  self->gave_up |= !mc_repairs_list (&self->repairs, &self->flaws);
  for (int i = first; i < self->repairs.len && !is_over (self); i++)
    {
      const McRepairKind kind = self->repairs.items[i].kind;
      const McLayoutMark mark = mc_layout_mark (&self->layout);

      if (kind == MC_REPAIR_NONE || !mc_repairs_apply (&self->repairs, i, need, &self->layout))
        {
          mc_layout_undo (&self->layout, mark);
          continue;
        }
      if (kind == MC_REPAIR_NO_PIECE)
        continue;
      explore (self);
      mc_layout_undo (&self->layout, mark);
    }
  self->repairs.len = first;
}

static void
explore (Search *self)
{
  if (!mc_layout_share_stock (&self->layout))
    return;

  const McFlawsResult result = mc_flaws_find (&self->flaws, self->n_pieces - self->layout.n_pieces);
  self->gave_up |= !mc_work_limit_spend (self->work, self->flaws.flood.steps + STEPS_PER_LAYOUT)
                   || self->depth == MAX_DEPTH;
  self->flaws.flood.steps = 0;
  self->lacked_pieces |= result == MC_FLAWS_TOO_MANY;
  if (self->gave_up)
    return;
  self->depth++;
  if (result == MC_FLAWS_NONE)
    decide_kinds (self);
  else if (result == MC_FLAWS_CHOSEN)
    try_repairs (self);
  self->depth--;
}

static McPlacement *
list_pieces (const Search *self, const McGrid *grid)
{
  McPlacement *pieces = g_new (McPlacement, self->solutions->len), *next = pieces;
  g_autoptr (McGrid) solved = mc_grid_copy (grid);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  for (guint first = 0; first < self->solutions->len; first += self->n_pieces)
    {
      mc_grid_assign (solved, grid);
      for (int i = 0; i < self->n_pieces; i++)
        {
          const int code = g_array_index (self->solutions, int, first + i);

          mc_grid_set (solved, self->layout.graph->sites[code >> 4].at,
                       mc_stock_piece (code >> 1 & 7, code & 1));
        }
      mc_beam_trace (&beam, solved);
      for (const int *index = beam.touched; index < beam.touched + beam.n_touched; index++)
        if (grid->cells[*index].piece == MC_PIECE_FLOOR)
          *next++ = (McPlacement){ mc_grid_point (grid, *index), solved->cells[*index] };
    }
  return pieces;
}

void
mc_repair_search (const McGrid *grid, const McSolveOptions *options, McVerdict *verdict,
                  McWorkLimit *work)
{
  g_autoptr (McRayGraph) graph = mc_ray_graph_new (grid, options);
  g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (int));
  const int most = MIN (mc_stock_total (options->stock), graph->n_floors);
  Search self = { .work = work,
                  .max_solutions = CLAMP (options->max_solutions, 1, MC_MAX_SOLUTIONS),
                  .solutions = solutions };

  mc_layout_init (&self.layout, graph);
  mc_flaws_init (&self.flaws, &self.layout);
  mc_repairs_init (&self.repairs, graph);
  for (const McLayoutMark start = { 0 };; self.n_pieces++)
    {
      self.lacked_pieces = self.flaws.dropped_remedies = FALSE;
      explore (&self);
      mc_layout_undo (&self.layout, start);
      if (self.gave_up || self.n_solutions > 0 || self.n_pieces >= most
          || !(self.lacked_pieces || self.flaws.dropped_remedies))
        break;
    }
  verdict->needed_mirrors = MC_NEEDED_UNKNOWN;
  if (self.gave_up)
    {
      verdict->status = MC_SOLVE_TIMEOUT;
      verdict->best_win = self.n_solutions > 0 ? list_pieces (&self, grid) : NULL;
      verdict->best_win_length = self.n_solutions > 0 ? self.n_pieces : 0;
    }
  else if (self.n_solutions > 0)
    *verdict = (McVerdict){ MC_SOLVABLE, self.n_pieces, MC_NEEDED_UNKNOWN, self.n_solutions,
                            list_pieces (&self, grid) };
  mc_repairs_clear (&self.repairs);
  mc_flaws_clear (&self.flaws);
  mc_layout_clear (&self.layout);
}

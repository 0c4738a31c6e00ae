#include "mc-overlay.h"

/* Findings lag a little behind the draft. They are still worth showing, so that nothing flickers,
 * unless the cells have moved. Returns: (nullable) */
static const McFindings *
findings_that_fit (const McWorkbench *bench)
{
  const McFindings *findings = mc_analysis_get_findings (bench->analysis);
  const McGrid *grid = mc_draft_get_grid (bench->draft);

  if (findings->grid == NULL || findings->grid->width != grid->width
      || findings->grid->height != grid->height)
    return NULL;
  return findings;
}

int
mc_overlay_count_solutions (const McWorkbench *bench)
{
  const McFindings *findings = findings_that_fit (bench);

  return findings != NULL && findings->verdict != NULL && findings->verdict->status == MC_SOLVABLE
             ? findings->verdict->n_solutions
             : 0;
}

static void
place_solution (const McWorkbench *bench, McGrid *grid)
{
  const McVerdict *verdict = findings_that_fit (bench)->verdict;

  for (int i = 0; i < verdict->min_mirrors; i++)
    {
      const McMirror mirror = verdict->mirrors[bench->solution * verdict->min_mirrors + i];
      if (mc_grid_get (grid, mirror.at).piece == MC_PIECE_FLOOR)
        mc_grid_set (grid, mirror.at, MC_CELL (MC_PIECE_MIRROR, mirror.slant));
    }
}

void
mc_overlay_show_scene (const McWorkbench *bench, McBoard *board)
{
  g_autoptr (McGrid) grid = mc_grid_copy (mc_draft_get_grid (bench->draft));
  g_auto (McBeam) beam = MC_BEAM_INIT;
  g_autofree guint8 *light = NULL;

  if (bench->overlay == MC_OVERLAY_SOLUTION && bench->solution < mc_overlay_count_solutions (bench))
    place_solution (bench, grid);
  mc_beam_trace (&beam, grid);
  if (bench->overlay == MC_OVERLAY_FOG)
    {
      light = g_malloc0 (mc_grid_n_cells (grid));
      mc_light_cast (light, grid, &beam);
    }
  mc_board_show (board, &(McScene){ grid, &beam, light }, MC_SHOW_AT_ONCE);
}

static void
mark_reach (const McWorkbench *bench, GArray *marks)
{
  const McFindings *findings = findings_that_fit (bench);

  for (int i = 0; findings != NULL && i < mc_grid_n_cells (findings->grid); i++)
    if (findings->reach[i])
      mc_marks_add (marks, (McMark){ MC_MARK_TINT, mc_grid_point (findings->grid, i) });
}

static void
mark_problems (const McWorkbench *bench, GArray *marks)
{
  const GArray *problems = mc_analysis_get_problems (bench->analysis);

  for (guint i = 0; i < problems->len; i++)
    {
      const McPoint at = g_array_index (problems, McProblem, i).place.cell;
      if (mc_grid_contains (mc_draft_get_grid (bench->draft), at))
        mc_marks_add (marks, (McMark){ MC_MARK_PROBLEM, at });
    }
}

void
mc_overlay_show_marks (const McWorkbench *bench, McBoard *board)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (McMark));
  const McPoint cursor = mc_board_get_cursor (board);
  McArea area;
  McCell cell;

  if (bench->overlay == MC_OVERLAY_REACH)
    mark_reach (bench, marks);
  mark_problems (bench, marks);
  if (mc_pen_get_selection (bench->pen, &area))
    mc_marks_add (marks, (McMark){ MC_MARK_SELECTION, area.from, area.to });
  if (mc_pen_foresee (bench->pen, cursor, &cell))
    mc_marks_add (marks, (McMark){ MC_MARK_GHOST, cursor, .cell = cell });
  mc_board_set_marks (board, (McMark *) marks->data, (int) marks->len);
}

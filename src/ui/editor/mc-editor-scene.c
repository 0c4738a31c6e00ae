#include "mc-editor-scene.h"

#include "mc-grid-text.h"
#include "mc-playable.h"
#include "mc-rival-marks.h"

/* Findings arrive a little after a change. The old ones are shown meanwhile, so that nothing
 * flickers, unless the cells have moved. Returns: (nullable) */
static const McFindings *
findings_that_fit (const McEditorState *state)
{
  const McFindings *findings = mc_analysis_get_findings (state->analysis);
  const McGrid *grid = mc_draft_get_grid (state->draft);

  if (findings->grid == NULL || findings->grid->width != grid->width
      || findings->grid->height != grid->height)
    return NULL;
  return findings;
}

int
mc_editor_scene_count_solutions (const McEditorState *state)
{
  const McFindings *findings = findings_that_fit (state);

  return findings != NULL && findings->verdict != NULL && findings->verdict->status == MC_SOLVABLE
             ? findings->verdict->n_solutions
             : 0;
}

static void
place_solution (const McEditorState *state, McGrid *grid)
{
  const McVerdict *verdict = findings_that_fit (state)->verdict;

  for (int i = 0; i < verdict->min_mirrors; i++)
    {
      const McPlacement mirror = verdict->mirrors[state->solution * verdict->min_mirrors + i];
      if (mc_grid_get (grid, mirror.at).piece == MC_PIECE_FLOOR)
        mc_grid_set (grid, mirror.at, mirror.cell);
    }
}

void
mc_editor_scene_show_scene (const McEditorState *state, McBoard *board)
{
  g_autoptr (McGrid) grid = mc_grid_copy (mc_draft_get_grid (state->draft));
  g_auto (McBeam) beam = MC_BEAM_INIT;
  g_autofree guint8 *light = NULL;

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    grid->cells[i] = mc_cell_with_letter (grid->cells[i], 0);
  if (state->overlay == MC_OVERLAY_SOLUTION
      && state->solution < mc_editor_scene_count_solutions (state))
    place_solution (state, grid);
  if (mc_proposal_get_closure (state->proposal) != NULL)
    mc_closure_apply (mc_proposal_get_closure (state->proposal), grid);
  mc_beam_trace (&beam, grid);
  if (state->overlay == MC_OVERLAY_FOG)
    {
      light = g_malloc0 (mc_grid_n_cells (grid));
      if (mc_playable_is_revealed (mc_draft_get_text (state->draft)))
        memset (light, MC_LIGHT_MEMORY, mc_grid_n_cells (grid));
      mc_light_cast (light, grid, &beam);
    }

  const McLevel *level = mc_analysis_get_findings (state->analysis)->level;
  const gboolean has_colors =
      mc_grid_has_colors (grid, level != NULL ? level->stock : MC_MIRRORS (0));
  mc_board_show (board, &(McScene){ grid, &beam, light, has_colors }, MC_SHOW_AT_ONCE);
}

static void
mark_reach (const McEditorState *state, GArray *marks)
{
  const McFindings *findings = findings_that_fit (state);

  for (int i = 0; findings != NULL && i < mc_grid_n_cells (findings->grid); i++)
    if (findings->reach[i])
      mc_marks_add (marks, (McMark){ MC_MARK_TINT, mc_grid_point (findings->grid, i) });
}

static void
mark_problems (const McEditorState *state, GArray *marks)
{
  const GArray *problems = mc_analysis_get_problems (state->analysis);
  const McGrid *grid = mc_draft_get_grid (state->draft);

  /* A broken legend line is one problem, and names none of its letter's cells. */
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (grid->cells[i].piece == MC_PIECE_UNKNOWN)
      mc_marks_add (marks, (McMark){ MC_MARK_PROBLEM, mc_grid_point (grid, i) });
  for (guint i = 0; i < problems->len; i++)
    {
      const McPoint at = g_array_index (problems, McProblem, i).place.cell;
      if (mc_grid_contains (grid, at) && mc_grid_get (grid, at).piece != MC_PIECE_UNKNOWN)
        mc_marks_add (marks, (McMark){ MC_MARK_PROBLEM, at });
    }
}

static void
mark_rivals (const McEditorState *state, GArray *marks)
{
  if (state->solution >= mc_editor_scene_count_solutions (state))
    return;

  const McFindings *findings = findings_that_fit (state);
  mc_rival_marks_add (marks, findings->level->grid, findings->verdict, state->solution,
                      mc_grid_has_colors (findings->level->grid, findings->level->stock));
}

/* Returns: (nullable): McPoint */
static const GArray *
needless_pieces (const McEditorState *state)
{
  return mc_analysis_is_solving (state->analysis)
             ? NULL
             : mc_analysis_get_findings (state->analysis)->needless;
}

gboolean
mc_editor_scene_is_needless (const McEditorState *state, McPoint at)
{
  const GArray *needless = needless_pieces (state);

  for (guint i = 0; needless != NULL && i < needless->len; i++)
    if (mc_point_equal (g_array_index (needless, McPoint, i), at))
      return TRUE;
  return FALSE;
}

/* They would hide the rock or water that is proposed there. */
static void
remove_rivals_at (GArray *marks, McPoint at)
{
  for (guint i = marks->len; i-- > 0;)
    if (g_array_index (marks, McMark, i).kind == MC_MARK_RIVAL
        && mc_point_equal (g_array_index (marks, McMark, i).at, at))
      g_array_remove_index (marks, i);
}

static void
mark_advice (const McEditorState *state, GArray *marks)
{
  const GArray *needless = needless_pieces (state);
  const McClosure *closure = mc_proposal_get_closure (state->proposal);

  for (guint i = 0; needless != NULL && i < needless->len; i++)
    mc_marks_add (marks, (McMark){ MC_MARK_UNUSED, g_array_index (needless, McPoint, i) });
  for (guint i = 0; closure != NULL && i < closure->cells->len; i++)
    {
      const McPoint at = g_array_index (closure->cells, McPlacement, i).at;

      remove_rivals_at (marks, at);
      mc_marks_add (marks, (McMark){ MC_MARK_SELECTION, at, at });
    }
}

void
mc_editor_scene_show_marks (const McEditorState *state, McBoard *board)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (McMark));
  const McPoint cursor = mc_board_get_cursor (board);
  McCellRect area;
  McCell cell;

  if (state->overlay == MC_OVERLAY_REACH)
    mark_reach (state, marks);
  if (state->overlay == MC_OVERLAY_SOLUTION && state->shows_rivals)
    mark_rivals (state, marks);
  if (state->overlay != MC_OVERLAY_FOG)
    mark_advice (state, marks);
  mark_problems (state, marks);
  if (mc_edit_tools_get_selection (state->tools, &area))
    mc_marks_add (marks, (McMark){ MC_MARK_SELECTION, area.from, area.to });
  if (mc_edit_tools_preview (state->tools, cursor, &cell))
    mc_marks_add (marks, (McMark){ MC_MARK_GHOST, cursor, .cell = cell });
  mc_board_set_marks (board, (McMark *) marks->data, (int) marks->len);
}

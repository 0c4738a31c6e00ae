#include "mc-cursor-stops.h"

typedef gboolean (*IsStop) (McAttempt *attempt, McPoint at);

/* Returns: the stop after @cursor if that is on one, else the first from @start on, else @start. */
static McPoint
find_stop (McAttempt *attempt, IsStop is_stop, McPoint cursor, McPoint start)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const int first = is_stop (attempt, cursor) ? mc_grid_index (grid, cursor) + 1
                                              : MAX (mc_grid_index (grid, start), 0);

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      const McPoint at = mc_grid_point (grid, (first + i) % mc_grid_n_cells (grid));

      if (is_stop (attempt, at))
        return at;
    }
  return start;
}

static gboolean
is_lamp (McAttempt *attempt, McPoint at)
{
  return mc_grid_get (mc_attempt_get_grid (attempt), at).piece == MC_PIECE_LAMP;
}

McPoint
mc_cursor_next_lamp (McAttempt *attempt, McPoint cursor)
{
  return find_stop (attempt, is_lamp, cursor, mc_attempt_get_grid (attempt)->lamps[0]);
}

static gboolean
ends (const McSegment *segment)
{
  return segment->end != MC_BEAM_GOES_ON && segment->end != MC_BEAM_LOOP;
}

int
mc_cursor_count_beam_ends (McAttempt *attempt)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const McBeam *beam = mc_attempt_get_beam (attempt);
  g_autoptr (GHashTable) cells = g_hash_table_new (NULL, NULL);

  for (const McSegment *leg = beam->segments; leg < beam->segments + beam->n_segments; leg++)
    if (ends (leg))
      g_hash_table_add (cells, (gpointer) &grid->cells[mc_grid_index (grid, leg->to)]);
  return (int) g_hash_table_size (cells);
}

gboolean
mc_cursor_is_at_beam_end (McAttempt *attempt, McPoint at)
{
  const McBeam *beam = mc_attempt_get_beam (attempt);

  for (const McSegment *leg = beam->segments; leg < beam->segments + beam->n_segments; leg++)
    if (mc_point_equal (leg->to, at) && ends (leg))
      return TRUE;
  return FALSE;
}

McPoint
mc_cursor_next_beam_end (McAttempt *attempt, McPoint cursor)
{
  const McPoint end = find_stop (attempt, mc_cursor_is_at_beam_end, cursor, MC_NOWHERE);

  return mc_point_is_somewhere (end) ? end : mc_beam_last (mc_attempt_get_beam (attempt))->to;
}

static gboolean
is_goal (McAttempt *attempt, McPoint at)
{
  const McCell cell = mc_grid_get (mc_attempt_get_grid (attempt), at);

  return mc_cell_has_trait (cell, MC_TRAIT_GOAL | MC_TRAIT_MUST_STAY_DARK)
         || cell.piece == MC_PIECE_LIT_BEACON;
}

McPoint
mc_cursor_next_goal (McAttempt *attempt, McPoint cursor)
{
  return find_stop (attempt, is_goal, cursor, mc_attempt_get_grid (attempt)->targets[0]);
}

static McPoint
find_place_in_front (McAttempt *attempt, McPoint lamp)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const McDirection way = mc_grid_get (grid, lamp).variant;

  for (McPoint at = mc_point_step (lamp, way);
       mc_grid_contains (grid, at)
       && mc_beam_color_entering (mc_attempt_get_beam (attempt), mc_grid_index (grid, at), way)
              != MC_NO_COLOR;
       at = mc_point_step (at, way))
    if (mc_grid_get (grid, at).piece == MC_PIECE_FLOOR
        || mc_cell_has_trait (mc_grid_get (grid, at), MC_TRAIT_PLAYERS))
      return at;
  return MC_NOWHERE;
}

McPoint
mc_cursor_sweep_start (McAttempt *attempt, McPoint cursor)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);

  for (int i = 0; i < MIN (grid->n_lamps, MC_MAX_LISTED); i++)
    if (!mc_point_is_somewhere (cursor) || mc_point_equal (cursor, grid->lamps[i]))
      {
        const McPoint place = find_place_in_front (attempt, grid->lamps[i]);

        if (mc_point_is_somewhere (place))
          return place;
      }
  return mc_point_is_somewhere (cursor) ? cursor : grid->lamps[0];
}

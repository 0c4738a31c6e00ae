#include "mc-world-upgrade.h"

#include "mc-cave-solver.h"
#include "mc-chunk-cache.h"

/* Returns: (transfer full): the window round @id with rock for all that is dark. */
static McGrid *
make_known_window (McChunkCache *cache, McChunkId id)
{
  McChunk chunks[MC_WINDOW_CHUNKS];
  McDelta deltas[MC_WINDOW_CHUNKS];
  guint8 seen[MC_WINDOW_CELLS];

  mc_chunk_cache_load_window (cache, id, chunks, deltas);
  mc_deltas_list_seen (deltas, seen);

  McGrid *grid = mc_window_grid_new (chunks, MC_UP);
  for (int i = 0; i < MC_WINDOW_CELLS; i++)
    if (!seen[i] && grid->cells[i].piece != MC_PIECE_LAMP)
      grid->cells[i] = MC_CELL (MC_PIECE_WALL, 0);
  mc_grid_survey (grid);
  return grid;
}

/* Returns: an empty route if no known way leads to @beacon. */
static McKeptRoute
find_route (const McGrid *known, McPoint beacon)
{
  const McGoal goal = mc_cave_solver_beacon_goal (known, beacon);
  const McOpening opening = mc_cave_solver_open (known, goal, MC_MAX_POUCH);
  const McSolveOptions options = { MC_MIRRORS (opening.mirrors), beacon, .max_solutions = 1 };
  g_autoptr (McGrid) grid = mc_grid_copy (known);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  if (opening.mirrors == MC_NO_PAR)
    return (McKeptRoute){ 0 };
  mc_window_point_lamp (grid, opening.lamp);
  mc_grid_set (grid, beacon, MC_CELL (MC_PIECE_TARGET, goal.finish));

  g_autoptr (McVerdict) verdict = mc_solve (grid, &options, NULL);
  g_autoptr (McGrid) solved = mc_verdict_apply (verdict, 0, grid);
  mc_beam_trace (&beam, solved);
  return mc_kept_route_from_beam (&beam, beam.n_segments - 1, beacon,
                                  mc_point_subtract (beacon, mc_window_within (beacon)));
}

/* Moves the lit beacons round @id that have a route, or can be given one, from @deltas to
 * @reached. */
static void
spread_light (McChunkCache *cache, GHashTable *deltas, McChunkId id, GQueue *reached)
{
  g_autoptr (McGrid) known = NULL;

  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    {
      const McChunkId other = mc_window_chunk_id (id, slot);
      McDelta *delta = g_hash_table_lookup (deltas, &other);

      if (delta == NULL || !delta->lit || mc_chunk_id_equal (other, MC_HOME))
        continue;
      if (delta->route.n_corners == 0)
        {
          known = known != NULL ? known : make_known_window (cache, id);
          delta->route = find_route (
              known, mc_window_point (slot, mc_chunk_cache_load (cache, other)->chunk.beacon));
        }
      if (delta->route.n_corners > 0 && g_hash_table_steal (deltas, delta))
        g_queue_push_tail (reached, delta);
    }
}

static void
recount (gpointer delta, gpointer unused, gpointer data)
{
  McWorldState *counted = data;

  mc_world_totals_add_delta (&counted->totals, counted->cave, delta);
}

void
mc_world_upgrade (McWorldStore *store)
{
  McWorldState *state = mc_world_store_get_state (store);

  if (state->format == MC_WORLD_FORMAT)
    return;

  g_autoptr (GHashTable) deltas = mc_world_store_list_deltas (store);
  g_autoptr (McChunkCache) cache = mc_chunk_cache_new (store);
  McWorldState counted = { .cave = state->cave };
  GQueue reached = G_QUEUE_INIT;

  g_hash_table_foreach (deltas, recount, &counted);
  state->totals.tools = counted.totals.tools;
  state->totals.farthest = counted.totals.farthest;
  spread_light (cache, deltas, MC_HOME, &reached);
  for (McDelta *delta = NULL; (delta = g_queue_pop_head (&reached)) != NULL; g_free (delta))
    {
      mc_world_store_put_delta (store, delta);
      spread_light (cache, deltas, delta->id, &reached);
    }
  state->format = MC_WORLD_FORMAT;
}

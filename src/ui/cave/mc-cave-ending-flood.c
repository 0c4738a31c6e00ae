#include "mc-cave-ending-flood.h"

#include "mc-itinerary.h"

typedef struct
{
  const McChart *chart;
  GArray *legs;
  GHashTable *arrivals; /* from an McChartedChunk to the time */
} Plan;

/* Returns: (nullable): the chunk from which that of @chunk was lit. */
static const McChartedChunk *
find_parent (const McChart *chart, const McChartedChunk *chunk)
{
  return chunk->delta.route.n_corners > 0
             ? mc_chart_find (chart, mc_kept_route_source (&chunk->delta.route, chunk->delta.id))
             : NULL;
}

static void
add_leg (Plan *plan, McFloodLeg leg)
{
  g_hash_table_insert (plan->arrivals, (gpointer) leg.chunk,
                       GINT_TO_POINTER (leg.start + !leg.is_backwards));
  g_array_append_vals (plan->legs, &leg, leg.chunk->delta.route.n_corners > 1);
}

static void
add_way_home (Plan *plan)
{
  const McChartedChunk *chunk =
      mc_chart_find (plan->chart, mc_itinerary_of (plan->chart->cave).source);

  for (int time = 0; chunk != NULL && !g_hash_table_contains (plan->arrivals, chunk); time++)
    {
      add_leg (plan, (McFloodLeg){ chunk, time, TRUE });
      chunk = find_parent (plan->chart, chunk);
    }
}

/* Each is noted on the way up, so that even routes that run in a circle come to an end. */
static void
add_branch (Plan *plan, const McChartedChunk *chunk, GPtrArray *waiting)
{
  for (; chunk != NULL && !g_hash_table_contains (plan->arrivals, chunk);
       chunk = find_parent (plan->chart, chunk))
    {
      g_hash_table_insert (plan->arrivals, (gpointer) chunk, NULL);
      g_ptr_array_add (waiting, (gpointer) chunk);
    }
  for (int time = GPOINTER_TO_INT (g_hash_table_lookup (plan->arrivals, chunk)); waiting->len > 0;
       time++)
    add_leg (plan, (McFloodLeg){ g_ptr_array_steal_index (waiting, waiting->len - 1), time });
}

static int
compare_legs (gconstpointer a, gconstpointer b)
{
  return ((const McFloodLeg *) a)->start - ((const McFloodLeg *) b)->start;
}

GArray *
mc_flood_plan (const McChart *chart)
{
  g_autoptr (GHashTable) arrivals = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  Plan plan = { chart, g_array_new (FALSE, FALSE, sizeof (McFloodLeg)), arrivals };

  add_way_home (&plan);
  for (guint i = 0; i < chart->chunks->len; i++)
    add_branch (&plan, chart->chunks->pdata[i], waiting);
  g_array_sort (plan.legs, compare_legs);
  return plan.legs;
}

static McVector
locate_corner (const McFloodLeg *leg, const McMapView *view, int index)
{
  const McKeptRoute *route = &leg->chunk->delta.route;
  const McPoint corner =
      mc_kept_route_corner (route, leg->is_backwards ? route->n_corners - 1 - index : index);

  return mc_map_view_locate (view, mc_point_add (leg->chunk->corner, corner));
}

static double
measure_side (const McFloodLeg *leg, const McMapView *view, int end)
{
  const McVector from = locate_corner (leg, view, end - 1), to = locate_corner (leg, view, end);

  return hypot (to.x - from.x, to.y - from.y);
}

McVector
mc_flood_leg_trace (const McFloodLeg *leg, cairo_t *cr, const McMapView *view, double time)
{
  const int n_corners = leg->chunk->delta.route.n_corners;
  McVector tip = locate_corner (leg, view, 0);
  double left = 0;

  for (int end = 1; end < n_corners; end++)
    left += measure_side (leg, view, end) * MIN (time - leg->start, 1);
  cairo_move_to (cr, tip.x, tip.y);
  for (int end = 1; end < n_corners && left > 0; end++)
    {
      const double length = measure_side (leg, view, end);

      tip = mc_vector_mix (tip, locate_corner (leg, view, end), left < length ? left / length : 1);
      cairo_line_to (cr, tip.x, tip.y);
      left -= length;
    }
  return tip;
}

#include "mc-kept-route.h"

#define LOWEST (-2L * MC_CHUNK_SIDE)
#define HIGHEST (3L * MC_CHUNK_SIDE - 1)

static McRouteCorner
corner_at (McPoint at, McPoint origin, gboolean is_jump)
{
  return (McRouteCorner){ (gint8) (at.x - origin.x), (gint8) (at.y - origin.y), is_jump };
}

McKeptRoute
mc_kept_route_from_beam (const McBeam *beam, int segment, McPoint end, McPoint origin)
{
  McRouteCorner backwards[MC_KEPT_ROUTE_CORNERS];
  McKeptRoute self = { 0 };
  int count = 0;

  for (int i = segment; i != MC_NO_SEGMENT; i = beam->segments[i].parent)
    {
      /* A way with too many corners jumps over its first ones. */
      if (count < MC_KEPT_ROUTE_CORNERS - 1)
        backwards[count++] = corner_at (end, origin, beam->segments[i].is_jump);
      else
        backwards[count - 1].is_jump = TRUE;
      end = beam->segments[i].from;
    }
  self.corners[self.n_corners++] = corner_at (end, origin, FALSE);
  while (count > 0)
    self.corners[self.n_corners++] = backwards[--count];
  return self;
}

McChunkId
mc_kept_route_source (const McKeptRoute *self, McChunkId id)
{
  return mc_site_chunk (mc_chunk_site (id, mc_kept_route_corner (self, 0)));
}

static void
add_arm (McPoint at, McDirection side, guint8 arms[MC_CHUNK_CELLS])
{
  if (mc_chunk_contains (at))
    arms[mc_chunk_index (at)] |= 1U << side;
}

void
mc_kept_route_draw (const McKeptRoute *self, McPoint origin, guint8 arms[MC_CHUNK_CELLS])
{
  for (int i = 1; i < self->n_corners; i++)
    {
      const McPoint end = mc_point_subtract (mc_kept_route_corner (self, i), origin);
      McPoint at = mc_point_subtract (mc_kept_route_corner (self, i - 1), origin);
      const McDirection across = end.x > at.x ? MC_RIGHT : MC_LEFT;
      const McDirection way = end.x != at.x ? across : end.y > at.y ? MC_DOWN : MC_UP;

      while (!self->corners[i].is_jump && !mc_point_equal (at, end))
        {
          add_arm (at, way, arms);
          at = mc_point_step (at, way);
          add_arm (at, mc_direction_opposite (way), arms);
        }
    }
}

char *
mc_kept_route_to_text (const McKeptRoute *self)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < self->n_corners; i++)
    g_string_append_printf (text, "%s%s%d,%d", i > 0 ? " " : "",
                            self->corners[i].is_jump ? "~" : "", self->corners[i].x,
                            self->corners[i].y);
  return g_string_free (text, FALSE);
}

static gboolean
read_corner (McRouteCorner *corner, const char *word)
{
  const gboolean is_jump = word[0] == '~';
  g_auto (GStrv) parts = g_strsplit (word + is_jump, ",", 2);
  gint64 x = 0, y = 0;

  if (g_strv_length (parts) != 2
      || !g_ascii_string_to_signed (parts[0], 10, LOWEST, HIGHEST, &x, NULL)
      || !g_ascii_string_to_signed (parts[1], 10, LOWEST, HIGHEST, &y, NULL))
    return FALSE;
  *corner = (McRouteCorner){ (gint8) x, (gint8) y, is_jump };
  return TRUE;
}

gboolean
mc_kept_route_from_text (McKeptRoute *self, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", MC_KEPT_ROUTE_CORNERS);

  *self = (McKeptRoute){ .n_corners = (int) g_strv_length (words) };
  for (int i = 0; i < self->n_corners; i++)
    {
      McRouteCorner *corner = &self->corners[i];

      if (!read_corner (corner, words[i])
          || (i > 0 && !corner->is_jump && corner->x != corner[-1].x && corner->y != corner[-1].y))
        return FALSE;
    }
  return TRUE;
}

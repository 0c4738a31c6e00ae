#include "mc-edge-badge.h"

/* In the widget's pixels. */
#define SIDE 44
#define CLICK_RADIUS 16

gboolean
mc_edge_badge_place (McEdgeBadge *self, const McCamera *camera, const McMark *mark)
{
  if (mark->kind != MC_MARK_GLIMMER || mark->number < 0)
    return FALSE;

  const McViewport *viewport = &camera->viewport;
  const McPoint corner = mc_camera_get_corner (camera, mark->at);
  const McVector middle = mc_camera_get_middle (camera);
  const int side = (int) round (SIDE * viewport->scale);
  const double half_cell = mc_camera_get_size (camera) / 2.0, half = side / 2.0;
  const McVector way = { corner.x + half_cell - middle.x, corner.y + half_cell - middle.y };
  const McVector room = { viewport->clear.width / 2.0, viewport->clear.height / 2.0 };
  const double share =
      MIN ((room.x - half) / MAX (fabs (way.x), 1), (room.y - half) / MAX (fabs (way.y), 1));

  *self = (McEdgeBadge){ { (int) (middle.x + share * way.x - half),
                           (int) (middle.y + share * way.y - half) },
                         side,
                         atan2 (way.y, way.x) };
  return fabs (way.x) > room.x || fabs (way.y) > room.y;
}

McPoint
mc_edge_badge_find (const GArray *marks, const McCamera *camera, McVector pixel)
{
  for (guint i = marks->len; i > 0; i--)
    {
      const McMark *mark = &g_array_index (marks, McMark, i - 1);
      McEdgeBadge post;

      if (mc_edge_badge_place (&post, camera, mark)
          && hypot (post.corner.x + post.side / 2.0 - pixel.x,
                    post.corner.y + post.side / 2.0 - pixel.y)
                 <= CLICK_RADIUS * camera->viewport.scale)
        return mark->at;
    }
  return MC_NOWHERE;
}

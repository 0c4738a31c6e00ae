#include "mc-edge-badge.h"

#include "mc-marks.h"

/* In the widget's pixels. */
#define SIDE 44
#define SLIDE_STEP 8
#define LONGEST_SLIDE 160 /* to get off open ground; to get off another pin, as far as it takes */

typedef struct
{
  McEdgeBadgeSet *badges;
  const GArray *marks;
  const McCamera *camera;
  const McTileLayer *tiles;
  McVector middle, half; /* of the rectangle along which the pins' middles lie */
  gboolean view_moves;
} Edge;

void
mc_edge_badges_init (McEdgeBadgeSet *self)
{
  *self = (McEdgeBadgeSet){ g_array_new (FALSE, FALSE, sizeof (McEdgeBadge)),
                            .covers = cairo_region_create () };
}

void
mc_edge_badges_clear (McEdgeBadgeSet *self)
{
  g_clear_pointer (&self->placed, g_array_unref);
  g_clear_pointer (&self->covers, cairo_region_destroy);
}

static McVector
middle_of (const McCamera *camera, McPoint cell)
{
  const McPoint corner = mc_camera_get_corner (camera, cell);
  const double half = mc_camera_get_size (camera) / 2.0;

  return (McVector){ corner.x + half, corner.y + half };
}

static gboolean
is_in_sight (const McEdgeBadgeSet *self, const McViewport *viewport, McVector pixel)
{
  return pixel.x >= 0 && pixel.y >= 0 && pixel.x < viewport->width && pixel.y < viewport->height
         && !cairo_region_contains_point (self->covers, (int) (pixel.x / viewport->scale),
                                          (int) (pixel.y / viewport->scale));
}

gboolean
mc_edge_badges_stand_for (const McEdgeBadgeSet *self, const McCamera *camera, const McMark *mark)
{
  return camera->endless && mark->kind == MC_MARK_GLIMMER && mark->number >= 0
         && mark->cell.piece != MC_PIECE_LIT_BEACON
         && !is_in_sight (self, &camera->viewport, middle_of (camera, mark->at));
}

/* Returns: how far clockwise from the top left corner the edge is met on the way to @goal. */
static double
find_crossing (const Edge *edge, McVector goal)
{
  const McVector half = edge->half, way = { goal.x - edge->middle.x, goal.y - edge->middle.y };
  const double share = MIN (half.x / MAX (fabs (way.x), 1), half.y / MAX (fabs (way.y), 1));
  const double from_corner = half.x + share * way.x + half.y + share * way.y;

  return way.x * half.y >= way.y * half.x ? from_corner : -from_corner;
}

static McVector
walk_edge (const Edge *edge, double distance)
{
  const double width = 2 * edge->half.x, height = 2 * edge->half.y;
  const double along = remainder (distance, 2 * (width + height)),
               first = along >= 0 ? width : height;
  const double straight = MIN (fabs (along), first), turned = fabs (along) - straight;

  return (McVector){ edge->middle.x - edge->half.x + (along >= 0 ? straight : turned),
                     edge->middle.y - edge->half.y + (along >= 0 ? turned : straight) };
}

/* Ground that has been seen, or a glimmer, is there to be clicked. */
static gboolean
lies_on_something (const Edge *edge, const McEdgeBadge *badge)
{
  const double radius = MC_BADGE_RADIUS * edge->badges->side,
               tip = MC_BADGE_TIP * edge->badges->side;
  const McVector at = badge->middle, point = { tip * cos (badge->angle), tip * sin (badge->angle) };
  const McFrame cells = mc_frame_between (
      mc_camera_get_cell (
          edge->camera, (McVector){ at.x + MIN (point.x, -radius), at.y + MIN (point.y, -radius) }),
      mc_camera_get_cell (edge->camera,
                          (McVector){ at.x + MAX (point.x, radius), at.y + MAX (point.y, radius) }),
      MC_NOWHERE);

  for (McPoint cell = cells.low; cell.y <= cells.high.y; cell.y++)
    for (cell.x = cells.low.x; cell.x <= cells.high.x; cell.x++)
      {
        const McPiece piece = mc_tile_layer_get_spot (edge->tiles, cell).cell.piece;

        if (piece != MC_PIECE_WALL && piece != MC_PIECE_MASONRY)
          return TRUE;
      }
  for (guint i = 0; i < edge->marks->len; i++)
    {
      const McMark *mark = &g_array_index (edge->marks, McMark, i);

      if (mark->kind == MC_MARK_GLIMMER && mc_frame_contains (&cells, mark->at)
          && !mc_point_equal (mark->at, badge->goal))
        return TRUE;
    }
  return FALSE;
}

/* Returns: whether there is room for @badge at @slide. */
static gboolean
try_slide (const Edge *edge, McEdgeBadge *badge, double slide)
{
  const GArray *placed = edge->badges->placed;
  const McVector goal = middle_of (edge->camera, badge->goal);
  const McVector at = walk_edge (edge, find_crossing (edge, goal) + slide);

  for (guint i = 0; i < placed->len; i++)
    {
      const McVector other = g_array_index (placed, McEdgeBadge, i).middle;

      if (hypot (other.x - at.x, other.y - at.y) < 2 * MC_BADGE_TIP * edge->badges->side)
        return FALSE;
    }
  badge->middle = at;
  badge->angle = atan2 (goal.y - at.y, goal.x - at.x);
  badge->slide = slide;
  badge->is_live = !lies_on_something (edge, badge);
  return is_in_sight (edge->badges, &edge->camera->viewport, at);
}

static gboolean
slide_nearest (const Edge *edge, McEdgeBadge *badge, double longest, gboolean must_live)
{
  const double step = SLIDE_STEP * edge->camera->viewport.scale;

  for (int i = 0; i * step <= longest; i++)
    for (int way = i == 0 ? 1 : -1; way <= 1; way += 2)
      if (try_slide (edge, badge, way * i * step) && (badge->is_live || !must_live))
        return TRUE;
  return FALSE;
}

/* It keeps its slide while the view moves, so that it does not hop about. */
static gboolean
find_place (const Edge *edge, McEdgeBadge *badge, const GArray *before)
{
  for (guint i = 0; i < before->len && edge->view_moves; i++)
    {
      const McEdgeBadge *old = &g_array_index (before, McEdgeBadge, i);

      if (mc_point_equal (old->goal, badge->goal) && try_slide (edge, badge, old->slide))
        return TRUE;
    }
  return slide_nearest (edge, badge, LONGEST_SLIDE * edge->camera->viewport.scale, TRUE)
         || slide_nearest (edge, badge, 2 * (edge->half.x + edge->half.y), FALSE);
}

void
mc_edge_badges_place (McEdgeBadgeSet *self, const GArray *marks, const McCamera *camera,
                      const McTileLayer *tiles)
{
  const cairo_rectangle_int_t *clear = &camera->viewport.clear;
  const McPoint corner = mc_camera_get_corner (camera, (McPoint){ 0, 0 });
  const int side = (int) round (SIDE * camera->viewport.scale);
  const McVector half = { MAX (clear->width - side, 2) / 2.0, MAX (clear->height - side, 2) / 2.0 };
  const Edge edge = { self,
                      marks,
                      camera,
                      tiles,
                      mc_camera_get_middle (camera),
                      half,
                      !mc_point_equal (corner, self->corner) };
  g_autoptr (GArray) before = self->placed;

  self->placed = g_array_new (FALSE, FALSE, sizeof (McEdgeBadge));
  self->side = side;
  self->corner = corner;
  for (guint i = 0; i < marks->len; i++)
    {
      const McMark *mark = &g_array_index (marks, McMark, i);
      McEdgeBadge badge = { mark->at, mark->number, mark->is_next };

      if (mc_edge_badges_stand_for (self, camera, mark) && find_place (&edge, &badge, before))
        g_array_append_val (self->placed, badge);
    }
}

McPoint
mc_edge_badges_find (const McEdgeBadgeSet *self, McVector pixel)
{
  for (guint i = 0; i < self->placed->len; i++)
    {
      const McEdgeBadge *badge = &g_array_index (self->placed, McEdgeBadge, i);

      if (badge->is_live
          && mc_badge_contains (badge->angle,
                                (McVector){ (pixel.x - badge->middle.x) / self->side,
                                            (pixel.y - badge->middle.y) / self->side }))
        return badge->goal;
    }
  return MC_NOWHERE;
}

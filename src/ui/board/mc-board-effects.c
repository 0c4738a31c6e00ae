#include "mc-board-effects.h"

#include "mc-marks.h"
#include "mc-nodes.h"

/* Fireworks keep a size of their own when cells are tiny or huge, in the widget's pixels. */
#define SMALLEST_BURST_CELL 32
#define LARGEST_BURST_CELL 72
/* Light that splits may have hundreds, and with many more than this GTK redraws the whole window.
 */
#define MOST_HEADS 8
/* The flying lamp is never smaller, in the widget's pixels. */
#define SMALLEST_FLYING_LAMP 22
#define TAIL_SECONDS 0.13
#define TAIL_POINTS 24

static void
snapshot_head (GtkSnapshot *snapshot, const McCamera *camera, McVector head, McLightColor color,
               McAtlas *atlas)
{
  const McPoint origin = mc_camera_get_corner (camera, (McPoint){ 0, 0 });
  const int size = mc_camera_get_size (camera);
  g_autoptr (GskRenderNode) node = mc_image_node_new (
      mc_atlas_get_sprite (atlas, (McSprite){ MC_SPRITE_SPARKS, .color = color }), size);

  mc_snapshot_append_at (
      snapshot, node,
      (McPoint){ origin.x + (int) (head.x * size), origin.y + (int) (head.y * size) });
}

static void
snapshot_burst (GtkSnapshot *snapshot, const McCamera *camera, const McPalette *palette,
                const McScene *scene, McFlash burst)
{
  /* Many at once would hide the cave, and take too long to draw. */
  const double share = scene->surround != NULL ? 1 : 1 / sqrt (MAX (scene->grid->n_targets, 1));
  const double pixel = mc_camera_get_pixel (camera);
  const double zoom = share * CLAMP (1, SMALLEST_BURST_CELL * pixel, LARGEST_BURST_CELL * pixel);
  g_autoptr (cairo_t) cr =
      mc_snapshot_begin_cells (snapshot, camera, burst.at, burst.at, zoom * MC_BURST_RADIUS);

  if (cr == NULL)
    return;
  cairo_scale (cr, zoom, zoom);
  mc_draw_burst (cr, palette, mc_grid_get (scene->grid, burst.at).color, 1 - burst.left, share);
}

static void
snapshot_refusal (GtkSnapshot *snapshot, const McCamera *camera, const McPalette *palette,
                  McFlash refusal)
{
  g_autoptr (cairo_t) cr =
      mc_snapshot_begin_cells (snapshot, camera, refusal.at, refusal.at, MC_CURSOR_RADIUS);

  if (cr != NULL)
    mc_draw_refusal (cr, palette, refusal.is_still ? 0 : 1 - refusal.left);
}

void
mc_board_effects_snapshot (GtkSnapshot *snapshot, const McCamera *camera,
                           const McSceneAnimator *animator, McAtlas *atlas)
{
  McVector head;

  for (int i = 0, n_heads = 0; i < animator->beam.n_segments; i++)
    if (mc_scene_animator_get_head (animator, i, &head) && n_heads++ < MOST_HEADS)
      snapshot_head (snapshot, camera, head,
                     animator->scene.has_colors ? animator->beam.segments[i].color : MC_NO_COLOR,
                     atlas);
  if (animator->refusal.left > 0)
    snapshot_refusal (snapshot, camera, mc_atlas_get_palette (atlas), animator->refusal);
  for (const McFlash *burst = animator->bursts; burst < animator->bursts + MC_MAX_BURSTS; burst++)
    if (burst->left > 0 && burst->left < 1)
      snapshot_burst (snapshot, camera, mc_atlas_get_palette (atlas), &animator->scene, *burst);
}

static McPoint
nearest_cell (McVector place)
{
  return (McPoint){ (int) lround (place.x), (int) lround (place.y) };
}

/* A piece of the tail, which narrows and cools with @age. */
static void
snapshot_tail (GtkSnapshot *snapshot, const McLampFlight *flight, const McPalette *palette,
               double age, double zoom)
{
  const McFlightPoint near = mc_lamp_flight_look_back (flight, age * TAIL_SECONDS);
  const McFlightPoint far =
      mc_lamp_flight_look_back (flight, (age + 1.0 / TAIL_POINTS) * TAIL_SECONDS);
  const McPoint at = nearest_cell (near.place);
  g_autoptr (cairo_t) cr = NULL;

  if (near.presence == 1 && far.presence == 1)
    cr = mc_snapshot_begin_cells (snapshot, flight->camera, at, nearest_cell (far.place), 1 + zoom);
  if (cr == NULL)
    return;
  cairo_translate (cr, -at.x, -at.y);
  mc_path_line (cr, MC_POINTS (near.place, far.place));
  mc_cairo_stroke (cr, mc_color_mix (palette->beam.shine, palette->beam.shade, sqrt (age)),
                   1 - age * age, 0.36 * zoom * (1 - age));
}

void
mc_board_effects_snapshot_flight (GtkSnapshot *snapshot, const McLampFlight *flight,
                                  const McPalette *palette)
{
  const McFlightPoint lamp = mc_lamp_flight_look_back (flight, 0);
  const McPoint at = nearest_cell (lamp.place);
  const double zoom = MAX (1, SMALLEST_FLYING_LAMP * mc_camera_get_pixel (flight->camera));

  for (int i = TAIL_POINTS - 1; i >= 0; i--)
    snapshot_tail (snapshot, flight, palette, (double) i / TAIL_POINTS, zoom);

  g_autoptr (cairo_t) cr = mc_snapshot_begin_cells (snapshot, flight->camera, at, at,
                                                    0.5 + zoom * MC_FLYING_LAMP_RADIUS);
  if (cr == NULL)
    return;
  cairo_translate (cr, lamp.place.x - at.x, lamp.place.y - at.y);
  cairo_scale (cr, zoom * MAX (lamp.presence, 0.1), zoom * MAX (lamp.presence, 0.1));
  mc_draw_flying_lamp (cr, palette, lamp.heading);
}

#include "mc-map-picture.h"

#define PATCH_SIDE 128 /* device pixels */
#define MICROSECONDS_TO_A_FRAME 6000

static cairo_rectangle_int_t
all_pixels (const McMapView *view)
{
  return (cairo_rectangle_int_t){ 0, 0, (int) ceil (view->width * view->density),
                                  (int) ceil (view->height * view->density) };
}

static gboolean
have_same_size (const McMapView *a, const McMapView *b)
{
  return a->width == b->width && a->height == b->height && a->density == b->density;
}

gboolean
mc_map_picture_shows (const McMapPicture *self, const McMapView *view)
{
  return self->image != NULL && cairo_region_is_empty (self->stale)
         && have_same_size (&self->view, view) && self->view.scale == view->scale
         && self->view.middle.x == view->middle.x && self->view.middle.y == view->middle.y;
}

/* Returns: (transfer full): the device pixels of @view that the image cannot give as they are. */
static cairo_region_t *
find_stale (const McMapPicture *self, const McMapView *view, McVector shift)
{
  const cairo_rectangle_int_t all = all_pixels (view), before = all_pixels (&self->view);
  cairo_region_t *stale = cairo_region_create_rectangle (&all);

  if (self->view.scale == view->scale && self->view.density == view->density)
    {
      cairo_region_t *good = cairo_region_create_rectangle (&before);

      cairo_region_subtract (good, self->stale);
      cairo_region_translate (good, (int) round (shift.x * view->density),
                              (int) round (shift.y * view->density));
      cairo_region_subtract (stale, good);
      cairo_region_destroy (good);
    }
  return stale;
}

/* Copies the image to @cr, where @view has it. Returns: (transfer full): what is stale there. */
static cairo_region_t *
carry_over (const McMapPicture *self, cairo_t *cr, const McMapView *view)
{
  const cairo_rectangle_int_t all = all_pixels (view);

  mc_cairo_color (cr, mc_palette_screen.darkness, 1);
  cairo_paint (cr);
  if (self->image == NULL)
    return cairo_region_create_rectangle (&all);

  const double growth = view->scale / self->view.scale;
  const McVector old = mc_map_view_origin (&self->view), origin = mc_map_view_origin (view);
  const McVector shift = { origin.x - old.x * growth, origin.y - old.y * growth };
  if (MAX (fabs (shift.x), fabs (shift.y)) > G_MAXINT16 / 2.0)
    return cairo_region_create_rectangle (&all);
  cairo_save (cr);
  cairo_translate (cr, shift.x, shift.y);
  cairo_scale (cr, growth, growth);
  cairo_set_source_surface (cr, self->image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  return find_stale (self, view, shift);
}

static gboolean
paint_patch (McMapPicture *self, McMapPainter *painter, cairo_t *cr, gint64 deadline)
{
  const double density = self->view.density;
  cairo_rectangle_int_t patch;

  cairo_region_get_rectangle (self->stale, 0, &patch);
  patch.width = MIN (patch.width, PATCH_SIDE);
  patch.height = MIN (patch.height, PATCH_SIDE);
  cairo_reset_clip (cr);
  cairo_rectangle (cr, patch.x / density, patch.y / density, patch.width / density,
                   patch.height / density);
  cairo_clip (cr);
  if (mc_map_painter_paint (painter, cr, &self->view, self->style, deadline))
    cairo_region_subtract_rectangle (self->stale, &patch);
  return g_get_monotonic_time () < deadline;
}

/* Returns: (transfer full) */
static cairo_surface_t *
make_image (const McMapView *view)
{
  const cairo_rectangle_int_t all = all_pixels (view);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, all.width, all.height);

  cairo_surface_set_device_scale (image, view->density, view->density);
  return image;
}

/* The last frame still holds the image, so painting on that would make Cairo copy it. */
void
mc_map_picture_update (McMapPicture *self, McMapPainter *painter, const McMapView *view)
{
  const gint64 deadline = g_get_monotonic_time () + MICROSECONDS_TO_A_FRAME;
  const gboolean is_resized = !have_same_size (&self->view, view);
  cairo_surface_t *image =
      self->spare != NULL && !is_resized ? g_steal_pointer (&self->spare) : make_image (view);
  g_autoptr (cairo_t) cr = cairo_create (image);
  cairo_region_t *stale = carry_over (self, cr, view);
  cairo_surface_t *spare = is_resized ? NULL : g_steal_pointer (&self->image);

  mc_map_picture_clear (self);
  *self = (McMapPicture){ self->style, *view, image, spare, stale };
  while (!cairo_region_is_empty (stale) && paint_patch (self, painter, cr, deadline))
    continue;
}

GskRenderNode *
mc_map_picture_to_node (const McMapPicture *self)
{
  const cairo_rectangle_int_t all = all_pixels (&self->view);
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, all.width, all.height));
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);

  cairo_scale (cr, self->view.density, self->view.density);
  cairo_set_source_surface (cr, self->image, 0, 0);
  cairo_paint (cr);
  return node;
}

void
mc_map_picture_clear (McMapPicture *self)
{
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_clear_pointer (&self->spare, cairo_surface_destroy);
  g_clear_pointer (&self->stale, cairo_region_destroy);
}

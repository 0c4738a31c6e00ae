#include "mc-drawing-helpers.h"

#define OUTLINE_WIDTH 0.022
#define HALO_STOPS 6
/* Numbers are laid out at this size and scaled, since a cell is only one unit high. */
#define NUMBER_SIZE 64

cairo_surface_t *
mc_image_new (double width, double height, double density)
{
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) ceil (width * density), (int) ceil (height * density));

  cairo_surface_set_device_scale (image, density, density);
  return image;
}

void
mc_cairo_prepare (cairo_t *cr, McVector middle, double cell)
{
  cairo_translate (cr, middle.x, middle.y);
  cairo_scale (cr, cell, cell);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

cairo_t *
mc_cairo_begin (cairo_surface_t *surface, double cell)
{
  const McVector middle = { cairo_image_surface_get_width (surface) / 2.0,
                            cairo_image_surface_get_height (surface) / 2.0 };
  cairo_t *cr = cairo_create (surface);

  mc_cairo_prepare (cr, middle, cell);
  return cr;
}

double
mc_cairo_get_density (cairo_t *cr)
{
  double x = 1, y = 0, unused = 0;

  /* Cairo's "device" units leave the surface's own scale out. */
  cairo_surface_get_device_scale (cairo_get_target (cr), &x, &unused);
  cairo_user_to_device_distance (cr, &x, &y);
  return hypot (x, y);
}

double
mc_cairo_at_least (cairo_t *cr, double width, double n_pixels)
{
  double x = n_pixels, y = 0;

  cairo_device_to_user_distance (cr, &x, &y);
  return MAX (width, hypot (x, y));
}

void
mc_cairo_face (cairo_t *cr, McDirection direction)
{
  cairo_rotate (cr, ((int) direction - MC_RIGHT) * MC_TURN / MC_N_DIRECTIONS);
}

void
mc_cairo_lean (cairo_t *cr, McSlant slant)
{
  cairo_rotate (cr, slant == MC_SLASH ? -G_PI_4 : G_PI_4);
}

void
mc_cairo_color (cairo_t *cr, McColor color, double alpha)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}

static void
add_stop (cairo_pattern_t *pattern, double offset, McColor color, double alpha)
{
  cairo_pattern_add_color_stop_rgba (pattern, offset, color.red, color.green, color.blue, alpha);
}

void
mc_cairo_gradient (cairo_t *cr, const McTones *tones, McVector from, McVector to)
{
  g_autoptr (cairo_pattern_t) pattern = cairo_pattern_create_linear (from.x, from.y, to.x, to.y);

  add_stop (pattern, 0, tones->shine, 1);
  add_stop (pattern, 0.45, tones->body, 1);
  add_stop (pattern, 1, tones->shade, 1);
  cairo_set_source (cr, pattern);
}

void
mc_path_line (cairo_t *cr, const McVector *points, int n_points)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
}

void
mc_path_polygon (cairo_t *cr, const McVector *points, int n_points)
{
  mc_path_line (cr, points, n_points);
  cairo_close_path (cr);
}

void
mc_path_disc (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, MC_TURN);
  cairo_close_path (cr);
}

void
mc_path_oval (cairo_t *cr, McVector middle, double radius_x, double radius_y)
{
  cairo_save (cr);
  cairo_translate (cr, middle.x, middle.y);
  cairo_scale (cr, radius_x, radius_y);
  mc_path_disc (cr, 0, 0, 1);
  cairo_restore (cr);
}

void
mc_path_box (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, G_PI + G_PI_2);
  cairo_close_path (cr);
}

void
mc_path_star (cairo_t *cr, double x, double y, double radius)
{
  const double waist = radius * 0.2;

  mc_path_polygon (cr,
                   MC_POINTS ({ x, y - radius }, { x + waist, y - waist }, { x + radius, y },
                              { x + waist, y + waist }, { x, y + radius }, { x - waist, y + waist },
                              { x - radius, y }, { x - waist, y - waist }));
}

void
mc_path_wave (cairo_t *cr, McVector at, double reach)
{
  cairo_move_to (cr, at.x - reach, at.y);
  cairo_curve_to (cr, at.x - 0.2 * reach, at.y - 0.6 * reach, at.x + 0.2 * reach,
                  at.y + 0.6 * reach, at.x + reach, at.y);
}

PangoLayout *
mc_layout_new (const char *font_name, double size)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (font_name);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  cairo_font_options_destroy (options);
  g_object_unref (context);
  return layout;
}

void
mc_path_number (cairo_t *cr, int number, McVector middle, double height)
{
  g_autoptr (PangoLayout) layout = mc_layout_new ("Sans Bold", NUMBER_SIZE);
  g_autofree char *text = g_strdup_printf ("%d", number);
  PangoRectangle ink;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  const double scale = height / MAX (ink.height, 1);
  cairo_save (cr);
  cairo_translate (cr, middle.x, middle.y);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  cairo_restore (cr);
}

void
mc_cairo_fill (cairo_t *cr, McColor color, double alpha)
{
  mc_cairo_color (cr, color, alpha);
  cairo_fill (cr);
}

void
mc_cairo_stroke (cairo_t *cr, McColor color, double alpha, double width)
{
  mc_cairo_color (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
underlay_outline (cairo_t *cr, const McPalette *palette, double width)
{
  cairo_save (cr);
  mc_cairo_color (cr, palette->outline, 1);
  cairo_set_line_width (cr, width + 2 * OUTLINE_WIDTH);
  cairo_stroke_preserve (cr);
  cairo_restore (cr);
}

void
mc_cairo_fill_outlined (cairo_t *cr, const McPalette *palette)
{
  underlay_outline (cr, palette, 0);
  cairo_fill (cr);
}

void
mc_cairo_stroke_outlined (cairo_t *cr, const McPalette *palette, McColor color, double width)
{
  underlay_outline (cr, palette, width);
  mc_cairo_stroke (cr, color, 1, width);
}

void
mc_cairo_halo (cairo_t *cr, McVector middle, double radius, McColor color, double alpha)
{
  g_autoptr (cairo_pattern_t) pattern =
      cairo_pattern_create_radial (middle.x, middle.y, 0, middle.x, middle.y, radius);

  for (int i = 0; i <= HALO_STOPS; i++)
    {
      const double offset = (double) i / HALO_STOPS;
      add_stop (pattern, offset, color, alpha * (1 - offset) * mc_ease (1, 0, offset));
    }
  cairo_set_source (cr, pattern);
  mc_path_disc (cr, middle.x, middle.y, radius);
  cairo_fill (cr);
}

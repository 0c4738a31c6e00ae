#include "mc-beam-sprite.h"

#include "mc-light-lanes.h"

/* Samples of the beam's cross-section, from its middle to the cell's side. */
#define PROFILE_STEPS 256
#define STRAND_SWING 0.13
#define STRAND_POINTS 12
#define SMALLEST_STRANDED_CELL 16
#define BED_WIDTH 0.62

/* Premultiplied: @solid hides @share of what is below, and @glow adds light and hides nothing. */
static guint32
glowing_pixel (McColor solid, double share, McColor glow, double strength)
{
  return (guint32) (255 * share) << 24
         | (guint32) (255 * (solid.red * share + glow.red * strength)) << 16
         | (guint32) (255 * (solid.green * share + glow.green * strength)) << 8
         | (guint32) (255 * (solid.blue * share + glow.blue * strength));
}

/* A white core in an amber sheath, in a glow. */
static guint32
beam_pixel (const McTones *tones, double distance, double pixel)
{
  const double core = mc_ease (MAX (0.02, 0.3 * pixel) + MAX (0.025, pixel), 0.015, distance);
  const double sheath = mc_ease (0.1 + pixel, 0.03, distance);
  const double glow = 0.62 * pow (MAX (1 - 2 * distance, 0), 2.6) * (1 - sheath);
  const McColor solid = mc_color_mix (tones->body, tones->shine, core);

  return glowing_pixel (solid, sheath, tones->shade, glow);
}

static guint32
brighter (guint32 first, guint32 second)
{
  guint32 result = 0;

  for (guint32 channel = 0xff; channel != 0; channel <<= 8)
    result |= MAX (first & channel, second & channel);
  return result;
}

/* From the nearest of @lanes that has @color. */
static inline float
squared_distance (const McLightLane *lanes, int n_lanes, McLightColor color, float x, float y)
{
  const float along[] = { [MC_UP] = -y, [MC_RIGHT] = x, [MC_DOWN] = y, [MC_LEFT] = -x };
  float nearest = 1;

  for (const McLightLane *lane = lanes; lane < lanes + n_lanes; lane++)
    if (lane->color == color)
      {
        const float offset = (float) lane->offset, behind = MIN (along[lane->side], 0);
        const float aside = (lane->side == MC_LEFT || lane->side == MC_RIGHT ? y : x) - offset;

        /* A lane beside another is thinner, which also keeps its glow inside the cell. */
        nearest = MIN (nearest, (behind * behind + aside * aside) * (offset != 0 ? 3 : 1));
      }
  return nearest;
}

static void
draw_color (cairo_surface_t *surface, const McLightLane *lanes, int n_lanes, McLightColor color,
            const McPalette *palette)
{
  const int size = cairo_image_surface_get_width (surface);
  const float step = 1.0F / (float) size, start = step / 2 - 0.5F;
  guint32 *pixel = (guint32 *) cairo_image_surface_get_data (surface);
  guint32 profile[PROFILE_STEPS + 1];

  for (int i = 0; i <= PROFILE_STEPS; i++)
    profile[i] = beam_pixel (mc_palette_beam (palette, color), 0.5 * i / PROFILE_STEPS, step);
  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++, pixel++)
      {
        const float distance = sqrtf (squared_distance (
            lanes, n_lanes, color, start + (float) x * step, start + (float) y * step));
        const guint32 light = profile[MIN ((int) (distance * 2 * PROFILE_STEPS), PROFILE_STEPS)];

        *pixel = *pixel == 0 ? light : brighter (*pixel, light);
      }
}

/* The parts of a mixture wind round its core, once to a cell. */
static void
draw_strands (cairo_t *cr, McLightLane lane, const McPalette *palette)
{
  const int n_strands = __builtin_popcount (lane.color);
  const McPoint way = mc_point_step ((McPoint){ 0, 0 }, lane.side);
  int strand = 0;

  for (guint primary = MC_RED; primary <= MC_BLUE && n_strands > 1; primary <<= 1)
    if ((lane.color & primary) != 0)
      {
        for (int i = 0; i <= STRAND_POINTS; i++)
          {
            const double along = 0.5 * i / STRAND_POINTS;
            const double phase = (way.x + way.y) * along + (double) strand / n_strands;
            const McVector at =
                mc_light_lane_point (lane, along, STRAND_SWING * cos (MC_TURN * phase));

            cairo_line_to (cr, at.x, at.y);
          }
        mc_cairo_stroke (cr, palette->lights[primary].body, n_strands == 2 ? 0.9 : 0.55, 0.034);
        strand++;
      }
  if (strand == 0)
    return;
  mc_path_line (cr,
                MC_POINTS (mc_light_lane_point (lane, 0, 0), mc_light_lane_point (lane, 0.5, 0)));
  mc_cairo_stroke (cr, palette->lights[lane.color].shine, 1, 0.05);
}

static void
fade_beam (cairo_t *cr, McSeenCell spot)
{
  g_autoptr (cairo_pattern_t) ramp =
      cairo_pattern_create_linear (0.5 - spot.fade, 0, 0.5 - spot.fade + MC_FADE_CELLS, 0);

  cairo_pattern_add_color_stop_rgba (ramp, 0, 0, 0, 0, 1);
  cairo_pattern_add_color_stop_rgba (ramp, 1, 0, 0, 0, 0);
  mc_cairo_face (cr, spot.heading);
  cairo_set_source (cr, ramp);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_IN);
  cairo_paint (cr);
}

void
mc_beam_sprite_draw (cairo_t *cr, McSeenCell spot, const McPalette *palette)
{
  McLightLane lanes[MC_MAX_LIGHT_LANES];
  const int n_lanes = mc_light_lanes_find (spot, lanes);
  guint drawn = 0;

  for (int i = 0; i < n_lanes; drawn |= 1U << lanes[i++].color)
    if ((drawn >> lanes[i].color & 1U) == 0)
      draw_color (cairo_get_target (cr), lanes, n_lanes, lanes[i].color, palette);
  cairo_surface_mark_dirty (cairo_get_target (cr));
  /* Two lanes lie on a dark bed, where each keeps its own colour, and have no room for strands. */
  cairo_save (cr);
  for (int i = 0; i < n_lanes; i++)
    if (lanes[i].offset > 0)
      mc_path_line (cr,
                    MC_POINTS ({ 0, 0 }, mc_light_lane_point (lanes[i], 0.5, -lanes[i].offset)));
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  mc_cairo_stroke (cr, palette->darkness, 0.6, BED_WIDTH);
  cairo_restore (cr);
  for (int i = 0; i < n_lanes && mc_cairo_get_density (cr) >= SMALLEST_STRANDED_CELL; i++)
    if (lanes[i].offset == 0)
      draw_strands (cr, lanes[i], palette);
  mc_light_lanes_draw_signs (cr, spot, palette);
  if (spot.fade != 0)
    fade_beam (cr, spot);
}

/* An ember without a core, so that it is never taken for the beam. */
static guint32
trail_pixel (const McPalette *palette, double distance, double pixel)
{
  const double half_width = MAX (0.024, 0.6 * pixel);
  const double line = 0.8 * CLAMP (0.5 + (half_width - distance) / pixel, 0, 1);
  const double glow = 0.3 * pow (MAX (1 - 2 * distance, 0), 2) * (1 - line);

  return glowing_pixel (palette->trail.body, line, palette->trail.shade, glow);
}

void
mc_trail_sprite_draw (cairo_surface_t *image, guint arms, const McPalette *palette)
{
  const int size = cairo_image_surface_get_width (image);
  const float step = 1.0F / (float) size, start = step / 2 - 0.5F;
  guint32 *pixel = (guint32 *) cairo_image_surface_get_data (image);
  McLightLane lanes[MC_N_DIRECTIONS];
  int n_lanes = 0;

  for (McDirection side = 0; side < MC_N_DIRECTIONS; side++)
    if ((arms >> side & 1U) != 0)
      lanes[n_lanes++] = (McLightLane){ .side = side };
  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++)
      *pixel++ = trail_pixel (
          palette,
          sqrtf (squared_distance (lanes, n_lanes, MC_NO_COLOR, start + (float) x * step,
                                   start + (float) y * step)),
          step);
  cairo_surface_mark_dirty (image);
}

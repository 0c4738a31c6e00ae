/* The few strokes from which every shape is made. Shapes are drawn in cells: the one at hand
 * reaches from -0.5 to 0.5. */
#pragma once

#include "mc-palette.h"

#include <math.h>
#include <pango/pangocairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)

#define MC_TURN (2 * G_PI)

typedef struct
{
  double x, y;
} McVector;

/* Chance that is the same on every run and machine. */
static inline guint32
mc_hash (guint64 first, guint64 second)
{
  guint64 bits = (first + 1) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)
                 ^ (second + 1) * G_GUINT64_CONSTANT (0xc2b2ae3d27d4eb4f);

  bits = (bits ^ bits >> 31) * G_GUINT64_CONSTANT (0xd6e8feb86659fd93);
  return (guint32) (bits >> 32);
}

/* Returns: a number from @low to @high, and moves @dice on. */
static inline double
mc_roll (guint32 *dice, double low, double high)
{
  *dice = mc_hash (*dice, 0);
  return low + (high - low) * *dice / G_MAXUINT32;
}

/* Rises smoothly from 0 at @from to 1 at @to. */
static inline double
mc_ease (double from, double to, double value)
{
  const double share = CLAMP ((value - from) / (to - from), 0, 1);

  return share * share * (3 - 2 * share);
}

static inline McVector
mc_vector_mix (McVector from, McVector to, double share)
{
  return (McVector){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

/* Returns: (transfer full): a clear image with @density pixels to each unit of its size. */
cairo_surface_t *mc_image_new (double width, double height, double density);

/* Moves 0,0 to @middle and makes @cell the unit. */
void mc_cairo_prepare (cairo_t *cr, McVector middle, double cell);

/* Returns: (transfer full): a context that is prepared for the middle of the image @surface. */
cairo_t *mc_cairo_begin (cairo_surface_t *surface, double cell);

/* Returns: how many pixels of its target make one unit of @cr. */
double mc_cairo_get_density (cairo_t *cr);

/* Returns: @width, or as much as covers @n_pixels if that is more. */
double mc_cairo_at_least (cairo_t *cr, double width, double n_pixels);

/* Turns @cr so that what is drawn pointing right points in @direction. */
void mc_cairo_face (cairo_t *cr, McDirection direction);

/* The same for what is drawn lying flat. */
void mc_cairo_lean (cairo_t *cr, McSlant slant);

void mc_cairo_color (cairo_t *cr, McColor color, double alpha);

/* Runs from shine at @from to shade at @to. */
void mc_cairo_gradient (cairo_t *cr, const McTones *tones, McVector from, McVector to);

/* Returns: (transfer full): an empty layout that measures the same at any scale. */
PangoLayout *mc_layout_new (const char *font_name, double size);

/* These add to the path. */
void mc_path_line (cairo_t *cr, const McVector *points, int n_points);
void mc_path_polygon (cairo_t *cr, const McVector *points, int n_points);
void mc_path_disc (cairo_t *cr, double x, double y, double radius);
void mc_path_oval (cairo_t *cr, McVector middle, double radius_x, double radius_y);
void mc_path_box (cairo_t *cr, double x, double y, double width, double height, double radius);
void mc_path_star (cairo_t *cr, double x, double y, double radius);
void mc_path_wave (cairo_t *cr, McVector at, double reach);
void mc_path_number (cairo_t *cr, int number, McVector middle, double height);

#define MC_POINTS(...)                                                                             \
  (const McVector[]){ __VA_ARGS__ },                                                               \
      (int) (sizeof ((const McVector[]){ __VA_ARGS__ }) / sizeof (McVector))

/* These use the path up. */
void mc_cairo_fill (cairo_t *cr, McColor color, double alpha);
void mc_cairo_stroke (cairo_t *cr, McColor color, double alpha, double width);
/* Fills with the present source, inside a thin outline. */
void mc_cairo_fill_outlined (cairo_t *cr, const McPalette *palette);
void mc_cairo_stroke_outlined (cairo_t *cr, const McPalette *palette, McColor color, double width);

/* A soft round glow or shadow. */
void mc_cairo_halo (cairo_t *cr, McVector middle, double radius, McColor color, double alpha);

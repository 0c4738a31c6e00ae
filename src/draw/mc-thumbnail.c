/* A scene at the size of a card. Like the board, it reads nothing but spots. */
#include "mc-painter.h"
#include "mc-tile-painter.h"

/* Shares of the picture's shorter side. */
#define LARGEST_CELL 0.19
#define EMBLEM_SIZE 0.17
#define SMALLEST_EMBLEM 0.1
#define FOG_PADDING 0.1
#define ROCK_PADDING 0.05
#define AURA_RADIUS 0.5
/* An emblem covers no more cells than these, unless it would be smaller than the smallest. */
#define CELLS_IN_FOG 2.4
#define CELLS_IN_THE_OPEN 1.4

typedef struct
{
  McSeenArea *seen;
  McPoint low, high; /* the corners of what there is to look at */
  gboolean has_fog;
  int n_emblems;
} Subject;

static gboolean
is_emblem (const McSeenCell *spot)
{
  return mc_cell_has_trait (spot->cell, MC_TRAIT_SHOWS_IN_THE_DARK)
         || spot->cell.piece == MC_PIECE_LAMP;
}

static void
survey (Subject *self)
{
  const McSeenArea *seen = self->seen;

  self->low = (McPoint){ seen->width - 1, seen->height - 1 };
  for (McPoint at = { 0, 0 }; at.y < seen->height; at.y++)
    for (at.x = 0; at.x < seen->width; at.x++)
      {
        const McSeenCell *spot = mc_seen_area_at (seen, at);

        self->has_fog |= spot->shine == MC_SHINE_DARK;
        self->n_emblems += is_emblem (spot);
        if (spot->cell.piece == MC_PIECE_WALL)
          continue;
        self->low = (McPoint){ MIN (self->low.x, at.x), MIN (self->low.y, at.y) };
        self->high = (McPoint){ MAX (self->high.x, at.x), MAX (self->high.y, at.y) };
      }
}

/* Fog or rock goes on to the picture's edge. Emblems are left out, and signs too small to read. */
static McSeenCell
ground_at (const Subject *self, McPoint at)
{
  if (!mc_seen_area_contains (self->seen, at))
    return (McSeenCell){ .shine = self->has_fog ? MC_SHINE_DARK : MC_SHINE_MEMORY, .beyond = TRUE };

  McSeenCell spot = *mc_seen_area_at (self->seen, at);
  if (is_emblem (&spot))
    spot.cell = MC_CELL (spot.shine == MC_SHINE_DARK ? MC_PIECE_WALL : MC_PIECE_FLOOR, 0);
  spot.has_signs = FALSE;
  spot.beyond = TRUE;
  return spot;
}

/* @cr is in cells, with 0,0 at the grid's corner. */
static void
paint_ground (cairo_t *cr, const Subject *self, int size)
{
  const int border = MC_TILE_MARGIN + 1;
  /* Each level has clouds of its own. */
  const McSceneBounds bounds = { .origin_x = mc_hash (self->low.x, self->high.y),
                                 .origin_y = mc_hash (self->low.y, self->high.x),
                                 .endless = TRUE };
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);

  const McPoint first = { (int) floor (left) - border, (int) floor (top) - border };
  g_autofree McSeenArea *area =
      mc_seen_area_new (first.x, first.y, (int) ceil (right) + border - first.x,
                        (int) ceil (bottom) + border - first.y);

  for (McPoint at = first; at.y < first.y + area->height; at.y++)
    for (at.x = first.x; at.x < first.x + area->width; at.x++)
      *mc_seen_area_at (area, at) = ground_at (self, at);
  cairo_save (cr);
  cairo_scale (cr, 1.0 / size, 1.0 / size);
  mc_tile_set_source (cr, &bounds, area, size);
  cairo_paint (cr);
  cairo_restore (cr);
}

/* Sinks the rock round a cave into the dark, so that the cave stands out. */
static void
shade_corners (cairo_t *cr)
{
  const McColor dark = mc_darkness_color ();
  g_autoptr (cairo_pattern_t) shade = cairo_pattern_create_radial (0, 0, 0.36, 0, 0, 0.75);
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  cairo_pattern_add_color_stop_rgba (shade, 0, dark.red, dark.green, dark.blue, 0);
  cairo_pattern_add_color_stop_rgba (shade, 1, dark.red, dark.green, dark.blue, 0.6);
  cairo_save (cr);
  cairo_translate (cr, (left + right) / 2, (top + bottom) / 2);
  cairo_scale (cr, right - left, bottom - top);
  cairo_set_source (cr, shade);
  cairo_paint (cr);
  cairo_restore (cr);
}

/* In fog each has a wide aura, which gives a dark card its colours. @side is in cells. */
static void
paint_emblems (cairo_t *cr, const Subject *self, double side, gboolean as_aura)
{
  const double most = self->has_fog ? CELLS_IN_FOG : CELLS_IN_THE_OPEN;
  const double size = MAX (CLAMP (EMBLEM_SIZE * side, 1, most), SMALLEST_EMBLEM * side);

  for (int i = 0; i < self->seen->width * self->seen->height; i++)
    {
      const McSeenCell *spot = &self->seen->spots[i];
      const McPoint at = { i % self->seen->width, i / self->seen->width };
      const McDrawnPiece figure = { &mc_palette_screen, spot->cell, spot->lit,
                                    spot->has_colors,   spot->gets, .is_small = TRUE };
      McColor color;

      if (!is_emblem (spot))
        continue;
      cairo_save (cr);
      mc_cairo_prepare (cr, (McVector){ at.x + 0.5, at.y + 0.5 }, size);

      const double glow = mc_shape_glow (&figure, &color);
      if (as_aura)
        {
          cairo_set_operator (cr, CAIRO_OPERATOR_ADD);
          mc_cairo_halo (cr, (McVector){ 0, 0 }, self->has_fog ? AURA_RADIUS * side / size : 1.2,
                         color, glow * MIN (1.1 / sqrt (self->n_emblems), 0.6));
        }
      else
        mc_shape_draw (cr, &figure);
      cairo_restore (cr);
    }
}

void
mc_paint_thumbnail (cairo_t *cr, const McScene *scene, double width, double height)
{
  if (width <= 0 || height <= 0)
    return;

  g_autofree McSeenArea *seen = mc_visibility_see_scene (scene, MC_PROGRESS_DONE);
  Subject subject = { seen };

  survey (&subject);

  const double density = mc_cairo_get_density (cr), side = density * MIN (width, height);
  const McPoint span = { ABS (subject.high.x - subject.low.x) + 1,
                         ABS (subject.high.y - subject.low.y) + 1 };
  const double padding = 2 * side * (subject.has_fog ? FOG_PADDING : ROCK_PADDING);
  const double room =
      MIN ((density * width - padding) / span.x, (density * height - padding) / span.y);
  const double cell = mc_tile_fit_cell (MIN (room, LARGEST_CELL * side));

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  cairo_scale (cr, 1 / density, 1 / density);
  cairo_translate (cr, round ((density * width - cell * (subject.low.x + subject.high.x + 1)) / 2),
                   round ((density * height - cell * (subject.low.y + subject.high.y + 1)) / 2));
  cairo_scale (cr, cell, cell);
  paint_ground (cr, &subject, (int) ceil (cell));
  if (!subject.has_fog)
    shade_corners (cr);
  paint_emblems (cr, &subject, side / cell, TRUE);
  paint_emblems (cr, &subject, side / cell, FALSE);
  cairo_restore (cr);
}

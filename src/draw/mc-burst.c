/* The fireworks of a win: rays, rings and a shower of stars. */
#include "mc-marks.h"

#define N_RAYS 12
#define RAYS_END 0.6
#define N_COLORS 4
#define N_RINGS 3
#define N_STARS 56

/* Quick at first, then slowing. */
static double
fling (double age)
{
  return 1 - pow (1 - CLAMP (age, 0, 1), 3);
}

static void
draw_rays (cairo_t *cr, const McPalette *palette, double age)
{
  const double length = 3.2 * fling (2 * age), width = 0.13 * mc_ease (RAYS_END, 0.1, age);

  cairo_save (cr);
  cairo_rotate (cr, 0.7 * age);
  for (int i = 0; i < N_RAYS; i++)
    {
      const double tip = 0.5 + (i % 2 == 0 ? length : 0.55 * length);
      const double widest = 0.5 + 0.2 * (tip - 0.5);

      cairo_rotate (cr, MC_TURN / N_RAYS);
      mc_path_polygon (cr,
                       MC_POINTS ({ 0.5, 0 }, { widest, -width }, { tip, 0 }, { widest, width }));
    }
  cairo_restore (cr);
  mc_cairo_fill (cr, palette->beam.shine, 0.75);
}

static void
draw_rings (cairo_t *cr, const McColor colors[N_COLORS], double age, double richness)
{
  for (int i = 0; i < (int) (N_RINGS * richness); i++)
    {
      const double own_age = 1.7 * age - 0.2 * i;
      if (own_age <= 0 || own_age >= 1)
        continue;
      mc_path_disc (cr, 0, 0, 0.4 + (3.8 - 0.7 * i) * fling (own_age));
      mc_cairo_stroke (cr, colors[1 - i % 2], 0.9 * (1 - own_age), 0.16 * (1 - own_age));
    }
}

static void
draw_stars (cairo_t *cr, const McColor colors[N_COLORS], double age, double richness)
{
  guint32 dice = 5;

  for (int i = 0; i < (int) (N_STARS * richness * richness); i++)
    {
      const double angle = mc_roll (&dice, 0, MC_TURN), reach = mc_roll (&dice, 1, 3.6);
      const double own_age = age / mc_roll (&dice, 0.6, 1), size = mc_roll (&dice, 0.1, 0.26);
      const double distance = reach * fling (own_age), twinkle = 0.8 + 0.2 * sin (30 * age + i);

      if (own_age >= 1)
        continue;
      mc_path_star (cr, distance * cos (angle), distance * sin (angle) + 0.7 * own_age * own_age,
                    size * twinkle * mc_ease (1, 0.6, own_age));
      mc_cairo_fill (cr, colors[i % N_COLORS], 1);
    }
}

void
mc_draw_burst (cairo_t *cr, const McPalette *palette, McLightColor color, double age,
               double richness)
{
  const McColor plain[] = { palette->beam.body, palette->target.body, palette->beam.shine,
                            palette->crystal.body };
  const McTones *tones = &palette->lights[color];
  const McColor own[] = { tones->shade, tones->body, tones->shine, tones->body };
  const McColor *colors = color == MC_NO_COLOR ? plain : own;
  const double flash = mc_ease (0.35, 0, age);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  if (flash > 0)
    mc_cairo_halo (cr, (McVector){ 0, 0 }, 1.6, palette->target.shine, flash);
  if (age < RAYS_END)
    draw_rays (cr, palette, age);
  draw_rings (cr, colors, age, richness);
  draw_stars (cr, colors, age, richness);
}

/* Colour is never the only cue. These paint with all light in one grey, so only shapes differ. */
#include "mc-marks.h"
#include "mc-sprite.h"
#include "mc-test.h"

#define SIZE 24
#define CLEAR_DIFFERENCE 40
#define FEWEST_PIXELS 6

static const McPalette *const palettes[] = { &mc_palette_screen, &mc_palette_contrast,
                                             &mc_palette_paper };

static McPalette
without_hues (const McPalette *palette)
{
  McPalette plain = *palette;

  for (McLightColor color = MC_NO_COLOR; color < MC_WHITE; color++)
    plain.lights[color] = plain.lights[MC_WHITE];
  return plain;
}

static GPtrArray *
pictures_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
}

/* Takes @picture, which must differ from all before it. */
static void
add_distinct (GPtrArray *pictures, cairo_surface_t *picture)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);

  for (guint i = 0; i < pictures->len; i++)
    {
      const guint32 *others = (const guint32 *) cairo_image_surface_get_data (pictures->pdata[i]);
      int n_different = 0;

      for (int pixel = 0; pixel < SIZE * SIZE; pixel++)
        n_different += ABS ((int) (pixels[pixel] >> 8 & 0xff) - (int) (others[pixel] >> 8 & 0xff))
                       > CLEAR_DIFFERENCE;
      g_assert_cmpint (n_different, >=, FEWEST_PIXELS);
    }
  g_ptr_array_add (pictures, picture);
}

/* The cell at 2,0 as the player sees it. */
static cairo_surface_t *
draw_third_cell (const McGrid *grid, McSpriteKind kind, const McPalette *palette)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, grid);

  g_autofree McSeenArea *seen =
      mc_visibility_see_scene (&(McScene){ grid, &beam, .has_colors = TRUE }, MC_PROGRESS_DONE);
  return mc_sprite_draw ((McSprite){ kind, seen->spots[2] }, palette, SIZE);
}

static void
test_pieces (gconstpointer palette)
{
  const McPalette plain = without_hues (palette);
  g_autoptr (McGrid) grid = mc_test_grid ("...");

  for (McPiece piece = 0; piece < MC_N_PIECES; piece++)
    {
      g_autoptr (GPtrArray) pictures = pictures_new ();

      grid->cells[2] = mc_piece_sample (piece);
      for (McLightColor color = MC_RED; color <= MC_WHITE; color++)
        if ((mc_pieces[piece].colors >> color & 1U) != 0)
          {
            grid->cells[2].color = color;
            add_distinct (pictures, draw_third_cell (grid, MC_SPRITE_TOP, &plain));
          }
    }
}

static void
test_beams (gconstpointer palette)
{
  const McPalette plain = without_hues (palette);
  g_autoptr (McGrid) grid = mc_test_grid ("►...█");
  g_autoptr (GPtrArray) pictures = pictures_new ();

  for (McLightColor color = MC_RED; color <= MC_WHITE; color++)
    {
      grid->cells[0].color = color;
      add_distinct (pictures, draw_third_cell (grid, MC_SPRITE_BEAM, &plain));
    }
}

static void
test_two_way_light (void)
{
  g_autoptr (GPtrArray) pictures = pictures_new ();
  McSeenCell spot = { { MC_PIECE_FLOOR },
                      .entering = MC_RED << 4 * MC_LEFT,
                      .leaving = MC_RED << 4 * MC_RIGHT,
                      .arms = MC_ARMS_ACROSS };

  add_distinct (pictures, mc_sprite_draw ((McSprite){ MC_SPRITE_BEAM, spot }, palettes[0], SIZE));
  spot.entering = spot.leaving = spot.entering | spot.leaving;
  add_distinct (pictures, mc_sprite_draw ((McSprite){ MC_SPRITE_BEAM, spot }, palettes[0], SIZE));
}

static void
test_head_on_hue (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("►...◄");
  g_auto (McBeam) beam = MC_BEAM_INIT;

  grid->cells[0].color = MC_RED;
  grid->cells[4].color = MC_GREEN;
  mc_beam_trace (&beam, grid);

  g_autofree McSeenArea *seen =
      mc_visibility_see_scene (&(McScene){ grid, &beam, .has_colors = TRUE }, MC_PROGRESS_DONE);
  g_assert_cmpint (seen->spots[2].hue, ==, MC_WHITE);
}

static void
test_trails (void)
{
  const McPalette plain = without_hues (&mc_palette_screen);
  g_autoptr (GPtrArray) pictures = pictures_new ();

  for (McLightColor color = MC_RED; color <= MC_WHITE; color++)
    {
      cairo_surface_t *picture = mc_image_new (SIZE, SIZE, 1);
      g_autoptr (cairo_t) cr = mc_cairo_begin (picture, SIZE);

      cairo_translate (cr, -1, 0);
      mc_draw_mark (cr, &plain, &(McMark){ MC_MARK_TRAIL, .to = { 2, 0 }, .color = color },
                    1.0 / SIZE);
      add_distinct (pictures, picture);
    }
}

static void
test_goals_show_what_they_get (void)
{
  const McPalette plain = without_hues (&mc_palette_screen);
  static const char *const rows[] = { "►.▷", "►.◆" };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (McGrid) grid = mc_test_grid (rows[i]);
      g_autoptr (GPtrArray) pictures = pictures_new ();

      grid->cells[2].color = MC_YELLOW;
      for (McLightColor color = MC_RED; color <= MC_WHITE; color++)
        {
          grid->cells[0].color = color;
          add_distinct (pictures, draw_third_cell (grid, MC_SPRITE_TOP, &plain));
        }
    }
}

static void
test_kinds_of_piece (void)
{
  const McPalette plain = without_hues (&mc_palette_screen);
  g_autoptr (GPtrArray) pictures = pictures_new ();

  for (McPiece piece = 0; piece < MC_N_PIECES; piece++)
    for (int variant = 0;
         mc_shape_has_layer (mc_piece_sample (piece), MC_LAYER_TOP)
         && variant < (mc_pieces[piece].variants == MC_VARIANT_NUMBER ? MC_DOOR_NUMBERS : 1);
         variant++)
      {
        cairo_surface_t *picture = mc_image_new (SIZE, SIZE, 1);
        g_autoptr (cairo_t) cr = mc_cairo_begin (picture, SIZE);
        McCell cell = mc_piece_sample (piece);

        cell.variant = variant;
        mc_shape_draw (cr, &(McDrawnPiece){ &plain, cell });
        add_distinct (pictures, picture);
      }
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "on-screen", "in-high-contrast", "on-paper" };

  mc_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (palettes); i++)
    {
      g_autofree char *pieces = g_strconcat ("/colors/pieces-differ-in-shape-", names[i], NULL);
      g_autofree char *beams = g_strconcat ("/colors/beams-differ-in-shape-", names[i], NULL);

      g_test_add_data_func (pieces, palettes[i], test_pieces);
      g_test_add_data_func (beams, palettes[i], test_beams);
    }
  g_test_add_func ("/colors/light-that-runs-both-ways-looks-different", test_two_way_light);
  g_test_add_func ("/colors/head-on-light-does-not-mix-on-the-ground", test_head_on_hue);
  g_test_add_func ("/colors/trails-differ-in-shape", test_trails);
  g_test_add_func ("/colors/goals-show-what-they-get", test_goals_show_what_they_get);
  g_test_add_func ("/colors/kinds-of-piece-and-their-numbers-differ", test_kinds_of_piece);
  return g_test_run ();
}

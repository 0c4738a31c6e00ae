/* Pictures at scales between the whole ones. X11 has none, so the window's surface is given the
 * property that it has under Wayland, and its last frame is drawn at that scale. */
#include "mc-bot.h"
#include "mc-drawing-helpers.h"
#include "mc-driver.h"
#include "mc-map-canvas.h"
#include "mc-map.h"
#include "mc-painter.h"
#include "mc-pixels.h"

#define WIDTH 360
#define HEIGHT 240
#define SCALE_PROPERTY 1000
/* Pixels at a widget's edge are shared with its neighbours. */
#define EDGE 2

static const double scales[] = { 1.25, 1.5, 1.75, 160.0 / 120, 2.25, 0.75, 2, 1 };
static const char cave[] = "█████████\n"
                           "█►..\\.◆.█\n"
                           "█.~~....█\n"
                           "█.../..▷█\n"
                           "█████████";

static double scale;
static GObjectGetPropertyFunc get_real_property;
static GtkWidget *window, *subject;

static void
get_property (GObject *surface, guint id, GValue *value, GParamSpec *spec)
{
  if (id == SCALE_PROPERTY)
    g_value_set_double (value, scale);
  else
    get_real_property (surface, id, value, spec);
}

static void
change_scale (double to)
{
  GObject *surface = G_OBJECT (gtk_native_get_surface (GTK_NATIVE (window)));
  GObjectClass *class = G_OBJECT_GET_CLASS (surface);

  if (get_real_property == NULL)
    {
      get_real_property = class->get_property;
      class->get_property = get_property;
      g_object_class_install_property (
          class, SCALE_PROPERTY,
          g_param_spec_double ("scale", NULL, NULL, 0, 4, 1, G_PARAM_READABLE));
    }
  scale = to;
  g_object_notify (surface, "scale");
}

static void
show (GtkWidget *widget)
{
  GtkWidget *fixed = gtk_fixed_new ();

  scale = 1;
  subject = widget;
  /* Focus would bring out a cursor. */
  gtk_widget_set_can_focus (subject, FALSE);
  gtk_widget_set_size_request (subject, WIDTH, HEIGHT);
  gtk_fixed_put (GTK_FIXED (fixed), subject, 0, 0);
  window = g_object_new (
      GTK_TYPE_WINDOW, "transient-for",
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ())),
      "decorated", FALSE, "default-width", 400, "default-height", 300, "child", fixed, NULL);
  gtk_window_present (GTK_WINDOW (window));
  mc_driver_settle ();
}

static void
stop (void)
{
  gtk_window_destroy (GTK_WINDOW (window));
  mc_driver_stop ();
}

/* Moves the subject to @place,@place. Returns: (transfer full): the window's device pixels. */
static cairo_surface_t *
photograph_at (int place)
{
  gtk_fixed_move (GTK_FIXED (gtk_widget_get_parent (subject)), subject, place, place);
  mc_driver_settle ();
  mc_driver_wait_for (!MC_IS_BOARD (subject) || !mc_board_is_animating (MC_BOARD (subject)));
  /* A map may take several frames to paint. */
  mc_driver_wait_for (!MC_IS_MAP (subject)
                      || mc_map_canvas_is_complete (mc_driver_find (MC_TYPE_MAP_CANVAS)));
  mc_driver_settle ();

  const int width = gtk_widget_get_width (window), height = gtk_widget_get_height (window);
  g_autoptr (GdkPaintable) frame = gtk_widget_paintable_new (window);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  gdk_paintable_snapshot (frame, snapshot, gdk_paintable_get_intrinsic_width (frame),
                          gdk_paintable_get_intrinsic_height (frame));

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  cairo_surface_t *photo = mc_image_new (width, height, scale);
  g_autoptr (cairo_t) cr = cairo_create (photo);
  gsk_render_node_draw (node, cr);
  return photo;
}

static const guint32 *
pixel_at (cairo_surface_t *image, int x, int y)
{
  return (const guint32 *) cairo_image_surface_get_data (image)
         + (gsize) y * cairo_image_surface_get_width (image) + x;
}

/* Whether @photo has the first @size pixels of @wanted at @corner. */
static gboolean
has_picture (cairo_surface_t *photo, McPoint corner, cairo_surface_t *wanted, McPoint size)
{
  for (int y = EDGE; y < size.y - EDGE; y++)
    if (memcmp (pixel_at (photo, corner.x + EDGE, corner.y + y), pixel_at (wanted, EDGE, y),
                (size.x - 2 * EDGE) * sizeof (guint32))
        != 0)
      return FALSE;
  return TRUE;
}

static void
assert_picture_near (cairo_surface_t *photo, McVector corner, cairo_surface_t *wanted, McPoint size)
{
  for (int i = 0; i < 4; i++)
    if (has_picture (photo, (McPoint){ (int) corner.x + i % 2, (int) corner.y + i / 2 }, wanted,
                     size))
      return;
  g_error ("The picture at %g,%g is not sharp at the scale %g", corner.x, corner.y, scale);
}

static void
draw_cave (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  g_autoptr (McGrid) grid = mc_test_grid (cave);

  mc_paint_scene (cr, &(McScene){ grid }, width, height);
}

/* Returns: (transfer full) */
static cairo_surface_t *
paint_cave (McPoint size)
{
  cairo_surface_t *image = mc_image_new (size.x, size.y, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);

  draw_cave (NULL, cr, size.x, size.y, NULL);
  return image;
}

static void
test_board (void)
{
  g_autoptr (McGrid) grid = mc_test_grid (cave);
  McBoard *board = NULL;

  mc_driver_start ();
  board = g_object_new (MC_TYPE_BOARD, NULL);
  mc_board_show (board, &(McScene){ grid }, MC_SHOW_FRESH);
  show (GTK_WIDGET (board));
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      change_scale (scales[i]);
      for (int place = 0; place < 4; place++)
        {
          g_autoptr (cairo_surface_t) photo = photograph_at (place);
          const graphene_rect_t first = mc_board_get_cell_bounds (board, (McPoint){ 0, 0 });
          const int cell = (int) round (first.size.width * scale);
          const McPoint size = { cell * grid->width, cell * grid->height };
          g_autoptr (cairo_surface_t) wanted = paint_cave (size);

          g_assert_cmpfloat_with_epsilon (size.x, (WIDTH - 16) * scale, grid->width);
          assert_picture_near (photo,
                               (McVector){ (place + (double) first.origin.x) * scale - 0.25,
                                           (place + (double) first.origin.y) * scale - 0.25 },
                               wanted, size);
        }
    }
  stop ();
}

/* The subject must look like @wanted wherever it stands. */
static void
assert_sharp_anywhere (cairo_surface_t *wanted)
{
  for (int place = 0; place < 4; place++)
    {
      g_autoptr (cairo_surface_t) photo = photograph_at (place);

      assert_picture_near (photo, (McVector){ place * scale, place * scale }, wanted,
                           (McPoint){ (int) (WIDTH * scale), (int) (HEIGHT * scale) });
    }
}

static void
test_thumbnail (void)
{
  mc_driver_start ();

  GtkWidget *area = gtk_drawing_area_new ();
  mc_drawing_area_set_image_func (GTK_DRAWING_AREA (area), draw_cave, NULL);
  show (area);
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      change_scale (scales[i]);

      g_autoptr (cairo_surface_t) wanted =
          paint_cave ((McPoint){ (int) round (WIDTH * scale), (int) round (HEIGHT * scale) });
      assert_sharp_anywhere (wanted);
    }
  stop ();
}

static void
test_map (void)
{
  g_autoptr (McJourney) journey = mc_bot_start ("1", NULL);

  mc_driver_start ();

  McMap *map = g_object_new (MC_TYPE_MAP, NULL);
  mc_map_show_journey (map, journey);
  show (GTK_WIDGET (map));
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      change_scale (scales[i]);

      g_autoptr (cairo_surface_t) first = photograph_at (0);
      const double cell =
          scale
          * (mc_map_locate (map, (McPoint){ 1, 0 }).x - mc_map_locate (map, (McPoint){ 0, 0 }).x);
      g_assert_cmpfloat_with_epsilon (cell, round (cell), 0.001);
      assert_sharp_anywhere (first);
    }
  stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/scale/board-lands-on-device-pixels", test_board);
  g_test_add_func ("/scale/thumbnail-lands-on-device-pixels", test_thumbnail);
  g_test_add_func ("/scale/map-lands-on-device-pixels", test_map);
  return g_test_run ();
}

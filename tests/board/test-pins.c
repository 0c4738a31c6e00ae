/* The pins that point to beacons out of sight, under real pointer events. */
#include "mc-driver.h"
#include "mc-edge-badge.h"
#include "mc-sample-cave.h"

#define WIDTH 600
#define HEIGHT 416
#define LAMP ((McPoint){ 24, 24 })
#define ABOVE ((McPoint){ 24, 2 })

static McSampleCave cave;
static GtkWindow *window;
static int n_clicks;

static void
count_click (void)
{
  n_clicks++;
}

static void
set_up (gpointer fixture, gconstpointer test)
{
  cave = (McSampleCave){ 0 };
  window = mc_sample_cave_open (&cave, GTK_WINDOW (mc_driver_start ()), WIDTH, HEIGHT);
  n_clicks = 0;
  g_signal_connect (cave.board, "clicked", count_click, NULL);
}

static void
tear_down (gpointer fixture, gconstpointer test)
{
  gtk_window_destroy (window);
  mc_driver_stop ();
}

static McMark
beacon (McPoint at)
{
  return (McMark){ MC_MARK_GLIMMER, at, .cell = { MC_PIECE_TARGET }, .number = 3 };
}

/* Returns: (transfer none): McEdgeBadge */
static const GArray *
place (const McMark *marks, int n_marks)
{
  mc_board_set_marks (cave.board, marks, n_marks);
  g_bytes_unref (mc_driver_take_picture ());
  return mc_board_get_pins (cave.board);
}

static McEdgeBadge
place_one (McPoint at)
{
  const McMark mark = beacon (at);
  const GArray *placed = place (&mark, 1);

  g_assert_cmpuint (placed->len, ==, 1);
  return g_array_index (placed, McEdgeBadge, 0);
}

static void
point_at (double x, double y)
{
  const graphene_rect_t first = mc_board_get_cell_bounds (cave.board, (McPoint){ 0, 0 });
  const McPoint near = { (int) floorf ((100 - first.origin.x) / first.size.width),
                         (int) floorf ((100 - first.origin.y) / first.size.height) };
  const graphene_rect_t cell = mc_board_get_cell_bounds (cave.board, near);

  mc_driver_hover_cell (near);
  mc_driver_xdotool ("mousemove_relative -- %.0f %.0f", x - cell.origin.x - cell.size.width / 2,
                     y - cell.origin.y - cell.size.height / 2);
  mc_driver_wait_for (!mc_point_equal (mc_board_get_cursor (cave.board), near));
}

static gboolean
is_in_view (McPoint at)
{
  const graphene_rect_t cell = mc_board_get_cell_bounds (cave.board, at);

  return graphene_rect_contains_rect (&GRAPHENE_RECT_INIT (0, 0, WIDTH, HEIGHT), &cell);
}

static void
test_click (void)
{
  const McEdgeBadge pin = place_one (ABOVE);

  point_at (pin.middle.x + 15, pin.middle.y);
  mc_driver_xdotool ("click 1");
  g_assert_cmpint (n_clicks, ==, 1);
  g_assert_null (gtk_widget_get_cursor (GTK_WIDGET (cave.board)));

  point_at (pin.middle.x, pin.middle.y);
  g_assert_false (mc_point_is_somewhere (mc_board_get_cursor (cave.board)));
  g_assert_cmpstr (gdk_cursor_get_name (gtk_widget_get_cursor (GTK_WIDGET (cave.board))), ==,
                   "pointer");
  mc_driver_xdotool ("click 1");
  g_assert_cmpint (n_clicks, ==, 1);
  g_assert_true (is_in_view (LAMP) && is_in_view (ABOVE));
}

/* The beam lights the floor to the right of the lamp. */
static void
test_slide (void)
{
  const McEdgeBadge pin = place_one ((McPoint){ 46, 24 });

  g_assert_true (pin.is_live);
  g_assert_cmpfloat (fabs (pin.middle.y - HEIGHT / 2.0), >, 24);
}

static void
test_see_through (void)
{
  cave.explored = G_MAXINT;
  mc_sample_cave_show (&cave, (McPoint){ 0, 0 }, MC_SHOW_FRESH);
  mc_board_zoom (cave.board, 0.5);
  mc_board_pan (cave.board, 0, -HEIGHT / 2.0 + 22);

  /* A trail now runs along the whole top edge. */
  const McEdgeBadge pin = place_one (ABOVE);
  g_assert_false (pin.is_live);
  point_at (pin.middle.x, pin.middle.y);
  mc_driver_xdotool ("click 1");
  g_assert_cmpint (n_clicks, ==, 1);
}

static void
test_no_overlap (void)
{
  McMark marks[8];

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    marks[i] = beacon ((McPoint){ (int) i % 3, (int) i / 3 });

  const GArray *placed = place (marks, G_N_ELEMENTS (marks));
  const McEdgeBadge *pins = (const McEdgeBadge *) placed->data;
  g_assert_cmpuint (placed->len, ==, G_N_ELEMENTS (marks));
  for (guint i = 0; i < placed->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_cmpfloat (
          hypot (pins[i].middle.x - pins[j].middle.x, pins[i].middle.y - pins[j].middle.y), >, 40);
}

static void
test_shown_once (void)
{
  const McMark lit = { MC_MARK_GLIMMER, ABOVE, .cell = { MC_PIECE_LIT_BEACON }, .number = 3 };
  const McMark near = beacon ((McPoint){ 24, 12 });
  cairo_region_t *band =
      cairo_region_create_rectangle (&(cairo_rectangle_int_t){ 0, 0, WIDTH, 30 });

  g_assert_cmpuint (place (&lit, 1)->len, ==, 0);
  g_assert_cmpuint (place (&near, 1)->len, ==, 0);
  mc_board_pan (cave.board, 0, 0);
  mc_board_set_insets (cave.board, (GtkBorder){ .top = 60 });
  mc_board_set_covers (cave.board, band);
  cairo_region_destroy (band);
  place (NULL, 0);

  g_autoptr (GBytes) bare = mc_driver_take_picture ();
  g_assert_cmpuint (place (&near, 1)->len, ==, 1);

  g_autoptr (GBytes) pinned = mc_driver_take_picture ();
  const gsize band_bytes = sizeof (guint32) * WIDTH * 60;
  g_assert_cmpmem (g_bytes_get_data (bare, NULL), band_bytes, g_bytes_get_data (pinned, NULL),
                   band_bytes);
}

static void
run (gpointer fixture, gconstpointer test)
{
  mc_driver_settle ();
  /* Only to enter the board does not take the cursor from the keys. */
  mc_driver_xdotool ("mousemove 50 200");
  ((GTestFunc) test) ();
}

static void
add (const char *path, GTestFunc test)
{
  g_test_add_vtable (path, 0, (gconstpointer) test, set_up, run, tear_down);
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  add ("/pins/only-a-click-on-the-shape-frames-lamp-and-beacon", test_click);
  add ("/pins/one-slides-off-open-ground", test_slide);
  add ("/pins/one-over-open-ground-lets-the-click-through", test_see_through);
  add ("/pins/none-overlaps-another", test_no_overlap);
  add ("/pins/a-beacon-shows-once", test_shown_once);
  return g_test_run ();
}

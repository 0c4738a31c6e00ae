/* The picker's cards: what they show, where they are, and the ways to one of them. */
#include "mc-driver.h"
#include "mc-launch.h"
#include "mc-level-card.h"
#include "mc-level-page.h"
#include "mc-painter.h"
#include "mc-paths.h"
#include "mc-records.h"

#define HALL "███████\n█....△█\n█.....█\n█►....█\n███████\n"

static McWindow *window;

static void
write_file (const char *pack, const char *name, const char *text)
{
  g_autofree char *folder = mc_path (MC_FOLDER_USER_PACKS, pack);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void
write_level (int id, const char *name, const char *rows)
{
  g_autofree char *file_name = g_strdup_printf ("%d.txt", id);
  g_autofree char *text =
      g_strdup_printf ("id: %d\nname: %s\ndifficulty: easy\nmax_mirrors: 3\n%s", id, name, rows);

  write_file ("own", file_name, text);
}

static void
start_on_halls (int n_levels, const char *pack_file)
{
  for (int id = 1; id <= n_levels; id++)
    write_level (id, id % 5 == 3 ? "Room" : "Hall", HALL);
  if (n_levels >= 700)
    write_level (700, "Žlutá síň", HALL);
  write_file ("own", "pack.ini", pack_file);
  window = mc_driver_start ();
  mc_driver_click_text ("own");
  mc_driver_wait_for (mc_driver_find_text ("1 · Hall,") != NULL);
  mc_driver_settle ();
}

static gboolean
is_whole_in_view (GtkWidget *widget)
{
  GtkWidget *view = widget != NULL ? gtk_widget_get_ancestor (widget, GTK_TYPE_GRID_VIEW) : NULL;
  graphene_rect_t bounds;

  return view != NULL && gtk_widget_compute_bounds (widget, view, &bounds) && bounds.origin.y >= 0
         && bounds.size.height > 0
         && bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (view);
}

#define wait_to_see(text) mc_driver_wait_for (is_whole_in_view (mc_driver_find_text (text)))

/* Returns: the number of the level whose card has the focus and is in view, or 0. */
static int
focused_number (void)
{
  GtkWidget *card = gtk_root_get_focus (GTK_ROOT (window));

  return MC_IS_LEVEL_CARD (card) && is_whole_in_view (card)
             ? mc_level_card_get_entry (MC_LEVEL_CARD (card))->number
             : 0;
}

static void
press (const char *keys, int number)
{
  mc_driver_keys (keys);
  mc_driver_wait_for (focused_number () == number);
}

static GBytes *
copy_pixels (cairo_surface_t *image)
{
  return g_bytes_new (cairo_image_surface_get_data (image),
                      (gsize) cairo_image_surface_get_stride (image)
                          * cairo_image_surface_get_height (image));
}

static cairo_surface_t *
picture_of (const char *title)
{
  mc_driver_settle ();
  wait_to_see (title);
  mc_driver_wait_for (mc_level_card_get_picture (MC_LEVEL_CARD (mc_driver_find_text (title))));
  return mc_level_card_get_picture (MC_LEVEL_CARD (mc_driver_find_text (title)));
}

static gboolean
look_alike (const char *title, const char *other_title)
{
  g_autoptr (GBytes) one = copy_pixels (picture_of (title));
  g_autoptr (GBytes) other = copy_pixels (picture_of (other_title));

  return g_bytes_equal (one, other);
}

static void
play (const char *title, const char *keys)
{
  mc_driver_click_text (title);
  mc_driver_wait_for (mc_driver_find (MC_TYPE_LEVEL_PAGE) != NULL);
  mc_driver_keys (keys);
  mc_driver_keys ("Escape");
}

static void
test_the_dark (void)
{
  write_level (1, "Plain",
               "█████████\n"
               "█......△█\n"
               "█.......█\n"
               "█.......█\n"
               "█►......█\n"
               "█████████\n");
  write_level (2, "Secret",
               "█████████\n"
               "█...1~█△█\n"
               "█...1█╱██\n"
               "█.......█\n"
               "█►......█\n"
               "█████████\n");
  write_level (3, "Other",
               "█████████\n"
               "█......△█\n"
               "█.......█\n"
               "█....█..█\n"
               "█►......█\n"
               "█████████\n");
  window = mc_driver_start ();
  mc_driver_click_text ("own");
  g_assert_true (look_alike ("1 · Plain,", "2 · Secret,"));
  g_assert_false (look_alike ("1 · Plain,", "3 · Other,"));

  play ("1 · Plain,", "l Right space");
  g_assert_false (look_alike ("1 · Plain,", "2 · Secret,"));
  play ("2 · Secret,", "l Right space");
  g_assert_true (look_alike ("1 · Plain,", "2 · Secret,"));

  /* A win on an earlier form of a level shows nothing of the present one. */
  mc_record_add (mc_app_settings (), "user/own/2", &(McRecord){ 900, 1, 1, 1, "gone" }, NULL, NULL);
  wait_to_see ("Solved in an earlier form");
  g_assert_true (look_alike ("1 · Plain,", "2 · Secret,"));
  mc_driver_stop ();
}

static void
assert_shows_lit (const char *title, const char *rows, int mirror_x)
{
  cairo_surface_t *picture = picture_of (title);
  const int width = cairo_image_surface_get_width (picture);
  const int height = cairo_image_surface_get_height (picture);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (image);
  g_autoptr (McGrid) grid = mc_test_grid (rows);
  g_auto (McBeam) beam = { 0 };

  if (mirror_x > 0)
    mc_grid_set (grid, (McPoint){ mirror_x, 3 }, MC_CELL (MC_PIECE_MIRROR, MC_SLASH));
  mc_beam_trace (&beam, grid);
  mc_paint_thumbnail (cr, &(McScene){ grid, &beam }, width, height);

  g_autoptr (GBytes) shown = copy_pixels (picture), expected = copy_pixels (image);
  g_assert_true (g_bytes_equal (shown, expected));
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static void
test_solved (void)
{
  start_on_halls (1, "");

  const McLevelEntry *entry = mc_library_find_entry (mc_app_library (), "user/own/1");
  mc_record_add (mc_app_settings (), entry->key, &(McRecord){ 900, 3, 3, 1, entry->grid_hash },
                 NULL, NULL);
  wait_to_see ("3 mirrors");
  assert_shows_lit ("1 · Hall,", HALL, 0);
  play ("1 · Hall,", "l Right Right Right Right space");
  assert_shows_lit ("1 · Hall,", HALL, 5);
  g_assert_nonnull (mc_driver_find_text ("You have finished this pack, with a star"));
  mc_driver_stop ();
}

static void
test_chapters (void)
{
  start_on_halls (14, "[Pack]\nAuthor=<Ann>\n[Chapter 1]\nTitle=Ponds\nFirst=1\n"
                      "[Chapter 2]\nTitle=Seas\nFirst=11\n[Chapter 3]\nFirst=13\n");
  mc_driver_resize (1270, 790);
  g_assert_nonnull (mc_driver_find_text ("By <Ann>"));
  wait_to_see ("Ponds");
  wait_to_see ("10 · Hall,");

  mc_driver_keys ("Down");
  mc_driver_wait_for (focused_number () == 1);
  press ("Right Right Right Down", 9);
  press ("Down", 12);
  press ("Right", 13);
  g_assert_nonnull (mc_driver_find_text ("Chapter 3"));
  press ("Up", 11);
  for (int id = 11; id <= 12; id++)
    {
      g_autofree char *key = g_strdup_printf ("user/own/%d", id);

      g_assert_null (mc_driver_find_text ("Finished"));
      mc_record_add (mc_app_settings (), key, &(McRecord){ 900, 1, 1, 1, "old" }, NULL, NULL);
      wait_to_see (id == 11 ? "1 of 2" : "Finished");
    }
  press ("Home", 1);
  press ("Up", 0);
  g_assert_true (GTK_IS_TOGGLE_BUTTON (gtk_root_get_focus (GTK_ROOT (window))));

  mc_driver_resize (360, 630);
  wait_to_see ("2 · Hall,");
  mc_driver_stop ();
}

static int
count_cards (GtkWidget *widget)
{
  int count = MC_IS_LEVEL_CARD (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_cards (child);
  return count;
}

static void
test_large_pack (void)
{
  start_on_halls (1000, "[Chapter 1]\nFirst=1\n[Chapter 2]\nFirst=503\n");

  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (mc_driver_find (GTK_TYPE_GRID_VIEW));
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  wait_to_see ("1000 · Hall,");
  g_assert_cmpint (count_cards (GTK_WIDGET (window)), <, 200);

  /* A fifth of the rows go, with all those that have widgets. */
  mc_driver_type ("h");
  wait_to_see ("4 · Hall,");
  mc_driver_keys ("BackSpace");
  mc_driver_type ("sin ZLUT");
  wait_to_see ("700 · Žlutá síň");
  g_assert_null (mc_driver_find_text ("Hall"));
  press ("Escape", 700);
  mc_driver_type ("hx");
  mc_driver_wait_for (mc_driver_find_text ("No level in this pack") != NULL);
  press ("Escape", 700);
  mc_driver_type ("64x");
  mc_driver_wait_for (mc_driver_find_text ("No level in this pack") != NULL);
  mc_driver_keys ("BackSpace");
  wait_to_see ("640 · Hall,");
  mc_driver_keys ("Return");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_LEVEL_PAGE) != NULL);
  press ("Escape", 64);
  press ("End Up", 995);

  mc_driver_keys ("ctrl+e");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_BOARD) != NULL);
  press ("ctrl+l", 995);
  mc_driver_stop ();

  window = mc_driver_start ();
  wait_to_see ("995 · Hall,");
  mc_launch_entry (window, mc_library_find_entry (mc_app_library (), "depths/35"));
  mc_driver_settle ();
  mc_driver_stop ();

  window = mc_driver_start ();
  wait_to_see ("In progress");
  g_assert_cmpstr (
      mc_level_card_get_entry (MC_LEVEL_CARD (mc_driver_find_text ("In progress")))->key, ==,
      "depths/35");
  mc_driver_stop ();
}

static void
test_focus_survives (void)
{
  g_autofree char *path = mc_path (MC_FOLDER_USER_PACKS, "own/2.txt");

  start_on_halls (6, "");
  press ("Down End", 6);
  g_assert_no_errno (unlink (path));
  mc_driver_wait_for (mc_driver_find_text ("2 · Hall,") == NULL && focused_number () == 6);
  mc_driver_stop ();
}

static void
test_many_packs (void)
{
  for (int i = 1; i <= 50; i++)
    {
      g_autofree char *name = g_strdup_printf ("Box %d", i);

      write_file (name, "pack.ini", "[Pack]\n");
    }
  write_level (1, "Hall", HALL);
  write_file ("own", "pack.ini", "[Pack]\nTitle=Zenith\nAuthor=Žofie\n");
  window = mc_driver_start ();
  mc_driver_wait_for (mc_library_find_entry (mc_app_library (), "user/own/1") != NULL);
  mc_driver_settle ();
  g_assert_null (mc_driver_find_text ("Zenith"));

  mc_driver_click_text ("All Packs");
  mc_driver_wait_for (mc_driver_find (GTK_TYPE_SEARCH_ENTRY) != NULL);
  mc_driver_type ("zofie");
  mc_driver_keys ("Return");
  wait_to_see ("1 · Hall,");
  mc_driver_wait_for (mc_driver_find_text ("Zenith") != NULL);
  mc_driver_click_text ("Pack Menu");
  mc_driver_click_text ("Remove Pack…");
  mc_driver_wait_for (mc_driver_find_text ("“Zenith”") != NULL);
  mc_driver_keys ("Escape");
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/cards/no-pixel-depends-on-a-dark-cell", test_the_dark);
  g_test_add_func ("/cards/a-solved-one-shows-the-lit-cave-and-the-winning-beam", test_solved);
  g_test_add_func ("/cards/a-chapter-fits-shows-its-progress-and-arrows-cross-it", test_chapters);
  g_test_add_func ("/cards/any-of-a-thousand-is-reached-found-and-returned-to", test_large_pack);
  g_test_add_func ("/cards/the-focus-stays-on-its-level-when-another-goes", test_focus_survives);
  g_test_add_func ("/cards/one-of-many-packs-is-found-by-its-author", test_many_packs);
  return g_test_run ();
}

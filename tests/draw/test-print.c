#include "mc-drawing-helpers.h"
#include "mc-print-booklet.h"
#include "mc-print-parts.h"
#include "mc-test.h"

#include <glib/gstdio.h>

static McLevel *
level_new (const char *name)
{
  McLevel *level = mc_level_new (mc_test_grid ("███████\n"
                                               "█1...△█\n"
                                               "█.~◆╱1█\n"
                                               "█►....█\n"
                                               "███████"));

  level->id = level->stock.mirrors = 1;
  level->texts[MC_TEXT_NAME] = g_strdup (name);
  level->texts[MC_TEXT_DESCRIPTION] = g_strdup (name);
  return level;
}

static char *
path_in_home (const char *name)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  return g_build_filename (g_get_home_dir (), name, NULL);
}

static cairo_surface_t *
print_png (const McPrintLevel *levels, int n_levels)
{
  g_autofree char *path = path_in_home ("sheet.png");

  g_assert_true (mc_print_write (levels, n_levels, path, NULL));
  return cairo_image_surface_create_from_png (path);
}

/* Returns: how many pixels have @color. */
static int
count_pixels (cairo_surface_t *image, McColor color)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  const guint32 wanted =
      lround (255 * color.red) << 16 | lround (255 * color.green) << 8 | lround (255 * color.blue);
  int count = 0;

  for (int i = 0;
       i < cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image); i++)
    count += (pixels[i] & 0xffffff) == wanted;
  return count;
}

static void
test_ending_chooses_the_format (void)
{
  static const char *const cases[][2] = { { "a.png", "\x89PNG" },
                                          { "a.SVG", "<?xml" },
                                          { "a.png.Pdf", "%PDF" } };
  g_autoptr (McLevel) level = level_new ("One");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = path_in_home (cases[i][0]), *contents = NULL;

      g_assert_true (mc_print_write (&(McPrintLevel){ level }, 1, path, NULL));
      g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
      g_assert_true (g_str_has_prefix (contents, cases[i][1]));
    }
}

static void
test_unknown_ending_and_missing_folder_are_errors (void)
{
  g_autoptr (McLevel) level = level_new ("One");
  g_autofree char *jpeg = path_in_home ("a.jpg"), *lost = path_in_home ("nowhere/a.svg");
  g_autoptr (GError) ending = NULL, folder = NULL;

  g_assert_false (mc_print_write (&(McPrintLevel){ level }, 1, jpeg, &ending));
  g_assert_error (ending, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME);
  g_assert_false (g_file_test (jpeg, G_FILE_TEST_EXISTS));
  g_assert_false (mc_print_write (&(McPrintLevel){ level }, 1, lost, &folder));
  g_assert_error (folder, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
test_beam_shows_only_in_answers (void)
{
  g_autoptr (McLevel) level = level_new ("One");
  g_autoptr (McGrid) solved = mc_grid_copy (level->grid);

  mc_grid_set (solved, (McPoint){ 5, 3 }, MC_CELL (MC_PIECE_MIRROR, MC_SLASH));

  g_autoptr (cairo_surface_t) puzzle = print_png (&(McPrintLevel){ level }, 1);
  g_autoptr (cairo_surface_t) answer = print_png (&(McPrintLevel){ level, solved }, 1);
  g_assert_cmpint (count_pixels (puzzle, mc_palette_paper.beam.shade), ==, 0);
  g_assert_cmpint (count_pixels (answer, mc_palette_paper.beam.shade), >, 500);
}

static void
test_prism_in_stock_shows_and_colours_the_answer (void)
{
  const McTones *lights = mc_palette_paper.lights;
  g_autoptr (McLevel) level = level_new ("One");
  g_autoptr (McGrid) solved = mc_grid_copy (level->grid);

  level->stock.counts[MC_STOCK_BLUE_PRISM] = 1;
  mc_grid_set (solved, (McPoint){ 2, 3 }, mc_stock_piece (MC_STOCK_BLUE_PRISM, MC_SLASH));

  g_autoptr (cairo_surface_t) puzzle = print_png (&(McPrintLevel){ level }, 1);
  g_autoptr (cairo_surface_t) answer = print_png (&(McPrintLevel){ level, solved }, 1);
  const int green_signs_in_key = count_pixels (puzzle, lights[MC_GREEN].shade);

  g_assert_cmpint (count_pixels (puzzle, lights[MC_BLUE].body), >, 0);
  g_assert_cmpint (count_pixels (puzzle, lights[MC_RED].body), ==, 0);
  g_assert_cmpint (green_signs_in_key, >, 500);
  g_assert_cmpint (count_pixels (puzzle, lights[MC_YELLOW].body), ==, 0);
  g_assert_cmpint (count_pixels (answer, lights[MC_YELLOW].body), >, 100);
  g_assert_cmpint (count_pixels (answer, lights[MC_GREEN].shade), >, green_signs_in_key);
}

static void
test_sheet_is_mostly_blank_paper_whatever_the_texts (void)
{
  g_autofree char *letters = g_strnfill (1000, 'W');
  g_autofree char *name = g_strconcat ("<b>%s & \033[31m שלום ", letters, NULL);
  g_autoptr (McLevel) level = level_new (name);
  g_autoptr (cairo_surface_t) sheet =
      print_png ((McPrintLevel[]){ { level }, { level }, { level } }, 3);
  const int n_pixels =
      cairo_image_surface_get_width (sheet) * cairo_image_surface_get_height (sheet);

  g_assert_cmpint (count_pixels (sheet, mc_palette_paper.darkness), >, n_pixels * 0.6);
}

static int
count_pages (const McPrintLevel *levels, int n_levels)
{
  g_autoptr (GBytes) pdf = mc_print_render (levels, n_levels, MC_PRINT_PDF, NULL);
  const char *start = g_bytes_get_data (pdf, NULL);
  const char *count = memmem (start, g_bytes_get_size (pdf), "/Count ", strlen ("/Count "));

  /* From version 1.18 Cairo compresses the list of pages. */
  return count != NULL ? (int) g_ascii_strtoll (count + strlen ("/Count "), NULL, 10) : -1;
}

static void
test_booklet_has_its_answers_on_a_page_of_their_own (void)
{
  g_autoptr (McLevel) level = level_new ("One");
  const int n_pages = count_pages (&(McPrintLevel){ level }, 1);

  if (n_pages < 0)
    {
      g_test_skip ("The pages cannot be counted");
      return;
    }
  g_assert_cmpint (n_pages, ==, 1);
  g_assert_cmpint (count_pages (&(McPrintLevel){ level, level->grid }, 1), ==, 2);
}

/* Returns: (transfer full): a checksum of the booklet's first page. */
static char *
sum_front_page (McPrintLevel level)
{
  g_autoptr (McBooklet) booklet = mc_booklet_new (&level, 1);
  g_autoptr (cairo_surface_t) page = cairo_image_surface_create (CAIRO_FORMAT_A8, 600, 400);
  g_autoptr (cairo_t) cr = cairo_create (page);

  mc_booklet_draw_page (booklet, cr, 0);
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (page),
                                      (gsize) 600 * 400);
}

static void
test_booklet_shows_title_author_chapter_and_place (void)
{
  g_autoptr (McLevel) level = level_new ("One");
  g_autoptr (GHashTable) pages = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const McPrintLevel variants[] = {
    { level },
    { level, .place = 2 },
    { level, .chapter = "Dawn" },
    { level, .chapter = "Dusk" },
    { level, .pack = &(McPrintPack){ "Ponds" } },
    { level, .pack = &(McPrintPack){ "Ponds", "Ann" } },
    { level, .pack = &(McPrintPack){ "Ponds", "Bob" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    g_assert_true (g_hash_table_add (pages, sum_front_page (variants[i])));
}

static void
test_rules_name_only_the_pieces_in_stock (void)
{
  g_autoptr (McLevel) level = level_new ("One");

  level->stock.counts[MC_STOCK_SPLITTER] = 1;
  mc_assert_contains (mc_print_describe_task (&(McPrintLevel){ level }, 1), "splitter");
  g_assert_null (strstr (mc_print_describe_task (&(McPrintLevel){ level }, 1), "prism"));
  level->stock = (McStock){ .counts[MC_STOCK_RED_PRISM] = 1 };
  mc_assert_contains (mc_print_describe_task (&(McPrintLevel){ level }, 1), "prism");
  g_assert_null (strstr (mc_print_describe_task (&(McPrintLevel){ level }, 1), "splitter"));
}

static void
test_too_many_levels_for_a_sheet_are_refused (void)
{
  g_autoptr (McLevel) level = level_new ("One");
  g_autoptr (GError) error = NULL;
  McPrintLevel levels[401];

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    levels[i] = (McPrintLevel){ level };
  g_assert_null (mc_print_render (levels, G_N_ELEMENTS (levels), MC_PRINT_PNG, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/print/ending-chooses-the-format", test_ending_chooses_the_format);
  g_test_add_func ("/print/unknown-ending-and-missing-folder-are-errors",
                   test_unknown_ending_and_missing_folder_are_errors);
  g_test_add_func ("/print/beam-shows-only-in-answers", test_beam_shows_only_in_answers);
  g_test_add_func ("/print/sheet-is-mostly-blank-paper-whatever-the-texts",
                   test_sheet_is_mostly_blank_paper_whatever_the_texts);
  g_test_add_func ("/print/booklet-has-its-answers-on-a-page-of-their-own",
                   test_booklet_has_its_answers_on_a_page_of_their_own);
  g_test_add_func ("/print/too-many-levels-for-a-sheet-are-refused",
                   test_too_many_levels_for_a_sheet_are_refused);
  g_test_add_func ("/print/prism-in-stock-shows-and-colours-the-answer",
                   test_prism_in_stock_shows_and_colours_the_answer);
  g_test_add_func ("/print/booklet-shows-title-author-chapter-and-place",
                   test_booklet_shows_title_author_chapter_and_place);
  g_test_add_func ("/print/rules-name-only-the-pieces-in-stock",
                   test_rules_name_only_the_pieces_in_stock);
  return g_test_run ();
}

/* Holds help/reference/level-format.md and packs.md to what the readers do. */
#include "mc-campaign-test.h"
#include "mc-save.h"
#include "mc-user-packs.h"

/* Returns: (transfer full): the first block of the page @name that is marked as @language. */
static char *
example (const char *name, const char *language)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "..", "help", "reference", name, NULL);
  g_autofree char *fence = g_strdup_printf ("```%s\n", language);
  g_autofree char *page = NULL;

  g_assert_true (g_file_get_contents (path, &page, NULL, NULL));
  mc_assert_contains (page, fence);

  const char *start = strstr (page, fence) + strlen (fence);
  return g_strndup (start, strstr (start, "```") - start);
}

static Solved *
solve_example (void)
{
  g_autofree char *text = example ("level-format.md", "text");
  g_autoptr (GArray) problems = mc_problems_new ();
  McLevel *level = mc_level_parse (text, -1, problems);

  g_assert_cmpuint (problems->len, ==, 0);
  return solved_new (level);
}

static void
test_example_is_a_level (void)
{
  g_autoptr (Solved) solved = solve_example ();
  const McPlacement *mirrors = solved->verdict->mirrors;

  g_assert_cmpint (solved->verdict->n_solutions, ==, 1);
  g_assert_cmpint (solved->verdict->min_mirrors, ==, 2);
  mc_assert_point (mirrors[0].at, 4, 5);
  g_assert_cmpint (mirrors[0].cell.variant, ==, MC_SLASH);
  mc_assert_point (mirrors[1].at, 8, 1);
  g_assert_cmpint (mirrors[1].cell.variant, ==, MC_SLASH);
}

static void
test_example_has_every_piece (void)
{
  g_autoptr (Solved) solved = solve_example ();

  for (McPiece piece = 0; piece < MC_PIECE_MIRROR; piece++)
    g_assert_cmpint (count_pieces (solved->level->grid, piece), >, 0);
}

static void
test_example_is_translated (void)
{
  g_autoptr (Solved) solved = solve_example ();

  g_setenv ("LANGUAGE", "cs", TRUE);
  g_assert_cmpstr (mc_level_get_text (solved->level, MC_TEXT_NAME), ==, "Přes rybník");
  g_setenv ("LANGUAGE", "en", TRUE);
  g_assert_cmpstr (mc_level_get_text (solved->level, MC_TEXT_NAME), ==, "Across the Pond");
}

static void
test_pack_example (void)
{
  g_autofree char *text = example ("packs.md", "ini");
  g_autofree char *folder = mc_path (MC_FOLDER_USER_PACKS, "ponds");
  g_autofree char *path = g_build_filename (folder, "pack.ini", NULL);

  g_assert_true (mc_save_text (path, text, -1, NULL));

  g_autofree char *title = mc_pack_folder_title (folder);
  g_assert_cmpstr (title, ==, "Still Waters");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/level-format/example-has-the-stated-solution", test_example_is_a_level);
  g_test_add_func ("/level-format/example-shows-every-piece", test_example_has_every_piece);
  g_test_add_func ("/level-format/example-carries-a-translation", test_example_is_translated);
  g_test_add_func ("/level-format/pack-example-gives-a-title", test_pack_example);
  return g_test_run ();
}

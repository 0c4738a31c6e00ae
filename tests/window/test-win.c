/* Par, the win, Improve, and the ends of chapters and packs. */
#include "mc-driver.h"
#include "mc-ending.h"
#include "mc-launch.h"
#include "mc-pack-folder.h"
#include "mc-play-dock.h"
#include "mc-play-view.h"
#include "mc-win-banner.h"
#include "mc-win-panel.h"

/* One mirror wins, and so do three. */
#define CAVE                                                                                       \
  "difficulty: easy\nfog: no\n"                                                                    \
  "███████\n"                                                                        \
  "█....△█\n"                                                                                \
  "█.....█\n"                                                                                  \
  "█►....█\n"                                                                                \
  "███████\n"

static const char roomy[] = "id: 1\nname: Roomy\nmax_mirrors: 3\n" CAVE;

static void
wait_for_text (const char *text)
{
  mc_driver_wait_for (mc_driver_find_text (text) != NULL);
}

static McAttempt *
attempt (void)
{
  return mc_play_view_get_attempt (mc_driver_find (MC_TYPE_PLAY_VIEW));
}

static void
place (int x, int y)
{
  g_assert_true (mc_attempt_apply (attempt (), (McMove){ MC_MOVE_CLICK, { x, y } }, NULL));
}

static void
win_with_three (void)
{
  place (3, 3);
  place (3, 2);
  place (5, 2);
  wait_for_text ("Par is 1 mirror.");
  wait_for_text ("Improve");
}

static void
test_par (void)
{
  McWindow *window = mc_driver_start ();

  mc_launch_text (window, roomy);
  wait_for_text ("Par 1");
  mc_launch_text (window, "id: 1\nname: Walled In\ndifficulty: easy\nmax_mirrors: 3\n"
                          "██████\n"
                          "█..█.█\n"
                          "█►.█▷█\n"
                          "█..█.█\n"
                          "██████\n");
  wait_for_text ("No par");
  mc_driver_stop ();
}

static void
test_improve (void)
{
  mc_launch_text (mc_driver_start (), roomy);
  mc_driver_settle ();
  win_with_three ();
  mc_driver_click_text ("Improve");
  wait_for_text ("This wins with 3 mirrors.");
  g_assert_null (mc_driver_find (MC_TYPE_WIN_BANNER));
  g_assert_nonnull (mc_driver_find_text ("3 moves"));
  mc_driver_keys ("r");
  place (5, 3);
  wait_for_text ("New best: 1 mirror");
  g_assert_nonnull (mc_driver_find_text ("Par!"));
  g_assert_null (mc_driver_find_text ("Improve"));
  mc_driver_stop ();
}

static graphene_rect_t
cave_bounds (void)
{
  McBoard *board = mc_driver_find (MC_TYPE_BOARD);
  graphene_rect_t all = mc_board_get_cell_bounds (board, (McPoint){ 0, 0 });
  const graphene_rect_t last = mc_board_get_cell_bounds (board, (McPoint){ 6, 4 });

  graphene_rect_union (&all, &last, &all);
  return all;
}

static void
assert_clear_of (GType type, const graphene_rect_t *cave)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (mc_driver_find (type), mc_driver_find (MC_TYPE_BOARD), &bounds));
  g_assert_false (graphene_rect_intersection (&bounds, cave, NULL));
}

static void
test_win_leaves_the_cave_alone (void)
{
  static const McPoint sizes[] = { { 360, 640 }, { 1270, 500 } };

  mc_launch_text (mc_driver_start (), roomy);
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      mc_driver_resize (sizes[i].x, sizes[i].y);

      const graphene_rect_t before = cave_bounds ();
      win_with_three ();
      mc_driver_settle ();

      const graphene_rect_t after = cave_bounds ();
      g_assert_true (graphene_rect_equal (&before, &after));
      assert_clear_of (MC_TYPE_WIN_BANNER, &after);
      assert_clear_of (MC_TYPE_WIN_PANEL, &after);
      mc_driver_click_text ("Replay");
      mc_driver_wait_for (mc_driver_find (MC_TYPE_PLAY_DOCK) != NULL);
    }
  mc_driver_stop ();
}

static void
write_pack (const char *folder)
{
  g_autofree char *info = g_build_filename (folder, MC_PACK_FILE, NULL);

  mc_test_write (info, "[Pack]\nTitle=Still <Waters>\n"
                       "[Chapter 1]\nTitle=Ponds\nFirst=1\n[Chapter 2]\nTitle=Lakes\nFirst=3\n");
  for (int id = 1; id <= 3; id++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%d.txt", folder, id);
      /* More rock below gives each level a grid of its own. */
      g_autofree char *text =
          g_strdup_printf ("id: %d\nname: Pool\nmax_mirrors: 3\n" CAVE "%s%s", id,
                           id > 1 ? "███████\n" : "", id > 2 ? "███████\n" : "");

      mc_test_write (path, text);
    }
}

static void
win_at_par_in (const char *title)
{
  wait_for_text (title);
  mc_driver_settle ();
  place (5, 3);
  wait_for_text ("Par!");
}

static void
go_on_to_ending (const char *heading)
{
  g_assert_nonnull (mc_driver_find_text (heading));
  mc_driver_keys ("Return");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_ENDING) != NULL);
  g_assert_nonnull (mc_driver_find_text (heading));
}

static void
test_endings (void)
{
  g_autofree char *folder = mc_user_pack_default ();
  g_autofree char *first = g_build_filename (folder, "1.txt", NULL);

  write_pack (folder);

  McWindow *window = mc_driver_start ();
  mc_driver_wait_for (!mc_pack_is_loading (mc_library_find_folder (mc_app_library (), folder)));
  mc_launch_file (window, first);
  mc_driver_settle ();
  win_with_three ();
  g_assert_null (mc_driver_find_text ("complete"));
  mc_driver_keys ("Return");

  /* The end of the chapter waits while its last win is improved. */
  wait_for_text ("2 · Pool");
  win_with_three ();
  mc_driver_click_text ("Improve");
  mc_driver_keys ("r");
  win_at_par_in ("2 · Pool");
  go_on_to_ending ("Chapter complete!");
  g_assert_nonnull (mc_driver_find_text ("1/2"));
  g_assert_nonnull (mc_driver_find_text ("Up next: Lakes"));
  mc_driver_keys ("Return");

  win_at_par_in ("3 · Pool");
  go_on_to_ending ("Every cave is lit!");
  g_assert_nonnull (mc_driver_find_text ("Still <Waters>"));
  g_assert_nonnull (mc_driver_find_text ("1 star is still to earn."));
  mc_driver_click_text ("Earn a Star");

  win_at_par_in ("1 · Pool");
  go_on_to_ending ("Every star is yours!");
  g_assert_nonnull (mc_driver_find_text ("3/3"));
  g_assert_null (mc_driver_find_text ("Earn a Star"));
  mc_driver_stop ();
}

static void
test_gap_filled_last (void)
{
  McWindow *window = mc_driver_start ();
  McLevelEntry *first = mc_library_find_entry (mc_app_library (), "classic/1");
  const GPtrArray *entries =
      mc_pack_get_entries (mc_library_find_pack (mc_app_library (), first->key));

  for (guint i = 1; i < entries->len; i++)
    mc_record_add (mc_app_settings (), ((McLevelEntry *) entries->pdata[i])->key,
                   &(McRecord){ 1000, 9, 9, MC_LEAST_UNKNOWN, "an earlier form" }, NULL, NULL);
  mc_launch_entry (window, first);
  mc_driver_play_solution ();
  wait_for_text ("Par!");
  go_on_to_ending ("Every cave is lit!");
  g_assert_nonnull (mc_driver_find_text ("Up next: The Depths"));
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/win/par-shows-while-playing-unless-there-is-no-win", test_par);
  g_test_add_func ("/win/improve-goes-on-to-a-new-best", test_improve);
  g_test_add_func ("/win/it-neither-moves-nor-covers-the-cave", test_win_leaves_the_cave_alone);
  g_test_add_func ("/win/a-chapter-a-pack-and-its-last-star-each-have-an-ending", test_endings);
  g_test_add_func ("/win/a-pack-whose-first-level-is-won-last-leads-on-to-the-next-pack",
                   test_gap_filled_last);
  return g_test_run ();
}

#include "mc-driver.h"
#include "mc-hint-card.h"
#include "mc-launch.h"
#include "mc-picker.h"
#include "mc-play-view.h"
#include "mc-preview.h"
#include "mc-records.h"

static const char cave[] = "id: 1\nname: Test Cave\ndifficulty: easy\nmax_mirrors: 2\n"
                           "description: Mind the rock.\nhint: Go round.\n"
                           "█████████\n"
                           "█.......█\n"
                           "█►....█.█\n"
                           "█.....█.█\n"
                           "█.......█\n"
                           "█.....▷.█\n"
                           "█████████\n";

static McAttempt *
attempt (void)
{
  return mc_play_view_get_attempt (mc_driver_find (MC_TYPE_PLAY_VIEW));
}

static gunichar
symbol_at (int x, int y)
{
  return mc_cell_to_symbol (mc_grid_get (mc_attempt_get_grid (attempt ()), (McPoint){ x, y }));
}

static void
start_in_cave (void)
{
  mc_launch_text (mc_driver_start (), cave);
  mc_driver_settle ();
}

static void
test_level_1_by_clicks (void)
{
  mc_driver_start ();
  mc_driver_click_text ("Play");
  mc_driver_settle ();
  g_assert_nonnull (mc_driver_find_text ("Click a lit cell"));
  mc_driver_play_solution ();
  mc_driver_click_text ("Next");
  g_assert_nonnull (mc_driver_find_text ("2 · The Other Mirror"));
  g_assert_cmpint (mc_record_find (mc_app_settings (), "classic/1")->moves, ==, 1);
  mc_driver_stop ();
}

static void
test_level_1_by_keys (void)
{
  mc_driver_start ();
  mc_driver_keys ("Return");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_PLAY_VIEW) != NULL);

  const McGrid *grid = mc_attempt_get_grid (attempt ());
  mc_driver_keys ("l");
  for (int x = grid->lamps[0].x; x < grid->targets[0].x; x++)
    mc_driver_keys ("Right");
  mc_driver_keys ("space");
  mc_driver_wait_for (mc_driver_find_text ("Solved!") != NULL);
  mc_driver_keys ("Return");
  mc_driver_wait_for (mc_driver_find_text ("2 · The Other Mirror") != NULL);
  mc_driver_keys ("Escape");
  g_assert_nonnull (mc_driver_find (MC_TYPE_PICKER));
  mc_driver_stop ();
}

static void
test_mouse (void)
{
  start_in_cave ();
  g_assert_nonnull (mc_driver_find_text ("Mind the rock."));
  for (const char *want = "/\\./"; *want != '\0'; want++)
    {
      mc_driver_click_cell ((McPoint){ 3, 2 }, 1);
      g_assert_cmpint (symbol_at (3, 2), ==, *want);
    }
  mc_driver_drag_cell ((McPoint){ 3, 2 }, (McPoint){ 5, 2 }, 1);
  g_assert_cmpint (symbol_at (5, 2), ==, '/');
  g_assert_nonnull (mc_driver_find_text ("2 moves"));
  mc_driver_click_cell ((McPoint){ 5, 2 }, 3);
  g_assert_cmpint (symbol_at (5, 2), ==, '.');
  mc_driver_click_text ("Undo");
  mc_driver_hover_cell ((McPoint){ 5, 2 });
  mc_driver_xdotool ("mousedown 1 sleep 0.6 mouseup 1");
  mc_driver_wait_for (symbol_at (5, 2) == '.');
  g_assert_cmpint (symbol_at (5, 2), ==, '.');
  mc_driver_click_cell ((McPoint){ 7, 4 }, 1);
  g_assert_nonnull (mc_driver_find_text ("too dark"));
  mc_driver_stop ();
}

static void
test_keys_on_a_czech_layout (void)
{
  start_in_cave ();
  mc_driver_set_layout ("cz");
  mc_driver_keys ("l Right Right space g Right space");
  g_assert_cmpint (symbol_at (4, 2), ==, '/');
  mc_driver_keys ("ctrl+z");
  g_assert_cmpint (symbol_at (3, 2), ==, '/');
  mc_driver_keys ("ctrl+shift+z Delete");
  g_assert_cmpint (mc_attempt_get_mirrors_left (attempt ()), ==, 2);
  mc_driver_keys ("space r");
  g_assert_cmpint (mc_attempt_get_mirrors_left (attempt ()), ==, 2);
  g_assert_cmpint (mc_attempt_get_moves (attempt ()), ==, 6);
  mc_driver_set_layout ("us");
  mc_driver_stop ();
}

static void
test_wrong_way_is_explained (void)
{
  mc_launch_text (mc_driver_start (), "id: 1\nname: A\ndifficulty: easy\nmax_mirrors: 2\n"
                                      "█████\n"
                                      "█.▷.█\n"
                                      "█...█\n"
                                      "█►..█\n"
                                      "█████");
  mc_driver_click_cell ((McPoint){ 2, 3 }, 1);
  g_assert_false (gtk_widget_has_css_class (mc_driver_find_text ("from the left"), "alert"));
  mc_driver_stop ();
}

static gboolean
clock_runs (void)
{
  const gint64 before = mc_attempt_get_milliseconds (attempt ());

  g_usleep (3000);
  return mc_attempt_get_milliseconds (attempt ()) > before;
}

static void
test_hints (void)
{
  start_in_cave ();
  g_assert_true (clock_runs ());
  mc_driver_keys ("h");
  g_assert_nonnull (mc_driver_find_text ("Go round."));
  g_assert_false (clock_runs ());
  mc_driver_keys ("Escape");
  g_assert_null (mc_driver_find (MC_TYPE_HINT_CARD));
  g_assert_true (clock_runs ());

  mc_driver_click_text ("Hint");
  mc_driver_click_text ("Show a Step");
  mc_driver_wait_for (mc_driver_find_text ("leaning left") != NULL);
  g_assert_cmpint (mc_attempt_get_moves (attempt ()), ==, 0);
  mc_driver_keys ("space space");
  g_assert_cmpint (mc_beam_last (mc_attempt_get_beam (attempt ()))->direction, ==, MC_DOWN);
  g_assert_null (mc_driver_find (MC_TYPE_HINT_CARD));
  mc_driver_stop ();
}

static void
test_clock_needs_an_active_window (void)
{
  start_in_cave ();
  mc_driver_keys ("ctrl+comma");
  mc_driver_keys ("Tab");
  mc_driver_keys ("Escape");

  McAttempt *playing = attempt ();
  const gint64 stopped_at = mc_attempt_get_milliseconds (playing);
  g_assert_false (clock_runs ());
  mc_driver_keys ("l");
  mc_driver_wait_for (mc_attempt_get_milliseconds (playing) > stopped_at);
  mc_driver_stop ();
}

static void
test_preview_stops_at_the_dark (void)
{
  g_autoptr (McGrid) grid = mc_test_grid (".....\n"
                                          ".....\n"
                                          ".....\n"
                                          "►...█");
  g_autoptr (McAttempt) playing = mc_attempt_new (grid, (McRules){ MC_MIRRORS (1) });
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (McMark));

  mc_preview_move (playing, (McMove){ MC_MOVE_CLICK, { 2, 0 } }, marks);
  g_assert_cmpuint (marks->len, ==, 0);
  mc_preview_move (playing, (McMove){ MC_MOVE_CLICK, { 2, 3 } }, marks);
  g_assert_cmpuint (marks->len, ==, 2);
  mc_assert_point (g_array_index (marks, McMark, 0).to, 2, 2);
  g_assert_cmpint (g_array_index (marks, McMark, 1).kind, ==, MC_MARK_GHOST);
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/play/level-1-is-won-with-clicks", test_level_1_by_clicks);
  g_test_add_func ("/play/level-1-is-won-with-keys", test_level_1_by_keys);
  g_test_add_func ("/play/the-mouse-places-turns-drags-and-removes", test_mouse);
  g_test_add_func ("/play/keys-work-on-a-czech-layout", test_keys_on_a_czech_layout);
  g_test_add_func ("/play/the-wrong-way-through-the-target-is-explained-and-no-warning",
                   test_wrong_way_is_explained);
  g_test_add_func ("/play/hints-come-in-two-steps-and-stop-the-clock", test_hints);
  g_test_add_func ("/play/the-clock-needs-an-active-window", test_clock_needs_an_active_window);
  g_test_add_func ("/play/a-preview-stops-at-the-dark", test_preview_stops_at_the_dark);
  return g_test_run ();
}

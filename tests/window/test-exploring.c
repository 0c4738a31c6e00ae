/* Sweeping, tracing back, pencil marks and starting over, in the real window. */
#include "mc-driver.h"
#include "mc-launch.h"
#include "mc-narrator.h"
#include "mc-paths.h"
#include "mc-pencil.h"
#include "mc-play-view.h"
#include "mc-reach.h"
#include "mc-trace-back.h"

static const char cave[] = "id: 1\nname: Hall\ndifficulty: easy\nmax_mirrors: 1\n"
                           "███████████\n"
                           "█.....△...█\n"
                           "█.........█\n"
                           "█.........█\n"
                           "█►........█\n"
                           "█.........█\n"
                           "█.........█\n"
                           "█.........█\n"
                           "███████████\n";

static McPlayView *
view (void)
{
  return mc_driver_find (MC_TYPE_PLAY_VIEW);
}

static McBoard *
board (void)
{
  return mc_play_view_get_board (view ());
}

static McAttempt *
attempt (void)
{
  return mc_play_view_get_attempt (view ());
}

static gunichar
symbol_at (int x, int y)
{
  return mc_cell_to_symbol (mc_grid_get (mc_attempt_get_grid (attempt ()), (McPoint){ x, y }));
}

static void
start_in (const char *level)
{
  mc_launch_text (mc_driver_start (), level);
  g_object_set (gtk_settings_get_default (), "gtk-long-press-time", G_MAXINT, NULL);
  mc_driver_settle ();
}

static void
press_and_drag (McPoint from, McPoint to)
{
  mc_driver_hover_cell (from);
  mc_driver_xdotool ("mousedown 1");
  mc_driver_hover_cell (to);
}

static void
test_mouse (void)
{
  start_in (cave);
  press_and_drag ((McPoint){ 2, 4 }, (McPoint){ 6, 4 });
  g_assert_nonnull (mc_driver_find_text ("Let go here to win"));
  g_assert_true (mc_attempt_knows (attempt (), (McPoint){ 2, 1 }));
  mc_driver_xdotool ("click --repeat 2 --delay 1 4");
  g_assert_cmpint (symbol_at (6, 4), ==, '\\');
  g_assert_true (mc_attempt_knows (attempt (), (McPoint){ 6, 7 }));

  /* The hand wavers into the next row. */
  const int side = (int) mc_board_get_cell_bounds (board (), (McPoint){ 0, 0 }).size.width;
  mc_driver_xdotool ("mousemove_relative %d %d mouseup 1", side, side * 2 / 3);
  g_assert_cmpint (symbol_at (7, 4), ==, '\\');
  g_assert_cmpint (mc_attempt_get_moves (attempt ()), ==, 1);

  press_and_drag ((McPoint){ 7, 4 }, (McPoint){ 6, 4 });
  mc_driver_xdotool ("key space key Escape mouseup 1");
  g_assert_cmpint (symbol_at (7, 4), ==, '\\');
  press_and_drag ((McPoint){ 7, 4 }, (McPoint){ 6, 4 });
  mc_driver_xdotool ("key space");
  g_assert_false (mc_attempt_is_won (attempt ()));
  mc_driver_xdotool ("mouseup 1");
  g_assert_true (mc_attempt_is_won (attempt ()));
  mc_driver_stop ();
}

static void
test_tap_after_a_sweep (void)
{
  start_in (cave);
  press_and_drag ((McPoint){ 2, 4 }, (McPoint){ 3, 4 });

  /* The finger ends a little below the row, and taps where it is. */
  const int side = (int) mc_board_get_cell_bounds (board (), (McPoint){ 0, 0 }).size.width;
  mc_driver_xdotool ("mousemove_relative %d %d mouseup 1", side, side * 2 / 3);
  mc_driver_xdotool ("click 1");
  g_assert_cmpint (symbol_at (4, 4), ==, '\\');

  mc_driver_drag_cell ((McPoint){ 4, 4 }, (McPoint){ 3, 4 }, 1);
  for (const char *step = "/\\."; *step != '\0'; step++)
    {
      mc_driver_click_cell ((McPoint){ 3, 4 }, 1);
      g_assert_cmpint (symbol_at (3, 4), ==, *step);
    }
  g_assert_cmpint (mc_attempt_get_moves (attempt ()), ==, 4);
  mc_driver_stop ();
}

static void
test_keys (void)
{
  start_in (cave);
  mc_driver_keys ("l g Right f Right");
  g_assert_cmpint (symbol_at (4, 4), ==, '\\');
  g_assert_true (mc_attempt_knows (attempt (), (McPoint){ 3, 7 }));
  mc_driver_keys ("Escape");
  g_assert_cmpint (mc_attempt_get_mirrors_left (attempt ()), ==, 1);
  mc_driver_keys ("g Right Right Right space f");
  g_assert_cmpint (symbol_at (7, 4), ==, '\\');
  mc_driver_keys ("g f Left");
  g_assert_false (mc_attempt_is_won (attempt ()));
  mc_driver_keys ("space");
  g_assert_true (mc_attempt_is_won (attempt ()));
  g_assert_cmpint (mc_attempt_get_moves (attempt ()), ==, 4);
  mc_driver_stop ();
}

static void
test_sweep_from_a_lamp (void)
{
  start_in ("id: 1\nname: Shore\ndifficulty: easy\nmax_mirrors: 1\n"
            "████████\n"
            "█►█...△█\n"
            "█......█\n"
            "█►~~...█\n"
            "████████\n");
  mc_driver_keys ("g");
  g_assert_cmpint (symbol_at (4, 3), ==, '/');
  mc_driver_stop ();
}

static gboolean
drag_pans (McPoint from, int button)
{
  const float before = mc_board_get_cell_bounds (board (), from).origin.y;

  mc_driver_drag_cell (from, (McPoint){ from.x, from.y + 1 }, button);

  const gboolean pans = mc_board_get_cell_bounds (board (), from).origin.y != before;
  mc_board_glide_to (board (), (McPoint){ 5, 4 });
  mc_driver_settle ();
  return pans;
}

static void
test_what_pans (void)
{
  start_in ("id: 1\nname: Deep\ndifficulty: easy\nmax_mirrors: 1\n"
            "███████████\n"
            "█.........█\n"
            "█.........█\n"
            "█...█.....█\n"
            "█►......█.█\n"
            "█.........█\n"
            "█.........█\n"
            "█........△█\n"
            "███████████\n");
  mc_driver_resize (500, 500);
  mc_board_zoom (board (), 1.5);
  mc_driver_settle ();
  g_assert_true (drag_pans ((McPoint){ 4, 3 }, 1));
  g_assert_true (drag_pans ((McPoint){ 5, 2 }, 1));
  g_assert_true (drag_pans ((McPoint){ 5, 4 }, 2));
  g_assert_cmpint (mc_attempt_get_moves (attempt ()), ==, 0);
  g_assert_false (drag_pans ((McPoint){ 5, 3 }, 1));
  g_assert_true (drag_pans ((McPoint){ 6, 4 }, 1));
  g_assert_nonnull (mc_driver_find_text ("No mirrors are left"));
  mc_driver_stop ();
}

/* Returns: the share of the cells that light can reach or touch which the player has seen. */
static double
measure_lit_share (void)
{
  const McGrid *ground = mc_attempt_get_ground (attempt ());
  g_autofree guint8 *reached = g_malloc (mc_grid_n_cells (ground));
  int n_possible = 0, n_seen = 0;

  mc_reach_mark_cells (ground, mc_attempt_get_rules (attempt ()).stock, reached);
  for (int i = 0; i < mc_grid_n_cells (ground); i++)
    {
      gboolean is_possible = reached[i];

      for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
        {
          const McPoint beside = mc_point_step (mc_grid_point (ground, i), way);

          is_possible |=
              mc_grid_contains (ground, beside) && reached[mc_grid_index (ground, beside)];
        }
      n_possible += is_possible;
      n_seen += is_possible && mc_attempt_knows (attempt (), mc_grid_point (ground, i));
    }
  return (double) n_seen / n_possible;
}

static void
test_guardian (void)
{
  /* Each goes out along the beam and comes back, most with the mirror turned at the far end. */
  static const struct
  {
    McPoint from, far, end;
    gboolean turns;
  } gestures[] = {
    { { 7, 2 }, { 7, 14 }, { 7, 2 }, TRUE },    { { 8, 2 }, { 10, 2 }, { 10, 2 }, TRUE },
    { { 10, 3 }, { 10, 6 }, { 10, 4 }, TRUE },  { { 12, 4 }, { 23, 4 }, { 12, 4 }, TRUE },
    { { 16, 7 }, { 16, 15 }, { 16, 15 } },      { { 15, 15 }, { 8, 15 }, { 15, 15 } },
    { { 15, 16 }, { 9, 16 }, { 15, 16 } },      { { 14, 16 }, { 10, 16 }, { 10, 16 } },
    { { 16, 7 }, { 16, 14 }, { 16, 7 }, TRUE },
  };
  g_autofree char *path = mc_path (MC_FOLDER_LEVELS, "depths/level-40.txt");
  g_autofree char *level = mc_test_read (path);

  mc_assert_contains (level, "The Guardian");
  start_in (level);
  for (gsize i = 0; i < G_N_ELEMENTS (gestures); i++)
    {
      press_and_drag (gestures[i].from, gestures[i].far);
      if (gestures[i].turns)
        mc_driver_xdotool ("key f");
      mc_driver_hover_cell (gestures[i].end);
      mc_driver_xdotool ("mouseup 1");
      g_test_message ("Lit after %zu: %.2f", i + 1, measure_lit_share ());
    }
  g_assert_cmpint (mc_attempt_get_moves (attempt ()), <=, 10);
  g_assert_cmpfloat (measure_lit_share (), >=, 0.9);
  mc_driver_stop ();
}

static void
assert_says (int x, int y, const char *words)
{
  g_autofree char *said = mc_narrate_cell (attempt (), (McPoint){ x, y });

  g_assert_true (g_str_has_suffix (said, words));
}

static void
test_pencil (void)
{
  start_in (cave);
  mc_driver_keys ("n");
  mc_driver_click_cell ((McPoint){ 6, 4 }, 1);
  assert_says (6, 4, "In pencil: Mirror leaning right. The beam comes in going right.");
  mc_driver_keys ("space space");
  assert_says (6, 4, "Crossed out. The beam comes in going right.");
  mc_driver_drag_cell ((McPoint){ 2, 5 }, (McPoint){ 2, 8 }, 1);
  assert_says (2, 7, "Darkness, column 3, row 8. Crossed out.");
  mc_driver_click_cell ((McPoint){ 1, 4 }, 1);
  g_assert_nonnull (mc_driver_find_text ("only on bare floor"));
  g_assert_cmpint (mc_attempt_get_moves (attempt ()), ==, 0);

  mc_driver_keys ("Escape Right space space");
  assert_says (2, 7, "Crossed out. The beam comes in going down.");
  assert_says (2, 8, "row 9.");
  mc_driver_keys ("Down Delete");
  assert_says (2, 5, "row 6. The beam comes in going down.");
  mc_driver_keys ("Right x");
  assert_says (3, 5, "Crossed out.");
  mc_driver_keys ("shift+x");
  assert_says (3, 5, "row 6.");
  mc_driver_stop ();
}

static void
test_hint_takes_the_pencil (void)
{
  start_in (cave);
  mc_driver_keys ("n h");
  mc_driver_wait_for (mc_driver_find_text ("One click does it") != NULL);
  mc_driver_keys ("space");
  g_assert_true (mc_attempt_is_won (attempt ()));
  mc_driver_stop ();
}

static void
test_no_pencil_on_goals (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("►...\n"
                                          "....\n"
                                          "△◆█.");

  for (int endless = 0; endless < 2; endless++)
    {
      g_autoptr (McAttempt) dark = mc_attempt_new (grid, (McRules){ .endless = endless });

      for (McPoint at = { 0, 2 }; at.x < 4; at.x++)
        g_assert_cmpint (mc_pencil_can_mark (dark, at), ==, at.x >= 2);
    }
}

static void
test_trace_back_in_words (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("█╱..▷\n"
                                          "█.█.▼\n"
                                          "█.█..");
  g_autoptr (McAttempt) known = mc_attempt_new (grid, (McRules){ .is_revealed = TRUE });
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (McMark));

  mc_trace_back_add_marks (known, marks);

  g_autofree char *starts = mc_trace_back_say_starts (known);
  g_autofree char *below = mc_trace_back_say_cell (marks, (McPoint){ 1, 2 });
  g_autofree char *corner = mc_trace_back_say_cell (marks, (McPoint){ 1, 0 });
  g_autofree char *beside = mc_trace_back_say_cell (marks, (McPoint){ 3, 1 });
  g_assert_cmpstr (starts, ==,
                   "The line to the target in column 5, row 1 begins in column 2, row 3.");
  g_assert_cmpstr (below, ==, "Light going up from here would feed a target.");
  g_assert_cmpstr (corner, ==, "Light going right from here would feed a target.");
  g_assert_null (beside);
}

static void
test_start_over (void)
{
  start_in (cave);
  mc_driver_keys ("l Right space shift+r");
  mc_driver_click_text ("Cancel");
  mc_driver_wait_for (view () != NULL);
  g_assert_cmpint (symbol_at (2, 4), ==, '/');
  mc_driver_keys ("shift+r");
  mc_driver_click_text ("Start Over");
  mc_driver_wait_for (view () != NULL);
  g_assert_true (mc_attempt_is_untouched (attempt ()));
  g_assert_false (mc_attempt_knows (attempt (), (McPoint){ 2, 1 }));
  mc_driver_stop ();
}

static void
test_hints_while_improving (void)
{
  start_in ("id: 1\nname: Roomy\ndifficulty: easy\nmax_mirrors: 3\n"
            "███████\n"
            "█...△.█\n"
            "█.....█\n"
            "█►....█\n"
            "███████\n");
  mc_driver_keys ("l Right space Up space Right Right space");
  mc_driver_click_text ("Improve");
  for (int left = 0; left < 3; left++)
    {
      mc_driver_keys ("h");
      mc_driver_wait_for (mc_driver_find_text ("The mirror in the ring") != NULL);
      mc_driver_keys ("Delete");
    }
  mc_driver_keys ("h");
  mc_driver_wait_for (mc_driver_find_text ("Put a mirror") != NULL);
  mc_driver_keys ("space");
  g_assert_true (mc_attempt_is_won (attempt ()));
  g_assert_cmpint (mc_attempt_get_outcome (attempt ()).n_pieces, ==, 1);
  mc_driver_stop ();
}

static void
test_tutorial (void)
{
  McWindow *window = mc_driver_start ();

  mc_page_go (
      mc_window_get_page (window),
      (McDestination){ MC_TO_LEVEL, mc_library_find_entry (mc_app_library (), "classic/3") });
  mc_driver_wait_for (mc_driver_find_text ("drag along it to sweep") != NULL);
  mc_driver_keys ("g Right");
  g_assert_nonnull (mc_driver_find_text ("F turns it"));
  mc_driver_keys ("space");
  g_assert_nonnull (mc_driver_find_text ("A whole sweep is one move"));
  mc_driver_stop ();
}

#define DARK_SIDE 11

static McCell
random_cell (void)
{
  static const McCell cells[] = {
    { MC_PIECE_WALL },   { MC_PIECE_WATER }, { MC_PIECE_FIXED_MIRROR }, { MC_PIECE_FIXED_SPLITTER },
    { MC_PIECE_PORTAL }, { MC_PIECE_DOOR },  { MC_PIECE_SWITCH },
  };
  const guint choice = g_test_rand_int_range (0, 3 * (int) G_N_ELEMENTS (cells));

  return choice < G_N_ELEMENTS (cells) ? cells[choice] : MC_CELL (MC_PIECE_FLOOR, 0);
}

static void
toggle (const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (view ()), action, NULL));
}

/* Marks every cell of the last rows, traces back, and stops in mid-sweep with the hand in the dark.
 * Returns: (transfer full): the picture. */
static GBytes *
explore (const McGrid *grid)
{
  g_autoptr (McAttempt) fresh = mc_attempt_new (grid, (McRules){ MC_MIRRORS (1) });
  gboolean is_sweep = FALSE;

  mc_play_view_set_attempt (view (), fresh, NULL, MC_SHOW_FRESH);
  toggle ("plan.trace-back");
  toggle ("plan.pencil");
  for (int i = DARK_SIDE * (DARK_SIDE - 2); i < DARK_SIDE * DARK_SIDE; i++)
    g_signal_emit_by_name (board (), "clicked", i % DARK_SIDE, i / DARK_SIDE, MC_BUTTON_PRIMARY);
  toggle ("plan.pencil");
  g_signal_emit_by_name (board (), "drag-begin", 1, 5, MC_BUTTON_PRIMARY, &is_sweep);
  g_assert_true (is_sweep);
  g_signal_emit_by_name (board (), "stroke-update", 4, 5, MC_BUTTON_PRIMARY);
  g_signal_emit_by_name (board (), "stroke-update", 7, 9, MC_BUTTON_PRIMARY);
  return mc_driver_take_picture ();
}

static void
test_dark_cells_change_no_pixel (void)
{
  start_in (cave);
  mc_driver_resize (400, 500);
  for (int round = 0; round < (g_test_thorough () ? 200 : 6); round++)
    {
      g_autoptr (McGrid) grid = mc_grid_new (DARK_SIDE, DARK_SIDE);

      for (int i = 0; i < mc_grid_n_cells (grid); i++)
        grid->cells[i] = random_cell ();
      mc_grid_set (grid, (McPoint){ 0, 5 }, MC_CELL (MC_PIECE_LAMP, MC_RIGHT));
      mc_grid_set (grid, (McPoint){ 1, 5 }, MC_CELL (MC_PIECE_FLOOR, 0));
      mc_grid_set (grid, (McPoint){ 1, 4 }, MC_CELL (MC_PIECE_FLOOR, 0));
      mc_grid_set (grid, (McPoint){ 0, 4 }, MC_CELL (MC_PIECE_TARGET, MC_LEFT));
      mc_grid_set (grid, (McPoint){ 8, 0 }, MC_CELL (MC_PIECE_TARGET, MC_UP));

      g_autoptr (GBytes) before = explore (grid);
      toggle ("plan.trace-back");

      g_autoptr (GBytes) untraced = mc_driver_take_picture ();
      g_assert_false (g_bytes_equal (before, untraced));
      for (int i = 0; i < mc_grid_n_cells (grid); i++)
        if (!mc_attempt_knows (attempt (), mc_grid_point (grid, i))
            && grid->cells[i].piece != MC_PIECE_TARGET && grid->cells[i].piece != MC_PIECE_PORTAL)
          do
            grid->cells[i] = random_cell ();
          while (grid->cells[i].piece == MC_PIECE_PORTAL);

      g_autoptr (GBytes) after = explore (grid);
      g_assert_true (g_bytes_equal (before, after));
      toggle ("plan.trace-back");
    }
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/exploring/the-mouse-sweeps-and-only-the-release-wins", test_mouse);
  g_test_add_func ("/exploring/the-keys-sweep-and-only-putting-down-wins", test_keys);
  g_test_add_func ("/exploring/the-keys-sweep-from-the-first-floor-in-the-light",
                   test_sweep_from_a_lamp);
  g_test_add_func ("/exploring/rock-the-dark-and-the-middle-button-pan", test_what_pans);
  g_test_add_func ("/exploring/ten-gestures-light-nine-tenths-of-the-guardian", test_guardian);
  g_test_add_func ("/exploring/pencil-marks-are-free-and-spoken", test_pencil);
  g_test_add_func ("/exploring/a-tap-turns-the-piece-that-was-just-swept", test_tap_after_a_sweep);
  g_test_add_func ("/exploring/a-hinted-step-puts-the-pencil-away", test_hint_takes_the_pencil);
  g_test_add_func ("/exploring/the-dark-takes-pencil-marks-but-on-its-goals",
                   test_no_pencil_on_goals);
  g_test_add_func ("/exploring/the-tutorial-teaches-the-sweep", test_tutorial);
  g_test_add_func ("/exploring/hints-lead-from-a-win-to-par", test_hints_while_improving);
  g_test_add_func ("/exploring/a-traced-line-is-told-in-words", test_trace_back_in_words);
  g_test_add_func ("/exploring/starting-over-asks-first", test_start_over);
  g_test_add_func ("/exploring/dark-cells-change-no-pixel-of-a-sweep-a-trace-or-a-mark",
                   test_dark_cells_change_no_pixel);
  return g_test_run ();
}

/* Choosing, placing and keeping the Spectrum's pieces. */
#include "mc-driver.h"
#include "mc-key-card.h"
#include "mc-launch.h"
#include "mc-play-dock.h"
#include "mc-play-view.h"
#include "mc-stock-bar.h"

static const char all_kinds[] = "id: 1\nname: All Kinds\ndifficulty: easy\nfog: no\n"
                                "max_mirrors: 1\nmax_splitters: 2\nmax_red_prisms: 1\n"
                                "max_green_prisms: 1\nmax_blue_prisms: 99\n"
                                "Y = yellow target right\nm = magenta target left\nB = bat\n"
                                "█████████\n"
                                "█.....B.█\n"
                                "█►......█\n"
                                "█...m...█\n"
                                "█...Y...█\n"
                                "█████████\n";

static const char one_prism[] = "id: 1\nname: Parting\ndifficulty: easy\n"
                                "max_mirrors: 1\nmax_red_prisms: 1\n"
                                "R = red target up\nC = cyan target down\n"
                                "███████\n"
                                "█..R..█\n"
                                "█.....█\n"
                                "█►....█\n"
                                "█....C█\n"
                                "███████\n";

static const char one_bat[] = "id: 1\nname: Roost\ndifficulty: easy\nfog: no\nmax_mirrors: 2\n"
                              "description: Let it sleep.\n"
                              "R = red target right\nB = bat\n"
                              "███████\n"
                              "█.B.◆.█\n"
                              "█►...R█\n"
                              "█.....█\n"
                              "███████\n";

static McAttempt *
attempt (void)
{
  return mc_play_view_get_attempt (mc_driver_find (MC_TYPE_PLAY_VIEW));
}

static McCell
cell_at (int x, int y)
{
  return mc_grid_get (mc_attempt_get_grid (attempt ()), (McPoint){ x, y });
}

#define assert_piece(x, y, kind, slant)                                                            \
  g_assert_true (mc_cell_equal (cell_at (x, y), mc_stock_piece (kind, slant)))

/* Returns: the place of the only button that is down, from 1, or 0. */
static int
pressed_button (void)
{
  int place = 0, pressed = 0;

  for (GtkWidget *button = gtk_widget_get_first_child (mc_driver_find (MC_TYPE_STOCK_BAR));
       button != NULL; button = gtk_widget_get_next_sibling (button))
    {
      place += gtk_widget_get_visible (button);
      if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
        continue;
      g_assert_cmpint (pressed, ==, 0);
      pressed = place;
    }
  return pressed;
}

static McWindow *
start_in (const char *level)
{
  McWindow *window = mc_driver_start ();

  mc_launch_text (window, level);
  mc_driver_settle ();
  return window;
}

static void
test_every_kind_by_mouse (void)
{
  static const char *const names[] = { "Mirror (key 1)", "Splitter (key 2)", "Red prism (key 3)",
                                       "Green prism (key 4)", "Blue prism (key 5)" };

  start_in (all_kinds);
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    {
      mc_driver_click_text (names[kind]);
      g_assert_cmpint (pressed_button (), ==, kind + 1);
      mc_driver_click_cell ((McPoint){ 2, 2 }, 1);
      assert_piece (2, 2, kind, MC_SLASH);
      mc_driver_click_cell ((McPoint){ 2, 2 }, 1);
      mc_driver_drag_cell ((McPoint){ 2, 2 }, (McPoint){ 3, 3 }, 1);
      assert_piece (3, 3, kind, MC_BACKSLASH);
      mc_driver_click_cell ((McPoint){ 3, 3 }, 3);
      g_assert_cmpint (cell_at (3, 3).piece, ==, MC_PIECE_FLOOR);
    }
  mc_driver_stop ();
}

static void
test_keys (void)
{
  start_in (all_kinds);
  mc_driver_keys ("p p");
  g_assert_cmpint (pressed_button (), ==, 3);
  mc_driver_keys ("shift+p");
  g_assert_cmpint (pressed_button (), ==, 2);

  /* The number row's + and č, and Shift with its ě. */
  mc_driver_set_layout ("cz");
  mc_driver_keys ("10");
  g_assert_cmpint (pressed_button (), ==, 1);
  mc_driver_keys ("l Right 13 space");
  assert_piece (2, 2, MC_STOCK_GREEN_PRISM, MC_SLASH);
  mc_driver_keys ("shift+11 Right space");
  assert_piece (3, 2, MC_STOCK_SPLITTER, MC_SLASH);
  mc_driver_set_layout ("us");
  mc_driver_stop ();
}

static void
test_running_out (void)
{
  start_in (one_prism);
  mc_driver_keys ("2 l Right space");
  g_assert_cmpint (pressed_button (), ==, 1);
  mc_driver_keys ("2");
  g_assert_nonnull (mc_driver_find_text ("No piece of that kind is left."));
  g_assert_cmpint (pressed_button (), ==, 1);
  mc_driver_keys ("space space space");
  assert_piece (2, 3, MC_STOCK_RED_PRISM, MC_SLASH);
  mc_driver_keys ("Right space Right space");
  assert_piece (3, 3, MC_STOCK_MIRROR, MC_SLASH);
  g_assert_cmpint (pressed_button (), ==, 0);
  g_assert_nonnull (mc_driver_find_text ("No pieces are left."));
  mc_driver_stop ();
}

static void
test_restart_undo_and_resume (void)
{
  start_in (all_kinds);
  mc_driver_keys ("l Right 5 space r");
  g_assert_cmpint (cell_at (2, 2).piece, ==, MC_PIECE_FLOOR);
  mc_driver_keys ("ctrl+z Right 4 space Right 3 space Right 2 space Right 1 space space");
  mc_driver_stop ();

  start_in (all_kinds);
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    assert_piece (6 - (int) kind, 2, kind, kind == MC_STOCK_MIRROR ? MC_BACKSLASH : MC_SLASH);
  g_assert_cmpint (pressed_button (), ==, 2);
  mc_driver_stop ();
}

static void
test_mirror_level (void)
{
  mc_driver_start ();
  mc_driver_click_text ("Play");
  mc_driver_settle ();
  mc_driver_keys ("p 1 t");
  g_assert_null (mc_driver_find (MC_TYPE_STOCK_BAR));
  g_assert_nonnull (mc_driver_find_text ("1 mirror left"));
  g_assert_nonnull (mc_driver_find_text ("Click a lit cell"));
  g_assert_null (mc_driver_find_text ("Targets:"));
  mc_driver_stop ();
}

static void
assert_within (GtkWidget *widget, GtkWidget *view)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, view, &bounds));
  g_assert_true (graphene_rect_contains_rect (
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (view), gtk_widget_get_height (view)),
      &bounds));
}

static void
test_narrow_window (void)
{
  start_in (all_kinds);
  mc_driver_resize (360, 640);

  McBoard *board = mc_driver_find (MC_TYPE_BOARD);
  const graphene_rect_t before = mc_board_get_cell_bounds (board, (McPoint){ 1, 2 });

  assert_within (gtk_widget_get_parent (mc_driver_find (MC_TYPE_STOCK_BAR)), GTK_WIDGET (board));
  mc_driver_keys ("l Right Right Right space space");
  g_assert_nonnull (mc_driver_find_text ("Light may cross a target"));
  mc_driver_settle ();

  const graphene_rect_t after = mc_board_get_cell_bounds (board, (McPoint){ 1, 2 });
  g_assert_true (graphene_rect_equal (&before, &after));
  mc_driver_stop ();
}

static graphene_rect_t
lamp_bounds (void)
{
  mc_driver_settle ();
  return mc_board_get_cell_bounds (mc_driver_find (MC_TYPE_BOARD), (McPoint){ 1, 2 });
}

static void
assert_dock_is_one_row (void)
{
  GtkWidget *dock = mc_driver_find (MC_TYPE_PLAY_DOCK);
  graphene_rect_t bounds;
  float right_edge = -1;

  assert_within (dock, mc_driver_find (MC_TYPE_PLAY_VIEW));
  for (GtkWidget *child = gtk_widget_get_first_child (dock); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      {
        g_assert_true (gtk_widget_compute_bounds (child, dock, &bounds));
        g_assert_cmpfloat (bounds.origin.x, >, right_edge);
        right_edge = bounds.origin.x + bounds.size.width;
        assert_within (child, dock);
      }
}

static void
test_large_text (void)
{
  int dpi = 0;

  start_in (all_kinds);
  g_object_get (gtk_settings_get_default (), "gtk-xft-dpi", &dpi, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 144 * 1024, NULL);
  mc_driver_resize (360, 640);

  const graphene_rect_t before = lamp_bounds ();
  mc_attempt_resume (attempt (), &(McResume){ .moves = 1200, .milliseconds = 4000000 });
  for (const char *const *keys = (const char *[]){ "l Right space", "h", "k", "n", NULL };
       *keys != NULL; keys++)
    {
      mc_driver_keys (*keys);

      const graphene_rect_t after = lamp_bounds ();
      g_assert_true (graphene_rect_equal (&before, &after));
      assert_dock_is_one_row ();
    }
  g_assert_nonnull (mc_driver_find_text ("1201 moves"));
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", dpi, NULL);
  mc_driver_stop ();
}

static void
choose_from_menu (const char *menu, const char *item)
{
  gtk_menu_button_popup (GTK_MENU_BUTTON (mc_driver_find_text (menu)));
  mc_driver_wait_for (mc_driver_find_text (item) != NULL);
  gtk_widget_activate (gtk_widget_get_parent (mc_driver_find_text (item)));
}

static void
test_menus (void)
{
  start_in (all_kinds);
  mc_driver_resize (360, 640);
  mc_driver_keys ("l Right space");
  choose_from_menu ("More Tools", "Take Back the Pieces");
  g_assert_cmpint (cell_at (2, 2).piece, ==, MC_PIECE_FLOOR);

  const float fitted = lamp_bounds ().size.width;
  choose_from_menu ("Main Menu", "Zoom In");
  g_assert_cmpfloat (lamp_bounds ().size.width, >, fitted);
  choose_from_menu ("Main Menu", "Zoom Out");
  g_assert_cmpfloat (lamp_bounds ().size.width, ==, fitted);
  choose_from_menu ("Main Menu", "Start Over");
  mc_driver_wait_for (mc_driver_find_text ("Cancel") != NULL);
  mc_driver_keys ("Escape");
  mc_driver_stop ();
}

static void
test_key (void)
{
  start_in ("id: 1\nname: Pond\ndifficulty: easy\nmax_mirrors: 2\ndescription: Mind the <rock>.\n"
            "███████\n"
            "█►....█\n"
            "█.....█\n"
            "█...~.█\n"
            "█1◆1.▷█\n"
            "███████\n");
  mc_driver_keys ("k");
  g_assert_nonnull (mc_driver_find_text ("every crystal"));
  g_assert_null (mc_driver_find_text ("Water"));
  g_assert_null (mc_driver_find_text ("portal"));
  mc_driver_keys ("Escape l Right Right Right space space");
  g_assert_null (mc_driver_find (MC_TYPE_KEY_CARD));
  g_assert_nonnull (mc_driver_find_text ("Mind the <rock>."));
  mc_driver_click_text ("Description and Key");
  g_assert_nonnull (mc_driver_find_text ("Water"));
  g_assert_nonnull (mc_driver_find_text ("portal"));
  mc_driver_stop ();
}

static void
test_key_to_colors (void)
{
  start_in ("id: 1\nname: Second\ndifficulty: easy\nmax_mirrors: 2\nR = red target up\n"
            "██████\n"
            "█►..△█\n"
            "█...R█\n"
            "█....█\n"
            "██████\n");
  mc_driver_keys ("k");
  g_assert_nonnull (mc_driver_find_text ("wants exactly its colour"));
  mc_driver_stop ();
}

static void
assert_is_white (const char *text)
{
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (mc_driver_find_text (text)), &color);
  g_assert_true (gdk_rgba_equal (&color, &(GdkRGBA){ 1, 1, 1, 1 }));
}

static void
test_high_contrast (void)
{
  start_in ("id: 1\nname: Plain\ndifficulty: easy\nmax_mirrors: 1\ndescription: Quiet words.\n"
            "██████\n"
            "█...△█\n"
            "█►...█\n"
            "█....█\n"
            "██████\n");
  g_object_set (gtk_settings_get_default (), "gtk-theme-name", "HighContrast", NULL);
  mc_driver_keys ("l Right space");
  mc_driver_settle ();
  assert_is_white ("Quiet words.");
  mc_driver_keys ("k");
  mc_driver_settle ();
  assert_is_white ("joins this key");
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-theme-name");
  mc_driver_stop ();
}

static void
test_crossed_target (void)
{
  start_in (all_kinds);
  mc_driver_keys ("l Right Right Right space space");
  g_assert_false (gtk_widget_has_css_class (mc_driver_find_text ("still dark"), "alert"));
  mc_driver_stop ();
}

static void
test_message_line (void)
{
  start_in (one_prism);
  g_assert_nonnull (mc_driver_find_text ("2 targets are still dark."));
  mc_driver_click_cell ((McPoint){ 3, 3 }, 1);
  g_assert_nonnull (
      mc_driver_find_text ("A target wants red but gets white. 1 target is still dark."));
  mc_driver_hover_cell ((McPoint){ 5, 4 });
  g_assert_nonnull (mc_driver_find_text ("This target wants cyan but gets nothing."));
  mc_driver_click_cell ((McPoint){ 5, 4 }, 1);
  g_assert_nonnull (mc_driver_find_text ("This target wants cyan but gets nothing."));
  mc_driver_keys ("r 2");
  mc_driver_click_cell ((McPoint){ 3, 3 }, 1);
  g_assert_nonnull (mc_driver_find_text ("Targets: 1/2"));
  mc_driver_keys ("t");
  g_assert_nonnull (mc_driver_find_text ("This target wants red and gets red."));
  mc_driver_stop ();
}

static void
test_description_alone (void)
{
  start_in (one_bat);
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (mc_driver_find_text ("Let it sleep."))), ==,
                   "Let it sleep.");
  mc_driver_stop ();
}

static void
test_spectrum_with_mirrors (void)
{
  start_in (one_bat);
  g_assert_nonnull (mc_driver_find_text ("Mirror (key 1)"));
  g_assert_null (mc_driver_find_text ("2 mirrors left"));
  mc_driver_stop ();
}

static void
test_woken_bat (void)
{
  graphene_rect_t before, after;

  start_in (one_bat);
  mc_driver_resize (360, 640);

  GtkWidget *board = mc_driver_find (MC_TYPE_BOARD);
  GtkWidget *figure = mc_driver_find_text ("Bats asleep: 1/1");

  g_assert_nonnull (figure);
  g_assert_true (gtk_widget_compute_bounds (figure, board, &before));
  mc_driver_click_cell ((McPoint){ 2, 2 }, 1);
  mc_driver_settle ();
  g_assert_true (mc_driver_find_text ("Bats asleep: 0/1") == figure);
  g_assert_true (gtk_widget_compute_bounds (figure, board, &after));
  g_assert_true (graphene_rect_equal (&before, &after));
  assert_within (gtk_widget_get_parent (mc_driver_find (MC_TYPE_STOCK_BAR)), board);
  mc_driver_stop ();
}

static void
test_hint_and_win (void)
{
  start_in (one_prism);
  mc_driver_keys ("h");
  mc_driver_wait_for (mc_driver_find_text ("Put a red prism in the ring.") != NULL);
  g_assert_cmpint (pressed_button (), ==, 2);
  mc_driver_keys ("space");
  assert_piece (3, 3, MC_STOCK_RED_PRISM, MC_SLASH);
  mc_driver_keys ("r");
  mc_driver_play_solution ();
  mc_driver_wait_for (mc_driver_find_text ("It cannot be done with fewer.") != NULL);
  g_assert_nonnull (mc_driver_find_text ("2 pieces"));
  mc_driver_stop ();
}

static gboolean
plays_unsolved_spectrum (void)
{
  return mc_driver_find (MC_TYPE_PLAY_VIEW) != NULL && !mc_attempt_is_won (attempt ())
         && mc_grid_uses_spectrum (mc_attempt_get_ground (attempt ()),
                                   mc_attempt_get_rules (attempt ()).stock);
}

static void
test_new_puzzle (void)
{
  mc_driver_start ();
  mc_driver_click_text ("New Puzzle");
  mc_driver_click_text ("Spectrum: splitters and colours");
  mc_driver_click_text ("Play");
  mc_driver_wait_for (plays_unsolved_spectrum ());
  mc_driver_play_solution ();
  mc_driver_click_text ("New Puzzle");
  mc_driver_wait_for (plays_unsolved_spectrum ());
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/dock/every-kind-is-placed-turned-dragged-and-removed",
                   test_every_kind_by_mouse);
  g_test_add_func ("/dock/keys-choose-a-piece-on-a-czech-layout-too", test_keys);
  g_test_add_func ("/dock/the-next-kind-stands-in-for-one-that-has-run-out", test_running_out);
  g_test_add_func ("/dock/every-kind-outlasts-restart-undo-and-quitting",
                   test_restart_undo_and_resume);
  g_test_add_func ("/dock/a-level-of-mirrors-offers-no-choice", test_mirror_level);
  g_test_add_func ("/dock/it-fits-a-narrow-window-where-messages-leave-the-board-still",
                   test_narrow_window);
  g_test_add_func ("/dock/the-message-line-tells-what-is-wrong", test_message_line);
  g_test_add_func ("/dock/a-hint-chooses-its-piece-and-a-win-counts-pieces", test_hint_and_win);
  g_test_add_func ("/dock/new-puzzles-stay-in-the-spectrum", test_new_puzzle);
  g_test_add_func ("/dock/a-description-shows-alone-before-the-first-move", test_description_alone);
  g_test_add_func ("/dock/mirrors-alone-have-a-button-on-the-spectrum", test_spectrum_with_mirrors);
  g_test_add_func ("/dock/a-woken-bat-is-counted-and-nothing-shifts", test_woken_bat);
  g_test_add_func ("/dock/it-is-one-row-with-large-text-and-nothing-moves-the-board",
                   test_large_text);
  g_test_add_func ("/dock/the-menus-have-what-has-no-button", test_menus);
  g_test_add_func ("/dock/the-key-lists-only-what-has-been-seen", test_key);
  g_test_add_func ("/dock/the-key-explains-colours-wherever-one-shows", test_key_to_colors);
  g_test_add_func ("/dock/high-contrast-has-no-grey-words", test_high_contrast);
  g_test_add_func ("/dock/crossing-a-coloured-target-is-no-warning", test_crossed_target);
  return g_test_run ();
}

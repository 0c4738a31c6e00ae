/* Held keys, and shortcuts on other keyboard layouts. */
#include "mc-driver.h"
#include "mc-editor.h"
#include "mc-journey-page.h"
#include "mc-launch.h"
#include "mc-map.h"
#include "mc-picker.h"
#include "mc-play-view.h"
#include "mc-test-play.h"
#include "mc-worlds-page.h"

/* X key codes, named for what the US layout has there. */
#define KEY_1 "10"
#define KEY_6 "15"
#define KEY_EQUAL "20"
#define KEY_Q "24"
#define KEY_E "26"
#define KEY_Y "29"
#define KEY_A "38"
#define KEY_L "46"
#define KEY_SEMICOLON "47"
#define KEY_Z "52"
#define KEY_N "57"
#define KEY_M "58"
#define KEY_COMMA "59"

#define wait_for_text(text) mc_driver_wait_for (mc_driver_find_text (text) != NULL)

typedef struct
{
  const char *name;
  const char *a, *m, *q, *z, *comma; /* the keys that stand for these */
  const char *typed;                 /* by the keys 1 and E */
} Layout;

static const Layout layouts[] = {
  { "cz", KEY_A, KEY_M, KEY_Q, KEY_Y, KEY_COMMA, "+e" },
  { "fr", KEY_Q, KEY_SEMICOLON, KEY_A, "25", KEY_M, "&e" },
  { "ru", KEY_A, KEY_M, KEY_Q, KEY_Z, KEY_COMMA, "1у" },
  { "gr", KEY_A, KEY_M, KEY_Q, KEY_Z, KEY_COMMA, "1ε" },
  { "ru,fr", KEY_Q, KEY_SEMICOLON, KEY_A, "25", KEY_COMMA, "1у" },
};

static const char cave[] = "id: 1\nname: Bend\ndifficulty: easy\nmax_mirrors: 2\n"
                           "█████\n"
                           "█.△.█\n"
                           "█►..█\n"
                           "█...█\n"
                           "█████\n";

static McAttempt *
attempt (void)
{
  return mc_play_view_get_attempt (mc_driver_find (MC_TYPE_PLAY_VIEW));
}

static McEditorState *
bench (void)
{
  return mc_editor_get_state (MC_EDITOR (mc_driver_find (MC_TYPE_EDITOR)));
}

static float
cell_size (void)
{
  mc_driver_settle ();
  return mc_board_get_cell_bounds (mc_driver_find (MC_TYPE_BOARD), (McPoint){ 0, 0 }).size.width;
}

static void
press (const char *modifiers, const char *key)
{
  g_autofree char *keys = g_strconcat (modifiers, key, NULL);

  mc_driver_keys (keys);
  mc_driver_settle ();
}

static void
start_in_editor (void)
{
  McWindow *window = mc_driver_start ();

  mc_window_show_page (window,
                       mc_editor_factory (mc_document_new (mc_app_settings (), cave, NULL, NULL)));
  mc_driver_settle ();
}

static void
test_held_key_stops_at_the_win (gconstpointer key)
{
  mc_driver_start ();
  mc_driver_hold_key (key);
  mc_driver_wait_for (mc_driver_find (MC_TYPE_PLAY_VIEW) != NULL);
  g_assert_cmpint (mc_attempt_get_moves (attempt ()), ==, 0);

  const McGrid *grid = mc_attempt_get_grid (attempt ());
  mc_board_set_cursor (mc_driver_find (MC_TYPE_BOARD),
                       (McPoint){ grid->targets[0].x, grid->lamps[0].y });
  mc_driver_hold_key (key);
  wait_for_text ("Solved!");
  mc_driver_keys (key);
  wait_for_text ("2 · The Other Mirror");
  mc_driver_stop ();
}

static void
test_held_escape_takes_one_step (void)
{
  mc_launch_text (mc_driver_start (), cave);
  mc_driver_settle ();
  press ("ctrl+", "comma");
  mc_driver_hold_key ("Escape");
  press ("", "h");
  mc_driver_hold_key ("Escape");
  g_assert_nonnull (mc_driver_find (MC_TYPE_PLAY_VIEW));

  /* The first release goes to a window that is gone. */
  press ("ctrl+", "comma");
  mc_driver_keys ("Escape");
  mc_driver_keys ("Escape");
  g_assert_nonnull (mc_driver_find (MC_TYPE_PICKER));
  mc_driver_stop ();
}

/* The first world opens under a dialog that explains the cave. */
static void
dismiss_rules (McWindow *window)
{
  mc_driver_wait_for (MC_IS_JOURNEY_PAGE (mc_window_get_page (window)));
  mc_driver_settle ();
  g_assert_null (mc_driver_find (MC_TYPE_JOURNEY_PAGE));
  mc_driver_keys ("Escape");
}

static void
test_held_keys_in_the_cave (void)
{
  McWindow *window = mc_driver_start ();

  mc_window_show_page (window, mc_worlds_page_factory ());
  press ("ctrl+", "n");
  mc_driver_hold_key ("Return");
  dismiss_rules (window);
  mc_driver_hold_key ("m");
  g_assert_nonnull (mc_driver_find (MC_TYPE_MAP));
  mc_driver_hold_key ("Escape");
  g_assert_nonnull (mc_driver_find (MC_TYPE_PLAY_VIEW));
  mc_driver_stop ();
}

static void
count (int *times)
{
  (*times)++;
}

static void
test_held_key_starts_one_test_play (void)
{
  int n_departures = 0;

  start_in_editor ();
  g_signal_connect_swapped (mc_driver_find (MC_TYPE_BOARD), "unmap", G_CALLBACK (count),
                            &n_departures);
  mc_driver_hold_key ("F5");
  g_assert_cmpint (n_departures, ==, 1);
  mc_driver_keys ("l Right Right");
  mc_driver_hold_key ("space");
  g_assert_cmpint (mc_attempt_get_moves (attempt ()), ==, 1);
  mc_attempt_undo (attempt ());
  g_assert_false (mc_attempt_can_undo (attempt ()));
  mc_driver_stop ();
}

static void
test_useful_keys_repeat (void)
{
  start_in_editor ();
  mc_driver_keys ("w Right space Down space Right space");
  mc_driver_hold_key ("ctrl+z");
  g_assert_false (mc_draft_can_undo (bench ()->draft));
  mc_driver_hold_key ("Left");
  g_assert_cmpint (mc_board_get_cursor (mc_driver_find (MC_TYPE_BOARD)).x, ==, 0);
  mc_driver_keys ("plus plus plus");
  mc_driver_hold_key ("minus");
  g_assert_cmpfloat (cell_size (), <=, 96);
  mc_driver_keys ("F9");
  mc_driver_hold_key ("x");
  mc_driver_wait_for (strstr (mc_draft_get_text (bench ()->draft), "xxxx") != NULL);
  mc_driver_stop ();
}

static void
check_editor_keys (const Layout *layout)
{
  press ("", KEY_6);
  g_assert_cmpint (mc_edit_tools_get_piece (bench ()->tools), ==, MC_PIECE_WATER);
  press ("", layout->a);
  g_assert_cmpint (mc_edit_tools_get_piece (bench ()->tools), ==, MC_PIECE_LAMP);
  press ("", layout->q);
  g_assert_cmpint (mc_edit_tools_get_piece (bench ()->tools), ==, MC_PIECE_WATER);
  press ("", KEY_1);
  g_assert_cmpint (mc_edit_tools_get_piece (bench ()->tools), ==, MC_PIECE_WALL);
  mc_driver_keys ("Right space");
  press ("ctrl+", layout->z);
  g_assert_false (mc_draft_can_undo (bench ()->draft));
  press ("ctrl+shift+", layout->z);
  g_assert_true (mc_draft_can_undo (bench ()->draft));
  press ("ctrl+", layout->z);

  mc_driver_keys ("F9");
  press ("ctrl+", layout->a);
  mc_driver_keys (KEY_1 " " KEY_E);

  GtkRoot *root = gtk_widget_get_root (mc_driver_find (MC_TYPE_EDITOR));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (gtk_root_get_focus (root))), ==,
                   layout->typed);
  while (mc_draft_can_undo (bench ()->draft))
    mc_draft_undo (bench ()->draft);
}

static void
check_play_keys (const Layout *layout)
{
  mc_driver_keys ("Down " KEY_L " Right Right space");
  mc_assert_point (mc_board_get_cursor (mc_driver_find (MC_TYPE_BOARD)), 3, 2);
  g_assert_true (mc_attempt_can_undo (attempt ()));
  press ("ctrl+", layout->z);
  g_assert_false (mc_attempt_can_undo (attempt ()));
}

static void
test_layout (gconstpointer data)
{
  const Layout *layout = data;

  mc_driver_start ();
  mc_driver_set_layout (layout->name);
  press ("ctrl+", layout->comma);
  wait_for_text ("Language");
  mc_driver_keys ("Escape");
  press ("ctrl+", KEY_E);
  check_editor_keys (layout);
  mc_driver_stop ();

  McWindow *window = mc_driver_start ();
  mc_launch_text (window, cave);
  mc_driver_settle ();
  check_play_keys (layout);
  mc_window_show_page (window, mc_worlds_page_factory ());
  press ("ctrl+", KEY_N);
  mc_driver_keys ("Return");
  dismiss_rules (window);
  press ("", layout->m);
  g_assert_nonnull (mc_driver_find (MC_TYPE_MAP));
  mc_driver_set_layout ("us");
  mc_driver_stop ();
}

static void
test_czech_plus (void)
{
  start_in_editor ();
  mc_driver_set_layout ("cz");

  const float fitted = cell_size ();
  mc_driver_keys (KEY_1);
  g_assert_cmpfloat (cell_size (), ==, fitted);
  mc_driver_keys (KEY_EQUAL);
  g_assert_cmpfloat (cell_size (), >, fitted);
  mc_driver_keys ("Home ctrl+" KEY_1);
  g_assert_cmpfloat (cell_size (), >, fitted);
  mc_driver_keys ("F5");

  const float in_play = cell_size ();
  mc_driver_keys (KEY_1);
  g_assert_cmpfloat (cell_size (), >, in_play);
  mc_driver_set_layout ("us");
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_data_func ("/keys/held-space-enters-a-level-and-stops-at-the-win", "space",
                        test_held_key_stops_at_the_win);
  g_test_add_data_func ("/keys/held-enter-enters-a-level-and-stops-at-the-win", "Return",
                        test_held_key_stops_at_the_win);
  g_test_add_func ("/keys/held-escape-takes-one-step-back", test_held_escape_takes_one_step);
  g_test_add_func ("/keys/held-keys-act-once-in-the-endless-cave", test_held_keys_in_the_cave);
  g_test_add_func ("/keys/held-keys-act-once-in-test-play", test_held_key_starts_one_test_play);
  g_test_add_func ("/keys/arrows-undo-zoom-and-typing-repeat", test_useful_keys_repeat);
  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autofree char *path =
          g_strconcat ("/keys/shortcuts-work-on-layout-", layouts[i].name, NULL);

      g_test_add_data_func (path, &layouts[i], test_layout);
    }
  g_test_add_func ("/keys/czech-plus-zooms-except-where-it-picks-a-piece", test_czech_plus);
  return g_test_run ();
}

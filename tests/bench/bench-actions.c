/* How long each of the window's commands holds it up: the slowest frame that follows. What a
 * command leaves to a worker is timed in bench-engine.c. */
#include "mc-bot.h"
#include "mc-inputs.h"
#include "mc-journey-page.h"
#include "mc-launch.h"
#include "mc-meter.h"
#include "mc-paths.h"

typedef struct
{
  const char *name, *script;
} Action;

static McWindow *window;

static void
report (GArray *frames, const char *scene, const char *name)
{
  mc_bench_row (mc_samples_worst (frames), "ms", MC_NO_GOAL, "Slowest frame, %s: %s", scene, name);
  g_array_unref (frames);
  mc_driver_settle ();
}

static void
time_call (GSourceOnceFunc act, gpointer data, const char *scene, const char *name)
{
  report (mc_meter_call (act, data, "sleep 1.2"), scene, name);
}

/* @actions ends with an empty one. */
static void
time_actions (const Action *actions, const char *scene)
{
  for (const Action *action = actions; action->name != NULL; action++)
    {
      g_autofree char *script = g_strconcat (action->script, " sleep 0.4", NULL);

      report (mc_meter_perform (script), scene, action->name);
    }
}

static void
play_file (gpointer path)
{
  mc_launch_file (window, path);
}

static void
speak (gpointer language)
{
  mc_settings_set (mc_app_settings (), "language", g_variant_new_string (language));
}

static void
bench_play (gconstpointer data)
{
  static const Action actions[] = {
    { "undo, redo, restart", "key --delay 300 ctrl+z ctrl+shift+z r" },
    { "hints", "key --delay 300 h h h Escape" },
    { NULL },
  };
  const int side = GPOINTER_TO_INT (data);
  g_autoptr (McLevel) level = mc_input_generated (side, MC_FULL_CAVE_SEED);
  const McSolveOptions options = mc_solve_options_for_level (level->grid, level->stock);
  g_autoptr (McVerdict) verdict = mc_solve (level->grid, &options, NULL);
  g_autofree char *path = mc_input_write (mc_level_ref (level), "level.txt");
  g_autofree char *scene = g_strdup_printf ("playing %d×%d", side, side);
  g_autofree char *czech = g_strdup ("cs");

  window = mc_meter_start ();
  time_call (play_file, path, scene, "opening");
  mc_driver_click_cell (verdict->mirrors[0].at, GDK_BUTTON_PRIMARY);
  time_actions (actions, scene);
  time_call (speak, czech, scene, "another language");
  report (mc_meter_win (verdict), scene, "winning");
  mc_meter_stop ();
}

static void
edit_file (gpointer path)
{
  mc_launch_editor (window, path);
}

static void
bench_editor (gconstpointer data)
{
  static const Action actions[] = {
    { "overlays", "key --delay 300 F2 F3 F4 F4" },
    { "test play", "key --delay 800 F5 F5" },
    { "flip, rotate", "key --delay 300 h v o" },
    { "resize", "key --delay 300 alt+shift+Right alt+Right" },
    { "cut, paste", "key --delay 300 ctrl+a ctrl+x ctrl+v Escape" },
    { "fill", "key f q mousemove 900 520 click 1" },
    { "undo, redo", "key --delay 300 ctrl+z ctrl+shift+z" },
    { "save", "key ctrl+z ctrl+s" },
    { NULL },
  };
  const int side = GPOINTER_TO_INT (data);
  g_autofree char *path =
      mc_input_write (mc_input_generated (side, MC_FULL_CAVE_SEED), "level.txt");
  g_autofree char *scene = g_strdup_printf ("editing %d×%d", side, side);

  window = mc_meter_start ();
  time_call (edit_file, path, scene, "opening");
  time_actions (actions, scene);
  mc_meter_stop ();
}

static void
enter_cave (gpointer journey)
{
  mc_window_show_page (window, mc_journey_page_factory (journey));
}

static void
bench_cave (void)
{
  static const Action actions[] = {
    { "hints", "key --delay 300 h Escape" },
    { "opening the map", "key m" },
    { NULL },
  };
  g_autoptr (McJourney) journey = mc_bot_start ("bench", NULL);

  mc_bot_walk_to (journey, (McChunkId){ 20, 20 });
  window = mc_meter_start ();
  time_call (enter_cave, journey, "Endless Cave", "opening");
  time_actions (actions, "Endless Cave");
  mc_meter_stop ();
}

static void
open_picker (McPack *pack, GArray *samples)
{
  const McLevelEntry *first = mc_pack_get_entries (pack)->pdata[0];

  mc_settings_set (mc_app_settings (), "current-level", g_variant_new_string (first->key));
  mc_launch_editor (window, NULL);
  mc_driver_settle ();

  g_autoptr (GArray) frames =
      mc_meter_call ((GSourceOnceFunc) mc_launch_picker, window, "sleep 0.1");
  g_assert_cmpuint (frames->len, >, 0);
  mc_samples_add (samples, g_array_index (frames, double, 0));
}

static void
bench_picker (void)
{
  g_autofree char *small_folder = mc_path (MC_FOLDER_USER_PACKS, "small");
  g_autofree char *large_folder = mc_path (MC_FOLDER_USER_PACKS, "large");
  g_autoptr (GArray) with_small = mc_samples_new ();
  g_autoptr (GArray) with_large = mc_samples_new ();

  mc_input_write_pack (small_folder, 60);
  mc_input_write_pack (large_folder, 10000);
  window = mc_meter_start ();

  McPack *small = mc_library_find_folder (mc_app_library (), small_folder);
  McPack *large = mc_library_find_folder (mc_app_library (), large_folder);

  mc_driver_wait_for (!mc_pack_is_loading (small) && !mc_pack_is_loading (large));
  for (int i = 0; i < 11; i++)
    {
      open_picker (small, with_small);
      open_picker (large, with_large);
    }
  mc_bench_row (mc_samples_median (with_large), "ms", MC_NO_GOAL,
                "The picker’s first frame, on a pack of 10,000 levels");
  mc_bench_row (mc_samples_median (with_large) / mc_samples_median (with_small), "×", MC_FLAT,
                "… against 60 levels");
  report (mc_meter_perform ("mousemove 900 700 click --repeat 100 --delay 30 5"), "the picker",
          "scrolling through that pack");

  g_autoptr (GString) drag = g_string_new ("mousemove 1911 215 sleep 0.5 mousedown 1");
  for (int y = 215; y < 1060; y += 4)
    g_string_append_printf (drag, " mousemove 1912 %d sleep 0.016", y);
  report (mc_meter_perform (g_string_append (drag, " mouseup 1")->str), "the picker",
          "dragging its scroll bar from end to end");
  report (mc_meter_perform ("key --delay 150 e 1 2 BackSpace BackSpace BackSpace Escape"),
          "the picker", "searching it");
  mc_meter_stop ();
}

void
mc_bench_add_actions (void)
{
  g_test_add_func ("/actions/picker", bench_picker);
  g_test_add_data_func ("/actions/play-small", GINT_TO_POINTER (MC_SMALL_SIDE), bench_play);
  g_test_add_data_func ("/actions/play-large", GINT_TO_POINTER (MC_LEVEL_MAX_SIDE), bench_play);
  g_test_add_data_func ("/actions/editor-small", GINT_TO_POINTER (MC_SMALL_SIDE), bench_editor);
  g_test_add_data_func ("/actions/editor-large", GINT_TO_POINTER (MC_LEVEL_MAX_SIDE), bench_editor);
  g_test_add_func ("/actions/cave", bench_cave);
}

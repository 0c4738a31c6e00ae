/* What the window's frames cost while something moves, and that it draws none at rest. */
#include "mc-bot.h"
#include "mc-inputs.h"
#include "mc-journey-page.h"
#include "mc-launch.h"
#include "mc-meter.h"
#include "mc-sample-cave.h"

#include <math.h>

#define FRAME_GOAL 8
#define DROPPED_FRAME 16.7
#define CLOCK_TICKS 2
#define POINTER_STEPS 240
#define SWEEP_STEPS 40

/* Takes @frames. Returns: the slowest of them. */
static double
report_frames (GArray *frames, const char *what)
{
  const double slowest = mc_samples_worst (frames);

  mc_bench_row (mc_samples_percentile (frames, 99), "ms", FRAME_GOAL,
                "99 %% of frames, %s (median %.1f)", what, mc_samples_median (frames));
  g_array_unref (frames);
  return slowest;
}

static double
time_frames (const char *script, const char *what)
{
  mc_driver_settle ();
  return report_frames (mc_meter_perform (script), what);
}

static void
time_repeated (const char *part, int times, const char *what)
{
  g_autoptr (GString) script = g_string_new (NULL);

  for (int i = 0; i < times; i++)
    g_string_append_printf (script, "%s ", part);
  time_frames (script->str, what);
}

/* Loops round the middle of the screen, at about 1,000 pixels a second. */
static double
time_drag (int button, const char *what)
{
  g_autoptr (GString) script = g_string_new (NULL);

  g_string_printf (script, "mousemove 900 520 mousedown %d ", button);
  for (int i = 0; i < POINTER_STEPS; i++)
    g_string_append_printf (script, "mousemove %.0f %.0f sleep 0.016 ", 900 + 400 * sin (i / 25.0),
                            520 + 300 * sin (i / 37.0));
  g_string_append_printf (script, "mouseup %d", button);
  return time_frames (script->str, what);
}

/* Along the lamp's beam and back, at about 1,000 pixels a second, and again with the mirror turned.
 */
static void
time_sweep (McPoint lamp, const char *scene)
{
  g_autofree char *sweeping = g_strconcat (scene, ": sweeping", NULL);
  g_autoptr (GString) script = g_string_new ("mousedown 1 ");

  mc_driver_hover_cell (mc_point_step (lamp, MC_RIGHT));
  for (int i = 0; i < 4 * SWEEP_STEPS; i++)
    g_string_append_printf (script, "%smousemove_relative -- %d 0 sleep 0.016 ",
                            i == 2 * SWEEP_STEPS ? "key f " : "",
                            i / SWEEP_STEPS % 2 == 0 ? 16 : -16);
  time_frames (g_string_append (script, "mouseup 1")->str, sweeping);
}

static void
time_camera (const char *scene)
{
  g_autofree char *zooming = g_strconcat (scene, ": zooming", NULL);
  g_autofree char *panning = g_strconcat (scene, ": panning", NULL);

  /* Twelve steps cover the whole range. */
  time_repeated ("key --repeat 12 --repeat-delay 120 plus key --repeat 12 --repeat-delay 120 minus",
                 2, zooming);
  mc_driver_keys ("plus plus plus");
  time_drag (GDK_BUTTON_MIDDLE, panning);
}

static void
count_frames_at_rest (const char *scene, int goal)
{
  /* Time for the last animation to end, and for the keyboard's focus ring to go. */
  g_array_unref (mc_meter_perform ("sleep 1"));

  g_autoptr (GArray) frames = mc_meter_perform ("sleep 1.9");
  mc_bench_row (frames->len, "frames", goal, "Two seconds at rest, %s%s", scene,
                goal > 0 ? ", as the clock ticks" : "");
}

static void
bench_picker (void)
{
  mc_meter_start ();
  count_frames_at_rest ("the picker", 0);
  mc_meter_stop ();
}

/* Takes @level. */
static void
time_play (McLevel *level, const char *scene)
{
  const McPoint lamp = level->grid->lamps[0];
  g_autofree char *path = mc_input_write (level, "level.txt");
  g_autofree char *moving = g_strconcat (scene, ": the beam moves", NULL);

  mc_launch_file (mc_meter_start (), path);
  mc_meter_put_cursor_by_lamp (1);
  count_frames_at_rest (scene, CLOCK_TICKS);
  time_repeated ("key space sleep 0.2 key Delete sleep 0.6", 5, moving);
  time_sweep (lamp, scene);
  mc_driver_keys ("r");
  time_camera (scene);
  mc_meter_stop ();
}

static void
bench_play (gconstpointer data)
{
  const int side = GPOINTER_TO_INT (data);
  g_autofree char *scene = g_strdup_printf ("playing %d×%d", side, side);

  time_play (mc_input_winding (side, 1), scene);
}

static void
bench_win (void)
{
  g_autoptr (McLevel) level = mc_input_generated (MC_LEVEL_MAX_SIDE, MC_FULL_CAVE_SEED);
  const McSolveOptions options = mc_solve_options_for_level (level->grid, level->stock);
  g_autoptr (McVerdict) verdict = mc_solve (level->grid, &options, NULL);
  g_autofree char *path = mc_input_write (mc_level_ref (level), "level.txt");

  mc_launch_file (mc_meter_start (), path);
  mc_driver_settle ();
  report_frames (mc_meter_win (verdict), "playing 100×100: a win");
  mc_meter_stop ();
}

/* Eight coloured lamps, whose light a lattice of splitters and prisms spreads over the cave. */
static McLevel *
spectrum_level_new (int side)
{
  McLevel *level = mc_input_scattered ((McScatter){ side }, 1);
  McGrid *grid = level->grid;

  for (McPoint at = { 1, 1 }; at.y < side - 1; at.y++)
    for (at.x = 1; at.x < side - 1; at.x++)
      {
        McCell *cell = &grid->cells[mc_grid_index (grid, at)];

        *cell = MC_CELL (MC_PIECE_FLOOR, 0);
        if (at.x > 2 && (at.x + 3 * at.y) % 11 == 0)
          *cell = at.x % 2 == 0
                      ? MC_CELL (MC_PIECE_FIXED_SPLITTER, at.y % 2)
                      : (McCell){ MC_PIECE_FIXED_PRISM, at.y % 2, .color = 1U << at.y % 3 };
      }
  for (int i = 0; i < MC_LEVEL_MAX_LAMPS; i++)
    mc_grid_set (grid, (McPoint){ 1, 1 + i * (side - 3) / MC_LEVEL_MAX_LAMPS },
                 (McCell){ MC_PIECE_LAMP, MC_RIGHT, .color = MC_WHITE - i % MC_WHITE });
  mc_grid_set (grid, (McPoint){ 1, side - 2 }, MC_CELL (MC_PIECE_TARGET, MC_RIGHT));
  return level;
}

static void
bench_spectrum (gconstpointer data)
{
  const int side = GPOINTER_TO_INT (data);
  g_autofree char *scene = g_strdup_printf ("eight coloured lamps in %d×%d", side, side);

  time_play (spectrum_level_new (side), scene);
}

static void
bench_editor (gconstpointer data)
{
  const int side = GPOINTER_TO_INT (data);
  g_autofree char *path = mc_input_write (mc_input_winding (side, 2), "level.txt");
  g_autofree char *scene = g_strdup_printf ("editing %d×%d", side, side);
  g_autofree char *painting = g_strconcat (scene, ": painting", NULL);

  mc_launch_editor (mc_meter_start (), path);
  count_frames_at_rest (scene, 0);
  time_drag (GDK_BUTTON_PRIMARY, painting);
  time_camera (scene);
  mc_meter_stop ();
}

static gboolean
travel_right (gpointer journey)
{
  mc_journey_travel (journey, mc_chunk_id_step (mc_journey_get_state (journey)->lamp, MC_RIGHT));
  return G_SOURCE_CONTINUE;
}

static void
bench_cave (void)
{
  g_autoptr (McJourney) journey = mc_bot_start ("bench", NULL);

  for (int row = 0; row < 20; row++)
    mc_bot_walk_to (journey, (McChunkId){ row % 2 == 0 ? 30 : 0, row });
  mc_journey_travel (journey, (McChunkId){ 5, 10 });

  McWindow *window = mc_meter_start ();
  mc_window_show_page (window, mc_journey_page_factory (journey));
  mc_meter_put_cursor_by_lamp (0);
  count_frames_at_rest ("the Endless Cave", 0);
  time_repeated ("key space sleep 0.25", 16, "Endless Cave: the beam moves");

  const guint travelling = g_timeout_add (500, travel_right, journey);
  mc_bench_row (time_frames ("sleep 5", "Endless Cave: the window shifts"), "ms", DROPPED_FRAME,
                "… and the slowest of them");
  g_source_remove (travelling);
  mc_meter_put_cursor_by_lamp (0);
  time_camera ("Endless Cave");
  mc_driver_keys ("m");
  time_drag (GDK_BUTTON_PRIMARY, "Endless Cave: the map");
  mc_meter_stop ();
}

static void
report_slowest (double slowest)
{
  mc_bench_row (slowest, "ms", DROPPED_FRAME, "… and the slowest of them");
}

/* Near and far by turns, and once from beyond the view. */
static gboolean
fly_on (gpointer cave)
{
  static const McPoint stops[] = { { 0, 0 },     { 16, 16 },   { 96, 48 },
                                   { 112, -32 }, { 800, -16 }, { 768, 32 } };
  static guint stop;
  const McPoint from = stops[stop++ % G_N_ELEMENTS (stops)];

  mc_sample_cave_travel (cave, from, stops[stop % G_N_ELEMENTS (stops)]);
  return G_SOURCE_CONTINUE;
}

static gboolean
enter_or_leave_room (gpointer data)
{
  McSampleCave *cave = data;

  if (mc_point_equal (cave->origin, MC_SAMPLE_ROOM))
    {
      mc_sample_cave_show (cave, (McPoint){ 0, 0 }, MC_SHOW_MOVE);
      mc_board_fit (cave->board);
    }
  else
    mc_sample_cave_enter_room (cave, MC_SAMPLE_ROOM);
  return G_SOURCE_CONTINUE;
}

static void
time_repeated_call (GSourceFunc act, McSampleCave *cave, const char *what)
{
  mc_driver_wait_for (!mc_board_is_animating (cave->board));

  const guint source = g_timeout_add (1300, act, cave);
  report_slowest (report_frames (mc_meter_perform ("sleep 9"), what));
  g_source_remove (source);
}

/* The board alone, in a cave that is explored all over. */
static void
bench_travel (void)
{
  static const int sizes[] = { 8, 12, 24, 64 };
  McSampleCave cave = { .explored = G_MAXINT };
  GtkWindow *window = mc_sample_cave_open (&cave, GTK_WINDOW (mc_meter_start ()), 1920, 1080);

  mc_meter_watch (window);
  time_repeated_call (fly_on, &cave, "a cave without edges: flights");
  mc_sample_cave_show (&cave, (McPoint){ 0, 0 }, MC_SHOW_FRESH);
  time_repeated_call (enter_or_leave_room, &cave, "a cave without edges: into a room and out");
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autofree char *what = g_strdup_printf ("a cave without edges: panning at %d px", sizes[i]);

      mc_sample_cave_show (&cave, (McPoint){ 0, 0 }, MC_SHOW_FRESH);
      mc_board_zoom (cave.board,
                     (double) sizes[i]
                         / mc_board_get_cell_bounds (cave.board, MC_SAMPLE_ROOM).size.width);
      mc_driver_wait_for (!mc_board_is_animating (cave.board));
      report_slowest (time_drag (GDK_BUTTON_MIDDLE, what));
    }
  count_frames_at_rest ("a cave without edges", 0);
  gtk_window_destroy (window);
  mc_meter_stop ();
}

void
mc_bench_add_frames (void)
{
  g_test_add_func ("/frames/picker", bench_picker);
  g_test_add_data_func ("/frames/play-small", GINT_TO_POINTER (MC_SMALL_SIDE), bench_play);
  g_test_add_data_func ("/frames/play-large", GINT_TO_POINTER (MC_LEVEL_MAX_SIDE), bench_play);
  g_test_add_func ("/frames/win-large", bench_win);
  g_test_add_data_func ("/frames/spectrum-small", GINT_TO_POINTER (MC_SMALL_SIDE), bench_spectrum);
  g_test_add_data_func ("/frames/spectrum-large", GINT_TO_POINTER (MC_LEVEL_MAX_SIDE),
                        bench_spectrum);
  g_test_add_data_func ("/frames/editor-small", GINT_TO_POINTER (MC_SMALL_SIDE), bench_editor);
  g_test_add_data_func ("/frames/editor-large", GINT_TO_POINTER (MC_LEVEL_MAX_SIDE), bench_editor);
  g_test_add_func ("/frames/travel", bench_travel);
  g_test_add_func ("/frames/cave", bench_cave);
}

#include "mc-driver.h"

#include "mc-drawing-helpers.h"
#include "mc-fade-overlay.h"
#include "mc-level-card.h"
#include "mc-paths.h"
#include "mc-play-view.h"

#include <gdk/x11/gdkx.h>

#define PATIENCE_SECONDS 15
#define HELD_KEY_REPEATS 4

static McApplication *application;
static McWindow *window;

void
mc_driver_init (int *argc, char ***argv)
{
  /* The private folders have no MIME database, which SVG icons need, and no schemas for the file
   * chooser. */
  g_content_type_set_mime_dirs (NULL);
  g_assert_nonnull (g_settings_schema_source_get_default ());
  mc_test_init (argc, argv);
}

void
mc_driver_spin (gint64 since, const char *what)
{
  if (g_get_monotonic_time () - since > (gint64) PATIENCE_SECONDS * G_USEC_PER_SEC)
    g_error ("Waited in vain at %s", what);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (500);
}

static void
drain (void)
{
  if (gdk_display_get_default () != NULL)
    gdk_display_sync (gdk_display_get_default ());
  for (int i = 0; i < 1000 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
}

static void
set_true (gboolean *flag)
{
  *flag = TRUE;
}

static void
run (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  /* With no descriptors to close GLib need not fork, which is slow under the sanitizers. */
  g_autoptr (GSubprocess) process = g_subprocess_newv (
      argv, G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_INHERIT_FDS, &error);

  g_assert_no_error (error);

  g_autofree char *command = g_strjoinv (" ", (char **) argv);
  for (const gint64 since = g_get_monotonic_time (); g_subprocess_get_identifier (process) != NULL;)
    mc_driver_spin (since, command);
  g_subprocess_wait_check (process, NULL, &error);
  g_assert_no_error (error);
  drain ();
}

void
mc_driver_xdotool (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *words = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *command = g_strconcat ("xdotool ", words, NULL);
  g_auto (GStrv) argv = g_strsplit (command, " ", -1);
  run ((const char *const *) argv);
}

void
mc_driver_xdotool_unheard (const char *words)
{
  g_autofree char *command = g_strconcat ("xdotool ", words, NULL);
  int status = 0;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static GtkWindow *
top_window (void)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();
  GtkWindow *top = GTK_WINDOW (window);

  for (const GList *item = toplevels; top != NULL && item != NULL;)
    if (gtk_widget_get_visible (item->data) && gtk_window_get_transient_for (item->data) == top)
      {
        top = item->data;
        item = toplevels;
      }
    else
      item = item->next;
  return top;
}

static unsigned long
id_of (GtkNative *native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

static void
wait_for_frame (GtkWidget *toplevel)
{
  gboolean painted = FALSE;

  mc_driver_wait_for (gtk_widget_get_mapped (toplevel)
                      && gdk_surface_get_mapped (gtk_native_get_surface (GTK_NATIVE (toplevel))));

  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (toplevel));
  const gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_true), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  mc_driver_wait_for (painted || toplevel != GTK_WIDGET (top_window ()));
  g_signal_handler_disconnect (clock, handler);
}

typedef gboolean (*Matcher) (GtkWidget *widget, gconstpointer data);

static GtkWidget *
find_under (GtkWidget *widget, Matcher matches, gconstpointer data)
{
  if (!gtk_widget_get_mapped (widget))
    return NULL;

  GtkWidget *found = matches (widget, data) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_under (child, matches, data);
  return found;
}

static gboolean
is_a (GtkWidget *widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, *(const GType *) type);
}

static const char *
text_of (GtkWidget *widget)
{
  if (MC_IS_LEVEL_CARD (widget))
    return mc_level_card_get_text (MC_LEVEL_CARD (widget));
  return GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget))
                               : gtk_widget_get_tooltip_text (widget);
}

static gboolean
says (GtkWidget *widget, gconstpointer text)
{
  return g_strcmp0 (text_of (widget), text) == 0;
}

static gboolean
mentions (GtkWidget *widget, gconstpointer text)
{
  return text_of (widget) != NULL && strstr (text_of (widget), text) != NULL;
}

gpointer
mc_driver_find (GType type)
{
  return find_under (GTK_WIDGET (top_window ()), is_a, &type);
}

GtkWidget *
mc_driver_find_text (const char *text)
{
  GtkWidget *exact = find_under (GTK_WIDGET (top_window ()), says, text);

  return exact != NULL ? exact : find_under (GTK_WIDGET (top_window ()), mentions, text);
}

static gboolean
is_moving (GtkWidget *widget, gconstpointer unused)
{
  return MC_IS_FADE_OVERLAY (widget)
         || (MC_IS_BOARD (widget) && mc_board_is_animating (MC_BOARD (widget)));
}

void
mc_driver_settle (void)
{
  drain ();
  mc_driver_wait_for (find_under (GTK_WIDGET (window), is_moving, NULL) == NULL);
  wait_for_frame (GTK_WIDGET (top_window ()));
}

/* There is no window manager to hand the focus to a dialog and back. */
static void
focus_top_window (void)
{
  if (window == NULL || gtk_window_is_active (top_window ()))
    return;
  mc_driver_settle ();
  mc_driver_xdotool ("windowfocus --sync %lu", id_of (GTK_NATIVE (top_window ())));
  mc_driver_wait_for (gtk_window_is_active (top_window ()));
}

void
mc_driver_keys (const char *keys)
{
  focus_top_window ();
  mc_driver_xdotool ("key --delay 2 %s", keys);
}

void
mc_driver_type (const char *text)
{
  focus_top_window ();
  run ((const char *[]){ "xdotool", "type", "--delay", "4", "--", text, NULL });
}

static gboolean
count_key_press (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer count)
{
  *(int *) count += gdk_event_get_event_type (g_value_peek_pointer (&values[1])) == GDK_KEY_PRESS;
  return TRUE;
}

void
mc_driver_hold_key (const char *key)
{
  const guint signal = g_signal_lookup ("event", GDK_TYPE_SURFACE);
  int n_presses = 0;
  const gulong hook = g_signal_add_emission_hook (signal, 0, count_key_press, &n_presses, NULL);

  focus_top_window ();
  mc_driver_xdotool ("keydown %s", key);
  for (int i = 0; i < HELD_KEY_REPEATS; i++)
    {
      const int before = n_presses;

      mc_driver_wait_for ((focus_top_window (), n_presses > before));
    }
  mc_driver_xdotool ("keyup %s", key);
  g_signal_remove_emission_hook (signal, hook);
  mc_driver_settle ();
}

void
mc_driver_set_layout (const char *layout)
{
  run ((const char *[]){ "setxkbmap", layout, NULL });
}

/* Returns: (transfer full): the xdotool command that moves the pointer to the middle of @area. */
static char *
move_to (GtkWidget *widget, graphene_rect_t area)
{
  GtkNative *native = gtk_widget_get_native (widget);
  const int scale = gtk_widget_get_scale_factor (widget);
  double x = 0, y = 0, frame_x = 0, frame_y = 0;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native),
                                    area.origin.x + area.size.width / 2,
                                    area.origin.y + area.size.height / 2, &x, &y);
  gtk_native_get_surface_transform (native, &frame_x, &frame_y);
  return g_strdup_printf ("mousemove --window %lu %d %d", id_of (native),
                          (int) ((x + frame_x) * scale), (int) ((y + frame_y) * scale));
}

static char *
move_to_cell (McPoint at)
{
  mc_driver_settle ();

  McBoard *board = mc_driver_find (MC_TYPE_BOARD);
  g_assert_nonnull (board);
  return move_to (GTK_WIDGET (board), mc_board_get_cell_bounds (board, at));
}

void
mc_driver_click (GtkWidget *widget)
{
  g_assert_nonnull (widget);
  mc_driver_settle ();
  mc_driver_wait_for (gtk_widget_get_width (widget) > 0);

  g_autofree char *move = move_to (widget, GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                               gtk_widget_get_height (widget)));
  mc_driver_xdotool ("%s mousedown 1 mouseup 1", move);
}

void
mc_driver_click_text (const char *text)
{
  mc_driver_settle ();
  mc_driver_wait_for (mc_driver_find_text (text) != NULL);
  mc_driver_click (mc_driver_find_text (text));
}

void
mc_driver_hover_cell (McPoint at)
{
  g_autofree char *move = move_to_cell (at);

  mc_driver_xdotool ("%s", move);
  /* GDK holds a motion back until a frame, which need not be the next. */
  mc_driver_wait_for (mc_point_equal (mc_board_get_cursor (mc_driver_find (MC_TYPE_BOARD)), at));
  mc_driver_settle ();
}

void
mc_driver_click_cell (McPoint at, int button)
{
  g_autofree char *move = move_to_cell (at);

  mc_driver_xdotool ("%s mousedown %d mouseup %d", move, button, button);
}

static graphene_rect_t
top_of (GtkWidget *widget, float part)
{
  return GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                             part * gtk_widget_get_height (widget));
}

void
mc_driver_hold_and_move (GtkWidget *from, GtkWidget *to, float depth)
{
  g_autofree char *start = move_to (from, top_of (from, 1));
  g_autofree char *end = move_to (to, top_of (to, 2 * depth));

  mc_driver_xdotool ("%s mousedown 1 %s", start, end);
}

void
mc_driver_drag_cell (McPoint from, McPoint to, int button)
{
  g_autofree char *start = move_to_cell (from);
  g_autofree char *end = move_to_cell (to);

  mc_driver_xdotool ("%s mousedown %d %s mouseup %d", start, button, end, button);
}

GBytes *
mc_driver_take_picture (void)
{
  McBoard *board = mc_driver_find (MC_TYPE_BOARD);

  mc_driver_wait_for (!mc_board_is_animating (board));
  mc_driver_settle ();

  GtkWidget *widget = GTK_WIDGET (board);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  g_autoptr (cairo_t) cr = cairo_create (image);

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  return g_bytes_new (cairo_image_surface_get_data (image),
                      (gsize) cairo_image_surface_get_stride (image)
                          * gtk_widget_get_height (widget));
}

static void
append_placement (GString *input, McPlacement piece, McStock stock)
{
  McBoard *board = mc_driver_find (MC_TYPE_BOARD);
  g_autofree char *move = move_to (GTK_WIDGET (board), mc_board_get_cell_bounds (board, piece.at));
  int digit = 0;

  for (McStockKind kind = 0; kind <= mc_stock_kind_of (piece.cell); kind++)
    digit += stock.counts[kind] > 0;
  if (!mc_stock_is_only_mirrors (stock))
    g_string_append_printf (input, " keydown %d keyup %d", digit, digit);
  g_string_append_printf (input, " %s mousedown 1 mouseup 1%s", move,
                          piece.cell.variant == MC_BACKSLASH ? " mousedown 1 mouseup 1" : "");
}

void
mc_driver_play_solution (void)
{
  mc_driver_settle ();

  McAttempt *attempt = mc_play_view_get_attempt (mc_driver_find (MC_TYPE_PLAY_VIEW));
  const McGrid *ground = mc_attempt_get_ground (attempt);
  const McRules rules = mc_attempt_get_rules (attempt);
  McSolveOptions options = mc_solve_options_for_level (ground, rules.stock);

  options.max_solutions = 1;

  g_autoptr (McVerdict) verdict = mc_solve (ground, &options, NULL);
  g_autoptr (McAttempt) trial = mc_attempt_new (ground, rules);
  g_autoptr (GString) input = g_string_new (NULL);

  g_assert_cmpint (verdict->status, ==, MC_SOLVABLE);
  /* In the fog a piece may have to wait until another has brought light to its cell. */
  for (int i = 0; i < verdict->min_mirrors * verdict->min_mirrors; i++)
    {
      const McPlacement piece = verdict->mirrors[i % verdict->min_mirrors];

      if (mc_attempt_apply (trial, (McMove){ MC_MOVE_PLACE, piece.at, .piece = piece.cell }, NULL))
        append_placement (input, piece, rules.stock);
    }
  g_assert_true (mc_attempt_is_won (trial));
  if (!mc_stock_is_only_mirrors (rules.stock))
    focus_top_window ();
  mc_driver_xdotool ("%s", g_strchug (input->str));
  mc_driver_wait_for (mc_attempt_is_won (attempt));
}

/* GTK shrinks a larger window at some later layout, in the middle of a test. */
static void
assert_fits_the_screen (GdkSurface *surface, int width, int height)
{
  GdkRectangle screen;

  gdk_monitor_get_geometry (
      gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface), &screen);
  g_assert_cmpint (width, <=, screen.width);
  g_assert_cmpint (height, <=, screen.height);
}

void
mc_driver_resize (int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  const int scale = gdk_surface_get_scale_factor (surface);
  double frame_x = 0, frame_y = 0;

  gtk_native_get_surface_transform (GTK_NATIVE (window), &frame_x, &frame_y);
  width += 2 * (int) frame_x;
  height += 2 * (int) frame_y;
  assert_fits_the_screen (surface, width, height);
  /* A layout that is under way asks for the old size again. */
  for (const gint64 since = g_get_monotonic_time ();
       gdk_surface_get_width (surface) != width || gdk_surface_get_height (surface) != height;)
    {
      mc_driver_spin (since, "the window's new size");
      mc_driver_xdotool ("windowsize %lu %d %d", id_of (GTK_NATIVE (window)), width * scale,
                         height * scale);
      mc_driver_settle ();
    }
}

McWindow *
mc_driver_start (void)
{
  g_autoptr (GError) error = NULL;

  g_setenv ("LANGUAGE", "en", TRUE);
  application = mc_application_new (&error);
  g_assert_no_error (error);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  /* GTK 4.8 leaks a date whenever it looks for recent files that are too old. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE,
                "gtk-recent-files-max-age", -1, NULL);
  g_application_activate (G_APPLICATION (application));
  window = MC_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  mc_driver_settle ();
  mc_driver_xdotool ("mousemove 1279 799 windowfocus --sync %lu", id_of (GTK_NATIVE (window)));
  focus_top_window ();
  mc_driver_wait_for (mc_driver_find (MC_TYPE_LEVEL_CARD) != NULL);
  return window;
}

static int
open_nothing (void)
{
  return EXIT_SUCCESS;
}

void
mc_driver_stop (void)
{
  if (window != NULL)
    gtk_window_destroy (GTK_WINDOW (window));
  mc_driver_wait_for (window == NULL);
  drain ();
  /* Only a run shuts an application down; with no window to open, it returns at once. */
  g_signal_connect (application, "command-line", G_CALLBACK (open_nothing), NULL);
  g_application_run (G_APPLICATION (application), 0, NULL);
  g_clear_object (&application);
}

GSubprocess *
mc_driver_spawn (const char *const *arguments)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autofree char *program = mc_path (MC_FOLDER_PROGRAMS, "mirrorcave");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;

  g_strv_builder_add (builder, program);
  g_strv_builder_addv (builder, (const char **) arguments);
  g_subprocess_launcher_setenv (launcher, "HOME", g_get_home_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_STATE_HOME", g_get_user_state_dir (), TRUE);
  g_subprocess_launcher_unsetenv (launcher, "XDG_DATA_DIRS");
  g_subprocess_launcher_unsetenv (launcher, "XDG_CONFIG_DIRS");

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  GSubprocess *game = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  mc_driver_xdotool (
      "mousemove 1279 799 search --sync --all --onlyvisible --pid %s --name Mirrorcave windowfocus --sync",
      g_subprocess_get_identifier (game));
  return game;
}

void
mc_driver_kill (GSubprocess *game, int signal)
{
  g_subprocess_send_signal (game, signal);
  g_assert_true (g_subprocess_wait (game, NULL, NULL));
  g_object_unref (game);
}

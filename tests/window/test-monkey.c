/* Seeded random clicks and keys on every screen. Any warning or sanitizer report fails the test. */
#include "mc-driver.h"
#include "mc-launch.h"
#include "mc-worlds-page.h"

#define EVENTS_PER_BURST 10
#define BURSTS_PER_SCREEN 5
#define WIDTH 700
#define HEIGHT 560
#define HEADER_HEIGHT 56

static const char *const keys[] = {
  "Left",       "Right",      "Up",
  "Down",       "shift+Left", "shift+Down",
  "ctrl+Right", "alt+Up",     "alt+shift+Left",
  "space",      "space",      "Return",
  "Delete",     "Tab",        "shift+Tab",
  "Escape",     "Home",       "plus",
  "minus",      "a",          "b",
  "c",          "e",          "f",
  "g",          "h",          "i",
  "l",          "m",          "n",
  "o",          "p",          "q",
  "r",          "s",          "t",
  "v",          "w",          "ctrl+a",
  "ctrl+c",     "ctrl+v",     "ctrl+x",
  "ctrl+z",     "ctrl+z",     "ctrl+y",
  "ctrl+n",     "ctrl+e",     "ctrl+r",
  "ctrl+s",     "ctrl+comma", "F2",
  "F3",         "F4",         "F5",
  "F7",         "F8",         "F9",
  "F10",        "x",          "shift+r",
};

static void
append_move (GString *command, GRand *random, int top)
{
  g_string_append_printf (command, " mousemove %d %d", g_rand_int_range (random, 20, WIDTH - 20),
                          g_rand_int_range (random, top, HEIGHT - 10));
}

static void
append_pointer_event (GString *command, GRand *random)
{
  const int kind = g_rand_int_range (random, 0, 10);

  /* A drag or a right click on the header bar would move the window or offer to. */
  append_move (command, random, kind == 0 ? 12 : HEADER_HEIGHT);
  if (kind < 7)
    g_string_append_printf (command, " mousedown %d mouseup %d", kind < 5 ? 1 : kind - 2,
                            kind < 5 ? 1 : kind - 2);
  else
    {
      g_string_append (command, " mousedown 1");
      append_move (command, random, HEADER_HEIGHT);
      g_string_append (command, " mouseup 1");
    }
}

static void
send_burst (GRand *random)
{
  const gboolean uses_keys = g_rand_boolean (random);
  g_autoptr (GString) command = g_string_new (NULL);

  for (int i = 0; i < EVENTS_PER_BURST; i++)
    if (uses_keys)
      g_string_append_printf (command, " %s",
                              keys[g_rand_int_range (random, 0, G_N_ELEMENTS (keys))]);
    else
      append_pointer_event (command, random);
  if (uses_keys)
    mc_driver_keys (command->str + 1);
  else
    mc_driver_xdotool ("%s", command->str + 1);
}

static gboolean
close_if_file_chooser (gpointer data)
{
  g_autoptr (GtkWindow) toplevel = data;

  if (GTK_IS_FILE_CHOOSER (toplevel))
    gtk_window_close (toplevel);
  return G_SOURCE_REMOVE;
}

/* In a file chooser the monkey could write outside its home folder. */
static void
watch_toplevels (GListModel *toplevels, guint position, guint removed, guint added)
{
  if (added > 0)
    g_idle_add_full (G_PRIORITY_HIGH, close_if_file_chooser,
                     g_list_model_get_item (toplevels, position), NULL);
}

static void
go_to_screen (McWindow *window, int screen, GRand *random)
{
  g_autofree char *key = g_strdup_printf ("depths/%d", g_rand_int_range (random, 1, 41));

  if (screen == 0)
    mc_launch_picker (window);
  else if (screen == 1)
    mc_launch_entry (window, mc_library_find_entry (mc_app_library (), key));
  else if (screen == 2)
    mc_window_show_page (window, mc_worlds_page_factory ());
  else
    mc_launch_editor_with_copy (window, mc_library_find_entry (mc_app_library (), key));
}

static gboolean
stay_open (void)
{
  return GDK_EVENT_STOP;
}

static void
test_random_input (void)
{
  const int n_events = g_test_thorough () ? 10000 : 400;
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : 1);
  g_autoptr (GHashTable) pages_seen = g_hash_table_new (NULL, NULL);
  const gulong watch = g_signal_connect (gtk_window_get_toplevels (), "items-changed",
                                         G_CALLBACK (watch_toplevels), NULL);

  for (int round = 0; round < n_events / EVENTS_PER_BURST / BURSTS_PER_SCREEN; round++)
    {
      McWindow *window = mc_driver_start ();

      g_object_set (gtk_settings_get_default (), "gtk-enable-animations", g_rand_boolean (random),
                    "gtk-decoration-layout", ":", NULL);
      g_signal_connect (window, "close-request", G_CALLBACK (stay_open), NULL);
      g_action_map_remove_action (G_ACTION_MAP (window), "help");
      mc_driver_resize (WIDTH, HEIGHT);
      go_to_screen (window, round % 4, random);
      mc_driver_settle ();
      for (int burst = 0; burst < BURSTS_PER_SCREEN; burst++)
        {
          g_hash_table_add (pages_seen,
                            (gpointer) G_OBJECT_TYPE_NAME (mc_window_get_page (window)));
          send_burst (random);
        }
      mc_driver_stop ();
    }
  g_signal_handler_disconnect (gtk_window_get_toplevels (), watch);
  g_assert_cmpuint (g_hash_table_size (pages_seen), >=, 4);
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  mc_test_excuse_leaks ();
  g_test_add_func ("/monkey/random-clicks-and-keys-break-nothing", test_random_input);
  return g_test_run ();
}

#include "mc-launch.h"

#include "editor/mc-editor.h"
#include "mc-application.h"
#include "mc-error-page.h"
#include "mc-file.h"
#include "mc-generator.h"
#include "mc-level-reader.h"
#include "play/mc-level-page.h"

typedef struct
{
  McRecipe recipe;
  char *key; /* (nullable) */
} Order;

static McPage *
page_for (McLevelEntry *entry)
{
  if (entry->level == NULL)
    return mc_error_page_new (entry);

  g_autoptr (McGame) game = mc_game_new (entry, mc_app_settings (), mc_app_attempts ());
  return mc_level_page_new (game);
}

void
mc_launch_entry (McWindow *window, McLevelEntry *entry)
{
  g_autoptr (McLevelEntry) fresh = mc_level_entry_reload (entry);

  /* A repeated id is a fault of the pack, which reading the one file again would not find. */
  mc_window_fade_to_page (window, page_for (entry->level == NULL ? entry : fresh));
}

void
mc_launch_file (McWindow *window, const char *path)
{
  g_autoptr (McLevelEntry) entry = mc_library_load_file (mc_app_library (), path);

  mc_launch_entry (window, entry);
}

static McLevelEntry *
entry_or_error (McLevel *level, const char *key, const GError *error)
{
  return level != NULL ? mc_level_entry_new (level, key)
                       : mc_level_entry_new_broken (NULL, error->message);
}

void
mc_launch_text (McWindow *window, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (McLevel) level = mc_level_parse_or_explain (text, &error);
  g_autoptr (McLevelEntry) entry = entry_or_error (level, NULL, error);

  mc_launch_entry (window, entry);
}

static void
generate_in_worker (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (McLevel) level = mc_generate (&order->recipe, &error);

  g_task_return_pointer (task, entry_or_error (level, order->key, error),
                         (GDestroyNotify) mc_level_entry_unref);
}

static void
play_generated (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (McWindow) window = data;
  g_autoptr (McLevelEntry) entry = g_task_propagate_pointer (G_TASK (result), NULL);

  if (entry != NULL)
    mc_launch_entry (window, entry);
}

static void
free_order (gpointer order)
{
  g_free (((Order *) order)->key);
  g_free (order);
}

static void
generate (McWindow *window, McRecipe recipe, const char *key)
{
  g_autoptr (GTask) task =
      g_task_new (NULL, mc_window_begin_loading (window), play_generated, g_object_ref (window));
  Order *order = g_new (Order, 1);

  *order = (Order){ recipe, g_strdup (key) };
  g_task_set_task_data (task, order, free_order);
  g_task_run_in_thread (task, generate_in_worker);
}

void
mc_launch_puzzle (McWindow *window, McDifficulty difficulty, gboolean classic)
{
  generate (window,
            (McRecipe){ difficulty, g_random_int_range (1, 1000000000), .classic = classic }, NULL);
}

void
mc_launch_puzzle_like (McWindow *window, const McLevel *level)
{
  gboolean classic = TRUE;

  for (int i = 0; i < mc_grid_n_cells (level->grid); i++)
    classic = classic && level->grid->cells[i].piece < MC_PIECE_WATER;
  mc_launch_puzzle (window, level->difficulty, classic);
}

char *
mc_daily_key (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return g_date_time_format (now, MC_DAILY_KEY_PREFIX "%F");
}

void
mc_launch_daily (McWindow *window)
{
  g_autofree char *key = mc_daily_key ();
  g_autoptr (McLevelEntry) unfinished = mc_attempt_store_get_entry (mc_app_attempts (), key);
  guint64 seed = 0;

  /* The date's digits, so that `mirrorcave generate --seed 20270102` gives the same puzzle. */
  for (const char *digit = key; *digit != '\0'; digit++)
    if (g_ascii_isdigit (*digit))
      seed = seed * 10 + g_ascii_digit_value (*digit);
  if (unfinished != NULL)
    mc_launch_entry (window, unfinished);
  else
    generate (window, (McRecipe){ MC_MEDIUM, seed }, key);
}

static void
show_editor (McWindow *window, McPage *editor, const GError *error)
{
  if (editor != NULL)
    mc_window_show_page (window, editor);
  else if (error != NULL)
    mc_window_warn (window, error->message);
}

void
mc_launch_editor (McWindow *window, const char *path)
{
  g_autoptr (GError) error = NULL;
  McPage *editor = path != NULL ? mc_editor_new_for_path (path, &error) : mc_editor_new_blank ();

  show_editor (window, editor, error);
}

void
mc_launch_editor_with_copy (McWindow *window, const McLevelEntry *entry)
{
  /* The file's own text keeps its comments and unknown keys. */
  g_autofree char *text =
      entry->path != NULL ? mc_file_read (entry->path, MC_LEVEL_MAX_BYTES, NULL, NULL) : NULL;
  McPage *editor =
      text != NULL && g_utf8_validate (text, -1, NULL) ? mc_editor_new_for_text (text, NULL) : NULL;

  mc_window_show_page (window, editor != NULL ? editor : mc_editor_new_for_level (entry->level));
}

void
mc_launch_editor_with_recovery (McWindow *window)
{
  g_autoptr (GError) error = NULL;
  McPage *editor = mc_editor_new_recovered (&error);

  show_editor (window, editor, error);
}

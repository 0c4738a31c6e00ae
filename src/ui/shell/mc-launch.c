#include "mc-launch.h"

#include "mc-app-stores.h"
#include "mc-editor.h"
#include "mc-error-page.h"
#include "mc-file.h"
#include "mc-generator.h"
#include "mc-installer.h"
#include "mc-level-page.h"
#include "mc-level-reader.h"
#include "mc-pack-offer.h"
#include "mc-picker.h"
#include "mc-worlds-page.h"
#include "mc-zip.h"

typedef struct
{
  McRecipe recipe;
  char *key; /* (nullable) */
} PuzzleRequest;

/* @keys: that of a pack, if any, and then that of a level in it, if any. */
static McPage *
build_picker (gpointer keys)
{
  char **key = keys;

  return mc_picker_new (key[0], key[0] != NULL ? key[1] : NULL);
}

static void
launch_picker_at (McWindow *window, McPack *pack, const char *level_key)
{
  const char *keys[] = { pack != NULL ? mc_pack_get_key (pack) : NULL, level_key, NULL };

  mc_window_show_page (window, (McPageFactory){ build_picker, g_strdupv ((GStrv) keys),
                                                (GDestroyNotify) g_strfreev });
}

void
mc_launch_picker (McWindow *window)
{
  launch_picker_at (window, NULL, NULL);
}

static McPage *
build_level (gpointer data)
{
  McLevelEntry *listed = data;
  /* A repeated id is a fault of the pack, which reading the one file again would not find. */
  g_autoptr (McLevelEntry) entry =
      listed->level == NULL ? mc_level_entry_ref (listed) : mc_level_entry_reload (listed);

  if (entry->level == NULL)
    return mc_error_page_new (entry);

  g_autoptr (McGame) game = mc_game_new (entry, mc_app_settings (), mc_app_attempts ());
  return mc_level_page_new (game);
}

void
mc_launch_entry (McWindow *window, McLevelEntry *entry)
{
  mc_window_fade_to_page (window, (McPageFactory){ build_level, mc_level_entry_ref (entry),
                                                   (GDestroyNotify) mc_level_entry_unref });
}

static McPage *
build_file (gpointer path)
{
  g_autoptr (McLevelEntry) entry = mc_library_load_file (mc_app_library (), path);

  return build_level (entry);
}

void
mc_launch_file (McWindow *window, const char *path)
{
  if (mc_path_is_pack (path))
    mc_installer_offer (window, path);
  else
    mc_window_fade_to_page (window, (McPageFactory){ build_file, g_strdup (path), g_free });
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
generate_in_worker (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const PuzzleRequest *request = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (McLevel) level = mc_generate (&request->recipe, &error);

  g_task_return_pointer (task, entry_or_error (level, request->key, error),
                         (GDestroyNotify) mc_level_entry_unref);
}

static void
play_generated (GObject *unused, GAsyncResult *result, gpointer window)
{
  g_autoptr (McLevelEntry) entry = g_task_propagate_pointer (G_TASK (result), NULL);

  if (entry != NULL)
    mc_launch_entry (window, entry);
}

static void
free_request (gpointer request)
{
  g_free (((PuzzleRequest *) request)->key);
  g_free (request);
}

static void
generate (McWindow *window, McRecipe recipe, const char *key)
{
  g_autoptr (GTask) task =
      g_task_new (NULL, mc_window_begin_loading (window), play_generated, window);
  PuzzleRequest *request = g_new (PuzzleRequest, 1);

  *request = (PuzzleRequest){ recipe, g_strdup (key) };
  g_task_set_task_data (task, request, free_request);
  g_task_run_in_thread (task, generate_in_worker);
}

void
mc_launch_puzzle (McWindow *window, McDifficulty difficulty, gboolean classic, gboolean spectrum)
{
  generate (window,
            (McRecipe){ difficulty, g_random_int_range (1, 1000000000),
                        .classic = classic && !spectrum, .spectrum = spectrum },
            NULL);
}

static void
launch_daily (McWindow *window)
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

/* Takes @document. It is opened first, so that a file that cannot be read asks no question. */
static void
show_editor (McWindow *window, McDocument *document, const GError *error)
{
  if (document != NULL)
    mc_window_show_page (window, mc_editor_factory (document));
  else if (error != NULL)
    mc_window_warn (window, error->message);
}

void
mc_launch_editor (McWindow *window, const char *path)
{
  if (path != NULL && g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      mc_window_show_page (window, mc_editor_pack_factory (path));
      return;
    }
  if (path != NULL && mc_path_is_zip (path))
    {
      mc_installer_offer (window, path);
      return;
    }

  g_autoptr (GError) error = NULL;
  McDocument *document = path != NULL ? mc_document_open (mc_app_settings (), path, &error)
                                      : mc_document_new (mc_app_settings (), NULL, NULL, &error);

  show_editor (window, document, error);
}

void
mc_launch_editor_with_copy (McWindow *window, const McLevelEntry *entry)
{
  /* The file's own text keeps its comments and unknown keys. */
  g_autofree char *text =
      entry->path != NULL ? mc_file_read (entry->path, MC_LEVEL_MAX_BYTES, NULL, NULL) : NULL;
  g_autofree char *plain_text = mc_level_to_text (entry->level);
  McDocument *document = text != NULL && g_utf8_validate (text, -1, NULL)
                             ? mc_document_new (mc_app_settings (), text, NULL, NULL)
                             : NULL;

  show_editor (window,
               document != NULL ? document
                                : mc_document_new (mc_app_settings (), plain_text, NULL, NULL),
               NULL);
}

static void
launch_recovery (McWindow *window)
{
  g_autoptr (GError) error = NULL;
  McDocument *document = mc_document_recover (mc_app_settings (), &error);

  show_editor (window, document, error);
}

void
mc_launch_destination (McWindow *window, const McDestination *to)
{
  switch (to->kind)
    {
    case MC_TO_PICKER:
      launch_picker_at (window, to->pack, to->level_key);
      break;
    case MC_TO_WORLDS:
      mc_window_show_page (window, mc_worlds_page_factory ());
      break;
    case MC_TO_LEVEL:
      mc_launch_entry (window, to->entry);
      break;
    case MC_TO_FILE:
      mc_launch_file (window, to->path);
      break;
    case MC_TO_TEXT:
      mc_launch_text (window, to->text);
      break;
    case MC_TO_DAILY:
      launch_daily (window);
      break;
    case MC_TO_PUZZLE:
      mc_launch_puzzle (window, to->difficulty, to->classic, to->spectrum);
      break;
    case MC_TO_EDITOR:
      mc_launch_editor (window, to->path);
      break;
    case MC_TO_EDIT_COPY:
      mc_launch_editor_with_copy (window, to->entry);
      break;
    case MC_TO_RECOVERY:
      launch_recovery (window);
      break;
    case MC_TO_OWN_PAGE:
      mc_window_show_page (window, to->factory);
      break;
    }
}

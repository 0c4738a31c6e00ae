#include "mc-translation-trial.h"

#include "mc-file-writer.h"
#include "mc-language.h"
#include "mc-paths.h"
#include "mc-po-compiler.h"
#include "mc-save.h"

#include <glib/gi18n.h>

struct _McTranslationTrial
{
  GObject parent_instance;

  char *path, *folder;
  GFileMonitor *monitors[2]; /* of the path, and of where its links lead */
  GCancellable *reading;
  int n_catalogs;

  char *language, *report;
  gboolean has_failed;
};

G_DEFINE_FINAL_TYPE (McTranslationTrial, mc_translation_trial, G_TYPE_OBJECT)

static guint changed_signal;

/* gettext never reads a path twice, so each catalog gets a new one. */
static gboolean
use_catalog (McTranslationTrial *self, const McCompiledPo *po, GError **error)
{
  g_autofree char *catalogs = g_strdup_printf ("%s/locale-%d", self->folder, ++self->n_catalogs);
  g_autofree char *path = mc_language_catalog_path (catalogs, po->language);
  g_autofree char *parent = g_path_get_dirname (path);

  if (!mc_save_make_folder (parent)
      || !mc_file_write_new (path, g_bytes_get_data (po->catalog, NULL),
                             g_bytes_get_size (po->catalog)))
    return mc_file_report_errno (path, error);
  mc_language_prefer_folder (catalogs);
  g_free (self->language);
  self->language = g_strdup (po->language);
  return TRUE;
}

/* Takes @po, or else @error. */
static void
take_reading (McTranslationTrial *self, McCompiledPo *po, GError *error)
{
  self->has_failed = po == NULL || !use_catalog (self, po, &error);
  g_free (self->report);
  self->report = g_strdup (self->has_failed ? error->message : po->progress);
  g_clear_pointer (&po, mc_compiled_po_free);
  g_clear_error (&error);
}

static void
read_in_worker (GTask *task, gpointer unused, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  McCompiledPo *po = mc_po_compile (path, &error);

  if (po != NULL)
    g_task_return_pointer (task, po, (GDestroyNotify) mc_compiled_po_free);
  else
    g_task_return_error (task, error);
}

static void
finish_reading (GObject *unused, GAsyncResult *result, gpointer self)
{
  GError *error = NULL;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  McCompiledPo *po = g_task_propagate_pointer (G_TASK (result), &error);
  take_reading (self, po, error);
  g_signal_emit (self, changed_signal, 0);
}

static void
cancel_reading (McTranslationTrial *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

/* The hint also follows a file that is renamed into place. */
static void
follow_file (McTranslationTrial *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
    return;
  cancel_reading (self);
  self->reading = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->reading, finish_reading, self);
  g_task_set_task_data (task, g_strdup (self->path), g_free);
  g_task_run_in_thread (task, read_in_worker);
}

static void
watch (McTranslationTrial *self)
{
  g_autofree char *real_path = realpath (self->path, NULL);
  const char *const paths[] = { self->path, real_path };

  for (gsize i = 0; i < G_N_ELEMENTS (paths) && paths[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (paths[i]);

      self->monitors[i] = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
      g_signal_connect_object (self->monitors[i], "changed", G_CALLBACK (follow_file), self,
                               G_CONNECT_SWAPPED);
    }
}

/* The translator sees their own progress, and whatever they change is thrown away. */
static void
move_to_own_folder (McTranslationTrial *self)
{
  g_autofree char *settings = mc_path (MC_FOLDER_SETTINGS, NULL);
  g_autoptr (GDir) files = g_dir_open (settings, 0, NULL);

  mc_paths_keep_progress_in (self->folder);
  for (const char *name = NULL; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    {
      g_autofree char *copy_path = mc_path (MC_FOLDER_SETTINGS, name);
      g_autoptr (GFile) original = g_file_new_build_filename (settings, name, NULL);
      g_autoptr (GFile) copy = g_file_new_for_path (copy_path);

      g_file_copy (original, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL);
    }
}

static void
explain_how_to_start (const char *path, GError **error)
{
  g_autofree char *template = mc_path (MC_FOLDER_TEMPLATE, GETTEXT_PACKAGE ".pot");
  g_autofree char *input = g_shell_quote (template), *output = g_shell_quote (path);
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (
      error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
      /* Translators: the first %s is a file. The last line is typed as it is. */
      _ ("There is no file “%s”. This starts a translation, with your language in place of de_DE:\n"
         "msginit --locale=de_DE.UTF-8 --input=%s --output-file=%s"),
      name, input, output);
}

McTranslationTrial *
mc_translation_trial_new (const char *path, GError **error)
{
  g_autoptr (McTranslationTrial) self = g_object_new (MC_TYPE_TRANSLATION_TRIAL, NULL);
  g_autoptr (GError) failure = NULL;

  self->path = g_canonicalize_filename (path, NULL);
  watch (self);

  g_autoptr (McCompiledPo) po = mc_po_compile (self->path, &failure);
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    explain_how_to_start (path, error);
  else if (po == NULL && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    g_propagate_error (error, g_steal_pointer (&failure));
  else
    self->folder = g_dir_make_tmp ("mirrorcave-translation-XXXXXX", error);
  if (self->folder == NULL)
    return NULL;
  move_to_own_folder (self);
  take_reading (self, g_steal_pointer (&po), g_steal_pointer (&failure));
  return g_steal_pointer (&self);
}

const char *
mc_translation_trial_get_language (McTranslationTrial *self)
{
  return self->language;
}

const char *
mc_translation_trial_get_report (McTranslationTrial *self)
{
  return self->report;
}

gboolean
mc_translation_trial_has_failed (McTranslationTrial *self)
{
  return self->has_failed;
}

static void
mc_translation_trial_finalize (GObject *object)
{
  McTranslationTrial *self = MC_TRANSLATION_TRIAL (object);

  cancel_reading (self);
  for (gsize i = 0; i < G_N_ELEMENTS (self->monitors); i++)
    g_clear_object (&self->monitors[i]);
  mc_language_prefer_folder (NULL);
  mc_paths_keep_progress_in (NULL);
  if (self->folder != NULL)
    mc_file_remove_tree (self->folder);
  g_free (self->path);
  g_free (self->folder);
  g_free (self->language);
  g_free (self->report);
  G_OBJECT_CLASS (mc_translation_trial_parent_class)->finalize (object);
}

static void
mc_translation_trial_class_init (McTranslationTrialClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_translation_trial_finalize;
  changed_signal = g_signal_new ("changed", MC_TYPE_TRANSLATION_TRIAL, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
mc_translation_trial_init (McTranslationTrial *self)
{
}

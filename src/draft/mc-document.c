#include "mc-document.h"

#include "mc-autosave.h"
#include "mc-header.h"
#include "mc-level-files.h"
#include "mc-save.h"
#include "mc-user-packs.h"
#include "mc-watched-file.h"

#include <glib/gi18n.h>

struct _McDocument
{
  GObject parent_instance;

  McSettings *settings; /* (nullable) */
  McDraft *draft;
  McWatchedFile file;
  char *folder;
  GBytes *saved; /* (nullable): the text that needs no saving */
  gboolean is_modified, is_stale;
  int untyped_id; /* given by the editor or read from the file; any other id was typed */
  McAutosave *autosave;
};

G_DEFINE_FINAL_TYPE (McDocument, mc_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
update_modified (McDocument *self)
{
  const gboolean was_modified = self->is_modified;

  self->is_modified =
      self->saved == NULL || !g_bytes_equal (self->saved, mc_draft_get_bytes (self->draft));
  if (self->is_modified)
    mc_autosave_keep (self->autosave, mc_unsaved_new (mc_draft_get_text (self->draft),
                                                      self->file.path, self->file.checksum));
  else
    mc_autosave_discard (self->autosave);
  if (self->is_modified != was_modified)
    g_signal_emit (self, changed_signal, 0);
}

static void
mc_document_finalize (GObject *object)
{
  McDocument *self = MC_DOCUMENT (object);

  mc_autosave_free (self->autosave);
  mc_watched_file_clear (&self->file);
  g_clear_object (&self->draft);
  g_clear_pointer (&self->saved, g_bytes_unref);
  g_free (self->folder);
  G_OBJECT_CLASS (mc_document_parent_class)->finalize (object);
}

static void
mc_document_class_init (McDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_document_finalize;
  changed_signal = g_signal_new ("changed", MC_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mc_document_init (McDocument *self)
{
}

/* The draft is now what the file holds. */
static void
mark_saved (McDocument *self)
{
  g_clear_pointer (&self->saved, g_bytes_unref);
  self->saved = g_bytes_ref (mc_draft_get_bytes (self->draft));
  mc_watched_file_note (&self->file, self->saved);
  self->is_stale = FALSE;
  update_modified (self);
  g_signal_emit (self, changed_signal, 0);
}

/* If the file has gone, the text counts as unsaved. If it has changed, it is stale. */
static void
compare_with_file (McDocument *self)
{
  g_autoptr (GBytes) contents = NULL;
  const McFileFate fate = mc_watched_file_check (&self->file, &contents);

  if (contents != NULL && g_bytes_equal (contents, mc_draft_get_bytes (self->draft)))
    {
      mark_saved (self);
      return;
    }
  self->is_stale = fate == MC_FILE_CHANGED;
  if (fate == MC_FILE_GONE || fate == MC_FILE_AS_KNOWN)
    {
      g_clear_pointer (&self->saved, g_bytes_unref);
      self->saved = g_steal_pointer (&contents);
      update_modified (self);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
set_path (McDocument *self, const char *path)
{
  mc_watched_file_follow (&self->file, path, G_CALLBACK (compare_with_file), G_OBJECT (self));
  g_free (self->folder);
  self->folder = g_path_get_dirname (self->file.path);
}

/* Takes @draft, in place of one that nobody has borrowed. */
static void
set_draft (McDocument *self, McDraft *draft)
{
  g_clear_object (&self->draft);
  self->draft = draft;
  g_signal_connect_object (draft, "changed", G_CALLBACK (update_modified), self, G_CONNECT_SWAPPED);
}

/* Takes @draft, and counts it as saved. */
static void
set_unmodified_draft (McDocument *self, McDraft *draft)
{
  set_draft (self, draft);
  g_clear_pointer (&self->saved, g_bytes_unref);
  self->saved = g_bytes_ref (mc_draft_get_bytes (draft));
  self->untyped_id = mc_level_files_id_of (mc_draft_get_text (draft));
}

/* Takes @recovery. */
static McDocument *
new_with_recovery (McSettings *settings, McRecovery *recovery)
{
  McDocument *self = g_object_new (MC_TYPE_DOCUMENT, NULL);

  self->settings = settings;
  self->autosave = mc_autosave_new (recovery);
  return self;
}

/* Takes @draft, and passes on its NULL. */
static McDocument *
new_for_draft (McSettings *settings, McDraft *draft)
{
  McDocument *self = draft != NULL ? new_with_recovery (settings, mc_recovery_new ()) : NULL;

  if (self != NULL)
    set_unmodified_draft (self, draft);
  return self;
}

static McDraft *
new_draft_in (McSettings *settings, const char *folder, const char *text, GError **error)
{
  g_autofree char *start =
      mc_level_files_start_text (folder, text, mc_level_files_next_id (folder, settings));

  return mc_draft_new (start, -1, error);
}

McDocument *
mc_document_new (McSettings *settings, const char *text, const char *pack, GError **error)
{
  g_autofree char *folder = pack != NULL ? g_strdup (pack) : mc_user_pack_default ();
  McDocument *self = new_for_draft (settings, new_draft_in (settings, folder, text, error));

  if (self != NULL)
    self->folder = g_steal_pointer (&folder);
  return self;
}

McDocument *
mc_document_open (McSettings *settings, const char *path, GError **error)
{
  const gboolean exists = g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
  g_autofree char *folder = g_path_get_dirname (path);
  McDocument *self = exists ? new_for_draft (settings, mc_draft_load (path, error))
                            : mc_document_new (settings, NULL, folder, error);

  if (self != NULL)
    set_path (self, path);
  if (self != NULL && exists)
    mark_saved (self);
  return self;
}

void
mc_document_refresh (McDocument *self)
{
  McDraft *draft =
      self->file.path != NULL && !self->is_modified ? mc_draft_load (self->file.path, NULL) : NULL;

  if (draft == NULL && self->file.checksum == NULL && !self->is_modified)
    draft = new_draft_in (self->settings, self->folder, mc_draft_get_text (self->draft), NULL);
  if (draft != NULL)
    set_unmodified_draft (self, draft);
  if (self->file.path != NULL)
    compare_with_file (self);
}

McDocument *
mc_document_recover (McSettings *settings, GError **error)
{
  g_autoptr (McUnsaved) unsaved = NULL;
  McRecovery *recovery = mc_recovery_adopt (&unsaved, error);

  if (recovery == NULL)
    return NULL;

  McDocument *self = new_with_recovery (settings, recovery);
  set_draft (self, mc_draft_new (unsaved->text, -1, NULL));
  self->is_modified = TRUE;
  self->file.checksum = g_strdup (unsaved->checksum);
  self->folder = mc_user_pack_default ();
  if (unsaved->path != NULL)
    {
      set_path (self, unsaved->path);
      compare_with_file (self);
    }
  return self;
}

McDraft *
mc_document_get_draft (McDocument *self)
{
  return self->draft;
}

const char *
mc_document_get_path (McDocument *self)
{
  return self->file.path;
}

const char *
mc_document_get_folder (McDocument *self)
{
  return self->folder;
}

gboolean
mc_document_is_modified (McDocument *self)
{
  return self->is_modified;
}

gboolean
mc_document_is_stale (McDocument *self)
{
  return self->is_stale;
}

int
mc_document_get_id (McDocument *self)
{
  return mc_level_files_id_of (mc_draft_get_text (self->draft));
}

static void
give_id (McDocument *self, int id)
{
  g_autofree char *text = mc_header_set_number (mc_draft_get_text (self->draft), MC_KEY_ID, id);

  self->untyped_id = id;
  mc_draft_set_text (self->draft, text, MC_NO_GESTURE, NULL);
}

void
mc_document_take_free_id (McDocument *self, const char *folder)
{
  give_id (self, mc_level_files_next_id (folder, self->settings));
}

/* For a level about to be written to @path, in a pack whose next id is @next. */
static gboolean
ensure_free_id (McDocument *self, const char *path, int next, GError **error)
{
  const int id = mc_document_get_id (self);
  const gboolean is_new_there =
      self->file.checksum == NULL || g_strcmp0 (path, self->file.path) != 0;

  if (is_new_there && id > 0 && id == self->untyped_id && id < next
      && mc_level_file_id (path) != id)
    give_id (self, next);
  return mc_level_files_check_id (path, mc_document_get_id (self), error);
}

gboolean
mc_document_save_as (McDocument *self, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const gboolean is_in_pack = mc_level_files_is_pack (folder);
  /* Before the write, which may take an id out of the pack. */
  const int next = is_in_pack ? mc_level_files_next_id (folder, self->settings) : 0;

  mc_draft_end_gesture (self->draft);
  if ((is_in_pack && !ensure_free_id (self, path, next, error))
      || !mc_save_text (path, mc_draft_get_text (self->draft), -1, error))
    return FALSE;
  if (is_in_pack)
    mc_pack_advance_counter (folder, mc_document_get_id (self), next);
  if (g_strcmp0 (path, self->file.path) != 0)
    set_path (self, path);
  mark_saved (self);
  return TRUE;
}

/* In the user's packs the editor chose the file's name, so it keeps that up to date. */
static void
follow_name (McDocument *self, const char *old_text)
{
  if (!mc_level_files_is_user_pack (self->folder)
      || !mc_level_files_is_named_after (self->file.path, old_text))
    return;

  g_autofree char *path =
      mc_level_files_follow_name (self->file.path, old_text, mc_draft_get_text (self->draft), NULL);
  if (path != NULL && !g_str_equal (path, self->file.path))
    {
      set_path (self, path);
      g_signal_emit (self, changed_signal, 0);
    }
}

/* The monitor may be late, or missing on this file system. */
static gboolean
check_fresh (McDocument *self, GError **error)
{
  if (self->file.path != NULL)
    compare_with_file (self);
  if (self->is_stale)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("The file has been changed by another program."));
  return !self->is_stale;
}

gboolean
mc_document_save (McDocument *self, GError **error)
{
  g_autofree char *path =
      self->file.path != NULL
          ? g_strdup (self->file.path)
          : mc_level_files_free_path (self->folder, mc_draft_get_text (self->draft));
  g_autoptr (McDraft) old = mc_draft_load (path, NULL);

  if (!check_fresh (self, error) || !mc_document_save_as (self, path, error))
    return FALSE;
  if (old != NULL)
    follow_name (self, mc_draft_get_text (old));
  return TRUE;
}

char *
mc_document_rename_file (McDocument *self, const char *path, const char *name, const char *new_path,
                         GError **error)
{
  const gboolean is_own = self != NULL && g_strcmp0 (path, self->file.path) == 0;
  char *renamed = !is_own || check_fresh (self, error)
                      ? mc_level_files_rename (path, name, new_path, error)
                      : NULL;
  g_autoptr (GBytes) contents =
      is_own && renamed != NULL ? mc_level_files_read (renamed, NULL) : NULL;

  if (contents == NULL)
    return renamed;
  set_path (self, renamed);
  mc_watched_file_note (&self->file, contents);
  mc_draft_set_field (self->draft, MC_KEY_NAME, name, MC_NO_GESTURE);
  compare_with_file (self);
  return renamed;
}

void
mc_document_inherit_author (McDocument *self, const char *folder)
{
  g_autofree char *text = mc_level_files_add_author (folder, mc_draft_get_text (self->draft));

  if (self->file.checksum != NULL)
    return;
  /* An empty cave with an author is still nothing to lose. */
  if (!self->is_modified)
    {
      g_bytes_unref (self->saved);
      self->saved = g_bytes_new (text, strlen (text));
    }
  mc_draft_set_text (self->draft, text, MC_NO_GESTURE, NULL);
}

void
mc_document_revert (McDocument *self)
{
  if (self->saved == NULL)
    self->saved = g_bytes_ref (mc_draft_get_bytes (self->draft));

  g_autofree char *text =
      g_strndup (g_bytes_get_data (self->saved, NULL), g_bytes_get_size (self->saved));
  mc_draft_set_text (self->draft, text != NULL ? text : "", MC_NO_GESTURE, NULL);
  update_modified (self);
}

void
mc_document_ignore_file (McDocument *self)
{
  mc_watched_file_stop (&self->file);
}

gboolean
mc_document_reload (McDocument *self, GError **error)
{
  g_autoptr (McDraft) fresh = mc_draft_load (self->file.path, error);

  if (fresh == NULL)
    return FALSE;
  mc_draft_set_text (self->draft, mc_draft_get_text (fresh), MC_NO_GESTURE, NULL);
  mark_saved (self);
  return TRUE;
}

void
mc_document_abandon (McDocument *self)
{
  mc_autosave_discard (self->autosave);
}

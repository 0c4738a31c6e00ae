#include "mc-pack-undo.h"

#include "mc-level-files.h"
#include "mc-pack-rewrite.h"
#include "mc-pack-text.h"
#include "mc-save.h"

#include <glib/gi18n.h>

static const McPackStep *
last_step (McPackDraft *pack)
{
  return mc_pack_history_get_last (mc_pack_draft_get_history (pack));
}

/* By its id, since saving may have renamed the file. Returns: (nullable) */
static const McPackItem *
find_level (McPackDraft *pack, const McPackStep *step)
{
  const McPackListing *listing = mc_pack_draft_read (pack);

  for (const McPackItem *item = listing->items; item < listing->items + listing->n_items; item++)
    if (step->id > 0 ? item->id == step->id : g_str_equal (item->entry->path, step->path))
      return item;
  return NULL;
}

const McPackItem *
mc_pack_undo_find_removed (McPackDraft *pack, gboolean *is_changed)
{
  const McPackStep *step = last_step (pack);
  const McPackItem *item = step->kind == MC_PACK_STEP_ADDITION ? find_level (pack, step) : NULL;
  g_autoptr (GBytes) contents = item != NULL ? mc_level_files_read (item->entry->path, NULL) : NULL;

  *is_changed = item != NULL && (contents == NULL || !g_bytes_equal (contents, step->contents));
  return item;
}

/* Saving a level moves the counter, which is no reason to keep an edit. */
static gboolean
is_as_left (const McPackRewrite *edit, const McPackStep *step)
{
  g_autoptr (GString) left = g_string_new (step->after);

  mc_pack_text_set_number (left, MC_PACK_ITSELF, "NextId", edit->next_id);
  return g_str_equal (left->str, edit->text->str);
}

static gboolean
restore_keys (McPackDraft *pack, const McPackStep *step, GError **error)
{
  g_autoptr (McPackRewrite) edit = mc_pack_rewrite_begin (pack, NULL, error);

  if (edit == NULL)
    return FALSE;
  if (is_as_left (edit, step))
    g_string_assign (edit->text, step->before);
  else if (step->kind == MC_PACK_STEP_KEYS)
    {
      mc_pack_history_drop_last (mc_pack_draft_get_history (pack));
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                           _ ("“pack.ini” has been changed by another program since then."));
      return FALSE;
    }
  return mc_pack_rewrite_save (edit, error);
}

static gboolean
undo_addition (McPackDraft *pack, const McPackStep *step, GError **error)
{
  gboolean is_changed = FALSE;
  const McPackItem *item = mc_pack_undo_find_removed (pack, &is_changed);
  g_autofree char *path = item != NULL ? g_strdup (item->entry->path) : NULL;
  g_autoptr (McPackRewrite) edit = mc_pack_rewrite_begin (pack, path, error);

  if (edit == NULL || (path != NULL && !mc_level_files_remove (path, is_changed, error)))
    return FALSE;
  if (is_as_left (edit, step))
    {
      g_string_assign (edit->text, step->before);
      mc_pack_rewrite_save (edit, NULL);
    }
  else if (path != NULL)
    mc_pack_rewrite_unlist (edit);
  return TRUE;
}

/* A level that went to another pack stays there too if it has been changed. */
static char *
undo_removal (McPackDraft *pack, const McPackStep *step, GError **error)
{
  gsize length = 0;
  const char *bytes = g_bytes_get_data (step->contents, &length);
  g_autofree char *path = mc_level_files_free_variant (step->path);
  McPackDraft *other = step->destination;
  gboolean is_changed = FALSE;

  if (!restore_keys (pack, step, error) || !mc_save_text (path, bytes, (gssize) length, error))
    return NULL;
  if (other != NULL && mc_pack_undo_find_removed (other, &is_changed) != NULL && !is_changed)
    undo_addition (other, last_step (other), NULL);
  return g_steal_pointer (&path);
}

static char *
undo_renaming (McPackDraft *pack, const McPackStep *step, McDocument *open, GError **error)
{
  const McPackItem *item = find_level (pack, step);
  g_autofree char *path = item != NULL ? g_strdup (item->entry->path) : NULL;

  return path != NULL ? mc_document_rename_file (open, path, step->old_name, step->old_path, error)
                      : g_strdup ("");
}

char *
mc_pack_undo (McPackDraft *pack, McDocument *open, GError **error)
{
  const McPackStep *step = last_step (pack);
  char *path = NULL;

  if (step->kind == MC_PACK_STEP_REMOVAL)
    path = undo_removal (pack, step, error);
  else if (step->kind == MC_PACK_STEP_RENAMING)
    path = undo_renaming (pack, step, open, error);
  else if ((step->kind == MC_PACK_STEP_ADDITION ? undo_addition : restore_keys) (pack, step, error))
    path = g_strdup ("");
  if (path != NULL)
    mc_pack_history_drop_last (mc_pack_draft_get_history (pack));
  return path;
}

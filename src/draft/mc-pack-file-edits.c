/* The edits of mc-pack-edits.h that add and remove level files. The game skips an id in `pack.ini`
 * that no file has, so the id is listed before its file comes, and until that has gone. */
#include "mc-pack-edits.h"

#include "mc-draft.h"
#include "mc-file-writer.h"
#include "mc-file.h"
#include "mc-header.h"
#include "mc-level-files.h"
#include "mc-pack-rewrite.h"
#include "mc-repair.h"
#include "mc-save.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* After the level that @edit is about, or else at the end. */
static char *
add_level (McPackRewrite *edit, const char *text, GError **error)
{
  const int n_ordered = edit->listing->n_ordered;
  const int place = edit->index >= 0 && edit->index < n_ordered ? edit->index + 1 : n_ordered;
  const McPackSlot slot = { edit->next_id++,
                            place > 0 ? edit->listing->items[place - 1].chapter : -1 };
  g_autofree char *numbered = mc_header_set_number (text, MC_KEY_ID, slot.id);
  g_autofree char *path = mc_level_files_free_path (edit->listing->folder, text);

  g_array_insert_val (edit->order, place, slot);
  if (!mc_pack_rewrite_save_order (edit, error) || !mc_save_text (path, numbered, -1, error))
    return NULL;
  mc_pack_draft_record (edit->pack, NULL);
  return g_steal_pointer (&path);
}

char *
mc_pack_insert (McPackDraft *pack, const char *anchor, GError **error)
{
  g_autoptr (McPackRewrite) edit = mc_pack_rewrite_begin (pack, anchor, error);
  g_autofree char *blank = mc_repair ("", 1);
  g_autofree char *text = mc_level_files_add_author (mc_pack_draft_get_folder (pack), blank);

  return edit != NULL ? add_level (edit, text, error) : NULL;
}

char *
mc_pack_duplicate (McPackDraft *pack, const char *path, GError **error)
{
  g_autoptr (McPackRewrite) edit = mc_pack_rewrite_begin (pack, path, error);
  g_autoptr (McDraft) original = edit != NULL ? mc_draft_load (path, error) : NULL;

  if (original == NULL)
    return NULL;

  /* Translators: the name for a copy of the level called %s. */
  g_autofree char *name = g_strdup_printf (_ ("%s (copy)"), edit->listing->items[edit->index].name);
  g_autofree char *text = mc_header_set (mc_draft_get_text (original), MC_KEY_NAME, name);
  return add_level (edit, text, error);
}

/* Once its file has gone. If this fails, the pack is the same to its players. */
static void
unlist (McPackRewrite *edit)
{
  if (edit->index < edit->listing->n_ordered)
    g_array_remove_index (edit->order, edit->index);
  mc_pack_rewrite_save_order (edit, NULL);
}

/* Saves the counter first, so that the id is never given again. */
static McPackRewrite *
begin_removal (McPackDraft *pack, const char *path, GError **error)
{
  g_autoptr (McPackRewrite) edit = mc_pack_rewrite_begin (pack, path, error);

  return edit != NULL && mc_pack_rewrite_save (edit, error) ? g_steal_pointer (&edit) : NULL;
}

gboolean
mc_pack_delete (McPackDraft *pack, const char *path, GError **error)
{
  g_autoptr (McPackRewrite) edit = begin_removal (pack, path, error);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gsize length = 0;
  g_autofree char *bytes = mc_file_read (path, MC_LEVEL_MAX_BYTES, &length, NULL);

  if (edit == NULL || !g_file_trash (file, NULL, error))
    return FALSE;
  unlist (edit);
  /* What cannot be read comes back only from the trash. */
  if (bytes == NULL)
    {
      mc_pack_draft_record (pack, NULL);
      return TRUE;
    }

  McPackStep *step =
      mc_pack_rewrite_make_step (edit, g_strdup_printf (_ ("Moved “%s” to the trash."),
                                                        edit->listing->items[edit->index].name));
  step->deleted_path = g_strdup (path);
  step->deleted = g_bytes_new_take (g_steal_pointer (&bytes), length);
  mc_pack_draft_record (pack, step);
  return TRUE;
}

char *
mc_pack_transfer (McPackDraft *pack, const char *path, const char *folder, GError **error)
{
  g_autoptr (McPackDraft) other = mc_pack_draft_new (mc_pack_draft_get_settings (pack), folder);
  g_autoptr (McPackRewrite) leaving = begin_removal (pack, path, error);
  g_autoptr (McDraft) level = leaving != NULL ? mc_draft_load (path, error) : NULL;
  g_autoptr (McPackRewrite) arriving =
      level != NULL ? mc_pack_rewrite_begin (other, NULL, error) : NULL;
  g_autofree char *moved =
      arriving != NULL ? add_level (arriving, mc_draft_get_text (level), error) : NULL;

  if (moved == NULL)
    return NULL;
  if (g_unlink (path) != 0)
    {
      mc_file_report_errno (path, error);
      g_unlink (moved);
      return NULL;
    }
  unlist (leaving);
  mc_pack_draft_record (pack, NULL);
  return g_steal_pointer (&moved);
}

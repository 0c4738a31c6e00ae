/* The edits of mc-pack-edits.h that add, rename and remove level files. The game skips an id in
 * `pack.ini` that no file has, so the id is listed before its file comes, and until that has gone.
 */
#include "mc-pack-edits.h"

#include "mc-header.h"
#include "mc-level-files.h"
#include "mc-pack-rewrite.h"
#include "mc-pack-undo.h"
#include "mc-save.h"
#include "mc-user-packs.h"

#include <glib/gi18n.h>

/* After the level that @edit is about, or else at the end. */
static char *
add_level (McPackRewrite *edit, const char *text, const char *summary, GError **error)
{
  const int n_ordered = edit->listing->n_ordered;
  const int place = edit->index >= 0 && edit->index < n_ordered ? edit->index + 1 : n_ordered;
  const McPackSlot slot = { edit->next_id++,
                            place > 0 ? edit->listing->items[place - 1].chapter : -1 };
  g_autofree char *numbered = mc_header_set_number (text, MC_KEY_ID, slot.id);
  g_autofree char *path = mc_level_files_free_path (edit->listing->folder, text);

  g_array_insert_val (edit->order, place, slot);
  if (!mc_pack_rewrite_save_order (edit, error))
    return NULL;
  if (!mc_save_text (path, numbered, -1, error))
    {
      g_string_assign (edit->text, edit->before);
      mc_pack_rewrite_save (edit, NULL);
      return NULL;
    }
  mc_pack_rewrite_record (edit,
                          (McPackStep){ MC_PACK_STEP_ADDITION, g_strdup (summary), .id = slot.id,
                                        .contents = g_bytes_new (numbered, strlen (numbered)) });
  return g_steal_pointer (&path);
}

char *
mc_pack_insert (McPackDraft *pack, const char *anchor, GError **error)
{
  g_autoptr (McPackRewrite) edit = mc_pack_rewrite_begin (pack, anchor, error);
  g_autofree char *text = mc_level_files_start_text (mc_pack_draft_get_folder (pack), NULL, 1);

  return edit != NULL ? add_level (edit, text, _ ("Inserted a level."), error) : NULL;
}

/* The translated names would be those of the original. */
static char *
name_as_copy (const char *original, const char *name)
{
  /* Translators: the name for a copy of the level called %s. */
  g_autofree char *new_name = g_strdup_printf (_ ("%s (copy)"), name);
  g_auto (GStrv) languages = mc_header_list_languages (original);
  char *text = mc_header_set (original, MC_KEY_NAME, new_name);

  for (GStrv language = languages; *language != NULL; language++)
    {
      g_autofree char *key = g_strconcat (MC_KEY_NAME "[", *language, "]", NULL);
      g_autofree char *before = text;

      text = mc_header_set (before, key, "");
    }
  return text;
}

char *
mc_pack_duplicate (McPackDraft *pack, const char *path, GError **error)
{
  g_autoptr (McPackRewrite) edit = mc_pack_rewrite_begin (pack, path, error);
  g_autoptr (McDraft) original = edit != NULL ? mc_draft_load (path, error) : NULL;

  if (original == NULL)
    return NULL;

  const char *name = edit->listing->items[edit->index].name;
  g_autofree char *text = name_as_copy (mc_draft_get_text (original), name);
  /* Translators: %s is the name of a level. */
  g_autofree char *summary = g_strdup_printf (_ ("Duplicated “%s”."), name);
  return add_level (edit, text, summary, error);
}

char *
mc_pack_rename (McPackDraft *pack, const char *path, const char *name, McDocument *open,
                GError **error)
{
  g_autoptr (McDraft) old = mc_draft_load (path, error);
  char *renamed = old != NULL ? mc_document_rename_file (open, path, name, NULL, error) : NULL;
  const McPackListing *listing = mc_pack_draft_read (pack);
  const int index = mc_pack_listing_find (listing, renamed);

  if (index < 0)
    return renamed;

  g_autofree char *old_name = mc_header_get (mc_draft_get_text (old), MC_KEY_NAME);
  if (g_strcmp0 (old_name, name) != 0 || g_strcmp0 (renamed, path) != 0)
    mc_pack_history_push (mc_pack_draft_get_history (pack),
                          (McPackStep){ MC_PACK_STEP_RENAMING,
                                        g_strdup_printf (_ ("Renamed a level to “%s”."), name),
                                        .id = listing->items[index].id, .path = g_strdup (renamed),
                                        .old_name = g_strdup (old_name != NULL ? old_name : ""),
                                        .old_path = g_strdup (path) });
  return renamed;
}

/* Saves the counter first, so that the id is never given again. */
static McPackRewrite *
begin_removal (McPackDraft *pack, const char *path, GError **error)
{
  g_autoptr (McPackRewrite) edit = mc_pack_rewrite_begin (pack, path, error);

  return edit != NULL && mc_pack_rewrite_save (edit, error) ? g_steal_pointer (&edit) : NULL;
}

/* @destination is nullable. */
static gboolean
remove_level (McPackRewrite *edit, gboolean uses_trash, const char *summary,
              McPackDraft *destination, GError **error)
{
  const char *path = edit->listing->items[edit->index].entry->path;
  g_autoptr (GBytes) contents = mc_level_files_read (path, uses_trash ? NULL : error);

  if ((contents == NULL && !uses_trash) || !mc_level_files_remove (path, uses_trash, error))
    return FALSE;
  mc_pack_rewrite_unlist (edit);
  /* What cannot be read comes back only from the trash. */
  if (contents == NULL)
    mc_pack_history_clear (mc_pack_draft_get_history (edit->pack));
  else
    mc_pack_rewrite_record (
        edit,
        (McPackStep){ MC_PACK_STEP_REMOVAL, g_strdup (summary), .path = g_strdup (path),
                      .contents = g_steal_pointer (&contents),
                      .destination = destination != NULL ? g_object_ref (destination) : NULL });
  return TRUE;
}

gboolean
mc_pack_delete (McPackDraft *pack, const char *path, gboolean uses_trash, GError **error)
{
  g_autoptr (McPackRewrite) edit = begin_removal (pack, path, error);

  if (edit == NULL)
    return FALSE;

  g_autofree char *summary =
      g_strdup_printf (uses_trash ? _ ("Moved “%s” to the trash.") : _ ("Deleted “%s”."),
                       edit->listing->items[edit->index].name);
  return remove_level (edit, uses_trash, summary, NULL, error);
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
      arriving != NULL ? add_level (arriving, mc_draft_get_text (level), NULL, error) : NULL;

  if (moved == NULL)
    return NULL;

  g_autofree char *title = mc_pack_folder_title (folder);
  /* Translators: the name of a level, then the title of a pack. */
  g_autofree char *summary = g_strdup_printf (_ ("Moved “%s” to “%s”."),
                                              leaving->listing->items[leaving->index].name, title);
  if (remove_level (leaving, FALSE, summary, other, error))
    return g_steal_pointer (&moved);
  g_free (mc_pack_undo (other, NULL, NULL));
  return NULL;
}

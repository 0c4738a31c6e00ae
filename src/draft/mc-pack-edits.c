/* The edits of mc-pack-edits.h that change only `pack.ini`. */
#include "mc-pack-edits.h"

#include "mc-pack-rewrite.h"
#include "mc-pack-text.h"

#include <glib/gi18n.h>

/* Takes @summary. */
static gboolean
finish (McPackRewrite *edit, gboolean is_saved, char *summary)
{
  if (is_saved && !g_str_equal (edit->before, edit->written))
    mc_pack_rewrite_record (edit, (McPackStep){ MC_PACK_STEP_KEYS, g_steal_pointer (&summary) });
  else
    mc_pack_draft_read (edit->pack);
  g_free (summary);
  return is_saved;
}

/* Like mc_pack_rewrite_begin(), for a level that must have a place in the order. */
static McPackRewrite *
begin_with_ordered (McPackDraft *pack, const char *path, GError **error)
{
  g_autoptr (McPackRewrite) edit = mc_pack_rewrite_begin (pack, path, error);

  if (edit == NULL || edit->index < edit->listing->n_ordered)
    return g_steal_pointer (&edit);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               _ ("“%s” has no place in the pack until it is opened and repaired."),
               edit->listing->items[edit->index].name);
  return NULL;
}

static gboolean
is_whole_chapter (const McPackListing *listing, int index)
{
  return listing->items[index].chapter >= 0 && mc_pack_listing_chapter_length (listing, index) == 1;
}

static gboolean
move (McPackRewrite *edit, int anchor, gboolean after, GError **error)
{
  if (anchor < 0 || anchor >= edit->listing->n_ordered || anchor == edit->index)
    return TRUE;

  const McPackItem *items = edit->listing->items;
  const int chapter =
      items[is_whole_chapter (edit->listing, edit->index) ? edit->index : anchor].chapter;
  const McPackSlot slot = { items[edit->index].id, chapter };
  const int place = anchor + (after ? 1 : 0) - (edit->index < anchor);

  if (place == edit->index && chapter == items[edit->index].chapter)
    return TRUE;
  g_array_remove_index (edit->order, edit->index);
  g_array_insert_val (edit->order, place, slot);
  return finish (edit, mc_pack_rewrite_save_order (edit, error),
                 /* Translators: %s is the name of a level. */
                 g_strdup_printf (_ ("Moved “%s”."), items[edit->index].name));
}

gboolean
mc_pack_move (McPackDraft *pack, const char *path, const char *anchor, gboolean after,
              GError **error)
{
  g_autoptr (McPackRewrite) edit = begin_with_ordered (pack, path, error);

  return edit != NULL && move (edit, mc_pack_listing_find (edit->listing, anchor), after, error);
}

gboolean
mc_pack_shift (McPackDraft *pack, const char *path, gboolean down, GError **error)
{
  g_autoptr (McPackRewrite) edit = begin_with_ordered (pack, path, error);

  if (edit == NULL)
    return FALSE;

  const McPackListing *listing = edit->listing;
  const int next = edit->index + (down ? 1 : -1);
  const gboolean crosses_heading =
      next >= 0 && next < listing->n_ordered
      && listing->items[next].chapter != listing->items[edit->index].chapter
      && !is_whole_chapter (listing, edit->index);
  return move (edit, next, crosses_heading ? !down : down, error);
}

static void
set_title (GString *text, int chapter, const McTitle *title)
{
  g_autoptr (GList) languages =
      g_list_sort (g_hash_table_get_keys (title->translations), (GCompareFunc) strcmp);

  mc_pack_text_set (text, chapter, "Title", title->plain);
  for (const GList *language = languages; language != NULL; language = language->next)
    {
      g_autofree char *key = g_strconcat ("Title[", language->data, "]", NULL);

      mc_pack_text_set (text, chapter, key,
                        g_hash_table_lookup (title->translations, language->data));
    }
}

static gboolean
remove_chapter (McPackRewrite *edit, GError **error)
{
  const int chapter = edit->listing->items[edit->index].chapter;
  const char *title = mc_title_get (mc_pack_listing_chapter_title (edit->listing, edit->index));

  mc_pack_text_remove_chapter (edit->text, chapter);
  return finish (edit, mc_pack_rewrite_save (edit, error),
                 g_strdup_printf (_ ("Removed the heading “%s”."), title != NULL ? title : ""));
}

gboolean
mc_pack_set_chapter (McPackDraft *pack, const char *path, const McTitle *title, GError **error)
{
  g_autoptr (McPackRewrite) edit = begin_with_ordered (pack, path, error);

  if (edit == NULL)
    return FALSE;

  const McPackItem *item = &edit->listing->items[edit->index];
  if (title == NULL)
    return !item->begins_chapter || remove_chapter (edit, error);

  const int chapter = item->begins_chapter ? item->chapter : mc_pack_text_add_chapter (edit->text);
  set_title (edit->text, chapter, title);
  mc_pack_text_set_number (edit->text, chapter, "First", item->id);
  return finish (edit, mc_pack_rewrite_save (edit, error),
                 g_strdup_printf (item->begins_chapter ? _ ("Changed the chapter “%s”.")
                                                       : _ ("Added the chapter “%s”."),
                                  title->plain));
}

gboolean
mc_pack_set_details (McPackDraft *pack, const McTitle *title, const char *author,
                     gboolean unlocks_in_order, GError **error)
{
  g_autoptr (McPackRewrite) edit = mc_pack_rewrite_begin (pack, NULL, error);

  if (edit == NULL)
    return FALSE;
  set_title (edit->text, MC_PACK_ITSELF, title);
  mc_pack_text_set (edit->text, MC_PACK_ITSELF, "Author", author);
  if (!unlocks_in_order != !edit->listing->info->unlocks_in_order)
    mc_pack_text_set (edit->text, MC_PACK_ITSELF, "UnlockInOrder",
                      unlocks_in_order ? "true" : "false");
  return finish (edit, mc_pack_rewrite_save (edit, error),
                 g_strdup (_ ("Changed the pack’s details.")));
}

gboolean
mc_pack_identify (McPackDraft *pack, GError **error)
{
  g_autoptr (McPackRewrite) edit = mc_pack_rewrite_begin (pack, NULL, error);

  return edit != NULL && finish (edit, mc_pack_rewrite_save (edit, error), NULL);
}

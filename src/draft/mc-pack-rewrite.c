#include "mc-pack-rewrite.h"

#include "mc-level-files.h"
#include "mc-pack-text.h"
#include "mc-save.h"

#include <glib/gi18n.h>

static gboolean
check_listing (const McPackListing *listing, const char *path, GError **error)
{
  if (listing->damage != NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, listing->damage);
      return FALSE;
    }
  if (path == NULL || mc_pack_listing_find (listing, path) >= 0)
    return TRUE;

  g_autofree char *name = g_filename_display_basename (path);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("“%s” is no longer in the pack."), name);
  return FALSE;
}

McPackRewrite *
mc_pack_rewrite_begin (McPackDraft *pack, const char *path, GError **error)
{
  McPackListing *listing = mc_pack_draft_read (pack);

  if (!check_listing (listing, path, error))
    return NULL;

  McPackRewrite *self = g_new (McPackRewrite, 1);
  g_autofree char *uuid = g_uuid_string_random ();
  *self = (McPackRewrite){
    .pack = pack,
    .listing = mc_pack_listing_ref (listing),
    .index = mc_pack_listing_find (listing, path),
    .next_id = mc_level_files_next_id (listing->folder, mc_pack_draft_get_settings (pack)),
    .text = g_string_new (listing->info->text),
    .order = g_array_new (FALSE, FALSE, sizeof (McPackSlot)),
    .written = g_strdup (listing->info->text),
  };
  for (int i = 0; i < listing->n_ordered; i++)
    g_array_append_vals (self->order,
                         &(McPackSlot){ listing->items[i].id, listing->items[i].chapter }, 1);
  if (listing->info->id == NULL)
    mc_pack_text_set (self->text, MC_PACK_ITSELF, "Id", uuid);
  mc_pack_text_set_number (self->text, MC_PACK_ITSELF, "NextId", self->next_id);
  self->before = g_strdup (self->text->str);
  return self;
}

void
mc_pack_rewrite_free (McPackRewrite *self)
{
  mc_pack_listing_unref (self->listing);
  g_string_free (self->text, TRUE);
  g_array_unref (self->order);
  g_free (self->before);
  g_free (self->written);
  g_free (self);
}

gboolean
mc_pack_rewrite_save (McPackRewrite *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->listing->folder, MC_PACK_FILE, NULL);

  mc_pack_text_set_number (self->text, MC_PACK_ITSELF, "NextId", self->next_id);
  if (!g_str_equal (self->text->str, self->written)
      && !mc_save_text (path, self->text->str, -1, error))
    return FALSE;
  g_free (self->written);
  self->written = g_strdup (self->text->str);
  return TRUE;
}

gboolean
mc_pack_rewrite_save_order (McPackRewrite *self, GError **error)
{
  g_autoptr (McPackInfo) info = mc_pack_info_parse (self->text->str, -1, NULL);
  g_autofree int *firsts = g_new0 (int, info->chapters->len);
  g_autoptr (GString) order = g_string_new (NULL);

  for (guint i = 0; i < self->order->len; i++)
    {
      const McPackSlot slot = g_array_index (self->order, McPackSlot, i);

      g_string_append_printf (order, "%d;", slot.id);
      if (slot.chapter >= 0 && slot.chapter < (int) info->chapters->len
          && firsts[slot.chapter] == 0)
        firsts[slot.chapter] = slot.id;
    }
  mc_pack_text_set (self->text, MC_PACK_ITSELF, "Order", order->str);
  for (int chapter = (int) info->chapters->len - 1; chapter >= 0; chapter--)
    if (firsts[chapter] == 0)
      mc_pack_text_remove_chapter (self->text, chapter);
    else if (firsts[chapter] != g_array_index (info->chapters, McChapterInfo, chapter).first_id)
      mc_pack_text_set_number (self->text, chapter, "First", firsts[chapter]);
  return mc_pack_rewrite_save (self, error);
}

void
mc_pack_rewrite_unlist (McPackRewrite *self)
{
  if (self->index < self->listing->n_ordered)
    g_array_remove_index (self->order, self->index);
  mc_pack_rewrite_save_order (self, NULL);
}

void
mc_pack_rewrite_record (const McPackRewrite *self, McPackStep step)
{
  step.before = g_strdup (self->before);
  step.after = g_strdup (self->written);
  mc_pack_history_push (mc_pack_draft_get_history (self->pack), step);
}

#include "mc-pack-listing.h"

#include "mc-file.h"
#include "mc-header.h"
#include "mc-level-files.h"
#include "mc-pack-folder.h"
#include "mc-pack-ids.h"

#include <glib/gi18n.h>

static char *
name_of (const McLevelEntry *entry)
{
  if (entry->level != NULL)
    return g_strdup (entry->level->texts[MC_TEXT_NAME]);

  g_autofree char *text = mc_file_read (entry->path, MC_LEVEL_MAX_BYTES, NULL, NULL);
  g_autofree char *name =
      text != NULL && g_utf8_validate (text, -1, NULL) ? mc_header_get (text, MC_KEY_NAME) : NULL;
  return name != NULL && *name != '\0' ? g_steal_pointer (&name)
                                       : g_filename_display_basename (entry->path);
}

static void
read_items (McPackListing *self, const McPackListing *known)
{
  g_autoptr (GHashTable) by_path = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) paths = mc_pack_folder_list (self->folder, NULL);

  for (int i = 0; known != NULL && i < known->n_items; i++)
    g_hash_table_insert (by_path, known->items[i].entry->path, known->items[i].entry);
  self->n_items = paths != NULL ? (int) g_strv_length (paths) : 0;
  self->items = g_new (McPackItem, self->n_items);
  for (int i = 0; i < self->n_items; i++)
    {
      McLevelEntry *old = g_hash_table_lookup (by_path, paths[i]);
      McLevelEntry *entry =
          old != NULL ? mc_level_entry_reload (old) : mc_level_entry_load (paths[i], NULL);

      self->items[i] = (McPackItem){ entry, name_of (entry), .chapter = -1 };
    }
}

static void
claim_id (McPackItem *item, GHashTable *owners)
{
  McLevelEntry *entry = item->entry;
  const int id = entry->level != NULL ? entry->level->id : mc_level_file_id (entry->path);
  const char *owner = g_hash_table_lookup (owners, GINT_TO_POINTER (id));

  if (owner == NULL)
    {
      item->id = id;
      g_hash_table_insert (owners, GINT_TO_POINTER (id), entry->path);
    }
  else if (entry->level != NULL)
    {
      g_autofree char *problem = mc_level_files_describe_rival (owner, id);

      item->entry = mc_level_entry_new_broken (entry->path, problem);
      mc_level_entry_unref (entry);
    }
}

/* As in the game, the first playable file with an id has it. */
static void
claim_ids (McPackListing *self)
{
  g_autoptr (GHashTable) owners = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < self->n_items; i++)
    if (self->items[i].entry->level != NULL)
      claim_id (&self->items[i], owners);
  for (int i = 0; i < self->n_items; i++)
    if (self->items[i].entry->level == NULL)
      claim_id (&self->items[i], owners);
}

static int
compare_items (gconstpointer a, gconstpointer b, gpointer info)
{
  const int first = ((const McPackItem *) a)->id, second = ((const McPackItem *) b)->id;

  return first == 0 || second == 0 ? (first == 0) - (second == 0)
                                   : mc_pack_info_compare (info, first, second);
}

static void
put_in_order (McPackListing *self)
{
  g_autofree int *ids = g_new (int, self->n_items);

  g_qsort_with_data (self->items, self->n_items, sizeof (McPackItem), compare_items, self->info);
  for (McPackItem *item = self->items; self->n_ordered < self->n_items && item->id > 0; item++)
    {
      ids[self->n_ordered++] = item->id;
      if (item->entry->level != NULL)
        item->number = mc_pack_info_number (self->info, item->id, self->n_playable++);
    }

  g_autoptr (GArray) chapters = mc_pack_info_list_chapters (self->info, ids, self->n_ordered);
  for (guint i = 0; i < chapters->len; i++)
    {
      const McChapter *chapter = &g_array_index (chapters, McChapter, i);
      int index = 0;

      while (&g_array_index (self->info->chapters, McChapterInfo, index).title != chapter->title)
        index++;
      self->items[chapter->first].begins_chapter = TRUE;
      for (int k = 0; k < chapter->count; k++)
        self->items[chapter->first + k].chapter = index;
    }
}

static char *
describe_damage (const McProblem *problem)
{
  if (problem == NULL || problem->place.line == 0)
    return problem != NULL ? g_strdup (problem->message) : NULL;
  /* Translators: the number of a line in a file, and what is wrong there. */
  return g_strdup_printf (_ ("Line %d of “pack.ini” must be mended first: %s"), problem->place.line,
                          problem->message);
}

McPackListing *
mc_pack_listing_read (const char *folder, const McPackListing *known)
{
  McPackListing *self = g_atomic_rc_box_new0 (McPackListing);
  g_autoptr (GArray) problems = mc_problems_new ();

  self->folder = g_strdup (folder);
  self->info = mc_pack_info_load (folder, problems);
  self->damage = describe_damage (mc_problems_first_error (problems));
  read_items (self, known);
  claim_ids (self);
  put_in_order (self);
  return self;
}

McPackListing *
mc_pack_listing_ref (McPackListing *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  McPackListing *self = data;

  for (int i = 0; i < self->n_items; i++)
    {
      mc_level_entry_unref (self->items[i].entry);
      g_free (self->items[i].name);
    }
  g_free (self->items);
  g_free (self->damage);
  g_free (self->folder);
  mc_pack_info_unref (self->info);
}

void
mc_pack_listing_unref (McPackListing *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
mc_pack_listing_equal (const McPackListing *self, const McPackListing *other)
{
  for (int i = 0; i < MIN (self->n_items, other->n_items); i++)
    {
      const McPackItem *a = &self->items[i], *b = &other->items[i];

      if (a->entry->level != b->entry->level || a->id != b->id || !g_str_equal (a->name, b->name)
          || !g_str_equal (a->entry->path, b->entry->path)
          || g_strcmp0 (a->entry->problem, b->entry->problem) != 0)
        return FALSE;
    }
  return self->n_items == other->n_items && g_str_equal (self->info->text, other->info->text)
         && g_strcmp0 (self->damage, other->damage) == 0;
}

int
mc_pack_listing_find (const McPackListing *self, const char *path)
{
  for (int i = 0; i < self->n_items; i++)
    if (g_strcmp0 (self->items[i].entry->path, path) == 0)
      return i;
  return -1;
}

const McTitle *
mc_pack_listing_chapter_title (const McPackListing *self, int index)
{
  return &g_array_index (self->info->chapters, McChapterInfo, self->items[index].chapter).title;
}

int
mc_pack_listing_chapter_length (const McPackListing *self, int index)
{
  int length = 0;

  for (int i = 0; i < self->n_items; i++)
    length += self->items[i].chapter == self->items[index].chapter;
  return length;
}

#include "mc-pack-update.h"

#include "mc-level-pairing.h"
#include "mc-pack-ids.h"
#include "mc-update-planner.h"

static gboolean
are_equal (const McFingerprint *level, const McFingerprint *other)
{
  return level != NULL && other != NULL && g_str_equal (level->checksum, other->checksum);
}

static void
list_levels (McPlanner *planner, const GPtrArray *base, const GPtrArray *own,
             const GPtrArray *offered)
{
  g_autoptr (GHashTable) base_of_own = mc_pair_levels (own, base);
  g_autoptr (GHashTable) offered_of_base = mc_pair_levels (base, offered);
  g_autoptr (GHashTable) unclaimed = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) claimed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < own->len; i++)
    {
      McPlannedLevel level = { g_hash_table_lookup (base_of_own, own->pdata[i]), own->pdata[i] };

      level.offered = g_hash_table_lookup (offered_of_base, level.base);
      g_hash_table_add (claimed, (gpointer) level.offered);
      g_array_append_val (planner->levels, level);
      if (level.offered == NULL && level.base == NULL)
        g_hash_table_insert (
            unclaimed, *level.own->grid_hash != '\0' ? level.own->grid_hash : level.own->checksum,
            GUINT_TO_POINTER (i + 1));
    }
  for (guint i = 0; i < offered->len; i++)
    {
      const McPlannedLevel level = { .offered = offered->pdata[i] };
      const char *key =
          *level.offered->grid_hash != '\0' ? level.offered->grid_hash : level.offered->checksum;
      const guint adopted = GPOINTER_TO_UINT (g_hash_table_lookup (unclaimed, key));

      /* The author may have taken up a level that the user added. */
      if (g_hash_table_contains (claimed, level.offered))
        continue;
      if (g_hash_table_remove (unclaimed, key))
        mc_planner_level (planner, adopted - 1)->offered = level.offered;
      else
        g_array_append_val (planner->levels, level);
    }
}

/* Returns: MC_N_LEVEL_CHANGES for none. */
static McLevelChange
judge (const McPlannedLevel *level)
{
  if (level->own == NULL)
    return MC_LEVEL_ADDED;
  if (are_equal (level->own, level->offered))
    return MC_N_LEVEL_CHANGES;
  if (are_equal (level->own, level->base))
    return level->offered != NULL ? MC_LEVEL_REVISED : MC_LEVEL_REMOVED;
  return level->offered == NULL || are_equal (level->base, level->offered) ? MC_LEVEL_KEPT
                                                                           : MC_LEVEL_CONTESTED;
}

static void
judge_levels (McPlanner *planner)
{
  for (guint i = 0; i < planner->levels->len; i++)
    {
      McPlannedLevel *level = mc_planner_level (planner, i);
      const McLevelChange change = judge (level);
      const McFingerprint *own = level->own, *offered = level->offered;

      level->is_kept = change == MC_LEVEL_KEPT || change == MC_LEVEL_CONTESTED;
      level->id = offered != NULL ? offered->id : 0;
      /* A kept level follows the author's new numbering, unless the user has chosen its id. */
      if (level->is_kept
          && (level->id == 0 || own->id == 0
              || (level->base != NULL && own->id != level->base->id)))
        level->id = own->id;
      if (change != MC_N_LEVEL_CHANGES)
        g_ptr_array_add (planner->update->titles[change],
                         g_strdup ((level->is_kept || offered == NULL ? own : offered)->title));
      if (own != NULL && offered != NULL)
        planner->update->shares_a_level |= g_str_equal (own->grid_hash, offered->grid_hash)
                                           || g_str_equal (own->title, offered->title);
      planner->next_id = mc_id_after (planner->next_id, level->id);
    }
}

/* Where the author has given out an id that the user has too, the user's level gets a new one. Its
 * record follows its grid. A copy that repeated an id before is left as it is. */
static void
part_clashing_ids (McPlanner *planner)
{
  g_autoptr (GHashTable) authors = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < planner->levels->len; i++)
    if (mc_planner_level (planner, i)->offered != NULL
        && mc_planner_level (planner, i)->offered->id == mc_planner_level (planner, i)->id)
      g_hash_table_insert (authors, GINT_TO_POINTER (mc_planner_level (planner, i)->id),
                           mc_planner_level (planner, i));
  for (guint i = 0; i < planner->levels->len; i++)
    {
      McPlannedLevel *level = mc_planner_level (planner, i);
      const McPlannedLevel *rival = g_hash_table_lookup (authors, GINT_TO_POINTER (level->id));

      if (level->is_kept && level->id > 0 && rival != NULL && rival != level
          && (rival->own == NULL || rival->own->id != level->id))
        {
          level->id = planner->next_id++;
          planner->has_new_ids = TRUE;
        }
    }
}

/* Takes @bytes. */
static void
write_file (McPlanner *planner, const char *name, char *bytes, gsize length)
{
  McPackMember *file = mc_pack_member_new (name, NULL, bytes, length);

  g_ptr_array_add (planner->update->written, file);
  g_hash_table_add (planner->names, file->name);
}

static void
drop_file (McPlanner *planner, const char *name)
{
  g_hash_table_add (planner->update->dropped, g_strdup (name));
}

static gboolean
is_taken (const McPlanner *planner, const char *name)
{
  g_autofree char *path = g_build_filename (planner->update->folder, name, NULL);

  return g_hash_table_contains (planner->names, name)
         || (g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)
             && !g_hash_table_contains (planner->update->dropped, name));
}

/* A file keeps a name that the user gave it. */
static const char *
wanted_name (const McPlannedLevel *level)
{
  return level->own != NULL
                 && (level->base == NULL || !g_str_equal (level->own->name, level->base->name))
             ? level->own->name
             : level->offered->name;
}

static gboolean
stays (const McPlannedLevel *level)
{
  return level->is_kept
         || (are_equal (level->own, level->offered)
             && g_str_equal (level->own->name, wanted_name (level)));
}

static void
write_offered (McPlanner *planner, const McPlannedLevel *level)
{
  const McPackMember *file = level->offered->file;
  const char *wanted = wanted_name (level), *ending = strrchr (wanted, '.');
  g_autofree char *name = g_strdup (wanted);

  for (int number = 2; is_taken (planner, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%.*s-%d%s", (int) (ending - wanted), wanted, number, ending);
    }
  write_file (planner, name, g_memdup2 (file->bytes, file->length + 1), file->length);
}

static void
plan_level_files (McPlanner *planner)
{
  for (guint i = 0; i < planner->levels->len; i++)
    {
      const McPlannedLevel *level = mc_planner_level (planner, i);
      char *renumbered =
          level->is_kept && level->id != level->own->id && *level->own->grid_hash != '\0'
              ? mc_level_text_with_id (level->own->file->bytes, level->id)
              : NULL;

      if (renumbered != NULL)
        write_file (planner, level->own->name, renumbered, strlen (renumbered));
      else if (level->own != NULL && !stays (level))
        drop_file (planner, level->own->name);
    }
  for (guint i = 0; i < planner->levels->len; i++)
    if (mc_planner_level (planner, i)->offered != NULL && !stays (mc_planner_level (planner, i)))
      write_offered (planner, mc_planner_level (planner, i));
}

static void
plan_pack_file (McPlanner *planner)
{
  const McPackMember *own_file = planner->own_files->pack_file;
  g_autofree char *text = mc_planner_merge_pack_file (planner);

  if (g_str_equal (text, planner->own->text) || (own_file != NULL && own_file->error != NULL))
    return;
  planner->update->changes_pack_file = TRUE;
  if (own_file != NULL)
    drop_file (planner, MC_PACK_FILE);
  write_file (planner, MC_PACK_FILE, g_strdup (text), strlen (text));
}

static McPackUpdate *
update_new (const char *folder, gboolean has_receipt)
{
  McPackUpdate *self = g_new0 (McPackUpdate, 1);

  self->folder = g_strdup (folder);
  self->has_receipt = has_receipt;
  self->written = g_ptr_array_new_with_free_func ((GDestroyNotify) mc_pack_member_free);
  self->dropped = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (int change = 0; change < MC_N_LEVEL_CHANGES; change++)
    self->titles[change] = g_ptr_array_new_with_free_func (g_free);
  return self;
}

McPackUpdate *
mc_pack_update_plan (const char *folder, const McPackFiles *offered,
                     const GPtrArray *offered_levels, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (McReceipt) stored = mc_receipt_read (folder, &failure);
  g_autoptr (McPackFiles) own =
      failure == NULL ? mc_pack_files_read_folder (folder, &failure) : NULL;

  if (own == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  g_autoptr (GPtrArray) own_levels = mc_fingerprints_new (own);
  g_autoptr (McReceipt) guessed = stored == NULL ? mc_receipt_guess (own, own_levels) : NULL;
  const McReceipt *base = stored != NULL ? stored : guessed;
  g_autoptr (McPackInfo) own_info = mc_pack_files_parse_info (own, NULL);
  g_autoptr (McPackInfo) offered_info = mc_pack_files_parse_info (offered, NULL);
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (McPlannedLevel));
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  McPlanner planner = { update_new (folder, stored != NULL),
                        own,
                        base->info,
                        own_info,
                        offered_info,
                        levels,
                        names,
                        mc_id_after (mc_id_after (1, own_info->next_id - 1),
                                     offered_info->next_id - 1) };

  list_levels (&planner, base->levels, own_levels, offered_levels);
  judge_levels (&planner);
  part_clashing_ids (&planner);
  plan_level_files (&planner);
  plan_pack_file (&planner);
  g_ptr_array_add (planner.update->written, mc_receipt_write (offered, offered_levels));
  return planner.update;
}

void
mc_pack_update_free (McPackUpdate *self)
{
  for (int change = 0; change < MC_N_LEVEL_CHANGES; change++)
    g_ptr_array_unref (self->titles[change]);
  g_hash_table_unref (self->dropped);
  g_ptr_array_unref (self->written);
  g_free (self->folder);
  g_free (self);
}

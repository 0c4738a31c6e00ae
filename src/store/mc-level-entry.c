#include "mc-level-entry.h"

#include "mc-level-reader.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>

#define GRID_KEY_PREFIX "grid/"

gboolean
mc_key_is_loose (const char *key)
{
  return g_str_has_prefix (key, GRID_KEY_PREFIX) || g_str_has_prefix (key, MC_DAILY_KEY_PREFIX);
}

static char *
stamp_of (const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return NULL;
  return g_strdup_printf ("%ju %jd %jd.%ld", (uintmax_t) status.st_ino, (intmax_t) status.st_size,
                          (intmax_t) status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

McLevelEntry *
mc_level_entry_new (McLevel *level, const char *key)
{
  McLevelEntry *self = g_atomic_rc_box_new0 (McLevelEntry);

  self->level = mc_level_ref (level);
  self->grid_hash = mc_grid_hash (level->grid, level->stock);
  self->key = key != NULL ? g_strdup (key) : g_strconcat (GRID_KEY_PREFIX, self->grid_hash, NULL);
  self->attempt_key = g_str_has_prefix (self->key, GRID_KEY_PREFIX)
                          ? g_strdup_printf ("%s/%d", self->key, level->stock.mirrors)
                          : g_strdup (self->key);
  return self;
}

McLevelEntry *
mc_level_entry_new_broken (const char *path, const char *problem)
{
  McLevelEntry *self = g_atomic_rc_box_new0 (McLevelEntry);

  self->path = g_strdup (path);
  self->problem = g_strdup (problem);
  return self;
}

McLevelEntry *
mc_level_entry_new_repeated (const char *path, int id, const char *first_path)
{
  g_autofree char *name = g_filename_display_basename (first_path);
  g_autofree char *problem = g_strdup_printf (_ ("The id %d is already used by “%s”."), id, name);

  return mc_level_entry_new_broken (path, problem);
}

McLevelEntry *
mc_level_entry_load (const char *path, const char *pack_key)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *stamp = stamp_of (path);
  g_autoptr (McLevel) level = mc_level_load_or_explain (path, &error);

  /* With no stamp, a broken file is read again each time, and explained in the present language. */
  if (level == NULL)
    return mc_level_entry_new_broken (path, error->message);

  g_autofree char *key = pack_key != NULL ? g_strdup_printf ("%s/%d", pack_key, level->id) : NULL;
  McLevelEntry *self = mc_level_entry_new (level, key);

  self->path = g_strdup (path);
  self->in_pack = pack_key != NULL;
  self->stamp = g_steal_pointer (&stamp);
  return self;
}

McLevelEntry *
mc_level_entry_with_number (McLevelEntry *self, int number)
{
  if (self->number == number)
    return mc_level_entry_ref (self);

  McLevelEntry copy = { .level = mc_level_ref (self->level),
                        .key = g_strdup (self->key),
                        .attempt_key = g_strdup (self->attempt_key),
                        .grid_hash = g_strdup (self->grid_hash),
                        .path = g_strdup (self->path),
                        .in_pack = self->in_pack,
                        .number = number,
                        .stamp = g_strdup (self->stamp) };
  return g_atomic_rc_box_dup (sizeof copy, &copy);
}

McLevelEntry *
mc_level_entry_reload (McLevelEntry *self)
{
  g_autofree char *stamp = self->path != NULL ? stamp_of (self->path) : NULL;

  if (self->path == NULL || (stamp != NULL && g_strcmp0 (stamp, self->stamp) == 0))
    return mc_level_entry_ref (self);

  g_autofree char *pack_key = self->in_pack ? g_path_get_dirname (self->key) : NULL;
  McLevelEntry *fresh = mc_level_entry_load (self->path, pack_key);

  fresh->number = fresh->level != NULL ? self->number : 0;
  return fresh;
}

McLevelEntry *
mc_level_entry_ref (McLevelEntry *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_entry (gpointer data)
{
  McLevelEntry *self = data;

  g_clear_pointer (&self->level, mc_level_unref);
  g_free (self->problem);
  g_free (self->key);
  g_free (self->attempt_key);
  g_free (self->grid_hash);
  g_free (self->path);
  g_free (self->stamp);
}

void
mc_level_entry_unref (McLevelEntry *self)
{
  g_atomic_rc_box_release_full (self, clear_entry);
}

static int
compare_entries (gconstpointer a, gconstpointer b, gpointer info)
{
  const McLevel *first = (*(McLevelEntry *const *) a)->level,
                *second = (*(McLevelEntry *const *) b)->level;

  if (first == NULL || second == NULL)
    return (first == NULL) - (second == NULL);
  return mc_pack_info_compare (info, first->id, second->id);
}

void
mc_level_entries_sort (GPtrArray *entries, const McPackInfo *info)
{
  g_ptr_array_sort_with_data (entries, compare_entries, (gpointer) info);
}

static char *
daily_title (const char *iso_date)
{
  g_autofree char *text = g_strconcat (iso_date, "T00:00:00Z", NULL);
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (text, NULL);
  /* Translators: a date. %Y is the year, %m or %-m the month, and %d or %-d the day. */
  g_autofree char *shown = date != NULL ? g_date_time_format (date, C_ ("date", "%Y-%m-%d")) : NULL;

  /* Translators: %s is a date. */
  return g_strdup_printf (_ ("Daily Puzzle · %s"), shown != NULL ? shown : iso_date);
}

char *
mc_level_entry_title (const McLevelEntry *self)
{
  if (self->level == NULL)
    return self->path != NULL ? g_filename_display_basename (self->path) : g_strdup ("");
  if (self->number > 0)
    return g_strdup_printf ("%d · %s", self->number, mc_level_get_text (self->level, MC_TEXT_NAME));
  if (g_str_has_prefix (self->key, MC_DAILY_KEY_PREFIX))
    return daily_title (self->key + strlen (MC_DAILY_KEY_PREFIX));
  return g_strdup (mc_level_get_text (self->level, MC_TEXT_NAME));
}

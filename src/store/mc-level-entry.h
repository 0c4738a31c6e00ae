/* Something to play: a level, where it came from, and the key that its progress is stored under. Or
 * a file that should have been a level. Immutable once shared. */
#pragma once

#include "mc-level.h"
#include "mc-pack-info.h"

#define MC_DAILY_KEY_PREFIX "daily/"

typedef struct
{
  McLevel *level; /* NULL if broken */
  char *problem;  /* why it is broken */
  char *key; /* "classic/3", "user/PACK/3", "daily/2027-01-02" or "grid/HASH"; NULL if broken */
  char *attempt_key; /* the same, but a grid has an attempt for each budget: "grid/HASH/4" */
  char *grid_hash;
  char *path; /* (nullable) */
  gboolean in_pack;
  int number;  /* shown in place of the id: see mc_pack_info_number(). 0 where there is none */
  char *stamp; /* (nullable): tells whether the file has changed since */
} McLevelEntry;

/* Returns: (transfer none) (nullable): the key where progress on @grid_hash belongs, if that is no
 * longer @key. */
typedef const char *(*McRekeyFunc) (const char *key, const char *grid_hash, gpointer data);

/* All of these (transfer full). */

/* @pack_key is NULL for a loose file. */
McLevelEntry *mc_level_entry_load (const char *path, const char *pack_key);

/* A level that is in no file, known by @key or, for NULL, by its grid. */
McLevelEntry *mc_level_entry_new (McLevel *level, const char *key);
McLevelEntry *mc_level_entry_new_broken (const char *path, const char *problem);

/* A broken one, for a file whose @id the file at @first_path has too. */
McLevelEntry *mc_level_entry_new_repeated (const char *path, int id, const char *first_path);

/* Returns: @self, which is not broken, with another number. */
McLevelEntry *mc_level_entry_with_number (McLevelEntry *self, int number);

/* Returns: @self again if its file is unchanged, else what the file holds now. */
McLevelEntry *mc_level_entry_reload (McLevelEntry *self);

McLevelEntry *mc_level_entry_ref (McLevelEntry *self);
void mc_level_entry_unref (McLevelEntry *self);

/* Puts @entries in play order, with the broken ones last. */
void mc_level_entries_sort (GPtrArray *entries, const McPackInfo *info);

/* Whether @key is that of a level in no pack. */
gboolean mc_key_is_loose (const char *key);

/* Returns: (transfer full): the name with its number or date, or a broken file's name. */
char *mc_level_entry_title (const McLevelEntry *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McLevelEntry, mc_level_entry_unref)

/* A pack's folder at one moment, as its designer sees it: a file with problems keeps its place.
 * Immutable, and safe to read in a thread. */
#pragma once

#include "mc-level-entry.h"
#include "mc-pack-info.h"

typedef struct
{
  McLevelEntry *entry;
  char *name;  /* untranslated, or else the file's */
  int id;      /* 0 if it has none of its own. Such files come last, and cannot be moved */
  int number;  /* the one that players see, or 0 if it cannot be played */
  int chapter; /* an index into the chapters of `info`, or -1 */
  gboolean begins_chapter;
} McPackItem;

typedef struct
{
  char *folder;
  McPackInfo *info;
  char *damage;      /* (nullable): what is wrong with `pack.ini` */
  McPackItem *items; /* in play order */
  int n_items;
  int n_ordered, n_playable; /* those with an id, and those with a level */
} McPackListing;

/* Files that have not changed since @known (nullable) are not read again.
 * Returns: (transfer full) */
McPackListing *mc_pack_listing_read (const char *folder, const McPackListing *known);
McPackListing *mc_pack_listing_ref (McPackListing *self);
void mc_pack_listing_unref (McPackListing *self);

gboolean mc_pack_listing_equal (const McPackListing *self, const McPackListing *other);

/* Returns: the index of the file @path (nullable), or -1. */
int mc_pack_listing_find (const McPackListing *self, const char *path);

/* The title of the chapter that the item at @index lies in. */
const McTitle *mc_pack_listing_chapter_title (const McPackListing *self, int index);

/* How many items that chapter has. */
int mc_pack_listing_chapter_length (const McPackListing *self, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McPackListing, mc_pack_listing_unref)

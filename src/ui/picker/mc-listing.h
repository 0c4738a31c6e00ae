/* The levels of one pack that pass the picker's search and filter, chapter by chapter. */
#pragma once

#include "mc-pack-summary.h"

typedef struct
{
  McLevelEntry *entry;
  gboolean is_open;
  int section;
} McListedLevel;

/* A chapter, or levels that are in none. */
typedef struct
{
  int number;    /* from 1, or 0 for no chapter */
  char *title;   /* (nullable) */
  McTally tally; /* of the whole chapter, whatever is listed of it */
} McSection;

typedef struct
{
  GPtrArray *entries; /* all of the pack's, which keeps them alive */
  GPtrArray *names;   /* (nullable): theirs, as a search compares them */
  GArray *levels;     /* of McListedLevel */
  GArray *sections;   /* of McSection */
  int best_match;     /* the level with just the number searched for, or else 0 */
} McListing;

#define MC_ANY_DIFFICULTY (-1)

/* @pack is as in mc-pack-summary.h, and @search may be empty. @previous (nullable) saves work if it
 * lists the same pack. Returns: (transfer full) */
McListing *mc_listing_new (McPack *pack, const char *search, int difficulty,
                           const McListing *previous);
void mc_listing_free (McListing *self);

static inline const McListedLevel *
mc_listing_get (const McListing *self, int index)
{
  return &g_array_index (self->levels, McListedLevel, index);
}

/* What a card is known by, even that of a broken file. */
const char *mc_card_key (const McLevelEntry *entry);

/* Returns: the index of the card with @key (nullable), or -1. */
int mc_listing_find (const McListing *self, const char *key);

/* Both (transfer full). The words of a search, and whether @text has them all, in any case and
 * with or without accents. */
GStrv mc_search_split (const char *search);
gboolean mc_search_matches (GStrv words, const char *text);

/* What a pack's `pack.ini` says. Reading never fails: whatever is missing or unclear has its
 * default. Safe in threads. */
#pragma once

#include "mc-problem.h"

#define MC_PACK_FILE "pack.ini"
#define MC_PACK_GROUP "Pack"

typedef struct
{
  char *plain;              /* (nullable) */
  GHashTable *translations; /* a language in lower case, such as "pt_br", to its text */
} McTitle;

typedef struct
{
  McTitle title;
  int first_id;      /* 0 if it names none */
  McFilePlace place; /* of `First`, or else of the group */
} McChapterInfo;

/* Strings are NULL, and numbers 0, where the file has none. */
typedef struct
{
  McTitle title;
  char *author;
  char *id;      /* in lower case */
  GArray *order; /* of int, without repeats */
  int next_id;
  gboolean unlocks_in_order;
  int open_ahead;     /* at least 1 */
  char *opens_after;  /* a level's key */
  char *awaited_pack; /* `OpensAfterSolved`: a pack's key, and how many of its levels */
  int n_awaited;
  GArray *chapters; /* of McChapterInfo, in the file's order */

  char *text;        /* the whole file, as UTF-8 */
  GHashTable *ranks; /* an id to its position in `order`, from 1 */
  McFilePlace order_place, next_id_place;
} McPackInfo;

/* A run of levels in play order. */
typedef struct
{
  const McTitle *title; /* belongs to the McPackInfo */
  int first, count;     /* `first` is an index */
} McChapter;

/* Both (transfer full). @problems (nullable), from mc_problems_new(), gets what is wrong. */
McPackInfo *mc_pack_info_parse (const char *bytes, gssize length, GArray *problems);
McPackInfo *mc_pack_info_load (const char *folder, GArray *problems);

McPackInfo *mc_pack_info_ref (McPackInfo *self);
void mc_pack_info_unref (McPackInfo *self);

/* Returns: (nullable): the title in the user's language: its own translation, else the catalog's,
 * else the plain one. */
const char *mc_title_get (const McTitle *self);

/* Compares two levels' ids by play order, as strcmp() does. */
int mc_pack_info_compare (const McPackInfo *self, int id, int other_id);

/* The number shown for the level with @id, which is at @index in play order: its place, from 1. A
 * pack with neither `Order` nor `Id` shows its ids. */
int mc_pack_info_number (const McPackInfo *self, int id, int index);

/* In these two, @ids are those of the pack's levels, in play order. */

/* Levels before the first chapter are in none. Returns: (transfer full): of McChapter, in play
 * order, without the empty ones. */
GArray *mc_pack_info_list_chapters (const McPackInfo *self, const int *ids, int n_ids);

/* Adds to @problems where the file does not fit the levels. */
void mc_pack_info_check_ids (const McPackInfo *self, const int *ids, int n_ids, GArray *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McPackInfo, mc_pack_info_unref)

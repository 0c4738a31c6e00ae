/* What a win has finished, by the records as they are now: a chapter, a pack, or a pack's stars. */
#pragma once

#include "mc-game.h"
#include "mc-pack.h"

typedef enum
{
  MC_MILESTONE_NONE,
  MC_MILESTONE_CHAPTER,
  MC_MILESTONE_PACK,
  MC_MILESTONE_EVERY_STAR,
} McMilestoneKind;

/* What the player had of a level on coming to it. */
typedef struct
{
  gboolean was_solved, had_star;
} McStanding;

/* Its pointers are valid until the pack changes. */
typedef struct
{
  McMilestoneKind kind;
  McPack *pack;
  const McChapter *chapter; /* NULL for the whole pack */
  McLevelEntry **levels;
  int n_levels, n_stars;
  McRecord sum;            /* of the levels' records */
  McLevelEntry *unstarred; /* (nullable): the first level without a star */
} McMilestone;

McStanding mc_standing_before (McGame *game);

/* For a win of @entry, just recorded. Winning a finished pack's last level ends it again. */
McMilestone mc_milestone_find (const McLevelEntry *entry, McStanding before);

gboolean mc_entry_has_star (const McLevelEntry *entry);

/* Returns: (transfer none): "Chapter complete!" or the like. */
const char *mc_milestone_name (McMilestoneKind kind);

/* Returns: (nullable): the chapter of @pack that has the level with @key. */
const McChapter *mc_chapter_of (McPack *pack, const char *key);

/* Returns: (transfer full): its title, or else "Chapter 2". */
char *mc_chapter_name (McPack *pack, const McChapter *chapter);

/* Returns: (transfer full) (nullable): which pack the first win of @entry has opened. */
char *mc_say_opened_pack (const McLevelEntry *entry, McStanding before);

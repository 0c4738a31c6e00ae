/* A level that has passed every check. Immutable once shared, and safe to hand to threads. */
#pragma once

#include "mc-grid.h"
#include "mc-legend.h"
#include "mc-stock.h"

#define MC_LEVEL_MIN_SIDE 5
#define MC_LEVEL_MAX_SIDE 100
#define MC_LEVEL_MAX_LAMPS 8
#define MC_LEVEL_MAX_TARGETS 8
#define MC_LEVEL_MAX_CRYSTALS 16
#define MC_LEVEL_MAX_MIRRORS 99
#define MC_LEVEL_MAX_BYTES ((gsize) 1024 * 1024)

typedef enum
{
  MC_EASY,
  MC_MEDIUM,
  MC_HARD
} McDifficulty;
#define MC_N_DIFFICULTIES 3

typedef enum
{
  MC_TEXT_NAME,
  MC_TEXT_DESCRIPTION,
  MC_TEXT_HINT,
  MC_TEXT_AUTHOR,
  MC_N_TEXTS
} McText;

typedef struct
{
  int id;
  McDifficulty difficulty;
  McStock stock;
  gboolean is_revealed;     /* `fog: no` */
  char *texts[MC_N_TEXTS];  /* untranslated; NULL when absent */
  GHashTable *translations; /* (nullable): a normalized key, such as "name[cs]", to its text */
  McGrid *grid;
  /* Both NULL unless it was read from a file with a legend. */
  McLegend *legend;
  char *letters; /* for each cell, or 0 */
} McLevel;

/* Takes @grid. The caller fills in the other fields. Returns: (transfer full) */
McLevel *mc_level_new (McGrid *grid);
McLevel *mc_level_ref (McLevel *self);
void mc_level_unref (McLevel *self);

/* Returns: (transfer none): the level's own translation, else the catalog's, else the plain text,
 * else "". */
const char *mc_level_get_text (const McLevel *self, McText text);

/* Returns: (transfer full): a level file. */
char *mc_level_to_text (const McLevel *self);

/* The symbol or letter that the level's file has in cell @index. */
gunichar mc_level_symbol_at (const McLevel *self, int index);

/* Returns: the key in a level file, such as "hint". */
const char *mc_text_key (McText text);

/* "easy", "medium" or "hard", read in any letter case. */
const char *mc_difficulty_to_string (McDifficulty difficulty);
gboolean mc_difficulty_from_string (const char *word, McDifficulty *difficulty);

/* Returns: the translated word, for a badge. */
const char *mc_difficulty_label (McDifficulty difficulty);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McLevel, mc_level_unref)

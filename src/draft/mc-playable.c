#include "mc-playable.h"

#include "mc-header.h"
#include "mc-level-reader.h"

int
mc_playable_budget (const char *text)
{
  return mc_header_get_number (text, MC_KEY_MIRRORS, MC_LEVEL_MAX_MIRRORS, MC_LEVEL_MAX_MIRRORS);
}

char *
mc_playable_text (McDraft *draft)
{
  g_autofree char *rows = mc_grid_to_text (mc_draft_get_grid (draft));
  const int budget = mc_playable_budget (mc_draft_get_text (draft));

  return g_strdup_printf ("id: 1\nname: …\ndifficulty: easy\nmax_mirrors: %d\n%s", budget, rows);
}

static void
take_sound_fields (McLevel *level, const char *text)
{
  g_autofree char *difficulty = mc_header_get (text, MC_KEY_DIFFICULTY);

  level->id = MAX (mc_header_get_number (text, MC_KEY_ID, G_MAXINT32, 1), 1);
  if (difficulty != NULL)
    mc_difficulty_from_string (difficulty, &level->difficulty);
  for (McText which = 0; which < MC_N_TEXTS; which++)
    {
      char *value = mc_header_get (text, mc_text_key (which));
      if (value == NULL)
        continue;
      g_free (level->texts[which]);
      level->texts[which] = value;
    }
}

McLevel *
mc_playable_level (McDraft *draft)
{
  McLevel *level = mc_level_parse_or_explain (mc_draft_get_text (draft), NULL);

  if (level != NULL)
    return level;

  g_autofree char *puzzle = mc_playable_text (draft);
  level = mc_level_parse_or_explain (puzzle, NULL);
  if (level != NULL)
    take_sound_fields (level, mc_draft_get_text (draft));
  return level;
}

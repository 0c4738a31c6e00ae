#include "mc-playable.h"

#include "mc-grid-text.h"
#include "mc-header.h"
#include "mc-level-reader.h"

McStock
mc_playable_stock (const char *text)
{
  McStock stock;

  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    stock.counts[kind] = mc_header_get_number (text, mc_stock_kinds[kind].key, MC_LEVEL_MAX_MIRRORS,
                                               kind == MC_STOCK_MIRROR ? MC_LEVEL_MAX_MIRRORS : 0);
  return stock;
}

gboolean
mc_playable_is_revealed (const char *text)
{
  g_autofree char *fog = mc_header_get (text, MC_KEY_FOG);

  return fog != NULL && g_ascii_strcasecmp (fog, "no") == 0;
}

char *
mc_playable_text (McDraft *draft)
{
  g_autofree char *rows = mc_grid_text_new (mc_draft_get_grid (draft));
  const McStock stock = mc_playable_stock (mc_draft_get_text (draft));
  GString *text = g_string_new ("id: 1\nname: …\ndifficulty: easy\n");

  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    g_string_append_printf (text, "%s: %d\n", mc_stock_kinds[kind].key, stock.counts[kind]);
  return g_string_free (g_string_append (text, rows), FALSE);
}

static void
take_sound_fields (McLevel *level, const char *text)
{
  g_autofree char *difficulty = mc_header_get (text, MC_KEY_DIFFICULTY);

  level->id = MAX (mc_header_get_number (text, MC_KEY_ID, G_MAXINT32, 1), 1);
  level->is_revealed = mc_playable_is_revealed (text);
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

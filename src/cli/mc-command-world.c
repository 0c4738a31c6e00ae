#include "mc-area-text.h"
#include "mc-command.h"
#include "mc-seed.h"

#include <glib/gi18n.h>

#define MAX_SIDE 10000

/* Rows that are made and printed at a time, so that memory stays small whatever the area. */
#define BAND (16 * MC_CHUNK_SIDE)

typedef struct
{
  McSite corner;
  int width, height;
} Area;

static gboolean
side_fits (gint64 start, gint64 size)
{
  return size >= 1 && size <= MAX_SIDE && mc_area_fits (start, (int) size);
}

static gboolean
parse_area (const char *text, Area *area)
{
  gint64 numbers[4];

  if (!mc_parse_numbers (text, ",", G_N_ELEMENTS (numbers), numbers))
    return FALSE;
  *area = (Area){ { numbers[0], numbers[1] }, (int) numbers[2], (int) numbers[3] };
  return side_fits (numbers[0], numbers[2]) && side_fits (numbers[1], numbers[3]);
}

static void
print_area (guint64 seed, Area area, McAreaView view)
{
  for (int row = 0; row < area.height; row += BAND)
    {
      McSite corner = { area.corner.x, area.corner.y + row };
      g_autofree char *text =
          mc_area_to_text (seed, corner, area.width, MIN (BAND, area.height - row), view);

      g_print ("%s", text);
    }
}

static McExit
print_world (const char *seed, const char *area_text, McAreaView view)
{
  Area area;

  if (seed == NULL || !g_utf8_validate (seed, -1, NULL))
    return mc_command_misused (_ ("Give --seed as a number or as words, such as 42."));
  if (area_text == NULL || !parse_area (area_text, &area))
    return mc_command_misused (
        _ ("Give --area as X,Y,W,H, such as -20,-10,40,20, with W and H from 1 to %d."), MAX_SIDE);
  print_area (mc_seed_from_text (seed), area, view);
  return MC_EXIT_FINE;
}

McExit
mc_command_world (char **arguments)
{
  g_autofree char *seed = NULL;
  g_autofree char *area = NULL;
  gboolean biomes = FALSE;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, MC_OPTION_ARG_TEXT, &seed,
      N_ ("The number or the words that the world grows from"), N_ ("SEED") },
    { "area", 0, 0, MC_OPTION_ARG_TEXT, &area, N_ ("The top left cell, the width and the height"),
      "X,Y,W,H" },
    { "biomes", 0, 0, G_OPTION_ARG_NONE, &biomes,
      N_ ("Print s for snow, t for temperate and d for desert"), NULL },
    MC_OPTION_IDLE_JSON,
    G_OPTION_ENTRY_NULL,
  };
  const McUsage usage = {
    .summary = N_ ("Print a part of an Endless Cave, with one character for each cell."),
    .details = N_ ("Example: mirrorcave world --seed 42 --area -20,-10,40,20\n"),
    .entries = entries,
  };
  g_auto (GStrv) none = mc_command_parse (arguments, &usage);

  if (none == NULL)
    return MC_EXIT_TROUBLE;
  return print_world (seed, area, biomes ? MC_AREA_BIOMES : MC_AREA_PIECES);
}

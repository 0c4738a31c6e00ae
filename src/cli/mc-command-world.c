#include "mc-area-text.h"
#include "mc-command.h"
#include "mc-delta.h"
#include "mc-output.h"
#include "mc-seed.h"

#include <glib/gi18n.h>

#define MAX_SIDE 10000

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

/* A row of chunks at a time, so that memory stays small and a failed write ends the work. */
static void
print_area (McCave cave, Area area, McAreaView view)
{
  for (int row = 0, n_rows = 0; row < area.height; row += n_rows)
    {
      const McSite corner = { area.corner.x, area.corner.y + row };

      n_rows = MIN (MC_CHUNK_SIDE - mc_site_within (corner).y, area.height - row);

      g_autofree char *text = mc_area_to_text (cave, corner, area.width, n_rows, view);
      g_print ("%s", text);
    }
}

static McExit
print_world (McCave cave, const char *area_text, McAreaView view)
{
  Area area;

  if (area_text == NULL || !parse_area (area_text, &area))
    return mc_command_misused (
        _ ("Give --area as X,Y,W,H, such as -20,-10,40,20, with W and H from 1 to %d."), MAX_SIDE);
  print_area (cave, area, view);
  return MC_EXIT_FINE;
}

static McExit
print_room (McCave cave, const char *chunk_text)
{
  gint64 numbers[2];

  if (!mc_parse_numbers (chunk_text, ",", G_N_ELEMENTS (numbers), numbers)
      || !mc_chunk_id_can_be_stored ((McChunkId){ numbers[0], numbers[1] }))
    return mc_command_misused (
        _ ("Give --room as X,Y, counted in chunks from home, such as 0,-1."));

  const McChunkId id = { numbers[0], numbers[1] };
  if (mc_room_plan_of (cave, id).kind == MC_ROOM_NONE)
    {
      mc_complain (_ ("Chunk %lld,%lld has no room."), (long long) id.x, (long long) id.y);
      return MC_EXIT_LEVEL_FAILS;
    }

  g_auto (McRoomPuzzle) puzzle = mc_room_plan_make_puzzle (cave, id);
  g_autofree char *text = mc_level_to_text (puzzle.level);
  g_print ("%s", text);
  return MC_EXIT_FINE;
}

McExit
mc_command_world (char **arguments)
{
  g_autofree char *seed = NULL;
  g_autofree char *area = NULL;
  g_autofree char *room = NULL;
  g_autofree char *generator = NULL;
  gboolean biomes = FALSE;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, MC_OPTION_ARG_TEXT, &seed,
      N_ ("The number or the words that the world grows from"), N_ ("SEED") },
    { "area", 0, 0, MC_OPTION_ARG_TEXT, &area, N_ ("The top left cell, the width and the height"),
      "X,Y,W,H" },
    { "biomes", 0, 0, G_OPTION_ARG_NONE, &biomes,
      N_ ("Print s for snow, t for temperate and d for desert"), NULL },
    { "room", 0, 0, MC_OPTION_ARG_TEXT, &room, N_ ("Print the room of this chunk as a level file"),
      "X,Y" },
    { "generator", 0, 0, MC_OPTION_ARG_TEXT, &generator,
      N_ ("1 for a world from before release 0.2.2; 2 is the default"), "N" },
    MC_OPTION_IDLE_JSON,
    G_OPTION_ENTRY_NULL,
  };
  const McUsage usage = {
    .summary = N_ (
        "Print a part of an Endless Cave, with one character for each cell, or one of its rooms."),
    .details = N_ ("Example: mirrorcave world --seed 42 --area -20,-10,40,20\n"),
    .entries = entries,
  };
  g_auto (GStrv) none = mc_command_parse (arguments, &usage);

  if (none == NULL)
    return MC_EXIT_TROUBLE;
  if (seed == NULL || !g_utf8_validate (seed, -1, NULL))
    return mc_command_misused (_ ("Give --seed as a number or as words, such as 42."));

  gint64 version = MC_GENERATOR_VERSION;
  if (generator != NULL
      && (!mc_parse_numbers (generator, ",", 1, &version) || version < 1
          || version > MC_GENERATOR_VERSION))
    return mc_command_misused (_ ("Give --generator as a number from 1 to %d."),
                               MC_GENERATOR_VERSION);
  if (room != NULL && (area != NULL || biomes))
    return mc_command_misused (_ ("Give --room without --area and --biomes."));

  const McCave cave = { mc_seed_from_text (seed), (int) version };
  return room != NULL ? print_room (cave, room)
                      : print_world (cave, area, biomes ? MC_AREA_BIOMES : MC_AREA_PIECES);
}

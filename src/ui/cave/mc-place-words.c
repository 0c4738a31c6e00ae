#include "mc-place-words.h"

#include <glib/gi18n.h>

static int
clamp_count (gint64 count)
{
  return (int) MIN (ABS (count), G_MAXINT);
}

const char *
mc_place_room_name (McCave cave, McChunkId id)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "level", mc_room_plan_name (cave, id));
}

char *
mc_place_name (McCave cave, McPlace place)
{
  if (place.kind == MC_PLACE_HOME)
    return g_strdup (C_ ("the first beacon", "Home"));
  return place.kind == MC_PLACE_REGION ? mc_region_name (cave, place.id)
                                       : g_strdup (mc_place_room_name (cave, place.id));
}

char *
mc_place_say_progress (McRegionProgress progress)
{
  /* Translators: those that are lit, out of nine. */
  g_autofree char *beacons =
      g_strdup_printf (_ ("%d/%d beacons"), progress.beacons, MC_REGION_CHUNKS);
  /* Translators: those that are solved, out of all. The form goes by the second number. */
  g_autofree char *rooms = g_strdup_printf (ngettext ("%d/%d room", "%d/%d rooms", progress.rooms),
                                            progress.solved_rooms, progress.rooms);

  return g_strjoin (", ", beacons, progress.rooms > 0 ? rooms : NULL, NULL);
}

char *
mc_place_say_hops (McChunkId from, McChunkId to)
{
  const int hops = clamp_count (mc_chunk_id_distance (from, to));

  return hops == 0 ? g_strdup (C_ ("no hops away", "here"))
                   : g_strdup_printf (ngettext ("%d hop", "%d hops", hops), hops);
}

/* Such as "5 right and 2 up". The chunks must differ. */
static char *
describe_way (McChunkId from, McChunkId to)
{
  g_autofree char *across = g_strdup_printf (to.x < from.x ? C_ ("hops in a direction", "%d left")
                                                           : C_ ("hops in a direction", "%d right"),
                                             clamp_count (to.x - from.x));
  g_autofree char *down = g_strdup_printf (to.y < from.y ? C_ ("hops in a direction", "%d up")
                                                         : C_ ("hops in a direction", "%d down"),
                                           clamp_count (to.y - from.y));

  if (to.x == from.x || to.y == from.y)
    return g_strdup (to.y == from.y ? across : down);
  /* Translators: as in "5 right and 2 up". */
  return g_strdup_printf (C_ ("hops in two directions", "%s and %s"), across, down);
}

char *
mc_place_say_way (McChunkId from, McChunkId to)
{
  const int hops = clamp_count (mc_chunk_id_distance (from, to));

  if (hops == 0)
    return g_strdup (_ ("The lamp stands there."));

  g_autofree char *way = describe_way (from, to);
  /* Translators: %s is such as "5 right and 2 up". A hop may go diagonally. */
  return g_strdup_printf (ngettext ("It is %d hop away: %s.", "It is %d hops away: %s.", hops),
                          hops, way);
}

const char *
mc_cave_tool_name (McCaveTool tool)
{
  static const char *const names[MC_N_CAVE_TOOLS] = { N_ ("Ice Tongs"), N_ ("Splitter"),
                                                      N_ ("Prism") };

  return _ (names[tool]);
}

const char *
mc_cave_tool_say_use (McCaveTool tool)
{
  static const char *const uses[MC_N_CAVE_TOOLS] = {
    N_ ("With the ice tongs, a click turns any ice or other fixed mirror in the open cave."),
    N_ ("The splitter sends the beam two ways at once."),
    N_ ("The prism turns the red in the beam aside and lets the rest through."),
  };

  return _ (uses[tool]);
}

const char *
mc_place_say_sealed (McRoomKind kind, guint missing)
{
  static const char *const needs[MC_N_CAVE_TOOLS] = {
    N_ ("This vault opens only to the ice tongs, from a great hall in the snow."),
    N_ ("This vault opens only to the splitter, from a great hall in the temperate caves."),
    N_ ("This vault opens only to the prism, from a great hall in the desert."),
  };

  return kind == MC_ROOM_SOURCE ? _ ("The Source opens only to the tools of all three great halls.")
                                : _ (needs[g_bit_nth_lsf (missing, -1)]);
}

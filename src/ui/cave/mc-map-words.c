#include "mc-map-words.h"

#include "mc-place-words.h"
#include "mc-sentences.h"

#include <glib/gi18n.h>

const char *
mc_map_say_standing (McRoomStanding standing)
{
  static const char *const words[] = {
    /* Translators: these four are said of any room, hall or vault. */
    [MC_STANDING_SEALED] = NC_ ("state of a room", "Sealed"),
    [MC_STANDING_UNSOLVED] = NC_ ("state of a room", "Open, not yet solved"),
    [MC_STANDING_SOLVED] = NC_ ("state of a room", "Solved"),
    [MC_STANDING_AT_PAR] = NC_ ("state of a room", "Solved at par"),
  };

  return g_dpgettext2 (NULL, "state of a room", words[standing]);
}

char *
mc_map_say_overview (const McChart *chart)
{
  GString *text = g_string_new (_ ("Choose a lit beacon to travel there."));

  if (chart->compass.kind != MC_PLACE_NONE)
    {
      g_autofree char *name = mc_place_name (chart->cave, chart->compass);

      g_string_append_c (text, '\n');
      /* Translators: %s is the name of a place. */
      g_string_append_printf (text, _ ("Compass: %s."), name);
      mc_sentences_take (text, mc_place_say_way (chart->lamp, chart->compass.id));
    }
  return g_string_free (text, FALSE);
}

static const char *
say_beacon (const McChartedChunk *chunk)
{
  if (chunk == NULL || !chunk->is_sighted)
    return _ ("No light has come here yet.");
  if (!chunk->delta.lit)
    return _ ("This beacon is not lit yet.");
  if (mc_chunk_id_equal (chunk->delta.id, MC_HOME))
    return _ ("This is the beacon at home.");
  return chunk->delta.at_par ? _ ("This beacon is lit at par.")
                             : _ ("This beacon is lit, but not yet at par.");
}

static gboolean
is_in_known_region (const McChart *chart, McChunkId id)
{
  for (guint i = 0; i < chart->regions->len; i++)
    if (mc_chunk_id_equal (g_array_index (chart->regions, McChartedRegion, i).id,
                           mc_region_of (id)))
      return TRUE;
  return FALSE;
}

/* Such as "Glass Lake · Ice Room · Solved". */
static void
append_heading (GString *text, const McChart *chart, const McChartedChunk *chunk)
{
  if (is_in_known_region (chart, chunk->delta.id))
    mc_sentences_take (text, mc_region_name (chart->cave, chunk->delta.id));
  if (chunk->standing != MC_STANDING_UNKNOWN)
    g_string_append_printf (text, "%s%s · %s", text->len > 0 ? " · " : "",
                            mc_place_room_name (chart->cave, chunk->delta.id),
                            mc_map_say_standing (chunk->standing));
  if (text->len > 0)
    g_string_append_c (text, '\n');
}

char *
mc_map_say_chunk (const McChart *chart, McChunkId id)
{
  const McChartedChunk *chunk = mc_chart_find (chart, id);
  GString *text = g_string_new (NULL);

  append_heading (text, chart, chunk != NULL ? chunk : &(McChartedChunk){ { id } });
  g_string_append (text, say_beacon (chunk));
  mc_sentences_take (text, mc_place_say_way (chart->lamp, id));
  return g_string_free (text, FALSE);
}

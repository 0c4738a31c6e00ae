#include "mc-journal.h"

static void
offer_beacon (McJournalEntry *entry, const McChart *chart, McChunkId id)
{
  const McChartedChunk *chunk = mc_chart_find (chart, id);

  if (entry->can_travel || chunk == NULL || !chunk->delta.lit
      || mc_chunk_id_equal (id, chart->lamp))
    return;
  entry->can_travel = TRUE;
  entry->beacon = chunk->beacon.at;
}

static McJournalEntry
make_entry (const McChart *chart, McJournalSection section, McPlace place)
{
  const McChartedChunk *chunk = mc_chart_find (chart, place.id);
  McJournalEntry entry = { section, place, mc_chunk_id_distance (chart->lamp, place.id) };

  if (place.kind == MC_PLACE_NONE || place.kind == MC_PLACE_REGION)
    return entry;
  entry.standing = chunk->standing;
  entry.tool = chunk->room.tool;
  offer_beacon (&entry, chart, place.id);
  return entry;
}

static McJournalEntry
make_region_entry (const McChart *chart, const McChartedRegion *region)
{
  static const int slots_outwards[MC_REGION_CHUNKS] = { 4, 1, 3, 5, 7, 0, 2, 6, 8 };
  McJournalEntry entry =
      make_entry (chart, MC_JOURNAL_REGIONS, (McPlace){ MC_PLACE_REGION, region->id });
  const gboolean has_lamp = mc_chunk_id_equal (mc_region_of (chart->lamp), region->id);

  entry.landmark = region->landmark.kind;
  for (int i = 0; i < MC_REGION_CHUNKS && !has_lamp; i++)
    offer_beacon (&entry, chart, mc_window_chunk_id (region->id, slots_outwards[i]));
  return entry;
}

static McPlaceKind
find_listed_kind (const McChartedChunk *chunk)
{
  if (mc_chunk_id_equal (chunk->delta.id, MC_HOME))
    return MC_PLACE_HOME;
  if (!chunk->is_sighted)
    return MC_PLACE_NONE;
  if (chunk->room.kind == MC_ROOM_HALL && chunk->standing < MC_STANDING_SOLVED)
    return MC_PLACE_HALL;
  if (chunk->room.kind == MC_ROOM_SOURCE)
    return MC_PLACE_SOURCE;
  return chunk->room.kind == MC_ROOM_VAULT ? MC_PLACE_VAULT : MC_PLACE_NONE;
}

static gint64
rank (const McJournalEntry *entry)
{
  return entry->place.kind == MC_PLACE_HOME ? -1 : entry->hops;
}

static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const McJournalEntry *a = first, *b = second;
  const gint64 leads[] = { (int) a->section - (int) b->section, rank (a) - rank (b),
                           a->place.id.y - b->place.id.y, a->place.id.x - b->place.id.x };

  for (gsize i = 0; i < G_N_ELEMENTS (leads); i++)
    if (leads[i] != 0)
      return leads[i] > 0 ? 1 : -1;
  return 0;
}

static void
add_entry (GArray *entries, McJournalEntry entry, McPlace chosen)
{
  entry.is_followed =
      entry.section == MC_JOURNAL_JOURNEY
          ? chosen.kind == MC_PLACE_NONE
          : chosen.kind == entry.place.kind && mc_chunk_id_equal (chosen.id, entry.place.id);
  g_array_append_val (entries, entry);
}

GArray *
mc_journal_list (McJourney *journey)
{
  g_autoptr (McChart) chart = mc_chart_new (journey);
  const McPlace chosen = mc_journey_get_state (journey)->compass;
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (McJournalEntry));

  add_entry (entries, make_entry (chart, MC_JOURNAL_JOURNEY, chart->next_stop), chosen);
  for (guint i = 0; i < chart->chunks->len; i++)
    {
      const McChartedChunk *chunk = chart->chunks->pdata[i];
      const McPlace place = { find_listed_kind (chunk), chunk->delta.id };

      if (place.kind != MC_PLACE_NONE)
        add_entry (entries, make_entry (chart, MC_JOURNAL_PLACES, place), chosen);
    }
  for (guint i = 0; i < chart->regions->len; i++)
    add_entry (entries,
               make_region_entry (chart, &g_array_index (chart->regions, McChartedRegion, i)),
               chosen);
  g_array_sort (entries, compare_entries);
  return entries;
}

/* The compass lets go of a place when the lamp arrives, so it must not take up one that has the
 * lamp already. */
void
mc_journal_follow (McJourney *journey, const McJournalEntry *entry)
{
  if (entry->section == MC_JOURNAL_JOURNEY)
    mc_journey_set_compass (journey, (McPlace){ MC_PLACE_NONE });
  else if (entry->hops > 0)
    mc_journey_set_compass (journey, entry->place);
}

#include "mc-cave-news.h"

#include "mc-cave-texts.h"
#include "mc-place-words.h"
#include "mc-sentences.h"

#include <glib/gi18n.h>

/* The sparks at which the player is told of their uses. */
#define SPARKS_TO_SPEND 3
#define SPARKS_PILED_UP 10

static const char *
greet_biome (McClimate biome)
{
  static const char *const greetings[MC_N_CLIMATES] = {
    N_ ("You have reached the snow. Its ice sheets turn the beam like mirrors."),
    N_ ("You have reached temperate caves. The beam crosses their pools, but no mirror stands in them."),
    N_ ("You have reached the desert. A beam that falls into a sinkhole comes out of its twin."),
  };

  return _ (greetings[biome]);
}

static const char *
greet_landmark (McLandmarkKind kind)
{
  static const char *const greetings[MC_N_LANDMARK_KINDS] = {
    [MC_LANDMARK_LAKE] = N_ ("A lake! Mirrors stand only on its shores and islands."),
    [MC_LANDMARK_GEODE] = N_ ("A geode! No seal guards the crystals that line it."),
    [MC_LANDMARK_RUIN] = N_ ("A ruin! Old mirrors still stand among its columns."),
    [MC_LANDMARK_OAK] = N_ ("A great oak! A spark clears any of its saplings."),
  };

  return _ (greetings[kind]);
}

char *
mc_cave_news_of_arrival (McJourney *journey, McChunkId before, guint *greeted)
{
  const McCave cave = mc_journey_get_cave (journey);
  const McChunkId lamp = mc_journey_get_state (journey)->lamp;
  const McLandmark landmark = mc_region_landmark (cave, lamp);
  const McClimate biome = mc_journey_get_biome (journey);

  if (mc_landmark_covers (landmark, lamp) && !mc_landmark_covers (landmark, before))
    return g_strdup (greet_landmark (landmark.kind));
  if ((*greeted >> biome & 1U) == 0)
    {
      *greeted |= 1U << biome;
      return g_strdup (greet_biome (biome));
    }
  if (mc_chunk_id_equal (mc_region_of (lamp), mc_region_of (before)))
    return NULL;

  g_autofree char *name = mc_region_name (cave, lamp);
  g_autofree char *progress = mc_place_say_progress (mc_journey_count_region (journey, lamp));
  /* Translators: as in "Glass Lake: 5/9 beacons, 2/3 rooms". */
  return g_strdup_printf (C_ ("region and progress", "%s: %s"), name, progress);
}

static char *
tell_new_glow (const McWorldTotals *totals)
{
  const int glow = mc_world_totals_glow (totals);

  return g_strdup_printf (ngettext ("Crystal collected! A beacon now reveals %d cell around it.",
                                    "Crystal collected! A beacon now reveals %d cells around it.",
                                    glow),
                          glow);
}

static char *
tell_win (const McWorldEvent *event)
{
  GString *text = g_string_new (NULL);

  if (event->kind == MC_WORLD_EVENT_OPEN_HALL)
    mc_sentences_append (text, _ ("The great hall is lit!"));
  else if (event->pieces <= event->par)
    mc_sentences_append (text, _ ("Solved at par!"));
  else
    mc_sentences_take (
        text, g_strdup_printf (ngettext ("Solved with %d piece. Par is %d.",
                                         "Solved with %d pieces. Par is %d.", event->pieces),
                               event->pieces, event->par));
  if (event->crystals > 0)
    mc_sentences_take (text, g_strdup_printf (ngettext ("You win %d crystal.",
                                                        "You win %d crystals.", event->crystals),
                                              event->crystals));
  if (event->sparks > 0)
    mc_sentences_take (text, g_strdup_printf (ngettext ("You earn %d spark.", "You earn %d sparks.",
                                                        event->sparks),
                                              event->sparks));
  mc_sentences_append (text, event->gives_mirror ? _ ("Your pouch gains a mirror.") : NULL);
  mc_sentences_append (text, event->is_pouch_full ? _ ("Your pouch has no room for another mirror.")
                                                  : NULL);
  return g_string_free (text, FALSE);
}

char *
mc_cave_news_of_event (const McWorldEvent *event, const McWorldTotals *totals)
{
  g_autofree char *glow = mc_cave_text_for_glow (totals);

  switch (event->kind)
    {
    case MC_WORLD_EVENT_BEACON:
      return g_strdup_printf (
          ngettext ("Beacon lit with %d piece. Match its par of %d, now or later, for a spark.",
                    "Beacon lit with %d pieces. Match its par of %d, now or later, for a spark.",
                    event->pieces),
          event->pieces, event->par);
    case MC_WORLD_EVENT_BEACON_AT_PAR:
      return g_strdup (_ ("Beacon lit at par! You earn a spark."));
    case MC_WORLD_EVENT_PAR_LATER:
      return g_strdup (_ ("Par met! The beacon gets its star, and you earn a spark."));
    case MC_WORLD_EVENT_CRYSTAL:
      return g_strjoin (" ", _ ("Crystal collected!"), glow, NULL);
    case MC_WORLD_EVENT_GLOW:
      return tell_new_glow (totals);
    default:
      return tell_win (event);
    }
}

/* Returns: (nullable): NULL unless the lamp stands in an unsolved open hall, or lights part of one.
 */
static char *
coach_in_hall (McJourney *journey)
{
  const McBeaconVisit *visit = mc_journey_get_visit (journey);

  if (mc_beacon_visit_is_unsolved_hall (visit, MC_WINDOW_MIDDLE))
    {
      g_autofree char *task = g_strdup_printf (
          _ ("A great hall! Light all its crystals with one beam: %d of %d."),
          mc_beacon_visit_count_lit_crystals (visit, MC_WINDOW_MIDDLE), MC_HALL_CRYSTALS);

      return g_strjoin ("\n", task,
                        mc_journey_get_state (journey)->totals.halls > 0
                            ? _ ("A hall allows only seven mirrors.")
                            : NULL,
                        NULL);
    }
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    if (mc_beacon_visit_is_unsolved_hall (visit, slot)
        && mc_beacon_visit_count_lit_crystals (visit, slot) > 0)
      return g_strdup (
          _ ("This crystal belongs to a great hall. One beam must light all of them together."));
  return NULL;
}

static gboolean
has_placed (McJourney *journey)
{
  McAttempt *attempt = mc_journey_get_attempt (journey);

  return mc_attempt_get_mirrors_left (attempt) < mc_attempt_get_rules (attempt).stock.mirrors;
}

static const char *
next_lesson (McJourney *journey)
{
  const McWorldState *state = mc_journey_get_state (journey);
  const McWorldTotals *totals = &state->totals;
  const McSegment *end = mc_beam_last (mc_attempt_get_beam (mc_journey_get_attempt (journey)));
  const McCell ahead =
      mc_grid_get (mc_journey_get_grid (journey), mc_point_step (end->to, end->direction));

  if (totals->beacons == 1)
    return has_placed (journey) ? _ ("Lead the beam into any beacon, the way its arrow points.")
                                : _ ("Click the lamp to turn it, and lit floor to place a mirror.");
  if (totals->beacons == 2 && mc_chunk_id_equal (state->lamp, MC_HOME))
    return _ ("Click the lit beacon to move the lamp there.");
  if (ahead.piece == MC_PIECE_SEAL && totals->sparks >= mc_blast_cost (ahead))
    return mc_cave_text_for_advice ((McAdvice){ MC_ADVICE_BLAST });
  if (!has_placed (journey)
      && (totals->sparks == SPARKS_TO_SPEND || totals->sparks == SPARKS_PILED_UP))
    return _ ("Sparks break seals, and buy a flare, a blast or a mirror. Press S to choose.");
  return NULL;
}

char *
mc_cave_news_coach (McJourney *journey)
{
  const McChunkId lamp = mc_journey_get_state (journey)->lamp;
  const McRoomPlan room = mc_room_plan_of (mc_journey_get_cave (journey), lamp);
  char *hall = coach_in_hall (journey);

  if (hall != NULL)
    return hall;
  if (room.kind != MC_ROOM_NONE && mc_journey_get_delta (journey, lamp).room < MC_ROOM_SOLVED
      && !has_placed (journey))
    return mc_cave_text_for_room_at (journey, mc_window_point (MC_WINDOW_MIDDLE, room.corner));
  return g_strdup (next_lesson (journey));
}

static gboolean
has_piece (McAttempt *attempt, McPiece piece)
{
  const McGrid *ground = mc_attempt_get_ground (attempt);

  for (int i = 0; i < mc_grid_n_cells (ground); i++)
    if (ground->cells[i].piece == piece)
      return TRUE;
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    if (mc_stock_kinds[kind].piece.piece == piece
        && mc_attempt_get_rules (attempt).stock.counts[kind] > 0)
      return TRUE;
  return FALSE;
}

/* Returns: (nullable) */
static const char *
find_rarest_rule (McAttempt *attempt)
{
  /* A player is least likely to know the first. */
  static const McPiece pieces[] = { MC_PIECE_SWITCH,      MC_PIECE_PRISM,  MC_PIECE_SPLITTER,
                                    MC_PIECE_FIXED_PRISM, MC_PIECE_FILTER, MC_PIECE_FIXED_SPLITTER,
                                    MC_PIECE_BAT,         MC_PIECE_PORTAL, MC_PIECE_WATER };

  if (mc_attempt_get_rules (attempt).has_tongs)
    return _ ("Here the tongs turn the fixed mirrors: click one. That costs no piece.");
  if (mc_attempt_get_ground (attempt)->n_lamps > 1)
    return _ ("Colours add up where beams run together.");
  for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++)
    if (has_piece (attempt, pieces[i]))
      return _ (mc_pieces[pieces[i]].rule.text);
  return NULL;
}

char *
mc_cave_news_coach_in_room (McJourney *journey)
{
  McAttempt *attempt = mc_journey_get_room_attempt (journey);
  const McGrid *ground = mc_attempt_get_ground (attempt);
  const char *task = ground->n_targets > 1 ? _ ("Lead the light into every target.")
                                           : _ ("Lead the light into the target.");

  if (ground->n_crystals > 0)
    task = _ ("Light every target and crystal at once. No crystal can be taken alone.");
  return g_strjoin ("\n", task, find_rarest_rule (attempt), NULL);
}

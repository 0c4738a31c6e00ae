#include "mc-cave-texts.h"

#include "mc-compass.h"
#include "mc-goals.h"

#include <glib/gi18n.h>

#define BEACONS_WHILE_LEARNING 8

static int
clamp_count (gint64 count)
{
  return (int) MIN (ABS (count), G_MAXINT);
}

char *
mc_cave_text_for_beacons (const McWorldTotals *totals)
{
  return g_strdup_printf (ngettext ("%d beacon", "%d beacons", totals->beacons), totals->beacons);
}

char *
mc_cave_text_for_crystals (const McWorldTotals *totals)
{
  return g_strdup_printf (ngettext ("%d crystal", "%d crystals", totals->crystals),
                          totals->crystals);
}

char *
mc_cave_text_for_farthest (const McWorldTotals *totals)
{
  /* Translators: the farthest from home that the player has lit a beacon, counted in hops. */
  return g_strdup_printf (_ ("Farthest: %lld"), (long long) totals->farthest);
}

char *
mc_cave_text_on_one_line (const char *text)
{
  GString *line = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar letter = g_utf8_get_char (at);

      g_string_append_unichar (
          line, g_unichar_iscntrl (letter) || g_unichar_isspace (letter) ? ' ' : letter);
    }
  return g_string_free (line, FALSE);
}

const char *
mc_cave_text_for_arrival (McClimate biome)
{
  static const char *const greetings[MC_N_CLIMATES] = {
    N_ ("You have reached the snow. Its ice sheets turn the beam like mirrors."),
    N_ ("You have reached temperate caves. The beam crosses their pools, but no mirror stands in them."),
    N_ ("You have reached the desert. A beam that falls into a sinkhole comes out of its twin."),
  };

  return _ (greetings[biome]);
}

const char *
mc_cave_text_for_advice (McAdvice advice)
{
  static const char *const turns[MC_N_DIRECTIONS] = { N_ ("Click the lamp until it points up."),
                                                      N_ ("Click the lamp until it points right."),
                                                      N_ ("Click the lamp until it points down."),
                                                      N_ ("Click the lamp until it points left.") };

  if (advice.kind == MC_ADVICE_SPARK)
    return _ ("Click the growth that stops the beam to clear it with a spark.");
  return advice.kind == MC_ADVICE_LAMP ? _ (turns[advice.direction]) : NULL;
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
mc_cave_text_for_compass (McChunkId lamp, McChunkId hall)
{
  if (mc_chunk_id_equal (lamp, hall))
    return g_strdup (_ ("The lamp stands in a great hall."));

  g_autofree char *way = describe_way (lamp, hall);
  return g_strdup_printf (_ ("Hops to the nearest great hall: %s."), way);
}

static char *
describe_unlit (McJourney *journey, McPoint at, McDirection direction)
{
  static const char *const ways[MC_N_DIRECTIONS] = { N_ ("This beacon takes a beam going up."),
                                                     N_ ("This beacon takes a beam going right."),
                                                     N_ ("This beacon takes a beam going down."),
                                                     N_ ("This beacon takes a beam going left.") };
  const int par = mc_beacon_visit_get_par (mc_journey_get_visit (journey), mc_window_slot (at));
  g_autofree char *cost =
      par == MC_NO_PAR
          ? g_strdup (_ ("Your mirrors cannot reach it from here."))
          : g_strdup_printf (ngettext ("Par is %d mirror.", "Par is %d mirrors.", par), par);

  return g_strjoin (" ", _ (ways[direction]), cost, NULL);
}

static char *
describe_lit (McChunkId id)
{
  const int hops = clamp_count (mc_chunk_id_distance (id, MC_HOME));

  if (hops == 0)
    return g_strdup (_ ("The beacon at home. Choose it to travel there."));
  return g_strdup_printf (ngettext ("A lit beacon, %d hop from home. Choose it to travel there.",
                                    "A lit beacon, %d hops from home. Choose it to travel there.",
                                    hops),
                          hops);
}

static const char *
describe_crystal (McJourney *journey, McPoint at)
{
  const McGrid *grid = mc_journey_get_grid (journey);

  if (mc_beacon_visit_get_chunk (mc_journey_get_visit (journey), mc_window_slot (at))->is_hall)
    return _ ("This crystal belongs to a great hall. One beam must light all of them together.");
  if (mc_grid_get (grid, mc_cave_solver_pocket_goal (grid, at).at).piece == MC_PIECE_GROWTH)
    return _ ("Growth seals this crystal. It takes a spark to clear the way.");
  return _ ("The way to this crystal is clear. Light it to collect it.");
}

char *
mc_cave_text_for_cell (McJourney *journey, McPoint at)
{
  const McCell cell = mc_grid_get (mc_journey_get_grid (journey), at);

  if (cell.piece == MC_PIECE_TARGET)
    return describe_unlit (journey, at, cell.variant);
  if (cell.piece == MC_PIECE_CRYSTAL)
    return g_strdup (describe_crystal (journey, at));
  if (mc_journey_is_lit_beacon (journey, at))
    return describe_lit (mc_site_chunk (mc_journey_site (journey, at)));
  return NULL;
}

/* @id is not the lamp's. */
static char *
describe_place (McChunkId lamp, McChunkId id, const char *what)
{
  g_autofree char *way = describe_way (lamp, id);
  g_autofree char *where = g_strdup_printf (_ ("Hops from the lamp: %s."), way);

  return g_strjoin ("\n", what, where, NULL);
}

char *
mc_cave_text_for_map (McJourney *journey, McPoint at)
{
  const McChunkId lamp = mc_journey_get_state (journey)->lamp;
  const McChunkId id = mc_site_chunk (mc_journey_site (journey, at));
  McChunkId hall;
  const gboolean has_hall = mc_journey_find_hall (journey, &hall);

  if (!mc_point_is_somewhere (at) || mc_chunk_id_equal (id, lamp))
    {
      g_autofree char *compass = has_hall ? mc_cave_text_for_compass (lamp, hall) : NULL;

      return g_strjoin ("\n", _ ("Choose a lit beacon to travel there."), compass, NULL);
    }

  g_autofree char *beacon = mc_cave_text_for_cell (journey, at);
  if (beacon != NULL)
    return describe_place (lamp, id, beacon);
  return describe_place (lamp, id,
                         has_hall && mc_chunk_id_equal (id, hall)
                             ? _ ("A great hall lies here.")
                             : _ ("No beacon is lit here yet."));
}

char *
mc_cave_text_for_glow (const McWorldTotals *totals)
{
  const int needed = mc_world_totals_crystals_to_next_glow (totals);

  if (needed == 0)
    return g_strdup (_ ("The lamp’s glow is at its widest."));
  return g_strdup_printf (ngettext ("%d more crystal will widen the lamp’s glow.",
                                    "%d more crystals will widen the lamp’s glow.", needed),
                          needed);
}

static char *
text_for_new_glow (const McWorldTotals *totals)
{
  const int glow = mc_world_totals_glow (totals);

  return g_strdup_printf (
      ngettext ("Crystal collected! Wherever the lamp arrives, it now reveals %d cell around it.",
                "Crystal collected! Wherever the lamp arrives, it now reveals %d cells around it.",
                glow),
      glow);
}

char *
mc_cave_text_for_event (const McWorldEvent *event, const McWorldTotals *totals)
{
  g_autofree char *glow = mc_cave_text_for_glow (totals);

  switch (event->kind)
    {
    case MC_WORLD_EVENT_BEACON:
      return g_strdup_printf (ngettext ("Beacon lit with %d mirror. Par was %d.",
                                        "Beacon lit with %d mirrors. Par was %d.", event->mirrors),
                              event->mirrors, event->par);
    case MC_WORLD_EVENT_BEACON_AT_PAR:
      return g_strdup (_ ("Beacon lit at par! You earn a spark."));
    case MC_WORLD_EVENT_CRYSTAL:
      return g_strjoin (" ", _ ("Crystal collected!"), glow, NULL);
    case MC_WORLD_EVENT_GLOW:
      return text_for_new_glow (totals);
    default:
      return g_strdup (MC_FIRST_POUCH + totals->halls <= MC_MAX_POUCH
                           ? _ ("The great hall is lit! You win its crystals, three sparks and, "
                                "from the next beacon on, another mirror.")
                           : _ ("The great hall is lit! You win its crystals and three sparks."));
    }
}

/* Returns: (nullable): NULL unless the lamp stands in a hall that is unsolved. */
static char *
text_for_hall (McJourney *journey)
{
  McGoal goal;

  if (!mc_journey_hall_goal (journey, &goal))
    return NULL;

  const gboolean has_more = mc_journey_get_state (journey)->totals.halls > 0;
  g_autofree char *task = g_strdup_printf (
      _ ("A great hall! Light all its crystals with one beam: %d of %d."),
      mc_beacon_visit_find_lit_crystals (mc_journey_get_visit (journey), MC_WINDOW_MIDDLE, NULL),
      MC_HALL_CRYSTALS);
  return g_strjoin ("\n", task, has_more ? _ ("A hall allows only seven mirrors.") : NULL, NULL);
}

static const char *
next_lesson (McJourney *journey)
{
  const McWorldState *state = mc_journey_get_state (journey);
  const McWorldTotals *totals = &state->totals;
  const McBeam *beam = mc_attempt_get_beam (mc_journey_get_attempt (journey));
  const McGrid *grid = mc_journey_get_grid (journey);
  const McPoint ahead = mc_point_step (mc_beam_last (beam)->to, mc_beam_last (beam)->direction);

  if (totals->beacons == 1 && state->n_mirrors == 0)
    return _ ("Click the lamp to turn it, and lit floor to place a mirror.");
  if (totals->beacons == 1)
    return _ ("Lead the beam into any beacon, the way its arrow points.");
  if (totals->beacons == 2 && mc_chunk_id_equal (state->lamp, MC_HOME))
    return _ ("Click the lit beacon to move the lamp there.");
  if (totals->crystals > 0 || totals->sparks == 0)
    return NULL;
  if (mc_grid_get (grid, ahead).piece == MC_PIECE_GROWTH
      && mc_grid_get (grid, mc_point_step (ahead, mc_beam_last (beam)->direction)).piece
             == MC_PIECE_CRYSTAL)
    return mc_cave_text_for_advice ((McAdvice){ MC_ADVICE_SPARK });
  if (totals->beacons <= BEACONS_WHILE_LEARNING && grid->n_crystals > 0)
    return _ ("To spend a spark, bring the beam to the growth that seals a crystal.");
  return NULL;
}

char *
mc_cave_text_for_coaching (McJourney *journey)
{
  char *hall = text_for_hall (journey);

  return hall != NULL ? hall : g_strdup (next_lesson (journey));
}

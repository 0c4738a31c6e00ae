#include "mc-cave-texts.h"

#include "mc-place-words.h"

#include <glib/gi18n.h>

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
mc_cave_text_for_advice (McAdvice advice)
{
  static const char *const turns[MC_N_DIRECTIONS] = { N_ ("Click the lamp until it points up."),
                                                      N_ ("Click the lamp until it points right."),
                                                      N_ ("Click the lamp until it points down."),
                                                      N_ ("Click the lamp until it points left.") };

  switch (advice.kind)
    {
    case MC_ADVICE_LAMP:
      return _ (turns[advice.direction]);
    case MC_ADVICE_ICE:
      return _ ("Click the fixed mirror in the ring to turn it.");
    case MC_ADVICE_TOOL:
      return _ ("Take back the piece in the ring. Hints here use mirrors alone.");
    case MC_ADVICE_BLAST:
      return _ ("Click the seal twice to break it with sparks.");
    default:
      return NULL;
    }
}

static char *
describe_par (McJourney *journey, McPoint at, McDirection direction)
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
describe_lit (McJourney *journey, McPoint at)
{
  const McChunkId id = mc_site_chunk (mc_journey_site (journey, at));
  McGoal goal;

  if (mc_chunk_id_equal (id, MC_HOME))
    return g_strdup (_ ("The beacon at home. Choose it to travel there."));
  if (mc_journey_get_delta (journey, id).at_par)
    return g_strdup (_ ("A beacon lit at par. Choose it to travel there."));

  g_autofree char *par =
      mc_journey_goal_at (journey, at, &goal) ? describe_par (journey, at, goal.finish) : NULL;
  return g_strjoin (
      " ", _ ("A lit beacon whose par is still to be met. Choose it to travel there."), par, NULL);
}

static const char *
describe_crystal (McJourney *journey, McPoint at)
{
  McGoal goal;

  if (mc_beacon_visit_get_chunk (mc_journey_get_visit (journey), mc_window_slot (at))->is_open_hall)
    return _ ("This crystal belongs to a great hall. One beam must light all of them together.");
  if (mc_journey_goal_at (journey, at, &goal) && !mc_point_equal (goal.at, at))
    return _ ("A seal guards this crystal. It takes three sparks to break it.");
  return _ ("No seal guards this crystal. Light it to collect it.");
}

static const char *
say_room_state (McJourney *journey, const McDelta *delta, McRoomKind kind)
{
  const guint missing = mc_journey_find_missing_tools (journey, delta->id);

  if (missing != 0)
    return mc_place_say_sealed (kind, missing);
  if (delta->room == MC_ROOM_SOLVED_AT_PAR)
    return _ ("You have solved it at par.");
  if (mc_chunk_id_equal (delta->id, mc_journey_get_state (journey)->lamp))
    return _ ("Click it, or press E, to enter.");
  return delta->lit ? _ ("Travel to its beacon to enter it.")
                    : _ ("Light the beacon beside it and travel there.");
}

char *
mc_cave_text_for_room_at (McJourney *journey, McPoint at)
{
  const McSite site = mc_journey_site (journey, at);
  const McDelta delta = mc_journey_get_delta (journey, mc_site_chunk (site));
  const McRoomPlan room = mc_room_plan_of (mc_journey_get_cave (journey), delta.id);
  const gboolean glimmers = mc_grid_get (mc_journey_get_grid (journey), at).piece == MC_PIECE_VAULT;

  if (!mc_room_plan_contains (&room, mc_site_within (site))
      || (delta.room == MC_ROOM_DARK && !glimmers
          && !mc_cell_set_has (&delta.seen, mc_site_within (site))))
    return NULL;
  /* Translators: the name of a room, and a sentence about it. */
  return g_strdup_printf (C_ ("room and state", "%s. %s"),
                          mc_place_room_name (mc_journey_get_cave (journey), delta.id),
                          say_room_state (journey, &delta, room.kind));
}

/* Returns: (nullable): NULL if the player sees none at @at. */
static char *
describe_silhouette (McJourney *journey, McPoint at)
{
  const McCave cave = mc_journey_get_cave (journey);
  const McChunkId id = mc_site_chunk (mc_journey_site (journey, at));
  const McLandmark landmark = mc_region_landmark (cave, id);
  McCell cell;

  if (!mc_landmark_covers (landmark, id) || mc_journey_look (journey, at, &cell) != MC_LIGHT_DARK)
    return NULL;

  const McPoint way = mc_point_subtract (
      at, mc_journey_locate (journey, landmark.corner, (McPoint){ MC_CHUNK_SIDE, MC_CHUNK_SIDE }));
  g_autofree char *name = mc_region_name (cave, id);
  if (way.x * way.x + way.y * way.y > MC_LANDMARK_RADIUS * MC_LANDMARK_RADIUS)
    return NULL;
  /* Translators: %s is the name of a region, such as "Glass Lake". */
  return g_strdup_printf (
      _ ("A landmark looms in the dark: %s. Travel to a beacon there to see it."), name);
}

char *
mc_cave_text_for_cell (McJourney *journey, McPoint at)
{
  const McCell cell = mc_grid_get (mc_journey_get_grid (journey), at);

  if (cell.piece == MC_PIECE_TARGET)
    return describe_par (journey, at, cell.variant);
  if (cell.piece == MC_PIECE_CRYSTAL)
    return g_strdup (describe_crystal (journey, at));
  if (mc_journey_is_lit_beacon (journey, at))
    return describe_lit (journey, at);

  char *room = mc_cave_text_for_room_at (journey, at);
  return room != NULL ? room : describe_silhouette (journey, at);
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

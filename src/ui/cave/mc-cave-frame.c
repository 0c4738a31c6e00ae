#include "mc-cave-frame.h"

#include "mc-compass.h"
#include "mc-journey-lookup.h"

#define MARGIN 2
#define CHOICES_SHOWN 4

/* In cells. A larger frame would make them too small to play on, so a far choice is left to its
 * pin. */
#define WIDEST 40
#define TALLEST 26

static void
take_in (McScene *scene, McPoint at, int margin)
{
  scene->frame_from = (McPoint){ MIN (scene->frame_from.x, at.x - margin),
                                 MIN (scene->frame_from.y, at.y - margin) };
  scene->frame_to =
      (McPoint){ MAX (scene->frame_to.x, at.x + margin), MAX (scene->frame_to.y, at.y + margin) };
}

static void
take_in_if_near (McScene *scene, McPoint at)
{
  McScene wider = *scene;

  take_in (&wider, at, MARGIN);
  if (wider.frame_to.x - wider.frame_from.x < WIDEST
      && wider.frame_to.y - wider.frame_from.y < TALLEST)
    *scene = wider;
}

static int
compare_nearness (gconstpointer a, gconstpointer b, gpointer lamp)
{
  const McPoint first = mc_point_subtract (*(const McPoint *) a, *(McPoint *) lamp);
  const McPoint second = mc_point_subtract (*(const McPoint *) b, *(McPoint *) lamp);

  return first.x * first.x + first.y * first.y - second.x * second.x - second.y * second.y;
}

/* A room or a landmark that is in the frame already goes before the next hop. */
static void
take_in_beacons (McScene *scene, McJourney *journey, gboolean has_sight)
{
  const McGrid *grid = mc_journey_get_grid (journey);
  const McPoint hop = mc_compass_choose_hop (journey);
  McPoint lamp = grid->lamps[0], unlit[MC_MAX_LISTED];

  memcpy (unlit, grid->targets, sizeof unlit);
  g_qsort_with_data (unlit, grid->n_targets, sizeof *unlit, compare_nearness, &lamp);
  if (mc_point_is_somewhere (hop) && has_sight)
    take_in_if_near (scene, hop);
  else if (mc_point_is_somewhere (hop))
    take_in (scene, hop, 1);
  for (int i = 0; i < MIN (grid->n_targets, CHOICES_SHOWN); i++)
    take_in_if_near (scene, unlit[i]);
}

/* Frames of one size keep the zoom the same from hop to hop. */
static void
widen (int *low, int *high)
{
  const int spare = MAX (TALLEST - 1 - (*high - *low), 0);

  *low -= spare / 2;
  *high += spare - spare / 2;
}

void
mc_cave_frame_scene (McJourney *journey, McScene *scene)
{
  const McChunk *here =
      mc_beacon_visit_get_chunk (mc_journey_get_visit (journey), MC_WINDOW_MIDDLE);

  if (mc_journey_get_state (journey)->in_room)
    {
      scene->frame_to = (McPoint){ here->room.width - 1, here->room.height - 1 };
      return;
    }
  scene->frame_from = scene->frame_to = scene->grid->lamps[0];
  take_in (scene, scene->grid->lamps[0], MARGIN);
  if (here->room.kind != MC_ROOM_NONE || here->is_open_hall)
    {
      take_in (scene, mc_window_point (MC_WINDOW_MIDDLE, (McPoint){ 0, 0 }), 0);
      take_in (scene, mc_window_point (MC_WINDOW_MIDDLE, mc_chunk_point (MC_CHUNK_CELLS - 1)), 0);
    }
  if (here->landmark.kind != MC_LANDMARK_NONE)
    take_in (scene,
             mc_journey_locate (journey, here->landmark.corner,
                                (McPoint){ MC_CHUNK_SIDE, MC_CHUNK_SIDE }),
             MC_GREAT_OAK_SIDE);
  if (!mc_beacon_visit_is_unsolved_hall (mc_journey_get_visit (journey), MC_WINDOW_MIDDLE))
    {
      take_in_beacons (scene, journey,
                       here->room.kind != MC_ROOM_NONE || here->landmark.kind != MC_LANDMARK_NONE);
      widen (&scene->frame_from.x, &scene->frame_to.x);
      widen (&scene->frame_from.y, &scene->frame_to.y);
    }
}

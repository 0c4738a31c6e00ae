#include "mc-room-visit.h"

McAttempt *
mc_room_visit_begin (const McRoom *room, McCave cave)
{
  g_autoptr (McGrid) ground = mc_room_make_ground (room, cave);
  McRules rules = mc_rules_of_level (room->puzzle.level);

  rules.has_tongs = g_bytes_get_size (room->puzzle.turned_ice) > 0;

  McAttempt *attempt = mc_attempt_new (ground, rules);
  mc_work_restore (&room->work, attempt,
                   (McResume){ .is_improving = mc_room_count_winning_pieces (room, cave) > 0 });
  return attempt;
}

void
mc_room_visit_record (McRoom *room, McCave cave, McAttempt *attempt)
{
  mc_work_capture (&room->work, attempt);
  if (!mc_attempt_is_won (attempt))
    return;

  const int best = mc_room_count_winning_pieces (room, cave);
  if (best == 0 || mc_attempt_get_outcome (attempt).n_pieces <= best)
    mc_work_capture (&room->win, attempt);
}

McRoomProgress
mc_room_visit_judge (const McRoom *room, McCave cave)
{
  const int n_pieces = mc_room_count_winning_pieces (room, cave);

  if (n_pieces == 0)
    return MC_ROOM_SEEN;
  return n_pieces <= room->puzzle.par ? MC_ROOM_SOLVED_AT_PAR : MC_ROOM_SOLVED;
}

McWorldEvent
mc_room_visit_pay (const McRoom *room, McCave cave, McRoomProgress before, McWorldTotals *totals)
{
  const McRoomProgress now = mc_room_visit_judge (room, cave);
  const McWorldTotals earlier = *totals;
  McWorldEvent event = { MC_WORLD_EVENT_ROOM, MC_NOWHERE, mc_room_count_winning_pieces (room, cave),
                         room->puzzle.par };

  if (now >= MC_ROOM_SOLVED && before < MC_ROOM_SOLVED)
    {
      mc_world_totals_add_room (totals, cave, room->id);
      mc_world_event_compare_totals (&event, &earlier, totals);
      event.sparks = mc_prize_of (mc_room_plan_of (cave, room->id).kind).sparks;
    }
  event.sparks += now == MC_ROOM_SOLVED_AT_PAR && before < now;
  return event;
}

#include "mc-cave-driver.h"

#include "mc-hint-card.h"
#include "mc-journey-page.h"

#define MAX_HINTS 40

McJourney *
mc_cave_driver_show (McJourney *journey)
{
  mc_window_show_page (mc_driver_start (), mc_journey_page_factory (journey));
  mc_driver_settle ();
  g_object_unref (journey);
  return journey;
}

void
mc_cave_driver_click_cell (McPoint at)
{
  mc_board_glide_to (mc_driver_find (MC_TYPE_BOARD), at);
  mc_driver_click_cell (at, 1);
}

/* A hint puts the cursor on its cell, so Space or Delete is all it takes. */
void
mc_cave_driver_follow_hint (void)
{
  mc_driver_keys ("h");

  McHintCard *card = mc_driver_find (MC_TYPE_HINT_CARD);
  mc_driver_wait_for (mc_hint_card_get_step (card).kind != MC_HINT_NONE);

  const McHint step = mc_hint_card_get_step (card);
  if (step.kind != MC_HINT_PLACE && step.kind != MC_HINT_TURN)
    mc_driver_keys ("Delete");
  else if (step.kind == MC_HINT_PLACE ? step.cell.variant == MC_BACKSLASH
                                      : mc_driver_find_text ("Click the seal twice") != NULL)
    mc_driver_keys ("space space");
  else
    mc_driver_keys ("space");
}

void
mc_cave_driver_reach (McJourney *journey, McPoint at)
{
  McGoal goal;

  for (int i = 0; mc_journey_goal_at (journey, at, &goal); i++)
    {
      g_assert_cmpint (i, <, MAX_HINTS);
      mc_cave_driver_follow_hint ();
    }
}

void
mc_cave_driver_solve_room (McJourney *journey)
{
  for (int i = 0; !mc_attempt_is_won (mc_journey_get_room_attempt (journey)); i++)
    {
      g_assert_cmpint (i, <, MAX_HINTS);
      mc_cave_driver_follow_hint ();
    }
}

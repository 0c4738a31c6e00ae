#include "mc-cave-hints.h"

#include "mc-cave-texts.h"
#include "mc-compass.h"
#include "mc-page.h"
#include "mc-place-words.h"

#include <glib/gi18n.h>

static gboolean
lacks_spark (McCaveHints *self, McGoal goal)
{
  return mc_journey_get_state (self->journey)->totals.sparks
         < mc_blast_cost (mc_grid_get (mc_journey_get_grid (self->journey), goal.at));
}

void
mc_cave_hints_pick (McCaveHints *self, McPoint at)
{
  const char *outcome = NULL;
  McGoal goal;

  if (!mc_journey_goal_at (self->journey, at, &goal))
    outcome = _ ("Light the hall’s beacon and travel there.");
  else if (lacks_spark (self, goal))
    outcome = _ ("You have too few sparks. Light a beacon at par to earn one.");
  else
    {
      outcome = _ ("Hints now lead here.");
      self->picked = at;
      self->aim = goal.kind != MC_GOAL_HALL ? at : MC_NOWHERE;
    }

  g_autofree char *what = mc_cave_text_for_cell (self->journey, at);
  g_autofree char *text = g_strjoin (" ", what, outcome, NULL);
  mc_play_view_say (self->view, text);
  mc_play_view_update_marks (self->view);
}

/* Quick enough for the main thread: all but a hall are shortest paths, and a hall is one chunk. */
static void
advise (McCaveHints *self, McGoal goal)
{
  const McAdvice advice = mc_journey_advise (self->journey, goal);

  mc_play_view_show_step (self->view, advice.step, mc_cave_text_for_advice (advice));
}

static void
advise_travel (McCaveHints *self, McPoint beacon)
{
  g_autofree char *name =
      mc_place_name (mc_journey_get_cave (self->journey), mc_compass_get_place (self->journey));
  /* Translators: %s is the name of a place, such as "Glass Lake". */
  g_autofree char *text = g_strdup_printf (
      _ ("Click the lit beacon in the ring to travel on. The compass leads to: %s."), name);

  mc_play_view_show_step (self->view, (McHint){ MC_HINT_TURN, beacon }, text);
}

static void
follow_compass (McCaveHints *self)
{
  const McPoint hop = mc_compass_choose_hop (self->journey);
  const McPoint beacon =
      mc_point_is_somewhere (hop) ? hop : mc_journey_find_easiest_beacon (self->journey);
  McGoal goal;

  if (!mc_point_is_somewhere (hop) && mc_journey_can_enter (self->journey))
    mc_play_view_say (self->view,
                      _ ("This is where the compass leads. Click the room to enter it."));
  else if (mc_journey_is_lit_beacon (self->journey, beacon))
    advise_travel (self, beacon);
  else if (!mc_journey_goal_at (self->journey, beacon, &goal))
    mc_play_view_say (self->view, _ ("Every beacon in reach is lit. Travel on to find more."));
  else
    {
      if (!self->has_explained)
        mc_page_tell (
            self->view,
            _ ("Hints follow the compass. Click another beacon, or a crystal, to aim for that."));
      self->has_explained = TRUE;
      self->aim = beacon;
      advise (self, goal);
    }
}

void
mc_cave_hints_show_step (McCaveHints *self)
{
  McGoal goal;

  if (mc_journey_goal_at (self->journey, self->picked, &goal)
      || mc_journey_hall_goal (self->journey, &goal))
    advise (self, goal);
  else
    follow_compass (self);
}

void
mc_cave_hints_add_mark (const McCaveHints *self, GArray *marks)
{
  if (mc_cell_has_trait (mc_grid_get (mc_journey_get_grid (self->journey), self->aim),
                         MC_TRAIT_GOAL))
    mc_marks_add (marks,
                  (McMark){ MC_MARK_SELECTION, mc_point_subtract (self->aim, (McPoint){ 1, 1 }),
                            mc_point_add (self->aim, (McPoint){ 1, 1 }) });
}

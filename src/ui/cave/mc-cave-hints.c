#include "mc-cave-hints.h"

#include "mc-cave-texts.h"
#include "mc-page.h"

#include <glib/gi18n.h>

static gboolean
lacks_spark (McCaveHints *self, McGoal goal)
{
  return mc_grid_get (mc_journey_get_grid (self->journey), goal.at).piece == MC_PIECE_GROWTH
         && mc_journey_get_state (self->journey)->totals.sparks == 0;
}

void
mc_cave_hints_pick (McCaveHints *self, McPoint at)
{
  const char *outcome = NULL;
  McGoal goal;

  if (!mc_journey_goal_at (self->journey, at, &goal))
    outcome = _ ("Light the hall’s beacon and travel there.");
  else if (lacks_spark (self, goal))
    outcome = _ ("You have no sparks. Light a beacon at par to earn one.");
  else
    {
      outcome = _ ("Hints now lead here.");
      self->picked = at;
    }

  g_autofree char *what = mc_cave_text_for_cell (self->journey, at);
  g_autofree char *text = g_strjoin (" ", what, outcome, NULL);
  mc_play_view_say (self->view, text);
  mc_play_view_update_marks (self->view);
}

/* Returns: FALSE if there is nothing to aim for. */
static gboolean
find_goal (McCaveHints *self, McGoal *goal)
{
  if (mc_journey_goal_at (self->journey, self->picked, goal))
    return TRUE;
  self->picked = mc_journey_suggest_goal (self->journey);
  if (!mc_journey_goal_at (self->journey, self->picked, goal))
    return FALSE;
  if (goal->kind == MC_GOAL_BEACON && !self->has_explained)
    {
      mc_page_tell (
          self->view,
          _ ("Hints lead to the easiest beacon. Click another, or a crystal, to aim for that."));
      self->has_explained = TRUE;
    }
  return TRUE;
}

/* Quick enough for the main thread: all but a hall are shortest paths, and a hall is one chunk. */
void
mc_cave_hints_show_step (McCaveHints *self)
{
  const int pouch = mc_attempt_get_rules (mc_journey_get_attempt (self->journey)).stock.mirrors;
  McGoal goal;

  if (!find_goal (self, &goal))
    {
      mc_play_view_say (self->view, _ ("Every beacon in reach is lit. Travel on to find more."));
      return;
    }

  const McAdvice advice = mc_cave_solver_advise (mc_journey_get_grid (self->journey), goal, pouch);
  mc_play_view_show_step (self->view, advice.step, mc_cave_text_for_advice (advice));
}

void
mc_cave_hints_add_mark (const McCaveHints *self, GArray *marks)
{
  McGoal goal;

  if (mc_journey_goal_at (self->journey, self->picked, &goal) && goal.kind != MC_GOAL_HALL)
    mc_marks_add (marks, (McMark){ MC_MARK_SELECTION, self->picked, self->picked });
}

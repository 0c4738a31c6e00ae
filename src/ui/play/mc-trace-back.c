#include "mc-trace-back.h"

#include "mc-feed-line.h"
#include "mc-play-context.h"
#include "mc-sentences.h"

#include <glib/gi18n.h>

/* Traces back from target number @index. Returns: FALSE if there is no such target. */
static gboolean
trace (McAttempt *attempt, int index, McBeam *feed)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);

  if (index >= MIN (grid->n_targets, MC_MAX_LISTED))
    return FALSE;
  mc_feed_line_trace (feed, attempt, grid->targets[index]);
  return TRUE;
}

void
mc_trace_back_add_marks (McAttempt *attempt, GArray *marks)
{
  const gboolean has_colors = mc_attempt_shows_colors (attempt);
  g_auto (McBeam) feed = MC_BEAM_INIT;

  for (int i = 0; trace (attempt, i, &feed); i++)
    for (const McSegment *leg = feed.segments; leg < feed.segments + feed.n_segments; leg++)
      if (!leg->is_jump && leg->length > 0)
        mc_marks_add (marks, (McMark){ MC_MARK_FEED, leg->to, leg->from,
                                       .color = has_colors ? leg->color : MC_NO_COLOR });
}

static char *
say_start (McPoint target, McPoint start)
{
  /* Translators: for a screen reader. */
  return g_strdup_printf (
      _ ("The line to the target in column %d, row %d begins in column %d, row %d."), target.x + 1,
      target.y + 1, start.x + 1, start.y + 1);
}

char *
mc_trace_back_say_starts (McAttempt *attempt)
{
  GString *text = g_string_new (NULL);
  g_auto (McBeam) feed = MC_BEAM_INIT;

  for (int i = 0; trace (attempt, i, &feed); i++)
    for (const McSegment *leg = feed.segments; leg < feed.segments + feed.n_segments; leg++)
      if (feed.n_steps > 0 && leg->end != MC_BEAM_GOES_ON)
        mc_sentences_take (text, say_start (mc_attempt_get_grid (attempt)->targets[i], leg->to));
  return g_string_free (text, FALSE);
}

/* Returns: the way that @feed leads on from @at, as a bit. */
static guint
find_way_on (const McMark *feed, McPoint at)
{
  const McPoint from = feed->at, to = feed->to;

  if (at.x == to.x && from.x == to.x && from.y >= at.y && at.y > to.y)
    return 1U << MC_UP;
  if (at.x == to.x && from.x == to.x && from.y <= at.y && at.y < to.y)
    return 1U << MC_DOWN;
  if (at.y == to.y && from.y == to.y && from.x >= at.x && at.x > to.x)
    return 1U << MC_LEFT;
  return at.y == to.y && from.y == to.y && from.x <= at.x && at.x < to.x ? 1U << MC_RIGHT : 0;
}

char *
mc_trace_back_say_cell (const GArray *marks, McPoint at)
{
  static const char *const sentences[MC_N_DIRECTIONS] = {
    N_ ("Light going up from here would feed a target."),
    N_ ("Light going right from here would feed a target."),
    N_ ("Light going down from here would feed a target."),
    N_ ("Light going left from here would feed a target."),
  };
  GString *text = g_string_new (NULL);
  guint ways = 0;

  for (guint i = 0; i < marks->len; i++)
    if (g_array_index (marks, McMark, i).kind == MC_MARK_FEED)
      ways |= find_way_on (&g_array_index (marks, McMark, i), at);
  for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
    if ((ways & 1U << way) != 0)
      mc_sentences_append (text, _ (sentences[way]));
  return g_string_free (text, ways == 0);
}

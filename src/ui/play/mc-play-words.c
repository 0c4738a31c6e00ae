/* What the play view says: above the board, and to a screen reader. */
#include "mc-accessible-names.h"
#include "mc-announce.h"
#include "mc-narrator.h"
#include "mc-play-private.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

void
mc_play_view_announce (McPlayView *self, const char *news)
{
  const McPoint at = mc_board_get_cursor (self->board);
  const gboolean on_cell = self->attempt != NULL && mc_point_is_somewhere (at);
  g_autofree char *cell = on_cell ? mc_narrate_cell (self->attempt, at) : g_strdup (_ ("Cave"));
  g_autofree char *more = on_cell && self->mode.describe_cell != NULL
                              ? self->mode.describe_cell (at, self->mode_data)
                              : NULL;
  g_autofree char *label = more != NULL && (news == NULL || !g_str_has_prefix (news, more))
                               ? g_strjoin (" ", cell, more, news, NULL)
                               : g_strjoin (" ", cell, news, NULL);

  mc_widget_set_accessible_label (GTK_WIDGET (self->board), label);
  /* The label is spoken only while the board has the focus, and Hint or Undo may have it. */
  if (news != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->board))
      && !gtk_widget_is_focus (GTK_WIDGET (self->board)))
    mc_announce (news);
}

static char *
coach (McPlayView *self)
{
  if (mc_attempt_get_mirrors_left (self->attempt)
      == mc_attempt_get_rules (self->attempt).stock.mirrors)
    return g_strdup (_ ("Click a lit cell to place a mirror, or use the arrow keys and Space."));
  return g_strdup (
      _ ("Click the mirror to turn it, and once more to remove it. Drag it to move it."));
}

/* Returns: (transfer full) (nullable): what to say while nothing is amiss. */
static char *
guidance (McPlayView *self)
{
  const gboolean is_start = mc_attempt_get_moves (self->attempt) == 0 && self->level != NULL;
  const char *description = is_start ? mc_level_get_text (self->level, MC_TEXT_DESCRIPTION) : "";
  g_autofree char *controls = self->coaching ? coach (self) : NULL;

  if (mc_attempt_is_won (self->attempt))
    return NULL;
  if (self->mode.guide != NULL)
    return self->mode.guide (self->mode_data);
  return *description != '\0' ? g_strjoin ("\n", description, controls, NULL)
                              : g_steal_pointer (&controls);
}

void
mc_play_view_show_message (McPlayView *self, const char *alert)
{
  g_autofree char *near_miss = alert == NULL ? mc_narrate_near_miss (self->attempt) : NULL;
  g_autofree char *calm = guidance (self);
  const gboolean at_start = mc_attempt_get_moves (self->attempt) == 0 && calm != NULL;

  if (alert == NULL && !at_start)
    alert = near_miss;
  mc_label_show_text (self->message, alert != NULL ? alert : calm);
  mc_widget_set_class (GTK_WIDGET (self->message), "alert", alert != NULL);
}

void
mc_play_view_say (McPlayView *self, const char *text)
{
  mc_hint_card_close (self->hint_card);
  mc_play_view_show_message (self, text);
  mc_play_view_announce (self, text);
}

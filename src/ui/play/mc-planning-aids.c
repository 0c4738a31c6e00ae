#include "mc-planning-aids.h"

#include "mc-pencil.h"
#include "mc-sweep.h"
#include "mc-trace-back.h"

#include <glib/gi18n.h>

struct _McPlanningAids
{
  GObject parent_instance;

  const McPlayContext *context;
  McBoard *board;
  McPlayWords *words;

  GSimpleActionGroup *actions;
  GArray *feeds; /* McMark; empty unless tracing back */
  McPoint last_crossed;
  gboolean has_erased_cross;
};

G_DEFINE_FINAL_TYPE (McPlanningAids, mc_planning_aids, G_TYPE_OBJECT)

static guint changed_signal;

static GSimpleAction *
find_action (McPlanningAids *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static gboolean
is_on (McPlanningAids *self, const char *name)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (find_action (self, name)));

  return g_variant_get_boolean (state);
}

gboolean
mc_planning_aids_holds_pencil (McPlanningAids *self)
{
  return is_on (self, "pencil");
}

static void
update_actions (McPlanningAids *self)
{
  McAttempt *attempt = self->context->attempt;
  const gboolean playing = attempt != NULL && !mc_attempt_is_won (attempt);

  g_simple_action_set_enabled (find_action (self, "trace-back"), playing);
  g_simple_action_set_enabled (find_action (self, "pencil"), playing);
  g_simple_action_set_enabled (find_action (self, "erase-marks"),
                               playing
                                   && g_bytes_get_size (mc_attempt_get_pencil_marks (attempt)) > 0);
}

static void
update_feeds (McPlanningAids *self)
{
  g_array_set_size (self->feeds, 0);
  if (is_on (self, "trace-back") && !mc_attempt_is_won (self->context->attempt))
    mc_trace_back_add_marks (self->context->attempt, self->feeds);
}

static void
hold_pencil (McPlanningAids *self, gboolean holds)
{
  g_simple_action_set_state (find_action (self, "pencil"), g_variant_new_boolean (holds));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->board), holds ? "crosshair" : NULL);
}

void
mc_planning_aids_follow_attempt (McPlanningAids *self, gboolean is_new)
{
  if (is_new || mc_attempt_is_won (self->context->attempt))
    hold_pencil (self, FALSE);
  update_feeds (self);
  update_actions (self);
}

void
mc_planning_aids_add_marks (McPlanningAids *self, GArray *marks)
{
  g_array_append_vals (marks, self->feeds->data, self->feeds->len);
  mc_pencil_add_marks (self->context->attempt, marks);
}

char *
mc_planning_aids_describe_cell (McPlanningAids *self, McPoint at)
{
  return mc_trace_back_say_cell (self->feeds, at);
}

static void
show_change (McPlanningAids *self)
{
  update_actions (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
show_marking (McPlanningAids *self, McPoint at)
{
  show_change (self);
  if (mc_pencil_can_mark (self->context->attempt, at))
    mc_play_words_announce (self->words, NULL);
  else if (!mc_attempt_is_won (self->context->attempt))
    {
      mc_board_refuse (self->board, at);
      mc_play_words_say (self->words,
                         mc_grid_contains (mc_attempt_get_grid (self->context->attempt), at)
                             ? _ ("Pencil marks go only on bare floor and in the dark.")
                             : _ ("That place is out of the lamp’s reach."));
    }
}

gboolean
mc_planning_aids_click (McPlanningAids *self, McPoint at, McButton button, McCell piece)
{
  McAttempt *attempt = self->context->attempt;

  if (button == MC_BUTTON_SECONDARY && mc_pencil_find (attempt, at) != NULL)
    mc_pencil_draw (attempt, at, NULL);
  else if (!mc_planning_aids_holds_pencil (self))
    return FALSE;
  else if (button == MC_BUTTON_PRIMARY)
    mc_pencil_cycle (attempt, at, piece);
  show_marking (self, at);
  return TRUE;
}

static void
draw_cross (McPlanningAids *self)
{
  mc_pencil_draw (self->context->attempt, self->last_crossed,
                  self->has_erased_cross ? NULL : &MC_PENCIL_CROSS);
}

void
mc_planning_aids_cross (McPlanningAids *self, McPoint at)
{
  const McCell *mark = mc_pencil_find (self->context->attempt, at);

  self->last_crossed = at;
  self->has_erased_cross = mark != NULL && mc_cell_equal (*mark, MC_PENCIL_CROSS);
  draw_cross (self);
  show_marking (self, at);
}

void
mc_planning_aids_cross_on_to (McPlanningAids *self, McPoint at)
{
  const McPoint start = self->last_crossed;

  while (!mc_point_equal (self->last_crossed, at))
    {
      self->last_crossed = mc_point_step_on_line (self->last_crossed, start, at);
      draw_cross (self);
    }
  show_change (self);
}

static void
switch_trace_back (GSimpleAction *action, GVariant *state, gpointer data)
{
  McPlanningAids *self = data;

  g_simple_action_set_state (action, state);
  update_feeds (self);
  show_change (self);
  if (!g_variant_get_boolean (state))
    {
      mc_play_words_say (self->words, NULL);
      mc_play_words_announce (self->words, _ ("Tracing back is off."));
    }
  else if (self->feeds->len == 0)
    mc_play_words_advise (
        self->words, _ ("No line yet: the way into each target is dark or blocked."), TRUE, NULL);
  else
    {
      g_autofree char *starts = mc_trace_back_say_starts (self->context->attempt);

      mc_play_words_say (self->words, NULL);
      mc_play_words_announce (self->words, starts);
    }
}

static void
switch_pencil (GSimpleAction *action, GVariant *state, gpointer data)
{
  McPlanningAids *self = data;

  mc_attempt_cancel_sweep (self->context->attempt);
  hold_pencil (self, g_variant_get_boolean (state));
  show_change (self);
  if (g_variant_get_boolean (state))
    mc_play_words_advise (
        self->words,
        _ ("Pencil: click or press Space to note a piece, again to turn it, and again for a cross."),
        TRUE, NULL);
  else
    {
      mc_play_words_say (self->words, NULL);
      mc_play_words_announce (self->words, _ ("The pencil is put away."));
    }
}

static void
erase_marks (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  McPlanningAids *self = data;
  g_autoptr (GBytes) none = mc_placements_new ();

  mc_attempt_set_pencil_marks (self->context->attempt, none);
  show_change (self);
  mc_play_words_announce (self->words, _ ("The pencil marks are erased."));
}

void
mc_planning_aids_put_pencil_away (McPlanningAids *self)
{
  if (mc_planning_aids_holds_pencil (self))
    g_action_activate (G_ACTION (find_action (self, "pencil")), NULL);
}

GActionGroup *
mc_planning_aids_get_actions (McPlanningAids *self)
{
  return G_ACTION_GROUP (self->actions);
}

McPlanningAids *
mc_planning_aids_new (const McPlayContext *context, McBoard *board, McPlayWords *words)
{
  McPlanningAids *self = g_object_new (MC_TYPE_PLANNING_AIDS, NULL);

  self->context = context;
  self->board = board;
  self->words = words;
  update_actions (self);
  return self;
}

static void
mc_planning_aids_finalize (GObject *object)
{
  McPlanningAids *self = MC_PLANNING_AIDS (object);

  g_object_unref (self->actions);
  g_array_unref (self->feeds);
  G_OBJECT_CLASS (mc_planning_aids_parent_class)->finalize (object);
}

static void
mc_planning_aids_class_init (McPlanningAidsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_planning_aids_finalize;
  changed_signal = g_signal_new ("changed", MC_TYPE_PLANNING_AIDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mc_planning_aids_init (McPlanningAids *self)
{
  static const GActionEntry entries[] = {
    { "trace-back", .state = "false", .change_state = switch_trace_back },
    { "pencil", .state = "false", .change_state = switch_pencil },
    { "erase-marks", erase_marks },
  };

  self->feeds = g_array_new (FALSE, FALSE, sizeof (McMark));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}

#include "mc-cave-mode.h"

#include "mc-compass.h"
#include "mc-goals.h"

#include "mc-cave-hints.h"
#include "mc-cave-texts.h"
#include "mc-dialogs.h"

#include <glib/gi18n.h>

#define FARTHEST_GLIDE 4 /* in hops */

struct _McCaveMode
{
  GObject parent_instance;

  McPlayView *view; /* owns us */
  McJourney *journey;

  McCaveHints hints;
  GArray *events; /* McWorldEvent, kept until the beam has arrived on screen */
  guint just_lit; /* a bit for each slot of the window whose beacon the latest move lit */

  McChunkId destination, previous_lamp;
  McClimate biome;
  gint64 arrival_time;
};

G_DEFINE_FINAL_TYPE (McCaveMode, mc_cave_mode, G_TYPE_OBJECT)

static McAttempt *
attempt_of (McCaveMode *self)
{
  return mc_journey_get_attempt (self->journey);
}

static int
par_at (McCaveMode *self, McPoint at)
{
  return mc_beacon_visit_get_par (mc_journey_get_visit (self->journey), mc_window_slot (at));
}

static void
look_around (McPoint at, McSeenCell *spot, gpointer journey)
{
  McCell cell;
  const McLight light = spot->beyond ? mc_journey_look (journey, at, &cell) : MC_LIGHT_DARK;

  if (light != MC_LIGHT_DARK)
    *spot = (McSeenCell){ cell, .shine = mc_shine_of (light) };
}

static void
fill_scene (McScene *scene, gpointer data)
{
  McCaveMode *self = data;
  const McSite origin = mc_journey_site (self->journey, (McPoint){ 0, 0 });

  scene->surround = look_around;
  scene->surround_data = self->journey;
  scene->origin_x = origin.x;
  scene->origin_y = origin.y;
}

static void
add_marks (GArray *marks, gpointer data)
{
  McCaveMode *self = data;
  const McGrid *grid = mc_journey_get_grid (self->journey);
  const McPoint cursor = mc_board_get_cursor (mc_play_view_get_board (self->view));

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (mc_cell_has_trait (grid->cells[i], MC_TRAIT_SHOWS_IN_THE_DARK))
      {
        const McPoint at = mc_grid_point (grid, i);
        const int par = grid->cells[i].piece == MC_PIECE_TARGET ? par_at (self, at) : MC_NO_PAR;

        mc_marks_add (marks,
                      (McMark){ MC_MARK_GLIMMER, at, .cell = grid->cells[i], .number = par });
      }
  mc_cave_hints_add_mark (&self->hints, marks);
  if (mc_journey_is_lit_beacon (self->journey, cursor))
    mc_marks_add (marks,
                  (McMark){ MC_MARK_GHOST, cursor, .cell = MC_CELL (MC_PIECE_LAMP, MC_RIGHT) });
}

static gboolean
has_pencil_marks (McCaveMode *self)
{
  return g_bytes_get_size (mc_attempt_get_pencil_marks (attempt_of (self))) > 0;
}

/* Nothing is lost by leaving if the player has done nothing here, or has just lit @beacon. */
static gboolean
is_free_to_leave (McCaveMode *self, McPoint beacon)
{
  int n_changes = 0;
  const McPlacement *changes = mc_attempt_get_changes (attempt_of (self), &n_changes);

  if (mc_grid_contains (mc_journey_get_grid (self->journey), beacon)
      && (self->just_lit >> mc_window_slot (beacon) & 1U))
    return TRUE;
  return !has_pencil_marks (self)
         && (n_changes == 0 || (n_changes == 1 && changes[0].cell.piece == MC_PIECE_LAMP));
}

static void
on_travel_answer (int answer, gpointer data)
{
  McCaveMode *self = data;

  if (answer == 1)
    mc_journey_travel (self->journey, self->destination);
}

void
mc_cave_mode_travel (McCaveMode *self, McPoint at)
{
  const McQuestion question = {
    _ ("Travel to this beacon?"),
    has_pencil_marks (self)
        ? _ (
            "Your mirrors return to the pouch, your pencil marks are erased, and what you did here can no longer be undone.")
        : _ ("Your mirrors return to the pouch, and what you did here can no longer be undone."),
    .answers = { { _ ("_Stay") }, { _ ("_Travel"), MC_ANSWER_SUGGESTED } },
  };

  self->destination = mc_site_chunk (mc_journey_site (self->journey, at));
  if (is_free_to_leave (self, at))
    mc_journey_travel (self->journey, self->destination);
  else
    mc_dialog_ask (GTK_WIDGET (self->view), &question, on_travel_answer, self);
}

/* The second half of a double click lands on whatever the moving camera has brought there. */
static gboolean
has_just_arrived (McCaveMode *self)
{
  int milliseconds = 0;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self->view)), "gtk-double-click-time",
                &milliseconds, NULL);
  return mc_attempt_get_moves (attempt_of (self)) == 0
         && g_get_monotonic_time () - self->arrival_time < milliseconds * G_TIME_SPAN_MILLISECOND;
}

static gboolean
click (McPoint at, gpointer data)
{
  McCaveMode *self = data;

  if (mc_cell_has_trait (mc_grid_get (mc_journey_get_grid (self->journey), at), MC_TRAIT_GOAL))
    mc_cave_hints_pick (&self->hints, at);
  else if (!mc_journey_is_lit_beacon (self->journey, at))
    return FALSE;
  else if (!has_just_arrived (self))
    mc_cave_mode_travel (self, at);
  return TRUE;
}

static void
hint (gpointer data)
{
  mc_cave_hints_show_step (&MC_CAVE_MODE (data)->hints);
}

static char *
describe_cell (McPoint at, gpointer data)
{
  return mc_cave_text_for_cell (MC_CAVE_MODE (data)->journey, at);
}

static char *
guide (gpointer data)
{
  return mc_cave_text_for_coaching (MC_CAVE_MODE (data)->journey);
}

static void
announce (McCaveMode *self, const char *news)
{
  g_autofree char *lesson = guide (self);
  g_autofree char *text = g_strjoin ("\n", news, lesson, NULL);

  mc_play_view_say (self->view, text);
}

static void
announce_biome (McCaveMode *self)
{
  const McClimate biome = mc_journey_get_biome (self->journey);

  if (biome != self->biome)
    announce (self, mc_cave_text_for_arrival (biome));
  self->biome = biome;
}

static void
on_travelled (McCaveMode *self)
{
  const McChunkId lamp = mc_journey_get_state (self->journey)->lamp;
  const gboolean is_near = mc_chunk_id_distance (lamp, self->previous_lamp) <= FARTHEST_GLIDE;

  self->previous_lamp = lamp;
  self->arrival_time = g_get_monotonic_time ();
  self->hints.picked = MC_NOWHERE;
  self->just_lit = 0;
  g_array_set_size (self->events, 0);
  mc_play_view_set_attempt (self->view, attempt_of (self), NULL,
                            is_near ? MC_SHOW_MOVE : MC_SHOW_FRESH);
  if (is_near)
    mc_board_glide_to (mc_play_view_get_board (self->view),
                       mc_journey_get_grid (self->journey)->lamps[0]);
  announce_biome (self);
}

static void
on_changed (McCaveMode *self)
{
  self->just_lit = 0;
}

static void
on_achieved (McCaveMode *self, const McWorldEvent *event)
{
  if (event->kind == MC_WORLD_EVENT_BEACON || event->kind == MC_WORLD_EVENT_BEACON_AT_PAR)
    self->just_lit |= 1U << mc_window_slot (event->at);
  g_array_append_vals (self->events, event, 1);
  mc_board_burst (mc_play_view_get_board (self->view), event->at);
}

static void
on_settled (McCaveMode *self)
{
  if (self->events->len == 0)
    return;

  const McWorldTotals *totals = &mc_journey_get_state (self->journey)->totals;
  const McWorldEvent *best = &g_array_index (self->events, McWorldEvent, 0);
  for (guint i = 0; i < self->events->len; i++)
    if (g_array_index (self->events, McWorldEvent, i).kind > best->kind)
      best = &g_array_index (self->events, McWorldEvent, i);

  g_autofree char *news = mc_cave_text_for_event (best, totals);
  g_array_set_size (self->events, 0);
  announce (self, news);
}

static void
connect_to (McCaveMode *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

McCaveMode *
mc_cave_mode_attach (McPlayView *view, McJourney *journey)
{
  static const McPlayMode hooks = { .fill_scene = fill_scene,
                                    .add_marks = add_marks,
                                    .click = click,
                                    .hint = hint,
                                    .describe_cell = describe_cell,
                                    .guide = guide };
  McCaveMode *self = g_object_new (MC_TYPE_CAVE_MODE, NULL);

  self->view = view;
  self->journey = g_object_ref (journey);
  self->hints = (McCaveHints){ view, journey, MC_NOWHERE };
  self->previous_lamp = mc_journey_get_state (journey)->lamp;
  self->biome = mc_journey_get_biome (journey);
  g_object_set_data_full (G_OBJECT (view), "cave-mode", self, g_object_unref);
  connect_to (self, journey, "changed", G_CALLBACK (on_changed));
  connect_to (self, journey, "travelled", G_CALLBACK (on_travelled));
  connect_to (self, journey, "achieved", G_CALLBACK (on_achieved));
  connect_to (self, mc_play_view_get_board (view), "settled", G_CALLBACK (on_settled));
  mc_play_view_set_mode (view, &hooks, self);
  mc_play_view_set_attempt (view, attempt_of (self), NULL, MC_SHOW_FRESH);
  return self;
}

static void
mc_cave_mode_finalize (GObject *object)
{
  g_object_unref (MC_CAVE_MODE (object)->journey);
  g_array_unref (MC_CAVE_MODE (object)->events);
  G_OBJECT_CLASS (mc_cave_mode_parent_class)->finalize (object);
}

static void
mc_cave_mode_class_init (McCaveModeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_cave_mode_finalize;
}

static void
mc_cave_mode_init (McCaveMode *self)
{
  self->events = g_array_new (FALSE, FALSE, sizeof (McWorldEvent));
}

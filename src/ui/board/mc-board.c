#include "mc-board-effects.h"
#include "mc-board-keys.h"
#include "mc-board-private.h"
#include "mc-desktop-style.h"
#include "mc-pixels.h"

#define SMALLEST_SIDE 120

G_DEFINE_FINAL_TYPE (McBoard, mc_board, GTK_TYPE_WIDGET)

/* Returns: (transfer full) (nullable): what is on the screen, if @scene's grid lies elsewhere. */
static McSeenArea *
recall_for (McBoard *self, const McScene *scene)
{
  const McSceneBounds old = mc_scene_get_bounds (&self->animator.scene);
  const McSceneBounds fresh = mc_scene_get_bounds (scene);

  if (!old.endless || !fresh.endless
      || (old.origin_x == fresh.origin_x && old.origin_y == fresh.origin_y
          && mc_point_equal (old.extent, fresh.extent)))
    return NULL;
  return mc_tile_layer_recall (self->tiles, scene);
}

void
mc_board_show (McBoard *self, const McScene *scene, McShow how)
{
  const gboolean is_fresh = how == MC_SHOW_FRESH || self->animator.grid == NULL;
  const gboolean fades = !is_fresh && how != MC_SHOW_AT_ONCE;
  McSeenArea *shown = fades ? recall_for (self, scene) : NULL;

  mc_lamp_flight_cut_short (&self->flight);

  const McPoint shift = mc_scene_animator_show (&self->animator, scene, how);
  if (shown != NULL)
    mc_scene_animator_carry_on (&self->animator, shown);
  mc_reach_edge_follow (&self->reach, scene, shift, fades);
  mc_camera_set_scene (&self->camera, scene);
  mc_camera_shift (&self->camera, shift);
  if (is_fresh)
    {
      mc_camera_fit (&self->camera, mc_board_get_home (self));
      mc_camera_arrive (&self->camera);
    }
  mc_board_cursor_carry_over (&self->cursor, is_fresh, shift, mc_board_get_home (self));
  mc_board_clock_wake_for_scene (&self->clock);
}

void
mc_board_set_marks (McBoard *self, const McMark *marks, int n_marks)
{
  if (mc_board_overlay_set_marks (&self->overlay, marks, n_marks))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mc_board_celebrate (McBoard *self, gboolean lift_fog)
{
  mc_scene_animator_celebrate (&self->animator, lift_fog);
  mc_board_clock_wake (&self->clock);
}

void
mc_board_burst (McBoard *self, McPoint at)
{
  mc_scene_animator_burst (&self->animator, at);
  mc_board_clock_wake (&self->clock);
}

void
mc_board_refuse (McBoard *self, McPoint at)
{
  mc_scene_animator_refuse (&self->animator, at);
  mc_board_clock_wake (&self->clock);
}

McPoint
mc_board_get_cursor (McBoard *self)
{
  return self->cursor.at;
}

void
mc_board_set_cursor (McBoard *self, McPoint at)
{
  mc_board_reveal (self, at);
  mc_board_cursor_move (&self->cursor, at, FALSE);
}

void
mc_board_set_carries (McBoard *self, gboolean carries)
{
  mc_board_pointer_set_carries (self->pointer, carries);
}

void
mc_board_set_covers (McBoard *self, const cairo_region_t *covers)
{
  if (cairo_region_equal (covers, self->overlay.badges.covers))
    return;
  cairo_region_destroy (self->overlay.badges.covers);
  self->overlay.badges.covers = cairo_region_copy (covers);
  if (self->camera.endless)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
mc_board_is_animating (McBoard *self)
{
  return mc_board_clock_is_needed (&self->clock);
}

const McPalette *
mc_board_get_palette (McBoard *self)
{
  return self->palette;
}

static void
follow_theme (McBoard *self)
{
  self->palette =
      mc_widget_wants_contrast (GTK_WIDGET (self)) ? &mc_palette_contrast : &mc_palette_screen;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
snapshot_cursor (McBoard *self, GtkSnapshot *snapshot)
{
  /* The cursor and a hint's ring would tangle. */
  if (mc_point_is_somewhere (self->cursor.at)
      && !mc_board_overlay_has_hint_at (&self->overlay, self->cursor.at))
    mc_board_overlay_snapshot_cursor (snapshot, &self->camera, self->palette, self->cursor.at,
                                      !self->cursor.follows_pointer
                                          && gtk_widget_is_focus (GTK_WIDGET (self)));
}

static void
snapshot_cave (McBoard *self, GtkSnapshot *snapshot)
{
  const McCamera *camera = &self->camera;
  const GArray *marks = self->overlay.marks;
  const gboolean is_flying = mc_lamp_flight_is_under_way (&self->flight);

  mc_scene_animator_tint (&self->animator, (const McMark *) marks->data, (int) marks->len);
  mc_tile_layer_snapshot (self->tiles, snapshot, &self->animator, camera, self->palette);
  mc_reach_edge_snapshot (&self->reach, snapshot, camera, self->palette);
  mc_board_overlay_snapshot_marks (&self->overlay, snapshot, camera, self->palette, is_flying);
  if (is_flying)
    mc_board_effects_snapshot_flight (snapshot, &self->flight, self->palette);
  else
    {
      mc_board_overlay_snapshot_badges (&self->overlay, snapshot, camera, self->tiles);
      snapshot_cursor (self, snapshot);
    }
  mc_board_effects_snapshot (snapshot, camera, &self->animator,
                             mc_tile_layer_get_atlas (self->tiles));
  mc_board_clock_keep_ticking (&self->clock);
}

static void
mc_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  McBoard *self = MC_BOARD (widget);
  const McColor dark = self->palette->darkness;

  mc_upload_memory_keep (&self->upload_memory, widget);
  gtk_snapshot_save (snapshot);

  const graphene_rect_t all = mc_snapshot_count_pixels (snapshot, widget);
  if (!self->camera.endless)
    gtk_snapshot_append_color (
        snapshot, &(GdkRGBA){ (float) dark.red, (float) dark.green, (float) dark.blue, 1 }, &all);
  /* The widget's own edges may lie between device pixels, where clipping is slow. The darkness
   * stays outside, since GTK redraws a whole group once its changes are scattered. */
  gtk_snapshot_push_clip (snapshot, &all);
  if (self->animator.grid != NULL)
    snapshot_cave (self, snapshot);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
mc_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = SMALLEST_SIDE;
}

static void
mc_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  mc_board_update_viewport (widget);
}

static void
mc_board_unmap (GtkWidget *widget)
{
  McBoard *self = MC_BOARD (widget);

  mc_board_clock_finish (&self->clock);
  mc_tile_layer_drop (self->tiles);
  mc_upload_memory_clear (&self->upload_memory);
  GTK_WIDGET_CLASS (mc_board_parent_class)->unmap (widget);
}

static void
mc_board_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  if (((previous ^ gtk_widget_get_state_flags (widget)) & GTK_STATE_FLAG_FOCUSED) != 0)
    gtk_widget_queue_draw (widget);
  GTK_WIDGET_CLASS (mc_board_parent_class)->state_flags_changed (widget, previous);
}

/* The cursor is the sign of focus, so Tab brings it out. */
static gboolean
mc_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  McBoard *self = MC_BOARD (widget);

  if (!GTK_WIDGET_CLASS (mc_board_parent_class)->focus (widget, direction))
    return FALSE;
  mc_board_set_cursor (self, self->cursor.resting);
  return TRUE;
}

static void
mc_board_finalize (GObject *object)
{
  McBoard *self = MC_BOARD (object);

  mc_scene_animator_clear (&self->animator);
  mc_tile_layer_free (self->tiles);
  mc_board_overlay_clear (&self->overlay);
  mc_upload_memory_clear (&self->upload_memory);
  mc_lamp_flight_clear (&self->flight);
  mc_board_cursor_clear (&self->cursor);
  mc_board_clock_clear (&self->clock);
  mc_board_pointer_free (self->pointer);
  g_free (self->scroll);
  G_OBJECT_CLASS (mc_board_parent_class)->finalize (object);
}

static void
add_plain_signal (const char *name)
{
  g_signal_new (name, MC_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
add_cell_signal (const char *name, GType answer)
{
  g_signal_new (name, MC_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0,
                answer == G_TYPE_BOOLEAN ? g_signal_accumulator_true_handled : NULL, NULL, NULL,
                answer, 3, G_TYPE_INT, G_TYPE_INT, G_TYPE_INT);
}

static void
mc_board_class_init (McBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_board_finalize;
  widget_class->snapshot = mc_board_snapshot;
  widget_class->measure = mc_board_measure;
  widget_class->size_allocate = mc_board_size_allocate;
  widget_class->unmap = mc_board_unmap;
  widget_class->state_flags_changed = mc_board_state_flags_changed;
  widget_class->focus = mc_board_focus;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);

  add_plain_signal ("cursor-moved");
  add_cell_signal ("stroke-begin", G_TYPE_BOOLEAN);
  add_cell_signal ("drag-begin", G_TYPE_BOOLEAN);
  add_cell_signal ("stroke-update", G_TYPE_NONE);
  add_plain_signal ("stroke-turn");
  add_cell_signal ("stroke-end", G_TYPE_NONE);
  add_plain_signal ("stroke-cancel");
  add_cell_signal ("clicked", G_TYPE_NONE);
  add_cell_signal ("long-pressed", G_TYPE_BOOLEAN);
  add_plain_signal ("settled");
  add_plain_signal ("view-moved");
}

static void
mc_board_init (McBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->tiles = mc_tile_layer_new ();
  mc_board_overlay_init (&self->overlay);
  follow_theme (self);
  gtk_widget_set_focusable (widget, TRUE);
  mc_board_cursor_init (&self->cursor, self, &self->camera);
  self->pointer = mc_board_pointer_new (&self->cursor, &self->overlay.badges);
  self->flight = (McLampFlight){ &self->animator, &self->camera };
  self->clock = (McBoardClock){ widget,        &self->animator, &self->camera, self->tiles,
                                self->pointer, &self->flight,   &self->reach };
  self->scroll = mc_board_scroll_new (self, self->pointer);
  gtk_widget_add_controller (widget, mc_board_keys_new (&self->cursor, self->pointer));
  mc_widget_watch_pixels (widget, mc_board_update_viewport);
  mc_widget_watch_contrast (widget, G_CALLBACK (follow_theme));
}

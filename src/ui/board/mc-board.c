#include "mc-board.h"

#include "mc-board-clock.h"
#include "mc-board-effects.h"
#include "mc-board-keys.h"
#include "mc-board-overlay.h"
#include "mc-board-scroll.h"
#include "mc-desktop-style.h"
#include "mc-pixels.h"
#include "mc-upload-memory.h"

#define SMALLEST_SIDE 120
#define PIN_PADDING 2 /* cells round the lamp and the beacon that a pin points to */

struct _McBoard
{
  GtkWidget parent_instance;

  McSceneAnimator animator;
  McCamera camera;
  McTileLayer *tiles;
  McUploadMemory upload_memory;
  McBoardOverlay overlay;
  McReachEdge reach;
  McLampFlight flight;
  GtkBorder insets;
  const McPalette *palette;

  McBoardClock clock;
  McBoardCursor cursor;
  McBoardPointer *pointer;
  McBoardScroll *scroll;
};

G_DEFINE_FINAL_TYPE (McBoard, mc_board, GTK_TYPE_WIDGET)

static McPoint
home_cell (McBoard *self)
{
  const McGrid *grid = self->animator.grid;

  return mc_point_is_somewhere (grid->lamps[0]) ? grid->lamps[0]
                                                : (McPoint){ grid->width / 2, grid->height / 2 };
}

static void
update_viewport (GtkWidget *widget)
{
  McBoard *self = MC_BOARD (widget);
  const McPixels pixels = mc_widget_get_pixels (widget);
  const double scale = pixels.scale;
  const int left = (int) round (scale * self->insets.left),
            top = (int) round (scale * self->insets.top);
  const int right = pixels.width - (int) round (scale * self->insets.right);
  const int bottom = pixels.height - (int) round (scale * self->insets.bottom);
  const cairo_rectangle_int_t clear = { left, top, MAX (right - left, 0), MAX (bottom - top, 0) };

  mc_camera_set_viewport (&self->camera, (McViewport){ pixels.width, pixels.height, scale, clear });
  gtk_widget_queue_draw (widget);
}

void
mc_board_set_insets (McBoard *self, GtkBorder insets)
{
  if (memcmp (&insets, &self->insets, sizeof insets) == 0)
    return;
  self->insets = insets;
  update_viewport (GTK_WIDGET (self));
}

gboolean
mc_board_end_flight (McBoard *self)
{
  if (!mc_lamp_flight_cut_short (&self->flight))
    return FALSE;
  mc_board_clock_wake (&self->clock);
  return TRUE;
}

void
mc_board_fly (McBoard *self, const McPoint *way, int n_points)
{
  g_return_if_fail (self->camera.endless && n_points > 0);

  mc_lamp_flight_start (&self->flight, way, n_points);
  mc_board_cursor_carry_over (&self->cursor, TRUE, (McPoint){ 0, 0 }, home_cell (self));
  g_array_set_size (self->overlay.badges.placed, 0);
  mc_board_clock_wake_for_scene (&self->clock);
}

void
mc_board_frame_with_lamp (McBoard *self, McPoint at)
{
  const McPoint lamp = home_cell (self);
  McFrame frame = mc_frame_between (lamp, at, lamp);

  frame.low = (McPoint){ frame.low.x - PIN_PADDING, frame.low.y - PIN_PADDING };
  frame.high = (McPoint){ frame.high.x + PIN_PADDING, frame.high.y + PIN_PADDING };
  frame.smallest = MC_SMALLEST_ENDLESS_CELL;
  frame.largest = mc_camera_get_goal_size (&self->camera) / self->camera.viewport.scale;
  mc_board_end_flight (self);
  mc_camera_frame (&self->camera, frame);
  mc_board_clock_wake (&self->clock);
}

void
mc_board_reveal (McBoard *self, McPoint at)
{
  if (mc_board_cursor_can_go (&self->cursor, at) && !mc_lamp_flight_is_under_way (&self->flight))
    mc_camera_reveal (&self->camera, at);
  mc_board_clock_wake (&self->clock);
}

void
mc_board_zoom (McBoard *self, double factor)
{
  mc_board_end_flight (self);
  mc_camera_zoom (&self->camera, factor, mc_camera_get_middle (&self->camera));
  mc_board_reveal (self, self->cursor.follows_pointer ? MC_NOWHERE : self->cursor.at);
}

void
mc_board_zoom_at (McBoard *self, double factor, double x, double y)
{
  mc_board_end_flight (self);
  mc_camera_zoom (&self->camera, factor,
                  gtk_widget_contains (GTK_WIDGET (self), x, y)
                      ? mc_camera_to_device (&self->camera, (McVector){ x, y })
                      : mc_camera_get_middle (&self->camera));
  mc_board_clock_wake (&self->clock);
}

void
mc_board_pan (McBoard *self, double dx, double dy)
{
  mc_board_end_flight (self);
  mc_camera_drag (&self->camera, mc_camera_to_device (&self->camera, (McVector){ dx, dy }));
  mc_board_clock_wake (&self->clock);
}

void
mc_board_fit (McBoard *self)
{
  if (self->animator.grid == NULL)
    return;
  mc_board_end_flight (self);
  mc_camera_fit (&self->camera, home_cell (self));
  mc_board_clock_wake (&self->clock);
}

void
mc_board_glide_to (McBoard *self, McPoint at)
{
  mc_board_end_flight (self);
  mc_camera_centre (&self->camera, at);
  mc_board_clock_wake (&self->clock);
}

graphene_rect_t
mc_board_get_cell_bounds (McBoard *self, McPoint at)
{
  const McPoint corner = mc_camera_get_corner (&self->camera, at);
  const float scale = (float) mc_widget_get_scale (GTK_WIDGET (self));
  const float size = (float) mc_camera_get_size (&self->camera) / scale;

  return GRAPHENE_RECT_INIT ((float) corner.x / scale, (float) corner.y / scale, size, size);
}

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
      mc_camera_fit (&self->camera, home_cell (self));
      mc_camera_arrive (&self->camera);
    }
  mc_board_cursor_carry_over (&self->cursor, is_fresh, shift, home_cell (self));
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

const GArray *
mc_board_get_pins (McBoard *self)
{
  return self->overlay.badges.placed;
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
  update_viewport (widget);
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
  mc_widget_watch_pixels (widget, update_viewport);
  mc_widget_watch_contrast (widget, G_CALLBACK (follow_theme));
}

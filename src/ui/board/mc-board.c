#include "mc-board-private.h"
#include "mc-desktop-style.h"
#include "mc-pixels.h"

#define SMALLEST_SIDE 120

G_DEFINE_FINAL_TYPE (McBoard, mc_board, GTK_TYPE_WIDGET)

static guint signals[MC_BOARD_N_SIGNALS];

gboolean
mc_board_emit (McBoard *self, McBoardSignal signal, McPoint at, McButton button)
{
  gboolean answer = FALSE;

  g_signal_emit (self, signals[signal], 0, at.x, at.y, button, &answer);
  return answer;
}

gboolean
mc_board_has_cell (McBoard *self, McPoint at)
{
  if (self->camera.endless)
    return ABS (at.x) <= MC_CAMERA_RANGE && ABS (at.y) <= MC_CAMERA_RANGE;
  return self->animator.grid != NULL && mc_grid_contains (self->animator.grid, at);
}

void
mc_board_move_cursor (McBoard *self, McPoint at)
{
  if (!mc_board_has_cell (self, at))
    at = MC_NOWHERE;
  if (mc_point_equal (at, self->cursor))
    return;
  self->cursor = at;
  if (mc_point_is_somewhere (at))
    self->resting_cursor = at;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[MC_BOARD_CURSOR_MOVED], 0);
}

static McPoint
home_cell (McBoard *self)
{
  const McGrid *grid = self->animator.grid;

  return mc_point_is_somewhere (grid->lamps[0]) ? grid->lamps[0]
                                                : (McPoint){ grid->width / 2, grid->height / 2 };
}

/* Keeps the cursor on a cell that exists. Its owner is told nothing, being in the middle of a
 * change. */
static void
carry_cursor_over (McBoard *self, gboolean is_fresh, McPoint shift)
{
  McPoint *resting = &self->resting_cursor;

  *resting = (McPoint){ resting->x + shift.x, resting->y + shift.y };
  if (is_fresh || !mc_board_has_cell (self, *resting))
    {
      *resting = home_cell (self);
      if (self->cursor_follows_pointer)
        self->cursor = MC_NOWHERE;
    }
  if (mc_point_is_somewhere (self->cursor))
    self->cursor = *resting;
}

void
mc_board_show (McBoard *self, const McScene *scene, McShow how)
{
  const gboolean is_fresh = how == MC_SHOW_FRESH || self->animator.grid == NULL;
  const McPoint shift = mc_scene_animator_show (&self->animator, scene, how);

  mc_camera_set_scene (&self->camera, scene);
  mc_camera_shift (&self->camera, shift);
  if (is_fresh)
    {
      mc_camera_fit (&self->camera, home_cell (self));
      mc_camera_arrive (&self->camera);
    }
  carry_cursor_over (self, is_fresh, shift);
  self->owes_settled = TRUE;
  mc_board_wake (self);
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
  mc_board_wake (self);
}

void
mc_board_burst (McBoard *self, McPoint at)
{
  mc_scene_animator_burst (&self->animator, at);
  mc_board_wake (self);
}

void
mc_board_refuse (McBoard *self, McPoint at)
{
  mc_scene_animator_refuse (&self->animator, at);
  mc_board_wake (self);
}

McPoint
mc_board_get_cursor (McBoard *self)
{
  return self->cursor;
}

void
mc_board_set_cursor (McBoard *self, McPoint at)
{
  self->cursor_follows_pointer = FALSE;
  if (mc_board_has_cell (self, at))
    mc_camera_reveal (&self->camera, at);
  mc_board_wake (self);
  mc_board_move_cursor (self, at);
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

void
mc_board_zoom (McBoard *self, double factor)
{
  mc_camera_zoom (&self->camera, factor, mc_camera_get_middle (&self->camera));
  if (!self->cursor_follows_pointer && mc_point_is_somewhere (self->cursor))
    mc_camera_reveal (&self->camera, self->cursor);
  mc_board_wake (self);
}

void
mc_board_fit (McBoard *self)
{
  if (self->animator.grid == NULL)
    return;
  mc_camera_fit (&self->camera, home_cell (self));
  mc_board_wake (self);
}

void
mc_board_glide_to (McBoard *self, McPoint at)
{
  mc_camera_centre (&self->camera, at);
  mc_board_wake (self);
}

graphene_rect_t
mc_board_get_cell_bounds (McBoard *self, McPoint at)
{
  const McPoint corner = mc_camera_get_corner (&self->camera, at);
  const float scale = (float) mc_widget_get_scale (GTK_WIDGET (self));
  const float size = (float) mc_camera_get_size (&self->camera) / scale;

  return GRAPHENE_RECT_INIT ((float) corner.x / scale, (float) corner.y / scale, size, size);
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

  mc_board_finish_animations (self);
  mc_tile_layer_drop (self->tiles);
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
  mc_board_set_cursor (self, self->resting_cursor);
  return TRUE;
}

static void
mc_board_finalize (GObject *object)
{
  McBoard *self = MC_BOARD (object);

  mc_scene_animator_clear (&self->animator);
  mc_tile_layer_free (self->tiles);
  mc_board_overlay_clear (&self->overlay);
  g_clear_handle_id (&self->settled_source, g_source_remove);
  g_clear_handle_id (&self->long_press_source, g_source_remove);
  G_OBJECT_CLASS (mc_board_parent_class)->finalize (object);
}

static guint
add_plain_signal (const char *name)
{
  return g_signal_new (name, MC_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static guint
add_cell_signal (const char *name, GType answer)
{
  return g_signal_new (name, MC_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0,
                       answer == G_TYPE_BOOLEAN ? g_signal_accumulator_true_handled : NULL, NULL,
                       NULL, answer, 3, G_TYPE_INT, G_TYPE_INT, G_TYPE_INT);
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

  signals[MC_BOARD_CURSOR_MOVED] = add_plain_signal ("cursor-moved");
  signals[MC_BOARD_STROKE_BEGIN] = add_cell_signal ("stroke-begin", G_TYPE_BOOLEAN);
  signals[MC_BOARD_STROKE_UPDATE] = add_cell_signal ("stroke-update", G_TYPE_NONE);
  signals[MC_BOARD_STROKE_END] = add_cell_signal ("stroke-end", G_TYPE_NONE);
  signals[MC_BOARD_STROKE_CANCEL] = add_plain_signal ("stroke-cancel");
  signals[MC_BOARD_CLICKED] = add_cell_signal ("clicked", G_TYPE_NONE);
  signals[MC_BOARD_LONG_PRESSED] = add_cell_signal ("long-pressed", G_TYPE_BOOLEAN);
  signals[MC_BOARD_SETTLED] = add_plain_signal ("settled");
}

static void
mc_board_init (McBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->tiles = mc_tile_layer_new ();
  mc_board_overlay_init (&self->overlay);
  mc_board_follow_theme (self);
  self->cursor = self->resting_cursor = MC_NOWHERE;
  gtk_widget_set_focusable (widget, TRUE);
  mc_board_add_pointer_controllers (self);
  mc_board_add_scroll_controllers (self);
  mc_board_add_key_controller (self);
  mc_widget_watch_pixels (widget, update_viewport);
  mc_widget_watch_contrast (widget, G_CALLBACK (mc_board_follow_theme));
}

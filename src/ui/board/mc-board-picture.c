/* Puts the board's picture together: tiles, marks, cursor and effects, in the theme's palette. */
#include "mc-board-private.h"
#include "mc-desktop-style.h"
#include "mc-pixels.h"

void
mc_board_follow_theme (McBoard *self)
{
  self->palette =
      mc_widget_wants_contrast (GTK_WIDGET (self)) ? &mc_palette_contrast : &mc_palette_screen;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
snapshot_cave (McBoard *self, GtkSnapshot *snapshot)
{
  const McCamera *camera = &self->camera;
  const GArray *marks = self->overlay.marks;

  mc_scene_animator_tint (&self->animator, (const McMark *) marks->data, (int) marks->len);
  mc_tile_layer_snapshot (self->tiles, snapshot, &self->animator, camera, self->palette);
  mc_board_overlay_snapshot_marks (&self->overlay, snapshot, camera, self->palette);
  /* The cursor and a hint's ring would tangle. */
  if (mc_point_is_somewhere (self->cursor.at)
      && !mc_board_overlay_has_hint_at (&self->overlay, self->cursor.at))
    mc_board_overlay_snapshot_cursor (snapshot, camera, self->palette, self->cursor.at,
                                      !self->cursor.follows_pointer
                                          && gtk_widget_is_focus (GTK_WIDGET (self)));
  mc_board_overlay_snapshot_effects (snapshot, camera, &self->animator,
                                     mc_tile_layer_get_atlas (self->tiles));
  mc_board_keep_ticking (self);
}

void
mc_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  McBoard *self = MC_BOARD (widget);
  const McColor dark = self->palette->darkness;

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

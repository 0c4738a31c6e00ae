/* The one board widget under the play view and the editor. It shows a scene, owns the camera and
 * the cursor, and turns pointer and keys into cells. It knows no rules.
 *
 * Each signal has the arguments (int x, int y, McButton button) unless it says otherwise. In a
 * scene with a surround, cells may lie outside the grid.
 *
 * - "cursor-moved" (): pointer or arrow keys moved the cursor to another cell, or off the board.
 * - "stroke-begin": a button went down. Return TRUE to follow it as a stroke. Otherwise dragging
 *   pans, and a release on the spot is "clicked".
 * - "drag-begin": a press in this cell that is no stroke is about to pan. Return TRUE to follow it
 *   as a stroke after all.
 * - "stroke-update": the stroke is in another cell, clamped to the grid. Cells may be skipped.
 * - "stroke-turn" (): the wheel, Space or Enter in a stroke that carries.
 * - "stroke-end": the button came up, in this cell.
 * - "stroke-cancel" (): the stroke was called off, by Escape, a long press or a second finger.
 * - "clicked": also Space or Enter (primary), and Delete or Backspace (secondary), at the cursor.
 * - "long-pressed": a finger has stayed on one cell, or the primary button came up after doing so.
 *   Return TRUE to use the press up.
 * - "settled" (): the beam has finished travelling; also sent, from the main loop, if it had no way
 *   to go or animations are off. It comes after a flight.
 * - "view-moved" (): the cells are drawn elsewhere, or at another size.
 *
 * Arrows move the cursor, also with Shift held, and the view follows it. Ctrl+arrows, scrolling,
 * two fingers and the middle button pan. Ctrl+scroll, a pinch, plus and minus zoom, and Home fits.
 * A click on the pin of a glimmer that is out of view shows it together with the lamp. */
#pragma once

#include "mc-palette.h"
#include "mc-scene.h"

#include <gtk/gtk.h>

typedef enum
{
  MC_BUTTON_PRIMARY,
  MC_BUTTON_SECONDARY
} McButton;

typedef enum
{
  MC_SHOW_FRESH,   /* another level: fit the view, and let the beam set out from the lamp */
  MC_SHOW_MOVE,    /* the beam travels on from where it changed, and the light follows it. If the
                      scene's origin changed, view and cursor stay on the same part of the cave. */
  MC_SHOW_AT_ONCE, /* no animation; a grid of another size is fitted again unless zoomed in */
  MC_SHOW_SWEEP,   /* the beam is whole at once, and only the light on the ground takes its time */
} McShow;

#define MC_TYPE_BOARD (mc_board_get_type ())
G_DECLARE_FINAL_TYPE (McBoard, mc_board, MC, BOARD, GtkWidget)

/* Copies @scene's grid, beam and light. Its surround must last until the next call. */
void mc_board_show (McBoard *self, const McScene *scene, McShow how);

/* Copies @marks, which replace the earlier ones. */
void mc_board_set_marks (McBoard *self, const McMark *marks, int n_marks);

/* Once the beam has arrived: a burst at its end and, if asked, its light running out through the
 * whole cave, which stays lit until the next mc_board_show(). */
void mc_board_celebrate (McBoard *self, gboolean lift_fog);

/* Once the beam has arrived: the same burst at @at. */
void mc_board_burst (McBoard *self, McPoint at);

/* A short sign that a move at @at was refused. It looks the same whatever the cell holds. */
void mc_board_refuse (McBoard *self, McPoint at);

/* The cell under the pointer or the keyboard cursor, whichever moved last, or MC_NOWHERE. */
McPoint mc_board_get_cursor (McBoard *self);

/* Puts the keyboard cursor on @at and brings it into view. */
void mc_board_set_cursor (McBoard *self, McPoint at);

/* Space at the edges that other widgets float over. The fitted view keeps clear of it. */
void mc_board_set_insets (McBoard *self, GtkBorder insets);

/* Copies @covers: where those widgets are now, in the widget's pixels. A glimmer there gets a pin.
 */
void mc_board_set_covers (McBoard *self, const cairo_region_t *covers);

/* Whether strokes carry something. Such a stroke keeps to its row or column though the hand
 * wavers, and draws the view along at its edges. */
void mc_board_set_carries (McBoard *self, gboolean carries);

#define MC_ZOOM_STEP 1.25
void mc_board_zoom (McBoard *self, double factor);

/* Both in the widget's pixels. */
void mc_board_zoom_at (McBoard *self, double factor, double x, double y);
void mc_board_pan (McBoard *self, double dx, double dy);

/* Moves the camera smoothly until @at is well in view. */
void mc_board_reveal (McBoard *self, McPoint at);

/* Shows the whole grid or, in a cave without edges, the scene's frame or the lamp's surroundings.
 */
void mc_board_fit (McBoard *self);

/* In a cave without edges: glides, and zooms out if need be, until the lamp and @at both show. */
void mc_board_frame_with_lamp (McBoard *self, McPoint at);

/* Right after showing a scene with another origin: the lamp flies along @way, the corners of a
 * route that ends on it, and the view follows and ends fitted, unless the player has zoomed. Two
 * points that share no row or column are a jump. The beam sets out on arrival. A click, a key or a
 * scene ends the flight. */
void mc_board_fly (McBoard *self, const McPoint *way, int n_points);

/* Returns: whether there was one. */
gboolean mc_board_end_flight (McBoard *self);

/* Moves the camera smoothly until @at is in the middle. */
void mc_board_glide_to (McBoard *self, McPoint at);

/* Where @at is drawn, in the widget's coordinates. */
graphene_rect_t mc_board_get_cell_bounds (McBoard *self, McPoint at);

/* Returns: (transfer none): the McEdgeBadge, as last drawn. */
const GArray *mc_board_get_pins (McBoard *self);

gboolean mc_board_is_animating (McBoard *self);
const McPalette *mc_board_get_palette (McBoard *self);

/* What the board's own files share: picture, clock, pointer, scrolling and keys have one each. */
#pragma once

#include "mc-board-overlay.h"

typedef enum
{
  MC_BOARD_CURSOR_MOVED,
  MC_BOARD_STROKE_BEGIN,
  MC_BOARD_STROKE_UPDATE,
  MC_BOARD_STROKE_END,
  MC_BOARD_STROKE_CANCEL,
  MC_BOARD_CLICKED,
  MC_BOARD_LONG_PRESSED,
  MC_BOARD_SETTLED,
  MC_BOARD_N_SIGNALS
} McBoardSignal;

typedef enum
{
  MC_PRESS_NONE,
  MC_PRESS_STILL, /* a click, unless it moves */
  MC_PRESS_PAN,
  MC_PRESS_STROKE,
} McPressKind;

typedef struct
{
  McPressKind kind;
  McButton button;
  McPoint first, latest; /* cells */
  guint32 time;          /* of the event that began it, in milliseconds */
  gboolean has_moved;    /* by more than a slip of the hand */
  gboolean has_strayed;  /* from the first cell */
  McVector panned;       /* in the widget's pixels */
} McPress;

struct _McBoard
{
  GtkWidget parent_instance;

  McSceneAnimator animator;
  McCamera camera;
  McTileLayer *tiles;
  McBoardOverlay overlay;
  GtkBorder insets;
  const McPalette *palette;

  guint tick, settled_source;
  gint64 tick_time;
  gboolean owes_settled;

  McPoint cursor;
  McPoint resting_cursor; /* where the keys carry on when there is no cursor */
  gboolean cursor_follows_pointer;
  McVector pointer; /* in the widget's pixels */
  McPress press;
  guint long_press_source;
  double pinch; /* the scale of the pinch so far, or 0 if there is none */
};

#define MC_ZOOM_STEP 1.25

/* Returns: what the handlers answered, for the signals that ask. Signals without
 * arguments ignore @at and @button. */
gboolean mc_board_emit (McBoard *self, McBoardSignal signal, McPoint at, McButton button);

void mc_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
void mc_board_follow_theme (McBoard *self);

/* Call after changing the animator or the camera. */
void mc_board_wake (McBoard *self);
void mc_board_keep_ticking (McBoard *self);
void mc_board_finish_animations (McBoard *self);

/* Whether the cursor and clicks may go to @at. */
gboolean mc_board_has_cell (McBoard *self, McPoint at);
void mc_board_move_cursor (McBoard *self, McPoint at);

void mc_board_add_pointer_controllers (McBoard *self);
void mc_board_follow_pointer (McBoard *self);
void mc_board_cancel_press (McBoard *self);

void mc_board_add_scroll_controllers (McBoard *self);
/* Both take the widget's pixels. */
McVector mc_board_device_pixels (McBoard *self, McVector point);
void mc_board_pan (McBoard *self, McVector by);

void mc_board_add_key_controller (McBoard *self);

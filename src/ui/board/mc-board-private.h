/* What the board's picture and clock share with it. */
#pragma once

#include "mc-board-overlay.h"
#include "mc-board-scroll.h"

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

  McBoardCursor cursor;
  McBoardPointer *pointer;
  McBoardScroll *scroll;
};

void mc_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
void mc_board_follow_theme (McBoard *self);

/* Call after changing the animator or the camera. */
void mc_board_wake (McBoard *self);
void mc_board_keep_ticking (McBoard *self);
void mc_board_finish_animations (McBoard *self);

/* What mc-board.c shares with mc-board-view.c, which moves the view. */
#pragma once

#include "mc-board-clock.h"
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

  McBoardClock clock;
  McBoardCursor cursor;
  McBoardPointer *pointer;
  McBoardScroll *scroll;
};

/* The lamp's cell, or else the middle of the grid. */
McPoint mc_board_get_home (McBoard *self);

/* Sets the camera's goal to the fitted view. */
void mc_board_aim_home (McBoard *self);

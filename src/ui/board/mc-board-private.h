/* What mc-board.c shares with mc-board-view.c, which moves the view. */
#pragma once

#include "mc-board-clock.h"
#include "mc-board-overlay.h"
#include "mc-board-scroll.h"
#include "mc-board-view.h"
#include "mc-upload-memory.h"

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

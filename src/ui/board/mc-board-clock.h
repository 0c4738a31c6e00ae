/* Runs the animator and the camera on the frame clock, for as long as either moves, and sends the
 * board's "settled" and "view-moved". */
#pragma once

#include "mc-board-pointer.h"
#include "mc-lamp-flight.h"
#include "mc-reach-edge.h"
#include "mc-tile-layer.h"

/* Borrows the first group of fields, which its owner sets. The others start as zeros. */
typedef struct
{
  GtkWidget *board;
  McSceneAnimator *animator;
  McCamera *camera;
  McTileLayer *tiles;
  McBoardPointer *pointer;
  McLampFlight *flight;
  McReachEdge *reach;

  guint tick, settled_source;
  gint64 tick_time;
  gboolean owes_settled;
  graphene_rect_t first_cell; /* where it was drawn at the last "view-moved" */
} McBoardClock;

void mc_board_clock_clear (McBoardClock *self);

/* Call after changing the animator or the camera, and after showing a scene. */
void mc_board_clock_wake (McBoardClock *self);
void mc_board_clock_wake_for_scene (McBoardClock *self);

void mc_board_clock_keep_ticking (McBoardClock *self);
void mc_board_clock_finish (McBoardClock *self);
gboolean mc_board_clock_is_needed (McBoardClock *self);

/* A made-up cave without edges, with all that the board can show of one. Its beacons lie 16 cells
 * apart, one of them on the site 0,0, and are joined by trails. */
#pragma once

#include "mc-board.h"

typedef struct
{
  McBoard *board;
  int explored;   /* sites that are farther than this from 0,0 are dark */
  McPoint origin; /* the site of the grid's 0,0 */
  int n_looks;    /* counts the board's questions */
} McSampleCave;

/* Opens a window with only a board. Returns: (transfer none) */
GtkWindow *mc_sample_cave_open (McSampleCave *self, GtkWindow *parent, int width, int height);

/* Shows 48×48 cells round a lamp on the site @lamp, and frames 25×25 of them. */
void mc_sample_cave_show (McSampleCave *self, McPoint lamp, McShow how);

/* Shows and frames the room whose wall has its corner on the site @corner. */
void mc_sample_cave_enter_room (McSampleCave *self, McPoint corner);
#define MC_SAMPLE_ROOM ((McPoint){ 3, 3 })
#define MC_SAMPLE_ROOM_SIDE 11

/* Moves the lamp from the site @from to @to, flying across and then up or down. */
void mc_sample_cave_travel (McSampleCave *self, McPoint from, McPoint to);

McPoint mc_sample_cave_get_cell (const McSampleCave *self, McPoint site);

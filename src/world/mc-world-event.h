/* Something that the player has achieved, and that has been paid for. */
#pragma once

#include "mc-world-totals.h"

/* In rising order of importance. */
typedef enum
{
  MC_WORLD_EVENT_BEACON,
  MC_WORLD_EVENT_BEACON_AT_PAR,
  MC_WORLD_EVENT_PAR_LATER, /* on a beacon that was lit before */
  MC_WORLD_EVENT_CRYSTAL,
  MC_WORLD_EVENT_GLOW, /* a crystal that widens the glow */
  MC_WORLD_EVENT_OPEN_HALL,
  MC_WORLD_EVENT_ROOM, /* any win in one */
} McWorldEventKind;

typedef struct
{
  McWorldEventKind kind;
  McPoint at;      /* in the active window */
  int pieces, par; /* for a beacon or a room */

  /* What a room or a hall has paid this time. */
  gboolean is_first_win, gives_mirror, gives_tool;
  gboolean is_pouch_full; /* so a hall has kept its mirror */
  McCaveTool tool;
  int crystals, sparks;
} McWorldEvent;

/* Notes in @self what a first win has added to the totals, but for sparks. */
static inline void
mc_world_event_compare_totals (McWorldEvent *self, const McWorldTotals *before,
                               const McWorldTotals *after)
{
  self->is_first_win = TRUE;
  self->crystals = after->crystals - before->crystals;
  self->gives_mirror = mc_world_totals_pouch (after) > mc_world_totals_pouch (before);
  self->is_pouch_full = after->halls > before->halls && !self->gives_mirror;
  self->gives_tool = after->tools != before->tools;
  self->tool = MAX (g_bit_nth_lsf (after->tools ^ before->tools, -1), 0);
}

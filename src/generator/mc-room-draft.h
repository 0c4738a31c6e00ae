/* A room of the Endless Cave in the making. */
#pragma once

#include "mc-room-contents.h"

#define MC_ROOM_MAX_SHEETS 6

typedef struct
{
  McPuzzle puzzle;
  const McRoomContents *contents;
  /* The cells of the fixed mirrors that the tongs may flip. A set of sheets has a bit for each. */
  int sheets[MC_ROOM_MAX_SHEETS], n_sheets;
  guint turned; /* the set that starts flipped */
} McRoomDraft;

/* The solution's pieces and a spare mirror. */
McStock mc_room_draft_get_stock (const McRoomDraft *self);

/* Flips the set of @sheets in the cave. */
void mc_room_draft_flip (McRoomDraft *self, guint sheets);

/* Returns: (transfer full): for each cell, whether light enters it before the player has moved,
 * with the ice as it starts or as the solution needs it. */
guint8 *mc_room_draft_find_first_light (McRoomDraft *self);

/* Whether no goal is content, no door open and no bat awake, with the ice either way. */
gboolean mc_room_draft_starts_at_rest (McRoomDraft *self);

static inline void
mc_room_draft_clear (McRoomDraft *self)
{
  mc_puzzle_clear (&self->puzzle);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (McRoomDraft, mc_room_draft_clear)

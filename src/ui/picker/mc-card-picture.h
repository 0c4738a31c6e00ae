/* The picture on a level's card, which shows only what the player has seen: the start, the
 * unfinished attempt, or the lit cave with the winning beam. It is painted in a worker. */
#pragma once

#include "mc-attempt.h"
#include "mc-level-entry.h"

#include <cairo.h>
#include <gio/gio.h>

typedef struct
{
  McLevelEntry *entry;
  McAttempt *attempt; /* (nullable): the unfinished one */
  gboolean is_solved; /* on this very grid */
  gboolean is_dimmed;
  int width, height;
  double scale;
} McCardPicture;

/* Copies what it needs of @picture. */
void mc_card_picture_paint_async (const McCardPicture *picture, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer data);

/* Returns: (transfer full) (nullable): NULL if it was cancelled. */
cairo_surface_t *mc_card_picture_paint_finish (GAsyncResult *result);

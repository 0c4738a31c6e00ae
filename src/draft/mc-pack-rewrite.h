/* One edit of a pack's `pack.ini`: its text, and the order of the levels, on their way to the disk.
 */
#pragma once

#include "mc-pack-draft.h"

typedef struct
{
  int id;
  int chapter; /* as in McPackItem */
} McPackSlot;

typedef struct
{
  McPackDraft *pack;
  McPackListing *listing; /* as it was at the start */
  int index;              /* of the level that the edit is about */
  int next_id;
  GString *text;
  GArray *order; /* of McPackSlot, at first with the indexes of the listing */
  char *before;  /* the text at the start, with `Id` and `NextId` */
  char *written; /* what the file now holds */
} McPackRewrite;

/* @path (nullable) is the level that the edit is about. Fails if that is gone, or if `pack.ini` is
 * damaged. Returns: (transfer full) (nullable) */
McPackRewrite *mc_pack_rewrite_begin (McPackDraft *pack, const char *path, GError **error);
void mc_pack_rewrite_free (McPackRewrite *self);

/* Writes the text. */
gboolean mc_pack_rewrite_save (McPackRewrite *self, GError **error);

/* Writes the text with the order. Each chapter begins at its first level, or goes if it has none.
 * It may be called again as long as no chapter has gone. */
gboolean mc_pack_rewrite_save_order (McPackRewrite *self, GError **error);

/* Takes the level out of the order, once its file has gone. If this fails, the pack is the same to
 * its players. */
void mc_pack_rewrite_unlist (McPackRewrite *self);

/* Adds what was saved to the pack's history, as @step. Takes what that points to. */
void mc_pack_rewrite_record (const McPackRewrite *self, McPackStep step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McPackRewrite, mc_pack_rewrite_free)

/* What the edits of a pack need from its draft. */
#pragma once

#include "mc-pack-draft.h"

/* An edit that can be undone. Owns what it points to. */
typedef struct
{
  char *summary;
  char *before, *after; /* the text of `pack.ini` */
  char *deleted_path;   /* (nullable) */
  GBytes *deleted;      /* with it, what that file held */
} McPackStep;

void mc_pack_step_free (McPackStep *self);

/* Takes @step, or forgets all steps for NULL, and reads the folder again. */
void mc_pack_draft_record (McPackDraft *self, McPackStep *step);

/* The step to undo, of which there must be one, and the way to drop it once that is done. */
const McPackStep *mc_pack_draft_get_last_step (McPackDraft *self);
void mc_pack_draft_drop_last_step (McPackDraft *self);

McSettings *mc_pack_draft_get_settings (McPackDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McPackStep, mc_pack_step_free)

/* The edits of a pack that can be undone, with what it takes to undo each.
 *
 * Signal "changed" (no arguments): the last step is another. */
#pragma once

#include <glib-object.h>

typedef enum
{
  MC_PACK_STEP_KEYS, /* only `pack.ini` has changed */
  MC_PACK_STEP_ADDITION,
  MC_PACK_STEP_REMOVAL,
  MC_PACK_STEP_RENAMING,
} McPackStepKind;

/* Owns what it points to. What its kind does not need is NULL. */
typedef struct
{
  McPackStepKind kind;
  char *summary;
  char *before, *after;             /* the text of `pack.ini` */
  int id;                           /* of the level, or 0 if it has none of its own */
  char *path;                       /* where the edit left it, or removed it from */
  GBytes *contents;                 /* of the file that was added or removed */
  struct _McPackDraft *destination; /* the pack that a removed level went to */
  char *old_name, *old_path;
} McPackStep;

#define MC_TYPE_PACK_HISTORY (mc_pack_history_get_type ())
G_DECLARE_FINAL_TYPE (McPackHistory, mc_pack_history, MC, PACK_HISTORY, GObject)

/* Returns: (transfer full) */
McPackHistory *mc_pack_history_new (void);

/* Takes what @step points to. */
void mc_pack_history_push (McPackHistory *self, McPackStep step);

/* Returns: (transfer none) (nullable) */
const McPackStep *mc_pack_history_get_last (McPackHistory *self);

void mc_pack_history_drop_last (McPackHistory *self);
void mc_pack_history_clear (McPackHistory *self);

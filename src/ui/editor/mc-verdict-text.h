/* The words of the verdict card: a headline, advice, and a button for the next step. */
#pragma once

#include "mc-editor-state.h"

typedef enum
{
  MC_VERDICT_TONE_NEUTRAL,
  MC_VERDICT_TONE_GOOD,
  MC_VERDICT_TONE_DOUBTFUL,
  MC_VERDICT_TONE_BAD,
} McVerdictTone;

/* Owns its strings. */
typedef struct
{
  McVerdictTone tone;
  char *headline;
  char *advice;       /* (nullable) */
  char *button_label; /* (nullable) */
  const char *action; /* of that button */
  gboolean has_figures, has_rivals;
  char *needless; /* (nullable): what no best solution needs */
} McVerdictText;

McVerdictText mc_verdict_text_make (const McEditorState *state);

/* For a draft whose grid is no level yet: what to do next. */
McVerdictText mc_verdict_text_unfinished (const McEditorState *state);

void mc_verdict_text_clear (McVerdictText *self);

/* Returns: the piece that @grid still needs to be a level, or else floor. */
McCell mc_verdict_text_missing_piece (const McGrid *grid);

/* Applies the suggested difficulty and mirrors, or the mirrors that a win needs, as one undo
 * step. */
void mc_verdict_text_take_suggestion (const McEditorState *state);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (McVerdictText, mc_verdict_text_clear)

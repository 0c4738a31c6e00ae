/* What the editor tells the designer about a draft, in words, and the one thing it offers to do. */
#pragma once

#include "mc-workbench.h"

typedef enum
{
  MC_MOOD_NEUTRAL,
  MC_MOOD_GOOD,
  MC_MOOD_DOUBTFUL,
  MC_MOOD_BAD,
} McMood;

/* Owns its strings. */
typedef struct
{
  McMood mood;
  char *headline;
  char *advice;       /* (nullable) */
  char *offer;        /* (nullable): a button's label */
  const char *action; /* of that button */
  gboolean has_figures;
} McReport;

McReport mc_report_make (const McWorkbench *bench);

/* For a draft whose grid is no level yet: what to do next. */
McReport mc_report_unfinished (const McWorkbench *bench);

void mc_report_clear (McReport *self);

/* Returns: the piece that @grid still needs to be a level, or else floor. */
McPiece mc_report_missing_piece (const McGrid *grid);

/* Takes over the suggested difficulty and mirrors, or the mirrors that a win needs, as one step. */
void mc_report_take_suggestion (const McWorkbench *bench);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (McReport, mc_report_clear)

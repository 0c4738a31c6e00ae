/* Sets of placements as they are stored: by how each differs from another. A difference is words
 * between spaces: `5,3,/,splitter` for a piece, and a bare `5,3` for a cell without one. */
#pragma once

#include "mc-placements.h"

#include <json-glib/json-glib.h>

/* Returns: (transfer full): what leads from @first to the first of @states, and so on. */
JsonArray *mc_steps_to_json (GBytes *first, const GPtrArray *states);

/* Appends to @states where @steps (nullable) lead from @first, as far as they make sense, and at
 * most MC_STORED_STEPS. */
void mc_steps_from_json (JsonArray *steps, GBytes *first, GPtrArray *states);

/* How many undos are stored, and how many redos. */
#define MC_STORED_STEPS 1000

/* A cross is a bare place. Both (transfer full). Reading takes NULL, and leaves out what makes no
 * sense. */
char *mc_pencil_marks_to_text (GBytes *marks);
GBytes *mc_pencil_marks_from_text (const char *text);

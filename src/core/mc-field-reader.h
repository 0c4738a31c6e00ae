/* Reads and checks the `key: value` lines of a level file, for mc_level_parse(). */
#pragma once

#include "mc-level.h"
#include "mc-lines.h"
#include "mc-problem.h"

/* @fields is an array of McLine. Fills in all of @level but its grid. */
void mc_fields_read (const GArray *fields, McLevel *level, GArray *problems);

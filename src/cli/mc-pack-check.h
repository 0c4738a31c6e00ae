/* Holds the levels of a folder or a zip against its `pack.ini`, and against the levels beside them
 * that are not being checked. */
#pragma once

#include "mc-file-search.h"
#include "mc-level-check.h"

typedef struct _McPackCheck McPackCheck;

/* @folder outlives the check. Returns: (transfer full) (nullable): NULL without a `pack.ini`. */
McPackCheck *mc_pack_check_new (const McFoundFolder *folder);
void mc_pack_check_free (McPackCheck *self);

/* For each of the folder's files that are being checked, before any is added. */
void mc_pack_check_expect (McPackCheck *self, const McFoundFile *file);

/* Makes @check (nullable) invalid if a file that was not expected has its id. */
void mc_pack_check_add_level (McPackCheck *self, const McFoundFile *file, McLevelCheck *check);

/* The path of the `pack.ini`. */
const char *mc_pack_check_get_path (const McPackCheck *self);

/* After the last level. Returns: (transfer full) (nullable): the McProblem of the `pack.ini`, or
 * NULL if only single levels beside it were asked for. */
GArray *mc_pack_check_finish (McPackCheck *self);

/* Turns the names in a zip, which may be any bytes, into plain paths. */
#pragma once

#include <glib.h>

/* Windows writes names in its DOS code page without saying which. Returns: whether @name is in
 * neither UTF-8 nor the letters of the Western one, so that the zip is Central European. */
gboolean mc_zip_name_is_central_european (const char *name);

/* Returns: (transfer full) (nullable): the path in UTF-8 and in one spelling, if @name is that of
 * a level file or a `pack.ini`, is not hidden, and leads nowhere outside. */
char *mc_zip_name_to_path (const char *name, gboolean is_central_european);

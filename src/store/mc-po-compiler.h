/* Makes a catalog of a translator's `.po` file, with gettext's own tools. Safe in threads. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  GBytes *catalog;
  char *language; /* the header's, or else the one that the file is named after */
  char *progress; /* msgfmt's count of what is translated */
} McCompiledPo;

/* A mistake in the file gives G_IO_ERROR_INVALID_DATA, with msgfmt's message.
 * Returns: (transfer full) (nullable) */
McCompiledPo *mc_po_compile (const char *path, GError **error);
void mc_compiled_po_free (McCompiledPo *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McCompiledPo, mc_compiled_po_free)

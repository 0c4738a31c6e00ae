/* Writes one of the user's packs in a single step: it is put together in a hidden folder, which
 * then takes the pack's place. Whenever this fails or is killed, the pack is whole, old or new.
 * Safe in threads. */
#pragma once

#include "mc-pack-files.h"

/* Removes what a killed write has left, and puts back a pack that it had set aside. */
void mc_pack_writer_recover (void);

/* @files are McPackMember. */

/* Makes a pack in a new folder, called @name or nearly so. Returns: (transfer full) (nullable) */
char *mc_pack_writer_create (const char *name, const GPtrArray *files, GError **error);

/* Puts @files into @folder, over their namesakes, and takes out the files whose names are in the
 * set @dropped. With @backup_name, those go to a new subfolder called so or nearly so. */
gboolean mc_pack_writer_change (const char *folder, const GPtrArray *files, GHashTable *dropped,
                                const char *backup_name, GError **error);

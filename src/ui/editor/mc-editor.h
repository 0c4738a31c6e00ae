/* The level editor's page. Each constructor returns (transfer floating). */
#pragma once

#include "mc-level.h"
#include "mc-page.h"

#define MC_TYPE_EDITOR (mc_editor_get_type ())
G_DECLARE_FINAL_TYPE (McEditor, mc_editor, MC, EDITOR, McPage)

/* An empty cave, which is saved to the user's own pack. */
McPage *mc_editor_new_blank (void);

/* The file may have problems, or not exist yet. Returns: (nullable): NULL if it cannot be read. */
McPage *mc_editor_new_for_path (const char *path, GError **error);

/* A copy for the user's own pack, of a level or of the UTF-8 text of a level file.
 * Returns: (nullable): NULL if @text is too large to edit. */
McPage *mc_editor_new_for_level (const McLevel *level);
McPage *mc_editor_new_for_text (const char *text, GError **error);

/* Whether a crash left unsaved work behind that no running copy is editing. */
gboolean mc_editor_has_recovery (void);

/* Carries on with the newest such work. Returns: (nullable): NULL if it cannot be read. */
McPage *mc_editor_new_recovered (GError **error);

/* The level editor's page. */
#pragma once

#include "mc-document.h"
#include "mc-page.h"

#define MC_TYPE_EDITOR (mc_editor_get_type ())
G_DECLARE_FINAL_TYPE (McEditor, mc_editor, MC, EDITOR, McPage)

/* Takes @document. */
McPageFactory mc_editor_factory (McDocument *document);

/* The first page: every way to play, and the packs with their levels. */
#pragma once

#include "mc-page.h"

#define MC_TYPE_PICKER (mc_picker_get_type ())
G_DECLARE_FINAL_TYPE (McPicker, mc_picker, MC, PICKER, McPage)

/* Opens on the card of @level_key or, for NULL, on the pack that was played last.
 * Returns: (transfer floating) */
McPage *mc_picker_new (const char *level_key);

/* The first page: every way to play, and the packs with their levels. */
#pragma once

#include "mc-page.h"

#define MC_TYPE_PICKER (mc_picker_get_type ())
G_DECLARE_FINAL_TYPE (McPicker, mc_picker, MC, PICKER, McPage)

/* Opens on @pack_key and there on the card of @level_key or, for NULL, where it was left.
 * Returns: (transfer floating) */
McPage *mc_picker_new (const char *pack_key, const char *level_key);

/* Returns: (transfer full): the key of today's puzzle, by the local date. */
char *mc_daily_key (void);

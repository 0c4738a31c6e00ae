/* The first page: every way to play, and the packs with their levels. */
#pragma once

#include "mc-pack.h"
#include "mc-page.h"

#define MC_TYPE_PICKER (mc_picker_get_type ())
G_DECLARE_FINAL_TYPE (McPicker, mc_picker, MC, PICKER, McPage)

/* Opens on @pack or, for NULL, the pack played last, and there on the card of @level_key
 * (nullable). Returns: (transfer floating) */
McPage *mc_picker_new (McPack *pack, const char *level_key);

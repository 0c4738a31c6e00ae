/* Stands in for a level that cannot be loaded: its name, the cause, and a way on. */
#pragma once

#include "mc-level-entry.h"
#include "mc-page.h"

#define MC_TYPE_ERROR_PAGE (mc_error_page_get_type ())
G_DECLARE_FINAL_TYPE (McErrorPage, mc_error_page, MC, ERROR_PAGE, McPage)

/* Returns: (transfer floating) */
McPage *mc_error_page_new (McLevelEntry *broken);

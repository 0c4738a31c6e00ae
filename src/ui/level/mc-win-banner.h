/* The words above a won cave: the figures, a new best, and what the win has finished or opened. */
#pragma once

#include "mc-milestone.h"

#include <gtk/gtk.h>

#define MC_TYPE_WIN_BANNER (mc_win_banner_get_type ())
G_DECLARE_FINAL_TYPE (McWinBanner, mc_win_banner, MC, WIN_BANNER, GtkBox)

/* @game's win must be recorded. Returns: (transfer full): all that the banner now says. */
char *mc_win_banner_show (McWinBanner *self, McGame *game, McStanding before);

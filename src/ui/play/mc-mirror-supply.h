/* The mirrors that are left, where there is no other piece to choose. With its natural width it
 * shows each mirror and says the number in words; with less, one mirror and the bare number. */
#pragma once

#include "mc-attempt.h"

#include <gtk/gtk.h>

#define MC_TYPE_MIRROR_SUPPLY (mc_mirror_supply_get_type ())
G_DECLARE_FINAL_TYPE (McMirrorSupply, mc_mirror_supply, MC, MIRROR_SUPPLY, GtkWidget)

void mc_mirror_supply_show (McMirrorSupply *self, McAttempt *attempt);

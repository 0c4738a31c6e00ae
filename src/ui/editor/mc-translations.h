/* A level's name, description and hint in any number of other languages. */
#pragma once

#include "mc-draft.h"

#include <gtk/gtk.h>

#define MC_TYPE_TRANSLATIONS (mc_translations_get_type ())
G_DECLARE_FINAL_TYPE (McTranslations, mc_translations, MC, TRANSLATIONS, GtkBox)

/* Once. Borrows @draft. */
void mc_translations_attach (McTranslations *self, McDraft *draft);

/* A run of the game with a translator's `.po` file, which is read again whenever it is saved. The
 * run has a copy of the settings, and its own attempts and worlds, in a folder that goes with it.
 *
 * Signal "changed", after each new reading. */
#pragma once

#include <gio/gio.h>

#define MC_TYPE_TRANSLATION_TRIAL (mc_translation_trial_get_type ())
G_DECLARE_FINAL_TYPE (McTranslationTrial, mc_translation_trial, MC, TRANSLATION_TRIAL, GObject)

/* Comes before any store is made. Returns: (transfer full) (nullable): NULL if the file or
 * gettext's tools are missing, but not for a mistake in the file. */
McTranslationTrial *mc_translation_trial_new (const char *path, GError **error);

/* Returns: (nullable): the code for mc_language_set(), once a reading has found no mistake. */
const char *mc_translation_trial_get_language (McTranslationTrial *self);

/* Returns: what the last reading found: how much is translated, or else what is wrong. */
const char *mc_translation_trial_get_report (McTranslationTrial *self);
gboolean mc_translation_trial_has_failed (McTranslationTrial *self);

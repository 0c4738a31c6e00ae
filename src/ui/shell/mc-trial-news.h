/* Shows a translator what became of their file. */
#pragma once

#include "mc-translation-trial.h"
#include "mc-window.h"

/* Tells of the last reading, in place of the one before. A mistake also goes to the terminal, where
 * it is whole. */
void mc_trial_news_show (McWindow *window, McTranslationTrial *trial);

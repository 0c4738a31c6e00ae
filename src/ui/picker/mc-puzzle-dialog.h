/* Asks what kind of fresh puzzle to make, and starts it. */
#pragma once

#include "mc-window.h"

void mc_puzzle_dialog_show (McWindow *window);

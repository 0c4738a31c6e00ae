/* The ways to each page. A level that cannot be played gets a page that says why. */
#pragma once

#include "mc-level-entry.h"
#include "mc-window.h"

void mc_launch_destination (McWindow *window, const McDestination *to);

void mc_launch_picker (McWindow *window);
void mc_launch_entry (McWindow *window, McLevelEntry *entry);
void mc_launch_text (McWindow *window, const char *text);

/* A level is played, and a pack is offered for installing. */
void mc_launch_file (McWindow *window, const char *path);

/* A fresh puzzle from a random seed. */
void mc_launch_puzzle (McWindow *window, McDifficulty difficulty, gboolean classic,
                       gboolean spectrum);

/* @path is NULL for a blank level, or a folder for its pack. */
void mc_launch_editor (McWindow *window, const char *path);
void mc_launch_editor_with_copy (McWindow *window, const McLevelEntry *entry);

/* The ways into a level or the editor. What cannot be opened gets a page that says why. */
#pragma once

#include "mc-level-entry.h"
#include "mc-window.h"

void mc_launch_entry (McWindow *window, McLevelEntry *entry);
void mc_launch_file (McWindow *window, const char *path);
void mc_launch_text (McWindow *window, const char *text);
void mc_launch_daily (McWindow *window);

/* A fresh puzzle from a random seed. */
void mc_launch_puzzle (McWindow *window, McDifficulty difficulty, gboolean classic);
void mc_launch_puzzle_like (McWindow *window, const McLevel *level);

/* @path is NULL for a blank level. */
void mc_launch_editor (McWindow *window, const char *path);
void mc_launch_editor_with_copy (McWindow *window, const McLevelEntry *entry);
void mc_launch_editor_with_recovery (McWindow *window);

/* Returns: (transfer full): the key of today's puzzle, by the local date. */
char *mc_daily_key (void);

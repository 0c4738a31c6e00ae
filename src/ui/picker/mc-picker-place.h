/* Where the picker opens: where it was left, unless a level has been played since. */
#pragma once

#include <glib.h>

typedef struct
{
  char *pack_key, *card_key; /* (nullable) */
  int scroll;                /* or MC_NO_SCROLL */
} McPickerPlace;

/* @pack_key and @card_key (nullable) are what the page before asks for. Returns: (transfer full) */
McPickerPlace mc_picker_place_load (const char *pack_key, const char *card_key);
void mc_picker_place_clear (McPickerPlace *self);

/* Returns: (transfer full): the key of the level played last. */
char *mc_picker_place_dup_played (void);

/* The place holds for as long as @played is that key. */
void mc_picker_place_store (const char *pack_key, const char *card_key, int scroll,
                            const char *played);

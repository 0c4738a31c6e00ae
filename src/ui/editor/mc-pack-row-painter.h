/* Draws a level, or the heading of a chapter, as a row of the pack's list. */
#pragma once

#include "mc-pack-rater.h"

#include <gtk/gtk.h>

/* At the row's end, where a click opens its menu. */
#define MC_PACK_ROW_MENU_WIDTH 26

typedef struct
{
  int index; /* of an item, or -1 for no row */
  gboolean is_heading;
} McPackRowKey;

typedef struct
{
  McPackListing *listing;
  McPackRowKey key;
  const McRating *rating; /* (nullable) */
  gboolean is_open, is_modified;
} McPackRowContent;

/* Returns: (transfer full): a cache that the rows of one list share. */
GHashTable *mc_pack_row_make_thumbnails (void);

/* Both in the font of @widget. */
int mc_pack_row_height (GtkWidget *widget, gboolean is_heading);
void mc_pack_row_paint (GtkWidget *widget, GtkSnapshot *snapshot, const McPackRowContent *content,
                        GHashTable *thumbnails);

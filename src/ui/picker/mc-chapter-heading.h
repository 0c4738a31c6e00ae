/* The line above a chapter's cards: its title and how much of it is solved. */
#pragma once

#include "mc-listing.h"

#include <gtk/gtk.h>

#define MC_TYPE_CHAPTER_HEADING (mc_chapter_heading_get_type ())
G_DECLARE_FINAL_TYPE (McChapterHeading, mc_chapter_heading, MC, CHAPTER_HEADING, GtkBox)

/* A @compact one leaves out the chapter's number. */
void mc_chapter_heading_set (McChapterHeading *self, const McSection *section, gboolean compact);

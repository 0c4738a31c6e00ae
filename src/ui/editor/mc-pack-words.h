/* What the pack panel says about a level or a chapter. Every result is (transfer full), and a
 * @rating is NULL while it is awaited. */
#pragma once

#include "mc-pack-rater.h"
#include "mc-verdict-text.h"

/* The name, after the number that players see. */
char *mc_pack_words_title (const McPackItem *item);

/* The verdict, with the number of best solutions. */
char *mc_pack_words_verdict (const McPackItem *item, const McRating *rating, McVerdictTone *tone);

/* Both estimates, or what is wrong with the file, or "". */
char *mc_pack_words_figures (const McPackItem *item, const McRating *rating);

/* All of those, with the difficulty and the file's name, on several lines. */
char *mc_pack_words_describe (const McPackItem *item, const McRating *rating);

/* The title of the chapter that the item at @index lies in. */
char *mc_pack_words_chapter (const McPackListing *listing, int index);

char *mc_pack_words_count (int n_levels);

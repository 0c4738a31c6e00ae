/* Any rectangle of a world as text, as `mirrorcave world` prints it. */
#pragma once

#include "mc-cave-origin.h"

typedef enum
{
  MC_AREA_PIECES,
  MC_AREA_BIOMES, /* `s`, `t` or `d` */
} McAreaView;

/* Whether @size cells from @start, one at least, stay within 64 bits. */
static inline gboolean
mc_area_fits (gint64 start, int size)
{
  return size > 0 && start <= G_MAXINT64 - (size - 1);
}

/* Each chunk is made once for each call, so a tall area can be printed in bands of MC_CHUNK_SIDE
 * rows. Returns: (transfer full): @height lines of @width characters, each ended by a newline. */
char *mc_area_to_text (McCave cave, McSite corner, int width, int height, McAreaView view);

/* What there is to paint: a grid, its beam and its fog, and marks laid over them. */
#pragma once

#include "mc-seen-cell.h"

/* Is asked about every cell that is painted, and may overwrite @spot or add to it. Inside the grid
 * @spot comes as the scene shows it; outside it comes blank, with `beyond` set. When the answers
 * change without a new scene, have the board redrawn. */
typedef void (*McSurroundFunc) (McPoint at, McSeenCell *spot, gpointer data);

/* Borrows everything that it points to. */
typedef struct
{
  const McGrid *grid;
  const McBeam *beam;  /* (nullable) */
  const guint8 *light; /* (nullable): McLight for each cell; NULL for no fog at all */
  gboolean has_colors; /* from mc_grid_has_colors(); without them the beam is amber */

  /* For a cave without edges. There, targets and crystals in the dark do not show by themselves:
   * MC_MARK_GLIMMER points them out. */
  McSurroundFunc surround; /* (nullable) */
  gpointer surround_data;
  gint64 origin_x, origin_y;    /* where the grid's 0,0 lies in that cave */
  gboolean shows_reach;         /* the grid's edge is marked as the end of the beam's reach */
  McPoint frame_from, frame_to; /* the cells that a fitted view shows, unless both are 0,0 */
} McScene;

/* What the picture of a scene depends on besides its cells, beam and light. */
typedef struct
{
  McPoint extent; /* of the grid */
  gint64 origin_x, origin_y;
  gboolean endless;
} McSceneBounds;

static inline McSceneBounds
mc_scene_get_bounds (const McScene *self)
{
  return (McSceneBounds){ { self->grid->width, self->grid->height },
                          self->origin_x,
                          self->origin_y,
                          self->surround != NULL };
}

typedef enum
{
  MC_MARK_GHOST,     /* `cell`, see-through: what a click or a drop would put here */
  MC_MARK_REMOVAL,   /* a click would take this cell's piece away */
  MC_MARK_TRAIL,     /* a dotted beam from `at` straight to `to` */
  MC_MARK_HINT,      /* a ring that draws the eye */
  MC_MARK_PROBLEM,   /* a warning sign */
  MC_MARK_SELECTION, /* a frame round the rectangle from `at` to `to`, both included */
  MC_MARK_TINT,      /* a wash over the cell; there may be thousands */
  /* `cell`, shining through the dark, with `number` beside it unless negative. One with a number is
   * pointed to by a pin while it is out of view. A lit beacon gets only the number, and no pin. */
  MC_MARK_GLIMMER,
  /* Light of `color` would feed a target if it went from `at` straight to `to`. */
  MC_MARK_FEED,
  MC_MARK_PENCIL_PIECE, /* the player's note of `cell` */
  MC_MARK_PENCIL_CROSS, /* the player's note that nothing goes here */
  MC_MARK_RIVAL,        /* `cell`, which `number` of the best solutions use; may share its place */
  MC_MARK_UNUSED,       /* no best solution needs this cell's piece */
} McMarkKind;

typedef struct
{
  McMarkKind kind;
  McPoint at, to;
  McCell cell;
  int number;
  McLightColor color; /* of a trail or a feed; none in a scene without colours */
  gboolean is_next;   /* of a glimmer: the compass leads there, so its number is golden */
} McMark;

static inline void
mc_marks_add (GArray *marks, McMark mark)
{
  g_array_append_val (marks, mark);
}

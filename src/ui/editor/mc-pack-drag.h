/* Drags a level to another place in the pack's list, which scrolls when it nears an edge. */
#pragma once

#include "mc-pack-row.h"

/* The level at @index was let go before or after the row @target. */
typedef void (*McPackDropFunc) (gpointer data, int index, McPackRowKey target, gboolean after);

typedef struct _McPackDrag McPackDrag;

/* @canvas is the ancestor of the list @view that calls mc_pack_drag_draw().
 * Returns: (transfer none): it lasts as long as @view. */
McPackDrag *mc_pack_drag_attach (GtkWidget *view, GtkWidget *canvas, McPackDropFunc drop);

/* Returns: whether a level was being dragged. */
gboolean mc_pack_drag_cancel (McPackDrag *self);

/* The dragged level, and a line where it would go. */
void mc_pack_drag_draw (McPackDrag *self, GtkSnapshot *snapshot);

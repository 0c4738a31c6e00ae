/* A piece of the game, as an icon beside a text. Property "symbol" (string): the piece as
 * `mirrorcave world` prints it, or `*` for a lit beacon. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_PIECE_ICON (mc_piece_icon_get_type ())
G_DECLARE_FINAL_TYPE (McPieceIcon, mc_piece_icon, MC, PIECE_ICON, GtkDrawingArea)

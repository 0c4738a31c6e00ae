/* The small pictures that are laid over the ground: pieces, their glow, and the beam. */
#pragma once

#include "mc-shapes.h"
#include "mc-visibility.h"

typedef enum
{
  MC_SPRITE_GLOW,  /* light to add, round a piece */
  MC_SPRITE_GLINT, /* light to add, as a win's light passes */
  MC_SPRITE_TRAIL,
  MC_SPRITE_BASE,
  MC_SPRITE_BEAM,
  MC_SPRITE_TOP,
  MC_SPRITE_SPARKS, /* where the beam strikes, or its head as it travels */
} McSpriteKind;

/* One of the pictures of a spot. */
typedef struct
{
  McSpriteKind kind;
  McSeenCell spot;
  McLightColor color; /* of sparks */
  guint joins;        /* of a wall; see McDrawnPiece */
} McSprite;

/* Whether there is anything to see. */
gboolean mc_sprite_exists (McSprite self, const McPalette *palette);

/* The same for sprites that look the same. */
guint64 mc_sprite_key (McSprite self);

/* Gives a square that shares its middle with a cell of @size pixels, and is at most three
 * cells wide. Returns: (transfer full) */
cairo_surface_t *mc_sprite_draw (McSprite self, const McPalette *palette, int size);

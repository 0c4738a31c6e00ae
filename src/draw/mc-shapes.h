/* The pieces as vector shapes, for the screen and for paper alike. */
#pragma once

#include "mc-cave-kinds.h"
#include "mc-drawing-helpers.h"

/* The beam runs between the two. */
typedef enum
{
  MC_LAYER_BASE,
  MC_LAYER_TOP,
} McShapeLayer;

typedef struct
{
  const McPalette *palette;
  McCell cell;
  gboolean lit;         /* a goal that is content, or another piece that light touches */
  gboolean has_colors;  /* its scene does */
  McLightColor gets;    /* the light that counts for it, if its scene has colours */
  McLightColor missing; /* what a goal still waits for */
  double pose;          /* from 0 to 1 as a door opens, a switch turns or a bat wakes; 1 at par */
  gboolean is_idle;     /* one of the player's that no light touches */
  gboolean is_small;    /* it goes without its label */
  guint joins;          /* a bit for each McDirection in which its wall goes on */
  McPoint in_landmark;  /* its cell in its landmark's square, or 0,0 for an icon */
} McDrawnPiece;

typedef void (*McShapeFunc) (cairo_t *cr, const McDrawnPiece *figure);

/* Rock, floor and water are ground, and have no shape. */
gboolean mc_shape_has_layer (McCell cell, McShapeLayer layer);
void mc_shape_draw_layer (cairo_t *cr, const McDrawnPiece *figure, McShapeLayer layer);
void mc_shape_draw (cairo_t *cr, const McDrawnPiece *figure);

/* Returns: how strongly @figure glows, from 0 to 1, in @color. */
double mc_shape_glow (const McDrawnPiece *figure, McColor *color);

/* Of a target or a crystal. */
McTones mc_goal_tones (const McDrawnPiece *figure);

/* mc-shapes-glass.c */
void mc_draw_splitter (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_prism (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_filter (cairo_t *cr, const McDrawnPiece *figure);

/* mc-shapes-doors.c */
void mc_draw_switch (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_door_base (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_door (cairo_t *cr, const McDrawnPiece *figure);

/* mc-shapes-rooms.c */
McTones mc_masonry_tones (const McPalette *palette, McCell cell);
void mc_draw_masonry (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_vault (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_seal (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_cave_tool (cairo_t *cr, const McPalette *palette, McCaveTool tool);

/* mc-shapes-bat.c */
void mc_draw_bat (cairo_t *cr, const McDrawnPiece *figure);

/* mc-shapes-optics.c */
void mc_draw_lamp (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_target_base (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_target (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_beacon_base (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_beacon (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_mirror_base (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_mirror (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_fixed_mirror_base (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_fixed_mirror (cairo_t *cr, const McDrawnPiece *figure);

/* mc-shapes-nature.c */
void mc_draw_shadow (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_crystal (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_portal_base (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_portal (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_great_oak (cairo_t *cr, const McDrawnPiece *figure);
void mc_draw_growth (cairo_t *cr, const McDrawnPiece *figure);

/* What the Spectrum's search needs to know of a grid and never changes.
 *
 * A site is a cell that matters to the light: any but rock, water and portals. A ray is a site and
 * a direction. Site 0 stands for all rock. */
#pragma once

#include "mc-solver.h"

#define MC_NO_RAY 0
#define MC_N_PRIMARIES 3

typedef struct
{
  McPoint at;
  McCell cell;
  guint8 source[MC_N_DIRECTIONS];    /* the light that a lamp adds to each ray */
  guint8 forbidden[MC_N_DIRECTIONS]; /* the light that would spoil a goal or wake a bat */
  guint8 door, opens;                /* a bit for its number, if it is a door or a switch */
} McGraphSite;

/* One of the rays must carry one of the colours. A yellow goal has two needs. */
typedef struct
{
  GArray *rays; /* of int */
  McLightColor colors;
} McNeed;

typedef struct
{
  int n_sites, n_floors;
  McGraphSite *sites;
  int *next;     /* where light that leaves a site in a direction enters the next, or MC_NO_RAY */
  int *previous; /* the reverse */
  GArray *lamps; /* of int: their rays */
  GArray *doors, *targets; /* of int: their sites; only the targets that count */
  GArray *needs; /* those of the switches, by number, then of the crystals, then of the targets */
  guint colors_in_use; /* a bit for each McLightColor of a lamp or a piece, or in stock */
  guint door_numbers;  /* a bit for each that is in use */
  McStock stock;
} McRayGraph;

McRayGraph *mc_ray_graph_new (const McGrid *grid, const McSolveOptions *options);
void mc_ray_graph_free (McRayGraph *self);

/* Whether there are plainly too few beams for the targets, or nothing to part the colours that a
 * goal wants from those that spoil it. The search would learn either only by trying everything. */
gboolean mc_ray_graph_lacks_light (const McRayGraph *self);

static inline int
mc_ray_site (int ray)
{
  return ray >> 2;
}

static inline int
mc_ray_at (int site, McDirection direction)
{
  return site * MC_N_DIRECTIONS + (int) direction;
}

static inline McDirection
mc_ray_direction (int ray)
{
  return ray & 3;
}

static inline int
mc_ray_reflect (int ray, McSlant slant)
{
  return mc_ray_at (mc_ray_site (ray), mc_direction_reflect (mc_ray_direction (ray), slant));
}

static inline const McNeed *
mc_ray_graph_need (const McRayGraph *self, int index)
{
  return &g_array_index (self->needs, McNeed, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McRayGraph, mc_ray_graph_free)

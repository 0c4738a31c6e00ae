/* The light of a layout, and how far more pieces could take it.
 *
 * Layer 0 is the free floor that the light reaches now. Layer n + 1 is what it would reach besides
 * if every site of the layers before could turn it both ways. Light can get beyond a layer only by
 * a new piece in that layer. */
#pragma once

#include "mc-layout.h"

#define MC_LAYERS_TOLD_APART 8
#define MC_ANY_PRIMARY 8U

typedef struct
{
  guint8 light[MC_N_DIRECTIONS]; /* that enters, possible and certain */
  guint8 reached;                /* the colours that have put it in a layer */
  guint8 turns;                  /* the colours that it turns both ways */
  guint32 layers; /* four bits for each layer: the primaries that put it there, and one for any */
  guint32 flaws;  /* for the caller; cleared with the rest */
} McSiteLight;

typedef struct
{
  int ray;
  guint light;
} McRayLight;

typedef struct
{
  const McLayout *layout;
  McSiteLight *sites;
  int *reached; /* the sites of the layers, in order; once more for each later colour */
  int n_reached;
  int layer, layer_start;              /* the last one, and where it starts in `reached` */
  guint possibly_open, certainly_open; /* a bit for each number of doors */
  McRayLight spoiler;    /* certain light that is forbidden, in one primary; MC_NO_RAY if none */
  gboolean mixes_colors; /* a door is shut, so a piece in one colour's way may help another */
  gint64 steps;

  /*< private >*/
  McRayLight *pending;
  int n_pending;
  guint jammed_doors;
} McFlood;

void mc_flood_init (McFlood *self, const McLayout *layout);
void mc_flood_clear (McFlood *self);

/* Finds the light as it is, and layer 0. */
void mc_flood_start (McFlood *self);

/* Adds a layer, and with it light that is not there yet. Returns: FALSE if it is empty. */
gboolean mc_flood_add_layer (McFlood *self);

gboolean mc_flood_meets (const McFlood *self, const McNeed *need);
gboolean mc_flood_lights_goals (const McFlood *self);

/* Whether any number of layers would light the goals while @jammed_doors never open. */
gboolean mc_flood_could_light_goals (McFlood *self, guint jammed_doors);

static inline guint
mc_flood_light (const McFlood *self, int ray)
{
  return self->sites[mc_ray_site (ray)].light[mc_ray_direction (ray)];
}

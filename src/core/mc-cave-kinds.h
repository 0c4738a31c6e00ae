/* The kinds of things in the Endless Cave that its generators and its painter all know. Stored
 * worlds depend on these values. */
#pragma once

#include "mc-piece.h"

/* Which biome a place belongs to. */
typedef enum
{
  MC_CLIMATE_SNOW,
  MC_CLIMATE_TEMPERATE,
  MC_CLIMATE_DESERT
} McClimate;
#define MC_N_CLIMATES 3

/* What the first great hall of a biome gives, in the order of McClimate. */
typedef enum
{
  MC_CAVE_TOOL_TONGS, /* they turn fixed mirrors */
  MC_CAVE_TOOL_SPLITTER,
  MC_CAVE_TOOL_PRISM, /* a red one */
} McCaveTool;
#define MC_N_CAVE_TOOLS 3

typedef enum
{
  MC_ROOM_NONE,
  MC_ROOM_PLAIN,
  MC_ROOM_HALL,
  MC_ROOM_VAULT,
  MC_ROOM_SOURCE,
} McRoomKind;

/* The variants of MC_PIECE_MASONRY, which differ only in how they are painted. */
typedef enum
{
  MC_MASONRY_PLAIN,
  MC_MASONRY_MARBLE, /* of a great hall */
  MC_MASONRY_GOLD,   /* of the Source */
} McMasonry;

typedef enum
{
  MC_LANDMARK_NONE,
  MC_LANDMARK_LAKE,
  MC_LANDMARK_GEODE,
  MC_LANDMARK_RUIN,
  MC_LANDMARK_OAK,
} McLandmarkKind;
#define MC_N_LANDMARK_KINDS 5

/* A landmark lies in the middle of a square of four chunks, with this many cells a side. */
#define MC_LANDMARK_SIDE 32
#define MC_LANDMARK_RADIUS 11
#define MC_GREAT_OAK_SIDE 6

/* Somewhere that the compass can lead to. */
#pragma once

#include "mc-site.h"

/* Stored worlds depend on these values. */
typedef enum
{
  MC_PLACE_NONE,
  MC_PLACE_HOME,
  MC_PLACE_REGION, /* by its middle chunk, where its landmark is too */
  MC_PLACE_VAULT,
  MC_PLACE_HALL,
  MC_PLACE_SOURCE,
} McPlaceKind;

typedef struct
{
  McPlaceKind kind;
  McChunkId id;
} McPlace;

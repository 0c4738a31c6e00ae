/* A world on disk for a test, which can be closed, tampered with and opened again. */
#pragma once

#include "mc-bot.h"

typedef struct
{
  char *folder;
  McJourney *journey; /* (nullable) */
} McTestWorld;

/* It is open, and starts with the sparks and tools of @gifts. */
McTestWorld mc_test_world_new (int generator, const char *seed, McWorldTotals gifts);

/* It is open, with some sparks and the lamp by the plain room that lies beside home. */
McTestWorld mc_test_world_new_at_room (void);
McChunkId mc_test_world_first_room (const McTestWorld *world);

/* A new copy of the sample in tests/world/@name. It is closed. */
McTestWorld mc_test_world_copy_sample (const char *name);

/* Closes it first if it is open. */
void mc_test_world_open (McTestWorld *self);
void mc_test_world_clear (McTestWorld *self);

/* Returns: (transfer full): the path, or the text, of the world's file @name. */
char *mc_test_world_path (const McTestWorld *self, const char *name);
char *mc_test_world_read (const McTestWorld *self, const char *name);
void mc_test_world_write (const McTestWorld *self, const char *name, const char *text);

/* Replaces the first @old, which must be there. */
void mc_test_world_edit (const McTestWorld *self, const char *name, const char *old,
                         const char *new);

const McWorldTotals *mc_test_world_totals (const McTestWorld *self);

/* Asserts that since @before one room has been solved, for this much. */
void mc_test_world_assert_room_paid (const McTestWorld *world, const McWorldTotals *before,
                                     int crystals, int sparks);

/* Asserts how the hash of all that has been seen within 200 cells starts. Seals count as growth, as
 * they did in the first format. */
void mc_test_world_assert_sight (const McTestWorld *self, const char *hash);

#define MC_LONG_SAMPLE_SIGHT "6b59c1738fed1f8b"

/* Returns: how many lit beacons have no route, home included. */
int mc_test_world_count_routeless (const McTestWorld *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (McTestWorld, mc_test_world_clear)

#include "mc-test-world.h"

#include "mc-itinerary.h"
#include "mc-test.h"
#include "mc-world-list.h"

#define SIGHT 200

McTestWorld
mc_test_world_new (int generator, const char *seed, McWorldTotals gifts)
{
  McTestWorld self = { mc_world_list_create ("Test", seed, generator, NULL) };
  g_autoptr (McWorldState) state = mc_world_state_read_or_recover (self.folder, NULL);

  state->totals.sparks = gifts.sparks;
  state->totals.tools = gifts.tools;
  g_assert_true (mc_world_state_write (state, self.folder, NULL));
  mc_test_world_open (&self);
  return self;
}

static void
copy_tree (const char *from, const char *to)
{
  g_autoptr (GDir) dir = g_dir_open (from, 0, NULL);
  g_autofree char *text = dir == NULL ? mc_test_read (from) : NULL;

  if (text != NULL)
    mc_test_write (to, text);
  for (const char *name = NULL; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *source = g_build_filename (from, name, NULL);
      g_autofree char *copy = g_build_filename (to, name, NULL);

      copy_tree (source, copy);
    }
}

McTestWorld
mc_test_world_copy_sample (const char *name)
{
  g_autofree char *sample = g_test_build_filename (G_TEST_DIST, "world", name, NULL);
  g_autofree char *id = g_uuid_string_random ();
  const McTestWorld self = { g_strdup_printf ("%s/3-%s", g_get_user_data_dir (), id) };

  copy_tree (sample, self.folder);
  return self;
}

void
mc_test_world_open (McTestWorld *self)
{
  g_clear_object (&self->journey);
  self->journey = mc_bot_open (self->folder);
}

void
mc_test_world_clear (McTestWorld *self)
{
  g_clear_object (&self->journey);
  g_free (self->folder);
}

char *
mc_test_world_path (const McTestWorld *self, const char *name)
{
  return g_build_filename (self->folder, name, NULL);
}

char *
mc_test_world_read (const McTestWorld *self, const char *name)
{
  g_autofree char *path = mc_test_world_path (self, name);

  return mc_test_read (path);
}

void
mc_test_world_write (const McTestWorld *self, const char *name, const char *text)
{
  g_autofree char *path = mc_test_world_path (self, name);

  mc_test_write (path, text);
}

void
mc_test_world_edit (const McTestWorld *self, const char *name, const char *old, const char *new)
{
  g_autofree char *before = mc_test_world_read (self, name);
  g_autoptr (GString) text = g_string_new (before);

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  mc_test_world_write (self, name, text->str);
}

const McWorldTotals *
mc_test_world_totals (const McTestWorld *self)
{
  return &mc_journey_get_state (self->journey)->totals;
}

static gunichar
symbol_seen (McJourney *journey, McPoint at)
{
  const McSite site = mc_journey_site (journey, at);
  const McDelta delta = mc_journey_get_delta (journey, mc_site_chunk (site));
  McCell cell;

  /* Asking the delta first saves making all the dark chunks. */
  if (!mc_cell_set_has (&delta.seen, mc_site_within (site))
      || mc_journey_look (journey, at, &cell) == MC_LIGHT_DARK)
    return ' ';
  return mc_cell_to_symbol (cell.piece == MC_PIECE_SEAL ? MC_CELL (MC_PIECE_GROWTH, 0) : cell);
}

void
mc_test_world_assert_sight (const McTestWorld *self, const char *hash)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int y = -SIGHT; y < SIGHT; y++)
    for (int x = -SIGHT; x < SIGHT; x++)
      g_string_append_unichar (text, symbol_seen (self->journey, (McPoint){ x, y }));

  g_autofree char *found = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
  found[strlen (hash)] = '\0';
  g_assert_cmpstr (found, ==, hash);
}

int
mc_test_world_count_routeless (const McTestWorld *self)
{
  g_autoptr (GHashTable) deltas = mc_world_store_list_deltas (mc_journey_get_store (self->journey));
  GHashTableIter iter;
  const McDelta *delta = NULL;
  int count = 0;

  for (g_hash_table_iter_init (&iter, deltas);
       g_hash_table_iter_next (&iter, (gpointer *) &delta, NULL);)
    count += delta->lit && delta->route.n_corners == 0;
  return count;
}

McChunkId
mc_test_world_first_room (const McTestWorld *world)
{
  return mc_chunk_id_step (MC_HOME, mc_itinerary_of (mc_journey_get_cave (world->journey)).heading);
}

McTestWorld
mc_test_world_new_at_room (void)
{
  McTestWorld world = mc_test_world_new (2, "1", (McWorldTotals){ .sparks = 5 });

  mc_bot_walk_to (world.journey, mc_test_world_first_room (&world));
  g_free (mc_test_take_troubles ());
  return world;
}

void
mc_test_world_assert_room_paid (const McTestWorld *world, const McWorldTotals *before, int crystals,
                                int sparks)
{
  g_assert_cmpint (mc_test_world_totals (world)->rooms, ==, before->rooms + 1);
  g_assert_cmpint (mc_test_world_totals (world)->crystals, ==, before->crystals + crystals);
  g_assert_cmpint (mc_test_world_totals (world)->sparks, ==, before->sparks + sparks);
}

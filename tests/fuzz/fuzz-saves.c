/* Any bytes as each kind of stored file. HOME must be a scratch folder, which build-aux/fuzz and
 * the replay see to. */
#include "mc-attempt-store.h"
#include "mc-flight-path.h"
#include "mc-fuzz.h"
#include "mc-pack-receipt.h"
#include "mc-paths.h"
#include "mc-records.h"
#include "mc-recovery.h"
#include "mc-trouble.h"
#include "mc-world-list.h"

#include <ftw.h>
#include <stdio.h>

#define OPEN_FOLDERS 8

static const char sound_world[] =
    "{\"version\":1,\"generator\":1,\"name\":\"A\",\"seed\":\"1\",\"beacons\":0,\"crystals\":0,\"halls\":0,"
    "\"sparks\":0,\"farthest\":0,\"x\":0,\"y\":0,\"direction\":\"UP\",\"mirrors\":[],\"chunks\":[]}";

static void
put (McFolder folder, const char *name, const void *data, size_t size)
{
  g_autofree char *path = mc_path (folder, name);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_assert_true (
      g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *walk)
{
  return remove (path);
}

static void
empty (McFolder folder)
{
  g_autofree char *path = mc_path (folder, NULL);

  g_assert_no_errno (nftw (path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS));
}

static void
as_settings (const uint8_t *data, size_t size)
{
  g_autoptr (McSettings) settings = mc_settings_new (NULL);

  put (MC_FOLDER_SETTINGS, "settings.ini", data, size);
  mc_settings_load (settings);
  g_assert_cmpint (mc_records_count (settings, "classic/"), <=, mc_records_count (settings, ""));
  empty (MC_FOLDER_SETTINGS);
}

static void
check_pieces (McAttempt *attempt)
{
  int n_pieces = 0;
  const McPlacement *pieces = mc_attempt_get_changes (attempt, &n_pieces);

  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    g_assert_cmpint (mc_attempt_get_stock_left (attempt).counts[kind], >=, 0);
  for (int i = 0; i < n_pieces; i++)
    g_assert_cmpint (mc_grid_get (mc_attempt_get_ground (attempt), pieces[i].at).piece, ==,
                     MC_PIECE_FLOOR);
}

static void
check_history (McAttempt *attempt)
{
  check_pieces (attempt);
  for (; mc_attempt_can_redo (attempt); check_pieces (attempt))
    mc_attempt_redo (attempt);
  for (; mc_attempt_can_undo (attempt); check_pieces (attempt))
    mc_attempt_undo (attempt);
}

static void
as_attempt (const uint8_t *data, size_t size)
{
  g_autoptr (McAttemptStore) attempts = mc_attempt_store_new ();

  put (MC_FOLDER_ATTEMPTS, "loose-f0b2d01f86181e5698d9.json", data, size);

  g_autoptr (McLevelEntry) entry = mc_attempt_store_get_entry (attempts, "daily/2027-01-02");
  g_autofree char *title = entry != NULL ? mc_level_entry_title (entry) : NULL;
  g_autoptr (McAttempt) attempt = entry != NULL ? mc_attempt_store_get (attempts, entry) : NULL;
  g_assert_true (title == NULL || g_utf8_validate (title, -1, NULL));
  if (attempt != NULL)
    {
      check_history (attempt);
      mc_attempt_store_put (attempts, entry, attempt);
      g_assert_true (mc_attempt_store_flush (attempts, NULL));
    }
  empty (MC_FOLDER_ATTEMPTS);
}

static void
as_recovery_draft (const uint8_t *data, size_t size)
{
  g_autoptr (McUnsaved) unsaved = NULL;

  put (MC_FOLDER_DRAFTS, "draft.json", data, size);

  g_autoptr (McRecovery) recovery = mc_recovery_adopt (&unsaved, NULL);
  g_assert_true (recovery == NULL || g_utf8_validate (unsaved->text, -1, NULL));
  empty (MC_FOLDER_DRAFTS);
}

static void
as_receipt (const uint8_t *data, size_t size)
{
  g_autofree char *folder = mc_path (MC_FOLDER_USER_PACKS, "ponds");

  put (MC_FOLDER_USER_PACKS, "ponds/" MC_RECEIPT_FILE, data, size);

  g_autoptr (McReceipt) receipt = mc_receipt_read (folder, NULL);
  g_assert_true (receipt == NULL || (receipt->name != NULL && receipt->info != NULL));
  empty (MC_FOLDER_USER_PACKS);
}

static void
play_in_room (McAttempt *attempt)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);

  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    g_assert_cmpint (mc_attempt_get_stock_left (attempt).counts[kind], >=, 0);
  for (int i = 0; i < mc_grid_n_cells (grid); i += 7)
    mc_attempt_apply (attempt, (McMove){ MC_MOVE_CLICK, mc_grid_point (grid, i) }, NULL);
}

static void
play (McJourney *journey)
{
  g_assert_cmpint (mc_attempt_get_mirrors_left (mc_journey_get_attempt (journey)), >=, 0);
  g_array_unref (mc_flight_path_find (journey, (McChunkId){ 0, -1 }));
  mc_journey_enter_room (journey);
  if (mc_journey_get_room_attempt (journey) != NULL)
    play_in_room (mc_journey_get_room_attempt (journey));
}

static void
open_world (void)
{
  g_autofree char *folder = mc_path (MC_FOLDER_WORLDS, "1-1");
  McJourney *journey = mc_journey_open (folder, NULL);

  if (journey != NULL)
    play (journey);
  g_clear_object (&journey);
  empty (MC_FOLDER_WORLDS);
}

/* In the cave of the sample, where these are a room and a hall. A file must have their size. */
static void
as_room (const uint8_t *data, size_t size)
{
  for (int y = -1; y >= -3; y -= 2)
    {
      g_autofree char *folder = mc_path (MC_FOLDER_WORLDS, "1-1");
      g_autofree char *name = g_strdup_printf ("1-1/rooms/0_%d.json", y);
      g_autoptr (McWorldState) state = mc_world_state_new ("A", "3", 2);

      state->lamp.y = y;
      put (MC_FOLDER_WORLDS, name, data, size);
      g_assert_true (mc_world_state_write (state, folder, NULL));
      open_world ();
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  if (size > 0 && data[0] == '[')
    as_settings (data, size);
  else if (memmem (data, size, "\"generator\"", strlen ("\"generator\"")) != NULL)
    {
      put (MC_FOLDER_WORLDS, "1-1/world.json", data, size);
      open_world ();
    }
  else if (memmem (data, size, "\"chunks\"", strlen ("\"chunks\"")) != NULL)
    {
      put (MC_FOLDER_WORLDS, "1-1/world.json", sound_world, strlen (sound_world));
      put (MC_FOLDER_WORLDS, "1-1/regions/0_0.json", data, size);
      put (MC_FOLDER_WORLDS, "1-1/regions/0_-1.json", data, size);
      open_world ();
    }
  else if (memmem (data, size, "\"turned\"", strlen ("\"turned\"")) != NULL)
    as_room (data, size);
  else
    {
      as_attempt (data, size);
      as_recovery_draft (data, size);
      as_receipt (data, size);
    }
  for (char *message = NULL; (message = mc_trouble_take ()) != NULL;)
    g_free (message);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  return 0;
}

/* Where unfinished attempts wait: a file for each, written in the background. What cannot be stored
 * still holds until the program ends. */
#pragma once

#include "mc-saved-attempt.h"

#define MC_TYPE_SHELF (mc_shelf_get_type ())
G_DECLARE_FINAL_TYPE (McShelf, mc_shelf, MC, SHELF, GObject)

McShelf *mc_shelf_new (void);

void mc_shelf_put (McShelf *self, const McEntry *entry, McAttempt *attempt);
void mc_shelf_clear (McShelf *self);

/* Hides the attempt at @entry, but keeps its file until mc_shelf_delete_hidden(). So a win that
 * never reaches the records is there for the next run. */
void mc_shelf_hide (McShelf *self, const McEntry *entry);
void mc_shelf_delete_hidden (McShelf *self, const McEntry *entry);

/* Moves the attempts whose keys start with @prefix, but none onto one that stays. */
void mc_shelf_rekey (McShelf *self, const char *prefix, McRekeyFunc rekey, gpointer data);

/* Returns: (transfer full) (nullable): the stored attempt, unless the grid has changed. */
McAttempt *mc_shelf_get (McShelf *self, const McEntry *entry);

/* Returns: (transfer full) (nullable): the level stored with the attempt under @attempt_key. */
McEntry *mc_shelf_get_entry (McShelf *self, const char *attempt_key);

/* Returns: (transfer full): the McEntry of each unfinished level that is in no pack. */
GPtrArray *mc_shelf_list_loose (McShelf *self);

/* Waits until everything is written; see mc_write_queue_flush(). */
gboolean mc_shelf_flush (McShelf *self, GError **error);

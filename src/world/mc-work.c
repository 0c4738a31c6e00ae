#include "mc-work.h"

#include "mc-delta.h"
#include "mc-placements-text.h"
#include "mc-save-json.h"

#define MAX_COUNT 1000000000

/* Enough for the longest word on every cell. Reading takes time by the square of the length. */
#define LONGEST_LIST (sizeof "47,47,/,green-prism" * (gsize) MC_WINDOW_CELLS)

void
mc_work_clear (McWork *self)
{
  g_bytes_unref (self->pieces);
  g_bytes_unref (self->pencil_marks);
  *self = (McWork){ 0 };
}

McWork
mc_work_copy (const McWork *self)
{
  McWork copy = *self;

  copy.pieces = self->pieces != NULL ? g_bytes_ref (self->pieces) : NULL;
  copy.pencil_marks = self->pencil_marks != NULL ? g_bytes_ref (self->pencil_marks) : NULL;
  return copy;
}

void
mc_work_capture (McWork *self, McAttempt *attempt)
{
  int n_changes = 0;
  const McPlacement *changes = mc_attempt_get_changes (attempt, &n_changes);

  mc_work_clear (self);
  *self = (McWork){ mc_placements_new (), g_bytes_ref (mc_attempt_get_pencil_marks (attempt)),
                    mc_attempt_get_moves (attempt),
                    (int) (mc_attempt_get_milliseconds (attempt) / 1000) };
  for (int i = 0; i < n_changes; i++)
    if (mc_cell_has_trait (changes[i].cell, MC_TRAIT_PLAYERS))
      mc_placements_set (&self->pieces, changes[i].at, &changes[i].cell);
    else if (changes[i].cell.piece == MC_PIECE_FIXED_MIRROR)
      mc_placements_set (&self->pieces, changes[i].at, &MC_CELL (MC_PIECE_FLOOR, 0));
}

/* Returns: (transfer full): the McPlacement that differ from @ground. */
static GArray *
list_changes (const McWork *self, const McGrid *ground)
{
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (McPlacement));
  int count = 0;
  const McPlacement *pieces =
      self->pieces != NULL ? mc_placements_get (self->pieces, &count) : NULL;

  for (int i = 0; i < count; i++)
    {
      const McCell under = mc_grid_get (ground, pieces[i].at);
      const gboolean is_turn = pieces[i].cell.piece == MC_PIECE_FLOOR;
      const McPlacement change = { pieces[i].at, is_turn ? MC_CELL (MC_PIECE_FIXED_MIRROR,
                                                                    mc_slant_other (under.variant))
                                                         : pieces[i].cell };

      if (under.piece == (is_turn ? MC_PIECE_FIXED_MIRROR : MC_PIECE_FLOOR))
        g_array_append_val (changes, change);
    }
  return changes;
}

static void
restore_pencil_marks (GBytes *stored, McAttempt *attempt)
{
  g_autoptr (GBytes) marks = g_bytes_ref (stored);
  int count = 0;
  const McPlacement *all = mc_placements_get (stored, &count);

  for (int i = 0; i < count; i++)
    if (!mc_grid_contains (mc_attempt_get_ground (attempt), all[i].at))
      mc_placements_set (&marks, all[i].at, NULL);
  mc_attempt_set_pencil_marks (attempt, marks);
}

void
mc_work_restore (const McWork *self, McAttempt *attempt, McResume start)
{
  g_autoptr (GArray) changes = list_changes (self, mc_attempt_get_ground (attempt));

  start.changes = (const McPlacement *) changes->data;
  while (start.n_changes < (int) changes->len)
    if (mc_attempt_allows (attempt, start.changes, start.n_changes + 1))
      start.n_changes++;
    else
      g_array_remove_index (changes, start.n_changes);
  start.moves = self->moves;
  start.milliseconds = self->seconds * G_GINT64_CONSTANT (1000);
  if (self->pencil_marks != NULL)
    restore_pencil_marks (self->pencil_marks, attempt);
  mc_attempt_resume (attempt, &start);
}

McGrid *
mc_work_apply (const McWork *self, const McGrid *ground)
{
  g_autoptr (GArray) changes = list_changes (self, ground);
  McGrid *grid = mc_grid_copy (ground);

  for (guint i = 0; i < changes->len; i++)
    mc_grid_set (grid, g_array_index (changes, McPlacement, i).at,
                 g_array_index (changes, McPlacement, i).cell);
  return grid;
}

static void
write_placements (GBytes *placements, JsonObject *object, const char *name)
{
  if (placements == NULL || g_bytes_get_size (placements) == 0)
    return;

  g_autofree char *text = mc_pencil_marks_to_text (placements);
  json_object_set_string_member (object, name, text);
}

void
mc_work_write (const McWork *self, JsonObject *object)
{
  write_placements (self->pieces, object, "pieces");
  write_placements (self->pencil_marks, object, "pencil");
  json_object_set_int_member (object, "moves", self->moves);
  json_object_set_int_member (object, "seconds", self->seconds);
}

gboolean
mc_json_get_placements (JsonObject *object, const char *name, GBytes **placements)
{
  const char *text = mc_json_get_string (object, name);

  if (text != NULL && strlen (text) > LONGEST_LIST)
    return FALSE;
  *placements = mc_pencil_marks_from_text (text);
  return TRUE;
}

gboolean
mc_work_read (McWork *self, JsonObject *object)
{
  mc_work_clear (self);
  return mc_json_get_placements (object, "pieces", &self->pieces)
         && mc_json_get_placements (object, "pencil", &self->pencil_marks)
         && mc_json_get_optional_int (object, "moves", MAX_COUNT, &self->moves)
         && mc_json_get_optional_int (object, "seconds", MAX_COUNT, &self->seconds);
}

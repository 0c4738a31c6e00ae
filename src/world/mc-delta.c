#include "mc-delta.h"

#include "mc-itinerary.h"
#include "mc-move.h"
#include "mc-save-json.h"

#define CELLS_PER_DIGIT 4
#define SET_DIGITS (MC_CHUNK_CELLS / CELLS_PER_DIGIT)
#define ROW_DIGITS (MC_CHUNK_SIDE / CELLS_PER_DIGIT)

int
mc_cell_set_count (const McCellSet *self)
{
  int count = 0;

  for (int y = 0; y < MC_CHUNK_SIDE; y++)
    count += __builtin_popcount (self->rows[y]);
  return count;
}

static gboolean
sets_equal (const McCellSet *a, const McCellSet *b)
{
  return memcmp (a->rows, b->rows, sizeof a->rows) == 0;
}

gboolean
mc_delta_has_same_cells (const McDelta *a, const McDelta *b)
{
  return sets_equal (&a->cleared, &b->cleared) && sets_equal (&a->collected, &b->collected);
}

gboolean
mc_delta_equal (const McDelta *a, const McDelta *b)
{
  return mc_chunk_id_equal (a->id, b->id) && a->lit == b->lit && a->at_par == b->at_par
         && a->room == b->room && memcmp (&a->route, &b->route, sizeof a->route) == 0
         && sets_equal (&a->seen, &b->seen) && mc_delta_has_same_cells (a, b);
}

/* Only a piece of the expected kind is replaced, so that no stored file can make an illegal cell.
 */
void
mc_delta_apply (const McDelta *self, McChunk *chunk)
{
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    {
      McCell *cell = &chunk->cells[i];

      if ((mc_blast_cost (*cell) > 0 && mc_cell_set_has (&self->cleared, mc_chunk_point (i)))
          || (cell->piece == MC_PIECE_CRYSTAL
              && mc_cell_set_has (&self->collected, mc_chunk_point (i))))
        cell->piece = MC_PIECE_FLOOR;
    }
  if (self->lit)
    chunk->cells[mc_chunk_index (chunk->beacon)].piece = MC_PIECE_LIT_BEACON;
}

gboolean
mc_delta_is_solved_hall (const McDelta *self, McCave cave)
{
  const gboolean is_solved = mc_cave_has_rooms (cave) ? self->room >= MC_ROOM_SOLVED
                                                      : mc_cell_set_count (&self->collected) > 0;

  return is_solved && mc_cave_is_hall (cave, self->id);
}

GArray *
mc_deltas_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (McDelta));
}

McDelta *
mc_deltas_find (GArray *deltas, McChunkId id)
{
  for (guint i = 0; i < deltas->len; i++)
    if (mc_chunk_id_equal (g_array_index (deltas, McDelta, i).id, id))
      return &g_array_index (deltas, McDelta, i);
  return NULL;
}

void
mc_deltas_merge (GArray *deltas, const McDelta *delta)
{
  McDelta *known = mc_deltas_find (deltas, delta->id);

  if (known == NULL)
    {
      g_array_append_vals (deltas, delta, 1);
      return;
    }
  known->lit = known->lit || delta->lit;
  known->at_par = known->at_par || delta->at_par;
  known->room = MAX (known->room, delta->room);
  if (known->route.n_corners == 0)
    known->route = delta->route;
  for (int y = 0; y < MC_CHUNK_SIDE; y++)
    {
      known->seen.rows[y] |= delta->seen.rows[y];
      known->cleared.rows[y] |= delta->cleared.rows[y];
      known->collected.rows[y] |= delta->collected.rows[y];
    }
}

void
mc_deltas_list_seen (const McDelta deltas[MC_WINDOW_CHUNKS], guint8 seen[MC_WINDOW_CELLS])
{
  for (int i = 0; i < MC_WINDOW_CELLS; i++)
    {
      const McPoint at = { i % MC_WINDOW_SIDE, i / MC_WINDOW_SIDE };

      seen[i] = mc_cell_set_has (&deltas[mc_window_slot (at)].seen, mc_window_within (at));
    }
}

void
mc_chunk_id_write (McChunkId id, JsonObject *object)
{
  json_object_set_int_member (object, "x", id.x);
  json_object_set_int_member (object, "y", id.y);
}

gboolean
mc_chunk_id_read (McChunkId *id, JsonObject *object)
{
  return mc_json_get_int (object, "x", -MC_MAX_CHUNK_COORDINATE, MC_MAX_CHUNK_COORDINATE, &id->x)
         && mc_json_get_int (object, "y", -MC_MAX_CHUNK_COORDINATE, MC_MAX_CHUNK_COORDINATE,
                             &id->y);
}

JsonObject *
mc_json_object_at (JsonArray *array, guint index)
{
  JsonNode *node = json_array_get_element (array, index);

  return JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

/* Each row is a number of four hex digits whose lowest bit is the leftmost cell. */
static void
write_set (const McCellSet *set, JsonObject *object, const char *name)
{
  char digits[SET_DIGITS + 1];

  if (mc_cell_set_count (set) == 0)
    return;
  for (gsize y = 0; y < MC_CHUNK_SIDE; y++)
    g_snprintf (digits + y * ROW_DIGITS, ROW_DIGITS + 1, "%04x", set->rows[y]);
  json_object_set_string_member (object, name, digits);
}

static gboolean
read_set (McCellSet *set, JsonObject *object, const char *name)
{
  const char *digits = mc_json_get_string (object, name);

  if (digits == NULL)
    return !json_object_has_member (object, name);
  for (int i = 0; i < SET_DIGITS; i++)
    {
      guint16 *row = &set->rows[i / ROW_DIGITS];

      if (!g_ascii_isxdigit (digits[i]))
        return FALSE;
      *row = *row << CELLS_PER_DIGIT | g_ascii_xdigit_value (digits[i]);
    }
  return digits[SET_DIGITS] == '\0';
}

static JsonObject *
write_delta (const McDelta *delta)
{
  JsonObject *chunk = json_object_new ();
  g_autofree char *route = mc_kept_route_to_text (&delta->route);

  mc_chunk_id_write (delta->id, chunk);
  json_object_set_int_member (chunk, "lit", delta->lit);
  if (delta->at_par)
    json_object_set_int_member (chunk, "par", delta->at_par);
  if (delta->room != MC_ROOM_DARK)
    json_object_set_int_member (chunk, "room", delta->room);
  if (*route != '\0')
    json_object_set_string_member (chunk, "route", route);
  write_set (&delta->seen, chunk, "seen");
  write_set (&delta->cleared, chunk, "cleared");
  write_set (&delta->collected, chunk, "collected");
  return chunk;
}

void
mc_deltas_write (const GArray *deltas, JsonObject *object)
{
  JsonArray *chunks = json_array_sized_new (deltas->len);

  for (guint i = 0; i < deltas->len; i++)
    json_array_add_object_element (chunks, write_delta (&g_array_index (deltas, McDelta, i)));
  json_object_set_array_member (object, "chunks", chunks);
}

gboolean
mc_json_get_optional_int (JsonObject *object, const char *name, int max, int *value)
{
  gint64 wide = 0;
  const gboolean ok =
      !json_object_has_member (object, name) || mc_json_get_int (object, name, 0, max, &wide);

  *value = (int) wide;
  return ok;
}

static gboolean
read_delta (McDelta *delta, JsonObject *chunk)
{
  int room = 0;

  if (chunk == NULL || !json_object_has_member (chunk, "lit")
      || !mc_json_get_optional_int (chunk, "lit", TRUE, &delta->lit)
      || !mc_json_get_optional_int (chunk, "par", TRUE, &delta->at_par)
      || !mc_json_get_optional_int (chunk, "room", MC_ROOM_SOLVED_AT_PAR, &room))
    return FALSE;

  const char *route = mc_json_get_string (chunk, "route");
  delta->room = room;
  return mc_chunk_id_read (&delta->id, chunk) && read_set (&delta->seen, chunk, "seen")
         && read_set (&delta->cleared, chunk, "cleared")
         && read_set (&delta->collected, chunk, "collected")
         && (route == NULL || mc_kept_route_from_text (&delta->route, route));
}

gboolean
mc_deltas_read (GArray *deltas, JsonObject *object)
{
  JsonArray *chunks = mc_json_get_array (object, "chunks");

  for (guint i = 0; chunks != NULL && i < json_array_get_length (chunks); i++)
    {
      McDelta delta = { 0 };

      if (!read_delta (&delta, mc_json_object_at (chunks, i)))
        return FALSE;
      g_array_append_val (deltas, delta);
    }
  return chunks != NULL;
}

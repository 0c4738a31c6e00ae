#include "mc-placements-text.h"

#include "mc-level.h"

#define MAX_PIECES (MC_N_STOCK_KINDS * MC_LEVEL_MAX_MIRRORS)

static void
append_word (GString *text, McPlacement placement)
{
  g_autofree char *word = placement.cell.piece == MC_PIECE_FLOOR
                              ? g_strdup_printf ("%d,%d", placement.at.x, placement.at.y)
                              : mc_placement_to_text (placement);

  g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", word);
}

static gboolean
read_word (const char *word, McPlacement *placement)
{
  if (!mc_placement_from_text (word, placement))
    {
      g_autofree char *as_mirror = g_strconcat (word, ",/", NULL);

      if (!mc_placement_from_text (as_mirror, placement))
        return FALSE;
      placement->cell = MC_CELL (MC_PIECE_FLOOR, 0);
    }
  return (guint) placement->at.x < MC_LEVEL_MAX_SIDE && (guint) placement->at.y < MC_LEVEL_MAX_SIDE;
}

static char *
describe_difference (GBytes *from, GBytes *to)
{
  GString *text = g_string_new (NULL);
  int n_old = 0, n_new = 0;
  const McPlacement *old = mc_placements_get (from, &n_old), *new = mc_placements_get (to, &n_new);

  for (int i = 0; i < n_old; i++)
    if (mc_placements_find (to, old[i].at) == NULL)
      append_word (text, (McPlacement){ old[i].at, MC_CELL (MC_PIECE_FLOOR, 0) });
  for (int i = 0; i < n_new; i++)
    {
      const McCell *before = mc_placements_find (from, new[i].at);

      if (before == NULL || !mc_cell_equal (*before, new[i].cell))
        append_word (text, new[i]);
    }
  return g_string_free (text, FALSE);
}

JsonArray *
mc_steps_to_json (GBytes *first, const GPtrArray *states)
{
  JsonArray *steps = json_array_sized_new (states->len);

  for (guint i = 0; i < states->len; i++)
    {
      g_autofree char *step =
          describe_difference (i > 0 ? states->pdata[i - 1] : first, states->pdata[i]);

      json_array_add_string_element (steps, step);
    }
  return steps;
}

/* Returns: (transfer full) (nullable) */
static GBytes *
take_step (GBytes *from, JsonNode *step)
{
  if (json_node_get_value_type (step) != G_TYPE_STRING)
    return NULL;

  g_autoptr (GBytes) state = g_bytes_ref (from);
  g_auto (GStrv) words = g_strsplit (json_node_get_string (step), " ", -1);
  for (GStrv word = words; *word != NULL; word++)
    {
      McPlacement change;

      if (!read_word (*word, &change))
        return NULL;
      mc_placements_set (&state, change.at,
                         change.cell.piece != MC_PIECE_FLOOR ? &change.cell : NULL);
      if (g_bytes_get_size (state) / sizeof change > (gsize) MAX_PIECES)
        return NULL;
    }
  return g_steal_pointer (&state);
}

void
mc_steps_from_json (JsonArray *steps, GBytes *first, GPtrArray *states)
{
  GBytes *state = first;

  for (guint i = 0; steps != NULL && i < MIN (json_array_get_length (steps), MC_STORED_STEPS); i++)
    {
      state = take_step (state, json_array_get_element (steps, i));
      if (state == NULL)
        return;
      g_ptr_array_add (states, state);
    }
}

char *
mc_pencil_marks_to_text (GBytes *marks)
{
  g_autoptr (GBytes) none = mc_placements_new ();

  return describe_difference (none, marks);
}

GBytes *
mc_pencil_marks_from_text (const char *text)
{
  GBytes *marks = mc_placements_new ();
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", " ", -1);
  McPlacement mark;

  for (GStrv word = words; *word != NULL; word++)
    if (read_word (*word, &mark))
      mc_placements_set (&marks, mark.at, &mark.cell);
  return marks;
}

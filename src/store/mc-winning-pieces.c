/* The setting is one string of "HASH=PIECE PIECE;" for each grid. A dictionary would take as long
 * to parse at launch as the records do. */
#include "mc-winning-pieces.h"

/* Returns: (nullable): the item of @wins with the same hash as @item. */
static const char *
find_item (const char *wins, const char *item)
{
  g_autofree char *start = g_strndup (item, strcspn (item, "=") + 1);

  return strstr (wins, start);
}

static int
count_pieces (const char *item)
{
  int n_slants = 0;

  for (; *item != '\0' && *item != ';'; item++)
    n_slants += *item == '/' || *item == '\\';
  return n_slants;
}

static GVariant *
with_item (GVariant *old, GVariant *argument)
{
  const char *item = g_variant_get_string (argument, NULL);
  GString *wins = g_string_new (g_variant_get_string (old, NULL));
  const char *earlier = find_item (wins->str, item);

  if (earlier == NULL)
    g_string_append_printf (wins, "%s;", item);
  else if (count_pieces (item) <= count_pieces (earlier))
    {
      const gssize place = earlier - wins->str;

      g_string_erase (wins, place, (gssize) strcspn (earlier, ";"));
      g_string_insert (wins, place, item);
    }
  return g_variant_new_take_string (g_string_free (wins, FALSE));
}

void
mc_winning_pieces_add (McSettings *settings, const McLevelEntry *entry, McAttempt *attempt)
{
  if (!entry->in_pack)
    return;

  int n_pieces = 0;
  const McPlacement *pieces = mc_attempt_get_changes (attempt, &n_pieces);
  g_autoptr (GString) item = g_string_new (NULL);

  for (int i = 0; i < n_pieces; i++)
    if (mc_beam_directions_at (mc_attempt_get_beam (attempt),
                               mc_grid_index (entry->level->grid, pieces[i].at))
        != 0)
      {
        g_autofree char *piece = mc_placement_to_text (pieces[i]);

        g_string_append_printf (item, "%s%s", item->len > 0 ? " " : "", piece);
      }
  mc_settings_change (
      settings, (McSettingsChange){ "winning-pieces", with_item,
                                    g_variant_new_printf ("%s=%s", entry->grid_hash, item->str),
                                    .is_written_with_next = TRUE });
}

McGrid *
mc_winning_pieces_find (McSettings *settings, const McLevelEntry *entry)
{
  g_autoptr (GVariant) wins =
      g_settings_get_value (mc_settings_values (settings), "winning-pieces");
  g_autofree char *start = g_strconcat (entry->grid_hash, "=", NULL);
  const char *item = find_item (g_variant_get_string (wins, NULL), start);

  if (item == NULL)
    return NULL;

  g_autofree char *text = g_strndup (item, strcspn (item, ";"));
  g_auto (GStrv) words = g_strsplit (text + strlen (start), " ", -1);
  g_autoptr (McGrid) grid = mc_grid_copy (entry->level->grid);

  for (GStrv word = words; *word != NULL; word++)
    {
      McPlacement piece;

      if (!mc_placement_from_text (*word, &piece)
          || mc_grid_get (grid, piece.at).piece != MC_PIECE_FLOOR)
        return NULL;
      mc_grid_set (grid, piece.at, piece.cell);
    }
  return g_steal_pointer (&grid);
}

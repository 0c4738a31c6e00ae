#include "mc-repair.h"

#include "mc-grid-text.h"
#include "mc-header.h"
#include "mc-legend-text.h"
#include "mc-level.h"
#include "mc-rewrite.h"

#include <glib/gi18n.h>

#define FIRST_BUDGET "5"

/* The grid's mending does the rest of the row. */
static void
turn_comment_into_row (McRewrite *rewrite, const McLine *line)
{
  mc_rewrite_drop (rewrite, (McSpan){ line->content.start, line->content.start + 1 });
  g_string_append_unichar (rewrite->out, MC_WALL_SYMBOL);
}

static void
move_note_below (McRewrite *rewrite, const McLine *line)
{
  mc_rewrite_drop (rewrite, (McSpan){ line->content.end, line->note.start });
  mc_rewrite_break_line (rewrite, line);
  if (*line->note.start != '#')
    g_string_append (rewrite->out, "# ");
}

/* Whether another line gives the letter its piece. @uncounted loses the letter when this one does.
 */
static gboolean
is_spare_legend (const McLine *line, const McLegend *legend, McLegend *uncounted)
{
  const int letter = (int) mc_span_first (line->key);
  g_autofree char *words = mc_span_dup (line->value);
  McCell cell;

  if (legend->cells[letter].piece == MC_PIECE_UNKNOWN)
    return FALSE;
  if (!mc_legend_has (uncounted, letter) || !mc_cell_from_words (words, &cell, NULL, NULL))
    return TRUE;
  uncounted->cells[letter] = MC_CELL (MC_PIECE_WALL, 0);
  return FALSE;
}

static gboolean
is_out_of_place (const McLine *line, GHashTable *keys)
{
  if (line->kind == MC_LINE_FIELD)
    return !g_hash_table_add (keys, mc_key_normalize (line->key));
  return line->kind == MC_LINE_STRAY;
}

static char *
mend_lines (const char *text)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const McLegend legend = mc_legend_text_read (text);
  McLegend uncounted = legend;
  McRewrite rewrite = mc_rewrite_begin (text);

  for (McLine line = mc_lines_begin (text); mc_lines_next (&line);)
    if (line.resembles_row)
      turn_comment_into_row (&rewrite, &line);
    else if (mc_span_length (line.note) > 0)
      move_note_below (&rewrite, &line);
    else if (line.kind == MC_LINE_LEGEND ? is_spare_legend (&line, &legend, &uncounted)
                                         : is_out_of_place (&line, keys))
      {
        mc_rewrite_keep (&rewrite, line.content.start);
        g_string_append (rewrite.out, "# ");
      }
  return mc_rewrite_finish (&rewrite);
}

/* Takes @text. */
static char *
require (char *text, const char *key, const char *value)
{
  g_autofree char *old_text = text;
  g_autofree char *old_value = mc_header_get (text, key);

  if (old_value != NULL && *old_value != '\0')
    return g_steal_pointer (&old_text);
  return mc_header_set (text, key, value);
}

const char *
mc_repair_default_name (void)
{
  /* Translators: the name of a level that its designer has not named yet. */
  return _ ("New Level");
}

char *
mc_repair (const char *text, int id)
{
  g_autofree char *number = g_strdup_printf ("%d", id);
  char *mended = require (mend_lines (text), MC_KEY_ID, number);

  mended = require (mended, MC_KEY_NAME, mc_repair_default_name ());
  mended = require (mended, MC_KEY_DIFFICULTY, mc_difficulty_to_string (MC_EASY));

  g_autofree char *headed = require (mended, MC_KEY_MIRRORS, FIRST_BUDGET);
  return mc_grid_text_mend (headed);
}

#include "mc-format.h"

#include <glib/gi18n.h>

char *
mc_format_time (gint64 milliseconds)
{
  const int seconds = (int) CLAMP (milliseconds / 1000, 0, G_MAXINT);

  if (seconds < 3600)
    return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
  return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

char *
mc_format_moves (int moves)
{
  return g_strdup_printf (ngettext ("%d move", "%d moves", moves), moves);
}

char *
mc_format_pieces (int count, McStock stock)
{
  return g_strdup_printf (mc_stock_is_only_mirrors (stock)
                              ? ngettext ("%d mirror", "%d mirrors", count)
                              : ngettext ("%d piece", "%d pieces", count),
                          count);
}

char *
mc_format_record (const McRecord *record, McStock stock)
{
  g_autofree char *time = mc_format_time (record->milliseconds);
  g_autofree char *moves = mc_format_moves (record->moves);
  g_autofree char *pieces = mc_format_pieces (record->mirrors, stock);

  return g_strjoin (" · ", time, moves, pieces, NULL);
}

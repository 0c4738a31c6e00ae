#include "mc-test.h"

#include <locale.h>

void
mc_test_init (int *argc, char ***argv)
{
  (void) setlocale (LC_ALL, "");
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

McGrid *
mc_test_grid (const char *rows)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (rows));
  g_auto (GStrv) lines = g_strsplit (trimmed, "\n", -1);
  McGrid *grid = mc_grid_new ((int) g_utf8_strlen (lines[0], -1), (int) g_strv_length (lines));
  McCell *cell = grid->cells;

  for (int y = 0; y < grid->height; y++)
    {
      g_assert_cmpint (g_utf8_strlen (lines[y], -1), ==, grid->width);
      for (const char *at = lines[y]; *at != '\0'; at = g_utf8_next_char (at))
        g_assert_true (mc_cell_from_symbol (g_utf8_get_char (at), cell++));
    }
  mc_grid_survey (grid);
  return grid;
}

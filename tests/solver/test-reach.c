/* Where branching light reaches. For a single beam, see test-exactness.c. */
#include "mc-reach.h"
#include "mc-test.h"

/* @want has a star for each cell that is reached. */
static void
assert_reach (const char *rows, McStock stock, const char *want)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);
  g_autofree guint8 *reached = g_malloc (mc_grid_n_cells (grid));
  g_autoptr (GString) text = g_string_new (NULL);

  mc_reach_mark_cells (grid, stock, reached);
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    g_string_append_printf (text, "%s%c", i > 0 && i % grid->width == 0 ? " " : "",
                            reached[i] ? '*' : '-');
  g_assert_cmpstr (text->str, ==, want);
}

static void
test_lamps_and_splitters (void)
{
  assert_reach ("S = splitter /\n"
                "...▼\n"
                "►S█.\n"
                "....\n",
                MC_MIRRORS (0), "-*-* **-* ---*");
}

static void
test_colors (void)
{
  const char *rows = "L = yellow lamp right\n"
                     "R = red filter\n"
                     "G = green filter\n"
                     "█.█.█\n"
                     "█R█G█\n"
                     "L....\n";

  assert_reach (rows, (McStock){ .counts[MC_STOCK_RED_PRISM] = 1 }, "-*--- -*-*- *****");
  assert_reach (rows, (McStock){ .counts[MC_STOCK_BLUE_PRISM] = 1 }, "----- ----- *****");
  assert_reach (rows, (McStock){ .counts[MC_STOCK_SPLITTER] = 1 }, "-*-*- -*-*- *****");
}

static void
test_doors (void)
{
  const char *rows = "S = switch 1\n"
                     "D = door 1\n"
                     "█S██\n"
                     "►.D.\n";

  assert_reach (rows, MC_MIRRORS (0), "---- **--");
  assert_reach (rows, (McStock){ .counts[MC_STOCK_SPLITTER] = 1 }, "-*-- ****");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/reach/follows-every-lamp-and-branch", test_lamps_and_splitters);
  g_test_add_func ("/reach/turns-a-colour-only-with-pieces-that-can", test_colors);
  g_test_add_func ("/reach/passes-a-door-whose-switch-it-reaches", test_doors);
  return g_test_run ();
}

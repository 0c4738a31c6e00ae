#include "mc-preview.h"
#include "mc-test.h"

/* Returns: (transfer full): the colour and the end of each trail, with @kind put on 2,1. */
static char *
describe_trails (McStockKind kind)
{
  g_autoptr (McGrid) grid = mc_test_grid (".....\n"
                                          "►...█");
  McRules rules = { 0 };

  rules.stock.counts[kind] = 1;

  g_autoptr (McAttempt) attempt = mc_attempt_new (grid, rules);
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (McMark));
  GString *text = g_string_new (NULL);

  mc_preview_move (attempt,
                   (McMove){ MC_MOVE_CLICK, { 2, 1 }, .piece = mc_stock_kinds[kind].piece }, marks);
  for (guint i = 0; i < marks->len; i++)
    {
      const McMark *mark = &g_array_index (marks, McMark, i);

      if (mark->kind == MC_MARK_TRAIL)
        g_string_append_printf (text, "%s to %d,%d;",
                                mark->color != MC_NO_COLOR ? mc_light_color_word (mark->color)
                                                           : "amber",
                                mark->to.x, mark->to.y);
    }
  return g_string_free (text, FALSE);
}

static void
test_trails_show_new_ways_and_new_colours (void)
{
  g_autofree char *prism = describe_trails (MC_STOCK_RED_PRISM);
  g_autofree char *splitter = describe_trails (MC_STOCK_SPLITTER);

  g_assert_cmpstr (prism, ==, "cyan to 3,1;red to 2,0;");
  g_assert_cmpstr (splitter, ==, "amber to 2,0;");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/preview/trails-show-new-ways-and-new-colours",
                   test_trails_show_new_ways_and_new_colours);
  return g_test_run ();
}

#include "mc-cursor-stops.h"
#include "mc-narrator.h"
#include "mc-test.h"

#define assert_says(call, wanted)                                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *said = (call);                                                                \
    g_assert_cmpstr (said, ==, wanted);                                                            \
  }                                                                                                \
  G_STMT_END

static McAttempt *
attempt_at (const char *drawing)
{
  g_autoptr (McGrid) grid = mc_test_grid (drawing);

  return mc_attempt_new (grid, (McRules){ { .counts = { 2, 1 } } });
}

static void
place (McAttempt *attempt, int x, int y, McStockKind kind, McSlant slant)
{
  g_assert_true (mc_attempt_apply (
      attempt, (McMove){ MC_MOVE_PLACE, { x, y }, .piece = mc_stock_piece (kind, slant) }, NULL));
}

static void
test_mixed_light (void)
{
  g_autoptr (McAttempt) attempt = attempt_at ("r = red lamp right\ng = green lamp down\n"
                                              "c = yellow crystal\nt = yellow target right\n"
                                              "..g..\n"
                                              "r.c.t\n"
                                              ".....");

  assert_says (mc_narrate_cell (attempt, (McPoint){ 2, 1 }),
               "Crystal, yellow, column 3, row 2. This crystal wants yellow and gets yellow. "
               "Red light comes in going right. Green light comes in going down.");
  assert_says (mc_narrate_piece (attempt, (McPoint){ 4, 1 }),
               "This target wants yellow but gets red.");
  assert_says (mc_narrate_move (attempt, MC_STOCK_SPLITTER),
               "The light ends in 2 places. 1 goal of 2 is content. "
               "A target wants yellow but gets red. "
               "The splitter is chosen. 2 mirrors are left. 1 splitter is left.");
}

static void
test_marked_faults_first (void)
{
  g_autoptr (McAttempt) attempt = attempt_at ("r = red lamp right\nc = yellow crystal\n"
                                              "t = green target right\nb = bat\n"
                                              "r.c.b.t");

  assert_says (mc_narrate_obstacles (attempt),
               "The light has woken 1 bat. A target wants green but gets red. "
               "A crystal wants yellow but gets red.");
}

static void
test_doors_and_bats (void)
{
  g_autoptr (McAttempt) attempt = attempt_at ("d = door 2\nw = switch 2\nb = bat\n"
                                              ".w...\n"
                                              "►.db△\n"
                                              ".....");

  assert_says (mc_narrate_cell (attempt, (McPoint){ 2, 1 }),
               "Door 2, column 3, row 2. Door 2 is shut.");
  assert_says (mc_narrate_cell (attempt, (McPoint){ 3, 1 }),
               "Bat, column 4, row 2. This bat is asleep.");
  place (attempt, 1, 1, MC_STOCK_SPLITTER, MC_SLASH);
  assert_says (mc_narrate_piece (attempt, (McPoint){ 1, 0 }),
               "Switch 2 is lit. Light on a switch opens the doors of its number.");
  assert_says (mc_narrate_piece (attempt, (McPoint){ 3, 1 }),
               "This bat is awake. No light may touch a bat.");
  assert_says (mc_narrate_move (attempt, MC_STOCK_MIRROR),
               "The light ends in 2 places. Door 2 is open. The light has woken 1 bat. "
               "1 target is still dark. "
               "Light may cross a target. To light this one, it must enter from below. "
               "The mirror is chosen. 2 mirrors are left.");
}

static void
test_dark_cells (void)
{
  g_autoptr (McAttempt) attempt = attempt_at ("d = door 1\nw = switch 1\nf = red filter\n"
                                              "s = splitter /\np = red prism /\n"
                                              "►.w..△\n"
                                              "......\n"
                                              "dwfsp.");

  for (McPoint at = { 0, 2 }; at.x < 6; at.x++)
    {
      g_autofree char *darkness = g_strdup_printf ("Darkness, column %d, row 3.", at.x + 1);
      g_autoptr (GError) error = NULL;

      assert_says (mc_narrate_cell (attempt, at), darkness);
      assert_says (mc_narrate_piece (attempt, at), NULL);
      mc_attempt_apply (attempt, (McMove){ MC_MOVE_CLICK, at }, &error);
      g_assert_cmpstr (error->message, ==,
                       "It is too dark there. Pieces go only where light has been.");
    }
}

/* Returns: (transfer full): the first @n_stops, as "x,y x,y ". */
static char *
list_stops (McAttempt *attempt, McPoint (*next) (McAttempt *, McPoint), int n_stops)
{
  GString *list = g_string_new (NULL);
  McPoint cursor = MC_NOWHERE;

  for (int i = 0; i < n_stops; i++)
    {
      cursor = next (attempt, cursor);
      g_string_append_printf (list, "%d,%d ", cursor.x, cursor.y);
    }
  return g_string_free (list, FALSE);
}

static void
test_stops (void)
{
  g_autoptr (McAttempt) attempt = attempt_at ("b = bat\n"
                                              "b..△.\n"
                                              "►...█\n"
                                              "►.◆.▷");

  place (attempt, 1, 1, MC_STOCK_SPLITTER, MC_SLASH);
  assert_says (list_stops (attempt, mc_cursor_next_lamp, 3), "0,1 0,2 0,1 ");
  assert_says (list_stops (attempt, mc_cursor_next_beam_end, 4), "1,0 3,1 4,2 1,0 ");
  assert_says (list_stops (attempt, mc_cursor_next_goal, 5), "3,0 2,2 4,2 0,0 3,0 ");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/spectrum-words/goals-tell-what-they-want-and-get", test_mixed_light);
  g_test_add_func ("/spectrum-words/doors-switches-and-bats-tell-their-state", test_doors_and_bats);
  g_test_add_func ("/spectrum-words/dark-cells-all-sound-alike", test_dark_cells);
  g_test_add_func ("/spectrum-words/keys-visit-every-lamp-beam-end-goal-and-bat", test_stops);
  g_test_add_func ("/spectrum-words/faults-that-the-board-marks-come-first",
                   test_marked_faults_first);
  return g_test_run ();
}

/* Sweeping, going on after a win, starting over and tracing back. */
#include "mc-feed-line.h"
#include "mc-sweep.h"
#include "mc-test.h"

#define MIRROR MC_CELL (MC_PIECE_MIRROR, MC_SLASH)

static const char hall[] = "...........\n"
                           "......△....\n"
                           "...........\n"
                           "...........\n"
                           "►...~......\n"
                           "███████████";

static McAttempt *
attempt_new (const char *rows, McRules rules)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);

  return mc_attempt_new (grid, rules);
}

static void
click (McAttempt *attempt, int x, int y)
{
  g_assert_true (mc_attempt_apply (attempt, (McMove){ MC_MOVE_CLICK, { x, y } }, NULL));
}

static McSweep
sweep_from_to (McAttempt *attempt, McPoint from, McPoint to)
{
  McSweep sweep;

  g_assert_true (mc_sweep_begin (&sweep, attempt, from, MIRROR));
  mc_sweep_move (&sweep, to);
  return sweep;
}

static void
count (int *times)
{
  (*times)++;
}

static void
test_fast_sweep (void)
{
  g_autoptr (McAttempt) attempt = attempt_new (hall, (McRules){ MC_MIRRORS (1) });
  int n_changes = 0;

  g_signal_connect_swapped (attempt, "changed", G_CALLBACK (count), &n_changes);
  sweep_from_to (attempt, (McPoint){ 1, 4 }, (McPoint){ 10, 4 });
  mc_assert_point (mc_beam_last (mc_attempt_get_beam (attempt))->to, 10, 0);
  for (int x = 0; x <= 10; x++)
    g_assert_true (mc_attempt_knows (attempt, (McPoint){ x, 1 }));
  g_assert_cmpint (n_changes, ==, 0);

  mc_attempt_end_sweep (attempt);
  g_assert_false (mc_attempt_is_won (attempt));
  g_assert_cmpint (mc_attempt_get_moves (attempt), ==, 1);
  mc_attempt_undo (attempt);
  g_assert_cmpint (mc_attempt_get_mirrors_left (attempt), ==, 1);
  g_assert_false (mc_attempt_can_undo (attempt));
  g_assert_true (mc_attempt_knows (attempt, (McPoint){ 3, 0 }));
}

static void
test_only_the_release_wins (void)
{
  g_autoptr (McAttempt) attempt = attempt_new (hall, (McRules){ MC_MIRRORS (1) });

  sweep_from_to (attempt, (McPoint){ 2, 4 }, (McPoint){ 6, 4 });
  g_assert_true (mc_attempt_sweep_would_win (attempt));
  g_assert_false (mc_attempt_is_won (attempt));
  mc_attempt_end_sweep (attempt);
  g_assert_true (mc_attempt_is_won (attempt));
}

static void
test_cells_that_cannot_take_the_piece (void)
{
  g_autoptr (McAttempt) attempt = attempt_new (hall, (McRules){ MC_MIRRORS (2) });
  McSweep sweep;

  click (attempt, 9, 4);
  g_assert_false (mc_sweep_begin (&sweep, attempt, (McPoint){ 4, 4 }, MIRROR));
  g_assert_false (mc_sweep_begin (&sweep, attempt, (McPoint){ 2, 0 }, MIRROR));
  sweep = sweep_from_to (attempt, (McPoint){ 1, 4 }, (McPoint){ 4, 4 });
  mc_assert_point (sweep.piece.at, 3, 4);
  /* The hand strays into the rock, and the piece slides along it up to the other mirror. */
  mc_sweep_move (&sweep, (McPoint){ 4, 5 });
  mc_sweep_move (&sweep, (McPoint){ 9, 5 });
  mc_assert_point (sweep.piece.at, 8, 4);
  mc_attempt_end_sweep (attempt);
  g_assert_false (mc_sweep_begin (&sweep, attempt, (McPoint){ 1, 4 }, MIRROR));
}

static void
test_cancelled_sweep (void)
{
  g_autoptr (McAttempt) attempt = attempt_new (hall, (McRules){ MC_MIRRORS (1) });

  for (int round = 0; round < 2; round++)
    {
      sweep_from_to (attempt, (McPoint){ 1, 4 }, (McPoint){ 3, 4 });
      mc_attempt_cancel_sweep (attempt);
      g_assert_cmpint (mc_attempt_get_moves (attempt), ==, 1);
      g_assert_cmpint (mc_attempt_get_mirrors_left (attempt), ==, 1);
      g_assert_false (mc_attempt_can_undo (attempt));
    }
  g_assert_true (mc_attempt_knows (attempt, (McPoint){ 3, 0 }));
}

static void
test_undo_in_mid_sweep (void)
{
  g_autoptr (McAttempt) attempt = attempt_new (hall, (McRules){ MC_MIRRORS (1) });

  click (attempt, 2, 4);

  McSweep sweep = sweep_from_to (attempt, (McPoint){ 2, 4 }, (McPoint){ 3, 4 });
  mc_sweep_turn (&sweep);
  mc_attempt_undo (attempt);
  g_assert_false (mc_attempt_is_sweeping (attempt));
  g_assert_true (
      mc_cell_equal (mc_grid_get (mc_attempt_get_grid (attempt), (McPoint){ 2, 4 }), MIRROR));
}

/* With three mirrors, where one would do. */
static McAttempt *
win_clumsily (McRules rules)
{
  McAttempt *attempt = attempt_new (hall, rules);

  click (attempt, 2, 4);
  click (attempt, 2, 3);
  click (attempt, 6, 3);
  g_assert_true (mc_attempt_is_won (attempt));
  return attempt;
}

static void
test_improve (void)
{
  g_autoptr (McAttempt) attempt = win_clumsily ((McRules){ MC_MIRRORS (4) });

  mc_attempt_improve (attempt);
  g_assert_false (mc_attempt_is_won (attempt));
  g_assert_true (mc_attempt_knows (attempt, (McPoint){ 10, 0 }));
  click (attempt, 6, 4); /* in no light yet */
  g_assert_false (mc_attempt_is_won (attempt));
  click (attempt, 2, 3);
  mc_attempt_undo (attempt);
  g_assert_false (mc_attempt_is_won (attempt));

  mc_attempt_apply (attempt, (McMove){ MC_MOVE_REMOVE, { 6, 3 } }, NULL);
  mc_attempt_apply (attempt, (McMove){ MC_MOVE_REMOVE, { 2, 4 } }, NULL);
  g_assert_true (mc_attempt_is_won (attempt));
  g_assert_cmpint (mc_attempt_get_outcome (attempt).n_pieces, ==, 1);
  g_assert_cmpint (mc_attempt_get_moves (attempt), ==, 8);
}

static void
test_start_over (void)
{
  g_autoptr (McAttempt) fresh = attempt_new (hall, (McRules){ MC_MIRRORS (2) });
  g_autoptr (McAttempt) attempt = attempt_new (hall, (McRules){ MC_MIRRORS (2) });
  const int n_cells = mc_grid_n_cells (mc_attempt_get_grid (fresh));

  mc_attempt_resume (attempt, &(McResume){ .milliseconds = 9000 });
  click (attempt, 2, 4);
  mc_attempt_set_pencil_marks (attempt, mc_history_current (mc_attempt_get_history (attempt)));
  sweep_from_to (attempt, (McPoint){ 2, 3 }, (McPoint){ 2, 0 });
  mc_attempt_start_over (attempt);
  g_assert_true (mc_attempt_is_untouched (attempt));
  g_assert_false (mc_attempt_can_undo (attempt));
  g_assert_cmpint (mc_attempt_get_mirrors_left (attempt), ==, 2);
  g_assert_cmpint (mc_attempt_get_milliseconds (attempt), <, 9000);
  g_assert_cmpmem (mc_attempt_get_light (attempt), n_cells, mc_attempt_get_light (fresh), n_cells);
}

/* @legs: where each leg of the line back from the first target ends, and its colour's initial. */
static void
assert_feed (const char *rows, gboolean is_revealed, const char *legs)
{
  g_autoptr (McAttempt) attempt = attempt_new (rows, (McRules){ .is_revealed = is_revealed });
  g_autoptr (GString) found = g_string_new (NULL);
  g_auto (McBeam) feed = MC_BEAM_INIT;

  mc_feed_line_trace (&feed, attempt, mc_attempt_get_grid (attempt)->targets[0]);
  for (const McSegment *leg = feed.segments; leg < feed.segments + feed.n_segments; leg++)
    if (leg->length > 0 && !leg->is_jump)
      g_string_append_printf (found, "%d,%d%c ", leg->to.x, leg->to.y,
                              *mc_light_color_word (leg->color));
  g_assert_cmpstr (g_strchomp (found->str), ==, legs);
}

static void
test_feed_through_pieces (void)
{
  assert_feed ("█/.~◆▷\n"
               "█.████\n"
               "█1█..1\n"
               "███╲.╱",
               TRUE, "1,0w 1,2w 5,3w 3,3w 3,2w");
  assert_feed (".►..▷", TRUE, "1,0w");
  assert_feed (".◄..▷", TRUE, "0,0w");
  /* Another target lets light pass, unless it would take it. */
  assert_feed ("◁.▷.◁.", TRUE, "4,0w");
}

static void
test_feed_in_the_dark (void)
{
  assert_feed ("▲....▷\n"
               "██.►..",
               FALSE, "4,0w");
}

static void
test_feed_in_the_spectrum (void)
{
  assert_feed ("Y = yellow target right\nP = red prism /\nF = blue filter\n"
               "..F.P.Y\n"
               "████.██",
               TRUE, "4,0y 2,0g 4,1r");
  assert_feed ("D = door 1\nW = switch 1\n"
               ".D.▷\n"
               "▲W..",
               TRUE, "2,0w");
  assert_feed ("D = door 1\nW = switch 1\n"
               ".D.▷\n"
               "►W..",
               TRUE, "0,0w");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/sweep/a-fast-one-lights-from-every-cell-and-is-one-move", test_fast_sweep);
  g_test_add_func ("/sweep/only-the-release-wins", test_only_the_release_wins);
  g_test_add_func ("/sweep/the-piece-waits-or-slides-where-it-cannot-go",
                   test_cells_that_cannot_take_the_piece);
  g_test_add_func ("/sweep/a-cancelled-one-costs-a-move-only-for-new-light", test_cancelled_sweep);
  g_test_add_func ("/sweep/undo-only-puts-the-piece-back", test_undo_in_mid_sweep);
  g_test_add_func ("/improve/only-a-move-that-makes-a-new-win-ends-it", test_improve);
  g_test_add_func ("/start-over/forgets-everything", test_start_over);
  g_test_add_func ("/feed/goes-through-pieces-and-ends-in-its-lamp", test_feed_through_pieces);
  g_test_add_func ("/feed/keeps-to-known-ground", test_feed_in_the_dark);
  g_test_add_func ("/feed/follows-colours-and-open-doors", test_feed_in_the_spectrum);
  return g_test_run ();
}

#include "mc-attempt.h"
#include "mc-test.h"

static const char cave[] = "█████████\n"
                           "█......△█\n"
                           "█..╱~...█\n"
                           "█►......█\n"
                           "█.█.....█\n"
                           "█...█...█\n"
                           "█████████";

static McAttempt *
attempt_new (const char *rows, McRules rules)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);

  return mc_attempt_new (grid, rules);
}

static McMove
click (int x, int y)
{
  return (McMove){ MC_MOVE_CLICK, { x, y } };
}

static McMove
blast (int x, int y)
{
  return (McMove){ MC_MOVE_BLAST, { x, y } };
}

static McMove
shift (int x, int y, int to_x, int to_y)
{
  return (McMove){ MC_MOVE_SHIFT, { x, y }, { to_x, to_y } };
}

static void
make (McAttempt *attempt, McMove move)
{
  g_autoptr (GError) error = NULL;

  mc_attempt_apply (attempt, move, &error);
  g_assert_no_error (error);
}

static gunichar
symbol_at (McAttempt *attempt, int x, int y)
{
  return mc_cell_to_symbol (mc_grid_get (mc_attempt_get_grid (attempt), (McPoint){ x, y }));
}

static McLight
light_at (McAttempt *attempt, int x, int y)
{
  return mc_attempt_get_light (attempt)[y * mc_attempt_get_grid (attempt)->width + x];
}

static void
count (int *counter)
{
  (*counter)++;
}

/* Returns: (transfer full): the message. */
static char *
refusal (McAttempt *attempt, McMove move, McMoveError code)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *before = mc_grid_to_text (mc_attempt_get_grid (attempt));
  const int moves = mc_attempt_get_moves (attempt);

  g_assert_false (mc_attempt_apply (attempt, move, &error));
  g_assert_error (error, MC_MOVE_ERROR, (int) code);

  g_autofree char *after = mc_grid_to_text (mc_attempt_get_grid (attempt));
  g_assert_cmpstr (before, ==, after);
  g_assert_cmpint (mc_attempt_get_moves (attempt), ==, moves);
  return g_strdup (error->message);
}

#define assert_refused(attempt, move, code) g_free (refusal (attempt, move, code))

static void
test_clicks_cycle (void)
{
  g_autoptr (McAttempt) attempt = attempt_new (cave, (McRules){ MC_MIRRORS (1) });
  int changes = 0;

  g_signal_connect_swapped (attempt, "changed", G_CALLBACK (count), &changes);
  make (attempt, click (5, 3));
  g_assert_cmpint (symbol_at (attempt, 5, 3), ==, '/');
  g_assert_cmpint (mc_attempt_get_mirrors_left (attempt), ==, 0);
  make (attempt, click (5, 3));
  g_assert_cmpint (symbol_at (attempt, 5, 3), ==, '\\');
  make (attempt, click (5, 3));
  g_assert_cmpint (symbol_at (attempt, 5, 3), ==, '.');
  g_assert_cmpint (mc_attempt_get_moves (attempt), ==, 1);
  g_assert_false (mc_attempt_can_undo (attempt));
  g_assert_cmpint (changes, ==, 3);
}

static void
test_refusals (void)
{
  g_autoptr (McAttempt) attempt = attempt_new (cave, (McRules){ MC_MIRRORS (2) });
  static const McPoint not_floor[] = {
    { 2, 4 }, { 1, 3 }, { 3, 2 }, { 4, 2 }, { 7, 1 }, { -1, 3 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (not_floor); i++)
    assert_refused (attempt, click (not_floor[i].x, not_floor[i].y), MC_MOVE_ERROR_NOT_FLOOR);
  assert_refused (attempt, ((McMove){ MC_MOVE_REMOVE, { 3, 2 } }), MC_MOVE_ERROR_NO_MIRROR_THERE);
  assert_refused (attempt, shift (5, 3, 6, 3), MC_MOVE_ERROR_NO_MIRROR_THERE);
  make (attempt, click (5, 2));
  make (attempt, click (6, 2));
  assert_refused (attempt, click (7, 3), MC_MOVE_ERROR_NO_MIRRORS_LEFT);
  assert_refused (attempt, shift (5, 2, 6, 2), MC_MOVE_ERROR_NOT_FLOOR);
  assert_refused (attempt, shift (5, 2, 5, 5), MC_MOVE_ERROR_UNSEEN);
  make (attempt, shift (5, 2, 7, 3));
  assert_refused (attempt, click (6, 2), MC_MOVE_ERROR_WON);
}

static void
test_refusal_hides_the_dark (void)
{
  g_autoptr (McAttempt) attempt = attempt_new (cave, (McRules){ MC_MIRRORS (1) });
  g_autofree char *on_rock = refusal (attempt, click (4, 5), MC_MOVE_ERROR_UNSEEN);
  g_autofree char *on_floor = refusal (attempt, click (5, 5), MC_MOVE_ERROR_UNSEEN);

  g_assert_cmpstr (on_rock, ==, on_floor);
}

static void
test_undo_keeps_moves_and_memory (void)
{
  g_autoptr (McAttempt) attempt = attempt_new (cave, (McRules){ MC_MIRRORS (2) });

  make (attempt, click (5, 3));
  g_assert_cmpint (light_at (attempt, 5, 1), ==, MC_LIGHT_FULL);
  mc_attempt_undo (attempt);
  mc_attempt_undo (attempt);
  g_assert_cmpint (light_at (attempt, 5, 1), ==, MC_LIGHT_MEMORY);
  g_assert_true (mc_attempt_can_redo (attempt));
  mc_attempt_redo (attempt);
  g_assert_cmpint (mc_attempt_get_moves (attempt), ==, 3);

  make (attempt, click (5, 1));
  make (attempt, (McMove){ MC_MOVE_RESTART });
  g_assert_cmpint (mc_attempt_get_mirrors_left (attempt), ==, 2);
  g_assert_cmpint (mc_attempt_get_moves (attempt), ==, 4);
  mc_attempt_undo (attempt);
  g_assert_cmpint (mc_attempt_get_mirrors_left (attempt), ==, 0);
}

static void
test_clock (void)
{
  g_autoptr (McAttempt) attempt = attempt_new (cave, (McRules){ MC_MIRRORS (2) });

  mc_attempt_run_clock (attempt, TRUE);
  g_usleep (3000);
  make (attempt, click (2, 2));
  make (attempt, click (7, 3));
  g_assert_true (mc_attempt_is_won (attempt));
  g_assert_cmpint (mc_attempt_get_outcome (attempt).n_pieces, ==, 1);

  const gint64 at_win = mc_attempt_get_milliseconds (attempt);
  g_assert_cmpint (at_win, >=, 3);
  mc_attempt_run_clock (attempt, TRUE);
  g_usleep (3000);
  g_assert_cmpint (mc_attempt_get_milliseconds (attempt), ==, at_win);
}

static void
test_resume (void)
{
  g_autoptr (McAttempt) attempt = attempt_new (cave, (McRules){ MC_MIRRORS (1) });
  const McCell mirror = MC_CELL (MC_PIECE_MIRROR, MC_BACKSLASH);
  const McPlacement changes[] = { { { 5, 3 }, mirror },
                                  { { 6, 3 }, mirror },
                                  { { 0, 0 }, mirror },
                                  { { 5, 3 }, MC_CELL (MC_PIECE_TARGET, 0) } };
  guint8 seen[9 * 7] = { [10] = 1 };

  g_assert_false (mc_attempt_resume (attempt, &(McResume){ changes, 2 }));
  g_assert_false (mc_attempt_resume (attempt, &(McResume){ changes + 2, 1 }));
  g_assert_false (mc_attempt_resume (attempt, &(McResume){ changes + 3, 1 }));
  g_assert_true (mc_attempt_resume (attempt, &(McResume){ changes, 1, seen, 7, 9000 }));
  g_assert_cmpint (symbol_at (attempt, 5, 3), ==, '\\');
  g_assert_cmpint (light_at (attempt, 1, 1), ==, MC_LIGHT_MEMORY);
  g_assert_cmpint (mc_attempt_get_moves (attempt), ==, 7);
  g_assert_cmpint (mc_attempt_get_milliseconds (attempt), ==, 9000);
}

static void
test_sparks (void)
{
  g_autoptr (McAttempt) attempt =
      attempt_new (".♣...\n"
                   "►.♣♣▷",
                   (McRules){ MC_MIRRORS (1), .endless = TRUE, .sparks = 1 });

  assert_refused (attempt, blast (1, 0), MC_MOVE_ERROR_NOT_TOUCHED);
  assert_refused (attempt, click (2, 1), MC_MOVE_ERROR_NOT_FLOOR);
  make (attempt, blast (2, 1));
  assert_refused (attempt, blast (3, 1), MC_MOVE_ERROR_NO_SPARKS);
  mc_attempt_undo (attempt);
  g_assert_cmpint (mc_attempt_get_sparks_left (attempt), ==, 1);
  mc_attempt_redo (attempt);
  mc_attempt_alter_rules (attempt, (McRules){ MC_MIRRORS (1), .endless = TRUE, .sparks = 2 });
  make (attempt, blast (3, 1));
  g_assert_cmpint (mc_beam_last (mc_attempt_get_beam (attempt))->end, ==, MC_BEAM_TARGET);
  g_assert_false (mc_attempt_is_won (attempt));
  make (attempt, click (0, 1));
  g_assert_cmpint (symbol_at (attempt, 0, 1), ==, U'▼');
}

static void
test_clearing_is_a_step_of_its_own (void)
{
  g_autoptr (McAttempt) attempt =
      attempt_new ("►.♣..", (McRules){ MC_MIRRORS (1), .endless = TRUE, .sparks = 1 });

  make (attempt, blast (2, 0));
  make (attempt, click (2, 0));
  mc_attempt_undo (attempt);
  g_assert_cmpint (symbol_at (attempt, 2, 0), ==, '.');
}

static void
test_blasting_rock (void)
{
  g_autoptr (McAttempt) level = attempt_new ("►.█.", (McRules){ .sparks = 3 });
  g_autoptr (McAttempt) attempt = attempt_new ("►.█.", (McRules){ .endless = TRUE, .sparks = 6 });

  assert_refused (level, blast (2, 0), MC_MOVE_ERROR_NOT_TOUCHED);
  make (attempt, blast (2, 0));
  g_assert_cmpint (mc_attempt_get_sparks_left (attempt), ==, 3);
  assert_refused (attempt, blast (4, 0), MC_MOVE_ERROR_NOT_TOUCHED);
}

static void
test_tongs (void)
{
  g_autoptr (McAttempt) attempt = attempt_new ("►╱..╱", (McRules){ .has_tongs = TRUE });

  make (attempt, click (1, 0));
  g_assert_cmpint (symbol_at (attempt, 1, 0), ==, U'╲');
  assert_refused (attempt, click (4, 0), MC_MOVE_ERROR_UNSEEN);
}

static void
test_random_moves_undo (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (McAttempt) attempt = attempt_new (cave, (McRules){ MC_MIRRORS (4), .endless = TRUE });
  g_autofree char *start = mc_grid_to_text (mc_attempt_get_grid (attempt));

  for (int i = 0; i < 3000; i++)
    {
      const McMove move = { g_rand_int_range (random, 0,
                                              i % 50 == 0 ? MC_MOVE_RESTART + 1 : MC_MOVE_RESTART),
                            { g_rand_int_range (random, 0, 9), g_rand_int_range (random, 0, 7) },
                            { g_rand_int_range (random, 0, 9), g_rand_int_range (random, 0, 7) },
                            MC_CELL (MC_PIECE_MIRROR, g_rand_boolean (random)) };
      const gboolean allowed = mc_attempt_foresee (attempt, move, NULL, NULL);

      g_assert_cmpint (mc_attempt_apply (attempt, move, NULL), ==, allowed);
      g_assert_cmpint (mc_attempt_get_mirrors_left (attempt), >=, 0);
    }
  g_assert_cmpint (mc_attempt_get_moves (attempt), >, 100);
  while (mc_attempt_can_undo (attempt))
    mc_attempt_undo (attempt);

  g_autofree char *end = mc_grid_to_text (mc_attempt_get_grid (attempt));
  g_assert_cmpstr (start, ==, end);
}

static void
note_event (GString *log, const McAttemptEvent *event)
{
  static const char *const words[] = { "placed",  "turned", "moved", "removed",
                                       "refused", "lit",    "won" };

  g_string_append_printf (log, "%s ", words[event->kind]);
  if (mc_point_is_somewhere (event->at))
    g_string_append_printf (log, "%d,%d ", event->at.x, event->at.y);
  g_assert_cmpint (event->reason != NULL, ==, event->kind == MC_ATTEMPT_REFUSED);
}

static void
test_events (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("...△█\n"
                                          "..◆◆█\n"
                                          "►...█");
  g_autoptr (McAttempt) attempt = mc_attempt_new (grid, (McRules){ MC_MIRRORS (3) });
  g_autoptr (GString) log = g_string_new (NULL);
  const McMove moves[] = {
    { MC_MOVE_CLICK, { 4, 2 } },  { MC_MOVE_CLICK, { 2, 2 } },
    { MC_MOVE_CLICK, { 2, 2 } },  { MC_MOVE_SHIFT, { 2, 2 }, { 1, 2 } },
    { MC_MOVE_REMOVE, { 1, 2 } },
  };

  g_signal_connect_swapped (attempt, "happened", G_CALLBACK (note_event), log);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    mc_attempt_apply (attempt, moves[i], NULL);
  g_assert_cmpstr (log->str, ==,
                   "refused 4,2 placed 2,2 lit 2,1 turned 2,2 moved 1,2 removed 1,2 ");

  g_string_truncate (log, 0);
  mc_attempt_alter_ground (attempt, (McPoint){ 2, 1 }, MC_CELL (MC_PIECE_WATER, 0));
  mc_attempt_apply (attempt, (McMove){ MC_MOVE_CLICK, { 3, 2 } }, NULL);
  g_assert_cmpstr (log->str, ==, "placed 3,2 lit 3,1 lit 3,0 won ");
}

static void
test_preview (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("..╲.△\n"
                                          ".....\n"
                                          "►...█");
  g_autoptr (McAttempt) attempt = mc_attempt_new (grid, (McRules){ MC_MIRRORS (1) });
  g_auto (McBeam) beam = MC_BEAM_INIT;
  McPlacement result;

  g_assert_false (
      mc_attempt_preview (attempt, (McMove){ MC_MOVE_CLICK, { 3, 0 } }, &result, &beam));
  g_assert_true (mc_attempt_preview (attempt, (McMove){ MC_MOVE_CLICK, { 2, 2 } }, &result, &beam));
  g_assert_cmpint (mc_cell_to_symbol (result.cell), ==, '/');
  g_assert_cmpint (beam.n_segments, ==, 2);
  g_assert_cmpint (beam.segments[0].distance + beam.segments[0].length, <=, 0);
  g_assert_cmpint (beam.segments[1].distance, ==, 0);
  mc_assert_point (beam.segments[1].to, 2, 1);
  g_assert_cmpint (mc_attempt_get_moves (attempt), ==, 0);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/attempt/clicks-place-turn-and-remove-as-one-move", test_clicks_cycle);
  g_test_add_func ("/attempt/a-refused-move-changes-nothing-and-says-why", test_refusals);
  g_test_add_func ("/attempt/a-refusal-tells-nothing-about-the-dark", test_refusal_hides_the_dark);
  g_test_add_func ("/attempt/undo-and-restart-keep-moves-and-memory",
                   test_undo_keeps_moves_and_memory);
  g_test_add_func ("/attempt/a-win-stops-the-clock", test_clock);
  g_test_add_func ("/attempt/resumes-only-what-the-rules-allow", test_resume);
  g_test_add_func ("/attempt/sparks-clear-growth-and-come-back-on-undo", test_sparks);
  g_test_add_func ("/attempt/clearing-growth-is-an-undo-step-of-its-own",
                   test_clearing_is_a_step_of_its_own);
  g_test_add_func ("/attempt/rock-takes-three-sparks-and-only-in-the-cave", test_blasting_rock);
  g_test_add_func ("/attempt/tongs-turn-the-fixed-mirrors-that-were-seen", test_tongs);
  g_test_add_func ("/attempt/any-moves-undone-give-the-start", test_random_moves_undo);
  g_test_add_func ("/attempt/tells-what-each-move-did", test_events);
  g_test_add_func ("/attempt/a-preview-is-new-light-over-known-ground", test_preview);
  return g_test_run ();
}

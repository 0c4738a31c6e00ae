/* What helps a designer to polish a level: rival solutions, needless pieces and translations. */
#include "mc-editor-test.h"
#include "mc-rival-marks.h"

#define HEADER "id: 1\nname: Steps\ndifficulty: easy\nmax_mirrors: 2\nhint: Go <b>down</b>\n"
#define STEPS                                                                                      \
  "████████\n"                                                                     \
  "█►....██\n"                                                                             \
  "██....██\n"                                                                             \
  "█╱....▷█\n"                                                                             \
  "████████\n"

static void
start_on (const char *text)
{
  g_autofree char *path = write_home_file ("steps.txt", text);

  start_editor (path);
  wait_for_text ("Solvable with 2 mirrors");
}

static McGrid *
solution_on_screen (void)
{
  const McFindings *findings = mc_analysis_get_findings (state ()->analysis);

  return mc_verdict_apply (findings->verdict, state ()->solution, findings->grid);
}

static void
test_make_unique_keeps_the_solution_on_screen (void)
{
  start_on (HEADER STEPS);
  mc_driver_click_text ("Make Unique");
  mc_driver_keys ("n");
  wait_for_text ("2 cells of rock or water leave only this solution.");
  g_assert_cmpstr (draft_text (), ==, HEADER STEPS);

  g_autoptr (McGrid) before = solution_on_screen ();
  mc_driver_click_text ("Apply");
  mc_driver_wait_for (mc_driver_find_text ("Make Unique") == NULL);
  g_assert_cmpint (mc_analysis_get_findings (state ()->analysis)->verdict->n_solutions, ==, 1);

  g_autoptr (McGrid) after = solution_on_screen ();
  for (int i = 0; i < mc_grid_n_cells (after); i++)
    g_assert_true ((before->cells[i].piece == MC_PIECE_MIRROR)
                   == (after->cells[i].piece == MC_PIECE_MIRROR));
  mc_driver_keys ("ctrl+z");
  g_assert_cmpstr (draft_text (), ==, HEADER STEPS);
  mc_driver_stop ();
}

static void
test_proposal_ends_with_escape_or_an_edit (void)
{
  start_on (HEADER STEPS);
  mc_driver_keys ("F6");
  wait_for_text ("only this solution");
  mc_driver_keys ("Escape");
  g_assert_null (mc_driver_find_text ("only this solution"));
  mc_driver_keys ("F6");
  wait_for_text ("only this solution");
  mc_driver_click_cell ((McPoint){ 3, 2 }, LEFT_BUTTON);
  wait_for_draft ("██.█..██\n");
  g_assert_null (mc_driver_find_text ("only this solution"));
  mc_driver_stop ();
}

static void
test_needless_piece_is_named (void)
{
  start_on (HEADER STEPS);
  wait_for_text ("No best solution needs 1 marked piece.");
  mc_driver_hover_cell ((McPoint){ 1, 3 });
  wait_for_text ("No best solution needs this piece.");
  mc_driver_stop ();
}

static int
count_marks (const GArray *marks, McMarkKind kind)
{
  int count = 0;

  for (guint i = 0; i < marks->len; i++)
    count += g_array_index (marks, McMark, i).kind == kind;
  return count;
}

static void
test_rivals_are_marked_only_where_they_differ (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("►...█\n"
                                          "█...█\n"
                                          "█....\n"
                                          "████▽\n");
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (McMark));
  const McSolveOptions options = mc_solve_options_for_level (grid, MC_MIRRORS (3));
  g_autoptr (McVerdict) best = mc_solve (grid, &options, NULL);
  int leftmost = 0;

  g_assert_cmpint (best->n_solutions, ==, 3);
  while (best->mirrors[(gssize) leftmost * 3].at.x != 1)
    leftmost++;
  mc_rival_marks_add (marks, grid, best, leftmost, FALSE);
  g_assert_cmpint (count_marks (marks, MC_MARK_RIVAL), ==, 4);
  g_assert_cmpint (count_marks (marks, MC_MARK_TINT), ==, 2);
  g_assert_cmpint (count_marks (marks, MC_MARK_TRAIL), ==, 3);
}

static void
test_wrong_code_is_named_and_mended (void)
{
  start_on (HEADER "name[cz]: Schody\n" STEPS);
  mc_driver_click_text ("Translations");
  wait_for_text ("no player sees these texts");
  wait_for_text ("Go <b>down</b>");
  mc_driver_click_text ("Choose the Language");
  wait_for_text ("Afar");
  mc_driver_keys ("c z Return");
  wait_for_draft ("name[cs]: Schody\n");
  wait_for_text ("Czech");
  g_assert_null (strstr (draft_text (), "[cz]"));
  g_assert_null (mc_driver_find_text ("no player sees these texts"));
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/design-help/make-unique-keeps-the-solution-on-screen",
                   test_make_unique_keeps_the_solution_on_screen);
  g_test_add_func ("/design-help/proposal-ends-with-escape-or-an-edit",
                   test_proposal_ends_with_escape_or_an_edit);
  g_test_add_func ("/design-help/needless-piece-is-named", test_needless_piece_is_named);
  g_test_add_func ("/design-help/rivals-are-marked-only-where-they-differ",
                   test_rivals_are_marked_only_where_they_differ);
  g_test_add_func ("/design-help/wrong-code-is-named-and-mended",
                   test_wrong_code_is_named_and_mended);
  return g_test_run ();
}

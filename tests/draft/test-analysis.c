#include "mc-draft-test.h"

#include "mc-analysis.h"
#include "mc-header.h"
#include "mc-playable.h"

#define TWO_TURNS                                                                                  \
  "██████\n"                                                                           \
  "█►...█\n"                                                                                 \
  "█....█\n"                                                                                   \
  "███.▷█\n"                                                                             \
  "██████\n"

static const McFindings *
settle (McAnalysis *analysis)
{
  while (mc_analysis_is_checking (analysis) || mc_analysis_is_solving (analysis)
         || mc_analysis_get_findings (analysis)->awaits_estimates)
    g_main_context_iteration (NULL, TRUE);
  return mc_analysis_get_findings (analysis);
}

static void
test_solvable_level_gets_figures_and_a_suggestion (void)
{
  g_autoptr (McDraft) draft = mc_test_draft (HEADER TWO_TURNS);
  g_autoptr (McAnalysis) analysis = mc_analysis_new (draft);
  const McFindings *findings = settle (analysis);

  g_assert_cmpuint (mc_analysis_get_problems (analysis)->len, ==, 0);
  g_assert_cmpint (findings->verdict->min_mirrors, ==, 2);
  g_assert_cmpint (findings->effort, >=, 2);
  g_assert_cmpint (findings->thinking, ==, 1);
  g_assert_cmpint (findings->budget, >=, 2);
}

static void
test_only_the_last_of_many_changes_is_answered (void)
{
  g_autoptr (McDraft) draft = mc_test_draft (HEADER TWO_TURNS);
  g_autoptr (McAnalysis) analysis = mc_analysis_new (draft);

  for (int i = 0; i < 50; i++)
    mc_draft_set_field (draft, MC_KEY_MIRRORS, i % 2 == 0 ? "9" : "1", MC_NO_GESTURE);

  const McFindings *findings = settle (analysis);
  g_assert_cmpint (findings->verdict->status, ==, MC_UNSOLVABLE);
  g_assert_cmpint (findings->verdict->needed_mirrors, ==, 2);
  g_assert_true (findings->reach[mc_grid_index (findings->level->grid, (McPoint){ 2, 2 })]);
}

static void
test_typing_a_name_does_not_solve_again (void)
{
  g_autoptr (McDraft) draft = mc_test_draft (HEADER TWO_TURNS);
  g_autoptr (McAnalysis) analysis = mc_analysis_new (draft);

  settle (analysis);
  mc_draft_set_field (draft, MC_KEY_NAME, "", MC_NO_GESTURE);
  g_assert_false (mc_analysis_is_solving (analysis));
  g_assert_cmpint (settle (analysis)->verdict->status, ==, MC_SOLVABLE);
  g_assert_cmpuint (mc_analysis_get_problems (analysis)->len, ==, 1);
}

static void
test_problem_names_its_cell_and_can_be_repaired (void)
{
  g_autoptr (McDraft) draft = mc_test_draft (HEADER "█████\n█►.\\█\n█...█\n█..▽█\n█████\n");
  g_autoptr (McAnalysis) analysis = mc_analysis_new (draft);

  settle (analysis);
  mc_assert_point (mc_problems_first_error (mc_analysis_get_problems (analysis))->place.cell, 3, 1);
  g_assert_true (mc_analysis_can_repair (analysis));
}

static void
test_reach_is_known_before_the_level_is_finished (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("max_mirrors: 0\n█████\n█►1..\n█.x2█\n█22██\n");
  g_autoptr (McAnalysis) analysis = mc_analysis_new (draft);
  const McFindings *findings = settle (analysis);

  g_assert_null (findings->level);
  g_assert_true (findings->reach[mc_grid_index (findings->grid, (McPoint){ 4, 1 })]);
  g_assert_false (findings->reach[mc_grid_index (findings->grid, (McPoint){ 1, 2 })]);
}

static void
test_freed_analysis_emits_no_signal (void)
{
  g_autoptr (McDraft) draft = mc_test_draft (HEADER TWO_TURNS);
  g_autoptr (McAnalysis) kept = NULL;

  g_object_unref (mc_analysis_new (draft));
  kept = mc_analysis_new (draft);
  g_assert_nonnull (settle (kept)->level);
}

static void
test_faulty_header_still_gives_a_level_with_its_texts (void)
{
  g_autoptr (McDraft) draft =
      mc_test_draft ("name: Bend\nhint: Down\ndifficulty: HARD\n" TWO_TURNS);
  g_autoptr (McDraft) dark = mc_test_draft (HEADER "█████\n█...█\n█...█\n█..▽█\n█████\n");
  g_autoptr (McLevel) level = mc_playable_level (draft);

  g_assert_cmpstr (level->texts[MC_TEXT_NAME], ==, "Bend");
  g_assert_cmpstr (level->texts[MC_TEXT_HINT], ==, "Down");
  g_assert_cmpint (level->difficulty, ==, MC_HARD);
  g_assert_null (mc_playable_level (dark));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/analysis/solvable-level-gets-figures-and-a-suggestion",
                   test_solvable_level_gets_figures_and_a_suggestion);
  g_test_add_func ("/analysis/only-the-last-of-many-changes-is-answered",
                   test_only_the_last_of_many_changes_is_answered);
  g_test_add_func ("/analysis/typing-a-name-does-not-solve-again",
                   test_typing_a_name_does_not_solve_again);
  g_test_add_func ("/analysis/problem-names-its-cell-and-can-be-repaired",
                   test_problem_names_its_cell_and_can_be_repaired);
  g_test_add_func ("/analysis/reach-is-known-before-the-level-is-finished",
                   test_reach_is_known_before_the_level_is_finished);
  g_test_add_func ("/analysis/freed-analysis-emits-no-signal", test_freed_analysis_emits_no_signal);
  g_test_add_func ("/analysis/faulty-header-still-gives-a-level-with-its-texts",
                   test_faulty_header_still_gives_a_level_with_its_texts);
  return g_test_run ();
}

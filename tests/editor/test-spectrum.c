#include "mc-editor-test.h"

#include "mc-level-reader.h"

#define PARTING                                                                                    \
  "max_mirrors: 1\nmax_red_prisms: 1\n\nR = red target up\nC = cyan target down\n\n"               \
  "███████\n█..R..█\n█.....█\n█►....█\n█....C█\n███████\n"

#define TO_THE_MIRRORS "F9 Tab Tab Tab Tab Tab Tab "

/* From the 15 × 11 of a new level. */
static void
shrink_to_seven_by_six (void)
{
  for (int i = 0; i < 8; i++)
    mc_driver_keys (i < 5 ? "alt+shift+Right alt+shift+Down" : "alt+shift+Right");
}

static void
assert_saved_as_parting (void)
{
  g_autoptr (GArray) problems = mc_problems_new ();
  g_autoptr (McLevel) level =
      mc_level_load (mc_document_get_path (state ()->document), problems, NULL);
  g_autofree char *text = mc_level_to_text (level);

  g_assert_cmpuint (problems->len, ==, 0);
  mc_assert_contains (draft_text (), PARTING);
  mc_assert_contains (text, "max_red_prisms: 1\n\nC = cyan target down\nR = red target up\n");
}

/* Clicks the plus at the end of the spin button under @label, or the minus before it. */
static void
click_spin (const char *label, gboolean plus)
{
  mc_driver_settle ();

  GtkWidget *up =
      gtk_widget_get_last_child (gtk_widget_get_next_sibling (mc_driver_find_text (label)));
  mc_driver_click (plus ? up : gtk_widget_get_prev_sibling (up));
}

static void
choose_colour (const char *name)
{
  mc_driver_click_text ("Colour (K)");
  mc_driver_click_text (name);
}

static void
test_level_is_drawn_played_and_saved_with_the_mouse (void)
{
  start_editor (NULL);
  shrink_to_seven_by_six ();
  mc_driver_click_text ("Lamp");
  mc_driver_click_cell ((McPoint){ 1, 3 }, LEFT_BUTTON);
  mc_driver_click_text ("Target");
  choose_colour ("red");
  mc_driver_click_cell ((McPoint){ 3, 1 }, LEFT_BUTTON);
  choose_colour ("cyan");
  mc_driver_click_cell ((McPoint){ 5, 4 }, LEFT_BUTTON);
  mc_driver_click_cell ((McPoint){ 5, 4 }, LEFT_BUTTON);
  wait_for_text ("Cannot be solved");
  for (int i = 0; i < 4; i++)
    click_spin ("Player’s mirrors", FALSE);
  mc_driver_click_text ("Player’s splitters and prisms");
  click_spin ("Red prisms", TRUE);
  wait_for_text ("Solvable with 2 pieces");
  wait_for_text ("1 mirror, 1 red prism");
  g_assert_null (mc_driver_find_text ("Reflections"));
  mc_driver_click_text ("Save");
  assert_saved_as_parting ();

  mc_driver_click_text ("Test Play");
  mc_driver_click_cell ((McPoint){ 5, 3 }, LEFT_BUTTON);
  mc_driver_click_cell ((McPoint){ 5, 3 }, LEFT_BUTTON);
  mc_driver_click_cell ((McPoint){ 3, 3 }, LEFT_BUTTON);
  wait_for_text ("F5 takes you back");
  mc_driver_stop ();
}

static void
test_level_is_drawn_and_saved_with_the_keyboard (void)
{
  start_editor (NULL);
  shrink_to_seven_by_six ();
  mc_board_set_cursor (mc_driver_find (MC_TYPE_BOARD), (McPoint){ 1, 3 });
  mc_driver_keys ("a space t k Right Right Up Up space");
  mc_driver_keys ("shift+k shift+k shift+k Right Right Down Down Down space space");
  mc_driver_keys (TO_THE_MIRRORS "1 Tab Tab space");
  wait_for_draft ("max_mirrors: 1\n");
  /* Tab goes by where the fields lie, so they must have been laid out. */
  wait_for_text ("Red prisms");
  mc_driver_settle ();
  mc_driver_keys ("Tab Tab Tab Up");
  wait_for_draft (PARTING);
  wait_for_text ("Solvable with 2 pieces");
  mc_driver_keys ("ctrl+s");
  assert_saved_as_parting ();
  mc_driver_stop ();
}

static void
test_second_lamp_is_added_on_request (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_editor (path);
  mc_driver_click_text ("Lamp");
  mc_driver_click_cell ((McPoint){ 2, 1 }, LEFT_BUTTON);
  wait_for_draft ("█.►...█\n");
  mc_driver_click_text ("Add Another");
  mc_driver_click_cell ((McPoint){ 5, 1 }, LEFT_BUTTON);
  wait_for_draft ("█.►..◄█\n");
  mc_driver_keys ("shift+t");
  mc_driver_click_cell ((McPoint){ 1, 2 }, LEFT_BUTTON);
  g_assert_cmpint (mc_draft_get_grid (state ()->draft)->n_targets, ==, 2);
  mc_driver_stop ();
}

static void
test_each_piece_has_a_key_of_its_own (void)
{
  start_editor (NULL);
  for (McPiece piece = 0; piece < MC_N_PIECES; piece++)
    if (mc_pieces[piece].toolbox.place > 0)
      {
        g_autofree char *key = g_ascii_strdown (mc_pieces[piece].toolbox.key, -1);

        mc_driver_keys (key);
        g_assert_cmpint (mc_edit_tools_get_piece (state ()->tools), ==, piece);
      }
  mc_driver_keys ("9 colon semicolon equal");
  g_assert_cmpint (mc_edit_tools_get_piece (state ()->tools), ==, MC_PIECE_FIXED_SPLITTER);
  g_assert_cmpint (mc_edit_tools_get_tool (state ()->tools), ==, MC_TOOL_BRUSH);
  mc_driver_stop ();
}

static void
test_fog_is_written_only_while_it_is_off (void)
{
  const char *text = "id: 1\nname: A\ndifficulty: easy\nmax_mirrors: 2\n"
                     "█████\n█►..█\n█...█\n█..▽█\n█████\n";
  g_autofree char *path = write_level (text);

  start_editor (path);
  g_assert_null (mc_driver_find_text ("Red prisms"));
  mc_driver_click_text ("Without fog");
  wait_for_draft ("fog: no\n");
  mc_driver_click_text ("Without fog");
  g_assert_cmpstr (draft_text (), ==, text);
  mc_driver_stop ();
}

static void
test_suggestion_trims_the_mirrors_and_keeps_the_prism (void)
{
  g_autofree char *path = write_level ("id: 1\nname: A\ndifficulty: easy\n" PARTING);

  start_editor (path);
  wait_for_text ("Red prisms");
  mc_driver_keys (TO_THE_MIRRORS "9");
  wait_for_text ("Set to");
  mc_driver_keys ("F7");
  wait_for_text ("Difficulty and Mirrors Fit");
  g_assert_cmpint (mc_analysis_get_findings (state ()->analysis)->budget, <, 9);
  mc_assert_contains (draft_text (), "max_red_prisms: 1\n");
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/spectrum/level-is-drawn-played-and-saved-with-the-mouse",
                   test_level_is_drawn_played_and_saved_with_the_mouse);
  g_test_add_func ("/spectrum/level-is-drawn-and-saved-with-the-keyboard",
                   test_level_is_drawn_and_saved_with_the_keyboard);
  g_test_add_func ("/spectrum/second-lamp-is-added-on-request",
                   test_second_lamp_is_added_on_request);
  g_test_add_func ("/spectrum/each-piece-has-a-key-of-its-own",
                   test_each_piece_has_a_key_of_its_own);
  g_test_add_func ("/spectrum/fog-is-written-only-while-it-is-off",
                   test_fog_is_written_only_while_it_is_off);
  g_test_add_func ("/spectrum/suggestion-trims-the-mirrors-and-keeps-the-prism",
                   test_suggestion_trims_the_mirrors_and_keeps_the_prism);
  return g_test_run ();
}

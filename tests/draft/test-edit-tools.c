#include "mc-draft-test.h"

#include "mc-edit-tools.h"

/* Only what lies within the border is drawn in these tests. */
#define EMPTY "..... ..... ....."

typedef struct
{
  McDraft *draft;
  McEditTools *tools;
} Fixture;

static void
fixture_clear (Fixture *fixture)
{
  g_object_unref (fixture->tools);
  g_object_unref (fixture->draft);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, fixture_clear)

static char *
walled (const char *inside)
{
  g_auto (GStrv) rows = g_strsplit (inside, " ", -1);
  g_autofree char *joined = g_strjoinv ("█\n█", rows);
  g_autoptr (GString) border = g_string_new ("██");

  for (glong i = g_utf8_strlen (rows[0], -1); i > 0; i--)
    g_string_append (border, "█");
  return g_strdup_printf ("%s\n█%s█\n%s\n", border->str, joined, border->str);
}

static Fixture
fixture_new (const char *inside, McTool tool, McPiece piece)
{
  g_autofree char *text = walled (inside);
  Fixture fixture = { .draft = mc_test_draft (text) };

  fixture.tools = mc_edit_tools_new (fixture.draft);
  mc_edit_tools_set_piece (fixture.tools, piece);
  mc_edit_tools_set_tool (fixture.tools, tool);
  return fixture;
}

#define assert_inside(fixture, inside)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *wanted = walled (inside);                                                     \
    mc_assert_text ((fixture).draft, wanted);                                                      \
  }                                                                                                \
  G_STMT_END

static void
drag (Fixture fixture, int from_x, int from_y, int to_x, int to_y)
{
  g_assert_true (mc_edit_tools_begin (fixture.tools, (McPoint){ from_x, from_y }, FALSE, NULL));
  mc_edit_tools_move (fixture.tools, (McPoint){ to_x, to_y });
  mc_edit_tools_end (fixture.tools);
}

static void
click (Fixture fixture, int x, int y)
{
  drag (fixture, x, y, x, y);
}

static void
test_fast_drag_leaves_no_gap_and_is_one_step (void)
{
  g_auto (Fixture) fixture = fixture_new (EMPTY, MC_TOOL_BRUSH, MC_PIECE_WALL);

  mc_edit_tools_begin (fixture.tools, (McPoint){ 1, 1 }, FALSE, NULL);
  mc_edit_tools_move (fixture.tools, (McPoint){ 3, 1 });
  mc_edit_tools_move (fixture.tools, (McPoint){ 5, 3 });
  mc_edit_tools_end (fixture.tools);
  assert_inside (fixture, "███.. ..██. ...██");
  mc_draft_undo (fixture.draft);
  assert_inside (fixture, EMPTY);
}

static void
test_stroke_that_changes_nothing_keeps_redo (void)
{
  g_auto (Fixture) fixture = fixture_new (EMPTY, MC_TOOL_LINE, MC_PIECE_WALL);

  click (fixture, 1, 1);
  mc_draft_undo (fixture.draft);
  mc_edit_tools_begin (fixture.tools, (McPoint){ 0, 0 }, FALSE, NULL);
  mc_edit_tools_move (fixture.tools, (McPoint){ 3, 3 });
  mc_edit_tools_move (fixture.tools, (McPoint){ 3, 0 });
  mc_edit_tools_end (fixture.tools);
  g_assert_false (mc_draft_can_undo (fixture.draft));
  g_assert_true (mc_draft_can_redo (fixture.draft));
}

static void
test_cancelled_stroke_leaves_no_trace (void)
{
  g_auto (Fixture) fixture = fixture_new (EMPTY, MC_TOOL_BRUSH, MC_PIECE_WATER);

  mc_edit_tools_begin (fixture.tools, (McPoint){ 1, 1 }, FALSE, NULL);
  mc_edit_tools_cancel (fixture.tools);
  mc_edit_tools_move (fixture.tools, (McPoint){ 2, 2 });
  assert_inside (fixture, EMPTY);
  g_assert_false (mc_draft_can_redo (fixture.draft));
}

static void
test_erasing_keeps_the_border (void)
{
  g_auto (Fixture) fixture = fixture_new ("██►██ ~~~~~ █████", MC_TOOL_RECTANGLE, MC_PIECE_LAMP);

  mc_edit_tools_begin (fixture.tools, (McPoint){ 0, 0 }, TRUE, NULL);
  mc_edit_tools_move (fixture.tools, (McPoint){ 3, 2 });
  mc_edit_tools_end (fixture.tools);
  assert_inside (fixture, "...██ ...~~ █████");
}

static void
test_fill_stops_at_other_pieces (void)
{
  g_auto (Fixture) fixture = fixture_new ("..█.. .◆... █....", MC_TOOL_FILL, MC_PIECE_WATER);

  click (fixture, 1, 1);
  assert_inside (fixture, "~~█.. ~◆... █....");
}

static void
test_lamp_faces_the_open_then_moves_and_turns (void)
{
  g_auto (Fixture) fixture = fixture_new (EMPTY, MC_TOOL_FILL, MC_PIECE_LAMP);

  click (fixture, 5, 1);
  assert_inside (fixture, "....◄ ..... .....");
  click (fixture, 2, 2);
  assert_inside (fixture, "..... .◄... .....");
  click (fixture, 2, 2);
  assert_inside (fixture, "..... .▲... .....");
  drag (fixture, 2, 2, 4, 3);
  assert_inside (fixture, "..... ..... ...▲.");
  g_assert_false (mc_edit_tools_begin (fixture.tools, (McPoint){ 0, 1 }, FALSE, NULL));
}

static void
test_lamps_are_added_until_eight_and_dragged_one_by_one (void)
{
  g_auto (Fixture) fixture = fixture_new ("►►►►► ►►... .....", MC_TOOL_BRUSH, MC_PIECE_LAMP);

  click (fixture, 1, 3);
  drag (fixture, 2, 1, 5, 3);
  assert_inside (fixture, "►.►►► ►►... ►...►");
  g_assert_false (mc_edit_tools_begin (fixture.tools, (McPoint){ 3, 3 }, FALSE, NULL));
}

static void
test_moving_one_of_two_lamps_keeps_the_other (void)
{
  g_auto (Fixture) fixture = fixture_new ("►...◄ ..... .....", MC_TOOL_SELECT, MC_PIECE_WALL);

  click (fixture, 1, 1);
  drag (fixture, 1, 1, 1, 3);
  assert_inside (fixture, "....◄ ..... ►....");
}

static void
test_portals_come_in_pairs_until_nine (void)
{
  g_auto (Fixture) fixture =
      fixture_new ("11223 34455 6677. 8....", MC_TOOL_BRUSH, MC_PIECE_PORTAL);

  click (fixture, 5, 3);
  click (fixture, 2, 4);
  click (fixture, 3, 4);
  drag (fixture, 1, 1, 5, 4);
  assert_inside (fixture, ".1223 34455 66778 899.1");
  g_assert_false (mc_edit_tools_begin (fixture.tools, (McPoint){ 1, 1 }, FALSE, NULL));
}

static void
test_picked_mirror_keeps_its_slant_and_turns_on_a_click (void)
{
  g_auto (Fixture) fixture = fixture_new ("╲.... ..... .....", MC_TOOL_PICK, MC_PIECE_WALL);

  click (fixture, 1, 1);
  click (fixture, 2, 2);
  click (fixture, 1, 1);
  assert_inside (fixture, "╱.... .╲... .....");
}

static void
test_selection_floats_over_what_it_passes (void)
{
  g_auto (Fixture) fixture = fixture_new ("►█.~. ...~. .....", MC_TOOL_SELECT, MC_PIECE_WALL);

  drag (fixture, 0, 0, 2, 1);
  drag (fixture, 1, 1, 3, 1);
  assert_inside (fixture, "..►█. ...~. .....");
  drag (fixture, 3, 1, 6, 4);
  assert_inside (fixture, "...~. ...~. ...►█");
  mc_edit_tools_delete_selection (fixture.tools);
  assert_inside (fixture, "...~. ...~. .....");
}

static void
test_directions_and_mirrors_turn_with_the_selection (void)
{
  g_auto (Fixture) fixture = fixture_new ("..... ►╱△.. .....", MC_TOOL_SELECT, MC_PIECE_WALL);

  drag (fixture, 1, 2, 3, 2);
  mc_edit_tools_transform (fixture.tools, MC_FLIP_HORIZONTALLY);
  assert_inside (fixture, "..... △╲◄.. .....");
  mc_edit_tools_transform (fixture.tools, MC_ROTATE_CLOCKWISE);
  assert_inside (fixture, ".▷... .╱... .▲...");
}

static void
test_whole_level_rotates_without_a_selection (void)
{
  g_auto (Fixture) fixture = fixture_new ("►...█ ..... ....▽", MC_TOOL_BRUSH, MC_PIECE_WALL);

  mc_edit_tools_transform (fixture.tools, MC_ROTATE_ANTICLOCKWISE);
  assert_inside (fixture, "█.▷ ... ... ... ▲..");
}

static void
test_paste_adds_the_lamp_and_renumbers_portals (void)
{
  g_auto (Fixture) fixture = fixture_new ("►11.. ..... .....", MC_TOOL_SELECT, MC_PIECE_WALL);

  drag (fixture, 1, 1, 3, 1);

  g_autoptr (McGrid) clip = mc_edit_tools_copy (fixture.tools);
  mc_edit_tools_paste (fixture.tools, clip, (McPoint){ 5, 3 });
  assert_inside (fixture, "►11.. ..... ..►22");
  mc_draft_undo (fixture.draft);
  g_assert_false (mc_edit_tools_get_selection (fixture.tools, NULL));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/edit-tools/fast-drag-leaves-no-gap-and-is-one-step",
                   test_fast_drag_leaves_no_gap_and_is_one_step);
  g_test_add_func ("/edit-tools/stroke-that-changes-nothing-keeps-redo",
                   test_stroke_that_changes_nothing_keeps_redo);
  g_test_add_func ("/edit-tools/cancelled-stroke-leaves-no-trace",
                   test_cancelled_stroke_leaves_no_trace);
  g_test_add_func ("/edit-tools/erasing-keeps-the-border", test_erasing_keeps_the_border);
  g_test_add_func ("/edit-tools/fill-stops-at-other-pieces", test_fill_stops_at_other_pieces);
  g_test_add_func ("/edit-tools/lamp-faces-the-open-then-moves-and-turns",
                   test_lamp_faces_the_open_then_moves_and_turns);
  g_test_add_func ("/edit-tools/lamps-are-added-until-eight-and-dragged-one-by-one",
                   test_lamps_are_added_until_eight_and_dragged_one_by_one);
  g_test_add_func ("/edit-tools/moving-one-of-two-lamps-keeps-the-other",
                   test_moving_one_of_two_lamps_keeps_the_other);
  g_test_add_func ("/edit-tools/portals-come-in-pairs-until-nine",
                   test_portals_come_in_pairs_until_nine);
  g_test_add_func ("/edit-tools/picked-mirror-keeps-its-slant-and-turns-on-a-click",
                   test_picked_mirror_keeps_its_slant_and_turns_on_a_click);
  g_test_add_func ("/edit-tools/selection-floats-over-what-it-passes",
                   test_selection_floats_over_what_it_passes);
  g_test_add_func ("/edit-tools/directions-and-mirrors-turn-with-the-selection",
                   test_directions_and_mirrors_turn_with_the_selection);
  g_test_add_func ("/edit-tools/whole-level-rotates-without-a-selection",
                   test_whole_level_rotates_without_a_selection);
  g_test_add_func ("/edit-tools/paste-adds-the-lamp-and-renumbers-portals",
                   test_paste_adds_the_lamp_and_renumbers_portals);
  return g_test_run ();
}

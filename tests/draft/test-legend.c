#include "mc-draft-test.h"

#include "mc-clip-text.h"
#include "mc-edit-tools.h"
#include "mc-grid-text.h"
#include "mc-playable.h"
#include "mc-repair.h"

#define CAVE(row) "███████\n█►...▷█\n█" row "█\n█.....█\n███████\n"
#define BAT MC_CELL (MC_PIECE_BAT, 0)
#define FLOOR MC_CELL (MC_PIECE_FLOOR, 0)

/* Clicks with @cell in the row that CAVE() leaves open. */
static void
click (McDraft *draft, McCell cell, int x)
{
  g_autoptr (McEditTools) tools = mc_edit_tools_new (draft);

  mc_edit_tools_set_cell (tools, cell);
  g_assert_true (mc_edit_tools_begin (tools, (McPoint){ x, 2 }, FALSE, NULL));
  mc_edit_tools_end (tools);
}

static void
test_line_comes_and_goes_with_its_pieces (void)
{
  g_autoptr (McDraft) draft = mc_test_draft (HEADER CAVE ("....."));

  click (draft, BAT, 1);
  click (draft, BAT, 2);
  click (draft, (McCell){ MC_PIECE_FILTER, .color = MC_BLUE }, 3);
  mc_assert_text (draft, HEADER "B = bat\nb = blue filter\n\n" CAVE ("BBb.."));
  click (draft, FLOOR, 3);
  click (draft, FLOOR, 2);
  mc_assert_text (draft, HEADER "B = bat\n\n" CAVE ("B...."));
  click (draft, FLOOR, 1);
  mc_assert_text (draft, HEADER CAVE ("....."));
}

static void
test_files_letters_and_spelling_stay (void)
{
  g_autoptr (McDraft) draft =
      mc_test_draft ("x=BAT\n" CAVE ("xy.L.") " y =  bat\nL = up lamp\nq = door 2\n");
  g_autoptr (McEditTools) tools = mc_edit_tools_new (draft);

  click (draft, BAT, 2);
  click (draft, BAT, 3);
  mc_assert_text (draft, "x=BAT\n" CAVE ("xyxL.") " y =  bat\nL = up lamp\nq = door 2\n");
  mc_edit_tools_transform (tools, MC_FLIP_HORIZONTALLY);
  mc_assert_text (draft, "x=BAT\n███████\n█◁...◄█\n█.Lxyx█\n█.....█\n███████\n"
                         " y =  bat\nL = up lamp\nq = door 2\n");
}

static void
test_turned_piece_keeps_its_letter_unless_it_shares_it (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("z = splitter /\nB = bat\n" CAVE ("zz..B"));
  const McCell splitter = MC_CELL (MC_PIECE_FIXED_SPLITTER, 0);

  click (draft, splitter, 1);
  mc_assert_text (draft, "z = splitter /\nB = bat\nS = splitter \\\n" CAVE ("Sz..B"));
  click (draft, splitter, 1);
  click (draft, FLOOR, 1);
  click (draft, splitter, 2);
  mc_assert_text (draft, "z = splitter \\\nB = bat\n" CAVE (".z..B"));
}

static void
test_click_recolours_or_renumbers_before_it_turns (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("p = red prism \\\nD = door 1\n" CAVE ("pD..."));
  const McCell green = { MC_PIECE_FIXED_PRISM, .color = MC_GREEN };

  click (draft, green, 1);
  click (draft, MC_CELL (MC_PIECE_DOOR, 2), 2);
  mc_assert_text (draft, "D = door 3\nG = green prism \\\n" CAVE ("GD..."));
  click (draft, green, 1);
  mc_assert_text (draft, "D = door 3\nG = green prism /\n" CAVE ("GD..."));
}

static void
test_piece_is_offered_only_the_colours_that_fit (void)
{
  McCell options[MC_MAX_PIECE_OPTIONS];

  for (McPiece piece = 0; piece < MC_N_PIECES; piece++)
    {
      const int count = mc_pieces[piece].toolbox.place > 0
                            ? mc_cell_list_options (mc_piece_sample (piece), options)
                            : 0;

      for (int i = 0; i < count; i++)
        {
          g_autoptr (McDraft) draft = mc_test_draft ("██████\n█....█\n█....█\n█....█\n██████\n");

          click (draft, options[i], 1);

          const McCell read = mc_grid_get (mc_draft_get_grid (draft), (McPoint){ 1, 2 });
          g_assert_cmpint (read.piece, ==, piece);
          g_assert_cmpint (read.color, ==, options[i].color);
        }
    }
  g_assert_cmpint (mc_cell_list_options (mc_piece_sample (MC_PIECE_TARGET), options), ==, 8);
  g_assert_cmpint (mc_cell_list_options (mc_piece_sample (MC_PIECE_FIXED_PRISM), options), ==, 3);
}

static void
test_legend_wins_over_stand_ins (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("v = bat\nT = nonsense\n" CAVE ("vT*.."));

  click (draft, BAT, 5);
  mc_assert_text (draft, "v = bat\nT = nonsense\n" CAVE ("vT◆.v"));
}

static void
test_letter_without_a_sound_line_stays_and_is_not_given_away (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("b = bta\n" CAVE ("Bb..."));
  g_autoptr (McEditTools) tools = mc_edit_tools_new (draft);

  click (draft, BAT, 3);
  mc_edit_tools_transform (tools, MC_FLIP_HORIZONTALLY);
  mc_draft_resize (draft, MC_LEFT, 1);
  mc_assert_text (draft, "b = bta\nA = bat\n████████\n█.◁...◄█\n█...AbB█\n█......█\n████████\n");
  g_assert_null (mc_playable_level (draft));
}

static void
test_edit_is_refused_when_no_letter_is_left (void)
{
  g_autoptr (GString) text = g_string_new (CAVE ("....."));

  for (int letter = 'a'; letter <= 'z'; letter++)
    g_string_append_printf (text, "%c = door 1\n%c = door 1\n", letter, letter - 'a' + 'A');

  g_autoptr (McDraft) draft = mc_test_draft (text->str);
  click (draft, BAT, 1);
  mc_assert_text (draft, text->str);
}

static void
test_cells_take_their_legend_to_another_level (void)
{
  g_autoptr (McDraft) source =
      mc_test_draft ("a = bat\nk = red filter\nz = door 1\n" CAVE ("ak~x."));
  g_autoptr (McDraft) draft = mc_test_draft ("a = blue crystal\n" CAVE ("....a"));
  g_autoptr (McEditTools) source_tools = mc_edit_tools_new (source);
  g_autoptr (McEditTools) tools = mc_edit_tools_new (draft);

  mc_edit_tools_set_tool (source_tools, MC_TOOL_SELECT);
  mc_edit_tools_begin (source_tools, (McPoint){ 1, 2 }, FALSE, NULL);
  mc_edit_tools_move (source_tools, (McPoint){ 4, 2 });

  g_autoptr (McGrid) copied = mc_edit_tools_copy (source_tools);
  g_autofree char *text = mc_grid_text_new (copied);
  g_autoptr (McGrid) clip = mc_clip_text_read (text);
  g_assert_cmpstr (text, ==, "a = bat\nk = red filter\n\nak~x\n");
  mc_edit_tools_paste (tools, clip, (McPoint){ 1, 2 });
  mc_assert_text (draft, "a = blue crystal\nB = bat\nk = red filter\n" CAVE ("Bk~xa"));
  g_assert_null (mc_clip_text_read ("Well..."));
  g_assert_null (mc_clip_text_read ("a = bat\n"));
}

static void
test_new_line_follows_the_files_wrapping (void)
{
  const char *quoted = "> id: 1\r\n>\r\n> █████\r\n> █...█\r\n> █...█\r\n> █████";
  g_autoptr (McDraft) draft = mc_test_draft (quoted);

  click (draft, BAT, 1);
  mc_assert_text (draft,
                  "> id: 1\r\n>\r\n> B = bat\r\n>\r\n> █████\r\n> █...█\r\n> █B..█\r\n> █████");
  click (draft, FLOOR, 1);
  mc_assert_text (draft, quoted);
}

static void
test_repair_makes_comments_of_a_letters_spare_lines (void)
{
  g_autofree char *text =
      mc_repair (HEADER "a = bta\na = bat\na = door 1\nb = ?\n" CAVE ("abc.."), 1);

  g_assert_cmpstr (text, ==, HEADER "# a = bta\na = bat\n# a = door 1\nb = ?\n" CAVE ("abc.."));
}

static void
test_stock_of_none_gets_no_line_unless_it_has_one (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("max_mirrors: 1\nhint: Up\n");

  mc_draft_set_optional_field (draft, "max_splitters", "1", "0", "spin");
  mc_draft_set_optional_field (draft, "max_splitters", "0", "0", "spin");
  mc_assert_text (draft, "max_mirrors: 1\nhint: Up\n");
  mc_draft_set_optional_field (draft, "max_splitters", "2", "0", MC_NO_GESTURE);
  mc_draft_set_optional_field (draft, "max_splitters", "0", "0", MC_NO_GESTURE);
  mc_assert_text (draft, "max_mirrors: 1\nmax_splitters: 0\nhint: Up\n");
}

static void
test_level_without_a_header_is_played_with_its_stock_and_fog (void)
{
  g_autoptr (McDraft) draft =
      mc_test_draft ("max_blue_prisms: 3\nfog: No\nB = bat\n" CAVE ("B...."));
  g_autoptr (McLevel) level = mc_playable_level (draft);

  g_assert_cmpint (level->stock.counts[MC_STOCK_BLUE_PRISM], ==, 3);
  g_assert_true (level->is_revealed);
  g_assert_cmpint (mc_grid_get (level->grid, (McPoint){ 1, 2 }).piece, ==, MC_PIECE_BAT);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/legend/line-comes-and-goes-with-its-pieces",
                   test_line_comes_and_goes_with_its_pieces);
  g_test_add_func ("/legend/files-letters-and-spelling-stay", test_files_letters_and_spelling_stay);
  g_test_add_func ("/legend/turned-piece-keeps-its-letter-unless-it-shares-it",
                   test_turned_piece_keeps_its_letter_unless_it_shares_it);
  g_test_add_func ("/legend/click-recolours-or-renumbers-before-it-turns",
                   test_click_recolours_or_renumbers_before_it_turns);
  g_test_add_func ("/legend/piece-is-offered-only-the-colours-that-fit",
                   test_piece_is_offered_only_the_colours_that_fit);
  g_test_add_func ("/legend/legend-wins-over-stand-ins", test_legend_wins_over_stand_ins);
  g_test_add_func ("/legend/letter-without-a-sound-line-stays-and-is-not-given-away",
                   test_letter_without_a_sound_line_stays_and_is_not_given_away);
  g_test_add_func ("/legend/edit-is-refused-when-no-letter-is-left",
                   test_edit_is_refused_when_no_letter_is_left);
  g_test_add_func ("/legend/cells-take-their-legend-to-another-level",
                   test_cells_take_their_legend_to_another_level);
  g_test_add_func ("/legend/new-line-follows-the-files-wrapping",
                   test_new_line_follows_the_files_wrapping);
  g_test_add_func ("/legend/repair-makes-comments-of-a-letters-spare-lines",
                   test_repair_makes_comments_of_a_letters_spare_lines);
  g_test_add_func ("/legend/stock-of-none-gets-no-line-unless-it-has-one",
                   test_stock_of_none_gets_no_line_unless_it_has_one);
  g_test_add_func ("/legend/level-without-a-header-is-played-with-its-stock-and-fog",
                   test_level_without_a_header_is_played_with_its_stock_and_fog);
  return g_test_run ();
}

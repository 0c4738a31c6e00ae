#include "mc-draft-test.h"

#include "mc-beam.h"
#include "mc-clip-text.h"
#include "mc-edit-tools.h"
#include "mc-grid-clip.h"
#include "mc-grid-text.h"
#include "mc-header.h"
#include "mc-level-reader.h"
#include "mc-lines.h"
#include "mc-repair.h"

#define EDITS_IN_A_ROUND 40
#define PICK(rand, array) (array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))]

static const char *const sound_files[] = {
  HEADER "███████\n█►.╲.1█\n█.~◆..█\n█1..▽.█\n███████\n",
  "\xef\xbb\xbf# Notes\r\nID:3\r\nmood: calm\r\n Name : A \r\ndifficulty: HARD\r\nmax_mirrors: 1\r\n"
  "  ██████ \r\n  █▶\xef\xb8\x8f   █\r\n\r\n# here\r\n  █ █  █\r\n  █  △ █\r\n  ██████",
  HEADER "R = red lamp right\nv=BAT\nb = bat\n\n███████\n█R.S.T█\n█v.W.b█\n█►.D▽.█\n███████\n"
         "S = ╲ splitter\nT = target cyan up\nW = switch 2\nD = door 2",
};

static const char *const broken_files[] = {
  "",
  "name: Only a header",
  "█████\r█►/\r█.x.\\..█\rstray words\r██",
  (HEADER "#####\n#►.▷#\n#####\n"),
  "> \"######\n> #>..*\n> # note\n> ...T# end here\n> #####\"",
  "a = bat\na = door 1\nB = bta\nq = red filter\n██████\n█aBTR█\n█.v..█\n██████\n",
};

static const char *const keys[] = { "name", "hint", "author", "hint[cs]", "description[pt_BR]" };
static const char *const values[] = { "", " a ", "b: #c", "█████", "<b>%s</b>", "x\ny", "שלום" };

static guint32
n_rounds (void)
{
  return g_test_thorough () ? 5000 : 150;
}

static McPoint
random_cell (GRand *rand, McDraft *draft)
{
  const McGrid *grid = mc_draft_get_grid (draft);

  return mc_grid_point (grid, g_rand_int_range (rand, 0, mc_grid_n_cells (grid)));
}

static void
random_stroke (GRand *rand, McDraft *draft, McEditTools *tools)
{
  if (g_rand_boolean (rand))
    {
      McPiece piece;

      do
        piece = g_rand_int_range (rand, 0, MC_N_PIECES);
      while (mc_pieces[piece].toolbox.place == 0);
      mc_edit_tools_set_piece (tools, piece);
      mc_edit_tools_step_option (tools, g_rand_int_range (rand, -1, 3));
      mc_edit_tools_set_adds (tools, g_rand_boolean (rand));
      mc_edit_tools_set_tool (tools, g_rand_int_range (rand, 0, MC_N_TOOLS));
    }
  mc_edit_tools_begin (tools, random_cell (rand, draft), g_rand_int_range (rand, 0, 5) == 0, NULL);
  for (int i = g_rand_int_range (rand, 0, 4); i > 0; i--)
    mc_edit_tools_move (tools, random_cell (rand, draft));
  if (g_rand_boolean (rand))
    mc_edit_tools_end (tools);
}

static void
random_edit (GRand *rand, McDraft *draft, McEditTools *tools)
{
  g_autoptr (McGrid) clip = mc_edit_tools_copy (tools);
  const int kind = g_rand_int_range (rand, 0, 14);

  if (kind == 0)
    mc_draft_resize (draft, g_rand_int_range (rand, 0, 4), g_rand_int_range (rand, -3, 4));
  else if (kind == 1)
    mc_draft_set_field (draft, PICK (rand, keys), PICK (rand, values), MC_NO_GESTURE);
  else if (kind == 2)
    mc_draft_set_field (draft, "hint", PICK (rand, values), "typing");
  else if (kind == 3)
    mc_edit_tools_transform (tools, g_rand_int_range (rand, 0, MC_ROTATE_ANTICLOCKWISE + 1));
  else if (kind == 4 && clip != NULL)
    mc_edit_tools_paste (tools, clip, random_cell (rand, draft));
  else if (kind == 5)
    (g_rand_boolean (rand) ? mc_edit_tools_delete_selection : mc_edit_tools_cancel) (tools);
  else if (kind == 6)
    (g_rand_boolean (rand) ? mc_draft_undo : mc_draft_redo) (draft);
  else
    random_stroke (rand, draft, tools);
}

static McDraft *
edited_at_random (const char *text, GRand *rand)
{
  McDraft *draft = mc_test_draft (text);
  g_autoptr (McEditTools) tools = mc_edit_tools_new (draft);

  for (int i = 0; i < EDITS_IN_A_ROUND; i++)
    random_edit (rand, draft, tools);
  mc_edit_tools_end (tools);
  return draft;
}

static const char *
any_file (GRand *rand)
{
  return g_rand_boolean (rand) ? PICK (rand, sound_files) : PICK (rand, broken_files);
}

static void
assert_same_grid (const McGrid *a, const McGrid *b)
{
  g_autofree char *a_rows = mc_grid_to_text (a);
  g_autofree char *b_rows = mc_grid_to_text (b);

  g_assert_cmpstr (a_rows, ==, b_rows);
}

static void
test_any_edits_undone_give_the_same_bytes (void)
{
  for (guint32 seed = 0; seed < n_rounds (); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      const char *original = any_file (rand);
      g_autoptr (McDraft) draft = edited_at_random (original, rand);
      g_autofree char *edited = g_strdup (mc_draft_get_text (draft));
      int n_steps = 0;

      for (; mc_draft_can_undo (draft); n_steps++)
        mc_draft_undo (draft);
      mc_assert_text (draft, original);
      for (; n_steps > 0; n_steps--)
        mc_draft_redo (draft);
      mc_assert_text (draft, edited);
    }
}

static void
test_written_grid_and_fields_read_back (void)
{
  for (guint32 seed = 0; seed < n_rounds (); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (McDraft) source = edited_at_random (PICK (rand, sound_files), rand);
      const char *key = PICK (rand, keys);
      g_autofree char *value = mc_header_clean_value (PICK (rand, values));
      g_autofree char *drawn =
          mc_grid_text_write (any_file (rand), mc_draft_get_grid (source), (McPoint){ 0, 0 });
      g_autofree char *text = mc_header_set (drawn, key, value);
      g_autoptr (McDraft) read = mc_test_draft (text);
      g_autofree char *found = mc_header_get (text, key);

      assert_same_grid (mc_draft_get_grid (read), mc_draft_get_grid (source));
      g_assert_cmpstr (found != NULL ? found : "", ==, value);
    }
}

static void
assert_each_letter_is_used_and_named_once (McDraft *draft)
{
  const McGrid *grid = mc_draft_get_grid (draft);
  int used[128] = { 0 }, named[128] = { 0 };

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    used[mc_cell_get_letter (grid->cells[i])] = 1;
  for (McLine line = mc_lines_begin (mc_draft_get_text (draft)); mc_lines_next (&line);)
    if (line.kind == MC_LINE_LEGEND)
      named[mc_span_first (line.key)]++;
  g_assert_cmpmem (named + 1, sizeof named - sizeof (int), used + 1, sizeof used - sizeof (int));
}

static void
test_copied_cells_read_back (void)
{
  for (guint32 seed = 0; seed < n_rounds (); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (McDraft) draft = edited_at_random (sound_files[2], rand);
      const McPoint corner = random_cell (rand, draft);
      g_autoptr (McGrid) clip = mc_grid_clip_copy (
          mc_draft_get_grid (draft), mc_cell_rect_between (corner, random_cell (rand, draft)));
      g_autofree char *text = mc_grid_text_new (clip);
      g_autoptr (McGrid) read = mc_clip_text_read (text);

      g_assert_nonnull (read);
      assert_same_grid (read, clip);
    }
}

static void
test_game_reads_what_the_editor_shows (void)
{
  guint32 n_levels = 0;

  for (guint32 seed = 0; seed < n_rounds (); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (McDraft) draft = mc_test_draft (PICK (rand, sound_files));
      g_autoptr (McEditTools) tools = mc_edit_tools_new (draft);

      for (int i = 0; i < EDITS_IN_A_ROUND; i++)
        {
          random_edit (rand, draft, tools);
          g_autoptr (McLevel) level = mc_level_parse_or_explain (mc_draft_get_text (draft), NULL);
          n_levels += level != NULL;
          if (level != NULL)
            assert_same_grid (level->grid, mc_draft_get_grid (draft));
          assert_each_letter_is_used_and_named_once (draft);
        }
    }
  g_assert_cmpuint (n_levels, >, n_rounds ());
}

static void
test_edits_keep_border_and_notes (void)
{
  for (guint32 seed = 0; seed < n_rounds (); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (McDraft) draft = edited_at_random (sound_files[1], rand);
      const McGrid *grid = mc_draft_get_grid (draft);

      mc_assert_contains (mc_draft_get_text (draft), "# Notes\r\nID:3\r\nmood: calm\r\n");
      mc_assert_contains (mc_draft_get_text (draft), "\r\n# here\r\n");
      for (int i = 0; i < mc_grid_n_cells (grid); i++)
        if (!mc_grid_edit_is_inside (grid, mc_grid_point (grid, i)))
          g_assert_cmpint (grid->cells[i].piece, ==, MC_PIECE_WALL);
    }
}

static void
test_beam_takes_the_same_way_through_a_turned_level (void)
{
  for (guint32 seed = 0; seed < n_rounds (); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (McDraft) draft = edited_at_random (PICK (rand, sound_files), rand);
      g_autoptr (McGrid) turned = mc_grid_clip_transform (mc_draft_get_grid (draft), seed % 4);
      g_auto (McBeam) before = MC_BEAM_INIT;
      g_auto (McBeam) after = MC_BEAM_INIT;

      mc_beam_trace (&before, mc_draft_get_grid (draft));
      mc_beam_trace (&after, turned);
      g_assert_cmpint (after.n_steps, ==, before.n_steps);
      if (mc_grid_has_single_beam (turned, MC_MIRRORS (0)))
        g_assert_cmpint (mc_beam_last (&after)->end, ==, mc_beam_last (&before)->end);
    }
}

static void
test_one_repair_is_enough (void)
{
  for (guint32 seed = 0; seed < n_rounds (); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (McDraft) draft = edited_at_random (PICK (rand, broken_files), rand);
      g_autofree char *once = mc_repair (mc_draft_get_text (draft), 1);
      g_autofree char *twice = mc_repair (once, 2);

      g_assert_cmpstr (twice, ==, once);
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/properties/any-edits-undone-give-the-same-bytes",
                   test_any_edits_undone_give_the_same_bytes);
  g_test_add_func ("/properties/written-grid-and-fields-read-back",
                   test_written_grid_and_fields_read_back);
  g_test_add_func ("/properties/copied-cells-read-back", test_copied_cells_read_back);
  g_test_add_func ("/properties/game-reads-what-the-editor-shows",
                   test_game_reads_what_the_editor_shows);
  g_test_add_func ("/properties/edits-keep-border-and-notes", test_edits_keep_border_and_notes);
  g_test_add_func ("/properties/beam-takes-the-same-way-through-a-turned-level",
                   test_beam_takes_the_same_way_through_a_turned_level);
  g_test_add_func ("/properties/one-repair-is-enough", test_one_repair_is_enough);
  return g_test_run ();
}

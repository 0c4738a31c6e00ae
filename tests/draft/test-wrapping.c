#include "mc-draft-test.h"

#include "mc-clip-text.h"
#include "mc-grid-text.h"
#include "mc-header.h"
#include "mc-level-reader.h"
#include "mc-repair.h"

#define KEYS "id: 1\nname: 'Tis \"it\"\ndifficulty: easy\nmax_mirrors: 2\nhint: `~~~`"
#define ROWS "█████\n█►..█\n█~~~█\n█..▽█\n█████"

typedef struct
{
  const char *before, *between_lines, *after;
} Wrapper;

static const Wrapper wrappers[] = {
  { "```\n", "\n", "\n```\n" },
  { "```text\r\n", "\r\n", "\r\n```" },
  { "~~~\n", "\n", "\n~~~\n" },
  { "~~~~ text\n", "\n", "\n~~~~\n" },
  { "  `````\n  ", "\n  ", "\n  `````\n" },
  { "```", "\n", "```" },
  { "~~~", "\n", "~~~\n" },
  { "```\n", "\n", "```\n" },
  { "`", "\n", "`" },
  { "`", "`\n`", "`" },
  { "> ", "\n> ", "\n" },
  { ">", "\n>", "\n>\n" },
  { "> > ", "\n>> ", "\n" },
  { "", "\n> ", "\n" },
  { "> ```\n> ", "\n> ", "\n> ```\n" },
  { "\"", "\n", "\"\n" },
  { "\"\n", "\n", "\n\"\n" },
  { "'", "\n", "'" },
  { "“", "\n", "”" },
  { "\uFEFF„", "\n", "“\n\n" },
  { "> \"", "\n> ", "\"" },
  { "\"```\n", "\n", "\n```\"" },
};

/* What stands before the wrapper, in it, and after it. */
static const char *const layouts[][3] = {
  { "", KEYS "\n\n" ROWS, "" },
  { "", ROWS "\n" KEYS, "" },
  { KEYS "\n", ROWS, "" },
  { "", ROWS, "\n" KEYS },
};

static char *
wrap (const char *const layout[3], const Wrapper *wrapper)
{
  g_auto (GStrv) lines = g_strsplit (layout[1], "\n", -1);
  g_autofree char *joined = g_strjoinv (wrapper->between_lines, lines);

  return g_strconcat (layout[0], wrapper->before, joined, wrapper->after, layout[2], NULL);
}

static char *
read_level (McDraft *draft)
{
  g_autoptr (GArray) problems = mc_problems_new ();
  g_autoptr (McLevel) level = mc_level_parse (mc_draft_get_text (draft), -1, problems);

  if (problems->len > 0)
    g_error ("%s\n%s", g_array_index (problems, McProblem, 0).message, mc_draft_get_text (draft));
  return mc_level_to_text (level);
}

static void
assert_reads_like_clean_text (void (*edit) (McDraft *))
{
  g_autoptr (McDraft) clean = mc_test_draft (KEYS "\n" ROWS);

  edit (clean);

  g_autofree char *wanted = read_level (clean);
  for (gsize i = 0; i < G_N_ELEMENTS (wrappers); i++)
    for (gsize k = 0; k < G_N_ELEMENTS (layouts); k++)
      {
        g_autofree char *text = wrap (layouts[k], &wrappers[i]);
        g_autoptr (McDraft) draft = mc_test_draft (text);

        edit (draft);

        g_autofree char *found = read_level (draft);
        g_test_message ("%s", mc_draft_get_text (draft));
        g_assert_cmpstr (found, ==, wanted);
      }
}

static void
repair (McDraft *draft)
{
  g_autofree char *repaired = mc_repair (mc_draft_get_text (draft), 1);

  mc_assert_text (draft, repaired);
}

static void
test_wrapped_level_reads_like_the_clean_one (void)
{
  assert_reads_like_clean_text (repair);
}

static void
edit_every_edge (McDraft *draft)
{
  for (McDirection edge = 0; edge < MC_N_DIRECTIONS; edge++)
    mc_draft_resize (draft, edge, 2);
  mc_draft_resize (draft, MC_UP, -1);
  mc_draft_resize (draft, MC_DOWN, -1);
  mc_draft_set_field (draft, "author", "\"Me\"", MC_NO_GESTURE);
  mc_draft_set_field (draft, "hint", "", MC_NO_GESTURE);
  mc_draft_set_field (draft, "id", "", MC_NO_GESTURE);
  mc_draft_set_field (draft, "id", "2", MC_NO_GESTURE);
  mc_draft_set_field (draft, "description", "Say 'hi'", MC_NO_GESTURE);
}

static void
test_wrapped_level_is_edited_like_the_clean_one (void)
{
  assert_reads_like_clean_text (edit_every_edge);
}

static void
test_new_lines_go_inside_the_wrapping (void)
{
  g_autoptr (McDraft) draft = mc_test_draft ("> ```\n> ███\n> ███```");

  mc_draft_resize (draft, MC_DOWN, 1);
  mc_draft_set_field (draft, "id", "1", MC_NO_GESTURE);
  mc_assert_text (draft, "> ```\n> id: 1\n>\n> ███\n> ███\n> ███```");
}

static void
test_marks_that_wrap_nothing_stay_text (void)
{
  const char *text = "'name: Z\nname: \"A\"\n> name: B\n'hint: C\n\"id\": 2\nhint: 'D'\n" ROWS;
  g_autofree char *name = mc_header_get (text, "name");
  g_autofree char *hint = mc_header_get (text, "hint");
  g_autofree char *repaired = mc_repair (text, 1);

  g_assert_cmpstr (name, ==, "\"A\"");
  g_assert_cmpstr (hint, ==, "'D'");
  g_assert_null (strchr (repaired, '#'));
}

static void
assert_clip (const char *text, const char *wanted)
{
  g_autoptr (McGrid) clip = mc_clip_text_read (text);
  g_autofree char *rows = mc_grid_to_text (clip);

  g_assert_cmpstr (rows, ==, wanted);
}

static void
test_pasted_water_is_no_fence (void)
{
  assert_clip ("~~~\n.◆.\n~~~\n", "~~~\n.◆.\n~~~\n");
  assert_clip ("~~~\n.◆\n~~~\n", ".◆\n");
  assert_clip ("```\n~◆.\n```\n", "~◆.\n");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/wrapping/wrapped-level-reads-like-the-clean-one",
                   test_wrapped_level_reads_like_the_clean_one);
  g_test_add_func ("/wrapping/wrapped-level-is-edited-like-the-clean-one",
                   test_wrapped_level_is_edited_like_the_clean_one);
  g_test_add_func ("/wrapping/new-lines-go-inside-the-wrapping",
                   test_new_lines_go_inside_the_wrapping);
  g_test_add_func ("/wrapping/marks-that-wrap-nothing-stay-text",
                   test_marks_that_wrap_nothing_stay_text);
  g_test_add_func ("/wrapping/pasted-water-is-no-fence", test_pasted_water_is_no_fence);
  return g_test_run ();
}

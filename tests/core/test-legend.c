#include "mc-level-reader.h"
#include "mc-lines.h"
#include "mc-test.h"

#define HEADER "id: 1\nname: Sample\ndifficulty: easy\nmax_mirrors: 1\n"
#define ROWS(top) "███████\n█" top "█\n█.....█\n█►...△█\n███████\n"

static char *
hash_of (const char *text)
{
  g_autoptr (GArray) problems = mc_problems_new ();
  g_autoptr (McLevel) level = mc_level_parse (text, -1, problems);

  g_assert_cmpuint (problems->len, ==, 0);
  return mc_grid_hash (level->grid, level->stock);
}

static void
test_spellings (void)
{
  static const char *const same[] = {
    HEADER "a=UP Target Red\nA   =\t╲ prism\u00a0green \n" ROWS (".a.A."),
    "r = red up target\r\n" HEADER ROWS (".r.G.") "G = \\ green prism",
    "> ```\n> id: 1\n> name: Sample\n> difficulty: easy\n> max_mirrors: 1\n> v = red target up\n"
    "> T = green prism \\\n> ███████\n> █.v.T.█\n> █.....█\n> █►...△█\n> ███████\n> ```\n",
    HEADER
    "max_splitters: 0\nfog: NO\nR = red target up\ng = green prism \\\nL = white lamp right\n"
    "X = target up\n███████\n█.R.g.█\n█.....█\n█L...X█\n███████\n",
  };
  static const char *const different[] = {
    HEADER "R = red target up\ng = green prism /\n" ROWS (".R.g."),
    HEADER "R = blue target up\ng = green prism \\\n" ROWS (".R.g."),
    HEADER "max_splitters: 1\nR = red target up\ng = green prism \\\n" ROWS (".R.g."),
  };
  g_autofree char *hash = hash_of (HEADER "R = red target up\ng = green prism \\\n" ROWS (".R.g."));

  /* Records depend on it: the SHA-256 of the rows with [red target up] and [green prism \]. */
  g_assert_cmpstr (hash, ==, "3734b1ae042ec5212969");
  for (gsize i = 0; i < G_N_ELEMENTS (same); i++)
    {
      g_autofree char *other = hash_of (same[i]);

      g_assert_cmpstr (other, ==, hash);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (different); i++)
    {
      g_autofree char *other = hash_of (different[i]);

      g_assert_cmpstr (other, !=, hash);
    }
}

static void
test_problems (void)
{
  static const struct
  {
    const char *text;
    int line, column;
    const char *says;
    McSeverity severity;
  } cases[] = {
    { ROWS ("..R.."), 6, 4, "no line gives it one", MC_SEVERITY_ERROR },
    { "B = bat\nB = crystal\n" ROWS ("..B.."), 6, 1, "on line 5", MC_SEVERITY_ERROR },
    { "B = red bat\n" ROWS ("..B.."), 5, 5, "Remove it", MC_SEVERITY_ERROR },
    { "B = rde crystal\n" ROWS ("..B.."), 5, 5, "“rde” is unknown", MC_SEVERITY_ERROR },
    { "B = red blue crystal\n" ROWS ("..B.."), 5, 9, "“blue” does not go", MC_SEVERITY_ERROR },
    { "B = red up\n" ROWS ("..B.."), 5, 5, "names no piece", MC_SEVERITY_ERROR },
    { "B =\n" ROWS ("..B.."), 5, 4, "names no piece", MC_SEVERITY_ERROR },
    { "B = prism /\n" ROWS ("..B.."), 5, 5, "red, green, blue", MC_SEVERITY_ERROR },
    { "B = cyan prism /\n" ROWS ("..B.."), 5, 5, "red, green, blue", MC_SEVERITY_ERROR },
    { "B = white filter\n" ROWS ("..B.."), 5, 5, "does not go", MC_SEVERITY_ERROR },
    { "B = red lamp\n" ROWS ("..B.."), 5, 9, "up, right, down, left", MC_SEVERITY_ERROR },
    { "B = splitter up\n" ROWS ("..B.."), 5, 14, "/, \\", MC_SEVERITY_ERROR },
    { "B = door 5\n" ROWS ("..B.."), 5, 10, "from 1 to 4", MC_SEVERITY_ERROR },
    { "B = door 2\n" ROWS ("..BB."), 7, 4, "Door 2 has no switch", MC_SEVERITY_ERROR },
    { "B = switch 1\n" ROWS ("..B.."), 7, 4, "Switch 1 has no door", MC_SEVERITY_ERROR },
    { "BB = bat\n" ROWS ("....."), 5, 1, "one letter", MC_SEVERITY_ERROR },
    { "Č = bat\n" ROWS ("....."), 5, 1, "one letter", MC_SEVERITY_ERROR },
    { "max_red_prisms: 100\n" ROWS ("....."), 5, 17, "0 to 99", MC_SEVERITY_ERROR },
    { "███████\n█▼▼▼▼▼█\n█▼▼▼..█\n█►...△█\n███████\n", 8, 2, "lamp too many", MC_SEVERITY_ERROR },
    { "███████\n█▽▽▽▽▽█\n█▽▽▽..█\n█►...△█\n███████\n", 8, 6, "target too many", MC_SEVERITY_ERROR },
    { "B = bat\n" ROWS ("....."), 5, 1, "not in the grid", MC_SEVERITY_WARNING },
    { "fog: maybe\n" ROWS ("....."), 5, 6, "yes or no", MC_SEVERITY_WARNING },
    { "a = b: c\n" ROWS ("....."), 5, 1, "unknown", MC_SEVERITY_WARNING },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (HEADER, cases[i].text, NULL);
      g_autoptr (GArray) problems = mc_problems_new ();
      g_autoptr (McLevel) level = mc_level_parse (text, -1, problems);
      const McProblem *problem = (const McProblem *) problems->data;

      g_assert_cmpuint (problems->len, ==, 1);
      mc_assert_contains (problem->message, cases[i].says);
      g_assert_cmpint (problem->place.line, ==, cases[i].line);
      g_assert_cmpint (problem->place.column, ==, cases[i].column);
      g_assert_cmpint (level == NULL, ==, cases[i].severity == MC_SEVERITY_ERROR);
    }
}

static void
test_row_of_letters (void)
{
  int n_rows = 0;

  for (McLine line = mc_lines_begin ("B = bat\n######\n#>..T#\n#BBBB#\n#....#\n######\n");
       mc_lines_next (&line);)
    n_rows += line.kind == MC_LINE_ROW;
  g_assert_cmpint (n_rows, ==, 5);
}

static void
test_round_trip (void)
{
  g_autoptr (McLevel) level = mc_level_parse_or_explain (
      HEADER "max_splitters: 2\nmax_blue_prisms: 1\nfog: no\na = blue filter\nb = bat\n"
             "c = blue crystal\nd = door 3\ne = switch 3\n" ROWS ("abcde"),
      NULL);
  g_autofree char *text = mc_level_to_text (level);
  g_autoptr (McLevel) again = mc_level_parse_or_explain (text, NULL);

  g_assert_true (again->is_revealed);
  g_assert_cmpmem (&again->stock, sizeof (McStock), &level->stock, sizeof (McStock));
  for (int i = 0; i < mc_grid_n_cells (level->grid); i++)
    g_assert_true (mc_cell_equal (again->grid->cells[i], level->grid->cells[i]));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/legend/letters-order-and-case-change-nothing", test_spellings);
  g_test_add_func ("/legend/each-problem-is-told-once-at-its-place", test_problems);
  g_test_add_func ("/legend/a-level-survives-being-written", test_round_trip);
  g_test_add_func ("/legend/letters-between-typed-walls-are-a-row", test_row_of_letters);
  return g_test_run ();
}

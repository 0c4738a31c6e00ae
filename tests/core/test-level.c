#include "mc-level-json.h"
#include "mc-level-reader.h"
#include "mc-test.h"

#include <json-glib/json-glib.h>

static const char text[] = "id: 3\n"
                           "name: Echo\n"
                           "difficulty: medium\n"
                           "max_mirrors: 2\n"
                           "hint: \"Look\" up\n"
                           "hint[pt_br]: Olhe\n"
                           "name[cs]: Ozvěna\n"
                           "\n"
                           "██████\n"
                           "█1◆.△█\n"
                           "█╱~╲1█\n"
                           "█►...█\n"
                           "██████\n";

static void
test_round_trip (void)
{
  g_autoptr (McLevel) level = mc_level_parse_or_explain (text, NULL);
  g_autofree char *written = mc_level_to_text (level);

  g_assert_cmpstr (written, ==, text);
}

static void
test_own_translations (void)
{
  g_autoptr (McLevel) level = mc_level_parse_or_explain (text, NULL);

  g_setenv ("LANGUAGE", "cs_CZ.UTF-8", TRUE);
  g_assert_cmpstr (mc_level_get_text (level, MC_TEXT_NAME), ==, "Ozvěna");
  g_assert_cmpstr (mc_level_get_text (level, MC_TEXT_HINT), ==, "\"Look\" up");
  g_setenv ("LANGUAGE", "pt_BR", TRUE);
  g_assert_cmpstr (mc_level_get_text (level, MC_TEXT_HINT), ==, "Olhe");
  g_setenv ("LANGUAGE", "en:cs", TRUE);
  g_assert_cmpstr (mc_level_get_text (level, MC_TEXT_NAME), ==, "Echo");
  g_setenv ("LANGUAGE", "en", TRUE);
  g_assert_cmpstr (mc_level_get_text (level, MC_TEXT_AUTHOR), ==, "");
}

static void
test_json (void)
{
  g_autoptr (McLevel) level = mc_level_parse_or_explain (text, NULL);
  g_autoptr (JsonNode) root = mc_level_to_json (level);
  g_autofree char *json = json_to_string (root, FALSE);

  mc_assert_contains (json, "\"description\":\"\",\"hint\":\"\\\"Look\\\" up\"");
  mc_assert_contains (json, "[\"█\",\"1\",\"◆\",\".\",\"△\",\"█\"]");
  mc_assert_contains (json, "\"lamp\":{\"x\":1,\"y\":3,\"direction\":\"RIGHT\"}");
}

static void
test_hash (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("►.▷");
  g_autofree char *hash = mc_grid_hash (grid, MC_MIRRORS (0));

  g_assert_cmpstr (hash, ==, "a010410149bb3f912085");
}

static void
test_names (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("◁7");
  g_autofree char *target = mc_cell_describe (grid->cells[0]);
  g_autofree char *portal = mc_cell_describe (grid->cells[1]);

  g_assert_cmpstr (target, ==, "Target for a beam going left");
  g_assert_cmpstr (portal, ==, "Portal 7");
  g_assert_cmpstr (mc_difficulty_label (MC_HARD), ==, "Hard");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/level/is-written-as-it-was-read", test_round_trip);
  g_test_add_func ("/level/speaks-the-first-language-that-it-has", test_own_translations);
  g_test_add_func ("/level/exports-as-json", test_json);
  g_test_add_func ("/level/keeps-the-hash-that-stored-data-uses", test_hash);
  g_test_add_func ("/level/names-its-pieces", test_names);
  return g_test_run ();
}

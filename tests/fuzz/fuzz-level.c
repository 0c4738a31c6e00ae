/* Any bytes as a level file: either a level that survives being written and played, or an error. */
#include "mc-draft.h"
#include "mc-fuzz.h"
#include "mc-level-reader.h"
#include "mc-light.h"

static void
check_level (const McLevel *level)
{
  g_autofree char *written = mc_level_to_text (level);
  g_autoptr (McLevel) again = mc_level_parse_or_explain (written, NULL);
  g_autofree guint8 *light = g_new0 (guint8, mc_grid_n_cells (level->grid));
  g_auto (McBeam) beam = MC_BEAM_INIT;

  g_assert_nonnull (again);

  g_autofree char *rewritten = mc_level_to_text (again);
  g_assert_cmpstr (written, ==, rewritten);
  mc_beam_trace (&beam, level->grid);
  mc_light_cast (light, level->grid, &beam);
  g_assert_cmpint (mc_beam_last (&beam)->end, !=, MC_BEAM_EDGE);
}

/* The editor opens more than the reader takes, and an edit that is undone must leave no trace. */
static void
check_draft (const char *text, size_t size)
{
  g_autoptr (McDraft) draft = mc_draft_new (text, (gssize) size, NULL);

  if (draft == NULL)
    return;
  mc_draft_resize (draft, MC_RIGHT, 1);
  mc_draft_set_field (draft, "name", "Changed", MC_NO_GESTURE);
  while (mc_draft_can_undo (draft))
    mc_draft_undo (draft);
  g_assert_cmpstr (mc_draft_get_text (draft), ==, text);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) size);
  g_autoptr (GArray) problems = mc_problems_new ();
  g_autoptr (McLevel) level = mc_level_parse (text->str, (gssize) size, problems);

  g_assert_true ((level == NULL) == (mc_problems_first_error (problems) != NULL));
  for (guint i = 0; i < problems->len; i++)
    g_assert_true (g_utf8_validate (g_array_index (problems, McProblem, i).message, -1, NULL));
  if (level != NULL)
    check_level (level);
  check_draft (text->str, size);
  return 0;
}

/* The order of play in all three shipped packs. */
#include "mc-effort.h"
#include "mc-pack.h"
#include "mc-paths.h"
#include "mc-solver.h"
#include "mc-test.h"

static McPack *
load_pack (const char *name)
{
  g_autofree char *folder = mc_path (MC_FOLDER_LEVELS, name);

  return mc_pack_new (folder, TRUE);
}

static const McLevel *
level_at (McPack *pack, int index)
{
  return ((const McLevelEntry *) g_ptr_array_index (mc_pack_get_entries (pack), index))->level;
}

/* The two estimates as one figure: the effort, or par where there is none, and par again for each
 * plan that fails. */
static int
estimate_moves (const McLevel *level)
{
  const McSolveOptions options = mc_solve_options_for_level (level->grid, level->stock);
  g_autoptr (McVerdict) best = mc_solve (level->grid, &options, NULL);
  const int effort = mc_effort_of_level (level, 0, NULL);
  const int thinking = mc_thinking_estimate (level->grid, level->stock, 0, NULL);

  g_assert_cmpint (thinking, >=, 1);
  return (effort != MC_EFFORT_UNKNOWN ? effort : best->min_mirrors)
         + (thinking - 1) * best->min_mirrors;
}

/* The easy levels of a chapter teach, so they come first. The estimates rise among those, and again
 * among the others. Only the finale of a pack keeps its place whatever they say. */
static void
test_chapters_rise (gconstpointer name)
{
  g_autoptr (McPack) pack = load_pack (name);
  const GArray *chapters = mc_pack_get_chapters (pack);
  const int finale = (int) mc_pack_get_entries (pack)->len - 1;

#ifdef __SANITIZE_ADDRESS__
  if (g_str_equal (name, "spectrum"))
    {
      g_test_skip ("The plain build gets the same estimates, in a fifth of the time");
      return;
    }
#endif
  g_assert_cmpuint (chapters->len, >=, 4);
  for (guint i = 0; i < chapters->len; i++)
    {
      const McChapter chapter = g_array_index (chapters, McChapter, i);
      McDifficulty difficulty = MC_EASY;
      int moves_before = 0;

      for (int index = chapter.first; index < chapter.first + chapter.count; index++)
        {
          const McLevel *level = level_at (pack, index);
          const int moves = index == finale ? G_MAXINT : estimate_moves (level);

          g_test_message ("Level %d takes %d moves", level->id, moves);
          g_assert_cmpint (level->difficulty, >=, difficulty);
          if (difficulty != MC_EASY || level->difficulty == MC_EASY)
            g_assert_cmpint (moves, >=, moves_before);
          difficulty = level->difficulty;
          moves_before = moves;
        }
    }
}

/* The ids were given in the order of teaching, chapter by chapter. One that opens with a hard level
 * has nothing to teach. */
static void
test_chapters_keep_their_levels (gconstpointer name)
{
  g_autoptr (McPack) pack = load_pack (name);
  const GArray *chapters = mc_pack_get_chapters (pack);
  const int n_levels = (int) mc_pack_get_entries (pack)->len;
  const int length = n_levels / (int) chapters->len;

  for (int i = 0; i < (int) chapters->len; i++)
    {
      const McChapter chapter = g_array_index (chapters, McChapter, i);

      g_assert_cmpint (chapter.first, ==, (gint64) i * length);
      if (level_at (pack, chapter.first)->difficulty != MC_HARD)
        g_assert_cmpint (level_at (pack, chapter.first)->id, ==, chapter.first + 1);
      g_assert_nonnull (chapter.title->plain);
      g_assert_true (g_hash_table_contains (chapter.title->translations, "cs"));
    }
  for (int i = 0; i < n_levels; i++)
    g_assert_cmpint ((level_at (pack, i)->id - 1) / length, ==, i / length);
  g_assert_cmpint (level_at (pack, n_levels - 1)->id, ==, n_levels);
}

static gboolean
uses_piece (const McLevel *level, McPiece piece)
{
  const gboolean is_in_stock = mc_cell_has_trait (MC_CELL (piece, 0), MC_TRAIT_PLAYERS);
  gboolean uses = FALSE;

  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS && is_in_stock; kind++)
    uses |= mc_stock_kinds[kind].piece.piece == piece && level->stock.counts[kind] > 0;
  for (int i = 0; i < mc_grid_n_cells (level->grid); i++)
    uses |= level->grid->cells[i].piece == piece;
  return uses;
}

/* Of the levels with a piece, the one with the lowest id teaches it. */
static void
test_pieces_are_taught_first (gconstpointer name)
{
  g_autoptr (McPack) pack = load_pack (name);

  for (McPiece piece = 0; piece < MC_N_PIECES; piece++)
    for (int i = 0, first_id = 0; i < (int) mc_pack_get_entries (pack)->len; i++)
      if (uses_piece (level_at (pack, i), piece))
        {
          first_id = first_id > 0 ? first_id : level_at (pack, i)->id;
          g_assert_cmpint (level_at (pack, i)->id, >=, first_id);
        }
}

static void
add_for_packs (const char *sentence, GTestDataFunc test)
{
  static const char *const names[] = { "classic", "depths", "spectrum" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s", sentence, names[i]);

      g_test_add_data_func (path, names[i], test);
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  add_for_packs ("/order/chapters-keep-their-levels-and-openers", test_chapters_keep_their_levels);
  add_for_packs ("/order/no-piece-comes-before-its-lesson", test_pieces_are_taught_first);
  add_for_packs ("/order/each-chapter-rises-by-the-estimates", test_chapters_rise);
  return g_test_run ();
}

/* The shipped levels of the Spectrum keep the promises of their design. */
#include "mc-design-review.h"
#include "mc-level-reader.h"
#include "mc-paths.h"
#include "mc-test.h"

#define N_LEVELS 60
#define CHAPTER_LENGTH 10

static McLevel *
load (int id)
{
  g_autofree char *name = g_strdup_printf ("spectrum/level-%d.txt", id);
  g_autofree char *path = mc_path (MC_FOLDER_LEVELS, name);
  g_autoptr (GArray) problems = mc_problems_new ();
  McLevel *level = mc_level_load (path, problems, NULL);

  g_assert_nonnull (level);
  g_assert_cmpuint (problems->len, ==, 0);
  g_assert_cmpint (level->id, ==, id);
  return level;
}

static const McDesignReview *
review_of (const McLevel *level)
{
  static McDesignReview reviews[N_LEVELS + 1];

  if (reviews[level->id].par == 0)
    reviews[level->id] = mc_design_review (level);
  return &reviews[level->id];
}

/* Returns: the chapter, from 1, that brings in the latest thing which @level uses. */
static int
latest_chapter_in (const McLevel *level)
{
  static const int chapters[MC_N_PIECES] = {
    [MC_PIECE_FIXED_SPLITTER] = 1, [MC_PIECE_FIXED_PRISM] = 3, [MC_PIECE_FILTER] = 3,
    [MC_PIECE_SWITCH] = 4,         [MC_PIECE_DOOR] = 4,        [MC_PIECE_BAT] = 5,
  };
  const int n_splitters = level->stock.counts[MC_STOCK_SPLITTER];
  int latest = level->grid->n_lamps > 1 ? 2 : n_splitters > 0;

  if (mc_stock_total (level->stock) > level->stock.mirrors + n_splitters)
    latest = 3;
  for (int i = 0; i < mc_grid_n_cells (level->grid); i++)
    latest = MAX (latest, chapters[level->grid->cells[i].piece]);
  return latest;
}

static void
test_level (gconstpointer id)
{
  g_autoptr (McLevel) level = load (GPOINTER_TO_INT (id));
  const McDesignReview *review = review_of (level);
  const int chapter = (level->id - 1) / CHAPTER_LENGTH + 1;

  g_assert_cmpint (review->n_solutions, ==, 1);
  g_assert_cmpint (review->par, >, 0);
  g_assert_cmpint (review->n_unused, <=, 1);
  g_assert_false (review->has_idle_stock);
  g_assert_true (review->is_placeable);
  g_assert_cmpint (level->difficulty == MC_EASY, ==, (level->id - 1) % CHAPTER_LENGTH < 3);
  if (level->difficulty != MC_EASY)
    g_assert_false (review->falls_to_greed);
  if (chapter < N_LEVELS / CHAPTER_LENGTH)
    g_assert_cmpint (latest_chapter_in (level), ==, chapter);
  g_assert_nonnull (level->texts[MC_TEXT_DESCRIPTION]);
  g_assert_nonnull (level->texts[MC_TEXT_HINT]);
}

static void
test_whole_pack (void)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int n_long = 0, n_small = 0, n_harder = 0, n_with_clumsier_win = 0;

  for (int id = 1; id <= N_LEVELS; id++)
    {
      g_autoptr (McLevel) level = load (id);

      g_assert_true (g_hash_table_add (names, g_strdup (level->texts[MC_TEXT_NAME])));
      n_long += review_of (level)->par >= 6;
      n_small += MAX (level->grid->width, level->grid->height) < 14;
      n_harder += level->difficulty != MC_EASY;
      n_with_clumsier_win += level->difficulty != MC_EASY && review_of (level)->has_clumsier_win;
    }
  g_assert_cmpint (n_long, >=, 20);
  g_assert_cmpint (n_small, >, N_LEVELS / 2);
  g_assert_cmpint (n_with_clumsier_win, >, n_harder / 2);
}

static McDesignReview
review_rows (const char *rows, McStock stock)
{
  g_autoptr (McLevel) level = mc_level_new (mc_test_grid (rows));

  level->stock = stock;
  return mc_design_review (level);
}

static void
test_review (void)
{
  const McDesignReview apart = review_rows ("B = bat\n"
                                            "████████\n"
                                            "█.△█.△██\n"
                                            "█►.█►.█B\n"
                                            "██╱█████",
                                            MC_MIRRORS (3));
  const McDesignReview shared = review_rows ("███████\n"
                                             "███△███\n"
                                             "█►....█\n"
                                             "███◆█.█\n"
                                             "███...█\n"
                                             "███████",
                                             MC_MIRRORS (3));

  g_assert_cmpint (apart.par, ==, 2);
  g_assert_true (apart.falls_to_greed);
  g_assert_cmpint (apart.n_unused, ==, 2);
  g_assert_false (apart.has_clumsier_win);
  g_assert_cmpint (shared.par, ==, 3);
  g_assert_false (shared.falls_to_greed);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/spectrum/the-review-finds-greed-and-unused-pieces", test_review);
  for (int id = 1; id <= N_LEVELS; id++)
    {
      g_autofree char *name = g_strdup_printf ("/spectrum/level-%d-is-a-sound-puzzle", id);

      g_test_add_data_func (name, GINT_TO_POINTER (id), test_level);
    }
  g_test_add_func ("/spectrum/the-pack-is-varied-and-its-stars-are-earned", test_whole_pack);
  return g_test_run ();
}

#include "mc-planted.h"
#include "mc-test.h"
#include "mc-thinking.h"
#include "mc-trials.h"

static int
thinking_of (const char *rows, McStock stock)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);

  return mc_thinking_estimate (grid, stock, 0, NULL);
}

/* Runs to and fro in @n_lanes lanes, which must be odd, each @width cells wide. */
static McGrid *
corridor_new (int n_lanes, int width, int length)
{
  McGrid *grid = mc_grid_new (length + 2, n_lanes * (width + 1) + 1);

  for (int y = 1; y < grid->height - 1; y++)
    for (int x = 1; x <= length; x++)
      if (y % (width + 1) != 0 || (y / (width + 1) % 2 == 1 ? x > length - width : x <= width))
        mc_grid_set (grid, (McPoint){ x, y }, MC_CELL (MC_PIECE_FLOOR, 0));
  mc_grid_set (grid, (McPoint){ 1, 1 }, MC_CELL (MC_PIECE_LAMP, MC_RIGHT));
  mc_grid_set (grid, (McPoint){ length, grid->height - 2 }, MC_CELL (MC_PIECE_TARGET, MC_RIGHT));
  return grid;
}

static void
test_corridor (void)
{
  static const struct
  {
    int n_lanes, width, length;
  } corridors[] = { { 3, 1, 5 }, { 49, 1, 12 }, { 7, 1, 98 }, { 13, 2, 12 }, { 9, 3, 16 } };

  for (gsize i = 0; i < G_N_ELEMENTS (corridors); i++)
    {
      const McStock stock = MC_MIRRORS (2 * (corridors[i].n_lanes - 1));
      g_autoptr (McGrid) grid =
          corridor_new (corridors[i].n_lanes, corridors[i].width, corridors[i].length);

      g_assert_cmpint (mc_thinking_estimate (grid, stock, 0, NULL), ==, 1);
    }
}

static void
test_choice_counts (void)
{
  const int winding = thinking_of ("█████████████████████████\n"
                                   "████.....███████.....████\n"
                                   "██.........███.........██\n"
                                   "██.╱........█........╲.██\n"
                                   "█...........█...........█\n"
                                   "█.....███...█...███.....█\n"
                                   "█....█████.▲█..█████....█\n"
                                   "█....██..████.██..██....█\n"
                                   "█....██...........██....█\n"
                                   "██...██...........██...██\n"
                                   "██....██.........██....██\n"
                                   "███╲..╲██.......██╱..╱███\n"
                                   "████....██..◁..██....████\n"
                                   "█████....██...██....█████\n"
                                   "██████....██.██....██████\n"
                                   "███████....███....███████\n"
                                   "████████....█....████████\n"
                                   "█████████╲.....╱█████████\n"
                                   "██████████.....██████████\n"
                                   "███████████...███████████\n"
                                   "████████████.████████████\n"
                                   "█████████████████████████\n",
                                   MC_MIRRORS (7));
  const int open = thinking_of ("███████████████\n"
                                "█████.....█████\n"
                                "███◁........███\n"
                                "██......◆....██\n"
                                "██...........██\n"
                                "█.............█\n"
                                "█....◆........█\n"
                                "█.............█\n"
                                "█..◆..........█\n"
                                "█.......◆....◄█\n"
                                "██...........██\n"
                                "██...◆.....◆.██\n"
                                "███.........███\n"
                                "█████.....█████\n"
                                "███████████████\n",
                                MC_MIRRORS (8));

  g_assert_cmpint (winding, ==, 1);
  g_assert_cmpint (open, >=, 10);
}

/* The stairs are the shorter walk, but take more mirrors than the way round. */
static void
test_tempting_way (void)
{
  static const char rows[] = "████████████████\n"
                             "█..............█\n"
                             "█.████████████.█\n"
                             "█.███████....█.█\n"
                             "█.██████..██.█.█\n"
                             "█.█████..███...█\n"
                             "█.████..████▽███\n"
                             "█.████.█████████\n"
                             "█......◄████████\n"
                             "████████████████\n";
  g_autoptr (McGrid) without_stairs = mc_test_grid (rows);

  mc_grid_set (without_stairs, (McPoint){ 6, 7 }, MC_CELL (MC_PIECE_WALL, 0));
  g_assert_cmpint (mc_thinking_estimate (without_stairs, MC_MIRRORS (5), 0, NULL), ==, 1);
  g_assert_cmpint (thinking_of (rows, MC_MIRRORS (5)), >, 1);
}

/* The way leads from the target down one flight of fixed mirrors, and back up another. */
static void
test_trail (void)
{
  g_assert_cmpint (thinking_of ("███████████████████\n"
                                "████████████......█\n"
                                "██████████........█\n"
                                "██████████...╱◄...█\n"
                                "████████....█.██..█\n"
                                "██████.....╱.╱..▽██\n"
                                "██████....█......██\n"
                                "████...╱.╱.╱...████\n"
                                "████....█......████\n"
                                "██...╱.╱.╱...██████\n"
                                "██....█......██████\n"
                                "█....╱.╱...████████\n"
                                "█..........████████\n"
                                "█.╲......██████████\n"
                                "█......████████████\n"
                                "███████████████████\n",
                                MC_MIRRORS (7)),
                   <, 5);
}

static void
test_spectrum (void)
{
  g_assert_cmpint (thinking_of ("██████\n"
                                "█.△.██\n"
                                "█►..▷█\n"
                                "██████\n",
                                (McStock){ { 0, 1 } }),
                   ==, 1);
  g_assert_cmpint (thinking_of ("████████████\n"
                                "███......███\n"
                                "█......█...█\n"
                                "█...▷..▷..▷█\n"
                                "██▼~~~~....█\n"
                                "██........██\n"
                                "████.◆..████\n"
                                "████████████\n",
                                (McStock){ { 7, 2 } }),
                   >, 10);
}

/* Four quarter turns, a mirroring and four more give every way that a grid can lie. */
static McGrid *
turn_or_mirror (const McGrid *grid, gboolean turns)
{
  McGrid *other = turns ? mc_grid_new (grid->height, grid->width) : mc_grid_copy (grid);

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      const McPoint at = mc_grid_point (grid, i);
      McCell cell = grid->cells[i];

      if (mc_pieces[cell.piece].variants == MC_VARIANT_SLANT)
        cell.variant = mc_slant_other (cell.variant);
      if (mc_pieces[cell.piece].variants == MC_VARIANT_DIRECTION)
        cell.variant =
            (turns ? cell.variant + 1 : MC_N_DIRECTIONS - cell.variant) % MC_N_DIRECTIONS;
      other->cells[mc_grid_index (other, turns ? (McPoint){ grid->height - 1 - at.y, at.x }
                                               : (McPoint){ grid->width - 1 - at.x, at.y })] = cell;
    }
  mc_grid_survey (other);
  return other;
}

static void
test_turned_and_mirrored (void)
{
  McRandom random = { 3 };
  int most = 0;

  for (int round = 0; round < mc_trial_rounds (20); round++)
    {
      const McPlantedKind kind = { 11, 9, 12, 3, 5, 0, 2, 1, 3, 3, 1 };
      McStock stock;
      g_autoptr (McGrid) grid = mc_planted_grid (&kind, &random, &stock);
      const int thinking = mc_thinking_estimate (grid, stock, 0, NULL);

      g_assert_cmpint (thinking, >=, 1);
      g_assert_cmpint (mc_thinking_estimate (grid, stock, 0, NULL), ==, thinking);
      for (int way = 0; way < 7; way++)
        {
          g_autoptr (McGrid) before = grid;

          grid = turn_or_mirror (before, way != 3);
          g_assert_cmpint (ABS (mc_thinking_estimate (grid, stock, 0, NULL) - thinking), <=,
                           1 + thinking / 10);
        }
      most = MAX (most, thinking);
    }
  g_assert_cmpint (most, >, 5);
}

static void
test_unknown (void)
{
  g_autoptr (McGrid) grid = corridor_new (49, 1, 98);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_assert_cmpint (thinking_of ("►.▷\n", MC_MIRRORS (0)), ==, 1);
  g_assert_cmpint (thinking_of ("►█▷\n", MC_MIRRORS (3)), ==, MC_THINKING_UNKNOWN);
  g_assert_cmpint (thinking_of ("..▷\n", MC_MIRRORS (3)), ==, MC_THINKING_UNKNOWN);
  g_assert_cmpint (mc_thinking_estimate (grid, MC_MIRRORS (96), 0.002, NULL), ==,
                   MC_THINKING_UNKNOWN);
  g_cancellable_cancel (cancellable);
  g_assert_cmpint (mc_thinking_estimate (grid, MC_MIRRORS (96), 0, cancellable), ==,
                   MC_THINKING_UNKNOWN);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/thinking/is-one-plan-for-a-corridor-of-any-length", test_corridor);
  g_test_add_func ("/thinking/rates-open-choice-far-above-a-winding-way", test_choice_counts);
  g_test_add_func ("/thinking/counts-a-tempting-way-that-fails", test_tempting_way);
  g_test_add_func ("/thinking/follows-fixed-mirrors-away-from-the-target", test_trail);
  g_test_add_func ("/thinking/knows-the-pieces-of-the-spectrum", test_spectrum);
  g_test_add_func ("/thinking/hardly-changes-when-turned-or-mirrored", test_turned_and_mirrored);
  g_test_add_func ("/thinking/is-unknown-when-hopeless-late-or-cancelled", test_unknown);
  return g_test_run ();
}

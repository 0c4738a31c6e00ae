/* The rules of branching, coloured light. */
#include "mc-attempt.h"
#include "mc-optics.h"
#include "mc-random.h"
#include "mc-test.h"

static McOutcome
judge (const char *rows)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, grid);
  return mc_judge (grid, &beam);
}

static void
test_colors (void)
{
  const char *legend =
      "r = red lamp right\ng = green lamp down\nY = yellow target right\n"
      "S = splitter \\\nP = red prism \\\nC = cyan target right\nF = yellow filter\n"
      "R = red target down\ny = yellow crystal\n";
  static const struct
  {
    const char *rows;
    gboolean wins;
  } cases[] = {
    { ".g.\nrSY", TRUE }, { ".g.\nr.Y", FALSE },  { ".g.\nry▷", TRUE },
    { "►PC\n.R.", TRUE }, { "►SC\n.R.", FALSE },  { "►FY", TRUE },
    { "►.Y", FALSE },     { "►FP.\n..R.", TRUE }, { "r►Y", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *rows = g_strconcat (legend, cases[i].rows, NULL);

      g_assert_cmpint (judge (rows).is_won, ==, cases[i].wins);
    }
}

static void
test_doors (void)
{
  g_assert_true (judge ("s = switch 1\nD = door 1\n►sD▷").is_won);
  g_assert_false (judge ("s = switch 1\nD = door 1\n►Ds▷").is_won);
  g_assert_false (judge ("s = switch 2\nD = door 1\n►sD▷").is_won);
  g_assert_true (judge ("s = switch 1\nD = door 1\n►DD▷.\n►...s").is_won);
}

static void
test_bats (void)
{
  g_assert_true (judge ("B = bat\n►.▷B\n.B..").is_won);
  g_assert_cmpint (judge ("B = bat\n►B▷").n_awake_bats, ==, 1);
  g_assert_false (judge ("B = bat\n►B▷").is_won);
}

static McCell
random_cell (McRandom *random)
{
  McCell cell = MC_CELL (mc_random_below (random, MC_N_PIECES), 0);
  const McPieceInfo *info = &mc_pieces[cell.piece];

  if (info->variants != MC_VARIANT_NONE)
    cell.variant = mc_random_below (random, info->variants == MC_VARIANT_DIRECTION ? 4 : 2);
  do
    cell.color = mc_random_below (random, MC_WHITE + 1);
  while ((MAX (info->colors, 1U) >> cell.color & 1U) == 0);
  return cell;
}

/* One round of spreading the light by a cell. Returns: whether it grew. */
static gboolean
spread (const McGrid *grid, guint8 (*walks_in)[MC_N_DIRECTIONS], guint8 (*leaves)[MC_N_DIRECTIONS],
        guint *open)
{
  gboolean grew = FALSE;

  for (int i = 0; i < MC_N_DIRECTIONS * mc_grid_n_cells (grid); i++)
    {
      const McDirection way = i % MC_N_DIRECTIONS;
      const McPoint at = mc_point_step (mc_grid_point (grid, i / MC_N_DIRECTIONS), way);
      const McLightColor color = leaves[i / MC_N_DIRECTIONS][way];
      const McCell cell = mc_grid_get (grid, at);
      const McOutgoing out = mc_optics (cell, way, color);

      if (out.is_blocked || (out.is_door && (*open >> cell.variant & 1U) == 0)
          || walks_in[mc_grid_index (grid, at)][way] == color)
        continue;
      grew = TRUE;
      walks_in[mc_grid_index (grid, at)][way] = color;
      *open |= out.is_switch ? 1U << cell.variant : 0;
      leaves[mc_grid_index (grid, out.jumps ? mc_grid_twin (grid, at) : at)][way] |= out.straight;
      leaves[mc_grid_index (grid, at)][out.turn] |= out.turned;
    }
  return grew;
}

static void
test_against_spreading (void)
{
  enum
  {
    SIDE = 7
  };
  g_auto (McBeam) beam = MC_BEAM_INIT;
  int n_opened = 0;

  for (int seed = 0; seed < (g_test_thorough () ? 200000 : 3000); seed++)
    {
      McRandom random = { seed };
      g_autoptr (McGrid) grid = mc_grid_new (SIDE, SIDE);
      guint8 walks_in[SIDE * SIDE][MC_N_DIRECTIONS] = { 0 },
                             leaves[SIDE * SIDE][MC_N_DIRECTIONS] = { 0 };
      guint open = 0;

      for (int i = 0; i < SIDE * SIDE; i++)
        {
          const McCell cell = grid->cells[i] = mc_random_below (&random, 3) > 0
                                                   ? random_cell (&random)
                                                   : MC_CELL (MC_PIECE_FLOOR, 0);

          if (cell.piece == MC_PIECE_LAMP)
            leaves[i][cell.variant] = mc_lamp_color (cell);
        }
      mc_grid_survey (grid);
      mc_beam_trace (&beam, grid);
      while (spread (grid, walks_in, leaves, &open))
        continue;
      n_opened += open != 0;

      for (int i = 0; i < SIDE * SIDE; i++)
        for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
          g_assert_cmpint (mc_beam_color_entering (&beam, i, way), ==,
                           walks_in[i][way]
                               | (grid->cells[i].piece == MC_PIECE_PORTAL ? leaves[i][way] : 0));
    }
  g_assert_cmpint (n_opened, >, 100);
}

static void
test_stock (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("R = red target up\n"
                                          "...R█\n"
                                          "....█\n"
                                          "....█\n"
                                          "►...█");
  const McCell prism = mc_stock_piece (MC_STOCK_RED_PRISM, MC_SLASH);
  g_autoptr (McAttempt) attempt = mc_attempt_new (
      grid, (McRules){ { .counts = { [MC_STOCK_RED_PRISM] = 1 } }, .is_revealed = TRUE });

  g_assert_false (mc_attempt_apply (attempt, (McMove){ MC_MOVE_CLICK, { 1, 0 } }, NULL));
  g_assert_true (
      mc_attempt_apply (attempt, (McMove){ MC_MOVE_CLICK, { 1, 0 }, .piece = prism }, NULL));
  g_assert_false (
      mc_attempt_apply (attempt, (McMove){ MC_MOVE_CLICK, { 2, 0 }, .piece = prism }, NULL));
  g_assert_true (mc_attempt_apply (attempt, (McMove){ MC_MOVE_SHIFT, { 1, 0 }, { 3, 3 } }, NULL));
  g_assert_true (mc_attempt_is_won (attempt));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/spectrum/light-mixes-and-goals-want-exact-colours", test_colors);
  g_test_add_func ("/spectrum/a-door-cannot-hold-itself-open", test_doors);
  g_test_add_func ("/spectrum/only-full-light-wakes-a-bat", test_bats);
  g_test_add_func ("/spectrum/tracing-equals-growing-until-nothing-changes",
                   test_against_spreading);
  g_test_add_func ("/spectrum/each-kind-has-its-own-stock", test_stock);
  return g_test_run ();
}

/* The solver's verdicts on drawn levels with the Spectrum's pieces. */
#include "mc-solver.h"
#include "mc-test.h"

typedef struct
{
  const char *name;
  McStock stock;
  McVerdict want;
  const char *rows;
} Fixture;

/* clang-format off */
#define STOCK(...) { .counts = { __VA_ARGS__ } }
#define WON(pieces, solutions) { MC_SOLVABLE, pieces, .n_solutions = (solutions) }
#define LOST(needed) { MC_UNSOLVABLE, .needed_mirrors = (needed) }

static const Fixture fixtures[] = {
  { "/spectrum/splits-a-beam-for-two-targets", STOCK (3, 1), WON (1, 1),
    "..△..\n"
    "►...▷\n" },
  { "/spectrum/keeps-each-kind-within-its-stock", STOCK (9, 1), LOST (MC_NEEDED_UNKNOWN),
    "█△█△█\n"
    "►...▷\n" },
  { "/spectrum/parts-colours-with-the-right-prism", STOCK (1, 1, 1, 1, 1), WON (1, 1),
    "R = red target up\n"
    "C = cyan target right\n"
    "█R█\n"
    "►.C\n" },
  { "/spectrum/counts-each-kind-that-would-do", STOCK (1, 1, 1, 1, 1), WON (1, 5),
    "█△\n"
    "►.\n" },
  { "/spectrum/mixes-the-light-of-two-lamps", STOCK (1, 1), WON (1, 1),
    "r = red lamp right\n"
    "g = green lamp up\n"
    "Y = yellow target right\n"
    "r.Y\n"
    "█g█\n" },
  { "/spectrum/sees-that-a-piece-cuts-earlier-light", STOCK (1, 0, 1), LOST (MC_NEEDED_UNKNOWN),
    "W = white crystal\n"
    "█△█\n"
    "►.W\n" },
  { "/spectrum/lets-no-door-hold-itself-open", STOCK (4, 2), LOST (MC_NEEDED_UNKNOWN),
    "D = door 1\n"
    "S = switch 1\n"
    "►.D.S▷\n"
    "..█..█\n" },
  { "/spectrum/places-a-piece-behind-a-door", STOCK (2), WON (1, 1),
    "D = door 1\n"
    "S = switch 1\n"
    "►SD.\n"
    "███▽\n" },
  { "/spectrum/spends-a-piece-to-let-a-bat-sleep", STOCK (2), WON (1, 2),
    "B = bat\n"
    "►~▷\n"
    "►.B\n" },
  { "/spectrum/spends-a-piece-to-keep-a-door-shut", STOCK (2), WON (1, 2),
    "B = bat\n"
    "D = door 1\n"
    "S = switch 1\n"
    "►~~▷\n"
    "►~DB\n"
    "►.S~\n" },
  { "/spectrum/uses-both-faces-of-a-piece", STOCK (2), WON (1, 2),
    "█△█\n"
    "►.◄\n"
    "█▽█\n" },
  { "/spectrum/uses-a-piece-again-for-light-that-comes-back", STOCK (1), WON (1, 1),
    "S = splitter \\\n"
    "◁►.█\n"
    "██S╲\n"
    "██╲╱\n" },
  { "/spectrum/takes-a-placed-piece-as-fixed", STOCK (1, 0, 1), WON (1, 2),
    "█.▷\n"
    "►/~\n" },
  { "/spectrum/finds-a-way-through-a-lattice-of-splitters", STOCK (2), WON (1, 2),
    "S = splitter /\n"
    "Z = splitter \\\n"
    "►.~.~~~~~\n"
    "~SZSZSZS~\n"
    "~ZSSZZSZ~\n"
    "~SSZSZZS~\n"
    "~ZZSZSSZ~\n"
    "~SZZSSZS▷\n" },
  { "/spectrum/sees-at-once-that-beams-are-too-few", STOCK (99, 0, 99), LOST (MC_NEEDED_UNKNOWN),
    "r = red lamp right\n"
    "r..........\n"
    "...........\n"
    "....△......\n"
    "...........\n"
    "...........\n"
    ".......▷...\n"
    "...........\n"
    "...........\n" },
  { "/spectrum/sees-at-once-that-nothing-parts-the-colours", STOCK (99, 99, 0, 0, 99),
    LOST (MC_NEEDED_UNKNOWN),
    "R = red target up\n"
    "►..........\n"
    "...........\n"
    "....R......\n"
    "...........\n"
    "...........\n"
    "...........\n" },
  { "/spectrum/tells-the-mirrors-that-take-one-beam-round-a-bat", STOCK (1), LOST (4),
    "B = bat\n"
    ".....\n"
    "►.B.▷\n" },
  { "/spectrum/knows-that-one-beam-fills-one-target", STOCK (9), LOST (MC_NEEDED_IMPOSSIBLE),
    "..△..\n"
    "►...▷\n" },
  { "/spectrum/knows-that-one-beam-keeps-its-colour", STOCK (9), LOST (MC_NEEDED_IMPOSSIBLE),
    "R = red crystal\n"
    "►.R.▷\n" },
};
/* clang-format on */

static McVerdict *
solve (const McGrid *grid, McStock stock, McPoint target)
{
  McSolveOptions options = mc_solve_options_for_level (grid, stock);

  options.target = target;
  options.timeout = 20;
  return mc_solve (grid, &options, NULL);
}

static void
test_fixture (gconstpointer data)
{
  const Fixture *fixture = data;
  g_autoptr (McGrid) grid = mc_test_grid (fixture->rows);
  g_autoptr (McVerdict) verdict = solve (grid, fixture->stock, MC_EVERY_TARGET);

  g_assert_cmpint (verdict->status, ==, fixture->want.status);
  g_assert_cmpint (verdict->min_mirrors, ==, fixture->want.min_mirrors);
  g_assert_cmpint (verdict->n_solutions, ==, fixture->want.n_solutions);
  g_assert_cmpint (verdict->reflections < 0, ==, !mc_grid_has_single_beam (grid, fixture->stock));
  if (verdict->status == MC_UNSOLVABLE)
    g_assert_cmpint (verdict->needed_mirrors, ==, fixture->want.needed_mirrors);
}

static void
test_named_target (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("█△█△█\n"
                                          "►...▷\n");
  g_autoptr (McVerdict) verdict = solve (grid, (McStock) STOCK (0, 1), (McPoint){ 3, 0 });

  g_assert_cmpint (verdict->min_mirrors, ==, 1);
  mc_assert_point (verdict->mirrors[0].at, 3, 1);
}

static void
test_order (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("D = door 1\n"
                                          "S = switch 1\n"
                                          "►D.█\n"
                                          "██▽█\n"
                                          "S.██\n"
                                          "█.~◄\n");
  g_autoptr (McVerdict) verdict = solve (grid, MC_MIRRORS (3), MC_EVERY_TARGET);

  g_assert_cmpint (verdict->min_mirrors, ==, 3);
  mc_assert_point (verdict->mirrors[0].at, 1, 3);
  mc_assert_point (verdict->mirrors[1].at, 1, 2);
  mc_assert_point (verdict->mirrors[2].at, 2, 0);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (fixtures); i++)
    g_test_add_data_func (fixtures[i].name, &fixtures[i], test_fixture);
  g_test_add_func ("/spectrum/serves-only-the-target-that-is-named", test_named_target);
  g_test_add_func ("/spectrum/lists-pieces-in-the-order-of-the-light", test_order);
  return g_test_run ();
}

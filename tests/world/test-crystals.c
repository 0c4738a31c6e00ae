/* Undo takes a crystal back only with a blast that its light needed. */
#include "mc-pickups.h"
#include "mc-test.h"
#include "mc-world-event.h"

/* `r` restarts. `x` for a blast, `s` for a splitter or a mirror's slant come before x and y. */
static McMove
read_move (const char *word)
{
  if (word[0] == 'r')
    return (McMove){ MC_MOVE_RESTART };
  return (McMove){ word[0] == 'x' ? MC_MOVE_BLAST : MC_MOVE_PLACE,
                   { word[1] - '0', word[2] - '0' },
                   .piece = mc_stock_piece (word[0] == 's' ? MC_STOCK_SPLITTER : MC_STOCK_MIRROR,
                                            word[0] == '/' ? MC_SLASH : MC_BACKSLASH) };
}

/* Plays the moves of @script on @rows, with `u` for undo. */
static int
count_crystals_after (const char *rows, const char *script)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);
  g_autoptr (McAttempt) attempt =
      mc_attempt_new (grid, (McRules){ { { 3, 1 } }, .endless = TRUE, .sparks = 2 });
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (McWorldEvent));
  g_auto (GStrv) words = g_strsplit (script, " ", -1);
  const McChunk chunk = { 0 };
  McWorldTotals totals = { 0 };
  McPickups pickups;

  mc_pickups_init (&pickups, attempt, &chunk, &totals);
  for (GStrv word = words; *word != NULL; word++)
    {
      if (**word == 'u')
        mc_attempt_undo (attempt);
      else
        g_assert_true (mc_attempt_apply (attempt, read_move (*word), NULL));
      mc_pickups_collect (&pickups, events);
    }
  mc_pickups_clear (&pickups);
  return totals.crystals;
}

static void
test_crystal_needs_all_its_blasts (void)
{
  const char rows[] = ".....\n"
                      "►.♣♣◆";

  g_assert_cmpint (count_crystals_after (rows, "/11 /10 \\30 x31 r x21"), ==, 1);
  g_assert_cmpint (count_crystals_after (rows, "/11 /10 \\30 x31 r x21 u"), ==, 0);
}

static void
test_crystal_without_a_blast_stays (void)
{
  g_assert_cmpint (count_crystals_after ("....\n"
                                         "►.♣◆",
                                         "x21 u /11 /10 \\30 r"),
                   ==, 1);
  g_assert_cmpint (count_crystals_after ("►.♣█\n"
                                         "█.██\n"
                                         "█..◆",
                                         "x20 s10 \\12 u u u"),
                   ==, 1);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/crystals/one-goes-back-with-any-blast-on-its-way",
                   test_crystal_needs_all_its_blasts);
  g_test_add_func ("/crystals/one-that-needed-no-blast-stays", test_crystal_without_a_blast_stays);
  return g_test_run ();
}

#include "mc-campaign-test.h"

static const struct
{
  const char *name;
  int width, height;
  int mirrors;
} lessons[LAST_TUTORIAL + 1] = {
  [1] = { "First Steps", 7, 5, 1 },  [2] = { "The Other Mirror", 9, 7, 1 },
  [3] = { "Combination", 10, 8, 2 }, [4] = { "Obstacles", 12, 10, 2 },
  [5] = { "Planning", 15, 12, 3 },
};

static void
test_lesson (gconstpointer data)
{
  const int id = GPOINTER_TO_INT (data);
  g_autoptr (Solved) solved = solved_load (id);

  g_assert_cmpstr (solved->level->texts[MC_TEXT_NAME], ==, lessons[id].name);
  g_assert_cmpint (solved->level->difficulty, ==, MC_EASY);
  g_assert_cmpint (solved->grid->width, ==, lessons[id].width);
  g_assert_cmpint (solved->grid->height, ==, lessons[id].height);
  g_assert_cmpint (solved->verdict->min_mirrors, ==, lessons[id].mirrors);
  g_assert_cmpint (solved->level->stock.mirrors, ==, lessons[id].mirrors);
}

/* A wall is needed if taking it away lets in a cheaper solution or one more best solution. */
static void
test_no_needless_wall (gconstpointer id)
{
  g_autoptr (Solved) solved = solved_load (GPOINTER_TO_INT (id));

  for (McPoint at = { 1, 1 }; at.y < solved->grid->height - 1; at.y++)
    for (at.x = 1; at.x < solved->grid->width - 1; at.x++)
      if (is_rock (solved->grid, at))
        {
          g_autoptr (McVerdict) without = solve_with (solved->level, at, MC_PIECE_FLOOR);

          if (without->min_mirrors == solved->verdict->min_mirrors
              && without->n_solutions == solved->verdict->n_solutions)
            g_test_fail_printf ("The wall at %d,%d changes nothing", at.x, at.y);
        }
}

static void
assert_every_solution_has (const McVerdict *verdict, int slashes, int backslashes)
{
  const McPlacement *mirror = verdict->mirrors;

  for (int solution = 0; solution < verdict->n_solutions; solution++)
    {
      int of_slant[2] = { 0 };

      for (int i = 0; i < verdict->min_mirrors; i++, mirror++)
        of_slant[mirror->cell.variant]++;
      g_assert_cmpint (of_slant[MC_SLASH], ==, slashes);
      g_assert_cmpint (of_slant[MC_BACKSLASH], ==, backslashes);
    }
}

static void
test_first_steps (void)
{
  g_autoptr (Solved) solved = solved_load (1);

  assert_every_solution_has (solved->verdict, 1, 0);
  g_assert_cmpint (solved->grid->lamps[0].x, ==, 1);
  g_assert_cmpint (solved->grid->targets[0].x, ==, solved->grid->width - 2);
}

static void
test_other_mirror (void)
{
  g_autoptr (Solved) solved = solved_load (2);

  assert_every_solution_has (solved->verdict, 0, 1);
  g_assert_cmpint (solved->grid->lamps[0].y, ==, 1);
  g_assert_cmpint (solved->grid->targets[0].y, ==, solved->grid->height - 2);
}

static void
test_combination (void)
{
  g_autoptr (Solved) solved = solved_load (3);

  assert_every_solution_has (solved->verdict, 1, 1);
}

static gboolean
rock_hides_target (const McGrid *grid)
{
  const McPoint from = grid->lamps[0], to = grid->targets[0];
  const int steps = MAX (ABS (to.x - from.x), ABS (to.y - from.y));

  for (int i = 1; i < steps; i++)
    if (is_rock (grid, (McPoint){ from.x + (to.x - from.x) * i / steps,
                                  from.y + (to.y - from.y) * i / steps }))
      return TRUE;
  return FALSE;
}

static void
test_obstacles (void)
{
  g_autoptr (Solved) before = solved_load (3);
  g_autoptr (Solved) solved = solved_load (4);

  g_assert_false (rock_hides_target (before->grid));
  g_assert_true (rock_hides_target (solved->grid));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  add_for_levels ("/tutorial/has-its-name-size-and-mirrors", 1, LAST_TUTORIAL, test_lesson);
  add_for_levels ("/tutorial/has-no-needless-wall", 1, LAST_TUTORIAL, test_no_needless_wall);
  g_test_add_func ("/tutorial/first-takes-a-slash-from-left-to-right", test_first_steps);
  g_test_add_func ("/tutorial/second-takes-a-backslash-from-top-to-bottom", test_other_mirror);
  g_test_add_func ("/tutorial/third-takes-one-mirror-of-each-slant", test_combination);
  g_test_add_func ("/tutorial/fourth-puts-the-target-behind-a-wall", test_obstacles);
  return g_test_run ();
}

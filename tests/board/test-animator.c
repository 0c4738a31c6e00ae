#include "mc-scene-animator.h"
#include "mc-test.h"

#define FRAME (1.0 / 60)

typedef struct
{
  McSceneAnimator animator;
  McGrid *grid;
  McBeam beam;
  guint8 light[64];
} Play;

static void
play_clear (Play *self)
{
  mc_scene_animator_clear (&self->animator);
  mc_grid_free (self->grid);
  mc_beam_clear (&self->beam);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Play, play_clear)

static void
show (Play *self, McShow how)
{
  if (self->grid == NULL)
    self->grid = mc_test_grid ("►.......█\n"
                               ".........\n"
                               ".........\n"
                               ".........\n"
                               "~....▽...");
  mc_beam_trace (&self->beam, self->grid);
  mc_light_cast (self->light, self->grid, &self->beam);
  mc_scene_animator_show (&self->animator, &(McScene){ self->grid, &self->beam, self->light }, how);
}

static void
show_winning_move (Play *self)
{
  show (self, MC_SHOW_AT_ONCE);
  mc_grid_set (self->grid, (McPoint){ 5, 0 }, MC_CELL (MC_PIECE_MIRROR, MC_BACKSLASH));
  show (self, MC_SHOW_MOVE);
}

static McSeenCell
spot (const Play *self, int x, int y)
{
  return *mc_seen_area_at (self->animator.seen, (McPoint){ x, y });
}

static void
run_to_the_end (Play *self)
{
  for (int frame = 0; mc_scene_animator_is_moving (&self->animator); frame++)
    {
      g_assert_cmpint (frame, <, 240);
      mc_scene_animator_advance (&self->animator, FRAME);
    }
}

static void
test_light_follows_the_beam_from_the_lamp (void)
{
  g_auto (Play) play = { 0 };

  show (&play, MC_SHOW_FRESH);
  while (spot (&play, 5, 0).arms == 0)
    {
      g_assert_cmpint (spot (&play, 7, 1).shine, ==, MC_SHINE_DARK);
      mc_scene_animator_advance (&play.animator, FRAME);
    }
  run_to_the_end (&play);
  g_assert_cmpint (spot (&play, 7, 0).shine, ==, MC_SHINE_FULL);
  g_assert_cmpint (spot (&play, 7, 1).shine, ==, MC_SHINE_HALF);
}

static void
test_beam_travels_on_from_where_it_changed (void)
{
  g_auto (Play) play = { 0 };

  show_winning_move (&play);
  g_assert_cmpuint (spot (&play, 5, 0).arms, ==, 1U << MC_LEFT);
  g_assert_cmpuint (spot (&play, 6, 0).arms, ==, 0);
  g_assert_cmpint (spot (&play, 5, 3).shine, ==, MC_SHINE_DARK);
  run_to_the_end (&play);
  g_assert_true (spot (&play, 5, 4).lit);
  g_assert_cmpint (spot (&play, 7, 0).shine, ==, MC_SHINE_MEMORY);
}

static void
test_unchanged_beam_does_not_travel_again (void)
{
  g_auto (Play) play = { 0 };

  show (&play, MC_SHOW_AT_ONCE);
  mc_grid_set (play.grid, (McPoint){ 3, 1 }, MC_CELL (MC_PIECE_MIRROR, MC_SLASH));
  show (&play, MC_SHOW_MOVE);
  g_assert_false (mc_scene_animator_is_moving (&play.animator));
}

static void
test_no_frame_shows_a_dark_cell (void)
{
  g_auto (Play) play = { 0 };

  for (int frame = 0; frame < 2000; frame++)
    {
      if (frame % 97 == 0)
        memset (play.light, MC_LIGHT_DARK, sizeof play.light);
      if (frame % 97 % 5 == 0)
        show (&play, frame % 97 == 0  ? g_test_rand_int_range (0, 4)
                     : frame % 2 == 0 ? MC_SHOW_MOVE
                                      : MC_SHOW_SWEEP);
      mc_scene_animator_advance (&play.animator, FRAME);
      for (int i = 0; i < mc_grid_n_cells (play.grid); i++)
        g_assert_true (play.light[i] != MC_LIGHT_DARK
                       || play.animator.seen->spots[i].shine == MC_SHINE_DARK);
      mc_grid_set (
          play.grid, (McPoint){ g_test_rand_int_range (1, 8), g_test_rand_int_range (0, 4) },
          MC_CELL (g_test_rand_int_range (0, 4) == 0 ? MC_PIECE_MIRROR : MC_PIECE_FLOOR, 1));
    }
}

static void
test_fog_lifts_once_the_beam_has_arrived (void)
{
  g_auto (Play) play = { 0 };

  show_winning_move (&play);
  mc_scene_animator_celebrate (&play.animator, TRUE);
  mc_scene_animator_advance (&play.animator, FRAME);
  g_assert_cmpfloat (play.animator.bursts[0].left, ==, 1);
  g_assert_cmpint (spot (&play, 4, 4).shine, ==, MC_SHINE_DARK);
  run_to_the_end (&play);
  g_assert_cmpint (spot (&play, 0, 4).cell.piece, ==, MC_PIECE_WATER);
  g_assert_cmpint (spot (&play, 0, 4).shine, >=, MC_SHINE_OPEN);

  show (&play, MC_SHOW_MOVE);
  g_assert_cmpint (spot (&play, 0, 4).shine, ==, MC_SHINE_DARK);
}

static void
test_win_light_takes_the_way_round (void)
{
  g_auto (Play) play = { .grid = mc_test_grid ("R = red lamp right\n"
                                               "R..▷\n"
                                               ".███\n"
                                               "....") };

  mc_beam_trace (&play.beam, play.grid);
  mc_light_cast (play.light, play.grid, &play.beam);
  mc_scene_animator_show (&play.animator, &(McScene){ play.grid, &play.beam, play.light, TRUE },
                          MC_SHOW_AT_ONCE);
  mc_scene_animator_celebrate (&play.animator, TRUE);
  while (spot (&play, 1, 2).shine == MC_SHINE_DARK)
    mc_scene_animator_advance (&play.animator, FRAME);
  g_assert_cmpint (spot (&play, 3, 2).shine, ==, MC_SHINE_DARK);
  run_to_the_end (&play);
  g_assert_cmpint (spot (&play, 3, 2).hue, ==, MC_RED);
}

/* A short beam in a corner, and a sealed room as far from it as can be. */
static void
test_win_ends_in_the_largest_cave (void)
{
  g_auto (Play) play = { .grid = mc_grid_new (100, 100) };
  g_auto (Play) still = { 0 };
  g_autofree guint8 *light = g_malloc0 (mc_grid_n_cells (play.grid));

  mc_grid_set (play.grid, (McPoint){ 0, 0 }, MC_CELL (MC_PIECE_LAMP, MC_RIGHT));
  mc_grid_set (play.grid, (McPoint){ 1, 0 }, MC_CELL (MC_PIECE_TARGET, MC_RIGHT));
  for (int x = 70; x < 90; x++)
    mc_grid_set (play.grid, (McPoint){ x, 90 }, MC_CELL (MC_PIECE_FLOOR, 0));
  mc_beam_trace (&play.beam, play.grid);
  mc_light_cast (light, play.grid, &play.beam);
  for (int i = 0; i < 2; i++)
    {
      McSceneAnimator *animator = i == 0 ? &play.animator : &still.animator;

      mc_scene_animator_show (animator, &(McScene){ play.grid, &play.beam, light }, MC_SHOW_MOVE);
      mc_scene_animator_celebrate (animator, TRUE);
    }
  run_to_the_end (&play);
  mc_scene_animator_advance (&still.animator, INFINITY);
  g_assert_false (mc_scene_animator_is_moving (&still.animator));
  g_assert_true (mc_seen_area_equal (play.animator.seen, still.animator.seen));
  for (int i = 0; i < mc_grid_n_cells (play.grid); i++)
    {
      g_assert_cmpint (play.animator.seen->spots[i].shine, >, MC_SHINE_MEMORY);
      g_assert_cmpint (play.animator.seen->spots[i].glint, ==, 0);
    }
}

static void
test_swept_beam_is_whole_at_once (void)
{
  g_auto (Play) play = { 0 };
  int n_frames = 0;

  show (&play, MC_SHOW_AT_ONCE);
  mc_grid_set (play.grid, (McPoint){ 2, 0 }, MC_CELL (MC_PIECE_MIRROR, MC_BACKSLASH));
  show (&play, MC_SHOW_SWEEP);
  g_assert_cmpuint (spot (&play, 2, 4).arms, ==, MC_ARMS_UPRIGHT);
  for (; spot (&play, 3, 4).shine < MC_SHINE_HALF; n_frames++)
    mc_scene_animator_advance (&play.animator, FRAME);
  g_assert_cmpint (n_frames, >=, 10);
  g_assert_cmpint (n_frames, <=, 20);
}

static void
test_door_slides_when_light_reaches_its_switch (void)
{
  g_auto (Play) play = { .grid = mc_test_grid ("W = switch 1\nD = door 1\n"
                                               "►.D....█\n"
                                               "►.....W█") };
  gboolean has_waited = FALSE;

  show (&play, MC_SHOW_FRESH);
  while (!spot (&play, 6, 1).lit)
    {
      g_assert_cmpint (spot (&play, 2, 0).pose, ==, 0);
      has_waited |= spot (&play, 1, 0).strikes != 0;
      mc_scene_animator_advance (&play.animator, FRAME);
    }
  g_assert_true (has_waited);
  mc_scene_animator_advance (&play.animator, FRAME);
  g_assert_cmpint (spot (&play, 2, 0).pose, >, 0);
  g_assert_cmpint (spot (&play, 2, 0).pose, <, MC_POSE_ACTIVE);
  run_to_the_end (&play);
  g_assert_cmpint (spot (&play, 2, 0).pose, ==, MC_POSE_ACTIVE);

  mc_grid_set (play.grid, (McPoint){ 5, 0 }, MC_CELL (MC_PIECE_MIRROR, MC_SLASH));
  show (&play, MC_SHOW_MOVE);
  g_assert_cmpint (spot (&play, 2, 0).pose, ==, MC_POSE_ACTIVE);

  mc_grid_set (play.grid, (McPoint){ 4, 1 }, MC_CELL (MC_PIECE_MIRROR, MC_BACKSLASH));
  show (&play, MC_SHOW_MOVE);
  g_assert_cmpint (spot (&play, 2, 0).pose, >, 0);
  run_to_the_end (&play);
  g_assert_cmpint (spot (&play, 2, 0).pose, ==, 0);
}

static void
test_without_motion_a_bat_is_awake_at_once (void)
{
  g_auto (Play) play = { .grid = mc_test_grid ("B = bat\n"
                                               "►.B█\n"
                                               ".B.█") };

  show (&play, MC_SHOW_FRESH);
  mc_scene_animator_advance (&play.animator, INFINITY);
  g_assert_false (mc_scene_animator_is_moving (&play.animator));
  g_assert_cmpint (spot (&play, 2, 0).pose, ==, MC_POSE_ACTIVE);
  g_assert_cmpint (spot (&play, 1, 1).pose, ==, 0);
}

static void
test_win_bursts_at_every_target (void)
{
  g_auto (Play) play = { .grid = mc_test_grid ("►▷►▷►▷►▷\n"
                                               "►▷►▷►▷►▷") };

  show (&play, MC_SHOW_FRESH);
  mc_scene_animator_celebrate (&play.animator, TRUE);
  for (int i = 0; i < play.grid->n_targets; i++)
    g_assert_true (mc_point_equal (play.animator.bursts[i].at, play.grid->targets[i]));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/animator/light-follows-the-beam-from-the-lamp",
                   test_light_follows_the_beam_from_the_lamp);
  g_test_add_func ("/animator/beam-travels-on-from-where-it-changed",
                   test_beam_travels_on_from_where_it_changed);
  g_test_add_func ("/animator/unchanged-beam-does-not-travel-again",
                   test_unchanged_beam_does_not_travel_again);
  g_test_add_func ("/animator/no-frame-shows-a-dark-cell", test_no_frame_shows_a_dark_cell);
  g_test_add_func ("/animator/fog-lifts-once-the-beam-has-arrived",
                   test_fog_lifts_once_the_beam_has_arrived);
  g_test_add_func ("/animator/light-of-a-win-takes-the-way-round-rock",
                   test_win_light_takes_the_way_round);
  g_test_add_func ("/animator/win-ends-soon-and-as-it-does-without-motion",
                   test_win_ends_in_the_largest_cave);
  g_test_add_func ("/animator/swept-beam-is-whole-at-once-and-its-light-comes-up-softly",
                   test_swept_beam_is_whole_at_once);
  g_test_add_func ("/animator/door-slides-when-light-reaches-its-switch",
                   test_door_slides_when_light_reaches_its_switch);
  g_test_add_func ("/animator/without-motion-a-bat-is-awake-at-once",
                   test_without_motion_a_bat_is_awake_at_once);
  g_test_add_func ("/animator/win-bursts-at-every-target", test_win_bursts_at_every_target);
  return g_test_run ();
}

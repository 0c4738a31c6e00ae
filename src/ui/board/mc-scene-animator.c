#include "mc-scene-animator.h"

#include "mc-camera.h"
#include "mc-win-light.h"

/* The beam goes at least this fast, in half cells a second, and faster if it would take longer. */
#define FIRST_SPEED 36
#define FIRST_SECONDS 0.9
#define MOVE_SPEED 70
#define MOVE_SECONDS 0.5

#define BRIGHTEN_SECONDS 0.14
#define DISCOVER_SECONDS 0.55 /* the pace until a cell is as bright as memory */
#define DIM_SECONDS 0.4
#define DOOR_SECONDS 0.3
#define FLUTTER_SECONDS 0.8
#define BURST_SECONDS 1.5
#define REFUSAL_SECONDS 0.45

static void
clear_scene (McSceneAnimator *self)
{
  g_clear_pointer (&self->grid, mc_grid_free);
  g_clear_pointer (&self->light, g_free);
  g_clear_pointer (&self->light_so_far, g_free);
  g_clear_pointer (&self->win_light, g_free);
}

void
mc_scene_animator_clear (McSceneAnimator *self)
{
  clear_scene (self);
  mc_beam_clear (&self->beam);
  g_free (self->seen);
  mc_afterglow_set (&self->afterglow, NULL);
  *self = (McSceneAnimator){ 0 };
}

/* If the view @stays on the same cells, what is on show of the beam need not travel again. */
static void
copy_scene (McSceneAnimator *self, const McScene *scene, gboolean stays)
{
  g_auto (McBeam) old = self->beam;

  clear_scene (self);
  self->scene = *scene;
  self->scene.grid = self->grid = mc_grid_copy (scene->grid);
  self->scene.light = self->light = g_memdup2 (scene->light, mc_grid_n_cells (scene->grid));
  self->scene.beam = scene->beam != NULL ? &self->beam : NULL;
  self->beam = (McBeam) MC_BEAM_INIT;
  if (scene->beam != NULL)
    mc_beam_copy_segments (&self->beam, scene->beam);
  if (stays)
    mc_beam_measure_from_change (&self->beam, self->grid, &old, (int) self->reach / 2);
  self->reach = 0;
  self->full_reach = mc_beam_reach (&self->beam);
}

gboolean
mc_scene_animator_is_travelling (const McSceneAnimator *self)
{
  return self->lamp_is_away || self->reach < self->full_reach;
}

/* What a cell starts from that was not in the grid before. The surround has shown it as memory. */
static McSeenCell
unshown_spot (const McSceneAnimator *self, int index, gboolean is_fresh)
{
  if (self->light == NULL)
    return (McSeenCell){ .shine = MC_SHINE_OPEN };
  if (self->light[index] == MC_LIGHT_MEMORY
      || (self->light[index] != MC_LIGHT_DARK && self->scene.surround != NULL && !is_fresh))
    return (McSeenCell){ .shine = MC_SHINE_MEMORY };
  return (McSeenCell){ 0 };
}

/* Goes on from those spots of @old, whose cells have moved by @shift, that lie in the grid. */
static void
carry_light_over (McSceneAnimator *self, const McSeenArea *old, McPoint shift)
{
  McSeenCell *spot = self->seen->spots;

  for (McPoint at = { 0, 0 }; at.y < self->grid->height; at.y++)
    for (at.x = 0; at.x < self->grid->width; at.x++, spot++)
      {
        const McPoint before = { at.x - shift.x, at.y - shift.y };
        const gboolean was_there = old != NULL && mc_seen_area_contains (old, before);

        if (was_there)
          *spot = *mc_seen_area_at (old, before);
        if (was_there && spot->cell.piece == MC_PIECE_LIT_BEACON
            && mc_point_equal (at, self->grid->lamps[0]))
          self->under_lamp = spot->cell;
        self->light_so_far[mc_grid_index (self->grid, at)] =
            spot->shine != MC_SHINE_DARK ? MC_LIGHT_MEMORY : MC_LIGHT_DARK;
      }
}

static void
start_light (McSceneAnimator *self, const McSeenArea *old, McPoint shift)
{
  self->seen = mc_seen_area_new (0, 0, self->grid->width, self->grid->height);
  self->light_so_far = g_malloc0 (mc_grid_n_cells (self->grid));
  self->under_lamp =
      (McCell){ MC_PIECE_FLOOR, .look = mc_grid_get (self->grid, self->grid->lamps[0]).look };
  for (int i = 0; i < mc_grid_n_cells (self->grid); i++)
    self->seen->spots[i] = unshown_spot (self, i, old == NULL);
  carry_light_over (self, old, shift);
}

/* The scene's light, less what the beam has yet to reach. */
static const guint8 *
current_light (McSceneAnimator *self)
{
  if (self->light == NULL || !mc_scene_animator_is_travelling (self))
    return self->light;

  const McLight most = self->lamp_is_away ? MC_LIGHT_MEMORY : MC_LIGHT_FULL;
  mc_light_cast_within (self->light_so_far, self->grid, &self->beam, (int) self->reach / 2);
  for (int i = 0; i < mc_grid_n_cells (self->grid); i++)
    self->light_so_far[i] = MIN (self->light_so_far[i], MIN (self->light[i], most));
  return self->light_so_far;
}

/* Returns: how far something that crosses a byte's range in @whole_seconds comes in @seconds. */
static int
step_in (double seconds, double whole_seconds)
{
  return (int) CLAMP (G_MAXUINT8 * seconds / whole_seconds, 1, G_MAXUINT8);
}

/* Holds @spot back to what it can have become since it was @before. Returns: whether it did. */
static gboolean
hold_back (McSeenCell *spot, const McSeenCell *before, double seconds)
{
  const int shine = spot->shine, pose = spot->pose;

  if (shine == MC_SHINE_DARK || (shine == before->shine && pose == before->pose))
    return FALSE;

  const int rise = step_in (seconds,
                            before->shine < MC_SHINE_MEMORY ? DISCOVER_SECONDS : BRIGHTEN_SECONDS),
            fall = step_in (seconds, DIM_SECONDS);
  const int turn =
      step_in (seconds, spot->cell.piece == MC_PIECE_BAT ? FLUTTER_SECONDS : DOOR_SECONDS);

  spot->shine = CLAMP (shine, before->shine - fall, before->shine + rise);
  spot->pose = CLAMP (pose, before->pose - turn, before->pose + turn);
  /* Light fades in the colour that it had. */
  if (spot->shine > shine && spot->hue != MC_NO_COLOR && before->hue != MC_NO_COLOR)
    spot->hue = before->hue;
  return spot->shine != shine || spot->pose != pose;
}

static void
update_seen (McSceneAnimator *self, double seconds)
{
  const McAnimationProgress progress = { (int) self->reach, self->win_light, self->win_seconds };
  g_autofree McSeenArea *old = self->seen;
  McScene scene = self->scene;

  scene.light = current_light (self);
  scene.beam = self->lamp_is_away ? NULL : scene.beam;
  self->seen = mc_visibility_see_scene (&scene, progress);
  if (self->lamp_is_away && mc_point_is_somewhere (self->grid->lamps[0]))
    mc_seen_area_at (self->seen, self->grid->lamps[0])->cell = self->under_lamp;
  self->spots_are_changing = FALSE;
  for (int i = 0; i < mc_grid_n_cells (self->grid); i++)
    self->spots_are_changing |= hold_back (&self->seen->spots[i], &old->spots[i], seconds);
}

static void
forget_effects (McSceneAnimator *self)
{
  memset (self->bursts, 0, sizeof self->bursts);
  self->refusal.left = 0;
}

McPoint
mc_scene_animator_show (McSceneAnimator *self, const McScene *scene, McShow how)
{
  const gboolean is_fresh = how == MC_SHOW_FRESH || self->grid == NULL;
  const McPoint shift = { is_fresh ? 0 : mc_origin_shift (self->scene.origin_x, scene->origin_x),
                          is_fresh ? 0 : mc_origin_shift (self->scene.origin_y, scene->origin_y) };
  const gboolean stays = !is_fresh && shift.x == 0 && shift.y == 0;
  /* A room's beams stand in it before it is entered and after it is left. */
  const gboolean changes_room =
      !is_fresh && scene->surround != NULL && scene->grid->width != self->grid->width;
  g_autofree McSeenArea *old = self->seen;

  if (is_fresh)
    forget_effects (self);
  for (McFlash *burst = self->bursts; burst < self->bursts + MC_MAX_BURSTS; burst++)
    if (burst->left > 0)
      burst->at = (McPoint){ burst->at.x + shift.x, burst->at.y + shift.y };
  if (!stays)
    mc_afterglow_set (&self->afterglow, NULL);
  copy_scene (self, scene, stays && !changes_room);
  start_light (self, is_fresh ? NULL : old, shift);

  const double way = self->full_reach;
  self->speed =
      stays ? MAX (MOVE_SPEED, way / MOVE_SECONDS) : MAX (FIRST_SPEED, way / FIRST_SECONDS);
  if (how == MC_SHOW_AT_ONCE || how == MC_SHOW_SWEEP || changes_room)
    self->reach = self->full_reach;
  update_seen (self, how == MC_SHOW_AT_ONCE ? INFINITY : 0);
  return shift;
}

void
mc_scene_animator_carry_on (McSceneAnimator *self, McSeenArea *shown)
{
  carry_light_over (self, shown, (McPoint){ 0, 0 });
  mc_afterglow_set (&self->afterglow, shown);
  update_seen (self, 0);
}

void
mc_scene_animator_set_lamp_away (McSceneAnimator *self, gboolean is_away)
{
  self->lamp_is_away = is_away;
  self->reach = 0;
  update_seen (self, 0);
}

void
mc_scene_animator_copy (const McSceneAnimator *self, McSeenArea *area)
{
  mc_visibility_copy (self->seen, &self->scene, area);
  mc_afterglow_add (&self->afterglow, self->grid, area);
}

void
mc_scene_animator_burst (McSceneAnimator *self, McPoint at)
{
  McFlash *oldest = self->bursts;

  for (McFlash *burst = self->bursts; burst < self->bursts + MC_MAX_BURSTS; burst++)
    if (burst->left < oldest->left)
      oldest = burst;
  *oldest = (McFlash){ at, 1 };
}

void
mc_scene_animator_celebrate (McSceneAnimator *self, gboolean lift_fog)
{
  for (int i = 0; i < MIN (self->grid->n_targets, MC_MAX_BURSTS); i++)
    mc_scene_animator_burst (self, self->grid->targets[i]);
  if (lift_fog && self->win_light == NULL)
    {
      self->win_light = mc_win_light_new (&self->scene);
      self->win_seconds = 0;
    }
}

void
mc_scene_animator_refuse (McSceneAnimator *self, McPoint at)
{
  self->refusal = (McFlash){ at, 1 };
}

void
mc_scene_animator_tint (McSceneAnimator *self, const McMark *marks, int n_marks)
{
  for (int i = 0; i < mc_grid_n_cells (self->grid); i++)
    self->seen->spots[i].tinted = FALSE;
  for (int i = 0; i < n_marks; i++)
    if (marks[i].kind == MC_MARK_TINT && mc_seen_area_contains (self->seen, marks[i].at))
      mc_seen_area_at (self->seen, marks[i].at)->tinted = TRUE;
}

static gboolean
win_light_is_running (const McSceneAnimator *self)
{
  return self->win_light != NULL && !mc_scene_animator_is_travelling (self)
         && self->win_seconds < mc_win_light_get_duration (self->win_light);
}

static gboolean
view_is_changing (const McSceneAnimator *self)
{
  return mc_scene_animator_is_travelling (self) || self->spots_are_changing
         || win_light_is_running (self);
}

void
mc_scene_animator_advance (McSceneAnimator *self, double seconds)
{
  const gboolean was_changing = view_is_changing (self);

  if (self->grid == NULL)
    return;
  mc_afterglow_fade (&self->afterglow, step_in (seconds, DIM_SECONDS));
  if (!self->lamp_is_away)
    self->reach = MIN (self->reach + self->speed * seconds, self->full_reach);

  if (win_light_is_running (self))
    self->win_seconds += seconds;
  for (McFlash *burst = self->bursts; burst < self->bursts + MC_MAX_BURSTS; burst++)
    if (burst->left < 1 || !mc_scene_animator_is_travelling (self))
      burst->left = MAX (burst->left - seconds / BURST_SECONDS, 0);
  self->refusal.left = MAX (self->refusal.left - seconds / REFUSAL_SECONDS, 0);
  if (was_changing)
    update_seen (self, seconds);
}

gboolean
mc_scene_animator_is_moving (const McSceneAnimator *self)
{
  gboolean is_moving =
      view_is_changing (self) || self->refusal.left > 0 || self->afterglow.spots != NULL;

  for (int i = 0; i < MC_MAX_BURSTS; i++)
    is_moving |= self->bursts[i].left > 0;
  return self->grid != NULL && is_moving;
}

gboolean
mc_scene_animator_get_head (const McSceneAnimator *self, int index, McVector *head)
{
  const McSegment *segment = &self->beam.segments[index];
  const int half_cells = (int) self->reach - 2 * segment->distance;
  const McPoint way = mc_point_step ((McPoint){ 0, 0 }, segment->direction);
  const double cells = segment->is_jump ? 0 : 0.5 * half_cells;

  *head = (McVector){ segment->from.x + cells * way.x, segment->from.y + cells * way.y };
  return !self->lamp_is_away && half_cells >= 0 && half_cells < 2 * segment->length;
}

#include "mc-stage.h"

#include "mc-camera.h"

/* The beam goes at least this fast, in half cells a second, and faster if it would take longer. */
#define FIRST_SPEED 36
#define FIRST_SECONDS 0.9
#define MOVE_SPEED 70
#define MOVE_SECONDS 0.5

#define BRIGHTEN_SECONDS 0.14
#define DIM_SECONDS 0.4
#define LIFT_SECONDS 1.1
#define BURST_SECONDS 1.5
#define REFUSAL_SECONDS 0.45

static void
clear_scene (McStage *self)
{
  g_clear_pointer (&self->grid, mc_grid_free);
  g_clear_pointer (&self->light, g_free);
  g_clear_pointer (&self->light_so_far, g_free);
  mc_beam_clear (&self->beam);
}

void
mc_stage_clear (McStage *self)
{
  clear_scene (self);
  g_free (self->sight);
  *self = (McStage){ 0 };
}

static void
copy_scene (McStage *self, const McScene *scene)
{
  const gboolean has_beam = scene->beam != NULL && mc_point_is_somewhere (scene->grid->lamp);

  clear_scene (self);
  self->scene = *scene;
  self->scene.grid = self->grid = mc_grid_copy (scene->grid);
  self->scene.light = self->light = g_memdup2 (scene->light, mc_grid_n_cells (scene->grid));
  self->scene.beam = has_beam ? &self->beam : NULL;
  if (has_beam)
    self->beam = (McBeam){
      .steps = g_memdup2 (scene->beam->steps, scene->beam->n_steps * sizeof (McBeamStep)),
      .n_steps = scene->beam->n_steps,
      .end = scene->beam->end,
      .last = scene->beam->last,
    };
}

static int
full_reach (const McStage *self)
{
  return self->scene.beam != NULL ? mc_beam_reach (&self->beam) : 0;
}

gboolean
mc_stage_is_travelling (const McStage *self)
{
  return self->reach < full_reach (self);
}

static gboolean
same_step (McBeamStep a, McBeamStep b)
{
  return mc_point_equal (a.at, b.at) && a.direction == b.direction;
}

/* Returns: how much of the beam on show is also @scene's. */
static double
shared_reach (const McStage *self, const McScene *scene)
{
  const McBeam *old = self->scene.beam, *new = scene->beam;
  int n_shared = 0;

  if (old == NULL || new == NULL || !mc_point_equal (self->grid->lamp, scene->grid->lamp))
    return 0;
  while (n_shared < MIN (old->n_steps, new->n_steps)
         && same_step (old->steps[n_shared], new->steps[n_shared]))
    n_shared++;
  if (n_shared == old->n_steps && same_step (old->last, new->last))
    return self->reach;
  return MIN (self->reach, 2 * n_shared);
}

/* Starts from the light of @old, whose cells have moved by @shift, or else from memory. */
static void
carry_light_over (McStage *self, const McPatch *old, McPoint shift)
{
  const int n_cells = mc_grid_n_cells (self->grid);

  self->sight = mc_patch_new (0, 0, self->grid->width, self->grid->height);
  self->light_so_far = g_malloc0 (n_cells);
  for (McPoint at = { 0, 0 }; at.y < self->grid->height; at.y++)
    for (at.x = 0; at.x < self->grid->width; at.x++)
      {
        const McPoint before = { at.x - shift.x, at.y - shift.y };
        const int i = mc_grid_index (self->grid, at);
        guint8 *shine = &self->sight->spots[i].shine;

        if (old != NULL && mc_patch_contains (old, before))
          *shine = mc_patch_at (old, before)->shine;
        else if (self->light == NULL || self->light[i] == MC_LIGHT_MEMORY)
          *shine = self->light == NULL ? MC_SHINE_OPEN : MC_SHINE_MEMORY;
        self->light_so_far[i] = *shine != MC_SHINE_DARK ? MC_LIGHT_MEMORY : MC_LIGHT_DARK;
      }
}

/* The scene's light, less what the beam has yet to reach. */
static const guint8 *
current_light (McStage *self)
{
  McBeam so_far = self->beam;

  if (self->light == NULL || !mc_stage_is_travelling (self))
    return self->light;
  so_far.n_steps = (int) self->reach / 2;
  mc_light_cast (self->light_so_far, self->grid, &so_far);
  for (int i = 0; i < mc_grid_n_cells (self->grid); i++)
    self->light_so_far[i] = MIN (self->light_so_far[i], self->light[i]);
  return self->light_so_far;
}

static void
update_sight (McStage *self, double seconds)
{
  const int rise = (int) CLAMP (MC_SHINE_FULL * seconds / BRIGHTEN_SECONDS, 1, MC_SHINE_FULL);
  const int fall = (int) CLAMP (MC_SHINE_FULL * seconds / DIM_SECONDS, 1, MC_SHINE_FULL);
  const double whole_cave = hypot (self->grid->width, self->grid->height);
  const McProgress progress = { (int) self->reach, self->clearing,
                                self->lifted * whole_cave * (self->lifted < 1 ? 1 : 2) };
  g_autofree McPatch *old = self->sight;
  McScene scene = self->scene;

  scene.light = current_light (self);
  self->sight = mc_sight_new (&scene, progress);
  self->light_is_changing = FALSE;
  for (int i = 0; i < mc_grid_n_cells (self->grid); i++)
    {
      const int goal = self->sight->spots[i].shine, before = old->spots[i].shine;
      if (goal == MC_SHINE_DARK)
        continue;
      self->sight->spots[i].shine = CLAMP (goal, before - fall, before + rise);
      self->light_is_changing |= self->sight->spots[i].shine != goal;
    }
}

static void
forget_effects (McStage *self)
{
  memset (self->bursts, 0, sizeof self->bursts);
  self->refusal.left = self->lifted = 0;
  self->lifts_fog = FALSE;
}

McPoint
mc_stage_show (McStage *self, const McScene *scene, McShow how)
{
  const gboolean is_fresh = how == MC_SHOW_FRESH || self->grid == NULL;
  const McPoint shift = { is_fresh ? 0 : mc_origin_shift (self->scene.origin_x, scene->origin_x),
                          is_fresh ? 0 : mc_origin_shift (self->scene.origin_y, scene->origin_y) };
  const gboolean stays = !is_fresh && shift.x == 0 && shift.y == 0;
  g_autofree McPatch *old = self->sight;

  if (is_fresh)
    forget_effects (self);
  for (McFlash *burst = self->bursts; burst < self->bursts + MC_MAX_BURSTS; burst++)
    if (burst->left > 0)
      burst->at = (McPoint){ burst->at.x + shift.x, burst->at.y + shift.y };
  self->reach = stays ? shared_reach (self, scene) : 0;
  copy_scene (self, scene);
  carry_light_over (self, is_fresh ? NULL : old, shift);

  const double way = full_reach (self) - self->reach;
  self->speed =
      stays ? MAX (MOVE_SPEED, way / MOVE_SECONDS) : MAX (FIRST_SPEED, way / FIRST_SECONDS);
  if (how == MC_SHOW_AT_ONCE || way < 0)
    self->reach = full_reach (self);
  update_sight (self, how == MC_SHOW_AT_ONCE ? INFINITY : 0);
  return shift;
}

void
mc_stage_burst (McStage *self, McPoint at)
{
  McFlash *oldest = self->bursts;

  for (McFlash *burst = self->bursts; burst < self->bursts + MC_MAX_BURSTS; burst++)
    if (burst->left < oldest->left)
      oldest = burst;
  *oldest = (McFlash){ at, 1 };
}

void
mc_stage_celebrate (McStage *self, gboolean lift_fog)
{
  mc_stage_burst (self, self->beam.last.at);
  self->clearing = self->beam.last.at;
  self->lifts_fog |= lift_fog;
}

void
mc_stage_refuse (McStage *self, McPoint at)
{
  self->refusal = (McFlash){ at, 1 };
}

void
mc_stage_tint (McStage *self, const McMark *marks, int n_marks)
{
  for (int i = 0; i < mc_grid_n_cells (self->grid); i++)
    self->sight->spots[i].tinted = FALSE;
  for (int i = 0; i < n_marks; i++)
    if (marks[i].kind == MC_MARK_TINT && mc_patch_contains (self->sight, marks[i].at))
      mc_patch_at (self->sight, marks[i].at)->tinted = TRUE;
}

static gboolean
is_lifting (const McStage *self)
{
  return self->lifts_fog && !mc_stage_is_travelling (self) && self->lifted < 1;
}

static gboolean
sight_is_changing (const McStage *self)
{
  return mc_stage_is_travelling (self) || self->light_is_changing || is_lifting (self);
}

void
mc_stage_advance (McStage *self, double seconds)
{
  const gboolean was_changing = sight_is_changing (self);

  if (self->grid == NULL)
    return;
  self->reach = MIN (self->reach + self->speed * seconds, full_reach (self));

  if (is_lifting (self))
    self->lifted = MIN (self->lifted + seconds / LIFT_SECONDS, 1);
  for (McFlash *burst = self->bursts; burst < self->bursts + MC_MAX_BURSTS; burst++)
    if (burst->left < 1 || !mc_stage_is_travelling (self))
      burst->left = MAX (burst->left - seconds / BURST_SECONDS, 0);
  self->refusal.left = MAX (self->refusal.left - seconds / REFUSAL_SECONDS, 0);
  if (was_changing)
    update_sight (self, seconds);
}

gboolean
mc_stage_is_moving (const McStage *self)
{
  gboolean is_moving = sight_is_changing (self) || self->refusal.left > 0;

  for (int i = 0; i < MC_MAX_BURSTS; i++)
    is_moving |= self->bursts[i].left > 0;
  return self->grid != NULL && is_moving;
}

gboolean
mc_stage_get_head (const McStage *self, McVector *head)
{
  const int reach = (int) self->reach, index = reach / 2;

  if (!mc_stage_is_travelling (self) || index >= self->beam.n_steps)
    return FALSE;

  const McPoint from = index > 0 ? self->beam.steps[index - 1].at : self->grid->lamp;
  const McPoint to = self->beam.steps[index].at;
  const gboolean is_jump = ABS (to.x - from.x) + ABS (to.y - from.y) > 1;

  *head = mc_vector_mix ((McVector){ from.x, from.y }, (McVector){ to.x, to.y },
                         is_jump ? 0 : 0.5 * (reach % 2));
  return TRUE;
}

#include "mc-sight.h"

/* Without fog, rock that no open ground touches is dimmer, which brings the passages forward. */
#define SHINE_BURIED 84
/* A wave of light, this many cells wide, drives the fog before it. */
#define CREST_WIDTH 2.5

/* No padding, so that spots compare as bytes. */
G_STATIC_ASSERT (sizeof (McSpot) == 6);

McPatch *
mc_patch_new (int x, int y, int width, int height)
{
  McPatch *self = g_malloc0 (sizeof (McPatch) + sizeof (McSpot) * width * height);

  *self = (McPatch){ x, y, width, height };
  return self;
}

gboolean
mc_patch_equal (const McPatch *self, const McPatch *other)
{
  return self->width == other->width && self->height == other->height
         && memcmp (self->spots, other->spots, sizeof (McSpot) * self->width * self->height) == 0;
}

gboolean
mc_patch_equal_but_for_ruling (const McPatch *self, const McPatch *other)
{
  gboolean is_equal = self->width == other->width && self->height == other->height;

  for (int i = 0; is_equal && i < self->width * self->height; i++)
    {
      McSpot spot = self->spots[i];

      spot.beyond = other->spots[i].beyond;
      is_equal = memcmp (&spot, &other->spots[i], sizeof spot) == 0;
    }
  return is_equal;
}

static guint8
shine_of (McLight light)
{
  static const guint8 shines[] = { MC_SHINE_DARK, MC_SHINE_MEMORY, MC_SHINE_HALF, MC_SHINE_FULL };

  return shines[light];
}

static gboolean
is_buried (const McGrid *grid, McPoint at)
{
  for (int y = at.y - 1; y <= at.y + 1; y++)
    for (int x = at.x - 1; x <= at.x + 1; x++)
      if (mc_grid_get (grid, (McPoint){ x, y }).piece != MC_PIECE_WALL)
        return FALSE;
  return TRUE;
}

/* Returns: how @at shines once the fog has left it, or MC_SHINE_DARK if it has not. */
static guint8
shine_in_the_open (const McScene *scene, const McProgress *progress, McPoint at)
{
  const double dx = at.x - progress->clearing.x, dy = at.y - progress->clearing.y;
  const double squared = dx * dx + dy * dy, radius = progress->clearing_radius;
  const double behind_crest = MAX (radius - CREST_WIDTH, 0);

  if (squared < radius * radius && squared >= behind_crest * behind_crest)
    return MC_SHINE_FULL;
  if (scene->light != NULL && squared >= radius * radius)
    return MC_SHINE_DARK;
  return is_buried (scene->grid, at) ? SHINE_BURIED : MC_SHINE_OPEN;
}

static void
see_cells (McPatch *self, const McScene *scene, const guint8 *light, const McProgress *progress)
{
  for (int y = 0, i = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++, i++)
      {
        const McPoint at = { x, y };
        const McCell cell = scene->grid->cells[i];
        McSpot *spot = &self->spots[i];

        spot->shine = shine_of (light[i]);
        if (spot->shine < MC_SHINE_OPEN)
          {
            const guint8 open = shine_in_the_open (scene, progress, at);
            spot->shine = MAX (spot->shine, open);
          }
        if (spot->shine != MC_SHINE_DARK)
          spot->cell = cell;
        else if (scene->surround == NULL && mc_cell_shows_in_the_dark (cell))
          spot->cell = MC_CELL (cell.piece, cell.variant);
      }
}

int
mc_beam_reach (const McBeam *beam)
{
  const gboolean leaves_last_cell = beam->end == MC_BEAM_WALL || beam->end == MC_BEAM_EDGE;

  return 2 * beam->n_steps + leaves_last_cell;
}

static void
add_arm (McPatch *self, McPoint at, McDirection direction)
{
  McSpot *spot = mc_patch_at (self, at);

  if (spot->shine == MC_SHINE_DARK)
    return;
  spot->arms |= 1U << direction;
  spot->lit |= spot->cell.piece != MC_PIECE_TARGET;
}

static void
see_beam_end (McPatch *self, const McBeam *beam)
{
  McPoint at = beam->last.at;
  McSpot *spot = mc_patch_at (self, at);

  if (spot->shine == MC_SHINE_DARK)
    return;
  if (beam->end == MC_BEAM_TARGET)
    spot->lit = TRUE;
  else if (beam->end != MC_BEAM_LOOP)
    add_arm (self, at, beam->last.direction);
  spot->strikes = beam->end == MC_BEAM_WALL;
  spot->heading = beam->last.direction;

  const guint straight = 1U << beam->last.direction | 1U << mc_direction_opposite (spot->heading);
  for (int fade = MC_FADE_CELLS; beam->end == MC_BEAM_EDGE && fade > 0; fade--)
    {
      spot = mc_patch_at (self, at);
      spot->fade = fade;
      spot->heading = beam->last.direction;
      at = mc_point_step (at, mc_direction_opposite (beam->last.direction));
      if (spot->arms != straight || !mc_patch_contains (self, at))
        break;
    }
}

static gboolean
jumps_to (const McGrid *grid, McPoint from, McPoint to)
{
  return mc_grid_get (grid, from).piece == MC_PIECE_PORTAL
         && mc_point_equal (mc_grid_twin (grid, from), to);
}

static void
see_beam (McPatch *self, const McScene *scene, int reach)
{
  const McBeam *beam = scene->beam;
  McPoint from = scene->grid->lamp;
  gboolean came_by_portal = FALSE;

  for (int i = 0; i < beam->n_steps && 2 * i < reach; i++)
    {
      const McBeamStep step = beam->steps[i];

      came_by_portal = !came_by_portal && jumps_to (scene->grid, from, step.at);
      if (!came_by_portal)
        add_arm (self, from, step.direction);
      if (!came_by_portal && 2 * i + 1 < reach)
        add_arm (self, step.at, mc_direction_opposite (step.direction));
      from = step.at;
    }
  if (reach >= mc_beam_reach (beam))
    see_beam_end (self, beam);
}

McPatch *
mc_sight_new (const McScene *scene, McProgress progress)
{
  const McGrid *grid = scene->grid;
  const gboolean has_beam = scene->beam != NULL && mc_point_is_somewhere (grid->lamp);
  McPatch *self = mc_patch_new (0, 0, grid->width, grid->height);
  g_autofree guint8 *beam_light = NULL;

  if (scene->light == NULL)
    {
      beam_light = g_malloc0 (mc_grid_n_cells (grid));
      if (has_beam)
        {
          McBeam so_far = *scene->beam;
          so_far.n_steps = MIN (so_far.n_steps, progress.reach / 2);
          mc_light_cast (beam_light, grid, &so_far);
        }
    }
  see_cells (self, scene, scene->light != NULL ? scene->light : beam_light, &progress);
  if (has_beam)
    see_beam (self, scene, progress.reach);
  return self;
}

static McSpot
see_surround (const McScene *scene, McPoint at)
{
  McCell cell = { 0 };
  const McLight light =
      scene->surround != NULL ? scene->surround (at, &cell, scene->surround_data) : MC_LIGHT_DARK;

  if (light == MC_LIGHT_DARK)
    return (McSpot){ .beyond = TRUE };
  return (McSpot){ cell, shine_of (light) };
}

void
mc_sight_copy (const McPatch *sight, const McScene *scene, McPatch *patch)
{
  McSpot *spot = patch->spots;

  for (McPoint at = { 0, patch->y }; at.y < patch->y + patch->height; at.y++)
    for (at.x = patch->x; at.x < patch->x + patch->width; at.x++)
      *spot++ = mc_patch_contains (sight, at) ? *mc_patch_at (sight, at) : see_surround (scene, at);
}

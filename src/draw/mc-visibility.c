#include "mc-visibility.h"

/* Without fog, rock that no open ground touches is dimmer, which brings the passages forward. */
#define SHINE_BURIED 84
/* A wave of light, this many cells wide, drives the fog before it. */
#define CREST_WIDTH 2.5

/* No padding, so that spots compare as bytes. */
G_STATIC_ASSERT (sizeof (McSeenCell) == 7);

McSeenArea *
mc_seen_area_new (int x, int y, int width, int height)
{
  McSeenArea *self = g_malloc0 (sizeof (McSeenArea) + sizeof (McSeenCell) * width * height);

  *self = (McSeenArea){ x, y, width, height };
  return self;
}

gboolean
mc_seen_area_equal (const McSeenArea *self, const McSeenArea *other)
{
  return self->width == other->width && self->height == other->height
         && memcmp (self->spots, other->spots, sizeof (McSeenCell) * self->width * self->height)
                == 0;
}

gboolean
mc_seen_area_equal_but_for_ruling (const McSeenArea *self, const McSeenArea *other)
{
  gboolean is_equal = self->width == other->width && self->height == other->height;

  for (int i = 0; is_equal && i < self->width * self->height; i++)
    {
      McSeenCell spot = self->spots[i];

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
shine_in_the_open (const McScene *scene, const McAnimationProgress *progress, McPoint at)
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
see_cells (McSeenArea *self, const McScene *scene, const guint8 *light,
           const McAnimationProgress *progress)
{
  for (int y = 0, i = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++, i++)
      {
        const McPoint at = { x, y };
        const McCell cell = scene->grid->cells[i];
        McSeenCell *spot = &self->spots[i];

        spot->shine = shine_of (light[i]);
        if (spot->shine < MC_SHINE_OPEN)
          {
            const guint8 open = shine_in_the_open (scene, progress, at);
            spot->shine = MAX (spot->shine, open);
          }
        if (spot->shine != MC_SHINE_DARK)
          spot->cell = cell;
        else if (scene->surround == NULL && mc_cell_has_trait (cell, MC_TRAIT_SHOWS_IN_THE_DARK))
          spot->cell = (McCell){ cell.piece, cell.variant, .color = cell.color };
      }
}

/* Light that is blocked goes on to the side of its last cell. */
static int
reach_of (const McSegment *segment)
{
  return 2 * (segment->distance + segment->length)
         + (segment->end == MC_BEAM_WALL || segment->end == MC_BEAM_DOOR
            || segment->end == MC_BEAM_EDGE);
}

int
mc_beam_reach (const McBeam *beam)
{
  int reach = 0;

  for (int i = 0; i < beam->n_segments; i++)
    reach = MAX (reach, reach_of (&beam->segments[i]));
  return reach;
}

static void
add_arm (McSeenArea *self, McPoint at, McDirection direction)
{
  McSeenCell *spot = mc_seen_area_at (self, at);

  if (spot->shine == MC_SHINE_DARK)
    return;
  spot->arms |= 1U << direction;
  spot->lit |= spot->cell.piece != MC_PIECE_TARGET;
}

static void
see_end (McSeenArea *self, const McSegment *segment)
{
  McPoint at = segment->to;
  McSeenCell *spot = mc_seen_area_at (self, at);

  if (spot->shine == MC_SHINE_DARK)
    return;
  if (segment->end == MC_BEAM_TARGET)
    spot->lit = TRUE;
  else if (segment->end != MC_BEAM_LOOP)
    add_arm (self, at, segment->direction);
  spot->strikes = segment->end == MC_BEAM_WALL;
  spot->heading = segment->direction;

  const guint straight = 1U << segment->direction | 1U << mc_direction_opposite (spot->heading);
  for (int fade = MC_FADE_CELLS; segment->end == MC_BEAM_EDGE && fade > 0; fade--)
    {
      spot = mc_seen_area_at (self, at);
      spot->fade = fade;
      spot->heading = segment->direction;
      at = mc_point_step (at, mc_direction_opposite (segment->direction));
      if (spot->arms != straight || !mc_seen_area_contains (self, at))
        break;
    }
}

static void
see_segment (McSeenArea *self, const McSegment *segment, int reach)
{
  for (int step = 0, half = 2 * segment->distance;
       !segment->is_jump && step < segment->length && half < reach; step++, half += 2)
    {
      add_arm (self, mc_segment_cell (segment, step), segment->direction);
      if (half + 1 < reach)
        add_arm (self, mc_segment_cell (segment, step + 1),
                 mc_direction_opposite (segment->direction));
    }
  if (segment->end != MC_BEAM_GOES_ON && reach >= reach_of (segment))
    see_end (self, segment);
}

McSeenArea *
mc_visibility_see_scene (const McScene *scene, McAnimationProgress progress)
{
  const McGrid *grid = scene->grid;
  const gboolean has_beam = scene->beam != NULL;
  McSeenArea *self = mc_seen_area_new (0, 0, grid->width, grid->height);
  g_autofree guint8 *beam_light = NULL;

  if (scene->light == NULL)
    {
      beam_light = g_malloc0 (mc_grid_n_cells (grid));
      if (has_beam)
        mc_light_cast_within (beam_light, grid, scene->beam, progress.reach / 2);
    }
  see_cells (self, scene, scene->light != NULL ? scene->light : beam_light, &progress);
  for (int i = 0; has_beam && i < scene->beam->n_segments; i++)
    see_segment (self, &scene->beam->segments[i], progress.reach);
  return self;
}

static McSeenCell
see_surround (const McScene *scene, McPoint at)
{
  McCell cell = { 0 };
  const McLight light =
      scene->surround != NULL ? scene->surround (at, &cell, scene->surround_data) : MC_LIGHT_DARK;

  if (light == MC_LIGHT_DARK)
    return (McSeenCell){ .beyond = TRUE };
  return (McSeenCell){ cell, shine_of (light) };
}

void
mc_visibility_copy (const McSeenArea *seen, const McScene *scene, McSeenArea *area)
{
  McSeenCell *spot = area->spots;

  for (McPoint at = { 0, area->y }; at.y < area->y + area->height; at.y++)
    for (at.x = area->x; at.x < area->x + area->width; at.x++)
      *spot++ =
          mc_seen_area_contains (seen, at) ? *mc_seen_area_at (seen, at) : see_surround (scene, at);
}

#include "mc-visibility.h"

#include "mc-optics.h"
#include "mc-outcome.h"
#include "mc-win-light.h"

/* No padding, so that spots compare as bytes. */
G_STATIC_ASSERT (sizeof (McSeenCell) == 16);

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

static McSeenChange
change_between (McSeenCell old, McSeenCell fresh)
{
  if (memcmp (&old, &fresh, sizeof old) == 0)
    return MC_CHANGE_NONE;
  if (fresh.shine == MC_SHINE_DARK)
    return MC_CHANGE_MORE;
  if (old.shine == MC_SHINE_DARK)
    return fresh.arms == 0 ? MC_CHANGE_LIGHT : MC_CHANGE_BEAM;
  if (!mc_cell_equal (old.cell, fresh.cell))
    return MC_CHANGE_MORE;
  old.shine = fresh.shine;
  old.hue = fresh.hue;
  old.glint = fresh.glint;
  return memcmp (&old, &fresh, sizeof old) == 0 ? MC_CHANGE_LIGHT : MC_CHANGE_BEAM;
}

McSeenChange
mc_seen_area_compare (const McSeenArea *old, const McSeenArea *fresh)
{
  McSeenChange most = MC_CHANGE_NONE;

  if (mc_seen_area_equal (old, fresh))
    return MC_CHANGE_NONE;
  for (int i = 0; most != MC_CHANGE_MORE && i < old->width * old->height; i++)
    {
      const McSeenChange change = change_between (old->spots[i], fresh->spots[i]);

      most = MAX (most, change);
    }
  return most;
}

gboolean
mc_is_buried (const McGrid *grid, McPoint at)
{
  for (int y = at.y - 1; y <= at.y + 1; y++)
    for (int x = at.x - 1; x <= at.x + 1; x++)
      if (mc_grid_get (grid, (McPoint){ x, y }).piece != MC_PIECE_WALL)
        return FALSE;
  return TRUE;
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

        if (progress->win_light != NULL)
          *spot = mc_win_light_get_spot (progress->win_light, i, progress->win_seconds);
        /* The beam's own light keeps its hue. */
        if (light[i] >= MC_LIGHT_HALF)
          spot->hue = MC_NO_COLOR;
        spot->shine = MAX (spot->shine, mc_shine_of (light[i]));
        if (scene->light == NULL && spot->shine < MC_SHINE_OPEN)
          spot->shine =
              MAX (spot->shine, mc_is_buried (scene->grid, at) ? MC_SHINE_BURIED : MC_SHINE_OPEN);
        if (spot->shine != MC_SHINE_DARK)
          spot->cell = cell;
        else if (scene->surround == NULL && mc_cell_has_trait (cell, MC_TRAIT_SHOWS_IN_THE_DARK))
          spot->cell = (McCell){ cell.piece, cell.variant, .color = cell.color };
      }
}

static gboolean
is_blocked (const McSegment *segment)
{
  return segment->end == MC_BEAM_WALL || segment->end == MC_BEAM_DOOR
         || segment->end == MC_BEAM_EDGE;
}

/* Light that is blocked goes on to the side of its last cell. */
static int
reach_of (const McSegment *segment)
{
  return 2 * (segment->distance + segment->length) + is_blocked (segment);
}

int
mc_beam_reach (const McBeam *beam)
{
  int reach = 0;

  for (int i = 0; i < beam->n_segments; i++)
    reach = MAX (reach, reach_of (&beam->segments[i]));
  return reach;
}

/* Returns: (nullable): the spot, unless it is dark. */
static McSeenCell *
add_arm (McSeenArea *self, McPoint at, McDirection side)
{
  McSeenCell *spot = mc_seen_area_at (self, at);

  if (spot->shine == MC_SHINE_DARK)
    return NULL;
  spot->arms |= 1U << side;
  spot->lit |= spot->cell.piece != MC_PIECE_TARGET;
  return spot;
}

static void
leave_cell (McSeenArea *self, McPoint at, const McSegment *segment, gboolean strikes)
{
  McSeenCell *spot = add_arm (self, at, segment->direction);

  if (spot == NULL)
    return;
  spot->leaving |= segment->color << 4 * segment->direction;
  spot->strikes |= (guint) strikes << segment->direction;
}

static void
enter_cell (McSeenArea *self, McPoint at, const McSegment *segment)
{
  const McDirection side = mc_direction_opposite (segment->direction);
  McSeenCell *spot = add_arm (self, at, side);

  if (spot == NULL)
    return;
  spot->entering |= segment->color << 4 * side;
  if (spot->cell.piece != MC_PIECE_TARGET || spot->cell.variant == segment->direction)
    spot->gets |= segment->color;
}

static void
see_end (McSeenArea *self, const McSegment *segment)
{
  McPoint at = segment->to;
  McSeenCell *spot = mc_seen_area_at (self, at);

  if (spot->shine == MC_SHINE_DARK || !is_blocked (segment))
    return;
  leave_cell (self, at, segment, segment->end != MC_BEAM_EDGE);

  const guint straight =
      1U << segment->direction | 1U << mc_direction_opposite (segment->direction);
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
see_segment (McSeenArea *self, const McBeam *beam, const McSegment *segment, int reach)
{
  for (int step = 0, half = 2 * segment->distance;
       !segment->is_jump && step < segment->length && half < reach; step++, half += 2)
    {
      leave_cell (self, mc_segment_cell (segment, step), segment, FALSE);
      if (half + 1 < reach)
        enter_cell (self, mc_segment_cell (segment, step + 1), segment);
    }
  if (reach >= reach_of (segment))
    see_end (self, segment);
  /* It waits at a door for other light to reach the switch. */
  if (segment->opener != MC_NO_SEGMENT && reach <= 2 * segment->distance
      && reach > reach_of (&beam->segments[segment->parent]))
    leave_cell (self, segment->from, segment, TRUE);
}

/* What the light that has come so far does to the piece. */
static void
see_state (McSeenCell *spot, const McScene *scene, int reach)
{
  const McCell cell = spot->cell;
  const McBeam *beam = scene->beam;

  if (mc_cell_has_trait (cell, MC_TRAIT_GOAL))
    spot->lit = mc_goal_accepts (cell, spot->gets);
  else if (cell.piece == MC_PIECE_DOOR)
    spot->lit = beam != NULL && mc_beam_opens_door (beam, cell.variant)
                && reach >= 2
                                * (beam->segments[beam->openers[cell.variant]].distance
                                   + beam->segments[beam->openers[cell.variant]].length);
  else if (cell.piece == MC_PIECE_LAMP && scene->has_colors)
    spot->cell.color = mc_lamp_color (cell);
  if (spot->lit
      && (cell.piece == MC_PIECE_DOOR || cell.piece == MC_PIECE_SWITCH
          || cell.piece == MC_PIECE_BAT))
    spot->pose = MC_POSE_ACTIVE;
  spot->has_colors = scene->has_colors;
}

/* Colours that meet head-on give white, since the hue of their mixture would mislead. */
static McLightColor
color_in (const McSeenCell *spot)
{
  const guint sides = spot->entering | spot->leaving;

  for (McDirection side = 0; sides != 0 && side < MC_N_DIRECTIONS; side++)
    if (mc_side_color (sides, side) != mc_side_color (spot->entering, side)
        && mc_side_color (sides, side) != mc_side_color (spot->leaving, side))
      return MC_WHITE;
  return (sides | sides >> 4 | sides >> 8 | sides >> 12) & MC_WHITE;
}

/* The light in the cell itself, or else that beside it. */
static McLightColor
hue_at (const McSeenArea *self, McPoint at)
{
  const McLightColor own = color_in (mc_seen_area_at (self, at));
  McLightColor beside = MC_NO_COLOR;

  for (McDirection side = 0; own == MC_NO_COLOR && side < MC_N_DIRECTIONS; side++)
    if (mc_seen_area_contains (self, mc_point_step (at, side)))
      beside |= color_in (mc_seen_area_at (self, mc_point_step (at, side)));
  return own != MC_NO_COLOR ? own : beside != MC_NO_COLOR ? beside : MC_WHITE;
}

static gboolean
is_plain_beam (const McSeenCell *spot)
{
  return mc_cell_has_trait (spot->cell, MC_TRAIT_GROUND)
         && (spot->arms == MC_ARMS_ACROSS || spot->arms == MC_ARMS_UPRIGHT);
}

static gboolean
is_water (const McSeenArea *self, McPoint at)
{
  return mc_seen_area_contains (self, at)
         && mc_seen_area_at (self, at)->cell.piece == MC_PIECE_WATER;
}

/* Sparks would cover some of them, and a pool of one cell would pass for a filter. */
static gboolean
has_room_for_signs (const McSeenArea *self, McPoint at, McDirection way)
{
  return mc_seen_area_contains (self, at) && is_plain_beam (mc_seen_area_at (self, at))
         && mc_seen_area_at (self, at)->strikes == 0
         && (!is_water (self, at) || is_water (self, mc_point_step (at, way))
             || is_water (self, mc_point_step (at, mc_direction_opposite (way))));
}

/* Every second cell of a beam has them, and any other whose neighbours have no room. */
static gboolean
has_signs (const McSeenArea *self, McPoint at)
{
  const McSeenCell *spot = mc_seen_area_at (self, at);
  const McDirection way = spot->arms == MC_ARMS_ACROSS ? MC_RIGHT : MC_DOWN;

  return is_plain_beam (spot)
         && (((at.x + at.y) % 2 == 0 && has_room_for_signs (self, at, way))
             || (!has_room_for_signs (self, mc_point_step (at, way), way)
                 && !has_room_for_signs (self, mc_point_step (at, mc_direction_opposite (way)),
                                         way)));
}

static void
see_effects (McSeenArea *self, const McScene *scene, int reach)
{
  McSeenCell *spot = self->spots;

  for (McPoint at = { 0, 0 }; at.y < self->height; at.y++)
    for (at.x = 0; at.x < self->width; at.x++, spot++)
      {
        if (!mc_cell_has_trait (spot->cell, MC_TRAIT_GROUND))
          see_state (spot, scene, reach);
        if (!scene->has_colors)
          spot->entering = spot->leaving = spot->gets = 0;
        else if (spot->shine != MC_SHINE_DARK)
          {
            if (spot->hue == MC_NO_COLOR)
              spot->hue = spot->shine > MC_SHINE_OPEN ? hue_at (self, at) : MC_WHITE;
            spot->has_signs = has_signs (self, at);
          }
      }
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
    see_segment (self, scene->beam, &scene->beam->segments[i], progress.reach);
  see_effects (self, scene, progress.reach);
  return self;
}

void
mc_visibility_copy (const McSeenArea *seen, const McScene *scene, McSeenArea *area)
{
  McSeenCell *spot = area->spots;

  for (McPoint at = { 0, area->y }; at.y < area->y + area->height; at.y++)
    for (at.x = area->x; at.x < area->x + area->width; at.x++, spot++)
      {
        *spot = mc_seen_area_contains (seen, at) ? *mc_seen_area_at (seen, at)
                                                 : (McSeenCell){ .beyond = TRUE };
        if (scene->surround == NULL)
          continue;
        scene->surround (at, spot, scene->surround_data);
        /* A cave without edges looks the same wherever its grid lies. */
        spot->beyond = FALSE;
      }
}

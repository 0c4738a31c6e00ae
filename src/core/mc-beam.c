/* Segments are followed in the order in which light reaches their ends, so each distance is the
 * shortest. No colour leaves a cell twice in one direction, and that ends every loop. */
#include "mc-beam.h"

#include "mc-optics.h"

#define FIRST_SEGMENTS 32

typedef struct
{
  McBeam *beam;
  const McGrid *grid;
  const guint8 *known; /* (nullable) */
} Tracer;

static int
arrival_time (const McBeam *self, int segment)
{
  return self->segments[segment].distance + self->segments[segment].length;
}

/* Light starts through a door once it has come to both the door and the switch. */
static int
start_time (const McBeam *self, const McSegment *segment)
{
  const int fed = segment->parent != MC_NO_SEGMENT ? arrival_time (self, segment->parent) : 0;

  return segment->opener != MC_NO_SEGMENT ? MAX (fed, arrival_time (self, segment->opener)) : fed;
}

static void
push_arrival (McBeam *self, int segment)
{
  const McArrival arrival = { arrival_time (self, segment), segment };
  McArrival *heap = self->arrivals;
  int slot = self->n_arrivals++;

  for (; slot > 0 && heap[(slot - 1) / 2].time > arrival.time; slot = (slot - 1) / 2)
    heap[slot] = heap[(slot - 1) / 2];
  heap[slot] = arrival;
}

static int
pop_arrival (McBeam *self)
{
  McArrival *heap = self->arrivals;
  const int n_left = --self->n_arrivals;
  const McArrival first = heap[0], last = heap[n_left];
  int slot = 0;

  /* `last` still lies just past the heap, so a lone child has a sibling to compare with. */
  for (int child = 1; child < n_left; slot = child, child = 2 * child + 1)
    {
      child += heap[child + 1].time < heap[child].time;
      if (heap[child].time >= last.time)
        break;
      heap[slot] = heap[child];
    }
  heap[slot] = last;
  return first.segment;
}

static McSegment *
add_segment (McBeam *self, McRay leaving, int parent, int opener)
{
  if (self->n_segments == self->segment_capacity)
    {
      self->segment_capacity = MAX (2 * self->segment_capacity, FIRST_SEGMENTS);
      self->segments = g_renew (McSegment, self->segments, self->segment_capacity);
      self->arrivals = g_renew (McArrival, self->arrivals, self->segment_capacity);
    }

  McSegment *segment = &self->segments[self->n_segments++];
  *segment = (McSegment){ leaving.at,    leaving.at,       leaving.direction,
                          leaving.color, .parent = parent, opener };
  segment->distance = start_time (self, segment);
  return segment;
}

static inline void
enter_piece (McBeam *self, int index, guint16 light)
{
  if (self->entered[index] == 0)
    self->touched[self->n_touched++] = index;
  self->entered[index] |= light;
}

static int
cells_to_edge (const McGrid *grid, McPoint at, McDirection direction)
{
  const int cells[] = { [MC_UP] = at.y,
                        [MC_RIGHT] = grid->width - 1 - at.x,
                        [MC_DOWN] = grid->height - 1 - at.y,
                        [MC_LEFT] = at.x };

  return cells[direction];
}

/* Lengthens @segment up to the first cell that stops or changes its light. */
static void
extend (const Tracer *self, McSegment *segment)
{
  McBeam *beam = self->beam;
  const McCell *cells = self->grid->cells;
  const guint8 *known = self->known;
  guint16 *entered = beam->entered;
  const McPoint way = mc_point_step ((McPoint){ 0, 0 }, segment->direction);
  const int stride = mc_grid_index (self->grid, way);
  const int room = cells_to_edge (self->grid, segment->from, segment->direction);
  const guint16 light = segment->color << 4 * segment->direction;
  int length = 0;

  segment->end = MC_BEAM_EDGE;
  for (int i = mc_grid_index (self->grid, segment->from) + stride; length < room; i += stride)
    {
      if (G_LIKELY (cells[i].piece == MC_PIECE_FLOOR && (known == NULL || known[i] != 0)))
        {
          entered[i] |= light;
          length++;
          continue;
        }

      const McOutgoing out = mc_optics (cells[i], segment->direction, segment->color);
      if (out.is_blocked || (known != NULL && known[i] == 0))
        {
          segment->end = MC_BEAM_WALL;
          break;
        }
      if (out.is_door && (length > 0 || segment->opener == MC_NO_SEGMENT))
        {
          segment->end = MC_BEAM_DOOR;
          break;
        }
      enter_piece (beam, i, light);
      length++;
      if (out.straight != segment->color || out.turned != MC_NO_COLOR || out.jumps || out.joins_lamp
          || out.is_switch)
        {
          segment->end = out.is_swallowed ? MC_BEAM_TARGET : MC_BEAM_GOES_ON;
          break;
        }
    }
  segment->length = length;
  segment->to = mc_segment_cell (segment, length);
  beam->n_steps += length;
  if (segment->end == MC_BEAM_GOES_ON || segment->end == MC_BEAM_DOOR)
    push_arrival (beam, (int) (segment - beam->segments));
}

/* Returns: whether any of the light is new. */
static gboolean
emit (const Tracer *self, McRay leaving, int parent)
{
  guint16 *left = &self->beam->left[mc_grid_index (self->grid, leaving.at)];

  leaving.color &= ~(*left >> 4 * leaving.direction);
  if (leaving.color == MC_NO_COLOR)
    return FALSE;
  *left |= leaving.color << 4 * leaving.direction;
  extend (self, add_segment (self->beam, leaving, parent, MC_NO_SEGMENT));
  return TRUE;
}

static void
jump (const Tracer *self, McRay ray, McPoint twin, int parent)
{
  McBeam *beam = self->beam;
  const int index = mc_grid_index (self->grid, twin);

  if (self->known != NULL && self->known[index] == 0)
    {
      beam->segments[parent].end = MC_BEAM_WALL;
      return;
    }

  McSegment *segment = add_segment (beam, ray, parent, MC_NO_SEGMENT);
  segment->to = twin;
  segment->length = 1;
  segment->is_jump = TRUE;
  enter_piece (beam, index, ray.color << 4 * ray.direction);
  beam->n_steps++;
  push_arrival (beam, beam->n_segments - 1);
}

static void
pass_door_if_open (const Tracer *self, int index)
{
  McSegment *segment = &self->beam->segments[index];
  const McRay leaving = { segment->to, segment->direction, segment->color };
  const McCell door = mc_grid_get (self->grid, mc_point_step (leaving.at, leaving.direction));

  if (segment->end != MC_BEAM_DOOR || self->beam->openers[door.variant] == MC_NO_SEGMENT)
    return;
  segment->end = MC_BEAM_GOES_ON;
  extend (self, add_segment (self->beam, leaving, index, self->beam->openers[door.variant]));
}

/* Light that has yet to come to its door finds it open then. */
static void
open_doors (const Tracer *self, int number, int opener)
{
  McBeam *beam = self->beam;

  if (beam->openers[number] != MC_NO_SEGMENT)
    return;
  beam->openers[number] = opener;
  for (int i = 0, n_segments = beam->n_segments; i < n_segments; i++)
    if (beam->segments[i].has_arrived)
      pass_door_if_open (self, i);
}

static void
arrive (const Tracer *self, int index)
{
  const McSegment segment = self->beam->segments[index];
  const McPoint at = segment.to;
  const McOutgoing out = mc_optics (mc_grid_get (self->grid, at), segment.direction, segment.color);
  const McRay straight = { at, segment.direction, out.straight };

  self->beam->segments[index].has_arrived = TRUE;
  if (segment.end == MC_BEAM_DOOR)
    {
      pass_door_if_open (self, index);
      return;
    }
  if (out.is_switch)
    open_doors (self, mc_grid_get (self->grid, at).variant, index);
  if (out.jumps && !segment.is_jump && !mc_point_equal (mc_grid_twin (self->grid, at), at))
    {
      jump (self, straight, mc_grid_twin (self->grid, at), index);
      return;
    }

  const gboolean goes_straight = emit (self, straight, index);
  const gboolean turns = emit (self, (McRay){ at, out.turn, out.turned }, index);
  self->beam->reflections += turns;
  if (!goes_straight && !turns)
    self->beam->segments[index].end =
        (out.straight | out.turned) != 0 ? MC_BEAM_LOOP : MC_BEAM_FILTER;
}

static void
reset (McBeam *self, const McGrid *grid)
{
  const int n_cells = mc_grid_n_cells (grid);

  if (n_cells > self->cell_capacity)
    {
      self->entered = g_renew (guint16, self->entered, n_cells);
      self->left = g_renew (guint16, self->left, n_cells);
      self->touched = g_renew (int, self->touched, n_cells);
      self->cell_capacity = n_cells;
    }
  memset (self->entered, 0, n_cells * sizeof *self->entered);
  memset (self->left, 0, n_cells * sizeof *self->left);
  self->n_segments = self->n_steps = self->reflections = self->n_touched = 0;
  for (int number = 0; number < MC_DOOR_NUMBERS; number++)
    self->openers[number] = MC_NO_SEGMENT;
}

void
mc_beam_trace_known (McBeam *self, const McGrid *grid, const guint8 *known)
{
  const Tracer tracer = { self, grid, known };

  reset (self, grid);
  for (int i = 0; i < MIN (grid->n_lamps, MC_MAX_LISTED); i++)
    {
      const McCell lamp = mc_grid_get (grid, grid->lamps[i]);

      emit (&tracer, (McRay){ grid->lamps[i], lamp.variant, mc_lamp_color (lamp) }, MC_NO_SEGMENT);
    }
  while (self->n_arrivals > 0)
    arrive (&tracer, pop_arrival (self));
}

void
mc_beam_trace (McBeam *self, const McGrid *grid)
{
  mc_beam_trace_known (self, grid, NULL);
}

void
mc_beam_clear (McBeam *self)
{
  g_free (self->segments);
  g_free (self->entered);
  g_free (self->touched);
  g_free (self->left);
  g_free (self->arrivals);
  *self = (McBeam) MC_BEAM_INIT;
}

gboolean
mc_beam_strikes (const McBeam *self, McPoint at)
{
  for (const McSegment *leg = self->segments; leg < self->segments + self->n_segments; leg++)
    if (leg->end == MC_BEAM_WALL && mc_point_equal (mc_point_step (leg->to, leg->direction), at))
      return TRUE;
  return FALSE;
}

const McSegment *
mc_beam_last (const McBeam *self)
{
  static const McSegment none = { .to = { G_MININT16, G_MININT16 }, .end = MC_BEAM_WALL };

  return self->n_segments > 0 ? &self->segments[self->n_segments - 1] : &none;
}

guint
mc_beam_directions_at (const McBeam *self, int index)
{
  guint directions = 0;

  for (McDirection direction = 0; direction < MC_N_DIRECTIONS; direction++)
    directions |= (guint) (mc_beam_color_entering (self, index, direction) != 0) << direction;
  return directions;
}

gboolean
mc_beam_next (McBeamCursor *cursor)
{
  for (; cursor->segment < cursor->beam->n_segments; cursor->segment++, cursor->step = 0)
    {
      const McSegment *segment = &cursor->beam->segments[cursor->segment];

      if (cursor->step < segment->length)
        {
          cursor->ray = (McRay){ mc_segment_cell (segment, ++cursor->step), segment->direction,
                                 segment->color };
          return TRUE;
        }
    }
  return FALSE;
}

void
mc_beam_copy_segments (McBeam *self, const McBeam *source)
{
  mc_beam_clear (self);
  self->segments = g_memdup2 (source->segments, source->n_segments * sizeof (McSegment));
  self->n_segments = source->n_segments;
  memcpy (self->openers, source->openers, sizeof self->openers);
}

static int
count_shared_cells (const McSegment *segment, const McGrid *grid, const guint16 *old_light)
{
  const guint light = segment->color << 4 * segment->direction;
  int n_shared = 0;

  while (n_shared < segment->length
         && (old_light[mc_grid_index (grid, mc_segment_cell (segment, n_shared + 1))] & light)
                == light)
    n_shared++;
  return n_shared;
}

void
mc_beam_measure_from_change (McBeam *self, const McGrid *grid, const McBeam *old, int old_distance)
{
  g_autofree guint16 *old_light = g_new0 (guint16, mc_grid_n_cells (grid));

  for (McBeamCursor cursor = { old }; mc_beam_next (&cursor);)
    if (old->segments[cursor.segment].distance + cursor.step <= old_distance
        && mc_grid_contains (grid, cursor.ray.at))
      old_light[mc_grid_index (grid, cursor.ray.at)] |= cursor.ray.color
                                                        << 4 * cursor.ray.direction;

  for (int i = 0; i < self->n_segments; i++)
    {
      McSegment *segment = &self->segments[i];
      const int start = start_time (self, segment);
      const int n_shared = start > 0 ? 0 : count_shared_cells (segment, grid, old_light);

      /* One more for a whole segment, whose end may lie beyond the middle of its last cell. */
      segment->distance = start > 0 ? start : -n_shared - (n_shared == segment->length);
    }
}

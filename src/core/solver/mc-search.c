#include "mc-search.h"

/* A step of the search takes about as long as filling this many words of a table. */
#define STEP_COST 4
#define ANY_NUMBER (MC_UNREACHABLE - 1)

/* What stands on a floor cell: a count of the times that the beam has crossed it, or a mirror. */
enum
{
  UNTOUCHED = 0,
  SERVES_ONCE = 3,
  AWAITS_RETURN = 4, /* plus its slant */
};

/* The beam has turned off at a mirror that it must come back to. In a best solution rings nest, and
 * each lights a crystal and then carries on the way that the beam was going. */
typedef struct Ring
{
  int exit;
  McCrystals dark; /* on entering */
  const struct Ring *outer;
} Ring;

typedef struct
{
  int run;
  McCrystals dark;
  int mirrors_left;
  int n_open; /* rings */
  const Ring *ring;
} Position;

typedef struct
{
  McSearchTask task;
  McWork *work;
  guint8 *floors;
  int *crossed; /* the floor cells that the beam has crossed, in order */
  int n_crossed;
  McMirror *placed;
  GArray *solutions;
  int n_solutions;
  gboolean lacked_mirrors, gave_up;
} Search;

static void follow_beam (Search *self, Position position);

static inline gboolean
is_over (const Search *self)
{
  return self->gave_up || self->n_solutions == self->task.max_solutions;
}

/* One-way cells spoil the argument about rings. Then any mirror may serve twice, in any order. */
static inline gboolean
rings_nest (const Search *self)
{
  return !self->task.tracks->has_one_way || self->task.bounds == NULL;
}

static inline gboolean
admits (const Search *self, McRoute route, const Position *position, int turns)
{
  return self->task.tracks->turns[position->run] <= turns
         && (self->task.bounds == NULL
             || mc_bounds_admit (self->task.bounds, route, position->run, position->dark, turns));
}

static inline gboolean
has_hope (Search *self, McRoute route, const Position *position)
{
  const int turns = position->mirrors_left * (rings_nest (self) ? 1 : 2) + position->n_open;

  if (position->mirrors_left >= 0 && admits (self, route, position, turns))
    return TRUE;
  if (!self->lacked_mirrors)
    self->lacked_mirrors = admits (self, route, position, ANY_NUMBER);
  return FALSE;
}

/* Whether the mirrors would last from the end of the innermost ring to the target. */
static inline gboolean
can_leave_ring (Search *self, const Position *position)
{
  if (position->ring == NULL || !rings_nest (self))
    return TRUE;

  const Position after = { position->ring->exit, 0, position->mirrors_left, position->n_open - 1 };
  return has_hope (self, MC_ROUTE_ANY, &after);
}

/* Puts a mirror on the floor cell that @position is about to leave. */
static inline void
try_mirror (Search *self, Position position, McSlant slant, gboolean opens_ring)
{
  const int floor = mc_run_floor (position.run);
  const Ring ring = { position.run, position.dark, position.ring };

  position.run = mc_run_reflect (position.run, slant);
  position.mirrors_left--;
  if (opens_ring)
    {
      position.n_open++;
      position.ring = &ring;
    }
  if (!has_hope (self, MC_ROUTE_ANY, &position) || !can_leave_ring (self, &position)
      || is_over (self))
    return;

  self->placed[self->task.n_mirrors - position.mirrors_left - 1] =
      (McMirror){ self->task.tracks->floors[floor], slant };
  self->floors[floor] = opens_ring ? AWAITS_RETURN + slant : SERVES_ONCE;
  follow_beam (self, position);
  self->floors[floor] = UNTOUCHED;
}

static inline gboolean
may_open_ring (Search *self, const Position *position)
{
  return !rings_nest (self)
         || (position->dark != 0 && has_hope (self, MC_ROUTE_WITH_RING, position));
}

/* Turns @position at the back of a mirror. Returns: whether a best solution could do that. */
static inline gboolean
close_ring (Search *self, Position *position, int mirror)
{
  const Ring *ring = position->ring;

  if (mirror == SERVES_ONCE || ring == NULL)
    return FALSE;
  position->run = mc_run_reflect (position->run, mirror - AWAITS_RETURN);
  position->n_open--;
  position->ring = ring->outer;
  return !rings_nest (self) || (position->run == ring->exit && position->dark != ring->dark);
}

static void
note_arrival (Search *self, const Position *position)
{
  if (position->dark != 0 || position->n_open > 0 || is_over (self))
    return;
  g_array_append_vals (self->solutions, self->placed, self->task.n_mirrors);
  self->n_solutions++;
}

/* Takes @position to the next floor cell. Returns: FALSE if it gets to none. */
static inline gboolean
advance (Search *self, Position *position)
{
  position->dark &= ~self->task.tracks->lit[position->run];
  position->run = self->task.tracks->next[position->run];
  if (position->run == MC_RUN_WINS)
    note_arrival (self, position);
  return position->run >= 0;
}

static void
follow_beam (Search *self, Position position)
{
  const int n_crossed_before = self->n_crossed;
  gboolean ring_ahead = TRUE;

  while (advance (self, &position))
    {
      const int floor = mc_run_floor (position.run);

      if (self->floors[floor] >= SERVES_ONCE)
        {
          if (!close_ring (self, &position, self->floors[floor]))
            break;
          ring_ahead = TRUE;
          continue;
        }
      if (self->floors[floor] == UNTOUCHED)
        {
          ring_ahead = ring_ahead && may_open_ring (self, &position);
          for (McSlant slant = MC_SLASH; slant <= MC_BACKSLASH; slant++)
            {
              try_mirror (self, position, slant, FALSE);
              if (ring_ahead)
                try_mirror (self, position, slant, TRUE);
            }
        }
      if (is_over (self) || !has_hope (self, MC_ROUTE_ANY, &position))
        break;
      self->floors[floor]++;
      self->crossed[self->n_crossed++] = floor;
    }

  const gint64 steps = self->n_crossed - n_crossed_before + 1;
  if (!mc_work_spend (self->work, steps * STEP_COST) || self->work->done >= self->task.patience)
    self->gave_up = TRUE;
  while (self->n_crossed > n_crossed_before)
    self->floors[self->crossed[--self->n_crossed]]--;
}

McSearchResult
mc_search (const McSearchTask *task, McVerdict *verdict, McWork *work)
{
  const McTracks *tracks = task->tracks;
  const Position start = { tracks->start, mc_tracks_all_crystals (tracks), task->n_mirrors };
  g_autofree guint8 *floors = g_new0 (guint8, tracks->n_floors + 1);
  g_autofree int *crossed = g_new (int, tracks->n_runs);
  g_autofree McMirror *placed = g_new (McMirror, task->n_mirrors + 1);
  g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (McMirror));
  Search search = { *task, work, floors, crossed, 0, placed, solutions };

  if (has_hope (&search, MC_ROUTE_ANY, &start))
    follow_beam (&search, start);
  if (search.gave_up && search.n_solutions < task->max_solutions)
    return MC_SEARCH_GAVE_UP;
  if (search.n_solutions == 0)
    return search.lacked_mirrors ? MC_SEARCH_NEEDS_MORE : MC_SEARCH_HOPELESS;

  verdict->min_mirrors = task->n_mirrors;
  verdict->n_solutions = search.n_solutions;
  verdict->mirrors = g_array_steal (solutions, NULL);
  return MC_SEARCH_FOUND;
}

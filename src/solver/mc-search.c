#include "mc-search.h"

#include "mc-dead-ends.h"
#include "mc-partial-solution.h"
#include "mc-rings.h"

/* A step of the search takes about as long as filling this many words of a table. */
#define STEP_COST 6
#define MIN_WORK_TO_CACHE 60
#define ANY_NUMBER (MC_UNREACHABLE - 1)
#define RUN_BITS 20

typedef struct
{
  int number;
  int goal; /* the run with which a ring begins and closes; MC_RUN_LOST in strand 0 */
  const McBoundTable *table; /* (nullable): guides a ring */
} Strand;

typedef struct
{
  int run;
  McCrystals dark;
  int mirrors_left;
  int leg;
  const Strand *strand;
} Position;

typedef struct
{
  McSearchTask task;
  McWorkLimit *work;
  McPartialSolution partial;
  McDeadEnds dead_ends;

  /* With another target or lamp, a beam does not split into rings. The search then follows the
   * real beam, and any mirror may reflect twice. */
  gboolean reuses_mirrors;

  int conflict_leg; /* the earliest leg that has blocked the branch being searched */
  gboolean lacked_mirrors, gave_up;
} Search;

static void follow_strand (Search *self, Position position);

static inline gboolean
is_over (const Search *self)
{
  return self->gave_up || self->partial.n_solutions == self->task.max_solutions;
}

static inline void
note_conflict (Search *self, int leg)
{
  self->conflict_leg = MIN (self->conflict_leg, leg);
}

static inline gboolean
admits (const Search *self, const Position *position, int turns)
{
  const Strand *strand = position->strand;

  if (strand->number > 0)
    return strand->table == NULL
           || mc_bound_table_admits (strand->table, position->run, position->dark, turns);
  return self->task.graph->turns[position->run] <= turns
         && (self->task.bounds == NULL
             || mc_bounds_admit (self->task.bounds, position->run, position->dark, turns));
}

static inline gboolean
may_succeed (Search *self, const Position *position)
{
  const int second_turns = self->reuses_mirrors ? self->task.n_mirrors : 0;

  if (position->mirrors_left >= 0 && admits (self, position, position->mirrors_left + second_turns))
    return TRUE;
  if (!self->lacked_mirrors)
    self->lacked_mirrors = admits (self, position, ANY_NUMBER);
  return FALSE;
}

/* Counts the mirror that will join the ring, and traces the ring. */
static void
add_ring (Search *self, Position position, int goal, const McBoundTable *table)
{
  const Strand ring = { position.strand->number + 1, goal, table };

  position.run = goal;
  position.mirrors_left--;
  position.strand = &ring;
  follow_strand (self, position);
}

static void
add_ring_through_crystal (Search *self, const Position *position)
{
  const int price = mc_bounds_price_rings (self->task.bounds, position->dark);

  self->lacked_mirrors |= price != MC_COST_NEVER;
  for (int way = 0; way < MC_RING_WAYS && price <= position->mirrors_left; way++)
    {
      const McBoundTable *table = mc_bounds_get_ring (self->task.bounds, position->dark, way,
                                                      position->mirrors_left - 1, self->work);
      if (table != NULL)
        add_ring (self, *position, table->rule.goal, table);
    }
}

/* A ring that lights nothing new may still link an unjoined ring to the beam, so this tries each
 * ring that crosses an unjoined strand. */
static void
add_linking_ring (Search *self, const Position *position)
{
  McPartialSolution *partial = &self->partial;
  g_autoptr (GArray) goals =
      mc_partial_solution_list_loose_ends (partial, position->strand->number + 1);

  for (guint i = 0; i < goals->len && !is_over (self); i++)
    add_ring (self, *position, g_array_index (goals, int, i), NULL);
}

static void
finish_strand (Search *self, const Position *position)
{
  if (position->dark != 0)
    {
      if (!self->reuses_mirrors)
        add_ring_through_crystal (self, position);
      return;
    }

  self->lacked_mirrors = TRUE;
  note_conflict (self, 0);
  self->work->done += self->partial.n_crossings;
  if (position->mirrors_left > 0)
    add_linking_ring (self, position);
  else
    mc_partial_solution_join (&self->partial, position->strand->number + 1);
}

/* Returns: a key for all that the rest of the search depends on, except the mirrors left and the
 * strands so far; or 0 if that does not fit. */
static inline guint64
key_of (const Search *self, const Position *position)
{
  const guint64 goal = position->strand->goal - MC_RUN_LOST;

  if (self->task.bounds == NULL || self->task.graph->n_runs >> RUN_BITS != 0)
    return 0;
  return (goal << RUN_BITS | (position->run + 1)) << MC_LEVEL_MAX_CRYSTALS | position->dark;
}

/* A failure is cached only if no earlier leg caused it, since it then holds for every route
 * here. */
static void
explore (Search *self, const Position *position, guint64 key)
{
  const int conflict_before = self->conflict_leg;
  const gint64 work_before = self->work->done;

  self->conflict_leg = G_MAXINT;
  if (position->run == position->strand->goal)
    finish_strand (self, position);
  else
    follow_strand (self, *position);
  if (key != 0 && self->conflict_leg >= position->leg
      && self->work->done - work_before >= MIN_WORK_TO_CACHE)
    mc_dead_ends_add (&self->dead_ends, key, MIN (position->mirrors_left, G_MAXUINT8), self->work);
  note_conflict (self, conflict_before);
}

/* Puts a mirror on the @floor cell that @position is about to leave. */
static inline void
try_mirror (Search *self, Position position, McFloorUse *floor, McSlant slant)
{
  position.run = mc_run_reflect (position.run, slant);
  position.mirrors_left--;
  position.leg++;
  if (!may_succeed (self, &position) || is_over (self))
    return;

  const guint64 key = self->reuses_mirrors ? 0 : key_of (self, &position);
  if (key != 0 && mc_dead_ends_contain (&self->dead_ends, key, position.mirrors_left))
    return;
  if (floor->n_crossings > 0)
    {
      note_conflict (self, floor->leg);
      return;
    }
  *floor = (McFloorUse){ .has_mirror = TRUE, .slant = slant, .leg = position.leg };
  explore (self, &position, key);
  floor->has_mirror = FALSE;
}

/* Returns: whether the strand goes on from the back of @mirror. */
static inline gboolean
meet_mirror (Search *self, Position *position, const McFloorUse *mirror)
{
  if (self->reuses_mirrors)
    position->run = mc_run_reflect (position->run, mirror->slant);
  else
    note_conflict (self, mirror->leg);
  return self->reuses_mirrors;
}

/* Takes @position through the next floor cell. Returns: whether the strand goes on. */
static inline gboolean
advance (Search *self, Position *position)
{
  position->dark &= ~self->task.graph->lit[position->run];
  position->run = self->task.graph->next[position->run];
  if (position->run == MC_RUN_WINS && position->strand->number == 0)
    finish_strand (self, position);
  if (position->run < 0)
    return FALSE;

  McFloorUse *floor = &self->partial.floors[mc_run_floor (position->run)];
  if (floor->has_mirror)
    return meet_mirror (self, position, floor);

  try_mirror (self, *position, floor, MC_SLASH);
  try_mirror (self, *position, floor, MC_BACKSLASH);
  if (is_over (self) || !may_succeed (self, position))
    return FALSE;

  mc_partial_solution_cross (&self->partial, position->run, position->strand->number,
                             position->leg);
  if (position->run != position->strand->goal)
    return TRUE;
  finish_strand (self, position);
  return FALSE;
}

static void
follow_strand (Search *self, Position position)
{
  const int n_crossings = self->partial.n_crossings;
  gint64 steps = 1;

  while (advance (self, &position))
    steps++;
  mc_partial_solution_uncross (&self->partial, n_crossings);
  if (!mc_work_limit_spend (self->work, steps * STEP_COST)
      || self->work->done >= self->task.patience)
    self->gave_up = TRUE;
}

static McSearchResult
make_result (Search *self, McVerdict *verdict)
{
  if (self->gave_up && self->partial.n_solutions < self->task.max_solutions)
    {
      if (self->partial.n_solutions > 0 && verdict->best_win == NULL)
        {
          verdict->best_win = g_array_steal (self->partial.solutions, NULL);
          verdict->best_win_length = self->task.n_mirrors;
        }
      return MC_SEARCH_GAVE_UP;
    }
  if (self->partial.n_solutions == 0)
    return self->lacked_mirrors ? MC_SEARCH_NEEDS_MORE : MC_SEARCH_HOPELESS;

  g_clear_pointer (&verdict->best_win, g_free);
  verdict->best_win_length = 0;
  verdict->min_mirrors = self->task.n_mirrors;
  verdict->n_solutions = self->partial.n_solutions;
  verdict->mirrors = g_array_steal (self->partial.solutions, NULL);
  return MC_SEARCH_FOUND;
}

McSearchResult
mc_search (const McSearchTask *task, McVerdict *verdict, McWorkLimit *work)
{
  const Strand beam = { .goal = MC_RUN_LOST };
  const Position start = { task->graph->start, mc_run_graph_all_crystals (task->graph),
                           task->n_mirrors, .strand = &beam };
  Search self = { *task, work, .reuses_mirrors = task->graph->has_one_way && task->bounds != NULL };

  mc_partial_solution_init (&self.partial, task->graph, task->n_mirrors, task->max_solutions);
  if (may_succeed (&self, &start))
    follow_strand (&self, start);

  const McSearchResult result = make_result (&self, verdict);
  mc_partial_solution_clear (&self.partial);
  mc_dead_ends_clear (&self.dead_ends);
  return result;
}

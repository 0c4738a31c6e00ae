#include "mc-repair-search.h"

#include "mc-flaw-bound.h"
#include "mc-memory-budget.h"

#define MAX_DEPTH 1500 /* well under 1 MiB of stack */
#define BRANCH_DEPTH 3
#define STEPS_PER_LAYOUT 40

/* A little more than the layout, the flaws and the repairs take. */
#define LEAST_BYTES ((gsize) 512 * 1024)
#define BYTES_PER_SITE ((gsize) 1536)

static void explore (McRepairSearch *self);

static gboolean
is_over (const McRepairSearch *self)
{
  return self->gave_up || mc_wins_are_settled (self->task->wins, self->branch);
}

static void
spend (McRepairSearch *self, gint64 steps)
{
  self->gave_up |= !mc_work_limit_spend (&self->work, steps);
}

/* Every thread walks the top of the tree, and takes the next free branch below it. */
static void
descend (McRepairSearch *self)
{
  if (++self->depth != BRANCH_DEPTH)
    explore (self);
  else if (self->branch != self->own_branch)
    self->branch++;
  else
    {
      explore (self);
      self->own_branch = g_atomic_int_add (&self->task->next_branch, 1);
      self->branch += !self->gave_up;
    }
  self->depth--;
}

/* Tries each kind for the first piece that has several. If there is none, the layout wins. */
static void
decide_kinds (McRepairSearch *self)
{
  McLayout *layout = &self->layout;
  const McLayoutMark mark = mc_layout_mark (layout);

  for (int i = 0; i < layout->n_pieces; i++)
    {
      McKinds kinds = layout->sites[layout->pieces[i]].kinds;

      if ((kinds & (kinds - 1)) == 0)
        continue;
      for (; kinds != 0 && !is_over (self); kinds &= kinds - 1)
        {
          mc_layout_restrict (layout, layout->pieces[i], kinds & -kinds);
          descend (self);
          mc_layout_undo (layout, mark);
        }
      return;
    }
  mc_wins_add (self->task->wins, layout, self->branch);
}

static void
try_repair (McRepairSearch *self, int index, int need)
{
  const McRepairKind kind = self->repairs.items[index].kind;
  const McLayoutMark mark = mc_layout_mark (&self->layout);
  const gboolean fits = mc_repair_stack_apply (&self->repairs, index, need, &self->layout);

  spend (self, 1 + self->layout.n_changes - mark.n_changes);
  if (kind == MC_REPAIR_NO_PIECE)
    return;
  if (fits)
    descend (self);
  mc_layout_undo (&self->layout, mark);
}

/* Starts anywhere, and takes first the repairs that lead straight to the light. */
static void
guess_repairs (McRepairSearch *self, int first, int need)
{
  const int count = self->repairs.len - first;
  const int start = mc_random_below (self->task->guesses, count);

  for (int i = 0; i < 2 * count && !is_over (self); i++)
    {
      const int index = first + (start + i) % count;
      const McRepair *repair = &self->repairs.items[index];

      if (repair->kind != MC_REPAIR_NONE && repair->kind != MC_REPAIR_NO_PIECE
          && repair->is_detour == (i >= count))
        try_repair (self, index, need);
    }
}

static void
try_repairs (McRepairSearch *self)
{
  const int first = self->repairs.len, need = self->flaws.flaws[self->flaws.chosen].need;

  self->gave_up |= !mc_repair_stack_list (&self->repairs, &self->flaws);
  if (self->task->guesses != NULL)
    guess_repairs (self, first, need);
  else
    for (int i = first; i < self->repairs.len && !is_over (self); i++)
      if (self->repairs.items[i].kind != MC_REPAIR_NONE)
        try_repair (self, i, need);
  self->repairs.len = first;
}

static void
explore (McRepairSearch *self)
{
  if (!mc_layout_share_stock (&self->layout))
    return;

  const McFlawsResult result =
      mc_flaw_bound_judge (&self->flaws, self->task->n_pieces - self->layout.n_pieces);
  spend (self, self->flaws.flood.steps + STEPS_PER_LAYOUT);
  self->flaws.flood.steps = 0;
  self->lacked_pieces |= result == MC_FLAWS_TOO_MANY || self->flaws.dropped_remedies;
  self->gave_up |= self->depth == MAX_DEPTH;
  if (self->gave_up)
    return;
  if (result == MC_FLAWS_NONE)
    decide_kinds (self);
  else if (result == MC_FLAWS_CHOSEN && self->task->guesses != NULL
           && mc_repair_stack_protect_light (&self->flaws, &self->layout))
    descend (self);
  else if (result == MC_FLAWS_CHOSEN)
    try_repairs (self);
}

static gsize
count_bytes (const McRayGraph *graph)
{
  return LEAST_BYTES + BYTES_PER_SITE * graph->n_sites;
}

/* Without this, the cost of a switch would show only once a route had come to its door. */
static void
want_unavoidable_switches (McRepairSearch *self)
{
  McLayout *layout = &self->layout;

  mc_layout_share_stock (layout);
  for (int number = 0; number < MC_DOOR_NUMBERS; number++)
    if ((layout->graph->door_numbers >> number & 1) != 0
        && !mc_flood_could_light_goals (&self->flaws.flood, 1U << number))
      layout->routes[number].stage = MC_ROUTE_WANTED;
}

McRepairSearch *
mc_repair_search_new (const McRayGraph *graph)
{
  if (!mc_memory_budget_take (count_bytes (graph)))
    return NULL;

  McRepairSearch *self = g_new0 (McRepairSearch, 1);
  mc_layout_init (&self->layout, graph);
  mc_flaw_list_init (&self->flaws, &self->layout);
  mc_repair_stack_init (&self->repairs, graph);
  want_unavoidable_switches (self);
  return self;
}

void
mc_repair_search_free (McRepairSearch *self)
{
  mc_memory_budget_give_back (count_bytes (self->layout.graph));
  mc_repair_stack_clear (&self->repairs);
  mc_flaw_list_clear (&self->flaws);
  mc_layout_clear (&self->layout);
  g_free (self);
}

void
mc_repair_search_run (McRepairSearch *self)
{
  const McLayoutMark start = mc_layout_mark (&self->layout);

  self->lacked_pieces = self->gave_up = self->flaws.dropped_remedies = FALSE;
  self->flaws.most_flaws = self->task->guesses != NULL ? 1 : MC_MAX_FLAWS;
  self->branch = 0;
  self->own_branch = g_atomic_int_add (&self->task->next_branch, 1);
  explore (self);
  mc_layout_undo (&self->layout, start);
}

#include "mc-hitting-set.h"

#define MOST_STEPS 4000000

typedef struct
{
  const McHittingSet *problem;
  GArray **holders; /* for each number: (nullable) the sets that hold it */
  int *n_hits;      /* for each set */
  GArray *chosen;
  int steps_left;
} Search;

static const GArray *
set_at (const Search *self, guint index)
{
  return self->problem->sets->pdata[index];
}

static void
count_hits (Search *self, int number, int change)
{
  const GArray *holders = self->holders[number];

  for (guint i = 0; holders != NULL && i < holders->len; i++)
    self->n_hits[g_array_index (holders, guint, i)] += change;
}

static Search
search_begin (const McHittingSet *problem, GArray *chosen)
{
  Search self = { problem, g_new0 (GArray *, problem->n_numbers), g_new0 (int, problem->sets->len),
                  chosen, MOST_STEPS };

  for (guint set = 0; set < problem->sets->len; set++)
    for (guint i = 0; i < set_at (&self, set)->len; i++)
      {
        GArray **holders = &self.holders[g_array_index (set_at (&self, set), int, i)];

        if (*holders == NULL)
          *holders = g_array_new (FALSE, FALSE, sizeof (guint));
        g_array_append_val (*holders, set);
      }
  for (guint i = 0; i < chosen->len; i++)
    count_hits (&self, g_array_index (chosen, int, i), 1);
  return self;
}

static void
search_end (Search *self)
{
  for (int i = 0; i < self->problem->n_numbers; i++)
    g_clear_pointer (&self->holders[i], g_array_unref);
  g_free (self->holders);
  g_free (self->n_hits);
}

/* Returns: the number that hits the most sets that are left, or -1. */
static int
find_most_useful (const Search *self)
{
  int best = -1, best_score = G_MAXUINT8;

  for (int number = 0; number < self->problem->n_numbers; number++)
    {
      const GArray *holders = self->holders[number];
      int score = self->problem->liking[number];

      for (guint i = 0; holders != NULL && i < holders->len; i++)
        score += self->n_hits[g_array_index (holders, guint, i)] == 0 ? G_MAXUINT8 + 1 : 0;
      if (score > best_score)
        {
          best = number;
          best_score = score;
        }
    }
  return best;
}

void
mc_hitting_set_complete (const McHittingSet *self, GArray *chosen)
{
  Search search = search_begin (self, chosen);

  for (int number; (number = find_most_useful (&search)) >= 0;)
    {
      g_array_append_val (chosen, number);
      count_hits (&search, number, 1);
    }
  search_end (&search);
}

/* Returns: (nullable) */
static const GArray *
find_smallest_left (Search *self)
{
  const GArray *smallest = NULL;

  self->steps_left -= (int) self->problem->sets->len;
  for (guint i = 0; i < self->problem->sets->len; i++)
    if (self->n_hits[i] == 0 && (smallest == NULL || set_at (self, i)->len < smallest->len))
      smallest = set_at (self, i);
  return smallest;
}

/* Whether @n_more numbers do. If so, they have been added to the choice. */
static gboolean
choose (Search *self, guint n_more)
{
  const GArray *set = find_smallest_left (self);
  gboolean found = set == NULL;

  for (guint i = 0; !found && n_more > 0 && i < set->len && self->steps_left > 0; i++)
    {
      const int number = g_array_index (set, int, i);

      count_hits (self, number, 1);
      found = choose (self, n_more - 1);
      count_hits (self, number, -1);
      g_array_append_vals (self->chosen, &number, found);
    }
  return found;
}

GArray *
mc_hitting_set_find_least (const McHittingSet *self)
{
  g_autoptr (GArray) greedy = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) exact = g_array_new (FALSE, FALSE, sizeof (int));
  Search search = search_begin (self, exact);

  mc_hitting_set_complete (self, greedy);
  for (guint size = 2; size < greedy->len && exact->len == 0; size++)
    choose (&search, size);
  search_end (&search);
  return g_array_ref (exact->len > 0 ? exact : greedy);
}

#include "mc-pack-rater.h"

#include "mc-effort.h"
#include "mc-thinking.h"

/* Every level gets a short try first, so that a slow one holds up no others. */
#define SHORT_SECONDS 0.5
#define FULL_SECONDS 10.0
/* Results come in batches, to spare the window a redraw for each. */
#define BATCH_SIZE 64
#define BATCH_MICROSECONDS 100000

typedef struct
{
  McLevelEntry *entry;
  McRating rating;
  gboolean is_rated, is_final;
} Result;

typedef struct
{
  Result results[BATCH_SIZE];
  int n_results;
  double timeout;
} Batch;

struct _McPackRater
{
  GObject parent_instance;

  GHashTable *results;    /* by their entries */
  McPackListing *listing; /* (nullable) */
  int first;
  GCancellable *working; /* (nullable) */
  gboolean is_working_slowly;
};

G_DEFINE_FINAL_TYPE (McPackRater, mc_pack_rater, G_TYPE_OBJECT)

static guint rated_signal;

static guint
hash_puzzle (gconstpointer entry)
{
  return g_str_hash (((const McLevelEntry *) entry)->grid_hash);
}

static gboolean
is_same_puzzle (gconstpointer first, gconstpointer second)
{
  const McLevelEntry *a = first, *b = second;

  return g_str_equal (a->grid_hash, b->grid_hash)
         && a->level->stock.mirrors == b->level->stock.mirrors
         && a->level->is_revealed == b->level->is_revealed;
}

static void
batch_free (Batch *batch)
{
  for (int i = 0; i < batch->n_results; i++)
    mc_level_entry_unref (batch->results[i].entry);
  g_free (batch);
}

static McRating
rate (const McLevel *level, double timeout, GCancellable *cancellable)
{
  McSolveOptions options = mc_solve_options_for_level (level->grid, level->stock);

  options.timeout = timeout;

  g_autoptr (McVerdict) verdict = mc_solve (level->grid, &options, cancellable);
  if (verdict->status != MC_SOLVABLE)
    return (McRating){ verdict->status, 0, 0, MC_EFFORT_UNKNOWN, MC_THINKING_UNKNOWN };
  return (McRating){ MC_SOLVABLE, verdict->min_mirrors, verdict->n_solutions,
                     mc_effort_of_level (level, timeout, cancellable),
                     mc_thinking_estimate (level->grid, level->stock, timeout, cancellable) };
}

static void
rate_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Batch *batch = data;
  const gint64 end = g_get_monotonic_time () + BATCH_MICROSECONDS;

  for (int i = 0; i < batch->n_results && (i == 0 || g_get_monotonic_time () < end); i++)
    {
      Result *result = &batch->results[i];
      const gint64 start = g_get_monotonic_time ();

      result->rating = rate (result->entry->level, batch->timeout, cancellable);
      result->is_rated = TRUE;
      result->is_final = batch->timeout == FULL_SECONDS
                         || g_get_monotonic_time () - start < (gint64) (SHORT_SECONDS * 1e6);
    }
  g_task_return_boolean (task, TRUE);
}

static void work (McPackRater *self);

static void
on_rated (GObject *source, GAsyncResult *answer, gpointer data)
{
  const Batch *batch = g_task_get_task_data (G_TASK (answer));
  McPackRater *self = data;

  if (!g_task_propagate_boolean (G_TASK (answer), NULL))
    return;
  for (const Result *result = batch->results;
       result < batch->results + batch->n_results && result->is_rated; result++)
    g_hash_table_replace (self->results, mc_level_entry_ref (result->entry),
                          g_memdup2 (result, sizeof *result));
  g_clear_object (&self->working);
  work (self);
  g_signal_emit (self, rated_signal, 0);
}

/* The levels that have had no try or, if @slowly, only one that ran out of time. */
static Batch *
collect (McPackRater *self, gboolean slowly)
{
  Batch *batch = g_new0 (Batch, 1);

  batch->timeout = slowly ? FULL_SECONDS : SHORT_SECONDS;
  for (int i = 0; i < self->listing->n_items && batch->n_results < BATCH_SIZE; i++)
    {
      McLevelEntry *entry = self->listing->items[(self->first + i) % self->listing->n_items].entry;
      const Result *known =
          entry->level != NULL ? g_hash_table_lookup (self->results, entry) : NULL;

      if (entry->level != NULL && (known == NULL || (slowly && !known->is_final)))
        batch->results[batch->n_results++].entry = mc_level_entry_ref (entry);
    }
  if (batch->n_results == 0)
    g_clear_pointer (&batch, batch_free);
  return batch;
}

static void
stop (McPackRater *self)
{
  g_cancellable_cancel (self->working);
  g_clear_object (&self->working);
}

static void
work (McPackRater *self)
{
  if (self->working != NULL && !self->is_working_slowly)
    return;

  Batch *batch = collect (self, FALSE);
  if (batch == NULL && self->working == NULL)
    batch = collect (self, TRUE);
  if (batch == NULL)
    return;
  stop (self);
  self->working = g_cancellable_new ();
  self->is_working_slowly = batch->timeout == FULL_SECONDS;

  /* The task does not hold the rater, so that dropping that cancels it. */
  g_autoptr (GTask) task = g_task_new (NULL, self->working, on_rated, self);
  g_task_set_task_data (task, batch, (GDestroyNotify) batch_free);
  g_task_run_in_thread (task, rate_in_thread);
}

void
mc_pack_rater_request (McPackRater *self, McPackListing *listing, int first)
{
  g_autoptr (McPackListing) old = self->listing;

  self->listing = listing != NULL ? mc_pack_listing_ref (listing) : NULL;
  self->first = MAX (first, 0);
  if (listing != NULL)
    work (self);
  else
    stop (self);
}

const McRating *
mc_pack_rater_find (McPackRater *self, const McLevelEntry *entry)
{
  const Result *known = entry->level != NULL ? g_hash_table_lookup (self->results, entry) : NULL;

  return known != NULL && (known->is_final || known->rating.status != MC_SOLVE_TIMEOUT)
             ? &known->rating
             : NULL;
}

static void
mc_pack_rater_finalize (GObject *object)
{
  McPackRater *self = MC_PACK_RATER (object);

  mc_pack_rater_request (self, NULL, 0);
  g_hash_table_unref (self->results);
  G_OBJECT_CLASS (mc_pack_rater_parent_class)->finalize (object);
}

static void
mc_pack_rater_class_init (McPackRaterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_pack_rater_finalize;
  rated_signal = g_signal_new ("rated", MC_TYPE_PACK_RATER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
mc_pack_rater_init (McPackRater *self)
{
  self->results = g_hash_table_new_full (hash_puzzle, is_same_puzzle,
                                         (GDestroyNotify) mc_level_entry_unref, g_free);
}

McPackRater *
mc_pack_rater_new (void)
{
  return g_object_new (MC_TYPE_PACK_RATER, NULL);
}

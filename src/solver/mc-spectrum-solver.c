#include "mc-spectrum-solver.h"

#include "mc-repair-search.h"

#define MAX_THREADS 8
#define STEPS_WORTH_THREADS 100000 /* in the round before; this one takes several times as many */
#define GUESS_STEPS_PER_SITE 300

static int n_running; /* atomic: the threads that search, in all solves together */

static gpointer
run_in_thread (gpointer search)
{
  mc_repair_search_run (search);
  return NULL;
}

/* Counts the thread as running if there is a processor for it. */
static gboolean
take_processor (void)
{
  if (g_atomic_int_add (&n_running, 1) < (int) g_get_num_processors ())
    return TRUE;
  g_atomic_int_add (&n_running, -1);
  return FALSE;
}

/* Gives each search in @team a thread, and adds searches, while processors and memory last.
 * The first is the caller's. Returns: the number of searches that take part. */
static guint
start_threads (GPtrArray *team, const McRayGraph *graph, GThread **threads)
{
  const McRepairSearch *first = team->pdata[0];
  guint n = 1;

  for (; n < MAX_THREADS && take_processor (); n++)
    {
      McRepairSearch *search = n < team->len ? team->pdata[n] : mc_repair_search_new (graph);

      if (search != NULL)
        {
          if (n == team->len)
            g_ptr_array_add (team, search);
          search->task = first->task;
          search->work = first->work;
          threads[n] = g_thread_try_new ("solver", run_in_thread, search, NULL);
        }
      if (threads[n] == NULL)
        {
          g_atomic_int_add (&n_running, -1);
          break;
        }
    }
  return n;
}

/* Searches with one number of pieces. Returns: whether more might win. */
static gboolean
run_round (GPtrArray *team, const McRayGraph *graph, McRepairTask *task, gboolean uses_threads,
           McWorkLimit *work, gboolean *gave_up)
{
  McRepairSearch *first = team->pdata[0];
  GThread *threads[MAX_THREADS] = { NULL };
  const gint64 done_before = work->done;
  gboolean lacked_pieces = FALSE;

  first->task = task;
  first->work = *work;

  const guint n_searches = uses_threads ? start_threads (team, graph, threads) : 1;
  mc_repair_search_run (first);
  for (guint i = 0; i < n_searches; i++)
    if (threads[i] != NULL)
      {
        g_thread_join (threads[i]);
        g_atomic_int_add (&n_running, -1);
      }
  for (guint i = 0; i < n_searches; i++)
    {
      const McRepairSearch *search = team->pdata[i];

      work->done += search->work.done - done_before;
      lacked_pieces |= search->lacked_pieces;
      *gave_up |= search->gave_up && !mc_wins_are_settled (task->wins, search->branch);
    }
  return lacked_pieces;
}

/* Tries each number of pieces in turn. Returns: FALSE if it gave up. */
static gboolean
deepen (const McRayGraph *graph, McWins *wins, McWorkLimit *work)
{
  g_autoptr (GPtrArray) team =
      g_ptr_array_new_with_free_func ((GDestroyNotify) mc_repair_search_free);
  McRepairSearch *first = mc_repair_search_new (graph);
  const int most = MIN (mc_stock_total (graph->stock), graph->n_floors);
  const gint64 done_before = work->done;
  gboolean gave_up = FALSE, goes_on = TRUE;

  if (first == NULL)
    return FALSE;
  g_ptr_array_add (team, first);
  g_atomic_int_inc (&n_running);
  for (int n_pieces = 0; goes_on && !gave_up && wins->list->len == 0 && n_pieces <= most;
       n_pieces++)
    {
      McRepairTask task = { n_pieces, wins };
      const gboolean uses_threads =
          work->allows_threads && work->done - done_before > STEPS_WORTH_THREADS;

      goes_on = run_round (team, graph, &task, uses_threads, work, &gave_up);
    }
  g_atomic_int_add (&n_running, -1);
  return !gave_up;
}

static void
keep_best_win (McVerdict *verdict, const McWins *wins, const McGrid *grid)
{
  int n_pieces = 0;

  if (wins->list->len == 0)
    return;
  g_free (verdict->best_win);
  verdict->best_win = mc_wins_list_pieces (wins, grid, &n_pieces);
  verdict->best_win_length = n_pieces / (int) wins->list->len;
}

void
mc_spectrum_solve (const McGrid *grid, const McSolveOptions *options, McVerdict *verdict,
                   McWorkLimit *work)
{
  g_autoptr (McRayGraph) graph = mc_ray_graph_new (grid, options);
  g_auto (McWins) wins;
  int n_pieces = 0;

  mc_wins_init (&wins, CLAMP (options->max_solutions, 1, MC_MAX_SOLUTIONS));
  verdict->needed_mirrors = MC_NEEDED_UNKNOWN;
  work->done += mc_ray_at (graph->n_sites, 0);
  if (mc_ray_graph_lacks_light (graph))
    return;
  if (!deepen (graph, &wins, work))
    {
      mc_work_limit_check (work);
      verdict->status = MC_SOLVE_TIMEOUT;
      keep_best_win (verdict, &wins, grid);
    }
  else if (wins.list->len > 0)
    {
      verdict->status = MC_SOLVABLE;
      verdict->n_solutions = (int) wins.list->len;
      verdict->mirrors = mc_wins_list_pieces (&wins, grid, &n_pieces);
      verdict->min_mirrors = n_pieces / verdict->n_solutions;
    }
}

/* One bad choice near the start can cost a search all its time, so this starts afresh often. */
void
mc_spectrum_guess (const McGrid *grid, const McSolveOptions *options, McVerdict *verdict,
                   McWorkLimit *work)
{
  g_autoptr (McRayGraph) graph = mc_ray_graph_new (grid, options);
  g_autoptr (McRepairSearch) search = mc_repair_search_new (graph);
  McRandom random = { 1 };
  int n_pieces = mc_stock_total (options->stock);

  for (int try = 1; search != NULL && n_pieces >= 0 && mc_work_limit_check (work); try++)
    {
      g_auto (McWins) wins;
      McRepairTask task = { n_pieces, &wins, &random };

      mc_wins_init (&wins, 1);
      search->task = &task;
      search->work = *work;
      /* Every second try is twice as long, every fourth four times, and so on. */
      mc_work_limit_allow (&search->work,
                           (gint64) GUESS_STEPS_PER_SITE * graph->n_sites * (try & -try));
      mc_repair_search_run (search);
      work->done = search->work.done;
      keep_best_win (verdict, &wins, grid);
      if (verdict->best_win != NULL)
        n_pieces = verdict->best_win_length - 1;
    }
}

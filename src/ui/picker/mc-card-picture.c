#include "mc-card-picture.h"

#include "mc-app-stores.h"
#include "mc-drawing-helpers.h"
#include "mc-painter.h"
#include "mc-winning-pieces.h"

#define DIMMING 0.45

typedef struct
{
  McCardPicture picture; /* with a reference to the entry, and no attempt */
  McGrid *grid;          /* (nullable): with the player's pieces */
  guint8 *light;         /* (nullable): of the unfinished attempt */
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  mc_level_entry_unref (job->picture.entry);
  g_clear_pointer (&job->grid, mc_grid_free);
  g_free (job->light);
  g_free (job);
}

static cairo_surface_t *
paint (const Job *job)
{
  const McCardPicture *picture = &job->picture;
  const McLevel *level = picture->entry->level;
  cairo_surface_t *image = mc_image_new (picture->width, picture->height, picture->scale);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (McAttempt) start = NULL;
  g_auto (McBeam) beam = { 0 };
  McScene scene = { job->grid != NULL ? job->grid : level->grid, &beam, job->light,
                    mc_grid_has_colors (level->grid, level->stock) };

  mc_beam_trace (&beam, scene.grid);
  if (!picture->is_solved && scene.light == NULL)
    {
      start = mc_attempt_new (level->grid, mc_rules_of_level (level));
      scene.light = mc_attempt_get_light (start);
    }
  mc_paint_thumbnail (cr, &scene, picture->width, picture->height);
  if (picture->is_dimmed)
    {
      mc_cairo_color (cr, mc_darkness_color (), DIMMING);
      cairo_paint (cr);
    }
  return image;
}

static void
paint_in_worker (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, paint (g_task_get_task_data (task)),
                           (GDestroyNotify) cairo_surface_destroy);
}

void
mc_card_picture_paint_async (const McCardPicture *picture, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data)
{
  /* One thread of its own: GTask's would each take memory, and may all be busy reading packs. */
  static GThreadPool *worker;
  GTask *task = g_task_new (NULL, cancellable, callback, data);
  Job *job = g_new0 (Job, 1);

  job->picture = *picture;
  job->picture.entry = mc_level_entry_ref (picture->entry);
  job->picture.attempt = NULL;
  if (picture->is_solved)
    job->grid = mc_winning_pieces_find (mc_app_settings (), picture->entry);
  else if (picture->attempt != NULL)
    {
      job->grid = mc_grid_copy (mc_attempt_get_grid (picture->attempt));
      job->light = g_memdup2 (mc_attempt_get_light (picture->attempt), mc_grid_n_cells (job->grid));
    }
  g_task_set_task_data (task, job, free_job);
  if (worker == NULL)
    worker = g_thread_pool_new (paint_in_worker, NULL, 1, TRUE, NULL);
  g_thread_pool_push (worker, task, NULL);
}

cairo_surface_t *
mc_card_picture_paint_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

#include "mc-tiles.h"

#include "mc-sheet.h"

/* A sheet that is shrunk by more than this would look coarse, and cost too much to fill. */
#define MOST_SHRINKING 1.5

struct _McTiles
{
  McSheet *shown;         /* (nullable) */
  McSheet *next;          /* (nullable): painted, and waiting for the zoom to reach its size */
  GCancellable *painting; /* (nullable): while the worker has a sheet */
  gboolean is_unfinished;
};

McTiles *
mc_tiles_new (void)
{
  return g_new0 (McTiles, 1);
}

void
mc_tiles_drop (McTiles *self)
{
  g_cancellable_cancel (self->painting);
  g_clear_object (&self->painting);
  g_clear_pointer (&self->shown, mc_sheet_free);
  g_clear_pointer (&self->next, mc_sheet_free);
  self->is_unfinished = FALSE;
}

void
mc_tiles_free (McTiles *self)
{
  mc_tiles_drop (self);
  g_free (self);
}

gboolean
mc_tiles_are_finished (const McTiles *self)
{
  return !self->is_unfinished;
}

McAtlas *
mc_tiles_get_atlas (const McTiles *self)
{
  return mc_sheet_get_atlas (self->shown);
}

static int
size_of (const McSheet *sheet)
{
  return mc_atlas_get_size (mc_sheet_get_atlas (sheet));
}

int
mc_tiles_get_least_size (const McTiles *self)
{
  if (self->shown == NULL)
    return 0;
  return MIN (size_of (self->shown), self->next != NULL ? size_of (self->next) : G_MAXINT);
}

static void
paint_in_worker (GTask *task, gpointer unused, gpointer sheet, GCancellable *cancellable)
{
  mc_sheet_paint (sheet, cancellable);
  g_task_return_pointer (task, sheet, (GDestroyNotify) mc_sheet_free);
}

/* Once the work is cancelled, @data may be gone. */
static void
take_sheet (GObject *unused, GAsyncResult *result, gpointer data)
{
  McSheet *sheet = g_task_propagate_pointer (G_TASK (result), NULL);
  McTiles *self = data;

  if (sheet == NULL)
    return;
  g_clear_object (&self->painting);
  self->next = sheet;
}

static void
order_sheet (McTiles *self, const McStage *stage, McCamera goal, const McPalette *palette)
{
  McSheet *sheet = mc_sheet_new (palette, mc_camera_get_goal_size (&goal));

  mc_camera_arrive (&goal);
  mc_sheet_plan (sheet, stage, &goal);
  self->painting = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->painting, take_sheet, self);
  g_task_set_task_data (task, sheet, NULL);
  g_task_run_in_thread (task, paint_in_worker);
}

/* A sheet covers the view from its own size upwards. */
static void
turn_to_next (McTiles *self, const McCamera *camera)
{
  if (size_of (self->next) <= mc_camera_get_size (camera))
    {
      mc_sheet_free (self->shown);
      self->shown = g_steal_pointer (&self->next);
    }
  else if (size_of (self->next) > mc_camera_get_goal_size (camera))
    g_clear_pointer (&self->next, mc_sheet_free);
}

static gboolean
can_be_kept (McSheet *sheet, const McScene *scene, const McCamera *camera, const McPalette *palette)
{
  const gboolean has_tiles = mc_sheet_follow (sheet, scene);
  const int size = mc_camera_get_size (camera);

  if (mc_atlas_get_palette (mc_sheet_get_atlas (sheet)) != palette)
    return FALSE;
  if (!has_tiles)
    return size_of (sheet) == size;
  return size_of (sheet) <= MOST_SHRINKING * size;
}

void
mc_tiles_snapshot (McTiles *self, GtkSnapshot *snapshot, const McStage *stage,
                   const McCamera *camera, const McPalette *palette)
{
  if (self->next != NULL)
    turn_to_next (self, camera);
  if (self->shown == NULL || !can_be_kept (self->shown, &stage->scene, camera, palette))
    {
      mc_tiles_drop (self);
      self->shown = mc_sheet_new (palette, mc_camera_get_size (camera));
      mc_sheet_follow (self->shown, &stage->scene);
    }

  const gboolean is_scaled = size_of (self->shown) != mc_camera_get_goal_size (camera);
  if (is_scaled && self->painting == NULL && self->next == NULL)
    order_sheet (self, stage, *camera, palette);

  const gboolean is_whole = mc_sheet_refresh (self->shown, stage, camera);
  mc_sheet_snapshot (self->shown, snapshot, camera);
  self->is_unfinished = !is_whole || is_scaled || self->painting != NULL;
}

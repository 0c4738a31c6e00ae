#include "mc-pack-history.h"

struct _McPackHistory
{
  GObject parent_instance;

  GArray *steps;
};

G_DEFINE_FINAL_TYPE (McPackHistory, mc_pack_history, G_TYPE_OBJECT)

static guint changed_signal;

static void
step_clear (gpointer data)
{
  McPackStep *step = data;

  g_free (step->summary);
  g_free (step->before);
  g_free (step->after);
  g_free (step->path);
  g_clear_pointer (&step->contents, g_bytes_unref);
  g_clear_object (&step->destination);
  g_free (step->old_name);
  g_free (step->old_path);
}

void
mc_pack_history_push (McPackHistory *self, McPackStep step)
{
  g_array_append_val (self->steps, step);
  g_signal_emit (self, changed_signal, 0);
}

const McPackStep *
mc_pack_history_get_last (McPackHistory *self)
{
  return self->steps->len > 0 ? &g_array_index (self->steps, McPackStep, self->steps->len - 1)
                              : NULL;
}

void
mc_pack_history_drop_last (McPackHistory *self)
{
  g_array_remove_index (self->steps, self->steps->len - 1);
  g_signal_emit (self, changed_signal, 0);
}

void
mc_pack_history_clear (McPackHistory *self)
{
  g_array_set_size (self->steps, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
mc_pack_history_finalize (GObject *object)
{
  g_array_unref (MC_PACK_HISTORY (object)->steps);
  G_OBJECT_CLASS (mc_pack_history_parent_class)->finalize (object);
}

static void
mc_pack_history_class_init (McPackHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_pack_history_finalize;
  changed_signal = g_signal_new ("changed", MC_TYPE_PACK_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mc_pack_history_init (McPackHistory *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (McPackStep));
  g_array_set_clear_func (self->steps, step_clear);
}

McPackHistory *
mc_pack_history_new (void)
{
  return g_object_new (MC_TYPE_PACK_HISTORY, NULL);
}

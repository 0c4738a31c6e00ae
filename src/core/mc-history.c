#include "mc-history.h"

struct _McHistory
{
  GPtrArray *states;
  guint index;
  guint gesture;
  guint gesture_start; /* the index of the state before that gesture */
};

McHistory *
mc_history_new (GBytes *first_state)
{
  McHistory *self = g_new0 (McHistory, 1);

  self->states = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_ptr_array_add (self->states, g_bytes_ref (first_state));
  return self;
}

void
mc_history_free (McHistory *self)
{
  g_ptr_array_unref (self->states);
  g_free (self);
}

GBytes *
mc_history_current (const McHistory *self)
{
  return g_ptr_array_index (self->states, self->index);
}

GBytes *
mc_history_peek (const McHistory *self, int steps)
{
  const int index = (int) self->index + steps;

  return index >= 0 && index < (int) self->states->len ? self->states->pdata[index] : NULL;
}

void
mc_history_drop_redo (McHistory *self)
{
  g_ptr_array_set_size (self->states, (int) self->index + 1);
}

gboolean
mc_history_push (McHistory *self, GBytes *state, guint gesture)
{
  if (g_bytes_equal (state, mc_history_current (self)))
    return FALSE;

  g_autoptr (GBytes) held = g_bytes_ref (state);
  const gboolean continues = gesture != 0 && gesture == self->gesture;

  if (continues)
    self->index = self->gesture_start;
  self->gesture = gesture;
  self->gesture_start = self->index;
  mc_history_drop_redo (self);
  if (!g_bytes_equal (held, mc_history_current (self)))
    {
      g_ptr_array_add (self->states, g_steal_pointer (&held));
      self->index++;
    }
  return !continues;
}

void
mc_history_end_gesture (McHistory *self)
{
  self->gesture = 0;
}

gboolean
mc_history_can_undo (const McHistory *self)
{
  return self->index > 0;
}

gboolean
mc_history_can_redo (const McHistory *self)
{
  return self->index + 1 < self->states->len;
}

gboolean
mc_history_undo (McHistory *self)
{
  if (!mc_history_can_undo (self))
    return FALSE;
  mc_history_end_gesture (self);
  self->index--;
  return TRUE;
}

gboolean
mc_history_redo (McHistory *self)
{
  if (!mc_history_can_redo (self))
    return FALSE;
  mc_history_end_gesture (self);
  self->index++;
  return TRUE;
}

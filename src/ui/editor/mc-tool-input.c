#include "mc-tool-input.h"

#include "mc-page.h"

typedef enum
{
  HELD_BY_POINTER,
  HELD_BY_SPACE,
  HELD_BY_SHIFT,
} Holder;

typedef struct
{
  McBoard *board;
  McEditTools *tools;
  Holder holder; /* of the stroke, while there is one */
} Input;

static void
input_free (gpointer data)
{
  Input *self = data;

  g_object_unref (self->tools);
  g_free (self);
}

static void
begin (Input *self, McPoint at, McButton button, Holder holder)
{
  g_autoptr (GError) error = NULL;

  self->holder = holder;
  if (mc_edit_tools_begin (self->tools, at, button == MC_BUTTON_SECONDARY, &error))
    return;
  mc_board_refuse (self->board, at);
  mc_page_tell (self->board, error->message);
}

static gboolean
on_stroke_begin (Input *self, int x, int y, McButton button)
{
  begin (self, (McPoint){ x, y }, button, HELD_BY_POINTER);
  return TRUE;
}

static void
on_stroke_update (Input *self, int x, int y)
{
  mc_edit_tools_move (self->tools, (McPoint){ x, y });
}

static void
on_stroke_end (Input *self, int x, int y)
{
  mc_edit_tools_move (self->tools, (McPoint){ x, y });
  mc_edit_tools_end (self->tools);
}

/* Every press of a pointer is a stroke, so only keys come here. */
static void
on_clicked (Input *self, int x, int y, McButton button)
{
  if (button == MC_BUTTON_SECONDARY && mc_edit_tools_get_selection (self->tools, NULL))
    mc_edit_tools_delete_selection (self->tools);
  else if (mc_edit_tools_is_in_stroke (self->tools))
    mc_edit_tools_end (self->tools);
  else
    {
      begin (self, (McPoint){ x, y }, button, HELD_BY_SPACE);
      if (button == MC_BUTTON_SECONDARY || !mc_edit_tools_needs_drag (self->tools))
        mc_edit_tools_end (self->tools);
    }
}

static void
on_cursor_moved (Input *self)
{
  const McPoint cursor = mc_board_get_cursor (self->board);

  if (self->holder != HELD_BY_POINTER && mc_point_is_somewhere (cursor))
    mc_edit_tools_move (self->tools, cursor);
}

static void
end_shift_drag (Input *self)
{
  if (self->holder == HELD_BY_SHIFT)
    mc_edit_tools_end (self->tools);
}

static gboolean
on_key_pressed (Input *self, guint key, guint code, GdkModifierType state)
{
  const McPoint cursor = mc_board_get_cursor (self->board);
  const gboolean is_arrow = key >= GDK_KEY_Left && key <= GDK_KEY_Down;

  if (is_arrow && (state & gtk_accelerator_get_default_mod_mask ()) != GDK_SHIFT_MASK)
    end_shift_drag (self);
  else if (is_arrow && !mc_edit_tools_is_in_stroke (self->tools) && mc_point_is_somewhere (cursor))
    begin (self, cursor, MC_BUTTON_PRIMARY, HELD_BY_SHIFT);
  return GDK_EVENT_PROPAGATE;
}

static void
on_key_released (Input *self, guint key)
{
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    end_shift_drag (self);
}

void
mc_tool_input_attach (McBoard *board, McEditTools *tools)
{
  Input *self = g_new0 (Input, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();

  *self = (Input){ board, g_object_ref (tools) };
  g_object_set_data_full (G_OBJECT (board), "mc-tool-input", self, input_free);
  g_signal_connect_swapped (board, "stroke-begin", G_CALLBACK (on_stroke_begin), self);
  g_signal_connect_swapped (board, "stroke-update", G_CALLBACK (on_stroke_update), self);
  g_signal_connect_swapped (board, "stroke-end", G_CALLBACK (on_stroke_end), self);
  g_signal_connect_swapped (board, "stroke-cancel", G_CALLBACK (mc_edit_tools_cancel), tools);
  g_signal_connect_swapped (board, "clicked", G_CALLBACK (on_clicked), self);
  g_signal_connect_swapped (board, "cursor-moved", G_CALLBACK (on_cursor_moved), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (board), keys);
}

#include "mc-message-fade.h"

#include "mc-widget-utils.h"

#define OUTSIDE (-1)

typedef struct
{
  GtkWidget *message;
  McBoard *board;
  graphene_point_t pointer;
} Fade;

static void
update (Fade *self)
{
  const McPoint cursor = mc_board_get_cursor (self->board);
  const graphene_rect_t cell = mc_board_get_cell_bounds (self->board, cursor);
  graphene_rect_t message;

  mc_widget_set_class (self->message, "in-the-way",
                       gtk_widget_compute_bounds (self->message, GTK_WIDGET (self->board), &message)
                           && (graphene_rect_contains_point (&message, &self->pointer)
                               || (mc_point_is_somewhere (cursor)
                                   && graphene_rect_intersection (&message, &cell, NULL))));
}

static void
follow_pointer (Fade *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);
  update (self);
}

static void
lose_pointer (Fade *self)
{
  follow_pointer (self, OUTSIDE, OUTSIDE);
}

static void
free_fade (gpointer data)
{
  g_object_unref (((Fade *) data)->message);
  g_free (data);
}

void
mc_label_fade_over_board (GtkLabel *message, McBoard *board)
{
  const Fade start = { g_object_ref (GTK_WIDGET (message)), board, { OUTSIDE, OUTSIDE } };
  Fade *self = g_memdup2 (&start, sizeof start);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_object_set_data_full (G_OBJECT (board), "mc-message-fade", self, free_fade);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (follow_pointer), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (follow_pointer), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (lose_pointer), self);
  gtk_widget_add_controller (GTK_WIDGET (board), motion);
  g_signal_connect_data (board, "cursor-moved", G_CALLBACK (update), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (board, "view-moved", G_CALLBACK (update), self);
}

#include "mc-message-fade.h"

#include "mc-widget-utils.h"

typedef struct
{
  GtkWidget *message;
  McBoard *board;
} Fade;

static void
update (Fade *self)
{
  const McPoint cursor = mc_board_get_cursor (self->board);
  const graphene_rect_t cell = mc_board_get_cell_bounds (self->board, cursor);
  graphene_rect_t message;

  mc_widget_set_class (
      self->message, "in-the-way",
      mc_point_is_somewhere (cursor)
          && gtk_widget_compute_bounds (self->message, GTK_WIDGET (self->board), &message)
          && graphene_rect_intersection (&message, &cell, NULL));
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
  const Fade start = { g_object_ref (GTK_WIDGET (message)), board };
  Fade *self = g_memdup2 (&start, sizeof start);

  g_object_set_data_full (G_OBJECT (board), "mc-message-fade", self, free_fade);
  g_signal_connect_data (board, "cursor-moved", G_CALLBACK (update), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (board, "view-moved", G_CALLBACK (update), self);
}

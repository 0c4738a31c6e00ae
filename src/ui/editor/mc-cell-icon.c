#include "mc-cell-icon.h"

#include "mc-painter.h"
#include "mc-pixels.h"

#define SIZE 28
#define DATA_KEY "mc-cell"

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer cell)
{
  mc_paint_icon (cr, *(McCell *) cell, SIZE);
}

GtkWidget *
mc_cell_icon_new (McCell cell)
{
  GtkWidget *icon =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SIZE, "content-height", SIZE, "halign",
                    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  McCell *shown = g_memdup2 (&cell, sizeof cell);

  g_object_set_data_full (G_OBJECT (icon), DATA_KEY, shown, g_free);
  mc_drawing_area_set_image_func (GTK_DRAWING_AREA (icon), draw, shown);
  return icon;
}

void
mc_cell_icon_set (GtkWidget *icon, McCell cell)
{
  McCell *shown = g_object_get_data (G_OBJECT (icon), DATA_KEY);

  /* The board decides where a lamp or a target points, so its icon does not turn. */
  if (mc_pieces[cell.piece].variants == MC_VARIANT_DIRECTION)
    cell.variant = MC_RIGHT;
  *shown = cell;
  gtk_widget_queue_draw (icon);
}

#include "mc-piece-icon.h"

#include "mc-painter.h"
#include "mc-pixels.h"

struct _McPieceIcon
{
  GtkDrawingArea parent_instance;

  McCell cell;
};

G_DEFINE_FINAL_TYPE (McPieceIcon, mc_piece_icon, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  mc_paint_icon (cr, MC_PIECE_ICON (area)->cell, width);
}

static void
mc_piece_icon_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  McCell *cell = &MC_PIECE_ICON (object)->cell;

  if (!mc_cell_from_symbol (g_utf8_get_char (g_value_get_string (value)), cell))
    *cell = MC_CELL (MC_PIECE_LIT_BEACON, MC_UP);
  cell->look = (MC_LOOK_COLDEST + MC_LOOK_HOTTEST) / 2;
}

static void
mc_piece_icon_class_init (McPieceIconClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = mc_piece_icon_set_property;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("symbol", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
mc_piece_icon_init (McPieceIcon *self)
{
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  mc_drawing_area_set_image_func (GTK_DRAWING_AREA (self), draw, NULL);
}

#include "mc-journal-picture.h"

#include "mc-pixels.h"

#define SIDE 52
#define SYMBOL_SIDE 42
#define BADGE_SIDE 18

struct _McJournalPicture
{
  GtkDrawingArea parent_instance;

  McMapSymbol symbol;
  McRoomStanding standing;
};

G_DEFINE_FINAL_TYPE (McJournalPicture, mc_journal_picture, GTK_TYPE_DRAWING_AREA)

void
mc_journal_picture_show (McJournalPicture *self, McMapSymbol symbol, McRoomStanding standing)
{
  self->symbol = symbol;
  self->standing = standing;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  const McJournalPicture *self = MC_JOURNAL_PICTURE (area);
  const double corner = SIDE - BADGE_SIDE / 2.0;

  mc_path_box (cr, 0, 0, SIDE, SIDE, 10);
  mc_cairo_fill (cr, mc_palette_screen.darkness, 1);
  mc_map_symbol_draw (cr, self->symbol, (McVector){ SIDE / 2.0, SIDE / 2.0 }, SYMBOL_SIDE);
  if (self->standing != MC_STANDING_UNKNOWN)
    mc_map_symbol_draw (cr, (McMapSymbol){ MC_SYMBOL_STANDING, self->standing },
                        (McVector){ corner, corner }, BADGE_SIDE);
}

static void
mc_journal_picture_class_init (McJournalPictureClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mc_journal_picture_init (McJournalPicture *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), SIDE, SIDE);
  mc_drawing_area_set_image_func (GTK_DRAWING_AREA (self), draw, NULL);
}

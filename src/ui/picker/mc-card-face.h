/* What a level's card says, and how that is laid out and drawn. It is no widgets, because those of
 * a screenful of cards would take several frames to make. */
#pragma once

#include "mc-attempt.h"
#include "mc-level-entry.h"

#include <gtk/gtk.h>

typedef struct
{
  const McLevel *level; /* (nullable) */
  McAttempt *attempt;   /* (nullable): the unfinished one */
  gboolean is_open;
  gboolean is_solved; /* on this very grid */
  char *title, *description;
  char *author, *figures;   /* (nullable) */
  const char *state;        /* (nullable) */
  const char *icon, *color; /* (nullable): of the state; a name in style.css */
} McCardFace;

/* Asks the stores. @entry must outlive it. Returns: (transfer full) */
McCardFace *mc_card_face_new (const McLevelEntry *entry, gboolean is_open);
void mc_card_face_free (McCardFace *self);

/* Returns: (transfer full): all its words but the description. */
char *mc_card_face_to_text (const McCardFace *self);

/* The measures that all cards of a list share. */
typedef struct
{
  int height;
  int picture_width; /* 0 if the picture lies above the words, as wide as the card */
  int picture_height;
  int line_height;
} McCardShape;

/* For cards of @width in the font of @widget. They are no higher than @room, if they can help it.
 * A @compact card has its picture beside the words. */
McCardShape mc_card_shape_compute (GtkWidget *widget, int width, int room, gboolean compact);

graphene_rect_t mc_card_shape_get_picture (const McCardShape *self, GtkWidget *card);

/* Draws all but the picture. Returns: whether any words had to be cut short. */
gboolean mc_card_face_snapshot (const McCardFace *self, const McCardShape *shape, GtkWidget *card,
                                GtkSnapshot *snapshot);

/* Shared by the play view's files: mc-play-view.c shows, -input.c acts and -words.c speaks. */
#pragma once

#include "mc-counters.h"
#include "mc-hint-card.h"
#include "mc-play-view.h"
#include "mc-stock-bar.h"

struct _McPlayView
{
  GtkWidget parent_instance;

  McBoard *board;
  GtkLabel *message;
  McHintCard *hint_card;
  GtkWidget *dock;
  GtkWidget *panel; /* (nullable) */
  McCounters *counters;
  McStockBar *stock_bar;

  McAttempt *attempt;
  McLevel *level; /* (nullable) */
  McPlayMode mode;
  gpointer mode_data;
  gboolean coaching;
  gboolean has_sent_win;

  McPoint carried; /* the mirror that is being dragged or was picked up, or MC_NOWHERE */
  gboolean has_dragged;
  McPoint just_changed; /* gets no preview until the cursor has left it */
  int message_room;     /* only grows, so that the board does not jump with each message */
};

void mc_play_input_class_init (GtkWidgetClass *widget_class);
void mc_play_input_init (McPlayView *self);

/* Tells a screen reader what is under the cursor, and then @news (nullable). */
void mc_play_view_announce (McPlayView *self, const char *news);

/* Shows @alert above the board or, for NULL, what there is to say about the attempt. */
void mc_play_view_show_message (McPlayView *self, const char *alert);

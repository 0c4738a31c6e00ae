/* How a solved room and a new tool are presented. */
#pragma once

#include "mc-play-view.h"
#include "mc-world-event.h"

/* Puts the news of @event above the won room in @view, and the ways on below it. */
void mc_cave_rewards_show_win (McPlayView *view, const McWorldEvent *event,
                               const McWorldTotals *totals);

/* A dialog over @parent. @totals already have @tool. */
void mc_cave_rewards_show_tool (GtkWidget *parent, McCave cave, McCaveTool tool,
                                const McWorldTotals *totals);

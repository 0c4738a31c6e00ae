#include "mc-cave-rewards.h"

#include "mc-announce.h"
#include "mc-cave-news.h"
#include "mc-dialogs.h"
#include "mc-painter.h"
#include "mc-pixels.h"
#include "mc-place-words.h"
#include "mc-sentences.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define TOOL_SIZE 112

void
mc_cave_rewards_show_win (McPlayView *view, const McWorldEvent *event, const McWorldTotals *totals)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (MC_RESOURCE ("cave/mc-room-win.ui"));
  GtkWidget *banner = GTK_WIDGET (gtk_builder_get_object (builder, "banner"));
  GtkWidget *improve = GTK_WIDGET (gtk_builder_get_object (builder, "improve"));
  g_autofree char *news = mc_cave_news_of_event (event, totals);

  gtk_label_set_text (GTK_LABEL (banner), news);
  gtk_widget_set_visible (improve, event->pieces > event->par);
  g_signal_connect_object (improve, "clicked", G_CALLBACK (mc_attempt_improve),
                           mc_play_view_get_attempt (view), G_CONNECT_SWAPPED);
  mc_play_view_show_win (view, banner, GTK_WIDGET (gtk_builder_get_object (builder, "panel")));
  gtk_widget_grab_focus (GTK_WIDGET (gtk_builder_get_object (builder, "onward")));
  mc_announce (news);
}

static void
draw_tool (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer tool)
{
  mc_paint_cave_tool (cr, GPOINTER_TO_INT (tool), width);
}

void
mc_cave_rewards_show_tool (GtkWidget *parent, McCave cave, McCaveTool tool,
                           const McWorldTotals *totals)
{
  static const char *const headings[MC_N_CAVE_TOOLS] = { N_ ("The ice tongs are yours"),
                                                         N_ ("The splitter is yours"),
                                                         N_ ("The prism is yours") };
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", TOOL_SIZE,
                                     "content-height", TOOL_SIZE, "halign", GTK_ALIGN_CENTER,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_autoptr (GString) text = g_string_new (mc_cave_tool_say_use (tool));

  if (mc_cave_has_rooms (cave))
    {
      mc_sentences_append (
          text,
          _ ("The vaults with this sign now open to you; the journal lists those you have sighted."));
      mc_sentences_append (text,
                           totals->tools == (1 << MC_N_CAVE_TOOLS) - 1
                               ? _ ("With all three tools, the Source is open. Follow the compass.")
                               : _ ("The compass leads on to the next great hall."));
    }
  mc_drawing_area_set_image_func (GTK_DRAWING_AREA (picture), draw_tool, GINT_TO_POINTER (tool));
  mc_dialog_ask (parent,
                 &(McQuestion){ _ (headings[tool]), text->str, .extra = picture,
                                .answers = { { _ ("_Continue"), MC_ANSWER_SUGGESTED } } },
                 NULL, NULL);
}

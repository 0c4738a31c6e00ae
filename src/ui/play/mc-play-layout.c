#include "mc-play-layout.h"

#include "mc-key-card.h"
#include "mc-widget-utils.h"

#define GAP 8
#define MESSAGE_PADDING 16 /* on each side, and half of it above and below */

/* In characters. */
#define LONG_MESSAGE 130
#define COACHING_MESSAGE 110

static int
width_within (GtkWidget *child, int room)
{
  const McWidths widths = mc_widget_measure_width (child);

  return MAX (widths.minimum, MIN (widths.natural, room));
}

/* Returns: the place of @child, centred in @width and not yet moved down. */
static GtkAllocation
centre (GtkWidget *child, int width)
{
  const int own = width_within (child, width - 2 * GAP);

  return (GtkAllocation){ (width - own) / 2, 0, own, mc_widget_measure_height (child, own) };
}

static void
put (GtkWidget *child, GtkAllocation place, int y)
{
  place.y = y;
  gtk_widget_size_allocate (child, &place, -1);
}

static void
hang (GtkWidget *child, int width, int top)
{
  if (child != NULL && gtk_widget_get_visible (child))
    put (child, centre (child, width), top);
}

/* Returns: the height of the longest message that the level is likely to show, and @more_lines. */
static int
measure_message_room (GtkWidget *message, const McPlayContext *context, int width, int more_lines)
{
  PangoFontMetrics *font =
      pango_context_get_metrics (gtk_widget_get_pango_context (message), NULL, NULL);
  const int line_height = PANGO_PIXELS_CEIL (pango_font_metrics_get_height (font));
  const int char_width = MAX (pango_font_metrics_get_approximate_char_width (font), 1);
  const int per_line =
      CLAMP ((width - 2 * (GAP + MESSAGE_PADDING)) * PANGO_SCALE / char_width, 1, LONG_MESSAGE);
  const char *description =
      context->level != NULL ? mc_level_get_text (context->level, MC_TEXT_DESCRIPTION) : "";
  const int n_described =
      ((int) MIN (g_utf8_strlen (description, -1), LONG_MESSAGE) - 1) / per_line + 1;
  const int n_coached =
      context->coaching != MC_COACH_NOTHING ? (COACHING_MESSAGE - 1) / per_line + 1 : 0;
  const int n_lines = MAX (MAX ((LONG_MESSAGE - 1) / per_line + 1, 2), n_described + n_coached);

  pango_font_metrics_unref (font);
  return (n_lines + more_lines) * line_height + MESSAGE_PADDING;
}

/* At the right, and down to @bottom, where its button is. */
static void
place_key_card (GtkWidget *card, int width, int top, int bottom)
{
  if (!gtk_widget_get_visible (card))
    return;

  GtkAllocation place = centre (card, width);
  int least_height = 0;

  gtk_widget_measure (card, GTK_ORIENTATION_VERTICAL, place.width, &least_height, NULL, NULL, NULL);
  place.x = width - GAP - place.width;
  place.height =
      MAX (least_height,
           MIN (mc_key_card_measure_height (MC_KEY_CARD (card), place.width), bottom - top));
  put (card, place, bottom - place.height);
}

void
mc_play_layout_allocate (const McPlayParts *parts, const McPlayContext *context, int width,
                         int height)
{
  GtkAllocation dock = centre (parts->dock, width), counters = centre (parts->counters, width);
  const gboolean has_counters = gtk_widget_get_visible (parts->counters);
  const int row_width = mc_widget_measure_width (parts->dock).natural + counters.width + GAP;
  const gboolean counters_on_top = has_counters && row_width > width - 2 * GAP;
  const int dock_top = height - GAP - dock.height;
  const int message_top = counters_on_top ? counters.height + GAP / 2 : GAP;

  if (counters_on_top)
    put (parts->counters, counters, GAP / 4);
  else if (has_counters)
    {
      /* They lie on the end of the dock, which is stretched to hold them. */
      dock.x = (width - row_width) / 2;
      counters.x = dock.x + dock.width;
      dock.width = row_width;
      put (parts->counters, counters, dock_top + (dock.height - counters.height) / 2);
    }
  put (parts->dock, dock, dock_top);
  hang (parts->message, width, message_top);
  hang (parts->hint_card, width, message_top);
  hang (parts->banner, width, GAP);
  if (parts->panel != NULL)
    {
      const GtkAllocation panel = centre (parts->panel, width);

      put (parts->panel, panel, height - GAP - panel.height);
    }
  place_key_card (parts->key_card, width, message_top, dock_top - GAP);

  const int top = measure_message_room (parts->message, context, width, counters_on_top ? 2 : 0);
  mc_board_set_insets (parts->board, (GtkBorder){ .top = (gint16) MIN (GAP + top, height / 3),
                                                  .bottom = (gint16) (height - dock_top) });
  mc_widget_measure_width (GTK_WIDGET (parts->board));
  gtk_widget_allocate (GTK_WIDGET (parts->board), width, height, -1, NULL);
}

#include "mc-play-layout.h"

#include "mc-accessible-names.h"
#include "mc-menu-focus.h"
#include "mc-message-fade.h"
#include "mc-widget-utils.h"

#define GAP 8
#define MESSAGE_PADDING 16 /* on each side, and half of it above and below */

/* In characters. */
#define LONG_MESSAGE 130
#define COACHING_MESSAGE 110

struct _McPlayLayout
{
  GtkWidget parent_instance;

  const McPlayContext *context;
  McPlayParts parts;
  GtkWidget *banner, *panel; /* (nullable) */

  int width, message_bottom; /* the lowest that a message has come at that width */
};

G_DEFINE_FINAL_TYPE (McPlayLayout, mc_play_layout, GTK_TYPE_WIDGET)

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

/* Returns: whether @child shows. */
static gboolean
find_bounds (McPlayLayout *self, gpointer child, graphene_rect_t *bounds)
{
  return gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child)
         && gtk_widget_compute_bounds (child, GTK_WIDGET (self), bounds);
}

static void
tell_covers (McPlayLayout *self)
{
  cairo_region_t *covers = cairo_region_create ();
  graphene_rect_t bounds;

  for (GtkWidget *child = gtk_widget_get_next_sibling (GTK_WIDGET (self->parts.board));
       child != NULL; child = gtk_widget_get_next_sibling (child))
    if (find_bounds (self, child, &bounds))
      cairo_region_union_rectangle (
          covers, &(cairo_rectangle_int_t){ (int) bounds.origin.x, (int) bounds.origin.y,
                                            (int) bounds.size.width, (int) bounds.size.height });
  mc_board_set_covers (self->parts.board, covers);
  cairo_region_destroy (covers);
}

/* A mode's messages are not known beforehand, so there the band grows to hold the tallest. */
static int
measure_top_band (McPlayLayout *self, int width, gboolean counters_on_top)
{
  graphene_rect_t message;

  if (width != self->width)
    self->message_bottom = 0;
  self->width = width;
  if (self->context->mode.fill_scene != NULL && find_bounds (self, self->parts.message, &message))
    self->message_bottom =
        MAX (self->message_bottom, (int) (message.origin.y + message.size.height));

  const int room = measure_message_room (GTK_WIDGET (self->parts.message), self->context, width,
                                         counters_on_top ? 2 : 0);
  return MAX (GAP + room, self->message_bottom);
}

static void
mc_play_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  McPlayLayout *self = MC_PLAY_LAYOUT (widget);
  const McPlayParts *parts = &self->parts;
  GtkAllocation dock = centre (GTK_WIDGET (parts->dock), width),
                counters = centre (GTK_WIDGET (parts->counters), width);
  const gboolean has_counters = gtk_widget_get_visible (GTK_WIDGET (parts->counters));
  const int row_width =
      mc_widget_measure_width (GTK_WIDGET (parts->dock)).natural + counters.width + GAP;
  const gboolean counters_on_top = has_counters && row_width > width - 2 * GAP;
  const int dock_top = height - GAP - dock.height;
  const int message_top = counters_on_top ? counters.height + GAP / 2 : GAP;

  if (counters_on_top)
    put (GTK_WIDGET (parts->counters), counters, GAP / 4);
  else if (has_counters)
    {
      /* They lie on the end of the dock, which is stretched to hold them. */
      dock.x = (width - row_width) / 2;
      counters.x = dock.x + dock.width;
      dock.width = row_width;
      put (GTK_WIDGET (parts->counters), counters, dock_top + (dock.height - counters.height) / 2);
    }
  put (GTK_WIDGET (parts->dock), dock, dock_top);
  hang (GTK_WIDGET (parts->message), width, message_top);
  hang (GTK_WIDGET (parts->hint_card), width, message_top);
  hang (self->banner, width, GAP);
  if (self->panel != NULL)
    {
      const GtkAllocation panel = centre (self->panel, width);

      put (self->panel, panel, height - GAP - panel.height);
    }
  place_key_card (GTK_WIDGET (parts->key_card), width, message_top, dock_top - GAP);

  const int top = measure_top_band (self, width, counters_on_top);
  mc_board_set_insets (parts->board, (GtkBorder){ .top = (gint16) MIN (top, height / 3),
                                                  .bottom = (gint16) (height - dock_top) });
  mc_widget_measure_width (GTK_WIDGET (parts->board));
  gtk_widget_allocate (GTK_WIDGET (parts->board), width, height, -1, NULL);
  tell_covers (self);
}

gboolean
mc_play_layout_has_open_card (McPlayLayout *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->parts.hint_card))
         || gtk_widget_get_visible (GTK_WIDGET (self->parts.key_card));
}

/* What is covered keeps its size, on which the board's depends. */
static void
hide_covered_parts (McPlayLayout *self)
{
  gtk_widget_set_child_visible (GTK_WIDGET (self->parts.message),
                                self->banner == NULL && !mc_play_layout_has_open_card (self));
  gtk_widget_set_child_visible (GTK_WIDGET (self->parts.counters), self->panel == NULL);
  gtk_widget_set_child_visible (GTK_WIDGET (self->parts.dock), self->panel == NULL);
}

static void
follow_card (McPlayLayout *self, GParamSpec *property, gpointer card)
{
  if (!gtk_widget_get_visible (card))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  else if (card == self->parts.key_card)
    mc_hint_card_close (self->parts.hint_card);
  else
    mc_key_card_close (self->parts.key_card);
  hide_covered_parts (self);
}

void
mc_play_layout_show_win (McPlayLayout *self, GtkWidget *banner, GtkWidget *panel)
{
  g_return_if_fail (self->panel == NULL);

  self->banner = banner;
  self->panel = panel;
  gtk_widget_insert_before (banner, GTK_WIDGET (self), GTK_WIDGET (self->parts.key_card));
  gtk_widget_insert_before (panel, GTK_WIDGET (self), GTK_WIDGET (self->parts.key_card));
  hide_covered_parts (self);
}

void
mc_play_layout_remove_win (McPlayLayout *self)
{
  g_clear_pointer (&self->banner, gtk_widget_unparent);
  g_clear_pointer (&self->panel, gtk_widget_unparent);
  hide_covered_parts (self);
}

const McPlayParts *
mc_play_layout_get_parts (McPlayLayout *self)
{
  return &self->parts;
}

McPlayLayout *
mc_play_layout_new (const McPlayContext *context)
{
  McPlayLayout *self = g_object_new (MC_TYPE_PLAY_LAYOUT, NULL);

  self->context = context;
  return self;
}

static gboolean
mc_play_layout_grab_focus (GtkWidget *widget)
{
  McPlayLayout *self = MC_PLAY_LAYOUT (widget);

  return (self->panel != NULL && gtk_widget_grab_focus (self->panel))
         || gtk_widget_grab_focus (GTK_WIDGET (self->parts.board));
}

static void
mc_play_layout_dispose (GObject *object)
{
  mc_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (mc_play_layout_parent_class)->dispose (object);
}

#define bind_part(widget_class, name)                                                              \
  gtk_widget_class_bind_template_child_full (widget_class, #name, FALSE,                           \
                                             G_STRUCT_OFFSET (McPlayLayout, parts.name))

static void
mc_play_layout_class_init (McPlayLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_play_layout_dispose;
  widget_class->size_allocate = mc_play_layout_size_allocate;
  widget_class->grab_focus = mc_play_layout_grab_focus;
  g_type_ensure (MC_TYPE_BOARD);
  g_type_ensure (MC_TYPE_COUNTERS);
  g_type_ensure (MC_TYPE_HINT_CARD);
  g_type_ensure (MC_TYPE_KEY_CARD);
  g_type_ensure (MC_TYPE_PLAY_DOCK);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("play/mc-play-layout.ui"));
  bind_part (widget_class, board);
  bind_part (widget_class, message);
  bind_part (widget_class, hint_card);
  bind_part (widget_class, key_card);
  bind_part (widget_class, counters);
  bind_part (widget_class, dock);
}

static void
mc_play_layout_init (McPlayLayout *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mc_label_fade_over_board (self->parts.message, self->parts.board);
  mc_widget_name_icon_buttons (GTK_WIDGET (self->parts.hint_card));
  mc_menu_button_return_focus (mc_play_dock_get_menu_button (self->parts.dock), GTK_WIDGET (self));
  g_signal_connect_object (self->parts.hint_card, "notify::visible", G_CALLBACK (follow_card), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->parts.key_card, "notify::visible", G_CALLBACK (follow_card), self,
                           G_CONNECT_SWAPPED);
}

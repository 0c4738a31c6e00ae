#include "mc-stock-bar.h"

#include "mc-accessible-names.h"
#include "mc-painter.h"
#include "mc-pixels.h"
#include "mc-stock-words.h"
#include "mc-widget-utils.h"
#include "mc-wrap-box.h"

#include <glib/gi18n.h>

#define ICON_SIZE 28

struct _McStockBar
{
  GtkBox parent_instance;

  GtkWidget *buttons[MC_N_STOCK_KINDS];
  GtkLabel *counts[MC_N_STOCK_KINDS];
  McAttempt *attempt;
  McStock stock; /* that the buttons are for */
  McStockKind picked;
};

G_DEFINE_FINAL_TYPE (McStockBar, mc_stock_bar, GTK_TYPE_BOX)

static guint picked_signal;

static int
count_left (McStockBar *self, McStockKind kind)
{
  return mc_attempt_get_stock_left (self->attempt).counts[kind];
}

/* Returns: the first kind after @kind of which any is left, else @kind. */
static McStockKind
find_next (McStockBar *self, McStockKind kind, int step)
{
  McStockKind next = kind;

  do
    next = (next + MC_N_STOCK_KINDS + step) % MC_N_STOCK_KINDS;
  while (next != kind && count_left (self, next) == 0);
  return next;
}

McStockKind
mc_stock_bar_get_chosen (McStockBar *self)
{
  return count_left (self, self->picked) > 0 ? self->picked : find_next (self, self->picked, 1);
}

static void
update_buttons (McStockBar *self)
{
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    {
      const int left = count_left (self, kind);
      g_autofree char *count = g_strdup_printf ("%d", left);
      g_autofree char *spoken = mc_stock_say_left (kind, left);

      gtk_label_set_text (self->counts[kind], count);
      mc_button_set_accessible_name (self->buttons[kind], spoken);
      mc_widget_set_class (self->buttons[kind], "spent", left == 0);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[kind]),
                                    left > 0 && kind == mc_stock_bar_get_chosen (self));
    }
}

void
mc_stock_bar_choose (McStockBar *self, McStockKind kind)
{
  if (count_left (self, kind) > 0)
    self->picked = kind;
  update_buttons (self);
}

static void
pick (McStockBar *self, McStockKind kind)
{
  mc_stock_bar_choose (self, kind);
  g_signal_emit (self, picked_signal, 0, kind);
}

void
mc_stock_bar_pick_next (McStockBar *self, int step)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    pick (self, find_next (self, mc_stock_bar_get_chosen (self), step));
}

static void
follow_click (McStockBar *self, GtkWidget *button)
{
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    if (self->buttons[kind] == button)
      pick (self, kind);
}

/* Unlike GTK's action for a button, this does not wait to show the press. */
static gboolean
pick_by_number (GtkWidget *widget, GVariant *number, gpointer unused)
{
  McStockBar *self = MC_STOCK_BAR (widget);
  int place = 0;

  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    if (gtk_widget_get_visible (self->buttons[kind]) && ++place == g_variant_get_int32 (number))
      {
        pick (self, kind);
        return TRUE;
      }
  return FALSE;
}

static void
show_kinds (McStockBar *self, McStock stock)
{
  int place = 0;

  self->stock = stock;
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    {
      gtk_widget_set_visible (self->buttons[kind], stock.counts[kind] > 0);
      if (stock.counts[kind] == 0)
        continue;
      gtk_label_set_width_chars (self->counts[kind], stock.counts[kind] > 9 ? 2 : 1);
      place++;

      /* Translators: a piece's name, and the digit key that chooses it. */
      g_autofree char *tooltip = g_strdup_printf (_ ("%s (key %d)"), mc_stock_name (kind), place);
      gtk_widget_set_tooltip_text (self->buttons[kind], tooltip);
    }
}

static McStockKind
find_first_kind (McStock stock)
{
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    if (stock.counts[kind] > 0)
      return kind;
  return MC_STOCK_MIRROR;
}

void
mc_stock_bar_show (McStockBar *self, McAttempt *attempt)
{
  const McStock stock = mc_attempt_get_rules (attempt).stock;

  /* A tooltip is slow to set, as GTK then asks the display for the pointer. */
  if (memcmp (stock.counts, self->stock.counts, sizeof stock.counts) != 0)
    show_kinds (self, stock);
  if (g_set_object (&self->attempt, attempt) || stock.counts[self->picked] == 0)
    self->picked = find_first_kind (stock);
  update_buttons (self);
}

static void
draw_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
  mc_paint_icon (cr, mc_stock_piece (GPOINTER_TO_INT (kind), MC_SLASH), width);
}

static void
add_button (McStockBar *self, McStockKind kind)
{
  /* In a narrow dock the count goes below the picture. */
  GtkWidget *content = g_object_new (MC_TYPE_WRAP_BOX, "centered", TRUE, NULL);
  GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE,
                                  "content-height", ICON_SIZE, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  mc_drawing_area_set_image_func (GTK_DRAWING_AREA (icon), draw_icon, GINT_TO_POINTER (kind));
  self->counts[kind] =
      g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "figure", NULL }, NULL);
  self->buttons[kind] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "focus-on-click",
                                      FALSE, "visible", FALSE, NULL);
  gtk_widget_set_parent (icon, content);
  gtk_widget_set_parent (GTK_WIDGET (self->counts[kind]), content);
  gtk_box_append (GTK_BOX (self), self->buttons[kind]);
  g_signal_connect_data (self->buttons[kind], "clicked", G_CALLBACK (follow_click), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
mc_stock_bar_dispose (GObject *object)
{
  g_clear_object (&MC_STOCK_BAR (object)->attempt);
  G_OBJECT_CLASS (mc_stock_bar_parent_class)->dispose (object);
}

static void
mc_stock_bar_class_init (McStockBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mc_stock_bar_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stockbar");
  picked_signal = g_signal_new ("picked", MC_TYPE_STOCK_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
mc_stock_bar_init (McStockBar *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_box_set_spacing (GTK_BOX (self), 2);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    {
      add_button (self, kind);
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (keys),
          gtk_shortcut_new_with_arguments (
              gtk_alternative_trigger_new (gtk_keyval_trigger_new (GDK_KEY_1 + kind, 0),
                                           gtk_keyval_trigger_new (GDK_KEY_KP_1 + kind, 0)),
              gtk_callback_action_new (pick_by_number, NULL, NULL), "i", kind + 1));
    }
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

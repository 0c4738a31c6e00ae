#include "mc-play-dock.h"

#include "mc-accessible-names.h"
#include "mc-mirror-supply.h"
#include "mc-spectrum-words.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define GROUP_GAP 12 /* where there is room */
#define STOCK_GAP 4

typedef struct
{
  const char *action, *icon, *name, *key;
  int rank; /* the lowest keeps its button longest */
  gboolean starts_group, is_toggle;
} Tool;

static const Tool tools[] = {
  { "play.undo", "mc-undo-symbolic", N_ ("Undo"), "<Control>z", 0, TRUE },
  { "play.redo", "mc-redo-symbolic", N_ ("Redo"), "<Control><Shift>z", 5 },
  { "play.restart", "mc-take-back-symbolic", N_ ("Take Back the Pieces"), "r", 6 },
  { "plan.trace-back", "mc-trace-back-symbolic", N_ ("Trace Back"), "a", 3, TRUE, TRUE },
  { "plan.pencil", "mc-edit-symbolic", N_ ("Pencil Marks"), "n", 2, FALSE, TRUE },
  { "play.hint", "mc-hint-symbolic", N_ ("Hint"), "h", 1, TRUE },
  { "play.key", "mc-advice-symbolic", N_ ("Description and Key"), "k", 4 },
};

#define N_TOOLS ((int) G_N_ELEMENTS (tools))

struct _McPlayDock
{
  GtkWidget parent_instance;

  GtkWidget *supply, *stock_bar, *buttons[N_TOOLS], *more;
};

G_DEFINE_FINAL_TYPE (McPlayDock, mc_play_dock, GTK_TYPE_WIDGET)

/* How a given width is shared out. */
typedef struct
{
  int stock_width, stock_gap, n_buttons, group_gap, width;
} Fit;

static GtkWidget *
shown_stock (const McPlayDock *self)
{
  return gtk_widget_get_visible (self->supply) ? self->supply : self->stock_bar;
}

static Fit
fit_into (const McPlayDock *self, int room)
{
  const McWidths stock = mc_widget_measure_width (shown_stock (self));
  const int button = mc_widget_measure_width (self->buttons[0]).natural;
  int n_groups = 0;

  for (int i = 0; i < N_TOOLS; i++)
    n_groups += tools[i].starts_group;

  const int for_tools = STOCK_GAP + N_TOOLS * button;
  const int stock_width = stock.natural + for_tools <= room ? stock.natural : stock.minimum;
  const int spare = room - stock_width - for_tools;

  if (spare >= 0)
    {
      const int gap = MIN (spare / n_groups, GROUP_GAP);

      return (Fit){ stock_width, STOCK_GAP, N_TOOLS, gap,
                    stock_width + for_tools + n_groups * gap };
    }

  const int n_places = MAX ((room - stock_width - STOCK_GAP) / button, 1);
  const int gap = MAX (room - stock_width - n_places * button, STOCK_GAP);

  return (Fit){ stock_width, gap, n_places - 1, 0, stock_width + gap + n_places * button };
}

static void
mc_play_dock_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  McPlayDock *self = MC_PLAY_DOCK (widget);
  const Fit fit = fit_into (self, for_size >= 0 ? for_size : G_MAXINT16);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = fit_into (self, 0).width;
      *natural = fit_into (self, G_MAXINT16).width;
    }
  else
    *minimum = *natural = MAX (mc_widget_measure_height (shown_stock (self), fit.stock_width),
                               mc_widget_measure_height (self->buttons[0], -1));
}

static void
mc_play_dock_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  McPlayDock *self = MC_PLAY_DOCK (widget);
  const Fit fit = fit_into (self, width);
  GtkAllocation place = { 0, 0, fit.stock_width, height };

  gtk_widget_size_allocate (shown_stock (self), &place, -1);
  place.x += fit.stock_width + fit.stock_gap;
  for (int i = 0; i <= N_TOOLS; i++)
    {
      GtkWidget *button = i < N_TOOLS ? self->buttons[i] : self->more;
      const gboolean shown = i < N_TOOLS ? tools[i].rank < fit.n_buttons : fit.n_buttons < N_TOOLS;

      gtk_widget_set_child_visible (button, shown);
      if (!shown)
        continue;
      place.x += i < N_TOOLS && tools[i].starts_group ? fit.group_gap : 0;
      place.width = mc_widget_measure_width (button).natural;
      gtk_widget_size_allocate (button, &place, -1);
      place.x += place.width;
    }
}

static GtkSizeRequestMode
mc_play_dock_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
fill_menu (GtkMenuButton *more, gpointer data)
{
  const McPlayDock *self = data;
  GMenu *menu = G_MENU (gtk_menu_button_get_menu_model (more));

  g_menu_remove_all (menu);
  for (int i = 0; i < N_TOOLS; i++)
    if (!gtk_widget_get_child_visible (self->buttons[i]))
      g_menu_append (menu, _ (tools[i].name), tools[i].action);
}

void
mc_play_dock_show (McPlayDock *self, McAttempt *attempt)
{
  const gboolean has_choice = mc_spectrum_is_in_play (attempt)
                              || !mc_stock_is_only_mirrors (mc_attempt_get_rules (attempt).stock);

  gtk_widget_set_visible (self->stock_bar, has_choice);
  gtk_widget_set_visible (self->supply, !has_choice);
  mc_stock_bar_show (MC_STOCK_BAR (self->stock_bar), attempt);
  mc_mirror_supply_show (MC_MIRROR_SUPPLY (self->supply), attempt);
}

McStockBar *
mc_play_dock_get_stock_bar (McPlayDock *self)
{
  return MC_STOCK_BAR (self->stock_bar);
}

GtkMenuButton *
mc_play_dock_get_menu_button (McPlayDock *self)
{
  return GTK_MENU_BUTTON (self->more);
}

static GtkWidget *
button_new (const Tool *tool)
{
  guint key = 0;
  GdkModifierType modifiers = 0;

  gtk_accelerator_parse (tool->key, &key, &modifiers);

  g_autofree char *keys = gtk_accelerator_get_label (key, modifiers);
  /* Translators: a button's name, and its keyboard shortcut. */
  g_autofree char *tooltip = g_strdup_printf (C_ ("tooltip", "%s (%s)"), _ (tool->name), keys);
  GtkWidget *button =
      g_object_new (tool->is_toggle ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "icon-name",
                    tool->icon, "tooltip-text", tooltip, "has-frame", FALSE, "focus-on-click",
                    FALSE, "valign", GTK_ALIGN_CENTER, "action-name", tool->action, NULL);

  mc_button_set_accessible_name (button, _ (tool->name));
  return button;
}

static GtkWidget *
add (McPlayDock *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return child;
}

static void
mc_play_dock_dispose (GObject *object)
{
  mc_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (mc_play_dock_parent_class)->dispose (object);
}

static void
mc_play_dock_class_init (McPlayDockClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_play_dock_dispose;
  widget_class->measure = mc_play_dock_measure;
  widget_class->size_allocate = mc_play_dock_size_allocate;
  widget_class->get_request_mode = mc_play_dock_get_request_mode;
  gtk_widget_class_set_css_name (widget_class, "dock");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void
mc_play_dock_init (McPlayDock *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  gtk_widget_add_css_class (GTK_WIDGET (self), "dock");
  self->supply = add (self, g_object_new (MC_TYPE_MIRROR_SUPPLY, NULL));
  self->stock_bar = add (self, g_object_new (MC_TYPE_STOCK_BAR, "visible", FALSE, NULL));
  for (int i = 0; i < N_TOOLS; i++)
    self->buttons[i] = add (self, button_new (&tools[i]));
  self->more =
      add (self, g_object_new (GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, "icon-name",
                               "mc-more-symbolic", "tooltip-text", _ ("More Tools"), "has-frame",
                               FALSE, "valign", GTK_ALIGN_CENTER, "menu-model", menu, NULL));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->more), fill_menu, self, NULL);
  gtk_widget_set_halign (GTK_WIDGET (gtk_menu_button_get_popover (GTK_MENU_BUTTON (self->more))),
                         GTK_ALIGN_END);
  mc_widget_name_icon_buttons (self->more);
}

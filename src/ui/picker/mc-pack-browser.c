#include "mc-pack-browser.h"

#include "mc-application.h"
#include "mc-launch.h"
#include "mc-level-card.h"
#include "mc-pack-folder.h"
#include "mc-widgets.h"

#include <glib/gi18n.h>

#define CARDS_PER_BATCH 12
/* To return to a card further down would take a noticeable time. */
#define MAX_CARDS_TO_RETURN 120

/* The tab of unfinished levels that are in no pack. No pack's key has a space. */
#define LOOSE_TAB "loose levels"

struct _McPackBrowser
{
  GtkBox parent_instance;

  GtkWidget *tabs;
  GtkDropDown *filter;
  GtkLabel *note;
  GtkFlowBox *cards;
  GtkAdjustment *scroll; /* (nullable): borrowed while rooted */

  char *chosen;  /* (nullable): a pack's key */
  char *current; /* (nullable): a level's key */
  GPtrArray *entries;
  gboolean *open; /* (nullable) for all */
  guint n_passed; /* entries that have a card or were filtered out */
  guint batch_source;
  char *to_focus; /* (nullable): a level's key, until its card has been laid out */
};

G_DEFINE_FINAL_TYPE (McPackBrowser, mc_pack_browser, GTK_TYPE_BOX)

static gboolean
passes_filter (McPackBrowser *self, const McEntry *entry)
{
  const guint choice = gtk_drop_down_get_selected (self->filter);

  return choice == 0 || (entry->level != NULL && entry->level->difficulty == choice - 1);
}

static void
add_batch (McPackBrowser *self)
{
  for (int added = 0; added < CARDS_PER_BATCH && self->n_passed < self->entries->len;
       self->n_passed++)
    {
      McEntry *entry = self->entries->pdata[self->n_passed];

      if (passes_filter (self, entry))
        {
          GtkWidget *card =
              mc_level_card_new (entry, self->open == NULL || self->open[self->n_passed]);

          mc_widget_set_class (card, "current",
                               entry->key != NULL && g_strcmp0 (entry->key, self->current) == 0);
          gtk_flow_box_append (self->cards, card);
          added++;
        }
    }
}

static void
focus_waiting_card (McPackBrowser *self)
{
  g_autofree char *key = g_steal_pointer (&self->to_focus);

  for (GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->cards));
       key != NULL && card != NULL; card = gtk_widget_get_next_sibling (card))
    if (g_strcmp0 (mc_level_card_get_entry (MC_LEVEL_CARD (card))->key, key) == 0)
      gtk_widget_grab_focus (card);
}

static void
catch_up_with_scroll (gpointer data)
{
  McPackBrowser *self = data;

  self->batch_source = 0;
  if (self->scroll == NULL || gtk_adjustment_get_page_size (self->scroll) == 0)
    return;
  focus_waiting_card (self);
  if (gtk_adjustment_get_value (self->scroll) + 2 * gtk_adjustment_get_page_size (self->scroll)
      >= gtk_adjustment_get_upper (self->scroll))
    add_batch (self);
}

/* The adjustment changes in the middle of a layout, where no widget may be added. */
static void
follow_scroll (McPackBrowser *self)
{
  if (self->batch_source == 0 && self->entries != NULL)
    self->batch_source = g_idle_add_once (catch_up_with_scroll, self);
}

static McPack *
find_pack (const char *key)
{
  const GPtrArray *packs = mc_library_get_packs (mc_app_library ());

  for (guint i = 0; i < packs->len; i++)
    if (g_strcmp0 (mc_pack_get_key (packs->pdata[i]), key) == 0)
      return packs->pdata[i];
  return NULL;
}

static char *
note_for (McPackBrowser *self, McPack *pack)
{
  const char *awaited_key = pack != NULL ? mc_pack_waits_for (pack, mc_app_settings ()) : NULL;
  const McEntry *awaited =
      awaited_key != NULL ? mc_library_find_entry (mc_app_library (), awaited_key) : NULL;

  if (awaited != NULL)
    {
      g_autofree char *title = mc_entry_title (awaited);

      /* Translators: %s is a level's number and name. */
      return g_strdup_printf (
          _ ("This pack opens when you have finished the tutorial by winning “%s”."), title);
    }
  if (gtk_flow_box_get_child_at_index (self->cards, 0) != NULL
      || self->n_passed < self->entries->len || (pack != NULL && mc_pack_is_loading (pack)))
    return NULL;
  return g_strdup (self->entries->len > 0 ? _ ("No level here has that difficulty.")
                                          : _ ("This pack has no levels yet."));
}

/* Makes the cards of at least @n_entries at once. */
static void
show_cards (McPackBrowser *self, int n_entries)
{
  McPack *pack = find_pack (self->chosen);

  for (GtkWidget *card = NULL;
       (card = gtk_widget_get_last_child (GTK_WIDGET (self->cards))) != NULL;)
    gtk_flow_box_remove (self->cards, card);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  g_free (self->open);
  self->entries = pack != NULL ? g_ptr_array_ref (mc_pack_get_entries (pack))
                               : mc_shelf_list_loose (mc_app_shelf ());
  self->open = pack != NULL ? mc_pack_list_open (pack, mc_app_settings ()) : NULL;
  self->n_passed = 0;

  /* At launch the window opens a frame sooner without cards. Its first layout asks for them. */
  if (self->scroll != NULL
      && gtk_widget_get_mapped (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)))))
    {
      do
        add_batch (self);
      while ((int) self->n_passed < MIN (n_entries, (int) self->entries->len));
      follow_scroll (self);
    }

  g_autofree char *note = note_for (self, pack);
  mc_label_show_text (self->note, note);
}

static void
follow_filter (McPackBrowser *self)
{
  if (self->entries != NULL)
    show_cards (self, 0);
}

static void
set_chosen (McPackBrowser *self, const char *key)
{
  char *copy = g_strdup (key);

  g_free (self->chosen);
  self->chosen = copy;
}

static void
follow_tab (McPackBrowser *self, GtkToggleButton *tab)
{
  if (!gtk_toggle_button_get_active (tab))
    return;
  set_chosen (self, gtk_widget_get_name (GTK_WIDGET (tab)));
  show_cards (self, 0);
}

static void
add_tab (McPackBrowser *self, const char *key, const char *title, const char *count)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", key, "child", content, "group",
                                 gtk_widget_get_first_child (self->tabs), "active",
                                 g_str_equal (key, self->chosen), NULL);
  g_autofree char *spoken = g_strjoin (" ", title, count, NULL);

  gtk_widget_add_css_class (tab, "chip");
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_LABEL, "label", title, "ellipsize", PANGO_ELLIPSIZE_END,
                                "max-width-chars", 24, "single-line-mode", TRUE, NULL));
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "label", count, "css-classes",
                                                   (const char *[]){ "dim", "small", NULL }, NULL));
  mc_widget_set_accessible_label (tab, spoken);
  gtk_widget_set_parent (tab, self->tabs);
  g_signal_connect_swapped (tab, "toggled", G_CALLBACK (follow_tab), self);
}

static void
add_pack_tab (McPackBrowser *self, McPack *pack)
{
  const GPtrArray *entries = mc_pack_get_entries (pack);
  g_autofree char *title = mc_pack_folder_title (mc_pack_get_folder (pack));
  int completed = 0, playable = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      const char *key = ((const McEntry *) entries->pdata[i])->key;

      playable += key != NULL;
      completed += key != NULL && mc_record_find (mc_app_settings (), key) != NULL;
    }

  g_autofree char *count = g_strdup_printf ("%d/%d", completed, playable);
  add_tab (self, mc_pack_get_key (pack), title, count);
}

/* Enough for the view to stay where it is, and to reach the card that waits for the focus. */
static int
count_cards_to_keep (McPackBrowser *self)
{
  McPack *pack = find_pack (self->chosen);
  const int waiting = pack != NULL ? mc_pack_find (pack, self->to_focus) : -1;

  return MAX ((int) self->n_passed, waiting < MAX_CARDS_TO_RETURN ? waiting + 1 : 0);
}

static void
show_all (McPackBrowser *self)
{
  const GPtrArray *packs = mc_library_get_packs (mc_app_library ());
  g_autoptr (GPtrArray) loose = mc_shelf_list_loose (mc_app_shelf ());
  g_autofree char *n_loose = g_strdup_printf ("%u", loose->len);

  if (find_pack (self->chosen) == NULL
      && (g_strcmp0 (self->chosen, LOOSE_TAB) != 0 || loose->len == 0))
    set_chosen (self, packs->len > 0 ? mc_pack_get_key (packs->pdata[0]) : LOOSE_TAB);
  mc_widget_unparent_children (self->tabs);
  for (guint i = 0; i < packs->len; i++)
    add_pack_tab (self, packs->pdata[i]);
  if (loose->len > 0)
    /* Translators: a tab with the generated, daily and pasted levels that are not won yet. */
    add_tab (self, LOOSE_TAB, _ ("Unfinished Puzzles"), n_loose);
  show_cards (self, count_cards_to_keep (self));
}

void
mc_pack_browser_set_current (McPackBrowser *self, const char *key)
{
  g_autofree char *played =
      g_settings_get_string (mc_settings_values (mc_app_settings ()), "current-level");
  McPack *pack = mc_library_find_pack (mc_app_library (), played);
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (self->cards));

  if (key != NULL && (pack == NULL || mc_pack_is_shipped (pack)))
    pack = mc_library_find_pack (mc_app_library (), key);
  if (focused != NULL && self->to_focus == NULL)
    self->to_focus = g_strdup (mc_level_card_get_entry (MC_LEVEL_CARD (focused))->key);
  g_free (self->current);
  self->current = g_strdup (key);
  if (self->chosen == NULL && pack != NULL)
    set_chosen (self, mc_pack_get_key (pack));
  show_all (self);
}

void
mc_pack_browser_choose (McPackBrowser *self, const char *pack_key)
{
  set_chosen (self, pack_key);
  show_all (self);
}

void
mc_pack_browser_return_to (McPackBrowser *self, const char *level_key)
{
  McPack *pack = mc_library_find_pack (mc_app_library (), level_key);

  if (pack == NULL)
    return;
  set_chosen (self, mc_pack_get_key (pack));
  g_free (self->to_focus);
  self->to_focus = g_strdup (level_key);
}

void
mc_pack_browser_imitate (McPackBrowser *self, McPackBrowser *other)
{
  set_chosen (self, other->chosen);
  gtk_drop_down_set_selected (self->filter, gtk_drop_down_get_selected (other->filter));
}

static void
activate_card (McPackBrowser *self, McLevelCard *card)
{
  if (mc_level_card_is_open (card))
    mc_launch_entry (mc_window_of (self), mc_level_card_get_entry (card));
  else
    mc_window_tell (mc_window_of (self), _ ("That level is locked. Each win opens another."));
}

static void
mc_pack_browser_root (GtkWidget *widget)
{
  McPackBrowser *self = MC_PACK_BROWSER (widget);

  GTK_WIDGET_CLASS (mc_pack_browser_parent_class)->root (widget);
  self->scroll = gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW)));
  g_signal_connect_swapped (self->scroll, "changed", G_CALLBACK (follow_scroll), self);
  g_signal_connect_swapped (self->scroll, "value-changed", G_CALLBACK (follow_scroll), self);
}

static void
mc_pack_browser_unroot (GtkWidget *widget)
{
  McPackBrowser *self = MC_PACK_BROWSER (widget);

  g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->scroll), self);
  GTK_WIDGET_CLASS (mc_pack_browser_parent_class)->unroot (widget);
}

static void
mc_pack_browser_finalize (GObject *object)
{
  McPackBrowser *self = MC_PACK_BROWSER (object);

  g_clear_handle_id (&self->batch_source, g_source_remove);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  g_free (self->open);
  g_free (self->chosen);
  g_free (self->current);
  g_free (self->to_focus);
  G_OBJECT_CLASS (mc_pack_browser_parent_class)->finalize (object);
}

static void
mc_pack_browser_class_init (McPackBrowserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_pack_browser_finalize;
  widget_class->root = mc_pack_browser_root;
  widget_class->unroot = mc_pack_browser_unroot;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("picker/mc-pack-browser.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, tabs);
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, filter);
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, note);
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, cards);
  gtk_widget_class_bind_template_callback (widget_class, follow_filter);
  gtk_widget_class_bind_template_callback (widget_class, activate_card);
}

static void
mc_pack_browser_init (McPackBrowser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

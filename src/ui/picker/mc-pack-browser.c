#include "mc-pack-browser.h"

#include "mc-announce.h"
#include "mc-app-stores.h"
#include "mc-card-list.h"
#include "mc-key-layout.h"
#include "mc-level-finder.h"
#include "mc-pack-menu.h"
#include "mc-pack-note.h"
#include "mc-pack-tabs.h"
#include "mc-page.h"
#include "mc-picker-place.h"
#include "mc-records.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McPackBrowser
{
  GtkBox parent_instance;

  GtkWidget *bar, *menu_button;
  McPackTabs *tabs;
  GtkToggleButton *search_button;
  McLevelFinder *finder;
  McPackNote *note;
  McCardList *cards;
  GtkLabel *nothing;

  McPack *pack;             /* (nullable): as in mc-pack-summary.h */
  const McListing *listing; /* (nullable): belongs to `cards` */
  char *current;            /* (nullable): a level's key */
  char *before_search;      /* (nullable): the key of the card at which the last search began */
  gboolean compact;

  McPickerPlace goal; /* has a pack's key until that pack is read and shown */
  gboolean focuses_goal;
  char *played; /* before this page; the next one begins its game while this is still here */
};

G_DEFINE_FINAL_TYPE (McPackBrowser, mc_pack_browser, GTK_TYPE_BOX)

static gboolean
is_loading (const McPackBrowser *self)
{
  return self->pack != NULL && mc_pack_is_loading (self->pack);
}

static const char *
explain_no_cards (const McPackBrowser *self)
{
  if (is_loading (self))
    return _ ("Reading the levels…");
  if (self->listing->entries->len == 0)
    return _ ("This pack has no levels yet.");
  return *mc_level_finder_get_search (self->finder) != '\0'
             ? _ ("No level in this pack has that name or number.")
             : _ ("No level here has that difficulty.");
}

/* Returns: the marked level, or else the first that is open and unsolved. */
static int
find_level_to_play (const McPackBrowser *self)
{
  int found = mc_listing_find (self->listing, self->current);

  for (int i = 0; found < 0 && i < (int) self->listing->levels->len; i++)
    {
      const McListedLevel *level = mc_listing_get (self->listing, i);

      if (level->is_open && level->entry->level != NULL
          && mc_record_find (mc_app_settings (), level->entry->key) == NULL)
        found = i;
    }
  return found;
}

static void
show_cards (McPackBrowser *self)
{
  McListing *listing =
      mc_listing_new (self->pack, mc_level_finder_get_search (self->finder),
                      mc_level_finder_get_difficulty (self->finder), self->listing);

  self->listing = listing;
  mc_card_list_show (self->cards, listing, self->current);
  mc_label_show_text (self->nothing, listing->levels->len == 0 ? explain_no_cards (self) : NULL);
  if (self->goal.pack_key == NULL || is_loading (self))
    return;

  const int left = mc_listing_find (listing, self->goal.card_key);
  mc_card_list_go_to (self->cards, left >= 0 ? left : find_level_to_play (self), self->goal.scroll,
                      self->focuses_goal && left >= 0);
  mc_picker_place_clear (&self->goal);
}

/* A pack that was read anew is another object with the same key. */
static guint
find_chosen (const McPackBrowser *self, const GPtrArray *packs)
{
  const char *key =
      self->goal.pack_key != NULL ? self->goal.pack_key : mc_pack_summary_key (self->pack);
  McPack *marked =
      self->current != NULL ? mc_library_find_pack (mc_app_library (), self->current) : NULL;
  guint fallback = 0;

  for (guint i = 0; i < packs->len; i++)
    if (g_str_equal (mc_pack_summary_key (packs->pdata[i]), key))
      return i;
    else if (marked != NULL && packs->pdata[i] == marked)
      fallback = i;
  return fallback;
}

static void
show_packs (McPackBrowser *self, gboolean renews_cards)
{
  g_autoptr (GPtrArray) packs = mc_pack_summary_list ();
  const guint chosen = find_chosen (self, packs);
  const char *key = mc_pack_summary_key (packs->pdata[chosen]);

  if (!g_str_equal (key, self->goal.pack_key != NULL ? self->goal.pack_key
                                                     : mc_pack_summary_key (self->pack)))
    {
      mc_picker_place_clear (&self->goal);
      self->goal.pack_key = g_strdup (key);
    }
  g_set_object (&self->pack, packs->pdata[chosen]);
  mc_pack_tabs_show (self->tabs, packs, chosen, self->compact);
  mc_pack_note_show (self->note, self->pack);
  gtk_widget_set_sensitive (self->menu_button, self->pack != NULL);
  if (renews_cards || self->pack == NULL || self->goal.pack_key != NULL
      || self->listing->entries != mc_pack_get_entries (self->pack))
    show_cards (self);
}

void
mc_pack_browser_update (McPackBrowser *self, const char *current, gboolean is_progress_new)
{
  const gboolean moves_mark = g_strcmp0 (current, self->current) != 0;

  g_free (self->current);
  self->current = g_strdup (current);
  show_packs (self, is_progress_new || moves_mark);
}

static void
store_place (McPackBrowser *self)
{
  int scroll = self->goal.scroll;
  const char *card = self->goal.pack_key != NULL ? self->goal.card_key
                                                 : mc_card_list_get_place (self->cards, &scroll);

  mc_picker_place_store (mc_pack_summary_key (self->pack), card, scroll, self->played);
}

static void
activate_choose (GtkWidget *widget, const char *name, GVariant *key)
{
  McPackBrowser *self = MC_PACK_BROWSER (widget);

  mc_picker_place_clear (&self->goal);
  self->goal.pack_key = g_variant_dup_string (key, NULL);
  self->focuses_goal = FALSE;
  show_packs (self, TRUE);
  store_place (self);
}

/* Even if it is the level played last, the picker is to open on it next. */
static void
note_destination (McPackBrowser *self, const McDestination *to)
{
  if (to->kind == MC_TO_LEVEL)
    *self->played = '\0';
}

void
mc_pack_browser_return_to (McPackBrowser *self, const char *pack_key, const char *level_key)
{
  g_signal_connect_object (gtk_widget_get_ancestor (GTK_WIDGET (self), MC_TYPE_PAGE), "navigate",
                           G_CALLBACK (note_destination), self, G_CONNECT_SWAPPED);
  self->played = mc_picker_place_dup_played ();
  self->goal = mc_picker_place_load (pack_key, level_key);
  if (self->goal.pack_key == NULL)
    self->goal.pack_key = g_strdup ("");
  /* At launch Enter continues the game. */
  self->focuses_goal = gtk_widget_get_mapped (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))));
}

static void
follow_finder (McPackBrowser *self)
{
  if (self->listing == NULL)
    return;

  /* When a search ends, what it found stays in view. If it found nothing, the view returns. */
  const char *place = mc_card_list_get_place (self->cards, NULL);
  g_autofree char *key = g_strdup (place != NULL ? place : self->before_search);
  show_cards (self);

  const gboolean is_searching = *mc_level_finder_get_search (self->finder) != '\0';
  const int index = is_searching ? self->listing->best_match : mc_listing_find (self->listing, key);
  mc_card_list_go_to (self->cards, index >= 0 ? index : find_level_to_play (self), MC_NO_SCROLL,
                      FALSE);
  if (self->listing->levels->len == 0)
    mc_announce (explain_no_cards (self));
}

static void
play_match (McPackBrowser *self)
{
  mc_card_list_activate (self->cards);
}

static void
follow_search_button (McPackBrowser *self)
{
  const gboolean is_searching = gtk_toggle_button_get_active (self->search_button);

  if (is_searching)
    {
      g_free (self->before_search);
      self->before_search = g_strdup (mc_card_list_get_place (self->cards, NULL));
    }
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->search_button));
  mc_level_finder_set_state (self->finder, is_searching, self->compact);
  gtk_widget_grab_focus (GTK_WIDGET (self->finder));
}

gboolean
mc_pack_browser_press_key (McPackBrowser *self, GtkEventControllerKey *keys)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (keys));
  const guint key = gdk_key_event_get_keyval (event);
  const guint modifiers =
      gdk_event_get_modifier_state (event) & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK);
  const gboolean is_searching = gtk_toggle_button_get_active (self->search_button);
  const gboolean types = modifiers == 0
                         && (g_unichar_isgraph (gdk_keyval_to_unicode (key))
                             || (key >= GDK_KEY_dead_grave && key <= GDK_KEY_dead_greek)
                             || (is_searching && key == GDK_KEY_BackSpace));

  if (key == GDK_KEY_Escape && is_searching)
    {
      gtk_toggle_button_set_active (self->search_button, FALSE);
      gtk_widget_grab_focus (GTK_WIDGET (self->cards));
      return TRUE;
    }
  if (key == GDK_KEY_Down && gtk_widget_get_focus_child (self->bar) != NULL)
    return gtk_widget_grab_focus (GTK_WIDGET (self->cards));
  if (!types && !(modifiers == GDK_CONTROL_MASK && mc_key_get_latin (event) == GDK_KEY_f))
    return FALSE;
  gtk_toggle_button_set_active (self->search_button, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->finder));
  if (types)
    mc_level_finder_type (self->finder, keys);
  return TRUE;
}

static gboolean
leave_cards (McPackBrowser *self)
{
  return gtk_widget_grab_focus (GTK_WIDGET (self->finder))
         || gtk_widget_grab_focus (GTK_WIDGET (self->tabs));
}

void
mc_pack_browser_set_compact (McPackBrowser *self, gboolean compact)
{
  self->compact = compact;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->bar),
                                  compact ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  mc_level_finder_set_state (self->finder, gtk_toggle_button_get_active (self->search_button),
                             compact);
  if (self->listing != NULL)
    show_packs (self, FALSE);
}

void
mc_pack_browser_copy_filter (McPackBrowser *self, McPackBrowser *other)
{
  mc_level_finder_set_difficulty (self->finder, mc_level_finder_get_difficulty (other->finder));
}

static void
create_menu (GtkMenuButton *button, gpointer self)
{
  mc_pack_menu_attach (button, MC_PACK_BROWSER (self)->pack);
}

static void
mc_pack_browser_unroot (GtkWidget *widget)
{
  store_place (MC_PACK_BROWSER (widget));
  GTK_WIDGET_CLASS (mc_pack_browser_parent_class)->unroot (widget);
}

static void
mc_pack_browser_finalize (GObject *object)
{
  McPackBrowser *self = MC_PACK_BROWSER (object);

  g_clear_object (&self->pack);
  g_free (self->current);
  g_free (self->before_search);
  g_free (self->played);
  mc_picker_place_clear (&self->goal);
  G_OBJECT_CLASS (mc_pack_browser_parent_class)->finalize (object);
}

static void
mc_pack_browser_class_init (McPackBrowserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_pack_browser_finalize;
  widget_class->unroot = mc_pack_browser_unroot;
  g_type_ensure (MC_TYPE_CARD_LIST);
  g_type_ensure (MC_TYPE_LEVEL_FINDER);
  g_type_ensure (MC_TYPE_PACK_NOTE);
  g_type_ensure (MC_TYPE_PACK_TABS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("picker/mc-pack-browser.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, bar);
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, menu_button);
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, tabs);
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, search_button);
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, finder);
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, note);
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, cards);
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, nothing);
  gtk_widget_class_bind_template_callback (widget_class, follow_finder);
  gtk_widget_class_bind_template_callback (widget_class, follow_search_button);
  gtk_widget_class_bind_template_callback (widget_class, play_match);
  gtk_widget_class_bind_template_callback (widget_class, leave_cards);
  gtk_widget_class_install_action (widget_class, "pack.choose", "s", activate_choose);
}

static void
mc_pack_browser_init (McPackBrowser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->menu_button), create_menu, self,
                                         NULL);
}

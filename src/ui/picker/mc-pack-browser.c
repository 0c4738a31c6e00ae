#include "mc-pack-browser.h"

#include "mc-accessible-names.h"
#include "mc-app-stores.h"
#include "mc-card-grid.h"
#include "mc-pack-folder.h"
#include "mc-records.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

/* The tab of unfinished levels that are in no pack. No pack's key has a space. */
#define LOOSE_TAB "loose levels"

struct _McPackBrowser
{
  GtkBox parent_instance;

  GtkWidget *tabs;
  GtkDropDown *filter;
  GtkLabel *note;
  McCardGrid *cards;

  char *chosen;  /* (nullable): a pack's key */
  char *current; /* (nullable): a level's key */
};

G_DEFINE_FINAL_TYPE (McPackBrowser, mc_pack_browser, GTK_TYPE_BOX)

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
note_for (McPack *pack, guint n_entries, guint n_listed)
{
  const char *awaited_key = pack != NULL ? mc_pack_waits_for (pack, mc_app_settings ()) : NULL;
  const McLevelEntry *awaited =
      awaited_key != NULL ? mc_library_find_entry (mc_app_library (), awaited_key) : NULL;

  if (awaited != NULL)
    {
      g_autofree char *title = mc_level_entry_title (awaited);

      /* Translators: %s is a level's number and name. */
      return g_strdup_printf (
          _ ("This pack opens when you have finished the tutorial by winning “%s”."), title);
    }

  const int n_wins =
      pack != NULL ? mc_pack_waits_for_wins (pack, mc_app_settings (), &awaited_key) : 0;
  if (n_wins > 0 && find_pack (awaited_key) != NULL)
    {
      g_autofree char *title = mc_pack_folder_title (mc_pack_get_folder (find_pack (awaited_key)));

      /* Translators: %s is the title of another pack. */
      return g_strdup_printf (
          ngettext ("This pack opens when you have solved %d more level in “%s”.",
                    "This pack opens when you have solved %d more levels in “%s”.", n_wins),
          n_wins, title);
    }
  if (n_listed > 0 || (pack != NULL && mc_pack_is_loading (pack)))
    return NULL;
  return g_strdup (n_entries > 0 ? _ ("No level here has that difficulty.")
                                 : _ ("This pack has no levels yet."));
}

static gboolean
passes_filter (McPackBrowser *self, const McLevelEntry *entry)
{
  const guint choice = gtk_drop_down_get_selected (self->filter);

  return choice == 0 || (entry->level != NULL && entry->level->difficulty == choice - 1);
}

static void
show_cards (McPackBrowser *self, gboolean keeps_place)
{
  McPack *pack = find_pack (self->chosen);
  g_autoptr (GPtrArray) entries = pack != NULL ? g_ptr_array_ref (mc_pack_get_entries (pack))
                                               : mc_attempt_store_list_loose (mc_app_attempts ());
  g_autofree gboolean *open = pack != NULL ? mc_pack_list_open (pack, mc_app_settings ()) : NULL;
  g_autoptr (GArray) specs = mc_card_specs_new ();

  for (guint i = 0; i < entries->len; i++)
    if (passes_filter (self, entries->pdata[i]))
      {
        McCardSpec spec = { mc_level_entry_ref (entries->pdata[i]), open == NULL || open[i] };

        spec.is_current =
            self->current != NULL && g_strcmp0 (spec.entry->attempt_key, self->current) == 0;
        g_array_append_val (specs, spec);
      }
  mc_card_grid_show (self->cards, specs, keeps_place);

  g_autofree char *note = note_for (pack, entries->len, specs->len);
  mc_label_show_text (self->note, note);
}

static void
follow_filter (McPackBrowser *self)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    show_cards (self, FALSE);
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
  show_cards (self, FALSE);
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
      const char *key = ((const McLevelEntry *) entries->pdata[i])->key;

      playable += key != NULL;
      completed += key != NULL && mc_record_find (mc_app_settings (), key) != NULL;
    }

  g_autofree char *count = g_strdup_printf ("%d/%d", completed, playable);
  add_tab (self, mc_pack_get_key (pack), title, count);
}

static void
show_all (McPackBrowser *self)
{
  const GPtrArray *packs = mc_library_get_packs (mc_app_library ());
  g_autoptr (GPtrArray) loose = mc_attempt_store_list_loose (mc_app_attempts ());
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
  show_cards (self, TRUE);
}

void
mc_pack_browser_set_current (McPackBrowser *self, const char *key)
{
  g_autofree char *played =
      g_settings_get_string (mc_settings_values (mc_app_settings ()), "current-level");
  McPack *pack = mc_library_find_pack (mc_app_library (), played);

  if (key != NULL && (pack == NULL || mc_pack_is_shipped (pack)))
    pack = mc_library_find_pack (mc_app_library (), key);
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
mc_pack_browser_return_to (McPackBrowser *self, const char *pack_key, const char *level_key)
{
  set_chosen (self, pack_key);
  mc_card_grid_return_to (self->cards, level_key);
}

void
mc_pack_browser_copy_choices (McPackBrowser *self, McPackBrowser *other)
{
  set_chosen (self, other->chosen);
  gtk_drop_down_set_selected (self->filter, gtk_drop_down_get_selected (other->filter));
}

static void
mc_pack_browser_finalize (GObject *object)
{
  McPackBrowser *self = MC_PACK_BROWSER (object);

  g_free (self->chosen);
  g_free (self->current);
  G_OBJECT_CLASS (mc_pack_browser_parent_class)->finalize (object);
}

static void
mc_pack_browser_class_init (McPackBrowserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_pack_browser_finalize;
  g_type_ensure (MC_TYPE_CARD_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("picker/mc-pack-browser.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, tabs);
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, filter);
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, note);
  gtk_widget_class_bind_template_child (widget_class, McPackBrowser, cards);
  gtk_widget_class_bind_template_callback (widget_class, follow_filter);
}

static void
mc_pack_browser_init (McPackBrowser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

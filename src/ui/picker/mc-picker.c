#include "mc-picker.h"

#include "mc-app-stores.h"
#include "mc-format.h"
#include "mc-import.h"
#include "mc-mode-tiles.h"
#include "mc-pack-browser.h"
#include "mc-puzzle-dialog.h"
#include "mc-recovery.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define COMPACT_WIDTH 640

struct _McPicker
{
  McPage parent_instance;

  GMenu *menu;
  GtkWidget *recovery;
  McModeTiles *tiles;
  McPackBrowser *browser;

  McLevelEntry *to_continue;  /* (nullable) */
  char *pack_key, *level_key; /* (nullable): where to open */
  int width;
  guint midnight_timer, update_source;
  gboolean is_progress_new;
};

G_DEFINE_FINAL_TYPE (McPicker, mc_picker, MC_TYPE_PAGE)

/* Returns: (transfer full) (nullable): the level with @key if it is unfinished, else the next. */
static McLevelEntry *
continue_from (const char *key)
{
  McLevelEntry *current = mc_library_find_entry (mc_app_library (), key);
  g_autoptr (McAttempt) unfinished =
      current != NULL ? mc_attempt_store_get (mc_app_attempts (), current) : NULL;

  if (unfinished != NULL || (current != NULL && mc_record_find (mc_app_settings (), key) == NULL))
    return mc_level_entry_ref (current);

  McLevelEntry *next = mc_library_next (mc_app_library (), mc_app_settings (), key);
  if (next == NULL || mc_record_find (mc_app_settings (), next->key) != NULL)
    next = mc_library_next (mc_app_library (), mc_app_settings (), NULL);
  return next != NULL ? mc_level_entry_ref (next) : NULL;
}

/* Returns: (transfer full) (nullable) */
static McLevelEntry *
find_level_to_continue (const char *key)
{
  if (!mc_key_is_loose (key))
    return continue_from (key);

  McLevelEntry *unfinished = mc_attempt_store_get_entry (mc_app_attempts (), key);
  g_autofree char *interrupted =
      g_settings_get_string (mc_settings_values (mc_app_settings ()), "interrupted-level");

  return unfinished != NULL ? unfinished : continue_from (interrupted);
}

static void
update_continue (McPicker *self)
{
  g_autofree char *key =
      g_settings_get_string (mc_settings_values (mc_app_settings ()), "current-level");

  g_clear_pointer (&self->to_continue, mc_level_entry_unref);
  self->to_continue = find_level_to_continue (key);

  g_autofree char *title =
      self->to_continue != NULL ? mc_level_entry_title (self->to_continue) : NULL;
  mc_mode_tiles_set (self->tiles, MC_MODE_CONTINUE,
                     title != NULL ? "mc-next-symbolic" : "mc-flag-symbolic",
                     *key != '\0' ? _ ("Continue") : _ ("Play"),
                     title != NULL ? title : _ ("Every level is solved"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "picker.continue", self->to_continue != NULL);
  mc_pack_browser_update (self->browser,
                          self->to_continue != NULL ? self->to_continue->attempt_key : NULL,
                          self->is_progress_new);
  self->is_progress_new = FALSE;
}

char *
mc_daily_key (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return g_date_time_format (now, MC_DAILY_KEY_PREFIX "%F");
}

static void
update_daily (McPicker *self)
{
  g_autofree char *key = mc_daily_key ();
  const McRecord *record = mc_record_find (mc_app_settings (), key);
  const int days = mc_records_count (mc_app_settings (), MC_DAILY_KEY_PREFIX);
  g_autofree char *time = record != NULL ? mc_format_time (record->milliseconds) : NULL;
  g_autofree char *figures = record != NULL ? mc_format_record (record, MC_MIRRORS (0)) : NULL;
  g_autofree char *detail = NULL;

  if (record != NULL)
    /* Translators: %s is a time, such as 1:05. */
    detail = g_strdup_printf (_ ("Solved today in %s"), time);
  else if (days > 0)
    detail =
        g_strdup_printf (ngettext ("%d day solved so far", "%d days solved so far", days), days);
  mc_mode_tiles_set (self->tiles, MC_MODE_DAILY,
                     record != NULL ? "mc-check-symbolic" : "mc-calendar-symbolic", NULL,
                     detail != NULL ? detail : _ ("A new cave each day"));
  gtk_widget_set_tooltip_text (mc_mode_tiles_get_button (self->tiles, MC_MODE_DAILY), figures);
}

/* Not 24 hours from the last midnight: a day on which the clocks change is shorter or longer. */
static guint
milliseconds_until_midnight (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) tomorrow = g_date_time_add_days (now, 1);
  g_autoptr (GDateTime) midnight =
      g_date_time_new_local (g_date_time_get_year (tomorrow), g_date_time_get_month (tomorrow),
                             g_date_time_get_day_of_month (tomorrow), 0, 0, 0);

  return (guint) MAX (g_date_time_difference (midnight, now) / G_TIME_SPAN_MILLISECOND, 0) + 1;
}

static void
follow_date (gpointer data)
{
  McPicker *self = data;

  update_daily (self);
  g_clear_handle_id (&self->midnight_timer, g_source_remove);
  self->midnight_timer = g_timeout_add_once (milliseconds_until_midnight (), follow_date, self);
}

static void
update (gpointer data)
{
  McPicker *self = data;

  g_clear_handle_id (&self->update_source, g_source_remove);
  update_continue (self);
  follow_date (self);
}

/* At launch each of the user's packs reports, and there may be hundreds. */
static void
queue_update (McPicker *self)
{
  if (self->update_source == 0 && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    self->update_source = g_idle_add_once (update, self);
}

static void
follow_progress (McPicker *self)
{
  self->is_progress_new = TRUE;
  queue_update (self);
}

static void
fit_width (McPicker *self, int width)
{
  if (self->width == 0 || (width < COMPACT_WIDTH) != (self->width < COMPACT_WIDTH))
    mc_pack_browser_set_compact (self->browser, width < COMPACT_WIDTH);
  if (width != self->width)
    mc_mode_tiles_fit (self->tiles, width);
  self->width = width;
}

static void
follow_layout (McPicker *self)
{
  if (gtk_widget_get_width (GTK_WIDGET (self)) > 0)
    fit_width (self, gtk_widget_get_width (GTK_WIDGET (self)));
}

static gboolean
press_key (GtkEventControllerKey *keys, guint key, guint code, GdkModifierType modifiers,
           McPicker *self)
{
  return gtk_widget_get_native (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))))
             == gtk_widget_get_native (GTK_WIDGET (self))
         && mc_pack_browser_press_key (self->browser, keys);
}

McPage *
mc_picker_new (const char *pack_key, const char *level_key)
{
  McPicker *self = g_object_new (MC_TYPE_PICKER, NULL);

  self->pack_key = g_strdup (pack_key);
  self->level_key = g_strdup (level_key);
  return MC_PAGE (self);
}

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  McPicker *self = MC_PICKER (widget);

  if (g_str_equal (name, "picker.continue"))
    mc_page_go (self, (McDestination){ MC_TO_LEVEL, self->to_continue });
  else if (g_str_equal (name, "picker.daily"))
    mc_page_go (self, (McDestination){ MC_TO_DAILY });
  else if (g_str_equal (name, "picker.puzzle"))
    mc_puzzle_dialog_show (widget);
  else if (g_str_equal (name, "picker.cave"))
    mc_page_go (self, (McDestination){ MC_TO_WORLDS });
  else if (g_str_equal (name, "picker.editor"))
    mc_page_go (self, (McDestination){ MC_TO_EDITOR });
  else if (g_str_equal (name, "picker.recover"))
    mc_page_go (self, (McDestination){ MC_TO_RECOVERY });
  else if (g_str_equal (name, "picker.paste"))
    mc_import_from_clipboard (self->browser);
  else if (g_str_equal (name, "picker.install"))
    mc_import_zip_from_chooser (self->browser);
  else
    mc_import_from_chooser (self->browser, g_str_equal (name, "picker.install-folder")
                                               ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                               : GTK_FILE_CHOOSER_ACTION_OPEN);
}

static McPage *
mc_picker_rebuild (McPage *page)
{
  McPicker *copy = g_object_new (MC_TYPE_PICKER, NULL);

  mc_pack_browser_copy_filter (copy->browser, MC_PICKER (page)->browser);
  return MC_PAGE (copy);
}

static int
expect_width (GtkWindow *window)
{
  int width = gtk_widget_get_width (GTK_WIDGET (window)), height = 0;

  if (width == 0)
    gtk_window_get_default_size (window, &width, &height);
  return width;
}

/* Not sooner: the page that it replaces stores its attempt or draft as it leaves the window. */
static void
mc_picker_root (GtkWidget *widget)
{
  McPicker *self = MC_PICKER (widget);

  GTK_WIDGET_CLASS (mc_picker_parent_class)->root (widget);
  gtk_widget_set_visible (self->recovery, mc_recovery_is_waiting ());
  /* A timer stands still while the computer sleeps. */
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (follow_date), self, G_CONNECT_SWAPPED);
  fit_width (self, expect_width (GTK_WINDOW (gtk_widget_get_root (widget))));
  mc_pack_browser_return_to (self->browser, self->pack_key, self->level_key);
  update (self);
}

static void
mc_picker_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mc_picker_parent_class)->realize (widget);
  g_signal_connect_data (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (follow_layout),
                         widget, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
mc_picker_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (widget), widget);
  GTK_WIDGET_CLASS (mc_picker_parent_class)->unrealize (widget);
}

static gboolean
mc_picker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      mc_mode_tiles_get_button (MC_PICKER (widget)->tiles, MC_MODE_CONTINUE));
}

static void
mc_picker_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), follow_date, widget);
  g_clear_handle_id (&MC_PICKER (widget)->update_source, g_source_remove);
  GTK_WIDGET_CLASS (mc_picker_parent_class)->unroot (widget);
}

static void
mc_picker_finalize (GObject *object)
{
  g_clear_handle_id (&MC_PICKER (object)->midnight_timer, g_source_remove);
  g_clear_pointer (&MC_PICKER (object)->to_continue, mc_level_entry_unref);
  g_free (MC_PICKER (object)->pack_key);
  g_free (MC_PICKER (object)->level_key);
  G_OBJECT_CLASS (mc_picker_parent_class)->finalize (object);
}

static void
mc_picker_class_init (McPickerClass *klass)
{
  static const char *const actions[] = { "picker.continue",      "picker.daily",  "picker.puzzle",
                                         "picker.cave",          "picker.editor", "picker.recover",
                                         "picker.paste",         "picker.open",   "picker.install",
                                         "picker.install-folder" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_picker_finalize;
  MC_PAGE_CLASS (klass)->rebuild = mc_picker_rebuild;
  widget_class->root = mc_picker_root;
  widget_class->unroot = mc_picker_unroot;
  widget_class->realize = mc_picker_realize;
  widget_class->unrealize = mc_picker_unrealize;
  widget_class->grab_focus = mc_picker_grab_focus;

  g_type_ensure (MC_TYPE_MODE_TILES);
  g_type_ensure (MC_TYPE_PACK_BROWSER);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("picker/mc-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPicker, menu);
  gtk_widget_class_bind_template_child (widget_class, McPicker, recovery);
  gtk_widget_class_bind_template_child (widget_class, McPicker, tiles);
  gtk_widget_class_bind_template_child (widget_class, McPicker, browser);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, activate);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "picker.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "picker.open",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_e, GDK_CONTROL_MASK, "picker.editor",
                                       NULL);
}

static void
mc_picker_init (McPicker *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (keys, "key-pressed", G_CALLBACK (press_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  mc_page_append_common_items (self->menu);
  mc_import_accept_drops (GTK_WIDGET (self), self->browser);
  g_signal_connect_object (mc_app_library (), "changed", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mc_app_settings (), "changed::records", G_CALLBACK (follow_progress),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mc_app_settings (), "changed::open-all-levels",
                           G_CALLBACK (follow_progress), self, G_CONNECT_SWAPPED);
}

#include "mc-window.h"

#include "mc-accessible-names.h"
#include "mc-app-stores.h"
#include "mc-dialogs.h"
#include "mc-event-filter.h"
#include "mc-fade-overlay.h"
#include "mc-toasts.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define MIN_WIDTH 360
#define MIN_HEIGHT 400
#define NARROW_WIDTH 560

struct _McWindow
{
  GtkApplicationWindow parent_instance;

  GtkOverlay *overlay;
  McFadeOverlay *fade;
  McToasts *toasts;
  McNavigateFunc navigate;

  /* Where to go once the page has agreed and the fade has reached black. */
  McPageFactory next;
  gboolean fades, closes;

  /* Set while the page decides, and while a worker makes the next one. Neither holds a reference
   * to the window, whose pages must go, and save, as soon as it is destroyed. */
  GCancellable *asking, *loading;

  gboolean is_narrow;
  guint narrow_source;
};

G_DEFINE_FINAL_TYPE (McWindow, mc_window, GTK_TYPE_APPLICATION_WINDOW)

McPage *
mc_window_get_page (McWindow *self)
{
  return (McPage *) gtk_overlay_get_child (self->overlay);
}

static void
update_title (McWindow *self)
{
  const char *page_title = mc_page_get_title (mc_window_get_page (self));
  g_autofree char *title = page_title != NULL ? g_strconcat (page_title, " – Mirrorcave", NULL)
                                              : g_strdup ("Mirrorcave");

  gtk_window_set_title (GTK_WINDOW (self), title);
}

/* In a narrow window the title needs the room of the buttons that minimize and maximize. */
static void
fit_header (McWindow *self)
{
  GtkWidget *header = gtk_widget_get_first_child (GTK_WIDGET (mc_window_get_page (self)));

  g_clear_handle_id (&self->narrow_source, g_source_remove);
  if (GTK_IS_HEADER_BAR (header))
    gtk_header_bar_set_decoration_layout (GTK_HEADER_BAR (header),
                                          self->is_narrow ? ":close" : NULL);
}

static void
mc_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  McWindow *self = MC_WINDOW (widget);

  GTK_WIDGET_CLASS (mc_window_parent_class)->size_allocate (widget, width, height, baseline);
  if (self->is_narrow != (width < NARROW_WIDTH) && self->narrow_source == 0)
    self->narrow_source = g_idle_add_once ((GSourceOnceFunc) fit_header, self);
  self->is_narrow = width < NARROW_WIDTH;
}

static void
set_page (McWindow *self, McPage *page)
{
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  g_signal_connect_object (page, "navigate", G_CALLBACK (self->navigate), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "toast", G_CALLBACK (mc_toasts_add), self->toasts,
                           G_CONNECT_SWAPPED);
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (page));
  g_signal_connect_object (page, "title-changed", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  update_title (self);
  fit_header (self);
  mc_widget_name_icon_buttons (GTK_WIDGET (page));
  if (!gtk_widget_grab_focus (GTK_WIDGET (page)))
    gtk_widget_child_focus (GTK_WIDGET (page), GTK_DIR_TAB_FORWARD);
}

static void
clear_factory (McPageFactory *factory)
{
  if (factory->free != NULL)
    factory->free (factory->data);
  *factory = (McPageFactory){ 0 };
}

static void
show_next_page (McWindow *self)
{
  McPageFactory next = self->next;

  if (self->asking != NULL || next.build == NULL)
    return;
  self->next = (McPageFactory){ 0 };
  set_page (self, next.build (next.data));
  clear_factory (&next);
  mc_fade_overlay_clear (self->fade);
}

static void
store_size (McWindow *self)
{
  int width = 0, height = 0;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  mc_settings_set (
      mc_app_settings (), "window-size",
      g_variant_new ("(iib)", width, height, gtk_window_is_maximized (GTK_WINDOW (self))));
}

static void
finish_leaving (McWindow *self)
{
  if (self->closes)
    {
      store_size (self);
      gtk_window_destroy (GTK_WINDOW (self));
    }
  else if (self->fades)
    mc_fade_overlay_darken (self->fade);
  else
    show_next_page (self);
}

static void
on_leave_answer (GObject *page, GAsyncResult *result, gpointer data)
{
  McWindow *self = data;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  g_clear_object (&self->asking);
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    finish_leaving (self);
  else
    {
      clear_factory (&self->next);
      mc_fade_overlay_clear (self->fade);
    }
}

static void
cancel_next_page (McWindow *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  clear_factory (&self->next);
}

static void
leave (McWindow *self, McPageFactory next, gboolean fades)
{
  McPage *page = mc_window_get_page (self);

  cancel_next_page (self);
  self->next = next;
  self->closes = next.build == NULL;
  self->fades = fades && page != NULL;
  if (self->asking != NULL)
    return;
  if (page == NULL || MC_PAGE_GET_CLASS (page)->confirm_leave == NULL)
    {
      finish_leaving (self);
      return;
    }
  self->asking = g_cancellable_new ();
  MC_PAGE_GET_CLASS (page)->confirm_leave (page,
                                           g_task_new (page, self->asking, on_leave_answer, self));
}

void
mc_window_show_page (McWindow *self, McPageFactory factory)
{
  leave (self, factory, FALSE);
}

void
mc_window_fade_to_page (McWindow *self, McPageFactory factory)
{
  mc_toasts_drop_news (self->toasts);
  leave (self, factory, TRUE);
}

GCancellable *
mc_window_begin_loading (McWindow *self)
{
  cancel_next_page (self);
  self->loading = g_cancellable_new ();
  mc_fade_overlay_darken (self->fade);
  return self->loading;
}

void
mc_window_rebuild (McWindow *self)
{
  McPage *page = mc_window_get_page (self);

  set_page (self, MC_PAGE_GET_CLASS (page)->rebuild (page));
}

void
mc_window_tell (McWindow *self, const char *news)
{
  mc_toasts_add (self->toasts, news, FALSE);
}

void
mc_window_warn (McWindow *self, const char *trouble)
{
  mc_toasts_add (self->toasts, trouble, TRUE);
}

static void
on_quit_answer (int answer, gpointer self)
{
  if (answer == 1)
    leave (self, (McPageFactory){ 0 }, FALSE);
}

/* Asks before the page does, since a page that has agreed to leave may have discarded its work. */
static gboolean
mc_window_close_request (GtkWindow *window)
{
  g_autoptr (GError) error = NULL;

  if (!mc_app_has_unsaved_progress (&error))
    {
      on_quit_answer (1, window);
      return GDK_EVENT_STOP;
    }

  const McQuestion question = { _ ("Your latest progress is not saved"), error->message,
                                .answers = { { _ ("_Stay") },
                                             { _ ("_Quit Anyway"), MC_ANSWER_DESTRUCTIVE } } };
  mc_dialog_ask (GTK_WIDGET (mc_window_get_page (MC_WINDOW (window))), &question, on_quit_answer,
                 window);
  return GDK_EVENT_STOP;
}

McWindow *
mc_window_new (GtkApplication *application, McNavigateFunc navigate)
{
  int width = 0, height = 0;
  gboolean maximized = FALSE;

  g_settings_get (mc_settings_values (mc_app_settings ()), "window-size", "(iib)", &width, &height,
                  &maximized);

  McWindow *self = g_object_new (MC_TYPE_WINDOW, "application", application, "default-width",
                                 CLAMP (width, MIN_WIDTH, 8192), "default-height",
                                 CLAMP (height, MIN_HEIGHT, 8192), "maximized", maximized, NULL);
  self->navigate = navigate;
  return self;
}

static void
mc_window_dispose (GObject *object)
{
  McWindow *self = MC_WINDOW (object);

  cancel_next_page (self);
  g_cancellable_cancel (self->asking);
  g_clear_object (&self->asking);
  g_clear_handle_id (&self->narrow_source, g_source_remove);
  G_OBJECT_CLASS (mc_window_parent_class)->dispose (object);
}

/* By name, the icon would come from the SVG, whose loader takes a fifth more memory. */
static void
mc_window_realize (GtkWidget *widget)
{
  g_autoptr (GdkTexture) icon = gdk_texture_new_from_resource (MC_RESOURCE ("window-icon.png"));

  GTK_WIDGET_CLASS (mc_window_parent_class)->realize (widget);
  gdk_toplevel_set_icon_list (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (widget))),
                              &(GList){ icon });
}

static void
mc_window_class_init (McWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mc_window_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = mc_window_size_allocate;
  GTK_WIDGET_CLASS (klass)->realize = mc_window_realize;
  GTK_WINDOW_CLASS (klass)->close_request = mc_window_close_request;
  mc_event_filter_install (gdk_display_get_default ());
}

static void
mc_window_init (McWindow *self)
{
  mc_toplevel_set_up (GTK_WINDOW (self), NULL);
  gtk_widget_set_size_request (GTK_WIDGET (self), MIN_WIDTH, MIN_HEIGHT);

  /* Each page brings its own header bar. */
  gtk_window_set_titlebar (GTK_WINDOW (self), g_object_new (GTK_TYPE_BOX, "visible", FALSE, NULL));
  self->overlay = GTK_OVERLAY (gtk_overlay_new ());
  self->fade = g_object_new (MC_TYPE_FADE_OVERLAY, NULL);
  self->toasts = g_object_new (MC_TYPE_TOASTS, NULL);
  gtk_overlay_add_overlay (self->overlay, GTK_WIDGET (self->fade));
  gtk_overlay_add_overlay (self->overlay, GTK_WIDGET (self->toasts));
  gtk_window_set_child (GTK_WINDOW (self), GTK_WIDGET (self->overlay));
  g_signal_connect_swapped (self->fade, "black", G_CALLBACK (show_next_page), self);
}

#include "mc-page.h"

#include <glib/gi18n.h>

typedef struct
{
  char *title;
} McPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (McPage, mc_page, GTK_TYPE_BOX)

static guint title_changed_signal, navigate_signal, toast_signal;

void
mc_page_set_title (McPage *self, const char *title)
{
  McPagePrivate *priv = mc_page_get_instance_private (self);
  char *copy = g_strdup (title);

  g_free (priv->title);
  priv->title = copy;
  g_signal_emit (self, title_changed_signal, 0);
}

const char *
mc_page_get_title (McPage *self)
{
  const McPagePrivate *priv = mc_page_get_instance_private (self);

  return priv->title;
}

void
mc_page_go (gpointer widget, McDestination destination)
{
  if (gtk_widget_get_root (widget) != NULL)
    g_signal_emit (gtk_widget_get_ancestor (widget, MC_TYPE_PAGE), navigate_signal, 0,
                   &destination);
  else if (destination.factory.free != NULL)
    destination.factory.free (destination.factory.data);
}

static void
toast (GtkWidget *widget, const char *message, gboolean is_trouble)
{
  if (gtk_widget_get_root (widget) != NULL)
    g_signal_emit (gtk_widget_get_ancestor (widget, MC_TYPE_PAGE), toast_signal, 0, message,
                   is_trouble);
}

void
mc_page_tell (gpointer widget, const char *news)
{
  toast (widget, news, FALSE);
}

void
mc_page_warn (gpointer widget, const char *trouble)
{
  toast (widget, trouble, TRUE);
}

void
mc_page_append_common_items (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append (section, _ ("_Preferences"), "win.preferences");
  g_menu_append (section, _ ("_Keyboard Shortcuts"), "win.shortcuts");
  g_menu_append (section, _ ("_Help"), "win.help");
  g_menu_append (section, _ ("_About Mirrorcave"), "win.about");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}

static void
mc_page_finalize (GObject *object)
{
  const McPagePrivate *priv = mc_page_get_instance_private (MC_PAGE (object));

  g_free (priv->title);
  G_OBJECT_CLASS (mc_page_parent_class)->finalize (object);
}

static void
mc_page_class_init (McPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_page_finalize;
  title_changed_signal = g_signal_new ("title-changed", MC_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
  navigate_signal = g_signal_new ("navigate", MC_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
  toast_signal = g_signal_new ("toast", MC_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void
mc_page_init (McPage *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

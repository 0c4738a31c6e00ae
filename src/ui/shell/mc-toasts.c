#include "mc-toasts.h"

#include "mc-accessible-names.h"
#include "mc-announce.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define NEWS_SECONDS 4
#define MAX_TOASTS 3

struct _McToasts
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (McToasts, mc_toasts, GTK_TYPE_BOX)

static void
dismiss (GtkWidget *toast)
{
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (toast)), toast);
}

static gboolean
expire (gpointer toast)
{
  dismiss (toast);
  return G_SOURCE_REMOVE;
}

static void
dismiss_later (GtkWidget *toast)
{
  g_autoptr (GSource) timer = g_timeout_source_new_seconds (NEWS_SECONDS);

  /* The closure dies with the toast, and takes the timer with it. */
  g_source_set_closure (timer, g_cclosure_new_object (G_CALLBACK (expire), G_OBJECT (toast)));
  g_source_attach (timer, NULL);
}

static void
keep_others (McToasts *self, const char *message, int most)
{
  int kept = 0;

  for (GtkWidget *toast = gtk_widget_get_last_child (GTK_WIDGET (self)), *older = NULL;
       toast != NULL; toast = older)
    {
      older = gtk_widget_get_prev_sibling (toast);
      if (g_strcmp0 (gtk_label_get_text (GTK_LABEL (gtk_widget_get_first_child (toast))), message)
              == 0
          || ++kept > most)
        dismiss (toast);
    }
}

void
mc_toasts_add (McToasts *self, const char *message, gboolean is_trouble)
{
  GtkWidget *toast = g_object_new (GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
  GtkWidget *close = g_object_new (GTK_TYPE_BUTTON, "icon-name", "mc-close-symbolic",
                                   "tooltip-text", _ ("Dismiss"), "has-frame", FALSE, "valign",
                                   GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);

  keep_others (self, message, MAX_TOASTS - 1);
  gtk_widget_add_css_class (toast, "toast");
  mc_widget_set_class (toast, "trouble", is_trouble);
  gtk_box_append (GTK_BOX (toast),
                  g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE,
                                "max-width-chars", 70, "lines", 6, "ellipsize",
                                PANGO_ELLIPSIZE_MIDDLE, "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (toast), close);
  g_signal_connect_swapped (close, "clicked", G_CALLBACK (dismiss), toast);
  mc_widget_name_icon_buttons (toast);
  gtk_box_append (GTK_BOX (self), toast);
  mc_widget_set_accessible_label (toast, message);
  mc_announce (message);
  if (!is_trouble)
    dismiss_later (toast);
}

void
mc_toasts_drop (McToasts *self, const char *message)
{
  keep_others (self, message, MAX_TOASTS);
}

void
mc_toasts_drop_news (McToasts *self)
{
  for (GtkWidget *toast = gtk_widget_get_first_child (GTK_WIDGET (self)), *next = NULL;
       toast != NULL; toast = next)
    {
      next = gtk_widget_get_next_sibling (toast);
      if (!gtk_widget_has_css_class (toast, "trouble"))
        dismiss (toast);
    }
}

/* Clicks beside a toast reach the page. */
static gboolean
mc_toasts_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
mc_toasts_class_init (McToastsClass *klass)
{
  GTK_WIDGET_CLASS (klass)->contains = mc_toasts_contains;
}

static void
mc_toasts_init (McToasts *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "valign",
                GTK_ALIGN_END, "margin-start", 12, "margin-end", 12, "margin-bottom", 76, NULL);
}

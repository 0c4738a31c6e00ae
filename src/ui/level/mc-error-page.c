#include "mc-error-page.h"

#include "mc-announce.h"
#include "mc-app-stores.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McErrorPage
{
  McPage parent_instance;

  GtkLabel *heading, *cause;
  GtkWidget *back, *repair;
  McLevelEntry *entry;
};

G_DEFINE_FINAL_TYPE (McErrorPage, mc_error_page, MC_TYPE_PAGE)

McPage *
mc_error_page_new (McLevelEntry *broken)
{
  McErrorPage *self = g_object_new (MC_TYPE_ERROR_PAGE, NULL);
  g_autofree char *name = mc_level_entry_title (broken);
  g_autofree char *heading = broken->path != NULL
                                 ? g_strdup_printf (_ ("“%s” cannot be played"), name)
                                 : g_strdup (_ ("That is not a playable level"));

  self->entry = mc_level_entry_ref (broken);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->cause, broken->problem);
  gtk_widget_set_visible (self->repair, broken->path != NULL
                                            && g_file_test (broken->path, G_FILE_TEST_IS_REGULAR));
  mc_page_set_title (MC_PAGE (self), heading);
  mc_announce (broken->problem);
  return MC_PAGE (self);
}

static void
repair (McErrorPage *self)
{
  mc_page_go (self, (McDestination){ MC_TO_EDITOR, .path = self->entry->path });
}

static void
activate_leave (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *path = MC_ERROR_PAGE (widget)->entry->path;
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;
  McPack *pack = folder != NULL ? mc_library_find_folder (mc_app_library (), folder) : NULL;

  mc_page_go (widget, (McDestination){ MC_TO_PICKER, .pack = pack });
}

static McPage *
mc_error_page_rebuild (McPage *page)
{
  McLevelEntry *entry = MC_ERROR_PAGE (page)->entry;
  g_autoptr (McLevelEntry) explained_anew = mc_level_entry_reload (entry);

  return mc_error_page_new (explained_anew->level == NULL ? explained_anew : entry);
}

static gboolean
mc_error_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MC_ERROR_PAGE (widget)->back);
}

static void
mc_error_page_finalize (GObject *object)
{
  mc_level_entry_unref (MC_ERROR_PAGE (object)->entry);
  G_OBJECT_CLASS (mc_error_page_parent_class)->finalize (object);
}

static void
mc_error_page_class_init (McErrorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_error_page_finalize;
  MC_PAGE_CLASS (klass)->rebuild = mc_error_page_rebuild;
  widget_class->grab_focus = mc_error_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("level/mc-error-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, McErrorPage, heading);
  gtk_widget_class_bind_template_child (widget_class, McErrorPage, cause);
  gtk_widget_class_bind_template_child (widget_class, McErrorPage, back);
  gtk_widget_class_bind_template_child (widget_class, McErrorPage, repair);
  gtk_widget_class_bind_template_callback (widget_class, repair);
  gtk_widget_class_install_action (widget_class, "error.leave", NULL, activate_leave);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "error.leave", NULL);
}

static void
mc_error_page_init (McErrorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "mc-pack-chooser.h"

#include "mc-accessible-names.h"
#include "mc-user-packs.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define MAX_TITLE_SHOWN 32

struct _McPackChooser
{
  GtkBox parent_instance;

  GtkDropDown *packs;
  GtkStringList *titles;
  GtkEditable *title;

  GPtrArray *folders; /* one for each title but the last, which offers a new pack */
};

G_DEFINE_FINAL_TYPE (McPackChooser, mc_pack_chooser, GTK_TYPE_BOX)

static void
on_title_typed (McPackChooser *self)
{
  gtk_drop_down_set_selected (self->packs, self->folders->len);
}

static void
mc_pack_chooser_finalize (GObject *object)
{
  g_ptr_array_unref (MC_PACK_CHOOSER (object)->folders);
  G_OBJECT_CLASS (mc_pack_chooser_parent_class)->finalize (object);
}

static void
mc_pack_chooser_class_init (McPackChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_pack_chooser_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-pack-chooser.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPackChooser, packs);
  gtk_widget_class_bind_template_child (widget_class, McPackChooser, titles);
  gtk_widget_class_bind_template_child (widget_class, McPackChooser, title);
  gtk_widget_class_bind_template_callback (widget_class, on_title_typed);
}

static void
add_pack (McPackChooser *self, const char *folder, const char *omitted)
{
  if (g_strcmp0 (folder, omitted) == 0
      || g_ptr_array_find_with_equal_func (self->folders, folder, g_str_equal, NULL))
    return;

  g_autofree char *title = mc_pack_folder_title (folder);
  g_autofree char *shown =
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_TITLE_SHOWN));
  g_ptr_array_add (self->folders, g_strdup (folder));
  gtk_string_list_append (self->titles, shown);
}

static void
mc_pack_chooser_init (McPackChooser *self)
{
  self->folders = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  /* The focus goes to the button inside. */
  mc_widget_set_accessible_label (gtk_widget_get_first_child (GTK_WIDGET (self->packs)),
                                  _ ("Pack"));
}

McPackChooser *
mc_pack_chooser_new (const char *chosen, const char *omitted)
{
  McPackChooser *self = g_object_new (MC_TYPE_PACK_CHOOSER, NULL);
  g_autofree char *default_pack = mc_user_pack_default ();
  g_auto (GStrv) packs = mc_user_pack_folders ();
  guint position = 0;

  add_pack (self, default_pack, omitted);
  for (int i = 0; packs[i] != NULL; i++)
    add_pack (self, packs[i], omitted);
  gtk_string_list_append (self->titles, _ ("New Pack"));
  if (chosen != NULL
      && g_ptr_array_find_with_equal_func (self->folders, chosen, g_str_equal, &position))
    gtk_drop_down_set_selected (self->packs, position);
  return self;
}

char *
mc_pack_chooser_finish (McPackChooser *self, GError **error)
{
  const guint chosen = gtk_drop_down_get_selected (self->packs);
  g_autofree char *title = g_strstrip (g_strdup (gtk_editable_get_text (self->title)));

  if (chosen < self->folders->len)
    return g_strdup (self->folders->pdata[chosen]);
  return mc_user_pack_create (*title != '\0' ? title : _ ("New Pack"), error);
}

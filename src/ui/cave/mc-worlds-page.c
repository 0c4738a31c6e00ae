#include "mc-worlds-page.h"

#include "mc-cave-banner.h"
#include "mc-dialogs.h"
#include "mc-journey-page.h"
#include "mc-pixels.h"
#include "mc-seed.h"
#include "mc-widget-utils.h"
#include "mc-world-row.h"
#include "mc-wrap-box.h"

#include <glib/gi18n.h>

#define MC_TYPE_WORLDS_PAGE (mc_worlds_page_get_type ())
G_DECLARE_FINAL_TYPE (McWorldsPage, mc_worlds_page, MC, WORLDS_PAGE, McPage)

struct _McWorldsPage
{
  McPage parent_instance;

  GtkDrawingArea *banner;
  GtkListBox *list;
  GtkWidget *new_button;
  GMenu *menu;
  GtkEntry *name, *seed; /* in the dialog, while it is open */
  GPtrArray *worlds;
};

G_DEFINE_FINAL_TYPE (McWorldsPage, mc_worlds_page, MC_TYPE_PAGE)

static gboolean
mc_worlds_page_grab_focus (GtkWidget *widget)
{
  McWorldsPage *self = MC_WORLDS_PAGE (widget);
  GtkListBoxRow *latest = gtk_list_box_get_row_at_index (self->list, 0);

  return gtk_widget_grab_focus (latest != NULL ? GTK_WIDGET (latest) : self->new_button);
}

static void
refresh (GtkWidget *widget, const char *action, GVariant *parameter)
{
  McWorldsPage *self = MC_WORLDS_PAGE (widget);

  for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL;)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  g_clear_pointer (&self->worlds, g_ptr_array_unref);
  self->worlds = mc_world_list_list ();
  for (guint i = 0; i < self->worlds->len; i++)
    {
      const McWorldInfo *world = self->worlds->pdata[i];

      gtk_list_box_append (self->list, mc_world_row_new (world));
      if (world->state != NULL && world->trouble != NULL)
        mc_page_warn (self, world->trouble);
    }
  mc_widget_set_class (self->new_button, "suggested-action", self->worlds->len == 0);
  gtk_widget_grab_focus (widget);
}

/* Returns: whether the world in @folder could be opened. */
static gboolean
enter (McWorldsPage *self, const char *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (McJourney) journey = mc_journey_open (folder, &error);

  if (journey != NULL)
    mc_page_go (self,
                (McDestination){ MC_TO_OWN_PAGE, .factory = mc_journey_page_factory (journey) });
  else
    mc_page_warn (self, error->message);
  return journey != NULL;
}

static void
on_row_activated (McWorldsPage *self, McWorldRow *row)
{
  enter (self, mc_world_row_get_folder (row));
}

static gboolean
is_name_taken (McWorldsPage *self, const char *name)
{
  for (guint i = 0; i < self->worlds->len; i++)
    {
      const McWorldInfo *world = self->worlds->pdata[i];

      if (world->state != NULL && g_str_equal (world->state->name, name))
        return TRUE;
    }
  return FALSE;
}

static char *
suggest_name (McWorldsPage *self)
{
  for (int number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf (_ ("World %d"), number);

      if (!is_name_taken (self, name))
        return g_steal_pointer (&name);
    }
}

/* Returns: (transfer full) (nullable): NULL if @entry is blank. */
static char *
typed_text (GtkEntry *entry)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));

  return *text != '\0' ? g_steal_pointer (&text) : NULL;
}

static gboolean
has_world_with_rooms (McWorldsPage *self)
{
  for (guint i = 0; i < self->worlds->len; i++)
    {
      const McWorldInfo *world = self->worlds->pdata[i];

      if (world->state != NULL && mc_cave_has_rooms (world->state->cave))
        return TRUE;
    }
  return FALSE;
}

static void
start_world (McWorldsPage *self, const char *name, const char *seed)
{
  const gboolean is_first = !has_world_with_rooms (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = mc_world_list_create (name, seed, MC_GENERATOR_VERSION, &error);
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  if (error != NULL)
    mc_page_warn (self, error->message);
  else if (enter (self, folder) && is_first)
    mc_journey_page_explain (GTK_WIDGET (window), (McCave){ .generator = MC_GENERATOR_VERSION });
}

static void
on_new_answer (int answer, gpointer data)
{
  McWorldsPage *self = data;
  g_autofree char *name = typed_text (self->name);
  g_autofree char *seed = typed_text (self->seed);
  g_autofree char *random_seed = mc_seed_random_text ();

  if (answer == 1 && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    start_world (self, name != NULL ? name : gtk_entry_get_placeholder_text (self->name),
                 seed != NULL ? seed : random_seed);
}

static void
ask_for_new (GtkWidget *widget, const char *action, GVariant *parameter)
{
  McWorldsPage *self = MC_WORLDS_PAGE (widget);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (MC_RESOURCE ("cave/mc-world-form.ui"));
  g_autofree char *name = suggest_name (self);
  const McQuestion question = { _ ("New World"),
                                _ ("The same seed gives everyone the same cave."),
                                GTK_WIDGET (gtk_builder_get_object (builder, "form")),
                                { { _ ("_Cancel") }, { _ ("_Start"), MC_ANSWER_SUGGESTED } } };

  self->name = GTK_ENTRY (gtk_builder_get_object (builder, "name"));
  self->seed = GTK_ENTRY (gtk_builder_get_object (builder, "seed"));
  g_object_set (self->name, "max-length", MC_WORLD_MAX_TEXT, "text", name, "placeholder-text", name,
                NULL);
  gtk_entry_set_max_length (self->seed, MC_WORLD_MAX_TEXT);
  mc_dialog_ask (widget, &question, on_new_answer, self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

/* Not sooner, since a damaged world is reported in a toast. */
static void
mc_worlds_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mc_worlds_page_parent_class)->map (widget);
  refresh (widget, NULL, NULL);
}

static McPage *
build (gpointer unused)
{
  return g_object_new (MC_TYPE_WORLDS_PAGE, NULL);
}

static McPage *
mc_worlds_page_rebuild (McPage *page)
{
  return build (NULL);
}

McPageFactory
mc_worlds_page_factory (void)
{
  return (McPageFactory){ build };
}

static void
mc_worlds_page_finalize (GObject *object)
{
  g_clear_pointer (&MC_WORLDS_PAGE (object)->worlds, g_ptr_array_unref);
  G_OBJECT_CLASS (mc_worlds_page_parent_class)->finalize (object);
}

static void
mc_worlds_page_class_init (McWorldsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_worlds_page_finalize;
  widget_class->map = mc_worlds_page_map;
  widget_class->grab_focus = mc_worlds_page_grab_focus;
  MC_PAGE_CLASS (klass)->rebuild = mc_worlds_page_rebuild;

  g_type_ensure (MC_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("cave/mc-worlds-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, McWorldsPage, banner);
  gtk_widget_class_bind_template_child (widget_class, McWorldsPage, list);
  gtk_widget_class_bind_template_child (widget_class, McWorldsPage, new_button);
  gtk_widget_class_bind_template_child (widget_class, McWorldsPage, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_install_action (widget_class, "worlds.new", NULL, ask_for_new);
  gtk_widget_class_install_action (widget_class, "worlds.refresh", NULL, refresh);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK, "worlds.new",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.picker", NULL);
}

static void
mc_worlds_page_init (McWorldsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mc_drawing_area_set_image_func (self->banner, mc_cave_banner_draw, NULL);
  mc_page_append_common_items (self->menu);
  mc_page_set_title (MC_PAGE (self), _ ("Endless Cave"));
}

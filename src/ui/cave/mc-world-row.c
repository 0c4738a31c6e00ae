#include "mc-world-row.h"

#include "mc-accessible-names.h"
#include "mc-cave-texts.h"
#include "mc-dialogs.h"
#include "mc-page.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define NAME_WIDTH_CHARS 20

struct _McWorldRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *name, *figures, *seed;
  GtkEditable *new_name; /* in the dialog, while it is open */
  char *folder;
};

G_DEFINE_FINAL_TYPE (McWorldRow, mc_world_row, GTK_TYPE_LIST_BOX_ROW)

static void
finish (McWorldRow *self, const GError *error)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  if (error != NULL)
    mc_page_warn (self, error->message);
  gtk_widget_activate_action (GTK_WIDGET (self), "worlds.refresh", NULL);
}

static void
on_rename_answer (int answer, gpointer data)
{
  McWorldRow *self = data;
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->new_name)));
  g_autoptr (GError) error = NULL;

  if (answer == 0 || *name == '\0')
    return;
  mc_world_list_rename (self->folder, name, &error);
  finish (self, error);
}

static void
ask_to_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  McWorldRow *self = MC_WORLD_ROW (widget);
  const McQuestion question = {
    _ ("Rename World"),
    .extra = g_object_new (GTK_TYPE_ENTRY, "text", gtk_label_get_text (self->name), "max-length",
                           MC_WORLD_MAX_TEXT, "activates-default", TRUE, NULL),
    .answers = { { _ ("_Cancel") }, { _ ("_Rename"), MC_ANSWER_SUGGESTED } },
  };

  self->new_name = GTK_EDITABLE (question.extra);
  mc_widget_set_accessible_label (question.extra, _ ("Name"));
  mc_dialog_ask (widget, &question, on_rename_answer, self);
}

static void
on_delete_answer (int answer, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (answer == 0)
    return;
  mc_world_list_delete (MC_WORLD_ROW (data)->folder, &error);
  finish (data, error);
}

static void
ask_to_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* Within the sentence, a long or right-to-left name would cut it off or turn it round. */
  GtkWidget *name =
      g_object_new (GTK_TYPE_LABEL, "label", gtk_label_get_text (MC_WORLD_ROW (widget)->name),
                    "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", NAME_WIDTH_CHARS, NULL);
  const McQuestion question = {
    _ ("Delete this world?"), _ ("Everything that you have lit in it will be gone for good."), name,
    .answers = { { _ ("_Cancel") }, { _ ("_Delete"), MC_ANSWER_DESTRUCTIVE } }
  };

  gtk_widget_add_css_class (name, "strong");
  mc_dialog_ask (widget, &question, on_delete_answer, widget);
}

static void
show_state (McWorldRow *self, const McWorldState *state)
{
  g_autofree char *name = mc_cave_text_on_one_line (state->name);
  g_autofree char *beacons = mc_cave_text_for_beacons (&state->totals);
  g_autofree char *crystals = mc_cave_text_for_crystals (&state->totals);
  g_autofree char *halls = g_strdup_printf (
      ngettext ("%d great hall", "%d great halls", state->totals.halls), state->totals.halls);
  g_autofree char *farthest = mc_cave_text_for_farthest (&state->totals);
  g_autofree char *figures =
      g_strjoin ("\u00a0· ", beacons, crystals, halls, farthest,
                 state->totals.has_source ? _ ("The Source is lit") : NULL, NULL);
  g_autofree char *typed = mc_cave_text_on_one_line (state->seed);
  g_autofree char *seed = g_strdup_printf (_ ("Seed: %s"), typed);

  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->figures, figures);
  mc_label_show_text (self->seed, seed);
}

static void
show_trouble (McWorldRow *self, const char *trouble)
{
  g_autofree char *name = g_filename_display_basename (self->folder);

  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->figures, trouble);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "world.rename", FALSE);
}

GtkWidget *
mc_world_row_new (const McWorldInfo *world)
{
  McWorldRow *self = g_object_new (MC_TYPE_WORLD_ROW, NULL);

  self->folder = g_strdup (world->folder);
  if (world->state != NULL)
    show_state (self, world->state);
  else
    show_trouble (self, world->trouble);
  mc_widget_name_icon_buttons (GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

const char *
mc_world_row_get_folder (McWorldRow *self)
{
  return self->folder;
}

static void
mc_world_row_finalize (GObject *object)
{
  g_free (MC_WORLD_ROW (object)->folder);
  G_OBJECT_CLASS (mc_world_row_parent_class)->finalize (object);
}

static void
mc_world_row_class_init (McWorldRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_world_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("cave/mc-world-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, McWorldRow, name);
  gtk_widget_class_bind_template_child (widget_class, McWorldRow, figures);
  gtk_widget_class_bind_template_child (widget_class, McWorldRow, seed);
  gtk_widget_class_install_action (widget_class, "world.rename", NULL, ask_to_rename);
  gtk_widget_class_install_action (widget_class, "world.delete", NULL, ask_to_delete);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "world.rename", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "world.delete", NULL);
}

static void
mc_world_row_init (McWorldRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

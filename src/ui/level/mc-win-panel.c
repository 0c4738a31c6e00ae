#include "mc-win-panel.h"

#include "mc-accessible-names.h"
#include "mc-app-stores.h"
#include "mc-format.h"
#include "mc-pack-folder.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McWinPanel
{
  GtkBox parent_instance;

  GtkLabel *heading, *figures, *remark;
  GtkWidget *star, *next, *levels;
};

G_DEFINE_FINAL_TYPE (McWinPanel, mc_win_panel, GTK_TYPE_BOX)

static const char *
name_new_record (const McRecord *result, const McRecord *old, gboolean only_mirrors)
{
  if (result->mirrors < old->mirrors)
    return only_mirrors ? _ ("You have never won it with so few mirrors.")
                        : _ ("You have never won it with so few pieces.");
  if (result->moves < old->moves)
    return _ ("You have never won it in so few moves.");
  return result->milliseconds / 1000 < old->milliseconds / 1000 ? _ ("That is your best time.")
                                                                : NULL;
}

/* Returns: (transfer full) (nullable) */
static char *
name_opened_pack (const char *key)
{
  const GPtrArray *packs = mc_library_get_packs (mc_app_library ());

  for (guint i = 0; i < packs->len; i++)
    if (mc_pack_is_opened_by (packs->pdata[i], mc_app_settings (), key))
      {
        g_autofree char *title = mc_pack_folder_title (mc_pack_get_folder (packs->pdata[i]));

        return g_strdup_printf (_ ("The pack “%s” is now open."), title);
      }
  return NULL;
}

static char *
remark_on_pieces (const McRecord *result, gboolean only_mirrors)
{
  const int least = result->least_mirrors;

  if (mc_record_is_perfect (result))
    return g_strdup (only_mirrors ? _ ("It cannot be done with fewer mirrors.")
                                  : _ ("It cannot be done with fewer pieces."));
  if (least == MC_LEAST_UNKNOWN)
    return g_strdup ("");
  return g_strdup_printf (
      only_mirrors
          ? ngettext ("It can be done with %d mirror.", "It can be done with %d mirrors.", least)
          : ngettext ("It can be done with %d piece.", "It can be done with %d pieces.", least),
      least);
}

static char *
remark_on (McGame *game)
{
  const McRecord *result = mc_game_get_result (game), *old = mc_game_get_old_record (game);
  const gboolean only_mirrors = mc_stock_is_only_mirrors (mc_game_get_entry (game)->level->stock);
  g_autofree char *pieces = remark_on_pieces (result, only_mirrors);
  g_autofree char *news =
      old != NULL ? g_strdup (name_new_record (result, old, only_mirrors)) : NULL;

  if (!mc_game_was_completed (game))
    news = name_opened_pack (mc_game_get_entry (game)->key);
  return g_strjoin ("\n", pieces, news, NULL);
}

static void
show_result (McWinPanel *self, McGame *game)
{
  const McRecord *result = mc_game_get_result (game);
  g_autofree char *figures = mc_format_record (result, mc_game_get_entry (game)->level->stock);
  g_autofree char *remark = remark_on (game);
  g_autofree char *spoken =
      g_strjoin (" ", gtk_label_get_text (self->heading), figures, remark, NULL);

  gtk_label_set_text (self->figures, figures);
  gtk_label_set_text (self->remark, remark);
  gtk_widget_set_visible (self->star, mc_record_is_perfect (result));
  mc_widget_set_accessible_label (GTK_WIDGET (self), spoken);
}

GtkWidget *
mc_win_panel_new (McGame *game, const char *next_label)
{
  McWinPanel *self = g_object_new (MC_TYPE_WIN_PANEL, NULL);

  gtk_widget_set_visible (self->next, next_label != NULL);
  mc_widget_set_class (self->levels, "suggested-action", next_label == NULL);
  if (next_label != NULL)
    gtk_button_set_label (GTK_BUTTON (self->next), next_label);
  mc_widget_name_icon_buttons (GTK_WIDGET (self));
  show_result (self, game);
  g_signal_connect_object (game, "recorded", G_CALLBACK (show_result), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static gboolean
mc_win_panel_grab_focus (GtkWidget *widget)
{
  McWinPanel *self = MC_WIN_PANEL (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->next) ? self->next : self->levels);
}

static void
mc_win_panel_class_init (McWinPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mc_win_panel_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("level/mc-win-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, McWinPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, McWinPanel, figures);
  gtk_widget_class_bind_template_child (widget_class, McWinPanel, remark);
  gtk_widget_class_bind_template_child (widget_class, McWinPanel, star);
  gtk_widget_class_bind_template_child (widget_class, McWinPanel, next);
  gtk_widget_class_bind_template_child (widget_class, McWinPanel, levels);
}

static void
mc_win_panel_init (McWinPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

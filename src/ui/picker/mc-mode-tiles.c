#include "mc-mode-tiles.h"

#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define ONE_ROW_WIDTH 1000
#define TWO_ROWS_WIDTH 700

typedef struct
{
  GtkWidget *button, *icon, *title, *detail;
} Tile;

struct _McModeTiles
{
  GtkGrid parent_instance;

  Tile tiles[MC_N_MODES];
};

G_DEFINE_FINAL_TYPE (McModeTiles, mc_mode_tiles, GTK_TYPE_GRID)

void
mc_mode_tiles_set (McModeTiles *self, McPickerMode tile, const char *icon, const char *title,
                   const char *detail)
{
  const Tile *parts = &self->tiles[tile];

  if (icon != NULL)
    gtk_image_set_from_icon_name (GTK_IMAGE (parts->icon), icon);
  if (title != NULL)
    gtk_label_set_text (GTK_LABEL (parts->title), title);
  gtk_label_set_text (GTK_LABEL (parts->detail), detail);
}

GtkWidget *
mc_mode_tiles_get_button (McModeTiles *self, McPickerMode tile)
{
  return self->tiles[tile].button;
}

void
mc_mode_tiles_fit (McModeTiles *self, int width)
{
  const gboolean is_wide = width >= ONE_ROW_WIDTH;
  const int n_columns = width >= TWO_ROWS_WIDTH ? 4 : 2;
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));

  gtk_grid_set_column_spacing (GTK_GRID (self), is_wide ? 12 : 6);
  for (int i = 0; i < MC_N_MODES; i++)
    {
      const Tile *tile = &self->tiles[i];
      const gboolean is_small = !is_wide && i > 0;
      GtkGridLayoutChild *place =
          GTK_GRID_LAYOUT_CHILD (gtk_layout_manager_get_layout_child (layout, tile->button));

      gtk_grid_layout_child_set_column (place, is_small ? (i - 1) % n_columns : i);
      gtk_grid_layout_child_set_row (place, is_small ? 1 + (i - 1) / n_columns : 0);
      gtk_grid_layout_child_set_column_span (place, is_wide || i > 0 ? 1 : n_columns);
      gtk_widget_set_visible (tile->detail, !is_small);
      mc_widget_set_class (tile->button, "slim", is_small);
    }
}

static GtkWidget *
label_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
}

static void
add_tile (McModeTiles *self, McPickerMode index, const char *action, const char *icon,
          const char *title, const char *detail)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  const Tile tile = {
    g_object_new (GTK_TYPE_BUTTON, "action-name", action, "child", content, NULL),
    g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
    label_new (title),
    label_new (detail),
  };

  gtk_widget_add_css_class (tile.button, "tile");
  gtk_widget_add_css_class (tile.title, "strong");
  gtk_widget_set_css_classes (tile.detail, (const char *[]){ "dim", "small", NULL });
  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (words), tile.title);
  gtk_box_append (GTK_BOX (words), tile.detail);
  gtk_box_append (GTK_BOX (content), tile.icon);
  gtk_box_append (GTK_BOX (content), words);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (tile.button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  tile.title, NULL, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  tile.detail, NULL, -1);
  gtk_grid_attach (GTK_GRID (self), tile.button, (int) index, 0, 1, 1);
  self->tiles[index] = tile;
}

static void
mc_mode_tiles_class_init (McModeTilesClass *klass)
{
}

static void
mc_mode_tiles_init (McModeTiles *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  gtk_grid_set_row_spacing (GTK_GRID (self), 6);
  add_tile (self, MC_MODE_CONTINUE, "picker.continue", "mc-next-symbolic", NULL, NULL);
  add_tile (self, MC_MODE_DAILY, "picker.daily", NULL, _ ("Daily Puzzle"), NULL);
  add_tile (self, MC_MODE_PUZZLE, "picker.puzzle", "mc-dice-symbolic", _ ("New Puzzle"),
            _ ("Made just for you"));
  add_tile (self, MC_MODE_CAVE, "picker.cave", "mc-cave-symbolic", _ ("Endless Cave"),
            _ ("A world without edges"));
  add_tile (self, MC_MODE_EDITOR, "picker.editor", "mc-edit-symbolic", _ ("Level Editor"),
            _ ("Draw your own"));
  gtk_widget_add_css_class (self->tiles[MC_MODE_CONTINUE].button, "suggested-action");
}

#include "mc-toolbox.h"

#include "mc-accessible-names.h"
#include "mc-follow.h"
#include "mc-painter.h"
#include "mc-pixels.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define TOOLS_IN_A_ROW 3
#define ICON_SIZE 28

typedef struct
{
  const char *name, *key, *advice;
  const char *icon; /* of a tool */
} Entry;

static const Entry tool_entries[MC_N_TOOLS] = {
  [MC_TOOL_BRUSH] = { N_ ("Brush"), "B", NULL, "mc-brush-symbolic" },
  [MC_TOOL_LINE] = { N_ ("Line"), "L", NULL, "mc-line-symbolic" },
  [MC_TOOL_RECTANGLE] = { N_ ("Rectangle"), "R", NULL, "mc-rectangle-symbolic" },
  /* Translators: the paint bucket tool. */
  [MC_TOOL_FILL] = { N_ ("Fill"), "F", NULL, "mc-fill-symbolic" },
  [MC_TOOL_PICK] = { N_ ("Pick from the Board"), "I", N_ ("Click a cell to draw with its piece."),
                     "mc-pick-symbolic" },
  /* Translators: the tool that selects a rectangle of cells. */
  [MC_TOOL_SELECT] = { N_ ("Select"), "S",
                       N_ ("Drag to select cells, then drag the selection to move it."),
                       "mc-select-symbolic" },
};

struct _McToolbox
{
  GtkBox parent_instance;

  GtkGrid *tool_grid;
  GtkBox *piece_box;
  GtkLabel *advice;
  GtkWidget *tool_heading, *piece_heading;
  GtkWidget *tool_buttons[MC_N_TOOLS], *piece_buttons[MC_N_PIECES], *piece_captions[MC_N_PIECES];

  McEditTools *tools; /* not owned: the editor holds it */
};

G_DEFINE_FINAL_TYPE (McToolbox, mc_toolbox, GTK_TYPE_BOX)

/* Returns: the piece at @place in the toolbox, from 1, or MC_N_PIECES past the last. */
static McPiece
piece_at (int place)
{
  McPiece piece = 0;

  while (piece < MC_N_PIECES && mc_pieces[piece].toolbox.place != place)
    piece++;
  return piece;
}

static void
show_choice (McToolbox *self)
{
  const int tool = mc_edit_tools_get_tool (self->tools);
  const int piece = mc_edit_tools_get_piece (self->tools);

  for (int i = 0; i < MC_N_TOOLS; i++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->tool_buttons[i]), i == tool);
  for (int place = 1, i = 0; (i = piece_at (place)) != MC_N_PIECES; place++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->piece_buttons[i]), i == piece);
  gtk_label_set_text (self->advice,
                      _ (tool_entries[tool].advice != NULL ? tool_entries[tool].advice
                                                           : mc_pieces[piece].toolbox.advice));
}

static void
on_clicked (McToolbox *self, GtkWidget *button)
{
  for (int i = 0; i < MC_N_TOOLS; i++)
    if (button == self->tool_buttons[i])
      mc_edit_tools_set_tool (self->tools, i);
  for (int place = 1, i = 0; (i = piece_at (place)) != MC_N_PIECES; place++)
    if (button == self->piece_buttons[i])
      mc_edit_tools_set_piece (self->tools, i);
}

static gboolean
on_key (GtkWidget *widget, GVariant *arguments, gpointer button)
{
  g_signal_emit_by_name (button, "clicked");
  return TRUE;
}

static void
add_key (GtkShortcutController *keys, guint key, GtkWidget *button)
{
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_keyval_trigger_new (key, 0),
                              gtk_callback_action_new (on_key, button, NULL)));
}

static GtkWidget *
new_button (McToolbox *self, const Entry *entry, GtkWidget *child)
{
  /* Translators: a tooltip: the name of a tool or a piece, then its key. */
  g_autofree char *tooltip = g_strdup_printf (_ ("%s (%s)"), _ (entry->name), entry->key);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", child, "tooltip-text", tooltip, "has-frame",
                    FALSE, "focus-on-click", FALSE, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (button, "chip");
  mc_widget_set_accessible_label (button, _ (entry->name));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  return button;
}

static void
draw_piece (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  mc_paint_icon (cr, mc_piece_sample (GPOINTER_TO_INT (data)), ICON_SIZE);
}

static GtkWidget *
new_piece_icon (McPiece piece)
{
  GtkWidget *icon =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height", ICON_SIZE,
                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  mc_drawing_area_set_image_func (GTK_DRAWING_AREA (icon), draw_piece, GINT_TO_POINTER (piece));
  return icon;
}

static GtkWidget *
new_caption (const Entry *entry)
{
  GtkWidget *caption = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *key = gtk_label_new (entry->key);

  gtk_widget_add_css_class (key, "key-hint");
  gtk_box_append (GTK_BOX (caption), g_object_new (GTK_TYPE_LABEL, "label", _ (entry->name),
                                                   "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (caption), key);
  return caption;
}

static void
add_piece (McToolbox *self, McPiece piece)
{
  const Entry entry = { mc_pieces[piece].toolbox.name, mc_pieces[piece].toolbox.key };
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

  self->piece_captions[piece] = new_caption (&entry);
  gtk_box_append (GTK_BOX (content), new_piece_icon (piece));
  gtk_box_append (GTK_BOX (content), self->piece_captions[piece]);
  self->piece_buttons[piece] = new_button (self, &entry, content);
  gtk_box_append (self->piece_box, self->piece_buttons[piece]);
}

static void
mc_toolbox_class_init (McToolboxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-toolbox.ui"));
  gtk_widget_class_bind_template_child (widget_class, McToolbox, tool_grid);
  gtk_widget_class_bind_template_child (widget_class, McToolbox, piece_box);
  gtk_widget_class_bind_template_child (widget_class, McToolbox, advice);
  gtk_widget_class_bind_template_child (widget_class, McToolbox, tool_heading);
  gtk_widget_class_bind_template_child (widget_class, McToolbox, piece_heading);
}

static void
mc_toolbox_init (McToolbox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < MC_N_TOOLS; i++)
    {
      self->tool_buttons[i] =
          new_button (self, &tool_entries[i], gtk_image_new_from_icon_name (tool_entries[i].icon));
      gtk_grid_attach (self->tool_grid, self->tool_buttons[i], i, 0, 1, 1);
    }
  for (int place = 1, i = 0; (i = piece_at (place)) != MC_N_PIECES; place++)
    add_piece (self, i);
  mc_toolbox_set_narrow (self, FALSE);
}

void
mc_toolbox_attach (McToolbox *self, McEditTools *tools, GtkShortcutController *keys)
{
  self->tools = tools;
  for (int i = 0; i < MC_N_TOOLS; i++)
    add_key (keys, gdk_keyval_from_name (tool_entries[i].key), self->tool_buttons[i]);
  for (int place = 1, i = 0; (i = piece_at (place)) != MC_N_PIECES; place++)
    {
      add_key (keys, gdk_keyval_from_name (mc_pieces[i].toolbox.key), self->piece_buttons[i]);
      add_key (keys, GDK_KEY_0 + place, self->piece_buttons[i]);
    }
  mc_follow (tools, "changed", show_choice, self);
  show_choice (self);
}

void
mc_toolbox_set_narrow (McToolbox *self, gboolean narrow)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->tool_grid));
  const int in_a_row = narrow ? MC_N_TOOLS : TOOLS_IN_A_ROW;

  for (int i = 0; i < MC_N_TOOLS; i++)
    g_object_set (gtk_layout_manager_get_layout_child (layout, self->tool_buttons[i]), "column",
                  i % in_a_row, "row", i / in_a_row, NULL);
  for (int place = 1, i = 0; (i = piece_at (place)) != MC_N_PIECES; place++)
    {
      gtk_widget_set_visible (self->piece_captions[i], !narrow);
      gtk_widget_set_halign (gtk_widget_get_parent (self->piece_captions[i]),
                             narrow ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
    }
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->piece_box),
                                  narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_visible (self->tool_heading, !narrow);
  gtk_widget_set_visible (self->piece_heading, !narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->advice), !narrow);
}

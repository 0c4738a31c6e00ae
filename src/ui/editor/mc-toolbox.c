#include "mc-toolbox.h"

#include "mc-accessible-names.h"
#include "mc-cell-icon.h"
#include "mc-follow.h"
#include "mc-piece-options.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define WIDE_COLUMNS 3
#define NARROW_COLUMNS 8
#define LAST_DIGIT 9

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

  GtkGrid *tool_grid, *piece_grid;
  McPieceOptions *options;
  GtkLabel *advice;
  GtkWidget *tool_heading, *piece_heading, *spectrum_heading;
  GtkWidget *tool_buttons[MC_N_TOOLS], *piece_buttons[MC_N_PIECES];
  GtkWidget *piece_icons[MC_N_PIECES], *piece_names[MC_N_PIECES], *piece_keys[MC_N_PIECES];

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
  mc_cell_icon_set (self->piece_icons[piece], mc_edit_tools_get_cell (self->tools));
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

static GtkWidget *
new_small_label (const char *text)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, "small");
  return label;
}

/* The icon stands over the name, with the key in the corner. */
static void
add_piece (McToolbox *self, McPiece piece)
{
  const Entry entry = { mc_pieces[piece].toolbox.name, mc_pieces[piece].toolbox.key };
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *tile = g_object_new (GTK_TYPE_OVERLAY, "child", content, NULL);
  GtkWidget *key = self->piece_keys[piece] = new_small_label (entry.key);

  self->piece_icons[piece] = mc_cell_icon_new (mc_piece_sample (piece));
  self->piece_names[piece] = new_small_label (_ (entry.name));
  gtk_box_append (GTK_BOX (content), self->piece_icons[piece]);
  gtk_box_append (GTK_BOX (content), self->piece_names[piece]);
  g_object_set (key, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (key, "dim");
  gtk_overlay_add_overlay (GTK_OVERLAY (tile), key);
  self->piece_buttons[piece] = new_button (self, &entry, tile);
  gtk_widget_add_css_class (self->piece_buttons[piece], "piece-tile");
  gtk_grid_attach (self->piece_grid, self->piece_buttons[piece], 0, 0, 1, 1);
}

static void
mc_toolbox_class_init (McToolboxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-toolbox.ui"));
  gtk_widget_class_bind_template_child (widget_class, McToolbox, tool_grid);
  gtk_widget_class_bind_template_child (widget_class, McToolbox, piece_grid);
  gtk_widget_class_bind_template_child (widget_class, McToolbox, spectrum_heading);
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
  self->options = g_object_new (MC_TYPE_PIECE_OPTIONS, NULL);
  gtk_grid_attach (self->piece_grid, GTK_WIDGET (self->options), 0, 0, 1, 1);
  mc_toolbox_set_narrow (self, FALSE);
}

void
mc_toolbox_attach (McToolbox *self, McEditorState *state, GtkShortcutController *keys)
{
  self->tools = state->tools;
  mc_piece_options_attach (self->options, state);
  for (int i = 0; i < MC_N_TOOLS; i++)
    add_key (keys, gdk_keyval_from_name (tool_entries[i].key), self->tool_buttons[i]);
  for (int place = 1, i = 0; (i = piece_at (place)) != MC_N_PIECES; place++)
    {
      add_key (keys, gdk_keyval_from_name (mc_pieces[i].toolbox.key), self->piece_buttons[i]);
      if (place <= LAST_DIGIT)
        add_key (keys, GDK_KEY_0 + place, self->piece_buttons[i]);
    }
  mc_follow (self->tools, "changed", show_choice, self);
  show_choice (self);
}

static void
put (GtkWidget *child, int column, int row, int width)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (gtk_widget_get_parent (child));

  g_object_set (gtk_layout_manager_get_layout_child (layout, child), "column", column, "row", row,
                "column-span", width, NULL);
}

/* Puts the pieces with or without a letter in rows, from @row down. Returns: the next free cell. */
static McPoint
put_pieces (McToolbox *self, gboolean lettered, int row, int columns)
{
  int count = 0;

  for (int place = 1, i = 0; (i = piece_at (place)) != MC_N_PIECES; place++)
    if (mc_cell_has_trait (MC_CELL (i, 0), MC_TRAIT_LETTERED) == lettered)
      {
        put (self->piece_buttons[i], count % columns, row + count / columns, 1);
        count++;
      }
  return (McPoint){ count % columns, row + count / columns };
}

void
mc_toolbox_set_narrow (McToolbox *self, gboolean narrow)
{
  const int tool_columns = narrow ? MC_N_TOOLS : WIDE_COLUMNS;
  const int columns = narrow ? NARROW_COLUMNS : WIDE_COLUMNS;
  const int heading_row = put_pieces (self, FALSE, 0, columns).y + 1;
  const McPoint rest = put_pieces (self, TRUE, heading_row + 1, columns);

  put (self->spectrum_heading, 0, heading_row, columns);
  put (GTK_WIDGET (self->options), rest.x, rest.y, columns - rest.x);
  for (int i = 0; i < MC_N_TOOLS; i++)
    put (self->tool_buttons[i], i % tool_columns, i / tool_columns, 1);
  for (int place = 1, i = 0; (i = piece_at (place)) != MC_N_PIECES; place++)
    {
      gtk_widget_set_visible (self->piece_names[i], !narrow);
      gtk_widget_set_visible (self->piece_keys[i], !narrow);
    }
  mc_piece_options_set_narrow (self->options, narrow);
  gtk_widget_set_visible (self->spectrum_heading, !narrow);
  gtk_widget_set_visible (self->tool_heading, !narrow);
  gtk_widget_set_visible (self->piece_heading, !narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->advice), !narrow);
}

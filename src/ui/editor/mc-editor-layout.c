#include "mc-editor-layout.h"

#include "mc-action.h"
#include "mc-widget-utils.h"

struct _McEditorLayout
{
  GtkWidget *page;
  McEditorParts parts;
  McEditorState *state;
  McPackPanelFunc build_pack_panel;
  McPackPanel *pack_panel; /* NULL until it is first shown */
};

static void
add_pack_panel (McEditorLayout *self, McPackPanel *earlier)
{
  self->pack_panel = self->build_pack_panel (self->page, earlier);
  gtk_widget_hide (GTK_WIDGET (self->pack_panel));
  gtk_box_append (GTK_BOX (self->parts.body), GTK_WIDGET (self->pack_panel));
}

static void
arrange (McEditorLayout *self)
{
  const gboolean narrow = mc_adaptive_bin_is_narrow (self->parts.bin);
  const gboolean shows_pack = gtk_toggle_button_get_active (self->parts.pack_button);
  const gboolean details_fit =
      !narrow && (!shows_pack || mc_adaptive_bin_is_roomy (self->parts.bin));
  const gboolean details_alone =
      narrow && !shows_pack && gtk_toggle_button_get_active (self->parts.panel_button);
  const gboolean shows_board = !narrow || !(shows_pack || details_alone);

  gtk_header_bar_set_decoration_layout (self->parts.header, narrow ? ":close" : NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->parts.body),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (self->parts.tool_area), GTK_POLICY_NEVER,
                                  narrow ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC);
  mc_toolbox_set_narrow (self->parts.toolbox, narrow);
  gtk_widget_set_visible (self->parts.tool_area, shows_board);
  gtk_widget_set_visible (GTK_WIDGET (self->parts.editor_board), shows_board);
  gtk_widget_set_visible (GTK_WIDGET (self->parts.panel), details_fit || details_alone);
  gtk_widget_set_visible (self->parts.bottom_bar, !details_fit);
  if (self->pack_panel != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->pack_panel), shows_pack);
  if (shows_pack && !details_fit)
    gtk_toggle_button_set_active (self->parts.panel_button, FALSE);
}

static void
on_details_toggled (McEditorLayout *self)
{
  if (gtk_toggle_button_get_active (self->parts.panel_button)
      && !mc_adaptive_bin_is_roomy (self->parts.bin))
    gtk_toggle_button_set_active (self->parts.pack_button, FALSE);
  arrange (self);
}

static void
on_pack_toggled (McEditorLayout *self)
{
  const gboolean shows = gtk_toggle_button_get_active (self->parts.pack_button);
  const gboolean had_focus = mc_editor_layout_pack_has_focus (self);

  if (shows && self->pack_panel == NULL)
    add_pack_panel (self, NULL);
  arrange (self);
  if (shows)
    gtk_widget_grab_focus (GTK_WIDGET (self->pack_panel));
  else if (had_focus && !gtk_toggle_button_get_active (self->parts.panel_button))
    mc_editor_layout_show_board (self);
}

gboolean
mc_editor_layout_pack_has_focus (McEditorLayout *self)
{
  return self->pack_panel != NULL && mc_widget_holds_focus (GTK_WIDGET (self->pack_panel));
}

static void
uncover_board (McEditorLayout *self)
{
  if (mc_adaptive_bin_is_narrow (self->parts.bin))
    gtk_toggle_button_set_active (self->parts.pack_button, FALSE);
}

void
mc_editor_layout_show_board (McEditorLayout *self)
{
  gtk_toggle_button_set_active (self->parts.panel_button, FALSE);
  uncover_board (self);
  gtk_widget_grab_focus (GTK_WIDGET (mc_editor_board_get_board (self->parts.editor_board)));
}

void
mc_editor_layout_show_pack (McEditorLayout *self)
{
  gtk_toggle_button_set_active (self->parts.pack_button, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->pack_panel));
}

static void
toggle_pack (McEditorLayout *self)
{
  if (mc_editor_layout_pack_has_focus (self))
    gtk_toggle_button_set_active (self->parts.pack_button, FALSE);
  else
    mc_editor_layout_show_pack (self);
}

static void
toggle_details (McEditorLayout *self)
{
  if (gtk_widget_get_focus_child (self->parts.body) == GTK_WIDGET (self->parts.panel))
    {
      mc_editor_layout_show_board (self);
      return;
    }
  gtk_toggle_button_set_active (self->parts.panel_button, TRUE);
  mc_side_panel_go_to_details (self->parts.panel);
}

static void
next_problem (McEditorLayout *self)
{
  if (mc_editor_state_count_problems (self->state) > 0)
    gtk_toggle_button_set_active (self->parts.panel_button, TRUE);
  mc_side_panel_go_to_next_problem (self->parts.panel);
}

gboolean
mc_editor_layout_continue (McEditorLayout *self, McEditorLayout *earlier, gboolean keeps_pack)
{
  const gboolean shows_pack = gtk_toggle_button_get_active (earlier->parts.pack_button)
                              && (keeps_pack || !mc_adaptive_bin_is_narrow (earlier->parts.bin));

  if (earlier->pack_panel != NULL)
    add_pack_panel (self, earlier->pack_panel);
  gtk_toggle_button_set_active (self->parts.pack_button, shows_pack);
  return shows_pack;
}

McEditorLayout *
mc_editor_layout_attach (GtkWidget *page, GActionMap *actions, const McEditorParts *parts,
                         McEditorState *state, McPackPanelFunc build_pack_panel)
{
  McEditorLayout *self = g_new (McEditorLayout, 1);

  *self = (McEditorLayout){ page, *parts, state, build_pack_panel };
  g_object_set_data_full (G_OBJECT (page), "mc-editor-layout", self, g_free);
  g_signal_connect_swapped (parts->bin, "notify::narrow", G_CALLBACK (arrange), self);
  g_signal_connect_swapped (parts->bin, "notify::roomy", G_CALLBACK (arrange), self);
  g_signal_connect_swapped (parts->panel_button, "toggled", G_CALLBACK (on_details_toggled), self);
  g_signal_connect_swapped (parts->pack_button, "toggled", G_CALLBACK (on_pack_toggled), self);
  mc_action_add (actions, "details", NULL, toggle_details, self);
  mc_action_add (actions, "next-problem", NULL, next_problem, self);
  mc_action_add (actions, "pack", NULL, toggle_pack, self);
  mc_action_add (actions, "uncover-board", NULL, uncover_board, self);
  return self;
}

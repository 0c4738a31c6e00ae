/* A roomy window shows the board and both panels side by side, and a smaller one the board and
 * either panel. A narrow one shows the board under its tools, or one panel alone. */
#include "mc-editor-private.h"

#include "mc-action.h"
#include "mc-follow.h"
#include "mc-widget-utils.h"

void
mc_editor_add_pack_panel (McEditor *self, McPackPanel *earlier)
{
  self->pack_panel = mc_pack_panel_new (self->pack, self->state->document, earlier);
  gtk_widget_hide (GTK_WIDGET (self->pack_panel));
  gtk_box_append (GTK_BOX (self->body), GTK_WIDGET (self->pack_panel));
  mc_pack_commands_set_panel (self->pack_commands, self->pack_panel);
}

static void
arrange (McEditor *self)
{
  const gboolean narrow = mc_adaptive_bin_is_narrow (self->bin);
  const gboolean shows_pack = gtk_toggle_button_get_active (self->pack_button);
  const gboolean details_fit = !narrow && (!shows_pack || mc_adaptive_bin_is_roomy (self->bin));
  const gboolean details_alone =
      narrow && !shows_pack && gtk_toggle_button_get_active (self->panel_button);
  const gboolean shows_board = !narrow || !(shows_pack || details_alone);

  gtk_header_bar_set_decoration_layout (self->header, narrow ? ":close" : NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->body),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (self->tool_area), GTK_POLICY_NEVER,
                                  narrow ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC);
  mc_toolbox_set_narrow (self->toolbox, narrow);
  gtk_widget_set_visible (self->tool_area, shows_board);
  gtk_widget_set_visible (GTK_WIDGET (self->editor_board), shows_board);
  gtk_widget_set_visible (GTK_WIDGET (self->panel), details_fit || details_alone);
  gtk_widget_set_visible (self->bottom_bar, !details_fit);
  if (self->pack_panel != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->pack_panel), shows_pack);
  if (shows_pack && !details_fit)
    gtk_toggle_button_set_active (self->panel_button, FALSE);
}

static void
on_details_toggled (McEditor *self)
{
  if (gtk_toggle_button_get_active (self->panel_button) && !mc_adaptive_bin_is_roomy (self->bin))
    gtk_toggle_button_set_active (self->pack_button, FALSE);
  arrange (self);
}

static void
on_pack_toggled (McEditor *self)
{
  const gboolean shows = gtk_toggle_button_get_active (self->pack_button);
  const gboolean had_focus = mc_editor_pack_has_focus (self);

  if (shows && self->pack_panel == NULL)
    mc_editor_add_pack_panel (self, NULL);
  arrange (self);
  if (shows)
    gtk_widget_grab_focus (GTK_WIDGET (self->pack_panel));
  else if (had_focus && !gtk_toggle_button_get_active (self->panel_button))
    mc_editor_show_board (self);
}

gboolean
mc_editor_pack_has_focus (McEditor *self)
{
  return self->pack_panel != NULL && mc_widget_holds_focus (GTK_WIDGET (self->pack_panel));
}

static void
uncover_board (McEditor *self)
{
  if (mc_adaptive_bin_is_narrow (self->bin))
    gtk_toggle_button_set_active (self->pack_button, FALSE);
}

void
mc_editor_show_board (McEditor *self)
{
  gtk_toggle_button_set_active (self->panel_button, FALSE);
  uncover_board (self);
  gtk_widget_grab_focus (GTK_WIDGET (mc_editor_board_get_board (self->editor_board)));
}

void
mc_editor_show_pack (McEditor *self)
{
  gtk_toggle_button_set_active (self->pack_button, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->pack_panel));
}

static void
toggle_pack (McEditor *self)
{
  if (mc_editor_pack_has_focus (self))
    gtk_toggle_button_set_active (self->pack_button, FALSE);
  else
    mc_editor_show_pack (self);
}

static void
toggle_details (McEditor *self)
{
  if (gtk_widget_get_focus_child (self->body) == GTK_WIDGET (self->panel))
    {
      mc_editor_show_board (self);
      return;
    }
  gtk_toggle_button_set_active (self->panel_button, TRUE);
  mc_side_panel_go_to_details (self->panel);
}

static void
next_problem (McEditor *self)
{
  if (mc_editor_state_count_problems (self->state) > 0)
    gtk_toggle_button_set_active (self->panel_button, TRUE);
  mc_side_panel_go_to_next_problem (self->panel);
}

void
mc_editor_set_up_layout (McEditor *self)
{
  mc_follow (self->bin, "notify::narrow", arrange, self);
  mc_follow (self->bin, "notify::roomy", arrange, self);
  mc_follow (self->panel_button, "toggled", on_details_toggled, self);
  mc_follow (self->pack_button, "toggled", on_pack_toggled, self);
  mc_action_add (self->actions, "details", NULL, toggle_details, self);
  mc_action_add (self->actions, "next-problem", NULL, next_problem, self);
  mc_action_add (self->actions, "pack", NULL, toggle_pack, self);
  mc_action_add (self->actions, "uncover-board", NULL, uncover_board, self);
}

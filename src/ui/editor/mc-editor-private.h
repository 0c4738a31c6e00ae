/* What the editor's page shares with its layout. */
#pragma once

#include "mc-adaptive-bin.h"
#include "mc-editor-board.h"
#include "mc-editor.h"
#include "mc-pack-commands.h"
#include "mc-side-panel.h"
#include "mc-toolbox.h"

struct _McEditor
{
  McPage parent_instance;

  McAdaptiveBin *bin;
  GtkHeaderBar *header;
  GtkLabel *title, *subtitle, *summary;
  GtkWidget *stale_banner, *recovery_banner, *body, *tool_area, *bottom_bar;
  McToolbox *toolbox;
  McEditorBoard *editor_board;
  McSidePanel *panel;
  GtkToggleButton *panel_button, *pack_button;
  GtkMenuButton *open_button, *menu_button;
  GMenu *open_menu, *recent_section, *file_section, *main_menu;

  McEditorState *state;
  GtkWidget *play; /* (nullable): in place of `bin`, during a test play */
  GActionMap *actions;
  McLevelSaver *saver;

  McPackDraft *pack;
  McPackCommands *pack_commands;
  McPackPanel *pack_panel; /* NULL until it is first shown */
  gboolean starts_in_pack; /* the page's first focus goes there */
};

/* Follows the window's width and the two buttons that show the panels. */
void mc_editor_set_up_layout (McEditor *self);

/* Both bring their part into view, and give it the focus. */
void mc_editor_show_board (McEditor *self);
void mc_editor_show_pack (McEditor *self);

/* Builds the pack's panel. See mc_pack_panel_new(). */
void mc_editor_add_pack_panel (McEditor *self, McPackPanel *earlier);

gboolean mc_editor_pack_has_focus (McEditor *self);

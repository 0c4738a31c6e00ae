/* Decides which parts of the editor's page show. A roomy window has the board and both panels side
 * by side, and a smaller one the board and either panel. A narrow one has the board under its
 * tools, or one panel alone. */
#pragma once

#include "mc-adaptive-bin.h"
#include "mc-editor-board.h"
#include "mc-pack-panel.h"
#include "mc-side-panel.h"
#include "mc-toolbox.h"

typedef struct _McEditorLayout McEditorLayout;

/* Children of the page. */
typedef struct
{
  McAdaptiveBin *bin;
  GtkHeaderBar *header;
  GtkWidget *body, *tool_area, *bottom_bar;
  McToolbox *toolbox;
  McEditorBoard *editor_board;
  McSidePanel *panel;
  GtkToggleButton *panel_button, *pack_button;
} McEditorParts;

/* Builds the pack's panel, when that is first needed. See mc_pack_panel_new() for @earlier. */
typedef McPackPanel *(*McPackPanelFunc) (GtkWidget *page, McPackPanel *earlier);

/* Adds its actions. Returns: (transfer none): it lasts as long as @page. */
McEditorLayout *mc_editor_layout_attach (GtkWidget *page, GActionMap *actions,
                                         const McEditorParts *parts, McEditorState *state,
                                         McPackPanelFunc build_pack_panel);

/* Shows the pack as @earlier, the layout of the page before, does. In a narrow window the pack
 * makes way for the board, unless @keeps_pack. Returns: whether the pack shows. */
gboolean mc_editor_layout_continue (McEditorLayout *self, McEditorLayout *earlier,
                                    gboolean keeps_pack);

/* Both bring their part into view, and give it the focus. */
void mc_editor_layout_show_board (McEditorLayout *self);
void mc_editor_layout_show_pack (McEditorLayout *self);

gboolean mc_editor_layout_pack_has_focus (McEditorLayout *self);

/* What the files that make up McEditor share. */
#pragma once

#include "mc-adaptive-bin.h"
#include "mc-editor-board.h"
#include "mc-editor.h"
#include "mc-side-panel.h"
#include "mc-toolbox.h"

typedef void (*McChosenFunc) (McEditor *self, const char *path);

typedef struct
{
  const char *title, *folder;
  const char *name;                    /* to suggest for saving, or NULL to open a file */
  const char *kind;                    /* what such files are called */
  const char *ending;                  /* static, and without its dot */
  McChosenFunc done;                   /* called if a file is chosen */
  gboolean (*fits) (const char *path); /* (nullable): whether another ending will do too */
} McFileRequest;

struct _McEditor
{
  McPage parent_instance;

  McAdaptiveBin *bin;
  GtkHeaderBar *header;
  GtkLabel *title, *subtitle, *summary;
  GtkWidget *stale_banner, *recovery_banner, *body, *tool_area;
  McToolbox *toolbox;
  McEditorBoard *canvas;
  McSidePanel *panel;
  GtkToggleButton *panel_button;
  GtkMenuButton *open_button, *menu_button;
  GMenu *open_menu, *recent_section, *file_section, *main_menu;

  McDocument *opening; /* until the page is shown, when it gives way to `state` */
  McEditorState *state;
  GtkWidget *play;               /* (nullable): in place of `bin`, during a test play */
  GtkFileChooserNative *chooser; /* (nullable) */
  McFileRequest request;         /* the chooser's ending and functions */
};

/* mc-editor.c */

/* Takes @document, and passes on its NULL. */
McPage *mc_editor_new (McDocument *document);
void mc_editor_show_board (McEditor *self);
void mc_editor_toggle_details (McEditor *self);
void mc_editor_next_problem (McEditor *self);
void mc_editor_test (McEditor *self);
void mc_editor_end_test (McEditor *self);
void mc_editor_report (McEditor *self, const char *heading, const GError *error);

/* Returns: (transfer full) (nullable): NULL, once the user has been told what is missing. */
McLevel *mc_editor_require_level (McEditor *self);

/* mc-editor-commands.c */
void mc_editor_install_commands (GtkWidgetClass *klass);
void mc_editor_update_commands (McEditor *self);

/* mc-editor-keys.c. Returns: (transfer none): the keys that yield to a text field. */
GtkShortcutController *mc_editor_add_keys (GtkWidget *desk);

/* mc-editor-clipboard.c */
void mc_editor_cut (McEditor *self);
void mc_editor_copy (McEditor *self);
void mc_editor_paste (McEditor *self);
void mc_editor_copy_level (McEditor *self);
void mc_editor_paste_level (McEditor *self);

/* mc-editor-opening.c. Each of these replaces the page, and so passes the guard. */
void mc_editor_start (McEditor *self, const char *text);
void mc_editor_start_blank (McEditor *self);
void mc_editor_generate (McEditor *self, int difficulty);
void mc_editor_recover (McEditor *self);
void mc_editor_open (McEditor *self);
void mc_editor_open_path (McEditor *self, const char *path);
void mc_editor_accept_drops (McEditor *self);

/* mc-editor-saving.c */
void mc_editor_save (McEditor *self);
void mc_editor_save_as (McEditor *self);
void mc_editor_save_to_pack (McEditor *self);
void mc_editor_reload (McEditor *self);
void mc_editor_confirm_leave (McPage *page, GTask *task);

/* mc-editor-export.c. @format is an McPaperFormat. */
void mc_editor_export (McEditor *self, int format);

/* mc-editor-chooser.c. Makes `chooser`, for the caller to show. It comes back until a name to save
 * under has its ending. */
void mc_editor_prepare_chooser (McEditor *self, const McFileRequest *request);

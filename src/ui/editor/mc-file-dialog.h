/* Asks for a file to open or save. It comes back until a name to save under has its ending. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *title, *folder;
  const char *name;   /* to suggest for saving, or NULL to open a file */
  const char *kind;   /* what such files are called */
  const char *ending; /* static, and without its dot */
  void (*done) (gpointer data, const char *path); /* called if a file is chosen */
  gpointer data;
  gboolean (*fits) (const char *path); /* (nullable): whether another ending will do too */
} McFileRequest;

typedef struct _McFileDialog McFileDialog;

/* Returns: (transfer none): the one dialog that @page has, for as long as it lasts. */
McFileDialog *mc_file_dialog_of (GtkWidget *page);

/* Replaces the chooser. Returns: (transfer none): the new one, for the caller to show. */
GtkNativeDialog *mc_file_dialog_prepare (McFileDialog *self, const McFileRequest *request);

/* Returns: (transfer none) (nullable): the one prepared last. */
GtkFileChooser *mc_file_dialog_get_chooser (McFileDialog *self);

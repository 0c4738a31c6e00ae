/* A screen that fills the window: the picker, a game, the editor. It brings its own header bar, and
 * stacks the children of its template from top to bottom. A page knows no other page, nor the
 * window, which answers its signals "title-changed", "navigate" and "toast". */
#pragma once

#include "mc-pack.h"

#include <gtk/gtk.h>

#define MC_TYPE_PAGE (mc_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (McPage, mc_page, MC, PAGE, GtkBox)

struct _McPageClass
{
  GtkBoxClass parent_class;

  /* Returns: (transfer floating): a new page in the same state, built in the present language. */
  McPage *(*rebuild) (McPage *self);

  /* Optional. Asked before the page is replaced or the window closes. Return TRUE on @task
   * (transfer full) once nothing can be lost, or FALSE to stay. */
  void (*confirm_leave) (McPage *self, GTask *task);
};

/* The window's title while this page shows. */
void mc_page_set_title (McPage *self, const char *title);
const char *mc_page_get_title (McPage *self);

/* A page still to be built. The window builds it only once the present page has agreed to leave,
 * and so has saved what the new one may read. */
typedef struct
{
  McPage *(*build) (gpointer data); /* Returns: (transfer floating) */
  gpointer data;
  GDestroyNotify free; /* (nullable): for data */
} McPageFactory;

/* Each with the fields of McDestination that it reads. */
typedef enum
{
  MC_TO_PICKER, /* pack and level_key, both nullable */
  MC_TO_WORLDS,
  MC_TO_LEVEL, /* entry */
  MC_TO_FILE,  /* path */
  MC_TO_TEXT,  /* text */
  MC_TO_DAILY,
  MC_TO_PUZZLE,    /* difficulty, classic and spectrum */
  MC_TO_EDITOR,    /* path, or NULL for a blank level */
  MC_TO_EDIT_COPY, /* entry */
  MC_TO_RECOVERY,
  MC_TO_OWN_PAGE /* factory (transfer full), for a page of the caller's own folder */
} McDestinationKind;

typedef struct
{
  McDestinationKind kind;
  McLevelEntry *entry;
  McPack *pack;
  const char *level_key, *path, *text;
  McDifficulty difficulty;
  gboolean classic, spectrum;
  McPageFactory factory;
} McDestination;

/* These take any @widget on a page, and do nothing once that has left the window. */
void mc_page_go (gpointer widget, McDestination destination);

/* Toasts of plain text. News goes away by itself; trouble stays until it is dismissed. */
void mc_page_tell (gpointer widget, const char *news);
void mc_page_warn (gpointer widget, const char *trouble);

/* Ends a page's main menu with the items from Preferences to About. */
void mc_page_append_common_items (GMenu *menu);

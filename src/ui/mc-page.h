/* A screen that fills the window: the picker, a game, the editor. It brings its own header bar, and
 * stacks the children of its template from top to bottom. */
#pragma once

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

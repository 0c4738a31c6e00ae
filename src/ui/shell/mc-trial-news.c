#include "mc-trial-news.h"

#include "mc-toasts.h"

#define SHOWN "mc-trial-news"

static McToasts *
find_toasts (McWindow *window)
{
  GtkWidget *child = gtk_widget_get_last_child (gtk_window_get_child (GTK_WINDOW (window)));

  while (!MC_IS_TOASTS (child))
    child = gtk_widget_get_prev_sibling (child);
  return MC_TOASTS (child);
}

void
mc_trial_news_show (McWindow *window, McTranslationTrial *trial)
{
  const char *report = mc_translation_trial_get_report (trial);
  const gboolean has_failed = mc_translation_trial_has_failed (trial);
  McToasts *toasts = find_toasts (window);

  mc_toasts_drop (toasts, g_object_get_data (G_OBJECT (toasts), SHOWN));
  g_object_set_data_full (G_OBJECT (toasts), SHOWN, g_strdup (report), g_free);
  mc_toasts_add (toasts, report, has_failed);
  if (has_failed)
    (void) fprintf (stderr, "%s\n", report);
}

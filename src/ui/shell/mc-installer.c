#include "mc-installer.h"

#include "mc-app-stores.h"
#include "mc-dialogs.h"
#include "mc-launch.h"
#include "mc-offer-view.h"
#include "mc-pack-folder.h"

#include <glib/gi18n.h>

#define DIALOG_CHROME_HEIGHT 290
#define MIN_VIEW_HEIGHT 100
#define MAX_VIEW_HEIGHT 460

enum
{
  ANSWER_CANCEL,
  ANSWER_INSTALL,
  ANSWER_UPDATE
};

typedef struct
{
  McWindow *window; /* (nullable): a weak pointer */
  char *path;
  McPackOffer *offer; /* (nullable) */
  gboolean updates;
} Job;

static GQueue jobs; /* the first is under way */

static void begin (Job *job);

static gboolean
has_window (const Job *job)
{
  return job->window != NULL && gtk_window_get_application (GTK_WINDOW (job->window)) != NULL;
}

static void
end (Job *job)
{
  g_clear_weak_pointer (&job->window);
  g_clear_pointer (&job->offer, mc_pack_offer_free);
  g_free (job->path);
  g_free (g_queue_pop_head (&jobs));
  if (jobs.length > 0)
    begin (g_queue_peek_head (&jobs));
}

static void
run_in_worker (Job *job, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, done, job);

  gtk_widget_set_cursor_from_name (GTK_WIDGET (job->window), "progress");
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, work);
}

static void
return_result (GTask *task, gpointer result, GError *error)
{
  if (result != NULL)
    g_task_return_pointer (task, result, NULL);
  else
    g_task_return_error (task, error);
}

/* Returns: (transfer full) (nullable) */
static gpointer
take_result (const Job *job, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  gpointer value = g_task_propagate_pointer (G_TASK (result), &error);

  if (has_window (job))
    gtk_widget_set_cursor (GTK_WIDGET (job->window), NULL);
  if (has_window (job) && error != NULL)
    mc_window_warn (job->window, error->message);
  return value;
}

/* Returns: whether @folder is one of the game's packs. */
static gboolean
show_pack (McWindow *window, const char *folder, gboolean is_updated)
{
  mc_library_refresh (mc_app_library ());

  McPack *pack = mc_library_find_folder (mc_app_library (), folder);
  if (pack == NULL)
    return FALSE;

  g_autofree char *title = mc_pack_folder_title (mc_pack_get_folder (pack));
  g_autofree char *news = is_updated ? g_strdup_printf (_ ("The pack “%s” is updated."), title)
                                     : g_strdup_printf (_ ("The pack “%s” is installed."), title);
  mc_launch_destination (window, &(McDestination){ MC_TO_PICKER, .pack = pack });
  mc_window_tell (window, news);
  return TRUE;
}

static void
write_in_worker (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  char *folder = job->updates ? mc_pack_offer_update (job->offer, &error)
                              : mc_pack_offer_install (job->offer, &error);

  if (error != NULL)
    g_prefix_error (&error, "%s ",
                    job->updates ? _ ("The pack stays as it was.")
                                 : _ ("The pack is not installed."));
  return_result (task, folder, error);
}

static void
on_written (GObject *unused, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autofree char *folder = take_result (job, result);

  if (folder != NULL && has_window (job))
    show_pack (job->window, folder, job->updates);
  end (job);
}

static void
take_answer (int answer, gpointer data)
{
  Job *job = data;

  job->updates = answer == ANSWER_UPDATE;
  if (answer != ANSWER_CANCEL && has_window (job))
    run_in_worker (job, write_in_worker, on_written);
  else
    end (job);
}

static void
ask (Job *job)
{
  const McPackOffer *offer = job->offer;
  const int room = gtk_widget_get_height (GTK_WIDGET (job->window)) - DIALOG_CHROME_HEIGHT;
  g_autofree char *body = mc_offer_describe (offer);
  McQuestion question = { offer->title,
                          body,
                          mc_offer_view_new (offer, CLAMP (room, MIN_VIEW_HEIGHT, MAX_VIEW_HEIGHT)),
                          { { offer->levels->len > 0 ? _ ("_Cancel") : _ ("_Close") } } };

  if (offer->levels->len > 0 && offer->update == NULL)
    question.answers[ANSWER_INSTALL] = (McAnswer){ _ ("_Install"), MC_ANSWER_SUGGESTED };
  else if (offer->levels->len > 0)
    {
      question.answers[ANSWER_INSTALL].label = _ ("_Keep Both");
      question.answers[ANSWER_UPDATE].label = _ ("_Update");
      question.answers[mc_pack_offer_is_doubtful (offer) ? ANSWER_INSTALL : ANSWER_UPDATE].style =
          MC_ANSWER_SUGGESTED;
    }
  mc_dialog_ask (GTK_WIDGET (mc_window_get_page (job->window)), &question, take_answer, job);
}

/* At launch the pack may be read before the window has the size that the dialog must fit. */
static gboolean
ask_when_shown (gpointer data)
{
  Job *job = data;

  if (!has_window (job))
    end (job);
  else if (gtk_widget_get_width (GTK_WIDGET (job->window)) > 0)
    ask (job);
  else
    g_timeout_add (20, ask_when_shown, job);
  return G_SOURCE_REMOVE;
}

static void
read_in_worker (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  McPackOffer *offer = mc_pack_offer_read (((Job *) data)->path, &error);

  return_result (task, offer, error);
}

static void
on_read (GObject *unused, GAsyncResult *result, gpointer data)
{
  Job *job = data;

  job->offer = take_result (job, result);
  if (job->offer != NULL)
    ask_when_shown (job);
  else
    end (job);
}

static void
begin (Job *job)
{
  if (has_window (job) && !show_pack (job->window, job->path, FALSE))
    run_in_worker (job, read_in_worker, on_read);
  else
    end (job);
}

void
mc_installer_offer (McWindow *window, const char *path)
{
  Job *job = g_new0 (Job, 1);

  g_set_weak_pointer (&job->window, window);
  job->path =
      g_str_equal (basename (path), MC_PACK_FILE) ? g_path_get_dirname (path) : g_strdup (path);
  g_queue_push_tail (&jobs, job);
  if (jobs.length == 1)
    begin (job);
}

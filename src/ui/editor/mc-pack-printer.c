#include "mc-pack-printer.h"

#include "mc-dialogs.h"
#include "mc-editor-messages.h"
#include "mc-file-dialog.h"
#include "mc-file-writer.h"
#include "mc-pack-dialogs.h"
#include "mc-pack-exporter.h"
#include "mc-page.h"
#include "mc-print-booklet.h"
#include "mc-solver.h"
#include "mc-user-packs.h"

#include <glib/gi18n.h>

#define JOB_KEY "mc-print-job"
#define TIMEOUT_SECONDS 10.0
/* A booklet that takes longer gets a dialog in which it can be cancelled. */
#define PATIENCE_MS 300

enum
{
  CANCEL,
  SAVE_PDF,
  PRINT
};

/* Counted, since the page, the worker and the print dialog each hold it. */
typedef struct
{
  GtkWidget *page;
  McPackListing *listing;
  char *title;
  McPrintPack pack;
  McPrintLevel *levels; /* the playable ones, which own their answers */
  GtkCheckButton *answers_button;
  gboolean has_answers;
  int n_unanswered;
  char *path; /* NULL for paper */
  GBytes *pdf;
  McBooklet *booklet;
  GCancellable *cancellable;
  guint patience;
  GtkWidget *spinner; /* (nullable): in that dialog */
} Job;

static void
job_clear (gpointer data)
{
  Job *self = data;

  for (int i = 0; i < self->listing->n_playable; i++)
    mc_grid_free ((McGrid *) self->levels[i].solved);
  g_free (self->levels);
  g_free (self->title);
  g_free (self->path);
  g_clear_pointer (&self->pdf, g_bytes_unref);
  g_clear_pointer (&self->booklet, mc_booklet_free);
  g_object_unref (self->cancellable);
  mc_pack_listing_unref (self->listing);
}

static void
job_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, job_clear);
}

static Job *
job_new (GtkWidget *page, McPackListing *listing)
{
  Job *self = g_atomic_rc_box_new0 (Job);
  int chapter = -1;

  self->page = page;
  self->listing = mc_pack_listing_ref (listing);
  self->title = mc_pack_info_title (listing->info, listing->folder);
  self->pack = (McPrintPack){ self->title, listing->info->author };
  self->levels = g_new0 (McPrintLevel, listing->n_playable);
  self->cancellable = g_cancellable_new ();
  for (int i = 0, n = 0; i < listing->n_items; i++)
    if (listing->items[i].entry->level != NULL)
      {
        const McPackItem *item = &listing->items[i];

        self->levels[n++] =
            (McPrintLevel){ item->entry->level, NULL, item->number, &self->pack,
                            item->chapter != chapter
                                ? mc_title_get (mc_pack_listing_chapter_title (listing, i))
                                : NULL };
        chapter = item->chapter;
      }
  return self;
}

static void
find_answer (Job *self, McPrintLevel *entry)
{
  McSolveOptions options = mc_solve_options_for_level (entry->level->grid, entry->level->stock);

  options.timeout = TIMEOUT_SECONDS;
  options.max_solutions = 1;

  g_autoptr (McVerdict) verdict = mc_solve (entry->level->grid, &options, self->cancellable);
  if (verdict->status == MC_SOLVABLE)
    entry->solved = mc_verdict_apply (verdict, 0, entry->level->grid);
  else
    self->n_unanswered++;
}

static void
prepare_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *self = data;
  const int n_levels = self->listing->n_playable;
  GError *error = NULL;

  for (int i = 0; self->has_answers && i < n_levels && !g_cancellable_is_cancelled (cancellable);
       i++)
    find_answer (self, &self->levels[i]);
  if (g_task_return_error_if_cancelled (task))
    return;
  if (self->path != NULL)
    self->pdf = mc_print_render (self->levels, n_levels, MC_PRINT_PDF, &error);
  else
    self->booklet = mc_booklet_new (self->levels, n_levels);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

/* Centred on whatever paper has been chosen. */
static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Job *self)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  const double width = gtk_print_context_get_width (context);
  const double height = gtk_print_context_get_height (context);
  const double scale = MIN (width / MC_BOOKLET_WIDTH, height / MC_BOOKLET_HEIGHT);

  cairo_translate (cr, (width - scale * MC_BOOKLET_WIDTH) / 2,
                   (height - scale * MC_BOOKLET_HEIGHT) / 2);
  cairo_scale (cr, scale, scale);
  mc_booklet_draw_page (self->booklet, cr, page);
}

static void
on_printed (GtkWidget *page, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  mc_page_warn (page, error->message);
}

static void
open_print_dialog (Job *self)
{
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", self->title, "n-pages",
                    mc_booklet_count_pages (self->booklet), "unit", GTK_UNIT_POINTS,
                    "use-full-page", TRUE, "embed-page-setup", TRUE, "allow-async", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (operation), JOB_KEY, g_atomic_rc_box_acquire (self), job_unref);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), self);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), self->page,
                           G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (self->page)), NULL);
}

static void
on_prepared (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  Job *self = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  const gboolean is_ready = g_task_propagate_boolean (G_TASK (result), &error)
                            && (self->path == NULL
                                || mc_file_write (self->path, g_bytes_get_data (self->pdf, NULL),
                                                  g_bytes_get_size (self->pdf), &error));

  g_clear_handle_id (&self->patience, g_source_remove);
  if (self->spinner != NULL)
    gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (self->spinner)));
  if (gtk_widget_get_root (self->page) == NULL
      || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_autofree char *warning = g_strdup_printf (
      ngettext ("%d level has no answer in the booklet, since no solution was found.",
                "%d levels have no answer in the booklet, since no solution was found.",
                self->n_unanswered),
      self->n_unanswered);
  if (is_ready && self->n_unanswered > 0)
    mc_page_warn (page, warning);
  if (!is_ready)
    mc_editor_show_error (self->page, _ ("The pack could not be printed"), error);
  else if (self->path != NULL)
    mc_page_tell (page, _ ("The booklet has been saved."));
  else
    open_print_dialog (self);
}

static void
stop_waiting (int answer, gpointer data)
{
  Job *self = data;

  self->spinner = NULL;
  g_cancellable_cancel (self->cancellable);
  job_unref (self);
}

static void
show_waiting (gpointer data)
{
  Job *self = data;

  self->patience = 0;
  if (gtk_widget_get_root (self->page) == NULL)
    return;
  self->spinner = g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "height-request", 32, NULL);
  mc_dialog_ask (self->page,
                 &(McQuestion){ _ ("Preparing the booklet…"), NULL, self->spinner,
                                .answers = { { _ ("_Cancel") } } },
                 stop_waiting, g_atomic_rc_box_acquire (self));
}

static void
prepare (gpointer data, const char *path)
{
  Job *self = data;
  g_autoptr (GTask) task =
      g_task_new (NULL, self->cancellable, on_prepared, g_object_ref (self->page));

  self->path = g_strdup (path);
  self->patience = g_timeout_add_once (PATIENCE_MS, show_waiting, self);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self), job_unref);
  g_task_run_in_thread (task, prepare_in_thread);
}

static void
on_answer (int answer, gpointer data)
{
  Job *self = data;
  g_autofree char *name = mc_slug (self->title, "booklet");

  self->has_answers = gtk_check_button_get_active (self->answers_button);
  if (answer == PRINT)
    prepare (self, NULL);
  else if (answer == SAVE_PDF)
    gtk_native_dialog_show (mc_file_dialog_prepare (
        mc_file_dialog_of (self->page), &(McFileRequest){ _ ("Save the Booklet"), g_get_home_dir (),
                                                          name, "PDF", "pdf", prepare, self }));
}

static char *
describe_omission (const McPackListing *listing)
{
  g_autofree char *which = mc_pack_describe_unplayable (listing);

  return g_strconcat (which, " ", _ ("The booklet has only the levels that can."), NULL);
}

void
mc_pack_print (GtkWidget *page, McPackDraft *pack)
{
  McPackListing *listing = mc_pack_require_sound (page, pack, _ ("The pack could not be printed"));

  if (listing != NULL && listing->n_playable == 0)
    mc_page_tell (page, _ ("The pack has no level that can be played yet."));
  if (listing == NULL || listing->n_playable == 0)
    return;

  Job *self = job_new (page, listing);
  g_autofree char *heading = g_strdup_printf (_ ("Print “%s”"), self->title);
  g_autofree char *body =
      listing->n_playable < listing->n_items ? describe_omission (listing) : NULL;

  g_object_set_data_full (G_OBJECT (page), JOB_KEY, self, job_unref);
  self->answers_button =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("With the answers at the back"), "active",
                    TRUE, "halign", GTK_ALIGN_CENTER, NULL);
  mc_dialog_ask (page,
                 &(McQuestion){ heading, body, GTK_WIDGET (self->answers_button),
                                .answers = { [CANCEL] = { _ ("_Cancel") },
                                             [SAVE_PDF] = { _ ("_Save as PDF…") },
                                             [PRINT] = { _ ("_Print…"), MC_ANSWER_SUGGESTED } } },
                 on_answer, self);
}

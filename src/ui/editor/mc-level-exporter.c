#include "mc-level-exporter.h"

#include "mc-action.h"
#include "mc-editor-messages.h"
#include "mc-file-writer.h"
#include "mc-level-files.h"
#include "mc-page.h"
#include "mc-print.h"

#include <glib/gi18n.h>

#define SOLUTION_CHOICE "solution"

typedef struct
{
  GtkWidget *page;
  McEditorState *state;
  McFileDialog *dialog;
} Exporter;

static const struct
{
  const char *kind, *ending;
} formats[] = {
  [MC_PRINT_PNG] = { "PNG", "png" },
  [MC_PRINT_SVG] = { "SVG", "svg" },
  [MC_PRINT_PDF] = { "PDF", "pdf" },
};

/* Returns: (nullable) */
static const McVerdict *
winning_verdict (Exporter *self)
{
  const McVerdict *verdict = mc_analysis_get_findings (self->state->analysis)->verdict;
  const gboolean is_current = verdict != NULL && !mc_analysis_is_solving (self->state->analysis);

  return is_current && verdict->status == MC_SOLVABLE ? verdict : NULL;
}

static gboolean
names_a_format (const char *path)
{
  McPrintFormat format;

  return mc_print_format_from_path (path, &format, NULL);
}

static void
export_to (gpointer data, const char *path)
{
  Exporter *self = data;
  const char *choice =
      gtk_file_chooser_get_choice (mc_file_dialog_get_chooser (self->dialog), SOLUTION_CHOICE);
  const McVerdict *verdict = g_strcmp0 (choice, "true") == 0 ? winning_verdict (self) : NULL;
  g_autoptr (McLevel) level = mc_editor_require_level (self->page, self->state);
  const char *own = mc_document_get_path (self->state->document);
  g_autoptr (GError) error = NULL;

  if (level == NULL)
    return;
  if (own != NULL && mc_file_is_same (own, path))
    {
      mc_file_report_unwritten (path, G_IO_ERROR_EXISTS, _ ("It is the level’s own file."), &error);
      mc_editor_show_error (self->page, _ ("The level could not be exported"), error);
      return;
    }

  g_autoptr (McGrid) solved = verdict != NULL ? mc_verdict_apply (verdict, 0, level->grid) : NULL;
  if (mc_print_write (&(McPrintLevel){ level, solved }, 1, path, &error))
    mc_page_tell (self->page, _ ("The level has been exported."));
  else
    mc_editor_show_error (self->page, _ ("The level could not be exported"), error);
}

static void export(Exporter *self, GVariant *argument)
{
  const McPrintFormat format = g_variant_get_int32 (argument);
  const char *folder = mc_document_get_folder (self->state->document);
  g_autoptr (McLevel) level = mc_editor_require_level (self->page, self->state);
  g_autofree char *name =
      mc_level_files_file_name (mc_draft_get_text (self->state->draft), formats[format].ending);

  if (level == NULL)
    return;
  /* The user's packs lie in a hidden folder, where nobody would look for a picture. */
  if (mc_level_files_is_user_pack (folder))
    folder = g_get_home_dir ();

  GtkNativeDialog *chooser = mc_file_dialog_prepare (
      self->dialog, &(McFileRequest){ _ ("Export Level"), folder, name, formats[format].kind,
                                      formats[format].ending, export_to, self, names_a_format });
  if (winning_verdict (self) != NULL)
    gtk_file_chooser_add_choice (GTK_FILE_CHOOSER (chooser), SOLUTION_CHOICE,
                                 _ ("Include the solution"), NULL, NULL);
  gtk_native_dialog_show (chooser);
}

void
mc_level_exporter_attach (GtkWidget *page, GActionMap *actions, McEditorState *state,
                          McFileDialog *dialog)
{
  Exporter *self = g_new (Exporter, 1);

  *self = (Exporter){ page, state, dialog };
  g_object_set_data_full (G_OBJECT (page), "mc-level-exporter", self, g_free);
  mc_action_add (actions, "export", "i", export, self);
}

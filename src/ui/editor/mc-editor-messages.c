#include "mc-editor-messages.h"

#include "mc-dialogs.h"
#include "mc-level-files.h"
#include "mc-page.h"
#include "mc-playable.h"
#include "mc-user-packs.h"
#include "mc-verdict-text.h"

#include <glib/gi18n.h>

void
mc_editor_show_error (GtkWidget *page, const char *heading, const GError *error)
{
  mc_dialog_ask (page, &(McQuestion){ heading, error->message, .answers = { { _ ("_OK") } } }, NULL,
                 NULL);
}

McLevel *
mc_editor_require_level (GtkWidget *page, const McEditorState *state)
{
  McLevel *level = mc_playable_level (state->draft);

  if (level != NULL)
    return level;

  g_auto (McVerdictText) text = mc_verdict_text_unfinished (state);
  g_autofree char *message = g_strconcat (text.headline, "\n", text.advice, NULL);
  mc_page_tell (page, message);
  return NULL;
}

char *
mc_editor_describe_place (McDocument *document)
{
  const char *path = mc_document_get_path (document);

  if (path != NULL && !mc_level_files_is_user_pack (mc_document_get_folder (document)))
    return g_filename_display_name (path);

  g_autofree char *pack = mc_pack_folder_title (mc_document_get_folder (document));
  if (path == NULL)
    /* Translators: %s is the title of a pack. */
    return g_strdup_printf (_ ("Will be saved in “%s”"), pack);

  g_autofree char *name = g_filename_display_basename (path);
  return g_strconcat (pack, " / ", name, NULL);
}

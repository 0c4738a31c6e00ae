#include "mc-editor-messages.h"

#include "mc-dialogs.h"
#include "mc-page.h"
#include "mc-playable.h"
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

#include "mc-remove-pack.h"

#include "mc-app-stores.h"
#include "mc-dialogs.h"
#include "mc-pack-folder.h"
#include "mc-page.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *page;
  GFile *folder;
  char *title;
} Removal;

static void
remove_pack (const Removal *removal)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message =
      g_file_trash (removal->folder, NULL, &error)
          ? g_strdup_printf (_ ("The pack “%s” is in the trash."), removal->title)
          /* Translators: a pack's title, then the cause. */
          : g_strdup_printf (_ ("The pack “%s” cannot be moved to the trash: %s"), removal->title,
                             error->message);

  mc_library_refresh (mc_app_library ());
  (error == NULL ? mc_page_tell : mc_page_warn) (removal->page, message);
}

static void
take_answer (int answer, gpointer data)
{
  g_autofree Removal *removal = data;

  if (answer == 1)
    remove_pack (removal);
  g_object_unref (removal->folder);
  g_free (removal->title);
}

void
mc_remove_pack_ask (GtkWidget *widget, const char *folder)
{
  /* @widget may go with the pack. */
  const Removal removal = { gtk_widget_get_ancestor (widget, MC_TYPE_PAGE),
                            g_file_new_for_path (folder), mc_pack_folder_title (folder) };
  /* Translators: %s is the title of a pack. */
  g_autofree char *heading = g_strdup_printf (_ ("Remove “%s”?"), removal.title);
  const McQuestion question = {
    heading,
    _ ("Its folder goes to the trash. Your records stay, and return if the pack does."),
    .answers = { { _ ("_Cancel") }, { _ ("_Remove"), MC_ANSWER_DESTRUCTIVE } },
  };

  mc_dialog_ask (removal.page, &question, take_answer, g_memdup2 (&removal, sizeof removal));
}

#include "mc-pack-exporter.h"

#include "mc-dialogs.h"
#include "mc-editor-messages.h"
#include "mc-file-dialog.h"
#include "mc-pack-dialogs.h"
#include "mc-pack-edits.h"
#include "mc-page.h"
#include "mc-user-packs.h"
#include "mc-zip.h"

#include <glib/gi18n.h>

/* The page holds the pack while the questions last. */
#define PACK_KEY "mc-exported-pack"

static void
export_to (gpointer page, const char *path)
{
  McPackDraft *pack = g_object_get_data (page, PACK_KEY);
  g_autoptr (GError) error = NULL;

  /* With an Id, the next zip updates this one. A folder that cannot be written goes without. */
  if (mc_pack_draft_read (pack)->info->id == NULL)
    mc_pack_identify (pack, NULL);
  if (!mc_zip_write (mc_pack_draft_get_folder (pack), path, &error))
    {
      mc_editor_show_error (page, _ ("The pack could not be exported"), error);
      return;
    }

  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *news = g_strdup_printf (_ ("The pack has been exported as “%s”."), name);
  mc_page_tell (page, news);
}

static void
choose_file (int answer, gpointer page)
{
  g_autofree char *title =
      mc_pack_folder_title (mc_pack_draft_get_folder (g_object_get_data (page, PACK_KEY)));
  g_autofree char *stem = mc_slug (title, "pack");
  /* With this ending, a file manager opens it in the game. */
  g_autofree char *name = g_strconcat (stem, ".mirrorcave.zip", NULL);

  if (answer > 0)
    gtk_native_dialog_show (mc_file_dialog_prepare (
        mc_file_dialog_of (page), &(McFileRequest){ _ ("Export Pack"), g_get_home_dir (), name,
                                                    "Zip", "zip", export_to, page }));
}

char *
mc_pack_describe_unplayable (const McPackListing *listing)
{
  const int n_unplayable = listing->n_items - listing->n_playable;
  const McPackItem *first = listing->items;

  while (first->entry->level != NULL)
    first++;
  if (n_unplayable == 1)
    return g_strdup_printf (_ ("“%s” cannot be played yet."), first->name);
  return g_strdup_printf (ngettext ("“%s” and %d other level cannot be played yet.",
                                    "“%s” and %d other levels cannot be played yet.",
                                    n_unplayable - 1),
                          first->name, n_unplayable - 1);
}

static void
check_levels (GtkWidget *page, McPackDraft *pack, const char *unused)
{
  const McPackListing *listing = mc_pack_draft_get_listing (pack);

  if (listing->n_playable == listing->n_items)
    {
      choose_file (1, page);
      return;
    }

  g_autofree char *body = mc_pack_describe_unplayable (listing);
  const McQuestion question = { _ ("Export an unfinished pack?"), body,
                                .answers = { { _ ("_Cancel") }, { _ ("_Export Anyway") } } };
  mc_dialog_ask (page, &question, choose_file, page);
}

void
mc_pack_export (GtkWidget *page, McPackDraft *pack)
{
  const McPackListing *listing =
      mc_pack_require_sound (page, pack, _ ("The pack could not be exported"));
  g_autofree char *default_pack = mc_user_pack_default ();

  if (listing == NULL)
    return;
  g_object_set_data_full (G_OBJECT (page), PACK_KEY, g_object_ref (pack), g_object_unref);
  if (listing->n_playable == 0)
    mc_page_tell (page, _ ("The pack has no level that can be played yet."));
  else if (listing->info->title.plain == NULL && g_str_equal (listing->folder, default_pack))
    mc_pack_ask_details (page, pack, _ ("Give the pack a title of its own before you send it."),
                         check_levels);
  else
    check_levels (page, pack, NULL);
}

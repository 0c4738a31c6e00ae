#include "mc-level-saver.h"

#include "mc-action.h"
#include "mc-dialogs.h"
#include "mc-editor-messages.h"
#include "mc-level-files.h"
#include "mc-level-reader.h"
#include "mc-pack-chooser.h"
#include "mc-page.h"
#include "mc-recent.h"
#include "mc-user-packs.h"

#include <glib/gi18n.h>

struct _McLevelSaver
{
  GtkWidget *page;
  McEditorState *state;
  McFileDialog *dialog;
  GMenu *recent;
  GTask *leaving;       /* (nullable): waits for the answer about unsaved work */
  GSourceOnceFunc then; /* and so does this */
  gpointer then_data;
};

/* The answers to a question about work that could be lost. */
enum
{
  CANCEL,
  DESTROY,
  KEEP
};

static char *
describe_saved (McLevelSaver *self, int old_id)
{
  McDocument *document = self->state->document;
  const char *text = mc_draft_get_text (self->state->draft);
  const int id = mc_document_get_id (document);
  g_autofree char *rival = mc_pack_find_rival (mc_document_get_path (document), id);
  g_autofree char *rival_name = rival != NULL ? g_filename_display_basename (rival) : NULL;
  g_autofree char *pack = mc_pack_folder_title (mc_document_get_folder (document));
  g_autoptr (McLevel) level = mc_level_parse_or_explain (text, NULL);

  if (rival != NULL)
    return g_strdup_printf (_ ("Saved, but “%s” in the same folder has the same id."), rival_name);
  if (id != old_id)
    /* Translators: %s is the title of a pack. */
    return g_strdup_printf (_ ("Saved in “%s” with the new id %d."), pack, id);
  if (level == NULL)
    return g_strdup (_ ("Saved. It can be played once its problems are mended."));
  /* Translators: %s is the title of a pack, or the name of a folder. */
  return g_strdup_printf (_ ("Saved in “%s”."), pack);
}

static void ask_about_outside_change (McLevelSaver *self);
static void ask_about_taken_id (McLevelSaver *self, const char *path, const char *cause);

/* To @path, or to where the document belongs for NULL. Tells the user how it went. */
static gboolean
save (McLevelSaver *self, const char *path)
{
  McDocument *document = self->state->document;
  const int old_id = mc_document_get_id (document);
  g_autoptr (GError) error = NULL;

  mc_edit_tools_end (self->state->tools);
  if (path != NULL ? mc_document_save_as (document, path, &error)
                   : mc_document_save (document, &error))
    {
      g_autofree char *message = describe_saved (self, old_id);
      mc_page_tell (self->page, message);
      mc_recent_add (mc_document_get_path (document));
      mc_recent_fill_menu (self->recent);
    }
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask_about_outside_change (self);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    ask_about_taken_id (self, path, error->message);
  else
    mc_editor_show_error (self->page, _ ("The level could not be saved"), error);
  return error == NULL;
}

static void
save_in_place (McLevelSaver *self)
{
  save (self, NULL);
}

static void
save_to_path (gpointer self, const char *path)
{
  save (self, path);
}

static char *
suggest_file_name (McLevelSaver *self)
{
  const char *path = mc_document_get_path (self->state->document);

  return path != NULL ? g_filename_display_basename (path)
                      : mc_level_files_file_name (mc_draft_get_text (self->state->draft), "txt");
}

static void
save_as (McLevelSaver *self)
{
  g_autofree char *name = suggest_file_name (self);

  gtk_native_dialog_show (mc_file_dialog_prepare (
      self->dialog,
      &(McFileRequest){ _ ("Save Level As"), mc_document_get_folder (self->state->document), name,
                        _ ("Level Files"), "txt", save_to_path, self }));
}

typedef struct
{
  McLevelSaver *saver;
  McPackChooser *chooser;
} PackQuestion;

static void
save_in_chosen_pack (McLevelSaver *self, McPackChooser *chooser)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = mc_pack_chooser_finish (chooser, &error);

  if (folder == NULL)
    {
      mc_editor_show_error (self->page, _ ("The pack could not be started"), error);
      return;
    }

  mc_document_inherit_author (self->state->document, folder);

  g_autofree char *path = mc_level_files_free_path (folder, mc_draft_get_text (self->state->draft));
  save (self, g_str_equal (folder, mc_document_get_folder (self->state->document)) ? NULL : path);
}

static void
on_pack_answer (int answer, gpointer data)
{
  g_autofree PackQuestion *asked = data;

  if (answer != CANCEL)
    save_in_chosen_pack (asked->saver, asked->chooser);
}

static void
save_to_pack (McLevelSaver *self)
{
  const PackQuestion asked = { self, mc_pack_chooser_new (
                                         mc_document_get_folder (self->state->document), NULL) };
  const McQuestion question = {
    .heading = _ ("Save to Pack"),
    .extra = GTK_WIDGET (asked.chooser),
    .answers = { { _ ("_Cancel") }, { _ ("_Save"), MC_ANSWER_SUGGESTED } },
  };

  mc_dialog_ask (self->page, &question, on_pack_answer, g_memdup2 (&asked, sizeof asked));
}

static void
reload (McLevelSaver *self)
{
  g_autoptr (GError) error = NULL;

  if (!mc_document_reload (self->state->document, &error))
    mc_editor_show_error (self->page, _ ("The level could not be opened"), error);
}

static void
on_outside_change_answer (int answer, gpointer data)
{
  McLevelSaver *self = data;

  if (answer == DESTROY)
    save (self, mc_document_get_path (self->state->document));
  else if (answer == KEEP)
    save_as (self);
}

static void
ask_about_outside_change (McLevelSaver *self)
{
  const McQuestion question = {
    .heading = _ ("Overwrite the changed file?"),
    .body = _ ("Another program has changed this file. Overwriting it loses those changes."),
    .answers = { [CANCEL] = { _ ("_Cancel") },
                 [DESTROY] = { _ ("_Overwrite"), MC_ANSWER_DESTRUCTIVE },
                 [KEEP] = { _ ("Save _As…") } },
  };

  mc_dialog_ask (self->page, &question, on_outside_change_answer, self);
}

typedef struct
{
  McLevelSaver *saver;
  char *path; /* (nullable): as for save() */
} IdQuestion;

static void
on_taken_id_answer (int answer, gpointer data)
{
  g_autofree IdQuestion *asked = data;
  g_autofree char *path = asked->path;
  McDocument *document = asked->saver->state->document;
  g_autofree char *folder =
      path != NULL ? g_path_get_dirname (path) : g_strdup (mc_document_get_folder (document));

  if (answer == CANCEL)
    return;
  mc_document_take_free_id (document, folder);
  save (asked->saver, path);
}

static void
ask_about_taken_id (McLevelSaver *self, const char *path, const char *cause)
{
  const IdQuestion asked = { self, g_strdup (path) };
  const McQuestion question = {
    .heading = _ ("Save with a free id?"),
    .body = cause,
    .answers = { { _ ("_Cancel") }, { _ ("_Save with a Free Id"), MC_ANSWER_SUGGESTED } },
  };

  mc_dialog_ask (self->page, &question, on_taken_id_answer, g_memdup2 (&asked, sizeof asked));
}

static void
on_leave_answer (int answer, gpointer data)
{
  McLevelSaver *self = data;
  g_autoptr (GTask) task = g_steal_pointer (&self->leaving);

  if (answer == DESTROY)
    mc_document_abandon (self->state->document);
  g_task_return_boolean (task, answer == DESTROY || (answer == KEEP && save (self, NULL)));
}

/* With nothing unsaved, the answer is DESTROY. */
static void
ask_if_modified (McLevelSaver *self, const char *body, McAnswer not_saving, McAnswerFunc answered)
{
  const McQuestion question = {
    .heading = _ ("Save the level?"),
    .body = body,
    .answers = { [CANCEL] = { _ ("_Cancel") },
                 [DESTROY] = not_saving,
                 [KEEP] = { _ ("_Save"), MC_ANSWER_SUGGESTED } },
  };

  mc_edit_tools_end (self->state->tools);
  if (mc_document_is_modified (self->state->document))
    mc_dialog_ask (self->page, &question, answered, self);
  else
    answered (DESTROY, self);
}

static void
ask_before_losing (McLevelSaver *self, McAnswerFunc answered)
{
  ask_if_modified (self, _ ("Changes that are not saved will be lost."),
                   (McAnswer){ _ ("_Discard"), MC_ANSWER_DESTRUCTIVE }, answered);
}

void
mc_level_saver_confirm_leave (McLevelSaver *self, GTask *task)
{
  self->leaving = task;
  ask_before_losing (self, on_leave_answer);
}

static void
on_offer_answer (int answer, gpointer data)
{
  McLevelSaver *self = data;

  if (answer == DESTROY || (answer == KEEP && save (self, NULL)))
    self->then (self->then_data);
}

static void
on_settle_answer (int answer, gpointer data)
{
  McLevelSaver *self = data;

  if (answer == DESTROY)
    mc_document_revert (self->state->document);
  on_offer_answer (answer, self);
}

void
mc_level_saver_settle (McLevelSaver *self, GSourceOnceFunc then, gpointer data)
{
  self->then = then;
  self->then_data = data;
  ask_before_losing (self, on_settle_answer);
}

void
mc_level_saver_offer_to_save (McLevelSaver *self, GSourceOnceFunc then, gpointer data)
{
  self->then = then;
  self->then_data = data;
  ask_if_modified (self, _ ("The pack has only what has been saved."), (McAnswer){ _ ("_Not Now") },
                   on_offer_answer);
}

McLevelSaver *
mc_level_saver_attach (GtkWidget *page, GActionMap *actions, McEditorState *state,
                       McFileDialog *dialog, GMenu *recent)
{
  McLevelSaver *self = g_new (McLevelSaver, 1);

  *self = (McLevelSaver){ page, state, dialog, recent };
  g_object_set_data_full (G_OBJECT (page), "mc-level-saver", self, g_free);
  mc_action_add (actions, "save", NULL, save_in_place, self);
  mc_action_add (actions, "save-as", NULL, save_as, self);
  mc_action_add (actions, "save-to-pack", NULL, save_to_pack, self);
  mc_action_add (actions, "reload", NULL, reload, self);
  return self;
}

#include "mc-draft.h"

#include "mc-file.h"
#include "mc-grid-edit.h"
#include "mc-grid-text.h"
#include "mc-header.h"
#include "mc-history.h"
#include "mc-level-reader.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

struct _McDraft
{
  GObject parent_instance;

  McHistory *history;
  GBytes *text; /* not yet in the history during a gesture */
  McGrid *grid;
  char *gesture;
};

G_DEFINE_FINAL_TYPE (McDraft, mc_draft, G_TYPE_OBJECT)

static guint changed_signal;

static void
mc_draft_finalize (GObject *object)
{
  McDraft *self = MC_DRAFT (object);

  mc_history_free (self->history);
  g_bytes_unref (self->text);
  mc_grid_free (self->grid);
  g_free (self->gesture);
  G_OBJECT_CLASS (mc_draft_parent_class)->finalize (object);
}

static void
mc_draft_class_init (McDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_draft_finalize;
  changed_signal = g_signal_new ("changed", MC_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mc_draft_init (McDraft *self)
{
}

static McGrid *
read_grid (const char *text, gsize length, GError **error)
{
  g_autoptr (GArray) problems = mc_problems_new ();

  if (!mc_level_check_encoding (text, length, problems))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           mc_problems_first_error (problems)->message);
      return NULL;
    }

  McGrid *grid = mc_grid_text_read (text);
  if (grid == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("The grid is too large for the editor, which takes up to %d × %d cells."),
                 MC_GRID_TEXT_MAX_SIDE, MC_GRID_TEXT_MAX_SIDE);
  return grid;
}

static GBytes *
bytes_from_text (const char *text)
{
  return g_bytes_new_take (g_strdup (text), strlen (text));
}

static const char *
text_of (GBytes *bytes)
{
  return g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "";
}

McDraft *
mc_draft_new (const char *text, gssize length, GError **error)
{
  McGrid *grid = read_grid (text, length < 0 ? strlen (text) : (gsize) length, error);

  if (grid == NULL)
    return NULL;

  McDraft *self = g_object_new (MC_TYPE_DRAFT, NULL);
  self->grid = grid;
  self->text = bytes_from_text (text);
  self->history = mc_history_new (self->text);
  return self;
}

McDraft *
mc_draft_load (const char *path, GError **error)
{
  gsize length = 0;
  g_autofree char *text = mc_file_read (path, MC_LEVEL_MAX_BYTES, &length, error);

  return text != NULL ? mc_draft_new (text, (gssize) length, error) : NULL;
}

const char *
mc_draft_get_text (McDraft *self)
{
  return text_of (self->text);
}

GBytes *
mc_draft_get_bytes (McDraft *self)
{
  return self->text;
}

const McGrid *
mc_draft_get_grid (McDraft *self)
{
  return self->grid;
}

/* Takes @text and @grid. */
static void
set_contents (McDraft *self, GBytes *text, McGrid *grid)
{
  g_bytes_unref (self->text);
  mc_grid_free (self->grid);
  self->text = text;
  self->grid = grid;
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
differs_from_history (McDraft *self)
{
  return !g_bytes_equal (self->text, mc_history_current (self->history));
}

void
mc_draft_end_gesture (McDraft *self)
{
  g_clear_pointer (&self->gesture, g_free);
  mc_history_push (self->history, self->text, 0);
}

void
mc_draft_cancel_gesture (McDraft *self)
{
  GBytes *state = mc_history_current (self->history);

  g_clear_pointer (&self->gesture, g_free);
  if (differs_from_history (self))
    set_contents (self, g_bytes_ref (state), mc_grid_text_read (text_of (state)));
}

/* Returns: (transfer none): the text that an edit in @gesture starts from. */
static const char *
enter_gesture (McDraft *self, const char *gesture)
{
  if (gesture == MC_NO_GESTURE || g_strcmp0 (gesture, self->gesture) != 0)
    {
      mc_draft_end_gesture (self);
      self->gesture = g_strdup (gesture);
    }
  return text_of (mc_history_current (self->history));
}

gboolean
mc_draft_set_text (McDraft *self, const char *text, const char *gesture, GError **error)
{
  if (g_str_equal (text, mc_draft_get_text (self)))
    return TRUE;

  McGrid *grid = read_grid (text, strlen (text), error);
  if (grid == NULL)
    return FALSE;

  GBytes *bytes = bytes_from_text (text);
  enter_gesture (self, gesture);
  if (gesture == MC_NO_GESTURE)
    mc_history_push (self->history, bytes, 0);
  set_contents (self, bytes, grid);
  return TRUE;
}

static void
write_grid (McDraft *self, const McGrid *grid, McPoint shift, const char *gesture)
{
  g_autofree char *text = mc_grid_text_write (enter_gesture (self, gesture), grid, shift);

  mc_draft_set_text (self, text, gesture, NULL);
}

void
mc_draft_set_grid (McDraft *self, const McGrid *grid, const char *gesture)
{
  write_grid (self, grid, (McPoint){ 0, 0 }, gesture);
}

void
mc_draft_set_field (McDraft *self, const char *key, const char *value, const char *gesture)
{
  g_autofree char *text = mc_header_set (enter_gesture (self, gesture), key, value);

  mc_draft_set_text (self, text, gesture, NULL);
}

void
mc_draft_set_optional_field (McDraft *self, const char *key, const char *value, const char *usual,
                             const char *gesture)
{
  g_autofree char *old = mc_header_get (enter_gesture (self, gesture), key);

  mc_draft_set_field (self, key, old == NULL && g_str_equal (value, usual) ? "" : value, gesture);
}

void
mc_draft_resize (McDraft *self, McDirection edge, int amount)
{
  McPoint shift;
  g_autoptr (McGrid) grid = mc_grid_edit_resize (self->grid, edge, amount, &shift);

  if (mc_grid_n_cells (grid) != mc_grid_n_cells (self->grid))
    write_grid (self, grid, shift, MC_NO_GESTURE);
}

gboolean
mc_draft_can_undo (McDraft *self)
{
  return differs_from_history (self) || mc_history_can_undo (self->history);
}

gboolean
mc_draft_can_redo (McDraft *self)
{
  return !differs_from_history (self) && mc_history_can_redo (self->history);
}

static void
step_history (McDraft *self, gboolean (*step) (McHistory *))
{
  mc_draft_end_gesture (self);
  if (step (self->history))
    mc_draft_cancel_gesture (self);
}

void
mc_draft_undo (McDraft *self)
{
  step_history (self, mc_history_undo);
}

void
mc_draft_redo (McDraft *self)
{
  step_history (self, mc_history_redo);
}

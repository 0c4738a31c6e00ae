#include "mc-field.h"

#include "draft/mc-header.h"
#include "mc-follow.h"

#define DATA_KEY "mc-field"

typedef struct
{
  McDraft *draft;
  char *key;
  gboolean is_busy;
} Field;

static void
field_free (gpointer data)
{
  Field *field = data;

  g_object_unref (field->draft);
  g_free (field->key);
  g_free (field);
}

static double
number_in (const char *text)
{
  return (double) g_ascii_strtoll (text, NULL, 10);
}

static void
show_value (GtkEditable *editable)
{
  Field *field = g_object_get_data (G_OBJECT (editable), DATA_KEY);
  g_autofree char *value = mc_header_get (mc_draft_get_text (field->draft), field->key);
  const char *text = value != NULL ? value : "";

  if (field->is_busy || g_str_equal (text, gtk_editable_get_text (editable)))
    return;
  field->is_busy = TRUE;
  if (GTK_IS_SPIN_BUTTON (editable))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (editable), number_in (text));
  gtk_editable_set_text (editable, text);
  field->is_busy = FALSE;
}

static void
on_typed (GtkEditable *editable, Field *field)
{
  if (field->is_busy)
    return;
  field->is_busy = TRUE;
  mc_draft_set_field (field->draft, field->key, gtk_editable_get_text (editable), field->key);
  field->is_busy = FALSE;
}

/* A spin button writes its number out whenever it likes. That must not touch a value in the file
 * that is missing, out of range or spelled another way, until the designer picks a new one. */
static gboolean
keeps_spelling (GtkSpinButton *spin, const Field *field)
{
  g_autofree char *value = mc_header_get (mc_draft_get_text (field->draft), field->key);
  const double number = value != NULL ? number_in (value) : 0;
  double least = 0;
  double most = 0;

  gtk_spin_button_get_range (spin, &least, &most);
  return gtk_spin_button_get_value (spin) == CLAMP (number, least, most);
}

void
mc_field_attach (GtkEditable *editable, McDraft *draft, const char *key)
{
  Field *field = g_new0 (Field, 1);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  *field = (Field){ g_object_ref (draft), g_strdup (key) };
  g_object_set_data_full (G_OBJECT (editable), DATA_KEY, field, field_free);
  gtk_editable_set_enable_undo (editable, FALSE);
  if (GTK_IS_SPIN_BUTTON (editable))
    g_signal_connect (editable, "output", G_CALLBACK (keeps_spelling), field);
  show_value (editable);
  g_signal_connect (editable, "changed", G_CALLBACK (on_typed), field);
  mc_follow (draft, "changed", show_value, editable);
  mc_follow (focus, "leave", mc_draft_end_gesture, draft);
  gtk_widget_add_controller (GTK_WIDGET (editable), focus);
}

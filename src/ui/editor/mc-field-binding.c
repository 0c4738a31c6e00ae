#include "mc-field-binding.h"

#include "mc-follow.h"
#include "mc-header.h"

#define DATA_KEY "mc-field"

typedef struct
{
  McDraft *draft;
  char *key;
  const char *fallback, *usual;
  GObject *holder; /* the widget or its buffer: what has the "text" and tells when it "changed" */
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

static char *
dup_stored (const Field *field)
{
  g_autofree char *value = mc_header_get (mc_draft_get_text (field->draft), field->key);

  if (value == NULL)
    return g_strdup (field->usual);
  return g_strdup (g_str_equal (value, field->fallback) ? "" : value);
}

static char *
dup_shown (const Field *field)
{
  char *text = NULL;

  g_object_get (field->holder, "text", &text, NULL);
  return text;
}

static double
number_in (const char *text)
{
  return (double) g_ascii_strtoll (text, NULL, 10);
}

static void
show_value (GtkWidget *widget)
{
  Field *field = g_object_get_data (G_OBJECT (widget), DATA_KEY);
  g_autofree char *stored = dup_stored (field);
  g_autofree char *shown = dup_shown (field);

  if (field->is_busy || g_str_equal (stored, shown))
    return;
  field->is_busy = TRUE;
  if (GTK_IS_SPIN_BUTTON (widget))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (widget), number_in (stored));
  g_object_set (field->holder, "text", stored, NULL);
  field->is_busy = FALSE;
}

static void
on_typed (GtkWidget *widget)
{
  Field *field = g_object_get_data (G_OBJECT (widget), DATA_KEY);

  if (field->is_busy)
    return;

  g_autofree char *shown = dup_shown (field);
  field->is_busy = TRUE;
  mc_draft_set_optional_field (field->draft, field->key, *shown != '\0' ? shown : field->fallback,
                               field->usual, field->key);
  field->is_busy = FALSE;
}

/* A spin button writes its number out whenever it likes. That must not touch a value in the file
 * that is missing, out of range or spelled another way, until the designer picks a new one. */
static gboolean
keeps_spelling (GtkSpinButton *spin, const Field *field)
{
  g_autofree char *stored = dup_stored (field);
  const double number = number_in (stored);
  double least = 0;
  double most = 0;

  gtk_spin_button_get_range (spin, &least, &most);
  return gtk_spin_button_get_value (spin) == CLAMP (number, least, most);
}

/* A value is one line of the file, so Enter moves on. */
static void
forbid_new_lines (GtkWidget *view)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                                       gtk_signal_action_new ("move-focus"), "(i)",
                                       GTK_DIR_TAB_FORWARD));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (view, keys);
}

static void
attach (GtkWidget *widget, McDraft *draft, const char *key, const char *fallback, const char *usual)
{
  Field *field = g_new0 (Field, 1);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  *field = (Field){ g_object_ref (draft), g_strdup (key), fallback, usual, G_OBJECT (widget) };
  g_object_set_data_full (G_OBJECT (widget), DATA_KEY, field, field_free);
  if (GTK_IS_SPIN_BUTTON (widget))
    g_signal_connect (widget, "output", G_CALLBACK (keeps_spelling), field);
  if (GTK_IS_TEXT_VIEW (widget))
    {
      field->holder = G_OBJECT (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)));
      forbid_new_lines (widget);
    }
  g_object_set (field->holder, "enable-undo", FALSE, NULL);
  show_value (widget);
  mc_follow (field->holder, "changed", on_typed, widget);
  mc_follow (draft, "changed", show_value, widget);
  mc_follow (focus, "leave", mc_draft_end_gesture, draft);
  gtk_widget_add_controller (widget, focus);
}

void
mc_field_binding_attach (GtkWidget *widget, McDraft *draft, const char *key)
{
  attach (widget, draft, key, "", "");
}

void
mc_field_binding_attach_optional (GtkWidget *widget, McDraft *draft, const char *key,
                                  const char *usual)
{
  attach (widget, draft, key, "", usual);
}

void
mc_field_binding_attach_with_fallback (GtkEntry *entry, McDraft *draft, const char *key,
                                       const char *fallback)
{
  gtk_entry_set_placeholder_text (entry, fallback);
  attach (GTK_WIDGET (entry), draft, key, fallback, "");
}

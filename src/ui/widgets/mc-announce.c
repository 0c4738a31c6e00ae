#include "mc-announce.h"

#include <dlfcn.h>

/* News often comes with a new page or a closing dialog, and a screen reader breaks off what it is
 * saying when the focus moves. */
#define DELAY_MS 250
#define PRIORITY_MEDIUM 1
#define OVERRIDE_KEY "mc-description-override"

/* gtk_accessible_announce() of GTK 4.14 and later. */
typedef void (*AnnounceFunc) (GtkAccessible *accessible, const char *message, int priority);

/* A widget's description while it carries a message. */
typedef struct
{
  char *original, *message;
} DescriptionOverride;

static GString *waiting;
static guint timer;
static gboolean focus_has_moved; /* since a window became active */

static void
free_override (gpointer data)
{
  DescriptionOverride *override = data;

  g_free (override->original);
  g_free (override->message);
  g_free (override);
}

/* GTK has no other getter. Returns: (transfer full) (nullable): NULL if none is set. */
static char *
get_description (GtkAccessible *widget)
{
  const GtkAccessibleProperty property = GTK_ACCESSIBLE_PROPERTY_DESCRIPTION;

  return gtk_test_accessible_has_property (widget, property)
             ? gtk_test_accessible_check_property (widget, property, "")
             : NULL;
}

static void
set_description (GtkAccessible *widget, const char *text)
{
  if (text != NULL)
    gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  else
    gtk_accessible_reset_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static gboolean
restore_description (gpointer widget)
{
  const DescriptionOverride *override = g_object_get_data (widget, OVERRIDE_KEY);
  g_autofree char *current = get_description (widget);

  if (override != NULL && g_strcmp0 (current, override->message) == 0)
    set_description (widget, override->original);
  g_object_set_data (widget, OVERRIDE_KEY, NULL);
  return G_SOURCE_REMOVE;
}

/* Not at once: until it has heard of the new focus, a screen reader would speak this change too. */
static void
follow_focus (GtkWindow *window, GParamSpec *pspec, GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (window, follow_focus, widget);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, restore_description, g_object_ref (widget),
                   g_object_unref);
}

/* Older GTK does not say where the focus is when a window becomes active, only when it moves.
 * A text is left alone: leaving it would end the edit, and typing tells Orca as much. */
static void
report_focus (GtkRoot *root, GtkWidget *focus)
{
  if (GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus))
    return;
  gtk_root_set_focus (root, NULL);
  gtk_root_set_focus (root, focus);
}

/* Older GTK sends no event for an alert or a status that Orca speaks. But Orca does speak a new
 * description of what has the focus, so the message stands there until the focus moves on. */
static void
describe_focus (GtkWindow *window, const char *message)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkAccessible *widget = focus != NULL ? GTK_ACCESSIBLE (focus) : GTK_ACCESSIBLE (window);

  if (!focus_has_moved)
    report_focus (GTK_ROOT (window), focus);
  /* To a screen reader, the focus is on the entry or spin button round the text. */
  if (GTK_IS_TEXT (focus))
    widget = GTK_ACCESSIBLE (gtk_widget_get_parent (focus));

  const DescriptionOverride *earlier = g_object_get_data (G_OBJECT (widget), OVERRIDE_KEY);
  g_autofree char *current = get_description (widget);
  const gboolean is_overridden = earlier != NULL && g_strcmp0 (current, earlier->message) == 0;
  DescriptionOverride *override = g_new (DescriptionOverride, 1);

  override->original = g_strdup (is_overridden ? earlier->original : current);
  /* Only a change is sent, so a repeated message differs by a space. */
  override->message = g_strconcat (message, g_strcmp0 (current, message) == 0 ? " " : "", NULL);
  if (earlier == NULL)
    g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (follow_focus), widget, 0);
  g_object_set_data_full (G_OBJECT (widget), OVERRIDE_KEY, override, free_override);
  set_description (widget, override->message);
}

static void
speak (gpointer unused)
{
  const AnnounceFunc announce = (AnnounceFunc) dlsym (RTLD_DEFAULT, "gtk_accessible_announce");
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  const GList *active = windows;

  timer = 0;
  while (active != NULL && !gtk_window_is_active (active->data))
    active = active->next;
  if (active == NULL)
    return;

  g_autofree char *messages = g_string_free (g_steal_pointer (&waiting), FALSE);
  if (announce != NULL)
    announce (active->data, messages, PRIORITY_MEDIUM);
  else
    describe_focus (active->data, messages);
}

static void
speak_soon (void)
{
  if (waiting != NULL && timer == 0)
    timer = g_timeout_add_once (DELAY_MS, speak, NULL);
}

static void
note_activation (void)
{
  focus_has_moved = FALSE;
  speak_soon ();
}

static void
note_focus (void)
{
  focus_has_moved = TRUE;
}

void
mc_announce_watch (GtkWindow *window)
{
  g_signal_connect (window, "notify::is-active", note_activation, NULL);
  g_signal_connect (window, "notify::focus-widget", note_focus, NULL);
}

void
mc_announce (const char *message)
{
  if (waiting == NULL)
    waiting = g_string_new (message);
  else if (strstr (waiting->str, message) == NULL)
    g_string_append_printf (waiting, "\n%s", message);
  speak_soon ();
}

#include "mc-dialogs.h"

#include "mc-accessible-names.h"
#include "mc-announce.h"
#include "mc-desktop-style.h"
#include "mc-key-layout.h"
#include "mc-menu-focus.h"
#include "mc-widget-utils.h"
#include "mc-wrap-box.h"

#define MARGIN 20
#define TEXT_WIDTH_CHARS 44

typedef struct
{
  GtkWindow *window;
  GtkWidget *kept_parent;
  GtkWidget *extra;
  int answer;
  McAnswerFunc callback;
  gpointer data;
} Dialog;

static void
finish (Dialog *dialog)
{
  g_signal_handlers_disconnect_by_data (dialog->window, dialog);
  /* The callback may close the main window, and GTK would keep a pointer to it. */
  gtk_window_set_transient_for (dialog->window, NULL);
  if (dialog->callback != NULL)
    dialog->callback (dialog->answer, dialog->data);
  g_clear_object (&dialog->extra);
  g_clear_object (&dialog->kept_parent);
  g_free (dialog);
}

static void
choose (GtkWidget *button, Dialog *dialog)
{
  dialog->answer = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "answer"));
  gtk_window_destroy (dialog->window);
}

static GtkWidget *
text_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "max-width-chars", TEXT_WIDTH_CHARS, "lines", 8, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER, NULL);

  mc_label_show_text (GTK_LABEL (label), text);
  gtk_widget_add_css_class (label, css_class);
  return label;
}

static void
add_answers (Dialog *dialog, GtkWidget *row, const McAnswer *answers)
{
  for (int i = 0; answers[i].label != NULL; i++)
    {
      GtkWidget *button = gtk_button_new_with_mnemonic (answers[i].label);

      gtk_widget_set_hexpand (button, TRUE);
      mc_widget_set_class (button, "suggested-action", answers[i].style == MC_ANSWER_SUGGESTED);
      mc_widget_set_class (button, "destructive-action", answers[i].style == MC_ANSWER_DESTRUCTIVE);
      g_object_set_data (G_OBJECT (button), "answer", GINT_TO_POINTER (i));
      g_signal_connect (button, "clicked", G_CALLBACK (choose), dialog);
      gtk_widget_set_parent (button, row);
      if (i == 0 || answers[i].style == MC_ANSWER_SUGGESTED)
        {
          gtk_window_set_default_widget (dialog->window, button);
          gtk_window_set_focus (dialog->window, button);
        }
    }
}

/* With the focus on a button, the first space typed would answer the question. */
static gboolean
focus_first_field (GtkWidget *widget)
{
  if (GTK_IS_ENTRY (widget))
    return gtk_widget_grab_focus (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (focus_first_field (child))
      return TRUE;
  return FALSE;
}

void
mc_dialog_ask (GtkWidget *parent, const McQuestion *question, McAnswerFunc callback, gpointer data)
{
  Dialog *dialog = g_new (Dialog, 1);
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  14, "margin-start", MARGIN, "margin-end", MARGIN, "margin-top",
                                  MARGIN, "margin-bottom", MARGIN, NULL);
  GtkWidget *row = g_object_new (MC_TYPE_WRAP_BOX, "spacing", 8, NULL);
  GtkWindow *window = g_object_new (
      GTK_TYPE_WINDOW, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT_DIALOG, "title",
      question->heading, "child", content, "resizable", FALSE, "default-width",
      MIN (gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (parent))) - MARGIN, 440), NULL);

  /* A window closes its dialogs when its last reference goes, so they must not hold one. */
  *dialog = (Dialog){ window,
                      GTK_IS_WINDOW (parent) ? NULL : g_object_ref (parent),
                      question->extra != NULL ? g_object_ref_sink (question->extra) : NULL,
                      0,
                      callback,
                      data };
  gtk_window_set_titlebar (window, g_object_new (GTK_TYPE_BOX, "visible", FALSE, NULL));
  mc_toplevel_set_up (window, parent);
  gtk_box_append (content, text_new (question->heading, "headline"));
  gtk_box_append (content, text_new (question->body, "dim"));
  if (dialog->extra != NULL)
    gtk_box_append (content, dialog->extra);
  gtk_box_append (content, row);
  add_answers (dialog, row, question->answers);
  mc_widget_name_icon_buttons (GTK_WIDGET (content));
  focus_first_field (GTK_WIDGET (content));
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (finish), dialog);
  gtk_window_present (window);
}

static void
follow_contrast (GtkWidget *window)
{
  mc_widget_set_class (window, "high-contrast", mc_widget_wants_contrast (window));
}

void
mc_toplevel_set_up (GtkWindow *window, GtkWidget *parent)
{
  GtkWidget *widget = GTK_WIDGET (window);

  mc_key_layout_attach (window);
  mc_menu_focus_watch (window);
  gtk_widget_add_css_class (widget, "mirrorcave");
  follow_contrast (widget);
  mc_widget_watch_contrast (widget, G_CALLBACK (follow_contrast));
  mc_announce_watch (window);
  if (parent == NULL)
    return;

  GtkEventController *keys = gtk_shortcut_controller_new ();
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (widget, keys);
  gtk_window_set_transient_for (window, GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_set_modal (window, TRUE);
  gtk_widget_add_css_class (widget, "secondary");
  gtk_window_set_destroy_with_parent (window, TRUE);
}

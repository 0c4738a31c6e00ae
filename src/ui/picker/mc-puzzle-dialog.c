#include "mc-puzzle-dialog.h"

#include "mc-dialogs.h"
#include "mc-page.h"

#include <glib/gi18n.h>

/* The last choice holds until the program ends. */
static McDifficulty difficulty = MC_EASY;
static gboolean all_pieces = TRUE, spectrum = FALSE;

static void
choose_difficulty (GtkToggleButton *button, gpointer choice)
{
  if (gtk_toggle_button_get_active (button))
    difficulty = GPOINTER_TO_INT (choice);
}

static void
store_check (GtkCheckButton *button, gboolean *choice)
{
  *choice = gtk_check_button_get_active (button);
}

static GtkWidget *
check_new (const char *label, gboolean *choice)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "use-underline", TRUE,
                                   "active", *choice, NULL);

  g_signal_connect (check, "toggled", G_CALLBACK (store_check), choice);
  return check;
}

static GtkWidget *
choices_new (void)
{
  GtkWidget *choices = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *tiers = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
  GtkWidget *pieces = check_new (_ ("_Water, portals and crystals"), &all_pieces);
  GtkWidget *colors = check_new (_ ("_Spectrum: splitters and colours"), &spectrum);

  for (McDifficulty tier = 0; tier < MC_N_DIFFICULTIES; tier++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", mc_difficulty_label (tier), "group",
                        gtk_widget_get_first_child (tiers), "active", tier == difficulty, NULL);

      gtk_widget_add_css_class (button, "chip");
      g_signal_connect (button, "toggled", G_CALLBACK (choose_difficulty), GINT_TO_POINTER (tier));
      gtk_box_append (GTK_BOX (tiers), button);
    }
  g_object_bind_property (colors, "active", pieces, "sensitive",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  gtk_box_append (GTK_BOX (choices),
                  g_object_new (GTK_TYPE_LABEL, "label", _ ("Difficulty"), "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (choices), tiers);
  gtk_box_append (GTK_BOX (choices), pieces);
  gtk_box_append (GTK_BOX (choices), colors);
  return choices;
}

static void
start (int answer, gpointer page)
{
  if (answer != 0)
    mc_page_go (page, (McDestination){ MC_TO_PUZZLE, .difficulty = difficulty,
                                       .classic = !all_pieces, .spectrum = spectrum });
}

void
mc_puzzle_dialog_show (GtkWidget *page)
{
  const McQuestion question = {
    _ ("New Puzzle"),
    _ ("A fresh cave with exactly one best solution."),
    choices_new (),
    { { _ ("_Cancel") }, { _ ("_Play"), MC_ANSWER_SUGGESTED } },
  };

  mc_dialog_ask (page, &question, start, page);
}

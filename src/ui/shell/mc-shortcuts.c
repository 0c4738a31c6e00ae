#include "mc-shortcuts.h"

#include "mc-dialogs.h"
#include "mc-level-page.h"
#include "mc-widget-utils.h"
#include "mc-wrap-box.h"

#include <glib/gi18n.h>

/* A row without keys is a heading. */
static const struct
{
  const char *title, *keys;
  const char *spectrum_title; /* (nullable): the title while a Spectrum level is being played */
} rows[] = {
  { N_ ("Playing") },
  { N_ ("Move the cursor"), "Left Right Up Down" },
  { N_ ("Place, turn or remove a mirror"), "space Return", N_ ("Place, turn or remove a piece") },
  { N_ ("Remove a mirror"), "Delete", N_ ("Remove a piece") },
  { N_ ("Start a sweep, then end it"), "g" },
  { N_ ("Turn a mirror, also in a sweep"), "f", N_ ("Turn a piece, also in a sweep") },
  { N_ ("Go to the lamp"), "l", N_ ("Go to the next lamp") },
  { N_ ("Go to the end of the beam"), "b", N_ ("Go to the next end of a beam") },
  { N_ ("Go to the target or the next crystal"), "t",
    N_ ("Go to the next target, crystal or bat") },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Take back the pieces"), "r" },
  { N_ ("Start over"), "<Shift>r" },
  { N_ ("Hint"), "h" },
  { N_ ("Description and key"), "k" },
  { N_ ("Leave the level"), "Escape" },
  { N_ ("Planning") },
  { N_ ("Trace back from the targets"), "a" },
  { N_ ("Take the pencil, or put it away"), "n" },
  { N_ ("Cross a cell out"), "x" },
  { N_ ("Erase all pencil marks"), "<Shift>x" },
  { N_ ("The Spectrum") },
  { N_ ("Choose a piece"), "1 2 3 4 5" },
  { N_ ("Choose the next or the previous piece"), "p <Shift>p" },
  { N_ ("View") },
  { N_ ("Zoom in or out"), "plus minus" },
  { N_ ("Fit to the window"), "Home" },
  { N_ ("Pan sideways"), "<Control>Left <Control>Right" },
  { N_ ("Pan up or down"), "<Control>Up <Control>Down" },
  { N_ ("Full screen"), "F11" },
  { N_ ("Level Picker") },
  { N_ ("Find a level"), "<Control>f" },
  { N_ ("Play a level file"), "<Control>o" },
  { N_ ("Play a copied level"), "<Control>v" },
  { N_ ("Open the level editor"), "<Control>e" },
  { N_ ("Endless Cave") },
  { N_ ("Open the map"), "m" },
  { N_ ("Show the whole journey on the map"), "f" },
  { N_ ("Open the journal"), "j" },
  { N_ ("Enter or leave the room"), "e" },
  { N_ ("Spend sparks"), "s" },
  { N_ ("Return to the lamp"), "Home" },
  { N_ ("Go to the next beacon or crystal"), "t" },
  { N_ ("Travel to a lit beacon, or pick an unlit one for hints"), "space" },
  { N_ ("Level Editor") },
  { N_ ("Brush, line, rectangle"), "b l r" },
  { N_ ("Fill, pick from the board, select"), "f i s" },
  { N_ ("Rock, floor, lamp, target"), "w e a t" },
  { N_ ("Fixed mirror, water, crystal, portal"), "m q c p" },
  { N_ ("Fixed splitter, fixed prism, filter"), "x y g" },
  { N_ ("Switch, door, bat"), "u d j" },
  { N_ ("Next colour or number"), "k" },
  { N_ ("Add another lamp or target"), "<Shift>a <Shift>t" },
  { N_ ("Draw, erase"), "space Delete" },
  { N_ ("Drag with the present tool"), "<Shift>Right" },
  { N_ ("Flip across, flip down, rotate"), "h v o" },
  { N_ ("Resize"), "<Control>r" },
  { N_ ("Move an edge out"), "<Alt>Right" },
  { N_ ("Move an edge in"), "<Alt><Shift>Right" },
  { N_ ("Show the solutions, the reach of light, the first fog"), "F2 F3 F4" },
  { N_ ("Show all best solutions at once"), "<Shift>F2" },
  { N_ ("Make the solution on screen unique"), "F6" },
  { N_ ("Next best solution"), "n" },
  { N_ ("Test play, and back"), "F5" },
  { N_ ("Take the suggestion"), "F7" },
  { N_ ("Go to the next problem"), "F8" },
  { N_ ("Go to the fields, and back"), "F9" },
  { N_ ("New level"), "<Control>n" },
  { N_ ("Open a level"), "<Control>o" },
  { N_ ("Save the level"), "<Control>s" },
  { N_ ("Copy the level as text"), "<Control><Shift>c" },
  { N_ ("Leave the editor"), "<Control>l" },
  { N_ ("Pack in the Editor") },
  { N_ ("Open the next or the previous level"), "Page_Down Page_Up" },
  { N_ ("Show or hide the pack’s list"), "<Shift>F9" },
  { N_ ("In the list: insert, duplicate"), "Insert <Control>d" },
  { N_ ("In the list: rename, delete"), "F2 Delete" },
  { N_ ("In the list: move up or down"), "<Alt>Up <Alt>Down" },
  { N_ ("Print the pack"), "<Control>p" },
  { N_ ("General") },
  { N_ ("Menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Help"), "F1" },
  { N_ ("Quit"), "<Control>q" },
};

/* GtkShortcutLabel would show Space and Enter as signs that few can read. */
static GtkWidget *
keycaps_new (const char *keys)
{
  GtkWidget *row = g_object_new (MC_TYPE_WRAP_BOX, "spacing", 6, NULL);
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);

  for (GStrv accelerator = accelerators; *accelerator != NULL; accelerator++)
    {
      guint key = 0;
      GdkModifierType modifiers = 0;

      gtk_accelerator_parse (*accelerator, &key, &modifiers);

      g_autofree char *name = gtk_accelerator_get_label (key, modifiers);
      gtk_widget_set_parent (g_object_new (GTK_TYPE_LABEL, "label", name, "valign",
                                           GTK_ALIGN_CENTER, "css-classes",
                                           (const char *[]){ "keycap", NULL }, NULL),
                             row);
    }
  return row;
}

static GtkWidget *
row_new (const char *title, const char *keys)
{
  GtkWidget *row =
      g_object_new (MC_TYPE_WRAP_BOX, "spacing", 6, "margin-top", keys == NULL ? 16 : 0, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE,
                                   "wrap", TRUE, NULL);

  mc_widget_set_class (label, "headline", keys == NULL);
  gtk_widget_set_parent (label, row);
  if (keys != NULL)
    gtk_widget_set_parent (keycaps_new (keys), row);
  return row;
}

static gboolean
plays_spectrum (McPage *page)
{
  const McLevel *level =
      MC_IS_LEVEL_PAGE (page)
          ? mc_game_get_entry (mc_level_page_get_game (MC_LEVEL_PAGE (page)))->level
          : NULL;

  return level != NULL && mc_grid_uses_spectrum (level->grid, level->stock);
}

void
mc_shortcuts_show (McWindow *window)
{
  const gboolean is_spectrum = plays_spectrum (mc_window_get_page (window));
  GtkBox *list = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                               "margin-start", 16, "margin-end", 16, "margin-bottom", 16, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, NULL);
  GtkWindow *dialog = g_object_new (
      GTK_TYPE_WINDOW, "title", _ ("Keyboard Shortcuts"), "child", scroller, "titlebar",
      gtk_header_bar_new (), "default-width", MIN (gtk_widget_get_width (GTK_WIDGET (window)), 560),
      "default-height", gtk_widget_get_height (GTK_WIDGET (window)) - 40, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    gtk_box_append (
        list, row_new (_ (is_spectrum && rows[i].spectrum_title != NULL ? rows[i].spectrum_title
                                                                        : rows[i].title),
                       rows[i].keys));
  mc_toplevel_set_up (dialog, GTK_WIDGET (window));
  gtk_window_present (dialog);
}

#include "mc-offer-view.h"

#include "mc-card-picture.h"
#include "mc-pixels.h"

#include <glib/gi18n.h>

#define MAX_PICTURES 24
#define MAX_NAMES 12
#define MAX_BROKEN 5
#define TEXT_WIDTH_CHARS 40
#define COLUMNS 3
#define PICTURE_HEIGHT 76

static gboolean
changes_anything (const McPackUpdate *update)
{
  return update->changes_pack_file || update->titles[MC_LEVEL_ADDED]->len > 0
         || update->titles[MC_LEVEL_REVISED]->len > 0 || update->titles[MC_LEVEL_REMOVED]->len > 0;
}

static const char *
describe_state (const McPackOffer *offer)
{
  if (offer->levels->len == 0)
    return _ ("None of its files can be played.");
  if (offer->update == NULL)
    return NULL;
  if (offer->info->id == NULL && !offer->update->shares_a_level)
    return _ ("You have a pack of this name, but with other levels.");
  if (mc_pack_offer_is_doubtful (offer))
    return _ ("You have this pack, with work of your own in it.");
  return changes_anything (offer->update)
             ? _ ("You have another version. Updating keeps your records.")
             : _ ("You have this pack, and an update would change nothing.");
}

char *
mc_offer_describe (const McPackOffer *offer)
{
  const guint n = offer->levels->len;
  g_autofree char *size = offer->info->author != NULL
                              /* Translators: %s is the author of a pack. */
                              ? g_strdup_printf (ngettext ("%u level by %s", "%u levels by %s", n),
                                                 n, offer->info->author)
                              : g_strdup_printf (ngettext ("%u level", "%u levels", n), n);

  return n > 0 ? g_strjoin ("\n", size, describe_state (offer), NULL)
               : g_strdup (describe_state (offer));
}

static void
add_text (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
      "max-width-chars", TEXT_WIDTH_CHARS, "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
}

/* Returns: (transfer none): for the details. */
static GtkWidget *
add_note (GtkWidget *notes, const char *heading, const char *css_class)
{
  GtkWidget *note = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);

  add_text (note, heading, css_class);
  gtk_widget_add_css_class (gtk_widget_get_first_child (note), "strong");
  gtk_box_append (GTK_BOX (notes), note);
  gtk_widget_set_visible (notes, TRUE);
  return note;
}

static char *
name_change (McLevelChange change, guint n)
{
  switch (change)
    {
    case MC_LEVEL_ADDED:
      return g_strdup_printf (ngettext ("%u new level", "%u new levels", n), n);
    case MC_LEVEL_REVISED:
      return g_strdup_printf (ngettext ("%u revised level", "%u revised levels", n), n);
    case MC_LEVEL_REMOVED:
      return g_strdup_printf (ngettext ("%u level goes", "%u levels go", n), n);
    case MC_LEVEL_KEPT:
      return g_strdup_printf (ngettext ("%u level that you changed or added stays",
                                        "%u levels that you changed or added stay", n),
                              n);
    default:
      return g_strdup_printf (
          ngettext ("%u level stays as you changed it, though the author’s version differs",
                    "%u levels stay as you changed them, though the author’s versions differ", n),
          n);
    }
}

static void
add_changes (GtkWidget *notes, const McPackUpdate *update)
{
  static const char *const classes[MC_N_LEVEL_CHANGES] = { "good", "bright", "bad", "strong",
                                                           "caution" };

  for (int change = 0; change < MC_N_LEVEL_CHANGES; change++)
    {
      const GPtrArray *titles = update->titles[change];
      g_autofree char *heading = name_change (change, titles->len);
      g_autoptr (GString) names = g_string_new (NULL);

      for (guint i = 0; i < MIN (titles->len, MAX_NAMES + 1); i++)
        g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                                i < MAX_NAMES ? (char *) titles->pdata[i] : "…");
      if (titles->len > 0)
        add_text (add_note (notes, heading, classes[change]), names->str, "dim");
    }
  if (update->changes_pack_file && update->titles[MC_LEVEL_ADDED]->len == 0
      && update->titles[MC_LEVEL_REMOVED]->len == 0)
    add_note (notes, _ ("The pack’s order or details change"), "bright");
  if (mc_pack_update_needs_backup (update))
    {
      g_autofree char *where =
          g_strdup_printf (_ ("The files that are replaced stay in the pack’s folder, under “%s”."),
                           mc_pack_backup_name ());

      add_text (notes, where, "dim");
    }
}

static void
add_broken (GtkWidget *notes, const GPtrArray *broken)
{
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%u file cannot be played", "%u files cannot be played", broken->len), broken->len);
  GtkWidget *note = add_note (notes, heading, "bad");

  for (guint i = 0; i < MIN (broken->len, MAX_BROKEN); i++)
    {
      const McLevelEntry *entry = broken->pdata[i];
      g_autofree char *name = mc_level_entry_title (entry);
      g_autofree char *line = g_strdup_printf ("%s – %s", name, entry->problem);

      add_text (note, line, "dim");
    }
}

static void
draw_image (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer image)
{
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
}

static void
show_image (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkDrawingArea) area = data;

  gtk_drawing_area_set_draw_func (area, draw_image, mc_card_picture_paint_finish (result),
                                  (GDestroyNotify) cairo_surface_destroy);
}

static void
paint_start (GtkWidget *area, int width, int height, McLevelEntry *entry)
{
  const McCardPicture picture = { entry, .width = width, .height = height,
                                  .scale = mc_widget_get_scale (area) };

  mc_card_picture_paint_async (&picture, NULL, show_image, g_object_ref (area));
}

static GtkWidget *
picture_new (McLevelEntry *entry)
{
  g_autofree char *title = mc_level_entry_title (entry);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", PICTURE_HEIGHT, "overflow",
                    GTK_OVERFLOW_HIDDEN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, "tooltip-text", title, NULL);

  g_object_set_data_full (G_OBJECT (area), "entry", mc_level_entry_ref (entry),
                          (GDestroyNotify) mc_level_entry_unref);
  g_signal_connect (area, "resize", G_CALLBACK (paint_start), entry);
  gtk_widget_add_css_class (area, "offer-picture");
  gtk_widget_add_css_class (label, "small");
  gtk_box_append (GTK_BOX (box), area);
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

static void
add_pictures (GtkWidget *content, const GPtrArray *levels)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 8,
                                  "row-spacing", 8, NULL);
  const guint n_more = levels->len - MIN (levels->len, MAX_PICTURES);
  g_autofree char *more =
      g_strdup_printf (ngettext ("And %u more level", "And %u more levels", n_more), n_more);

  for (int i = 0; i < (int) (levels->len - n_more); i++)
    gtk_grid_attach (GTK_GRID (grid), picture_new (levels->pdata[i]), i % COLUMNS, i / COLUMNS, 1,
                     1);
  gtk_box_append (GTK_BOX (content), grid);
  if (n_more > 0)
    add_text (content, more, "dim");
}

GtkWidget *
mc_offer_view_new (const McPackOffer *offer, int max_height)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *notes = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   8, "visible", FALSE, NULL);
  GtkWidget *view =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", content, "hscrollbar-policy",
                    GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                    max_height, "overlay-scrolling", FALSE, NULL);

  gtk_widget_add_css_class (notes, "card");
  gtk_box_append (GTK_BOX (content), notes);
  if (offer->update != NULL && offer->levels->len > 0)
    add_changes (notes, offer->update);
  if (offer->broken->len > 0)
    add_broken (notes, offer->broken);
  if (offer->levels->len > 0)
    add_pictures (content, offer->levels);
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("What the pack holds"), -1);
  return view;
}

#include "mc-level-card.h"

#include "mc-app-stores.h"
#include "mc-card-placeholder.h"
#include "mc-format.h"
#include "mc-painter.h"
#include "mc-pixels.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define CORNER_RADIUS 11

struct _McLevelCard
{
  GtkFlowBoxChild parent_instance;

  GtkDrawingArea *thumbnail;
  GtkInscription *description; /* unlike a label, it costs nothing to measure */
  GtkImage *emblem, *state_icon;
  GtkLabel *title, *author, *badge, *state, *figures;

  McLevelEntry *entry;
  gboolean is_open;
  gboolean has_seen_all;
  McAttempt *attempt; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (McLevelCard, mc_level_card, GTK_TYPE_FLOW_BOX_CHILD)

static void
clip_to_top_corners (cairo_t *cr, int width, int height)
{
  cairo_arc (cr, CORNER_RADIUS, CORNER_RADIUS, CORNER_RADIUS, G_PI, 1.5 * G_PI);
  cairo_arc (cr, width - CORNER_RADIUS, CORNER_RADIUS, CORNER_RADIUS, 1.5 * G_PI, 2 * G_PI);
  cairo_line_to (cr, width, height);
  cairo_line_to (cr, 0, height);
  cairo_clip (cr);
}

static void
paint_what_was_seen (const McLevelCard *self, cairo_t *cr, int width, int height)
{
  McScene scene = { self->entry->level->grid };

  if (self->attempt != NULL)
    scene = (McScene){ mc_attempt_get_grid (self->attempt), mc_attempt_get_beam (self->attempt),
                       self->has_seen_all ? NULL : mc_attempt_get_light (self->attempt) };
  scene.has_colors = mc_grid_has_colors (scene.grid, self->entry->level->stock);
  mc_paint_scene (cr, &scene, width, height);
}

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const McLevelCard *self = data;

  clip_to_top_corners (cr, width, height);
  if (self->attempt != NULL || self->has_seen_all)
    paint_what_was_seen (self, cr, width, height);
  else
    mc_card_placeholder_paint (cr, width, height,
                               g_str_hash (self->entry->key != NULL ? self->entry->key : ""),
                               self->is_open && self->entry->level != NULL);
}

static void
show_icon (GtkImage *image, const char *name)
{
  gtk_image_set_from_icon_name (image, name);
  gtk_widget_set_visible (GTK_WIDGET (image), TRUE);
}

static void
show_record (McLevelCard *self, const McRecord *record)
{
  const McStock stock = self->entry->level->stock;
  g_autofree char *figures = mc_format_record (record, stock);
  /* Translators: the state of a level that was won with as few mirrors, or pieces, as is possible.
   */
  const char *best = mc_stock_is_only_mirrors (stock) ? _ ("Fewest mirrors") : _ ("Fewest pieces");
  const gboolean perfect = mc_record_is_perfect (record);

  self->has_seen_all = g_str_equal (self->entry->grid_hash, record->grid_hash);
  show_icon (self->state_icon, perfect ? "mc-star-symbolic" : "mc-check-symbolic");
  gtk_label_set_text (self->state, perfect ? best : C_ ("level state", "Completed"));
  gtk_widget_add_css_class (gtk_widget_get_parent (GTK_WIDGET (self->state)),
                            perfect ? "bright" : "good");
  mc_label_show_text (self->figures, figures);
}

static void
show_level (McLevelCard *self, const McLevel *level)
{
  const McRecord *record = mc_record_find_figures (mc_app_settings (), self->entry);
  const char *author = mc_level_get_text (level, MC_TEXT_AUTHOR);
  /* Translators: %s is the author of a level. */
  g_autofree char *credit = *author != '\0' ? g_strdup_printf (_ ("By %s"), author) : NULL;

  self->attempt = mc_attempt_store_get (mc_app_attempts (), self->entry);
  /* A locked level that has an attempt stays playable. */
  self->is_open = self->is_open || self->attempt != NULL;
  gtk_inscription_set_text (self->description, mc_level_get_text (level, MC_TEXT_DESCRIPTION));
  mc_label_show_text (self->author, credit);
  mc_label_show_difficulty (self->badge, level->difficulty);
  if (record != NULL)
    show_record (self, record);
  else if (mc_record_find (mc_app_settings (), self->entry->key) != NULL)
    {
      show_icon (self->state_icon, "mc-check-symbolic");
      /* Translators: the state of a level that has been redrawn since it was won. */
      gtk_label_set_text (self->state, C_ ("level state", "Solved in an earlier form"));
    }
  else if (!self->is_open)
    gtk_label_set_text (self->state, C_ ("level state", "Locked"));
  else
    gtk_label_set_text (self->state, self->attempt != NULL ? C_ ("level state", "In progress")
                                                           : C_ ("level state", "Open"));
  if (self->attempt == NULL && !self->has_seen_all)
    show_icon (self->emblem, self->is_open ? "mc-play-symbolic" : "mc-lock-symbolic");
}

static void
show_problem (McLevelCard *self)
{
  gtk_inscription_set_text (self->description, self->entry->problem);
  gtk_label_set_text (self->state, _ ("Cannot be played"));
  gtk_widget_add_css_class (GTK_WIDGET (self->state), "bad");
  show_icon (self->emblem, "mc-warning-symbolic");
}

GtkWidget *
mc_level_card_new (McLevelEntry *entry, gboolean is_open)
{
  McLevelCard *self = g_object_new (MC_TYPE_LEVEL_CARD, NULL);
  g_autofree char *title = mc_level_entry_title (entry);

  self->entry = mc_level_entry_ref (entry);
  self->is_open = is_open;
  gtk_label_set_text (self->title, title);
  if (entry->level != NULL)
    show_level (self, entry->level);
  else
    show_problem (self);
  mc_widget_set_class (GTK_WIDGET (self), "locked", !self->is_open);

  g_autofree char *spoken = g_strjoin (
      ", ", title, gtk_label_get_text (self->state),
      entry->level != NULL ? mc_difficulty_label (entry->level->difficulty) : NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_inscription_get_text (self->description), -1);
  return GTK_WIDGET (self);
}

McLevelEntry *
mc_level_card_get_entry (McLevelCard *self)
{
  return self->entry;
}

gboolean
mc_level_card_is_open (McLevelCard *self)
{
  return self->is_open;
}

static void
mc_level_card_finalize (GObject *object)
{
  McLevelCard *self = MC_LEVEL_CARD (object);

  mc_level_entry_unref (self->entry);
  g_clear_object (&self->attempt);
  G_OBJECT_CLASS (mc_level_card_parent_class)->finalize (object);
}

static void
mc_level_card_class_init (McLevelCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_level_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("picker/mc-level-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, McLevelCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, McLevelCard, emblem);
  gtk_widget_class_bind_template_child (widget_class, McLevelCard, state_icon);
  gtk_widget_class_bind_template_child (widget_class, McLevelCard, title);
  gtk_widget_class_bind_template_child (widget_class, McLevelCard, description);
  gtk_widget_class_bind_template_child (widget_class, McLevelCard, author);
  gtk_widget_class_bind_template_child (widget_class, McLevelCard, badge);
  gtk_widget_class_bind_template_child (widget_class, McLevelCard, state);
  gtk_widget_class_bind_template_child (widget_class, McLevelCard, figures);
}

static void
mc_level_card_init (McLevelCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mc_drawing_area_set_image_func (self->thumbnail, draw_thumbnail, self);
}

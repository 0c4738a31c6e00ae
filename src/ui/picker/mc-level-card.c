#include "mc-level-card.h"

#include "mc-accessible-names.h"
#include "mc-card-picture.h"
#include "mc-drawing-helpers.h"
#include "mc-page.h"
#include "mc-painter.h"
#include "mc-pixels.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define PICTURE_RADIUS 8

struct _McLevelCard
{
  GtkWidget parent_instance;

  McLevelEntry *entry; /* (nullable) */
  gboolean is_open;
  McCardShape shape;

  /* These are made when they are needed, and go when the card leaves the view. */
  McCardFace *face;
  char *text;
  gboolean is_cut;
  cairo_surface_t *picture;
  GCancellable *painting;  /* until the picture comes */
  McCardPicture requested; /* all zero if it is out of date */
};

G_DEFINE_FINAL_TYPE (McLevelCard, mc_level_card, GTK_TYPE_WIDGET)

static const McCardFace *
get_face (McLevelCard *self)
{
  if (self->face == NULL)
    {
      self->face = mc_card_face_new (self->entry, self->is_open);
      self->text = mc_card_face_to_text (self->face);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      self->text, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      self->face->description, -1);
    }
  return self->face;
}

static void
stop_painting (McLevelCard *self)
{
  g_cancellable_cancel (self->painting);
  g_clear_object (&self->painting);
  self->requested = (McCardPicture){ 0 };
}

static void
forget (McLevelCard *self, gboolean keeps_picture)
{
  stop_painting (self);
  g_clear_pointer (&self->face, mc_card_face_free);
  g_clear_pointer (&self->text, g_free);
  if (!keeps_picture)
    g_clear_pointer (&self->picture, cairo_surface_destroy);
}

void
mc_level_card_set (McLevelCard *self, McLevelEntry *entry, gboolean is_open,
                   const McCardShape *shape)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (McLevelEntry) old = self->entry;

  forget (self, entry == old);
  self->entry = entry != NULL ? mc_level_entry_ref (entry) : NULL;
  self->is_open = is_open;
  self->shape = *shape;
  gtk_widget_set_size_request (widget, -1, shape->height);
  gtk_widget_set_child_visible (widget, entry != NULL);
  gtk_widget_set_focusable (widget, entry != NULL);
  mc_widget_set_class (widget, "locked", !is_open);
  gtk_widget_queue_draw (widget);
  if (entry != old)
    {
      g_autofree char *title = entry != NULL ? mc_level_entry_title (entry) : g_strdup ("");

      mc_widget_set_accessible_label (widget, title);
    }
}

static void
take_picture (GObject *unused, GAsyncResult *result, gpointer data)
{
  cairo_surface_t *picture = mc_card_picture_paint_finish (result);
  McLevelCard *self = data; /* gone, perhaps, if it has cancelled */

  if (picture == NULL)
    return;
  g_clear_object (&self->painting);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  self->picture = picture;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
request_picture (McLevelCard *self, graphene_size_t size)
{
  const McCardFace *face = get_face (self);
  const McCardPicture wanted = { self->entry,
                                 face->attempt,
                                 face->is_solved,
                                 !face->is_open,
                                 (int) size.width,
                                 (int) size.height,
                                 mc_widget_get_scale (GTK_WIDGET (self)) };

  if (face->level == NULL || wanted.width <= 0
      || (wanted.width == self->requested.width && wanted.scale == self->requested.scale))
    return;
  stop_painting (self);
  self->requested = wanted;
  self->painting = g_cancellable_new ();
  mc_card_picture_paint_async (&wanted, self->painting, take_picture, self);
}

static void
snapshot_picture (const McLevelCard *self, GtkSnapshot *snapshot, graphene_rect_t area)
{
  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (snapshot, &area);

  cairo_translate (cr, area.origin.x, area.origin.y);
  mc_path_box (cr, 0, 0, area.size.width, area.size.height, PICTURE_RADIUS);
  mc_cairo_color (cr, mc_darkness_color (), 1);
  if (self->picture != NULL)
    {
      cairo_set_source_surface (cr, self->picture, 0, 0);
      /* Between two device pixels, this takes the nearer instead of blurring across both. */
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
    }
  cairo_fill (cr);
}

static void
mc_level_card_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  McLevelCard *self = MC_LEVEL_CARD (widget);
  const graphene_rect_t area = mc_card_shape_get_picture (&self->shape, widget);

  request_picture (self, area.size);
  snapshot_picture (self, snapshot, area);
  self->is_cut = mc_card_face_snapshot (get_face (self), &self->shape, widget, snapshot);
}

/* It has what the card leaves out. */
static gboolean
mc_level_card_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                             GtkTooltip *tooltip)
{
  McLevelCard *self = MC_LEVEL_CARD (widget);
  const McCardFace *face = get_face (self);
  g_autofree char *all = g_strjoin ("\n", self->text, face->description, NULL);
  g_autofree char *shown =
      g_utf8_substring (g_strchomp (all), 0, MIN (g_utf8_strlen (all, -1), 600));

  gtk_tooltip_set_text (tooltip, self->is_cut ? shown : face->state);
  return self->is_cut || face->figures != NULL;
}

static gboolean
mc_level_card_grab_focus (GtkWidget *widget)
{
  if (MC_LEVEL_CARD (widget)->entry == NULL)
    return FALSE;
  get_face (MC_LEVEL_CARD (widget)); /* to be spoken */
  return GTK_WIDGET_CLASS (mc_level_card_parent_class)->grab_focus (widget);
}

static void
mc_level_card_unmap (GtkWidget *widget)
{
  forget (MC_LEVEL_CARD (widget), FALSE);
  GTK_WIDGET_CLASS (mc_level_card_parent_class)->unmap (widget);
}

void
mc_level_card_activate (McLevelCard *self)
{
  if (self->entry == NULL)
    return;
  if (get_face (self)->is_open)
    mc_page_go (self, (McDestination){ MC_TO_LEVEL, self->entry });
  else
    mc_page_tell (self, _ ("That level is locked. Each win opens another."));
}

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
  mc_level_card_activate (MC_LEVEL_CARD (widget));
}

static void
finish_click (GtkWidget *widget, int n_presses, double x, double y)
{
  if (gtk_widget_contains (widget, x, y))
    activate (widget, NULL, NULL);
}

McLevelEntry *
mc_level_card_get_entry (McLevelCard *self)
{
  return self->entry;
}

const char *
mc_level_card_get_text (McLevelCard *self)
{
  get_face (self);
  return self->text;
}

cairo_surface_t *
mc_level_card_get_picture (McLevelCard *self)
{
  return self->requested.entry != NULL && self->painting == NULL ? self->picture : NULL;
}

static void
mc_level_card_finalize (GObject *object)
{
  forget (MC_LEVEL_CARD (object), FALSE);
  g_clear_pointer (&MC_LEVEL_CARD (object)->entry, mc_level_entry_unref);
  G_OBJECT_CLASS (mc_level_card_parent_class)->finalize (object);
}

static void
mc_level_card_class_init (McLevelCardClass *klass)
{
  static const guint keys[] = { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter,
                                GDK_KEY_space };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_level_card_finalize;
  widget_class->snapshot = mc_level_card_snapshot;
  widget_class->query_tooltip = mc_level_card_query_tooltip;
  widget_class->grab_focus = mc_level_card_grab_focus;
  widget_class->unmap = mc_level_card_unmap;
  gtk_widget_class_set_css_name (widget_class, "levelcard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
  gtk_widget_class_install_action (widget_class, "card.play", NULL, activate);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i], 0, "card.play", NULL);
}

static void
mc_level_card_init (McLevelCard *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (finish_click), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

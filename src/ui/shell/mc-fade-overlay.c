#include "mc-fade-overlay.h"

#include "mc-desktop-style.h"

#include <glib/gi18n.h>
#include <math.h>

#define FADE_SECONDS 0.2
#define TEXT_APPEARS_AT 0.5
#define N_DOTS 3
#define DOT_RADIUS 3.5
#define DOT_SPACING 16

struct _McFadeOverlay
{
  GtkWidget parent_instance;

  double darkness; /* from 0 to 1 */
  gboolean darkens;
  gint64 time; /* of the last frame */
  guint tick;
};

G_DEFINE_FINAL_TYPE (McFadeOverlay, mc_fade_overlay, GTK_TYPE_WIDGET)

static guint black_signal;

static void
set_darkness (McFadeOverlay *self, double darkness)
{
  const gboolean turns_black = darkness >= 1 && self->darkness < 1;

  self->darkness = CLAMP (darkness, 0, 1);
  gtk_widget_set_visible (GTK_WIDGET (self), self->darkens || self->darkness > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (turns_black)
    g_signal_emit (self, black_signal, 0);
}

static gboolean
advance (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  McFadeOverlay *self = MC_FADE_OVERLAY (widget);
  const gint64 now = MAX (gdk_frame_clock_get_frame_time (clock), self->time);
  const double step = (double) (now - self->time) / G_USEC_PER_SEC / FADE_SECONDS;

  self->time = now;
  set_darkness (self, self->darkness + (self->darkens ? step : -step));
  if (gtk_widget_get_visible (widget))
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
move (McFadeOverlay *self, gboolean darkens)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->darkens = darkens;
  self->time = g_get_monotonic_time ();
  gtk_widget_set_can_target (widget, darkens);
  if (!mc_widget_animates (widget) || !gtk_widget_get_mapped (gtk_widget_get_parent (widget)))
    set_darkness (self, darkens ? 1 : 0);
  else if (self->tick == 0 && (darkens || self->darkness > 0))
    self->tick = gtk_widget_add_tick_callback (widget, advance, NULL, NULL);
}

void
mc_fade_overlay_darken (McFadeOverlay *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  if (self->darkness >= 1)
    g_signal_emit (self, black_signal, 0);
  else
    move (self, TRUE);
}

void
mc_fade_overlay_clear (McFadeOverlay *self)
{
  move (self, FALSE);
}

static void
draw_dots (const McFadeOverlay *self, GtkSnapshot *snapshot, graphene_point_t middle,
           const GdkRGBA *color)
{
  const double seconds = (double) self->time / G_USEC_PER_SEC;
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (middle.x - 2 * DOT_SPACING, middle.y - DOT_SPACING,
                                     4 * DOT_SPACING, 2 * DOT_SPACING));

  gdk_cairo_set_source_rgba (cr, color);
  for (int dot = 0; dot < N_DOTS; dot++)
    {
      cairo_arc (cr, middle.x + (dot - 1.0) * DOT_SPACING,
                 middle.y + DOT_RADIUS * sin (seconds * 14 - dot), DOT_RADIUS, 0, 2 * G_PI);
      cairo_fill (cr);
    }
  cairo_destroy (cr);
}

static void
mc_fade_overlay_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const McFadeOverlay *self = MC_FADE_OVERLAY (widget);
  const float width = (float) gtk_widget_get_width (widget),
              height = (float) gtk_widget_get_height (widget);
  GdkRGBA ink;

  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0, 0, 0, (float) self->darkness },
                             &GRAPHENE_RECT_INIT (0, 0, width, height));
  if (self->darkness <= TEXT_APPEARS_AT)
    return;

  g_autoptr (PangoLayout) text = gtk_widget_create_pango_layout (widget, _ ("Loading level…"));
  int text_width = 0, text_height = 0;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  ink.alpha = (float) ((self->darkness - TEXT_APPEARS_AT) / (1 - TEXT_APPEARS_AT));
  pango_layout_get_pixel_size (text, &text_width, &text_height);
  draw_dots (self, snapshot, GRAPHENE_POINT_INIT (width / 2, height / 2 + DOT_SPACING), &ink);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (roundf ((width - (float) text_width) / 2),
                                                roundf (height / 2) - (float) text_height));
  gtk_snapshot_append_layout (snapshot, text, &ink);
}

static void
mc_fade_overlay_class_init (McFadeOverlayClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = mc_fade_overlay_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
  black_signal = g_signal_new ("black", MC_TYPE_FADE_OVERLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
mc_fade_overlay_init (McFadeOverlay *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

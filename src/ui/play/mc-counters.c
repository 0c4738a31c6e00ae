#include "mc-counters.h"

#include "mc-accessible-names.h"
#include "mc-app-stores.h"
#include "mc-format.h"
#include "mc-painter.h"
#include "mc-pixels.h"
#include "mc-shapes.h"
#include "mc-spectrum-words.h"
#include "mc-widget-utils.h"
#include "mc-wrap-box.h"

#include <glib/gi18n.h>

#define ICON_SIZE 24
#define MAX_ICONS 12
#define MAX_ROW_WIDTH (7 * ICON_SIZE) /* more icons overlap, to fit a narrow window */
#define SPENT_OPACITY 0.22

struct _McCounters
{
  GtkWidget parent_instance;

  GtkWidget *row, *mirror_icons, *goals;
  GtkLabel *mirrors, *targets, *crystals, *bats, *moves, *time;
  McAttempt *attempt;
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (McCounters, mc_counters, GTK_TYPE_WIDGET)

static guint tick_signal;

static int
count_icons (McAttempt *attempt)
{
  const int max_mirrors = mc_attempt_get_rules (attempt).stock.mirrors;

  return max_mirrors <= MAX_ICONS ? max_mirrors : 1;
}

static void
draw_mirrors (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const McCounters *self = data;
  const int n_icons = self->attempt != NULL ? count_icons (self->attempt) : 0;
  cairo_surface_t *icon = mc_icon_image_new (MC_CELL (MC_PIECE_MIRROR, MC_SLASH), ICON_SIZE,
                                             mc_widget_get_scale (GTK_WIDGET (area)));

  for (int i = 0; i < n_icons; i++)
    {
      const int x = i * (width - ICON_SIZE) / MAX (n_icons - 1, 1);

      cairo_set_source_surface (cr, icon, x, 0);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
      cairo_paint_with_alpha (cr,
                              i < mc_attempt_get_mirrors_left (self->attempt) ? 1 : SPENT_OPACITY);
    }
  cairo_surface_destroy (icon);
}

/* Among colours, a target or a crystal is as neutral as one that takes any light. */
static void
draw_piece (const McCounters *self, cairo_t *cr, McPiece piece)
{
  McDrawnPiece figure = { &mc_palette_screen, mc_piece_sample (piece) };

  if (self->attempt == NULL)
    return;
  figure.has_colors = mc_grid_has_colors (mc_attempt_get_ground (self->attempt),
                                          mc_attempt_get_rules (self->attempt).stock);
  figure.lit = piece == MC_PIECE_BAT && mc_attempt_get_outcome (self->attempt).n_awake_bats > 0;
  figure.pose = figure.lit;
  mc_cairo_prepare (cr, (McVector){ ICON_SIZE / 2.0, ICON_SIZE / 2.0 }, ICON_SIZE);
  mc_shape_draw (cr, &figure);
}

static void
draw_target (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  draw_piece (self, cr, MC_PIECE_TARGET);
}

static void
draw_crystal (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  draw_piece (self, cr, MC_PIECE_CRYSTAL);
}

static void
draw_bat (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  draw_piece (self, cr, MC_PIECE_BAT);
}

static gboolean
is_timed (const McCounters *self)
{
  return self->attempt != NULL && !mc_attempt_get_rules (self->attempt).endless;
}

static void
show_time (McCounters *self)
{
  const gboolean shown =
      is_timed (self)
      && g_settings_get_boolean (mc_settings_values (mc_app_settings ()), "show-clock");
  g_autofree char *time =
      shown ? mc_format_time (mc_attempt_get_milliseconds (self->attempt)) : NULL;

  if (g_strcmp0 (gtk_label_get_text (self->time), shown ? time : "") != 0 || !shown)
    mc_label_show_text (self->time, time);
}

static void
tick (gpointer data)
{
  McCounters *self = data;

  self->tick_source = 0;
  mc_counters_run_clock (self, TRUE);
  g_signal_emit (self, tick_signal, 0);
}

void
mc_counters_run_clock (McCounters *self, gboolean running)
{
  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (!is_timed (self))
    return;
  mc_attempt_run_clock (self->attempt, running);
  show_time (self);
  if (running && !mc_attempt_is_won (self->attempt))
    self->tick_source =
        g_timeout_add_once (1001 - mc_attempt_get_milliseconds (self->attempt) % 1000, tick, self);
}

/* A brief figure leaves @words to its tooltip and to the screen reader. */
static void
show_goal (GtkLabel *label, const char *words, int n_content, int n_all, gboolean is_brief)
{
  g_autofree char *brief = g_strdup_printf ("%d/%d", n_content, n_all);
  GtkWidget *figure = gtk_widget_get_parent (GTK_WIDGET (label));

  /* The dock stays still between 9/10 and 10/10. */
  gtk_label_set_width_chars (label, is_brief && n_all > 9 ? (int) strlen ("10/10") : -1);
  gtk_label_set_text (label, is_brief ? brief : words);
  mc_widget_set_accessible_label (GTK_WIDGET (label), words);
  gtk_widget_set_tooltip_text (figure, is_brief ? words : NULL);
  gtk_widget_set_visible (figure, n_all > 0);
  gtk_widget_queue_draw (gtk_widget_get_first_child (figure));
}

static void
show_goals (McCounters *self)
{
  const McGrid *grid = mc_attempt_get_grid (self->attempt);
  const McOutcome outcome = mc_attempt_get_outcome (self->attempt);
  const gboolean is_spectrum = mc_spectrum_is_in_play (self->attempt);
  /* Translators: the targets that get the light they want, out of all. */
  g_autofree char *targets =
      g_strdup_printf (_ ("Targets: %d/%d"), outcome.n_targets, grid->n_targets);
  /* Translators: the crystals that are lit, out of all. */
  g_autofree char *crystals =
      g_strdup_printf (_ ("Crystals: %d/%d"), outcome.n_crystals, grid->n_crystals);
  const int n_bats = is_spectrum ? mc_spectrum_count_bats (grid) : 0;
  const int n_asleep = n_bats - outcome.n_awake_bats;
  /* Translators: the bats that no light touches, out of all. */
  g_autofree char *bats = g_strdup_printf (_ ("Bats asleep: %d/%d"), n_asleep, n_bats);

  show_goal (self->targets, targets, outcome.n_targets, is_spectrum ? grid->n_targets : 0,
             is_spectrum);
  show_goal (self->crystals, crystals, outcome.n_crystals, grid->n_crystals, is_spectrum);
  show_goal (self->bats, bats, n_asleep, n_bats, TRUE);
  mc_widget_set_class (GTK_WIDGET (self->bats), "bad", n_asleep < n_bats);
  gtk_widget_set_visible (self->goals, is_spectrum || (is_timed (self) && grid->n_crystals > 0));
}

void
mc_counters_show (McCounters *self, McAttempt *attempt)
{
  const int left = mc_attempt_get_mirrors_left (attempt);
  g_autofree char *mirrors =
      g_strdup_printf (ngettext ("%d mirror left", "%d mirrors left", left), left);
  g_autofree char *moves = mc_format_moves (mc_attempt_get_moves (attempt));

  if (attempt != self->attempt)
    mc_counters_run_clock (self, FALSE);
  g_set_object (&self->attempt, attempt);
  gtk_drawing_area_set_content_width (GTK_DRAWING_AREA (self->mirror_icons),
                                      MIN (count_icons (attempt) * ICON_SIZE, MAX_ROW_WIDTH));
  gtk_widget_queue_draw (self->mirror_icons);
  gtk_label_set_text (self->mirrors, mirrors);
  gtk_widget_set_visible (gtk_widget_get_parent (self->mirror_icons),
                          !mc_spectrum_is_in_play (attempt));
  show_goals (self);
  mc_label_show_text (self->moves, is_timed (self) ? moves : NULL);
  show_time (self);
}

static GtkLabel *
label_new (int width_chars)
{
  return g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "figure", NULL },
                       "width-chars", width_chars, NULL);
}

static GtkWidget *
add_with_icons (GtkWidget *parent, GtkLabel *label, GtkDrawingAreaDrawFunc draw, gpointer data)
{
  GtkWidget *figure = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *icons = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE,
                                   "content-height", ICON_SIZE, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  mc_drawing_area_set_image_func (GTK_DRAWING_AREA (icons), draw, data);
  gtk_box_append (GTK_BOX (figure), icons);
  gtk_box_append (GTK_BOX (figure), GTK_WIDGET (label));
  gtk_widget_set_parent (figure, parent);
  return figure;
}

static void
mc_counters_dispose (GObject *object)
{
  McCounters *self = MC_COUNTERS (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_object (&self->attempt);
  mc_widget_unparent_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (mc_counters_parent_class)->dispose (object);
}

static void
mc_counters_class_init (McCountersClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mc_counters_dispose;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
  tick_signal = g_signal_new ("tick", MC_TYPE_COUNTERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
mc_counters_init (McCounters *self)
{
  self->row = g_object_new (MC_TYPE_WRAP_BOX, "spacing", 12, "centered", TRUE, "valign",
                            GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_parent (self->row, GTK_WIDGET (self));
  self->mirrors = label_new (-1);
  self->targets = label_new (-1);
  self->crystals = label_new (-1);
  self->bats = label_new (-1);
  self->moves = label_new (8);
  self->time = label_new (4);
  self->mirror_icons =
      gtk_widget_get_first_child (add_with_icons (self->row, self->mirrors, draw_mirrors, self));
  self->goals = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  gtk_widget_set_parent (self->goals, self->row);
  add_with_icons (self->goals, self->targets, draw_target, self);
  add_with_icons (self->goals, self->crystals, draw_crystal, self);
  add_with_icons (self->goals, self->bats, draw_bat, self);
  gtk_widget_set_parent (GTK_WIDGET (self->moves), self->row);
  gtk_widget_set_parent (GTK_WIDGET (self->time), self->row);
  g_signal_connect_object (mc_app_settings (), "changed::show-clock", G_CALLBACK (show_time), self,
                           G_CONNECT_SWAPPED);
}

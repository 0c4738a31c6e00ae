#include "mc-counters.h"

#include "mc-accessible-names.h"
#include "mc-app-stores.h"
#include "mc-format.h"
#include "mc-par-figure.h"
#include "mc-pixels.h"
#include "mc-shapes.h"
#include "mc-spectrum-words.h"
#include "mc-steady-label.h"
#include "mc-widget-utils.h"
#include "mc-wrap-box.h"

#include <glib/gi18n.h>

#define ICON_SIZE 20
#define SPACING 7

struct _McCounters
{
  GtkWidget parent_instance;

  GtkWidget *par, *goals;
  GtkLabel *targets, *crystals, *bats, *moves, *time;
  McAttempt *attempt;
};

G_DEFINE_FINAL_TYPE (McCounters, mc_counters, GTK_TYPE_WIDGET)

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

void
mc_counters_show_time (McCounters *self)
{
  const gboolean shown =
      is_timed (self)
      && g_settings_get_boolean (mc_settings_values (mc_app_settings ()), "show-clock");
  g_autofree char *time =
      shown ? mc_format_time (mc_attempt_get_milliseconds (self->attempt)) : NULL;

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->time)), shown);
  if (shown && !g_str_equal (gtk_label_get_text (self->time), time))
    gtk_label_set_text (self->time, time);
}

/* @words are for the tooltip and the screen reader. */
static void
show_goal (GtkLabel *label, const char *words, int n_content, int n_all)
{
  g_autofree char *brief = g_strdup_printf ("%d/%d", n_content, n_all);
  GtkWidget *figure = gtk_widget_get_parent (gtk_widget_get_parent (GTK_WIDGET (label)));

  mc_steady_label_set_longest (label, n_all > 9 ? "00/00" : "0/0");
  gtk_label_set_text (label, brief);
  mc_widget_set_accessible_label (GTK_WIDGET (label), words);
  gtk_widget_set_tooltip_text (figure, words);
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

  show_goal (self->targets, targets, outcome.n_targets, is_spectrum ? grid->n_targets : 0);
  show_goal (self->crystals, crystals, outcome.n_crystals, grid->n_crystals);
  show_goal (self->bats, bats, n_asleep, n_bats);
  mc_widget_set_class (GTK_WIDGET (self->bats), "bad", n_asleep < n_bats);
  gtk_widget_set_visible (self->goals, is_spectrum || grid->n_crystals > 0);
}

void
mc_counters_show (McCounters *self, McAttempt *attempt, McLevel *level)
{
  g_autofree char *moves = mc_format_moves (mc_attempt_get_moves (attempt));
  g_autofree char *many_moves = mc_format_moves (100);

  g_set_object (&self->attempt, attempt);
  gtk_widget_set_visible (GTK_WIDGET (self), is_timed (self));
  show_goals (self);
  mc_par_figure_set_level (MC_PAR_FIGURE (self->par), level);
  mc_par_figure_set_pieces (MC_PAR_FIGURE (self->par), mc_attempt_get_outcome (attempt).n_pieces);
  gtk_label_set_text (self->moves, moves);
  mc_steady_label_set_longest (self->moves, many_moves);
  mc_counters_show_time (self);
}

const char *
mc_counters_explain_par (McCounters *self)
{
  return mc_par_figure_explain (MC_PAR_FIGURE (self->par));
}

static GtkLabel *
add_goal (McCounters *self, GtkDrawingAreaDrawFunc draw)
{
  GtkWidget *figure = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);
  GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE,
                                  "content-height", ICON_SIZE, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  mc_drawing_area_set_image_func (GTK_DRAWING_AREA (icon), draw, self);
  gtk_box_append (GTK_BOX (figure), icon);
  gtk_box_append (GTK_BOX (self->goals), figure);
  return mc_steady_label_add (figure, 0);
}

static void
mc_counters_dispose (GObject *object)
{
  McCounters *self = MC_COUNTERS (object);

  g_clear_object (&self->attempt);
  mc_widget_unparent_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (mc_counters_parent_class)->dispose (object);
}

static void
mc_counters_class_init (McCountersClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mc_counters_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "counters");
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
}

static void
mc_counters_init (McCounters *self)
{
  GtkWidget *row = g_object_new (MC_TYPE_WRAP_BOX, "centered", TRUE, NULL);
  GtkWidget *score = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);

  gtk_widget_set_parent (row, GTK_WIDGET (self));
  self->goals = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  gtk_widget_set_parent (self->goals, row);
  gtk_widget_set_parent (score, row);
  self->targets = add_goal (self, draw_target);
  self->crystals = add_goal (self, draw_crystal);
  self->bats = add_goal (self, draw_bat);
  self->par = g_object_new (MC_TYPE_PAR_FIGURE, NULL);
  gtk_box_append (GTK_BOX (score), self->par);
  self->moves = mc_steady_label_add (score, 0.5F);
  self->time = mc_steady_label_add (score, 0.5F);
  mc_steady_label_set_longest (self->time, "00:00");
  g_signal_connect_object (mc_app_settings (), "changed::show-clock",
                           G_CALLBACK (mc_counters_show_time), self, G_CONNECT_SWAPPED);
}

#include "mc-par-figure.h"

#include "mc-accessible-names.h"
#include "mc-solver.h"
#include "mc-steady-label.h"
#include "mc-stock-words.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define SEARCH_SECONDS 10
#define NO_PAR (-1)

struct _McParFigure
{
  GtkBox parent_instance;

  GtkWidget *star;
  GtkLabel *label;
  McLevel *level;
  GCancellable *search;
  int par, n_pieces;
};

G_DEFINE_FINAL_TYPE (McParFigure, mc_par_figure, GTK_TYPE_BOX)

void
mc_par_figure_set_pieces (McParFigure *self, int n_pieces)
{
  const gboolean earns_star = n_pieces <= self->par;

  self->n_pieces = n_pieces;
  gtk_image_set_from_icon_name (GTK_IMAGE (self->star),
                                earns_star ? "mc-star-symbolic" : "mc-star-outline-symbolic");
  mc_widget_set_class (self->star, "bright", earns_star);
}

static void
show (McParFigure *self, int par, const char *figure, const char *explanation)
{
  self->par = par;
  gtk_label_set_text (self->label, figure);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), explanation);
  mc_widget_set_accessible_label (GTK_WIDGET (self->label), explanation);
  mc_par_figure_set_pieces (self, self->n_pieces);
}

static void
solve_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const McLevel *level = data;
  McSolveOptions options = mc_solve_options_for_level (level->grid, level->stock);

  options.max_solutions = 1;
  options.looks_past_budget = FALSE;
  options.timeout = SEARCH_SECONDS;
  g_task_return_pointer (task, mc_solve (level->grid, &options, cancellable),
                         (GDestroyNotify) mc_verdict_free);
}

static void
take_verdict (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (McVerdict) verdict = g_task_propagate_pointer (G_TASK (result), NULL);
  McParFigure *self = data;

  /* After a cancellation the figure may be gone. */
  if (verdict == NULL)
    return;
  g_clear_object (&self->search);
  if (verdict->status == MC_SOLVABLE)
    {
      /* Translators: the fewest pieces that win, as in golf. Keep it short. */
      g_autofree char *figure = g_strdup_printf (_ ("Par %d"), verdict->min_mirrors);
      g_autofree char *par = mc_stock_say_par (self->level->stock, verdict->min_mirrors);
      g_autofree char *explanation = g_strjoin (" ", par, _ ("Match it to earn a star."), NULL);

      show (self, verdict->min_mirrors, figure, explanation);
    }
  else if (verdict->status == MC_UNSOLVABLE)
    show (self, NO_PAR, _ ("No par"),
          _ ("This level cannot be won with the pieces that it gives."));
  else
    show (self, NO_PAR, _ ("Par ?"), _ ("This cave is too intricate for its par to be found."));
}

static void
forget_level (McParFigure *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_pointer (&self->level, mc_level_unref);
}

void
mc_par_figure_set_level (McParFigure *self, McLevel *level)
{
  gtk_widget_set_visible (GTK_WIDGET (self), level != NULL);
  if (level == self->level)
    return;
  forget_level (self);
  if (level == NULL)
    return;
  self->level = mc_level_ref (level);
  self->search = g_cancellable_new ();
  show (self, NO_PAR, _ ("Par …"), _ ("The par is being worked out."));

  g_autoptr (GTask) task = g_task_new (NULL, self->search, take_verdict, self);
  g_task_set_task_data (task, mc_level_ref (level), (GDestroyNotify) mc_level_unref);
  g_task_run_in_thread (task, solve_in_worker);
}

const char *
mc_par_figure_explain (McParFigure *self)
{
  return self->search == NULL ? gtk_widget_get_tooltip_text (GTK_WIDGET (self)) : NULL;
}

static void
mc_par_figure_dispose (GObject *object)
{
  forget_level (MC_PAR_FIGURE (object));
  G_OBJECT_CLASS (mc_par_figure_parent_class)->dispose (object);
}

static void
mc_par_figure_class_init (McParFigureClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mc_par_figure_dispose;
}

static void
mc_par_figure_init (McParFigure *self)
{
  self->star =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_box_set_spacing (GTK_BOX (self), 4);
  gtk_box_append (GTK_BOX (self), self->star);
  self->label = mc_steady_label_add (GTK_WIDGET (self), 0);
  mc_steady_label_set_longest (self->label, _ ("Par …"));
}

#include "mc-hint-card.h"

#include "mc-accessible-names.h"
#include "mc-stock-words.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define SEARCH_SECONDS 10

struct _McHintCard
{
  GtkBox parent_instance;

  GtkLabel *text;
  GtkWidget *step_button;
  GCancellable *search;
  McHint step;
};

G_DEFINE_FINAL_TYPE (McHintCard, mc_hint_card, GTK_TYPE_BOX)

static guint step_found_signal;

typedef struct
{
  McHintFunc find;
  McGrid *grid;
  McSolveOptions options;
  McHint step;
} Search;

static void
forget_step (McHintCard *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  self->step.kind = MC_HINT_NONE;
}

static void
show (McHintCard *self, const char *text, gboolean offers_step)
{
  gtk_label_set_text (self->text, text);
  gtk_widget_set_visible (self->step_button, offers_step);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  mc_widget_set_accessible_label (GTK_WIDGET (self), text);
}

void
mc_hint_card_show_text (McHintCard *self, const char *text)
{
  forget_step (self);
  show (self, text, TRUE);
}

static const char *
describe_with_mirrors (McHint step)
{
  switch (step.kind)
    {
    case MC_HINT_PLACE:
      return step.cell.variant == MC_SLASH
                 ? _ ("Put a mirror in the ring, leaning right. One click does it.")
                 : _ ("Put a mirror in the ring, leaning left. That takes two clicks.");
    case MC_HINT_TURN:
      return _ ("The mirror in the ring is in the right place, but should lean the other way.");
    case MC_HINT_IN_THE_WAY:
      return _ ("The mirror in the ring is in the way. Move it or take it back.");
    case MC_HINT_TAKE_BACK:
      return _ ("The mirror in the ring does nothing. Take it back, for you will need it.");
    case MC_HINT_TIMEOUT:
      return _ ("No step was found in time. This cave is too intricate.");
    default:
      return _ ("There is no way to get there with these mirrors.");
    }
}

/* Returns: (transfer full) (nullable): NULL where the words for mirrors fit. */
static char *
describe_with_pieces (McHint step)
{
  switch (step.kind)
    {
    case MC_HINT_PLACE:
      return g_strjoin (" ", mc_stock_say_put (mc_stock_kind_of (step.cell)),
                        step.cell.variant == MC_SLASH ? _ ("One click makes it lean right.")
                                                      : _ ("Two clicks make it lean left."),
                        NULL);
    case MC_HINT_TURN:
      return g_strdup (
          _ ("The piece in the ring is in the right place, but should lean the other way."));
    case MC_HINT_IN_THE_WAY:
      return g_strdup (_ ("The piece in the ring is in the way. Move it or take it back."));
    case MC_HINT_TAKE_BACK:
      return g_strdup (
          _ ("The piece in the ring does nothing. Take it back, for you will need it."));
    case MC_HINT_TIMEOUT:
      return NULL;
    default:
      return g_strdup (_ ("There is no way to get there with these pieces."));
    }
}

static void
search_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;

  search->step = search->find (search->grid, &search->options, cancellable);
  g_task_return_boolean (task, TRUE);
}

void
mc_hint_card_show_step (McHintCard *self, McHint step, const char *text)
{
  forget_step (self);
  show (self, text != NULL ? text : describe_with_mirrors (step), FALSE);
  if (step.kind != MC_HINT_TIMEOUT)
    self->step = step;
  g_signal_emit (self, step_found_signal, 0);
}

static void
take_step (GObject *source, GAsyncResult *result, gpointer card)
{
  /* After a cancellation the card may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  const Search *search = g_task_get_task_data (G_TASK (result));
  g_autofree char *text =
      mc_stock_is_only_mirrors (search->options.stock) ? NULL : describe_with_pieces (search->step);

  mc_hint_card_show_step (card, search->step, text);
}

static void
free_search (gpointer search)
{
  mc_grid_free (((Search *) search)->grid);
  g_free (search);
}

void
mc_hint_card_find_step (McHintCard *self, McHintFunc find, const McGrid *grid,
                        const McSolveOptions *options)
{
  Search *search = g_new (Search, 1);

  *search = (Search){ find, mc_grid_copy (grid), *options };
  search->options.timeout = SEARCH_SECONDS;
  forget_step (self);
  self->search = g_cancellable_new ();
  show (self, _ ("Looking for the next step…"), FALSE);

  g_autoptr (GTask) task = g_task_new (NULL, self->search, take_step, self);
  g_task_set_task_data (task, search, free_search);
  g_task_run_in_thread (task, search_in_worker);
}

void
mc_hint_card_close (McHintCard *self)
{
  forget_step (self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

McHint
mc_hint_card_get_step (McHintCard *self)
{
  return self->step;
}

const char *
mc_hint_card_get_text (McHintCard *self)
{
  return gtk_label_get_text (self->text);
}

static void
mc_hint_card_dispose (GObject *object)
{
  forget_step (MC_HINT_CARD (object));
  G_OBJECT_CLASS (mc_hint_card_parent_class)->dispose (object);
}

static void
mc_hint_card_class_init (McHintCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mc_hint_card_dispose;
  gtk_widget_class_set_css_name (widget_class, "hintcard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("play/mc-hint-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, McHintCard, text);
  gtk_widget_class_bind_template_child (widget_class, McHintCard, step_button);
  gtk_widget_class_bind_template_callback (widget_class, mc_hint_card_close);
  step_found_signal = g_signal_new ("step-found", MC_TYPE_HINT_CARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
mc_hint_card_init (McHintCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

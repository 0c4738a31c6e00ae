#include "mc-play-words.h"

#include "mc-accessible-names.h"
#include "mc-announce.h"
#include "mc-narrator.h"
#include "mc-sentences.h"
#include "mc-spectrum-words.h"
#include "mc-stock-words.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define MAX_OBSTACLES_SHOWN 2

struct _McPlayWords
{
  GObject parent_instance;

  const McPlayContext *context;
  McBoard *board;
  GtkLabel *message;
  McStockBar *stock_bar;
};

G_DEFINE_FINAL_TYPE (McPlayWords, mc_play_words, G_TYPE_OBJECT)

void
mc_play_words_announce (McPlayWords *self, const char *news)
{
  const McPlayContext *context = self->context;
  const McPoint at = mc_board_get_cursor (self->board);
  const gboolean on_cell = context->attempt != NULL && mc_point_is_somewhere (at);
  g_autofree char *cell = on_cell ? mc_narrate_cell (context->attempt, at) : g_strdup (_ ("Cave"));
  g_autofree char *more = on_cell && context->mode.describe_cell != NULL
                              ? context->mode.describe_cell (at, context->mode_data)
                              : NULL;
  g_autofree char *label = more != NULL && (news == NULL || !g_str_has_prefix (news, more))
                               ? g_strjoin (" ", cell, more, news, NULL)
                               : g_strjoin (" ", cell, news, NULL);

  mc_widget_set_accessible_label (GTK_WIDGET (self->board), label);
  /* The label is spoken only while the board has the focus, and Hint or Undo may have it. */
  if (news != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->board))
      && !gtk_widget_is_focus (GTK_WIDGET (self->board)))
    mc_announce (news);
}

static const char *
coach (const McPlayContext *context)
{
  const gboolean has_placed = mc_attempt_get_mirrors_left (context->attempt)
                              < mc_attempt_get_rules (context->attempt).stock.mirrors;

  switch (context->coaching)
    {
    case MC_COACH_CLICKS:
      return has_placed ? _ (
                 "Click the mirror to turn it, and once more to remove it. Drag it, and the beam follows.")
                        : _ (
                            "Click a lit cell to place a mirror, or use the arrow keys and Space.");
    case MC_COACH_SWEEPS:
      return has_placed
                 ? _ (
                     "Sweep along the new beam too. A whole sweep is one move, and only letting go can win.")
                 : _ (
                     "Press on the beam and drag along it to sweep the dark, or use G and the arrow keys.");
    case MC_COACH_PLANS:
      return has_placed ? _ (
                 "Trace Back (A) shows the line that would feed the target. Pencil Marks (N) cost nothing.")
                        : NULL;
    case MC_COACH_STOCK:
      return _ ("Choose a piece below the cave, or press P.");
    default:
      return NULL;
    }
}

static const char *
description_of (const McPlayContext *context)
{
  return context->level != NULL ? mc_level_get_text (context->level, MC_TEXT_DESCRIPTION) : "";
}

/* Returns: (transfer full) (nullable): what to say while nothing is amiss. */
static char *
guidance (const McPlayContext *context)
{
  const char *description =
      mc_attempt_get_moves (context->attempt) == 0 ? description_of (context) : "";
  const char *controls = coach (context);

  if (mc_attempt_is_won (context->attempt))
    return NULL;
  if (context->mode.guide != NULL)
    return context->mode.guide (context->mode_data);
  return *description != '\0' ? g_strjoin ("\n", description, controls, NULL) : g_strdup (controls);
}

static void
show (McPlayWords *self, const char *text, gboolean is_alert)
{
  const gboolean is_won = mc_attempt_is_won (self->context->attempt);

  mc_label_show_text (self->message, text);
  mc_widget_set_class (GTK_WIDGET (self->message), "alert", is_alert && !is_won);
  mc_widget_set_class (GTK_WIDGET (self->message), "good", is_won);
  gtk_widget_remove_css_class (GTK_WIDGET (self->message), "aside");
}

/* Crossing a target is often the right move, so that is no alert. With nothing to report, the
 * description stays, more quietly. */
static void
show_single_beam (McPlayWords *self, const char *calm)
{
  McAttempt *attempt = self->context->attempt;
  g_autofree char *near_miss = mc_narrate_near_miss (attempt);
  const gboolean crosses_target =
      mc_beam_last (mc_attempt_get_beam (attempt))->end != MC_BEAM_TARGET
      && mc_point_is_somewhere (mc_attempt_get_outcome (attempt).missed_target);

  if (near_miss != NULL)
    show (self, near_miss, !crosses_target);
  else if (calm != NULL || mc_attempt_is_won (attempt))
    show (self, calm, FALSE);
  else
    {
      show (self, description_of (self->context), FALSE);
      gtk_widget_add_css_class (GTK_WIDGET (self->message), "aside");
    }
}

static void
show_obstacles (McPlayWords *self)
{
  guint n_faults = 0;
  g_autoptr (GPtrArray) obstacles = mc_spectrum_list_obstacles (self->context->attempt, &n_faults);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (obstacles->len, MAX_OBSTACLES_SHOWN); i++)
    mc_sentences_append (text, obstacles->pdata[i]);
  show (self, text->str, n_faults > 0);
}

static void
show_challenge (McPlayWords *self)
{
  const int n_pieces = mc_attempt_get_outcome (self->context->attempt).n_pieces;
  g_autofree char *text = g_strdup_printf (
      mc_stock_is_only_mirrors (mc_attempt_get_rules (self->context->attempt).stock)
          ? ngettext ("This wins with %d mirror. Find a way with fewer.",
                      "This wins with %d mirrors. Find a way with fewer.", n_pieces)
          : ngettext ("This wins with %d piece. Find a way with fewer.",
                      "This wins with %d pieces. Find a way with fewer.", n_pieces),
      n_pieces);

  show (self, text, FALSE);
}

/* Returns: whether the message introduces the level, and so leaves out what is amiss. */
static gboolean
show_usual_message (McPlayWords *self)
{
  McAttempt *attempt = self->context->attempt;
  g_autofree char *piece = mc_narrate_piece (attempt, mc_board_get_cursor (self->board));
  g_autofree char *calm = guidance (self->context);

  if (piece != NULL && !mc_attempt_is_won (attempt))
    show (self, piece, FALSE);
  else if (mc_attempt_get_moves (attempt) == 0 && calm != NULL)
    {
      show (self, calm, FALSE);
      return TRUE;
    }
  else if (mc_attempt_is_improving (attempt) && mc_attempt_get_outcome (attempt).is_won
           && !mc_attempt_is_won (attempt))
    show_challenge (self);
  else if (mc_spectrum_is_in_play (attempt))
    show_obstacles (self);
  else
    show_single_beam (self, calm);
  return FALSE;
}

void
mc_play_words_say (McPlayWords *self, const char *alert)
{
  if (alert != NULL)
    show (self, alert, TRUE);
  else
    show_usual_message (self);
  mc_play_words_announce (self, alert);
}

void
mc_play_words_tell_start (McPlayWords *self)
{
  g_autofree char *cave =
      mc_narrate_cave (self->context->attempt, mc_stock_bar_get_chosen (self->stock_bar));
  const gboolean is_intro = show_usual_message (self);
  g_autoptr (GString) news = g_string_new (gtk_label_get_text (self->message));

  if (is_intro && mc_spectrum_is_in_play (self->context->attempt))
    mc_sentences_take (news, mc_narrate_obstacles (self->context->attempt));
  mc_play_words_announce (self, news->str);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  cave, -1);
}

void
mc_play_words_tell_move (McPlayWords *self)
{
  g_autofree char *news =
      mc_narrate_move (self->context->attempt, mc_stock_bar_get_chosen (self->stock_bar));

  show_usual_message (self);
  mc_play_words_announce (self, news);
}

void
mc_play_words_tell_refusal (McPlayWords *self, const McAttemptEvent *refusal)
{
  /* A finger cannot hover, so a tap on a piece tells about that. */
  g_autofree char *piece = mc_narrate_piece (self->context->attempt, refusal->at);

  show (self, piece != NULL ? piece : refusal->reason->message, piece == NULL);
  mc_play_words_announce (self, refusal->reason->message);
}

void
mc_play_words_tell_cursor (McPlayWords *self, const char *news)
{
  McAttempt *attempt = self->context->attempt;

  if (attempt != NULL && !mc_attempt_is_won (attempt) && mc_spectrum_is_in_play (attempt))
    show_usual_message (self);
  mc_play_words_announce (self, news);
}

void
mc_play_words_advise (McPlayWords *self, const char *advice, gboolean is_new, const char *news)
{
  g_autoptr (GString) spoken = g_string_new (news);

  mc_sentences_append (spoken, is_new ? advice : NULL);
  show (self, advice, FALSE);
  mc_play_words_announce (self, spoken->str);
}

void
mc_play_words_tell_pick (McPlayWords *self, McStockKind kind)
{
  const int left = mc_attempt_get_stock_left (self->context->attempt).counts[kind];

  if (left == 0)
    {
      mc_play_words_say (self, _ ("No piece of that kind is left. Move or remove one."));
      return;
    }

  g_autofree char *stock = mc_stock_say_left (kind, left);
  g_autofree char *spoken = g_strjoin (" ", mc_stock_say_chosen (kind), stock, NULL);
  g_autofree char *shown =
      g_strjoin (" ", mc_stock_say_chosen (kind),
                 _ (mc_pieces[mc_stock_kinds[kind].piece.piece].rule.text), NULL);

  show (self, shown, FALSE);
  mc_play_words_announce (self, spoken);
}

McPlayWords *
mc_play_words_new (const McPlayContext *context, McBoard *board, GtkLabel *message,
                   McStockBar *stock_bar)
{
  McPlayWords *self = g_object_new (MC_TYPE_PLAY_WORDS, NULL);

  self->context = context;
  self->board = board;
  self->message = message;
  self->stock_bar = stock_bar;
  return self;
}

static void
mc_play_words_class_init (McPlayWordsClass *klass)
{
}

static void
mc_play_words_init (McPlayWords *self)
{
}

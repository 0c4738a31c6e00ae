#include "mc-verdict-text.h"

#include "mc-header.h"
#include "mc-level-files.h"

#include <glib/gi18n.h>

#define TAKE_SUGGESTION "editor.take-suggestion"

void
mc_verdict_text_clear (McVerdictText *self)
{
  g_free (self->headline);
  g_free (self->advice);
  g_free (self->button_label);
  g_free (self->needless);
}

static McVerdictText
new_text (McVerdictTone tone, const char *headline, const char *advice)
{
  return (McVerdictText){ tone, g_strdup (headline), g_strdup (advice) };
}

/* Takes @label. */
static McVerdictText
with_button (McVerdictText verdict_text, char *label, const char *action)
{
  verdict_text.button_label = label;
  verdict_text.action = action;
  return verdict_text;
}

/* Returns: a switch for a door that has none, or the reverse, or else floor. */
static McCell
find_missing_partner (const McGrid *grid)
{
  guint switches = 0, doors = 0;

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (grid->cells[i].piece == MC_PIECE_SWITCH)
      switches |= 1U << grid->cells[i].variant;
    else if (grid->cells[i].piece == MC_PIECE_DOOR)
      doors |= 1U << grid->cells[i].variant;

  const int number = g_bit_nth_lsf (switches ^ doors, -1);
  if (number < 0)
    return MC_CELL (MC_PIECE_FLOOR, 0);
  return MC_CELL ((doors >> number & 1U) != 0 ? MC_PIECE_SWITCH : MC_PIECE_DOOR, number);
}

McCell
mc_verdict_text_missing_piece (const McGrid *grid)
{
  const int portal = mc_grid_edit_next_portal (grid);

  if (portal >= 0 && mc_grid_edit_count_ends (grid, portal) == 1)
    return MC_CELL (MC_PIECE_PORTAL, 0);
  if (grid->n_lamps == 0)
    return MC_CELL (MC_PIECE_LAMP, 0);
  return grid->n_targets == 0 ? MC_CELL (MC_PIECE_TARGET, 0) : find_missing_partner (grid);
}

static McVerdictText
ask_for_piece (const char *headline, const char *advice, const char *label)
{
  return with_button (new_text (MC_VERDICT_TONE_NEUTRAL, headline, advice), g_strdup (label),
                      "editor.take-missing-piece");
}

static gboolean
is_untouched (const McEditorState *state)
{
  return !mc_document_is_modified (state->document)
         && mc_level_files_is_blank (mc_draft_get_text (state->draft));
}

McVerdictText
mc_verdict_text_unfinished (const McEditorState *state)
{
  const McPiece missing = mc_verdict_text_missing_piece (mc_draft_get_grid (state->draft)).piece;

  if (missing == MC_PIECE_LAMP && is_untouched (state))
    return with_button (
        new_text (MC_VERDICT_TONE_NEUTRAL, _ ("Draw a cave"),
                  _ ("Drag on the board to draw rock, then place the lamp and the target.")),
        g_strdup (_ ("Start from a Generated Cave")), "editor.generate-medium");
  if (missing == MC_PIECE_LAMP)
    return ask_for_piece (_ ("Place the lamp"), _ ("Choose Lamp and click where the beam starts."),
                          _ ("Choose Lamp"));
  if (missing == MC_PIECE_TARGET)
    return ask_for_piece (_ ("Place the target"),
                          _ ("Choose Target and click where the beam should end."),
                          _ ("Choose Target"));
  if (missing == MC_PIECE_PORTAL)
    return ask_for_piece (_ ("Place the portal’s other end"),
                          _ ("Choose Portal and click where the beam should come out."),
                          _ ("Choose Portal"));
  if (missing == MC_PIECE_SWITCH)
    return ask_for_piece (_ ("Place a switch"), _ ("A door needs a switch with the same number."),
                          _ ("Choose Switch"));
  if (missing == MC_PIECE_DOOR)
    return ask_for_piece (_ ("Place a door"), _ ("A switch needs a door with the same number."),
                          _ ("Choose Door"));
  return with_button (new_text (MC_VERDICT_TONE_BAD, _ ("Not playable yet"),
                                _ ("Choose a problem to see where it is.")),
                      g_strdup (_ ("Go to the Next Problem")), "editor.next-problem");
}

static gboolean
larger_budget_wins (const McVerdict *verdict)
{
  return verdict->status == MC_UNSOLVABLE && verdict->needed_mirrors >= 0
         && verdict->needed_mirrors <= MC_LEVEL_MAX_MIRRORS;
}

static McVerdictText
describe_short_budget (int needed, int budget)
{
  g_autofree char *headline =
      g_strdup_printf (ngettext ("Needs %d mirror", "Needs %d mirrors", needed), needed);
  g_autofree char *advice = g_strdup_printf (
      ngettext ("It cannot be solved with the %d mirror that the player has.",
                "It cannot be solved with the %d mirrors that the player has.", budget),
      budget);

  return with_button (
      new_text (MC_VERDICT_TONE_BAD, headline, advice),
      g_strdup_printf (ngettext ("Allow %d Mirror", "Allow %d Mirrors", needed), needed),
      TAKE_SUGGESTION);
}

static const char *
explain_unsolvable (const McFindings *findings)
{
  if (findings->verdict->needed_mirrors == MC_NEEDED_UNKNOWN)
    return _ ("The player’s pieces are not enough. More of them, or other kinds, may do.");
  if (mc_grid_uses_spectrum (findings->level->grid, findings->level->stock))
    return _ ("No way gives every target and crystal its light and leaves every bat asleep.");
  return findings->level->grid->n_crystals > 0
             ? _ ("No beam lights every crystal and then enters the open side of the target.")
             : _ ("No beam enters the open side of the target. Open a way, or turn the target.");
}

static McVerdictText
describe_unsolvable (const McEditorState *state, const McFindings *findings)
{
  if (larger_budget_wins (findings->verdict))
    return describe_short_budget (findings->verdict->needed_mirrors,
                                  findings->level->stock.mirrors);

  McVerdictText verdict_text =
      new_text (MC_VERDICT_TONE_BAD, _ ("Cannot be solved"), explain_unsolvable (findings));
  return with_button (verdict_text, g_strdup (_ ("Show Where Light Reaches")), "editor.show-reach");
}

/* Returns: (transfer full): the draft's text with the suggestions in it. */
static char *
suggested_text (const McEditorState *state)
{
  const McFindings *findings = mc_analysis_get_findings (state->analysis);
  const char *text = mc_draft_get_text (state->draft);

  if (findings->verdict != NULL && larger_budget_wins (findings->verdict))
    return mc_header_set_number (text, MC_KEY_MIRRORS, findings->verdict->needed_mirrors);
  if (findings->verdict == NULL || findings->verdict->status != MC_SOLVABLE)
    return g_strdup (text);

  g_autofree char *tiered =
      mc_header_set (text, MC_KEY_DIFFICULTY, mc_difficulty_to_string (findings->difficulty));
  return mc_header_set_number (tiered, MC_KEY_MIRRORS, findings->budget);
}

static void
append_count (GString *text, McStockKind kind, int count)
{
  if (kind == MC_STOCK_MIRROR)
    g_string_append_printf (text, ngettext ("%d mirror", "%d mirrors", count), count);
  else if (kind == MC_STOCK_SPLITTER)
    g_string_append_printf (text, ngettext ("%d splitter", "%d splitters", count), count);
  else if (kind == MC_STOCK_RED_PRISM)
    g_string_append_printf (text, ngettext ("%d red prism", "%d red prisms", count), count);
  else if (kind == MC_STOCK_GREEN_PRISM)
    g_string_append_printf (text, ngettext ("%d green prism", "%d green prisms", count), count);
  else
    g_string_append_printf (text, ngettext ("%d blue prism", "%d blue prisms", count), count);
}

static McVerdictText
describe_win (const McFindings *findings)
{
  const McStock used = mc_findings_count_pieces (findings, 0);
  const int total = mc_stock_total (used);

  if (mc_stock_is_only_mirrors (findings->level->stock))
    return (McVerdictText){ MC_VERDICT_TONE_GOOD,
                            g_strdup_printf (ngettext ("Solvable with %d mirror",
                                                       "Solvable with %d mirrors", total),
                                             total) };

  GString *list = g_string_new (NULL);
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    if (used.counts[kind] > 0)
      {
        g_string_append (list, list->len > 0 ? ", " : "");
        append_count (list, kind, used.counts[kind]);
      }
  return (McVerdictText){
    MC_VERDICT_TONE_GOOD,
    g_strdup_printf (ngettext ("Solvable with %d piece", "Solvable with %d pieces", total), total),
    g_string_free (list, FALSE)
  };
}

/* Spare mirrors are wanted, since they allow a clumsier win. */
static gboolean
has_needless_stock (const McFindings *findings)
{
  McStock idle = findings->level->stock;

  for (int i = 0; i < findings->verdict->n_solutions * findings->verdict->min_mirrors; i++)
    idle.counts[mc_stock_kind_of (findings->verdict->mirrors[i].cell)] = 0;
  return !mc_stock_is_only_mirrors (idle) && findings->verdict->n_solutions < MC_MAX_SOLUTIONS;
}

/* Returns: (nullable) */
static char *
describe_needless (const McFindings *findings)
{
  const guint count = findings->needless != NULL ? findings->needless->len : 0;
  GString *text = g_string_new (NULL);

  if (count > 0)
    g_string_printf (text,
                     ngettext ("No best solution needs %u marked piece.",
                               "No best solution needs %u marked pieces.", count),
                     count);
  if (has_needless_stock (findings))
    g_string_append_printf (text, "%s%s", count > 0 ? " " : "",
                            _ ("The player has a kind of piece that no best solution uses."));
  return g_string_free (text, text->len == 0);
}

static McVerdictText
describe_solvable (const McEditorState *state, const McFindings *findings)
{
  const int budget = findings->budget;
  g_autofree char *suggested = suggested_text (state);
  McVerdictText verdict_text = describe_win (findings);

  verdict_text.has_figures = TRUE;
  verdict_text.has_rivals = findings->verdict->n_solutions > 1;
  verdict_text.needless = describe_needless (findings);
  if (g_ascii_strcasecmp (suggested, mc_draft_get_text (state->draft)) == 0)
    return with_button (verdict_text, g_strdup (_ ("Difficulty and Mirrors Fit")), NULL);

  /* Translators: a button that takes over a suggestion; %s is Easy, Medium or Hard. */
  char *label = g_strdup_printf (ngettext ("Set to %s, %d Mirror", "Set to %s, %d Mirrors", budget),
                                 mc_difficulty_label (findings->difficulty), budget);
  return with_button (verdict_text, label, TAKE_SUGGESTION);
}

static McVerdictText
describe_timeout (const McVerdict *verdict)
{
  const int found = verdict->best_win_length;

  if (verdict->best_win == NULL)
    return new_text (
        MC_VERDICT_TONE_DOUBTFUL, _ ("Too hard to decide"),
        _ ("The search ran out of time. Less floor, or fewer crystals or pieces, make it shorter."));

  g_autofree char *headline = g_strdup_printf (
      ngettext ("Solvable with %d piece", "Solvable with %d pieces", found), found);
  return new_text (MC_VERDICT_TONE_DOUBTFUL, headline,
                   _ ("The search ran out of time, so there may be a better solution."));
}

McVerdictText
mc_verdict_text_make (const McEditorState *state)
{
  const McFindings *findings = mc_analysis_get_findings (state->analysis);

  if (findings->level == NULL)
    return mc_verdict_text_unfinished (state);
  if (findings->verdict->status == MC_SOLVE_TIMEOUT)
    return describe_timeout (findings->verdict);
  if (findings->verdict->status == MC_UNSOLVABLE)
    return describe_unsolvable (state, findings);
  if (findings->verdict->min_mirrors == 0)
    return new_text (MC_VERDICT_TONE_DOUBTFUL, _ ("Won without a mirror"),
                     _ ("Put rock in the beam’s way, or turn the lamp or the target."));
  return describe_solvable (state, findings);
}

void
mc_verdict_text_take_suggestion (const McEditorState *state)
{
  g_autofree char *text = suggested_text (state);

  /* Until the verdict comes, the suggestion is that for an earlier cave. */
  if (!mc_analysis_is_solving (state->analysis))
    mc_draft_set_text (state->draft, text, MC_NO_GESTURE, NULL);
}

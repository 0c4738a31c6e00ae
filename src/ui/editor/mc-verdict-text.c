#include "mc-verdict-text.h"

#include "mc-header.h"

#include <glib/gi18n.h>

#define TAKE_SUGGESTION "editor.take-suggestion"

void
mc_verdict_text_clear (McVerdictText *self)
{
  g_free (self->headline);
  g_free (self->advice);
  g_free (self->button_label);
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

McPiece
mc_verdict_text_missing_piece (const McGrid *grid)
{
  const int portal = mc_grid_edit_next_portal (grid);

  if (portal >= 0 && mc_grid_edit_count_ends (grid, portal) == 1)
    return MC_PIECE_PORTAL;
  if (!mc_point_is_somewhere (grid->lamps[0]))
    return MC_PIECE_LAMP;
  return mc_point_is_somewhere (grid->targets[0]) ? MC_PIECE_FLOOR : MC_PIECE_TARGET;
}

static McVerdictText
ask_for_piece (const char *headline, const char *advice, const char *label)
{
  return with_button (new_text (MC_VERDICT_TONE_NEUTRAL, headline, advice), g_strdup (label),
                      "editor.take-missing-piece");
}

McVerdictText
mc_verdict_text_unfinished (const McEditorState *state)
{
  const McPiece missing = mc_verdict_text_missing_piece (mc_draft_get_grid (state->draft));
  const gboolean is_untouched = !mc_draft_can_undo (state->draft)
                                && !mc_document_is_modified (state->document)
                                && mc_document_get_path (state->document) == NULL;

  if (missing == MC_PIECE_LAMP && is_untouched)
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

static McVerdictText
describe_unsolvable (const McEditorState *state, const McFindings *findings)
{
  if (larger_budget_wins (findings->verdict))
    return describe_short_budget (findings->verdict->needed_mirrors,
                                  findings->level->stock.mirrors);

  McVerdictText verdict_text = new_text (
      MC_VERDICT_TONE_BAD, _ ("Cannot be solved"),
      findings->level->grid->n_crystals > 0
          ? _ ("No beam lights every crystal and then enters the open side of the target.")
          : _ ("No beam enters the open side of the target. Open a way, or turn the target."));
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

static McVerdictText
describe_solvable (const McEditorState *state, const McFindings *findings)
{
  const int mirrors = findings->verdict->min_mirrors;
  const int budget = findings->budget;
  g_autofree char *suggested = suggested_text (state);
  g_autofree char *headline = g_strdup_printf (
      ngettext ("Solvable with %d mirror", "Solvable with %d mirrors", mirrors), mirrors);
  McVerdictText verdict_text = new_text (MC_VERDICT_TONE_GOOD, headline, NULL);

  verdict_text.has_figures = TRUE;
  if (g_ascii_strcasecmp (suggested, mc_draft_get_text (state->draft)) == 0)
    return with_button (verdict_text, g_strdup (_ ("Difficulty and Mirrors Fit")), NULL);

  /* Translators: a button that takes over a suggestion; %s is Easy, Medium or Hard. */
  char *label = g_strdup_printf (ngettext ("Set to %s, %d Mirror", "Set to %s, %d Mirrors", budget),
                                 mc_difficulty_label (findings->difficulty), budget);
  return with_button (verdict_text, label, TAKE_SUGGESTION);
}

McVerdictText
mc_verdict_text_make (const McEditorState *state)
{
  const McFindings *findings = mc_analysis_get_findings (state->analysis);

  if (findings->level == NULL)
    return mc_verdict_text_unfinished (state);
  if (findings->verdict->status == MC_SOLVE_TIMEOUT)
    return new_text (MC_VERDICT_TONE_DOUBTFUL, _ ("Too hard to decide"),
                     _ ("The search ran out of time. Fewer crystals or mirrors make it shorter."));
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

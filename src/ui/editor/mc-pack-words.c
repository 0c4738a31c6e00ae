#include "mc-pack-words.h"

#include <glib/gi18n.h>

char *
mc_pack_words_title (const McPackItem *item)
{
  return item->number > 0 ? g_strdup_printf ("%d · %s", item->number, item->name)
                          : g_strdup (item->name);
}

static char *
describe_solutions (int n_solutions)
{
  if (n_solutions >= MC_MAX_SOLUTIONS)
    /* Translators: %d is 100, where the counting stops. */
    return g_strdup_printf (_ ("Solvable, %d+ best solutions"), n_solutions);
  return g_strdup_printf (
      ngettext ("Solvable, %d best solution", "Solvable, %d best solutions", n_solutions),
      n_solutions);
}

char *
mc_pack_words_verdict (const McPackItem *item, const McRating *rating, McVerdictTone *tone)
{
  *tone = MC_VERDICT_TONE_BAD;
  if (item->entry->level == NULL)
    return g_strdup (_ ("Not playable yet"));
  if (rating != NULL && rating->status == MC_UNSOLVABLE)
    return g_strdup (_ ("Cannot be solved"));

  *tone = rating != NULL ? MC_VERDICT_TONE_DOUBTFUL : MC_VERDICT_TONE_NEUTRAL;
  if (rating == NULL)
    return g_strdup (_ ("Looking for solutions…"));
  if (rating->status == MC_SOLVE_TIMEOUT)
    return g_strdup (_ ("Too hard to decide"));
  if (rating->n_pieces == 0)
    return g_strdup (_ ("Won without a mirror"));

  *tone = MC_VERDICT_TONE_GOOD;
  return describe_solutions (rating->n_solutions);
}

static char *
format_estimate (int estimate)
{
  return estimate >= 0 ? g_strdup_printf ("%d", estimate) : g_strdup ("–");
}

char *
mc_pack_words_figures (const McPackItem *item, const McRating *rating)
{
  if (item->entry->level == NULL)
    return g_strdup (item->entry->problem);
  if (rating == NULL || rating->status != MC_SOLVABLE)
    return g_strdup ("");

  g_autofree char *thinking = format_estimate (rating->thinking);
  g_autofree char *effort = format_estimate (rating->effort);
  /* Translators: the two estimates of how hard a level is. Each is a number or a dash. */
  return g_strdup_printf (_ ("Thinking %s · Effort %s"), thinking, effort);
}

char *
mc_pack_words_describe (const McPackItem *item, const McRating *rating)
{
  const McLevel *level = item->entry->level;
  McVerdictTone tone;
  g_autofree char *title = mc_pack_words_title (item);
  g_autofree char *verdict = mc_pack_words_verdict (item, rating, &tone);
  g_autofree char *figures = mc_pack_words_figures (item, rating);
  g_autofree char *file = g_filename_display_basename (item->entry->path);
  const char *lines[] = { verdict, figures,
                          level != NULL ? mc_difficulty_label (level->difficulty) : "", file };
  GString *text = g_string_new (title);

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (*lines[i] != '\0')
      g_string_append_printf (text, "\n%s", lines[i]);
  return g_string_free (text, FALSE);
}

char *
mc_pack_words_chapter (const McPackListing *listing, int index)
{
  const char *title = mc_title_get (mc_pack_listing_chapter_title (listing, index));

  return g_strdup (title != NULL ? title : _ ("Untitled Chapter"));
}

char *
mc_pack_words_count (int n_levels)
{
  return g_strdup_printf (ngettext ("%d level", "%d levels", n_levels), n_levels);
}

#include "mc-puzzle-texts.h"

#include "mc-beam.h"
#include "mc-solver.h"

#include <glib/gi18n.h>

/* What the beam of the best solution does. */
typedef enum
{
  MEETS_CRYSTAL = 1 << 0,
  MEETS_PORTAL = 1 << 1,
  MEETS_FIXED_MIRROR = 1 << 2,
  CROSSES_WATER = 1 << 3,
  CROSSES_ITSELF = 1 << 4,
  FIRST_TURNS_EARLY = 1 << 5,
  SPLITS = 1 << 6,
  MEETS_PRISM = 1 << 7,
  MEETS_FILTER = 1 << 8,
  MEETS_DOOR = 1 << 9,
  PASSES_BAT = 1 << 10,
  MIXES = 1 << 11,
  MEETS_PIECE_TWICE = 1 << 12,
  NEEDS_FORESIGHT = 1 << 13,
} Traits;

typedef struct
{
  Traits needs, shuns;
  const char *text;
} Sentence;

static const char *const names[] = {
  NC_ ("level", "Quiet Hollow"),     NC_ ("level", "Dripstone Hall"),
  NC_ ("level", "The Old Burrow"),   NC_ ("level", "Echo Chamber"),
  NC_ ("level", "Bat Roost"),        NC_ ("level", "The Lost Gallery"),
  NC_ ("level", "Mossy Grotto"),     NC_ ("level", "Bear's Den"),
  NC_ ("level", "Whispering Vault"), NC_ ("level", "Under the Roots"),
  NC_ ("level", "The Cold Cellar"),  NC_ ("level", "Smugglers' Rest"),
};

/* One must fit any puzzle, and each tells of the crystals and portals if there are any. */
static const Sentence descriptions[] = {
  { MEETS_CRYSTAL | MEETS_PORTAL, 0,
    NC_ ("level",
         "Somewhere in the dark a portal waits. Light every crystal on your way to the target.") },
  { MEETS_CRYSTAL | MEETS_PORTAL, 0,
    NC_ ("level", "Every crystal must shine, and the best way leads through a portal.") },
  { MEETS_CRYSTAL, MEETS_PORTAL,
    NC_ ("level", "The short way will not do. Light every crystal on your way to the target.") },
  { MEETS_CRYSTAL, MEETS_PORTAL,
    NC_ ("level",
         "Something glitters off the path. The target can wait until every crystal is lit.") },
  { MEETS_PORTAL, MEETS_CRYSTAL,
    NC_ ("level", "Somewhere in the dark a portal waits, and the best way leads through it.") },
  { MEETS_PORTAL, MEETS_CRYSTAL,
    NC_ ("level", "The target is closer than it seems. Find the portal.") },
  { MEETS_PORTAL | CROSSES_WATER, MEETS_CRYSTAL,
    NC_ ("level", "The way leads over still water and through a portal.") },
  { MEETS_FIXED_MIRROR, MEETS_CRYSTAL | MEETS_PORTAL,
    NC_ ("level", "Someone was here before you, and left a mirror in the dark.") },
  { 0, MEETS_CRYSTAL | MEETS_PORTAL | MEETS_FIXED_MIRROR,
    NC_ ("level", "Nobody has lit this cave before. Find the way with the fewest mirrors.") },
};

static const Sentence hints[] = {
  { MEETS_CRYSTAL, 0,
    NC_ ("level",
         "No mirror can stand on a crystal, so the beam must cross it in a straight line.") },
  { MEETS_PORTAL, 0,
    NC_ ("level",
         "The beam keeps its direction through a portal. From which side should it enter?") },
  { MEETS_FIXED_MIRROR, 0, NC_ ("level", "Every fixed mirror here is part of the best way.") },
  { CROSSES_WATER, 0, NC_ ("level", "The best way crosses water. Turn before it or beyond it.") },
  { CROSSES_ITSELF, 0, NC_ ("level", "On the best way, the beam crosses itself.") },
  { FIRST_TURNS_EARLY, 0, NC_ ("level", "The first turn comes before the beam reaches the rock.") },
  { 0, MEETS_CRYSTAL | MEETS_PORTAL,
    NC_ ("level", "Work backwards: where could the last mirror stand?") },
};

/* Every Spectrum puzzle splits, mixes, or meets a prism or a door. */
static const Sentence spectrum_names[] = {
  { SPLITS, MEETS_DOOR | MIXES | MEETS_FILTER, NC_ ("level", "The Forked Passage") },
  { SPLITS, MEETS_DOOR | MIXES | MEETS_PRISM, NC_ ("level", "Where Ways Part") },
  { MEETS_PRISM, 0, NC_ ("level", "Rainbow Grotto") },
  { MEETS_PRISM, 0, NC_ ("level", "The Glassmaker's Cellar") },
  { MEETS_FILTER, 0, NC_ ("level", "Stained Hall") },
  { MEETS_DOOR, 0, NC_ ("level", "The Locked Vault") },
  { MEETS_DOOR, 0, NC_ ("level", "The Gatehouse") },
  { PASSES_BAT, 0, NC_ ("level", "Bat Roost") },
  { MIXES, 0, NC_ ("level", "The Painter's Cave") },
  { MIXES, 0, NC_ ("level", "Where Colours Meet") },
};

static const Sentence spectrum_descriptions[] = {
  { SPLITS, MEETS_DOOR | MIXES | MEETS_PRISM | MEETS_FILTER | PASSES_BAT,
    NC_ ("level", "One lamp must serve every target. Choose where its light parts.") },
  { PASSES_BAT, MEETS_DOOR | MIXES | MEETS_PRISM | MEETS_FILTER,
    NC_ ("level", "Bring light to every target, and let no bat wake.") },
  { MEETS_PRISM, MEETS_DOOR | MIXES,
    NC_ ("level", "White light holds every colour. Give each target its own.") },
  { MEETS_FILTER, 0,
    NC_ ("level", "A filter keeps only its own colour. Send the right branch through it.") },
  { MEETS_DOOR, 0, NC_ ("level", "A door stays open only while light rests on its switch.") },
  { MIXES, 0, NC_ ("level", "No lamp has the colour that is needed. Bring their light together.") },
};

static const Sentence spectrum_hints[] = {
  { NEEDS_FORESIGHT, 0,
    NC_ ("level", "Taking the goals one by one, each with the fewest pieces, will not do.") },
  { MEETS_PIECE_TWICE, 0,
    NC_ ("level", "Light comes to one of your pieces from more than one side.") },
  { MEETS_DOOR, 0, NC_ ("level", "Every door must open. Which light can be spared for a switch?") },
  { MEETS_PRISM, 0,
    NC_ ("level", "A prism turns its own colour. Follow the rest of the light too.") },
  { MEETS_FILTER, 0, NC_ ("level", "Every filter here is part of the best way.") },
  { MEETS_CRYSTAL | MIXES, 0,
    NC_ ("level", "A crystal adds up the light that comes from all sides.") },
  { 0, NEEDS_FORESIGHT | MEETS_PIECE_TWICE | MEETS_DOOR | MEETS_FILTER,
    NC_ ("level", "You will need every piece. Work backwards from each target.") },
};

static Traits
traits_of_step (const McGrid *solved, const McBeam *beam, McRay step)
{
  const int index = mc_grid_index (solved, step.at);

  switch (solved->cells[index].piece)
    {
    case MC_PIECE_CRYSTAL:
      return MEETS_CRYSTAL;
    case MC_PIECE_PORTAL:
      return MEETS_PORTAL;
    case MC_PIECE_FIXED_MIRROR:
      return MEETS_FIXED_MIRROR;
    case MC_PIECE_WATER:
      return CROSSES_WATER;
    case MC_PIECE_FLOOR:
      return mc_beam_directions_at (beam, index) != 1U << step.direction ? CROSSES_ITSELF : 0;
    default:
      return 0;
    }
}

static Traits
find_traits (const McLevel *level)
{
  const McSolveOptions options = mc_solve_options_for_level (level->grid, level->stock);
  g_autoptr (McVerdict) verdict = mc_solve (level->grid, &options, NULL);
  g_autoptr (McGrid) solved = mc_verdict_apply (verdict, 0, level->grid);
  g_auto (McBeam) beam = MC_BEAM_INIT;
  Traits traits = 0;

  mc_beam_trace (&beam, solved);
  for (McBeamCursor cursor = { &beam }; mc_beam_next (&cursor);)
    traits |= traits_of_step (solved, &beam, cursor.ray);

  mc_beam_trace (&beam, level->grid);
  if (mc_beam_last (&beam)->end == MC_BEAM_WALL && beam.reflections == 0
      && !mc_point_equal (mc_beam_last (&beam)->to, verdict->mirrors[0].at))
    traits |= FIRST_TURNS_EARLY;
  return traits;
}

/* Returns: (transfer full): any of the @sentences that is true of @traits. */
static char *
pick (const Sentence *sentences, int n_sentences, Traits traits, McRandom *random)
{
  const char *text = NULL;

  for (int i = 0, n_seen = 0; i < n_sentences; i++)
    if ((traits & (sentences[i].needs | sentences[i].shuns)) == sentences[i].needs
        && mc_random_below (random, ++n_seen) == 0)
      text = sentences[i].text;
  return g_strdup (text);
}

void
mc_puzzle_texts_write (McLevel *level, McRandom *random)
{
  const Traits traits = find_traits (level);

  level->texts[MC_TEXT_NAME] = g_strdup (names[mc_random_below (random, G_N_ELEMENTS (names))]);
  level->texts[MC_TEXT_DESCRIPTION] =
      pick (descriptions, G_N_ELEMENTS (descriptions), traits, random);
  level->texts[MC_TEXT_HINT] = pick (hints, G_N_ELEMENTS (hints), traits, random);
}

/* A Spectrum puzzle has no idle piece, so what stands in it tells what its light does. */
static Traits
traits_of_piece (McCell cell)
{
  static const Traits traits[MC_N_PIECES] = {
    [MC_PIECE_SPLITTER] = SPLITS,     [MC_PIECE_FIXED_SPLITTER] = SPLITS,
    [MC_PIECE_PRISM] = MEETS_PRISM,   [MC_PIECE_FIXED_PRISM] = MEETS_PRISM,
    [MC_PIECE_FILTER] = MEETS_FILTER, [MC_PIECE_DOOR] = MEETS_DOOR,
    [MC_PIECE_BAT] = PASSES_BAT,      [MC_PIECE_CRYSTAL] = MEETS_CRYSTAL,
  };

  return cell.piece == MC_PIECE_LAMP && cell.color != MC_NO_COLOR ? MIXES : traits[cell.piece];
}

void
mc_puzzle_texts_write_spectrum (McLevel *level, McSpectrumPuzzle *puzzle, gboolean needs_foresight)
{
  McRandom *random = puzzle->random;
  Traits traits = needs_foresight ? NEEDS_FORESIGHT : 0;

  mc_spectrum_puzzle_trace (puzzle);
  for (int i = 0; i < mc_grid_n_cells (puzzle->cave); i++)
    traits |= traits_of_piece (puzzle->cave->cells[i]);
  for (int i = 0; i < puzzle->n_pieces; i++)
    traits |= traits_of_piece (puzzle->pieces[i].cell)
              | (mc_spectrum_puzzle_is_met_twice (puzzle, i) ? MEETS_PIECE_TWICE : 0);

  level->texts[MC_TEXT_NAME] = pick (spectrum_names, G_N_ELEMENTS (spectrum_names), traits, random);
  level->texts[MC_TEXT_DESCRIPTION] =
      pick (spectrum_descriptions, G_N_ELEMENTS (spectrum_descriptions), traits, random);
  level->texts[MC_TEXT_HINT] = pick (spectrum_hints, G_N_ELEMENTS (spectrum_hints), traits, random);
}

#include "mc-puzzle-texts.h"

#include "mc-crystal-order.h"
#include "mc-greedy-player.h"
#include "mc-light.h"

#include <glib/gi18n.h>

/* What the beam of the best solution does, and what the start shows. */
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
  SKIPS_NEARER = 1 << 14, /* it leaves a nearer crystal for later */
  SHOWS_PORTAL = 1 << 15,
  SHOWS_BOTH_PORTALS = 1 << 16,
  SHOWS_FIXED_MIRROR = 1 << 17,
  SHOWS_LIT_CRYSTAL = 1 << 18,
  HAS_TWO_CRYSTALS = 1 << 19,
  HAS_TWO_TARGETS = 1 << 20,
  HAS_LIKE_TARGETS = 1 << 21, /* two of one colour, or a white one */
  HAS_MANY_CRYSTALS = 1 << 22,
} Traits;

typedef struct
{
  Traits needs, shuns;
  const char *text;
} Sentence;

static const char *const names[] = {
  NC_ ("level", "Quiet Hollow"),         NC_ ("level", "Dripstone Hall"),
  NC_ ("level", "The Old Burrow"),       NC_ ("level", "Echo Chamber"),
  NC_ ("level", "The Crooked Way"),      NC_ ("level", "The Lost Gallery"),
  NC_ ("level", "Mossy Grotto"),         NC_ ("level", "Bear's Den"),
  NC_ ("level", "Whispering Vault"),     NC_ ("level", "Under the Roots"),
  NC_ ("level", "The Cold Cellar"),      NC_ ("level", "Smugglers' Rest"),
  NC_ ("level", "The Salt Mine"),        NC_ ("level", "Badger's Parlour"),
  NC_ ("level", "The Hermit's Cell"),    NC_ ("level", "Slate Hollow"),
  NC_ ("level", "The Forgotten Shaft"),  NC_ ("level", "Dragon's Pantry"),
  NC_ ("level", "The Limestone Chapel"), NC_ ("level", "Moth Hall"),
  NC_ ("level", "The Robbers' Lair"),    NC_ ("level", "Flint Quarry"),
  NC_ ("level", "The Giant's Pocket"),   NC_ ("level", "Under the Hill"),
};

/* One must fit any puzzle, and each tells of the crystals and portals if there are any. */
static const Sentence descriptions[] = {
  { MEETS_CRYSTAL | MEETS_PORTAL, SHOWS_PORTAL,
    NC_ ("level",
         "Somewhere in the dark a portal waits. Light every crystal on your way to the target.") },
  { MEETS_CRYSTAL | SHOWS_PORTAL, 0,
    NC_ ("level",
         "A portal glows in the lamplight. Light every crystal on your way to the target.") },
  { HAS_TWO_CRYSTALS, MEETS_PORTAL,
    NC_ ("level", "Two crystals and one beam. Both must shine when it reaches the target.") },
  { HAS_MANY_CRYSTALS, MEETS_PORTAL,
    NC_ ("level", "One beam must thread all the crystals. In which order?") },
  { MEETS_CRYSTAL, MEETS_PORTAL | SHOWS_LIT_CRYSTAL,
    NC_ ("level",
         "Something glitters off the path. The target can wait until every crystal is lit.") },
  { MEETS_CRYSTAL, MEETS_PORTAL | HAS_TWO_CRYSTALS | HAS_MANY_CRYSTALS,
    NC_ ("level", "The crystal must shine when the beam reaches the target.") },
  { MEETS_PORTAL, MEETS_CRYSTAL | SHOWS_PORTAL,
    NC_ ("level", "Somewhere in the dark a portal waits.") },
  { SHOWS_PORTAL, MEETS_CRYSTAL | SHOWS_BOTH_PORTALS,
    NC_ ("level", "A portal glows in the lamplight. Its twin is somewhere in the dark.") },
  { SHOWS_BOTH_PORTALS, MEETS_CRYSTAL,
    NC_ ("level", "Two portals glow. Light that enters one comes out of the other.") },
  { MEETS_FIXED_MIRROR, MEETS_CRYSTAL | MEETS_PORTAL | SHOWS_FIXED_MIRROR,
    NC_ ("level", "Someone was here before you, and left a mirror in the dark.") },
  { SHOWS_FIXED_MIRROR, MEETS_CRYSTAL | MEETS_PORTAL,
    NC_ ("level", "Someone was here before you, and left a mirror behind.") },
  { 0, MEETS_CRYSTAL | MEETS_PORTAL | MEETS_FIXED_MIRROR,
    NC_ ("level", "Nobody has lit this cave before. Find the way with the fewest mirrors.") },
};

/* Saved puzzles hold these, so they stay in the catalog. */
G_GNUC_UNUSED static const char *const earlier_descriptions[] = {
  NC_ ("level", "Every crystal must shine, and the best way leads through a portal."),
  NC_ ("level", "The short way will not do. Light every crystal on your way to the target."),
  NC_ ("level", "Somewhere in the dark a portal waits, and the best way leads through it."),
  NC_ ("level", "The target is closer than it seems. Find the portal."),
  NC_ ("level", "The way leads over still water and through a portal."),
  NC_ ("level", "No lamp has the colour that is needed. Bring their light together."),
  NC_ ("level", "A filter keeps only its own colour. Send the right branch through it."),
};

static const Sentence hints[] = {
  { SKIPS_NEARER | HAS_TWO_CRYSTALS, 0, NC_ ("level", "Leave the nearer crystal until last.") },
  { SKIPS_NEARER | HAS_MANY_CRYSTALS, 0,
    NC_ ("level", "Somewhere on the way, a near crystal must wait for a farther one.") },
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
  { SPLITS | HAS_TWO_TARGETS, MEETS_DOOR | MIXES | MEETS_PRISM | MEETS_FILTER | PASSES_BAT,
    NC_ ("level", "One lamp must serve every target. Choose where its light parts.") },
  { SPLITS, HAS_TWO_TARGETS | MEETS_DOOR | MIXES | MEETS_PRISM | MEETS_FILTER | PASSES_BAT,
    NC_ ("level", "A splitter turns the light, and also lets it through.") },
  { PASSES_BAT, MEETS_DOOR | MIXES | MEETS_PRISM | MEETS_FILTER,
    NC_ ("level", "Bring light to every target, and let no bat wake.") },
  { MEETS_PRISM | HAS_TWO_TARGETS, MEETS_DOOR | MIXES | HAS_LIKE_TARGETS,
    NC_ ("level", "White light holds every colour. Give each target its own.") },
  { MEETS_PRISM, MEETS_DOOR | MIXES,
    NC_ ("level", "White light holds every colour, and a prism can part them.") },
  { MEETS_FILTER, 0,
    NC_ ("level",
         "A filter keeps only its own colour. Each goal wants exactly the colour it shows.") },
  { MEETS_DOOR, 0, NC_ ("level", "A door stays open only while light rests on its switch.") },
  { MIXES, 0,
    NC_ ("level", "Some goal wants a colour that no lamp has. Bring their light together.") },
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
traits_of_step (const McPuzzle *puzzle, McRay step)
{
  const int index = mc_grid_index (puzzle->cave, step.at);

  switch (puzzle->cave->cells[index].piece)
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
      return mc_puzzle_is_free (puzzle, index)
                     && mc_beam_directions_at (&puzzle->beam, index) != 1U << step.direction
                 ? CROSSES_ITSELF
                 : 0;
    default:
      return 0;
    }
}

static Traits
find_traits_of_start (McPuzzle *puzzle)
{
  const McGrid *cave = puzzle->cave;
  const McBeam *beam = &puzzle->beam;
  g_autofree guint8 *light = g_new0 (guint8, mc_grid_n_cells (cave));
  Traits traits = cave->n_crystals > 2    ? HAS_MANY_CRYSTALS
                  : cave->n_crystals == 2 ? HAS_TWO_CRYSTALS
                                          : 0;

  mc_puzzle_try (puzzle, NULL, 0);
  mc_light_cast (light, cave, beam);
  for (int i = 0; i < mc_grid_n_cells (cave); i++)
    if (light[i] != MC_LIGHT_DARK && cave->cells[i].piece == MC_PIECE_PORTAL)
      traits |= (traits & SHOWS_PORTAL) != 0 ? SHOWS_BOTH_PORTALS : SHOWS_PORTAL;
    else if (light[i] != MC_LIGHT_DARK && cave->cells[i].piece == MC_PIECE_FIXED_MIRROR)
      traits |= SHOWS_FIXED_MIRROR;
    else if (light[i] == MC_LIGHT_FULL && cave->cells[i].piece == MC_PIECE_CRYSTAL)
      traits |= SHOWS_LIT_CRYSTAL;

  if (mc_beam_last (beam)->end == MC_BEAM_WALL && beam->reflections == 0
      && mc_puzzle_is_free (puzzle, mc_grid_index (cave, mc_beam_last (beam)->to)))
    traits |= FIRST_TURNS_EARLY;
  return traits;
}

static Traits
find_traits (McPuzzle *puzzle)
{
  Traits traits = find_traits_of_start (puzzle);

  mc_puzzle_trace (puzzle);
  traits |= mc_crystal_order_is_greedy (puzzle, &puzzle->beam) ? 0 : SKIPS_NEARER;
  for (McBeamCursor cursor = { &puzzle->beam }; mc_beam_next (&cursor);)
    traits |= traits_of_step (puzzle, cursor.ray);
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
mc_puzzle_texts_write (McLevel *level, McPuzzle *puzzle)
{
  McRandom *random = puzzle->random;
  const Traits traits = find_traits (puzzle);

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

static Traits
traits_of_targets (const McGrid *cave)
{
  Traits traits = cave->n_targets > 1 ? HAS_TWO_TARGETS : 0;
  guint colors = 1U << MC_WHITE;

  for (int i = 0; i < cave->n_targets; i++)
    {
      const guint color = 1U << mc_grid_get (cave, cave->targets[i]).color;

      traits |= (colors & color) != 0 ? HAS_LIKE_TARGETS : 0;
      colors |= color;
    }
  return traits;
}

void
mc_puzzle_texts_write_spectrum (McLevel *level, McPuzzle *puzzle)
{
  McRandom *random = puzzle->random;
  Traits traits = traits_of_targets (puzzle->cave)
                  | (mc_greedy_player_wins_by_goals (puzzle) ? 0 : NEEDS_FORESIGHT);

  mc_puzzle_trace (puzzle);
  for (int i = 0; i < mc_grid_n_cells (puzzle->cave); i++)
    traits |= traits_of_piece (puzzle->cave->cells[i]);
  for (int i = 0; i < puzzle->n_pieces; i++)
    traits |= traits_of_piece (puzzle->pieces[i].cell)
              | (mc_puzzle_is_met_twice (puzzle, i) ? MEETS_PIECE_TWICE : 0);

  level->texts[MC_TEXT_NAME] = pick (spectrum_names, G_N_ELEMENTS (spectrum_names), traits, random);
  level->texts[MC_TEXT_DESCRIPTION] =
      pick (spectrum_descriptions, G_N_ELEMENTS (spectrum_descriptions), traits, random);
  level->texts[MC_TEXT_HINT] = pick (spectrum_hints, G_N_ELEMENTS (spectrum_hints), traits, random);
}

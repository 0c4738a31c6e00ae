#include "mc-command.h"
#include "mc-generator.h"

#include <glib/gi18n.h>

typedef struct
{
  char *difficulty, *seed, *size;
  gboolean classic, spectrum;
} Options;

static void
options_clear (Options *self)
{
  g_free (self->difficulty);
  g_free (self->seed);
  g_free (self->size);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
parse_size (const char *text, McRecipe *recipe)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);
  gint64 sides[2];

  if (!mc_parse_numbers (lower, strchr (lower, 'x') != NULL ? "x" : "×", G_N_ELEMENTS (sides),
                         sides)
      || MIN (sides[0], sides[1]) < MC_LEVEL_MIN_SIDE
      || MAX (sides[0], sides[1]) > MC_LEVEL_MAX_SIDE)
    return FALSE;
  recipe->width = (int) sides[0];
  recipe->height = (int) sides[1];
  return TRUE;
}

static gboolean
read_recipe (const Options *options, McRecipe *recipe)
{
  recipe->classic = options->classic;
  recipe->spectrum = options->spectrum;
  if (options->classic && options->spectrum)
    /* Translators: the options are typed as they are. */
    mc_command_misused (_ ("Give either --classic or --spectrum, not both."));
  else if (options->difficulty == NULL
           || !mc_difficulty_from_string (options->difficulty, &recipe->difficulty))
    /* Translators: the option and the three words are typed as they are. */
    mc_command_misused (_ ("Give --difficulty as easy, medium or hard."));
  else if (options->seed == NULL || !mc_parse_seed (options->seed, &recipe->seed))
    mc_command_misused (_ ("Give --seed as a whole number, such as 42."));
  else if (options->size != NULL && !parse_size (options->size, recipe))
    mc_command_misused (_ ("Give --size as in 20x15, with each side from %d to %d."),
                        MC_LEVEL_MIN_SIDE, MC_LEVEL_MAX_SIDE);
  else
    return TRUE;
  return FALSE;
}

static McExit
print_level (const McRecipe *recipe)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (McLevel) level = mc_generate (recipe, &error);
  g_autofree char *text = NULL;

  if (level == NULL)
    return mc_command_failed (error);
  text = mc_level_to_text (level);
  g_print ("%s", text);
  return MC_EXIT_FINE;
}

McExit
mc_command_generate (char **arguments)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    /* Translators: the three words are typed as they are. */
    { "difficulty", 0, 0, MC_OPTION_ARG_TEXT, &options.difficulty, N_ ("easy, medium or hard"),
      N_ ("WORD") },
    { "seed", 0, 0, MC_OPTION_ARG_TEXT, &options.seed,
      N_ ("Any whole number; the same one gives the same level"), N_ ("NUMBER") },
    { "size", 0, 0, MC_OPTION_ARG_TEXT, &options.size,
      N_ ("Width and height, if not those that suit the difficulty"), "WxH" },
    { "classic", 0, 0, G_OPTION_ARG_NONE, &options.classic,
      N_ ("Leave out water, portals and crystals"), NULL },
    { "spectrum", 0, 0, G_OPTION_ARG_NONE, &options.spectrum,
      N_ ("Use splitters, colours, doors and bats, in a lit cave"), NULL },
    MC_OPTION_IDLE_JSON,
    G_OPTION_ENTRY_NULL,
  };
  const McUsage usage = {
    .summary = N_ ("Print a fresh level file with exactly one best solution."),
    .details = N_ ("Example: mirrorcave generate --difficulty medium --seed 42 > level.txt\n"),
    .entries = entries,
  };
  g_auto (GStrv) none = mc_command_parse (arguments, &usage);
  McRecipe recipe = { 0 };

  if (none == NULL || !read_recipe (&options, &recipe))
    return MC_EXIT_TROUBLE;
  return print_level (&recipe);
}

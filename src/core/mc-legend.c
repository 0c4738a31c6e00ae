#include "mc-legend.h"
#include "mc-span.h"

#include <glib/gi18n.h>

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

/* A variant is written as the first word that means it. */
static const struct
{
  McVariantKind kind;
  int variant;
  const char *word;
} variant_words[] = {
  { MC_VARIANT_DIRECTION, MC_UP, "up" },
  { MC_VARIANT_DIRECTION, MC_RIGHT, "right" },
  { MC_VARIANT_DIRECTION, MC_DOWN, "down" },
  { MC_VARIANT_DIRECTION, MC_LEFT, "left" },
  { MC_VARIANT_SLANT, MC_SLASH, "/" },
  { MC_VARIANT_SLANT, MC_BACKSLASH, "\\" },
  { MC_VARIANT_SLANT, MC_SLASH, "╱" },
  { MC_VARIANT_SLANT, MC_BACKSLASH, "╲" },
  { MC_VARIANT_NUMBER, 0, "1" },
  { MC_VARIANT_NUMBER, 1, "2" },
  { MC_VARIANT_NUMBER, 2, "3" },
  { MC_VARIANT_NUMBER, 3, "4" },
};

gboolean
mc_cell_needs_letter (McCell cell)
{
  return cell.color != MC_NO_COLOR || mc_cell_has_trait (cell, MC_TRAIT_LETTERED);
}

char
mc_legend_assign (McLegend *self, McCell cell)
{
  const char *own = mc_pieces[cell.piece].word;
  const char *first = cell.color != MC_NO_COLOR ? mc_light_color_word (cell.color) : own;
  g_autofree char *candidates = g_strdup_printf ("%c%c%c%c" LETTERS, g_ascii_toupper (*first),
                                                 *first, g_ascii_toupper (*own), *own);

  for (const char *letter = LETTERS; *letter != '\0'; letter++)
    if (mc_cell_equal (self->cells[(int) *letter], cell))
      return *letter;
  for (const char *letter = candidates; *letter != '\0'; letter++)
    if (!mc_legend_has (self, (gunichar) *letter))
      {
        self->cells[(int) *letter] = cell;
        return *letter;
      }
  return 0;
}

char *
mc_cell_to_words (McCell cell)
{
  const McPieceInfo *info = &mc_pieces[cell.piece];
  const char *variant = NULL;

  for (gsize i = 0; variant == NULL && i < G_N_ELEMENTS (variant_words); i++)
    if (variant_words[i].kind == info->variants && variant_words[i].variant == cell.variant)
      variant = variant_words[i].word;
  return cell.color != MC_NO_COLOR
             ? g_strjoin (" ", mc_light_color_word (cell.color), info->word, variant, NULL)
             : g_strjoin (" ", info->word, variant, NULL);
}

typedef enum
{
  ROLE_PIECE,
  ROLE_COLOR,
  ROLE_VARIANT,
  N_ROLES
} Role;

typedef struct
{
  char *text; /* NULL if there is no such word */
  int offset, value;
} Word;

static gboolean
can_be_named (McPiece piece)
{
  const McCell cell = MC_CELL (piece, 0);

  return mc_cell_has_trait (cell, MC_TRAIT_IN_LEVELS) && !mc_cell_has_trait (cell, MC_TRAIT_GROUND)
         && mc_pieces[piece].variants != MC_VARIANT_DIGIT;
}

/* Returns: N_ROLES for an unknown word. */
static Role
look_up (const char *text, int *value)
{
  for (*value = 0; *value < MC_N_PIECES; ++*value)
    if (can_be_named (*value) && g_ascii_strcasecmp (text, mc_pieces[*value].word) == 0)
      return ROLE_PIECE;
  for (*value = MC_RED; *value <= MC_WHITE; ++*value)
    if (g_ascii_strcasecmp (text, mc_light_color_word (*value)) == 0)
      return ROLE_COLOR;
  for (*value = 0; *value < (int) G_N_ELEMENTS (variant_words); ++*value)
    if (g_ascii_strcasecmp (text, variant_words[*value].word) == 0)
      return ROLE_VARIANT;
  return N_ROLES;
}

#define fail(offset, ...)                                                                          \
  (*culprit = (offset), g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, __VA_ARGS__),     \
   FALSE)

/* Returns: (transfer full): the words that would do for @role. */
static char *
list_words (Role role, const McPieceInfo *info)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (McPiece piece = 0; role == ROLE_PIECE && piece < MC_N_PIECES; piece++)
    if (can_be_named (piece))
      g_strv_builder_add (words, mc_pieces[piece].word);
  for (McLightColor color = MC_RED; role == ROLE_COLOR && color <= MC_WHITE; color++)
    if ((info->colors >> color & 1U) != 0)
      g_strv_builder_add (words, mc_light_color_word (color));
  for (gsize i = 0; role == ROLE_VARIANT && i < G_N_ELEMENTS (variant_words); i++)
    if (variant_words[i].kind == info->variants)
      g_strv_builder_add (words, variant_words[i].word);

  g_auto (GStrv) list = g_strv_builder_end (words);
  return g_strjoinv (", ", list);
}

/* Says that @word does not fit @piece, or is missing. */
static gboolean
refuse_word (Role role, Word word, Word piece, int *culprit, GError **error)
{
  g_autofree char *choices = list_words (role, &mc_pieces[piece.value]);

  if (word.text == NULL)
    /* Translators: a word of the level file, such as “prism”, then a list of such words. */
    return fail (piece.offset, _ ("“%s” needs one of these: %s"), piece.text, choices);
  if (*choices == '\0')
    return fail (word.offset, _ ("“%s” does not go with “%s”. Remove it."), word.text, piece.text);
  return fail (word.offset, _ ("“%s” does not go with “%s”. Use one of these: %s"), word.text,
               piece.text, choices);
}

static gboolean
combine (const Word words[N_ROLES], McCell *cell, int *culprit, GError **error)
{
  const Word piece = words[ROLE_PIECE], color = words[ROLE_COLOR], variant = words[ROLE_VARIANT];
  const McPieceInfo *info = &mc_pieces[piece.value];

  if (piece.text == NULL)
    {
      g_autofree char *choices = list_words (ROLE_PIECE, NULL);

      return fail (0, _ ("This line names no piece. Add one of these: %s"), choices);
    }
  if ((MAX (info->colors, 1U << MC_NO_COLOR) >> color.value & 1U) == 0)
    return refuse_word (ROLE_COLOR, color, piece, culprit, error);
  if ((variant.text != NULL ? variant_words[variant.value].kind : MC_VARIANT_NONE)
      != info->variants)
    return refuse_word (ROLE_VARIANT, variant, piece, culprit, error);

  *cell = MC_CELL (piece.value, variant.text != NULL ? variant_words[variant.value].variant : 0);
  /* A white lamp is the plain one. */
  cell->color = cell->piece == MC_PIECE_LAMP && color.value == MC_WHITE ? MC_NO_COLOR : color.value;
  return TRUE;
}

/* Word processors and chats bring other spaces than the plain one. */
static McSpan
next_word (const char *text)
{
  McSpan word = mc_span_trim ((McSpan){ text, text + strlen (text) });
  const char *end = word.end;

  for (word.end = word.start; word.end < end && !g_unichar_isspace (g_utf8_get_char (word.end));)
    word.end = g_utf8_next_char (word.end);
  return word;
}

gboolean
mc_cell_from_words (const char *words, McCell *cell, int *culprit, GError **error)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  Word found[N_ROLES] = { 0 };
  int ignored = 0;

  culprit = culprit != NULL ? culprit : &ignored;
  for (McSpan span = next_word (words); span.end > span.start; span = next_word (span.end))
    {
      Word word = { mc_span_quote (span), (int) (span.start - words) };
      const Role role = look_up (word.text, &word.value);

      g_ptr_array_add (texts, word.text);
      if (role == N_ROLES)
        return fail (
            word.offset,
            /* Translators: keep the examples, which are lines of a level file, in English. */
            _ ("The word “%s” is unknown. Write a piece, its colour and its direction, slant or number from 1 to 4, as in “red target up”, “splitter /” or “door 1”."),
            word.text);
      if (found[role].text != NULL)
        return fail (word.offset, _ ("“%s” does not go with “%s”. Remove it."), word.text,
                     found[role].text);
      found[role] = word;
    }
  return combine (found, cell, culprit, error);
}

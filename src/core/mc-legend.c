#include "mc-legend.h"

#include <glib/gi18n.h>

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

/* By McVariantKind. A variant is written as the first word that means it. */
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
  const char own = mc_pieces[cell.piece].word[0];
  const char first = cell.color != MC_NO_COLOR ? mc_light_color_word (cell.color)[0] : own;
  const char liked[] = { g_ascii_toupper (first), first, g_ascii_toupper (own), own, '\0' };
  g_autofree char *candidates = g_strconcat (liked, LETTERS, NULL);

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

static gboolean
combine (const Word words[N_ROLES], McCell *cell, int *culprit, GError **error)
{
  const Word piece = words[ROLE_PIECE], color = words[ROLE_COLOR], variant = words[ROLE_VARIANT];
  const McPieceInfo *info = &mc_pieces[piece.value];

  if (piece.text == NULL)
    return fail (0, _ ("This line names no piece."));
  if ((info->colors >> color.value & 1U) == 0 && (info->colors != 0 || color.text != NULL))
    return color.text != NULL
               ? fail (color.offset, _ ("“%s” does not go with “%s”."), color.text, piece.text)
               : fail (piece.offset, _ ("“%s” needs a colour."), piece.text);
  if (variant.text != NULL && variant_words[variant.value].kind != info->variants)
    return fail (variant.offset, _ ("“%s” does not go with “%s”."), variant.text, piece.text);
  if (variant.text == NULL && info->variants != MC_VARIANT_NONE)
    return fail (piece.offset, _ ("“%s” needs a direction, a slant or a number."), piece.text);

  *cell = MC_CELL (piece.value, variant.text != NULL ? variant_words[variant.value].variant : 0);
  /* A white lamp is the plain one. */
  cell->color = cell->piece == MC_PIECE_LAMP && color.value == MC_WHITE ? MC_NO_COLOR : color.value;
  return TRUE;
}

gboolean
mc_cell_from_words (const char *words, McCell *cell, int *culprit, GError **error)
{
  g_auto (GStrv) texts = g_strsplit_set (words, " \t", -1);
  Word found[N_ROLES] = { 0 };
  int offset = 0, ignored = 0;

  culprit = culprit != NULL ? culprit : &ignored;
  for (GStrv text = texts; *text != NULL; offset += (int) strlen (*text++) + 1)
    {
      Word word = { *text, offset };
      const Role role = look_up (*text, &word.value);

      if (**text == '\0')
        continue;
      if (role == N_ROLES)
        return fail (offset, _ ("The word “%s” is unknown."), *text);
      if (found[role].text != NULL)
        return fail (offset, _ ("“%s” does not go with “%s”."), *text, found[role].text);
      found[role] = word;
    }
  return combine (found, cell, culprit, error);
}

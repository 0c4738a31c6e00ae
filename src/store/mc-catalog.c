#include "mc-catalog.h"

#include <printf.h>

#define MAX_ARGUMENTS 16

/* Where the header has the number of rows, and the offsets of its two tables. */
enum
{
  N_ROWS = 8,
  ORIGINALS = 12,
  TRANSLATIONS = 16
};

/* Returns: the number of 32 bits at @offset, or 0 past the end. */
static gsize
number_at (const GString *catalog, gsize offset)
{
  guint32 number = 0;

  if (offset + sizeof number <= catalog->len)
    memcpy (&number, catalog->str + offset, sizeof number);
  return number;
}

/* Returns: (transfer full) */
static GString *
load (const char *path)
{
  g_autofree char *contents = NULL;
  gsize size = 0;

  g_file_get_contents (path, &contents, &size, NULL);
  return g_string_new_len (contents, (gssize) size);
}

static gsize
count_rows (const GString *catalog)
{
  return MIN (number_at (catalog, N_ROWS), catalog->len);
}

/* A text, or its plural forms with a zero byte after each. */
typedef struct
{
  const char *first, *end;
} Forms;

/* Each row of a table holds a length and an offset. */
static Forms
forms_at (const GString *catalog, gsize table, gsize row)
{
  const gsize at = number_at (catalog, table) + row * 8, offset = number_at (catalog, at + 4);

  return (Forms){ catalog->str + MIN (offset, catalog->len),
                  catalog->str + MIN (offset + number_at (catalog, at), catalog->len) };
}

char *
mc_catalog_translate (const char *path, const char *key)
{
  g_autoptr (GString) catalog = load (path);

  for (gsize row = 0; row < count_rows (catalog); row++)
    if (g_str_equal (forms_at (catalog, ORIGINALS, row).first, key))
      return g_utf8_make_valid (forms_at (catalog, TRANSLATIONS, row).first, -1);
  return NULL;
}

/* A plural form may leave out the last arguments. */
static gboolean
fits (const char *translation, Forms english)
{
  const char *plural = english.first + strlen (english.first) + 1;
  int given[MAX_ARGUMENTS], taken[MAX_ARGUMENTS];

  for (int i = 0; i < MAX_ARGUMENTS; i++)
    given[i] = taken[i] = -1;

  const gsize n_given =
      parse_printf_format (plural < english.end ? plural : english.first, MAX_ARGUMENTS, given);
  const gsize n_taken = parse_printf_format (translation, MAX_ARGUMENTS, taken);
  return n_taken <= MIN (n_given, MAX_ARGUMENTS)
         && memcmp (given, taken, n_taken * sizeof (int)) == 0;
}

gboolean
mc_catalog_has_right_formats (const char *path)
{
  g_autoptr (GString) catalog = load (path);

  for (gsize row = 0; row < count_rows (catalog); row++)
    {
      const Forms english = forms_at (catalog, ORIGINALS, row);
      const Forms forms = forms_at (catalog, TRANSLATIONS, row);

      /* The header and the prose of levels are never formats, and may well say “50 % of”. */
      if (*english.first == '\0' || g_str_has_prefix (english.first, "level\004"))
        continue;
      for (const char *form = forms.first; form < forms.end; form += strlen (form) + 1)
        if (strchr (form, '%') != NULL && !fits (form, english))
          return FALSE;
    }
  return TRUE;
}

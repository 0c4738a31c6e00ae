#include "mc-seed.h"

static guint64
hash_words (const char *words)
{
  g_autofree char *digits = g_compute_checksum_for_string (G_CHECKSUM_SHA256, words, -1);

  digits[2 * sizeof (guint64)] = '\0';
  return g_ascii_strtoull (digits, NULL, 16);
}

guint64
mc_seed_from_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *words = g_strstrip (g_utf8_normalize (valid, -1, G_NORMALIZE_NFC));
  guint64 large = 0;
  gint64 with_sign = 0;

  if (g_ascii_string_to_unsigned (words, 10, 0, G_MAXUINT64, &large, NULL))
    return large;
  if (g_ascii_string_to_signed (words, 10, G_MININT64, G_MAXINT64, &with_sign, NULL))
    return (guint64) with_sign;
  return hash_words (words);
}

char *
mc_seed_random_text (void)
{
  return g_strdup_printf ("%d", g_random_int_range (100000000, 1000000000));
}

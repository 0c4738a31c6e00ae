/* Joins whole sentences with spaces. A NULL or empty one adds nothing. */
#pragma once

#include <glib.h>

static inline void
mc_sentences_append (GString *text, const char *sentence)
{
  if (sentence != NULL && *sentence != '\0')
    g_string_append_printf (text, text->len > 0 ? " %s" : "%s", sentence);
}

static inline void
mc_sentences_take (GString *text, char *sentence)
{
  mc_sentences_append (text, sentence);
  g_free (sentence);
}

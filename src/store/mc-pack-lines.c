#include "mc-pack-lines.h"

#include "mc-level-reader.h"
#include "mc-lines.h"
#include "mc-pack-info.h"

char *
mc_pack_text_decode (const char *bytes, gsize length, GArray *problems)
{
  const gboolean is_utf16 =
      length >= 2 && (memcmp (bytes, "\xff\xfe", 2) == 0 || memcmp (bytes, "\xfe\xff", 2) == 0);
  char *converted =
      is_utf16 ? g_convert (bytes, (gssize) length, "UTF-8", "UTF-16", NULL, NULL, NULL) : NULL;

  if (converted != NULL)
    return converted;
  mc_level_check_encoding (bytes, length, problems);
  return g_utf8_make_valid (bytes, (gssize) length);
}

McPackLine
mc_pack_lines_begin (const char *text)
{
  return (McPackLine){ .next = mc_lines_begin (text).next };
}

static gboolean
starts_with (McSpan span, const char *word)
{
  return mc_span_length (span) >= (int) strlen (word)
         && g_ascii_strncasecmp (span.start, word, strlen (word)) == 0;
}

/* The first group is the pack's under any name. */
static McPackGroup
group_called (McSpan name, gboolean is_first)
{
  if (starts_with (name, "Chapter"))
    return MC_PACK_GROUP_CHAPTER;
  return is_first
                 || (starts_with (name, MC_PACK_GROUP)
                     && mc_span_length (name) == strlen (MC_PACK_GROUP))
             ? MC_PACK_GROUP_PACK
             : MC_PACK_GROUP_OTHER;
}

gboolean
mc_pack_lines_next (McPackLine *line)
{
  if (*line->next == '\0')
    return FALSE;
  line->number++;
  line->whole = mc_span_take_line (&line->next);

  const McSpan content = mc_span_trim (line->whole);
  const gunichar first = mc_span_first (content);
  /* A colon is what level files have. */
  const char *end = content.start + strcspn (content.start, first == '[' ? "]\r\n" : "=:\r\n");

  line->key = content;
  line->value = (McSpan){ content.end, content.end };
  if (first == 0 || first == '#' || first == ';')
    line->kind = MC_PACK_LINE_BLANK;
  else if (end >= content.end || end == content.start)
    line->kind = MC_PACK_LINE_STRAY;
  else if (first == '[')
    {
      line->kind = MC_PACK_LINE_GROUP;
      line->key = mc_span_trim ((McSpan){ content.start + 1, end });
      line->group = group_called (line->key, line->n_groups++ == 0);
    }
  else
    {
      line->kind = MC_PACK_LINE_KEY;
      line->key = mc_span_trim ((McSpan){ content.start, end });
      line->value = mc_span_trim ((McSpan){ end + 1, content.end });
    }
  return TRUE;
}

McFilePlace
mc_pack_line_place (const McPackLine *line, const char *at)
{
  return (McFilePlace){ line->number, (int) g_utf8_pointer_to_offset (line->whole.start, at) + 1,
                        MC_NOWHERE };
}

char *
mc_pack_line_text (const McPackLine *line)
{
  const McSpan value = line->value;
  GString *text = g_string_new (NULL);

  for (const char *at = value.start; at < value.end; at++)
    if (*at == '\\' && at + 1 < value.end && strchr ("sntr\\", at[1]) != NULL)
      g_string_append_c (text, *++at == '\\' ? '\\' : ' ');
    else
      g_string_append_c (text, g_ascii_iscntrl (*at) ? ' ' : *at);
  return g_strstrip (g_string_free (text, FALSE));
}

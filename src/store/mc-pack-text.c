#include "mc-pack-text.h"

#include "mc-lines.h"
#include "mc-pack-info.h"
#include "mc-pack-lines.h"

#define CHAPTER_GROUP "Chapter"

/* Returns: (transfer full): the McPackLine of @chapter that are no comments, the last one first. So
 * they can be edited in turn. */
static GArray *
list_lines (const GString *text, int chapter)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (McPackLine));
  int present = -1;

  for (McPackLine line = mc_pack_lines_begin (text->str); mc_pack_lines_next (&line);)
    {
      present += line.kind == MC_PACK_LINE_GROUP && line.group == MC_PACK_GROUP_CHAPTER;
      if (line.kind != MC_PACK_LINE_BLANK
          && (chapter == MC_PACK_ITSELF
                  ? line.group == MC_PACK_GROUP_PACK
                  : line.group == MC_PACK_GROUP_CHAPTER && present == chapter))
        g_array_prepend_val (lines, line);
    }
  return lines;
}

static const char *
line_ending (const GString *text)
{
  return strstr (text->str, "\r\n") != NULL ? "\r\n" : "\n";
}

static void
erase (GString *text, const char *start, const char *end)
{
  g_string_erase (text, start - text->str, end - start);
}

static gboolean
has_key (const McPackLine *line, const char *key)
{
  g_autofree char *own = mc_key_normalize (line->key);
  g_autofree char *wanted = mc_key_normalize ((McSpan){ key, key + strlen (key) });

  return line->kind == MC_PACK_LINE_KEY && g_str_equal (own, wanted);
}

/* Only a value that is no text can have a comment after it. */
static void
replace_value (GString *text, const McPackLine *line, const char *key, const char *value)
{
  const gboolean is_text = g_str_has_prefix (key, "Title") || g_str_equal (key, "Author");
  const char *comment =
      is_text ? NULL : memchr (line->value.start, '#', mc_span_length (line->value));
  const McSpan old =
      comment != NULL ? mc_span_trim ((McSpan){ line->value.start, comment }) : line->value;
  const gssize at = old.start - text->str;

  erase (text, old.start, old.end);
  g_string_insert (text, at, value);
}

/* After the last of @lines, or with a new group in front of all the others. */
static void
add_key (GString *text, const GArray *lines, const char *key, const char *value)
{
  const char *ending = line_ending (text);
  const gboolean has_group = lines->len > 0;
  const char *at = has_group ? g_array_index (lines, McPackLine, 0).whole.end
                             : mc_pack_lines_begin (text->str).next;
  g_autofree char *added = has_group ? g_strconcat (ending, key, "=", value, NULL)
                                     : g_strconcat ("[" MC_PACK_GROUP "]", ending, key, "=", value,
                                                    ending, *at != '\0' ? ending : "", NULL);

  g_string_insert (text, at - text->str, added);
}

void
mc_pack_text_set (GString *text, int chapter, const char *key, const char *value)
{
  g_autoptr (GArray) lines = list_lines (text, chapter);
  g_autoptr (GString) escaped = g_string_new (value);

  g_string_replace (escaped, "\\", "\\\\", 0);
  g_strdelimit (escaped->str, "\r\n", ' ');
  for (guint i = 0; i < lines->len; i++)
    {
      const McPackLine *line = &g_array_index (lines, McPackLine, i);

      if (!has_key (line, key))
        continue;
      if (escaped->len == 0)
        {
          erase (text, line->whole.start, line->next);
          continue;
        }

      g_autofree char *old = mc_pack_line_text (line);
      if (!g_str_equal (old, value))
        replace_value (text, line, key, escaped->str);
      return;
    }
  if (escaped->len > 0)
    add_key (text, lines, key, escaped->str);
}

void
mc_pack_text_set_number (GString *text, int chapter, const char *key, int value)
{
  g_autofree char *digits = g_strdup_printf ("%d", value);

  mc_pack_text_set (text, chapter, key, digits);
}

int
mc_pack_text_add_chapter (GString *text)
{
  const char *ending = line_ending (text);
  int n_chapters = 0;
  guint highest = 0;

  for (McPackLine line = mc_pack_lines_begin (text->str); mc_pack_lines_next (&line);)
    if (line.kind == MC_PACK_LINE_GROUP && line.group == MC_PACK_GROUP_CHAPTER)
      {
        const guint number = g_ascii_strtoull (line.key.start + strlen (CHAPTER_GROUP), NULL, 10);

        highest = MAX (highest, number);
        n_chapters++;
      }
  g_string_append_printf (text, "%s%s[" CHAPTER_GROUP " %u]%s",
                          g_str_has_suffix (text->str, "\n") ? "" : ending, ending, highest + 1,
                          ending);
  return n_chapters;
}

void
mc_pack_text_remove_chapter (GString *text, int chapter)
{
  g_autoptr (GArray) lines = list_lines (text, chapter);
  g_autofree char *blank_line = g_strconcat ("\n", line_ending (text), NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      const McPackLine *line = &g_array_index (lines, McPackLine, i);
      const char *start = line->whole.start;
      const gssize length = (gssize) strlen (blank_line);

      if (line->kind == MC_PACK_LINE_GROUP && start - text->str >= length
          && g_str_has_prefix (start - length, blank_line))
        start -= length - 1;
      erase (text, start, line->next);
    }
}

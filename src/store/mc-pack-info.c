#include "mc-pack-info.h"

#include "mc-file.h"
#include "mc-level.h"
#include "mc-lines.h"
#include "mc-pack-lines.h"

#include <glib/gi18n.h>

#define MAX_PROBLEMS 100

typedef struct
{
  McPackInfo *info;
  McPackLine line;
  GHashTable *pack_keys, *chapter_keys; /* those seen so far */
  GArray *problems;
} Reader;

/* @format quotes @subject, a part of the present line. */
static void
complain (Reader *reader, McSeverity severity, McSpan subject, const char *format)
{
  if (reader->problems->len >= MAX_PROBLEMS
      && (severity == MC_SEVERITY_WARNING || mc_problems_first_error (reader->problems) != NULL))
    return;

  g_autofree char *quoted = mc_span_quote (subject);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
  mc_problems_add (reader->problems, severity, mc_pack_line_place (&reader->line, subject.start),
                   format, quoted);
#pragma GCC diagnostic pop
}

static void
set_text (char **field, const McPackLine *line)
{
  g_free (*field);
  *field = mc_pack_line_text (line);
  if (**field == '\0')
    g_clear_pointer (field, g_free);
}

/* A value that is no text may have quotes or brackets round it, and a comment after it. */
static McSpan
bare_value (const McPackLine *line)
{
  const char *comment = memchr (line->value.start, '#', mc_span_length (line->value));
  McSpan value =
      mc_span_trim ((McSpan){ line->value.start, comment != NULL ? comment : line->value.end });

  while (value.start < value.end && strchr ("\"'[{", *value.start) != NULL)
    value.start++;
  while (value.start < value.end && strchr ("\"']};", value.end[-1]) != NULL)
    value.end--;
  return mc_span_trim (value);
}

/* Returns: 0 if @word is no number. */
static int
read_number (Reader *reader, McSpan word)
{
  g_autofree char *digits = mc_span_dup (word);
  gint64 number = 0;

  if (!g_ascii_string_to_signed (digits, 10, 1, G_MAXINT32, &number, NULL))
    complain (reader, MC_SEVERITY_ERROR, word, _ ("“%s” is not a whole number above zero."));
  return (int) number;
}

static gboolean
is_separator (const char *at)
{
  return *at == ';' || *at == ',' || g_unichar_isspace (g_utf8_get_char (at));
}

static void
read_order (Reader *reader, McSpan rest)
{
  McPackInfo *info = reader->info;

  info->order_place = mc_pack_line_place (&reader->line, rest.start);
  g_array_set_size (info->order, 0);
  g_hash_table_remove_all (info->ranks);
  while (rest.start < rest.end)
    {
      McSpan word = { rest.start, rest.start };

      while (word.end < rest.end && !is_separator (word.end))
        word.end = g_utf8_next_char (word.end);
      rest.start = word.end < rest.end ? g_utf8_next_char (word.end) : rest.end;

      const int id = word.start < word.end ? read_number (reader, word) : 0;
      if (g_hash_table_contains (info->ranks, GINT_TO_POINTER (id)))
        complain (reader, MC_SEVERITY_ERROR, word, _ ("“Order” lists the id %s twice."));
      else if (id > 0)
        {
          g_array_append_val (info->order, id);
          g_hash_table_insert (info->ranks, GINT_TO_POINTER (id),
                               GINT_TO_POINTER (info->order->len));
        }
    }
}

static gboolean
read_switch (Reader *reader, McSpan value)
{
  static const char *const on[] = { "true", "yes", "on", "1", NULL };
  static const char *const off[] = { "false", "no", "off", "0", "", NULL };
  g_autofree char *word = g_ascii_strdown (value.start, mc_span_length (value));

  if (!g_strv_contains (on, word) && !g_strv_contains (off, word))
    /* Translators: keep “true” and “false” in English. */
    complain (reader, MC_SEVERITY_ERROR, value, _ ("“%s” is neither “true” nor “false”."));
  return g_strv_contains (on, word);
}

static void
read_awaited (Reader *reader, McSpan value)
{
  const char *colon = memrchr (value.start, ':', mc_span_length (value));

  if (colon == NULL)
    {
      complain (reader, MC_SEVERITY_ERROR, value,
                /* Translators: keep the example in English. */
                _ ("“%s” should name a pack and a count, as in “depths:10”."));
      return;
    }
  g_free (reader->info->awaited_pack);
  reader->info->awaited_pack = mc_span_dup (mc_span_trim ((McSpan){ value.start, colon }));
  reader->info->n_awaited = read_number (reader, mc_span_trim ((McSpan){ colon + 1, value.end }));
}

/* These three return whether they know @key. */

static gboolean
read_title (Reader *reader, const char *key, McTitle *title)
{
  if (g_str_equal (key, "title"))
    set_text (&title->plain, &reader->line);
  else if (!g_str_has_prefix (key, "title[") || !g_str_has_suffix (key, "]"))
    return FALSE;
  else
    {
      const char *language = key + strlen ("title[");
      char *text = NULL;

      set_text (&text, &reader->line);
      if (text != NULL)
        g_hash_table_insert (title->translations, g_strndup (language, strlen (language) - 1),
                             text);
    }
  return TRUE;
}

static gboolean
read_pack_key (Reader *reader, const char *key)
{
  McPackInfo *info = reader->info;
  const McSpan value = bare_value (&reader->line);
  const gboolean is_empty = mc_span_length (value) == 0;

  if (g_str_equal (key, "author"))
    set_text (&info->author, &reader->line);
  else if (g_str_equal (key, "id"))
    {
      g_free (info->id);
      info->id = is_empty ? NULL : g_ascii_strdown (value.start, mc_span_length (value));
    }
  else if (g_str_equal (key, "order"))
    read_order (reader, value);
  else if (g_str_equal (key, "nextid"))
    {
      info->next_id = is_empty ? 0 : read_number (reader, value);
      info->next_id_place = mc_pack_line_place (&reader->line, value.start);
    }
  else if (g_str_equal (key, "unlockinorder"))
    info->unlocks_in_order = read_switch (reader, value);
  else if (g_str_equal (key, "openahead"))
    info->open_ahead = is_empty ? 0 : read_number (reader, value);
  else if (g_str_equal (key, "opensafter"))
    {
      g_free (info->opens_after);
      info->opens_after = is_empty ? NULL : mc_span_dup (value);
    }
  else if (g_str_equal (key, "opensaftersolved"))
    read_awaited (reader, value);
  else
    return read_title (reader, key, &info->title);
  return TRUE;
}

static gboolean
read_chapter_key (Reader *reader, const char *key)
{
  GArray *chapters = reader->info->chapters;
  McChapterInfo *chapter = &g_array_index (chapters, McChapterInfo, chapters->len - 1);
  const McSpan value = bare_value (&reader->line);

  if (!g_str_equal (key, "first"))
    return read_title (reader, key, &chapter->title);
  chapter->first_id = read_number (reader, value);
  chapter->place = mc_pack_line_place (&reader->line, value.start);
  return TRUE;
}

static void
read_key (Reader *reader)
{
  const gboolean is_of_pack = reader->line.group == MC_PACK_GROUP_PACK;
  char *key = mc_key_normalize (reader->line.key);
  const gboolean is_known =
      is_of_pack ? read_pack_key (reader, key) : read_chapter_key (reader, key);

  if (!g_hash_table_add (is_of_pack ? reader->pack_keys : reader->chapter_keys, key))
    complain (reader, MC_SEVERITY_WARNING, reader->line.key,
              _ ("“%s” is given twice. The last one counts."));
  else if (!is_known)
    complain (reader, MC_SEVERITY_WARNING, reader->line.key,
              _ ("The key “%s” means nothing in this group, so it is ignored."));
}

static McTitle
title_new (void)
{
  return (McTitle){ NULL, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
}

static void
clear_title (gpointer title)
{
  g_free (((McTitle *) title)->plain);
  g_hash_table_unref (((McTitle *) title)->translations);
}

static void
clear_chapter (gpointer chapter)
{
  clear_title (&((McChapterInfo *) chapter)->title);
}

static void
read_line (Reader *reader)
{
  const McPackLine *line = &reader->line;

  if (line->kind == MC_PACK_LINE_STRAY)
    complain (
        reader, MC_SEVERITY_ERROR, line->key,
        _ ("“%s” is neither “Key=value” nor a group in brackets. To keep it as a comment, start it with “#”."));
  else if (line->kind == MC_PACK_LINE_KEY && line->group != MC_PACK_GROUP_OTHER)
    read_key (reader);
  else if (line->kind == MC_PACK_LINE_GROUP && line->group == MC_PACK_GROUP_OTHER)
    complain (reader, MC_SEVERITY_WARNING, line->key,
              /* Translators: keep “Pack” and “Chapter” in English. */
              _ ("The group “%s” is neither “Pack” nor a “Chapter”, so it is ignored."));
  else if (line->kind == MC_PACK_LINE_GROUP && line->group == MC_PACK_GROUP_CHAPTER)
    {
      const McChapterInfo chapter = { title_new (), 0, mc_pack_line_place (line, line->key.start) };

      g_array_append_val (reader->info->chapters, chapter);
      g_hash_table_remove_all (reader->chapter_keys);
    }
}

static void
check_chapters (GArray *chapters, GArray *problems)
{
  g_autoptr (GHashTable) firsts = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < chapters->len; i++)
    {
      McChapterInfo *chapter = &g_array_index (chapters, McChapterInfo, i);

      if (chapter->first_id == 0)
        mc_problems_add (problems, MC_SEVERITY_ERROR, chapter->place,
                         _ ("The chapter needs “First”, the id of its first level."));
      else if (!g_hash_table_add (firsts, GINT_TO_POINTER (chapter->first_id)))
        mc_problems_add (problems, MC_SEVERITY_ERROR, chapter->place,
                         _ ("Another chapter already begins at the id %d."), chapter->first_id);
      else if (chapter->title.plain == NULL)
        mc_problems_add (problems, MC_SEVERITY_WARNING, chapter->place,
                         _ ("The chapter has no “Title”."));
    }
}

McPackInfo *
mc_pack_info_parse (const char *bytes, gssize length, GArray *problems)
{
  McPackInfo *self = g_atomic_rc_box_new0 (McPackInfo);
  g_autoptr (GArray) found = problems != NULL ? g_array_ref (problems) : mc_problems_new ();
  g_autoptr (GHashTable) pack_keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) chapter_keys = g_hash_table_new_similar (pack_keys);
  char *text = mc_pack_text_decode (bytes, length < 0 ? strlen (bytes) : (gsize) length, found);
  Reader reader = { self, mc_pack_lines_begin (text), pack_keys, chapter_keys, found };

  self->text = text;
  self->title = title_new ();
  self->order = g_array_new (FALSE, FALSE, sizeof (int));
  self->ranks = g_hash_table_new (NULL, NULL);
  self->chapters = g_array_new (FALSE, FALSE, sizeof (McChapterInfo));
  g_array_set_clear_func (self->chapters, clear_chapter);
  while (mc_pack_lines_next (&reader.line))
    read_line (&reader);
  self->open_ahead = MAX (self->open_ahead, 1);
  check_chapters (self->chapters, found);
  mc_problems_sort (found);
  return self;
}

McPackInfo *
mc_pack_info_load (const char *folder, GArray *problems)
{
  g_autofree char *path = g_build_filename (folder, MC_PACK_FILE, NULL);
  g_autoptr (GError) error = NULL;
  gsize length = 0;
  g_autofree char *bytes = mc_file_read (path, MC_LEVEL_MAX_BYTES, &length, &error);

  if (bytes == NULL && problems != NULL
      && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    mc_problems_add (problems, MC_SEVERITY_ERROR, MC_WHOLE_FILE, "%s", error->message);
  return mc_pack_info_parse (bytes != NULL ? bytes : "", (gssize) length, problems);
}

McPackInfo *
mc_pack_info_ref (McPackInfo *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_info (gpointer data)
{
  McPackInfo *self = data;

  clear_title (&self->title);
  g_free (self->text);
  g_free (self->author);
  g_free (self->id);
  g_free (self->opens_after);
  g_free (self->awaited_pack);
  g_array_unref (self->order);
  g_array_unref (self->chapters);
  g_hash_table_unref (self->ranks);
}

void
mc_pack_info_unref (McPackInfo *self)
{
  g_atomic_rc_box_release_full (self, clear_info);
}

const char *
mc_title_get (const McTitle *self)
{
  for (const char *const *language = g_get_language_names (); *language != NULL; language++)
    {
      g_autofree char *key = g_ascii_strdown (*language, -1);
      const char *found = g_hash_table_lookup (self->translations, key);

      if (found != NULL)
        return found;
      if (g_str_equal (key, "en"))
        break;
    }
  return self->plain != NULL ? g_dpgettext2 (GETTEXT_PACKAGE, "pack", self->plain) : NULL;
}

#include "mc-output.h"

#include "mc-command.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define REPLACEMENT_CHARACTER 0xFFFD

static void
write_to (FILE *stream, const char *text)
{
  /* The stream remembers a failure until check_stdout(). */
  (void) fputs (text, stream);
}

static void
write_to_stdout (const char *text)
{
  write_to (stdout, text);
}

static void
check_stdout (void)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return;
  mc_complain (_ ("The output could not be written: %s"), g_strerror (errno));
  _exit (MC_EXIT_TROUBLE);
}

void
mc_output_init (void)
{
  /* GLib's own handler would turn every symbol into “?” in the C locale. */
  g_set_print_handler (write_to_stdout);
  (void) atexit (check_stdout);
}

/* Control characters, and the overrides and isolates that reorder the rest of a line. */
static gboolean
controls_terminal (gunichar c)
{
  return c < 0x20 || (c >= 0x7F && c <= 0x9F) || (c >= 0x202A && c <= 0x202E)
         || (c >= 0x2066 && c <= 0x2069);
}

char *
mc_output_clean (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *clean = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar c = *at == '\t' ? ' ' : g_utf8_get_char (at);
      const gboolean breaks_xml = c == 0xFFFE || c == 0xFFFF;

      g_string_append_unichar (clean,
                               controls_terminal (c) || breaks_xml ? REPLACEMENT_CHARACTER : c);
    }
  return g_string_free (clean, FALSE);
}

static void G_GNUC_PRINTF (3, 0)
    write_line (FILE *stream, const char *prefix, const char *format, va_list arguments)
{
  g_autofree char *raw = g_strdup_vprintf (format, arguments);
  g_autofree char *clean = mc_output_clean (raw);
  g_autofree char *line = g_strconcat (prefix, clean, "\n", NULL);

  write_to (stream, line);
}

void
mc_say (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  write_line (stdout, "", format, arguments);
  va_end (arguments);
}

static gboolean
stdout_takes_colour (void)
{
  return g_getenv ("NO_COLOR") == NULL && g_log_writer_supports_color (STDOUT_FILENO);
}

void
mc_say_signed (McStatusSign sign, const char *format, ...)
{
  static const char *const plain[] = { "✓ ", "⚠ ", "✗ " };
  static const char *const coloured[] = { "\033[32m✓\033[m ", "\033[33m⚠\033[m ",
                                          "\033[31m✗\033[m " };
  va_list arguments;

  va_start (arguments, format);
  write_line (stdout, stdout_takes_colour () ? coloured[sign] : plain[sign], format, arguments);
  va_end (arguments);
}

void
mc_complain (const char *format, ...)
{
  va_list arguments;

  /* Keeps the order where both streams go to one file. */
  (void) fflush (stdout);
  va_start (arguments, format);
  write_line (stderr, "mirrorcave: ", format, arguments);
  va_end (arguments);
}

void
mc_print_json (JsonNode *root)
{
  g_autofree char *json = json_to_string (root, FALSE);
  g_autoptr (GString) text = g_string_new (NULL);

  /* json-glib lets some control characters through. In compact JSON they can only be in strings. */
  for (const char *at = json; *at != '\0'; at = g_utf8_next_char (at))
    if (controls_terminal (g_utf8_get_char (at)))
      g_string_append_printf (text, "\\u%04x", g_utf8_get_char (at));
    else
      g_string_append_len (text, at, g_utf8_next_char (at) - at);
  write_to_stdout (g_string_append_c (text, '\n')->str);
}

JsonBuilder *
mc_json_begin (void)
{
  return json_builder_begin_object (json_builder_new ());
}

void
mc_print_json_object (JsonBuilder *json)
{
  g_autoptr (JsonNode) root = json_builder_get_root (json_builder_end_object (json));

  mc_print_json (root);
}

void
mc_json_add_string (JsonBuilder *json, const char *name, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  json_builder_add_string_value (json_builder_set_member_name (json, name), valid);
}

void
mc_json_add_count (JsonBuilder *json, const char *name, int count)
{
  json_builder_set_member_name (json, name);
  if (count < 0)
    json_builder_add_null_value (json);
  else
    json_builder_add_int_value (json, count);
}

void
mc_json_begin_list (JsonBuilder *json, const char *name)
{
  json_builder_begin_array (json_builder_set_member_name (json, name));
}

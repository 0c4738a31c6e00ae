#include "mc-po-compiler.h"

#include "mc-environment.h"
#include "mc-file.h"
#include "mc-paths.h"

#include <glib/gi18n.h>
#include <sys/mman.h>
#include <unistd.h>

#define MAX_BYTES ((gsize) 16 * 1024 * 1024)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define CODE "([a-z]{2,3}(?:[_-][A-Z]{2})?(?:@[a-z]+)?)"
#define UNKNOWN_LANGUAGE "und"

typedef struct
{
  char *name;    /* of the file, as messages show it */
  char *remarks; /* what the last tool said */
} Compiler;

static void
compiler_clear (Compiler *self)
{
  g_free (self->name);
  g_free (self->remarks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Compiler, compiler_clear)

static char *
to_text (GBytes *bytes)
{
  const gsize size = g_bytes_get_size (bytes);

  return size > 0 ? g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) size)
                  : g_strdup ("");
}

static void
keep_remarks (Compiler *self, GBytes *said)
{
  g_autofree char *text = to_text (said);
  GString *remarks = g_string_new (g_strstrip (text));

  g_string_replace (remarks, "<stdin>", self->name, 0);
  g_free (self->remarks);
  self->remarks = g_string_free (remarks, FALSE);
}

/* Not a pipe, which would break when a tool gives up on a file of many mistakes. */
static int
open_in_memory (GBytes *bytes)
{
  const int fd = memfd_create ("po", MFD_CLOEXEC);
  const gssize written = pwrite (fd, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), 0);

  g_warn_if_fail (written >= 0);
  return fd;
}

/* Returns: (transfer full) (nullable): what the tool makes of @input; NULL too if that is NULL. */
static GBytes *
run (Compiler *self, const char *const *argv, GBytes *input, GError **error)
{
  if (input == NULL)
    return NULL;

  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_subprocess_launcher_take_stdin_fd (launcher, open_in_memory (input));
  g_subprocess_launcher_set_environ (launcher, mc_environment_get_original ());

  g_autoptr (GSubprocess) tool = g_subprocess_launcher_spawnv (launcher, argv, NULL);
  g_autoptr (GBytes) output = NULL, said = NULL;
  if (tool == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                   /* Translators: %s is a program. */
                   _ ("Trying a translation needs “%s”. Install the package gettext."), argv[0]);
      return NULL;
    }
  if (!g_subprocess_communicate (tool, NULL, NULL, &output, &said, error))
    return NULL;
  keep_remarks (self, said);
  if (g_subprocess_get_successful (tool))
    return g_steal_pointer (&output);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, self->remarks);
  return NULL;
}

static GBytes *
read_po (const char *path, GError **error)
{
  gsize size = 0;
  g_autofree char *text = mc_file_read (path, MAX_BYTES, &size, error);
  const gsize skipped =
      text != NULL && g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;

  return text != NULL ? g_bytes_new (text + skipped, size - skipped) : NULL;
}

/* Returns: (transfer full) (nullable): the first group of @pattern, as a locale is spelt. */
static char *
find_code (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match)
             ? g_strdelimit (g_match_info_fetch (match, 1), "-", '_')
             : NULL;
}

static char *
find_language (GBytes *po, const char *name)
{
  g_autofree char *text = to_text (po);
  g_autofree char *code = find_code ("^\"Language: *" CODE "\\b", text);

  if (code == NULL)
    code = find_code ("(?:^|[.-])" CODE "\\.po$", name);
  /* Plain English is the source, and is never looked up. */
  return g_strdup (code == NULL ? UNKNOWN_LANGUAGE : g_str_equal (code, "en") ? "en_US" : code);
}

/* The full check also warns of the header, which would bury a mistake, so it comes second. The
 * template knows which texts are formats even if the file does not, and merging leaves out a
 * translation that does not fit. */
McCompiledPo *
mc_po_compile (const char *path, GError **error)
{
  g_autofree char *template = mc_path (MC_FOLDER_TEMPLATE, GETTEXT_PACKAGE ".pot");
  const char *const check_formats[] = { "msgfmt", "--check-format", "-o-", "-", NULL };
  const char *const check_all[] = { "msgfmt", "--check", "-o-", "-", NULL };
  const char *const merge[] = { "msgmerge", "--quiet", "--no-fuzzy-matching", "-", template, NULL };
  const char *const compile[] = { "msgfmt", "--check-format", "--statistics", "-o-", "-", NULL };
  g_auto (Compiler) self = { g_filename_display_basename (path) };
  g_autoptr (GBytes) po = read_po (path, error);
  g_autoptr (GBytes) formats_fit = run (&self, check_formats, po, error);
  g_autoptr (GBytes) all_fits = formats_fit != NULL ? run (&self, check_all, po, error) : NULL;
  g_autoptr (GBytes) merged = all_fits != NULL ? run (&self, merge, po, error) : NULL;
  GBytes *catalog = run (&self, compile, merged, error);

  if (catalog == NULL)
    return NULL;

  const McCompiledPo compiled = { catalog, find_language (merged, self.name),
                                  g_strdup_printf ("%s: %s", self.name, self.remarks) };
  return g_memdup2 (&compiled, sizeof compiled);
}

void
mc_compiled_po_free (McCompiledPo *self)
{
  g_bytes_unref (self->catalog);
  g_free (self->language);
  g_free (self->progress);
  g_free (self);
}

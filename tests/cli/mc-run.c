#include "mc-run.h"

#include <json-glib/json-glib.h>
#include <sys/wait.h>

static const char *
working_folder (void)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  return g_get_home_dir ();
}

static GStrv
environment_without_display (void)
{
  g_autofree char *programs = g_test_build_filename (G_TEST_BUILT, "..", "src", NULL);
  g_autofree char *absolute = g_canonicalize_filename (programs, NULL);
  g_autofree char *path = g_strconcat (absolute, ":", g_getenv ("PATH"), NULL);
  GStrv environment = g_environ_setenv (g_get_environ (), "PATH", path, TRUE);

  environment = g_environ_setenv (environment, "HOME", working_folder (), TRUE);
  /* Wayland would find the desktop without any variable. */
  return g_environ_setenv (g_environ_unsetenv (environment, "DISPLAY"), "GDK_BACKEND", "x11", TRUE);
}

McRun *
mc_run (const char *command, int status)
{
  const char *argv[] = { "/bin/sh", "-c", command, NULL };
  g_auto (GStrv) environment = environment_without_display ();
  g_autoptr (GError) error = NULL;
  McRun *self = g_new0 (McRun, 1);
  int ending = 0;

  g_spawn_sync (working_folder (), (char **) argv, environment, G_SPAWN_DEFAULT, NULL, NULL,
                &self->out, &self->err, &ending, &error);
  g_assert_no_error (error);
  /* A sanitizer's report ends with status 1 too. */
  if (!WIFEXITED (ending) || WEXITSTATUS (ending) != status || strstr (self->err, "Sanitizer"))
    g_error ("“%s” ended with %d, not %d:\n%s%s", command, WEXITSTATUS (ending), status, self->out,
             self->err);
  g_assert_true (g_utf8_validate (self->out, -1, NULL) && g_utf8_validate (self->err, -1, NULL));
  return self;
}

void
mc_run_free (McRun *self)
{
  g_free (self->out);
  g_free (self->err);
  g_free (self);
}

void
mc_run_assert_json (McRun *self, const char *path, const char *want)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = json_from_string (self->out, &error);
  g_autoptr (JsonNode) found = NULL;
  g_autofree char *text = NULL;

  g_assert_no_error (error);
  found = json_path_query (path, root, &error);
  g_assert_no_error (error);
  text = json_to_string (found, FALSE);
  g_assert_cmpstr (g_strdelimit (text, "\"", '\''), ==, want);
}

void
mc_assert_prints (const char *command, int status, const char *part)
{
  g_autoptr (McRun) run = mc_run (command, status);

  mc_assert_contains (run->out, part);
}

void
mc_assert_complains (const char *command, int status, const char *part)
{
  g_autoptr (McRun) run = mc_run (command, status);

  mc_assert_contains (run->err, part);
}

void
mc_write_file (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (working_folder (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

void
mc_write_level (const char *name, int id, int max_mirrors, const char *rest)
{
  g_autofree char *text = g_strdup_printf (
      "id: %d\nname: Test\ndifficulty: easy\nmax_mirrors: %d\n%s", id, max_mirrors, rest);

  mc_write_file (name, text);
}

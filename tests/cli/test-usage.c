#include "mc-run.h"

static const char *const commands[] = { "edit",   "validate", "solve",  "trace",
                                        "export", "generate", "render", "world" };

static void
test_help_lists_commands (void)
{
  g_autoptr (McRun) run = mc_run ("mirrorcave --help", 0);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *entry = g_strdup_printf ("\n  %s  ", commands[i]);

      mc_assert_contains (run->out, entry);
    }
}

static void
test_commands_have_help (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *command = g_strdup_printf ("mirrorcave %s --help", commands[i]);
      g_autofree char *usage = g_strdup_printf ("mirrorcave %s [OPTION…]", commands[i]);

      mc_assert_prints (command, 0, usage);
    }
}

static void
test_version (void)
{
  mc_assert_prints ("mirrorcave --version", 0, "mirrorcave " MC_VERSION "\n");
}

static void
test_mistyped_command (void)
{
  mc_assert_complains ("mirrorcave valdiate levels", 2, "Did you mean “validate”?");
  mc_assert_complains ("mirrorcave Solve", 2, "Did you mean “solve”?");
  mc_assert_complains ("mirrorcave frobnicate", 2, "mirrorcave --help");
}

static void
test_wrong_usage (void)
{
  mc_assert_complains ("mirrorcave --fast", 2, "no option “--fast”");
  mc_assert_complains ("mirrorcave a.txt b.txt", 2, "“b.txt” is one argument too many");
  mc_assert_complains ("mirrorcave edit a.txt b.txt", 2, "mirrorcave edit --help");
  mc_assert_complains ("mirrorcave solve", 2, "No level file");
  mc_assert_complains ("mirrorcave solve --strict a.txt", 2, "no option “--strict”");
  mc_assert_complains ("mirrorcave solve --timeout soon a.txt", 2, "soon");
  mc_assert_complains ("mirrorcave solve --timeout -1 a.txt", 2, "number of seconds");
  mc_assert_complains ("mirrorcave validate --timeout nan a.txt", 2, "number of seconds");
}

static void
test_window_takes_over (void)
{
  mc_write_level ("level", 1, 1, ONE_TURN);
  mc_assert_complains ("mirrorcave", 2, "no display");
  mc_assert_complains ("mirrorcave level", 2, "no display");
  mc_assert_complains ("mirrorcave edit new.txt", 2, "no display");
}

static void
test_two_dashes (void)
{
  mc_write_level ("--json", 7, 1, ONE_TURN);
  mc_assert_prints ("mirrorcave validate -- --json", 0, "✓ Level 7");
}

static void
test_failed_write (void)
{
  mc_write_level ("a.txt", 1, 1, ONE_TURN);
  mc_assert_complains ("mirrorcave export a.txt >/dev/full", 2, "could not be written");
  mc_assert_complains ("mirrorcave --help >/dev/full", 2, "could not be written");
  mc_assert_complains ("mirrorcave world --seed 1 --area 0,0,200,200 >/dev/full", 2,
                       "could not be written: No space left");
}

static void
test_c_locale (void)
{
  mc_write_level ("žluťoučký.txt", 1, 1, "barva: žlutá\n" ONE_TURN);
  mc_assert_prints ("LC_ALL=C mirrorcave solve žluťoučký.txt", 0, "⚠ žluťoučký.txt:5:1: ");
  mc_assert_prints ("LC_ALL=C mirrorcave solve žluťoučký.txt", 0, "█►───/█");
  mc_assert_prints ("LC_ALL=C mirrorcave solve --help", 0, "[OPTION…]");
}

static void
test_first_known_language (void)
{
  mc_assert_complains ("LANGUAGE=en_US:en:cs mirrorcave solve", 2, "No level file");
  mc_assert_complains ("LANGUAGE=en_GB:cs mirrorcave solve", 2, "No level file");
  mc_assert_complains ("LANGUAGE=en_US:en:cs mirrorcave", 2, "no display");
  mc_assert_prints ("LANGUAGE=de:cs_CZ:en mirrorcave --help", 0, "Příkazy:");
  mc_assert_complains ("LANGUAGE=de:cs_CZ:en mirrorcave", 2, "nemůže otevřít okno");
}

static void
test_libraries_follow (void)
{
  mc_assert_prints ("LANGUAGE=de mirrorcave --help", 0, "Usage:");
  mc_assert_complains ("LANGUAGE=de mirrorcave --help >/dev/full", 2, "No space left");
}

static void
test_locale_not_generated (void)
{
  static const char *const settings[] = { "LC_ALL=cs_XX.UTF-8 LANGUAGE=", "LC_ALL=C LANGUAGE=cs" };
  g_autoptr (McRun) want = mc_run ("LANGUAGE=cs mirrorcave solve missing.txt 2>&1", 2);

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autofree char *command =
          g_strconcat (settings[i], " mirrorcave solve missing.txt 2>&1", NULL);

      mc_assert_prints (command, 2, want->out);
    }
}

static void
assert_cannot_steer (const char *text)
{
  g_assert_null (strpbrk (text, "\033\a\r\037"));
  g_assert_null (g_utf8_strchr (text, -1, 0x9B));
  g_assert_null (g_utf8_strchr (text, -1, 0x202E));
}

/* Escape, bell, two rarer controls, a right-to-left override and its end, and printf directives. */
#define STEERING "\033[2J\a\037\xc2\x9b\xe2\x80\xae\xe2\x80\xac%s%n"

static void
test_text_stays_text (void)
{
  static const char *const reports[] = {
    "mirrorcave validate .",          "mirrorcave validate --json .", "mirrorcave solve *.txt",
    "mirrorcave solve --json *.txt",  "mirrorcave export *.txt",      "! mirrorcave solve *.txt x*",
    "! mirrorcave export \"$(ls)\"x", "! mirrorcave trace *.txt *",
  };

  mc_write_level ("x\r\xff" STEERING ".txt", 1, 1,
                  "hint: " STEERING "\nk" STEERING ": 1\n" ONE_TURN);
  for (guint i = 0; i < G_N_ELEMENTS (reports); i++)
    {
      g_autofree char *command = g_strdup_printf ("{ %s; } 2>&1 | cat", reports[i]);
      g_autoptr (McRun) run = mc_run (command, 0);

      mc_assert_contains (run->out, "%s%n");
      assert_cannot_steer (run->out);
    }
}

static void
test_no_toolkit (void)
{
  g_autoptr (McRun) run = mc_run ("ldd \"$(command -v mirrorcave)\"", 0);

  mc_assert_contains (run->out, "libglib");
  g_assert_false (g_regex_match_simple ("lib(gtk|cairo|pango)", run->out, 0, 0));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/usage/help-lists-every-command", test_help_lists_commands);
  g_test_add_func ("/usage/every-command-has-help-without-a-display", test_commands_have_help);
  g_test_add_func ("/usage/version-is-printed", test_version);
  g_test_add_func ("/usage/mistyped-command-gets-a-suggestion", test_mistyped_command);
  g_test_add_func ("/usage/wrong-usage-is-named", test_wrong_usage);
  g_test_add_func ("/usage/playing-and-editing-go-to-the-window", test_window_takes_over);
  g_test_add_func ("/usage/two-dashes-end-the-options", test_two_dashes);
  g_test_add_func ("/usage/failed-write-is-an-error", test_failed_write);
  g_test_add_func ("/usage/symbols-survive-the-c-locale", test_c_locale);
  g_test_add_func ("/usage/the-first-language-that-the-game-has-is-spoken",
                   test_first_known_language);
  g_test_add_func ("/usage/libraries-speak-the-language-of-the-game", test_libraries_follow);
  g_test_add_func ("/usage/system-errors-keep-their-letters-without-the-locale",
                   test_locale_not_generated);
  g_test_add_func ("/usage/names-and-texts-cannot-steer-the-terminal", test_text_stays_text);
  g_test_add_func ("/usage/commands-load-no-toolkit", test_no_toolkit);
  return g_test_run ();
}

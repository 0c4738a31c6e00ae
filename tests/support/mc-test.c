#include "mc-test.h"
#include "mc-legend.h"
#include "mc-trouble.h"

#include <linux/capability.h>
#include <locale.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static gboolean leaks_are_excused;

void
mc_test_excuse_leaks (void)
{
  leaks_are_excused = TRUE;
}

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

int
__lsan_is_turned_off (void)
{
  return leaks_are_excused;
}

typedef struct
{
  GTestDataFunc test;
  gconstpointer data;
} Watched;

__attribute__ ((constructor)) static void
start_unwatched (void)
{
  __lsan_disable ();
}

static void
run_watched (gconstpointer data)
{
  const Watched *watched = data;

  __lsan_enable ();
  watched->test (watched->data);
  __lsan_disable ();
}

void
mc_test_add_watched (const char *path, gconstpointer data, GTestDataFunc test)
{
  g_test_add_data_func_full (path, g_memdup2 (&(Watched){ test, data }, sizeof (Watched)),
                             run_watched, g_free);
}
#endif

void
mc_test_init (int *argc, char ***argv)
{
  (void) setlocale (LC_ALL, "");
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

McGrid *
mc_test_grid (const char *rows)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (rows));
  g_auto (GStrv) all_lines = g_strsplit (trimmed, "\n", -1);
  GStrv lines = all_lines;
  McLegend legend = { 0 };

  for (; strstr (*lines, " = ") != NULL; lines++)
    g_assert_true (
        mc_cell_from_words (*lines + strlen ("A = "), &legend.cells[(int) **lines], NULL, NULL));

  McGrid *grid = mc_grid_new ((int) g_utf8_strlen (lines[0], -1), (int) g_strv_length (lines));
  McCell *cell = grid->cells;
  for (int y = 0; y < grid->height; y++)
    {
      g_assert_cmpint (g_utf8_strlen (lines[y], -1), ==, grid->width);
      for (const char *at = lines[y]; *at != '\0'; at = g_utf8_next_char (at))
        if (mc_legend_has (&legend, g_utf8_get_char (at)))
          *cell++ = legend.cells[(int) *at];
        else
          g_assert_true (mc_cell_from_symbol (g_utf8_get_char (at), cell++));
    }
  mc_grid_survey (grid);
  return grid;
}

McRay
mc_test_step (const McBeam *beam, int step)
{
  const McSegment *segment = beam->segments;

  g_assert_cmpint (step, <, beam->n_steps);
  while (step >= segment->distance + segment->length)
    segment++;
  return (McRay){ mc_segment_cell (segment, step - segment->distance + 1), segment->direction,
                  segment->color };
}

void
mc_test_write (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (
      g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

char *
mc_test_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

static void
set_modes (const char *path, gboolean read_only)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name = NULL; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      set_modes (child, read_only);
    }
  g_assert_no_errno (chmod (path, (folder != NULL ? 0555 : 0444) | (read_only ? 0 : 0200)));
}

void
mc_test_protect_home (gboolean read_only)
{
  g_autofree char *all_folders = g_path_get_dirname (g_get_home_dir ());
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3, 0 };
  struct __user_cap_data_struct powers[2];

  g_assert_no_errno (g_mkdir_with_parents (all_folders, 0700));
  set_modes (all_folders, read_only);

  /* Root ignores modes until this thread, and those that it starts, give up the power to. */
  g_assert_no_errno ((int) syscall (SYS_capget, &header, powers));
  powers[0].effective = powers[0].permitted & ~(read_only ? 1U << CAP_DAC_OVERRIDE : 0);
  g_assert_no_errno ((int) syscall (SYS_capset, &header, powers));
}

void
mc_test_fill_disk (int bytes)
{
  struct rlimit limit;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = bytes < 0 ? limit.rlim_max : (rlim_t) bytes;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

char *
mc_test_take_troubles (void)
{
  GString *all = g_string_new (NULL);

  for (char *message = NULL; (message = mc_trouble_take ()) != NULL; g_free (message))
    g_string_append (all, message);
  return g_string_free (all, FALSE);
}

void
mc_test_await_trouble (const char *part)
{
  g_autofree char *troubles = mc_test_take_troubles ();

  while (*troubles == '\0')
    {
      g_main_context_iteration (NULL, TRUE);
      g_free (troubles);
      troubles = mc_test_take_troubles ();
    }
  mc_assert_contains (troubles, part);
}

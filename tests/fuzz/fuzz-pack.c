/* Any bytes as a `pack.ini`, which must always give an order, and as a zip. */
#include "mc-fuzz.h"
#include "mc-pack-merge.h"
#include "mc-zip.h"

#include <sys/mman.h>
#include <unistd.h>

static int
compare_ids (gconstpointer a, gconstpointer b, gpointer info)
{
  return mc_pack_info_compare (info, *(const int *) a, *(const int *) b);
}

static void
check_pack_file (const GString *bytes)
{
  g_autoptr (GArray) problems = mc_problems_new ();
  g_autoptr (McPackInfo) info = mc_pack_info_parse (bytes->str, (gssize) bytes->len, problems);
  g_autoptr (McPackInfo) empty = mc_pack_info_parse ("", 0, NULL);
  int ids[] = { 1, 2, 3, 11, 21, G_MAXINT32 }, end = -1;

  g_qsort_with_data (ids, G_N_ELEMENTS (ids), sizeof *ids, compare_ids, info);
  mc_pack_info_check_ids (info, ids, G_N_ELEMENTS (ids), problems);
  for (guint i = 0; i < problems->len; i++)
    g_assert_true (g_utf8_validate (g_array_index (problems, McProblem, i).message, -1, NULL));

  g_autoptr (GArray) chapters = mc_pack_info_list_chapters (info, ids, G_N_ELEMENTS (ids));
  for (guint i = 0; i < chapters->len; i++)
    {
      const McChapter *chapter = &g_array_index (chapters, McChapter, i);

      g_assert_true (i == 0 || chapter->first == end);
      end = chapter->first + chapter->count;
    }
  g_assert_true (end == -1 || end == G_N_ELEMENTS (ids));

  /* An update must not change what the user has written. */
  g_autofree char *merged = mc_pack_merge_keys (empty, info, empty);
  g_autoptr (McPackInfo) again = mc_pack_info_parse (merged, -1, NULL);
  g_assert_cmpstr (again->title.plain, ==, info->title.plain);
  g_assert_cmpstr (again->id, ==, info->id);
  g_assert_cmpuint (again->order->len, ==, info->order->len);
  g_assert_cmpuint (again->chapters->len, ==, info->chapters->len);
}

static void
check_zip (const GString *bytes)
{
  const int file = memfd_create ("zip", 0);
  g_autofree char *path = g_strdup_printf ("/proc/self/fd/%d", file);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (write (file, bytes->str, bytes->len), ==, bytes->len);

  g_autoptr (McPackFiles) pack = mc_zip_read (path, &error);
  g_assert_true ((pack == NULL) == (error != NULL));
  for (guint i = 0; pack != NULL && i < pack->levels->len; i++)
    {
      const char *name = ((McPackMember *) pack->levels->pdata[i])->name;

      g_assert_true (*name != '.' && strchr (name, '/') == NULL
                     && g_utf8_validate (name, -1, NULL));
    }
  close (file);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GString) bytes = g_string_new_len ((const char *) data, (gssize) size);

  check_pack_file (bytes);
  check_zip (bytes);
  return 0;
}

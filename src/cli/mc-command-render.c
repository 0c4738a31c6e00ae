#include "mc-check-batch.h"
#include "mc-file-writer.h"
#include "mc-output.h"
#include "mc-pack-folder.h"
#include "mc-print.h"
#include "mc-problem-output.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *output;
  gboolean solution;
  double timeout;
} Options;

typedef struct
{
  McPrintPack printed;
  char *title;
  McPackInfo *info;
} Pack;

static void
pack_free (gpointer data)
{
  Pack *self = data;

  mc_pack_info_unref (self->info);
  g_free (self->title);
  g_free (self);
}

static void
paper_level_clear (gpointer data)
{
  McPrintLevel *self = data;

  mc_level_unref ((McLevel *) self->level);
  mc_grid_free ((McGrid *) self->solved);
}

static McExit
add_level (GArray *levels, const McLevelCheck *check, const Options *options)
{
  McPrintLevel paper = { 0 };

  if (mc_file_is_same (check->path, options->output))
    return mc_command_misused (_ ("The output would overwrite the level “%s”."), check->path);
  if (check->level == NULL || (options->solution && !mc_level_check_is_solvable (check)))
    return mc_level_check_refuse (check, FALSE);
  paper.level = mc_level_ref (check->level);
  if (options->solution)
    paper.solved = mc_verdict_apply (check->verdict, 0, check->level->grid);
  g_array_append_val (levels, paper);
  return MC_EXIT_FINE;
}

static int
compare_places (gconstpointer a, gconstpointer b, gpointer info)
{
  return mc_pack_info_compare (info, ((const McPrintLevel *) a)->level->id,
                               ((const McPrintLevel *) b)->level->id);
}

static void
put_in_order (McPrintLevel *levels, int n_levels, const Pack *pack)
{
  g_autofree int *ids = g_new (int, n_levels);

  g_qsort_with_data (levels, n_levels, sizeof *levels, compare_places, pack->info);
  for (int i = 0; i < n_levels; i++)
    {
      ids[i] = levels[i].level->id;
      levels[i].place = mc_pack_info_number (pack->info, ids[i], i);
      levels[i].pack = &pack->printed;
    }

  g_autoptr (GArray) chapters = mc_pack_info_list_chapters (pack->info, ids, n_levels);
  for (guint i = 0; i < chapters->len; i++)
    {
      const McChapter *chapter = &g_array_index (chapters, McChapter, i);

      levels[chapter->first].chapter = mc_title_get (chapter->title);
    }
}

/* The levels from @first on are those of @folder. */
static McExit
add_pack (GPtrArray *packs, const McFoundFolder *folder, GArray *levels, guint first)
{
  g_autoptr (GArray) problems = mc_problems_new ();
  g_autofree char *whole_path = g_canonicalize_filename (folder->path, NULL);
  Pack *pack = g_new (Pack, 1);

  pack->info = mc_found_folder_read_info (folder, problems);
  pack->title =
      mc_pack_info_title (pack->info, folder->zip != NULL ? folder->zip->name : whole_path);
  pack->printed = (McPrintPack){ pack->title, pack->info->author };
  g_ptr_array_add (packs, pack);
  put_in_order (&g_array_index (levels, McPrintLevel, first), (int) (levels->len - first), pack);
  if (mc_problems_first_error (problems) == NULL)
    return MC_EXIT_FINE;

  g_autofree char *path = mc_found_folder_find_pack_file (folder);
  g_autofree char *message = mc_problem_locate (mc_problems_first_error (problems), path);
  mc_complain ("%s", message);
  return MC_EXIT_LEVEL_FAILS;
}

/* A folder or a zip comes as the pack that it is. Goes on past a bad file, to name them all. */
static McExit
add_paths (GArray *levels, GPtrArray *packs, char **paths, const Options *options)
{
  g_autoptr (McFileSearch) search = mc_file_search_new (paths);
  g_autoptr (McCheckBatch) batch = mc_check_batch_new (
      search->files, options->solution ? MC_CHECK_WIN : MC_CHECK_FORM, options->timeout);
  McExit worst = mc_file_search_complain (search);

  for (guint i = 0, first = 0; i < search->files->len; i++)
    {
      const McFoundFile *file = &g_array_index (search->files, McFoundFile, i);
      g_autoptr (McLevelCheck) check = mc_check_batch_take_next (batch);

      if (check != NULL)
        worst = mc_exit_worse (worst, add_level (levels, check, options));
      if (i + 1 == search->files->len || file[1].folder != file->folder
          || file[1].operand != file->operand)
        {
          const McFoundFolder *folder =
              &g_array_index (search->folders, McFoundFolder, file->folder);

          if (folder->is_whole && first < levels->len)
            worst = mc_exit_worse (worst, add_pack (packs, folder, levels, first));
          first = levels->len;
        }
    }
  return worst;
}

static McExit
render (char **paths, const Options *options)
{
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (McPrintLevel));
  g_autoptr (GPtrArray) packs = g_ptr_array_new_with_free_func (pack_free);
  g_autoptr (GError) error = NULL;
  McPrintFormat format;

  if (!mc_print_format_from_path (options->output, &format, &error))
    return mc_command_misused ("%s", error->message);
  g_array_set_clear_func (levels, paper_level_clear);

  const McExit status = add_paths (levels, packs, paths, options);
  if (status != MC_EXIT_FINE)
    return status;
  if (levels->len == 0)
    return mc_command_misused (_ ("Name the pack’s folder, and not its “pack.ini”."));
  if (!mc_print_write (&g_array_index (levels, McPrintLevel, 0), (int) levels->len, options->output,
                       &error))
    return mc_command_failed (error);
  return MC_EXIT_FINE;
}

McExit
mc_command_render (char **arguments)
{
  g_autofree char *output = NULL;
  Options options = { .timeout = MC_DEFAULT_TIMEOUT };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The file to write, ending in .png, .svg or .pdf"), N_ ("FILE") },
    { "solution", 0, 0, G_OPTION_ARG_NONE, &options.solution, N_ ("Show the answers"), NULL },
    MC_OPTION_TIMEOUT (&options.timeout),
    MC_OPTION_IDLE_JSON,
    G_OPTION_ENTRY_NULL,
  };
  const McUsage usage = {
    .operands = N_ ("PATH…"),
    .summary = N_ ("Draw levels for print, as a PDF booklet or on one PNG or SVG sheet."),
    .details = N_ ("Example: mirrorcave render my-pack --solution --output booklet.pdf\n"),
    .entries = entries,
    .min_operands = 1,
    .max_operands = G_MAXUINT,
  };
  g_auto (GStrv) paths = mc_command_parse (arguments, &usage);

  if (paths == NULL || !mc_command_check_timeout (options.timeout))
    return MC_EXIT_TROUBLE;
  if (output == NULL)
    return mc_command_misused (_ ("Name the file to write with --output."));
  options.output = output;
  return render (paths, &options);
}

#include "mc-level-check.h"
#include "mc-level-json.h"
#include "mc-output.h"

#include <glib/gi18n.h>

static McExit
export_file (const char *path)
{
  g_autoptr (McLevelCheck) check = mc_level_check_new (path);
  g_autoptr (JsonNode) root = NULL;

  if (check->level == NULL)
    return mc_level_check_refuse (check, TRUE);
  root = mc_level_to_json (check->level);
  mc_print_json (root);
  return MC_EXIT_FINE;
}

McExit
mc_command_export (char **arguments)
{
  const McUsage usage = {
    .operands = N_ ("FILE"),
    .summary = N_ ("Print a level as JSON, with its texts untranslated."),
    .entries = (const GOptionEntry[]){ MC_OPTION_IDLE_JSON, G_OPTION_ENTRY_NULL },
    .min_operands = 1,
    .max_operands = 1,
  };
  g_auto (GStrv) files = mc_command_parse (arguments, &usage);

  return files == NULL ? MC_EXIT_TROUBLE : export_file (files[0]);
}

/* Levels for print: a PDF booklet, or one PNG or SVG sheet. Any thread may call these. */
#pragma once

#include "mc-level.h"

#include <gio/gio.h>

typedef enum
{
  MC_PRINT_PNG,
  MC_PRINT_SVG,
  MC_PRINT_PDF,
} McPrintFormat;

/* Both of these borrow what they point to. */
typedef struct
{
  const char *title;
  const char *author; /* (nullable) */
} McPrintPack;

typedef struct
{
  const McLevel *level;
  /* (nullable): the level's grid with the pieces of a solution. A booklet has its answers at the
   * back; a sheet shows the answer in place of the puzzle. */
  const McGrid *solved;
  int place;               /* in its pack, or 0 to print its id */
  const McPrintPack *pack; /* (nullable): the same pointer for all its levels */
  const char *chapter;     /* (nullable): the title of the one that begins here */
} McPrintLevel;

/* Reads the format from the ending of @path, in any letter case. Any other ending gives
 * G_IO_ERROR_INVALID_FILENAME. */
gboolean mc_print_format_from_path (const char *path, McPrintFormat *format, GError **error);

/* Needs at least one level. Several in a PNG or an SVG make a contact sheet; more than fit on one
 * give G_IO_ERROR_MESSAGE_TOO_LARGE. Returns: (transfer full) (nullable): the file's contents. */
GBytes *mc_print_render (const McPrintLevel *levels, int n_levels, McPrintFormat format,
                         GError **error);

/* Renders in the format that @path names and replaces that file atomically. */
gboolean mc_print_write (const McPrintLevel *levels, int n_levels, const char *path,
                         GError **error);

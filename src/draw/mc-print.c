#include "mc-print.h"

#include "mc-file-writer.h"
#include "mc-print-booklet.h"
#include "mc-print-parts.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

/* Lengths are in points. */
#define SHEET_MARGIN 24
#define CONTACT_CARD ((McVector){ 260, 240 })
#define NARROWEST_SHEET 480
#define MOST_LEVELS_ON_A_SHEET 400
#define PIXELS_TO_A_POINT 2
#define MOST_PIXELS 32e6

/* Returns: the size that the sheet took. */
static McVector
draw_sheet (cairo_t *cr, const McPrintLevel *levels, int n_levels)
{
  const int n_columns = (int) ceil (sqrt (n_levels)), n_rows = (n_levels - 1) / n_columns + 1;
  McVector card =
      n_levels == 1 ? mc_print_draw_measure (levels[0].level, MC_PRINT_ROOMY_CELL) : CONTACT_CARD;

  if (n_levels == 1)
    card.x = MAX (card.x, NARROWEST_SHEET);

  const McVector step = { card.x + MC_PRINT_GUTTER, card.y + MC_PRINT_GUTTER };
  cairo_rectangle_t rest = { SHEET_MARGIN, SHEET_MARGIN, n_columns * step.x - MC_PRINT_GUTTER };
  for (int i = 0; i < n_levels; i++)
    {
      const int column = i % n_columns, row = i / n_columns;
      mc_print_draw_level (
          cr,
          (cairo_rectangle_t){ rest.x + column * step.x, rest.y + row * step.y, card.x, card.y },
          levels[i]);
    }
  rest.y += n_rows * step.y;
  mc_print_draw_rules (cr, &rest, levels, n_levels);
  return (McVector){ ceil (rest.width + 2 * SHEET_MARGIN), ceil (rest.y + SHEET_MARGIN) };
}

static cairo_status_t
append_bytes (void *array, const unsigned char *bytes, unsigned int length)
{
  g_byte_array_append (array, bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
finish (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);

  cairo_surface_finish (surface);
  return cairo_status (cr) != CAIRO_STATUS_SUCCESS ? cairo_status (cr)
                                                   : cairo_surface_status (surface);
}

static cairo_status_t
write_booklet (GByteArray *file, const McPrintLevel *levels, int n_levels)
{
  g_autoptr (cairo_surface_t) surface =
      cairo_pdf_surface_create_for_stream (append_bytes, file, MC_BOOKLET_WIDTH, MC_BOOKLET_HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (McBooklet) booklet = mc_booklet_new (levels, n_levels);
  const McPrintPack *pack = mc_print_common_pack (levels, n_levels);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, mc_print_title_of (pack));
  if (pack != NULL && pack->author != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_AUTHOR, pack->author);
  for (int page = 0; page < mc_booklet_count_pages (booklet); page++)
    {
      mc_booklet_draw_page (booklet, cr, page);
      cairo_show_page (cr);
    }
  return finish (cr);
}

/* The sheet's height depends on how its text wraps, so it is first drawn onto nothing. */
static McVector
measure_sheet (const McPrintLevel *levels, int n_levels)
{
  g_autoptr (cairo_surface_t) nothing = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  g_autoptr (cairo_t) cr = cairo_create (nothing);

  return draw_sheet (cr, levels, n_levels);
}

static cairo_status_t
write_sheet (GByteArray *file, const McPrintLevel *levels, int n_levels, gboolean is_png)
{
  const McVector size = measure_sheet (levels, n_levels);
  const double scale = is_png ? MIN (PIXELS_TO_A_POINT, sqrt (MOST_PIXELS / (size.x * size.y))) : 1;
  g_autoptr (cairo_surface_t) surface =
      is_png ? cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (scale * size.x),
                                           (int) (scale * size.y))
             : cairo_svg_surface_create_for_stream (append_bytes, file, size.x, size.y);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  mc_cairo_color (cr, mc_palette_paper.darkness, 1);
  cairo_paint (cr);
  draw_sheet (cr, levels, n_levels);
  if (is_png && cairo_status (cr) == CAIRO_STATUS_SUCCESS)
    return cairo_surface_write_to_png_stream (surface, append_bytes, file);
  return finish (cr);
}

GBytes *
mc_print_render (const McPrintLevel *levels, int n_levels, McPrintFormat format, GError **error)
{
  g_return_val_if_fail (n_levels > 0, NULL);

  if (format != MC_PRINT_PDF && n_levels > MOST_LEVELS_ON_A_SHEET)
    {
      g_set_error (
          error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
          ngettext ("One picture holds at most %d level. A PDF booklet has room for more.",
                    "One picture holds at most %d levels. A PDF booklet has room for more.",
                    MOST_LEVELS_ON_A_SHEET),
          MOST_LEVELS_ON_A_SHEET);
      return NULL;
    }

  g_autoptr (GByteArray) file = g_byte_array_new ();
  const cairo_status_t status = format == MC_PRINT_PDF
                                    ? write_booklet (file, levels, n_levels)
                                    : write_sheet (file, levels, n_levels, format == MC_PRINT_PNG);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&file));
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be drawn: %s"),
               cairo_status_to_string (status));
  return NULL;
}

gboolean
mc_print_format_from_path (const char *path, McPrintFormat *format, GError **error)
{
  static const char *const endings[] = {
    [MC_PRINT_PNG] = ".png", [MC_PRINT_SVG] = ".svg", [MC_PRINT_PDF] = ".pdf"
  };
  g_autofree char *lower = g_ascii_strdown (path, -1);
  g_autofree char *name = g_filename_display_basename (path);

  for (*format = 0; *format < G_N_ELEMENTS (endings); (*format)++)
    if (g_str_has_suffix (lower, endings[*format]))
      return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
               _ ("The name “%s” must end in .png, .svg or .pdf."), name);
  return FALSE;
}

gboolean
mc_print_write (const McPrintLevel *levels, int n_levels, const char *path, GError **error)
{
  McPrintFormat format;

  if (!mc_print_format_from_path (path, &format, error))
    return FALSE;

  g_autoptr (GBytes) bytes = mc_print_render (levels, n_levels, format, error);
  return bytes != NULL
         && mc_file_write (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

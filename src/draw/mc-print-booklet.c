#include "mc-print-booklet.h"

#include "mc-print-parts.h"

#include <glib/gi18n.h>

/* Lengths are in points. The margins also suit Letter. */
#define PAGE_MARGIN 48
#define HEADING_HEIGHT 22
/* The smallest cell that is worth sharing a page for, and the smallest in an answer. */
#define TIGHT_CELL 15
#define ANSWER_CELL 6
#define ANSWER_ROWS 3

/* A heading, or else a level. */
typedef struct
{
  int page;
  cairo_rectangle_t box;
  const char *heading;
  McTypeStyle style;
  McPrintLevel level;
} Part;

struct _McBooklet
{
  const McPrintLevel *levels;
  int n_levels;
  GArray *parts;
  int last_page;
  cairo_rectangle_t room; /* what is left of it */
};

static const cairo_rectangle_t whole_page = { PAGE_MARGIN, PAGE_MARGIN,
                                              MC_BOOKLET_WIDTH - 2 * PAGE_MARGIN,
                                              MC_BOOKLET_HEIGHT - 2 * PAGE_MARGIN
                                                  - MC_PRINT_GUTTER };

static void
turn_page (McBooklet *self)
{
  self->last_page++;
  self->room = whole_page;
}

static void
make_room (McBooklet *self, double least)
{
  if (self->room.height < MIN (least, whole_page.height - PAGE_MARGIN))
    turn_page (self);
}

/* Returns: a strip of @height, or what the page has left, and skips @gap below it. */
static cairo_rectangle_t
take_strip (McBooklet *self, double height, double gap)
{
  cairo_rectangle_t strip = self->room;

  strip.height = MIN (height, strip.height);
  self->room.y += strip.height + gap;
  self->room.height -= strip.height + gap;
  return strip;
}

static void
add_heading (McBooklet *self, McTypeStyle style, const char *text)
{
  const double gap = style == MC_TYPE_HEADING ? MC_PRINT_GUTTER : MC_PRINT_GUTTER / 2.0;
  const Part part = { self->last_page, take_strip (self, HEADING_HEIGHT, gap), text, style };

  g_array_append_val (self->parts, part);
}

static void
add_level (McBooklet *self, cairo_rectangle_t box, McPrintLevel level)
{
  const Part part = { self->last_page, box, .level = level };

  g_array_append_val (self->parts, part);
}

/* Returns: (nullable): the title of the pack that begins at @entry, among several. */
static const char *
pack_beginning_at (const McBooklet *self, const McPrintLevel *entry)
{
  const gboolean begins = entry == self->levels
                              ? mc_print_common_pack (self->levels, self->n_levels) == NULL
                              : entry->pack != entry[-1].pack;

  return begins && entry->pack != NULL ? entry->pack->title : NULL;
}

/* Its headings stay on the same page. */
static void
add_puzzle (McBooklet *self, const McPrintLevel *entry)
{
  const double widest_cell = whole_page.width / entry->level->grid->width;
  const double least = mc_print_draw_measure (entry->level, MIN (widest_cell, TIGHT_CELL)).y;
  const double height =
      mc_print_draw_measure (entry->level, MIN (widest_cell, MC_PRINT_ROOMY_CELL)).y;
  const char *pack = pack_beginning_at (self, entry);
  McPrintLevel puzzle = *entry;

  make_room (
      self,
      least + ((pack != NULL) + (entry->chapter != NULL)) * (HEADING_HEIGHT + MC_PRINT_GUTTER));
  if (pack != NULL)
    add_heading (self, MC_TYPE_HEADING, pack);
  if (entry->chapter != NULL)
    add_heading (self, MC_TYPE_CHAPTER, entry->chapter);
  puzzle.solved = NULL;
  add_level (self, take_strip (self, height, MC_PRINT_GUTTER), puzzle);
}

static void
add_answers (McBooklet *self)
{
  const double width = (whole_page.width - MC_PRINT_GUTTER) / 2;
  const double height = (whole_page.height - PAGE_MARGIN) / ANSWER_ROWS - MC_PRINT_GUTTER;
  cairo_rectangle_t vacant = { 0 }; /* the right half of a row */

  turn_page (self);
  add_heading (self, MC_TYPE_HEADING, _ ("Answers"));
  for (const McPrintLevel *entry = self->levels; entry < self->levels + self->n_levels; entry++)
    {
      if (entry->solved == NULL)
        continue;

      const McVector least = mc_print_draw_measure (entry->level, ANSWER_CELL);
      const gboolean is_large = least.x > width || least.y > height;
      cairo_rectangle_t box = vacant;

      vacant.width = 0;
      if (is_large || box.width == 0)
        {
          make_room (self, is_large ? least.y : height);
          box = take_strip (self, is_large ? least.y : height, MC_PRINT_GUTTER);
          if (!is_large)
            {
              box.width = width;
              vacant = (cairo_rectangle_t){ box.x + width + MC_PRINT_GUTTER, box.y, width, height };
            }
        }
      add_level (self, box, *entry);
    }
}

/* Returns: the rest of the page. */
static cairo_rectangle_t
draw_front (const McBooklet *self, cairo_t *cr)
{
  cairo_rectangle_t room = whole_page;

  mc_print_draw_title (cr, &room, mc_print_common_pack (self->levels, self->n_levels));
  mc_print_draw_rules (cr, &room, self->levels, self->n_levels);
  return room;
}

McBooklet *
mc_booklet_new (const McPrintLevel *levels, int n_levels)
{
  g_autoptr (cairo_surface_t) nothing = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  g_autoptr (cairo_t) cr = cairo_create (nothing);
  McBooklet *self = g_new (McBooklet, 1);
  gboolean has_answers = FALSE;

  *self = (McBooklet){ levels, n_levels, g_array_new (FALSE, FALSE, sizeof (Part)) };
  self->room = draw_front (self, cr);
  take_strip (self, 0, MC_PRINT_GUTTER);
  for (int i = 0; i < n_levels; i++)
    {
      add_puzzle (self, &levels[i]);
      has_answers |= levels[i].solved != NULL;
    }
  if (has_answers)
    add_answers (self);
  return self;
}

void
mc_booklet_free (McBooklet *self)
{
  g_array_unref (self->parts);
  g_free (self);
}

int
mc_booklet_count_pages (const McBooklet *self)
{
  return self->last_page + 1;
}

void
mc_booklet_draw_page (const McBooklet *self, cairo_t *cr, int page)
{
  const McPrintPack *pack = mc_print_common_pack (self->levels, self->n_levels);
  g_autofree char *footer = g_strdup_printf ("%s · %d", mc_print_title_of (pack), page + 1);
  cairo_rectangle_t foot = { PAGE_MARGIN, MC_BOOKLET_HEIGHT - PAGE_MARGIN, whole_page.width };

  if (page == 0)
    draw_front (self, cr);
  for (guint i = 0; i < self->parts->len; i++)
    {
      Part part = g_array_index (self->parts, Part, i);

      if (part.page == page && part.heading != NULL)
        mc_print_draw_text (cr, &part.box, part.style, part.heading, 1);
      else if (part.page == page)
        mc_print_draw_level (cr, part.box, part.level);
    }
  mc_print_draw_text (cr, &foot, MC_TYPE_NOTE, footer, 1);
}

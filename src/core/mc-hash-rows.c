#include "mc-hash-rows.h"

#include "mc-level.h"
#include "mc-row.h"

/* By how many cells a row may be mistyped and still look like its neighbour. */
#define SLIP 2

#define LAMP_BIT (1U << MC_PORTAL_DIGITS)
#define TARGET_BIT (LAMP_BIT << 1)

typedef struct
{
  const char *start;
  int line_number, width;
  gboolean is_comment, has_hash, is_solid, has_floor;
  guint landmarks; /* LAMP_BIT, TARGET_BIT, and a bit for each portal with one end in the row */
} Shape;

static Shape
shape_of (McSpan text, int line_number)
{
  Shape shape = { text.start, line_number, .is_comment = *text.start == '#', .is_solid = TRUE };
  McCell cell;

  for (gunichar symbol; (symbol = mc_row_next_symbol (&text)) != 0; shape.width++)
    {
      shape.has_hash |= symbol == '#';
      shape.has_floor |= symbol == '.';
      shape.is_solid &= mc_symbol_is_wall (symbol);
      if (!mc_cell_from_symbol (symbol, &cell) && !mc_cell_from_stand_in (symbol, &cell))
        continue;
      if (cell.piece == MC_PIECE_PORTAL)
        shape.landmarks ^= 1U << cell.variant;
      else if (cell.piece == MC_PIECE_LAMP || cell.piece == MC_PIECE_TARGET)
        shape.landmarks |= cell.piece == MC_PIECE_LAMP ? LAMP_BIT : TARGET_BIT;
    }
  return shape;
}

/* Whether @text is a whole row behind a comment's `#`. */
static gboolean
is_commented_out (McSpan text)
{
  const McSpan rest = mc_span_trim ((McSpan){ text.start + 1, text.end });

  if (*text.start != '#')
    return FALSE;
  if (mc_span_first (rest) == MC_WALL_SYMBOL)
    return !mc_span_contains (rest, '#');
  return mc_span_first (rest) == '#' && rest.start > text.start + 1
         && !mc_span_contains (rest, ' ');
}

static gboolean
continues (const Shape *inner, const Shape *outer)
{
  const gboolean is_alike = ABS (outer->width - inner->width) <= SLIP;

  if (!inner->is_solid)
    return is_alike || (inner->has_hash && outer->width <= 2 * inner->width) || outer->has_floor;
  /* Beyond a wall lies more of the cave, a thicker wall, or a rule that someone drew. */
  return is_alike
         && (!outer->is_solid
             || (inner->has_hash && ABS (outer->line_number - inner->line_number) == 1));
}

/* Goes outwards from @from as far as the grid does. Past a solid row, only another one counts. */
static const Shape *
find_edge (const Shape *from, const Shape *limit)
{
  const int step = limit > from ? 1 : -1;
  const Shape *edge = from;

  for (const Shape *at = from; at != limit && continues (at, at + step); at += step)
    if (at[step].is_solid || !edge->is_solid)
      edge = at + step;
  return edge;
}

/* Whether the rows from @first to @last are a walled rectangle that lacks no piece which the
 * comments among them hold. Every valid level's are. */
static gboolean
is_whole_without_comments (const Shape *first, const Shape *last)
{
  guint lacking = LAMP_BIT | TARGET_BIT, in_comments = 0;
  int height = 0;

  for (const Shape *at = first; at <= last; at++)
    if (at->is_comment)
      in_comments |= at->landmarks;
    else if (at->has_hash || at->width != first->width)
      return FALSE;
    else
      {
        lacking = (lacking ^ at->landmarks) & ~(at->landmarks & (LAMP_BIT | TARGET_BIT));
        height++;
      }
  return first->is_solid && last->is_solid && height >= MC_LEVEL_MIN_SIDE
         && (lacking & in_comments) == 0;
}

/* Returns: (nullable): the middle one of those that are more than wall, as a stray comment that
 * looks like a row is least likely there. */
static const Shape *
find_middle (const Shape *first, const Shape *last)
{
  int n_open = 0;

  for (const Shape *at = first; at <= last; at++)
    n_open += !at->is_solid;
  for (int n_passed = 0; first <= last; first++)
    if (!first->is_solid && ++n_passed > n_open / 2)
      return first;
  return NULL;
}

static McHashRows
find_grid (const Shape *top, const Shape *bottom)
{
  const Shape *middle = find_middle (top, bottom);
  const Shape *first = NULL, *last = NULL;

  for (const Shape *at = top; at <= bottom; at++)
    if (!at->is_comment)
      {
        first = first != NULL ? first : at;
        last = at;
      }
  if (first != NULL && is_whole_without_comments (first, last))
    return (McHashRows){ first->start, last->start, first->width, .are_comments = TRUE };
  if (middle == NULL)
    return (McHashRows){ 0 };

  const gboolean has_rows = first != NULL;
  first = find_edge (has_rows ? first : middle, top);
  last = find_edge (has_rows ? last : middle, bottom);
  if (!has_rows && last - first < 2)
    return (McHashRows){ 0 };
  return (McHashRows){ first->start, last->start, middle->width };
}

McHashRows
mc_hash_rows_find (const GArray *candidates)
{
  g_autoptr (GArray) shapes = g_array_new (FALSE, FALSE, sizeof (Shape));

  for (guint i = 0; i < candidates->len; i++)
    {
      const McRowCandidate *row = &g_array_index (candidates, McRowCandidate, i);

      if (!is_commented_out (row->text))
        g_array_append_vals (shapes, (Shape[]){ shape_of (row->text, row->line_number) }, 1);
    }
  if (shapes->len == 0)
    return (McHashRows){ 0 };
  return find_grid (&g_array_index (shapes, Shape, 0),
                    &g_array_index (shapes, Shape, shapes->len - 1));
}

gboolean
mc_hash_rows_include (const McHashRows *self, McSpan text)
{
  if (self->first == NULL || text.start < self->first || text.start > self->last)
    return FALSE;

  const Shape shape = shape_of (text, 0);
  if (is_commented_out (text) || (self->are_comments && !shape.has_floor))
    return shape.width == self->width;
  return shape.has_floor || ABS (shape.width - self->width) <= SLIP || text.start == self->first
         || text.start == self->last;
}

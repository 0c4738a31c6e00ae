#include "mc-grid-reader.h"

#include <glib/gi18n.h>

/* Stands for a symbol that is no piece, so that later checks pass over it. */
#define UNKNOWN_PIECE MC_N_PIECES
#define SYMBOLS "█ . ▲ ► ▼ ◄ △ ▷ ▽ ◁ ╱ ╲ ~ ◆ 1–9"
#define ROW_CAPACITY (MC_LEVEL_MAX_SIDE + 1)

typedef struct
{
  const GArray *lines;
  McLegendReader *legend;
  GArray *problems;
  int width, height;
  int lengths[MC_LEVEL_MAX_SIDE];
  McCell cells[MC_LEVEL_MAX_SIDE][ROW_CAPACITY];

  int n_lamps, n_targets;
  McPoint first_portal[MC_PORTAL_DIGITS];
  int n_portals[MC_PORTAL_DIGITS];
  int n_crystals;
  gboolean has_hash, has_faulty_letter;
  /* By number: where the first stands. The border holds none, so 0,0 means that there is none. */
  McPoint first_switch[MC_DOOR_NUMBERS], first_door[MC_DOOR_NUMBERS];
} Reader;

static const McLine *
line_of (const Reader *reader, int y)
{
  return &g_array_index (reader->lines, McLine, y);
}

/* Only problems need columns, so they are counted again here rather than kept for every cell. */
static McFilePlace
place_of (const Reader *reader, McPoint at)
{
  const McLine *line = line_of (reader, at.y);
  McSpan rest = line->content;

  for (int x = 0; x < at.x; x++)
    mc_row_next_symbol (&rest);

  const gboolean is_in_row = mc_row_next_symbol (&rest) != 0;
  return (McFilePlace){ line->number, mc_line_column (line, rest.start) - is_in_row, at };
}

#define add_error(reader, at, ...)                                                                 \
  mc_problems_add ((reader)->problems, MC_SEVERITY_ERROR, place_of (reader, at), __VA_ARGS__)

/* One message does for a whole grid of them. */
static void
report_hash (Reader *reader, McPoint at)
{
  if (!reader->has_hash)
    add_error (reader, at,
               _ ("“#” is not a piece. Walls are “█”, and a comment needs a line of its own."));
  reader->has_hash = TRUE;
}

static void
report_symbol (Reader *reader, McPoint at, gunichar symbol)
{
  char text[16] = { 0 };

  if (g_unichar_isgraph (symbol) && !g_unichar_iszerowidth (symbol))
    g_unichar_to_utf8 (symbol, text);
  else
    g_snprintf (text, sizeof text, "U+%04X", symbol);

  if (symbol == '/' || symbol == '\\')
    add_error (
        reader, at,
        _ ("“%s” is a mirror of the player, which a level cannot hold. For a fixed mirror, write “%s”."),
        text, symbol == '/' ? "╱" : "╲");
  else if (symbol == '#')
    report_hash (reader, at);
  else if (symbol < MC_LEGEND_SIZE && g_ascii_isalpha (symbol))
    /* Translators: keep the example, which is a line of a level file, in English. */
    add_error (
        reader, at,
        _ ("“%s” is not a piece, since no line gives it one. Add a line such as “%s = red target up”, or use one of these: %s"),
        text, text, SYMBOLS);
  else
    add_error (reader, at, _ ("“%s” is not a piece. Use one of these: %s"), text, SYMBOLS);
}

static gboolean
exists (McPoint first)
{
  return first.x != 0 || first.y != 0;
}

static void
count_piece (Reader *reader, McPoint at, McCell cell)
{
  if (cell.piece == MC_PIECE_LAMP && ++reader->n_lamps > MC_LEVEL_MAX_LAMPS)
    add_error (reader, at, _ ("This is a lamp too many. A level holds at most %d."),
               MC_LEVEL_MAX_LAMPS);
  else if (cell.piece == MC_PIECE_TARGET && ++reader->n_targets > MC_LEVEL_MAX_TARGETS)
    add_error (reader, at, _ ("This is a target too many. A level holds at most %d."),
               MC_LEVEL_MAX_TARGETS);
  else if (cell.piece == MC_PIECE_CRYSTAL && ++reader->n_crystals > MC_LEVEL_MAX_CRYSTALS)
    add_error (reader, at, _ ("This is a crystal too many. A level holds at most %d."),
               MC_LEVEL_MAX_CRYSTALS);
  else if (cell.piece == MC_PIECE_PORTAL && ++reader->n_portals[cell.variant] > 2)
    add_error (reader, at,
               _ ("Portal %d already has both its ends. Remove this one or use another digit."),
               cell.variant + 1);
  else if (cell.piece == MC_PIECE_PORTAL)
    reader->first_portal[cell.variant] = at;
  else if (cell.piece == MC_PIECE_SWITCH && !exists (reader->first_switch[cell.variant]))
    reader->first_switch[cell.variant] = at;
  else if (cell.piece == MC_PIECE_DOOR && !exists (reader->first_door[cell.variant]))
    reader->first_door[cell.variant] = at;
}

static McCell
read_symbol (Reader *reader, McPoint at, gunichar symbol)
{
  McCell cell;

  const gboolean is_letter = mc_legend_reader_use (reader->legend, symbol);

  /* Its line has the error. */
  if (is_letter && !mc_legend_has (&reader->legend->legend, symbol))
    {
      reader->has_faulty_letter = TRUE;
      return MC_CELL (UNKNOWN_PIECE, 0);
    }
  if (is_letter)
    cell = reader->legend->legend.cells[symbol];
  else if (!mc_cell_from_symbol (symbol, &cell) || !mc_cell_has_trait (cell, MC_TRAIT_IN_LEVELS))
    {
      report_symbol (reader, at, symbol);
      return MC_CELL (UNKNOWN_PIECE, 0);
    }
  count_piece (reader, at, cell);
  return cell;
}

/* Returns: the number of cells, up to ROW_CAPACITY. */
static int
read_row (Reader *reader, int y)
{
  McSpan rest = line_of (reader, y)->content;
  int x = 0;

  for (gunichar symbol; x < ROW_CAPACITY && (symbol = mc_row_next_symbol (&rest)) != 0; x++)
    reader->cells[y][x] = read_symbol (reader, (McPoint){ x, y }, symbol);
  return x;
}

/* The width that most rows have, so that a slip in the first row is blamed on that row. */
static int
usual_width (const Reader *reader)
{
  int rows_of_width[ROW_CAPACITY + 1] = { 0 };
  int width = reader->lengths[0];

  for (int y = 0; y < reader->height; y++)
    if (++rows_of_width[reader->lengths[y]] > rows_of_width[width])
      width = reader->lengths[y];
  return width;
}

static void
check_size (Reader *reader)
{
  const McFilePlace first_row = { line_of (reader, 0)->number, 1, MC_NOWHERE };

  if (reader->width == ROW_CAPACITY)
    mc_problems_add (reader->problems, MC_SEVERITY_ERROR, first_row,
                     _ ("The grid is too wide. Its width can be at most %d."), MC_LEVEL_MAX_SIDE);
  else if (reader->width < MC_LEVEL_MIN_SIDE || reader->height < MC_LEVEL_MIN_SIDE)
    mc_problems_add (reader->problems, MC_SEVERITY_ERROR, first_row,
                     _ ("The grid is %d×%d, which is too small. Make it at least %d×%d."),
                     reader->width, reader->height, MC_LEVEL_MIN_SIDE, MC_LEVEL_MIN_SIDE);
  if (reader->lines->len > MC_LEVEL_MAX_SIDE)
    mc_problems_add (reader->problems, MC_SEVERITY_ERROR,
                     (McFilePlace){ line_of (reader, MC_LEVEL_MAX_SIDE)->number, 1, MC_NOWHERE },
                     _ ("The grid is too tall. Its height can be at most %d."), MC_LEVEL_MAX_SIDE);
}

static void
check_row_length (Reader *reader, int y)
{
  const int length = reader->lengths[y];
  const McPoint at = { MIN (length, reader->width), y };

  if (length == reader->width || reader->width == ROW_CAPACITY)
    return;
  if (length == ROW_CAPACITY)
    add_error (reader, at, _ ("This row is too wide. A row’s width can be at most %d."),
               MC_LEVEL_MAX_SIDE);
  else
    add_error (
        reader, at,
        ngettext ("This row has %d cell, but the grid’s width is %d. Make all rows equally wide.",
                  "This row has %d cells, but the grid’s width is %d. Make all rows equally wide.",
                  length),
        length, reader->width);
}

static void
check_note (Reader *reader, const McLine *line)
{
  if (mc_span_length (line->note) > 0)
    mc_problems_add (
        reader->problems, MC_SEVERITY_ERROR,
        (McFilePlace){ line->number, mc_line_column (line, line->note.start), MC_NOWHERE },
        _ ("Text follows this row. A comment needs a line of its own that starts with “#”."));
}

static void
check_border_cell (Reader *reader, McPoint at)
{
  const McPiece piece = reader->cells[at.y][at.x].piece;

  if (piece != MC_PIECE_WALL && piece != UNKNOWN_PIECE)
    add_error (reader, at, _ ("The border has a gap here. Close it with a wall, “█”."));
}

static void
check_border (Reader *reader, int y)
{
  const int length = reader->lengths[y];
  const gboolean is_edge_row = y == 0 || y == (int) reader->lines->len - 1;

  for (int x = 0; x < length; x += is_edge_row ? 1 : MAX (length - 1, 1))
    if (x < MC_LEVEL_MAX_SIDE)
      check_border_cell (reader, (McPoint){ x, y });
}

static void
check_counts (Reader *reader)
{
  for (int pair = 0; pair < MC_PORTAL_DIGITS; pair++)
    if (reader->n_portals[pair] == 1)
      add_error (reader, reader->first_portal[pair],
                 _ ("Portal %d has only one end. Add a second “%d”."), pair + 1, pair + 1);
  for (int i = 0; i < MC_DOOR_NUMBERS; i++)
    if (exists (reader->first_door[i]) && !exists (reader->first_switch[i]))
      /* Translators: keep “switch”, a word of the level file, in English. */
      add_error (reader, reader->first_door[i], _ ("Door %d has no switch. Add a “switch %d”."),
                 i + 1, i + 1);
    else if (exists (reader->first_switch[i]) && !exists (reader->first_door[i]))
      /* Translators: keep “door”, a word of the level file, in English. */
      add_error (reader, reader->first_switch[i], _ ("Switch %d has no door. Add a “door %d”."),
                 i + 1, i + 1);
  if (reader->n_lamps == 0)
    mc_problems_add (reader->problems, MC_SEVERITY_ERROR, MC_WHOLE_FILE,
                     _ ("The level has no lamp. Add one of these: ▲ ► ▼ ◄"));
  if (reader->n_targets == 0)
    mc_problems_add (reader->problems, MC_SEVERITY_ERROR, MC_WHOLE_FILE,
                     _ ("The level has no target. Add one of these: △ ▷ ▽ ◁"));
}

static McGrid *
build_grid (const Reader *reader)
{
  McGrid *grid = mc_grid_new (reader->width, reader->height);

  for (int y = 0; y < grid->height; y++)
    memcpy (&grid->cells[mc_grid_index (grid, (McPoint){ 0, y })], reader->cells[y],
            sizeof (McCell) * grid->width);
  mc_grid_survey (grid);
  return grid;
}

McGrid *
mc_rows_read (const GArray *rows, McLegendReader *legend, GArray *problems)
{
  Reader reader = { rows, legend, problems, .height = (int) MIN (rows->len, MC_LEVEL_MAX_SIDE) };
  const guint earlier_problems = problems->len;
  gboolean read_whole = rows->len <= MC_LEVEL_MAX_SIDE;

  for (int y = 0; y < reader.height; y++)
    {
      reader.lengths[y] = read_row (&reader, y);
      read_whole = read_whole && reader.lengths[y] < ROW_CAPACITY;
    }
  reader.width = usual_width (&reader);
  check_size (&reader);
  for (int y = 0; y < reader.height; y++)
    {
      check_row_length (&reader, y);
      check_border (&reader, y);
      check_note (&reader, line_of (&reader, y));
    }
  /* What seems to be missing may stand in the part beyond the limit, or be a faulty letter. */
  if (read_whole && !reader.has_faulty_letter)
    check_counts (&reader);
  return problems->len == earlier_problems && !reader.has_faulty_letter ? build_grid (&reader)
                                                                        : NULL;
}

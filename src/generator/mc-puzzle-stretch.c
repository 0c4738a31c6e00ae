#include "mc-puzzle-stretch.h"

#include "mc-cave-builder.h"
#include "mc-digging.h"
#include "mc-galleries.h"
#include "mc-puzzle-trim.h"

#define TRIES 7
#define MORE_CLOSING_PERCENT 25
#define SHORT_GALLERY 2
#define MAX_STREAMS 6

/* The rows or the columns of the stretched cave. */
typedef struct
{
  int n_lines;
  int old_lines[MC_LEVEL_MAX_SIDE];
  McCut *cuts[MC_LEVEL_MAX_SIDE];   /* for a new line; NULL for an old one */
  int new_lines[MC_LEVEL_MAX_SIDE]; /* where each old one is now */
} Axis;

static Axis
lay_out (McCutPlan *cuts, int longest_gallery)
{
  Axis axis = { 0 };
  McCut *cut = cuts->cuts;

  for (int line = cuts->first - 1; line <= cuts->last + 1; line++)
    {
      axis.new_lines[line] = axis.n_lines;
      axis.old_lines[axis.n_lines++] = line;
      if (cut == cuts->cuts + cuts->n_cuts || cut->line != line)
        continue;
      for (int i = 0; i < MIN (cut->length, longest_gallery); i++)
        axis.cuts[axis.n_lines++] = cut;
      cut++;
    }
  return axis;
}

/* Returns: (nullable): what the lane through @at is made of, if that is in one. */
static McPiece *
find_lane (const Axis *columns, const Axis *rows, McPoint at)
{
  McCut *column = columns->cuts[at.x], *row = rows->cuts[at.y];

  if ((column == NULL) == (row == NULL))
    return NULL;
  return row != NULL ? &row->lanes[columns->old_lines[at.x]]
                     : &column->lanes[rows->old_lines[at.y]];
}

static McPuzzle
pull_apart (const McPuzzle *old, const Axis *columns, const Axis *rows)
{
  McPuzzle self =
      mc_puzzle_begin (mc_grid_new (columns->n_lines, rows->n_lines), old->random, old->n_steps);

  for (int i = 0; i < mc_grid_n_cells (self.cave); i++)
    {
      const McPoint at = mc_grid_point (self.cave, i);
      const McPiece *lane = find_lane (columns, rows, at);

      if (lane != NULL)
        self.cave->cells[i] = MC_CELL (*lane, 0);
      else if (rows->cuts[at.y] == NULL)
        self.cave->cells[i] =
            mc_grid_get (old->cave, (McPoint){ columns->old_lines[at.x], rows->old_lines[at.y] });
    }
  mc_grid_survey (self.cave);
  for (; self.n_pieces < old->n_pieces; self.n_pieces++)
    {
      const McPlacement piece = old->pieces[self.n_pieces];

      self.pieces[self.n_pieces] =
          (McPlacement){ { columns->new_lines[piece.at.x], rows->new_lines[piece.at.y] },
                         piece.cell };
    }
  return self;
}

static gboolean
is_deep_in_cut (const Axis *axis, int line)
{
  return axis->cuts[line - 1] != NULL && axis->cuts[line] != NULL && axis->cuts[line + 1] != NULL;
}

/* Roughens the galleries, and gives them side passages for as long as enough is lit. Their mouths
 * stay as they are, since a wider one would open new ways. */
static void
dig (McPuzzle *puzzle, const Axis *columns, const Axis *rows)
{
  McGrid *cave = puzzle->cave;
  g_autofree guint8 *is_soft = g_new0 (guint8, mc_grid_n_cells (cave));

  for (int y = 1; y < cave->height - 1; y++)
    for (int x = 1; x < cave->width - 1; x++)
      is_soft[y * cave->width + x] = is_deep_in_cut (columns, x) || is_deep_in_cut (rows, y);
  mc_puzzle_fill_what_is_cut_off (puzzle);
  mc_digging_roughen (cave, is_soft, puzzle->random);

  const int spare_percent = mc_puzzle_lit_percent (puzzle) - MC_LEAST_LIT_PERCENT;
  mc_digging_add_dead_ends (cave, is_soft,
                            mc_cave_builder_count (cave, MC_PIECE_FLOOR) * spare_percent
                                / MC_LEAST_LIT_PERCENT,
                            puzzle->random);
}

static McPuzzle
make_full_size (const McPuzzle *old, McCutPlan *column_cuts, McCutPlan *row_cuts)
{
  const Axis columns = lay_out (column_cuts, G_MAXINT), rows = lay_out (row_cuts, G_MAXINT);
  McPuzzle self = pull_apart (old, &columns, &rows);

  dig (&self, &columns, &rows);
  return self;
}

static McVerdict *
solve (const McPuzzle *puzzle)
{
  return mc_puzzle_solve (puzzle, puzzle->cave, mc_puzzle_get_stock (puzzle), 2, NULL);
}

/* Floods the lanes in which another solution puts a piece. Short galleries show those as well as
 * long ones, and are quicker to solve. Returns: whether no other solution is left. */
static gboolean
add_streams (const McPuzzle *old, McCutPlan *column_cuts, McCutPlan *row_cuts, int max_streams)
{
  const Axis columns = lay_out (column_cuts, SHORT_GALLERY);
  const Axis rows = lay_out (row_cuts, SHORT_GALLERY);

  for (int n_streams = 0;; n_streams++)
    {
      g_auto (McPuzzle) model = pull_apart (old, &columns, &rows);
      g_autoptr (McVerdict) verdict = solve (&model);
      McPiece *lane = NULL;

      for (int i = 0; i < verdict->n_solutions * verdict->min_mirrors && lane == NULL; i++)
        lane = find_lane (&columns, &rows, verdict->mirrors[i].at);
      if (lane == NULL || n_streams == max_streams)
        return mc_puzzle_has_no_rival (&model, verdict);
      *lane = MC_PIECE_WATER;
    }
}

gboolean
mc_puzzle_stretch (McPuzzle *puzzle, const McRecipe *recipe, McPuzzleCheck check,
                   gconstpointer data)
{
  for (int try = 0, closing = 0; try < TRIES; try++)
    {
      McCutPlan column_cuts =
          mc_galleries_plan (puzzle, FALSE, MAX (recipe->width, MC_LEVEL_MIN_SIDE), closing);
      McCutPlan row_cuts =
          mc_galleries_plan (puzzle, TRUE, MAX (recipe->height, MC_LEVEL_MIN_SIDE), closing);

      g_auto (McPuzzle) dry = make_full_size (puzzle, &column_cuts, &row_cuts);

      if (mc_puzzle_lit_percent (&dry) < MC_LEAST_LIT_PERCENT)
        {
          closing += MORE_CLOSING_PERCENT;
          continue;
        }
      if (!add_streams (puzzle, &column_cuts, &row_cuts, recipe->classic ? 0 : MAX_STREAMS))
        continue;

      g_auto (McPuzzle) stretched = make_full_size (puzzle, &column_cuts, &row_cuts);
      if (mc_puzzle_lit_percent (&stretched) < MC_LEAST_LIT_PERCENT)
        continue;

      g_autoptr (McVerdict) verdict = solve (&stretched);
      if (verdict->status == MC_SOLVE_TIMEOUT)
        return FALSE;
      if (mc_puzzle_has_no_rival (&stretched, verdict) && check (&stretched, data))
        {
          mc_puzzle_swap (puzzle, &stretched);
          return TRUE;
        }
    }
  return FALSE;
}

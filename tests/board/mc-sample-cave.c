#include "mc-sample-cave.h"

#include "mc-drawing-helpers.h"

#define GRID_SIDE 48
#define FRAME_REACH 12

static McPiece
piece_at (McPoint site)
{
  const McPoint room = { (site.x & 63) - MC_SAMPLE_ROOM.x, (site.y & 63) - MC_SAMPLE_ROOM.y };
  const guint last = MC_SAMPLE_ROOM_SIDE - 1, chance = mc_hash (site.x, site.y) % 100;

  if (site.x % 16 == 0 || site.y % 16 == 0)
    return site.x % 16 == 0 && site.y % 16 == 0 ? MC_PIECE_LIT_BEACON : MC_PIECE_FLOOR;
  if ((guint) room.x <= last && (guint) room.y <= last)
    return room.x % last == 0 || room.y % last == 0 ? MC_PIECE_MASONRY : MC_PIECE_FLOOR;
  if (mc_hash (site.x >> 1, site.y >> 1) % 3 == 0)
    return MC_PIECE_WALL;
  return chance < 6 ? MC_PIECE_GROWTH : chance < 10 ? MC_PIECE_WATER : MC_PIECE_FLOOR;
}

static McCell
cell_at (McPoint site)
{
  return (McCell){ piece_at (site), .look = (guint8) (128 + 120 * sin (site.x / 40.0)) };
}

static gboolean
is_seen (const McSampleCave *self, McPoint site)
{
  return MAX (ABS (site.x), ABS (site.y)) <= self->explored
         && ((site.x & 127) < 64 || site.y % 16 == 0 || (site.y & 63) < 32);
}

static void
look (McPoint at, McSeenCell *spot, gpointer data)
{
  McSampleCave *self = data;
  const McPoint site = { self->origin.x + at.x, self->origin.y + at.y };

  self->n_looks++;
  if (spot->beyond && is_seen (self, site))
    *spot = (McSeenCell){ cell_at (site), .shine = MC_SHINE_MEMORY };
  if (spot->shine != MC_SHINE_DARK)
    spot->trail =
        (site.x % 16 == 0 ? MC_ARMS_UPRIGHT : 0) | (site.y % 16 == 0 ? MC_ARMS_ACROSS : 0);
  if (spot->cell.piece == MC_PIECE_LIT_BEACON && (site.x + site.y) % 32 == 0)
    spot->pose = MC_POSE_ACTIVE;
  spot->landmark = (guint) ((site.x >> 5) + (site.y >> 5) * 3) % MC_N_LANDMARK_KINDS;
  spot->landmark_x = site.x & (MC_LANDMARK_SIDE - 1);
  spot->landmark_y = site.y & (MC_LANDMARK_SIDE - 1);
}

static void
show_grid (McSampleCave *self, McScene scene, int side, McShow how)
{
  g_autoptr (McGrid) grid = mc_grid_new (side, side);
  g_autofree guint8 *light = g_malloc0 (mc_grid_n_cells (grid));
  g_auto (McBeam) beam = MC_BEAM_INIT;

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      const McPoint site = { self->origin.x + i % side, self->origin.y + i / side };

      grid->cells[i] = cell_at (site);
      light[i] = is_seen (self, site) ? MC_LIGHT_MEMORY : MC_LIGHT_DARK;
    }
  mc_grid_set (grid, (McPoint){ side / 2, side / 2 }, MC_CELL (MC_PIECE_LAMP, MC_RIGHT));
  mc_beam_trace (&beam, grid);
  mc_light_cast (light, grid, &beam);
  scene.grid = grid;
  scene.beam = &beam;
  scene.light = light;
  scene.surround = look;
  scene.surround_data = self;
  scene.origin_x = self->origin.x;
  scene.origin_y = self->origin.y;
  mc_board_show (self->board, &scene, how);
}

void
mc_sample_cave_show (McSampleCave *self, McPoint lamp, McShow how)
{
  const int middle = GRID_SIDE / 2;
  const McScene scene = { .shows_reach = TRUE,
                          .frame_from = { middle - FRAME_REACH, middle - FRAME_REACH },
                          .frame_to = { middle + FRAME_REACH, middle + FRAME_REACH } };

  self->origin = (McPoint){ lamp.x - middle, lamp.y - middle };
  show_grid (self, scene, GRID_SIDE, how);
}

void
mc_sample_cave_enter_room (McSampleCave *self, McPoint corner)
{
  const McScene scene = { .frame_to = { MC_SAMPLE_ROOM_SIDE - 1, MC_SAMPLE_ROOM_SIDE - 1 } };

  self->origin = corner;
  show_grid (self, scene, MC_SAMPLE_ROOM_SIDE, MC_SHOW_MOVE);
  mc_board_fit (self->board);
}

McPoint
mc_sample_cave_get_cell (const McSampleCave *self, McPoint site)
{
  return (McPoint){ site.x - self->origin.x, site.y - self->origin.y };
}

void
mc_sample_cave_travel (McSampleCave *self, McPoint from, McPoint to)
{
  mc_sample_cave_show (self, to, MC_SHOW_MOVE);

  const McPoint way[] = { mc_sample_cave_get_cell (self, from),
                          mc_sample_cave_get_cell (self, (McPoint){ to.x, from.y }),
                          mc_sample_cave_get_cell (self, to) };
  mc_board_fly (self->board, way, G_N_ELEMENTS (way));
}

GtkWindow *
mc_sample_cave_open (McSampleCave *self, GtkWindow *parent, int width, int height)
{
  self->board = g_object_new (MC_TYPE_BOARD, NULL);

  GtkWindow *window =
      g_object_new (GTK_TYPE_WINDOW, "transient-for", parent, "decorated", FALSE, "default-width",
                    width, "default-height", height, "child", self->board, NULL);
  mc_sample_cave_show (self, (McPoint){ 0, 0 }, MC_SHOW_FRESH);
  gtk_window_present (window);
  return window;
}

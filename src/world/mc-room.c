#include "mc-room.h"

#include "mc-climate.h"
#include "mc-delta.h"
#include "mc-level-reader.h"
#include "mc-placements-text.h"
#include "mc-save-json.h"

#define ROOM_VERSION 1
#define ROOMS_FOLDER "rooms"

McRoom *
mc_room_new (McChunkId id, McRoomPuzzle puzzle)
{
  McRoom *self = g_atomic_rc_box_new (McRoom);

  *self = (McRoom){ id, puzzle };
  return self;
}

McRoom *
mc_room_copy (const McRoom *self)
{
  McRoom *copy = mc_room_new (self->id, self->puzzle);

  mc_level_ref (copy->puzzle.level);
  g_bytes_ref (copy->puzzle.turned_ice);
  copy->work = mc_work_copy (&self->work);
  copy->win = mc_work_copy (&self->win);
  return copy;
}

McRoom *
mc_room_ref (McRoom *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_room (gpointer data)
{
  McRoom *self = data;

  mc_room_puzzle_clear (&self->puzzle);
  mc_work_clear (&self->work);
  mc_work_clear (&self->win);
}

void
mc_room_unref (McRoom *self)
{
  g_atomic_rc_box_release_full (self, clear_room);
}

McGrid *
mc_room_make_ground (const McRoom *self, McCave cave)
{
  const guint8 look = mc_climate_heart (mc_climate_of_chunk (cave, self->id));
  McGrid *ground = mc_grid_copy (self->puzzle.level->grid);

  for (int i = 0; i < mc_grid_n_cells (ground); i++)
    {
      const McPoint at = mc_grid_point (ground, i);

      ground->cells[i].look = look;
      if (ground->cells[i].piece == MC_PIECE_FIXED_MIRROR
          && mc_placements_find (self->puzzle.turned_ice, at) != NULL)
        ground->cells[i].variant = mc_slant_other (ground->cells[i].variant);
    }
  return ground;
}

static gboolean
has_win (const McRoom *self)
{
  return self->win.pieces != NULL && g_bytes_get_size (self->win.pieces) > 0;
}

McGrid *
mc_room_make_standing_grid (const McRoom *self, McCave cave)
{
  g_autoptr (McGrid) ground = mc_room_make_ground (self, cave);

  return mc_work_apply (has_win (self) ? &self->win : &self->work, ground);
}

int
mc_room_count_winning_pieces (const McRoom *self, McCave cave)
{
  g_autoptr (McGrid) grid = mc_room_make_standing_grid (self, cave);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, grid);

  const McOutcome outcome = mc_judge (grid, &beam);
  return has_win (self) && outcome.is_won ? outcome.n_pieces : 0;
}

static char *
room_path (const char *folder, McChunkId id)
{
  g_autofree char *name =
      g_strdup_printf ("%" G_GINT64_FORMAT "_%" G_GINT64_FORMAT ".json", id.x, id.y);

  return g_build_filename (folder, ROOMS_FOLDER, name, NULL);
}

typedef struct
{
  McRoom *room;
  McRoomPlan plan;
} Reading;

static gboolean
read_work (McWork *work, JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && JSON_NODE_HOLDS_OBJECT (node)
         && mc_work_read (work, json_node_get_object (node));
}

static gboolean
read_object (JsonObject *object, gpointer data)
{
  const Reading *reading = data;
  McRoom *self = reading->room;
  const char *text = mc_json_get_string (object, "level");
  McLevel *level = text != NULL ? mc_level_parse_or_explain (text, NULL) : NULL;

  self->puzzle.level = level;
  return level != NULL && level->grid->width == reading->plan.width
         && level->grid->height == reading->plan.height
         && mc_json_get_optional_int (object, "par", MC_LEVEL_MAX_MIRRORS, &self->puzzle.par)
         && mc_json_get_placements (object, "turned", &self->puzzle.turned_ice)
         && self->puzzle.par > 0 && read_work (&self->work, object, "work")
         && read_work (&self->win, object, "win");
}

McRoom *
mc_room_read (const char *folder, McCave cave, McChunkId id, GError **error)
{
  g_autofree char *path = room_path (folder, id);
  g_autoptr (McRoom) self = mc_room_new (id, (McRoomPuzzle){ 0 });
  Reading reading = { self, mc_room_plan_of (cave, id) };

  return mc_save_read_json (path, ROOM_VERSION, read_object, &reading, error)
             ? g_steal_pointer (&self)
             : NULL;
}

static void
write_work (const McWork *work, JsonObject *object, const char *name)
{
  JsonObject *member = json_object_new ();

  mc_work_write (work, member);
  json_object_set_object_member (object, name, member);
}

/* Returns: (transfer full): the places of the turned ice, written as crosses are. */
static char *
list_turned_ice (const McRoom *self)
{
  g_autoptr (GBytes) places = mc_placements_new ();
  int count = 0;
  const McPlacement *turned = mc_placements_get (self->puzzle.turned_ice, &count);

  for (int i = 0; i < count; i++)
    mc_placements_set (&places, turned[i].at, &MC_CELL (MC_PIECE_FLOOR, 0));
  return mc_pencil_marks_to_text (places);
}

gboolean
mc_room_write (const McRoom *self, const char *folder, GError **error)
{
  g_autofree char *path = room_path (folder, self->id);
  g_autofree char *level = mc_level_to_text (self->puzzle.level);
  g_autofree char *turned = list_turned_ice (self);
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "level", level);
  json_object_set_int_member (object, "par", self->puzzle.par);
  json_object_set_string_member (object, "turned", turned);
  write_work (&self->work, object, "work");
  write_work (&self->win, object, "win");
  return mc_save_write_json (path, ROOM_VERSION, object, error);
}

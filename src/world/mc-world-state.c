#include "mc-world-state.h"

#include "mc-save-json.h"
#include "mc-sector.h"
#include "mc-seed.h"

#include <glib/gi18n.h>

#define STATE_FILE "world.json"
#define SPARE_FILE "world.spare"
#define MAX_COUNT 1000000000

McWorldState *
mc_world_state_new (const char *name, const char *seed, int generator)
{
  McWorldState *self = g_new0 (McWorldState, 1);

  self->cave = (McCave){ mc_seed_from_text (seed), generator };
  self->format = MC_WORLD_FORMAT;
  self->name = g_strdup (name);
  self->seed = g_strdup (seed);
  self->recent = mc_deltas_new ();
  mc_world_totals_add_beacon (&self->totals, MC_HOME);
  return self;
}

McWorldState *
mc_world_state_copy (const McWorldState *self)
{
  McWorldState *copy = g_memdup2 (self, sizeof *self);

  copy->name = g_strdup (self->name);
  copy->seed = g_strdup (self->seed);
  copy->work = mc_work_copy (&self->work);
  copy->recent = g_array_copy (self->recent);
  return copy;
}

void
mc_world_state_free (McWorldState *self)
{
  g_free (self->name);
  g_free (self->seed);
  mc_work_clear (&self->work);
  g_array_unref (self->recent);
  g_free (self);
}

static gboolean
read_int (JsonObject *object, const char *name, int max, int *value)
{
  return json_object_has_member (object, name)
         && mc_json_get_optional_int (object, name, max, value);
}

static gboolean
read_text (JsonObject *object, const char *name, char **text)
{
  *text = g_strdup (mc_json_get_string (object, name));
  return *text != NULL && g_utf8_strlen (*text, -1) <= MC_WORLD_MAX_TEXT;
}

static gboolean
read_totals (McWorldTotals *totals, JsonObject *object)
{
  return read_int (object, "beacons", MAX_COUNT, &totals->beacons)
         && read_int (object, "crystals", MAX_COUNT, &totals->crystals)
         && read_int (object, "halls", MAX_COUNT, &totals->halls)
         && read_int (object, "sparks", MAX_COUNT, &totals->sparks)
         && mc_json_get_optional_int (object, "rooms", MAX_COUNT, &totals->rooms)
         && mc_json_get_optional_int (object, "tools", (1 << MC_N_CAVE_TOOLS) - 1, &totals->tools)
         && mc_json_get_optional_int (object, "source", TRUE, &totals->has_source)
         && mc_json_get_int (object, "farthest", 0, G_MAXINT64, &totals->farthest);
}

static gboolean
read_lamp (McWorldState *self, JsonObject *object)
{
  const char *direction = mc_json_get_string (object, "direction");

  for (self->lamp_direction = MC_UP; self->lamp_direction <= MC_LEFT; self->lamp_direction++)
    if (g_strcmp0 (direction, mc_direction_to_string (self->lamp_direction)) == 0)
      return mc_chunk_id_read (&self->lamp, object);
  return FALSE;
}

/* The first format has its mirrors in a list. */
static gboolean
read_mirrors (McWorldState *self, JsonObject *object)
{
  JsonArray *mirrors = mc_json_get_array (object, "mirrors");
  McPlacement mirror;

  if (self->format > 1)
    return TRUE;
  if (mirrors == NULL || json_array_get_length (mirrors) > MC_MAX_POUCH)
    return FALSE;
  for (guint i = 0; i < json_array_get_length (mirrors); i++)
    {
      if (!mc_placement_from_json (json_array_get_element (mirrors, i), &mirror))
        return FALSE;
      mc_placements_set (&self->work.pieces, mirror.at, &mirror.cell);
    }
  return TRUE;
}

static gboolean
read_compass (McPlace *place, JsonObject *object)
{
  JsonNode *node = json_object_get_member (object, "compass");
  int kind = MC_PLACE_NONE;

  if (node != NULL
      && (!JSON_NODE_HOLDS_OBJECT (node)
          || !read_int (json_node_get_object (node), "kind", MC_PLACE_SOURCE, &kind)
          || !mc_chunk_id_read (&place->id, json_node_get_object (node))))
    return FALSE;
  place->kind = kind;
  return TRUE;
}

static gboolean
read_object (JsonObject *object, gpointer data)
{
  McWorldState *self = data;

  if (!read_int (object, "generator", G_MAXINT, &self->cave.generator) || self->cave.generator == 0)
    return FALSE;
  if (self->cave.generator > MC_GENERATOR_VERSION)
    return TRUE; /* not damaged, and so not to be set aside */
  return read_int (object, "version", MC_WORLD_FORMAT, &self->format)
         && read_text (object, "name", &self->name) && read_text (object, "seed", &self->seed)
         && read_totals (&self->totals, object) && read_lamp (self, object)
         && mc_work_read (&self->work, object) && read_mirrors (self, object)
         && mc_json_get_optional_int (object, "borrowed", MC_MAX_BORROWED, &self->n_borrowed)
         && mc_json_get_optional_int (object, "inside", TRUE, &self->in_room)
         && read_compass (&self->compass, object) && mc_deltas_read (self->recent, object);
}

static McWorldState *
read_file (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (McWorldState) self = g_new0 (McWorldState, 1);

  self->recent = mc_deltas_new ();
  if (!mc_save_read_json (path, MC_WORLD_FORMAT, read_object, self, error))
    return NULL;
  if (self->cave.generator > MC_GENERATOR_VERSION)
    {
      g_set_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_NEWER, "%s",
                   _ ("This world was made by a newer version of Mirrorcave."));
      return NULL;
    }
  self->cave.seed = mc_seed_from_text (self->seed);
  return g_steal_pointer (&self);
}

static void
write_totals (const McWorldTotals *totals, JsonObject *object)
{
  json_object_set_int_member (object, "beacons", totals->beacons);
  json_object_set_int_member (object, "crystals", totals->crystals);
  json_object_set_int_member (object, "rooms", totals->rooms);
  json_object_set_int_member (object, "halls", totals->halls);
  json_object_set_int_member (object, "sparks", totals->sparks);
  json_object_set_int_member (object, "tools", totals->tools);
  json_object_set_int_member (object, "source", totals->has_source);
  json_object_set_int_member (object, "farthest", totals->farthest);
}

static void
write_compass (McPlace place, JsonObject *object)
{
  JsonObject *compass = json_object_new ();

  json_object_set_int_member (compass, "kind", place.kind);
  mc_chunk_id_write (place.id, compass);
  json_object_set_object_member (object, "compass", compass);
}

gboolean
mc_world_state_write (const McWorldState *self, const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, STATE_FILE, NULL);
  g_autofree char *spare = g_build_filename (folder, SPARE_FILE, NULL);
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "generator", self->cave.generator);
  json_object_set_string_member (object, "name", self->name);
  json_object_set_string_member (object, "seed", self->seed);
  write_totals (&self->totals, object);
  mc_chunk_id_write (self->lamp, object);
  json_object_set_string_member (object, "direction",
                                 mc_direction_to_string (self->lamp_direction));
  mc_work_write (&self->work, object);
  json_object_set_int_member (object, "borrowed", self->n_borrowed);
  json_object_set_int_member (object, "inside", self->in_room);
  write_compass (self->compass, object);
  mc_deltas_write (self->recent, object);
  if (!mc_save_write_json (path, MC_WORLD_FORMAT, object, error))
    return FALSE;
  mc_save_write_json (spare, MC_WORLD_FORMAT, object, NULL); /* the save stands without it */
  return TRUE;
}

/* The name holds all that rebuild() needs to make the same cave. */
char *
mc_world_state_folder_name (const McWorldState *self, int number)
{
  g_autofree char *mark =
      self->cave.generator > 1 ? g_strdup_printf ("-g%d", self->cave.generator) : NULL;

  return g_strdup_printf ("%" G_GUINT64_FORMAT "-%d%s", self->cave.seed, number,
                          mark != NULL ? mark : "");
}

static void
recount (gpointer delta, gpointer data)
{
  McWorldState *self = data;

  mc_world_totals_add_delta (&self->totals, self->cave, delta);
}

static McWorldState *
rebuild (const char *folder)
{
  g_autofree char *name = g_path_get_basename (folder);
  g_auto (GStrv) parts = g_strsplit (name, "-", 2);
  const char *mark = strstr (name, "-g");
  const gint64 generator = mark != NULL ? g_ascii_strtoll (mark + 2, NULL, 10) : 1;

  if (g_strv_length (parts) != 2 || generator < 1 || generator > MC_GENERATOR_VERSION
      || !g_ascii_string_to_unsigned (parts[0], 10, 0, G_MAXUINT64, NULL, NULL))
    return NULL;

  McWorldState *self = mc_world_state_new (_ ("Recovered World"), parts[0], (int) generator);
  /* The first generator's sectors may be of the first format, and so lack their routes. */
  self->format = generator == 1 ? 1 : MC_WORLD_FORMAT;
  mc_sector_visit_all (folder, recount, self);
  return self;
}

McWorldState *
mc_world_state_read_or_recover (const char *folder, GError **error)
{
  g_autoptr (GError) failure = NULL, spare_failure = NULL;
  McWorldState *self = read_file (folder, STATE_FILE, &failure);

  if (self == NULL && !mc_save_file_must_stay (failure))
    {
      self = read_file (folder, SPARE_FILE, &spare_failure);
      if (mc_save_file_must_stay (spare_failure))
        {
          g_propagate_error (error, g_steal_pointer (&spare_failure));
          return NULL;
        }
      self = self != NULL ? self : rebuild (folder);
    }
  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return self;
}

#include "mc-world-state.h"

#include "mc-region.h"
#include "mc-save-json.h"
#include "mc-seed.h"

#include <glib/gi18n.h>

#define STATE_VERSION 1
#define STATE_FILE "world.json"
#define SPARE_FILE "world.spare"
#define MAX_COUNT 1000000000

McWorldState *
mc_world_state_new (const char *name, const char *seed)
{
  McWorldState *self = g_new0 (McWorldState, 1);

  self->generator = MC_GENERATOR_VERSION;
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
  copy->pencil_marks = g_strdup (self->pencil_marks);
  copy->recent = g_array_copy (self->recent);
  return copy;
}

void
mc_world_state_free (McWorldState *self)
{
  g_free (self->name);
  g_free (self->seed);
  g_free (self->pencil_marks);
  g_array_unref (self->recent);
  g_free (self);
}

static gboolean
read_int (JsonObject *object, const char *name, int max, int *value)
{
  gint64 wide = 0;
  const gboolean ok = mc_json_get_int (object, name, 0, max, &wide);

  *value = (int) wide;
  return ok;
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

static gboolean
read_mirror (McPlacement *mirror, JsonNode *node)
{
  return mc_placement_from_json (node, mirror) && mirror->cell.piece == MC_PIECE_MIRROR
         && (guint) mirror->at.x < MC_WINDOW_SIDE && (guint) mirror->at.y < MC_WINDOW_SIDE;
}

static gboolean
read_mirrors (McWorldState *self, JsonObject *object)
{
  JsonArray *mirrors = mc_json_get_array (object, "mirrors");

  if (mirrors == NULL
      || json_array_get_length (mirrors) > (guint) mc_world_totals_pouch (&self->totals))
    return FALSE;
  self->n_mirrors = (int) json_array_get_length (mirrors);
  for (int i = 0; i < self->n_mirrors; i++)
    if (!read_mirror (&self->mirrors[i], json_array_get_element (mirrors, i)))
      return FALSE;
  return TRUE;
}

static gboolean
read_object (JsonObject *object, gpointer data)
{
  McWorldState *self = data;

  if (!read_int (object, "generator", G_MAXINT, &self->generator) || self->generator == 0)
    return FALSE;
  if (self->generator > MC_GENERATOR_VERSION)
    return TRUE; /* not damaged, and so not to be set aside */
  self->pencil_marks = g_strdup (mc_json_get_string (object, "pencil"));
  return read_text (object, "name", &self->name) && read_text (object, "seed", &self->seed)
         && read_totals (&self->totals, object) && read_lamp (self, object)
         && read_mirrors (self, object) && mc_deltas_read (self->recent, object);
}

static McWorldState *
read_file (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (McWorldState) self = g_new0 (McWorldState, 1);

  self->recent = mc_deltas_new ();
  if (!mc_save_read_json (path, STATE_VERSION, read_object, self, error))
    return NULL;
  if (self->generator > MC_GENERATOR_VERSION)
    {
      g_set_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_NEWER, "%s",
                   _ ("This world was made by a newer version of Mirrorcave."));
      return NULL;
    }
  return g_steal_pointer (&self);
}

static JsonArray *
mirrors_to_json (const McWorldState *self)
{
  JsonArray *mirrors = json_array_new ();

  for (int i = 0; i < self->n_mirrors; i++)
    json_array_add_element (mirrors, mc_placement_to_json (self->mirrors[i]));
  return mirrors;
}

gboolean
mc_world_state_write (const McWorldState *self, const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, STATE_FILE, NULL);
  g_autofree char *spare = g_build_filename (folder, SPARE_FILE, NULL);
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "generator", self->generator);
  json_object_set_string_member (object, "name", self->name);
  json_object_set_string_member (object, "seed", self->seed);
  json_object_set_int_member (object, "beacons", self->totals.beacons);
  json_object_set_int_member (object, "crystals", self->totals.crystals);
  json_object_set_int_member (object, "halls", self->totals.halls);
  json_object_set_int_member (object, "sparks", self->totals.sparks);
  json_object_set_int_member (object, "farthest", self->totals.farthest);
  mc_chunk_id_write (self->lamp, object);
  json_object_set_string_member (object, "direction",
                                 mc_direction_to_string (self->lamp_direction));
  json_object_set_array_member (object, "mirrors", mirrors_to_json (self));
  if (self->pencil_marks != NULL && *self->pencil_marks != '\0')
    json_object_set_string_member (object, "pencil", self->pencil_marks);
  mc_deltas_write (self->recent, object);
  if (!mc_save_write_json (path, STATE_VERSION, object, error))
    return FALSE;
  mc_save_write_json (spare, STATE_VERSION, object, NULL); /* the save stands without it */
  return TRUE;
}

/* The name holds all that rebuild() needs to make the same cave. */
char *
mc_world_state_folder_name (const McWorldState *self, int number)
{
  g_autofree char *mark = self->generator > 1 ? g_strdup_printf ("-g%d", self->generator) : NULL;

  return g_strdup_printf ("%" G_GUINT64_FORMAT "-%d%s", mc_seed_from_text (self->seed), number,
                          mark != NULL ? mark : "");
}

static void
recount (gpointer item, gpointer data)
{
  const McDelta *delta = item;
  McWorldState *self = data;
  const McChunkId hall = mc_terrain_hall (mc_seed_from_text (self->seed), delta->id);
  const int n_crystals = mc_cell_set_count (&delta->collected);

  if (delta->lit && !mc_chunk_id_equal (delta->id, MC_HOME))
    mc_world_totals_add_beacon (&self->totals, delta->id);
  self->totals.crystals += n_crystals;
  self->totals.halls += n_crystals > 0 && mc_chunk_id_equal (delta->id, hall);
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

  McWorldState *self = mc_world_state_new (_ ("Recovered World"), parts[0]);
  self->generator = (int) generator;
  mc_region_visit_all (folder, recount, self);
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

#include "mc-survey.h"

#include "mc-goals.h"
#include "mc-painter.h"

static guint32
to_pixel (McColor color)
{
  return (guint32) (color.red * 255) << 16 | (guint32) (color.green * 255) << 8
         | (guint32) (color.blue * 255);
}

/* What glimmers for a lamp on any lit beacon stays on the map, to come back for. */
static gboolean
glimmers (McJourney *journey, McChunkId id)
{
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    if (mc_journey_get_delta (journey, mc_window_chunk_id (id, slot)).lit)
      return TRUE;
  return FALSE;
}

static void
add_cell (McSurvey *self, McJourney *journey, McPoint corner, McPoint within)
{
  McSign sign = { { corner.x + within.x, corner.y + within.y } };

  if (mc_journey_look (journey, sign.at, &sign.cell) != MC_LIGHT_DARK)
    self->pixels[within.y][within.x] = to_pixel (mc_cell_color (sign.cell));
  if (mc_cell_shows_in_the_dark (sign.cell) || sign.cell.piece == MC_PIECE_LIT_BEACON
      || sign.cell.piece == MC_PIECE_LAMP)
    self->signs[self->n_signs++] = sign;
}

McSurvey *
mc_survey_new (McJourney *journey, McPoint corner)
{
  const guint32 darkness = to_pixel (mc_darkness_color ());
  McSurvey *self = g_new0 (McSurvey, 1);

  self->id = mc_site_chunk (mc_journey_site (journey, corner));
  self->is_solved_hall = mc_journey_is_solved_hall (journey, self->id);
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    self->pixels[i / MC_CHUNK_SIDE][i % MC_CHUNK_SIDE] = darkness;
  /* No beam goes farther than the glimmer, so the other chunks need not even be made. */
  if (glimmers (journey, self->id))
    for (int i = 0; i < MC_CHUNK_CELLS; i++)
      add_cell (self, journey, corner, mc_chunk_point (i));
  return self;
}

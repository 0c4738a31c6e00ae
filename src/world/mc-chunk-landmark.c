/* A chunk's quarter of a landmark. Lengths are in half cells from the landmark's middle, which lies
 * between four chunks. */
#include "mc-chunk-builder.h"

#define RIM (2 * MC_LANDMARK_RADIUS)
#define HOLLOW (-1000) /* on the scale of mc_terrain_rock() */
#define SOLID 1000

#define SHORE_PERIOD 6
#define ISLAND_PERIOD 3
#define ISLAND_LEVEL 270
#define GEODE_HOLLOW 17
#define GEODE_CRYSTALS 2 /* in each quarter */
#define RUIN_WALL 17
#define RUIN_BAY 8
#define OAK_GLADE 10
#define OAK_GROVE 19

/* In percent. */
#define WALLS_STANDING 70
#define MIRRORS_FOR_COLUMNS 30
#define SAPLINGS 34

static McPoint
offset_of (const McChunkBuilder *builder, int index)
{
  const McPoint at = mc_site_from (mc_chunk_corner (builder->chunk->landmark.corner),
                                   mc_chunk_site (builder->id, mc_chunk_point (index)));

  return (McPoint){ 2 * at.x + 1 - MC_LANDMARK_SIDE, 2 * at.y + 1 - MC_LANDMARK_SIDE };
}

static int
noise_at (const McChunkBuilder *builder, int index, int period)
{
  return mc_noise (builder->cave.seed, MC_NOISE_SHORE,
                   mc_chunk_site (builder->id, mc_chunk_point (index)), period);
}

/* Whether the cell lies in a slightly uneven circle. */
static gboolean
is_within (const McChunkBuilder *builder, int index, int radius)
{
  const McPoint offset = offset_of (builder, index);
  const int uneven = radius + noise_at (builder, index, SHORE_PERIOD) * radius / 2500;

  return offset.x * offset.x + offset.y * offset.y < uneven * uneven;
}

static int
rock_at (const McChunkBuilder *builder, int index)
{
  const McLandmarkKind kind = builder->chunk->landmark.kind;
  const McPoint offset = offset_of (builder, index);

  if (kind == MC_LANDMARK_RUIN)
    return MAX (ABS (offset.x), ABS (offset.y)) < RIM ? HOLLOW : builder->rock[index];
  if (!is_within (builder, index, RIM + 2))
    return builder->rock[index];
  if (kind == MC_LANDMARK_GEODE)
    return is_within (builder, index, GEODE_HOLLOW) ? HOLLOW : SOLID;
  return HOLLOW;
}

void
mc_chunk_builder_shape_landmark (McChunkBuilder *self)
{
  const McLandmarkKind kind = self->chunk->landmark.kind;

  for (int i = 0; i < MC_CHUNK_CELLS && kind != MC_LANDMARK_NONE; i++)
    {
      guint8 *look = &self->chunk->cells[i].look;

      self->rock[i] = rock_at (self, i);
      /* An oak keeps its own weather, in snow and desert too. */
      if (kind == MC_LANDMARK_OAK)
        *look = mc_climate_pull (*look, MC_CLIMATE_TEMPERATE, offset_of (self, i), RIM - 2,
                                 MC_LANDMARK_SIDE - 2);
    }
}

static McCell
ruin_piece (McChunkBuilder *builder, McPoint offset)
{
  const int ring = MAX (ABS (offset.x), ABS (offset.y));
  const gboolean is_column =
      ring < RUIN_WALL && ABS (offset.x) % RUIN_BAY == 3 && ABS (offset.y) % RUIN_BAY == 3;

  if (is_column && mc_random_chance (&builder->dice, MIRRORS_FOR_COLUMNS))
    return MC_CELL (MC_PIECE_FIXED_MIRROR, mc_random_below (&builder->dice, 2));
  if (is_column || (ring == RUIN_WALL && mc_random_chance (&builder->dice, WALLS_STANDING)))
    return MC_CELL (MC_PIECE_MASONRY, 0);
  return MC_CELL (MC_PIECE_FLOOR, 0);
}

/* What takes the place of floor. */
static McCell
piece_for (McChunkBuilder *builder, int index)
{
  const McLandmarkKind kind = builder->chunk->landmark.kind;
  const gboolean is_free = mc_chunk_builder_is_free_floor (builder, mc_chunk_point (index));

  if (kind == MC_LANDMARK_LAKE && is_within (builder, index, RIM - 1) && !builder->turning[index]
      && noise_at (builder, index, ISLAND_PERIOD) < ISLAND_LEVEL)
    return MC_CELL (MC_PIECE_WATER, 0);
  if (kind == MC_LANDMARK_OAK && is_free && is_within (builder, index, OAK_GROVE)
      && !is_within (builder, index, OAK_GLADE) && mc_random_chance (&builder->dice, SAPLINGS))
    return MC_CELL (MC_PIECE_GROWTH, 0);
  if (kind == MC_LANDMARK_RUIN && is_free)
    return ruin_piece (builder, offset_of (builder, index));
  return MC_CELL (MC_PIECE_FLOOR, 0);
}

/* They line the shell, and no seal guards them. */
static void
grow_crystals (McChunkBuilder *builder)
{
  for (int draw = 0, n_grown = 0; draw < MC_CHUNK_CELLS && n_grown < GEODE_CRYSTALS; draw++)
    {
      const int index = mc_random_below (&builder->dice, MC_CHUNK_CELLS);

      if (mc_chunk_builder_is_free_floor (builder, mc_chunk_point (index))
          && is_within (builder, index, GEODE_HOLLOW)
          && !is_within (builder, index, GEODE_HOLLOW - 3))
        {
          mc_chunk_builder_put (builder, mc_chunk_point (index), MC_PIECE_CRYSTAL, 0);
          n_grown++;
        }
    }
}

void
mc_chunk_builder_furnish_landmark (McChunkBuilder *self)
{
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    if (self->chunk->cells[i].piece == MC_PIECE_FLOOR)
      {
        const McCell cell = piece_for (self, i);

        mc_chunk_builder_put (self, mc_chunk_point (i), cell.piece, cell.variant);
      }
  if (self->chunk->landmark.kind == MC_LANDMARK_GEODE)
    grow_crystals (self);
}

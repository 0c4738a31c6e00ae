/* Crystal pockets: a short dead end in the rock, with a seal for its door. */
#include "mc-chunk-builder.h"

/* In percent. */
#define CHUNKS_WITH_POCKET 36
#define RICH_POCKETS 25

#define POCKET_DRAWS 16
#define MAX_APPROACH 5

typedef struct
{
  McPoint door;
  McDirection inwards;
  int n_crystals;
} Pocket;

/* The cell @depth behind the door and @aside from the pocket's middle line. */
static McPoint
pocket_cell (const Pocket *pocket, int depth, int aside)
{
  const McPoint ahead = mc_point_step ((McPoint){ 0, 0 }, pocket->inwards);

  return (McPoint){ pocket->door.x + ahead.x * depth + ahead.y * aside,
                    pocket->door.y + ahead.y * depth + ahead.x * aside };
}

/* Returns: how much of the pocket and its walls is rock already, or -1 if it does not fit. */
static int
rate (const McChunkBuilder *builder, const Pocket *pocket)
{
  int n_rocks = 0;

  for (int depth = 0; depth <= pocket->n_crystals + 1; depth++)
    for (int aside = -1; aside <= 1; aside++)
      {
        const McPoint at = pocket_cell (pocket, depth, aside);

        if (!mc_chunk_builder_is_spare (builder, at)
            || mc_chunk_builder_piece (builder, at) == MC_PIECE_PORTAL)
          return -1;
        n_rocks += mc_chunk_builder_piece (builder, at) == MC_PIECE_WALL;
      }
  return n_rocks;
}

static gboolean
is_open (const McChunkBuilder *builder, McPoint at)
{
  return mc_chunk_builder_is_spare (builder, at)
         && (mc_chunk_builder_piece (builder, at) == MC_PIECE_FLOOR
             || mc_chunk_builder_piece (builder, at) == MC_PIECE_WATER);
}

/* Turns off a route at a cell that can take a mirror, and puts the door where the beam stops. */
static gboolean
draw_pocket (McChunkBuilder *builder, Pocket *pocket)
{
  const McRoute *route = &builder->routes[mc_random_between (&builder->dice, MC_UP, MC_LEFT)];
  const McRay fork = route->steps[mc_random_between (&builder->dice, 0, route->n_steps - 1)];
  const McSlant slant = mc_random_between (&builder->dice, MC_SLASH, MC_BACKSLASH);

  pocket->inwards = mc_direction_reflect (fork.direction, slant);
  pocket->door = mc_point_step (fork.at, pocket->inwards);
  for (int i = 1; i < MAX_APPROACH && is_open (builder, pocket->door); i++)
    pocket->door = mc_point_step (pocket->door, pocket->inwards);
  return mc_chunk_builder_piece (builder, fork.at) == MC_PIECE_FLOOR
         && builder->traffic[mc_chunk_index (fork.at)] == 1
         && !builder->turning[mc_chunk_index (fork.at)];
}

static void
build (McChunkBuilder *builder, const Pocket *pocket)
{
  mc_chunk_builder_put (builder, pocket->door, MC_PIECE_SEAL, 0);
  for (int depth = 1; depth <= pocket->n_crystals; depth++)
    {
      mc_chunk_builder_put (builder, pocket_cell (pocket, depth, -1), MC_PIECE_WALL, 0);
      mc_chunk_builder_put (builder, pocket_cell (pocket, depth, 0), MC_PIECE_CRYSTAL, 0);
      mc_chunk_builder_put (builder, pocket_cell (pocket, depth, 1), MC_PIECE_WALL, 0);
    }
  mc_chunk_builder_put (builder, pocket_cell (pocket, pocket->n_crystals + 1, 0), MC_PIECE_WALL, 0);
}

void
mc_chunk_builder_add_pocket (McChunkBuilder *self)
{
  Pocket best = { .n_crystals = mc_random_chance (&self->dice, RICH_POCKETS) ? 2 : 1 };
  int best_rating = -1;

  if (!mc_random_chance (&self->dice, CHUNKS_WITH_POCKET))
    return;
  for (int draw = 0; draw < POCKET_DRAWS; draw++)
    {
      Pocket pocket = best;
      const int rating = draw_pocket (self, &pocket) ? rate (self, &pocket) : -1;

      if (rating > best_rating)
        {
          best_rating = rating;
          best = pocket;
        }
    }
  if (best_rating >= 0)
    build (self, &best);
}

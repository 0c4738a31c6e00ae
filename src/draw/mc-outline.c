#include "mc-outline.h"

/* How far the foot keeps back from the cell's side, where it crosses into the next quad. */
#define INSET 0.03
#define BEVEL 0.15
/* The cave is seen a little from the south, so that the top of rock seems moved up. */
#define LIFT 0.1

typedef struct
{
  McVector at, outward;
} Knot;

/* By the number of solid corners from the top left on: round a corner, straight, into a nook. */
static const Knot courses[3][MC_OUTLINE_POINTS] = {
  { { { -0.5, -INSET }, { 0, 1 } },
    { { -0.38, -0.025 }, { 0, 1 } },
    { { -0.22, -0.04 }, { 0.45, 0.95 } },
    { { -0.11, -0.11 }, { 0.8, 0.8 } },
    { { -0.04, -0.22 }, { 0.95, 0.45 } },
    { { -0.025, -0.35 }, { 1, 0.1 } },
    { { -INSET, -0.5 }, { 1, 0 } } },
  { { { -0.5, -INSET }, { 0, 1 } },
    { { -0.33, -0.01 }, { 0, 1 } },
    { { -0.15, -INSET }, { 0, 1 } },
    { { 0, -0.07 }, { 0, 1 } },
    { { 0.15, -INSET }, { 0, 1 } },
    { { 0.33, -0.01 }, { 0, 1 } },
    { { 0.5, -INSET }, { 0, 1 } } },
  { { { -0.5, -INSET }, { 0, 1 } },
    { { -0.33, -0.02 }, { 0, 1 } },
    { { -0.16, -0.025 }, { -0.2, 1 } },
    { { -0.04, 0.04 }, { -0.85, 0.85 } },
    { { 0.025, 0.16 }, { -1, 0.2 } },
    { { 0.02, 0.33 }, { -1, 0 } },
    { { INSET, 0.5 }, { -1, 0 } } },
};

static McVector
turn (McVector vector, int quarters)
{
  for (int i = 0; i < quarters; i++)
    vector = (McVector){ -vector.y, vector.x };
  return vector;
}

static void
place_knot (McOutline *self, int index, guint32 *dice)
{
  const Knot *knot = &courses[self->n_corners - 1][index];
  const McVector at = turn (knot->at, self->first_corner);
  const McVector outward = turn (knot->outward, self->first_corner);
  const gboolean is_end = index == 0 || index == MC_OUTLINE_POINTS - 1;
  const double bulge = is_end ? 0 : mc_roll (dice, -0.035, 0.035);
  const double slide = is_end ? 0 : mc_roll (dice, -0.04, 0.04);
  const double bevel = BEVEL + (is_end ? 0 : mc_roll (dice, -0.035, 0.035));
  const double lift = is_end && outward.x != 0 ? 0 : LIFT;

  self->foot[index] = (McVector){ at.x + bulge * outward.x + slide * outward.y,
                                  at.y + bulge * outward.y - slide * outward.x };
  self->brow[index] = (McVector){ at.x + (bulge - bevel) * outward.x,
                                  MAX (at.y + (bulge - bevel) * outward.y - lift, -0.5) };
}

static gboolean
is_solid (guint mask, int corner)
{
  return (mask >> corner % MC_QUAD_CORNERS & 1U) != 0;
}

int
mc_outlines_find (guint mask, guint variant, McOutline outlines[2])
{
  guint32 dice = mc_hash (mask, variant);
  int n_outlines = 0;

  for (int corner = 0; corner < MC_QUAD_CORNERS; corner++)
    {
      if (!is_solid (mask, corner) || is_solid (mask, corner + MC_QUAD_CORNERS - 1))
        continue;

      McOutline *outline = &outlines[n_outlines++];
      *outline = (McOutline){ .first_corner = corner, .n_corners = 1 };
      while (is_solid (mask, corner + outline->n_corners))
        outline->n_corners++;
      for (int i = 0; i < MC_OUTLINE_POINTS; i++)
        place_knot (outline, i, &dice);
    }
  return n_outlines;
}

void
mc_outline_path_area (cairo_t *cr, const McOutline *self, const McVector *border)
{
  mc_path_line (cr, border, MC_OUTLINE_POINTS);
  for (int i = self->n_corners - 1; i >= 0; i--)
    {
      const McVector corner = turn ((McVector){ -0.5, -0.5 }, self->first_corner + i);
      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
}

#include "mc-frame.h"

#define SMALLEST_CELL 12
#define LARGEST_CELL 64
/* How far from the middle the lamp may then be, as a share of the view. */
#define LAMP_LEEWAY 0.3

McFrame
mc_frame_between (McPoint from, McPoint to, McPoint lamp)
{
  return (McFrame){ { MIN (from.x, to.x), MIN (from.y, to.y) },
                    { MAX (from.x, to.x), MAX (from.y, to.y) },
                    lamp,
                    SMALLEST_CELL,
                    LARGEST_CELL };
}

gboolean
mc_frame_contains (const McFrame *self, McPoint at)
{
  return at.x >= self->low.x && at.x <= self->high.x && at.y >= self->low.y && at.y <= self->high.y;
}

double
mc_frame_get_size (const McFrame *self, McVector room)
{
  const double size =
      MIN (room.x / (self->high.x - self->low.x + 1), room.y / (self->high.y - self->low.y + 1));

  return CLAMP (size, self->smallest, self->largest);
}

static double
focus_between (int low, int high, int lamp, double view)
{
  const double middle = (low + high + 1) / 2.0, leeway = LAMP_LEEWAY * view;

  if (high - low + 1 <= view || lamp < low || lamp > high)
    return middle;
  return CLAMP (middle, lamp + 0.5 - leeway, lamp + 0.5 + leeway);
}

McVector
mc_frame_get_focus (const McFrame *self, McVector view)
{
  return (McVector){ focus_between (self->low.x, self->high.x, self->lamp.x, view.x),
                     focus_between (self->low.y, self->high.y, self->lamp.y, view.y) };
}

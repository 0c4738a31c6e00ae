/* Places and directions on a grid. x grows to the right and y downwards. */
#pragma once

#include <glib.h>

typedef enum
{
  MC_UP,
  MC_RIGHT,
  MC_DOWN,
  MC_LEFT
} McDirection;
#define MC_N_DIRECTIONS 4

/* How a mirror stands: `/` or `\`. */
typedef enum
{
  MC_SLASH,
  MC_BACKSLASH
} McSlant;

typedef struct
{
  int x, y;
} McPoint;

/* Lies outside every grid and every view of one. */
#define MC_NOWHERE ((McPoint){ G_MININT16, G_MININT16 })

static inline gint64
mc_floor_div (gint64 value, int divisor)
{
  return value / divisor - (value % divisor < 0);
}

static inline gboolean
mc_point_equal (McPoint a, McPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline gboolean
mc_point_is_somewhere (McPoint point)
{
  return !mc_point_equal (point, MC_NOWHERE);
}

static inline McPoint
mc_point_add (McPoint a, McPoint b)
{
  return (McPoint){ a.x + b.x, a.y + b.y };
}

static inline McPoint
mc_point_subtract (McPoint a, McPoint b)
{
  return (McPoint){ a.x - b.x, a.y - b.y };
}

static inline McPoint
mc_point_step (McPoint from, McDirection direction)
{
  return (McPoint){ from.x + (direction == MC_RIGHT) - (direction == MC_LEFT),
                    from.y + (direction == MC_DOWN) - (direction == MC_UP) };
}

static inline McDirection
mc_direction_opposite (McDirection direction)
{
  return (McDirection) (direction ^ 2U);
}

static inline McDirection
mc_direction_clockwise (McDirection direction)
{
  return (McDirection) ((direction + 1) % MC_N_DIRECTIONS);
}

static inline McDirection
mc_direction_reflect (McDirection direction, McSlant slant)
{
  return (McDirection) (direction ^ (slant == MC_SLASH ? 1U : 3U));
}

static inline McSlant
mc_slant_other (McSlant slant)
{
  return slant == MC_SLASH ? MC_BACKSLASH : MC_SLASH;
}

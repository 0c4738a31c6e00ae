#include "mc-light-lanes.h"

#include "mc-signs.h"

#define LANE_OFFSET 0.16
#define SIGN_SIZE 0.28
#define LANE_SIGN_SIZE 0.23

int
mc_light_lanes_find (McSeenCell spot, McLightLane lanes[MC_MAX_LIGHT_LANES])
{
  int n_lanes = 0;

  for (McDirection side = 0; side < MC_N_DIRECTIONS; side++)
    {
      const McLightColor in = mc_side_color (spot.entering, side);
      const McLightColor out = mc_side_color (spot.leaving, side);
      const double right = side == MC_UP || side == MC_RIGHT ? LANE_OFFSET : -LANE_OFFSET;

      if (in != MC_NO_COLOR && out != MC_NO_COLOR && in != out)
        {
          lanes[n_lanes++] = (McLightLane){ side, out, right };
          lanes[n_lanes++] = (McLightLane){ side, in, -right };
        }
      else if ((spot.arms >> side & 1U) != 0)
        lanes[n_lanes++] = (McLightLane){ side, in | out };
    }
  return n_lanes;
}

McVector
mc_light_lane_point (McLightLane self, double along, double aside)
{
  const McPoint way = mc_point_step ((McPoint){ 0, 0 }, self.side);

  return way.x != 0 ? (McVector){ way.x * along, self.offset + aside }
                    : (McVector){ self.offset + aside, way.y * along };
}

/* Where light runs both ways, an arrowhead in each lane tells which is which. */
static void
draw_arrowheads (cairo_t *cr, McSeenCell spot, const McPalette *palette)
{
  McLightLane lanes[MC_MAX_LIGHT_LANES];
  const int n_lanes = mc_light_lanes_find (spot, lanes);

  if (spot.has_colors /* it shows a piece */
      || (spot.arms != MC_ARMS_ACROSS && spot.arms != MC_ARMS_UPRIGHT))
    return;
  for (const McLightLane *lane = lanes; lane < lanes + n_lanes; lane++)
    if (mc_side_color (spot.entering, lane->side) != MC_NO_COLOR
        && mc_side_color (spot.leaving, lane->side) == lane->color && !spot.has_signs)
      {
        const double tip = lane->offset != 0 ? 0.12 : 0.24;

        mc_path_line (cr, MC_POINTS (mc_light_lane_point (*lane, tip - 0.1, -0.1),
                                     mc_light_lane_point (*lane, tip, 0),
                                     mc_light_lane_point (*lane, tip - 0.1, 0.1)));
        mc_cairo_stroke_outlined (cr, palette, palette->lights[lane->color].shine, 0.045);
      }
}

void
mc_light_lanes_draw_signs (cairo_t *cr, McSeenCell spot, const McPalette *palette)
{
  const gboolean is_upright = spot.arms == MC_ARMS_UPRIGHT;
  McLightLane lanes[MC_MAX_LIGHT_LANES];

  draw_arrowheads (cr, spot, palette);
  if (!spot.has_signs)
    return;
  for (int i = 0, n_lanes = mc_light_lanes_find (spot, lanes);
       i < n_lanes && lanes[i].side == lanes[0].side; i++)
    mc_draw_signs (cr, palette, (McSigns){ lanes[i].color, .is_upright = is_upright },
                   mc_light_lane_point (lanes[i], 0, 0),
                   lanes[i].offset != 0 ? LANE_SIGN_SIZE : SIGN_SIZE);
}

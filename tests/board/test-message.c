/* The message over a level's board keeps out of the player's way. */
#include "mc-driver.h"
#include "mc-launch.h"
#include "mc-play-layout.h"

#define CELL ((McPoint){ 4, 2 })

static gboolean
is_faded (const McPlayParts *parts)
{
  return gtk_widget_has_css_class (GTK_WIDGET (parts->message), "in-the-way");
}

static void
bring_cell_under_message (const McPlayParts *parts)
{
  graphene_rect_t message;
  graphene_point_t goal, now;

  mc_board_zoom (parts->board, 4);
  g_assert_true (
      gtk_widget_compute_bounds (GTK_WIDGET (parts->message), GTK_WIDGET (parts->board), &message));
  graphene_rect_get_center (&message, &goal);

  const graphene_rect_t cell = mc_board_get_cell_bounds (parts->board, CELL);
  graphene_rect_get_center (&cell, &now);
  mc_board_pan (parts->board, goal.x - now.x, goal.y - now.y);
}

static void
test_message_fades (void)
{
  g_autoptr (GString) level = g_string_new (
      "id: 1\nname: Hall\ndifficulty: easy\nmax_mirrors: 3\ndescription: A hall.\n█████████\n");

  for (int row = 0; row < 20; row++)
    g_string_append_printf (level, "█%s.....%s█\n", row == 0 ? "►" : ".", row == 19 ? "▽" : ".");
  mc_launch_text (mc_driver_start (), g_string_append (level, "█████████\n")->str);
  mc_driver_wait_for (mc_driver_find (MC_TYPE_PLAY_LAYOUT) != NULL);
  mc_driver_settle ();

  const McPlayParts *parts = mc_play_layout_get_parts (mc_driver_find (MC_TYPE_PLAY_LAYOUT));
  mc_driver_hover_cell (CELL);
  mc_board_set_cursor (parts->board, CELL);
  g_assert_false (is_faded (parts));
  bring_cell_under_message (parts);
  g_assert_true (is_faded (parts));
  mc_board_set_cursor (parts->board, (McPoint){ CELL.x, CELL.y + 2 });
  g_assert_false (is_faded (parts));

  bring_cell_under_message (parts);
  mc_driver_hover_cell (CELL);
  g_assert_true (is_faded (parts));
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/message/fades-over-the-cursor-and-the-pointer", test_message_fades);
  return g_test_run ();
}

#include "mc-history.h"
#include "mc-test.h"

static gboolean
push (McHistory *history, const char *text, guint gesture)
{
  g_autoptr (GBytes) state = g_bytes_new_static (text, strlen (text) + 1);

  return mc_history_push (history, state, gesture);
}

static McHistory *
history_new (void)
{
  g_autoptr (GBytes) first = g_bytes_new_static ("start", sizeof "start");

  return mc_history_new (first);
}

#define assert_current(history, text)                                                              \
  g_assert_cmpstr (g_bytes_get_data (mc_history_current (history), NULL), ==, text)

static void
test_new_step_drops_redo (void)
{
  g_autoptr (McHistory) history = history_new ();

  g_assert_false (mc_history_undo (history));
  push (history, "a", 0);
  push (history, "b", 0);
  g_assert_true (mc_history_undo (history));
  g_assert_false (push (history, "a", 0));
  g_assert_true (mc_history_can_redo (history));
  push (history, "c", 0);
  g_assert_false (mc_history_redo (history));
  mc_history_undo (history);
  assert_current (history, "a");
  g_assert_true (mc_history_redo (history));
  assert_current (history, "c");
}

static void
test_gesture_is_one_step (void)
{
  g_autoptr (McHistory) history = history_new ();

  g_assert_true (push (history, "a", 1));
  g_assert_false (push (history, "b", 1));
  g_assert_false (push (history, "start", 1));
  g_assert_false (mc_history_can_undo (history));
  g_assert_false (push (history, "c", 1));
  mc_history_end_gesture (history);
  g_assert_true (push (history, "d", 1));
  mc_history_undo (history);
  assert_current (history, "c");
  mc_history_undo (history);
  assert_current (history, "start");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/history/only-a-real-step-drops-redo", test_new_step_drops_redo);
  g_test_add_func ("/history/a-gesture-is-one-step-or-none", test_gesture_is_one_step);
  return g_test_run ();
}

#include "mc-editor-test.h"

#define KEYS "id: 1\nname: חדר\ndifficulty: easy\nmax_mirrors: 2\nhint: مرحبا\n"
#define FIRST_ROW 6
#define N_ROWS 6
#define WIDTH 11
#define ROWS                                                                                       \
  "███████████\n"                                                            \
  "█▲►▼◄△▷▽◁.█\n"                                                              \
  "█╱╲~◆≈▶◀ ♣█\n"                                                                \
  "█123456789█\n"                                                                              \
  "█ ◆ \t╲ ► .█\n"                                                                       \
  "███████████\n"
#define TEXT KEYS "# חדר קטן\n" ROWS

static GtkTextView *
show_text_tab (void)
{
  start_editor (NULL);
  mc_draft_set_text (state ()->draft, TEXT, MC_NO_GESTURE, NULL);
  mc_driver_click_text ("Text");
  mc_driver_wait_for (mc_driver_find (GTK_TYPE_TEXT_VIEW) != NULL);
  mc_driver_settle ();
  return mc_driver_find (GTK_TYPE_TEXT_VIEW);
}

/* Counts from the end of the line, which has no hidden characters after its start. */
static GtkTextIter
iter_before_end (GtkTextView *view, int line, int n_characters)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (view), &iter, line);
  gtk_text_iter_forward_to_line_end (&iter);
  gtk_text_iter_backward_chars (&iter, n_characters);
  return iter;
}

static int
x_before_end (GtkTextView *view, int line, int n_characters)
{
  const GtkTextIter iter = iter_before_end (view, line, n_characters);
  GdkRectangle place;

  gtk_text_view_get_cursor_locations (view, &iter, &place, NULL);
  return place.x;
}

/* The fourth line is the ruler. */
static void
assert_columns_line_up (GtkTextView *view)
{
  for (int y = 0; y < N_ROWS; y++)
    for (int x = 0; x <= WIDTH; x++)
      g_assert_cmpint (x_before_end (view, FIRST_ROW + y, WIDTH - x), ==,
                       x_before_end (view, 3, (int) strlen ("max_mirrors: 2") - x));
}

static void
test_columns_line_up_in_any_font (void)
{
  static const char *const styles[] = {
    "textview { font-size: 23px; }",
    "textview { font: 11px 'Nimbus Mono PS', 'Liberation Mono', monospace; }",
    "textview { font: 17px 'Noto Mono', monospace; }",
  };
  GtkTextView *view = show_text_tab ();
  g_autoptr (GtkCssProvider) css = gtk_css_provider_new ();

  assert_columns_line_up (view);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (css),
                                              GTK_STYLE_PROVIDER_PRIORITY_USER);
  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      const int old_end = x_before_end (view, 3, 0);

      gtk_css_provider_load_from_data (css, styles[i], -1);
      mc_driver_wait_for (x_before_end (view, 3, 0) != old_end);
      assert_columns_line_up (view);
    }
  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (css));
  mc_driver_stop ();
}

static void
test_keys_edit_only_what_shows (void)
{
  GtkTextView *view = show_text_tab ();

  mc_driver_click (GTK_WIDGET (view));
  mc_driver_keys ("ctrl+Home Down Down Down Down Down Home Delete");
  wait_for_draft ("\n חדר");
  mc_driver_keys ("Delete");
  wait_for_draft ("\nחדר");
  mc_driver_keys ("BackSpace");
  wait_for_draft ("مرحباחדר");
  mc_driver_keys ("Return");
  wait_for_draft ("مرحبا\nחדר");
  mc_driver_keys ("Up End Delete");
  wait_for_draft ("مرحباחדר");
  mc_draft_undo (state ()->draft);
  g_assert_cmpstr (draft_text (), ==, TEXT);
  assert_columns_line_up (view);
  mc_draft_resize (state ()->draft, MC_UP, 1);
  mc_draft_undo (state ()->draft);
  mc_driver_keys ("ctrl+a ctrl+c ctrl+v numbersign");
  wait_for_draft ("█\n#");
  g_assert_cmpstr (draft_text (), ==, TEXT "#");
  assert_columns_line_up (view);
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/text/columns-line-up-left-to-right-in-any-font",
                   test_columns_line_up_in_any_font);
  g_test_add_func ("/text/keys-edit-only-what-shows", test_keys_edit_only_what_shows);
  return g_test_run ();
}

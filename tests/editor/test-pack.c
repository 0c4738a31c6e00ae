#include "mc-chooser-test.h"

#include "../draft/mc-ponds-test.h"
#include "mc-pack-panel.h"
#include "mc-records.h"

#define wait_for_ponds(outline) mc_driver_wait_for (ponds_are (outline))
#define wait_for_level(name) wait_for_draft ("name: " name "\n")

static McWindow *
start_in_ponds (void)
{
  g_object_unref (make_ponds (PONDS_INI));
  return start_editor (in_ponds (NULL));
}

/* The widget of the row at @position, headings included. */
static GtkWidget *
row_at (int position)
{
  GtkWidget *row = gtk_widget_get_first_child (mc_driver_find (GTK_TYPE_LIST_VIEW));

  while (position-- > 0)
    row = gtk_widget_get_next_sibling (row);
  return row;
}

static void
answer_with (const char *text)
{
  mc_driver_type (text);
  mc_driver_keys ("Return");
}

/* Names it "@stem.@ending" in the home folder. Returns: (transfer full): its path. */
static char *
save_in_chooser (const char *stem, const char *ending)
{
  g_autofree char *name = g_strconcat (stem, ".", ending, NULL);

  mc_driver_wait_for (mc_editor_get_file_chooser (editor ()) != NULL && chooser_offers (name));
  mc_driver_click_text ("Save");
  return g_build_filename (g_get_home_dir (), name, NULL);
}

/* The lamp, then the target in @column, and the level is saved under @name. */
static void
draw_level (const char *name, int column)
{
  mc_driver_keys ("a");
  mc_driver_click_cell ((McPoint){ 1, 1 }, LEFT_BUTTON);
  mc_driver_keys ("t");
  mc_driver_click_cell ((McPoint){ column, 5 }, LEFT_BUTTON);
  mc_driver_keys ("F9 ctrl+a");
  mc_driver_type (name);
  mc_driver_keys ("ctrl+s shift+F9");
}

static void
insert_level (const char *name, int column)
{
  mc_driver_keys ("Insert");
  wait_for_level ("New Level");
  draw_level (name, column);
}

static char *
export_ponds (void)
{
  mc_driver_click_text ("Export or Print the Pack");
  mc_driver_click_text ("Export Pack…");

  char *zip = save_in_chooser ("ponds", "mirrorcave.zip");
  wait_for_text ("has been exported");
  return zip;
}

/* Puts the present user's data, settings and state aside, and those of @next in their place. */
static McWindow *
change_user (const char *present, const char *next)
{
  const char *const folders[] = { g_get_user_data_dir (), g_get_user_config_dir (),
                                  g_get_user_state_dir () };

  mc_driver_stop ();
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *aside = g_strconcat (folders[i], present, NULL);
      g_autofree char *waiting = g_strconcat (folders[i], next, NULL);

      g_assert_no_errno (g_mkdir_with_parents (folders[i], 0700));
      g_assert_no_errno (g_mkdir_with_parents (waiting, 0700));
      g_assert_no_errno (g_rename (folders[i], aside));
      g_assert_no_errno (g_rename (waiting, folders[i]));
    }
  return mc_driver_start ();
}

static GPtrArray *
library_entries (guint n_entries)
{
  McPack *pack = NULL;

  mc_driver_wait_for ((pack = mc_library_find_folder (mc_app_library (), in_ponds (NULL))) != NULL
                      && mc_pack_get_entries (pack)->len == n_entries);
  return mc_pack_get_entries (pack);
}

static void
test_record_stays_on_its_level_from_the_workshop_through_an_update (void)
{
  g_free (write_home_file ("home", ""));
  start_editor (NULL);
  gtk_widget_activate_action (GTK_WIDGET (editor ()), "win.new-pack", NULL);
  answer_with ("Ponds");
  wait_for_text ("This pack has no levels yet");
  draw_level ("A", 3);
  insert_level ("B", 5);
  insert_level ("C", 7);
  mc_driver_keys ("alt+Up alt+Up");
  wait_for_ponds ("C A B");

  g_autofree char *zip = export_ponds ();
  McWindow *window = change_user (".designer", ".player");
  mc_launch_file (window, zip);
  mc_driver_click_text ("Install");
  wait_for_text ("is installed");
  assert_ponds ("C A B");
  mc_driver_click_text ("2 · A");
  mc_driver_play_solution ();

  mc_launch_editor (change_user (".player", ".designer"), in_ponds (NULL));
  wait_for_level ("C");
  insert_level ("D", 9);
  g_assert_no_errno (g_remove (zip));
  g_free (export_ponds ());

  mc_launch_file (change_user (".designer", ".player"), zip);
  mc_driver_click_text ("Update");
  wait_for_text ("is updated");
  assert_ponds ("C D A B");
  wait_for_text ("3 · A");
  for (guint i = 0; i < 4; i++)
    g_assert_cmpint (mc_record_find_figures (mc_app_settings (), library_entries (4)->pdata[i])
                         != NULL,
                     ==, i == 2);
  mc_driver_stop ();
}

static void
test_one_key_opens_the_next_level_and_asks_about_unsaved_work (void)
{
  g_object_unref (make_ponds (PONDS_INI));
  mc_test_write (in_ponds ("b.txt"), "id: 2\n\xff");
  start_with_unsaved_work (in_ponds ("a.txt"));
  mc_driver_keys ("Page_Down Escape");
  wait_for_draft (PAINTED);
  mc_driver_keys ("Page_Down Return");
  wait_for_level ("C");
  g_assert_true (file_holds (in_ponds ("a.txt"), PAINTED));
  mc_driver_keys ("Page_Up");
  wait_for_level ("A");
  mc_driver_keys ("Page_Up");
  wait_for_text ("This is the first level");
  g_assert_null (mc_driver_find (MC_TYPE_PACK_PANEL));
  mc_driver_stop ();
}

static void
test_list_is_edited_with_keys_that_leave_the_board_alone (void)
{
  start_in_ponds ();
  mc_driver_keys ("h alt+Left Delete");
  wait_for_level ("B");
  assert_ponds ("[Dawn] B [Dusk] C D");
  mc_driver_keys ("ctrl+z");
  wait_for_ponds (PONDS);
  mc_driver_keys ("ctrl+d");
  wait_for_level ("A (copy)");
  mc_driver_keys ("F2");
  answer_with ("E");
  wait_for_text ("Ponds / e.txt");
  mc_driver_keys ("alt+End Up Up Up Delete");
  wait_for_ponds ("[Dawn] A B C D E");
  g_assert_false (mc_document_is_modified (state ()->document));
  mc_driver_stop ();
}

static void
test_buttons_and_undo_work_after_stepping_and_menus (void)
{
  start_in_ponds ();
  mc_driver_keys ("Page_Down");
  wait_for_level ("B");
  mc_driver_keys ("Menu");
  wait_for_text ("Move to Another Pack");
  mc_driver_keys ("Down Return");
  wait_for_level ("B (copy)");
  mc_driver_click_text ("Move Up (Alt+Up)");
  wait_for_ponds ("[Dawn] A B (copy) B [Dusk] C D");
  mc_driver_keys ("ctrl+z");
  wait_for_ponds ("[Dawn] A B B (copy) [Dusk] C D");
  mc_driver_click_text ("Pack Details");
  answer_with ("Lakes");
  wait_for_text ("Lakes / b-copy.txt");
  mc_driver_stop ();
}

static void
test_saving_on_the_way_does_not_change_which_level_is_meant (void)
{
  start_in_ponds ();
  mc_draft_set_field (state ()->draft, MC_KEY_NAME, "Lake", MC_NO_GESTURE);
  mc_driver_keys ("Down ctrl+d Return");
  wait_for_ponds ("[Dawn] Lake B B (copy) [Dusk] C D");
  mc_driver_stop ();
}

static void
test_level_is_dragged_under_a_heading (void)
{
  start_in_ponds ();

  mc_driver_hold_and_move (row_at (1), row_at (3), 0.8F);
  mc_driver_xdotool ("mouseup 1");
  wait_for_ponds ("[Dawn] B [Dusk] A C D");
  mc_driver_click (row_at (5));
  wait_for_level ("D");
  mc_driver_stop ();
}

static void
test_drag_scrolls_the_list_and_ends_outside_it (void)
{
  g_object_unref (make_ponds (PONDS_INI));
  /* So many that the pressed row is recycled. */
  for (int id = 5; id < 250; id++)
    {
      g_autofree char *file = g_strdup_printf ("%d.txt", id);

      write_pond (file, "x", id);
    }
  start_editor (in_ponds (NULL));

  GtkAdjustment *scrolled = gtk_scrollable_get_vadjustment (mc_driver_find (GTK_TYPE_LIST_VIEW));
  mc_driver_hold_and_move (row_at (1), mc_driver_find_text ("Level"), 0.5F);
  mc_driver_wait_for (gtk_adjustment_get_value (scrolled)
                      > 2 * gtk_adjustment_get_page_size (scrolled));
  mc_driver_xdotool ("mousemove_relative 2 2");
  mc_driver_xdotool ("mouseup 1");
  mc_driver_wait_for (file_holds (in_ponds (MC_PACK_FILE), "Order=2;3;4;5;6;7;8;9;10;"));
  mc_driver_stop ();
}

static void
test_booklet_is_saved_under_the_title_of_the_pack (void)
{
  g_object_unref (make_ponds (PONDS_INI));
  start_editor (NULL);
  drop_file (in_ponds (NULL));
  wait_for_level ("A");
  mc_driver_keys ("ctrl+p");
  mc_driver_click_text ("Save as PDF");

  g_autofree char *pdf = save_in_chooser ("ponds", "pdf");
  wait_for_text ("The booklet has been saved");
  g_assert_true (file_holds (pdf, "%PDF"));
  mc_driver_stop ();
}

static void
test_narrow_window_shows_the_pack_or_the_chosen_level (void)
{
  start_in_ponds ();
  mc_driver_resize (360, 640);
  g_assert_null (mc_driver_find (MC_TYPE_BOARD));
  g_assert_cmpint (gtk_widget_get_width (mc_driver_find (MC_TYPE_PACK_PANEL)), <=, 360);
  mc_driver_click (row_at (2));
  wait_for_level ("B");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_BOARD) != NULL);
  g_assert_null (mc_driver_find (MC_TYPE_PACK_PANEL));
  mc_driver_keys ("shift+F9 Delete");
  wait_for_level ("C");
  wait_for_text ("Moved “B” to the trash.");
  mc_driver_stop ();
}

static void
test_inserted_level_takes_a_generated_cave_and_undoing_asks_first (void)
{
  start_in_ponds ();
  mc_driver_keys ("ctrl+d");
  wait_for_level ("A (copy)");
  mc_driver_keys ("ctrl+z");
  wait_for_level ("A");
  assert_ponds (PONDS);

  mc_driver_keys ("Insert");
  wait_for_level ("New Level");
  wait_for_draft ("author: Ann\n");
  mc_driver_keys ("F9");
  mc_driver_click_text ("Start from a Generated Cave");
  wait_for_text ("Solvable with");
  mc_driver_keys ("F9 shift+F9 F2");
  answer_with ("E");
  wait_for_ponds ("[Dawn] A E! B [Dusk] C D");
  mc_driver_keys ("ctrl+s");
  wait_for_ponds ("[Dawn] A E B [Dusk] C D");
  mc_driver_keys ("ctrl+z ctrl+z");
  wait_for_text ("Move “New Level” to the trash?");
  mc_driver_click_text ("Remove");
  wait_for_level ("A");
  assert_ponds (PONDS);
  mc_driver_stop ();
}

static void
test_only_level_is_deleted_without_a_trash_and_comes_back_open (void)
{
  g_autofree char *marker = write_home_file ("home", "");
  g_autofree char *trash = g_build_filename (g_get_user_data_dir (), "Trash", NULL);

  write_pond ("a.txt", "A", 1);
  mc_test_write (trash, "not a folder");
  start_editor (in_ponds (NULL));
  mc_driver_keys ("Delete");
  wait_for_text ("Delete “A” for good?");
  mc_driver_click_text ("Delete");
  wait_for_level ("New Level");
  assert_ponds ("");
  mc_driver_keys ("ctrl+z");
  wait_for_level ("A");
  assert_ponds ("A");
  mc_driver_stop ();
}

static void
test_export_asks_for_a_title_even_if_an_author_has_been_set (void)
{
  g_autofree char *level = write_pack_file ("a.txt", LEVEL);
  g_autofree char *folder = g_path_get_dirname (level);

  start_editor (folder);
  mc_driver_click_text ("Pack Details");
  mc_driver_keys ("Tab Tab");
  answer_with ("Ann");
  wait_for_text ("1 level · Ann");
  mc_driver_click_text ("Export or Print the Pack");
  mc_driver_click_text ("Export Pack…");
  wait_for_text ("Give the pack a title of its own");
  mc_driver_keys ("Escape");
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  g_autofree char *lasting = init_with_choosers (&argc, &argv);

  g_test_add_func ("/pack/record-stays-on-its-level-from-the-workshop-through-an-update",
                   test_record_stays_on_its_level_from_the_workshop_through_an_update);
  g_test_add_func ("/pack/one-key-opens-the-next-level-and-asks-about-unsaved-work",
                   test_one_key_opens_the_next_level_and_asks_about_unsaved_work);
  g_test_add_func ("/pack/list-is-edited-with-keys-that-leave-the-board-alone",
                   test_list_is_edited_with_keys_that_leave_the_board_alone);
  g_test_add_func ("/pack/buttons-and-undo-work-after-stepping-and-menus",
                   test_buttons_and_undo_work_after_stepping_and_menus);
  g_test_add_func ("/pack/saving-on-the-way-does-not-change-which-level-is-meant",
                   test_saving_on_the_way_does_not_change_which_level_is_meant);
  g_test_add_func ("/pack/level-is-dragged-under-a-heading", test_level_is_dragged_under_a_heading);
  g_test_add_func ("/pack/drag-scrolls-the-list-and-ends-outside-it",
                   test_drag_scrolls_the_list_and_ends_outside_it);
  g_test_add_func ("/pack/booklet-is-saved-under-the-title-of-the-pack",
                   test_booklet_is_saved_under_the_title_of_the_pack);
  g_test_add_func ("/pack/narrow-window-shows-the-pack-or-the-chosen-level",
                   test_narrow_window_shows_the_pack_or_the_chosen_level);
  g_test_add_func ("/pack/inserted-level-takes-a-generated-cave-and-undoing-asks-first",
                   test_inserted_level_takes_a_generated_cave_and_undoing_asks_first);
  g_test_add_func ("/pack/only-level-is-deleted-without-a-trash-and-comes-back-open",
                   test_only_level_is_deleted_without_a_trash_and_comes_back_open);
  g_test_add_func ("/pack/export-asks-for-a-title-even-if-an-author-has-been-set",
                   test_export_asks_for_a_title_even_if_an_author_has_been_set);
  return run_with_choosers (lasting);
}

/* Keeps the window linking until the editor's and the cave's pages exist. */
#include "editor/mc-editor.h"
#include "picker/mc-picker.h"
McPage *mc_cave_page_new (void);
__attribute__ ((weak)) McPage *
mc_cave_page_new (void)
{
  return mc_picker_new ();
}
__attribute__ ((weak)) McPage *
mc_editor_new_blank (void)
{
  return mc_picker_new ();
}
__attribute__ ((weak)) McPage *
mc_editor_new_for_path (const char *path, GError **error)
{
  return NULL;
}
__attribute__ ((weak)) McPage *
mc_editor_new_for_level (const McLevel *level)
{
  return mc_picker_new ();
}
__attribute__ ((weak)) McPage *
mc_editor_new_for_text (const char *text, GError **error)
{
  return NULL;
}
__attribute__ ((weak)) gboolean
mc_editor_has_recovery (void)
{
  return FALSE;
}
__attribute__ ((weak)) McPage *
mc_editor_new_recovered (GError **error)
{
  return NULL;
}

#include "mc-pack-note.h"

#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McPackNote
{
  GtkBox parent_instance;

  GtkImage *mark;
  GtkLabel *news, *author;
};

G_DEFINE_FINAL_TYPE (McPackNote, mc_pack_note, GTK_TYPE_BOX)

static char *
describe_finished (McTally tally)
{
  const int n_lacking = tally.n_levels - tally.n_starred;

  if (n_lacking == 0)
    return g_strdup (_ ("You have finished this pack, with a star on every level."));
  return g_strdup_printf (ngettext ("You have finished this pack. %d star is still to be won.",
                                    "You have finished this pack. %d stars are still to be won.",
                                    n_lacking),
                          n_lacking);
}

void
mc_pack_note_show (McPackNote *self, McPack *pack)
{
  const GPtrArray *entries = pack != NULL ? mc_pack_get_entries (pack) : NULL;
  const McTally tally =
      pack != NULL ? mc_tally_count (entries, 0, (int) entries->len) : (McTally){ 0 };
  const char *color = NULL, *mark = mc_tally_get_mark (tally, &color);
  g_autofree char *news = mark != NULL ? describe_finished (tally) : mc_pack_summary_wait (pack);
  g_autofree char *author =
      pack != NULL ? mc_format_author (mc_pack_get_info (pack)->author) : NULL;

  gtk_image_set_from_icon_name (self->mark, mark != NULL ? mark : "mc-lock-symbolic");
  gtk_widget_set_visible (GTK_WIDGET (self->mark), news != NULL);
  mc_label_show_text (self->news, news);
  mc_label_show_text (self->author, author);
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ "pack-note", mark != NULL ? color : NULL, NULL });
  mc_widget_set_class (GTK_WIDGET (self), "with-news", news != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), news != NULL || author != NULL);
}

static void
mc_pack_note_class_init (McPackNoteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("picker/mc-pack-note.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPackNote, mark);
  gtk_widget_class_bind_template_child (widget_class, McPackNote, news);
  gtk_widget_class_bind_template_child (widget_class, McPackNote, author);
}

static void
mc_pack_note_init (McPackNote *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

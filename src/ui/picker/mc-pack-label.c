#include "mc-pack-label.h"

#include "mc-accessible-names.h"
#include "mc-widget-utils.h"

struct _McPackLabel
{
  GtkBox parent_instance;

  GtkLabel *title, *author, *count;
  GtkImage *mark;
};

G_DEFINE_FINAL_TYPE (McPackLabel, mc_pack_label, GTK_TYPE_BOX)

void
mc_pack_label_set (McPackLabel *self, McPack *pack, gboolean shows_author, GtkWidget *control)
{
  g_autoptr (GPtrArray) entries = mc_pack_summary_entries (pack);
  const McTally tally = mc_tally_count (entries, 0, (int) entries->len);
  g_autofree char *title = mc_pack_summary_title (pack);
  g_autofree char *wait = mc_pack_summary_wait (pack);
  g_autofree char *author =
      pack != NULL && shows_author ? mc_format_author (mc_pack_get_info (pack)->author) : NULL;
  g_autofree char *count = pack != NULL ? g_strdup_printf ("%d/%d", tally.n_solved, tally.n_levels)
                                        : g_strdup_printf ("%d", tally.n_levels);
  g_autofree char *progress = pack != NULL ? mc_tally_describe (tally) : g_strdup (count);
  g_autofree char *spoken = g_strjoin (", ", title, progress, author, NULL);
  const char *color = "dim";
  const char *mark = wait != NULL ? "mc-lock-symbolic" : NULL;

  if (pack != NULL && mc_tally_is_finished (tally))
    mark = mc_tally_get_mark (tally, &color);
  gtk_label_set_text (self->title, title);
  mc_label_show_text (self->author, author);
  mc_label_show_text (self->count, pack == NULL || !mc_pack_is_loading (pack) ? count : NULL);
  gtk_image_set_from_icon_name (self->mark, mark);
  gtk_widget_set_css_classes (GTK_WIDGET (self->mark), (const char *[]){ color, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->mark), mark != NULL);
  mc_button_set_accessible_name (control, spoken);
}

static void
mc_pack_label_class_init (McPackLabelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("picker/mc-pack-label.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPackLabel, title);
  gtk_widget_class_bind_template_child (widget_class, McPackLabel, author);
  gtk_widget_class_bind_template_child (widget_class, McPackLabel, count);
  gtk_widget_class_bind_template_child (widget_class, McPackLabel, mark);
}

static void
mc_pack_label_init (McPackLabel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

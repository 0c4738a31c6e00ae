#include "mc-chapter-heading.h"

#include "mc-accessible-names.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McChapterHeading
{
  GtkBox parent_instance;

  GtkLabel *title, *number, *count;
  GtkProgressBar *bar;
  GtkImage *mark;
};

G_DEFINE_FINAL_TYPE (McChapterHeading, mc_chapter_heading, GTK_TYPE_BOX)

void
mc_chapter_heading_set (McChapterHeading *self, const McSection *section, gboolean compact)
{
  const McTally tally = section->tally;
  const char *color = NULL, *mark = mc_tally_get_mark (tally, &color);
  g_autofree char *number = g_strdup_printf (_ ("Chapter %d"), section->number);
  /* Translators: how many levels of a chapter are solved, and how many it has. */
  g_autofree char *count =
      g_strdup_printf (C_ ("chapter", "%d of %d"), tally.n_solved, tally.n_levels);
  g_autofree char *progress = mc_tally_describe (tally);

  gtk_label_set_text (self->title, section->title != NULL ? section->title : number);
  gtk_label_set_text (self->number, section->title != NULL && !compact ? number : "");
  /* Translators: every level of a chapter is solved. */
  gtk_label_set_text (self->count, mark != NULL ? C_ ("chapter", "Finished") : count);
  mc_widget_set_accessible_label (GTK_WIDGET (self->count), progress);
  gtk_progress_bar_set_fraction (self->bar, (double) tally.n_solved / tally.n_levels);
  gtk_widget_set_size_request (GTK_WIDGET (self->bar), compact ? 48 : 160, -1);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), mark == NULL);
  gtk_image_set_from_icon_name (self->mark, mark);
  gtk_widget_set_visible (GTK_WIDGET (self->mark), mark != NULL);

  GtkWidget *box = gtk_widget_get_parent (GTK_WIDGET (self->count));
  gtk_widget_set_css_classes (box, (const char *[]){ mark != NULL ? color : "dim", NULL });
  gtk_widget_set_tooltip_text (box, progress);
}

static void
mc_chapter_heading_class_init (McChapterHeadingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("picker/mc-chapter-heading.ui"));
  gtk_widget_class_bind_template_child (widget_class, McChapterHeading, title);
  gtk_widget_class_bind_template_child (widget_class, McChapterHeading, number);
  gtk_widget_class_bind_template_child (widget_class, McChapterHeading, count);
  gtk_widget_class_bind_template_child (widget_class, McChapterHeading, bar);
  gtk_widget_class_bind_template_child (widget_class, McChapterHeading, mark);
}

static void
mc_chapter_heading_init (McChapterHeading *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

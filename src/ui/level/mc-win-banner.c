#include "mc-win-banner.h"

#include "mc-format.h"
#include "mc-sentences.h"
#include "mc-stock-words.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McWinBanner
{
  GtkBox parent_instance;

  GtkWidget *star;
  GtkLabel *heading, *figures, *remark, *news;
};

G_DEFINE_FINAL_TYPE (McWinBanner, mc_win_banner, GTK_TYPE_BOX)

/* Returns: (transfer full) (nullable): the figure that matters most of those that beat @old. */
static char *
find_better_figure (const McRecord *result, const McRecord *old, McStock stock)
{
  if (result->mirrors < old->mirrors)
    return mc_format_pieces (result->mirrors, stock);
  if (result->moves < old->moves)
    return mc_format_moves (result->moves);
  return result->milliseconds / 1000 < old->milliseconds / 1000
             ? mc_format_time (result->milliseconds)
             : NULL;
}

/* Returns: (transfer full) */
static char *
gather_news (McGame *game, McStanding before)
{
  const McLevelEntry *entry = mc_game_get_entry (game);
  const McRecord *old = mc_game_get_old_record (game);
  const McMilestoneKind milestone = mc_milestone_find (entry, before).kind;
  g_autofree char *best =
      old != NULL ? find_better_figure (mc_game_get_result (game), old, entry->level->stock) : NULL;
  g_autofree char *opened = mc_say_opened_pack (entry, before);
  GString *news = g_string_new (NULL);

  if (best != NULL)
    /* Translators: %s is "6 mirrors", "12 moves" or a time. */
    g_string_printf (news, _ ("New best: %s"), best);
  if (best != NULL && milestone != MC_MILESTONE_NONE)
    g_string_append (news, " · ");
  if (milestone != MC_MILESTONE_NONE)
    g_string_append (news, mc_milestone_name (milestone));
  mc_sentences_append (news, opened);
  return g_string_free (news, FALSE);
}

static char *
remark_on_par (const McRecord *result, McStock stock)
{
  if (mc_record_is_perfect (result))
    return g_strdup (_ ("Par! It cannot be done with fewer."));
  return result->least_mirrors != MC_LEAST_UNKNOWN ? mc_stock_say_par (stock, result->least_mirrors)
                                                   : NULL;
}

char *
mc_win_banner_show (McWinBanner *self, McGame *game, McStanding before)
{
  const McRecord *result = mc_game_get_result (game);
  const McStock stock = mc_game_get_entry (game)->level->stock;
  const gboolean has_star = mc_record_is_perfect (result);
  g_autofree char *figures = mc_format_record (result, stock);
  g_autofree char *remark = remark_on_par (result, stock);
  g_autofree char *news = gather_news (game, before);
  GString *all = g_string_new (gtk_label_get_text (self->heading));

  gtk_image_set_from_icon_name (GTK_IMAGE (self->star),
                                has_star ? "mc-star-symbolic" : "mc-star-outline-symbolic");
  gtk_widget_set_css_classes (self->star, (const char *[]){ has_star ? "earned" : "dim", NULL });
  gtk_label_set_text (self->figures, figures);
  mc_label_show_text (self->remark, remark);
  mc_label_show_text (self->news, news);
  mc_sentences_append (all, figures);
  mc_sentences_append (all, remark);
  mc_sentences_append (all, news);
  return g_string_free (all, FALSE);
}

static void
mc_win_banner_class_init (McWinBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "winbanner");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("level/mc-win-banner.ui"));
  gtk_widget_class_bind_template_child (widget_class, McWinBanner, star);
  gtk_widget_class_bind_template_child (widget_class, McWinBanner, heading);
  gtk_widget_class_bind_template_child (widget_class, McWinBanner, figures);
  gtk_widget_class_bind_template_child (widget_class, McWinBanner, remark);
  gtk_widget_class_bind_template_child (widget_class, McWinBanner, news);
}

static void
mc_win_banner_init (McWinBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

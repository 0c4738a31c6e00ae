#include "mc-ending.h"

#include "mc-accessible-names.h"
#include "mc-app-stores.h"
#include "mc-format.h"
#include "mc-page.h"
#include "mc-sentences.h"
#include "mc-trail.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McEnding
{
  GtkBox parent_instance;

  GtkLabel *heading, *title, *stars, *time, *moves, *stars_left, *news, *way_on;
  McTrail *trail;
  GtkWidget *next, *levels, *earn_star, *daily, *cave;
  McLevelEntry *unstarred, *next_level; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (McEnding, mc_ending, GTK_TYPE_BOX)

/* Returns: (transfer full): the other pack or chapter that has @next, or else its own title. */
static char *
name_next (const McMilestone *milestone, const McLevelEntry *next)
{
  McPack *pack = mc_library_find_pack (mc_app_library (), next->key);
  const McChapter *chapter = mc_chapter_of (pack, next->key);

  if (pack != milestone->pack)
    return mc_pack_dup_title (pack);
  return chapter != NULL && chapter != milestone->chapter ? mc_chapter_name (pack, chapter)
                                                          : mc_level_entry_title (next);
}

static void
show_figures (McEnding *self, const McMilestone *milestone)
{
  const int n_left = milestone->n_levels - milestone->n_stars;
  g_autofree char *stars = g_strdup_printf ("%d/%d", milestone->n_stars, milestone->n_levels);
  g_autofree char *time = mc_format_time (milestone->sum.milliseconds);
  g_autofree char *moves = g_strdup_printf ("%d", milestone->sum.moves);
  g_autofree char *left = g_strdup_printf (
      ngettext ("%d star is still to earn.", "%d stars are still to earn.", n_left), n_left);

  gtk_label_set_text (self->stars, stars);
  gtk_label_set_text (self->time, time);
  gtk_label_set_text (self->moves, moves);
  gtk_label_set_text (self->stars_left, n_left > 0 ? left : _ ("You matched every par."));
  gtk_widget_set_visible (self->earn_star, n_left > 0);
}

static void
show_ways_on (McEnding *self, const McMilestone *milestone, const McLevelEntry *next)
{
  g_autofree char *name = next != NULL ? name_next (milestone, next) : NULL;
  /* Translators: %s is the title of a pack, a chapter or a level. */
  g_autofree char *way_on = name != NULL ? g_strdup_printf (_ ("Up next: %s"), name) : NULL;

  gtk_label_set_text (self->way_on, way_on != NULL ? way_on : _ ("Thank you for playing."));
  gtk_widget_set_visible (self->next, next != NULL);
  gtk_widget_set_visible (self->daily, next == NULL);
  gtk_widget_set_visible (self->cave, next == NULL);
  mc_widget_set_class (self->levels, "suggested-action", next == NULL);
}

static void
name_for_screen_reader (McEnding *self)
{
  GtkLabel *const lines[] = { self->heading, self->title, self->stars_left, self->news,
                              self->way_on };
  g_autoptr (GString) spoken = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    mc_sentences_append (spoken, gtk_label_get_text (lines[i]));
  mc_widget_set_accessible_label (GTK_WIDGET (self), spoken->str);
  mc_widget_name_icon_buttons (GTK_WIDGET (self));
}

GtkWidget *
mc_ending_new (const McMilestone *milestone, const char *news)
{
  McEnding *self = g_object_new (MC_TYPE_ENDING, NULL);
  g_autofree char *title = milestone->chapter != NULL
                               ? mc_chapter_name (milestone->pack, milestone->chapter)
                               : mc_pack_dup_title (milestone->pack);
  /* The win may have been in the middle, with the levels after it solved long ago. */
  McLevelEntry *next = mc_library_next (mc_app_library (), mc_app_settings (),
                                        milestone->levels[milestone->n_levels - 1]->key);

  if (next != NULL)
    self->next_level = mc_level_entry_ref (next);
  if (milestone->unstarred != NULL)
    self->unstarred = mc_level_entry_ref (milestone->unstarred);
  gtk_label_set_text (self->heading, mc_milestone_name (milestone->kind));
  gtk_label_set_text (self->title, title);
  mc_label_show_text (self->news, news);
  if (milestone->n_levels <= MC_TRAIL_MAX_LEVELS)
    mc_trail_show (self->trail, milestone);
  else
    gtk_widget_hide (GTK_WIDGET (self->trail));
  show_figures (self, milestone);
  show_ways_on (self, milestone, next);
  name_for_screen_reader (self);
  return GTK_WIDGET (self);
}

static void
play_next (McEnding *self)
{
  mc_page_go (self, (McDestination){ MC_TO_LEVEL, self->next_level });
}

static void
earn_star (McEnding *self)
{
  mc_page_go (self, (McDestination){ MC_TO_LEVEL, self->unstarred });
}

static void
play_daily (McEnding *self)
{
  mc_page_go (self, (McDestination){ MC_TO_DAILY });
}

static void
enter_cave (McEnding *self)
{
  mc_page_go (self, (McDestination){ MC_TO_WORLDS });
}

static gboolean
mc_ending_grab_focus (GtkWidget *widget)
{
  McEnding *self = MC_ENDING (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->next) ? self->next : self->levels);
}

static void
mc_ending_finalize (GObject *object)
{
  g_clear_pointer (&MC_ENDING (object)->unstarred, mc_level_entry_unref);
  g_clear_pointer (&MC_ENDING (object)->next_level, mc_level_entry_unref);
  G_OBJECT_CLASS (mc_ending_parent_class)->finalize (object);
}

static void
mc_ending_class_init (McEndingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_ending_finalize;
  widget_class->grab_focus = mc_ending_grab_focus;
  g_type_ensure (MC_TYPE_TRAIL);
  gtk_widget_class_set_css_name (widget_class, "ending");
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("level/mc-ending.ui"));
  gtk_widget_class_bind_template_child (widget_class, McEnding, heading);
  gtk_widget_class_bind_template_child (widget_class, McEnding, title);
  gtk_widget_class_bind_template_child (widget_class, McEnding, stars);
  gtk_widget_class_bind_template_child (widget_class, McEnding, time);
  gtk_widget_class_bind_template_child (widget_class, McEnding, moves);
  gtk_widget_class_bind_template_child (widget_class, McEnding, stars_left);
  gtk_widget_class_bind_template_child (widget_class, McEnding, news);
  gtk_widget_class_bind_template_child (widget_class, McEnding, way_on);
  gtk_widget_class_bind_template_child (widget_class, McEnding, trail);
  gtk_widget_class_bind_template_child (widget_class, McEnding, next);
  gtk_widget_class_bind_template_child (widget_class, McEnding, levels);
  gtk_widget_class_bind_template_child (widget_class, McEnding, earn_star);
  gtk_widget_class_bind_template_child (widget_class, McEnding, daily);
  gtk_widget_class_bind_template_child (widget_class, McEnding, cave);
  gtk_widget_class_bind_template_callback (widget_class, play_next);
  gtk_widget_class_bind_template_callback (widget_class, earn_star);
  gtk_widget_class_bind_template_callback (widget_class, play_daily);
  gtk_widget_class_bind_template_callback (widget_class, enter_cave);
}

static void
mc_ending_init (McEnding *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

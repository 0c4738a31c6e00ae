#include "mc-journal-row.h"

#include "mc-journal-picture.h"
#include "mc-journal-stages.h"
#include "mc-map-words.h"
#include "mc-place-words.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McJournalRow
{
  GtkBox parent_instance;

  GtkLabel *heading, *title, *detail, *hops;
  GtkWidget *card, *mark, *travel;
  McJournalPicture *picture;
  GtkWidget *stages; /* (nullable) */
  McPoint beacon;
};

G_DEFINE_FINAL_TYPE (McJournalRow, mc_journal_row, GTK_TYPE_BOX)

static McMapSymbol
choose_symbol (McCave cave, const McJournalEntry *entry)
{
  static const McSymbolKind kinds[] = { [MC_PLACE_NONE] = MC_SYMBOL_COMPASS,
                                        [MC_PLACE_HOME] = MC_SYMBOL_HOME,
                                        [MC_PLACE_VAULT] = MC_SYMBOL_VAULT,
                                        [MC_PLACE_HALL] = MC_SYMBOL_HALL,
                                        [MC_PLACE_SOURCE] = MC_SYMBOL_SOURCE };
  static const guint8 looks[MC_N_CLIMATES] = { MC_LOOK_COLDEST,
                                               (MC_LOOK_COLDEST + MC_LOOK_HOTTEST) / 2,
                                               MC_LOOK_HOTTEST };

  if (entry->place.kind != MC_PLACE_REGION)
    return (McMapSymbol){ kinds[entry->place.kind], entry->tool };
  if (entry->landmark != MC_LANDMARK_NONE)
    return (McMapSymbol){ MC_SYMBOL_LANDMARK, entry->landmark };
  return (McMapSymbol){ MC_SYMBOL_PIECE,
                        .cell = { MC_PIECE_GROWTH, 0,
                                  looks[mc_climate_of_chunk (cave, entry->place.id)] } };
}

static const char *
say_next_stop (const McWorldState *state, const McJournalEntry *entry)
{
  static const char *const prizes[MC_N_CAVE_TOOLS] = {
    N_ ("Go here next, and win the ice tongs."),
    N_ ("Go here next, and win the splitter."),
    N_ ("Go here next, and win the prism."),
  };

  if (entry->place.kind == MC_PLACE_NONE)
    return _ ("Every great hall near here is solved. More lie farther out.");
  if (entry->place.kind == MC_PLACE_SOURCE)
    return _ ("You have all three tools. The journey ends here.");
  return mc_world_totals_has_tool (&state->totals, entry->tool)
             ? _ ("This is the nearest great hall that is still unsolved.")
             : _ (prizes[entry->tool]);
}

static char *
say_detail (McJourney *journey, const McJournalEntry *entry)
{
  if (entry->section == MC_JOURNAL_JOURNEY)
    return g_strdup (say_next_stop (mc_journey_get_state (journey), entry));
  if (entry->section == MC_JOURNAL_REGIONS)
    return mc_place_say_progress (mc_journey_count_region (journey, entry->place.id));
  if (entry->place.kind == MC_PLACE_HOME)
    return g_strdup (_ ("The lamp set out from here."));

  /* Many vaults and halls share a name. */
  g_autofree char *region = mc_region_name (mc_journey_get_cave (journey), entry->place.id);
  return g_strjoin (" · ", mc_map_say_standing (entry->standing), region, NULL);
}

static void
show_words (McJournalRow *self, McJourney *journey, const McJournalEntry *entry, GString *spoken)
{
  const McWorldState *state = mc_journey_get_state (journey);
  const gboolean is_somewhere = entry->place.kind != MC_PLACE_NONE;
  g_autofree char *title =
      is_somewhere ? mc_place_name (state->cave, entry->place) : g_strdup (_ ("The Endless Cave"));
  g_autofree char *detail = say_detail (journey, entry);
  g_autofree char *hops = is_somewhere ? mc_place_say_hops (state->lamp, entry->place.id) : NULL;
  g_autofree char *way = is_somewhere ? mc_place_say_way (state->lamp, entry->place.id) : NULL;

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->detail, detail);
  mc_label_show_text (self->hops, hops);
  g_string_append_printf (spoken, "%s\n%s\n%s", title, detail, is_somewhere ? way : "");
  if (entry->is_followed)
    g_string_append_printf (spoken, " %s", _ ("The compass leads here."));
}

char *
mc_journal_row_show (McJournalRow *self, McJourney *journey, const McJournalEntry *entry,
                     gboolean is_first)
{
  static const char *const headings[] = { N_ ("The Journey"), N_ ("Places"), N_ ("Regions") };
  GString *spoken = g_string_new (NULL);

  mc_label_show_text (self->heading, is_first ? _ (headings[entry->section]) : NULL);
  if (is_first)
    g_string_append_printf (spoken, "%s\n", gtk_label_get_text (self->heading));
  show_words (self, journey, entry, spoken);
  mc_journal_picture_show (self->picture, choose_symbol (mc_journey_get_cave (journey), entry),
                           entry->standing);
  gtk_widget_set_visible (self->mark, entry->is_followed && entry->place.kind != MC_PLACE_NONE);
  mc_widget_set_class (self->card, "followed", entry->is_followed);
  gtk_widget_set_visible (self->travel, entry->can_travel);
  self->beacon = entry->beacon;

  g_clear_pointer (&self->stages, gtk_widget_unparent);
  if (entry->section == MC_JOURNAL_JOURNEY)
    {
      self->stages = mc_journal_stages_new (mc_journey_get_state (journey), spoken);
      gtk_box_append (GTK_BOX (self->card), self->stages);
    }
  return g_string_free (spoken, FALSE);
}

static void
travel (McJournalRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "journal.travel", "(ii)", self->beacon.x,
                              self->beacon.y);
}

static void
mc_journal_row_class_init (McJournalRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MC_TYPE_JOURNAL_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("cave/mc-journal-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, McJournalRow, heading);
  gtk_widget_class_bind_template_child (widget_class, McJournalRow, title);
  gtk_widget_class_bind_template_child (widget_class, McJournalRow, detail);
  gtk_widget_class_bind_template_child (widget_class, McJournalRow, hops);
  gtk_widget_class_bind_template_child (widget_class, McJournalRow, card);
  gtk_widget_class_bind_template_child (widget_class, McJournalRow, mark);
  gtk_widget_class_bind_template_child (widget_class, McJournalRow, travel);
  gtk_widget_class_bind_template_child (widget_class, McJournalRow, picture);
  gtk_widget_class_bind_template_callback (widget_class, travel);
}

static void
mc_journal_row_init (McJournalRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

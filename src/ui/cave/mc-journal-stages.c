#include "mc-journal-stages.h"

#include "mc-itinerary.h"
#include "mc-journal-picture.h"
#include "mc-place-words.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

struct _McJournalStages
{
  GtkBox parent_instance;

  GtkBox *stages;
  GtkWidget *ending;
};

G_DEFINE_FINAL_TYPE (McJournalStages, mc_journal_stages, GTK_TYPE_BOX)

typedef struct
{
  McMapSymbol symbol;
  gboolean is_won;
  const char *name, *state, *tooltip;
} Trophy;

static void
add_trophy (McJournalStages *self, Trophy trophy, GString *spoken)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (MC_RESOURCE ("cave/mc-journal-trophy.ui"));
  GtkWidget *box = GTK_WIDGET (gtk_builder_get_object (builder, "trophy"));

  mc_journal_picture_show (MC_JOURNAL_PICTURE (gtk_builder_get_object (builder, "picture")),
                           trophy.symbol, trophy.is_won ? MC_STANDING_SOLVED : MC_STANDING_UNKNOWN);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "name")), trophy.name);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "state")), trophy.state);
  gtk_widget_set_tooltip_text (box, trophy.tooltip);
  mc_widget_set_class (box, "won", trophy.is_won);
  gtk_box_append (self->stages, box);
  g_string_append_printf (spoken, "\n%s: %s", trophy.name, trophy.state);
}

static Trophy
make_tool_trophy (const McWorldTotals *totals, McCaveTool tool)
{
  static const char *const whereabouts[MC_N_CAVE_TOOLS] = {
    /* Translators: these three tell where a tool is still to be won. */
    N_ ("In the snow"), N_ ("In temperate caves"), N_ ("In the desert")
  };
  const gboolean is_won = mc_world_totals_has_tool (totals, tool);

  return (Trophy){ { MC_SYMBOL_TOOL, tool },
                   is_won,
                   mc_cave_tool_name (tool),
                   is_won ? C_ ("state of a tool", "Won") : _ (whereabouts[tool]),
                   mc_cave_tool_say_use (tool) };
}

static Trophy
make_source_trophy (const McWorldState *state, McChunkId id)
{
  const gboolean is_open = state->totals.tools == (1 << MC_N_CAVE_TOOLS) - 1;
  const char *waiting =
      is_open ? C_ ("state of the Source", "Open") : C_ ("state of the Source", "Sealed");

  return (Trophy){ { MC_SYMBOL_SOURCE },
                   state->totals.has_source,
                   mc_place_room_name (state->cave, id),
                   state->totals.has_source ? C_ ("state of the Source", "Lit") : waiting,
                   is_open ? NULL : mc_place_say_sealed (MC_ROOM_SOURCE, 0) };
}

GtkWidget *
mc_journal_stages_new (const McWorldState *state, GString *spoken)
{
  McJournalStages *self = g_object_new (MC_TYPE_JOURNAL_STAGES, NULL);
  const McItinerary itinerary = mc_itinerary_of (state->cave);
  const gboolean has_itinerary = mc_cave_has_rooms (state->cave);

  for (int i = 0; i < MC_N_CAVE_TOOLS; i++)
    add_trophy (self,
                make_tool_trophy (&state->totals, has_itinerary ? (int) itinerary.biomes[i] : i),
                spoken);
  if (has_itinerary)
    add_trophy (self, make_source_trophy (state, itinerary.source), spoken);
  gtk_widget_set_visible (self->ending, state->totals.has_source);
  return GTK_WIDGET (self);
}

static void
mc_journal_stages_class_init (McJournalStagesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MC_TYPE_JOURNAL_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("cave/mc-journal-stages.ui"));
  gtk_widget_class_bind_template_child (widget_class, McJournalStages, stages);
  gtk_widget_class_bind_template_child (widget_class, McJournalStages, ending);
}

static void
mc_journal_stages_init (McJournalStages *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

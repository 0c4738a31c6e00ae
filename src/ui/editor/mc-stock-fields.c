#include "mc-stock-fields.h"

#include "mc-field-binding.h"
#include "mc-level.h"
#include "mc-playable.h"

#include <glib/gi18n.h>

#define IN_A_ROW 2

static const char *const names[MC_N_STOCK_KINDS] = {
  [MC_STOCK_SPLITTER] = N_ ("Splitters"),
  [MC_STOCK_RED_PRISM] = N_ ("Red prisms"),
  [MC_STOCK_GREEN_PRISM] = N_ ("Green prisms"),
  [MC_STOCK_BLUE_PRISM] = N_ ("Blue prisms"),
};

static GtkWidget *
new_field (McStockKind kind, McDraft *draft)
{
  GtkWidget *field = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *spin = gtk_spin_button_new_with_range (0, MC_LEVEL_MAX_MIRRORS, 1);

  gtk_box_append (GTK_BOX (field), g_object_new (GTK_TYPE_LABEL, "label", _ (names[kind]), "xalign",
                                                 0.0, "mnemonic-widget", spin, "css-classes",
                                                 (const char *[]){ "dim", "small", NULL }, NULL));
  gtk_box_append (GTK_BOX (field), spin);
  mc_field_binding_attach_optional (spin, draft, mc_stock_kinds[kind].key, "0");
  return field;
}

static void
unfold_if_stocked (McDraft *draft, GtkExpander *expander)
{
  if (mc_stock_is_only_mirrors (mc_playable_stock (mc_draft_get_text (draft))))
    return;
  gtk_expander_set_expanded (expander, TRUE);
  /* From here on, folding is the designer's choice. */
  g_signal_handlers_disconnect_by_data (draft, expander);
}

void
mc_stock_fields_attach (GtkGrid *grid, GtkExpander *expander, McDraft *draft)
{
  for (McStockKind kind = MC_STOCK_SPLITTER; kind < MC_N_STOCK_KINDS; kind++)
    {
      const int place = (int) kind - MC_STOCK_SPLITTER;

      gtk_grid_attach (grid, new_field (kind, draft), place % IN_A_ROW, place / IN_A_ROW, 1, 1);
    }
  g_signal_connect_object (draft, "changed", G_CALLBACK (unfold_if_stocked), expander, 0);
  unfold_if_stocked (draft, expander);
}

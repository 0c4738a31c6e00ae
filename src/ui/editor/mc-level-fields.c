#include "mc-level-fields.h"

#include "mc-field-binding.h"
#include "mc-follow.h"
#include "mc-header.h"
#include "mc-level.h"
#include "mc-playable.h"
#include "mc-repair.h"
#include "mc-stock-fields.h"
#include "mc-widget-utils.h"

struct _McLevelFields
{
  GtkBox parent_instance;

  GtkWidget *name, *description, *hint, *author, *mirrors;
  GtkBox *tiers;
  GtkExpander *stock_expander;
  GtkGrid *stock_grid;
  GtkCheckButton *fog;
  GtkToggleButton *tier_buttons[MC_N_DIFFICULTIES];

  McDraft *draft;
};

G_DEFINE_FINAL_TYPE (McLevelFields, mc_level_fields, GTK_TYPE_BOX)

static void
show_difficulty (McLevelFields *self)
{
  g_autofree char *word = mc_header_get (mc_draft_get_text (self->draft), MC_KEY_DIFFICULTY);
  McDifficulty chosen = MC_EASY;
  const gboolean is_known = word != NULL && mc_difficulty_from_string (word, &chosen);

  for (McDifficulty tier = 0; tier < MC_N_DIFFICULTIES; tier++)
    gtk_toggle_button_set_active (self->tier_buttons[tier], is_known && tier == chosen);
}

static void
on_tier_clicked (McLevelFields *self, GtkToggleButton *button)
{
  for (McDifficulty tier = 0; tier < MC_N_DIFFICULTIES; tier++)
    if (button == self->tier_buttons[tier] && gtk_toggle_button_get_active (button))
      mc_draft_set_field (self->draft, MC_KEY_DIFFICULTY, mc_difficulty_to_string (tier),
                          MC_NO_GESTURE);
  show_difficulty (self);
}

static gboolean
has_fog (McLevelFields *self)
{
  return !mc_playable_is_revealed (mc_draft_get_text (self->draft));
}

static void
show_fog (McLevelFields *self)
{
  gtk_check_button_set_active (self->fog, has_fog (self));
}

static void
on_fog_toggled (McLevelFields *self)
{
  const gboolean wanted = gtk_check_button_get_active (self->fog);

  if (wanted != has_fog (self))
    mc_draft_set_optional_field (self->draft, MC_KEY_FOG, wanted ? "yes" : "no", "yes", MC_KEY_FOG);
}

static gboolean
mc_level_fields_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MC_LEVEL_FIELDS (widget)->name);
}

static void
mc_level_fields_class_init (McLevelFieldsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mc_level_fields_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-level-fields.ui"));
  gtk_widget_class_bind_template_child (widget_class, McLevelFields, name);
  gtk_widget_class_bind_template_child (widget_class, McLevelFields, description);
  gtk_widget_class_bind_template_child (widget_class, McLevelFields, hint);
  gtk_widget_class_bind_template_child (widget_class, McLevelFields, author);
  gtk_widget_class_bind_template_child (widget_class, McLevelFields, mirrors);
  gtk_widget_class_bind_template_child (widget_class, McLevelFields, tiers);
  gtk_widget_class_bind_template_child (widget_class, McLevelFields, stock_expander);
  gtk_widget_class_bind_template_child (widget_class, McLevelFields, stock_grid);
  gtk_widget_class_bind_template_child (widget_class, McLevelFields, fog);
}

static void
mc_level_fields_init (McLevelFields *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (McDifficulty tier = 0; tier < MC_N_DIFFICULTIES; tier++)
    {
      GtkWidget *button = gtk_toggle_button_new_with_label (mc_difficulty_label (tier));
      self->tier_buttons[tier] = GTK_TOGGLE_BUTTON (button);
      gtk_widget_set_focus_on_click (button, FALSE);
      mc_follow (button, "clicked", on_tier_clicked, self);
      gtk_box_append (self->tiers, button);
    }
}

void
mc_level_fields_attach (McLevelFields *self, McDraft *draft)
{
  self->draft = draft;
  mc_field_binding_attach_with_fallback (GTK_ENTRY (self->name), draft, MC_KEY_NAME,
                                         mc_repair_default_name ());
  mc_field_binding_attach (self->description, draft, mc_text_key (MC_TEXT_DESCRIPTION));
  mc_field_binding_attach (self->hint, draft, mc_text_key (MC_TEXT_HINT));
  mc_field_binding_attach (self->author, draft, mc_text_key (MC_TEXT_AUTHOR));
  mc_field_binding_attach (self->mirrors, draft, MC_KEY_MIRRORS);
  mc_stock_fields_attach (self->stock_grid, self->stock_expander, draft);
  mc_follow (self->fog, "toggled", on_fog_toggled, self);
  mc_follow (draft, "changed", show_fog, self);
  mc_follow (draft, "changed", show_difficulty, self);
  show_fog (self);
  show_difficulty (self);
}

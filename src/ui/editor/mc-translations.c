#include "mc-translations.h"

#include "mc-field-binding.h"
#include "mc-follow.h"
#include "mc-header.h"
#include "mc-language-button.h"
#include "mc-language-names.h"
#include "mc-level.h"
#include "mc-page.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

/* Any more are still in the file, and in the text pane. */
#define MAX_SECTIONS 60
#define ORIGINAL_KEY "mc-original-of"

static const McText translated_texts[] = { MC_TEXT_NAME, MC_TEXT_DESCRIPTION, MC_TEXT_HINT };

struct _McTranslations
{
  GtkBox parent_instance;

  GtkBox *sections; /* each is named after its language */
  GtkWidget *add_button;

  McDraft *draft;
};

G_DEFINE_FINAL_TYPE (McTranslations, mc_translations, GTK_TYPE_BOX)

static char *
key_for (McText text, const char *language)
{
  return g_strdup_printf ("%s[%s]", mc_text_key (text), language);
}

static GtkWidget *
find_section (McTranslations *self, const char *language)
{
  GtkWidget *section = gtk_widget_get_first_child (GTK_WIDGET (self->sections));

  while (section != NULL && !mc_header_is_same_language (gtk_widget_get_name (section), language))
    section = gtk_widget_get_next_sibling (section);
  return section;
}

static GtkWidget *
section_of (McTranslations *self, GtkWidget *part)
{
  while (gtk_widget_get_parent (part) != GTK_WIDGET (self->sections))
    part = gtk_widget_get_parent (part);
  return part;
}

/* Gives the texts of @section to @language, or drops them for NULL. */
static void
replace_section (McTranslations *self, GtkWidget *section, const char *language)
{
  g_autofree char *text = g_strdup (mc_draft_get_text (self->draft));

  for (gsize i = 0; i < G_N_ELEMENTS (translated_texts); i++)
    {
      g_autofree char *key = key_for (translated_texts[i], gtk_widget_get_name (section));
      g_autofree char *value = mc_header_get (text, key);
      g_autofree char *without = mc_header_set (text, key, "");
      g_autofree char *new_key =
          language != NULL && value != NULL ? key_for (translated_texts[i], language) : NULL;

      g_free (text);
      text = new_key != NULL ? mc_header_set (without, new_key, value) : g_steal_pointer (&without);
    }
  gtk_widget_grab_focus (self->add_button);
  gtk_box_remove (self->sections, section);
  mc_draft_set_text (self->draft, text, MC_NO_GESTURE, NULL);
}

static void
on_remove_clicked (McTranslations *self, GtkWidget *button)
{
  replace_section (self, section_of (self, button), NULL);
}

static void
on_language_changed (McTranslations *self, const char *language, GtkWidget *button)
{
  if (find_section (self, language) != NULL)
    mc_page_tell (self, _ ("The level has a translation into that language already."));
  else
    replace_section (self, section_of (self, button), language);
}

static void
show_original (GtkLabel *label, McDraft *draft)
{
  const McText text = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (label), ORIGINAL_KEY));
  g_autofree char *original = mc_header_get (mc_draft_get_text (draft), mc_text_key (text));
  const char *absent = text == MC_TEXT_NAME          ? _ ("The level has no name.")
                       : text == MC_TEXT_DESCRIPTION ? _ ("The level has no description.")
                                                     : _ ("The level has no hint.");

  gtk_label_set_text (label, original != NULL && *original != '\0' ? original : absent);
}

static void
attach_text (McTranslations *self, GtkBuilder *builder, McText text, const char *language)
{
  g_autofree char *key = key_for (text, language);
  g_autofree char *id = g_strconcat ("original-", mc_text_key (text), NULL);
  GObject *field = gtk_builder_get_object (builder, mc_text_key (text));
  GObject *original = gtk_builder_get_object (builder, id);

  mc_field_binding_attach (GTK_WIDGET (field), self->draft, key);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (field), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  original, NULL, -1);
  g_object_set_data (original, ORIGINAL_KEY, GINT_TO_POINTER (text));
  mc_follow (self->draft, "changed", show_original, original);
  show_original (GTK_LABEL (original), self->draft);
}

static GtkWidget *
add_section (McTranslations *self, const char *language)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (MC_RESOURCE ("mc-translation-section.ui"));
  GtkWidget *section = GTK_WIDGET (gtk_builder_get_object (builder, "section"));
  g_autofree char *name = mc_language_names_find (language);

  for (gsize i = 0; i < G_N_ELEMENTS (translated_texts); i++)
    attach_text (self, builder, translated_texts[i], language);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "language")),
                      name != NULL ? name : language);
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "unknown")), name == NULL);
  mc_follow (gtk_builder_get_object (builder, "change"), "chosen", on_language_changed, self);
  mc_follow (gtk_builder_get_object (builder, "remove"), "clicked", on_remove_clicked, self);
  gtk_widget_set_name (section, language);
  gtk_box_append (self->sections, section);
  return section;
}

static void
show_languages (McTranslations *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_auto (GStrv) languages = mc_header_list_languages (mc_draft_get_text (self->draft));
  for (int i = 0; i < MAX_SECTIONS && languages[i] != NULL; i++)
    if (find_section (self, languages[i]) == NULL)
      add_section (self, languages[i]);
}

static void
on_language_added (McTranslations *self, const char *language)
{
  GtkWidget *section = find_section (self, language);
  GtkWidget *field =
      gtk_widget_get_first_child (section != NULL ? section : add_section (self, language));

  while (!GTK_IS_ENTRY (field))
    field = gtk_widget_get_next_sibling (field);
  gtk_widget_grab_focus (field);
}

static void
mc_translations_class_init (McTranslationsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MC_TYPE_LANGUAGE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-translations.ui"));
  gtk_widget_class_bind_template_child (widget_class, McTranslations, sections);
  gtk_widget_class_bind_template_child (widget_class, McTranslations, add_button);
  gtk_widget_class_bind_template_callback (widget_class, on_language_added);
}

static void
mc_translations_init (McTranslations *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mc_translations_attach (McTranslations *self, McDraft *draft)
{
  self->draft = draft;
  mc_follow (draft, "changed", show_languages, self);
  g_signal_connect_after (self, "map", G_CALLBACK (show_languages), NULL);
}

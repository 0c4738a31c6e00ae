#include "mc-translations.h"

#include "mc-field-binding.h"
#include "mc-follow.h"
#include "mc-header.h"
#include "mc-level.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

/* Any more are still in the file, and in the text pane. */
#define MAX_SECTIONS 60
#define LANGUAGE_PATTERN "^[a-z]{2,3}([_-][a-z0-9]{2,8})*(@[a-z]+)?$"

static const McText translated_texts[] = { MC_TEXT_NAME, MC_TEXT_DESCRIPTION, MC_TEXT_HINT };

struct _McTranslations
{
  GtkBox parent_instance;

  GtkBox *sections; /* each is named after its language */
  GtkEditable *code;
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

static void
on_remove_clicked (McTranslations *self, GtkWidget *button)
{
  GtkWidget *section = gtk_widget_get_parent (gtk_widget_get_parent (button));
  g_autofree char *text = g_strdup (mc_draft_get_text (self->draft));

  for (gsize i = 0; i < G_N_ELEMENTS (translated_texts); i++)
    {
      g_autofree char *key = key_for (translated_texts[i], gtk_widget_get_name (section));
      g_autofree char *before = text;
      text = mc_header_set (before, key, "");
    }
  gtk_widget_grab_focus (GTK_WIDGET (self->code));
  gtk_box_remove (self->sections, section);
  mc_draft_set_text (self->draft, text, MC_NO_GESTURE, NULL);
}

static GtkWidget *
add_section (McTranslations *self, const char *language)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (MC_RESOURCE ("mc-translation-section.ui"));
  GtkWidget *section = GTK_WIDGET (gtk_builder_get_object (builder, "section"));

  for (gsize i = 0; i < G_N_ELEMENTS (translated_texts); i++)
    {
      g_autofree char *key = key_for (translated_texts[i], language);
      GObject *entry = gtk_builder_get_object (builder, mc_text_key (translated_texts[i]));
      mc_field_binding_attach (GTK_WIDGET (entry), self->draft, key);
    }
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "language")), language);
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
on_code_changed (McTranslations *self)
{
  gtk_widget_set_sensitive (
      self->add_button, g_regex_match_simple (LANGUAGE_PATTERN, gtk_editable_get_text (self->code),
                                              G_REGEX_CASELESS, 0));
}

static void
on_add (McTranslations *self)
{
  const char *language = gtk_editable_get_text (self->code);
  GtkWidget *section = find_section (self, language);

  if (!gtk_widget_get_sensitive (self->add_button))
    return;
  if (section == NULL)
    section = add_section (self, language);
  gtk_widget_grab_focus (gtk_widget_get_next_sibling (gtk_widget_get_first_child (section)));
  gtk_editable_set_text (self->code, "");
}

static void
mc_translations_class_init (McTranslationsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-translations.ui"));
  gtk_widget_class_bind_template_child (widget_class, McTranslations, sections);
  gtk_widget_class_bind_template_child (widget_class, McTranslations, code);
  gtk_widget_class_bind_template_child (widget_class, McTranslations, add_button);
  gtk_widget_class_bind_template_callback (widget_class, on_code_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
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

#include "mc-language-button.h"

#include "mc-language-names.h"
#include "mc-widget-utils.h"

#define CODE_PATTERN "^[a-z]{2,3}(_[A-Z]{2})?(@[a-z]+)?$"

struct _McLanguageButton
{
  GtkBox parent_instance;

  GtkMenuButton *button;
  GtkEditable *search;
  GtkStringList *names;
  GtkWidget *nothing;

  GPtrArray *languages; /* (nullable): McLanguageName, read when the list first opens */
  GPtrArray *codes;     /* of the names on show */
};

G_DEFINE_FINAL_TYPE (McLanguageButton, mc_language_button, GTK_TYPE_BOX)

static guint chosen_signal;

/* The language whose code was typed comes first. Typing also finds rare ones that are not listed.
 */
static void
show_matches (McLanguageButton *self)
{
  const char *typed = gtk_editable_get_text (self->search);
  g_autofree char *typed_name =
      g_regex_match_simple (CODE_PATTERN, typed, 0, 0) ? mc_language_names_find (typed) : NULL;
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  if (self->languages == NULL)
    self->languages = mc_language_names_list ();
  g_ptr_array_set_size (self->codes, 0);
  for (guint i = 0; i < self->languages->len; i++)
    {
      const McLanguageName *language = self->languages->pdata[i];
      const gboolean is_typed = g_strcmp0 (language->name, typed_name) == 0;

      if (is_typed)
        g_clear_pointer (&typed_name, g_free);
      if (is_typed || *typed == '\0' || g_str_match_string (typed, language->name, TRUE))
        {
          g_ptr_array_insert (self->codes, is_typed ? 0 : -1, g_strdup (language->code));
          g_ptr_array_insert (names, is_typed ? 0 : -1, language->name);
        }
    }
  if (typed_name != NULL)
    {
      g_ptr_array_add (self->codes, g_strdup (typed));
      g_ptr_array_add (names, typed_name);
    }
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          (const char **) names->pdata);
  gtk_widget_set_visible (self->nothing, names->len == 0);
}

static void
on_opened (McLanguageButton *self)
{
  gtk_editable_set_text (self->search, "");
  show_matches (self);
}

static void
on_row_activated (McLanguageButton *self, guint position)
{
  if (position >= self->codes->len)
    return;

  g_autofree char *code = g_strdup (self->codes->pdata[position]);
  gtk_menu_button_popdown (self->button);
  g_signal_emit (self, chosen_signal, 0, code);
}

static void
on_search_activated (McLanguageButton *self)
{
  on_row_activated (self, 0);
}

static void
mc_language_button_set_property (GObject *object, guint id, const GValue *value,
                                 GParamSpec *property)
{
  gtk_menu_button_set_label (MC_LANGUAGE_BUTTON (object)->button, g_value_get_string (value));
}

static gboolean
mc_language_button_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MC_LANGUAGE_BUTTON (widget)->button));
}

static void
mc_language_button_finalize (GObject *object)
{
  McLanguageButton *self = MC_LANGUAGE_BUTTON (object);

  g_clear_pointer (&self->languages, g_ptr_array_unref);
  g_ptr_array_unref (self->codes);
  G_OBJECT_CLASS (mc_language_button_parent_class)->finalize (object);
}

static void
mc_language_button_class_init (McLanguageButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mc_language_button_set_property;
  object_class->finalize = mc_language_button_finalize;
  widget_class->grab_focus = mc_language_button_grab_focus;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  chosen_signal = g_signal_new ("chosen", MC_TYPE_LANGUAGE_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-language-button.ui"));
  gtk_widget_class_bind_template_child (widget_class, McLanguageButton, button);
  gtk_widget_class_bind_template_child (widget_class, McLanguageButton, search);
  gtk_widget_class_bind_template_child (widget_class, McLanguageButton, names);
  gtk_widget_class_bind_template_child (widget_class, McLanguageButton, nothing);
  gtk_widget_class_bind_template_callback (widget_class, on_opened);
  gtk_widget_class_bind_template_callback (widget_class, show_matches);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
}

static void
mc_language_button_init (McLanguageButton *self)
{
  self->codes = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

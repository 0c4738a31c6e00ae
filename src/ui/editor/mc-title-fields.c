#include "mc-title-fields.h"

#include "mc-header.h"
#include "mc-language-button.h"
#include "mc-language-names.h"
#include "mc-widget-utils.h"

struct _McTitleFields
{
  GtkBox parent_instance;

  GtkEditable *plain;
  GtkWidget *scroller;
  GtkBox *rows;

  GHashTable *fields; /* a language's code to its GtkEditable */
  McTitle title;
};

G_DEFINE_FINAL_TYPE (McTitleFields, mc_title_fields, GTK_TYPE_BOX)

GtkEditable *
mc_box_append_field (GtkBox *box, const char *caption, const char *text)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  GtkWidget *field = g_object_new (GTK_TYPE_ENTRY, "text", text != NULL ? text : "", "width-chars",
                                   8, "activates-default", TRUE, "truncate-multiline", TRUE, NULL);

  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", caption, "xalign", 0.0, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "mnemonic-widget", field, "css-classes",
                                     (const char *[]){ "dim", "small", NULL }, NULL));
  gtk_box_append (row, field);
  gtk_box_append (box, GTK_WIDGET (row));
  return GTK_EDITABLE (field);
}

char *
mc_field_read (GtkEditable *field)
{
  return mc_header_clean_value (gtk_editable_get_text (field));
}

static gboolean
is_language (gpointer code, gpointer field, gpointer wanted)
{
  return mc_header_is_same_language (code, wanted);
}

static GtkEditable *
add_language (McTitleFields *self, const char *code, const char *text)
{
  g_autofree char *name = mc_language_names_find (code);
  GtkEditable *field = mc_box_append_field (self->rows, name != NULL ? name : code, text);

  g_object_bind_property (self->plain, "text", field, "placeholder-text", G_BINDING_SYNC_CREATE);
  g_hash_table_insert (self->fields, g_strdup (code), field);
  gtk_widget_show (self->scroller);
  return field;
}

static void
on_language_chosen (McTitleFields *self, const char *code)
{
  GtkEditable *field = g_hash_table_find (self->fields, is_language, (gpointer) code);

  gtk_widget_grab_focus (GTK_WIDGET (field != NULL ? field : add_language (self, code, NULL)));
}

static void
mc_title_fields_finalize (GObject *object)
{
  McTitleFields *self = MC_TITLE_FIELDS (object);

  g_hash_table_unref (self->fields);
  g_hash_table_unref (self->title.translations);
  g_free (self->title.plain);
  G_OBJECT_CLASS (mc_title_fields_parent_class)->finalize (object);
}

static void
mc_title_fields_class_init (McTitleFieldsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_title_fields_finalize;
  g_type_ensure (MC_TYPE_LANGUAGE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, MC_RESOURCE ("mc-title-fields.ui"));
  gtk_widget_class_bind_template_child (widget_class, McTitleFields, plain);
  gtk_widget_class_bind_template_child (widget_class, McTitleFields, scroller);
  gtk_widget_class_bind_template_child (widget_class, McTitleFields, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_language_chosen);
}

static void
mc_title_fields_init (McTitleFields *self)
{
  self->fields = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->title.translations = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

McTitleFields *
mc_title_fields_new (const McTitle *title, const char *fallback)
{
  McTitleFields *self = g_object_new (MC_TYPE_TITLE_FIELDS, NULL);
  g_autoptr (GList) codes =
      title != NULL
          ? g_list_sort (g_hash_table_get_keys (title->translations), (GCompareFunc) strcmp)
          : NULL;

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->plain), fallback);
  if (title != NULL && title->plain != NULL)
    gtk_editable_set_text (self->plain, title->plain);
  for (const GList *code = codes; code != NULL; code = code->next)
    add_language (self, code->data, g_hash_table_lookup (title->translations, code->data));
  return self;
}

static void
read_translation (gpointer code, gpointer field, gpointer translations)
{
  g_hash_table_insert (translations, code, mc_field_read (field));
}

const McTitle *
mc_title_fields_read (McTitleFields *self)
{
  g_autofree char *typed = mc_field_read (self->plain);

  g_free (self->title.plain);
  self->title.plain =
      g_strdup (*typed != '\0' ? typed : gtk_entry_get_placeholder_text (GTK_ENTRY (self->plain)));
  g_hash_table_foreach (self->fields, read_translation, self->title.translations);
  return &self->title;
}

gboolean
mc_title_fields_are_empty (McTitleFields *self)
{
  g_autofree char *typed = mc_field_read (self->plain);

  return *typed == '\0' && g_hash_table_size (self->fields) == 0;
}

#include "mc-language-names.h"

#include <json-glib/json-glib.h>
#include <libintl.h>

#define LANGUAGES "639-2"
#define COUNTRIES "3166-1"

/* "řečtina, moderní (1453-)" and "Dutch; Flemish" become "Řečtina, moderní" and "Dutch". */
static char *
shorten (const char *name)
{
  g_autofree char *first = g_strchomp (g_strndup (name, strcspn (name, ";(")));
  GString *shown = g_string_new (*first != '\0' ? g_utf8_next_char (first) : "");

  g_string_prepend_unichar (shown, g_unichar_totitle (g_utf8_get_char (first)));
  return g_string_free (shown, FALSE);
}

/* Returns: (transfer full): each entry's shortest code, to its translated name. */
static GHashTable *
read_names (const char *standard)
{
  g_autofree char *domain = g_strconcat ("iso_", standard, NULL);
  g_autofree char *path =
      g_strconcat (MC_ISO_CODES_PREFIX "/share/iso-codes/json/", domain, ".json", NULL);
  g_autoptr (JsonParser) parser = json_parser_new ();
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  if (!json_parser_load_from_file (parser, path, NULL))
    return names;
  bindtextdomain (domain, MC_ISO_CODES_PREFIX "/share/locale");
  bind_textdomain_codeset (domain, "UTF-8");

  JsonArray *entries =
      json_object_get_array_member (json_node_get_object (json_parser_get_root (parser)), standard);
  for (guint i = 0; i < json_array_get_length (entries); i++)
    {
      JsonObject *entry = json_array_get_object_element (entries, i);
      const char *code = json_object_get_string_member_with_default (
          entry, "alpha_2", json_object_get_string_member (entry, "alpha_3"));
      const char *name = json_object_get_string_member_with_default (
          entry, "common_name", json_object_get_string_member (entry, "name"));

      g_hash_table_insert (names, g_strdup (code), shorten (dgettext (domain, name)));
    }
  return names;
}

static char *
name_in (GHashTable *languages, GHashTable *countries, const char *code)
{
  g_auto (GStrv) parts = g_strsplit_set (code, "_-@", 2);
  g_autofree char *first = g_ascii_strdown (parts[0] != NULL ? parts[0] : "", -1);
  const char *language = g_hash_table_lookup (languages, first);

  if (language == NULL || parts[1] == NULL)
    return g_strdup (language);

  const char *country = g_hash_table_lookup (countries, parts[1]);
  return g_strdup_printf ("%s (%s)", language, country != NULL ? country : parts[1]);
}

char *
mc_language_names_find (const char *code)
{
  g_autoptr (GHashTable) languages = read_names (LANGUAGES);
  g_autoptr (GHashTable) countries = read_names (COUNTRIES);

  return name_in (languages, countries, code);
}

static void
free_name (gpointer data)
{
  McLanguageName *self = data;

  g_free (self->code);
  g_free (self->name);
  g_free (self);
}

/* Decomposed, a letter with an accent stays beside its plain one even in the C locale. */
static int
compare_names (gconstpointer a, gconstpointer b)
{
  g_autofree char *first =
      g_utf8_normalize ((*(McLanguageName *const *) a)->name, -1, G_NORMALIZE_NFD);
  g_autofree char *second =
      g_utf8_normalize ((*(McLanguageName *const *) b)->name, -1, G_NORMALIZE_NFD);

  return strcoll (first, second);
}

static void
add_name (GPtrArray *list, const char *code, char *name)
{
  if (name != NULL)
    g_ptr_array_add (
        list, g_memdup2 (&(McLanguageName){ g_strdup (code), name }, sizeof (McLanguageName)));
}

GPtrArray *
mc_language_names_list (void)
{
  static const char *const regional[] = { "pt_BR", "zh_CN", "zh_TW" };
  g_autoptr (GHashTable) languages = read_names (LANGUAGES);
  g_autoptr (GHashTable) countries = read_names (COUNTRIES);
  g_autofree const char **codes = (const char **) g_hash_table_get_keys_as_array (languages, NULL);
  GPtrArray *list = g_ptr_array_new_with_free_func (free_name);

  for (const char **code = codes; *code != NULL; code++)
    if (strlen (*code) == 2)
      add_name (list, *code, name_in (languages, countries, *code));
  for (gsize i = 0; i < G_N_ELEMENTS (regional); i++)
    add_name (list, regional[i], name_in (languages, countries, regional[i]));
  g_ptr_array_sort (list, compare_names);
  return list;
}

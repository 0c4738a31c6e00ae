#include "mc-environment.h"

GStrv
mc_environment_get_original (void)
{
  static GStrv original;

  if (original == NULL)
    original = g_get_environ ();
  return original;
}

void
mc_environment_set (const char *name, const char *value)
{
  g_autofree char *entry = g_strconcat (name, "=", value, NULL);

  mc_environment_get_original ();
  /* For a variable that exists, this swaps one pointer. An interned string is never freed, so a
   * worker in getenv() or gettext() reads the whole old value or the whole new one. */
  putenv ((char *) g_intern_string (entry));
}

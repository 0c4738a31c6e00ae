#include "mc-libarchive.h"

#include <dlfcn.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <locale.h>

#define LIBRARY "libarchive.so.13"

static McLibarchive functions;

/* Returns: (nullable): why it failed. */
static gpointer
load (gpointer unused)
{
  void *library = dlopen (LIBRARY, RTLD_LAZY);

  if (library == NULL)
    return g_strdup (dlerror ());
#define FIND_FUNCTION(name) functions.name = dlsym (library, "archive_" #name);
  MC_LIBARCHIVE_FUNCTIONS (FIND_FUNCTION)
  return NULL;
}

McLibarchive *
mc_libarchive_begin (GError **error)
{
  static GOnce once = G_ONCE_INIT;
  const char *failure = g_once (&once, load, NULL);

  if (failure != NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                   _ ("Zip files need the library libarchive, which cannot be loaded: %s"),
                   failure);
      return NULL;
    }
  uselocale (newlocale (LC_CTYPE_MASK, "C.UTF-8", duplocale (LC_GLOBAL_LOCALE)));
  return &functions;
}

void
mc_libarchive_end (McLibarchive *self)
{
  locale_t own = uselocale (LC_GLOBAL_LOCALE);

  if (own != LC_GLOBAL_LOCALE)
    freelocale (own);
}

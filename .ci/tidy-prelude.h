/* clang-tidy reads this before each file. It walks every function in GLib's and GTK's headers, and
 * most of those are the five that each type gets for g_autoptr, so they shrink to one declaration.
 */
#include <glib.h>

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
  typedef Type *_GLIB_AUTOPTR_TYPENAME (Type);                                                     \
  void _GLIB_AUTOPTR_FUNC_NAME (Type) (Type **);

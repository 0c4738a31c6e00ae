#include "mc-page.h"

typedef struct
{
  char *title;
} McPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (McPage, mc_page, GTK_TYPE_BOX)

static guint title_changed_signal;

void
mc_page_set_title (McPage *self, const char *title)
{
  McPagePrivate *priv = mc_page_get_instance_private (self);
  char *copy = g_strdup (title);

  g_free (priv->title);
  priv->title = copy;
  g_signal_emit (self, title_changed_signal, 0);
}

const char *
mc_page_get_title (McPage *self)
{
  const McPagePrivate *priv = mc_page_get_instance_private (self);

  return priv->title;
}

static void
mc_page_finalize (GObject *object)
{
  const McPagePrivate *priv = mc_page_get_instance_private (MC_PAGE (object));

  g_free (priv->title);
  G_OBJECT_CLASS (mc_page_parent_class)->finalize (object);
}

static void
mc_page_class_init (McPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_page_finalize;
  title_changed_signal = g_signal_new ("title-changed", MC_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
}

static void
mc_page_init (McPage *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

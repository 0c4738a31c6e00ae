#include "mc-stock-words.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name, *chosen, *put;
} words[MC_N_STOCK_KINDS] = {
  [MC_STOCK_MIRROR] = { N_ ("Mirror"), N_ ("The mirror is chosen."),
                        N_ ("Put a mirror in the ring.") },
  [MC_STOCK_SPLITTER] = { N_ ("Splitter"), N_ ("The splitter is chosen."),
                          N_ ("Put a splitter in the ring.") },
  [MC_STOCK_RED_PRISM] = { N_ ("Red prism"), N_ ("The red prism is chosen."),
                           N_ ("Put a red prism in the ring.") },
  [MC_STOCK_GREEN_PRISM] = { N_ ("Green prism"), N_ ("The green prism is chosen."),
                             N_ ("Put a green prism in the ring.") },
  [MC_STOCK_BLUE_PRISM] = { N_ ("Blue prism"), N_ ("The blue prism is chosen."),
                            N_ ("Put a blue prism in the ring.") },
};

const char *
mc_stock_name (McStockKind kind)
{
  return _ (words[kind].name);
}

const char *
mc_stock_say_chosen (McStockKind kind)
{
  return _ (words[kind].chosen);
}

const char *
mc_stock_say_put (McStockKind kind)
{
  return _ (words[kind].put);
}

char *
mc_stock_say_left (McStockKind kind, int left)
{
  switch (kind)
    {
    case MC_STOCK_SPLITTER:
      return g_strdup_printf (ngettext ("%d splitter is left.", "%d splitters are left.", left),
                              left);
    case MC_STOCK_RED_PRISM:
      return g_strdup_printf (ngettext ("%d red prism is left.", "%d red prisms are left.", left),
                              left);
    case MC_STOCK_GREEN_PRISM:
      return g_strdup_printf (
          ngettext ("%d green prism is left.", "%d green prisms are left.", left), left);
    case MC_STOCK_BLUE_PRISM:
      return g_strdup_printf (ngettext ("%d blue prism is left.", "%d blue prisms are left.", left),
                              left);
    default:
      return g_strdup_printf (ngettext ("%d mirror is left.", "%d mirrors are left.", left), left);
    }
}

char *
mc_stock_say_par (McStock stock, int par)
{
  return g_strdup_printf (mc_stock_is_only_mirrors (stock)
                              ? ngettext ("Par is %d mirror.", "Par is %d mirrors.", par)
                              : ngettext ("Par is %d piece.", "Par is %d pieces.", par),
                          par);
}

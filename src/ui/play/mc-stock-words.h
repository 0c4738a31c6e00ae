/* Each kind of the player's pieces, in whole translated sentences. */
#pragma once

#include "mc-stock.h"

/* "Red prism" */
const char *mc_stock_name (McStockKind kind);

/* "The red prism is chosen." */
const char *mc_stock_say_chosen (McStockKind kind);

/* "Put a red prism in the ring." */
const char *mc_stock_say_put (McStockKind kind);

/* Returns: (transfer full): "2 red prisms are left." */
char *mc_stock_say_left (McStockKind kind, int left);

/* Returns: (transfer full): "Par is 6 mirrors.", or pieces if @stock has others. */
char *mc_stock_say_par (McStock stock, int par);

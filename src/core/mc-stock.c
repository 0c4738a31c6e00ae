#include "mc-stock.h"

const McStockInfo mc_stock_kinds[MC_N_STOCK_KINDS] = {
  [MC_STOCK_MIRROR] = { { MC_PIECE_MIRROR }, "mirror", "max_mirrors" },
  [MC_STOCK_SPLITTER] = { { MC_PIECE_SPLITTER }, "splitter", "max_splitters" },
  [MC_STOCK_RED_PRISM] = { { MC_PIECE_PRISM, .color = MC_RED }, "red-prism", "max_red_prisms" },
  [MC_STOCK_GREEN_PRISM] = { { MC_PIECE_PRISM, .color = MC_GREEN },
                             "green-prism",
                             "max_green_prisms" },
  [MC_STOCK_BLUE_PRISM] = { { MC_PIECE_PRISM, .color = MC_BLUE }, "blue-prism", "max_blue_prisms" },
};

static const char *const slant_signs[] = { [MC_SLASH] = "/", [MC_BACKSLASH] = "\\" };
static const char *const slant_words[] = { [MC_SLASH] = "slash", [MC_BACKSLASH] = "backslash" };

int
mc_stock_total (McStock self)
{
  int total = 0;

  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    total += self.counts[kind];
  return total;
}

McStockKind
mc_stock_kind_of (McCell cell)
{
  McStockKind kind = 0;

  while (kind < MC_N_STOCK_KINDS && !mc_cell_equal (cell, mc_stock_piece (kind, cell.variant)))
    kind++;
  return kind;
}

McCell
mc_stock_piece (McStockKind kind, McSlant slant)
{
  McCell piece = mc_stock_kinds[kind].piece;

  piece.variant = slant;
  return piece;
}

char *
mc_placement_to_text (McPlacement self)
{
  const McStockKind kind = mc_stock_kind_of (self.cell);
  g_autofree char *place = g_strdup_printf ("%d,%d", self.at.x, self.at.y);

  return g_strjoin (",", place, slant_signs[self.cell.variant],
                    kind != MC_STOCK_MIRROR ? mc_stock_kinds[kind].word : NULL, NULL);
}

JsonNode *
mc_placement_to_json (McPlacement self)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "x", self.at.x);
  json_object_set_int_member (object, "y", self.at.y);
  json_object_set_string_member (object, "type", slant_signs[self.cell.variant]);
  json_object_set_string_member (object, "piece",
                                 mc_stock_kinds[mc_stock_kind_of (self.cell)].word);
  return json_node_init_object (json_node_alloc (), object);
}

static gboolean
make_placement (gint64 x, gint64 y, const char *type, const char *piece, McPlacement *self)
{
  McStockKind kind = MC_STOCK_MIRROR;

  while (piece != NULL && !g_str_equal (piece, mc_stock_kinds[kind].word))
    if (++kind == MC_N_STOCK_KINDS)
      return FALSE;
  self->at = (McPoint){ (int) CLAMP (x, -1, G_MAXINT16), (int) CLAMP (y, -1, G_MAXINT16) };
  for (McSlant slant = MC_SLASH; slant <= MC_BACKSLASH; slant++)
    if (g_strcmp0 (type, slant_signs[slant]) == 0 || g_strcmp0 (type, slant_words[slant]) == 0)
      {
        self->cell = mc_stock_piece (kind, slant);
        return TRUE;
      }
  return FALSE;
}

gboolean
mc_placement_from_text (const char *text, McPlacement *self)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  gint64 x = 0, y = 0;

  return (g_strv_length (parts) == 3 || g_strv_length (parts) == 4)
         && g_ascii_string_to_signed (g_strstrip (parts[0]), 10, G_MININT64, G_MAXINT64, &x, NULL)
         && g_ascii_string_to_signed (g_strstrip (parts[1]), 10, G_MININT64, G_MAXINT64, &y, NULL)
         && make_placement (x, y, parts[2], parts[3], self);
}

static JsonNode *
get_member (JsonNode *node, const char *name, GType type)
{
  JsonNode *member = JSON_NODE_HOLDS_OBJECT (node)
                         ? json_object_get_member (json_node_get_object (node), name)
                         : NULL;

  return member != NULL && json_node_get_value_type (member) == type ? member : NULL;
}

gboolean
mc_placement_from_json (JsonNode *node, McPlacement *self)
{
  JsonNode *x = get_member (node, "x", G_TYPE_INT64), *y = get_member (node, "y", G_TYPE_INT64);
  JsonNode *type = get_member (node, "type", G_TYPE_STRING);
  JsonNode *piece = get_member (node, "piece", G_TYPE_STRING);

  return x != NULL && y != NULL && type != NULL
         && make_placement (json_node_get_int (x), json_node_get_int (y),
                            json_node_get_string (type),
                            piece != NULL ? json_node_get_string (piece) : NULL, self);
}

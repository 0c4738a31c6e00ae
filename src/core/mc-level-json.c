#include "mc-level-json.h"

#include "mc-optics.h"

static void
set_color (JsonObject *object, McCell cell)
{
  const McLightColor color = cell.piece == MC_PIECE_LAMP ? mc_lamp_color (cell) : cell.color;

  json_object_set_string_member (object, "colour", mc_light_color_word (color));
}

static JsonObject *
pointing_piece_to_json (const McGrid *grid, McPoint at)
{
  JsonObject *piece = json_object_new ();

  json_object_set_int_member (piece, "x", at.x);
  json_object_set_int_member (piece, "y", at.y);
  json_object_set_string_member (piece, "direction",
                                 mc_direction_to_string (mc_grid_get (grid, at).variant));
  return piece;
}

static JsonArray *
pointing_pieces_to_json (const McGrid *grid, const McPoint *places, int count)
{
  JsonArray *pieces = json_array_new ();

  for (int i = 0; i < count; i++)
    {
      JsonObject *piece = pointing_piece_to_json (grid, places[i]);

      set_color (piece, mc_grid_get (grid, places[i]));
      json_array_add_object_element (pieces, piece);
    }
  return pieces;
}

static JsonArray *
grid_to_json (const McLevel *self)
{
  JsonArray *rows = json_array_sized_new (self->grid->height);

  for (int y = 0, i = 0; y < self->grid->height; y++)
    {
      JsonArray *row = json_array_sized_new (self->grid->width);

      for (int x = 0; x < self->grid->width; x++, i++)
        {
          char symbol[8] = { 0 };

          g_unichar_to_utf8 (mc_level_symbol_at (self, i), symbol);
          json_array_add_string_element (row, symbol);
        }
      json_array_add_array_element (rows, row);
    }
  return rows;
}

static JsonObject *
legend_entry_to_json (McCell cell)
{
  const McPieceInfo *info = &mc_pieces[cell.piece];
  JsonObject *entry = json_object_new ();

  json_object_set_string_member (entry, "piece", info->word);
  set_color (entry, cell);
  if (info->variants == MC_VARIANT_DIRECTION)
    json_object_set_string_member (entry, "direction", mc_direction_to_string (cell.variant));
  else if (info->variants == MC_VARIANT_SLANT)
    json_object_set_string_member (entry, "type", cell.variant == MC_SLASH ? "/" : "\\");
  else if (info->variants == MC_VARIANT_NUMBER)
    json_object_set_int_member (entry, "number", cell.variant + 1);
  return entry;
}

static JsonObject *
legend_to_json (const McLegend *legend)
{
  JsonObject *object = json_object_new ();

  for (int letter = 0; legend != NULL && letter < MC_LEGEND_SIZE; letter++)
    if (mc_legend_has (legend, letter))
      json_object_set_object_member (object, (const char[]){ (char) letter, '\0' },
                                     legend_entry_to_json (legend->cells[letter]));
  return object;
}

JsonNode *
mc_level_to_json (const McLevel *self)
{
  const McGrid *grid = self->grid;
  g_autoptr (JsonObject) level = json_object_new ();

  json_object_set_int_member (level, "id", self->id);
  for (McText text = 0; text < MC_N_TEXTS; text++)
    json_object_set_string_member (level, mc_text_key (text),
                                   self->texts[text] != NULL ? self->texts[text] : "");
  json_object_set_string_member (level, "difficulty", mc_difficulty_to_string (self->difficulty));
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    json_object_set_int_member (level, mc_stock_kinds[kind].key, self->stock.counts[kind]);
  json_object_set_boolean_member (level, "fog", !self->is_revealed);
  json_object_set_int_member (level, "width", grid->width);
  json_object_set_int_member (level, "height", grid->height);
  json_object_set_array_member (level, "grid", grid_to_json (self));
  json_object_set_object_member (level, "legend", legend_to_json (self->legend));
  json_object_set_object_member (level, "lamp", pointing_piece_to_json (grid, grid->lamps[0]));
  json_object_set_object_member (level, "target", pointing_piece_to_json (grid, grid->targets[0]));
  json_object_set_array_member (level, "lamps",
                                pointing_pieces_to_json (grid, grid->lamps, grid->n_lamps));
  json_object_set_array_member (level, "targets",
                                pointing_pieces_to_json (grid, grid->targets, grid->n_targets));
  return json_node_init_object (json_node_alloc (), level);
}

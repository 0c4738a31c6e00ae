/* Every entry of the table of pieces is whole. It is tested here, where the shapes are too. */
#include "mc-shapes.h"
#include "mc-stock.h"
#include "mc-test.h"

static int
count_variants (const McPieceInfo *info)
{
  static const int counts[] = {
    [MC_VARIANT_NONE] = 1,  [MC_VARIANT_DIRECTION] = 4, [MC_VARIANT_SLANT] = 2,
    [MC_VARIANT_DIGIT] = 1, [MC_VARIANT_NUMBER] = 1,    [MC_VARIANT_TOOL] = MC_N_CAVE_TOOLS
  };

  return counts[info->variants];
}

static void
test_entries (void)
{
  for (McPiece piece = 0; piece < MC_N_PIECES; piece++)
    {
      const McPieceInfo *info = &mc_pieces[piece];
      const McCell sample = mc_piece_sample (piece);
      const gboolean is_in_levels = mc_cell_has_trait (sample, MC_TRAIT_IN_LEVELS);

      g_assert_nonnull (info->word);
      g_assert_cmpint (info->optics, !=, 0);
      for (int variant = 0; variant < count_variants (info); variant++)
        {
          g_assert_nonnull (info->names[variant]);
          g_assert_cmpuint (info->symbols[variant], !=, 0);
        }
      g_assert_cmpint (mc_shape_has_layer (sample, MC_LAYER_TOP), !=,
                       mc_cell_has_trait (sample, MC_TRAIT_GROUND));
      g_assert_cmpint (mc_stock_kind_of (sample) != MC_N_STOCK_KINDS, ==,
                       mc_cell_has_trait (sample, MC_TRAIT_PLAYERS));
      g_assert_cmpint (info->toolbox.place > 0 && info->toolbox.name != NULL
                           && info->toolbox.key != NULL && info->toolbox.advice != NULL,
                       ==, is_in_levels);
      g_assert_cmpint (info->rule.place > 0 && info->rule.text != NULL, ==,
                       (is_in_levels && piece != MC_PIECE_FLOOR)
                           || mc_cell_has_trait (sample, MC_TRAIT_PLAYERS));
    }
}

static void
test_places_and_keys (void)
{
  for (const McPieceInfo *a = mc_pieces; a < mc_pieces + MC_N_PIECES; a++)
    {
      gboolean follows_another = a->toolbox.place <= 1;

      for (const McPieceInfo *b = mc_pieces; b < mc_pieces + MC_N_PIECES; b++)
        {
          follows_another |= b->toolbox.place == a->toolbox.place - 1;
          if (a != b && a->toolbox.place > 0)
            {
              g_assert_cmpint (a->toolbox.place, !=, b->toolbox.place);
              g_assert_cmpstr (a->toolbox.key, !=, b->toolbox.key);
            }
        }
      g_assert_true (follows_another);
    }
}

static void
test_codec (void)
{
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    for (McSlant slant = MC_SLASH; slant <= MC_BACKSLASH; slant++)
      {
        const McPlacement placement = { { 5, 3 }, mc_stock_piece (kind, slant) };
        g_autofree char *text = mc_placement_to_text (placement);
        g_autoptr (JsonNode) json = mc_placement_to_json (placement);
        McPlacement read[2];

        g_assert_true (mc_placement_from_text (text, &read[0]));
        g_assert_true (mc_placement_from_json (json, &read[1]));
        for (int i = 0; i < 2; i++)
          g_assert_cmpmem (&read[i], sizeof placement, &placement, sizeof placement);
      }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/pieces/every-entry-is-complete", test_entries);
  g_test_add_func ("/pieces/the-toolbox-has-no-gap-and-no-clash", test_places_and_keys);
  g_test_add_func ("/pieces/a-placed-one-survives-text-and-json", test_codec);
  return g_test_run ();
}

#include "mc-picker-place.h"

#include "mc-app-stores.h"
#include "mc-card-list.h"

char *
mc_picker_place_dup_played (void)
{
  return g_settings_get_string (mc_settings_values (mc_app_settings ()), "current-level");
}

McPickerPlace
mc_picker_place_load (const char *pack_key, const char *card_key)
{
  g_autofree char *played = mc_picker_place_dup_played ();
  g_autofree char *left_pack = NULL, *left_card = NULL, *played_then = NULL;
  int scroll = 0;

  g_settings_get (mc_settings_values (mc_app_settings ()), "picker-place", "(ssis)", &left_pack,
                  &left_card, &scroll, &played_then);

  const gboolean has_played = !g_str_equal (played, played_then);
  McPack *pack = has_played ? mc_library_find_pack (mc_app_library (), played) : NULL;

  if (pack_key == NULL && pack != NULL)
    {
      pack_key = mc_pack_get_key (pack);
      card_key = played;
    }
  /* If nothing is played any more, the progress has been reset. */
  if (pack_key == NULL && *left_pack != '\0' && (!has_played || *played != '\0'))
    pack_key = left_pack;
  if (g_strcmp0 (pack_key, left_pack) != 0)
    scroll = MC_NO_SCROLL;
  else if (card_key == NULL)
    card_key = left_card;
  return (McPickerPlace){ g_strdup (pack_key), g_strdup (card_key), scroll };
}

void
mc_picker_place_store (const char *pack_key, const char *card_key, int scroll, const char *played)
{
  /* That of a broken file is its path, which may be any bytes. */
  const gboolean has_card = card_key != NULL && g_utf8_validate (card_key, -1, NULL);

  mc_settings_set (mc_app_settings (), "picker-place",
                   g_variant_new ("(ssis)", pack_key, has_card ? card_key : "", scroll, played));
}

void
mc_picker_place_clear (McPickerPlace *self)
{
  g_free (self->pack_key);
  g_free (self->card_key);
  *self = (McPickerPlace){ .scroll = MC_NO_SCROLL };
}

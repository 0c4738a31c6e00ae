<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.mirrorcave.Mirrorcave" path="/io/github/mirrorcave/Mirrorcave/">
    <!-- A code such as 'cs', or empty for the system's language. -->
    <key name="language" type="s">
      <default>''</default>
    </key>
    <key name="show-clock" type="b">
      <default>true</default>
    </key>
    <key name="open-all-levels" type="b">
      <default>false</default>
    </key>
    <!-- Width, height, and whether it is maximized. -->
    <key name="window-size" type="(iib)">
      <default>(1100, 740, false)</default>
    </key>
    <!-- The key of the level played last, such as 'classic/3'. -->
    <key name="current-level" type="s">
      <default>''</default>
    </key>
    <!-- The level of a pack to go back to, while the current one is in no pack. -->
    <key name="interrupted-level" type="s">
      <default>''</default>
    </key>
    <!-- For each completed level's key: the best milliseconds, moves and mirrors, the least
         mirrors that win (-1 if unknown), and the hash of the grid that was won. -->
    <key name="records" type="a{s(xiiis)}">
      <default>{}</default>
    </key>
    <!-- For the key of each user's pack that has had an Id: the Id whose progress it holds. -->
    <key name="pack-ids" type="a{ss}">
      <default>{}</default>
    </key>
    <!-- The levels that were open before the shipped packs had an Order, and so stay open. -->
    <key name="kept-open-levels" type="mas">
      <default>nothing</default>
    </key>
    <!-- For each grid won in a pack, the pieces of its best win: 'HASH=5,3,/ 2,2,/,splitter;'. -->
    <key name="winning-pieces" type="s">
      <default>''</default>
    </key>
    <!-- Where the picker was left: the keys of the pack and of the card, how far it was scrolled,
         and the current-level for which that holds. -->
    <key name="picker-place" type="(ssis)">
      <default>('', '', 0, '')</default>
    </key>
  </schema>
</schemalist>

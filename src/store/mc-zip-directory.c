#include "mc-zip-directory.h"

/* Where the fields are in the end record, in a line of the list, and in an entry's header. */
#define END_LIST_START 16
#define LINE_METHOD 10
#define LINE_LENGTHS 28 /* of the name, the extra fields and the comment */
#define LINE_HEADER_START 42
#define LINE_NAME 46
#define HEADER_METHOD 8
#define HEADER_NAME_LENGTH 26
#define HEADER_NAME 30

static gsize
short_at (const char *at)
{
  return (guchar) at[0] | (gsize) (guchar) at[1] << 8;
}

static gsize
long_at (const char *at)
{
  return short_at (at) | short_at (at + 2) << 16;
}

/* A place that is out of range, as in Zip64, is left to libarchive. */
static gboolean
agrees_with_header (const char *zip, gsize length, const char *line)
{
  const gsize start = long_at (line + LINE_HEADER_START),
              name_length = short_at (line + LINE_LENGTHS);

  return start >= length || length - start < HEADER_NAME + name_length
         || (short_at (zip + start + HEADER_METHOD) == short_at (line + LINE_METHOD)
             && short_at (zip + start + HEADER_NAME_LENGTH) == name_length
             && memcmp (zip + start + HEADER_NAME, line + LINE_NAME, name_length) == 0);
}

static gboolean
check_list (const char *zip, gsize end)
{
  gsize at = long_at (zip + end + END_LIST_START);

  while (at < end && end - at >= LINE_NAME && memcmp (zip + at, "PK\1\2", 4) == 0)
    {
      const char *line = zip + at, *lengths = line + LINE_LENGTHS;

      at += LINE_NAME + short_at (lengths) + short_at (lengths + 2) + short_at (lengths + 4);
      if (at > end || !agrees_with_header (zip, end, line))
        return FALSE;
    }
  return TRUE;
}

gsize
mc_zip_directory_check (const char *zip, gsize length)
{
  for (gsize kept = length; kept >= MC_ZIP_END_BYTES && length - kept <= G_MAXUINT16; kept--)
    if (memcmp (zip + kept - MC_ZIP_END_BYTES, "PK\5\6", 4) == 0)
      return check_list (zip, kept - MC_ZIP_END_BYTES) ? kept : 0;
  return 0;
}

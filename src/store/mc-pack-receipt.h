/* What a pack held when it was installed, so that an update can tell what the user has changed. It
 * lies in the pack's folder, and is replaced together with it. Safe in threads. */
#pragma once

#include "mc-pack-files.h"

#define MC_RECEIPT_FILE ".installed"

/* What a level file is recognized by, when its name, its id or its grid has changed. */
typedef struct
{
  char *name;
  char *checksum;  /* of the file; empty if unknown */
  char *grid_hash; /* empty if it is broken */
  int id;          /* 0 if it has none */

  /* Both NULL in a receipt. */
  char *title; /* the level's name, or else the file's */
  const McPackMember *file;
} McFingerprint;

typedef struct
{
  char *name;        /* of the folder that the pack came in */
  McPackInfo *info;  /* its `pack.ini` */
  GPtrArray *levels; /* of McFingerprint */
} McReceipt;

/* All (transfer full). */

/* Returns: a McFingerprint for each level of @files that is whole. They borrow from @files. */
GPtrArray *mc_fingerprints_new (const McPackFiles *files);

/* The receipt for installing @files, whose fingerprints are @levels, as a file. */
McPackMember *mc_receipt_write (const McPackFiles *files, const GPtrArray *levels);

/* Returns: (nullable): NULL, without an error, if there is none or it was damaged. */
McReceipt *mc_receipt_read (const char *folder, GError **error);

/* For a pack without a receipt, which holds @files. Those that were written together with the
 * oldest count as installed, and all others as the user's work. */
McReceipt *mc_receipt_guess (const McPackFiles *files, const GPtrArray *levels);

void mc_receipt_free (McReceipt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McReceipt, mc_receipt_free)

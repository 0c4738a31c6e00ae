/* What `validate` prints, in one of its formats. */
#pragma once

#include "mc-level-check.h"

/* A level file, a `pack.ini`, or a path that could not be read. */
typedef struct
{
  const char *path;          /* NULL with `error` for a folder or a zip */
  const GError *error;       /* (nullable): it is on standard error already */
  const GArray *problems;    /* NULL with `error` */
  const McLevelCheck *level; /* (nullable) */
  gboolean fails;
} McReportItem;

typedef struct
{
  gboolean is_strict, names_files;

  /* Counted before the format sees an item. The first three count levels. */
  int n_passed, n_failed, n_warned, n_packs, n_failed_packs, n_unread;

  /* For a format that prints only at the end. */
  JsonBuilder *json;
  GPtrArray *lines;
} McReport;

/* The levels come first, then the packs. */
typedef struct
{
  const char *name;
  void (*begin) (McReport *report); /* (nullable) */
  void (*add) (McReport *report, const McReportItem *item);
  void (*end) (McReport *report);
} McReportFormat;

/* Returns: (nullable) */
const McReportFormat *mc_report_format_find (const char *name);

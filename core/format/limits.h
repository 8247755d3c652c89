/* Limits on a table file's size and loading cost. docs/files.md lists these for authors. */
#ifndef OUTLANE_FORMAT_LIMITS_H
#define OUTLANE_FORMAT_LIMITS_H

#include <stddef.h>

#define MEGABYTE ((size_t)1024 * 1024)

/* As UTF-8. Reading holds three copies, which a handheld's 64 MB allow at this size. */
#define MAX_FILE_MEGABYTES 16
#define MAX_VALUES 160000
#define MAX_DEPTH 48
#define MAX_NAME_LENGTH 48
#define MAX_TABLE_MEGABYTES 40
/* Room for MAX_VALUES Nodes and the keys and texts of the largest file. */
#define MAX_SCRATCH_MEGABYTES (19 + MAX_FILE_MEGABYTES)
/* The most values read, counting each copy that a repeat or group makes. */
#define MAX_WORK 1000000

#endif

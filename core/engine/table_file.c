/* Reads tables from memory or through the library's callback. */
#include "engine/table_file.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "engine/engine.h"
#include "engine/table_key.h"
#include "format/limits.h"

/* Enough for most tables in one read. */
#define FIRST_CAPACITY ((size_t)256 << 10)
/* Above the loader's own limit, so that it is the loader that refuses a larger file. */
#define MOST_BYTES (MAX_FILE_MEGABYTES * MEGABYTE * 2)
#define HEADING_SLICE 512

static bool read_slice(const Catalogue *catalogue, int index, size_t offset, uint8_t *bytes,
                       size_t most, size_t *size)
{
    *size = 0;
    if (catalogue_in_library(catalogue, index)) {
        const OutlaneLibrary *library = &catalogue->library;
        return library->read(library->context, catalogue_file_name(catalogue, index), offset, bytes,
                             most, size);
    }
    OutlaneFile file = catalogue->built_in[index];
    *size = file.size - offset < most ? file.size - offset : most;
    memcpy(bytes, (const uint8_t *)file.bytes + offset, *size);
    return true;
}

static Table *refuse(OutlaneDiagnostics *diagnostics, const char *reason)
{
    diagnostics->count = diagnostics->errors = 1;
    diagnostics->items[0] = (OutlaneDiagnostic){true, 1, 1};
    text_copy(diagnostics->items[0].message, sizeof diagnostics->items[0].message, reason);
    return NULL;
}

Table *table_file_read(Catalogue *catalogue, int index, OutlaneFile file,
                       OutlaneDiagnostics *diagnostics)
{
    bool has_headings = index < catalogue->built_in_count || table_key_prepare(catalogue);
    return has_headings ? table_load(file.bytes, file.size, diagnostics)
                        : refuse(diagnostics, "there is not enough memory");
}

static Table *load_and_key(Outlane *outlane, int index, OutlaneFile file,
                           OutlaneDiagnostics *diagnostics)
{
    Table *table = table_file_read(&outlane->catalogue, index, file, diagnostics);
    if (table) {
        table_key_assign(outlane, index, table);
    }
    return table;
}

/* Returns why it failed, or NULL. The caller frees the bytes either way. */
static const char *read_whole(const Catalogue *catalogue, int index, uint8_t **bytes, size_t *size)
{
    for (size_t capacity = FIRST_CAPACITY;; capacity *= 2) {
        uint8_t *larger = memory_resize(*bytes, capacity);
        size_t count = 0;
        if (!larger) {
            return "there is not enough memory";
        }
        *bytes = larger;
        if (!read_slice(catalogue, index, *size, larger + *size, capacity - *size, &count)) {
            return "the file cannot be read";
        }
        *size += count;
        if (*size < capacity || capacity >= MOST_BYTES) {
            return NULL;
        }
    }
}

Table *table_file_load(Outlane *outlane, int index, OutlaneDiagnostics *diagnostics)
{
    const Catalogue *catalogue = &outlane->catalogue;
    if (!catalogue_in_library(catalogue, index)) {
        return load_and_key(outlane, index, catalogue->built_in[index], diagnostics);
    }
    uint8_t *bytes = NULL;
    size_t size = 0;
    const char *failure = read_whole(catalogue, index, &bytes, &size);
    Table *table = failure
                       ? refuse(diagnostics, failure)
                       : load_and_key(outlane, index, (OutlaneFile){"", bytes, size}, diagnostics);
    memory_free(bytes);
    return table;
}

void table_file_skim(const Catalogue *catalogue, FileSkim *skim, size_t most, int *allowance)
{
    uint8_t *bytes = memory_alloc(most);
    size_t size = 0;
    bool read = bytes && skim->offset < MOST_BYTES &&
                read_slice(catalogue, skim->index, skim->offset, bytes, most, &size);
    skim->offset += skimmed_feed(skim->skimmed, bytes, read ? size : 0, allowance);
    memory_free(bytes);
}

bool table_file_heading(const Catalogue *catalogue, int index, Heading *heading)
{
    memory_begin_job();
    FileSkim skim = {skimmed_create(false), index};
    *heading = (Heading){0};
    while (skim.skimmed && skimmed_phase(skim.skimmed) == SKIM_READING &&
           !(*heading->id && *heading->name)) {
        /* The slices grow, since an id that is not at the start may be anywhere. */
        size_t slice = skim.offset < FIRST_CAPACITY ? HEADING_SLICE + skim.offset : FIRST_CAPACITY;
        table_file_skim(catalogue, &skim, slice, &(int){INT_MAX});
        *heading = *skimmed_heading(skim.skimmed);
    }
    skimmed_free(skim.skimmed);
    return memory_end_job();
}

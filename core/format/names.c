/* The names that a table declares, and references to them. */
#include <string.h>

#include "base/hash.h"
#include "format/reader_internal.h"

#define NAME_SIZE (MAX_NAME_LENGTH + 2) /* with room to detect a name that is too long */
/* Limits on the search for a suggestion, so that a huge file is still refused quickly. */
#define MAX_CANDIDATES 1000
#define MAX_NAMES_SEARCHED 20000

struct Name {
    const NameSpace *space;
    const char *text;
    int index;
    Place place;
    bool used;
    Name *in_bucket, *next;
};

struct Pending {
    const NameSpace *space;
    char text[NAME_SIZE];
    Place place;
    int *index;
    Pending *next;
};

struct IncompleteSpace {
    const NameSpace *space;
    IncompleteSpace *next;
};

static void swap_sides(char name[NAME_SIZE])
{
    char swapped[NAME_SIZE] = "";
    for (const char *part = name; *part;) {
        size_t length = *part == '_' ? 1 : strcspn(part, "_");
        bool left = length == 4 && strncmp(part, "left", length) == 0;
        bool right = length == 5 && strncmp(part, "right", length) == 0;
        if (left || right) {
            text_append(swapped, sizeof swapped, "%s", left ? "right" : "left");
        } else {
            text_append(swapped, sizeof swapped, "%.*s", (int)length, part);
        }
        part += length;
    }
    memcpy(name, swapped, sizeof swapped);
}

/* Gives the name as it is stored: in lower case, and with # and left/right replaced as the
   enclosing repeats and mirrors require. */
static void normalise_name(const Reader *reader, const NameSpace *space, const char *written,
                           char out[NAME_SIZE])
{
    const char *mark = space->placed ? reader->placement.mark : NULL;
    char whole[2 * NAME_SIZE];
    size_t length = 0;
    for (; *written && length < NAME_SIZE + 4; written++) {
        if (*written == '#' && mark) {
            for (const char *c = mark; *c && length < NAME_SIZE + 4; c++) {
                whole[length++] = text_lower(*c);
            }
        } else {
            whole[length++] = text_lower(*written);
        }
    }
    whole[length] = '\0';
    text_copy(out, NAME_SIZE, whole);
    if (space->placed && reader->placement.swaps_sides) {
        swap_sides(out);
    }
}

static Name **bucket_of(const Reader *reader, const char *text)
{
    return &reader->buckets[hash_bytes(text, strlen(text), 0) % NAME_BUCKETS];
}

static Name *find(const Reader *reader, const NameSpace *space, const char *text)
{
    Name *name = *bucket_of(reader, text);
    while (name && (name->space != space || strcmp(name->text, text) != 0)) {
        name = name->in_bucket;
    }
    return name;
}

static bool check_new(Reader *reader, Place place, const NameSpace *space, const char *text)
{
    size_t length = strlen(text);
    if (length == 0 || length > MAX_NAME_LENGTH ||
        strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_") < length) {
        return reader_error(
            reader, place,
            "expected a name of 1 to %d letters, digits and underscores, but found \"%s\"%s",
            MAX_NAME_LENGTH, text, strchr(text, '#') ? "; # needs a repeat" : "");
    }
    const Name *old = find(reader, space, text);
    if (old && old->place.line == place.line && old->place.column == place.column) {
        return reader_error(reader, place,
                            "each copy of \"%s\" needs its own name: put # in it for a repeat, or "
                            "left or right for a mirror",
                            text);
    }
    if (old && old->place.line == 0) {
        return reader_error(reader, place, "\"%s\" is a built-in %s: choose another name", text,
                            space->noun);
    }
    if (old) {
        return reader_error(reader, place, "the %s \"%s\" is already on line %d", space->noun, text,
                            old->place.line);
    }
    return true;
}

const char *reader_declare(Reader *reader, Place place, const NameSpace *space, const char *name,
                           int index)
{
    char text[NAME_SIZE];
    normalise_name(reader, space, name, text);
    Name *entry =
        check_new(reader, place, space, text) ? reader_scratch(reader, 1, sizeof *entry) : NULL;
    const char *kept = entry ? reader_keep(reader, text) : NULL;
    if (!kept) {
        names_lose(reader, space);
        return NULL;
    }
    Name **bucket = bucket_of(reader, text);
    *entry =
        (Name){.space = space, .text = kept, .index = index, .place = place, .in_bucket = *bucket};
    *bucket = entry;
    *(reader->last_name ? &reader->last_name->next : &reader->first_name) = entry;
    reader->last_name = entry;
    return kept;
}

static int use(Reader *reader, const NameSpace *space, const char *text)
{
    Name *name = find(reader, space, text);
    if (!name) {
        return NONE;
    }
    name->used = true;
    return name->index;
}

static bool is_incomplete(const Reader *reader, const NameSpace *space)
{
    const IncompleteSpace *entry = reader->incomplete_spaces;
    while (entry && entry->space != space) {
        entry = entry->next;
    }
    return entry != NULL;
}

void names_lose(Reader *reader, const NameSpace *space)
{
    IncompleteSpace *entry =
        is_incomplete(reader, space) ? NULL : reader_scratch(reader, 1, sizeof *entry);
    if (entry) {
        *entry = (IncompleteSpace){space, reader->incomplete_spaces};
        reader->incomplete_spaces = entry;
    }
}

bool reader_excuse(Reader *reader, const NameSpace *space)
{
    bool lost = is_incomplete(reader, space);
    /* Count a silent error, so that the record being read does not run its finish hook. */
    reader->errors += lost;
    return lost;
}

/* Reports an unknown name with the nearest match, or the space's advice, or a list of its names. */
static void report_unknown(Reader *reader, Place place, const NameSpace *space, const char *text)
{
    Nearest nearest = {.word = text};
    reader_suggest(reader, space, &nearest);
    Choices known = {""};
    text_format(known.text, sizeof known.text, "unknown %s \"%s\"; the table has", space->noun,
                text);
    int names_left = reader->stopped || nearest.best || space->advice ? 0 : MAX_NAMES_SEARCHED;
    for (const Name *name = reader->first_name; name && !known.full && names_left-- > 0;
         name = name->next) {
        if (name->space == space) {
            choices_add(&known, name->text);
        }
    }
    if (known.count > 0) {
        reader_error(reader, place, "%s", known.text);
    } else {
        reader_unknown(reader, place, space->noun, &nearest,
                       space->advice ? space->advice : "the table has none");
    }
}

static int use_or_report(Reader *reader, Place place, const NameSpace *space, const char *text)
{
    int index = use(reader, space, text);
    if (index == NONE && !reader_excuse(reader, space)) {
        report_unknown(reader, place, space, text);
    }
    return index;
}

int reader_find(Reader *reader, const NameSpace *space, const char *name)
{
    char text[NAME_SIZE];
    normalise_name(reader, space, name, text);
    return use(reader, space, text);
}

int reader_lookup(Reader *reader, Place place, const NameSpace *space, const char *name)
{
    char text[NAME_SIZE];
    normalise_name(reader, space, name, text);
    return use_or_report(reader, place, space, text);
}

void reader_suggest(Reader *reader, const NameSpace *space, Nearest *nearest)
{
    int candidates_left = reader->stopped ? 0 : MAX_CANDIDATES;
    int names_left = MAX_NAMES_SEARCHED;
    for (const Name *name = reader->first_name; name && candidates_left > 0 && names_left-- > 0;
         name = name->next) {
        if (name->space == space) {
            nearest_offer(nearest, name->text);
            candidates_left--;
        }
    }
}

void reader_refer(Reader *reader, Place place, const NameSpace *space, const char *name, int *index)
{
    *index = reader_find(reader, space, name);
    Pending *pending = *index == NONE ? reader_scratch(reader, 1, sizeof *pending) : NULL;
    if (pending) {
        *pending =
            (Pending){.space = space, .place = place, .index = index, .next = reader->pending};
        normalise_name(reader, space, name, pending->text);
        reader->pending = pending;
    }
}

void names_resolve(Reader *reader)
{
    for (const Pending *pending = reader->pending; pending; pending = pending->next) {
        *pending->index = use_or_report(reader, pending->place, pending->space, pending->text);
    }
    reader->pending = NULL;
}

void names_warn_unused(Reader *reader)
{
    for (const Name *name = reader->first_name; name; name = name->next) {
        if (name->space->warn_unused && !name->used && name->place.line > 0) {
            reader_warn(reader, name->place, "the %s \"%s\" is never used", name->space->noun,
                        name->text);
        }
    }
}

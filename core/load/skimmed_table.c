/* Parses each piece that format/skim.h finds, then gives the nodes to the usual readers in steps.
 */
#include "load/skimmed_table.h"

#include <string.h>

#include "base/memory.h"
#include "format/reader_internal.h"
#include "format/skim.h"
#include "load/elements.h"
#include "load/table.h"

/* Instructions on ARMv7, from tests/cross/count-browsing.sh. */
#define SKIM_BYTE_COST 12
#define PARSE_BYTE_COST 200
#define PARSE_VALUE_COST 2000
#define PIECE_COST 10000
#define WORK_COST 900
#define MEMORY_BYTE_COST 8

/* A table that needs more than these gets no sketch. The first two are for a single step. */
#define MOST_STEP_WORK 4000
#define MOST_STEP_BYTES ((size_t)256 << 10)
#define MOST_WORK 60000
#define MOST_BYTES MEGABYTE
#define MOST_ITEMS 1024
/* A piece with more is left out, as a long one is. */
#define MOST_VALUES 1000

struct SkimmedTable {
    SkimPhase phase;
    bool with_parts, has_format;
    Skim skim;
    Heading heading;
    Table table;
    Reader reader;
    OutlaneDiagnostics diagnostics;
    Node root, elements;
    Node *last_member, *last_item;
    const Node *next_item;
    int work; /* in all the steps so far */
};

#define TEXT(member)                                                                               \
    {                                                                                              \
#member, offsetof(Heading, member), sizeof((const Heading *)NULL)->member                  \
    }

static const struct {
    const char *key;
    size_t offset, size;
} texts[] = {TEXT(id), TEXT(name), TEXT(author), TEXT(version), TEXT(licence), TEXT(description)};

static int find_text(const char *key)
{
    for (int i = 0; i < COUNT_OF(texts); i++) {
        if (strcmp(key, texts[i].key) == 0) {
            return i;
        }
    }
    return NONE;
}

static bool is_among(const char *key, const char *const *keys)
{
    while (*keys && strcmp(key, *keys) != 0) {
        keys++;
    }
    return *keys != NULL;
}

static SkimChoice choose_heading(const char *section, const char *key, int depth)
{
    (void)section;
    bool wanted = depth == 1 && (find_text(key) != NONE || strcmp(key, "format") == 0);
    return wanted ? SKIM_KEEP : SKIM_DROP;
}

/* Parts lose their art, which needs the "art" section, and whatever ties one to another. */
static SkimChoice choose_parts(const char *section, const char *key, int depth)
{
    static const char *const sections[] = {"model", "size", "centre", "colours", "physics",
                                           "theme", "mask", "groups", "rooms",   NULL};
    static const char *const unwanted[] = {"art",     "comment", "name",  "layer", "exit",
                                           "follows", "species", "slide", "shift", NULL};
    if (strcmp(section, "rules") == 0) {
        /* Only the goals' names, to count them. */
        bool wanted =
            depth == 2 ? strcmp(key, "goals") == 0 : depth < 4 && strcmp(key, "comment") != 0;
        return wanted ? SKIM_KEEP : SKIM_DROP;
    }
    if (depth == 1) {
        return strcmp(key, "elements") == 0 ? SKIM_SPLIT
               : is_among(key, sections)    ? SKIM_KEEP
                                            : choose_heading(section, key, depth);
    }
    if (depth == 2) {
        return strcmp(section, "mask") == 0 && strcmp(key, "fields") != 0 ? SKIM_DROP : SKIM_KEEP;
    }
    return is_among(key, unwanted) ? SKIM_DROP : SKIM_KEEP;
}

SkimmedTable *skimmed_create(bool with_parts)
{
    SkimmedTable *skimmed = memory_zeroed(1, sizeof *skimmed);
    if (!skimmed) {
        return NULL;
    }
    skimmed->with_parts = with_parts;
    skim_begin(&skimmed->skim, with_parts ? choose_parts : choose_heading);
    skimmed->table.arena.limit = MOST_BYTES;
    skimmed->reader = (Reader){.document = &skimmed->table,
                               .arena = &skimmed->table.arena,
                               .colours = &skimmed->table.colours,
                               .prices_paths = true,
                               .diagnostics = &skimmed->diagnostics,
                               .scratch = {.limit = MOST_BYTES},
                               .placement = {.transform = TRANSFORM_IDENTITY}};
    skimmed->root = (Node){.type = NODE_OBJECT, .label = ""};
    skimmed->elements = (Node){.type = NODE_LIST, .key = "elements", .label = "elements"};
    /* With room for only one more error, the reader stops at the first. */
    skimmed->diagnostics.errors = OUTLANE_MAX_DIAGNOSTICS - 1;
    return skimmed;
}

void skimmed_free(SkimmedTable *skimmed)
{
    if (skimmed) {
        arena_free(&skimmed->reader.scratch);
        arena_free(&skimmed->table.arena);
        memory_free(skimmed);
    }
}

SkimPhase skimmed_phase(const SkimmedTable *skimmed) { return skimmed->phase; }
const Heading *skimmed_heading(const SkimmedTable *skimmed) { return &skimmed->heading; }

const Table *skimmed_parts(const SkimmedTable *skimmed)
{
    bool whole = skimmed->with_parts && skimmed->phase == SKIM_DONE && skimmed->reader.errors == 0;
    return whole ? &skimmed->table : NULL;
}

static void append(Reader *reader, Node *parent, Node **last, const Node *child)
{
    Node *copy = reader_scratch(reader, 1, sizeof *copy);
    if (copy) {
        *copy = *child;
        *(*last ? &(*last)->next : &parent->first) = copy;
        *last = copy;
        parent->count++;
    }
}

/* With a reader of its own, so that an error elsewhere does not hide the heading. The text is NONE
   for the rules. */
static void take_heading(SkimmedTable *skimmed, int text)
{
    Arena arena = {.limit = MOST_BYTES};
    Reader reader = {
        .arena = &arena, .diagnostics = &skimmed->diagnostics, .scratch = {.limit = MOST_BYTES}};
    const Node *piece = reader_parse(&reader, skimmed->skim.piece, (size_t)skimmed->skim.length);
    const Node *member = piece ? piece->first : NULL;
    const Node *goals = node_member(member, "goals");
    const char *words = "";
    if (text == NONE) {
        skimmed->heading.goals = goals ? goals->count : 0;
    } else if (reader_field(&reader, member, &(Field){texts[text].key, FIELD_TEXT},
                            (void *)&words)) {
        text_copy((char *)&skimmed->heading + texts[text].offset, texts[text].size, words);
    }
    arena_free(&reader.scratch);
    arena_free(&arena);
}

static void take_piece(SkimmedTable *skimmed)
{
    const Skim *skim = &skimmed->skim;
    Reader *reader = &skimmed->reader;
    int text = find_text(skim->section);
    skimmed->has_format |= strcmp(skim->section, "format") == 0;
    bool is_rules = strcmp(skim->section, "rules") == 0;
    if (text != NONE || is_rules) {
        take_heading(skimmed, text);
    }
    if (!skimmed->with_parts || is_rules || reader->errors > 0 ||
        skimmed->elements.count == MOST_ITEMS) {
        return;
    }
    const Node *piece = reader_parse(reader, skim->piece, (size_t)skim->length);
    if (piece && skim->is_item) {
        append(reader, &skimmed->elements, &skimmed->last_item, piece);
    } else if (piece && piece->first) {
        append(reader, &skimmed->root, &skimmed->last_member, piece->first);
    }
}

static int count_values(const Skim *skim)
{
    int count = 1;
    for (int i = 0; i < skim->length; i++) {
        count += skim->piece[i] == ',' || skim->piece[i] == '[';
    }
    return count;
}

size_t skimmed_feed(SkimmedTable *skimmed, const uint8_t *bytes, size_t size, int *allowance)
{
    Skim *skim = &skimmed->skim;
    size_t taken = 0;
    while (taken < size && *allowance >= 0 && !skim->ended && !skim->failed) {
        size_t count = skim_feed(skim, bytes + taken, size - taken);
        taken += count;
        *allowance -= (int)count * SKIM_BYTE_COST;
        int values = skim->has_piece ? count_values(skim) : 0;
        if (values > 0 && values <= MOST_VALUES) {
            take_piece(skimmed);
            *allowance -= PIECE_COST + skim->length * PARSE_BYTE_COST + values * PARSE_VALUE_COST;
        }
    }
    if (skim->ended && skimmed->has_format) {
        skimmed->phase = skimmed->with_parts ? SKIM_BUILDING : SKIM_DONE;
    } else if (skim->ended || skim->failed || size == 0) {
        skimmed->phase = SKIM_BROKEN;
    }
    return taken;
}

static void read_before_elements(SkimmedTable *skimmed)
{
    Reader *reader = &skimmed->reader;
    append(reader, &skimmed->root, &skimmed->last_member, &skimmed->elements);
    reader->buckets = reader_scratch(reader, NAME_BUCKETS, sizeof(void *));
    if (reader->errors == 0 && table_read_before_elements(reader, &skimmed->root) &&
        reader->errors == 0) {
        elements_begin(reader, node_member(&skimmed->root, "groups"));
    }
    skimmed->next_item = skimmed->elements.first;
}

static void read_next_item(SkimmedTable *skimmed)
{
    Node item = *skimmed->next_item;
    skimmed->next_item = item.next;
    item.next = NULL;
    elements_read(&skimmed->reader, &(Node){NODE_LIST, 1, &item, .label = "elements"});
}

static void build_step(SkimmedTable *skimmed)
{
    Reader *reader = &skimmed->reader;
    if (!reader->expansion) {
        read_before_elements(skimmed);
    } else if (skimmed->next_item) {
        read_next_item(skimmed);
    } else {
        reader->arena->limit = MOST_BYTES + MOST_BYTES;
        elements_end(reader);
        skimmed->phase = SKIM_DONE;
    }
}

void skimmed_build(SkimmedTable *skimmed, int *allowance)
{
    Reader *reader = &skimmed->reader;
    Arena *arena = reader->arena;
    while (skimmed->phase == SKIM_BUILDING && *allowance >= 0) {
        reader->errors += skimmed->work > MOST_WORK;
        if (reader->errors > 0) {
            skimmed->phase = SKIM_DONE;
            return;
        }
        size_t used = arena->used;
        arena->limit = used < MOST_BYTES ? used + MOST_STEP_BYTES : used;
        reader->work = MAX_WORK - MOST_STEP_WORK;
        build_step(skimmed);
        int work = (int)reader->work - (MAX_WORK - MOST_STEP_WORK);
        skimmed->work += work;
        *allowance -= PIECE_COST + work * WORK_COST + (int)(arena->used - used) * MEMORY_BYTE_COST;
    }
}

/* Opens a text for editing, and finds each part's origin by watching the loader read it. */
#include "edit/document.h"

#include <string.h>

#include "base/memory.h"
#include "format/encoding.h"
#include "load/art/records.h"
#include "load/elements.h"
#include "load/table.h"

#define MAX_INSTANCES (2 * MAX_ELEMENTS)

/* The loader reports each entry after all that it holds. Until its parent is reported, an instance
   waits on a stack. */
typedef struct Watch {
    Layout layout; /* first, so that the reader's document leads here */
    const Node *groups;
    int waiting[MAX_INSTANCES];
    int waiting_count;
    OutlaneDiagnostics ignored;
} Watch;

static bool is_child(const Node *list, const Node *node)
{
    const Node *child = list ? list->first : NULL;
    while (child && child != node) {
        child = child->next;
    }
    return child != NULL;
}

/* The list that a group or a use places; NULL for any other assembly. */
static const Node *written_elements(const Watch *watch, const Node *assembly)
{
    const Node *name = node_member(assembly, "group");
    const Node *holder = name ? node_member(watch->groups, name->text) : assembly;
    return holder && holder->type == NODE_LIST ? holder : node_member(holder, "elements");
}

/* Generated nodes all take their assembly's place. */
static bool is_generated_by(const Node *assembly, const Node *node)
{
    return node != assembly && node->place.line == assembly->place.line &&
           node->place.column == assembly->place.column;
}

static void adopt_children(Watch *watch, Instance *parent)
{
    const Node *list = written_elements(watch, parent->node);
    for (; watch->waiting_count > 0; watch->waiting_count--) {
        Instance *child = &watch->layout.instances.items[watch->waiting[watch->waiting_count - 1]];
        if (list ? !is_child(list, child->node) : !is_generated_by(parent->node, child->node)) {
            return;
        }
        child->parent = watch->layout.instances.count;
        child->generated = !list;
        parent->first = child->first;
        parent->count += child->count;
    }
}

/* An entry's copies are read in turn, and then their mirror images. */
static void number_copy(const Watch *watch, Instance *instance)
{
    if (watch->waiting_count == 0) {
        return;
    }
    const Instance *last = &watch->layout.instances.items[watch->waiting[watch->waiting_count - 1]];
    const Node *count = node_member(node_member(instance->node, "repeat"), "count");
    double copies = 1;
    if (last->node == instance->node && (!count || node_number(count, &copies))) {
        instance->copy = (last->copy + 1) % maxi((int)copies, 1);
        instance->mirrored = last->mirrored || instance->copy == 0;
    }
}

static void note_entry(Reader *reader, const Record *record, const Node *node, const void *out)
{
    (void)out;
    Watch *watch = reader_document(reader);
    Layout *layout = &watch->layout;
    if (record != &element_record && record != element_record.sibling) {
        return;
    }
    if (layout->instances.count == MAX_INSTANCES) {
        reader->stopped = true;
        return;
    }
    Instance instance = {node, NONE, layout->part_count, .transform = reader_transform(reader)};
    if (record == &element_record) {
        instance.count = 1;
        layout->instance_of[layout->part_count++] = layout->instances.count;
    } else {
        adopt_children(watch, &instance);
    }
    number_copy(watch, &instance);
    watch->waiting[watch->waiting_count++] = layout->instances.count;
    layout->instances.items[layout->instances.count++] = instance;
}

static void start_layout(Layout *layout, OutlaneDiagnostics *diagnostics)
{
    layout->table.arena = (Arena){.limit = MAX_TABLE_MEGABYTES * MEGABYTE};
    layout->reader = (Reader){.document = &layout->table,
                              .arena = &layout->table.arena,
                              .colours = &layout->table.colours,
                              .diagnostics = diagnostics,
                              .scratch = {.limit = MAX_SCRATCH_MEGABYTES * MEGABYTE},
                              .placement = {.transform = TRANSFORM_IDENTITY}};
    layout->reader.buckets = reader_scratch(&layout->reader, NAME_BUCKETS, sizeof(void *));
}

/* Goes on from the earlier sections, with copies of what reading the elements would change: the
   declared names, and the art's running totals. NULL if memory runs out. */
static Watch *resume_reading(const Document *document)
{
    const Layout *before = &document->before_elements;
    Watch *watch = document->has_sections ? memory_zeroed(1, sizeof *watch) : NULL;
    if (!watch) {
        return NULL;
    }
    Layout *layout = &watch->layout;
    Reader *reader = &layout->reader;
    layout->table = before->table;
    start_layout(layout, &watch->ignored);
    Art *art = reader_scratch(reader, 1, sizeof *art);
    ArtReading *totals = reader_scratch(reader, 1, sizeof *totals);
    layout->instances.items = reader_scratch(reader, (size_t)MAX_INSTANCES, sizeof(Instance));
    layout->instance_of = reader_scratch(reader, MAX_ELEMENTS, sizeof(int));
    if (!reader->stopped) {
        memcpy(reader->buckets, before->reader.buckets, NAME_BUCKETS * sizeof(void *));
        *art = *before->table.art;
        *totals = *art->reading;
        art->reading = totals;
        layout->table.art = art;
        reader->root = document->root;
        reader->review = note_entry;
    }
    return watch;
}

/* Frees the watch. */
static void read_elements(Watch *watch, const Node *groups, const Node *elements, Layout *out)
{
    Reader *reader = &watch->layout.reader;
    watch->groups = groups;
    if (!reader->stopped) {
        elements_load(reader, groups, elements);
    }
    *out = watch->layout;
    bool is_whole = !reader->stopped && out->part_count == out->table.elements.count;
    /* A group or assembly with an error is not reported, which leaves its parts with no origin. */
    for (int i = 0; i < watch->waiting_count && is_whole; i++) {
        is_whole = is_child(elements, out->instances.items[watch->waiting[i]].node);
    }
    if (!is_whole) {
        out->part_count = out->instances.count = 0;
    }
    memory_free(watch);
}

Document *document_open(const void *bytes, size_t size)
{
    size_t length = 0;
    Document *document = memory_zeroed(1, sizeof *document);
    char *text = document ? encoding_to_utf8(bytes, size, &length) : NULL;
    if (!text) {
        memory_free(document);
        return NULL;
    }
    document->text = text;
    document->size = (int)length;
    Reader *reader = &document->before_elements.reader;
    start_layout(&document->before_elements, &document->diagnostics);
    const Node *root = document->root = reader->buckets ? reader_parse(reader, text, length) : NULL;
    document->has_sections = root && table_read_before_elements(reader, root) && !reader->stopped;
    Watch *watch = resume_reading(document);
    if (watch) {
        read_elements(watch, node_member(root, "groups"), node_member(root, "elements"),
                      &document->layout);
    }
    document->table = table_load(text, length, &document->diagnostics);
    return document;
}

void layout_free(Layout *layout)
{
    arena_free(&layout->reader.scratch);
    arena_free(&layout->table.arena);
}

void document_close(Document *document)
{
    if (document) {
        layout_free(&document->layout);
        layout_free(&document->before_elements);
        table_free(document->table);
        memory_free(document->text);
        memory_free(document);
    }
}

void document_preview(const Document *document, Change *change, Layout *out)
{
    *out = (Layout){0};
    Watch *watch = resume_reading(document);
    if (!watch) {
        return;
    }
    /* Parsed as one text, so that no two entries have the same line and column. */
    const char *sections[] = {"groups", "elements"};
    for (int i = 0; i < COUNT_OF(sections); i++) {
        const Node *node = node_member(document->root, sections[i]);
        sections[i] =
            node ? change_apply(change, document->text, node->span.start, node->span.end) : "{}";
    }
    const char *text = change_format(change, "[%s,%s]", sections[0], sections[1]);
    const Node *both = reader_parse(&watch->layout.reader, text, strlen(text));
    read_elements(watch, both ? both->first : NULL, both ? both->first->next : NULL, out);
}

const char *document_after(const Document *document, Change *change)
{
    return change_apply(change, document->text, 0, document->size);
}

const char *first_error(Change *change, const char *text)
{
    OutlaneDiagnostics *diagnostics = change_take(change, 1, sizeof *diagnostics);
    if (!diagnostics) {
        return "";
    }
    table_free(table_load(text, strlen(text), diagnostics));
    return diagnostics->errors > 0 ? diagnostics->items[0].message : "";
}

const Instance *document_parent(const Document *document, const Instance *instance)
{
    return instance->parent == NONE ? NULL : &document->layout.instances.items[instance->parent];
}

const Instance *document_entry(const Document *document, int part)
{
    const Layout *layout = &document->layout;
    const Instance *entry = &layout->instances.items[layout->instance_of[part]];
    for (const Instance *outer = entry; outer; outer = document_parent(document, outer)) {
        entry = outer->generated ? &layout->instances.items[outer->parent] : entry;
    }
    return entry;
}

Transform document_frame(const Document *document, const Instance *instance)
{
    const Instance *parent = document_parent(document, instance);
    Transform outer = parent ? parent->transform : TRANSFORM_IDENTITY;
    Transform reflection = {{-1, 0}, {0, 1}, {2 * document->layout.table.mirror_x, 0}};
    return instance->mirrored ? transform_nest(reflection, outer) : outer;
}

bool document_check(const Document *document, Selection selection, Change *change)
{
    for (int i = 0; i < selection.count; i++) {
        if (selection.parts[i] < 0 || selection.parts[i] >= document->layout.part_count) {
            return change_refuse(change, "That part is no longer on the table.");
        }
    }
    return selection.count > 0 || change_refuse(change, "Select a part first.");
}

bool selection_covers(Selection selection, const Instance *instance)
{
    for (int part = instance->first; part < instance->first + instance->count; part++) {
        int i = 0;
        while (i < selection.count && selection.parts[i] != part) {
            i++;
        }
        if (i == selection.count) {
            return false;
        }
    }
    return true;
}

/* Works out when each lamp comes on in each light show. */
#include "load/rules/compiler.h"

#include <string.h>

#include "base/maths.h"

#define MAX_CUES 2048

const NameSpace show_names = {"show", true};

/* A negative place means the middle of the table. */
static const Show own_shows[BUILTIN_SHOW_COUNT] = {
    [SHOW_UP] = {"sweep_up", .pattern = PATTERN_SWEEP, .seconds = 0.8f, .width = 0.2f, .times = 1},
    [SHOW_DOWN] = {"sweep_down", .pattern = PATTERN_SWEEP, .heading = 180, .seconds = 0.8f,
                   .width = 0.2f, .times = 1},
    [SHOW_BURST] = {"burst", .pattern = PATTERN_BURST, .at = {-1, -1}, .seconds = 0.6f,
                    .width = 0.25f, .times = 2},
    [SHOW_CLOSE] = {"close_in", .pattern = PATTERN_CLOSE, .at = {-1, -1}, .seconds = 0.6f,
                    .width = 0.25f, .times = 2},
    [SHOW_SPIN] = {"spin", .pattern = PATTERN_SPIN, .at = {-1, -1}, .seconds = 0.7f, .width = 0.25f,
                   .times = 2},
    [SHOW_TWINKLE] = {"twinkle", .pattern = PATTERN_TWINKLE, .seconds = 0.6f, .width = 0.3f,
                      .times = 3},
    [SHOW_FLASH] = {"flash_all", .pattern = PATTERN_FLASH, .seconds = 0.3f, .width = 0.5f,
                    .times = 3},
};

static Vec2 lamp_position(const Table *table, int slot)
{
    const Element *lamp = &table->elements.items[table->lamps.items[slot]];
    return lamp->path.count ? vec_lerp(lamp->path.bounds.min, lamp->path.bounds.max, 0.5f)
                            : lamp->at;
}

/* Lamps come on in the order of this number. */
static float lamp_rank(const Table *table, const Show *show, int slot, int index)
{
    Vec2 centre = show->at.x < 0 ? vec_scale(table->size, 0.5f) : show->at;
    Vec2 offset = vec_sub(lamp_position(table, slot), centre);
    switch (show->pattern) {
    case PATTERN_CHASE:
        return (float)index;
    case PATTERN_SWEEP:
        return vec_dot(offset, heading_vector(show->heading));
    case PATTERN_BURST:
        return vec_length(offset);
    case PATTERN_CLOSE:
        return -vec_length(offset);
    case PATTERN_SPIN:
        return vector_heading(offset);
    case PATTERN_TWINKLE:
        return (float)(random_scramble((uint32_t)slot + 1) % SHOW_TURN);
    default:
        return 0;
    }
}

static bool cue_pattern(Compiler *compiler, Show *show, Indices slots)
{
    float ranks[MAX_NAMES];
    float first = 0;
    float last = 0;
    for (int i = 0; i < slots.count; i++) {
        ranks[i] = lamp_rank(compiler->table, show, slots.items[i], i);
        first = i ? minf(first, ranks[i]) : ranks[i];
        last = i ? maxf(last, ranks[i]) : ranks[i];
    }
    show->cues.items = reader_take(compiler->reader, (size_t)slots.count + 1, sizeof(LampCue));
    if (!show->cues.items) {
        return false;
    }
    /* A pattern that goes round in a circle overlaps its next turn; the others end first. */
    bool circles = show->pattern == PATTERN_SPIN || show->pattern == PATTERN_TWINKLE ||
                   show->pattern == PATTERN_CHASE;
    int latest = SHOW_TURN - (circles ? maxi(1, SHOW_TURN / maxi(slots.count, 1)) : show->span);
    for (int i = 0; i < slots.count; i++) {
        float share = last - first > 1e-3f ? (ranks[i] - first) / (last - first) : 0;
        show->cues.items[show->cues.count++] =
            (LampCue){(uint16_t)slots.items[i], (uint8_t)roundi(share * (float)latest)};
    }
    return true;
}

static bool cue_frames(Compiler *compiler, Show *show)
{
    LampCue cues[MAX_CUES];
    int count = 0;
    int frames = show->frames->type == NODE_LIST ? show->frames->count : 1;
    int frame = 0;
    for (const Node *text = first_text(show->frames); text; text = next_text(show->frames, text)) {
        Indices slots = {0};
        if (*text->text &&
            !(names_read(compiler, text, suits_lamp) && names_as_lamps(compiler, &slots))) {
            return false;
        }
        if (count + slots.count > MAX_CUES || frames > SHOW_TURN) {
            return reader_error(compiler->reader, text->place,
                                "expected at most %d frames and %d lamps in all of them", SHOW_TURN,
                                MAX_CUES);
        }
        for (int i = 0; i < slots.count; i++) {
            cues[count++] =
                (LampCue){(uint16_t)slots.items[i], (uint8_t)(frame * SHOW_TURN / frames)};
        }
        frame++;
    }
    show->span = (SHOW_TURN + frames - 1) / frames;
    show->cues.items = compiler_keep(compiler, cues, count, sizeof *cues);
    show->cues.count = count;
    return show->cues.items != NULL;
}

/* Returns its index. Without slots it takes the lamps that it names, or else all of them. */
static int add_show(Compiler *compiler, Place place, Show show, Indices slots)
{
    if (compiler->rules->shows.count == MAX_SHOWS) {
        reader_error(compiler->reader, place, "expected at most %d shows and pulses", MAX_SHOWS);
        return NONE;
    }
    show.steps = maxi(1, roundi(show.seconds * STEPS_PER_SECOND));
    show.span = clampi(roundi(show.width * SHOW_TURN), 1, SHOW_TURN);
    int every_slot[MAX_LAMPS];
    if (show.lamp_names) {
        if (!names_read(compiler, show.lamp_names, suits_lamp) ||
            !names_as_lamps(compiler, &slots)) {
            return NONE;
        }
    } else if (!slots.items) {
        slots = (Indices){every_slot, compiler->table->lamps.count};
        for (int i = 0; i < slots.count; i++) {
            every_slot[i] = i;
        }
    }
    if (!(show.frames ? cue_frames(compiler, &show) : cue_pattern(compiler, &show, slots))) {
        return NONE;
    }
    compiler->shows[compiler->rules->shows.count] = show;
    return compiler->rules->shows.count++;
}

int add_pulse(Compiler *compiler, Place place, Indices slots)
{
    /* Long enough for a bulb to reach full brightness. */
    Show pulse = {"", .pattern = PATTERN_FLASH, .seconds = 0.15f, .width = 1, .times = 1};
    return add_show(compiler, place, pulse, slots);
}

int find_show(Compiler *compiler, Place place, const char *word)
{
    int declared = reader_find(compiler->reader, &show_names, word);
    if (declared != NONE) {
        return BUILTIN_SHOW_COUNT + declared;
    }
    for (int i = 0; i < BUILTIN_SHOW_COUNT; i++) {
        if (text_same(own_shows[i].name, word)) {
            return i;
        }
    }
    Nearest nearest = {.word = word};
    for (int i = 0; i < BUILTIN_SHOW_COUNT; i++) {
        nearest_offer(&nearest, own_shows[i].name);
    }
    reader_suggest(compiler->reader, &show_names, &nearest);
    reader_unknown(compiler->reader, place, "show", &nearest,
                   "declare it under \"shows\", or use a built-in one such as sweep_up");
    return NONE;
}

static bool read_attract_shows(Compiler *compiler)
{
    static const int usual[] = {SHOW_UP,    SHOW_TWINKLE, SHOW_SPIN,
                                SHOW_BURST, SHOW_DOWN,    SHOW_CLOSE};
    const Node *names = compiler->rules->attract_names;
    int shows[MAX_MEMBERS];
    int count = 0;
    for (const Node *text = first_text(names); text; text = next_text(names, text)) {
        Cursor cursor = cursor_of(text);
        while (scan_peek(&cursor)) {
            Place place = cursor.place;
            char word[WORD_SIZE];
            if (count == MAX_MEMBERS || !scan_word(&cursor, "", word)) {
                return scan_expected(compiler, &cursor, "the names of at most 32 shows");
            }
            shows[count] = find_show(compiler, place, word);
            if (shows[count++] == NONE) {
                return false;
            }
            scan_symbol(&cursor, ",");
        }
    }
    Indices *out = &compiler->rules->attract_shows;
    out->count = count ? count : COUNT_OF(usual);
    out->items = compiler_keep(compiler, count ? shows : usual, out->count, sizeof(int));
    return out->items != NULL;
}

bool compile_shows(Compiler *compiler)
{
    const Rules *rules = compiler->rules;
    for (int i = 0; i < BUILTIN_SHOW_COUNT + rules->declared_shows.count; i++) {
        Show show = i < BUILTIN_SHOW_COUNT ? own_shows[i]
                                           : rules->declared_shows.items[i - BUILTIN_SHOW_COUNT];
        if (add_show(compiler, (Place){1, 1}, show, (Indices){0}) == NONE) {
            return false;
        }
    }
    return read_attract_shows(compiler);
}

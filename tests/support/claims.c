/* Builds a table with a rule or formula for each statement of a script, and then obeys it. */
#include "support/claims.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "playtest/playtest.h"
#include "support/check.h"
#include "support/machine_rig.h"
#include "support/tables.h"
#include "table/physics_spec.h"

#define MAX_STATEMENTS 160
#define STATEMENT_SIZE 100
#define TABLE_SIZE 30000
#define PATIENCE (12 * FRAMES_PER_SECOND)
#define MASK_SCALE (4 / 13.5f)
#define MIDDLE_X 250
#define MIDDLE_Y 330

typedef struct Statement {
    char text[STATEMENT_SIZE]; /* up to the last " = ", unless it is an action */
    const char *expected;      /* after that, or NULL */
} Statement;

typedef struct Statements {
    Statement items[MAX_STATEMENTS];
    int count;
} Statements;

typedef struct Checker {
    MachineRig *rig;
    float scale;
    Ball *ball;
    Verdict verdict;
} Checker;

/* What follows the word and a space, or NULL if the text does not begin so. */
static const char *after(const char *text, const char *word)
{
    size_t length = strlen(word);
    return strncmp(text, word, length) == 0 && text[length] == ' ' ? text + length + 1 : NULL;
}

/* Valid until the next call. */
static const Statements *split(const char *script)
{
    static Statements all;
    for (all.count = 0; *script; script += strspn(script, "; ")) {
        require(all.count < MAX_STATEMENTS);
        Statement *statement = &all.items[all.count++];
        int length = (int)strcspn(script, ";");
        text_format(statement->text, STATEMENT_SIZE, "%.*s", length, script);
        char *sign = after(statement->text, "do") ? NULL : strstr(statement->text, " = ");
        statement->expected = sign ? sign + 3 : NULL;
        if (sign) {
            *sign = '\0';
        }
        script += length;
    }
    return &all;
}

static const char *event_in(const Statement *statement)
{
    const char *heard = after(statement->text, "heard");
    return heard ? heard : after(statement->text, "until");
}

static bool is_expression(const Statement *statement)
{
    const char *text = statement->text;
    return statement->expected && !event_in(statement) && strncmp(text, "ball.", 5) != 0 &&
           strcmp(text, "shows") != 0 && strcmp(text, "lamp") != 0 && strcmp(text, "sounds") != 0;
}

static void append_parts(char *text, const char *parts, float scale)
{
    while (*parts) {
        int plain = (int)strcspn(parts, "<");
        text_append(text, TABLE_SIZE, "%.*s", plain, parts);
        parts += plain;
        if (*parts) {
            char *end;
            text_append(text, TABLE_SIZE, "%d", roundi(strtof(parts + 1, &end) * scale));
            parts = end + 1;
        }
    }
}

/* Appends what the claim declares under that key, if that is what it declares. */
static void open_section(char *text, const Claim *claim, const char *opening)
{
    const char *own = claim->rules ? after(claim->rules, opening) : NULL;
    text_append(text, TABLE_SIZE, "%s {", opening);
    if (own) {
        text_append(text, TABLE_SIZE, "%.*s, ", (int)strlen(own) - 2, own + 1);
    }
}

/* Statement N has the variable or formula vN. Listeners have an `if`, so as to leave default scores
   alone. */
static void append_rules(char *text, const Claim *claim)
{
    const Statements *all = split(claim->script);
    if (claim->rules && !after(claim->rules, "`variables`:") &&
        !after(claim->rules, "`formulas`:")) {
        text_append(text, TABLE_SIZE, "%s, ", claim->rules);
    }
    open_section(text, claim, "`variables`:");
    text_append(text, TABLE_SIZE, "`doing`: {`per`: `game`}, `n`: 0");
    for (int i = 0; i < all->count; i++) {
        if (event_in(&all->items[i])) {
            text_append(text, TABLE_SIZE, ", `v%d`: {`per`: `game`}", i);
        }
    }
    text_append(text, TABLE_SIZE, "}, ");
    open_section(text, claim, "`formulas`:");
    text_append(text, TABLE_SIZE, "`at`: `%s`", claim->parts ? "it.position" : "0");
    for (int i = 0; i < all->count; i++) {
        if (is_expression(&all->items[i])) {
            text_append(text, TABLE_SIZE, ", `v%d`: `%s`", i, all->items[i].text);
        }
    }
    text_append(text, TABLE_SIZE, "}, `always`: [{`while`: `false`, `light`: `lamp`}");
    for (int i = 0; i < all->count; i++) {
        const char *action = after(all->items[i].text, "do");
        const char *event = event_in(&all->items[i]);
        if (action) {
            text_append(text, TABLE_SIZE, ", {`on`: `act`, `if`: `doing == %d`, `do`: `%s`}", i,
                        action);
        } else if (event) {
            text_append(text, TABLE_SIZE, ", {`on`: `%s`, `if`: `doing >= 0`, `do`: `v%d += 1`}",
                        event, i);
        }
    }
    text_append(text, TABLE_SIZE, "]");
}

static Table *load(const Claim *claim, Model model, OutlaneDiagnostics *diagnostics)
{
    static char text[TABLE_SIZE];
    float scale = model == MODEL_MASK ? MASK_SCALE : 1;
    text_format(text, TABLE_SIZE, "{`format`: 2, `model`: `%s`, `elements`: [", model_names[model]);
    append_parts(text,
                 "{`type`: `group`, `at`: [<250>, <330>], `elements`: [{`type`: `lamp`, `name`: "
                 "`lamp`, `at`: [0, 0]}",
                 scale);
    text_append(text, TABLE_SIZE, "%s", claim->parts ? ", " : "");
    append_parts(text, claim->parts ? claim->parts : "", scale);
    text_append(text, TABLE_SIZE, "]}, {`type`: `cabinet`}, {`type`: `lower_playfield`}");
    const char *const sensors[] = {"act", "a", "b", "c"};
    for (int i = 0; i < COUNT_OF(sensors); i++) {
        text_append(text, TABLE_SIZE,
                    ", {`type`: `sensor`, `name`: `%s`, `at`: [5, 5], `width`: 1}", sensors[i]);
    }
    text_append(text, TABLE_SIZE, "], `rules`: {");
    append_rules(text, claim);
    text_append(text, TABLE_SIZE, "}}");
    /* Within an action, & stands for the semicolon. */
    for (char *mark = strchr(text, '&'); mark; mark = strchr(mark, '&')) {
        *mark = ';';
    }
    char *json = with_quotes(text);
    Table *table = table_load(json, strlen(json), diagnostics);
    free(json);
    return table;
}

bool claim_loads(const Claim *claim, Model model)
{
    static OutlaneDiagnostics diagnostics;
    Table *table = load(claim, model, &diagnostics);
    bool loaded = table != NULL;
    table_free(table);
    return loaded;
}

static void step(Checker *checker)
{
    machine_rig_step(checker->rig);
    Verdict *verdict = &checker->verdict;
    int64_t position = machine_rig_value(checker->rig, "at");
    verdict->least_position =
        position < verdict->least_position ? position : verdict->least_position;
    verdict->most_position = position > verdict->most_position ? position : verdict->most_position;
}

static void trip(MachineRig *rig, const char *name)
{
    int element = table_element(rig->table, name);
    require(game_trip(&rig->machine.game, rig->table, &rig->machine.physics, element,
                      element_usual_event(&rig->table->elements.items[element]), &rig->events));
    for (int i = 0; i < rig->events.count; i++) {
        rig->seen[rig->events.items[i].type]++;
    }
}

static Vec2 middle_of(const Checker *checker)
{
    return vec((float)roundi(MIDDLE_X * checker->scale), (float)roundi(MIDDLE_Y * checker->scale));
}

static void place(Checker *checker, const char *words)
{
    MachineRig *rig = checker->rig;
    float numbers[4];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        char *end;
        numbers[i] = strtof(words, &end);
        words = end;
    }
    int slot =
        machine_place(&rig->machine, rig->table,
                      vec_along(middle_of(checker), vec(numbers[0], numbers[1]), checker->scale),
                      vec_scale(vec(numbers[2], numbers[3]), rig->table->physics->speed_scale),
                      *words ? table_element(rig->table, words + 1) : NONE);
    require(slot != NONE);
    checker->ball = &rig->machine.physics.balls[slot];
}

static int64_t value_for(const Checker *checker, int index)
{
    char name[16];
    text_format(name, sizeof name, "v%d", index);
    return machine_rig_value(checker->rig, name);
}

/* Returns false if an event that it waits for never comes. */
static bool obey(Checker *checker, const char *text, int index)
{
    MachineRig *rig = checker->rig;
    Machine *machine = &rig->machine;
    const char *rest;
    if (after(text, "do")) {
        require(game_write(&machine->game, rig->table, "doing", index));
        trip(rig, "act");
    } else if ((rest = after(text, "trip"))) {
        trip(rig, rest);
    } else if ((rest = after(text, "ball"))) {
        place(checker, rest);
    } else if ((rest = after(text, "pad"))) {
        rig->pad.buttons =
            (strchr(rest, 'L') ? OUTLANE_L : 0) | (strchr(rest, 'R') ? OUTLANE_R : 0) |
            (strchr(rest, 'B') ? OUTLANE_B : 0) | (strchr(rest, 'U') ? OUTLANE_UP : 0);
    } else if ((rest = after(text, "skip"))) {
        game_skip(&machine->game, rig->table, &machine->physics, (int)strtol(rest, NULL, 10),
                  &rig->events);
    } else if ((rest = after(text, "wait"))) {
        for (int frames = (int)strtol(rest, NULL, 10); frames > 0; frames--) {
            step(checker);
        }
    } else if (after(text, "until")) {
        int64_t before = value_for(checker, index);
        for (int frame = 0; frame < PATIENCE && value_for(checker, index) == before; frame++) {
            step(checker);
        }
        return value_for(checker, index) > before;
    } else {
        assert_string_equal(text, "new");
        rig->pad.buttons = 0;
        machine_init(machine, rig->table);
        machine_start(machine, rig->table, 1, &rig->events);
        step(checker);
    }
    return true;
}

static double measure(const Checker *checker, const char *name, int index)
{
    const MachineRig *rig = checker->rig;
    if (strcmp(name, "lamp") == 0) {
        uint8_t drive[MAX_LAMPS];
        game_lamps(&rig->machine.game, rig->table, false, drive);
        return drive[0];
    }
    if (strncmp(name, "ball.", 5) != 0) {
        return strcmp(name, "sounds") == 0 ? rig->seen[EVENT_SOUND]
                                           : (double)value_for(checker, index);
    }
    require(checker->ball);
    Vec2 at = vec_scale(vec_sub(checker->ball->at, middle_of(checker)), 1 / checker->scale);
    Vec2 velocity = vec_scale(checker->ball->velocity, 1 / rig->table->physics->speed_scale);
    const char *const names[] = {"x", "y", "vy", "speed", "height"};
    const float values[] = {at.x, at.y, velocity.y, vec_length(velocity), checker->ball->height};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(name + 5, names[i]) == 0) {
            return (double)values[i];
        }
    }
    check_fail("a ball has no %s", name);
}

/* Writes what was found. */
static bool is_true(const Checker *checker, const Statement *statement, int index, char *found)
{
    if (strcmp(statement->text, "shows") == 0) {
        DisplayText display;
        game_display_text(&checker->rig->machine.game, checker->rig->table, &display);
        text_copy(found, STATEMENT_SIZE,
                  display.headline[0]         ? display.headline
                  : display.animation != NONE ? "*"
                                              : "-");
        return strcmp(found, statement->expected) == 0;
    }
    const char *dots = strstr(statement->expected, "..");
    double low = (double)strtoll(statement->expected, NULL, 10);
    double high = dots ? (double)strtoll(dots + 2, NULL, 10) : low;
    double value = measure(checker, statement->text, index);
    text_number(found, STATEMENT_SIZE, value, 1);
    return value >= low && value <= high;
}

Verdict claim_check(const Claim *claim, Model model)
{
    static OutlaneDiagnostics diagnostics;
    Table *table = load(claim, model, &diagnostics);
    for (int i = 0; !table && i < diagnostics.count; i++) {
        print_error("%s: %s\n", claim->kind, diagnostics.items[i].message);
    }
    require(table);
    Checker checker = {machine_rig_on(table, 1), model == MODEL_MASK ? MASK_SCALE : 1};
    const Statements *all = split(claim->script);
    for (int i = 0; i < all->count; i++) {
        const Statement *statement = &all->items[i];
        char found[STATEMENT_SIZE] = "it never came";
        if (!(statement->expected ? is_true(&checker, statement, i, found)
                                  : obey(&checker, statement->text, i))) {
            print_error("%s, on the %s model, statement %d: %s %s, but found %s\n", claim->kind,
                        model_names[model], i + 1, statement->text,
                        statement->expected ? statement->expected : "", found);
            checker.verdict.untrue++;
        }
    }
    machine_rig_free(checker.rig);
    return checker.verdict;
}

bool claim_hears(const Claim *claim, const char *event)
{
    const Statements *all = split(claim->script);
    for (const Statement *at = all->items; at < all->items + all->count; at++) {
        if (event_in(at) && strcmp(event_in(at), event) == 0 &&
            (!at->expected || at->expected[0] != '0')) {
            return true;
        }
    }
    return false;
}

bool claim_does(const Claim *claim, const char *action)
{
    const Statements *all = split(claim->script);
    bool done = false;
    for (const Statement *at = all->items; at < all->items + all->count; at++) {
        const char *own = after(at->text, "do");
        if (done && at->expected) {
            return true;
        }
        done = own ? done || after(own, action) || strcmp(own, action) == 0
                   : done && strcmp(at->text, "new") != 0;
    }
    return false;
}

bool claim_reads(const Claim *claim, const char *value)
{
    const Statements *all = split(claim->script);
    for (const Statement *at = all->items; at < all->items + all->count; at++) {
        if (at->expected && strcmp(at->text, value) == 0) {
            return true;
        }
    }
    return false;
}

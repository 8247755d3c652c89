/* Every fault that `outlane playtest` prints is how the replay that it prints ends. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <cJSON.h>

#include "base/text.h"
#include "base/vec.h"
#include "support/check.h"
#include "support/tables.h"

#define TABLE "build/check/replayed.pinball"
#define OUTPUT "build/check/replayed.json"
#define DROPS "--only traps --drops 300"
#define FEW_DROPS "--only traps --drops 40"
#define GAME "--only games --games 1 --player"

static cJSON *outlane(const char *command, const char *options, const char *script)
{
    static char line[30000];
    text_format(line, sizeof line, "build/check/outlane %s " TABLE " --json %s %s >" OUTPUT,
                command, options, script);
    remove(OUTPUT);
    require(system(line) != -1);
    size_t size;
    char *text = file_read(OUTPUT, &size);
    cJSON *root = cJSON_Parse(text);
    free(text);
    require(root);
    return root;
}

static void write_table(const char *model, const char *parts, const char *rules)
{
    char text[2000];
    text_format(text, sizeof text,
                "{`format`: 1, `model`: `%s`, `elements`: [%s, {`type`: `lower_playfield`}], "
                "`rules`: {%s}}",
                model, parts, rules);
    char *json = with_quotes(text);
    FILE *file = fopen(TABLE, "wb");
    require(file);
    fputs(json, file);
    fclose(file);
    free(json);
}

static const char *text_in(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return text ? text : "";
}

static double distance_between(const cJSON *a, const cJSON *b)
{
    const cJSON *p = cJSON_GetObjectItem(a, "at")->child;
    const cJSON *q = cJSON_GetObjectItem(b, "at")->child;
    return hypot(p->valuedouble - q->valuedouble, p->next->valuedouble - q->next->valuedouble);
}

/* What the last frame of the trace must hold, and how near to the fault's place a ball must be. */
static const struct {
    const char *fault, *event;
    double within; /* 0 if that does not matter */
} endings[] = {{"trap", "ball_search", 1},
               {"ball search", "ball_search", 0},
               {"leak", "lost", 0},
               {"endless loop", "ball", 30},
               {"rule fault", "rule_fault", 0}};

static void assert_reproduced(const cJSON *incident)
{
    static char script[20000];
    int kind = 0;
    while (strcmp(endings[kind].fault, text_in(incident, "kind")) != 0) {
        require(++kind < COUNT_OF(endings));
    }
    text_format(script, sizeof script, "-e '%s'", text_in(incident, "script"));
    /* Tracing only the last frames keeps the output small. A script ends with how many it plays. */
    char options[60];
    const char *frames = strrchr(text_in(incident, "script"), ' ');
    text_format(options, sizeof options, "--every 1 --from %d", (int)strtol(frames, NULL, 10) - 1);
    cJSON *replay = outlane("replay", options, script);
    int last = cJSON_GetObjectItem(replay, "frames")->valueint;
    bool happened = false;
    bool there = endings[kind].within == 0;
    const cJSON *entry;
    cJSON_ArrayForEach(entry, cJSON_GetObjectItem(replay, "trace"))
    {
        int frame = cJSON_GetObjectItem(entry, "frame")->valueint;
        /* A fault as the game starts comes before the one frame that its replay plays. */
        if (frame == last || last == 1) {
            happened |= strcmp(text_in(entry, "kind"), endings[kind].event) == 0;
            there = there || (strcmp(text_in(entry, "kind"), "ball") == 0 &&
                              distance_between(entry, incident) < endings[kind].within);
        }
    }
    if (!happened || !there) {
        check_fail("%s does not end in its %s", script, endings[kind].fault);
    }
    cJSON_Delete(replay);
}

/* Replays every fault, and returns how many were of that kind. */
static int replay_faults(const char *options, const char *kind)
{
    cJSON *report = outlane("playtest --no-maps", options, "");
    const cJSON *part = cJSON_GetObjectItem(report, "traps");
    part = part ? part : cJSON_GetArrayItem(cJSON_GetObjectItem(report, "games"), 0);
    require(part);
    int count = 0;
    const cJSON *incident;
    cJSON_ArrayForEach(incident, cJSON_GetObjectItem(part, "incidents"))
    {
        assert_reproduced(incident);
        count += strcmp(text_in(incident, "kind"), kind) == 0;
    }
    cJSON_Delete(report);
    return count;
}

#define CABINET "{`type`: `cabinet`}, "

TEST(traps_beyond_bumpers_are_reproduced_from_any_seed)
{
    write_table("modern",
                CABINET "{`type`: `bumper`, `at`: [180, 195], `mirror`: true}, {`type`: `bumper`, "
                        "`at`: [237, 270]},"
                        "{`type`: `wall`, `path`: `M340 300 L375 320 L410 300`}, {`type`: `wall`, "
                        "`path`: `M60 300 L95 320 L130 300`}",
                "");
    for (int seed = 1; seed <= 6; seed++) {
        char options[100];
        text_format(options, sizeof options, DROPS " --seed %d", seed);
        assert_int_equal(replay_faults(options, "trap"), 2);
    }
}

#define OPEN_TOP "{`type`: `plunger`, `name`: `plunger`, `at`: [490, 798]}"
#define CUP "{`type`: `wall`, `name`: `cup`, `path`: `M8 400 L237 480 L470 400`}"

TEST(every_kind_of_fault_is_reproduced)
{
    const struct {
        const char *model, *parts, *rules, *options, *fault;
    } cases[] = {
        {"modern",
         CABINET
         "{`type`: `ramp`, `width`: 60, `path`: `M237 450 V150`, `heights`: [0, 35, 10, 45]}",
         "", DROPS, "trap"},
        {"mask", CABINET "{`type`: `wall`, `width`: 6, `path`: `M40 70 L74 110 L108 70`}", "",
         FEW_DROPS, "trap"},
        {"classic",
         CABINET
         "{`type`: `wall`, `name`: `cup`, `active`: false, `path`: `M8 400 L237 480 L470 400`}",
         "`timers`: {`t`: 20}, `modes`: {`m`: {`rules`: {`activate`: `cup`}}}, `always`: "
         "[{`on`: `left_inlane.leave`, `if`: `ball == 2 and not t`, `do`: `start t`}, {`on`: `t`, "
         "`do`: `start m`}]",
         FEW_DROPS, "trap"},
        {"classic",
         CABINET "{`type`: `saucer`, `at`: [237, 300], `heading`: 0, `speed`: 400, `scatter`: 0}",
         "", "--only traps --drops 20", "endless loop"},
        {"classic", OPEN_TOP, "", "--only traps --drops 30", "leak"},
        {"classic", CABINET CUP,
         "`balls`: 1, `always`: {`on`: `launch`, `do`: `wait 25; deactivate cup`}", GAME " idle",
         "ball search"},
        {"classic", "{`type`: `cabinet`}",
         "`balls`: 1, `always`: {`on`: `launch`, `do`: `score 1 / (ball - 1)`}",
         GAME " masher --seed 7", "rule fault"},
        {"classic", "{`type`: `cabinet`}",
         "`balls`: 1, `always`: {`on`: `game_start`, `do`: `score 1 / (ball - 1)`}", GAME " idle",
         "rule fault"},
        {"classic",
         OPEN_TOP
         ", {`type`: `subway`, `name`: `way`, `at`: [490, 600], `exit`: `out`, `active`: false},"
         "{`type`: `saucer`, `name`: `out`, `at`: [237, 700]}",
         "`balls`: 1, `always`: {`on`: `plunger`, `do`: `wait 1; activate way`}", GAME " idle",
         "leak"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_table(cases[i].model, cases[i].parts, cases[i].rules);
        if (replay_faults(cases[i].options, cases[i].fault) == 0) {
            check_fail("case %d has no %s", i, cases[i].fault);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(traps_beyond_bumpers_are_reproduced_from_any_seed),
        cmocka_unit_test(every_kind_of_fault_is_reproduced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

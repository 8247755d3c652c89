/* The outlane command, run as an author runs it, in a folder of its own. */
#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cJSON.h>
#include <stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#include "base/random.h"
#include "base/text.h"
#include "support/check.h"
#include "support/tables.h"
#include "table/art.h"

#define FOLDER "build/check/command"
#define ROOT "../../../"
#define PLANTED ROOT "tests/tables/planted.pinball"
#define BARE_TABLE(rest)                                                                           \
    "{`format`: 1, " rest " `elements`: [{`type`: `cabinet`}, {`type`: `lower_playfield`}]}"

/* What the last command printed. */
static char *out, *errors;

static int outlane(const char *arguments)
{
    char line[2000];
    text_format(line, sizeof line, "../outlane %s >out.txt 2>errors.txt", arguments);
    int result = system(line);
    size_t size;
    free(out);
    free(errors);
    out = file_read("out.txt", &size);
    errors = file_read("errors.txt", &size);
    if (!WIFEXITED(result) || strstr(errors, "Sanitizer") || strstr(errors, "runtime error")) {
        check_fail("outlane %s: %s", arguments, errors);
    }
    return WEXITSTATUS(result);
}

static void assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part)) {
        check_fail("expected \"%s\" in:\n%s", part, text);
    }
}

static void write_file(const char *path, const char *text)
{
    char *quoted = with_quotes(text);
    FILE *file = fopen(path, "wb");
    require(file);
    fputs(quoted, file);
    fclose(file);
    free(quoted);
}

/* Follows keys and single-digit indices with dots between them in the last output. */
static const cJSON *json_at(const char *path)
{
    static cJSON *root;
    cJSON_Delete(root);
    const cJSON *node = root = cJSON_Parse(out);
    while (node && *path) {
        char key[64];
        int length = (int)strcspn(path, ".");
        text_format(key, sizeof key, "%.*s", length, path);
        node = cJSON_IsArray(node) ? cJSON_GetArrayItem(node, key[0] - '0')
                                   : cJSON_GetObjectItem(node, key);
        path += length + (path[length] == '.');
    }
    require(node);
    return node;
}

/* Of the red, green and blue bytes, which the caller gives to stbi_image_free. */
static uint8_t *load_png(const char *path, int width, int height)
{
    size_t size;
    char *file = file_read(path, &size);
    int found[3];
    uint8_t *bytes =
        stbi_load_from_memory((uint8_t *)file, (int)size, &found[0], &found[1], &found[2], 3);
    free(file);
    require(bytes && found[0] == width && found[1] == height);
    return bytes;
}

/* Noise, which no PNG can compress. */
static void write_noise(const char *path, int width, int height)
{
    size_t size = (size_t)3 * width * height;
    uint8_t *bytes = malloc(size);
    require(bytes);
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)random_scramble((uint32_t)i);
    }
    stbi_write_force_png_filter = 0;
    require(stbi_write_png(path, width, height, 3, bytes, 0));
    free(bytes);
}

static bool same_pictures(const char *first, const char *second, int width, int height)
{
    uint8_t *a = load_png(first, width, height);
    uint8_t *b = load_png(second, width, height);
    bool same = memcmp(a, b, (size_t)3 * width * height) == 0;
    stbi_image_free(a);
    stbi_image_free(b);
    return same;
}

TEST(every_command_gives_help)
{
    static const char *const names[] = {"new",    "check", "playtest", "render",
                                        "replay", "embed", "schema"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char line[64];
        text_format(line, sizeof line, "%s --help", names[i]);
        assert_int_equal(outlane(line), 0);
        assert_holds(out, "--json");
    }
    assert_int_equal(outlane("--help"), 0);
    assert_holds(out, "playtest");
}

TEST(a_wrong_command_line_says_what_is_wrong_and_exits_with_2)
{
    static const char *const cases[][2] = {
        {"", "Usage"},
        {"chek bare.json", "did you mean \"check\"?"},
        {"new mine", "ends in .pinball"},
        {"check", "usage: outlane check TABLE"},
        {"check bare.json --jsn", "did you mean \"--json\"?"},
        {"check missing.json", "cannot read missing.json"},
        {"check .", "cannot read ."},
        {"playtest bare.json --games 0", "from 1 to"},
        {"playtest bare.json --only trap", "traps, shots"},
        {"playtest bare.json --player exprt", "did you mean \"expert\"?"},
        {"playtest bare.json --reach nothing", "no name \"nothing\""},
        {"playtest bare.json -o nowhere", "no folder nowhere"},
        {"render bare.json", "expected -o"},
        {"render bare.json -o bare.json", "would replace the table"},
        {"render bare.json -o x.png --size 9x9x9", "--size"},
        {"render bare.json -o x.png --crop 0,0,1,1 --size 4000", "too large"},
        {"render bare.json -o x.png --grid --frames 9", "--grid is for"},
        {"render bare.json -o x.png --option camera=hole", "follow, whole"},
        {"render bare.json -o nowhere/x.png --size 40", "cannot write nowhere/x.png"},
        {"embed bare.json bare.json", "not a PNG"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(outlane(cases[i][0]), 2);
        assert_holds(errors, cases[i][1]);
    }
}

TEST(new_writes_a_good_table_with_an_id_of_its_own_and_replaces_nothing)
{
    assert_int_equal(outlane("new my-first.pinball"), 0);
    assert_int_equal(outlane("new my-first.pinball"), 2);
    assert_int_equal(outlane("new second.pinball --name 'The \"Big\" One'"), 0);
    assert_int_equal(outlane("new 'my third.json'"), 0);
    assert_holds(out, "render \"my third.json\"");
    assert_int_equal(outlane("check --strict my-first.pinball"), 0);
    assert_holds(out, "7 shots, 1 mode\n");
    Table *first = table_from_file("my-first.pinball");
    Table *second = table_from_file("second.pinball");
    assert_string_equal(first->name, "My First");
    assert_string_equal(second->name, "The \"Big\" One");
    assert_string_not_equal(first->id, second->id);
    table_free(first);
    table_free(second);
}

TEST(check_gives_every_error_with_its_place_and_the_nearest_name)
{
    write_file("bad.json", "{`format`: 1,\n `modle`: `modern`,\n `elements`: [{`type`: `bumpr`}]}");
    assert_int_equal(outlane("check bad.json"), 1);
    assert_holds(out, "bad.json:2:2: unknown key \"modle\"; did you mean \"model\"?");
    assert_holds(out, "bad.json:3:24: unknown type \"bumpr\"; did you mean \"bumper\"?");
    assert_int_equal(outlane("playtest bad.json --json"), 1);
    assert_int_equal(json_at("diagnostics.1.line")->valueint, 3);
}

TEST(check_warns_without_failing_unless_it_is_strict)
{
    write_file("unused.json",
               BARE_TABLE("`rules`: {`variables`: {`idle`: 0}, `events`: {`boom`: ``},"
                          " `always`: [{`on`: `boom`, `do`: `score 1`}]},"));
    assert_int_equal(outlane("check unused.json"), 0);
    assert_holds(out, "\"idle\"");
    assert_holds(out, "\"boom\"");
    assert_int_equal(outlane("check --strict " PLANTED), 1);
    assert_holds(out, "warning: the gap at");
}

TEST(check_gives_the_cost_and_leaves_standard_output_as_release_1_had_it)
{
    assert_int_equal(outlane("check bare.json"), 0);
    assert_string_equal(out, "bare.json is good, with 0 warnings: Untitled, classic model, 22 "
                             "elements, 0 shots, 0 modes\n");
    assert_holds(errors, "On a handheld, about: ");
    assert_int_equal(outlane("check bare.json --json"), 0);
    assert_true(json_at("cost.load_seconds")->valuedouble > 0);
}

TEST(playtest_fails_on_planted_faults_and_its_script_shows_the_trap)
{
    assert_int_equal(outlane("playtest " PLANTED " --only traps,shots --drops 200 --json"), 1);
    assert_holds(out, "\"leak at");
    assert_holds(out, "no flip or plunge makes walled_in");
    stbi_image_free(load_png("planted-heat.png", 657, 1100));
    stbi_image_free(load_png("planted-shots.png", 657, 1100));

    bool first = strcmp(json_at("traps.incidents.0.kind")->valuestring, "trap") == 0;
    char line[1000];
    text_format(
        line, sizeof line, "replay " PLANTED " --trace balls -e '%s'",
        json_at(first ? "traps.incidents.0.script" : "traps.incidents.1.script")->valuestring);
    assert_int_equal(outlane(line), 0);
    assert_holds(out, "at 360.0, 239");
}

TEST(playtest_follows_goals_from_game_to_game_and_tells_plunges_from_play)
{
    assert_int_equal(outlane("playtest " ROOT
                             "tests/fixtures/progress-1/lasting.pinball --only goals "
                             "--player idle --games 5 --no-maps --json"),
                     0);
    assert_int_equal(json_at("games.0.goals.plunge.games")->valueint, 5);
    assert_int_equal(json_at("games.0.goals.regular.first_game")->valueint, 3);
    assert_int_equal(json_at("games.0.goals.spins.games")->valueint, 0);
    assert_int_equal(json_at("games.0.finds.goby.first_game")->valueint, 2);
    assert_int_equal(json_at("games.0.records.visits")->valueint, 5);
    assert_int_equal(json_at("games.0.medals.bronze.games")->valueint, 5);
    assert_true(json_at("games.0.plunge_share")->valuedouble == 1);
    assert_holds(out, "no game met the goal spins");
    write_file(
        "flips.json",
        BARE_TABLE(
            "`rules`: {`switch_points`: 0, `always`: [{`on`: `launch`, `do`: "
            "`score 1`}, {`on`: `left_button right_button`, `do`: `wait 1; score 1000`}]},"));
    outlane("playtest flips.json --only games --player reference --games 1 --no-maps --json");
    assert_true(json_at("games.0.plunge_points.median")->valueint % 1000 == 3);
    assert_between(json_at("games.0.plunge_share")->valuedouble, 0, 0.5);
}

TEST(a_replay_plays_the_very_game_that_playtest_did)
{
    assert_int_equal(outlane("playtest bare.json --only games --player reference --games 1 --seed "
                             "4 --no-maps --json"),
                     0);
    int score = json_at("games.0.score.median")->valueint;
    assert_true(score > 0);
    assert_int_equal(outlane("replay bare.json -e 'start 4; play reference' --trace none --json"),
                     0);
    assert_int_equal(json_at("score")->valueint, score);
}

TEST(the_same_script_gives_the_same_hash_and_another_does_not)
{
    write_file("script.txt",
               "\xef\xbb\xbfSTART 3 # a game\r\n\r\nwait 1s; press B 40\r\nhold L R\r\nwait 60");
    assert_int_equal(outlane("replay bare.json script.txt --json"), 0);
    char hash[32];
    text_copy(hash, sizeof hash, json_at("hash")->valuestring);
    assert_int_equal(json_at("frames")->valueint, 161);
    assert_int_equal(outlane("replay bare.json - --wav sound.wav <script.txt"), 0);
    assert_holds(out, hash);
    assert_holds(out, "launch");
    assert_int_equal(
        outlane("replay bare.json -e 'start 3; wait 1s; press B 41; hold L R; wait 59'"), 0);
    assert_null(strstr(out, hash));

    size_t size;
    char *wav = file_read("sound.wav", &size);
    assert_int_equal(size, 44 + 161 * OUTLANE_FRAME_SAMPLES * 4);
    uint32_t data_size;
    memcpy(&data_size, wav + 40, sizeof data_size);
    assert_int_equal(data_size, size - 44);
    assert_true(memcmp(wav + 44, wav + 48, size - 48) != 0);
    free(wav);
}

TEST(a_script_places_balls_starts_modes_and_traces_rules)
{
    write_file("ruled.json",
               BARE_TABLE("`rules`: {`variables`: {`n`: 0}, `modes`: {`rush`: {`rules`: [\n"
                          "{`on`: `left_inlane`, `do`: `n += 5; say HELLO`}]}}},"));
    assert_int_equal(
        outlane("replay ruled.json --trace rules,display -e 'start; mode rush; set n 2'"
                " -e 'place 75 600 0 300; wait 20; print n balls_in_play'"),
        0);
    assert_holds(out, "line 2, in rush");
    assert_holds(out, "HELLO");
    assert_holds(out, "n = 7");
    assert_holds(out, "balls_in_play = 1");
}

TEST(a_wrong_script_says_where_and_exits_with_1)
{
    static const char *const cases[][2] = {
        {"start\n  wiat 3", "wrong.txt:2:3: unknown command \"wiat\"; did you mean \"wait\"?"},
        {"start; wait -1", "wrong.txt:1:8: expected frames"},
        {"place 100 100", "\"place\" needs a game: put \"start\" before it"},
        {"play aiming 5s", "\"play\" needs a game"},
        {"start; place 900 100", "cannot place a ball"},
        {"start; place 100 nan", "expected a number"},
        {"start; mode nothing", "no mode \"nothing\""},
        {"start; animate nothing", "no animation \"nothing\""},
        {"start; play idle 10 until multiball", "did not reach"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file("wrong.txt", cases[i][0]);
        assert_int_equal(outlane("replay bare.json wrong.txt"), 1);
        assert_holds(errors, cases[i][1]);
    }
}

TEST(render_draws_any_size_region_and_overlay)
{
    assert_int_equal(outlane("render bare.json -o plain.png --size x215"), 0);
    assert_int_equal(outlane("render bare.json -o shapes.png --size 999x215 --shapes"), 0);
    assert_int_equal(outlane("render bare.json -o names.png --size x215 --names --grid"), 0);
    assert_false(same_pictures("plain.png", "shapes.png", 129, 215));
    assert_false(same_pictures("plain.png", "names.png", 129, 215));

    assert_int_equal(outlane("render bare.json -o part.png --size 50 --crop 100,700,200,100"), 0);
    uint8_t *whole = load_png("plain.png", 129, 215);
    uint8_t *part = load_png("part.png", 50, 25);
    assert_memory_equal(part + 3 * 50 * 15, whole + 3 * (129 * (175 + 15) + 25), 3 * 50);
    stbi_image_free(whole);
    stbi_image_free(part);
}

TEST(render_draws_the_screen_in_numbered_frames)
{
    assert_int_equal(outlane("render bare.json -o s.png --screen 320x240 --player demo --frames "
                             "170 --count 2 --every 5"),
                     0);
    assert_int_equal(
        outlane(
            "render bare.json -o one.png --option resolution=320x240 -e 'start; play demo 175'"),
        0);
    assert_false(same_pictures("s-0001.png", "s-0002.png", 320, 240));
    assert_true(same_pictures("one.png", "s-0002.png", 320, 240));
}

TEST(embed_keeps_comments_shows_the_picture_and_replaces_it_the_next_time)
{
    static const char *const tables[] = {
        BARE_TABLE("/* keep } me */"),
        BARE_TABLE("`Art`: {`floor`: {`circle`: 5}, // keep ] me\n},"),
        BARE_TABLE("`art`: {`images`: {}, `floor`: [{`text`: `\\`]`} // keep me\n]},"),
    };
    assert_int_equal(outlane("render bare.json -o before.png --size x43"), 0);
    assert_int_equal(outlane("render bare.json -o 'My Floor.png' --size 9 --shapes"), 0);
    for (int i = 0; i < COUNT_OF(tables); i++) {
        write_file("painted.json", tables[i]);
        assert_int_equal(outlane("embed painted.json 'My Floor.png'"), 0);
        size_t size;
        char *once = file_read("painted.json", &size);
        assert_holds(once, " keep ");
        assert_holds(once, "{\"image\": \"my_floor\"");
        assert_int_equal(outlane("embed painted.json 'My Floor.png' --json"), 0);
        assert_true(cJSON_IsTrue(json_at("replaced")));
        char *twice = file_read("painted.json", &size);
        assert_string_equal(once, twice);
        free(once);
        free(twice);
    }
    assert_int_equal(outlane("render painted.json -o after.png --size x43"), 0);
    assert_false(same_pictures("before.png", "after.png", 26, 43));
}

TEST(embed_takes_a_table_with_no_break_spaces_in_it)
{
    write_file("pasted.json", BARE_TABLE("\u00a0`art`:\u00a0{`floor`: []},\u00a0"));
    assert_int_equal(outlane("embed pasted.json dot.png"), 0);
    Table *table = table_from_file("pasted.json");
    assert_int_equal(table->art->floor.count, 1);
    table_free(table);
}

TEST(embed_gives_a_pixel_art_table_tiles_and_sprites)
{
    write_file("pixels.json", BARE_TABLE("`model`: `mask`, `pixel_art`: {},"));
    assert_int_equal(outlane("embed pixels.json dot.png"), 0);
    assert_holds(out, "1 tile.");
    assert_int_equal(
        outlane("embed pixels.json " ROOT "tests/media/quarters.png --frames 3x2 --json"), 0);
    assert_string_equal(json_at("as")->valuestring, "sprite");
    assert_int_equal(outlane("embed pixels.json dot.png --as music -o refused.json"), 2);
    assert_int_not_equal(access("refused.json", F_OK), 0);
    assert_int_equal(outlane("embed pixels.json dot.png --no-floor"), 0);
}

TEST(embed_gives_each_file_a_name_of_its_own_in_any_alphabet)
{
    static const char *const files[] = {"пол.png", "фон.png", "comment.png", "пол.png"};
    write_file("several.json", BARE_TABLE(""));
    for (int i = 0; i < COUNT_OF(files); i++) {
        char line[100];
        write_noise(files[i], 1, 1);
        text_format(line, sizeof line, "embed several.json %s --json", files[i]);
        assert_int_equal(outlane(line), 0);
        assert_int_equal(cJSON_IsTrue(json_at("replaced")), i == 3);
    }
}

TEST(embed_takes_a_photograph_of_the_size_that_the_manual_suggests)
{
    write_noise("photograph.png", 1000, 1673);
    assert_int_equal(outlane("embed bare.json photograph.png -o photographed.json"), 0);
}

TEST(embed_leaves_the_table_alone_if_the_picture_is_broken)
{
    write_file("broken.png", "\x89PNG\r\n\x1a\n and no more");
    size_t size;
    char *before = file_read("bare.json", &size);
    assert_int_equal(outlane("embed bare.json broken.png"), 1);
    char *after = file_read("bare.json", &size);
    assert_string_equal(before, after);
    free(before);
    free(after);
}

TEST(the_manuals_script_runs_on_a_new_table)
{
    size_t size;
    char *page = file_read(ROOT "docs/tools.md", &size);
    char *script = strstr(page, "```sh script\n");
    require(script);
    script = strchr(script, '\n');
    script[strcspn(script, "`")] = '\0';
    write_file("manual.txt", script);
    free(page);
    assert_int_equal(outlane("replay " ROOT "tools/starter.pinball manual.txt --trace events"), 0);
    assert_holds(out, "scoop");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_gives_help),
        cmocka_unit_test(a_wrong_command_line_says_what_is_wrong_and_exits_with_2),
        cmocka_unit_test(new_writes_a_good_table_with_an_id_of_its_own_and_replaces_nothing),
        cmocka_unit_test(check_gives_every_error_with_its_place_and_the_nearest_name),
        cmocka_unit_test(check_warns_without_failing_unless_it_is_strict),
        cmocka_unit_test(check_gives_the_cost_and_leaves_standard_output_as_release_1_had_it),
        cmocka_unit_test(playtest_fails_on_planted_faults_and_its_script_shows_the_trap),
        cmocka_unit_test(playtest_follows_goals_from_game_to_game_and_tells_plunges_from_play),
        cmocka_unit_test(a_replay_plays_the_very_game_that_playtest_did),
        cmocka_unit_test(the_same_script_gives_the_same_hash_and_another_does_not),
        cmocka_unit_test(a_script_places_balls_starts_modes_and_traces_rules),
        cmocka_unit_test(a_wrong_script_says_where_and_exits_with_1),
        cmocka_unit_test(render_draws_any_size_region_and_overlay),
        cmocka_unit_test(render_draws_the_screen_in_numbered_frames),
        cmocka_unit_test(embed_keeps_comments_shows_the_picture_and_replaces_it_the_next_time),
        cmocka_unit_test(embed_takes_a_table_with_no_break_spaces_in_it),
        cmocka_unit_test(embed_gives_a_pixel_art_table_tiles_and_sprites),
        cmocka_unit_test(embed_gives_each_file_a_name_of_its_own_in_any_alphabet),
        cmocka_unit_test(embed_takes_a_photograph_of_the_size_that_the_manual_suggests),
        cmocka_unit_test(embed_leaves_the_table_alone_if_the_picture_is_broken),
        cmocka_unit_test(the_manuals_script_runs_on_a_new_table),
    };
    if (system("rm -rf " FOLDER " && mkdir -p " FOLDER) != 0 || chdir(FOLDER) != 0) {
        return 1;
    }
    write_file("bare.json", BARE_TABLE(""));
    write_noise("dot.png", 1, 1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}

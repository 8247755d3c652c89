/* Goals, medals, records and collections in the rules, and the story that a game leaves. */
#include "game/progress/story.h"
#include "support/refusal.h"
#include "support/rules_rig.h"
#include "table/pixel_art.h"
#include "table/state_names.h"

#define GOAL(rest) "`goals`: {`g`: {`title`: `T`, `text`: `Do it.`, " rest "}}"

/* The goals of the manual's example. */
enum { FIRST_RAMP, LANES, EARLY_POPS, LONG_TRAIN, BOTH };

static bool is_met(const RulesRig *rig, int goal)
{
    return rig->game.earnings.now.goals >> goal & 1;
}

static void next_game(RulesRig *rig, GameSetup setup)
{
    game_start(&rig->game, rig->table, &rig->physics, setup, &rig->events);
    rig_launch(rig);
}

static void assert_banner(const RulesRig *rig, const char *headline, const char *detail)
{
    assert_int_equal(rig->game.moment.size, MOMENT_MEDIUM);
    const char *text = rig->table->rules->phrases.items[rig->game.moment.text.phrase].text;
    assert_true(strstr(text, headline) && strstr(text, detail));
}

TEST(each_form_of_goal_is_met_when_the_manual_says_and_shows_how_near_it_is)
{
    RulesRig *rig = rules_rig_example("goals");
    const Earnings *earnings = &rig->game.earnings;
    rig_hit(rig, "lane_1 lane_2 bumper_1 bumper_2 bumper_1");
    assert_int_equal(earnings->now.goals, 0);
    assert_true(earnings->reached[LANES] == 2 && earnings->reached[EARLY_POPS] == 3);
    rig_hit(rig, "left_ramp");
    assert_int_equal(earnings->now.goals, 1 << FIRST_RAMP);
    rig_hit(rig, "left_ramp");
    assert_true(is_met(rig, BOTH) && earnings->reached[LONG_TRAIN] == 2);
    rig_hit(rig, "lane_3 left_ramp left_ramp");
    assert_true(is_met(rig, LANES) && !is_met(rig, LONG_TRAIN));
    rig_end_ball(rig);
    rig_launch(rig);
    rig_hit(rig, "left_ramp bumper_1");
    assert_true(is_met(rig, LONG_TRAIN) && !is_met(rig, EARLY_POPS));
    rules_rig_free(rig);
}

TEST(players_do_not_pool_their_events)
{
    RulesRig *rig = rules_rig("{" GOAL("`on`: `sling`, `to`: 3") "}");
    require(game_add_player(&rig->game, &rig->events));
    for (int turn = 0; turn < 3; turn++) {
        assert_false(is_met(rig, 0));
        rig_launch(rig);
        rig_hit(rig, "sling sling");
        rig_end_ball(rig);
    }
    assert_true(is_met(rig, 0));
    rules_rig_free(rig);
}

TEST(a_goal_hears_a_blocked_event_and_tests_it_before_rules_act)
{
    RulesRig *rig =
        rules_rig_playing("{`variables`: {`lit`: 1}, `always`: [{`on`: `sling`, `do`: "
                          "`lit = 0`, `block`: true}], " GOAL("`on`: `sling`, `if`: `lit`") "}");
    rig_hit(rig, "sling");
    assert_true(is_met(rig, 0));
    rules_rig_free(rig);
}

TEST(the_last_bonus_of_any_player_counts_for_goals_and_medals)
{
    RulesRig *rig =
        rules_rig("{`balls`: 1, `always`: [{`on`: `sling`, `do`: `bonus += 1M`}], `medals`: "
                  "{`bronze`: 10000, "
                  "`silver`: `1M`, `gold`: `2M`}, " GOAL("`value`: `score`, `to`: `1M`") "}");
    require(game_add_player(&rig->game, &rig->events));
    rig_launch(rig);
    rig_hit(rig, "sling");
    rig_end_ball(rig);
    assert_true(rig->game.player == 1 && is_met(rig, 0));
    rig_wait(rig, 2);
    assert_banner(rig, "SILVER MEDAL", "");
    rules_rig_free(rig);
}

TEST(a_new_goal_or_medal_is_announced_once_and_never_in_a_demo)
{
    RulesRig *rig = rules_rig_example("goals");
    rig_hit(rig, "left_ramp");
    assert_banner(rig, "GOAL MET", "ALL ABOARD");
    assert_string_equal(rig_display_text(rig)->detail, "ALL ABOARD");
    rig_wait(rig, 2);
    rig_hit(rig, "left_ramp left_ramp");
    assert_banner(rig, "BRONZE MEDAL", "");
    rig_wait(rig, 5);
    assert_int_equal(rig->seen[EVENT_MOMENT], 2);
    next_game(rig, (GameSetup){0});
    rig_hit(rig, "left_ramp left_ramp left_ramp");
    next_game(rig, (GameSetup){.is_demo = true});
    rig_hit(rig, "lane_1 lane_2 lane_3");
    assert_int_equal(rig->seen[EVENT_MOMENT], 2);
    assert_int_equal(game_achieved(&rig->game, rig->table).goals, 1 << FIRST_RAMP);
    rules_rig_free(rig);
}

TEST(a_goal_waits_for_the_jackpot_that_met_it)
{
    RulesRig *rig =
        rules_rig_playing("{`always`: [{`on`: `sling`, `do`: `celebrate medium JACKPOT`}], " GOAL(
            "`on`: `sling`") "}");
    rig_hit(rig, "sling");
    assert_banner(rig, "JACKPOT", "");
    rig_wait(rig, 2);
    assert_banner(rig, "GOAL MET", "T");
    rules_rig_free(rig);
}

TEST(records_keep_their_best_and_their_total_from_game_to_game)
{
    RulesRig *rig = rules_rig_example("records");
    rig_hit(rig, "left_ramp left_ramp left_ramp");
    next_game(rig, (GameSetup){0});
    assert_string_equal(rig_display_text(rig)->headline, "VISIT 2");
    rig_hit(rig, "left_ramp left_ramp");
    assert_true(rig_value(rig, "longest_train") == 3 && rig_value(rig, "cars_hauled") == 5);
    assert_int_equal(rig->game.earnings.reached[0], 5);
    next_game(rig, (GameSetup){KIND_PRACTICE});
    rig_hit(rig, "left_ramp left_ramp left_ramp left_ramp");
    next_game(rig, (GameSetup){KIND_RELAXED});
    rig_hit(rig, "left_ramp left_ramp left_ramp left_ramp");
    next_game(rig, (GameSetup){0});
    assert_true(rig_value(rig, "longest_train") == 3 && rig_value(rig, "cars_hauled") == 9);
    rules_rig_free(rig);
}

TEST(choose_follows_rarity_and_the_shore)
{
    enum { CRAB, GOBY, OCTOPUS, DRAWS = 700 };
    RulesRig *rig = rules_rig_example("collections");
    for (int shore = 1; shore >= 0; shore--) {
        int counts[3] = {0};
        for (int i = 0; i < DRAWS; i++) {
            rig_hit(rig, "target_1");
            counts[rig_value(rig, "creature")]++;
        }
        assert_int_equal(counts[shore ? GOBY : OCTOPUS], 0);
        assert_near(counts[CRAB], shore ? DRAWS * 6 / 7 : DRAWS * 6 / 9, 40);
        next_game(rig, (GameSetup){.seed = 5});
    }
    rules_rig_free(rig);
}

TEST(a_member_is_new_once_and_stays_found)
{
    RulesRig *rig = rules_rig_example("collections");
    rig_hit(rig, "spinner");
    assert_string_equal(rig_display_text(rig)->detail, "1 FOUND");
    next_game(rig, (GameSetup){0});
    rig_hit(rig, "spinner");
    assert_string_equal(rig_display_text(rig)->headline, "");
    for (int member = -1; member <= 3; member++) {
        game_write(&rig->game, rig->table, "creature", member);
        rig_hit(rig, "target_2");
    }
    assert_true(rig_value(rig, "album") == 3 && is_met(rig, 0));
    assert_between(rig_score(rig), 1000000, 1100000);
    rules_rig_free(rig);
}

TEST(rules_can_name_a_member_test_it_and_hear_the_last_one)
{
    RulesRig *rig = rules_rig_playing(
        "{`switch_points`: 0, `collections`: {`one`: {`title`: `One`, `of`: {`x`: `X`}}, `two`: "
        "{`title`: `Two`, "
        "`of`: {`a`: `Hermit crab`, `b`: `B`}}}, `always`: [{`on`: `two`, `do`: `score 7`},"
        "{`on`: `sling`, `do`: `collect one x; collect two a; say {0:two} | {made(two, "
        "0)}{made(two, 1)}{two.left}`},"
        "{`on`: `spinner`, `do`: `collect two 1`}]}");
    rig_hit(rig, "sling");
    assert_string_equal(rig_display_text(rig)->headline, "HERMIT CRAB");
    assert_string_equal(rig_display_text(rig)->detail, "101");
    rig_hit(rig, "spinner spinner");
    assert_int_equal(rig_score(rig), 7);
    rules_rig_free(rig);
}

#define PIXEL_TABLE(member)                                                                        \
    "{`format`: 2, `model`: `mask`, `elements`: [{`type`: `cabinet`}, {`type`: "                   \
    "`lower_playfield`}],"                                                                         \
    "`pixel_art`: {`palettes`: {`warm`: [`#f00`, `#ff0`], `thin`: [`#000`], `cold`: [`#00f`, "     \
    "`#0ff`]},"                                                                                    \
    "`sprites`: {`dot`: {`palette`: `warm`, `rows`: [`0`]}, `crab`: {`palette`: `warm`, `rows`: "  \
    "[`01`]}}},"                                                                                   \
    "`rules`: {`collections`: {`album`: {`title`: `A`, `of`: {`m`: {`title`: `M`, " member         \
    "}}}}}}"

TEST(a_member_may_have_a_sprite_in_other_colours)
{
    Table *table = table_from_text(PIXEL_TABLE("`sprite`: `crab`, `palette`: `cold`"));
    const Collectible *member = table_lasting(table)->collectibles.items[0];
    assert_string_equal(table->pixel_art->sprites.items[member->sprite].name, "crab");
    assert_string_equal(table->pixel_art->palettes.items[member->palette].name, "cold");
    table_free(table);
    table_free(table_from_text(PIXEL_TABLE("`sprite`: `crab`")));
    assert_refused(PIXEL_TABLE("`sprite`: `crob`"), "crab");
    assert_refused(PIXEL_TABLE("`sprite`: `crab`, `palette`: `thin`"), "colours");
    assert_refused(PIXEL_TABLE("`palette`: `cold`"), "\"sprite\" to go with");
}

static void assert_diagnosed(const char *rules, bool is_error, const char *words)
{
    static OutlaneDiagnostics diagnostics;
    char *text = rules_bench_text(rules);
    table_free(table_load(text, strlen(text), &diagnostics));
    free(text);
    const char *first = diagnostics.count > 0 ? diagnostics.items[0].message : "";
    if ((diagnostics.errors > 0) != is_error || !strstr(first, words)) {
        check_fail("expected \"%s\" for %s, not: %s", words, rules, first);
    }
}

#define ALBUM "`collections`: {`album`: {`title`: `A`, `of`: {`crab`: `Crab`}}}"
#define DOING(actions) "`always`: [{`on`: `sling`, `do`: `" actions "`}]"

TEST(mistakes_are_errors_that_say_what_was_expected)
{
    static const char *const cases[][2] = {
        {"{" GOAL("`to`: 3") "}", "when this goal is met"},
        {"{" GOAL("`value`: `score`") "}", "\"to\" to go with"},
        {"{" GOAL("`if`: `score`, `to`: 2") "}", "to go with \"to\""},
        {"{" GOAL("`on`: `sling`, `to`: 256") "}", "from 1 to 255"},
        {"{" GOAL("`value`: `score`, `to`: `ball`") "}", "a plain number"},
        {"{" GOAL("`on`: `slong`") "}", "sling"},
        {"{" GOAL("`if`: `random(2)`") "}", "only in an action"},
        {"{`goals`: {`g`: {`title`: `T`, `on`: `sling`}}}", "text"},
        {"{`medals`: {`bronze`: 5, `silver`: 5, `gold`: 9}}", "from 6 to"},
        {"{`medals`: {`gold`: 9}}", "\"bronze\", \"silver\" and"},
        {"{`records`: {`r`: {`best`: `score`, `on`: `sling`}}}", "not both"},
        {"{`records`: {`r`: {`best`: `score`}}, " DOING("r += 1") "}", "only by +="},
        {"{`records`: {`r`: {}}, " DOING("r = 0") "}", "only by +="},
        {"{`records`: {`r`: {}}, " DOING("reset r") "}", "not the record"},
        {"{`records`: {`r`: {}}, `variables`: {`r`: 0}}", "\"r\""},
        {"{`collections`: {`album`: {`title`: `A`, `of`: {}}}}", "some members"},
        {"{" ALBUM ", " DOING("collect album album.crob") "}", "no member \"crob\""},
        {"{" ALBUM ", " DOING("score choose(sling)") "}", "name of a collection"},
        {"{" ALBUM ", " GOAL("`if`: `choose(album)`") "}", "only in an action"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_diagnosed(cases[i][0], true, cases[i][1]);
    }
}

TEST(what_can_never_be_achieved_is_a_warning)
{
    static const char *const cases[][2] = {
        {"{`variables`: {`v`: 0}, " GOAL("`if`: `v > 2`") "}", "nothing changes the \"if\""},
        {"{`variables`: {`v`: {`most`: 3}}, " DOING("v += 1") ", " GOAL(
             "`value`: `v`, `to`: 4") "}",
         "cannot be met"},
        {"{`sets`: {`s`: `lane_*`}, " GOAL("`value`: `s`, `to`: 3") "}", "add its event"},
        {"{" ALBUM ", " DOING("collect album 0") ", " GOAL("`value`: `album`, `to`: 2") "}",
         "cannot be met"},
        {"{`events`: {`e`: ``}, " GOAL("`on`: `e`") "}", "nothing raises"},
        {"{`records`: {`r`: {`title`: `R`}}}", "nothing adds to"},
        {"{" ALBUM "}", "nothing collects"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_diagnosed(cases[i][0], false, cases[i][1]);
    }
}

TEST(goals_medals_and_records_leave_the_play_hash_alone)
{
    RulesRig *plain = rules_rig("{" DOING("score 5") "}");
    RulesRig *rig = rules_rig("{" DOING(
        "score 5") ", `medals`: {`bronze`: 1, `silver`: 2, `gold`: 3}, `records`: {`r`: "
                   "{`title`: `R`, `on`: `spinner`}}, " GOAL("`on`: `bumper_*`, `to`: 9") "}");
    assert_int_equal(rig->table->names->play_hash, plain->table->names->play_hash);
    rules_rig_free(plain);
    rules_rig_free(rig);
}

static void assert_story(const RulesRig *rig, const char *expected)
{
    Story story;
    story_tell(&rig->game, rig->table, &story);
    char told[512] = "";
    for (int i = 0; i < story.count; i++) {
        text_append(told, sizeof told, "%s %d; ", story.lines[i].title, (int)story.lines[i].value);
    }
    for (int i = 0; i < story.near_count; i++) {
        const StoryLine *line = &story.near[i];
        text_append(told, sizeof told, "%s %d/%d; ", line->title, (int)line->value,
                    (int)line->most);
    }
    assert_string_equal(told, expected);
}

TEST(the_story_tells_what_was_new_what_was_played_and_what_was_nearest)
{
    RulesRig *rig = rules_rig_playing(
        "{`switch_points`: 0, " ALBUM ", `records`: {`r`: {`title`: `Most`, `best`: `score`}},"
        "`medals`: {`bronze`: 10, `silver`: 100, `gold`: 1000},"
        "`modes`: {`chase`: {`title`: `CHASE`}, `race`: {`title`: `RACE`}, `skill`: {`title`: `S`, "
        "`auto_start`: true}},"
        "`always`: [{`on`: `sling`, `do`: `score 10; celebrate medium JACKPOT {score}! | "
        "{points}`},"
        "{`on`: `spinner`, `do`: `celebrate medium JACKPOT; celebrate small SPIN`},"
        "{`on`: `target_1`, `do`: `start chase race; celebrate medium RACE WON; collect album "
        "crab`},"
        "{`on`: `target_2`, `do`: `multiball 2`}],"
        "`goals`: {`a`: {`title`: `A`, `text`: `.`, `on`: `sling`}, `b`: {`title`: `B`, `text`: "
        "`.`, "
        "`on`: `lane_1`}, `c`: {`title`: `C`, `text`: `.`, `on`: `sling`, `to`: 4}}}");
    assert_story(rig, "A 0/1; Bronze 0/10; ");
    rig_hit(rig, "sling sling spinner target_1 target_2");
    assert_story(rig, "Bronze 10; A 1; Crab 1; JACKPOT 3; RACE WON 1; CHASE 1; MULTIBALL 1; "
                      "C 2/4; Silver 20/100; ");
    next_game(rig, (GameSetup){0});
    rig_hit(rig, "sling sling sling");
    assert_story(rig, "Most 30; JACKPOT 3; C 3/4; Silver 30/100; ");
    rules_rig_free(rig);
}

TEST(ranks_rise_with_stars_and_say_what_the_next_needs)
{
    Rank last = rank_for_stars(0);
    assert_int_equal(last.level, 0);
    for (int stars = 1; stars < 200; stars++) {
        Rank rank = rank_for_stars(stars);
        bool promoted = last.next_title && stars == last.next_at;
        assert_int_equal(rank.level, last.level + promoted);
        assert_string_equal(rank.title, promoted ? last.next_title : last.title);
        last = rank;
    }
    assert_int_equal(last.level, last.levels - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_of_goal_is_met_when_the_manual_says_and_shows_how_near_it_is),
        cmocka_unit_test(players_do_not_pool_their_events),
        cmocka_unit_test(a_goal_hears_a_blocked_event_and_tests_it_before_rules_act),
        cmocka_unit_test(the_last_bonus_of_any_player_counts_for_goals_and_medals),
        cmocka_unit_test(a_new_goal_or_medal_is_announced_once_and_never_in_a_demo),
        cmocka_unit_test(a_goal_waits_for_the_jackpot_that_met_it),
        cmocka_unit_test(records_keep_their_best_and_their_total_from_game_to_game),
        cmocka_unit_test(choose_follows_rarity_and_the_shore),
        cmocka_unit_test(a_member_is_new_once_and_stays_found),
        cmocka_unit_test(rules_can_name_a_member_test_it_and_hear_the_last_one),
        cmocka_unit_test(a_member_may_have_a_sprite_in_other_colours),
        cmocka_unit_test(mistakes_are_errors_that_say_what_was_expected),
        cmocka_unit_test(what_can_never_be_achieved_is_a_warning),
        cmocka_unit_test(goals_medals_and_records_leave_the_play_hash_alone),
        cmocka_unit_test(the_story_tells_what_was_new_what_was_played_and_what_was_nearest),
        cmocka_unit_test(ranks_rise_with_stars_and_say_what_the_next_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

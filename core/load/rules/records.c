/* The "rules" section of the table format. Its strings are compiled later, by compiler.c. */
#include "load/rules/fields.h"

#include "load/sections.h"
#include "table/effects_spec.h"
#include "table/sound_bank.h"

#define SECONDS(key, Type, member, help)                                                           \
    key, FIELD_NUMBER, offsetof(Type, member), help, .max = MAX_SECONDS
#define FLAG(key, Type, member, help) key, FIELD_FLAG, offsetof(Type, member), help
#define MUSIC(key, Type, member, help)                                                             \
    key, FIELD_REFERENCE, offsetof(Type, member), help, .names = &tune_names
#define PER(help)                                                                                  \
    "per", FIELD_KEYWORD, offsetof(RuleObject, per), help, .keywords = per_words, .inherits = true
#define PER_HELP(usual)                                                                            \
    "How long it is remembered: by default per " usual ", or until its mode starts again."
#define THING(name, help, fields) name, help, sizeof(RuleObject), fields, .begin = begin_object

#define MAX_MUTED_NAMES 32

static const char *const per_words[] = {"ball", "player", "game", NULL};
static const char *const style_words[] = {"off", "dim", "lit", "blink", "flash", NULL};
static const char *const hint_words[] = {"left", "right", "action", NULL};
static const char *const pattern_words[] = {"flash",    "chase", "sweep",   "burst",
                                            "close_in", "spin",  "twinkle", NULL};

/* Catches a name declared twice. object_names, which covers all the modes, is the one looked up. */
static const NameSpace declared_names = {"name", false};

static void begin_object(Reader *reader, const Node *node, void *out)
{
    (void)reader;
    RuleObject *object = out;
    object->place = node ? node->key_place : (Place){1, 1};
    object->per = PER_UNSAID;
}

static const Field variable_fields[] = {
    {"start", FIELD_SCORE, offsetof(RuleObject, start), "Its first value."},
    {"most", FIELD_SCORE, offsetof(RuleObject, most),
     "It stays between 0 and this. Left out or 0, it has no limits.", .varies = true},
    {PER(PER_HELP("player"))},
    {0},
};
static const Record variable_record = {
    THING("variable", "A whole number that the rules remember.", variable_fields),
    .shorthand = "start"};

static const Field formula_fields[] = {
    {EXPRESSION("is", RuleObject, value, "What it stands for."), .required = true},
    {0},
};
static const Record formula_record = {THING("formula", "A name for an expression.", formula_fields),
                                      .shorthand = "is"};

static const Field list_fields[] = {
    {NAMES("of", RuleObject, of, "The names that it stands for."), .required = true},
    {0},
};
static const Record list_record = {THING("name_list", "A name for several names.", list_fields),
                                   .shorthand = "of"};

static const Field event_fields[] = {
    {"means", FIELD_TEXT, offsetof(RuleObject, title), "A note on what it means."},
    {0},
};
static const Record event_record = {
    THING("rule_event", "An event of the table's own, for the action \"raise\".", event_fields),
    .shorthand = "means"};

static const Field shot_fields[] = {
    {NAMES("on", RuleObject, on, "The events, any of which makes it; by default its namesake's.")},
    {NAMES("through", RuleObject, of,
           "Or the events that make it in this order, as round an orbit.")},
    {SECONDS("within", RuleObject, seconds, "The most seconds from one of those to the next."),
     .fallback = 2},
    {NAMES("cancel", RuleObject, cancel, "Events that show the ball has left that route.")},
    {TEXT("lamp", RuleObject, lamp_names,
          "Its arrow; by default the lamp NAME_arrow or NAME_lamp.")},
    {FLAG("major", RuleObject, major,
          "Cameras keep it in view and playtests expect a flipper to make it."),
     .fallback = 1},
    {"states", FIELD_KEYWORD, offsetof(RuleObject, states),
     "How its lamp looks in each state; making it moves it on to the next.", .shape = FIELD_LIST,
     .most = MAX_MEMBERS, .keywords = style_words},
    {PER(PER_HELP("ball"))},
    {0},
};
static const Record shot_record = {THING("shot", "Something to aim at.", shot_fields),
                                   .shorthand = "on"};

#define PROGRESS_FIELDS(lamps_help)                                                                \
    {EXPRESSION("if", RuleObject, condition, "It listens only while this holds.")},                \
        {NAMES("lamps", RuleObject, lamp_names, lamps_help)},                                      \
    {                                                                                              \
        FLAG("repeat", RuleObject, repeat,                                                         \
             "It starts again once done; or else it waits to be reset."),                          \
            .fallback = 1                                                                          \
    }

static const Field counter_fields[] = {
    {NAMES("on", RuleObject, on, "The events that it counts.")},
    {EXPRESSION("to", RuleObject, value, "The count at which it is done."), .required = true},
    PROGRESS_FIELDS("Lamps that come on one by one as it counts."),
    {PER(PER_HELP("player"))},
    {0},
};
static const Record counter_record = {
    THING("counter", "Counts events up to a goal.", counter_fields)};

static const Field set_fields[] = {
    {NAMES("of", RuleObject, of, "Its members: events or shots."), .required = true},
    PROGRESS_FIELDS("A lamp for each member, lit once that is made."),
    {FLAG("lane_change", RuleObject, lane_change, "The flipper buttons rotate it.")},
    {PER(PER_HELP("ball"))},
    {0},
};
static const Record set_record = {THING("set", "Events to collect in any order.", set_fields),
                                  .shorthand = "of"};

static const Field sequence_fields[] = {
    {NAMES("of", RuleObject, of, "Its steps: events or shots."), .required = true},
    {SECONDS("within", RuleObject, seconds,
             "The most seconds from one step to the next; 0 for no limit.")},
    {NAMES("cancel", RuleObject, cancel, "Events that send it back to the start.")},
    PROGRESS_FIELDS("A lamp for each step, lit once that is made."),
    {PER(PER_HELP("ball"))},
    {0},
};
static const Record sequence_record = {
    THING("sequence", "Events to collect in order.", sequence_fields), .shorthand = "of"};

#define CLOCK_FIELDS                                                                               \
    {EXPRESSION("from", RuleObject, value, "For a hurry-up, its value at the start.")},            \
        {EXPRESSION("to", RuleObject, last_value,                                                  \
                    "For a hurry-up, its value when the time runs out.")},                         \
        {FLAG("pauses", RuleObject, pauses,                                                        \
              "Its time stands still while every ball is held or at the plunger."),                \
         .fallback = 1},                                                                           \
    {                                                                                              \
        FLAG("auto_start", RuleObject, auto_start,                                                 \
             "It starts with each ball, or with the mode that it is in.")                          \
    }

static const Field timer_fields[] = {
    {SECONDS("seconds", RuleObject, seconds, "How long it runs."), .min = 0.01, .required = true},
    {FLAG("repeat", RuleObject, repeat, "It starts again whenever it runs out.")},
    CLOCK_FIELDS,
    {PER(PER_HELP("ball"))},
    {0},
};
static const Record timer_record = {THING("timer", "Counts down.", timer_fields),
                                    .shorthand = "seconds"};

static const Field choice_fields[] = {
    {ACTIONS("do", Choice, script, "What it gives."), .required = true},
    {EXPRESSION("if", Choice, condition, "It can be drawn only while this holds.")},
    {"weight", FIELD_INTEGER, offsetof(Choice, weight), "How likely it is beside the others.",
     .fallback = 1, .min = 1, .max = 1000},
    {0},
};
static const Record choice_record = {"award_choice", "One thing that an award can give.",
                                     sizeof(Choice), choice_fields, .shorthand = "do"};

static const Field award_fields[] = {
    {"of", FIELD_RECORD, offsetof(RuleObject, choices),
     "None comes twice until all that can have come.", .required = true, .shape = FIELD_LIST,
     .most = MAX_MEMBERS, .record = &choice_record},
    {PER(PER_HELP("player"))},
    {0},
};
static const Record award_record = {
    THING("award", "A random award, for the action \"draw\".", award_fields), .shorthand = "of"};

static void begin_rule(Reader *reader, const Node *node, void *out)
{
    (void)reader;
    Rule *rule = out;
    rule->place = node ? node->place : (Place){1, 1};
    rule->priority = rule->style = rule->goal = rule->show = rule->press = NONE;
}

static bool finish_rule(Reader *reader, const Node *node, void *out)
{
    Rule *rule = out;
    bool heard = rule->on || rule->shoot;
    /* An unknown name in one of these is reported later, with a better message. */
    bool refers =
        node_member(node, "picture") || node_member(node, "mood") || node_member(node, "music");
    bool counted = rule->lamp_names || rule->mute.count > 0 || rule->unmute.count > 0;
    const struct {
        bool wrong;
        const char *key, *expected;
    } checks[] = {
        {rule->on && rule->shoot, "shoot", "either \"on\" or \"shoot\", not both"},
        {rule->on && !rule->script.source && !rule->otherwise.source && !rule->block, "on",
         "\"do\" to go with \"on\""},
        {!heard && (rule->script.source || rule->block), "do",
         "\"on\" or \"shoot\" to say when this is done"},
        {!rule->on && rule->condition.source, "if", "\"while\" in a rule that has no \"on\""},
        {rule->otherwise.source && !rule->condition.source, "else", "\"if\" to go with \"else\""},
        {rule->on && rule_is_standing(rule) && !rule->standing.source && rule->condition.source,
         "if", "\"while\", since \"if\" does not govern lamps, goals or devices"},
        {rule->count.source && !counted, "count",
         "\"light\", \"mute\" or \"unmute\" to go with \"count\""},
        {rule->pick.source && !counted && !rule->shoot, "pick",
         "\"light\", \"shoot\", \"mute\" or \"unmute\" to go with \"pick\""},
        {rule->colour && !rule->lamp_names && !rule->shoot, "colour",
         "\"light\" or \"shoot\" to go with \"colour\""},
        {rule->near_names && rule->press == NONE, "near", "\"press\" to go with \"near\""},
        {!rule->on && !rule_is_standing(rule) && !refers, "while",
         "the rule to do, light or switch something"},
    };
    for (int i = 0; i < COUNT_OF(checks); i++) {
        if (checks[i].wrong) {
            return reader_error(reader, reader_place(node, checks[i].key), "expected %s",
                                checks[i].expected);
        }
    }
    if (rule->style == NONE) {
        rule->style = rule->shoot ? LIGHT_BLINK : LIGHT_LIT;
    }
    return true;
}

static const Field rule_fields[] = {
    {NAMES("on", Rule, on, "The events that fire it.")},
    {EXPRESSION("if", Rule, condition, "It does \"do\" only if this held just before the event.")},
    {EXPRESSION("while", Rule, standing, "The whole rule applies only while this holds.")},
    {NAMES("shoot", Rule, shoot, "Shots, sets or sequences to light; making one fires the rule.")},
    {ACTIONS("do", Rule, script, "What it does when it fires.")},
    {ACTIONS("else", Rule, otherwise, "What it does when \"if\" fails.")},
    {FLAG("block", Rule, block, "When it fires, the rules after it do not hear the event.")},
    {NAMES("light", Rule, lamp_names, "Lamps to light.")},
    {"style", FIELD_KEYWORD, offsetof(Rule, style),
     "How they are lit: by default blink with \"shoot\", and otherwise lit.",
     .keywords = style_words, .inherits = true},
    {EXPRESSION("count", Rule, count, "Only this many of the lamps or parts, from the first.")},
    {EXPRESSION("pick", Rule, pick,
                "Only this one of the shots, lamps or parts, from 0 and wrapping round.")},
    {TEXT("goal", Rule, goal_text,
          "What the display tells the player to do, with {values} in braces.")},
    {NAMES("activate", Rule, activate, "Devices that are active while it applies.")},
    {NAMES("deactivate", Rule, deactivate, "Devices that are inactive while it applies.")},
    {TEXT("show", Rule, show_name, "A light show that loops while it applies.")},
    {MUSIC("music", Rule, music, "The tune that plays while it applies, or silence.")},
    {"mute", FIELD_REFERENCE, offsetof(Rule, mute), "Parts of the tune that rest while it applies.",
     .shape = FIELD_LIST, .most = MAX_MUTED_NAMES, .names = &tune_part_names},
    {"unmute", FIELD_REFERENCE, offsetof(Rule, unmute),
     "Parts of the tune that play while it applies.", .shape = FIELD_LIST, .most = MAX_MUTED_NAMES,
     .names = &tune_part_names},
    {"colour", FIELD_COLOUR, offsetof(Rule, colour),
     "The colour of the lamps that it lights, in place of their own."},
    {"mood", FIELD_REFERENCE, offsetof(Rule, mood), "The light on the table while it applies.",
     .names = &mood_names},
    {"scene", FIELD_REFERENCE, offsetof(Rule, scenes), "Scenes that show while it applies.",
     .shape = FIELD_LIST, .most = MAX_FLOOR_SCENES, .names = &floor_scene_names},
    {"toy", FIELD_REFERENCE, offsetof(Rule, toys), "Toys that run while it applies.",
     .shape = FIELD_LIST, .most = MAX_TOYS, .names = &toy_names},
    {"picture", FIELD_REFERENCE, offsetof(Rule, picture),
     "What the dot display shows while it applies.", .names = &picture_names},
    {"action", FIELD_TEXT, offsetof(Rule, action),
     "What the action button does while it applies, for a prompt on the screen.", .max = 16},
    {"press", FIELD_KEYWORD, offsetof(Rule, press),
     "The button that automatic players press while it applies.", .keywords = hint_words,
     .inherits = true},
    {NAMES("near", Rule, near_names,
           "They press it only as a falling ball nears one of these elements.")},
    {"priority", FIELD_INTEGER, offsetof(Rule, priority),
     "In place of its mode's, or of 0 outside one.", .inherits = true, .max = MAX_PRIORITY},
    {0},
};
static const Record rule_record = {
    "rule",
    "Answers an event, or lights and switches things while a condition holds.",
    sizeof(Rule),
    rule_fields,
    .begin = begin_rule,
    .finish = finish_rule};

#define THINGS(key, Type, kind, kind_record, help)                                                 \
    {                                                                                              \
        key, FIELD_RECORD, offsetof(Type, scope.objects[kind]), help,                              \
            .shape = FIELD_MAP, .most = MAX_OBJECTS, .names = &declared_names,                     \
            .record = &kind_record                                                                 \
    }
#define SCOPE_FIELDS(Type, rules_key, rules_help)                                                  \
    THINGS("variables", Type, OBJECT_VARIABLE, variable_record, "Numbers to remember, by name."),  \
        THINGS("formulas", Type, OBJECT_FORMULA, formula_record, "Expressions, by name."),         \
        THINGS("lists", Type, OBJECT_LIST, list_record, "Lists of names, by name."),               \
        THINGS("events", Type, OBJECT_EVENT, event_record, "Events that actions raise, by name."), \
        THINGS("counters", Type, OBJECT_COUNTER, counter_record, "Counters, by name."),            \
        THINGS("sets", Type, OBJECT_SET, set_record, "Lanes, banks and the like, by name."),       \
        THINGS("sequences", Type, OBJECT_SEQUENCE, sequence_record,                                \
               "Combos and the like, by name."),                                                   \
        THINGS("timers", Type, OBJECT_TIMER, timer_record, "Timers and hurry-ups, by name."),      \
        THINGS("awards", Type, OBJECT_AWARD, award_record, "Random awards, by name."),             \
    {                                                                                              \
        rules_key, FIELD_RECORD, offsetof(Type, scope.rules), rules_help,                          \
            .shape = FIELD_LIST, .most = MAX_RULES, .record = &rule_record                         \
    }

/* A Mode starts with its RuleObject, so the offsets of one serve for the other. */
static const Field mode_fields[] = {
    {"title", FIELD_TEXT, offsetof(RuleObject, title),
     "Shown while it is the highest mode that has one.", .max = GAME_TEXT_SIZE - 1},
    {"priority", FIELD_INTEGER, offsetof(RuleObject, priority),
     "A higher mode hears events first and has first say over lamps, goal and music.",
     .fallback = 10, .max = MAX_PRIORITY},
    {SECONDS("seconds", RuleObject, seconds, "It stops by itself after this long; 0 for never.")},
    CLOCK_FIELDS,
    {MUSIC("music", RuleObject, music, "Its tune, or silence.")},
    {"multiball", FIELD_INTEGER, offsetof(RuleObject, balls),
     "It starts a multiball of this many balls, and stops with it.", .max = MAX_BALLS},
    {SECONDS("ball_save", RuleObject, ball_save, "The seconds of ball save that it starts with.")},
    {NAMES("holds", RuleObject, hole_names,
           "A hole or magnet that keeps its ball until it stops. Its time and its timers run "
           "meanwhile.")},
    {PER(
        "By default it stops when the ball ends; per player, it goes on with that player's next.")},
    SCOPE_FIELDS(Mode, "rules", "The rules that apply while it runs."),
    {0},
};
static const Record mode_record = {"mode", "Rules that are started and stopped together.",
                                   sizeof(Mode), mode_fields, .begin = begin_object};

static const Field show_fields[] = {
    {"pattern", FIELD_KEYWORD, offsetof(Show, pattern), "The order in which the lamps come on.",
     .keywords = pattern_words},
    {NAMES("lamps", Show, lamp_names, "The lamps that take part; by default all.")},
    {NAMES("frames", Show, frames, "In place of a pattern, the lamps that are on in each frame.")},
    {"heading", FIELD_HEADING, offsetof(Show, heading), "The way that a sweep travels."},
    {"at", FIELD_PAIR, offsetof(Show, at),
     "The centre of a burst, close_in or spin; the middle of the table if left out.",
     .fallback = -1},
    {"seconds", FIELD_NUMBER, offsetof(Show, seconds), "The length of one turn.", .fallback = 0.6,
     .min = 0.05, .max = 60},
    {"width", FIELD_NUMBER, offsetof(Show, width), "The share of a turn for which each lamp is on.",
     .fallback = 0.3, .min = 0.01, .max = 1},
    {"times", FIELD_INTEGER, offsetof(Show, times), "The turns that the action \"show\" plays.",
     .fallback = 1, .min = 1, .max = 50},
    {FLAG("solo", Show, solo,
          "Its lamps are dark between their turns, whatever else lights them.")},
    {0},
};
static const Record show_record = {"light_show", "Lamps that come on in turn.", sizeof(Show),
                                   show_fields};

#define LABEL(Type)                                                                                \
    {                                                                                              \
        "label", FIELD_TEXT, offsetof(Type, label), "What the display calls it.",                  \
            .required = true, .max = 24                                                            \
    }

static const Field bonus_fields[] = {
    LABEL(BonusItem),
    {EXPRESSION("count", BonusItem, count, "How many the player has; by default one.")},
    {EXPRESSION("points", BonusItem, points, "What each is worth."), .required = true},
    {0},
};
static const Record bonus_record = {"bonus_item", "One line of the bonus at the end of a ball.",
                                    sizeof(BonusItem), bonus_fields};

static const Field meter_fields[] = {
    LABEL(MeterSpec),
    {EXPRESSION("value", MeterSpec, value, "The number shown."), .required = true},
    {EXPRESSION("of", MeterSpec, most, "The number to reach, if there is one.")},
    {EXPRESSION("while", MeterSpec, standing, "It is shown only while this holds.")},
    {0},
};
static const Record meter_record = {"meter", "Progress shown beside the score.", sizeof(MeterSpec),
                                    meter_fields};

static const Field card_fields[] = {
    {"title", FIELD_TEXT, offsetof(CardEntry, title), "Its heading.", .required = true, .max = 40},
    {"text", FIELD_TEXT, offsetof(CardEntry, text), "A sentence or two.", .required = true,
     .max = 400},
    {NAMES("parts", CardEntry, part_names,
           "The elements, lamps, shots, sets and modes to light and point at; by default those "
           "that its words name.")},
    {0},
};
static const Record card_record = {"card_entry", "A page of the rules card.", sizeof(CardEntry),
                                   card_fields};

static const Field special_fields[] = {
    {"extra_balls", FIELD_INTEGER, offsetof(SpecialSpec, extra_balls),
     "Each player's first so many specials in a game give an extra ball.", .fallback = 2,
     .max = 99},
    {"points", FIELD_SCORE, offsetof(SpecialSpec, points), "What the rest score.",
     .fallback = 5000},
    {0},
};
static const Record special_record = {"special", "What the action \"special\" gives.",
                                      sizeof(SpecialSpec), special_fields};

#define LASTING(member) offsetof(RulesSection, lasting.member)

static const Field rules_fields[] = {
    {"balls", FIELD_INTEGER, offsetof(Rules, balls), "The balls that each player has.",
     .fallback = 3, .min = 1, .max = MAX_BALLS_PER_GAME},
    {SECONDS("ball_save", Rules, ball_save, "The seconds for which each new ball is given back."),
     .fallback = 8},
    {SECONDS("grace", Rules, grace,
             "The seconds for which a ball save, or a multiball mode, lasts after it seems over."),
     .fallback = 2},
    {FLAG("match", Rules, match, "The game ends with a match of the scores' last digits."),
     .fallback = 1},
    {"match_digits", FIELD_INTEGER, offsetof(Rules, match_digits),
     "2 matches the tens, and 1 the units, for a table that scores in ones.", .fallback = 2,
     .min = 1, .max = 2},
    {"special", FIELD_RECORD, offsetof(Rules, special), "What a special gives.",
     .record = &special_record},
    {"beat_window", FIELD_NUMBER, offsetof(Rules, beat_window),
     "The seconds before and after a beat for which on_beat holds.", .fallback = 0.1, .min = 0.01,
     .max = 1},
    {"switch_points", FIELD_INTEGER, offsetof(Rules, switch_points),
     "What a sling scores if it has no rule of its own; other switches score multiples of it.",
     .fallback = 10, .max = 1000000},
    {MUSIC("music", Rules, music,
           "The tune for a ball, or silence, unless a mode or rule has its own; by default main.")},
    {MUSIC("attract_music", Rules, attract_music, "The tune that plays between games.")},
    THINGS("shots", Rules, OBJECT_SHOT, shot_record, "What there is to aim at, by name."),
    SCOPE_FIELDS(Rules, "always", "The rules that apply throughout every ball."),
    {"modes", FIELD_RECORD, offsetof(Rules, modes), "Modes, by name.", .shape = FIELD_MAP,
     .most = 64, .names = &declared_names, .record = &mode_record},
    {"shows", FIELD_RECORD, offsetof(Rules, declared_shows), "Light shows, by name.",
     .shape = FIELD_MAP, .most = MAX_SHOWS / 2, .names = &show_names, .record = &show_record},
    {NAMES("attract_shows", Rules, attract_names,
           "The light shows that take turns between games.")},
    {"bonus", FIELD_RECORD, offsetof(Rules, bonus), "What is counted when a ball ends.",
     .shape = FIELD_LIST, .most = MAX_BONUS_ITEMS, .record = &bonus_record},
    {"meters", FIELD_RECORD, offsetof(Rules, meters), "Progress to show beside the score.",
     .shape = FIELD_LIST, .most = MAX_METERS, .record = &meter_record},
    {"goals", FIELD_RECORD, LASTING(goals), "What there is to achieve, by name, easiest first.",
     .shape = FIELD_MAP, .most = MAX_GOALS, .names = &goal_names, .record = &goal_record},
    {"medals", FIELD_RECORD, LASTING(medal_scores), "The scores of a standard game that win them.",
     .record = &medals_record},
    {"records", FIELD_RECORD, LASTING(records), "Numbers that are kept between games, by name.",
     .shape = FIELD_MAP, .most = MAX_RECORDS, .names = &declared_names,
     .record = &kept_value_record},
    {"collections", FIELD_RECORD, LASTING(collections), "Things to find over many games, by name.",
     .shape = FIELD_MAP, .most = MAX_COLLECTIONS, .names = &declared_names,
     .record = &collection_record},
    {"card", FIELD_RECORD, offsetof(Rules, card), "The rules card, for players.",
     .shape = FIELD_LIST, .most = 32, .record = &card_record},
    {0},
};
const Record rules_record = {"rules", "How the table scores and what there is to do on it.",
                             sizeof(RulesSection), rules_fields, .finish = rules_compile};

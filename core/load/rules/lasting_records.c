/* The table format of goals, medals, records and collections. */
#include "load/rules/fields.h"

#include "load/pixel_pictures.h"

#define MAX_SENTENCE_BYTES 120

#define TITLE(offset, help) "title", FIELD_TEXT, offset, help, .max = MAX_TITLE_BYTES
#define SENTENCE(Type, help)                                                                       \
    "text", FIELD_TEXT, offsetof(Type, text), help, .max = MAX_SENTENCE_BYTES

const NameSpace goal_names = {"goal", false};
static const NameSpace collectible_names = {"member", false};

static Place name_place(const Node *node) { return node ? node->key_place : (Place){1, 1}; }

static bool finish_goal(Reader *reader, const Node *node, void *out)
{
    Goal *goal = out;
    goal->place = name_place(node);
    if (!goal->on && !goal->condition.source && !goal->value.source) {
        return reader_error(reader, goal->place,
                            "expected \"on\", \"if\" or \"value\" to say when this goal is met");
    }
    if (goal->value.source && !goal->target.source) {
        return reader_error(reader, reader_place(node, "value"),
                            "expected \"to\" to go with \"value\"");
    }
    return goal->on || goal->value.source || !goal->target.source ||
           reader_error(reader, reader_place(node, "to"),
                        "expected \"on\" or \"value\" to go with \"to\"");
}

static const Field goal_fields[] = {
    {TITLE(offsetof(Goal, title), "What players call it."), .required = true},
    {SENTENCE(Goal, "How to meet it, in plain words."), .required = true},
    {NAMES("on", Goal, on, "The events that meet it.")},
    {EXPRESSION("if", Goal, condition,
                "It counts only while this holds. By itself, it is met once this holds.")},
    {EXPRESSION("value", Goal, value,
                "It is met when this reaches \"to\". With \"on\", it only shows how near it is.")},
    {EXPRESSION("to", Goal, target,
                "The number to reach: of \"value\", or else of one player's events in one game.")},
    {0},
};
const Record goal_record = {"goal", "Something to achieve, which stays done.", sizeof(Goal),
                            goal_fields, .finish = finish_goal};

#define MEDAL(key, medal)                                                                          \
    {                                                                                              \
        key, FIELD_CUSTOM, (medal) * sizeof(Expression), "A number such as 500000 or \"12M\".",    \
            .custom = &rule_expression_type                                                        \
    }

static bool finish_medals(Reader *reader, const Node *node, void *out)
{
    const Expression *scores = out;
    return !node ||
           (scores[MEDAL_BRONZE].source && scores[MEDAL_SILVER].source &&
            scores[MEDAL_GOLD].source) ||
           reader_error(reader, node->place, "expected \"bronze\", \"silver\" and \"gold\"");
}

static const Field medals_fields[] = {
    MEDAL("bronze", MEDAL_BRONZE), MEDAL("silver", MEDAL_SILVER), MEDAL("gold", MEDAL_GOLD), {0}};
const Record medals_record = {"medals", "Three scores, each higher than the last.",
                              MEDAL_COUNT * sizeof(Expression), medals_fields,
                              .finish = finish_medals};

/* A KeptValue and a Collection start with their RuleObject, so its offsets serve for them. */
static void begin_lasting_object(Reader *reader, const Node *node, void *out)
{
    (void)reader;
    ((RuleObject *)out)->place = name_place(node);
}

static bool finish_kept_value(Reader *reader, const Node *node, void *out)
{
    const RuleObject *object = out;
    if (object->on && object->value.source) {
        return reader_error(reader, reader_place(node, "on"),
                            "expected either \"best\" or \"on\", not both");
    }
    return object->on || object->value.source || !object->condition.source ||
           reader_error(reader, reader_place(node, "if"),
                        "expected \"best\" or \"on\" to go with \"if\"");
}

static const Field kept_value_fields[] = {
    {TITLE(offsetof(RuleObject, title), "What players call it. Without one it is not shown.")},
    {EXPRESSION("best", RuleObject, value, "It is the highest that this has ever been.")},
    {NAMES("on", RuleObject, on, "Or it is a total of these events, and of what actions add.")},
    {EXPRESSION("if", RuleObject, condition, "It looks or listens only while this holds.")},
    {0},
};
const Record kept_value_record = {"record",
                                  "A best or a total that is kept between games.",
                                  sizeof(KeptValue),
                                  kept_value_fields,
                                  .begin = begin_lasting_object,
                                  .finish = finish_kept_value};

static void begin_collectible(Reader *reader, const Node *node, void *out)
{
    (void)reader;
    ((Collectible *)out)->place = name_place(node);
}

static bool finish_collectible(Reader *reader, const Node *node, void *out)
{
    const Collectible *member = out;
    const PixelArt *art = reader_table(reader)->pixel_art;
    if (member->sprite == NONE) {
        return member->palette == NONE ||
               reader_error(reader, reader_place(node, "palette"),
                            "expected \"sprite\" to go with \"palette\"");
    }
    return pixel_check_palette(reader, reader_place(node, "palette"),
                               &art->sprites.items[member->sprite], member->palette);
}

static const char *const rarity_words[] = {"common", "uncommon", "rare", NULL};

static const Field collectible_fields[] = {
    {TITLE(offsetof(Collectible, title), "What players call it."), .required = true},
    {SENTENCE(Collectible, "A few words about it, such as where it lives.")},
    {"rarity", FIELD_KEYWORD, offsetof(Collectible, rarity),
     "choose() gives them in the ratio 6 to 3 to 1.", .keywords = rarity_words},
    {"sprite", FIELD_REFERENCE, offsetof(Collectible, sprite), "Its picture, from \"pixel_art\".",
     .names = &sprite_names},
    {"palette", FIELD_REFERENCE, offsetof(Collectible, palette),
     "Other colours than the sprite's own.", .names = &palette_names},
    {EXPRESSION("if", Collectible, condition, "choose() gives it only while this holds.")},
    {0},
};
static const Record collectible_record = {"collectible",
                                          "One thing to find.",
                                          sizeof(Collectible),
                                          collectible_fields,
                                          .shorthand = "title",
                                          .begin = begin_collectible,
                                          .finish = finish_collectible};

static const Field collection_fields[] = {
    {TITLE(offsetof(RuleObject, title), "The heading of its page."), .required = true},
    {"of", FIELD_RECORD, offsetof(Collection, members), "Its members, by name.", .required = true,
     .shape = FIELD_MAP, .most = MAX_COLLECTIBLES, .names = &collectible_names,
     .record = &collectible_record},
    {0},
};
const Record collection_record = {"collection", "Things to find, which stay found.",
                                  sizeof(Collection), collection_fields,
                                  .begin = begin_lasting_object};

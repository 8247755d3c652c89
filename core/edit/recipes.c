/* Checks a recipe's answers, fills in its pattern, and gives its shots their lamps. */
#include "edit/recipes.h"

#include <string.h>

#include "base/maths.h"
#include "edit/aim.h"
#include "edit/markers.h"
#include "edit/merge.h"
#include "edit/words.h"
#include "game/game.h"
#include "physics/element.h"
#include "table/physics_spec.h"

/* From a part to its marker, in millimetres for a full-sized ball. */
#define ARROW_DISTANCE 50.0f
#define LAMP_DISTANCE 28.0f
/* Longer lists of parts would not fit a goal's text. */
#define MOST_PLAIN_WORDS 50

typedef struct Answer {
    const char *text; /* ready to stand between quotes */
    const char *plain, *locks;
    int count;
} Answer;

typedef struct Writing {
    const Document *document;
    Change *change;
    Answer answers[MOST_QUESTIONS];
    const char *name;
    const char *markers; /* entries for the list of elements */
} Writing;

bool question_takes(const Question *question, const Element *part)
{
    const KindTraits *traits = element_traits(part);
    return *part->name && (question->type == ANSWER_LAMPS ? part->type == ELEMENT_LAMP
                           : question->type == ANSWER_HOLE
                               ? traits->holds_balls && traits->worth
                               : question->type == ANSWER_SWITCHES && traits->worth > 0);
}

bool question_suggests(const Question *question, const Element *part)
{
    const char *type = element_type_name(part->type);
    for (const char *at = question->usual; *at; at += strspn(at, " ")) {
        size_t length = (size_t)word_length(at);
        if (length == strlen(type) && strncmp(at, type, length) == 0) {
            return true;
        }
        at += length;
    }
    return false;
}

static bool has_marker(const Writing *writing, const Element *part)
{
    const Table *table = writing->document->table;
    for (int shot = 0; shot < game_shot_count(table); shot++) {
        ShotInfo info = game_shot(table, shot);
        if (info.lamp != NONE && text_same(info.name, part->name)) {
            return true;
        }
    }
    for (int i = 0; i < MARKER_ENDING_COUNT; i++) {
        const char *name = change_format(writing->change, "%s%s", part->name, marker_endings[i]);
        if (table_find(table, name) != NONE ||
            strstr(writing->markers, change_format(writing->change, "\"%s\"", name))) {
            return true;
        }
    }
    return false;
}

static void add_marker(Writing *writing, const Element *part, Marker marker)
{
    bool is_aimed_at = part->type != ELEMENT_BUMPER && part->type != ELEMENT_SLING;
    if (marker == MARKER_NONE || !is_aimed_at || part->layer != NONE || has_marker(writing, part)) {
        return;
    }
    const Table *table = writing->document->table;
    Vec2 mouth = part_mouth(part);
    Vec2 flippers = vec_lerp(flipper_below(writing->document, mouth, SIDE_LEFT),
                             flipper_below(writing->document, mouth, SIDE_RIGHT), 0.5f);
    Vec2 ahead = vec_unit(vec_sub(mouth, flippers));
    bool is_arrow = marker == MARKER_ARROW;
    float distance = (is_arrow ? ARROW_DISTANCE : LAMP_DISTANCE) * table->physics->size_scale;
    Vec2 at = vec_along(mouth, ahead, -distance);
    const char *shape =
        is_arrow ? change_format(writing->change, "_arrow\", \"shape\": \"arrow\", \"heading\": %d",
                                 roundi(vector_heading(ahead)))
                 : "_lamp\"";
    writing->markers = change_format(
        writing->change, "%s    {\"type\": \"lamp\", \"name\": \"%s%s, \"at\": [%d, %d]},\n",
        writing->markers, part->name, shape, roundi(at.x), roundi(at.y));
}

static const char *joined(Change *change, const char *list, const char *between, const char *word)
{
    return change_format(change, "%s%s%s", list, *list ? between : "", word);
}

static const char *in_plain_words(Change *change, const char *name)
{
    char *plain = change_take(change, strlen(name) + 1, 1);
    for (int i = 0; plain && name[i]; i++) {
        plain[i] = (char)(name[i] == '_' ? ' ' : name[i]);
    }
    return plain ? plain : "";
}

static Answer read_parts(Writing *writing, const Question *question, const char *text)
{
    const Table *table = writing->document->table;
    Change *change = writing->change;
    Answer answer = {"", "", ""};
    for (; *text && answer.count <= question->most; text += strspn(text, " "), answer.count++) {
        int length = (int)strcspn(text, " ");
        int index = table_find(table, word_copy(change, text, length));
        const Element *part = index == NONE ? NULL : &table->elements.items[index];
        if (!part || !question_takes(question, part)) {
            change_refuse(change, "\"%.*s\" will not do for \"%s\".", length, text,
                          question->label);
            return answer;
        }
        add_marker(writing, part, question->marker);
        answer.text = joined(change, answer.text, " ", part->name);
        answer.plain = joined(change, answer.plain, " or ", in_plain_words(change, part->name));
        if (part->type == ELEMENT_LOCK) {
            answer.locks = joined(change, answer.locks, " ", part->name);
        }
        text += length;
    }
    if (answer.count < question->least || answer.count > question->most) {
        bool too_few = answer.count < question->least;
        change_refuse(change, "Choose at %s %d for \"%s\".", too_few ? "least" : "most",
                      too_few ? question->least : question->most, question->label);
    }
    if (strlen(answer.plain) > MOST_PLAIN_WORDS) {
        answer.plain = change_format(change, "any of %d parts", answer.count);
    }
    return answer;
}

static Answer read_number(Change *change, const Question *question, const char *text)
{
    double value = 0;
    if (!text_read_number(&text, &value) || *text || value < question->least ||
        value > question->most || value != floor(value)) {
        change_refuse(change, "\"%s\" needs a whole number from %d to %d.", question->label,
                      question->least, question->most);
        value = 0;
    }
    return (Answer){change_number(change, value),
                    value == 1 ? "once" : change_format(change, "%d times", (int)value)};
}

/* Words go among actions, where some marks would have a meaning. */
static Answer read_words(Change *change, const Question *question, const char *text)
{
    const char *escaped = "";
    text += strspn(text, " ");
    if (strlen(text) > (size_t)question->most) {
        change_refuse(change, "\"%s\" has room for only %d letters.", question->label,
                      question->most);
    } else if (strlen(text) < (size_t)question->least) {
        change_refuse(change, "\"%s\" needs some words.", question->label);
    }
    for (; *text && !change_is_refused(change); text++) {
        if (strchr(";|{}", *text) || (unsigned char)*text < ' ') {
            change_refuse(change, "\"%s\" cannot hold ; | { or }.", question->label);
        }
        escaped =
            change_format(change, "%s%s%c", escaped, strchr("\"\\", *text) ? "\\" : "", *text);
    }
    return (Answer){escaped};
}

static Answer read_answer(Writing *writing, const Question *question, const char *text)
{
    switch (question->type) {
    case ANSWER_NUMBER:
        return read_number(writing->change, question, text);
    case ANSWER_WORDS:
        return read_words(writing->change, question, text);
    case ANSWER_SOUND:
        if (!*text || text[word_length(text)]) {
            change_refuse(writing->change, "Choose a sound.");
        }
        return (Answer){text};
    default:
        return read_parts(writing, question, text);
    }
}

static const char *answer_as(const Writing *writing, char form, const Answer *answer)
{
    return form == '#'   ? change_number(writing->change, answer->count)
           : form == '%' ? answer->plain
           : form == '&' ? answer->locks
                         : answer->text;
}

static const char *fill_in(const Writing *writing, const char *pattern)
{
    const char *text = "";
    const char *before_option = NULL;
    bool has_gap = false;
    while (*pattern) {
        int plain = (int)strcspn(pattern, "$#%&@~'");
        char mark = pattern[plain];
        const char *piece = mark == '@' ? writing->name : mark == '\'' ? "\"" : "";
        bool is_answer = mark && strchr("$#%&", mark);
        if (is_answer) {
            piece = answer_as(writing, mark, &writing->answers[pattern[plain + 1] - '1']);
            has_gap |= !*piece;
        }
        text = change_format(writing->change, "%s%.*s%s", text, plain, pattern, piece);
        pattern += plain + (mark != '\0') + is_answer;
        if (mark == '~') {
            text = before_option && has_gap ? before_option : text;
            before_option = before_option ? NULL : text;
            has_gap = false;
        }
    }
    return text;
}

/* No name in the text begins with it, so it can take any suffix. */
static const char *name_for(const Document *document, const char *id, Change *change)
{
    int number = 1;
    while (!change_is_refused(change) &&
           strstr(document->text, change_format(change, "\"%s_%d", id, number))) {
        number++;
    }
    return change_format(change, "%s_%d", id, number);
}

void edit_apply_recipe(const Document *document, const char *id,
                       const char *const answers[MOST_QUESTIONS], Change *change)
{
    const Recipe *recipe = recipes;
    while (recipe < recipes + recipe_count && strcmp(recipe->id, id) != 0) {
        recipe++;
    }
    if (recipe == recipes + recipe_count || !document->table) {
        change_refuse(change, "%s",
                      document->table ? "There is no such kind of rule."
                                      : "Correct the mistake in the text first.");
        return;
    }
    Writing writing = {document, change, .markers = ""};
    for (int i = 0; recipe->questions[i].label; i++) {
        writing.answers[i] =
            read_answer(&writing, &recipe->questions[i], answers[i] ? answers[i] : "");
    }
    writing.name = name_for(document, id, change);
    if (!change_is_refused(change)) {
        edit_merge(document,
                   change_format(change, "{\"elements\": [\n%s],\n  \"rules\": {\n%s  }}",
                                 writing.markers, fill_in(&writing, recipe->pattern)),
                   change);
    }
}

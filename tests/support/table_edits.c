/* Random edits to a table's tree. */
#include "support/table_edits.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/vec.h"
#include "support/check.h"
#include "support/tables.h"

#define NAME_SIZE 64

cJSON *edits_open(const char *path)
{
    size_t size = 0;
    char *text = file_read(path, &size);
    cJSON_Minify(text);
    cJSON *table = cJSON_Parse(text);
    free(text);
    require(table);
    return table;
}

static cJSON *member(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItem(object, key);
}

static cJSON *object_at(cJSON *parent, const char *key)
{
    return member(parent, key) ? member(parent, key) : cJSON_AddObjectToObject(parent, key);
}

/* A backtick stands for a double quote. */
PRINTF_LIKE(1, 2) static cJSON *parse(const char *format, ...)
{
    char json[400];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(json, sizeof json, format, arguments);
    va_end(arguments);
    char *quoted = with_quotes(json);
    cJSON *item = cJSON_Parse(quoted);
    free(quoted);
    require(item);
    return item;
}

static cJSON *any_child(const cJSON *parent, Random *random)
{
    return cJSON_GetArrayItem(parent, random_below(random, cJSON_GetArraySize(parent)));
}

/* Moves every child to the end, in a random order. It serves objects and lists alike. */
static void shuffle(cJSON *parent, Random *random)
{
    for (int left = cJSON_GetArraySize(parent); left > 0; left--) {
        cJSON_AddItemToArray(parent, cJSON_DetachItemFromArray(parent, random_below(random, left)));
    }
}

static bool is_name_character(char c) { return isalnum((unsigned char)c) || c == '_'; }

static const char *find_word(const char *text, const char *word)
{
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word)) {
        if ((at == text || !is_name_character(at[-1])) && !is_name_character(at[strlen(word)])) {
            return at;
        }
    }
    return NULL;
}

static void rename_everywhere(cJSON **table, const char *name)
{
    char *text = cJSON_PrintUnformatted(*table);
    char *renamed = calloc(2 * strlen(text), 1);
    require(renamed);
    char *end = renamed;
    const char *rest = text;
    for (const char *at = find_word(rest, name); at; at = find_word(rest, name)) {
        size_t length = (size_t)(at - rest) + strlen(name);
        memcpy(end, rest, length);
        end[length] = 'x';
        end += length + 1;
        rest += length;
    }
    memcpy(end, rest, strlen(rest) + 1);
    cJSON_Delete(*table);
    *table = cJSON_Parse(renamed);
    free(renamed);
    free(text);
}

/* Removes each rule, award choice, bonus item and meter that has the name in it. */
static void remove_mentions(cJSON *parent, const char *name)
{
    for (cJSON *child = parent->child, *next = NULL; child; child = next) {
        next = child->next;
        char *text = cJSON_IsArray(parent) ? cJSON_PrintUnformatted(child) : NULL;
        if (text && find_word(text, name)) {
            cJSON_Delete(cJSON_DetachItemViaPointer(parent, child));
        } else if (!text) {
            remove_mentions(child, name);
        }
        free(text);
    }
}

static cJSON *new_part(const cJSON *table, const char *name, Random *random)
{
    static const char *const types[] = {"post",   "bumper",   "target",  "drop_target",
                                        "saucer", "rollover", "spinner", "lamp"};
    const cJSON *size = member(table, "size");
    int x = random_below(random, cJSON_GetArrayItem(size, 0)->valueint * 7 / 10);
    int y = random_below(random, cJSON_GetArrayItem(size, 1)->valueint * 7 / 10);
    return parse("{`type`: `%s`, `name`: `%s`, `at`: [%d, %d]}",
                 types[random_below(random, COUNT_OF(types))], name, x + 20, y + 20);
}

static void add(cJSON *table, cJSON *list, EditSubject subject, Random *random)
{
    static const char *const pers[] = {"ball", "player", "game"};
    char name[NAME_SIZE];
    text_format(name, sizeof name, "added_%d", random_below(random, 1000000));
    const char *per = pers[random_below(random, COUNT_OF(pers))];
    if (subject == EDIT_PART) {
        cJSON_AddItemToArray(list, new_part(table, name, random));
    } else if (subject == EDIT_VARIABLE) {
        cJSON_AddItemToObject(list, name, parse("{`start`: 7, `per`: `%s`}", per));
    } else {
        cJSON_AddItemToObject(list, name,
                              parse("{`auto_start`: true, `per`: `%s`, `seconds`: 9, `rules`: "
                                    "[{`on`: `switch`, `do`: `score 10; wait 1; say HELLO`}]}",
                                    per));
    }
    /* Sends the earlier entries round behind it, so that their indices change. */
    for (int moved = random_below(random, cJSON_GetArraySize(list)); moved > 0; moved--) {
        cJSON_AddItemToArray(list, cJSON_DetachItemFromArray(list, 0));
    }
}

/* The table's elements, or those of a group among them. */
static cJSON *any_element_list(cJSON *list, Random *random)
{
    cJSON *inner = member(any_child(list, random), "elements");
    return inner && inner->child ? any_element_list(inner, random) : list;
}

void edits_change_play(cJSON **table, EditAction action, EditSubject subject, Random *random)
{
    cJSON *rules = member(*table, "rules");
    cJSON *list = subject == EDIT_PART
                      ? member(*table, "elements")
                      : object_at(rules, subject == EDIT_MODE ? "modes" : "variables");
    if (action == EDIT_ADD) {
        add(*table, list, subject, random);
        return;
    }
    list = subject == EDIT_PART ? any_element_list(list, random) : list;
    cJSON *chosen = any_child(list, random);
    if (action == EDIT_REORDER || !chosen) {
        shuffle(list, random);
        return;
    }
    const char *written =
        subject == EDIT_PART ? cJSON_GetStringValue(member(chosen, "name")) : chosen->string;
    char name[NAME_SIZE];
    text_copy(name, sizeof name, written ? written : "no_such_name");
    if (action == EDIT_RENAME) {
        rename_everywhere(table, name);
    } else {
        cJSON_Delete(cJSON_DetachItemViaPointer(list, chosen));
        remove_mentions(rules, name);
    }
}

/* Colours, formulas and lists must be declared before they are used, so they keep their order. So
   do modes and shots, whose order can break a tie between rules. */
static void shuffle_keys(cJSON *item, Random *random)
{
    static const char *const ordered[] = {"colours", "formulas", "lists",     "modes", "shots",
                                          "fields",  "art",      "pixel_art", "sound"};
    for (int i = 0; i < COUNT_OF(ordered); i++) {
        if (item->string && strcmp(item->string, ordered[i]) == 0) {
            return;
        }
    }
    if (cJSON_IsObject(item)) {
        shuffle(item, random);
    }
    for (cJSON *child = item->child; child; child = child->next) {
        shuffle_keys(child, random);
    }
}

/* Puts a message and a sound before some actions, which moves every later action's index. */
static void add_messages(cJSON *item, Random *random)
{
    const char *actions =
        item->string && strcmp(item->string, "do") == 0 ? cJSON_GetStringValue(item) : NULL;
    if (actions && random_below(random, 3) == 0) {
        char longer[1000];
        text_format(longer, sizeof longer, "say NEW {score}; sound knocker; %s", actions);
        cJSON_SetValuestring(item, longer);
    }
    for (cJSON *child = item->child; child; child = child->next) {
        add_messages(child, random);
    }
}

static void prepend(cJSON *list, cJSON *item) { cJSON_InsertItemInArray(list, 0, item); }

void edits_change_presentation(cJSON *table, Random *random)
{
    cJSON *rules = member(table, "rules");
    cJSON_ReplaceItemInObject(table, "description", cJSON_CreateString("Other words."));
    if (random_below(random, 2)) {
        prepend(member(table, "elements"),
                parse("{`type`: `lamp`, `name`: `added_lamp`, `at`: [80, 120]}"));
        prepend(member(rules, "always"),
                parse("{`while`: `ball > 1`, `light`: `added_lamp`, `goal`: `GO`}"));
    }
    if (random_below(random, 2)) {
        cJSON *sounds = object_at(object_at(table, "sound"), "sounds");
        cJSON_AddItemToObject(sounds, "added_sound", cJSON_CreateString("kick snare"));
        shuffle(sounds, random);
    }
    if (random_below(random, 2)) {
        cJSON_AddItemToObject(object_at(object_at(table, "theme"), "looks"), "added_look",
                              parse("{`colour`: `#123`}"));
        cJSON_DeleteItemFromObject(rules, "card");
        cJSON_DeleteItemFromObject(rules, "meters");
    }
    if (random_below(random, 2)) {
        add_messages(rules, random);
    }
    if (random_below(random, 2)) {
        shuffle_keys(table, random);
    }
}

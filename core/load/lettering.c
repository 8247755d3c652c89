/* Checks a table's words against the fonts, and its messages against the display. */
#include "load/lettering.h"

#include <string.h>

#include "table/display_spec.h"
#include "table/rules.h"
#include "video/display/tubes.h"
#include "video/text/dot_font.h"
#include "video/text/faces.h"

static void warn_of_character(Reader *reader, Place place, const char *lacker, uint32_t code)
{
    char letter[5] = "";
    /* The second range of control characters could send commands to a terminal too. */
    text_put(letter, code < 0x7f || code >= 0xa0 ? code : '?');
    reader_warn(reader, place, "%s no glyph for \"%s\" (U+%04X), and will show \"?\"", lacker,
                letter, (unsigned)code);
}

void lettering_warn_of_text(Reader *reader, Place place, const char *text, Face face)
{
    const char *plain_end = text;
    while (*plain_end && (unsigned char)*plain_end < 0x7f) {
        plain_end++;
    }
    if (!*plain_end) {
        return;
    }
    Faces faces = {0};
    Character stand_in = faces_find(&faces, FACE_BOLD, '?');
    for (uint32_t code = next_letter(&text); code != 0; code = next_letter(&text)) {
        Character found = faces_find(&faces, face, code);
        if (code >= 0x7f && found.face == stand_in.face && found.index == stand_in.index) {
            warn_of_character(reader, place, "the fonts have", code);
            return;
        }
    }
}

/* Whatever is not ASCII in a table is words, and is drawn unless it is under one of these keys. */
static bool is_drawn(const Node *node, bool in_rules)
{
    static const char *const unseen[] = {"id", "means", "events", "pixel_art", "mask", "images"};
    for (int i = 0; node->key && i < COUNT_OF(unseen); i++) {
        if (node->key[0] == unseen[i][0] && strcmp(node->key, unseen[i]) == 0) {
            return false;
        }
    }
    /* Art checks its own text, in its own face. */
    return !node_is_remark(node) && (in_rules || !node->key || strcmp(node->key, "text") != 0);
}

static void warn_of_words(Reader *reader, const Node *parent, const Node *rules, bool in_rules)
{
    for (const Node *node = parent->first; node; node = node->next) {
        if (node->text && is_drawn(node, in_rules)) {
            lettering_warn_of_text(reader, node->place, node->text, FACE_BOLD);
        } else if (node->first && is_drawn(node, in_rules)) {
            warn_of_words(reader, node, rules, in_rules || node == rules);
        }
    }
}

static void warn_of_segments(Reader *reader, Place place, const char *text)
{
    for (uint32_t code = next_letter(&text); code != 0; code = next_letter(&text)) {
        char letter[5] = "";
        text_put(letter, code);
        if (code > ' ' && code != '?' && cells_of(letter, false).letters[0] == '?') {
            warn_of_character(reader, place, "the segment display has", code);
            return;
        }
    }
}

static void warn_of_message(Reader *reader, Place place, const char *text)
{
    const char *detail = strchr(text, MARK_DETAIL);
    size_t headline = detail ? (size_t)(detail - text) : strlen(text);
    if (headline >= GAME_TEXT_SIZE || (detail && strlen(detail + 1) >= GAME_TEXT_SIZE)) {
        reader_warn(reader, place, "only the first %d bytes of a message's line are shown",
                    GAME_TEXT_SIZE - 1);
    }
    if (reader_table(reader)->display->style == DISPLAY_SEGMENTS) {
        warn_of_segments(reader, place, text);
    }
}

void lettering_warn(Reader *reader, const Node *root)
{
    const Rules *rules = reader_table(reader)->rules;
    warn_of_words(reader, root, node_member(root, "rules"), false);
    for (int i = 0; i < rules->actions.count; i++) {
        const Action *action = &rules->actions.items[i];
        if (action->verb == VERB_SAY || action->verb == VERB_ANNOUNCE) {
            warn_of_message(reader, action->place, rules->phrases.items[action->index].text);
        }
    }
    for (int i = 0; i < rules->rules.count; i++) {
        const Rule *rule = rules->rules.items[i];
        if (rule->goal != NONE && strlen(rules->phrases.items[rule->goal].text) >= GAME_TEXT_SIZE) {
            reader_warn(reader, rule->place, "only the first %d bytes of a goal are shown",
                        GAME_TEXT_SIZE - 1);
        }
    }
}

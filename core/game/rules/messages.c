/* The queue of messages for the display, and the words of each. */
#include "game/rules/run.h"

#include <string.h>

#include "base/text.h"

/* Steps for which a message stays, by whether it is important and whether another waits. */
static const int lifetimes[2][2] = {
    {STEPS_PER_SECOND * 2, STEPS_PER_SECOND * 9 / 10},
    {STEPS_PER_SECOND * 3, STEPS_PER_SECOND * 2},
};

static void remove_message(RulesState *state, int at)
{
    state->message_count--;
    memmove(&state->messages[at], &state->messages[at + 1],
            (size_t)(state->message_count - at) * sizeof(Message));
    state->messages[state->message_count] = (Message){0};
    if (at == 0) {
        state->message_age = state->message_lead = 0;
    }
}

/* The message on show stays for longer, and its animation carries on so that a rising number can be
   read. Only the same words after a pause are a new event, and start again. */
static void prolong_message(RulesState *state, const Message *message)
{
    const FormattedText *shown = &state->messages[0].formatted;
    bool repeated = state->message_age >= STEPS_PER_SECOND &&
                    memcmp(shown->values, message->formatted.values, sizeof shown->values) == 0;
    state->message_lead = repeated ? 0 : mini(state->message_lead + state->message_age, MAX_STEPS);
    state->message_age = 0;
}

/* Replaces a queued message of the same text, so that a running count updates and does not fill the
 * queue. */
static bool renew_message(RulesState *state, Message message)
{
    for (int i = 0; i < state->message_count; i++) {
        Message *old = &state->messages[i];
        if (old->formatted.phrase == message.formatted.phrase &&
            old->animation == message.animation) {
            if (state->message_count == 1) {
                prolong_message(state, &message);
            }
            *old = message;
            return true;
        }
    }
    return false;
}

void message_post(RulesState *state, Message message)
{
    if (renew_message(state, message)) {
        return;
    }
    int at = 0;
    while (at < state->message_count && (state->messages[at].important || !message.important)) {
        at++;
    }
    if (at == 0 && state->message_count > 0 && state->message_age > 0) {
        remove_message(state, 0); /* The message on show is dropped, not queued again: it has been
                                     seen, and would be out of date. */
    }
    if (state->message_count == MAX_MESSAGES) {
        if (at == MAX_MESSAGES && state->messages[at - 1].important > message.important) {
            return;
        }
        remove_message(state, MAX_MESSAGES - 1);
        at = mini(at, state->message_count);
    }
    memmove(&state->messages[at + 1], &state->messages[at],
            (size_t)(state->message_count - at) * sizeof(Message));
    state->messages[at] = message;
    state->message_lead = at == 0 ? 0 : state->message_lead;
    state->message_count++;
}

void message_post_builtin(RulesState *state, int phrase, int animation)
{
    message_post(state, (Message){{(int16_t)phrase}, (int16_t)animation, true});
}

void messages_step(RulesState *state, int steps, bool in_the_way)
{
    if (state->message_count == 0) {
        return;
    }
    state->message_age += steps;
    bool hurried = in_the_way || state->message_count > 1;
    if (state->message_age >= lifetimes[state->messages[0].important][hurried]) {
        remove_message(state, 0);
    }
}

_Static_assert(MAX_TITLE_BYTES < TEXT_SCORE_SIZE, "a title takes no more room than a number");

/* In capitals, as the rules' other words are. Returns its length. */
static size_t write_collectible(char *out, const Rules *rules, int64_t index)
{
    const Lasting *lasting = rules_lasting(rules);
    bool exists = index >= 0 && index < lasting->collectibles.count;
    return title_in_capitals(out, exists ? lasting->collectibles.items[index]->title : "");
}

void formatted_text_write(const FormattedText *formatted, const Rules *rules,
                          char headline[GAME_TEXT_SIZE], char detail[GAME_TEXT_SIZE])
{
    char lines[2][MAX_PHRASE_BYTES + MAX_TEXT_VALUES * TEXT_SCORE_SIZE + 1];
    size_t lengths[2] = {0};
    int line = 0;
    const int64_t *value = formatted->values;
    const char *text =
        formatted->phrase == NONE ? "" : rules->phrases.items[formatted->phrase].text;
    for (; *text; text++) {
        char *end = &lines[line][lengths[line]];
        if (*text == MARK_DETAIL) {
            line = 1;
        } else if (*text == MARK_NUMBER) {
            lengths[line] += strlen(text_score(end, *value++));
        } else if (*text == MARK_COLLECTIBLE) {
            lengths[line] += write_collectible(end, rules, *value++);
        } else if (*text == MARK_SMALL_PLURAL || *text == MARK_CAPITAL_PLURAL) {
            *end = *text == MARK_SMALL_PLURAL ? 's' : 'S';
            lengths[line] += *value++ != 1;
        } else {
            *end = *text;
            lengths[line]++;
        }
    }
    lines[0][lengths[0]] = lines[1][lengths[1]] = '\0';
    text_copy(headline, GAME_TEXT_SIZE, lines[0]);
    if (detail) {
        text_copy(detail, GAME_TEXT_SIZE, lines[1]);
    }
}

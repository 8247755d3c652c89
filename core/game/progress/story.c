/* Tells a game's story from its earnings. */
#include "game/progress/story.h"

#include <string.h>

#include "base/text.h"

static void add_line(Story *story, StoryKind kind, int index, const char *title, int64_t value)
{
    if (story->count < MAX_STORY_LINES) {
        StoryLine *line = &story->lines[story->count++];
        *line = (StoryLine){kind, index, .value = value};
        text_copy(line->title, sizeof line->title, title);
    }
}

static void tell_what_is_new(const GameState *game, const Lasting *lasting, Story *story)
{
    const Achieved *before = &game->earnings.before;
    const Achieved *now = &game->earnings.now;
    Medal medal = medal_for_score(lasting, now->score);
    if (medal > medal_for_score(lasting, before->score)) {
        add_line(story, STORY_MEDAL, (int)medal, medal_title(medal), lasting->medals[medal]);
    }
    for (int i = 0; i < lasting->goals.count; i++) {
        if ((now->goals & ~before->goals) >> i & 1) {
            add_line(story, STORY_GOAL, i, lasting->goals.items[i].title, 1);
        }
    }
    for (int i = 0; i < lasting->collectibles.count; i++) {
        if ((now->found & ~before->found) >> i & 1) {
            add_line(story, STORY_FOUND, i, lasting->collectibles.items[i]->title, 1);
        }
    }
    /* Any first game would set them all, so there has to have been a record to beat. */
    for (int i = 0; i < lasting->records.count && game_earns_goals(game); i++) {
        const KeptValue *kept = &lasting->records.items[i];
        if (kept_is_best(kept) && *kept->object.title && before->records[i] > 0 &&
            now->records[i] > before->records[i]) {
            add_line(story, STORY_RECORD, i, kept->object.title, now->records[i]);
        }
    }
}

/* The headline without its values or its exclamation marks: "JACKPOT {n}!" is "JACKPOT". */
static void write_headline(char out[GAME_TEXT_SIZE], const char *phrase)
{
    char words[MAX_PHRASE_BYTES + 1];
    size_t length = 0;
    for (const char *c = phrase; *c && *c != MARK_DETAIL; c++) {
        bool needless_space = *c == ' ' && (length == 0 || words[length - 1] == ' ');
        if ((uint8_t)*c >= ' ' && *c != '!' && !needless_space) {
            words[length++] = *c;
        }
    }
    words[length - (length > 0 && words[length - 1] == ' ')] = '\0';
    text_copy(out, GAME_TEXT_SIZE, words);
}

/* Several actions may celebrate with the same words. */
static void tell_moment(const Highlight *highlight, const Rules *rules, Story *story)
{
    char title[GAME_TEXT_SIZE];
    write_headline(title, rules->phrases.items[highlight->phrase].text);
    for (StoryLine *line = story->lines; line < story->lines + story->count; line++) {
        if (line->kind == STORY_MOMENT && strcmp(line->title, title) == 0) {
            line->value += highlight->times;
            return;
        }
    }
    if (*title) {
        add_line(story, STORY_MOMENT, highlight->size, title, highlight->times);
    }
}

static bool is_told(const Story *story, const char *title)
{
    for (const StoryLine *line = story->lines; line < story->lines + story->count; line++) {
        if (line->kind >= STORY_MOMENT && strstr(line->title, title)) {
            return true;
        }
    }
    return false;
}

static void tell_play(const Earnings *earnings, const Rules *rules, Story *story)
{
    bool multiball_is_told = false;
    for (int size = MOMENT_LARGE; size >= MOMENT_MEDIUM; size--) {
        for (int i = 0; i < earnings->highlight_count; i++) {
            if (earnings->highlights[i].size == size) {
                tell_moment(&earnings->highlights[i], rules, story);
                multiball_is_told |= size == MOMENT_LARGE;
            }
        }
    }
    for (int i = 0; i < rules->modes.count; i++) {
        const RuleObject *mode = &rules->modes.items[i].object;
        if (earnings->modes >> i & 1 && *mode->title && !mode->auto_start) {
            multiball_is_told |= mode->balls > 0;
            if (!is_told(story, mode->title)) {
                add_line(story, STORY_MODE, i, mode->title, 1);
            }
        }
    }
    if (earnings->multiballs > 0 && !multiball_is_told) {
        add_line(story, STORY_MULTIBALL, 0, "MULTIBALL", earnings->multiballs);
    }
}

static double nearness(int64_t value, int64_t most) { return (double)value / (double)most; }

static void add_near_miss(Story *story, StoryLine line, const char *title)
{
    text_copy(line.title, sizeof line.title, title);
    StoryLine *first = &story->near[0];
    story->near[story->near_count++] = line;
    if (nearness(line.value, line.most) > nearness(first->value, first->most)) {
        story->near[1] = *first;
        *first = line;
    }
}

static void tell_near_misses(const GameState *game, const Table *table, Story *story)
{
    const Lasting *lasting = table_lasting(table);
    const Earnings *earnings = &game->earnings;
    Achieved all = game_achieved(game, table);
    StoryLine goal = {STORY_GOAL, NONE};
    for (int i = 0; i < lasting->goals.count; i++) {
        int to = lasting->goals.items[i].to;
        if (!(all.goals >> i & 1) && (goal.index == NONE || nearness(earnings->reached[i], to) >
                                                                nearness(goal.value, goal.most))) {
            goal = (StoryLine){STORY_GOAL, i, .value = earnings->reached[i], .most = to};
        }
    }
    if (goal.index != NONE) {
        add_near_miss(story, goal, lasting->goals.items[goal.index].title);
    }
    int next = (int)medal_for_score(lasting, all.score) + 1;
    if (game->kind == KIND_STANDARD && next < MEDAL_COUNT && lasting->medals[next] > 0) {
        StoryLine medal = {STORY_MEDAL, next, .value = earnings->now.score,
                           .most = lasting->medals[next]};
        add_near_miss(story, medal, medal_title((Medal)next));
    }
}

void story_tell(const GameState *game, const Table *table, Story *out)
{
    const Earnings *earnings = &game->earnings;
    *out = (Story){(int)(earnings->steps / STEPS_PER_SECOND), earnings->balls};
    if (earnings->counts_at_all) {
        tell_what_is_new(game, table_lasting(table), out);
    }
    tell_play(earnings, table->rules, out);
    if (game_earns_goals(game)) {
        tell_near_misses(game, table, out);
    }
}

/* The card at the end of a game: the score, what was achieved, and how near the next thing was. */
#include "game/progress/story.h"
#include "video/menus/pages.h"
#include "video/ui/awards.h"
#include "video/ui/blocks.h"
#include "video/ui/goal_line.h"

/* In units. */
#define WIDTH 470
#define SCORE_HEIGHT 42
#define PLAYER_HEIGHT 22
#define TRACK_HEIGHT 48
#define LINE_HEIGHT 26
#define LINE_SIZE 11
#define NOTE_SIZE 10
#define GAP 6
/* Lines stand in two columns when there are more than this. */
#define LONE_LINES 3
#define MOST_ROWS (STORY_SHOWN_LINES / 2)
#define TRACK_PHASES (STORY_FIRST_LINE_TICKS / STORY_PHASE_TICKS) /* in which the track fills */

typedef struct Telling {
    Card *card;
    const FrameInputs *inputs;
    const GameState *game;
    GameKind kind;
    Story story;
    int64_t best; /* of the players' scores */
    int rank;     /* of that on the list, or -1 */
    int phase;
} Telling;

static void find_best(Telling *telling)
{
    const State *state = telling->inputs->state;
    int winner = 0;
    for (int i = 1; i < telling->game->players; i++) {
        winner = telling->game->scores[i] > telling->game->scores[winner] ? i : winner;
    }
    telling->best = telling->game->scores[winner];
    telling->rank = scores_find(frame_scores(telling->inputs), state->game_id, winner);
}

static int stars_won(const Telling *telling)
{
    const Earnings *earnings = &telling->game->earnings;
    const Lasting *lasting = table_lasting(telling->inputs->table);
    int steps = (int)medal_for_score(lasting, earnings->now.score) -
                (int)medal_for_score(lasting, earnings->before.score);
    return maxi(steps, 0) + __builtin_popcount(earnings->now.goals & ~earnings->before.goals);
}

static void draw_stars(const Telling *telling, Rect row)
{
    Skin *skin = telling->card->skin;
    Rank rank = telling->inputs->progress->rank;
    int won = stars_won(telling);
    bool promoted = rank.title && rank.stars - won < rank.from;
    char words[96];
    text_format(words, sizeof words, "%d star%s won", won, won == 1 ? "" : "s");
    if (promoted) {
        text_append(words, sizeof words, ". New rank: %s!", rank.title);
    } else if (rank.next_title) {
        text_append(words, sizeof words, ", %d more to %s", rank.next_at - rank.stars,
                    rank.next_title);
    }
    Surface surface = telling->card->surface;
    skin_plate(skin, surface, row,
               promoted ? skin->trim : colour_mix(skin->backing, skin->trim, 0.15f));
    skin_text(skin, surface, row, words,
              (TextStyle){FACE_BOLD, LINE_SIZE, promoted ? skin->backing : skin->text});
}

static const char *headline(const Telling *telling)
{
    static const char *const medals[MEDAL_COUNT] = {"", "BRONZE MEDAL!", "SILVER MEDAL!",
                                                    "GOLD MEDAL!"};
    const StoryLine *first = telling->story.count > 0 ? telling->story.lines : NULL;
    if (first && first->kind == STORY_MEDAL) {
        return medals[first->index];
    }
    if (telling->rank == 0 && frame_scores(telling->inputs)->count > 1) {
        return "YOUR BEST YET!";
    }
    if (first && first->kind <= STORY_RECORD) {
        return first->kind == STORY_GOAL    ? "GOAL REACHED!"
               : first->kind == STORY_FOUND ? "SOMETHING NEW!"
                                            : "A NEW RECORD!";
    }
    return telling->kind == KIND_TIMED     ? "TIME UP"
           : telling->kind == KIND_RELAXED ? "WELL PLAYED!"
                                           : "GAME OVER";
}

static void draw_players(const Telling *telling, Rect space)
{
    Card *card = telling->card;
    Skin *skin = card->skin;
    const GameState *game = telling->game;
    int height = space.height / game->players;
    for (int i = 0; i < game->players; i++) {
        bool won = game->scores[i] == telling->best;
        char name[32];
        text_format(name, sizeof name, won ? "Player %d wins" : "Player %d", i + 1);
        Rect row = rect_inset(cut_top(&space, height), skin_px(skin, 8), 0);
        TextStyle style = {FACE_BOLD, 13, won ? skin->trim : skin->text, ALIGN_LEFT};
        skin_text(skin, card->surface, cut_left(&row, row.width / 2), name, style);
        style.align = ALIGN_RIGHT;
        skin_score(skin, card->surface, row, game->scores[i], style);
    }
}

static void draw_summary(const Telling *telling, Rect row)
{
    static const char *const places[MAX_SCORES] = {"", "2nd", "3rd", "4th", "5th"};
    char time[TEXT_SCORE_SIZE];
    char words[128];
    block_time_text(time, telling->story.seconds);
    text_format(words, sizeof words, "%s, %s",
                game_kind_title(telling->inputs->table, telling->kind), time);
    if (game_kind_balls(telling->inputs->table, telling->kind) == 0) {
        int balls = maxi(telling->story.balls, 1);
        text_append(words, sizeof words, ", %d ball%s", balls, balls == 1 ? "" : "s");
    }
    if (telling->rank > 0) {
        text_append(words, sizeof words, ", %s on the list", places[telling->rank]);
    }
    skin_text(telling->card->skin, telling->card->surface, row, words,
              (TextStyle){FACE_MEDIUM, NOTE_SIZE, telling->card->skin->faint});
}

static void draw_shortfall(const Telling *telling, Rect row, Medal won)
{
    Skin *skin = telling->card->skin;
    char points[TEXT_SCORE_SIZE];
    char words[96] = "Beyond gold!";
    if (won < MEDAL_GOLD) {
        Medal next = (Medal)(won + 1);
        int64_t needed = medal_score(telling->inputs->table, telling->kind, next);
        skin_score_text(skin, points, needed - (telling->best > 0 ? telling->best : 0),
                        row.width / 2);
        text_format(words, sizeof words, "%s more for %s%s", points, medal_title(next),
                    telling->kind == KIND_STANDARD ? "" : " pace");
    }
    skin_text(skin, telling->card->surface, row, words,
              (TextStyle){FACE_MEDIUM, NOTE_SIZE, skin->text});
}

/* Each medal has a third of the track, so that a first game moves along it too. */
static void draw_track(const Telling *telling, Rect space)
{
    Card *card = telling->card;
    Skin *skin = card->skin;
    const Table *table = telling->inputs->table;
    draw_shortfall(telling, cut_bottom(&space, skin_line(skin, NOTE_SIZE)),
                   medal_reached(table, telling->kind, telling->best));
    const int phases = TRACK_PHASES;
    double shown = (double)telling->best * mini(telling->phase, phases) / phases;
    int third = space.width / MEDAL_GOLD;
    for (int medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        double from = (double)medal_score(table, telling->kind, (Medal)(medal - 1));
        double to = (double)medal_score(table, telling->kind, (Medal)medal);
        Rect part = cut_left(&space, third);
        Colour metal = medal_colour((Medal)medal);
        award_medal(card->surface, cut_right(&part, part.height),
                    shown >= to ? (Medal)medal : MEDAL_NONE, metal);
        skin_bar(skin, card->surface, rect_centred(part, part.width, skin_px(skin, 9)),
                 to > from ? (float)((shown - from) / (to - from)) : 1, metal);
    }
}

static void draw_picture(const Telling *telling, Rect box, const StoryLine *line)
{
    Card *card = telling->card;
    Skin *skin = card->skin;
    float radius = (float)box.height / 2;
    if (line->kind == STORY_MEDAL) {
        award_medal(card->surface, box, (Medal)line->index, 0);
    } else if (line->kind == STORY_GOAL) {
        award_star(card->surface, box, medal_colour(MEDAL_GOLD));
    } else if (line->kind == STORY_FOUND) {
        award_collectible(skin, card->surface, rect_inset(box, -box.width / 8, -box.height / 8),
                          telling->inputs->table, line->index, true);
    } else if (line->kind == STORY_RECORD) {
        brush_arrow(card->surface, rect_middle(box), vec(0, -1), 0.8f * radius, GOOD_NEWS);
    } else {
        bool won = line->kind == STORY_MOMENT;
        brush_ring(card->surface, rect_middle(box), won ? 0 : 0.22f * radius, 0.42f * radius,
                   won ? skin->trim : skin->faint);
    }
}

static void draw_line(const Telling *telling, Rect row, const StoryLine *line, bool roomy)
{
    static const char *const labels[] = {
        [STORY_MEDAL] = "medal", [STORY_GOAL] = "goal", [STORY_FOUND] = "new"};
    Card *card = telling->card;
    Skin *skin = card->skin;
    bool lasts = line->kind <= STORY_RECORD;
    draw_picture(telling, cut_left(&row, row.height), line);
    cut_left(&row, skin_px(skin, 8));
    char note[TEXT_SCORE_SIZE] = "";
    if (line->kind == STORY_RECORD) {
        skin_score_text(skin, note, line->value, row.width / 4);
    } else if (lasts && roomy) {
        text_copy(note, sizeof note, labels[line->kind]);
    } else if (!lasts && line->value > 1) {
        text_format(note, sizeof note, "x%d", (int)line->value);
    }
    int gap = skin_px(skin, 6);
    int tail = skin_width(skin, note, FACE_BOLD, NOTE_SIZE) + gap;
    Rect name = row;
    cut_right(&name, tail);
    Rect ink =
        skin_text(skin, card->surface, name, line->title,
                  (TextStyle){lasts ? FACE_BOLD : FACE_MEDIUM, LINE_SIZE, skin->text, ALIGN_LEFT});
    cut_left(&row, mini(ink.width, name.width) + gap);
    skin_text(skin, card->surface, row, note,
              (TextStyle){FACE_BOLD, NOTE_SIZE, lasts ? GOOD_NEWS : skin->trim, ALIGN_LEFT});
}

/* Two columns need titles that fit them. */
static int columns_for(const Telling *telling, int width)
{
    const Skin *skin = telling->card->skin;
    int room = width / 2 - skin_px(skin, LINE_HEIGHT + 20);
    for (int i = 0; i < mini(telling->story.count, 2 * MOST_ROWS); i++) {
        const StoryLine *line = &telling->story.lines[i];
        int note = line->kind == STORY_RECORD ? width / 8 : line->value > 1 ? skin_px(skin, 36) : 0;
        if (skin_width(skin, line->title, FACE_DOTS, 0) + note > room) {
            return 1;
        }
    }
    return telling->story.count > LONE_LINES ? 2 : 1;
}

static void draw_lines(const Telling *telling, Rect space, int columns)
{
    Skin *skin = telling->card->skin;
    const Story *story = &telling->story;
    int height = skin_px(skin, LINE_HEIGHT);
    int room = space.height / height * columns;
    if (story->count == 0 && room > 0) {
        skin_text(skin, telling->card->surface, cut_top(&space, height),
                  "The rules show what to shoot.",
                  (TextStyle){FACE_MEDIUM, LINE_SIZE, skin->faint});
    }
    int told = mini(mini(story->count, room), story_lines_told(telling->phase * STORY_PHASE_TICKS));
    for (int i = 0; i < told; i++) {
        int width = space.width / columns;
        Rect row = {space.x + i % columns * width, space.y + i / columns * height, width, height};
        if (i == room - 1 && story->count > room) {
            cut_left(&row, height + skin_px(skin, 8));
            skin_text(skin, telling->card->surface, row, "and more!",
                      (TextStyle){FACE_MEDIUM, LINE_SIZE, skin->faint, ALIGN_LEFT});
        } else {
            draw_line(telling, row, &story->lines[i], columns == 1);
        }
    }
}

static bool find_near_goal(const Telling *telling, GoalLine *goal)
{
    for (int i = 0; i < telling->story.near_count; i++) {
        const StoryLine *near = &telling->story.near[i];
        if (near->kind == STORY_GOAL && near->value > 0) {
            *goal = (GoalLine){2 * near->value >= near->most ? "SO CLOSE" : "ON THE WAY",
                               &table_lasting(telling->inputs->table)->goals.items[near->index],
                               near->value};
            return true;
        }
    }
    return telling->kind != KIND_RELAXED &&
           goal_line_next(goal, telling->inputs->table, telling->inputs->progress);
}

void page_draw_story(Card *card, const FrameInputs *inputs)
{
    static const Prompt prompts[] = {
        {OUTLANE_START, "Play again"}, {OUTLANE_B, "Games"}, {OUTLANE_SELECT, "Menu"}};
    Skin *skin = card->skin;
    const GameState *game = &inputs->state->machine.game;
    Telling telling = {card, inputs, game, (GameKind)game->kind};
    telling.phase = page_phase(inputs, skin->calm);
    story_tell(game, inputs->table, &telling.story);
    find_best(&telling);

    GoalLine goal;
    int gap = skin_px(skin, GAP);
    int width = card_inner_width(card, SPOT_SCREEN, WIDTH);
    int columns = columns_for(&telling, width);
    int rows = clampi((telling.story.count + columns - 1) / columns, 1, MOST_ROWS);
    int scores = game->players > 1
                     ? game->players * maxi(skin_px(skin, PLAYER_HEIGHT), skin_line(skin, 0))
                     : skin_px(skin, SCORE_HEIGHT);
    int summary = skin_line(skin, NOTE_SIZE) + gap;
    bool has_track =
        table_lasting(inputs->table)->medals[MEDAL_GOLD] && telling.kind != KIND_RELAXED;
    int track = has_track ? skin_px(skin, TRACK_HEIGHT) : 0;
    int stars = stars_won(&telling) > 0 ? skin_px(skin, LINE_HEIGHT) + gap : 0;
    int next = find_near_goal(&telling, &goal) ? goal_line_height(skin, goal, width) : 0;
    int height = scores + summary + track + stars + rows * skin_px(skin, LINE_HEIGHT) + 2 * gap +
                 next + card_prompts_height(card);
    Rect space = card_open_round(card, SPOT_SCREEN, width, height, headline(&telling));

    card_prompts(card, &space, prompts, COUNT_OF(prompts));
    if (game->players > 1) {
        draw_players(&telling, cut_top(&space, scores));
    } else {
        skin_score(skin, card->surface, cut_top(&space, scores), telling.best,
                   (TextStyle){FACE_BOLD, 26, skin->trim});
    }
    draw_summary(&telling, cut_top(&space, summary));
    if (track > 0) {
        draw_track(&telling, cut_top(&space, track));
    }
    Rect foot = cut_bottom(&space, next);
    Rect banner = cut_bottom(&space, stars);
    cut_bottom(&banner, gap);
    if (stars > 0 && story_lines_told(telling.phase * STORY_PHASE_TICKS) >=
                         mini(telling.story.count, STORY_SHOWN_LINES)) {
        draw_stars(&telling, banner);
    }
    draw_lines(&telling, rect_inset(space, 0, gap), columns);
    if (next > 0) {
        goal_line_draw(skin, card->surface, &foot, goal);
    }
}

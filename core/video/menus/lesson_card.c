/* The card that says what each step of the lesson asks, and the one that ends the lesson. */
#include "video/menus/pages.h"
#include "video/ui/awards.h"
#include "video/ui/blocks.h"

/* In units. */
#define TITLE_SIZE 13
#define TEXT_SIZE 13
#define BUTTON_HEIGHT 24
#define PIP 14
#define GAP 4
#define LEAST_TEXT_HEIGHT 60 /* so that the card hides the backbox whole */

typedef struct StepWords {
    const char *title;
    const char *by_buttons, *by_touch;
    const char *praise;
} StepWords;

static const StepWords steps[LESSON_STEP_COUNT] = {
    [LESSON_PLUNGE] = {"PLUNGE", "Hold the button to pull the plunger well back, then let go.",
                       "Drag down to pull the plunger well back, then let go.",
                       "A softer pull drops the ball sooner. That is how skill shots are made."},
    [LESSON_FLIP] = {"FLIP", "Wait until the ball is on the flipper, then flip it. Once each side.",
                     "When the ball is on a flipper, touch that side. Once each side.",
                     "Flip only the side that needs it. A raised pair leaves a wider gap."},
    [LESSON_TRAP] = {"TRAP", "Hold the left flipper up before the ball comes, until it lies still.",
                     "Hold the left side before the ball comes, until it lies still.",
                     "A trapped ball gives you time to look for the lit shot."},
    [LESSON_AIM] = {"AIM",
                    "The dots show where a flip would go. Flip as they reach the marked shot.",
                    "The dots show where a flip would go. Flip as they reach the marked shot.",
                    "Early goes straight up, and late goes across the table."},
    [LESSON_NUDGE] =
        {"NUDGE", "Leave the flippers down. Nudge just as the ball lands, to change its bounce.",
         "Swipe up on the right just as the ball lands, to change its bounce.",
         "In a game, nudge as the ball meets the post beside an outlane."},
    [LESSON_TILT] = {"DON'T TILT", "Now nudge quickly, again and again, until the table warns you.",
                     "Now swipe quickly, again and again, until the table warns you.",
                     "That is the limit. Go on and it tilts, and you lose the ball."}};

static int step_buttons(LessonStep step, const FrameInputs *inputs)
{
    ButtonMap buttons = inputs->buttons;
    DrillSetup setup;
    if (!practice_drills(&inputs->state->practice, inputs->table, &setup)) {
        return buttons.pull;
    }
    return step >= LESSON_NUDGE ? buttons.nudge_left | buttons.nudge_right | buttons.nudge_up
                                : buttons.flipper[setup.target.bat.side];
}

/* One for each step, filled once it is passed. */
static void draw_pips(Card *card, Rect row, const Lesson *lesson)
{
    Skin *skin = card->skin;
    int pitch = skin_px(skin, PIP);
    float radius = 0.36f * (float)pitch;
    for (int step = LESSON_STEP_COUNT - 1; step >= 0; step--) {
        bool passed = step < lesson->step + (lesson->praise > 0);
        brush_ring(card->surface, rect_middle(cut_right(&row, pitch)), passed ? 0 : 0.6f * radius,
                   radius,
                   passed                 ? GOOD_NEWS
                   : step == lesson->step ? skin->trim
                                          : skin->faint);
    }
}

void page_draw_lesson(Card *card, const FrameInputs *inputs)
{
    Skin *skin = card->skin;
    const Lesson *lesson = &inputs->state->practice.lesson;
    const StepWords *words = &steps[lesson->step];
    bool praises = lesson->praise > 0;
    const char *text = praises ? words->praise : skin->touch ? words->by_touch : words->by_buttons;
    bool at_side = !rect_empty(card->side);
    Rect room = card_aside_room(card);
    Rect inside = card_inside(card, room);
    int line = skin_px(skin, BUTTON_HEIGHT);
    int height = room.height - inside.height + (at_side ? 2 : 1) * line + skin_px(skin, GAP) +
                 maxi(block_paragraph_height(skin, text, FACE_MEDIUM, TEXT_SIZE, inside.width),
                      skin_px(skin, LEAST_TEXT_HEIGHT));
    Rect place = at_side ? rect_centred(room, room.width, mini(height, room.height))
                         : cut_top(&room, height);
    Rect space = card_open_at(card, place, NULL);

    Rect row = cut_top(&space, line);
    Rect keys = at_side ? cut_bottom(&space, line)
                        : cut_right(&row, LESSON_STEP_COUNT * skin_px(skin, PIP));
    draw_pips(card, cut_right(&keys, LESSON_STEP_COUNT * skin_px(skin, PIP)), lesson);
    skin_text(skin, card->surface, row,
              praises            ? "WELL DONE!"
              : lesson->done > 0 ? "OTHER SIDE"
                                 : words->title,
              (TextStyle){FACE_BOLD, TITLE_SIZE, praises ? GOOD_NEWS : skin->trim, ALIGN_LEFT});
    if (!praises && !skin->touch) {
        int buttons = step_buttons((LessonStep)lesson->step, inputs);
        int width = buttons_width(skin, buttons, line);
        if (!at_side) {
            keys = rect_centred(cut_left(&space, width + skin_px(skin, 4 * GAP)), width, line);
        }
        buttons_draw(skin, card->surface, buttons, keys.x, keys.y, line);
    }
    skin_text(skin, card->surface, space, text,
              (TextStyle){FACE_MEDIUM, TEXT_SIZE, skin->text, ALIGN_LEFT, 12});
}

void page_draw_lesson_end(Card *card)
{
    static const char *const tips[] = {"Trap the ball, and see which arrow is lit.",
                                       "Flip early for the near side, late for the far.",
                                       "One nudge every two seconds is always safe.",
                                       "Practice feeds any shot as often as you like."};
    static const Prompt prompts[] = {{OUTLANE_START, "Play a game"}, {OUTLANE_B, "Other games"}};
    Skin *skin = card->skin;
    Rect space = card_open(card, SPOT_SCREEN, 470, 270, "LESSON COMPLETE!");
    card_prompts(card, &space, prompts, COUNT_OF(prompts));
    int height = space.height / COUNT_OF(tips);
    for (int i = 0; i < COUNT_OF(tips); i++) {
        Rect row = cut_top(&space, height);
        brush_ring(card->surface, rect_middle(cut_left(&row, skin_px(skin, 24))), 0,
                   (float)skin_px(skin, 5), GOOD_NEWS);
        skin_text(skin, card->surface, row, tips[i],
                  (TextStyle){FACE_MEDIUM, TEXT_SIZE, skin->text, ALIGN_LEFT, 2});
    }
}

/* A tag in the field's lower right corner, beside the flippers: the button, over a rule's words. */
#include "video/panels/action_prompt.h"

#include "video/ui/prompts.h"

/* In units. */
#define WIDEST_TAG 104
#define LABEL_SIZE 9
/* In pixels: a word of seven letters in the smallest lettering. */
#define NARROWEST_TAG 48

static int margin(const Skin *skin) { return skin_px(skin, 3); }
static int button_height(const Skin *skin) { return maxi(skin_px(skin, 20), 11); }

bool action_prompt_create(ActionPrompt *prompt, const Table *table, const FieldView *view)
{
    const Skin *skin = view->skin;
    Rect flippers = field_flippers(view);
    int room = view->surface.width - flippers.x - flippers.width - margin(skin);
    if (!table->rules->uses.action_button) {
        return true;
    }
    prompt->picture =
        surface_create(maxi(mini(room, skin_px(skin, WIDEST_TAG)), NARROWEST_TAG),
                       button_height(skin) + 2 * skin_line(skin, LABEL_SIZE) + 2 * margin(skin));
    return prompt->picture.pixels != NULL;
}

void action_prompt_free(ActionPrompt *prompt) { surface_free(&prompt->picture); }

int action_prompt_top(const ActionPrompt *prompt, const FieldView *view)
{
    Rect field = view->layout->field;
    return field.y + field.height - margin(view->skin) - prompt->picture.height;
}

static void paint(const ActionPrompt *prompt, Skin *skin, Surface tag)
{
    Rect space = rect_inset(surface_rect(tag), margin(skin), margin(skin));
    Rect top = cut_top(&space, button_height(skin));
    bool held = prompt->shown.held;
    brush_fill(tag, surface_rect(tag), skin->backing);
    skin_plain_box(skin, tag, surface_rect(tag));
    if (prompt->shown.buttons) {
        Rect at =
            rect_centred(top, buttons_width(skin, prompt->shown.buttons, top.height), top.height);
        buttons_draw(skin, tag, prompt->shown.buttons, at.x, at.y, at.height);
    } else {
        skin_text(skin, tag, top, "Tap middle", (TextStyle){FACE_MEDIUM, LABEL_SIZE, skin->text});
    }
    if (held) {
        skin_plate(skin, tag, space, skin->trim);
    }
    skin_text(skin, tag, space, prompt->shown.label,
              (TextStyle){FACE_BOLD, LABEL_SIZE, held ? skin->backing : skin->trim, .lines = 2});
}

void action_prompt_draw(ActionPrompt *prompt, FieldView *view, const FrameInputs *inputs)
{
    const State *state = inputs->state;
    Skin *skin = view->skin;
    const char *label =
        prompt->picture.pixels ? prompts_action(&state->machine, inputs->table) : NULL;
    if (!label) {
        return;
    }
    Surface tag = prompt->picture;
    if (skin_width(skin, label, FACE_BOLD, LABEL_SIZE) <= tag.width - 2 * margin(skin)) {
        tag.height -= skin_line(skin, LABEL_SIZE);
    }
    int buttons = state->touch.in_use ? 0 : inputs->buttons.pull;
    bool held = state->machine.game.action_button;
    if (label != prompt->shown.label || buttons != prompt->shown.buttons ||
        held != prompt->shown.held) {
        prompt->shown.label = label;
        prompt->shown.buttons = buttons;
        prompt->shown.held = held;
        paint(prompt, skin, tag);
    }
    Rect place = {view->surface.width - margin(skin) - tag.width,
                  view->surface.height - margin(skin) - tag.height, tag.width, tag.height};
    brush_copy(view->surface, tag, place.x, place.y, skin_radius(skin, BOX_CORNER));
    damage_add(&view->overlaid, rect_overlap(place, surface_rect(view->surface)));
}

/* Rewrites shapes from SVG's words into the format's, one to a line. */
#include "edit/drawing.h"

#include <string.h>

#include "edit/merge.h"

typedef struct Word {
    const char *svg, *own;
    bool for_walls;
} Word;

/* An item's first key says what it is, so they are written in this order. */
static const Word words[] = {
    {"d", "path", true},
    {"characters", "text"},
    {"href", "image"},
    {"extent", "size"},
    {"position", "at"},
    {"rotate", "turn"},
    {"cap-height", "size"},
    {"text-anchor", "align"},
    {"fill", "fill"},
    {"fill-rule", "fill_rule"},
    {"stroke", "stroke"},
    {"opacity", "opacity"},
    {"stroke-width", "width", true},
    {"stroke-linecap", "cap"},
    {"clip-path", "clip"},
    {"stroke-dasharray", "dash"},
    {"line", "linear"},
    {"ellipse", "radial"},
    {"stop-colors", "colours"},
    {"offsets", "stops"},
};

static const Word anchors[] = {{"start", "left"}, {"middle", "centre"}, {"end", "right"}};

static const char *members_of(const char *json, const Node *shape, bool is_wall, Change *change);

static const char *value_of(const char *json, const Node *value, Change *change)
{
    for (int i = 0; value->text && text_same(value->key, "text-anchor") && i < COUNT_OF(anchors);
         i++) {
        if (text_same(value->text, anchors[i].svg)) {
            return change_format(change, "\"%s\"", anchors[i].own);
        }
    }
    return value->type == NODE_OBJECT
               ? change_format(change, "{%s}", members_of(json, value, false, change))
               : fragment_text(json, value->span.start, value, change);
}

static const char *members_of(const char *json, const Node *shape, bool is_wall, Change *change)
{
    const char *text = "";
    for (int i = 0; i < COUNT_OF(words); i++) {
        const Node *value = node_member(shape, words[i].svg);
        if (value && (words[i].for_walls || !is_wall)) {
            text = change_format(change, "%s%s\"%s\": %s", text, *text ? ", " : "", words[i].own,
                                 value_of(json, value, change));
        }
    }
    return text;
}

void edit_add_drawing(const Document *document, const char *shapes, bool as_walls, Change *change)
{
    Reader reader;
    const Node *list = fragment_parse(&reader, shapes, change);
    /* The lines are gathered as insertions, since joining them in turn would be quadratic. */
    Change lines = {0};
    for (const Node *shape = list ? list->first : NULL; shape; shape = shape->next) {
        if (!as_walls || node_member(shape, "d")) {
            change_replace(&lines, 0, 0,
                           change_format(&lines, "      {%s%s},\n",
                                         as_walls ? "\"type\": \"wall\", " : "",
                                         members_of(shapes, shape, as_walls, &lines)));
        }
    }
    const char *text = change_apply(&lines, "", 0, 0);
    if (!*text) {
        change_refuse(change, "The drawing has no shapes that can be used.");
    } else if (as_walls) {
        edit_merge(document, change_format(change, "{\"elements\": [\n%s]}", text), change);
    } else {
        edit_merge(document,
                   change_format(
                       change, "{\"art\": {\"floor\": [\n    {\"group\": [\n%s    ]}\n  ]}}", text),
                   change);
    }
    change_free(&lines);
    arena_free(&reader.scratch);
}

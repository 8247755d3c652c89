/* Keeps each string of the rules as its node, after checking its type. */
#include "load/rules/fields.h"

/* Whole numbers that a JSON number holds exactly. */
#define MOST_EXACT 9e15
#define TEXTS_SCHEMA                                                                               \
    "{\"anyOf\": [{\"type\": \"string\"}, "                                                        \
    "{\"type\": \"array\", \"items\": {\"type\": \"string\"}, \"minItems\": 1}]}"

static bool is_text(Reader *reader, const Node *node)
{
    return node->type == NODE_TEXT || reader_error(reader, node->place, "expected a string");
}

static bool keep_text(Reader *reader, const Node *node, void *out)
{
    return is_text(reader, node) && reader_keep_node(reader, node, out);
}

static bool keep_texts(Reader *reader, const Node *node, void *out)
{
    bool good =
        first_text(node) || reader_error(reader, node->place, "expected a string in the list");
    for (const Node *text = first_text(node); text && good; text = next_text(node, text)) {
        good = is_text(reader, text);
    }
    return good && reader_keep_node(reader, node, out);
}

static bool keep_expression(Reader *reader, const Node *node, void *out)
{
    bool in_range = node->number >= -MOST_EXACT && node->number <= MOST_EXACT;
    bool whole = in_range && node->number == (double)(int64_t)node->number;
    if (node->type == NODE_TEXT || node->type == NODE_FLAG ||
        (node->type == NODE_NUMBER && whole)) {
        return reader_keep_node(reader, node, out);
    }
    return reader_error(reader, node->place, "expected a whole number or an expression in quotes");
}

const CustomType rule_text_type = {"text", "{\"type\": \"string\"}", sizeof(Node *), keep_text};
const CustomType rule_names_type = {"names", TEXTS_SCHEMA, sizeof(Node *), keep_texts};
const CustomType rule_actions_type = {"actions", TEXTS_SCHEMA, sizeof(Script), keep_texts};
const CustomType rule_expression_type = {"expression",
                                         "{\"type\": [\"string\", \"integer\", \"boolean\"]}",
                                         sizeof(Expression), keep_expression};

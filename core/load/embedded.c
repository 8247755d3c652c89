/* Decodes base64. */
#include "load/embedded.h"

#include <string.h>

static const Node *first_piece(const Node *node)
{
    return node->type == NODE_LIST ? node->first : node;
}

static const Node *next_piece(const Node *node, const Node *piece)
{
    return node->type == NODE_LIST ? piece->next : NULL;
}

size_t embedded_room(const Node *node)
{
    size_t length = 0;
    for (const Node *piece = first_piece(node); piece; piece = next_piece(node, piece)) {
        length += piece->text ? strlen(piece->text) : 0;
    }
    return length / 4 * 3 + 3;
}

bool embedded_read(Reader *reader, const Node *node, uint8_t *bytes, size_t *size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t ranks[256] = {0}; /* each digit's value plus 1, and 0 for other characters */
    for (int i = 0; digits[i]; i++) {
        ranks[(uint8_t)digits[i]] = (uint8_t)(i + 1);
    }
    uint8_t *out = bytes;
    uint32_t bits = 0;
    int bit_count = 0;
    for (const Node *piece = first_piece(node); piece; piece = next_piece(node, piece)) {
        if (piece->type != NODE_TEXT) {
            return reader_error(reader, piece->place, "expected base64 text");
        }
        for (const char *c = piece->text; *c; c++) {
            if (ranks[(uint8_t)*c]) {
                bits = bits << 6 | (ranks[(uint8_t)*c] - 1U);
                bit_count += 6;
            } else if (!strchr("= \t\r\n", *c)) {
                return reader_error(reader, piece->place,
                                    "expected base64, which character %d is not",
                                    (int)(c - piece->text) + 1);
            }
            if (bit_count >= 8) {
                bit_count -= 8;
                *out++ = (uint8_t)(bits >> bit_count);
            }
        }
    }
    *size = (size_t)(out - bytes);
    return true;
}

bool embedded_check_keys(Reader *reader, const Node *object, const char *first, const char *second)
{
    return !node_member(object, first) != !node_member(object, second) ||
           reader_error(reader, object->place, "expected either \"%s\" or \"%s\"", first, second);
}

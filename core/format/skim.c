/* A state machine over a table's characters, which keeps only the members that were asked for. */
#include "format/skim.h"

#include <string.h>

#include "base/text.h"
#include "format/encoding.h"

typedef enum Mode {
    BETWEEN_VALUES,
    IN_STRING,
    AFTER_BACKSLASH,
    AFTER_SLASH,
    IN_LINE_COMMENT,
    IN_BLOCK_COMMENT,
    AFTER_STAR,
} Mode;

void skim_begin(Skim *skim, SkimChooser *choose) { *skim = (Skim){.choose = choose}; }

/* A narrow file's bytes go in as they are, for reader_parse to recognise. */
static void keep(Skim *skim, uint32_t c)
{
    if (skim->dropped_depth > 0) {
        return;
    }
    if (skim->length > SKIM_PIECE_SIZE - 8) {
        skim->overflowed = true;
    } else if (skim->wide) {
        bool surrogate = c >= 0xd800 && c < 0xe000;
        skim->length += text_put(skim->piece + skim->length, surrogate ? '?' : c);
    } else {
        skim->piece[skim->length++] = (char)c;
    }
}

static void begin_piece(Skim *skim)
{
    skim->has_piece = skim->overflowed = false;
    skim->is_item = skim->splitting;
    skim->piece[0] = '{';
    skim->length = skim->is_item ? 0 : 1;
}

static void end_piece(Skim *skim)
{
    if (skim->overflowed || skim->length <= 1) {
        begin_piece(skim);
        return;
    }
    if (!skim->is_item) {
        skim->piece[skim->length++] = '}';
    }
    skim->has_piece = true;
}

static void take_colon(Skim *skim)
{
    skim->key[skim->key_length] = '\0';
    if (skim->depth == 1) {
        memcpy(skim->section, skim->key, sizeof skim->section);
    }
    SkimChoice choice =
        skim->dropped_depth > 0 ? SKIM_KEEP : skim->choose(skim->section, skim->key, skim->depth);
    if (choice == SKIM_KEEP) {
        keep(skim, ':');
    } else if (choice == SKIM_DROP) {
        skim->length = skim->key_start < skim->length ? skim->key_start : skim->length;
        skim->dropped_depth = skim->depth;
    } else {
        skim->splitting = true;
        begin_piece(skim);
    }
}

static int piece_depth(const Skim *skim) { return skim->splitting ? 2 : 1; }

static void take_opener(Skim *skim, uint32_t c)
{
    if (++skim->depth <= piece_depth(skim)) {
        begin_piece(skim);
    } else {
        keep(skim, c);
    }
}

/* A dropped member takes its comma with it. One that was last leaves a trailing comma, which the
   format forgives. */
static void take_comma_or_closer(Skim *skim, uint32_t c)
{
    bool ends_dropped = skim->depth == skim->dropped_depth;
    skim->dropped_depth = ends_dropped ? 0 : skim->dropped_depth;
    if (skim->depth <= piece_depth(skim)) {
        skim->splitting &= c == ',' && skim->depth == 2;
        end_piece(skim);
    } else if (c != ',' || !ends_dropped) {
        keep(skim, c);
    }
    skim->depth -= c != ',';
    skim->ended = skim->depth == 0;
}

static void take_between_values(Skim *skim, uint32_t c)
{
    if (c == '/') {
        skim->mode = AFTER_SLASH;
    } else if (c <= ' ' || (c >= 0x80 && skim->depth == 0)) {
        /* Layout, or a byte-order mark. */
    } else if (skim->depth == 0 && c != '{') {
        skim->failed = true;
    } else if (c == '{' || c == '[') {
        take_opener(skim, c);
    } else if (c == '}' || c == ']' || c == ',') {
        take_comma_or_closer(skim, c);
    } else if (c == ':') {
        take_colon(skim);
    } else {
        if (c == '"') {
            skim->mode = IN_STRING;
            skim->key_start = skim->length;
            skim->key_length = 0;
        }
        keep(skim, c);
    }
}

/* Any string may turn out to be a key. */
static void take_in_string(Skim *skim, uint32_t c)
{
    keep(skim, c);
    skim->failed = c == '\n' || c == '\r';
    if (skim->mode == IN_STRING && c == '"') {
        skim->mode = BETWEEN_VALUES;
        return;
    }
    skim->mode = skim->mode == IN_STRING && c == '\\' ? AFTER_BACKSLASH : IN_STRING;
    if (skim->key_length < SKIM_KEY_SIZE - 1) {
        skim->key[skim->key_length++] = text_lower((char)(c < 0x80 ? c : '?'));
    }
}

static void take(Skim *skim, uint32_t c)
{
    switch (skim->mode) {
    case BETWEEN_VALUES:
        take_between_values(skim, c);
        break;
    case AFTER_SLASH:
        skim->mode = c == '*' ? IN_BLOCK_COMMENT : IN_LINE_COMMENT;
        skim->failed = c != '*' && c != '/';
        break;
    case IN_LINE_COMMENT:
        skim->mode = c == '\n' || c == '\r' ? BETWEEN_VALUES : IN_LINE_COMMENT;
        break;
    case IN_BLOCK_COMMENT:
    case AFTER_STAR:
        skim->mode = c == '/' && skim->mode == AFTER_STAR ? BETWEEN_VALUES
                     : c == '*'                           ? AFTER_STAR
                                                          : IN_BLOCK_COMMENT;
        break;
    default:
        take_in_string(skim, c);
    }
}

/* Embedded media are long strings that nobody wants, so they are passed over in a tighter loop. */
static size_t pass_unwanted_text(const Skim *skim, const uint8_t *bytes, size_t size)
{
    size_t count = 0;
    if (skim->mode == IN_STRING && skim->dropped_depth > 0 && !skim->wide) {
        while (count < size && bytes[count] > '"' && bytes[count] != '\\') {
            count++;
        }
    }
    return count;
}

size_t skim_feed(Skim *skim, const uint8_t *bytes, size_t size)
{
    if (skim->offset == 0) {
        Encoding encoding = encoding_of_start(bytes, size);
        skim->wide = encoding != UTF_8;
        skim->big_endian = encoding == UTF_16_BIG;
    }
    if (skim->has_piece) {
        begin_piece(skim);
    }
    size_t at = 0;
    while (!skim->has_piece && !skim->ended && !skim->failed) {
        at += pass_unwanted_text(skim, bytes + at, size - at);
        if (at == size) {
            break;
        }
        uint32_t byte = bytes[at++];
        uint32_t first = skim->first_byte;
        if (!skim->wide) {
            take(skim, byte);
        } else if ((skim->offset + at) % 2 == 1) {
            skim->first_byte = (uint8_t)byte;
        } else {
            take(skim, skim->big_endian ? first << 8 | byte : byte << 8 | first);
        }
    }
    skim->offset += at;
    return at;
}

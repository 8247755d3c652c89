/* Documents for tests. */
#include "support/editing.h"

#include <string.h>

#include "support/check.h"
#include "support/tables.h"

static Document *open_and_free(char *text)
{
    Document *document = document_open(text, strlen(text));
    free(text);
    require(document);
    return document;
}

int editable_table_count(void) { return embedded_tables_count + 1; }
Document *editable_text(const char *json) { return open_and_free(with_quotes(json)); }

Document *editable_starter(void)
{
    size_t size = 0;
    return open_and_free(file_read("tools/starter.pinball", &size));
}

Document *editable_table(int index)
{
    Document *document =
        index == embedded_tables_count
            ? editable_starter()
            : document_open(embedded_tables[index].bytes, embedded_tables[index].size);
    require(document);
    assert_no_errors(document);
    return document;
}

Document *edited(const Document *document, Change *change)
{
    assert_string_equal(change->refusal, "");
    const char *text = document_after(document, change);
    Document *after = document_open(text, strlen(text));
    change_free(change);
    require(after);
    return after;
}

void assert_edited_text(const Document *document, Change *change, const char *expected)
{
    char *text = with_quotes(expected);
    assert_string_equal(change->refusal, "");
    assert_string_equal(document_after(document, change), text);
    free(text);
    change_free(change);
}

void assert_refused(Change *change, const char *words)
{
    if (!strstr(change->refusal, words)) {
        check_fail("expected a refusal with \"%s\", but found \"%s\"", words, change->refusal);
    }
    assert_int_equal(change->edits.count, 0);
    change_free(change);
}

void assert_no_errors(const Document *document)
{
    if (!document->table) {
        check_fail("line %d: %s", document->diagnostics.items[0].line,
                   document->diagnostics.items[0].message);
    }
}

int part_called(const Document *document, const char *name)
{
    return table_element(&document->layout.table, name);
}

/* The rule recipes, with the parts of one table that each question can take. */
#include "edit/recipes.h"
#include "editor/glue_json.h"

static void add_question(cJSON *list, const Question *question, const Document *document)
{
    static const char *const types[] = {
        [ANSWER_SWITCHES] = "switches", [ANSWER_HOLE] = "holes",    [ANSWER_LAMPS] = "lamps",
        [ANSWER_SOUND] = "sound",       [ANSWER_NUMBER] = "number", [ANSWER_WORDS] = "words"};
    cJSON *item = json_add_item(list);
    cJSON_AddStringToObject(item, "label", question->label);
    cJSON_AddStringToObject(item, "type", types[question->type]);
    cJSON_AddStringToObject(item, "usual", question->type >= ANSWER_SOUND ? question->usual : "");
    cJSON_AddNumberToObject(item, "least", question->least);
    cJSON_AddNumberToObject(item, "most", question->most);
    cJSON *choices = cJSON_AddArrayToObject(item, "choices");
    cJSON *suggested = cJSON_AddArrayToObject(item, "suggested");
    for (int i = 0; i < document->layout.part_count; i++) {
        const Element *part = document_part(document, i);
        if (question_takes(question, part)) {
            cJSON_AddItemToArray(choices, cJSON_CreateString(part->name));
            if (question_suggests(question, part)) {
                cJSON_AddItemToArray(suggested, cJSON_CreateString(part->name));
            }
        }
    }
}

EXPORT(const char *, source_recipes, const Document *document)
{
    cJSON *list = cJSON_CreateArray();
    for (const Recipe *recipe = recipes; recipe < recipes + recipe_count; recipe++) {
        cJSON *item = json_add_item(list);
        cJSON_AddStringToObject(item, "id", recipe->id);
        cJSON_AddStringToObject(item, "title", recipe->title);
        cJSON_AddStringToObject(item, "help", recipe->help);
        cJSON *questions = cJSON_AddArrayToObject(item, "questions");
        for (const Question *question = recipe->questions; question->label; question++) {
            add_question(questions, question, document);
        }
    }
    return glue_reply(list);
}

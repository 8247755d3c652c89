/* The fields of the "rules" section whose strings are compiled later, by compiler.c. */
#ifndef OUTLANE_LOAD_RULES_FIELDS_H
#define OUTLANE_LOAD_RULES_FIELDS_H

#include "load/rules/compiler.h"

extern const CustomType rule_text_type, rule_names_type, rule_actions_type, rule_expression_type;

#define TEXT(key, Type, member, help)                                                              \
    key, FIELD_CUSTOM, offsetof(Type, member), help, .custom = &rule_text_type
#define NAMES(key, Type, member, help)                                                             \
    key, FIELD_CUSTOM, offsetof(Type, member), help, .custom = &rule_names_type
#define ACTIONS(key, Type, member, help)                                                           \
    key, FIELD_CUSTOM, offsetof(Type, member), help, .custom = &rule_actions_type
#define EXPRESSION(key, Type, member, help)                                                        \
    key, FIELD_CUSTOM, offsetof(Type, member), help, .custom = &rule_expression_type

/* lasting_records.c */

extern const NameSpace goal_names;
extern const Record goal_record, medals_record, kept_value_record, collection_record;

#endif

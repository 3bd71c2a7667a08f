#include "operations/filing.h"

#include "board/limits.h"

namespace dd {

TypedFields typedFieldsOf(const Args &args)
{
    return {args.optionalText("priority"), args.optionalText("due"), args.optionalText("estimate")};
}

std::vector<Param> filingParams()
{
    using enum Param::Type;
    using enum Param::Use;
    return {Param{"title", Word, Required, "One line, at most 300 characters"}.upTo(Field::Title),
            Param{"body", Text, Option, "The description, in Markdown"}.upTo(Field::IssueDescription),
            {"lane", Lane, Option, "The lane (default: the first that is no backlog)"},
            Param{"tag", Words, Option, "A tag, created if it is new"}.upTo(MostLabelsAtCreation),
            Param{"assignee", Words, Option, "Someone to assign it to"}.upTo(MostLabelsAtCreation),
            PriorityParam,
            DueParam,
            EstimateParam,
            {"criterion", Words, Option, "Something that must hold for it to be done"},
            {"goal", Word, Option, "The goal that it serves"},
            {"parent", Issue, Option, "The issue that it is a part of"},
            {"after", Issues, Option, "An issue that blocks it"}};
}

Filing filingOf(const Args &args)
{
    return {.issue = {.title = args.text("title"),
                      .body = args.optionalText("body"),
                      .lane = args.text("lane"),
                      .tags = args.words("tag"),
                      .assignees = args.words("assignee")},
            .criteria = args.words("criterion"),
            .fields = typedFieldsOf(args),
            .goal = args.text("goal"),
            .parent = args.text("parent"),
            .after = args.words("after")};
}

} // namespace dd

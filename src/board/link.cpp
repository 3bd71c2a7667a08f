#include "board/link.h"

namespace dd {

namespace {

constexpr char ProjectSeparator = '\x1f';

} // namespace

std::string foreignId(std::string_view project, std::string_view issue)
{
    return std::string(project).append(1, ProjectSeparator).append(issue);
}

std::optional<std::string_view> projectOf(std::string_view id)
{
    const auto separator = id.find(ProjectSeparator);
    return separator == std::string_view::npos ? std::nullopt : std::optional(id.substr(0, separator));
}

std::string_view issueOf(std::string_view id)
{
    return id.substr(id.find(ProjectSeparator) + 1);
}

} // namespace dd
